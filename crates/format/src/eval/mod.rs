//! Works out expressions on an input's values.

mod pair_test;
mod pairs;
mod paths;
mod property;

use std::{ops::Range, rc::Rc};

pub(crate) use pairs::{FEW_PAIRS, Pairs};
pub(crate) use paths::Board;
pub(crate) use property::{Groups, Table};

use crate::{
    data::{Cell, Data, Spot, Values},
    syntax::{Expr, FieldId, Kind, Op, Place, Set, Total},
};

/// How many steps a rule may take, beyond a few for each row of the input.
const SPARE_STEPS: usize = 10_000_000;

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stop {
    /// An index is out of range, an empty list has no least item, or something is not drawn yet.
    Outside,
    /// Overflow, or division by zero.
    Arithmetic,
    TooSlow,
}

pub(crate) type Worked<T> = Result<T, Stop>;

/// The last result of a `count`, `sum`, `min` or `max`, which a loop may ask for many times.
struct Memo {
    expr: *const Expr,
    rows: Range<usize>,
    counted: Values,
    result: i128,
}

/// A field's values, with the age and the row for which they were worked out unless constant.
type Domain = (Option<(usize, usize)>, Rc<Values>);

#[derive(Default)]
pub(crate) struct Evaluator {
    /// The variables of the enclosing loops, with their values.
    pub variables: Vec<(usize, i128)>,
    /// The work done so far: turns of loops, and items of lists.
    pub steps: usize,
    /// The count of steps at which loops stop.
    deadline: Option<usize>,
    /// The cell read last. After a rule fails, it is the one to point at.
    pub last: Option<Cell>,
    /// An expression to take as having this value.
    pub assumed: Option<(Expr, i128)>,
    memos: Vec<Memo>,
    /// How often values have changed.
    age: usize,
    domains: Vec<Option<Domain>>,
}

impl Evaluator {
    /// Starts the allowance of steps anew, for an input of about this many rows.
    pub(crate) fn allow(&mut self, rows: usize) {
        self.deadline = Some(self.steps + SPARE_STEPS + 16 * rows);
    }

    /// To be called when values have changed.
    pub(crate) fn forget(&mut self) {
        self.memos.clear();
        self.age += 1;
    }

    pub(crate) fn affords(&self, steps: usize) -> bool {
        self.deadline.is_none_or(|deadline| self.steps.saturating_add(steps) <= deadline)
    }

    pub(crate) fn step(&mut self, steps: usize) -> Worked<()> {
        self.steps += steps;
        if self.affords(0) { Ok(()) } else { Err(Stop::TooSlow) }
    }

    /// Works something out in one turn of a loop.
    pub(crate) fn with<T>(
        &mut self,
        variable: usize,
        turn: i64,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.variables.push((variable, turn.into()));
        let result = work(self);
        self.variables.pop();
        result
    }

    pub(crate) fn holds(&mut self, data: &Data, at: Spot, test: &Expr) -> bool {
        self.number(data, at, test).is_ok_and(|truth| truth != 0)
    }

    pub(crate) fn number(&mut self, data: &Data, at: Spot, expr: &Expr) -> Worked<i128> {
        if let Some((assumed, value)) = &self.assumed
            && assumed == expr
        {
            return Ok(*value);
        }
        Ok(match expr {
            Expr::Number(number) => *number,
            Expr::Variable(variable) => {
                self.variables.iter().rfind(|known| known.0 == *variable).ok_or(Stop::Outside)?.1
            }
            Expr::Cell(place) => {
                let cell = Cell { field: place.field, row: self.spot(data, at, place)?.row };
                if cell.row >= data.columns[cell.field].len() {
                    return Err(Stop::Outside);
                }
                self.last = Some(cell);
                data.value(cell).into()
            }
            Expr::Length(place) => {
                let spot = self.spot(data, at, place)?;
                let list = data.syntax.between(spot.axis, place.unit).first();
                if list.is_some_and(|&axis| spot.row >= data.starts[axis].len()) {
                    return Err(Stop::Outside);
                }
                data.below(spot, place.unit).len() as i128
            }
            Expr::Total(_, place) => self.total(data, at, expr, place, Values::default())?,
            Expr::Count(place, set) => {
                let counted = self.values(data, at, set)?;
                self.total(data, at, expr, place, counted)?
            }
            Expr::Collate(a, b) => {
                let (first, second) = (self.spot(data, at, a)?, self.spot(data, at, b)?);
                self.last = data.cells(second, b.field).next();
                data.collate((a.field, first), (b.field, second)) as i128
            }
            Expr::Abs(inner) => self.number(data, at, inner)?.saturating_abs(),
            Expr::Binary(op, a, b) => match (op, self.number(data, at, a)?) {
                (Op::And, 0) => 0,
                (Op::Or, 1) => 1,
                (_, a) => op.apply(a, self.number(data, at, b)?).ok_or(Stop::Arithmetic)?,
            },
            Expr::In(value, set) => {
                let set = self.values(data, at, set)?;
                i64::try_from(self.number(data, at, value)?).is_ok_and(|v| set.contains(v)).into()
            }
            Expr::For { variable, values, body } => {
                let turns = self.values(data, at, values)?;
                let mut pairs = Pairs::new(self, (data, at), expr, &turns, FEW_PAIRS);
                for turn in turns.iter() {
                    self.step(1)?;
                    let truth = self.with(*variable, turn, |evaluator| {
                        let cleared = pairs.as_mut().map(|it| it.clears(evaluator, data, at));
                        if cleared.transpose()? == Some(true) {
                            Ok(1)
                        } else {
                            evaluator.number(data, at, body)
                        }
                    });
                    if truth != Err(Stop::Outside) && truth? == 0 {
                        return Ok(0);
                    }
                }
                1
            }
            Expr::Has(property, columns) => self.has(data, at, property, columns)?.into(),
        })
    }

