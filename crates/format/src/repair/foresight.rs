//! Meets rules on lengths and counts as each is drawn, as a triangle's rows need. They could not be
//! repaired afterwards, when lists of those lengths exist.

use super::{Repairer, search::Term};
use crate::{
    data::{Cell, Spot, Values},
    generate::Counts,
    syntax::{AxisId, Choice, Expr, Op, Place, Set, Syntax},
};

/// A condition that names a count.
pub(crate) struct Foresight<'a> {
    pub count: Choice,
    /// The axis of its rule.
    axis: AxisId,
    /// The loops around it, outermost first.
    loops: Vec<(usize, &'a Set)>,
    test: &'a Expr,
    /// Where it names the count.
    term: (&'a Expr, &'a Place),
}

impl<'a> Foresight<'a> {
    pub(crate) fn all(syntax: &'a Syntax, counts: &Counts) -> Vec<Self> {
        let mut all = Vec::new();
        let mut pending: Vec<_> =
            syntax.rules.iter().map(|it| (it.axis, vec![], &it.test)).collect();
        while let Some((axis, mut loops, test)) = pending.pop() {
            let reads_list = |node: &&Expr| {
                matches!(
                    node,
                    Expr::Total(..)
                        | Expr::Count(..)
                        | Expr::Collate(..)
                        | Expr::Has(..)
                        | Expr::For { .. }
                )
            };
            match test {
                Expr::For { variable, values, body } => {
                    loops.push((*variable, values));
                    pending.push((axis, loops, body));
                }
                _ if !test.nodes().iter().any(reads_list) => {
                    all.extend(test.nodes().into_iter().filter_map(|node| {
                        let (count, place) = match node {
                            Expr::Length(place) => (Choice::Length(place.unit), place),
                            // A rule of the count's own block is repaired in time.
                            Expr::Cell(place) if syntax.block(place.field) != axis => {
                                (Choice::Field(place.field), place)
                            }
                            _ => return None,
                        };
                        (counts.sizing.contains(&count) && syntax.within(count.home(syntax), axis))
                            .then(|| Self {
                                count,
                                axis,
                                loops: loops.clone(),
                                test,
                                term: (node, place),
                            })
                    }));
                }
                Expr::Binary(Op::And, a, b) => {
                    pending.extend([a, b].map(|it| (axis, loops.clone(), &**it)))
                }
                _ => {}
            }
        }
        all
    }

    /// Whether it holds in each row, and names another count too.
    pub(crate) fn is_shared(&self, all: &[Self]) -> bool {
        let is_other = |it: &Self| std::ptr::eq(it.test, self.test) && it.count != self.count;
        !self.loops.is_empty() && !self.dictates() && all.iter().any(is_other)
    }

    /// Whether it leaves the count no choice in each row, so that the count's own bounds mean little.
    pub(crate) fn dictates(&self) -> bool {
        let rounds = |node: &&Expr| {
            matches!(node, Expr::Binary(Op::Remainder | Op::Divide, ..))
                && node.nodes().contains(&self.term.0)
        };
        let states = |test: &&Expr| {
            matches!(test, Expr::Binary(Op::Equal, ..))
                && test.nodes().contains(&self.term.0)
                && !test.nodes().iter().any(rounds)
        };
        !self.loops.is_empty() && self.test.conjuncts().iter().any(states)
    }
}

impl Repairer<'_> {
    /// The count that has just been drawn at a spot, or another of `values` if that breaks the
    /// condition. `positions` has, for each axis, the index of its newest row and its list's length.
    pub(crate) fn foresee(
        &mut self,
        foresight: &Foresight,
        (at, positions): (Spot, &[(usize, usize)]),
        values: &Values,
        drawn: i64,
    ) -> i64 {
        // For the moment the lists under way have all their rows, so that their lengths are known.
        let rows = self.data.rows.clone();
        for &axis in &self.data.syntax.axes[at.axis].path {
            self.data.rows[axis] += positions[axis].1 - 1 - positions[axis].0;
        }
        match foresight.count {
            Choice::Field(field) => self.data.columns[field].push(drawn),
            Choice::Length(axis) => self.data.rows[axis] += drawn.max(0) as usize,
        }
        let outer = self.evaluator.variables.len();
        let better = self.better(foresight, (at, positions), values);
        self.evaluator.variables.truncate(outer);
        if let Choice::Field(field) = foresight.count {
            self.data.columns[field].truncate(at.row);
        }
        self.data.rows = rows;
        better.unwrap_or(drawn)
    }

    fn better(
        &mut self,
        foresight: &Foresight,
        (at, positions): (Spot, &[(usize, usize)]),
        values: &Values,
    ) -> Option<i64> {
        let (data, evaluator) = (&self.data, &mut self.evaluator);
        let (home, (expr, place)) = (data.above(at, foresight.axis), foresight.term);
        // Only one turn of each loop is about this row. Its index is taken to be a straight line.
        for &(variable, turns) in &foresight.loops {
            let (axis, index) = place.steps.iter().find(|step| step.1.uses(variable))?;
            let mut index =
                |turn| evaluator.with(variable, turn, |it| it.number(data, home, index)).ok();
            let (start, next) = (index(0)?, index(1)?);
            let distance = (positions[*axis].0 as i128).checked_sub(start)?;
            let turn = i64::try_from(distance.checked_div(next.checked_sub(start)?)?).ok()?;
            evaluator.values(data, home, turns).ok()?.contains(turn).then_some(())?;
            evaluator.variables.push((variable, turn.into()));
        }
        (evaluator.spot(data, home, place) == Ok(at)).then_some(())?;
        // A condition on what has not been drawn yet has no value.
        let mut tests = foresight.test.conjuncts();
        tests.retain(|test| {
            test.nodes().contains(&expr) && evaluator.number(data, home, test).is_ok()
        });
        if tests.iter().all(|test| evaluator.holds(data, home, test)) {
            return None;
        }
        let cell = Cell { field: place.field, row: at.row };
        self.search(
            home,
            &tests,
            Term { expr, cell, single: matches!(expr, Expr::Cell(_)) },
            values,
        )
    }
}
