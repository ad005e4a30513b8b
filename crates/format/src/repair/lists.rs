//! Builds lists that are distinct, sorted, symmetric or balanced.

use std::{collections::HashSet, hash::Hash};

use super::Repairer;
use crate::{
    data::{Cell, Data, Spot},
    eval::{Board, Table},
    syntax::{BRACKETS, Expr, Place, Property, code},
};

/// How often a repeated row is drawn again before the untaken rows are gone through in order.
const REDRAWS: usize = 6;

impl Repairer<'_> {
    pub(super) fn build(&mut self, at: Spot, property: &Property, places: &[Place]) -> Option<()> {
        let syntax = self.data.syntax;
        let table = self.evaluator.table(&self.data, at, places).ok()?;
        let grid = self.evaluator.spot(&self.data, at, &places[0]).ok()?;
        let inside = places.iter().all(|place| syntax.within(place.from, self.scope.axis));
        let changeable = places.iter().all(|place| self.may_change(place.field));
        // Two rows with one fingerprint are taken to be equal, which at worst costs a redraw.
        let whole = |data: &Data, index| Some(table.fingerprint(data, index));
        match property {
            _ if !inside => None,
            Property::Sorted => self.sort(&table, changeable),
            Property::Rising if changeable => {
                self.separate(&table, whole).and_then(|()| self.sort(&table, true))
            }
            Property::Rising => self.sort(&table, false),
            _ if !changeable => None,
            Property::Distinct => self.separate(&table, whole),
            Property::Simple => self.separate(&table, |data, index| table.edge(data, index)),
            Property::Balanced => self.balance(&table),
            Property::Acyclic => self.orient(&table),
            Property::Reaches(ends) => {
                let mut end =
                    |end| self.evaluator.number(&self.data, at, end).ok()?.try_into().ok();
                let (start, goal) = (end(&ends[0])?, end(&ends[1])?);
                self.lead(&table, start, goal)
            }
            Property::Region(open) => {
                let open = self.evaluator.values(&self.data, at, open).ok()?;
                self.carve(&Board::new(&self.data, grid, places[0].field), &open)
            }
            Property::Mirrored => self.mirror(grid, &table),
            Property::Undirected(first) => {
                let first = self.evaluator.number(&self.data, at, first).ok()?;
                self.undirected(grid, places[0].field, first.try_into().ok()?)
            }
            Property::Connected { vertices, tree } => {
                let vertices = self.evaluator.values(&self.data, at, vertices).ok()?.ends()?;
                self.connect(&table, vertices, *tree)
            }
        }
    }

    /// Whole rows move at first, which keeps what holds within them. If that upsets another rule,
    /// later rounds move only the columns named.
    fn sort(&mut self, table: &Table, changeable: bool) -> Option<()> {
        let order = table.order(&self.data);
        let whole = self.round == 0 || !changeable;
        for (index, &(field, first)) in table.columns.iter().enumerate() {
            if !whole || table.columns[..index].iter().all(|earlier| earlier.1.axis != first.axis) {
                self.data.reorder(first, &order, (!whole).then_some(field));
            }
        }
        self.changed();
        Some(())
    }

    /// Whether a row's cells are within their bounds, and the rules of its own block hold.
    pub(super) fn row_fits(&mut self, cells: &[Cell]) -> bool {
        let Some(&last) = cells.last() else { return true };
        let row = self.data.above(self.data.spot(last), self.data.syntax.block(last.field));
        let own = |test: &Expr| !matches!(test, Expr::Has(..) | Expr::For { .. });
        let inner = row.axis != self.scope.axis && row == self.data.spot(last);
        let mut rules =
            self.rules.iter().filter(|(rule, _)| inner && rule.axis == row.axis && own(&rule.test));
        rules.all(|(rule, _)| self.evaluator.holds(&self.data, row, &rule.test))
            && cells.iter().all(|&cell| self.domain(cell).contains(self.data.get(cell)))
    }

    /// Changes each row that has another's `key`, or none. Pinned rows have the first claim.
    fn separate<K: Eq + Hash>(
        &mut self,
        table: &Table,
        key: impl Fn(&Data, usize) -> Option<K>,
    ) -> Option<()> {
        let mut taken = HashSet::new();
        let (mut cells, mut cursor) = (Vec::new(), Vec::new());
        let mut budget = 16 * table.length + 10_000;
        for (pinned, index) in [true, false]
            .into_iter()
            .flat_map(|pinned| (0..table.length).map(move |index| (pinned, index)))
        {
            cells.clear();
            cells.extend(table.row(index).flat_map(|(field, spot)| self.data.cells(spot, field)));
            if cells.iter().any(|&cell| self.is_pinned(cell)) != pinned {
                continue;
            }
            let (mut tries, mut wraps) = (0, 0);
            while !((tries == 0 || self.row_fits(&cells))
                && key(&self.data, index).is_some_and(|it| taken.insert(it)))
            {
                tries += 1;
                budget = budget.checked_sub(1)?;
                if tries <= REDRAWS {
                    let reach = if tries <= REDRAWS / 2 { table.length as u128 } else { u128::MAX };
                    self.redraw(&cells, reach);
                    continue;
                }
                // Going on from where the last row stopped keeps a full permutation linear.
                if tries == REDRAWS + 1 && cursor.len() == cells.len() {
                    cells.iter().zip(&cursor).for_each(|(&cell, &value)| self.set(cell, value));
                }
                wraps += usize::from(!self.count_on(&cells));
                if wraps == 2 {
                    return None;
                }
            }
            if tries > REDRAWS {
                cursor = cells.iter().map(|&cell| self.data.get(cell)).collect();
            }
        }
        Some(())
    }

    pub(super) fn redraw(&mut self, cells: &[Cell], reach: u128) {
        for &cell in cells {
            let (values, present) = (self.domain(cell), self.data.get(cell));
            let value = self.around(&values, present, reach);
            self.set(cell, value.unwrap_or(present));
        }
    }

    /// Steps to the next row in dictionary order; false when that is the first again.
    pub(super) fn count_on(&mut self, cells: &[Cell]) -> bool {
        let stepped = cells.iter().rposition(|&cell| {
            let values = self.domain(cell);
            let next = values.position(self.data.get(cell)).and_then(|at| values.nth(at + 1));
            next.map(|next| self.set(cell, next)).is_some()
        });
        for &cell in &cells[stepped.map_or(0, |at| at + 1)..] {
            if let Some(first) = self.domain(cell).nth(0) {
                self.set(cell, first);
            }
        }
        stepped.is_some()
    }

    /// Turns round the brackets that cannot stay as they are. An odd one becomes another symbol.
    fn balance(&mut self, table: &Table) -> Option<()> {
        let pair =
            |value| BRACKETS.map(|it| it.map(code)).into_iter().find(|it| it.contains(&value));
        let mut cells = Vec::from_iter((0..table.length).map(|it| table.cell(0, it)));
        cells.retain(|&cell| pair(self.data.get(cell)).is_some());
        let values = self.domain(*cells.first()?);
        if cells.len() % 2 == 1 {
            let other = values.iter().find(|&it| pair(it).is_none())?;
            let odd = cells.remove(self.dice.below(cells.len()));
            self.set(odd, other);
        }
        let mut open = Vec::new();
        for (at, &cell) in cells.iter().enumerate() {
            let [first, last] = pair(self.data.get(cell))?;
            let closes = self.data.get(cell) == last || open.len() == cells.len() - at;
            let value = open.pop_if(|_| closes).unwrap_or_else(|| {
                open.push(last);
                first
            });
            values.contains(value).then(|| self.set(cell, value))?;
        }
        Some(())
    }

    /// Copies each cell across the diagonal, from the side that a rule has a say in.
    fn mirror(&mut self, grid: Spot, table: &Table) -> Option<()> {
        let field = table.columns[0].0;
        for [upper, lower] in self.data.mirror_images(grid, field)? {
            let claim = |cell: Cell| (self.is_pinned(cell), self.recounted[field].has(cell.row));
            let (from, to) =
                if claim(lower) > claim(upper) { (lower, upper) } else { (upper, lower) };
            self.set(to, self.data.get(from));
        }
        self.recounted[field].truncate(table.cell(0, 0).row);
        Some(())
    }
}
