//! The lines of standard input, as a statement goes through them.

use super::{
    items::{Item, Items, items},
    passage::Passage,
    place::{Place, mark, places},
};
use crate::{
    phrase::{Claim, Expr, Name, Sentence},
    section::Kind,
};

/// The most kinds of line that are read.
const MOST: usize = 24;
/// So many of a line's readings are likely enough that their names are not new on a later line.
const LIKELY: usize = 3;

/// One line, or some lines that are alike.
#[derive(Clone, Debug, Default)]
pub(super) struct Told {
    pub is_many: bool,
    /// How many, if the statement says.
    pub times: Option<Expr>,
    /// Whether it is part of each test case.
    pub in_case: bool,
    pub items: Items,
    /// Other readings of its items, for the samples to choose from.
    pub others: Vec<Items>,
    /// Every name in what is said of it.
    pub mentions: Vec<Name>,
    /// Whether a later line is counted by what it holds.
    pub counts: bool,
    /// All that is said where it is given.
    pub label: String,
    /// The sentence that it starts in.
    pub sentence: usize,
    /// Its number, if the statement gives that in figures or in words.
    pub number: Option<Expr>,
}

impl Told {
    pub(super) fn readings(&self) -> impl Iterator<Item = &Items> {
        std::iter::once(&self.items).chain(&self.others)
    }

