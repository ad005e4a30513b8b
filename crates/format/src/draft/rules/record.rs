//! Rules between the tokens of a line: edges, intervals, cells and sums.

use std::collections::{BTreeSet, HashSet};

use simpan_text::say::draft as say;

use super::Rule;
use crate::{
    draft::{
        Sketch,
        field::values_at,
        integer,
        role::{Index, Role},
        shape::{Count, Id, Term},
    },
    eval::Groups,
};

/// The two fields' values in each row of one table, and the time of its first row.
struct Pairs(Vec<(i64, i64)>, u32);

/// Whether the first value never was above the second, and at times was below it.
fn are_ordered(tables: &[Pairs]) -> bool {
    let all = || tables.iter().flat_map(|table| &table.0);
    all().all(|(a, b)| a <= b) && all().any(|(a, b)| a < b)
}

impl Sketch {
    /// A count that was always even, or always odd.
    pub(super) fn parity(&self, id: Id) -> Option<Rule> {
        let field =
            Some(&self.fields[id]).filter(|field| self.roles[id].counts() && !field.hidden)?;
        let values: Vec<i64> =
            field.symbols.as_ref()?.keys().filter_map(|value| integer(value)).collect();
        let rest = values.first()? % 2;
        // Statements ask for an even count more often, so that takes less evidence.
        let kept = values.len() as i64 > 2 + rest && values.iter().all(|value| value % 2 == rest);
        let test = format!("{} % 2 == {rest}", self.names[id]);
        kept.then(|| Rule::new(test, say::always(), id, field.repeats.len()))
    }

    pub(super) fn record_rules(&self, id: Id) -> Vec<Rule> {
        let field = &self.fields[id];
        let Some(next) = field.next else {
            return self.sum(id).into_iter().chain(self.ranking(id)).collect();
        };
        let (a, b) = (&self.names[id], &self.names[next]);
        let depth = if field.in_table { field.list_depth() } else { field.repeats.len() };
        let rule = |test, why| Rule::new(test, why, next, depth);
        let rows = 0..field.rows.len();
        if let Role::Reference(list) = self.roles[id]
            && self.roles[next] == Role::Reference(list)
        {
            let differ =
                field.tokens(rows.clone()).zip(self.fields[next].tokens(rows)).all(|(a, b)| a != b);
            return differ
                .then(|| rule(format!("{a} != {b}"), say::no_loop()))
                .into_iter()
                .collect();
        }
        if [id, next].iter().any(|&id| self.is_word(id) || self.fields[id].integers().is_none()) {
            return Vec::new();
        }
        let tables = self.pairs(id, next);
        let all = || tables.iter().flat_map(|table| &table.0);
        let ordered = are_ordered(&tables);
        let differ = all().all(|(a, b)| a != b);
        let order = || rule(format!("{a} {} {b}", if differ { "<" } else { "<=" }), say::always());
        let distinct = |key: fn(&(i64, i64)) -> (i64, i64)| {
            let distinct = |Pairs(pairs, _): &Pairs| {
                pairs.iter().map(key).collect::<HashSet<_>>().len() == pairs.len()
            };
            field.in_table && tables.iter().all(distinct)
        };
        let once = || rule(format!("distinct({a}, {b})"), say::distinct_pairs());
        // Counted rows of two numbers are mostly points, and a statement seldom lets two coincide.
        let are_points = field.line.fields().len() == 2
            && matches!(field.repeats.last(), Some(Count::Tied(_)))
            && all().count() > 2
            && !field.is_piece
            && !self.is_key(id);
        let mut rules = Vec::new();
        match self.roles[id] {
            Role::Index { of, from, kind: Index::End(0) } => {
                let connected = tables.iter().all(|table| self.joins_all(table, of, from));
                let own = field.repeats.last().and_then(|count| count.term());
                let tree = matches!((own, of), (Some(Term::Linear { times: 1, of: n, plus: -1 }), _) if of == Term::plain(n));
                if connected && tree {
                    return vec![rule(format!("tree({a}, {b})"), say::tree()).structural()];
                }
                let is_simple = differ && !ordered && distinct(|&(a, b)| (a.min(b), a.max(b)));
                if ordered {
                    rules.push(order());
                } else if differ {
                    rules.push(rule(format!("{a} != {b}"), say::no_loop()));
                }
                // Queries after an array are intervals, which may repeat and need not join anything.
                let are_queries =
                    self.fields.iter().any(|other| other.array == Some(Count::Tied(of)));
                let graph = differ && !are_queries;
                let may_be_once = if differ { !is_simple } else { are_points && !are_queries };
                rules.extend((may_be_once && distinct(|&pair| pair)).then(once));
                rules.extend(is_simple.then(|| rule(format!("simple({a}, {b})"), say::one_way())));
                rules.extend(
                    (graph && connected)
                        .then(|| rule(format!("connected({a}, {b})"), say::connected())),
                );
            }
            Role::Index { kind: Index::Axis(0), .. } => {
                rules.extend(distinct(|&pair| pair).then(once))
            }
            // Two values of a kind, such as the ends of a range.
            Role::Plain | Role::Below(_)
                if matches!(self.roles[next], Role::Plain | Role::Below(_)) =>
            {
                let likely = if field.in_table {
                    all().count() > if field.line.singles > 3 { 4 } else { 2 }
                } else {
                    field.line.singles <= 4
                };
                let same = self.roles[id] == self.roles[next] || !field.in_table;
                rules.extend(
                    (ordered && likely && same && !field.is_piece && !self.is_key(id)).then(order),
                );
                rules.extend((are_points && distinct(|&pair| pair)).then(once));
            }
            _ => {}
        }
        rules
    }

