//! The guesses worth trying for a set of candidates, the most promising first.

use fearless_simd::{Simd, dispatch, prelude::*};

use super::{
    Position, Solver,
    sizes::IMPOSSIBLE,
    table::{Column, Twins},
};
use crate::{
    Code,
    symmetry::Symmetry,
    vector::{Rows, WideCounter},
};

/// A guess, and what the sizes of its parts say. The order is by promise, then by code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice {
    pub(super) estimate: u32,
    pub(super) guess: Code,
    pub(super) column: Column,
    /// No strategy that asks it first has a lower total.
    pub(super) floor: u32,
    pub(super) hits: bool,
}

impl Solver<'_> {
    /// Sizes up some guesses one by one.
    pub(super) fn rate(&self, at: Position<'_>, columns: &[Column]) -> Vec<Choice> {
        let mut sizes = [0u16; 256];
        let rate = |&column: &Column| {
            sizes[..=self.table.misses].fill(0);
            for reply in self.table.replies(at.rows, column) {
                sizes[usize::from(reply)] += 1;
            }
            self.choice(at, column, sizes[..self.table.misses].iter().map(|&size| size.into()))
        };
        columns.iter().map(rate).collect()
    }

    #[inline(always)]
    fn choice(
        &self,
        at: Position<'_>,
        column: Column,
        sizes: impl Iterator<Item = usize>,
    ) -> Choice {
        let (all, floors) = (at.rows.len(), self.sizes.floors(at.branching));
        let (mut floor, mut estimate, mut missed, mut largest) = (all as u32, 0, 0, 0);
        for size in sizes {
            floor += floors.uncapped(size);
            estimate += self.sizes.estimate(size);
            missed += size;
            largest = largest.max(size);
        }
        // A guess that splits nothing off can be left out of a strategy, which only gains by that.
        if largest == all || floors.total(largest, at.cap.after_query(largest)) == IMPOSSIBLE {
            floor = IMPOSSIBLE;
        }
        Choice { estimate, guess: self.table.guess(column), column, floor, hits: missed < all }
    }

    /// Every guess that the set's own symmetry leaves, and the position with what that taught.
    pub(super) fn survey<'a>(&self, at: Position<'a>) -> (Position<'a>, Vec<Choice>) {
        let game = &self.table.game;
        let symmetry = Symmetry::of(game, &self.table.secrets(at.rows));
        let at = Position { twins: Twins(symmetry.neighbours()), ..at };
        let is_lowest = |&column: &Column| {
            !self.table.has_lower_twin(column, at.twins)
                && symmetry.is_lowest(game.symbols(self.table.guess(column)))
        };
        let columns: Vec<Column> =
            (0..self.table.width(at.twins) as Column).filter(is_lowest).collect();
        let sizes = dispatch!(self.level, simd => self.part_sizes(simd, at, &columns));
        let sizes = sizes.chunks_exact(self.table.misses);
        let parts = |sizes: &[u16]| sizes.iter().filter(|&&size| size > 0).count() as u8;
        let at = Position { branching: sizes.clone().map(parts).fold(1, u8::max), ..at };
        let choice = |(&column, sizes): (&Column, &[u16])| {
            self.choice(at, column, sizes.iter().map(|&size| size.into()))
        };
        (at, columns.iter().zip(sizes).map(choice).collect())
    }

    /// The sizes of the parts of each of `columns`, which ascend, end to end.
    #[inline(always)]
    fn part_sizes<S: Simd>(&self, simd: S, at: Position<'_>, columns: &[Column]) -> Vec<u16> {
        let offsets = self.table.offsets(at.rows);
        let rows = Rows { cells: self.table.matrix.cells(), offsets: &offsets };
        let mut counter = WideCounter::new(simd, self.table.misses);
        let mut sizes = Vec::with_capacity(columns.len() * self.table.misses);
        let width = S::u8s::LEN as Column;
        for columns in columns.chunk_by(|a, b| a / width == b / width) {
            counter.count(rows, (columns[0] / width * width) as usize);
            for column in columns {
                sizes.extend(counter.sizes((column % width) as usize).map(|size| size as u16));
            }
        }
        sizes
    }
}