    pub(crate) fn values(&mut self, data: &Data, at: Spot, set: &Set) -> Worked<Values> {
        let mut values = Values::default();
        for (low, high) in &set.0 {
            values.add(self.number(data, at, low)?, self.number(data, at, high)?);
        }
        Ok(values)
    }

    /// What a field may be, in its own row or in the one that holds its list. Numbers come in
    /// rising order, symbols as written. Bounds that cannot be worked out allow nothing.
    pub(crate) fn domain(&mut self, data: &Data, at: Spot, field: FieldId) -> Rc<Values> {
        let declared = &data.syntax.fields[field];
        let setting = declared.setting.map(|axis| (self.age, data.above(at, axis).row));
        if let Some(Some((known, values))) = self.domains.get(field)
            && *known == setting
        {
            return Rc::clone(values);
        }
        let values = self.values(data, at, &declared.domain).unwrap_or_default();
        let values = Rc::new(if declared.kind == Kind::Symbol { values } else { values.sorted() });
        self.domains.resize(data.syntax.fields.len(), None);
        self.domains[field] = Some((setting, Rc::clone(&values)));
        values
    }

    /// The row that a place's indices lead to.
    pub(crate) fn spot(&mut self, data: &Data, at: Spot, place: &Place) -> Worked<Spot> {
        let mut spot = data.above(at, place.from);
        for (axis, index) in &place.steps {
            let index = usize::try_from(self.number(data, at, index)?).ok();
            let row = index.and_then(|index| data.below(spot, *axis).nth(index));
            spot = Spot { axis: *axis, row: row.ok_or(Stop::Outside)? };
        }
        Ok(spot)
    }

    /// The rows of a place's items.
    pub(crate) fn rows(&mut self, data: &Data, at: Spot, place: &Place) -> Worked<Range<usize>> {
        Ok(data.below(self.spot(data, at, place)?, place.unit))
    }

    fn total(
        &mut self,
        data: &Data,
        at: Spot,
        expr: &Expr,
        place: &Place,
        counted: Values,
    ) -> Worked<i128> {
        let rows = self.rows(data, at, place)?;
        let cells = rows.clone().map(|row| Cell { field: place.field, row });
        let same = |memo: &Memo| std::ptr::eq(memo.expr, expr);
        if let Some(memo) = self.memos.iter().find(|memo| same(memo))
            && (&memo.rows, &memo.counted) == (&rows, &counted)
        {
            return Ok(memo.result);
        }
        self.step(rows.len() / 4)?;
        self.last = cells.clone().next_back();
        let values = cells.clone().map(|cell| i128::from(data.value(cell)));
        let result = match expr {
            Expr::Total(Total::Sum, _) => values.sum(),
            Expr::Total(Total::Min, _) => values.min().ok_or(Stop::Outside)?,
            Expr::Total(Total::Max, _) => values.max().ok_or(Stop::Outside)?,
            _ => {
                let found = cells.filter(|&cell| counted.contains(data.value(cell)));
                found.inspect(|&cell| self.last = Some(cell)).count() as i128
            }
        };
        self.memos.retain(|memo| !same(memo));
        self.memos.push(Memo { expr, rows, counted, result });
        Ok(result)
    }

    /// Sets a cell so that a length comes to `wanted`, or else to the nearest below it, and says
    /// whether it is exact. Lengths are taken to grow with what they depend on.
    pub(crate) fn solve(
        &mut self,
        data: &mut Data,
        (at, length): (Spot, &Expr),
        cell: Cell,
        wanted: usize,
    ) -> bool {
        let mut length_at = |data: &mut Data, value: i64| {
            data.set(cell, value);
            self.forget();
            self.number(data, at, length).unwrap_or(i128::MAX)
        };
        if length_at(data, wanted as i64) == wanted as i128 {
            return true;
        }
        let (mut low, mut high) = (-1, i64::from(i32::MAX));
        while high - low > 1 {
            let middle = low + (high - low) / 2;
            if length_at(data, middle) <= wanted as i128 { low = middle } else { high = middle }
        }
        length_at(data, low) == wanted as i128
    }
}
