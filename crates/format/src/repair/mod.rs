//! Changes values until the rules hold, touching little and keeping every length.
//!
//! The rules take turns, for some rounds. A cell that one rule has settled is pinned, so that the
//! others work round it: when the start of a maze falls on its wall, the start moves.

mod foresight;
mod graph;
mod lists;
mod mend;
mod pairs;
mod paths;
mod search;
mod totals;

use std::rc::Rc;

pub(crate) use foresight::Foresight;

use crate::{
    Dice,
    data::{Cell, Data, Marks, Spot, TOP, Values},
    eval::{Evaluator, Stop},
    generate::Counts,
    syntax::{Expr, FieldId, Op, Property, Rule},
};

const ROUNDS: usize = 40;

/// How many turns of a loop tell its pace.
const PACE_TURNS: usize = 8;

/// After this many steps, only a few rounds are worth their time.
const ROUND_STEPS: usize = 1_000_000;

pub(crate) struct Repairer<'a> {
    pub data: Data<'a>,
    pub evaluator: Evaluator,
    pub dice: Dice,
    /// How many of the fields exist so far, in the scope.
    pub drawn: usize,
    /// The work of drawing and changing values.
    pub effort: usize,
    /// Whether keeping the counts as they are matters more than variety.
    pub insists: bool,
    counts: &'a Counts,
    /// Each rule, with how many fields must exist for it.
    rules: Rc<[(&'a Rule, usize)]>,
    /// For each field, how many fields come before the first list whose length depends on it.
    first_list: Vec<usize>,
    /// The row whose contents may change.
    scope: Spot,
    round: usize,
    /// How many cells have been changed.
    changes: usize,
    pinned: Vec<Marks>,
    /// The cells that a `count` has changed, which yield to pinned ones and prevail over the rest.
    recounted: Vec<Marks>,
    /// The values whose count has been put right, and so should stay as it is.
    counted: Vec<(FieldId, Values)>,
}

impl<'a> Repairer<'a> {
    pub(crate) fn new(data: Data<'a>, counts: &'a Counts, dice: Dice) -> Self {
        let syntax = data.syntax;
        let needs = |rule: &Rule| rule.test.fields().into_iter().max().map_or(0, |field| field + 1);
        let mut rules: Vec<_> = syntax.rules.iter().map(|rule| (rule, needs(rule))).collect();
        // A graph is built whole, so it goes before the rules that only touch it up.
        rules.sort_by_key(|(rule, _)| {
            !matches!(rule.test, Expr::Has(Property::Connected { .. } | Property::Undirected(_), _))
        });
        let mut first_list = vec![usize::MAX; syntax.fields.len()];
        for axis in syntax.axes.iter().rev() {
            axis.length.fields().into_iter().for_each(|field| first_list[field] = axis.first_field);
        }
        let mut evaluator = Evaluator::default();
        evaluator.allow(data.size());
        Self {
            data,
            evaluator,
            dice,
            drawn: 0,
            effort: 0,
            insists: false,
            counts,
            rules: rules.into(),
            first_list,
            scope: TOP,
            round: 0,
            changes: 0,
            pinned: vec![Marks::default(); syntax.fields.len()],
            recounted: vec![Marks::default(); syntax.fields.len()],
            counted: Vec::new(),
        }
    }

    /// The steps taken so far. They stand in for time, which would make inputs differ by machine.
    pub(crate) fn work(&self) -> usize {
        self.effort + self.evaluator.steps
    }

    /// Meets a block's rules if any has come due since `before` fields were drawn.
    pub(crate) fn meet_new(&mut self, scope: Spot, before: Option<usize>) -> Result<(), &'a Rule> {
        let due = |&(rule, needs): &(&Rule, usize)| {
            rule.axis == scope.axis && before < Some(needs) && needs <= self.drawn
        };
        if self.rules.iter().any(due) { self.meet(scope, false) } else { Ok(()) }
    }

    /// Meets all the rules of a whole input.
    pub(crate) fn meet_all(&mut self) -> Result<(), &'a Rule> {
        self.drawn = usize::MAX;
        self.meet(TOP, true)
    }

    /// The rules of inner blocks are taken to hold, until something changes or unless `inner`.
    fn meet(&mut self, scope: Spot, inner: bool) -> Result<(), &'a Rule> {
        let (syntax, rules) = (self.data.syntax, Rc::clone(&self.rules));
        let (start, unchanged) = (self.work(), self.changes);
        let mut failures = 0;
        self.scope = scope;
        self.counted.clear();
        self.evaluator.allow(self.data.size());
        for round in 0.. {
            self.round = round;
            let (mut busy, mut failed) = (None, false);
            for &(rule, needs) in rules.iter() {
                let disturbed = inner || self.changes > unchanged;
                let applies =
                    rule.axis == scope.axis || disturbed && syntax.within(rule.axis, scope.axis);
                if applies && needs <= self.drawn {
                    let before = self.changes;
                    let met =
                        self.data.spots(scope, rule.axis).all(|at| self.enforce(at, &rule.test));
                    if !met || !failed && self.changes > before {
                        (busy, failed) = (Some(rule), !met);
                    }
                }
            }
            let Some(rule) = busy else { break };
            if !self.conform() {
                return Err(rule);
            }
            let costly = self.work() - start > ROUND_STEPS;
            failures += usize::from(failed);
            if round == ROUNDS || failures > 2 || costly && (failed || round > 3) {
                return Err(rule);
            }
            if failed || round % 8 == 7 {
                self.unpin(scope);
            }
        }
        Ok(())
    }

    /// Makes one condition hold, and says whether it could.
    fn enforce(&mut self, at: Spot, test: &'a Expr) -> bool {
        match test {
            Expr::Binary(Op::And, a, b) => return self.enforce(at, a) && self.enforce(at, b),
            Expr::For { variable, values, body } => {
                let values = self.evaluator.values(&self.data, at, values).unwrap_or_default();
                if self.meet_pairs(at, test, &values) {
                    return true;
                }
                let (start, turns) = (self.evaluator.steps, values.count() as usize);
                return values.iter().zip(1..).all(|(value, done)| {
                    self.evaluator.variables.push((*variable, value.into()));
                    let met = self.evaluator.step(1).is_ok() && self.enforce(at, body);
                    self.evaluator.variables.pop();
                    // A rule on every pair of a long list is given up as soon as its pace shows.
                    let ahead = ((self.evaluator.steps - start) / done)
                        .saturating_mul(turns.saturating_sub(done));
                    met && (done != PACE_TURNS || self.evaluator.affords(ahead))
                });
            }
            _ => {}
        }
        match (self.evaluator.number(&self.data, at, test), test) {
            (Ok(1..), Expr::Binary(Op::Equal, a, b)) => {
                if let (Expr::Cell(place), Expr::Number(_)) | (Expr::Number(_), Expr::Cell(place)) =
                    (&**a, &**b)
                    && !place.steps.is_empty()
                    && let Some(cell) = self.evaluator.last
                {
                    self.pin(cell);
                }
                true
            }
            (Ok(1..), _) => true,
            (Err(Stop::Outside), _) if !self.evaluator.variables.is_empty() => true,
            (Err(Stop::TooSlow), _) => false,
            (_, Expr::Has(property, places)) => self.build(at, property, places).is_some(),
            _ => self.mend(at, test),
        }
    }

    /// Moves values back between bounds that have moved, and says whether it could.
    fn conform(&mut self) -> bool {
        let (syntax, scope) = (self.data.syntax, self.scope);
        let fields = syntax.fields.iter().enumerate().take(self.drawn);
        let mut fields = fields
            .filter(|(_, field)| field.setting.is_some() && syntax.within(field.axis, scope.axis));
        fields.all(|(field, _)| {
            self.data.cells(scope, field).all(|cell| {
                let value = self.data.get(cell);
                let nearest = self.domain(cell).nearest(value.into());
                let nearest = nearest.filter(|&nearest| nearest == value || self.may_change(field));
                nearest.map(|nearest| self.set(cell, nearest)).is_some()
            })
        })
    }

    /// Takes back all that has been drawn under the newest row of an axis.
    pub(crate) fn empty(&mut self, newest: Spot) {
        self.unpin(newest);
        self.data.empty(newest);
        self.evaluator.forget();
    }

    fn unpin(&mut self, newest: Spot) {
        let syntax = self.data.syntax;
        for (field, declared) in syntax.fields.iter().enumerate() {
            if syntax.within(declared.axis, newest.axis) {
                let first = self.data.below(newest, declared.axis).start;
                self.pinned[field].truncate(first);
                self.recounted[field].truncate(first);
            }
        }
    }

    fn pin(&mut self, cell: Cell) {
        self.pinned[cell.field].mark(cell.row..cell.row + 1);
    }

    fn is_pinned(&self, cell: Cell) -> bool {
        self.pinned[cell.field].has(cell.row)
    }

    /// Whether a field is in the scope, and no list's length has been taken from it.
    fn may_change(&self, field: FieldId) -> bool {
        let syntax = self.data.syntax;
        syntax.within(syntax.fields[field].axis, self.scope.axis)
            && self.drawn <= self.first_list[field]
    }

    fn domain(&mut self, cell: Cell) -> Rc<Values> {
        self.evaluator.domain(&self.data, self.data.spot(cell), cell.field)
    }

    fn set(&mut self, cell: Cell, value: i64) {
        if self.data.get(cell) != value {
            self.data.set(cell, value);
            self.changed();
        }
    }

    fn changed(&mut self) {
        self.changes += 1;
        self.effort += 2;
        self.evaluator.forget();
    }

    /// Any of some values, no more than `reach` of them away from one.
    fn around(&mut self, values: &Values, value: i64, reach: u128) -> Option<i64> {
        let last = values.count().checked_sub(1)?;
        let middle = values.position(value).unwrap_or(0);
        let (low, high) = (middle.saturating_sub(reach), last.min(middle.saturating_add(reach)));
        values.nth(low + self.dice.up_to(high - low))
    }
}
