//! Top-first, in close to linear time.
//!
//! A removal slides two columns past their neighbours, so a square may appear at any height above
//! it. The engine works down the board, and keeps what it has passed in two parts:
//!
//! - The *window* is the last few hundred rows, where most squares are. After each removal its
//!   columns are compared afresh, a vector at a time.
//! - The *shelf* is everything above, and is never scanned. Call two equal cells, one on the
//!   other, a *double*. Cells fall two rows at a time, so a double keeps the parity of its row;
//!   that and its letter are its *class*. A square is two doubles of a class, side by side. Two
//!   such doubles cannot pass each other without making that square, so it is enough to know how
//!   far the nearest ones are apart. A [`Stair`] does, for each column and each neighbour.

mod cell;
mod column;
mod corners;
mod heads;
mod holes;
mod stair;

use std::{array, ops::Range};

use column::Column;
use corners::Corner;
use stair::{Sides, Stair};

use super::{Board, Removal, Row, Watcher, lanes::Lanes};

const PAIRS: usize = Board::COLUMNS - 1;

/// Sizes that affect only speed. Tests shrink them, so that small boards cross every boundary.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// The most rows in the window. It starts at one step, and grows by another for each removal
    /// on the shelf, so that a quiet top costs little to scan.
    pub(super) window: usize,
    /// The rows by which it moves down; at most `window`.
    pub(super) step: usize,
    /// The most slots that one search of the shelf reads.
    pub(super) reach: usize,
    /// Work on the shelf, per row between it and the window, before the window is moved up to it.
    pub(super) patience: usize,
}

impl Tuning {
    pub(super) const BEST: Self = Self { window: 1280, step: 128, reach: 8192, patience: 8 };
}

/// A square's row and left column, ordered as they are removed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place(u32);

impl Place {
    const NONE: Self = Self(u32::MAX);

    fn new(row: usize, pair: usize) -> Self {
        Self((row * 16 + pair) as u32)
    }

    fn row(self) -> usize {
        self.0 as usize / 16
    }

    fn pair(self) -> usize {
        self.0 as usize % 16
    }
}

struct Game<L> {
    lanes: L,
    tuning: Tuning,
    columns: [Column; Board::COLUMNS],
    /// The rows that the window may hold for now.
    window: usize,
    /// The window's first row.
    edge: usize,
    /// Squares from this row down have not been looked for. Two more rows are loaded.
    front: usize,
    /// For each pair of neighbours: the left one falling past the right, and the reverse.
    stairs: [[Stair; 2]; PAIRS],
    /// Each pair's highest square in the window.
    in_window: [Place; PAIRS],
    /// Each pair's highest square on the shelf, and its slots in the two columns.
    on_shelf: [Place; PAIRS],
    shelf_slots: [[usize; 2]; PAIRS],
    scratch: Vec<Corner>,
}

/// Plays a full board. Returns the score, and writes what is left over the empty rows of `end`.
pub(super) fn play<L: Lanes>(
    lanes: L,
    tuning: Tuning,
    board: &Board,
    mut watch: Watcher,
    end: Option<&mut [Row]>,
) -> u32 {
    let height = board.rows.len();
    lanes.run(
        #[inline(always)]
        || {
            let mut game = Game::new(lanes, tuning, board);
            let mut score = 0;
            while game.front < height {
                game.advance();
                score += game.clear(&mut watch);
            }
            if let Some(rows) = end {
                for (index, column) in game.columns.iter().enumerate() {
                    let letters = rows.iter_mut().rev().zip(column.letters(height));
                    letters.for_each(|(row, letter)| row[index] = letter);
                }
            }
            score
        },
    )
}

impl<L: Lanes> Game<L> {
    #[inline(always)]
    fn new(lanes: L, tuning: Tuning, board: &Board) -> Self {
        let mut columns = Column::split(board, tuning.step + 2);
        columns.iter_mut().for_each(|column| column.load(0..2));
        Self {
            lanes,
            tuning,
            columns,
            window: tuning.step,
            edge: 0,
            front: 0,
            stairs: array::from_fn(|_| [Stair::new(), Stair::new()]),
            in_window: [Place::NONE; PAIRS],
            on_shelf: [Place::NONE; PAIRS],
            shelf_slots: [[0; 2]; PAIRS],
            scratch: Vec::new(),
        }
    }

