//! Rules of an array or a column: distinct values, and values in order.

use std::collections::HashSet;

use simpan_text::say::draft as say;

use super::{CHANCE, Rule};
use crate::draft::{
    Sketch, integer,
    role::{Index, Role, numbers_its_rows},
    shape::Id,
};

impl Sketch {
    pub(super) fn list_rules(&self, id: Id) -> Option<Rule> {
        let (field, role, name) = (&self.fields[id], self.roles[id], &self.names[id]);
        let rule =
            |test: &str, why| Rule::new(format!("{test}({name})"), why, id, field.list_depth());
        let end = matches!(role, Role::Index { kind: Index::End(_) | Index::Axis(_), .. });
        if numbers_its_rows(field) && !role.counts() && !end {
            return Some(rule("rising", say::numbered()));
        }
        let is_grid = self.grids.iter().any(|grid| grid.field == id);
        if !field.is_list() || field.template.is_some() || role.counts() {
            return None;
        }
        let lists: Vec<Vec<&str>> =
            field.lists().into_iter().map(|rows| field.tokens(rows).collect()).collect();
        let distinct =
            lists.iter().all(|list| list.iter().collect::<HashSet<_>>().len() == list.len());
        let pairs: usize =
            lists.iter().map(|list| list.len() * list.len().saturating_sub(1) / 2).sum();
        let sorted =
            lists.iter().all(|list| list.is_sorted_by_key(|token| (integer(token), *token)));
        let orders: f64 = lists.iter().map(|list| orders(list)).product();
        if field.is_piece
            && sorted
            && field.characters.all().iter().all(char::is_ascii_digit)
            && orders >= 1.0 / CHANCE
            && self.fields[id - 1].next != Some(id)
        {
            // The first two pieces of a time or a date are sorted together; the validator checks that.
            let columns = self.names[id..=field.next?].join(", ");
            return Some(
                Rule::new(format!("sorted({columns})"), say::in_order(), id, field.list_depth())
                    .sure_if(orders >= 5.0 / CHANCE),
            );
        }
        let Some(values) = field.integers().filter(|_| !self.is_word(id)) else {
            let names = field.lengths?.most > 1
                && pairs > 2
                && !is_grid
                && !field.is_piece
                && self.is_word(id);
            let named = self.roles.contains(&Role::Reference(id));
            return (distinct && (names || named)).then(|| rule("distinct", say::distinct()));
        };

        let own = field.array.or(field.repeats.last().copied())?.term();
        if matches!(role, Role::Index { of, .. } if Some(of) == own) && distinct && pairs > 2 {
            // `1 2 3 4` is what a setter writes for any list.
            let likely = (!end || pairs > 10) && !(sorted && field.array.is_some());
            return likely.then(|| rule("distinct", say::permutation()).structural());
        }
        let is_ranking = |list: &Vec<&str>| list.len() as i64 == values.most - values.least + 1;
        if is_grid && distinct && pairs > 10 && !sorted && lists.iter().all(is_ranking) {
            return Some(rule("distinct", say::permutation()).sure_if(true));
        }
        if self.is_adjacency(id) {
            return Some(
                Rule::new(format!("symmetric({name})"), say::mutual(), id, field.repeats.len() - 1)
                    .structural(),
            );
        }

        // Times and places beside other columns are often sorted; a lone list is so for easy reading.
        let beside = field.next.is_some() && field.line.first == id;
        if sorted && !end && orders >= if beside { 6.0 } else { 20.0 / CHANCE } {
            return Some(rule(if distinct { "rising" } else { "sorted" }, say::in_order()));
        }
        let choices = values.most.abs_diff(values.least.min(1)) as f64 + 1.0;
        let picks = matches!(role, Role::Index { kind: Index::Alone, .. }) && field.array.is_some();
        let unlikely = (-(pairs as f64) / choices).exp() < CHANCE;
        (distinct && !end && !is_grid && !field.is_piece && (unlikely || picks && pairs > 0)).then(
            || rule("distinct", say::distinct()).sure_if(picks && field.in_table && pairs > 4),
        )
    }

    /// Whether the rows of an array list each other both ways.
    fn is_adjacency(&self, id: Id) -> bool {
        let field = &self.fields[id];
        let Role::Index { of, from, .. } = self.roles[id] else { return false };
        let mutual = |rows: std::ops::Range<usize>| {
            let listed = |(row, vertex)| {
                field.tokens(row..row + 1).map(move |token| (Some(vertex), integer(token)))
            };
            let arcs: HashSet<_> = rows.zip(from..).flat_map(listed).collect();
            arcs.iter().all(|&(a, b)| a != b && arcs.contains(&(b, a)))
        };
        let each = field.repeats.last().is_some_and(|count| count.term() == Some(of));
        each && field.array.is_some()
            && field.line.singles == 1
            && field.tables().into_iter().all(mutual)
    }
}

/// In how many orders a sorted list's values can come.
fn orders(list: &[&str]) -> f64 {
    let ranks = list.chunk_by(|a, b| a == b).flat_map(|equal| 1..=equal.len());
    ranks.zip(1..).map(|(rank, place)| f64::from(place) / rank as f64).product()
}
