//! Rules that a sentence only hints at. Statements have countless ways to word a rule, but few kinds of
//! rule, and each kind has its telling words. So those words choose the kind, the rest of the sentence
//! chooses the fields, and the samples decide among what is left.

use regex_lite::Regex;
use simpan_format::sketch::Id;

use super::{
    describe::focuses,
    edit::{Change, Edits, Readings},
    field::Field,
    passage::Passage,
    quantity::{called, written},
    reading::Reading,
    rules::{by_row, whole},
    subject::shared_words,
    uses::ends_place,
};
use crate::{
    phrase::{Expr, NEVER, Sentence},
    section::Kind,
};

/// A field with more symbols than this holds amounts, not things.
const THINGS: usize = 6;

struct Sort {
    /// The words that tell of it in the input's own sentences, and the plainer ones that do in a story.
    words: &'static Regex,
    story: Option<&'static Regex>,
    /// What its rules look like.
    rule: &'static Regex,
    readings: fn(&Hint, Id) -> Readings,
}

fn sorts() -> [Sort; 8] {
    let sort = |words, story, rule, readings| Sort { words, story, rule, readings };
    [
        sort(
            phrase!(format!(
                "(서로|모두) 다[른르릅름]|다르[게고며]|(중복|같은|겹[치쳐칠]|동일|다시|여러 번|№ ?번 이상).{{0,25}}{NEVER}"
            )),
            Some(phrase!("모두 다[르릅]|서로 다른 (수|정수|자연수)|까지.*(순열|하나씩)")),
            regex!("distinct|!=|simple|rising|tree|count| > "),
            |hint, id| hint.distinct(id),
        ),
        sort(
            phrase!("정렬[되된돼]|차순|[증감][가소]하(는 순|지 않)"),
            Some(phrase!("정렬(되어|된).*주어")),
            regex!(r"sorted|rising|\[i\+1\]"),
            |hint, id| hint.in_order(id),
        ),
        sort(
            phrase!(
                "(적어도|[개번칸명회] ?이상|№ ?이상 (있|존재|주어)|반드시)[^,]*(존재|있|주어|등장|나타|들어[온옵]|보다|입력)"
            ),
            None,
            regex!("count|max"),
            |hint, id| hint.present(id),
        ),
        sort(
            phrase!("(^|[^중] )하나의|№ ?(개[로만이가]|번만|번 [가-힣]+로)"),
            None,
            regex!("count"),
            |hint, id| hint.counted(id),
        ),
        sort(
            phrase!(format!(
                "(첫|마지막|시작과 끝|^(¤[와과] )?¤[은는]|§번 칸).*(항상|반드시|무조건|보장|{NEVER})|(^|[, ])¤ ?= ?№(,|이[다고며])"
            )),
            None,
            regex!(r"\[0\]|\[len"),
            |hint, id| hint.ends(id),
        ),
        sort(
            phrase!("(^| |총)합[이은과].*| 총 [가-힣]+[이은는] .*"),
            Some(phrase!("합[이은과].*같[다고습]")),
            regex!(r"sum|\+"),
            |hint, id| hint.sum(id),
        ),
        sort(phrase!("№의 배수.*"), None, regex!("%"), |hint, id| hint.multiple(id)),
        sort(phrase!("서로 ?소[이임입)]|기약"), None, regex!("gcd"), |hint, id| {
            hint.coprime(id)
        }),
    ]
}

/// One sentence, and what is known so far.
struct Hint<'a> {
    fields: &'a [Field],
    edits: &'a Edits,
    sentence: &'a Sentence,
    /// The masked words that tell of the rule.
    words: &'a str,
}