    pub(super) fn count_of_cases(sentence: usize) -> Self {
        let label = "테스트 케이스의 개수".to_owned();
        let singles = vec![Item { name: None, label: label.clone() }];
        Self {
            items: Items { singles, list: None, is_counted: true },
            label,
            sentence,
            ..Self::default()
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Outline {
    pub lines: Vec<Told>,
    /// The last line, if the statement says that it ends the input, and the sentence that does.
    pub mark: Option<(String, String)>,
    /// Whether it speaks of characters, so that a grid is likely to be of those.
    pub has_signs: bool,
    /// Whether it speaks of strings with spaces in them.
    pub has_spaces: bool,
    /// Whether its last lines are queries of several forms.
    pub has_forms: bool,
    /// Whether it hints that lines go on to the end of the input.
    pub is_open_ended: bool,
    /// The numbers that the statement has anywhere.
    pub numbers: Vec<i128>,
    /// The names that it multiplies anywhere, as it does the sides of a grid.
    pub factors: Vec<Name>,
    /// The sentences that tell of the layout.
    pub understood: Vec<usize>,
    in_case: bool,
    names: Vec<String>,
}

/// `own` are the passages that go through the lines.
pub(super) fn outline(passages: &[Passage], own: &[usize], samples: &[&str]) -> Outline {
    let mut outline = Outline::default();
    let exprs = || passages.iter().flat_map(|it| it.sentence.exprs(&it.sentence.masked));
    outline.numbers = exprs().filter_map(Expr::constant).collect();
    let products = exprs().filter(|it| matches!(it, Expr::Binary('*', ..)));
    outline.factors = products.flat_map(Expr::names).cloned().collect();
    for (index, sentence) in own.iter().map(|&at| (at, &passages[at].sentence)) {
        outline.has_spaces |=
            sentence.has(phrase!("문장|텍스트|줄의 내용|(공백|띄어쓰기)[^구]*(이루어|구성|포함)"));
        outline.is_open_ended |=
            regex!("여러|EOF|끝|종료|마지막|케이스|(각|한|매) ?줄|줄마다|최대|이하의 줄")
                .is_match(&sentence.text);
        outline.has_signs |=
            regex!(r"['‘][^\d-]['’]|(^| )[#.*][은는] |문자").is_match(&sentence.text);
        if outline.lines.len() < MOST && outline.read(index, sentence, samples) {
            outline.understood.push(index);
        }
    }
    // "T개의 테스트 케이스가 나온다" is no line.
    outline.lines.retain(|it| {
        !it.items.list.iter().any(|it| it.0.name.is_none() && it.0.label.contains("케이스"))
    });
    let times = outline.lines.iter().flat_map(|it| &it.times);
    let counts = Vec::from_iter(times.flat_map(Expr::names).cloned());
    let claims = passages.iter().filter(|it| it.kind != Kind::Story).flat_map(|it| &it.facts);
    let claims = claims.map(|it| &it.claim).filter(|it| matches!(it, Claim::Compare(..)));
    let bounded = Vec::from_iter(claims.flat_map(Claim::names).chain(&counts));
    let mut given = Vec::<Name>::new();
    for line in &mut outline.lines {
        // "M개의 쌍이 한 줄에 한 쌍씩" counts the lines.
        if line.is_many
            && line.times.is_none()
            && regex!(r"(하나|한 ?\S)씩").is_match(&line.label)
            && let Some((item, length)) = line.items.list.take()
        {
            line.times = length;
            line.items.singles.push(item);
        }
        line.counts = line.items.named().any(|name| counts.contains(name));
        let new = line.mentions.iter().filter(|it| it.is_index() || !given.contains(it));
        let plain = new.clone().filter(|it| !it.is_index());
        line.others = vec![
            line.items.apart(),
            line.items.with_names(plain.clone().filter(|it| bounded.contains(it))),
            line.items.with_names(new.filter(|it| bounded.contains(it))),
            Items::listed(&line.label),
            line.items.with_names(plain),
        ];
        line.others.retain(|it| it.singles.len() != line.items.singles.len() && !it.is_empty());
        let named = line.readings().take(LIKELY).flat_map(Items::named);
        given.extend(named.cloned());
    }
    let is_marked = outline.mark.is_some() && outline.lines.len() == 1;
    if (is_marked || outline.lines.iter().filter(|line| line.in_case).count() == 1)
        && let Some(only) = outline.lines.last_mut()
        && !only.is_many
    {
        (only.in_case, only.is_many) = (false, true);
    }
    outline
}

impl Outline {
    fn read(&mut self, index: usize, sentence: &Sentence, samples: &[&str]) -> bool {
        let text = &sentence.masked[..];
        if sentence.has(phrase!(r"^\(?(예를 들|예제|[^줄]*표준 ?입력[^줄]*$|.*빈 줄)"))
        {
            return false;
        }
        if let Some(mark) = mark(sentence, samples) {
            self.mark = Some((mark, sentence.text.clone()));
            return true;
        }
        // Some statements show a line as its names alone.
        if sentence.has(phrase!("^¤( +¤)*$")) {
            let names = sentence.names(text);
            // `x_N y_N` after `x_1 y_1` ends a table.
            let is_alike = |last: &&mut Told| {
                last.items.named().map(Name::base).eq(names.iter().map(Name::base))
            };
            if let Some(last) =
                self.lines.last_mut().filter(is_alike).filter(|_| sentence.text.contains('_'))
            {
                last.is_many = true;
                return true;
            } else if self.lines.last().is_none_or(|last| last.items.named().next().is_some()) {
                self.open(index);
            }
            return self.add(sentence, text, true);
        }
        let places = places(sentence, &self.names);
        if places.is_empty() {
            let gives = sentence.has(phrase!(
                "주어|주아|입력 ?[된되됩받을한으]|들어[온오옵]|이루어|구성|형[식태]|¤으?로 나타"
            ));
            let goes_on = sentence.has(phrase!(
                "^(이후|그 ?(다음|뒤|후)|이어서?|다음으로|마지막으로|끝으로)[에는,]* .*¤"
            ));
            let is_overview = sentence.has(phrase!("(케이스|데이터|줄)[으가]?로|여러 (개|테스트)"));
            if (self.lines.is_empty() || goes_on) && gives && !is_overview {
                self.open(index);
            }
            self.last(|last| last.mentions.extend(sentence.names(text)));
            return gives && self.add(sentence, text, false) || is_overview;
        }
        // Places with only such words between them are one: "둘째 줄부터 N개의 줄에 걸쳐 한 줄에".
        let filler = phrase!(
            r"(?x) ^(?: [에는은\ ,:.] | 총 | 서는? | [아다][래음][와과]\ 같[가-힣\ ]* | 걸쳐서? | 동안 | 차례[대로]*
            | 이후 | 다음 | 그 | 이어서 | 으?로\ (?:이루어|구성)[가-힣\ ]* )*$"
        );
        let before = &text[..places[0].1.start];
        if self.lines.is_empty() && phrase!("주어지[고며]").is_match(before) {
            self.open(index);
            self.add(sentence, before, true);
        }
        let (mut is_fresh, mut is_pair) = (false, false);
        for (at, (place, bytes)) in places.iter().enumerate() {
            is_fresh = self.go(index, sentence, place, is_fresh);
            // "N이 첫째 줄에 주어진다" has its items first.
            let is_late =
                at == 0 && phrase!("([이가]|수는) (입력의 )?$").is_match(&text[..bytes.start]);
            let end = places.get(at + 1).map_or(text.len(), |next| next.1.start);
            let said = &text[if is_late { 0 } else { bytes.end }..end];
            is_fresh &= filler.is_match(said);
            if phrase!("^ ?[와과] $").is_match(said) {
                is_pair = true;
            } else if !is_fresh {
                self.add(sentence, said, true);
            }
        }
        // "둘째 줄과 셋째 줄에" gives each line one of the items, or both the same.
        if let (true, [.., first, second]) = (is_pair, &mut self.lines[..]) {
            (first.items, first.label) = (second.items.clone(), second.label.clone());
            if second.items.singles.len() == 2 && second.items.named().count() == 2 {
                first.items.singles.pop();
                second.items.singles.remove(0);
            }
        }
        true
    }

    /// Goes to a place. The last line `is_fresh` if a further place still speaks of it, which is returned.
    fn go(&mut self, index: usize, sentence: &Sentence, place: &Place, is_fresh: bool) -> bool {
        let last_is = |lines: &[Told], test: &dyn Fn(&Told) -> bool| lines.last().is_some_and(test);
        match *place {
            Place::Case if self.in_case && last_is(&self.lines, &|it| it.items.is_counted) => {
                return is_fresh;
            }
            Place::Case => self.enter_case(index),
            Place::Each { is_one, is_numbered } => {
                let is_done =
                    |last: &Told| last.sentence < index && !last.is_many && !last.items.is_empty();
                if self.lines.last().is_none_or(is_done) {
                    self.open(index);
                }
                // "각 테스트 케이스는 … 각 줄에" has one line for each case.
                let may_be_case = !is_numbered && !sentence.text.contains('씩');
                let is_case = |last: &Told| {
                    may_be_case && last.in_case && last.number.is_none() && last.items.is_empty()
                };
                self.last(|last| last.is_many |= !is_one && !is_case(last));
            }
            Place::Until(_) if last_is(&self.lines, &|it| it.sentence < index && !it.is_many) => {
                self.open(index);
                self.last(|last| last.is_many = true);
            }
            Place::Until(ref end) => self.last(|last| {
                let times = || {
                    let between = Expr::binary('-', end.clone()?, last.number.clone()?);
                    Some(Expr::binary('+', between, Expr::Whole(1)))
                };
                (last.is_many, last.times) = (true, last.times.clone().or_else(times));
            }),
            Place::Times(ref times) => {
                let goes_on = sentence.has(phrase!("다음|이후|이어|그 ?[뒤후]"));
                if !is_fresh
                    && (goes_on
                        || !last_is(&self.lines, &|last| last.times.as_ref() == Some(times)))
                {
                    self.open(index);
                }
                self.last(|last| (last.is_many, last.times) = (true, Some(times.clone())));
            }
            Place::Line { ref number, is_first_of_many } => {
                // "세 줄로 이루어져 있다" only announced the lines that now begin.
                let is_announced = |last: &&mut Told| {
                    let is_few = last.times.as_ref().and_then(Expr::constant).is_some();
                    is_few && last.label.is_empty() && *number == Some(Expr::Whole(1))
                };
                if let Some(last) = self.lines.last_mut().filter(is_announced) {
                    (last.is_many, last.times) = (false, None);
                }
                // A second first line is that of each case.
                let is_later = self.lines.len() > 1 || sentence.has(phrase!("^각 [가-힣]+ 첫"));
                if *number == Some(Expr::Whole(1))
                    && is_later
                    && self.lines.first().is_some_and(|it| it.number == *number)
                {
                    self.enter_case(index);
                }
                let is_same = |last: &Told| {
                    let is_again = number.is_some() && last.number == *number;
                    last.in_case == self.in_case
                        && (is_again
                            || last.in_case && last.label.is_empty() && last.number.is_none())
                };
                if !is_fresh && !last_is(&self.lines, &is_same) {
                    self.open(index);
                }
                self.last(|last| {
                    (last.number, last.is_many) = (number.clone(), last.is_many || is_first_of_many)
                });
            }
        }
        is_fresh
            || matches!(
                place,
                Place::Case | Place::Each { .. } | Place::Line { is_first_of_many: true, .. }
            )
    }

    fn open(&mut self, sentence: usize) {
        self.lines.push(Told { sentence, in_case: self.in_case, ..Told::default() });
    }

    fn last(&mut self, change: impl FnOnce(&mut Told)) {
        self.lines.last_mut().map(change);
    }

    fn enter_case(&mut self, sentence: usize) {
        if !std::mem::replace(&mut self.in_case, true) {
            // "둘째 줄부터 테스트 케이스가 주어진다" spoke of the cases, and of no line of theirs.
            self.lines.pop_if(|last| last.is_many && last.items.named().next().is_none());
            self.open(sentence);
        }
    }

    /// Adds to what the last line holds, from the words after its place or from a later sentence.
    /// Returns whether that told anything new.
    fn add(&mut self, sentence: &Sentence, said: &str, is_its_own: bool) -> bool {
        let Some(last) = self.lines.last_mut() else { return false };
        let found = items(sentence, said, &self.names);
        let has_names = |items: &Items| items.named().next().is_some();
        let counts =
            found.list.is_some() || found.is_counted && !last.items.is_counted && is_its_own;
        let is_better = last.label.is_empty()
            || !has_names(&last.items)
                && (has_names(&found) || counts && last.items.list.is_none());
        if is_better || is_its_own {
            last.mentions.extend(sentence.names(said));
            last.label += &(sentence.unmask(said) + " ");
        }
        if is_better {
            self.names.extend(found.named().map(|name| name.word.clone()));

            let list =
                last.items.list.take().filter(|_| !has_names(&found) || found.singles.len() == 1);
            last.items = Items { list: found.list.or(list), ..found };
        }
        is_better
    }
}
