//! Which fields a phrase is about: by their names, by the words they were given with, or else by
//! what was last spoken of.

use std::collections::BTreeSet;

use simpan_format::sketch::Id;

use super::{
    field::Field,
    quantity::{Quantity, called, lengths, measured},
};
use crate::phrase::{Measure, Name};

/// Where in the statement a phrase stands.
pub(super) struct Scope<'a> {
    pub fields: &'a [Field],
    /// Its passage, if that is among those that go through the input's lines.
    pub passage: Option<usize>,
    /// The key of the form of query that it is about.
    pub key: Option<&'a str>,
    /// The fields of the line or the parameter that was last spoken of.
    pub focus: &'a [Id],
    /// The least score at which a phrase is taken to be about a field.
    pub least: usize,
}

/// The score of a phrase that has a word of a field's own, and not only of its line.
pub(super) const OWN: usize = 4;
/// The score of a phrase whose last word is among a field's own.
pub(super) const SURE: usize = 12;

/// Words that say nothing of which field is meant.
fn is_general(stem: &str) -> bool {
    let general = regex!(
        "^(각|각각|모든|모두|이|그|두|세|한|하나|입력|주어.*|있는|수|값|정수|숫자|원소|자연수|것\
        |문자열|문자|길이|개수|갯수|배열|정보|범위|최대|최소|총|들어.*|담긴|나타내는|의미하는|대한|단|또한?|줄|총?합|쌍)$"
    );
    general.is_match(stem)
}

pub(super) fn is_vague(name: &Name) -> bool {
    stems(&name.word).into_iter().all(is_general)
}

/// The words of a phrase without their particles.
pub(super) fn stems(phrase: &str) -> Vec<&str> {
    let words = phrase.split(|c: char| c.is_whitespace() || "\"'‘’“”(),".contains(c));
    let particle = regex!(
        "^(.+?)들?(?:의|은|는|을|를|에서|에는|에|와|과|으로|이다|입니다|이고|이며)$|^(..+?)들?(?:이|가|로)$|^(.+)들$"
    );
    let stem = |word| {
        let noun = regex!("(길이|높이|넓이|깊이|나이|차이|도로|경로|세로|가로|미로|통로|주어지는|있는|나타내는|의미하는)$").is_match(word);
        let stem = particle
            .captures(word)
            .filter(|_| !noun)
            .and_then(|it| it.iter().skip(1).flatten().next());
        stem.map_or(word, |stem| stem.as_str())
    };
    words.filter(|word| !word.is_empty()).map(stem).collect()
}

/// How many telling words of a label a text has.
pub(super) fn shared_words(text: &str, label: &str) -> usize {
    let is_filler = |it: &str| {
        regex!("^(공백|구분.*|사이|두고|걸쳐|순서대|차례대|다음|이하|이상|경우|[^가-힣]+)$")
            .is_match(it)
    };
    let words = stems(label).into_iter().filter(|it| !is_general(it) && !is_filler(it));
    let own = stems(text);
    let has = |it: &&str| own.contains(it) || it.chars().count() > 1 && text.contains(it);
    words.filter(has).collect::<BTreeSet<_>>().len()
}

/// How well a phrase matches a label. Its last word tells most.
pub(super) fn likeness(phrase: &str, label: &str) -> usize {
    let (mut words, own) = (stems(phrase), stems(label));
    words.retain(|word| !is_general(word));
    let has = |word: &str| {
        own.contains(&word)
            || word == "위치" && label.contains("좌표")
            || word.chars().count() > 1 && label.replace(' ', "").contains(word)
    };
    let weights = words.iter().rev().zip(std::iter::once(3).chain(std::iter::repeat(1)));
    weights.filter(|(word, _)| has(word)).map(|(_, weight)| weight).sum()
}

