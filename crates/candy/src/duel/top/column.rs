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

use crate::duel::{
    Board,
    lanes::{Lanes, WIDTH, vector},
};

// A cell is one byte, with the letter in its low four bits. Two cells of neighbouring columns are
// equal only if both are doubles of one class, so a square is a single comparison.
const LETTER: u8 = 0x0F;
/// On a double: its row is odd.
const ODD_ROW: u8 = 0x10;
/// On every other cell: it is not a double, and its column is even or odd.
const SINGLE: [u8; 2] = [0x20, 0x30];
/// The cell under this one has the same letter.
const DOUBLE: u8 = 0x80;
const HOLE: u8 = 0x40;

/// A table with an entry for each [`class`].
pub(super) type PerClass = [i32; 64];
/// In a table of slots: there is none.
pub(super) const NO_SLOT: i32 = -1;

/// A double's letter and the parity of its row, as 0 to 31. Other cells give 32 to 63, and never
/// the same number in neighbouring columns.
#[inline(always)]
pub(super) fn class(cell: u8) -> usize {
    usize::from(cell % 64)
}

/// Room for a vector to overrun the window without touching the rows not yet loaded.
const SLACK: usize = 2 * WIDTH;

pub(super) struct Column {
    pub(super) cells: Vec<u8>,
    /// In the window, a cell's row is its slot plus this. It is always even.
    pub(super) shift: usize,
    /// The flag of this column's cells that are not doubles.
    single: u8,
    holes: usize,
    /// A bit per slot of the shelf, set for a hole.
    hole_bits: Vec<u64>,
    /// For each word of `hole_bits`, the holes in the words before it.
    holes_before: Vec<u32>,
    /// For each class, a slot with no double of that class under it on the shelf.
    pub(super) lowest: PerClass,
}

impl Column {
    /// A full board's columns, with nothing loaded and room to load `spare` rows under the last.
    #[inline(always)]
    pub(super) fn split(board: &Board, spare: usize) -> [Self; Board::COLUMNS] {
        const STRIP: usize = 256;
        let height = board.rows.len();
        let mut columns: [Self; Board::COLUMNS] = std::array::from_fn(|index| {
            let single = SINGLE[index % 2];
            Self {
                cells: vec![single; SLACK + height + spare + SLACK],
                shift: 0,
                single,
                holes: 0,
                hole_bits: Vec::new(),
                holes_before: Vec::new(),
                lowest: [NO_SLOT; _],
            }
        });
        let mut letters = [[0; STRIP + 1]; Board::COLUMNS];
        for start in (0..height).step_by(STRIP) {
            let rows = &board.rows[start..height.min(start + STRIP + 1)];
            for (at, row) in (0..=STRIP).zip(rows) {
                letters.iter_mut().zip(row).for_each(|(strip, &letter)| strip[at] = letter);
            }
            for (column, strip) in columns.iter_mut().zip(&mut letters) {
                strip[rows.len()..].iter_mut().take(1).for_each(|floor| *floor = 0);
                let cells = &mut column.cells[SLACK + start..][..rows.len().min(STRIP)];
                for (at, cell) in cells.iter_mut().enumerate() {
                    *cell = encode(strip[at], strip[at + 1], at, column.single);
                }
            }
        }
        columns
    }

