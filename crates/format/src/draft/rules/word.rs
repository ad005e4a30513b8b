//! Rules of a word: brackets that match, and a length that is another word's.

use std::collections::BTreeSet;

use simpan_text::say::draft as say;

use super::Rule;
use crate::{
    draft::{Sketch, role::Role, shape::Id},
    syntax::{BRACKETS, unmatched},
};

/// So many pairs of brackets seldom match by chance.
const PAIRS: usize = 3;
/// Nor are two words of this length as long by chance.
const LONG: usize = 10;

impl Sketch {
    pub(super) fn word_rules(&self, id: Id) -> Vec<Rule> {
        let is_word = |id: Id| {
            let field = &self.fields[id];
            self.is_word(id) && field.array.is_none() && field.template.is_none() && !field.is_piece
        };
        let (field, name) = (&self.fields[id], &self.names[id]);
        let words = |id: Id| self.fields[id].tokens(0..self.fields[id].rows.len());
        let rule = |test, why| Rule::new(test, why, id, field.repeats.len()).sure_if(true);
        let mut rules = Vec::new();
        let opened = || words(id).flat_map(|it| it.matches(BRACKETS.map(|pair| pair[0]))).count();
        if is_word(id) && opened() >= PAIRS && words(id).all(|it| unmatched(it.chars()).is_none()) {
            rules.push(rule(format!("balanced({name})"), say::balanced()));
        }
        let is_free = |id: Id| is_word(id) && self.roles[id] == Role::Plain;
        if id > 0 && is_free(id) && is_free(id - 1) && self.fields[id - 1].repeats == field.repeats
        {
            let lengths = |id| words(id).map(|it| it.chars().count());
            let all = BTreeSet::from_iter(lengths(id));
            if lengths(id).eq(lengths(id - 1)) && (all.len() > 2 || all.last() >= Some(&LONG)) {
                let test = format!("len({}) == len({name})", self.names[id - 1]);
                rules.push(rule(test, say::always()));
            }
        }
        rules
    }
}