impl Scope<'_> {
    fn called(&self, name: &Name) -> Vec<Id> {
        let mut ids = called(self.fields, name, self.passage);
        let key = |id: &Id| self.fields[*id].seen.key.as_deref();
        ids.retain(|id| key(id).is_none() || self.key.is_none() || key(id) == self.key);
        // A form's own name hides that of another line.
        if ids.iter().any(|id| key(id).is_some()) && self.passage.is_some() {
            ids.retain(|id| key(id).is_some());
        }
        ids
    }

    /// The fields that a name or a phrase is about, of those that are `wanted`.
    pub(super) fn fields(&self, name: &Name, wanted: impl Fn(Id) -> bool) -> Vec<Id> {
        if !name.is_noun {
            return self.called(name);
        }
        let all = (0..self.fields.len())
            .filter(|&id| !self.fields[id].seen.hidden && !self.fields[id].is_mark);
        let scored = all.filter(|&id| wanted(id)).map(|id| (id, id, self.score(name, id)));
        self.best(name, scored.collect())
    }

    /// The numbers that it stands for. A phrase stands only for those that are `open` to a bound.
    pub(super) fn quantities(
        &self,
        name: &Name,
        open: impl Fn(&Quantity) -> bool,
    ) -> Vec<Quantity> {
        let ids = if name.is_noun { Vec::new() } else { self.called(name) };
        let mut all: Vec<Quantity> = if !ids.is_empty() {
            ids.into_iter().filter_map(|id| measured(self.fields, id, name)).collect()
        } else if let cells @ [_, ..] = &self.cells(name)[..] {
            cells.to_vec()
        } else if name.is_noun {
            let offers = (0..self.fields.len()).flat_map(|id| self.offers(name, id));
            self.best(name, offers.filter(|offer| open(&offer.0)).collect())
        } else {
            Vec::new()
        };
        all.dedup();
        all
    }

    /// What of a field a phrase may mean, and how likely that is.
    fn offers(&self, name: &Name, id: Id) -> Option<(Quantity, Id, usize)> {
        let field = Some(&self.fields[id]).filter(|it| !it.seen.hidden && !it.is_mark)?;
        let (score, lengths) = (self.score(name, id), lengths(self.fields, id));
        let is_number = !field.seen.is_word;
        let is_length = |label: &str| label.contains("길이") && is_number;
        let is_table = field.parameter.is_some() && field.is_grid();
        let side = regex!(
            "(?:^| )(?:(높이|세로|행의 (?:개수|길이|수))|너비|가로|열의 (?:개수|길이|수))(?: ?(?:길이|크기))?$"
        );
        let quantity = match name.measure {
            _ if let Some(side) =
                side.captures(&name.word).filter(|_| is_table && !field.label.contains("높이")) =>
            {
                lengths.get(usize::from(side.get(1).is_none()))?.clone()?
            }
            Measure::Sum if field.seen.key.is_some() => return None,
            Measure::Sum => Quantity::Sum(id),
            Measure::Digits if !field.counts && !field.seen.is_piece => Quantity::Letters(id),
            Measure::Length if is_length(&field.label) => Quantity::Value(id),
            Measure::Length if !is_number && !name.word.contains("배열") => {
                lengths.last()?.clone()?
            }
            Measure::Length if field.parameter.is_some() => lengths.first()?.clone()?,
            Measure::Length
                if is_number && !field.is_list() && !field.counts && self.focus == [id] =>
            {
                Quantity::Letters(id)
            }
            Measure::Length if score > 0 && field.is_list() => Quantity::Value(id),
            Measure::Amount
                if is_number
                    && regex!("(개수|갯수| 수|횟수)").is_match(&field.label)
                    && field.parameter.is_none() =>
            {
                Quantity::Value(id)
            }
            // What is counted may be something that the input only leads to.
            Measure::Amount
                if matches!(lengths.first(), Some(Some(Quantity::Times(_))))
                    && score == 0
                    && !is_vague(name)
                    && !regex!("케이스|데이터|입력|줄|행").is_match(&name.word) =>
            {
                return None;
            }
            Measure::Amount if !lengths.is_empty() => lengths[0]
                .clone()
                .filter(|it| field.parameter.is_some() || !matches!(it, Quantity::Value(_)))?,
            Measure::Amount if field.parameter.is_some() && score == 0 => return None,
            Measure::Amount | Measure::Value if is_number => Quantity::Value(id),
            // "이름은 2 이상 12 이하의 대문자"
            Measure::Value
                if score >= SURE
                    && self.passage.is_some()
                    && field.width.is_none()
                    && field.seen.characters.iter().all(char::is_ascii_alphabetic) =>
            {
                lengths.last()?.clone()?
            }
            _ => return None,
        };
        // "수열의 원소" is not "수열의 크기 N".
        let head = stems(&name.word).pop().unwrap_or_default();
        let is_other = field.counts
            && name.measure == Measure::Value
            && (is_general(head)
                || !field.label.contains(head)
                || field.label == field.context && field.seen.line.array.is_some()
                || field.label.replace("들의", "의").contains(&format!("{head}의")));
        let is_pointed_at = match &name.word[..] {
            "" | "이 값" => self.focus == [id] || score > 0,
            word => word.starts_with("두 ") && self.focus.len() == 2 && self.focus.contains(&id),
        };
        (!is_other || is_pointed_at).then_some((quantity, id, score))
    }

    fn score(&self, name: &Name, id: Id) -> usize {
        let Field { label, context, .. } = &self.fields[id];
        if !name.place.is_empty() {
            return [label, context].into_iter().filter(|it| it.contains(&name.place)).count();
        }
        let by_name = stems(&name.word)
            .iter()
            .any(|word| Some(*word) == self.fields[id].parameter.as_deref());
        OWN * likeness(&name.word, label)
            + likeness(&name.word, context).min(OWN - 1)
            + OWN * usize::from(by_name)
    }

    /// Those of the best score, in focus if some are.
    fn best<T>(&self, name: &Name, mut all: Vec<(T, Id, usize)>) -> Vec<T> {
        // "각 메뉴의 가격" is every list of prices, whatever else their labels share with it.
        let is_each = |it: &(T, Id, usize)| self.fields[it.1].is_list() && it.2 >= SURE;
        if regex!("^(각|모든) ").is_match(&name.word) && all.iter().any(is_each) {
            return all.into_iter().filter(is_each).map(|offer| offer.0).collect();
        }
        let most = all.iter().map(|offer| offer.2).max().unwrap_or(0);
        all.retain(|offer| offer.2 == most && most >= self.least);
        if name.word.starts_with("각 ") && all.iter().any(|offer| self.fields[offer.1].is_list()) {
            all.retain(|offer| {
                self.fields[offer.1].is_list() || self.fields[offer.1].parameter.is_none()
            });
        }
        let is_of_all = regex!("모든|^(입력|주어지는)").is_match(&name.word);

        if !is_of_all && all.iter().any(|offer| self.focus.contains(&offer.1)) {
            all.retain(|offer| self.focus.contains(&offer.1));
        } else if most == 0
            && !is_vague(name)
            && all.len() > 1
            && !is_of_all
            && !self.has_one_parameter()
        {
            all.clear();
        }
        all.into_iter().map(|offer| offer.0).collect()
    }

    fn has_one_parameter(&self) -> bool {
        let mut all = self.fields.iter().filter_map(|it| it.parameter.as_ref());
        all.next().is_some_and(|first| all.all(|it| it == first))
    }

    /// How often a symbol comes, if the phrase is the symbol or what it stands for.
    pub(super) fn cells(&self, name: &Name) -> Vec<Quantity> {
        if let Some(form) =
            regex!(r"^(\d)번 (쿼리|질의|연산|명령|작업)(의 개수|의 수)?$").captures(&name.word)
        {
            let is_key = |&id: &Id| {
                let seen = &self.fields[id].seen;
                seen.in_table
                    && seen.line.first == id
                    && seen.line.singles > 0
                    && seen.key.is_none()
            };
            let key = (0..self.fields.len()).rfind(is_key);
            return Vec::from_iter(key.map(|id| Quantity::Cells(id, form[1].to_owned())));
        }
        let phrase = regex!("의 (위치|자리|칸)$").replace(&name.word, "");
        let words = stems(&phrase);
        let of_field = |(id, field): (Id, &Field)| {
            let has = |word: &str| match word.parse::<char>() {
                Ok(symbol) if field.seen.is_word => field.seen.characters.contains(&symbol),
                _ => field.seen.symbols.iter().any(|symbol| symbol == word),
            };
            let named = words
                .iter()
                .filter(|word| !is_general(word))
                .take(1)
                .filter(|word| has(word) || field.legend.iter().any(|it| it.0 == **word));
            let scored = field
                .legend
                .iter()
                .map(|(symbol, meaning)| (likeness(&phrase, meaning), symbol.as_str()));
            let most = scored.clone().map(|it| it.0).max().filter(|&most| most > 2);
            let meant: Vec<&str> = scored.filter(|it| Some(it.0) == most).map(|it| it.1).collect();
            let symbol = named
                .copied()
                .next()
                .or(meant.first().copied().filter(|_| meant.iter().all(|it| *it == meant[0])))?;
            (field.is_list() || field.seen.is_word).then(|| Quantity::Cells(id, symbol.to_owned()))
        };
        // In a table of several columns, a small number could be in any.
        let is_telling =
            |it: &Field| it.seen.line.fields().len() == 1 || regex!(r"^\d{3,}$").is_match(&phrase);
        let all = self
            .fields
            .iter()
            .enumerate()
            .filter(|(_, it)| name.measure == Measure::Amount && is_telling(it));
        all.filter_map(of_field).take(1).collect()
    }
}
