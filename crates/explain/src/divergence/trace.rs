//! What a grid held during a test, and where a board may lie in it.

use std::collections::BTreeSet;

use simpan_problems::Picture;

/// The most rows or columns before a board.
pub(super) const PADDING: usize = 3;

/// A row and a column.
pub(super) type At = (usize, usize);

/// A grid for as long as it stays the same.
pub(super) struct State {
    pub(super) rows: Vec<Vec<String>>,
    /// The probe after which it came to be, and those that saw it.
    pub(super) writer: usize,
    pub(super) probes: BTreeSet<usize>,
}

/// What one grid held during a test, beside that test's right play.
#[derive(Clone, Copy)]
pub(super) struct Trace<'a> {
    pub(super) frames: &'a [Picture],
    pub(super) states: &'a [State],
    pub(super) passes: bool,
}

/// A kind of frame, and whether it ends the play, which a program need not write down.
pub(super) type Stage = (u32, bool);

impl Trace<'_> {
    pub(super) fn stage(&self, frame: usize) -> Stage {
        (self.frames[frame].kind, frame + 1 == self.frames.len())
    }
}

/// Where a frame's cells are in a grid.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    padding: [usize; 2],
    is_transposed: bool,
    /// Whether the rows, and the columns, are counted from the other end.
    is_flipped: [bool; 2],
}

impl Layout {
    /// The plainer first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let paddings = [[0, 0], [1, 1], [2, 2], [PADDING; 2], [1, 0], [0, 1]];
        (0..8).flat_map(move |way| {
            let is_flipped = [way & 2 > 0, way & 4 > 0];
            paddings.map(|padding| Self { padding, is_transposed: way & 1 > 0, is_flipped })
        })
    }

    pub(super) fn place(self, frame: &Picture, (row, column): At) -> At {
        let sizes = [frame.rows.len(), frame.rows[row].len()];
        let place =
            |axis: usize, at: usize| if self.is_flipped[axis] { sizes[axis] - 1 - at } else { at };
        let (row, column) = (place(0, row), place(1, column));
        let (row, column) = if self.is_transposed { (column, row) } else { (row, column) };
        (row + self.padding[0], column + self.padding[1])
    }
}

pub(super) fn cells(rows: &[Vec<String>]) -> impl Iterator<Item = (At, &str)> {
    rows.iter().enumerate().flat_map(|(row, cells)| {
        cells.iter().enumerate().map(move |(column, it)| ((row, column), &it[..]))
    })
}
