//! One column, stored so that the cells above a removal never move.
//!
//! ```text
//! slot 0                                                             slot row + SLACK
//! | shelf: has holes | window: no holes | unused | rows not yet loaded |
//!                    ^ edge - shift     ^ loaded - shift
//! ```
//!
//! A removal in the window pulls up the few cells under it and adds 2 to `shift`. A removal on
//! the shelf leaves two holes, which close only when they fall into the window. Either way a cell
//! keeps its slot for as long as it is on the shelf.

use std::ops::Range;

use super::{
    cell::{self, CLASSES, HOLE, SINGLE, encode},
    holes::Holes,
};
use crate::duel::{
    Board, Row,
    lanes::{Lanes, WIDTH, ones, vector},
};

/// In a table of slots: there is none.
pub(super) const NO_SLOT: i32 = -1;

/// Room for a vector to overrun the window without touching the rows not yet loaded.
const SLACK: usize = 2 * WIDTH;

pub(super) struct Column {
    pub(super) cells: Vec<u8>,
    /// In the window, a cell's row is its slot plus this. It is always even.
    pub(super) shift: usize,
    /// The flag of this column's cells that are not doubles.
    single: u8,
    holes: Holes,
    /// For each class, a slot with no double of that class under it on the shelf.
    pub(super) lowest: [i32; CLASSES],
    /// The classes that have a slot there, a bit each.
    classes: u32,
}

impl Column {
    /// A full board's columns, with nothing loaded and room to load `spare` rows under the last.
    #[inline(always)]
    pub(super) fn split(board: &Board, spare: usize) -> [Self; Board::COLUMNS] {
        let height = board.rows.len();
        let mut columns: [Self; Board::COLUMNS] = std::array::from_fn(|index| {
            let single = SINGLE[index % 2];
            Self {
                cells: vec![single; SLACK + height + spare + SLACK],
                shift: 0,
                single,
                holes: Holes::default(),
                lowest: [NO_SLOT; _],
                classes: 0,
            }
        });
        let (whole, rest) = board.rows.as_chunks::<WIDTH>();
        let mut last = [[0; Board::COLUMNS]; WIDTH];
        last[..rest.len()].copy_from_slice(rest);
        for (nth, rows) in whole.iter().chain([&last]).enumerate() {
            for (column, letters) in columns.iter_mut().zip(transpose(rows).as_chunks::<WIDTH>().0)
            {
                column.cells[SLACK + nth * WIDTH..][..WIDTH].copy_from_slice(letters);
            }
        }
        for Self { cells, single, .. } in &mut columns {
            for start in (SLACK..SLACK + height).step_by(WIDTH) {
                let (letters, below) = (*vector(cells, start), *vector(cells, start + 1));
                let mut encoded = [0; WIDTH];
                for at in 0..WIDTH {
                    encoded[at] = encode(letters[at], below[at], at, *single);
                }
                cells[start..start + WIDTH].copy_from_slice(&encoded);
            }
            cells[SLACK + height..][..WIDTH].fill(*single);
        }
        columns
    }

    /// The letters, from the bottom, once all `height` rows are loaded.
    pub(super) fn letters(&self, height: usize) -> impl Iterator<Item = u8> {
        let cells = self.cells[..self.slot(height)].iter().rev();
        cells.filter(|&&cell| cell & HOLE == 0).map(|&cell| cell::letter(cell))
    }

    /// The slot of a row in the window; 0 if the column is not that high.
    #[inline(always)]
    pub(super) fn slot(&self, row: usize) -> usize {
        row.saturating_sub(self.shift)
    }

    #[inline(always)]
    pub(super) fn load(&mut self, rows: Range<usize>) {
        let slots = self.slot(rows.start)..self.slot(rows.end);
        let from = SLACK + rows.end - slots.len();
        self.cells.copy_within(from..from + slots.len(), slots.start);
    }

    pub(super) fn unload(&mut self, rows: Range<usize>) {
        let slots = self.slot(rows.start)..self.slot(rows.end);
        let to = SLACK + rows.end - slots.len();
        self.cells.copy_within(slots, to);
    }

    /// Removes `row` and the row under it from the window.
    #[inline(always)]
    pub(super) fn remove<L: Lanes>(&mut self, lanes: L, row: usize, window: Range<usize>) {
        let (mut slot, end) = (row - self.shift, window.end - self.shift);
        while slot < end - 2 {
            let moved = *vector(&self.cells, slot + 2);
            self.cells[slot..slot + WIDTH].copy_from_slice(&moved);
            slot += WIDTH;
        }
        self.shift += 2;
        self.close_fallen_holes(lanes, window);
        if let Some(above) = (row + 1).checked_sub(self.shift) {
            self.cells[above] =
                encode(self.cells[above], self.cells[above + 1], above, self.single);
        }
    }