    /// Two places in one form of query that were always in order, as the ends of a range are.
    pub(super) fn form_rule(&self, id: Id) -> Option<Rule> {
        let (field, next) = (&self.fields[id], self.fields[id].next?);
        let test = format!("{} <= {}", self.names[id], self.names[next]);
        let is_range = matches!(self.roles[id], Role::Index { kind: Index::End(0), .. });
        (is_range && are_ordered(&self.pairs(id, next)))
            .then(|| Rule::new(test, say::always(), next, field.repeats.len()))
    }

    fn pairs(&self, first: Id, second: Id) -> Vec<Pairs> {
        let (first, second) = (&self.fields[first], &self.fields[second]);
        let table = |rows: std::ops::Range<usize>| {
            let pairs = first.tokens(rows.clone()).zip(second.tokens(rows.clone()));
            Pairs(
                pairs.filter_map(|(a, b)| integer(a).zip(integer(b))).collect(),
                first.rows[rows.start].time,
            )
        };
        first.tables().into_iter().map(table).collect()
    }

    /// Whether edges connect all the vertices that `of` counts.
    fn joins_all(&self, Pairs(edges, time): &Pairs, of: Term, from: i64) -> bool {
        let vertices =
            of.value(&values_at(&self.fields, *time)).and_then(|count| usize::try_from(count).ok());
        let Some(vertices) = vertices.filter(|&count| count <= edges.len() + 1) else {
            return false;
        };
        let mut groups = Groups::new(vertices);
        let vertex = |number: i64| usize::try_from(number - from).ok().filter(|&at| at < vertices);
        let edges = edges.iter().filter_map(|&(a, b)| vertex(a).zip(vertex(b)));
        edges.filter(|&(a, b)| groups.join(a, b)).count() + 1 == vertices
    }

    /// The rule of rows that each have 1, 2, 3 and so on in some order, at their last field.
    fn ranking(&self, last: Id) -> Option<Rule> {
        let (field, all) = (&self.fields[last], self.fields[last].line.singles());
        let is_ranking = |row: usize| {
            let tokens = self.fields[all.clone()].iter().flat_map(|it| it.tokens(row..row + 1));
            let ranks = (1..).take(all.len()).map(Some);
            BTreeSet::from_iter(tokens.map(integer)).into_iter().eq(ranks)
        };
        let is_record = all.len() > 2 && all.end == last + 1 && field.in_table;
        (is_record && field.rows.len() > 2 && (0..field.rows.len()).all(is_ranking)).then(|| {
            let test = format!("distinct({})", self.names[all.clone()].join(", "));
            Rule::new(test, say::permutation(), last, field.repeats.len()).sure_if(true)
        })
    }

    /// The rule of a line of shares, at its last field.
    fn sum(&self, last: Id) -> Option<Rule> {
        let (field, Role::Share(total)) = (&self.fields[last], self.roles[last]) else {
            return None;
        };
        let sum = match field.array {
            Some(_) => format!("sum({})", self.names[last]),
            None => self.names[field.line.singles()].join(" + "),
        };
        let test = format!("{sum} == {}", total.write(&self.names));
        Some(Rule::new(test, say::sum(), last, field.repeats.len()))
    }
}
