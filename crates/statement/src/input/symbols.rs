//! Turns alphabets, choices and legends into the values of the fields that they suit.

use std::collections::BTreeSet;

use simpan_format::sketch::Id;

use super::{
    edit::{Change, Edits},
    field::Field,
    reading::Reading,
    subject::{Scope, likeness},
};
use crate::phrase::Name;

pub(super) fn alphabet(
    scope: &Scope,
    edits: &Edits,
    name: &Name,
    alphabet: &BTreeSet<char>,
) -> Vec<Vec<Change>> {
    let suits = |id: Id| {
        let Field { seen, guess, label, .. } = &scope.fields[id];
        // A command is one of a few words, whatever is said of words in general.
        let is_command = name.is_noun
            && !name.word.starts_with("모든")
            && (guess.values.starts_with('"')
                || seen.array.is_some() && seen.lengths == Some((1, 1)))
            && seen.line.fields().len() > 1
            && likeness(&name.word, label) == 0;
        let overlaps = seen.characters.is_empty() || !seen.characters.is_disjoint(alphabet);
        (seen.is_word || edits.has_length(id)) && overlaps && !is_command
    };
    let is_open = |id| edits.alphabets(id).next().is_none() && edits.one_of(id).is_none();
    let ids = scope.fields(name, |id| suits(id) && is_open(id)).into_iter();
    // What is said of a pattern is said of its words.
    let ids = ids.flat_map(|id| std::iter::once(id).chain(scope.fields[id].seen.pieces.clone()));
    ids.filter(|&id| suits(id)).map(|id| vec![Change::Alphabet(id, alphabet.clone())]).collect()
}

pub(super) fn one_of(
    scope: &Scope,
    edits: &Edits,
    name: &Name,
    all: &[String],
) -> Vec<Vec<Change>> {
    let ids =
        scope.fields(name, |id| edits.is_open(id) && choice(&scope.fields[id], id, all).is_some());
    ids.into_iter()
        .filter_map(|id| choice(&scope.fields[id], id, all))
        .map(|change| vec![change])
        .collect()
}

/// A legend of numbers is taken before a phrase that may be about them, and one of words after an alphabet.
pub(super) fn legends(reading: &mut Reading, of_words: bool) {
    for (id, field) in reading.fields.iter().enumerate() {
        let symbols: Vec<String> = field.legend.iter().map(|(symbol, _)| symbol.clone()).collect();
        if field.seen.is_word == of_words && reading.edits.is_open(id) {
            reading.offer(
                choice(field, id, &symbols).into_iter().collect(),
                Some(&field.legend_quote),
            );
        }
    }
}

/// What makes a field take just these symbols, if the samples show little else there.
pub(super) fn choice(field: &Field, id: Id, all: &[String]) -> Option<Change> {
    let seen = &field.seen;
    let mut all: Vec<String> =
        all.iter().filter(|it| seen.is_word || it.parse::<f64>().is_ok()).cloned().collect();
    let mut once = BTreeSet::new();
    all.retain(|it| once.insert(it.clone()));
    let characters: BTreeSet<char> = all.iter().filter_map(|it| it.parse().ok()).collect();
    let is_covered = (seen.lengths.is_none() || !seen.symbols.is_empty())
        && seen.symbols.iter().all(|it| {
            all.iter().any(|other| {
                other == it || other.parse::<f64>().is_ok_and(|other| it.parse() == Ok(other))
            })
        });
    let is_row = seen.is_word
        && seen.lengths.is_none_or(|(_, most)| most > 1)
        && characters.len() == all.len();
    if is_row || seen.is_word && !is_covered {
        let known = seen.characters.intersection(&characters).count();
        (characters.len() > 1 && 2 * known >= seen.characters.len())
            .then_some(Change::Alphabet(id, characters))
    } else {
        (is_covered && all.len() > 1 && (!field.counts || all.iter().all(|it| it.len() == 1)))
            .then_some(Change::OneOf(id, all))
    }
}
