//! The changes that a statement makes to the samples' guess.

use std::collections::BTreeSet;

use regex_lite::Regex;
use simpan_format::sketch::{Id, Rule};
use simpan_text::{Text, say::statement as say};

use super::{field::Field, quantity::Quantity};

/// The most characters of a phrase that a comment has.
const QUOTE: usize = 70;
/// A field with more symbols than this holds amounts, not things.
const THINGS: usize = 6;

#[derive(Clone, Debug)]
pub(super) enum Change {
    Bound(Bound),
    Alphabet(Id, BTreeSet<char>),
    OneOf(Id, Vec<String>),
    /// A value beside the range, such as -1 for "none".
    Also(Id, i64),
    Rule(Rule),
    /// What is said holds already.
    Nothing,
}

/// Sets of changes, of which the first that the samples bear out is taken.
pub(super) type Readings = Vec<Vec<Change>>;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Bound {
    pub of: Quantity,
    pub is_high: bool,
    pub limit: Limit,
    /// Whether it gives way to any bound that is stated outright.
    pub is_weak: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Limit {
    /// In units of the field's last decimal place.
    Number(i128),
    Written(String),
}

impl Change {
    /// A rule that is written after a field, inside `depth` blocks. It gets its comment when it is kept.
    pub(super) fn rule(test: String, field: Id, depth: usize) -> Self {
        Self::Rule(Rule::new(test, Text::default(), field, depth))
    }

    pub(super) fn weak(of: Quantity, is_high: bool, limit: Limit) -> Self {
        Self::Bound(Bound { of, is_high, limit, is_weak: true })
    }

    /// Both ends at once, whatever else is stated.
    pub(super) fn exactly(of: Quantity, limit: Limit) -> Vec<Self> {
        let end = |is_high| Bound { of: of.clone(), is_high, limit: limit.clone(), is_weak: false };
        vec![Self::Bound(end(false)), Self::Bound(end(true))]
    }

    /// Both ends of a range.
    pub(super) fn between(of: Quantity, low: Limit, high: Limit) -> Vec<Self> {
        vec![Self::weak(of.clone(), false, low), Self::weak(of, true, high)]
    }
}

/// The changes so far, each with the words that it comes from, unless it is only likely.
#[derive(Default)]
pub(super) struct Edits(pub Vec<(Change, Option<String>)>);

impl Edits {
    pub(super) fn bounds(&self, of: Quantity) -> impl Iterator<Item = (&Bound, &Option<String>)> {
        self.0.iter().filter_map(move |(change, quote)| match change {
            Change::Bound(bound) if bound.of == of => Some((bound, quote)),
            _ => None,
        })
    }

    /// What is stated of one end of a field's values.
    pub(super) fn ends(&self, id: Id, is_high: bool) -> impl Iterator<Item = &Limit> {
        let bounds = self.bounds(Quantity::Value(id)).map(|(bound, _)| bound);
        bounds.filter(move |bound| bound.is_high == is_high).map(|bound| &bound.limit)
    }

    /// That end, if a number is stated for it.
    pub(super) fn number(&self, id: Id, is_high: bool) -> Option<i128> {
        self.ends(id, is_high).find_map(|limit| match limit {
            Limit::Number(number) => Some(*number),
            Limit::Written(_) => None,
        })
    }

    /// The upper end that other values set, as `n` does for a vertex.
    pub(super) fn written_end(&self, id: Id) -> Option<&Limit> {
        self.ends(id, true).find(|it| matches!(it, Limit::Written(_)))
    }

    pub(super) fn has_length(&self, id: Id) -> bool {
        self.bounds(Quantity::Letters(id)).next().is_some()
    }

    pub(super) fn alphabets(
        &self,
        id: Id,
    ) -> impl Iterator<Item = (&BTreeSet<char>, &Option<String>)> {
        self.0.iter().filter_map(move |(change, quote)| match change {
            Change::Alphabet(of, alphabet) if *of == id => Some((alphabet, quote)),
            _ => None,
        })
    }

    pub(super) fn one_of(&self, id: Id) -> Option<(&[String], &Option<String>)> {
        self.0.iter().find_map(|(change, quote)| match change {
            Change::OneOf(of, all) if *of == id => Some((&all[..], quote)),
            _ => None,
        })
    }

    pub(super) fn also(&self, id: Id) -> Option<i64> {
        self.0.iter().find_map(|(change, _)| match change {
            Change::Also(of, value) if *of == id => Some(*value),
            _ => None,
        })
    }

    /// Whether nothing says how far a field's values go, or which they are.
    pub(super) fn is_open(&self, id: Id) -> bool {
        self.ends(id, true).next().is_none()
            && self.alphabets(id).next().is_none()
            && self.one_of(id).is_none()
    }

    /// The few things that a list or a word holds, or else its odd ones: a sign among letters, or a -1.
    pub(super) fn things(&self, fields: &[Field], id: Id) -> Vec<String> {
        let field @ Field { seen, .. } = &fields[id];
        let is_row = seen.is_word && (field.sides().is_some() || !field.is_list());
        let mut all = match is_row && seen.array.is_none() {
            true => seen.characters.iter().map(char::to_string).collect(),
            false if field.is_list() => seen.symbols.clone(),
            false => Vec::new(),
        };
        let is_listed = self.one_of(id).is_some()
            || self.number(id, true).is_some_and(|it| it < THINGS as i128)
            || seen.is_word && all.iter().all(|it| it.len() == 1);
        if all.len() > THINGS || !is_listed {
            all.retain(|it| it == "-1" || !it.contains(char::is_alphanumeric));
        }
        all
    }

    /// Whether some words have given a rule of a sort.
    pub(super) fn has_rule(&self, words: &str, sort: &Regex) -> bool {
        self.0.iter().any(|(change, quote)| {
            matches!(change, Change::Rule(it) if sort.is_match(&it.test))
                && quote.as_ref().is_some_and(|it| words.contains(it))
        })
    }

    pub(super) fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.0.iter().filter_map(|(change, _)| match change {
            Change::Rule(rule) => Some(rule),
            _ => None,
        })
    }
}

/// A phrase for a comment, cut to what can be taken in at a glance.
pub(super) fn quoted(phrase: &str) -> Text {
    let cut = phrase.char_indices().nth(QUOTE).map(|(at, _)| format!("{}…", &phrase[..at]));
    say::quote(cut.as_deref().unwrap_or(phrase))
}