    /// Removes the double at `slot` from the shelf. Returns its lower cell's slot, and the slot of
    /// the cell that lands in its place if that has just become a double.
    #[inline(always)]
    pub(super) fn punch(&mut self, slot: usize) -> (usize, Option<usize>) {
        let lower = self.holes.next_cell(slot);
        self.cells[slot] = HOLE | self.single;
        self.cells[lower] = HOLE | self.single;
        self.holes.add([slot, lower]);

        let Some(above) = self.holes.previous_cell(slot) else { return (lower, None) };
        let was = self.cells[above];
        let now = encode(was, self.cells[self.holes.next_cell(lower)], above, self.single);
        self.cells[above] = now;
        let doubled = cell::is_double(now) && !cell::is_double(was);
        if doubled {
            self.lowest[usize::from(now)] = self.lowest[usize::from(now)].max(above as i32);
            self.classes |= 1 << now;
        }
        (lower, doubled.then_some(above))
    }

    /// Restores a window with no holes after its top two rows have changed.
    #[inline(always)]
    pub(super) fn close_fallen_holes<L: Lanes>(&mut self, lanes: L, window: Range<usize>) {
        let top = self.slot(window.start);
        if self.holes.count() > 0 && (self.cells[top] | self.cells[top + 1]) & HOLE != 0 {
            lanes.run(
                #[inline(always)]
                || self.close_holes(lanes, window),
            );
        }
    }

    /// Closes every hole from the top of `window` down.
    #[inline(always)]
    pub(super) fn close_holes<L: Lanes>(&mut self, lanes: L, window: Range<usize>) {
        let (top, end) = (self.slot_on_shelf(window.start), self.slot(window.end));
        let (mut from, mut to) = (top, top);
        while from < end {
            let hole = lanes.find(&self.cells, from..end, HOLE | self.single).unwrap_or(end);
            self.cells.copy_within(from..hole, to);
            to += hole - from;
            from = if hole < end { self.holes.next_cell(hole) } else { end };
        }
        self.shift += self.holes.clear_from(top);
    }

    /// Lets the shelf reach down to row `edge`.
    #[inline(always)]
    pub(super) fn extend_shelf(&mut self, edge: usize) {
        self.holes.reserve(self.slot(edge));
    }

    /// Moves each entry of `lowest` whose double has left the shelf up towards the next one, by
    /// at most `reach` slots.
    #[inline(always)]
    pub(super) fn refresh_lowest<L: Lanes>(&mut self, lanes: L, edge: usize, reach: usize) {
        let end = self.slot(edge);
        for class in ones(self.classes) {
            let slot = self.lowest[class] as usize;
            if slot >= end || self.cells[slot] != class as u8 {
                let slots = slot.min(end).saturating_sub(reach)..slot.min(end);
                let found = lanes.rfind(&self.cells, slots.clone(), class as u8);
                self.lowest[class] = found.map_or(slots.start as i32 - 1, |slot| slot as i32);
                self.classes ^= u32::from(self.lowest[class] == NO_SLOT) << class;
            }
        }
    }

    /// Carries `lowest` down to `edge`, past new doubles of `classes`.
    #[inline(always)]
    pub(super) fn lower_lowest<L: Lanes>(&mut self, lanes: L, edge: usize, classes: u32) {
        self.classes |= classes;
        for class in ones(classes) {
            let found = lanes.rfind(&self.cells, 0..self.slot(edge), class as u8);
            self.lowest[class] = found.map_or(NO_SLOT, |slot| slot as i32);
        }
    }

    /// The row of a slot on the shelf. A hole has the row of the next cell under it.
    #[inline(always)]
    pub(super) fn row(&self, slot: usize) -> usize {
        slot + self.shift + self.holes.count() - self.holes.above(slot)
    }

    /// The first slot whose [`row`](Self::row) is at least `row`, which is not under the shelf's edge.
    #[inline(always)]
    pub(super) fn slot_on_shelf(&self, row: usize) -> usize {
        self.holes.slot_under(self.slot(row).saturating_sub(self.holes.count()), self.slot(row))
    }
}

const TILE: usize = WIDTH * Board::COLUMNS;

/// The rows' cells, column after column. A riffle doubles each index modulo `TILE - 1`, so five
/// take `10 * row + column` to `row + 32 * column`; and compilers do a riffle with vectors.
#[inline(always)]
fn transpose(rows: &[Row; WIDTH]) -> [u8; TILE] {
    let mut tile = [0; TILE];
    tile.copy_from_slice(rows.as_flattened());
    for _ in 0..WIDTH.ilog2() {
        let mut riffled = [[0; 2]; TILE / 2];
        for at in 0..TILE / 2 {
            riffled[at] = (u16::from(tile[at]) | u16::from(tile[at + TILE / 2]) << 8).to_le_bytes();
        }
        tile.copy_from_slice(riffled.as_flattened());
    }
    tile
}
