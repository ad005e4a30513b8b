//! A lower bound for every guess at once, from the sizes of its parts.
//!
//! A guess costs a query for each candidate, and then at least the floor of each part. Up to
//! `branching + 1` secrets, that floor is a straight line less a *gain* of 1: `2 × size − 1` under
//! `confirm`; `size`, but 0 for a single, under `identify`. Each secret past that adds at least 1
//! more, the *excess*. The lines sum to the same for every guess, so a guess's bound is a base,
//! less its gains, plus its excess, and what differs between guesses fits a byte.

use fearless_simd::{Simd, dispatch, prelude::*};

use super::{Position, Solver, table::Column};
use crate::{
    Goal,
    vector::{Counter, ReplySets, Rows, find, load},
};

/// Smaller sets hardly make an excess, so it is enough to see which replies occur.
const COUNT_FROM: usize = 32;

/// The bounds of the guesses for at most [`BYTE_ROWS`](crate::vector::BYTE_ROWS) candidates.
pub(super) struct Scan {
    /// For each column, its bound less `base`. A byte that is full only understates a bound.
    marks: Vec<u8>,
    base: i32,
    lowest: u8,
    /// The most parts that any guess has besides its hit. No subset has more.
    pub(super) branching: u8,
}

impl Scan {
    /// The least bound of all.
    pub(super) fn lowest(&self) -> u32 {
        (self.base + i32::from(self.lowest)).max(0) as u32
    }
}

/// What a hit saves: its secret is in no part.
pub(super) fn hit_gain(goal: Goal) -> u8 {
    match goal {
        Goal::Confirm => 2,
        Goal::Identify => 1,
    }
}

impl Solver<'_> {
    /// `None` if `stop_at_singles`, and some guess that is no candidate leaves only singles.
    pub(super) fn scan(&self, at: Position<'_>, stop_at_singles: bool) -> Option<Scan> {
        dispatch!(self.level, simd => match self.goal {
            Goal::Confirm => self.scan_with::<_, false>(simd, at, stop_at_singles),
            Goal::Identify => self.scan_with::<_, true>(simd, at, stop_at_singles),
        })
    }

    #[inline(always)]
    fn scan_with<S: Simd, const IDENTIFY: bool>(
        &self,
        simd: S,
        at: Position<'_>,
        stop_at_singles: bool,
    ) -> Option<Scan> {
        let (size, misses) = (at.rows.len(), self.table.misses);
        let offsets = self.table.offsets(at.rows);
        let rows = Rows { cells: self.table.matrix.cells(), offsets: &offsets };
        let most_gain = at.branching + hit_gain(self.goal);
        let mut marks = vec![0; self.table.width(at.twins).next_multiple_of(2 * S::u8s::LEN)];
        let zero = S::u8s::splat(simd, 0);
        let mut most_parts = zero;

        if size < COUNT_FROM {
            // Leaving the excess out only lowers a bound.
            let sets = ReplySets::new(simd, misses);
            let stop = if stop_at_singles { size as u8 } else { u8::MAX };
            for (pair, marks) in marks.chunks_exact_mut(2 * S::u8s::LEN).enumerate() {
                let found = sets.parts_and_singles::<IDENTIFY>(rows, pair * 2 * S::u8s::LEN);
                for ((parts, singles), marks) in
                    found.into_iter().zip(marks.chunks_exact_mut(S::u8s::LEN))
                {
                    most_parts = most_parts.max(parts);
                    let gain = if IDENTIFY { singles } else { parts };
                    (S::u8s::splat(simd, most_gain) - gain).store_slice(marks);
                }
                if most_parts.simd_eq(stop).any_true() {
                    return None;
                }
            }
        } else {
            let mut counter = Counter::new(simd, misses);
            // Under `identify` the first secret over the line also takes the place of a single.
            let line = at.branching + 1;
            for (vector, marks) in marks.chunks_exact_mut(S::u8s::LEN).enumerate() {
                let (mut parts, mut singles, mut excess) = (zero, zero, zero);
                for &sizes in counter.count(rows, vector * S::u8s::LEN) {
                    let over = sizes.saturating_sub(line);
                    parts += sizes.min(1);
                    excess += over;
                    if IDENTIFY {
                        singles -= sizes.simd_eq(1).to_vector().bitcast::<S::u8s>();
                        excess += over.min(1);
                    }
                }
                most_parts = most_parts.max(parts);
                let gain = if IDENTIFY { singles } else { parts };
                (S::u8s::splat(simd, most_gain) - gain).saturating_add(excess).store_slice(marks);
            }
        }

        for &row in at.rows {
            if let Some(mark) = marks.get_mut(self.table.hitting(row) as usize) {
                *mark -= hit_gain(self.goal);
            }
        }
        marks[self.table.width(at.twins)..].fill(u8::MAX);
        let mut lowest = !zero;
        for marks in marks.chunks_exact(S::u8s::LEN) {
            lowest = lowest.min(load(simd, marks));
        }
        let base = size as i32 * if IDENTIFY { 2 } else { 3 } - i32::from(most_gain);
        Some(Scan { marks, base, lowest: lowest.reduce_min(), branching: most_parts.reduce_max() })
    }

    /// The guesses whose bounds are in `from..to`, but for those with a lower twin.
    pub(super) fn pick(&self, at: Position<'_>, scan: &Scan, from: u32, to: u32) -> Vec<Column> {
        let (from, last) = (from as i32 - scan.base, to as i32 - 1 - scan.base);
        if from.max(0) > last.min(255) {
            return Vec::new();
        }
        let wanted = from.max(0) as u8..=last.min(255) as u8;
        let mut picked = dispatch!(self.level, simd => find(simd, &scan.marks, wanted));
        let width = self.table.width(at.twins) as Column;
        picked.retain(|&column| column < width && !self.table.has_lower_twin(column, at.twins));
        // A guess that splits nothing off would lead back to this set.
        picked.retain(|&column| self.table.tells_apart(at.rows, column));
        picked
    }
}