pub(super) fn apply(reading: &mut Reading, passages: &[Passage]) {
    let fields = reading.fields;
    let is_no_promise =
        phrase!(r"^\(?(예를|예[:)제]|만약|만일)|수도? ?있|않을 수|출력|구하|필요|면 |경우에");
    for (passage, focus) in passages.iter().zip(focuses(fields, passages)) {
        let Passage { sentence, kind, .. } = passage;
        let is_story = *kind == Kind::Story && !passage.promises();
        for sort in sorts().iter().filter(|_| !sentence.has(is_no_promise)) {
            let words = if is_story { sort.story } else { Some(sort.words) };
            let words = words.and_then(|it| it.find(&sentence.masked));
            let is_new = !reading.edits.has_rule(&sentence.text, sort.rule);
            let Some(words) = words.filter(|_| is_new).map(|it| it.as_str()) else { continue };
            let score = |&id: &Id| about(fields, id, sentence) + usize::from(focus.contains(&id));
            let mut ids =
                Vec::from_iter((0..fields.len()).filter(|&id| fields[id].is_list() || !is_story));
            ids.retain(|&id| !fields[id].seen.hidden && fields[id].seen.forms.is_empty());
            ids.sort_by_key(|id| std::cmp::Reverse(score(id)));
            // The likeliest fields that can have such a rule are meant, whether the samples keep it or not.
            let hint = Hint { fields, edits: &reading.edits, sentence, words };
            let mut all =
                Vec::from_iter(ids.iter().map(|id| (score(id), (sort.readings)(&hint, *id))));
            all.retain(|it| !it.1.is_empty());
            let best = all.first().map(|it| it.0);
            for (_, readings) in all.into_iter().filter(|it| Some(it.0) == best) {
                reading.guess_first(readings, &sentence.text);
            }
        }
    }
}

/// How much of a sentence points at a field.
fn about(fields: &[Field], id: Id, sentence: &Sentence) -> usize {
    let field = &fields[id];
    let names = sentence.exprs(&sentence.masked).flat_map(Expr::names);
    let is_named =
        names.filter(|it| !it.is_index()).any(|it| called(fields, it, None).contains(&id));
    let meanings = field.legend.iter().map(|it| shared_words(&sentence.text, &it.1)).max();
    8 * usize::from(is_named)
        + 2 * shared_words(&sentence.text, &field.label).max(meanings.unwrap_or(0))
        + shared_words(&sentence.text, &field.context).min(1)
}