    /// The letters, from the bottom, once all `height` rows are loaded.
    pub(super) fn letters(&self, height: usize) -> impl Iterator<Item = u8> {
        let cells = self.cells[..self.slot(height)].iter().rev();
        cells.filter(|&&cell| cell & LETTER != 0).map(|&cell| letter(cell))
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
    pub(super) fn punch(&mut self, slot: usize, edge: usize) -> (usize, Option<usize>) {
        let lower = self.next_cell(slot);
        let words = self.slot(edge) / 64 + 1;
        for hole in [slot, lower] {
            self.cells[hole] = HOLE | self.single;
            self.hole_bits[hole / 64] |= 1 << (hole % 64);
        }
        let (from, both) = (slot / 64 + 1, lower / 64 + 1);
        self.holes_before[from..both].iter_mut().for_each(|before| *before += 1);
        self.holes_before[both..words].iter_mut().for_each(|before| *before += 2);
        self.holes += 2;

        let Some(above) = self.previous_cell(slot) else { return (lower, None) };
        let was = self.cells[above];
        let now = encode(was, self.cells[self.next_cell(lower)], above, self.single);
        self.cells[above] = now;
        let doubled = now & !was & DOUBLE != 0;
        if doubled {
            self.lowest[class(now)] = self.lowest[class(now)].max(above as i32);
        }
        (lower, doubled.then_some(above))
    }

    /// Restores a window with no holes after its top two rows have changed.
    #[inline(always)]
    pub(super) fn close_fallen_holes<L: Lanes>(&mut self, lanes: L, window: Range<usize>) {
        let top = self.slot(window.start);
        if self.holes > 0 && (self.cells[top] | self.cells[top + 1]) & HOLE != 0 {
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
            from = hole;
            while from < end && self.cells[from] & HOLE != 0 {
                self.hole_bits[from / 64] &= !(1 << (from % 64));
                from += 1;
            }
        }
        self.shift += end - to;
        self.holes -= end - to;
        self.holes_before.truncate(top / 64 + 1);
    }

    /// Lets the shelf grow from row `old_edge` down to `edge`.
    #[inline(always)]
    pub(super) fn extend_shelf(&mut self, old_edge: usize, edge: usize) {
        let words = self.slot(edge) / 64 + 1;
        self.holes_before.truncate(self.slot(old_edge) / 64 + 1);
        self.holes_before.resize(words, self.holes as u32);
        self.hole_bits.resize(words + 1, 0);
    }

    /// Moves each entry of `lowest` whose double has left the shelf up towards the next one, by
    /// at most `reach` slots.
    #[inline(always)]
    pub(super) fn refresh_lowest<L: Lanes>(&mut self, lanes: L, edge: usize, reach: usize) {
        let end = self.slot(edge);
        for (class, lowest) in self.lowest[..32].iter_mut().enumerate() {
            let double = DOUBLE | class as u8;
            let Ok(slot) = usize::try_from(*lowest) else { continue };
            if slot >= end || self.cells[slot] != double {
                let slots = slot.min(end).saturating_sub(reach)..slot.min(end);
                let found = lanes.rfind(&self.cells, slots.clone(), double);
                *lowest = found.map_or(slots.start as i32 - 1, |slot| slot as i32);
            }
        }
    }

    /// The row of a slot on the shelf. A hole has the row of the next cell under it.
    #[inline(always)]
    pub(super) fn row(&self, slot: usize) -> usize {
        let in_word = self.hole_bits[slot / 64] & ((1 << (slot % 64)) - 1);
        let above = self.holes_before[slot / 64] + in_word.count_ones();
        slot + self.shift + self.holes - above as usize
    }

    /// The first slot whose [`row`](Self::row) is at least `row`.
    #[inline(always)]
    pub(super) fn slot_on_shelf(&self, row: usize) -> usize {
        let cells_above = row.saturating_sub(self.shift + self.holes);
        let before = |word: usize| word * 64 - self.holes_before[word] as usize;
        if cells_above == 0 {
            return 0;
        }
        // Most work is near the window, so gallop up from the last word that could hold the row.
        let mut word = (self.slot(row) / 64).min(self.holes_before.len() - 1);
        let mut span = 1;
        while before(word) >= cells_above {
            span *= 2;
            word = word.saturating_sub(span);
        }
        while span > 1 {
            span /= 2;
            let probe = (word + span).min(self.holes_before.len() - 1).min(self.slot(row) / 64);
            word = if before(probe) < cells_above { probe } else { word };
        }
        let (cells, wanted) = (!self.hole_bits[word], cells_above - before(word));
        let mut bits = 0;
        for step in [32, 16, 8, 4, 2, 1] {
            let count = (cells & ((1 << (bits + step)) - 1)).count_ones() as usize;
            bits += if count < wanted { step } else { 0 };
        }
        word * 64 + bits + 1
    }

    #[inline(always)]
    fn next_cell(&self, slot: usize) -> usize {
        let mut word = slot / 64;
        let mut cells = !self.hole_bits[word] & (!1 << (slot % 64));
        while cells == 0 {
            word += 1;
            cells = !self.hole_bits[word];
        }
        word * 64 + cells.trailing_zeros() as usize
    }

    #[inline(always)]
    fn previous_cell(&self, slot: usize) -> Option<usize> {
        let mut word = slot / 64;
        let mut cells = !self.hole_bits[word] & ((1 << (slot % 64)) - 1);
        while cells == 0 {
            word = word.checked_sub(1)?;
            cells = !self.hole_bits[word];
        }
        Some(word * 64 + cells.ilog2() as usize)
    }
}

/// A cell's letter, `b'A'` to `b'J'`.
pub(super) fn letter(cell: u8) -> u8 {
    b'A' - 1 + (cell & LETTER)
}

/// The byte for a cell at `slot` that rests on `below`. Both may be letters or encoded cells.
#[inline(always)]
fn encode(cell: u8, below: u8, slot: usize, single: u8) -> u8 {
    let double = DOUBLE | (slot as u8 % 2 * ODD_ROW);
    cell & LETTER | if (cell ^ below) & LETTER == 0 { double } else { single }
}
