//! Queries of several forms, which a statement lists as in "1 i v: A_i를 v로 바꾼다. (1 ≤ i ≤ N)".

use std::{collections::BTreeSet, ops::Range};

use simpan_format::sketch::{Count, Id};

use super::{
    edit::Change,
    field::Field,
    passage::Passage,
    quantity::called,
    reading::Reading,
    slot::{tightest, whole},
};
use crate::phrase::{Claim, Expr, Fact, Name, Order};

pub(super) struct Form {
    /// The token that its lines start with.
    key: String,
    /// The names of the tokens after that.
    names: Vec<Name>,
    /// The passages that tell of it.
    passages: Range<usize>,
}

impl Form {
    pub(super) fn is_told_in(&self, passage: usize) -> bool {
        self.passages.contains(&passage)
    }

    /// What the format calls one of its tokens.
    fn name_of(&self, name: &Name) -> String {
        format!("{}_{}", name.word, self.key)
    }
}

/// The forms, if there are several and each sample ends with a line of one.
pub(super) fn forms(passages: &[Passage], samples: &[&str]) -> Vec<Form> {
    let mut all: Vec<Form> = Vec::new();
    for (at, passage) in passages.iter().enumerate().filter(|(_, it)| it.is_first) {
        let head = regex!(r"^(\d\d?|[A-Za-z_]+)((?: +[A-Za-z]\w{0,3})*) ?: ");
        let Some(found) = head.captures(&passage.sentence.text) else { continue };
        let name = |word: &str| Name { word: word.to_owned(), ..Name::default() };
        let length = passages[at + 1..].iter().take_while(|it| !it.is_first).count();
        if all.iter().all(|it| it.key != found[1]) {
            let names = found[2].split_whitespace().map(name).collect();
            all.push(Form { key: found[1].to_owned(), names, passages: at..at + 1 + length });
        }
    }
    let ends_with_one = |sample: &&str| {
        let mut tokens = sample.trim_end().lines().last().unwrap_or_default().split_whitespace();
        let (key, count) = (tokens.next(), tokens.count());
        all.iter().any(|form| Some(&form.key[..]) == key && form.names.len() == count)
    };
    let has_values = all.iter().any(|form| !form.names.is_empty());
    if all.len() > 1 && has_values && samples.iter().all(ends_with_one) { all } else { Vec::new() }
}

/// The array after the token that tells a line's form.
fn rest(fields: &[Field]) -> Option<Id> {
    fields.iter().rposition(|it| {
        it.seen.array == Some(Count::Free) && it.seen.line.singles == 1 && !it.seen.is_word
    })
}

/// Names the first token of a line, and the array after the first value that it stands for.
pub(super) fn name(fields: &mut [Field], forms: &[Form]) {
    let first = forms.iter().find_map(|form| Some(form.name_of(form.names.first()?)));
    if let Some((id, first)) = rest(fields).zip(first) {
        (fields[id - 1].name, fields[id].name) = ("op".to_owned(), first);
    }
}

/// Gives each form its own tokens and ranges. Returns the facts that it took, with their passages.
pub(super) fn apply<'a>(
    reading: &mut Reading,
    passages: &'a [Passage],
    forms: &[Form],
) -> Vec<(usize, &'a Fact)> {
    let fields = reading.fields;
    let Some(id) = rest(fields).filter(|_| !forms.is_empty()) else {
        return Vec::new();
    };
    let (key, mut tokens, mut rules, mut taken) = (&fields[id - 1], vec![], vec![], vec![]);
    let (least, most) = fields[id].seen.integers.unwrap_or((1, 9));
    for form in forms {
        let symbol = key.written(&form.key);
        let own = |name: &Name| form.name_of(name);
        for name in &form.names {
            let [low, high] = [(false, least), (true, most)].map(|(is_high, seen)| {
                let ends = |within| ends(fields, id, passages, within, name, is_high);
                let mut all = ends(form.passages.clone());
                if all.is_empty() {
                    all = ends(0..passages.len());
                }
                taken.extend(all.iter().map(|it| (it.1, it.2)));
                let all = BTreeSet::from_iter(all.into_iter().map(|it| it.0));
                tightest(all, is_high).unwrap_or_else(|| seen.to_string())
            });
            tokens.push(format!("{}[{} == {symbol}]:{low}..{high}", own(name), key.name));
        }
        let is_about_it =
            |at: &usize| form.is_told_in(*at) || !forms.iter().any(|it| it.is_told_in(*at));
        for fact in (0..passages.len()).filter(is_about_it).flat_map(|at| &passages[at].facts) {
            if let Claim::Compare(Expr::Name(left), order, Expr::Name(right)) = &fact.claim
                && [left, right].into_iter().all(|it| form.names.contains(it))
            {
                let test = format!("for i: {}[i] {} {}[i]", own(left), order.sign(), own(right));
                rules.push((Change::rule(test, id, key.seen.repeats.len()), &fact.quote));
            }
        }
    }
    let keys = Change::OneOf(id - 1, forms.iter().map(|form| form.key.clone()).collect());
    let quotes = forms
        .iter()
        .filter_map(|form| passages[form.passages.start].sentence.text.split(':').next());
    let quote = quotes.map(str::trim).collect::<Vec<_>>().join(" / ");
    if !reading.offer(vec![keys, Change::Tokens(id, tokens.join(" "))], Some(&quote)) {
        return Vec::new();
    }
    for (rule, quote) in rules {
        reading.offer(vec![rule], Some(quote));
    }
    taken
}

/// What some passages give as one end of a name's range, in numbers and in fields before `id`.
fn ends<'a>(
    fields: &[Field],
    id: Id,
    passages: &'a [Passage],
    within: Range<usize>,
    name: &Name,
    is_high: bool,
) -> Vec<(String, usize, &'a Fact)> {
    let earlier = |name: &Name| {
        let of = *called(fields, name, None).first()?;
        (of < id - 1 && !fields[of].is_list()).then(|| fields[of].name.clone())
    };
    let facts = within.flat_map(|at| passages[at].facts.iter().map(move |fact| (at, fact)));
    let end = |(at, fact): (usize, &'a Fact)| {
        let (Claim::Compare(left, order, right) | Claim::Implied(left, order, right)) = &fact.claim
        else {
            return None;
        };
        let (own, limit) = if is_high { (left, right) } else { (right, left) };
        let limit = match order {
            _ if !matches!(own, Expr::Name(it) if it == name) => return None,
            Order::AtMost => limit.clone(),
            Order::Less => {
                Expr::binary(if is_high { '-' } else { '+' }, limit.clone(), Expr::Whole(1))
            }
            _ => return None,
        };
        Some((limit.constant().map(whole).or_else(|| limit.write(&earlier))?, at, fact))
    };
    facts.filter_map(end).collect()
}