    /// Removes every square above the front, and returns how many.
    #[inline(always)]
    fn clear(&mut self, watch: &mut Watcher) -> u32 {
        let mut score = 0;
        loop {
            if self.on_shelf != [Place::NONE; PAIRS] {
                score += self.lanes.run(
                    #[inline(always)]
                    || self.clear_shelf(watch),
                );
            }
            let place = highest(&self.in_window);
            if place == Place::NONE {
                return score;
            }
            self.report(place, self.columns[place.pair()].slot(place.row()), watch);
            self.remove_in_window(place.row(), place.pair());
            score += 1;
        }
    }

    #[inline(always)]
    fn clear_shelf(&mut self, watch: &mut Watcher) -> u32 {
        let (mut score, mut work) = (0, 0);
        loop {
            let place = highest(&self.on_shelf);
            if place == Place::NONE {
                return score;
            }
            // A removal costs in proportion to what lies between it and the window. Once a run of
            // them has cost as much as going over those rows again would, go back.
            if work > self.tuning.patience * (self.front - place.row()) {
                self.rewind(place.row());
                continue;
            }
            self.report(place, self.shelf_slots[place.pair()][0], watch);
            work += self.remove_on_shelf(place.row(), place.pair());
            self.window = self.tuning.window.min(self.window + self.tuning.step);
            score += 1;
        }
    }

    #[inline(always)]
    fn report(&self, place: Place, slot: usize, watch: &mut Watcher) {
        if let Some(watch) = watch {
            let letter = cell::letter(self.columns[place.pair()].cells[slot]);
            watch(Removal { row: place.row(), column: place.pair(), letter });
        }
    }

    #[inline(always)]
    fn loaded(&self) -> Range<usize> {
        self.edge..self.front + 2
    }

    #[inline(always)]
    fn remove_in_window(&mut self, row: usize, pair: usize) {
        let (lanes, loaded) = (self.lanes, self.loaded());
        self.columns[pair].remove(lanes, row, loaded.clone());
        self.columns[pair + 1].remove(lanes, row, loaded);
        // The two columns fell together, so between them only the seam is new.
        self.scan(pair, row + 1);
        if pair > 0 {
            self.slide(pair - 1, 2);
        }
        if pair + 1 < PAIRS {
            self.slide(pair + 1, -2);
        }
    }

    /// The right column of `pair` has fallen `rows` further than the left, shelf and all.
    #[inline(always)]
    fn slide(&mut self, pair: usize, rows: i32) {
        self.scan(pair, self.edge);
        let [left, right] = &mut self.stairs[pair];
        left.corners.widen(rows);
        right.corners.widen(-rows);
        if left.corners.any_closed() || right.corners.any_closed() {
            self.look_on_shelf(pair);
        }
    }

    /// Finds the pair's highest square in the window, given that there is none above row `from`.
    #[inline(always)]
    fn scan(&mut self, pair: usize, from: usize) {
        let (left, right) = (&self.columns[pair], &self.columns[pair + 1]);
        let from = from.max(left.shift).max(right.shift);
        let (left, right) = (&left.cells[from - left.shift..], &right.cells[from - right.shift..]);
        let found = self.lanes.first_equal(left, right, self.front.saturating_sub(from));
        self.in_window[pair] = found.map_or(Place::NONE, |at| Place::new(from + at, pair));
    }

    /// Finds the pair's highest square on the shelf.
    #[inline(always)]
    fn look_on_shelf(&mut self, pair: usize) {
        self.on_shelf[pair] = Place::NONE;
        for side in 0..2 {
            if !self.stairs[pair][side].corners.any_closed() {
                continue;
            }
            self.lanes.run(
                #[inline(always)]
                || {
                    let (stair, sides, scratch) = self.stair(pair, side);
                    let Some([faller, target]) = stair.square(sides, scratch) else { return };
                    let place = Place::new(sides.falling.row(faller), pair);
                    if place < self.on_shelf[pair] {
                        self.on_shelf[pair] = place;
                        self.shelf_slots[pair][side] = faller;
                        self.shelf_slots[pair][1 - side] = target;
                    }
                },
            );
        }
    }

    /// The stair on which column `pair + side` falls.
    #[inline(always)]
    fn stair(&mut self, pair: usize, side: usize) -> (&mut Stair, Sides<'_, L>, &mut Vec<Corner>) {
        let sides = Sides {
            lanes: self.lanes,
            falling: &self.columns[pair + side],
            standing: &self.columns[pair + 1 - side],
            edge: self.edge,
            reach: self.tuning.reach,
        };
        (&mut self.stairs[pair][side], sides, &mut self.scratch)
    }