impl Hint<'_> {
    /// A reading for each test, in which `$` is the field.
    fn each<S: AsRef<str>>(&self, id: Id, tests: impl IntoIterator<Item = S>) -> Readings {
        tests.into_iter().map(|it| vec![whole(self.fields, id, it.as_ref())]).collect()
    }

    fn numbers(&self) -> impl Iterator<Item = i128> {
        self.sentence.exprs(&self.sentence.masked).filter_map(Expr::constant)
    }

    /// The few things that a list or a word holds, or else its odd ones: a sign among letters, or a -1.
    fn things(&self, id: Id) -> Vec<String> {
        let Field { seen, .. } = &self.fields[id];
        let is_row =
            seen.is_word && (self.fields[id].sides().is_some() || !self.fields[id].is_list());
        let mut all = match is_row && seen.array.is_none() {
            true => seen.characters.iter().map(char::to_string).collect(),
            false if self.fields[id].is_list() => seen.symbols.clone(),
            false => Vec::new(),
        };
        let is_listed = self.edits.one_of(id).is_some()
            || self.edits.number(id, true).is_some_and(|it| it < THINGS as i128)
            || seen.is_word && all.iter().all(|it| it.len() == 1);
        if all.len() > THINGS || !is_listed {
            all.retain(|it| it == "-1" || !it.contains(char::is_alphanumeric));
        }
        all
    }

    /// Those of some symbols that the sentence has, itself or by what they stand for.
    fn named(&self, id: Id, mut symbols: Vec<String>) -> Vec<String> {
        let text = &self.sentence.text;
        let words = Vec::from_iter(
            regex!(r"-?[A-Za-z\d]+|[^\w\s,.]").find_iter(text).map(|it| it.as_str()),
        );
        let is_meant = |symbol: &String| {
            self.fields[id].legend.iter().any(|it| it.0 == *symbol && shared_words(text, &it.1) > 0)
        };
        symbols.retain(|it| words.contains(&&it[..]) || is_meant(it));
        symbols
    }

    fn distinct(&self, id: Id) -> Readings {
        let (fields, field) = (self.fields, &self.fields[id]);
        let line = field.seen.line;
        let is_ruled = |id: Id| {
            self.edits.rules().any(|it| {
                it.field == id && regex!("^(distinct|simple|tree|rising)").is_match(&it.test)
            })
        };
        if field.counts
            || field.is_mark
            || field.seen.is_piece
            || field.seen.key.is_some()
            || !self.things(id).is_empty() && line.singles < 2
        {
            return Vec::new();
        }
        if line.fields().any(is_ruled) {
            return vec![vec![Change::Nothing]];
        }
        let is_place = self.sentence.has(phrase!("위치|좌표|칸|(^| )점[이은의들]"));
        let pair = line.singles().skip(1).find(|&it| ends_place(fields, it));
        let pair = pair
            .or(Some(line.first + 1)
                .filter(|_| line.singles > 1 && (is_place || line.singles == 2)));
        let of_pair = |test: &str| {
            Vec::from_iter(
                pair.map(|it| vec![whole(fields, it, &test.replace('@', &fields[it - 1].name))]),
            )
        };
        match field.is_list() {
            true if is_place && pair.is_some() => of_pair("distinct(@, $)"),
            true if line.singles == 2
                && fields[line.first].label == fields[line.first + 1].label =>
            {
                of_pair(if self.sentence.has(phrase!("(^| )두 ")) {
                    "@ != $"
                } else {
                    "distinct(@, $)"
                })
            }
            true => vec![
                vec![whole(fields, id, "distinct($)")],
                vec![by_row(fields, id, "distinct($)")],
            ],
            false
                if line.singles == 2
                    && fields[line.first].label == fields[line.first + 1].label =>
            {
                of_pair("@ != $")
            }
            false => Vec::new(),
        }
    }

    fn in_order(&self, id: Id) -> Readings {
        let is_list = self.fields[id].is_list() && self.fields[id].seen.key.is_none();
        let tests = ["sorted($)", "for i: $[i] >= $[i+1]"].into_iter().filter(|_| is_list);
        tests.map(|it| vec![by_row(self.fields, id, it)]).collect()
    }

    fn present(&self, id: Id) -> Readings {
        let (field, things) = (&self.fields[id], self.things(id));
        let rule =
            |it: &String| whole(self.fields, id, &format!("count($, {}) > 0", field.written(it)));
        let is_amount = field.is_list() && self.edits.number(id, false) == Some(0);
        if self.sentence.has(phrase!("(주어지|존재하|있)지 않|경우는 없")) {
            return Vec::new();
        } else if things.len() < 2 {
            let is_of_zero = self.numbers().any(|it| it == 0);
            return self.each(id, (is_amount && is_of_zero).then_some("max($) > 0"));
        }
        let named = self.named(id, things.clone());
        // What comes last among the forms of a query mostly asks for an answer.
        let last = things[things.len() - 1..].to_vec();
        if !field.is_list() {
            return vec![named.iter().map(rule).collect()];
        }
        [named, things, last].iter().map(|all| all.iter().map(rule).collect()).collect()
    }

    fn counted(&self, id: Id) -> Readings {
        let field = &self.fields[id];
        let (mut things, mut tests) = (self.things(id), Vec::new());
        things.retain(|_| field.seen.line.fields().len() == 1);
        let is_bound = self.sentence.has(phrase!("이[상하]|적어도|최[소대]|씩|줄에|중 하나"));
        let is_odd = things.len() == 1 && self.sentence.has(phrase!("하나|№ ?개"));
        let named = if is_odd && field.seen.is_word { things } else { self.named(id, things) };
        let count = self.sentence.expr(self.words).map_or(Some(1), |it| it.constant());
        if let Some(count) = count.filter(|it| (1..10).contains(it) && !is_bound) {
            tests.extend(
                named.iter().map(|it| format!("count($, {}) == {count}", field.written(it))),
            );
        }
        self.each(id, tests)
    }

    fn ends(&self, id: Id) -> Readings {
        let field = &self.fields[id];
        let mut symbols = self.things(id);
        symbols.extend(field.seen.symbols.iter().filter(|_| field.is_list()).cloned());
        let named = self.named(id, symbols);
        let is_denied = self.sentence.has(phrase!(NEVER));
        let (sign, named) = match (is_denied, &self.things(id)[..]) {
            (true, [odd]) => ("!=", vec![odd.clone()]),
            (true, _) => return Vec::new(),
            (false, _) => ("==", named),
        };
        let rules = |ends: &[&str], symbol: &String| {
            let test = |end| format!("$[{end}] {sign} {}", field.written(symbol));
            ends.iter().map(|end| by_row(self.fields, id, &test(end))).collect()
        };
        let is_first =
            regex!(r"첫|시작|\[0\]|_[01]\b|_1[과은]|i ?= ?[01]|1번 칸").is_match(&self.sentence.text);
        let is_last = regex!("마지막|끝|_[Nn]( ?=|[은과])|[Nn]번 칸").is_match(&self.sentence.text);
        let ends = [("0", is_first), ("len($)-1", is_last)].into_iter().filter(|it| it.1);
        let ends = Vec::from_iter(ends.map(|it| it.0));
        named
            .iter()
            .filter(|_| !field.is_grid() && field.seen.key.is_none())
            .map(|it| rules(&ends, it))
            .collect()
    }

    fn sum(&self, id: Id) -> Readings {
        let (fields, field) = (self.fields, &self.fields[id]);
        let line = field.seen.line;
        let is_amount = |it: &Field| !it.seen.is_word && !it.counts && it.seen.key.is_none();
        let sum = match field.is_list() {
            _ if !is_amount(field) => return Vec::new(),
            true => "sum($)".to_owned(),
            false if line.singles > 2 && id + 1 == line.singles().end => {
                Vec::from_iter(line.singles().map(|it| &fields[it].name[..])).join(" + ")
            }
            false => return Vec::new(),
        };
        let is_known = |it: &&Expr| {
            it.names().iter().all(|name| {
                called(fields, name, None)
                    .iter()
                    .all(|&of| of < line.first && !fields[of].is_list())
            })
        };
        let exprs = self.sentence.exprs(self.words).filter(is_known);
        let mut totals = Vec::from_iter(exprs.filter_map(|it| written(fields, it)));
        let other = fields[..id].iter().rfind(|it| is_amount(it) && it.seen.array.is_some());
        totals.extend(other.filter(|_| totals.is_empty()).map(|it| format!("sum({})", it.name)));
        let signs: &[&str] = match phrase!("보다|넘|이[상하]").is_match(self.words) {
            true if phrase!("넘기?지|이하").is_match(self.words) => &["<="],
            true if phrase!("보다 [작적]").is_match(self.words) => &["<", "<="],
            true => &[">", ">="],
            false => &["=="],
        };
        let tests = signs.iter().flat_map(|sign| totals.iter().rev().map(move |it| (sign, it)));
        self.each(id, tests.map(|(sign, total)| format!("{sum} {sign} {total}")))
    }

    fn coprime(&self, id: Id) -> Readings {
        let is_number = |it: &Field| !it.seen.is_word && it.seen.array.is_none() && !it.counts;
        let pair = self.fields.get(id..id + 2).filter(|it| it.iter().all(is_number));
        let pair = pair.filter(|it| {
            (it[0].seen.line, it[0].seen.is_piece) == (it[1].seen.line, it[1].seen.is_piece)
        });
        self.each(id + 1, pair.map(|it| format!("gcd({}, $) == 1", it[0].name)))
    }

    fn multiple(&self, id: Id) -> Readings {
        let sign =
            if phrase!("^№의 배수[가는] 아").is_match(self.words) { "!=" } else { "==" };
        let divisor = self.sentence.expr(self.words).and_then(|it| it.constant());
        let divisor = divisor.filter(|_| !self.fields[id].seen.is_word);
        self.each(id, divisor.map(|it| format!("$%{it} {sign} 0")))
    }
}