    /// Returns the work it took, in leaves of corners and groups of holes.
    #[inline(always)]
    fn remove_on_shelf(&mut self, row: usize, pair: usize) -> usize {
        let pairs = pair.saturating_sub(1)..PAIRS.min(pair + 2);
        let mut work = 1 + (self.edge - row) / 16384;
        // For each column, the last slot that falls as a faller, and as a target. The two holes
        // count as fallen only where that narrows a gap.
        let mut cuts = [[None; 2]; Board::COLUMNS];
        let mut doubled = [None; 2];
        for (side, slot) in self.shelf_slots[pair].into_iter().enumerate() {
            let lower;
            (lower, doubled[side]) = self.columns[pair + side].punch(slot);
            cuts[pair + side] = [Some(lower as i32), Some(slot as i32)];
        }
        for pair in pairs.clone() {
            for (side, stair) in self.stairs[pair].iter_mut().enumerate() {
                work += stair.corners.fall(cuts[pair + side][0], cuts[pair + 1 - side][1]);
            }
        }
        if row + 1 == self.edge {
            let (lanes, loaded) = (self.lanes, self.loaded());
            self.columns[pair].close_fallen_holes(lanes, loaded.clone());
            self.columns[pair + 1].close_fallen_holes(lanes, loaded);
            pairs.clone().for_each(|pair| self.scan(pair, self.edge));
        } else {
            for (side, slot) in doubled.into_iter().enumerate() {
                if let Some(slot) = slot {
                    self.add_double(pair + side, slot, row + 1);
                }
            }
        }
        for pair in pairs {
            self.look_on_shelf(pair);
        }
        work
    }

    /// Tells the stairs on both sides of `column` of a new double.
    #[inline(always)]
    fn add_double(&mut self, column: usize, slot: usize, row: usize) {
        for pair in column.saturating_sub(1)..PAIRS.min(column + 1) {
            let side = column - pair;
            let level = self.columns[pair + 1 - side].slot_on_shelf(row);
            let (stair, sides, _) = self.stair(pair, side);
            stair.add_faller(sides, slot, level);
            let (stair, sides, _) = self.stair(pair, 1 - side);
            stair.add_target(sides, slot, level);
        }
    }

    /// Moves the window down a step. No square is left above the front.
    #[inline(always)]
    fn advance(&mut self) {
        let (old_edge, old_front) = (self.edge, self.front);
        self.front += self.tuning.step;
        self.edge = old_edge.max(self.front.saturating_sub(self.window));
        for column in &mut self.columns {
            column.load(old_front + 2..self.front + 2);
        }
        if self.edge > old_edge {
            self.lanes.run(
                #[inline(always)]
                || self.shelve(old_edge),
            );
        }
        for pair in 0..PAIRS {
            self.scan(pair, old_front);
        }
    }

    #[inline(always)]
    fn shelve(&mut self, old_edge: usize) {
        let mut classes = [0; Board::COLUMNS];
        for (column, classes) in self.columns.iter_mut().zip(&mut classes) {
            column.refresh_lowest(self.lanes, old_edge, self.tuning.reach);
            column.extend_shelf(self.edge);
            *classes =
                self.lanes.values(&column.cells, column.slot(old_edge)..column.slot(self.edge));
        }
        for pair in 0..PAIRS {
            for side in 0..2 {
                let (stair, sides, scratch) = self.stair(pair, side);
                stair.extend(
                    sides,
                    old_edge,
                    [classes[pair + side], classes[pair + 1 - side]],
                    scratch,
                );
            }
            self.look_on_shelf(pair);
        }
        for (column, classes) in self.columns.iter_mut().zip(classes) {
            column.lower_lowest(self.lanes, self.edge, classes);
        }
    }

    /// Moves the window up to `row`, and forgets what was known under it.
    #[inline(always)]
    fn rewind(&mut self, row: usize) {
        let loaded = self.loaded().end;
        self.edge = row;
        self.front = self.front.min(row + self.tuning.step);
        for column in &mut self.columns {
            column.close_holes(self.lanes, row..loaded);
            column.unload(self.front + 2..loaded);
        }
        for pair in 0..PAIRS {
            for side in 0..2 {
                let (stair, sides, _) = self.stair(pair, side);
                stair.trim(sides.standing.slot(row));
            }
            self.scan(pair, row);
            self.look_on_shelf(pair);
        }
    }
}

#[inline(always)]
fn highest(places: &[Place; PAIRS]) -> Place {
    // Widened, so that it stays scalar: a vector load would wait for the stores just made.
    Place(
        places.iter().fold(u64::MAX, |least, place| least.min(u64::from(place.0) << 1)).div_ceil(2)
            as u32,
    )
}
