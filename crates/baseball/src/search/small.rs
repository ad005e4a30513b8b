//! Bounds for small sets from a few guesses, at a small part of the cost of a scan.
//!
//! In the terms of [`scan`](super::scan), and leaving the excess out, a guess costs at least a base
//! less its gain. Here only some guesses are looked at, the set's candidates among them. Any other
//! has no hit and no more than some number of parts, which limits its gain.

use std::ops::Range;

use fearless_simd::{Simd, dispatch, prelude::*};

use super::{
    Bound, Position, Solver,
    scan::hit_gain,
    sizes::{Cap, IMPOSSIBLE},
    table::Row,
};
use crate::{
    Goal,
    vector::{Guesses, Matrix, ReplySets, Rows, Secret, TILE, find},
};

/// The most guesses on a shortlist.
const LISTED_GUESSES: usize = 2 * TILE;

/// The sets that a shortlist serves. In smaller ones nearly any guess may be the best; in larger
/// ones the excess is most of what a bound needs.
const LISTED_SIZES: Range<usize> = 6..40;

/// The candidates of a set, and the guesses that split it into the most parts. No guess splits a
/// subset into more parts than the set, so the others cannot split any subset well.
pub(super) struct Shortlist {
    /// The set's replies to those guesses. A candidate's column is the same number as its row.
    matrix: Matrix,
    columns: usize,
    /// For each of the table's rows that is in the set, its row here.
    places: Vec<u8>,
    /// The most parts that any other guess has.
    others: u8,
}

impl Solver<'_> {
    /// The shortlist of a set that is small enough to scan.
    pub(super) fn shortlist(&self, at: Position<'_>) -> Shortlist {
        dispatch!(self.level, simd => self.shortlist_with(simd, at))
    }

    #[inline(always)]
    fn shortlist_with<S: Simd>(&self, simd: S, at: Position<'_>) -> Shortlist {
        let (table, step) = (&self.table, 2 * S::u8s::LEN);
        let (offsets, sets) = (table.offsets(at.rows), ReplySets::new(simd, table.misses));
        let rows = Rows { cells: table.matrix.cells(), offsets: &offsets };
        // A subset may lose the set's twins, but for the symbols that no candidate holds.
        let dead = table.unheld_twins(at.rows);
        let mut parts = vec![0; table.width(dead).next_multiple_of(step)];
        for (pair, parts) in parts.chunks_exact_mut(step).enumerate() {
            let [(low, _), (high, _)] = sets.parts_and_singles::<false>(rows, pair * step);
            low.store_slice(&mut parts[..step / 2]);
            high.store_slice(&mut parts[step / 2..]);
        }
        parts[table.width(dead)..].fill(0);

        let mut guesses = table.secrets(at.rows);
        let mut others = at.branching;
        while others > 1 {
            let mut widest = find(simd, &parts, others..=others);
            widest.retain(|&column| !table.has_lower_twin(column, dead));
            if guesses.len() + widest.len() > LISTED_GUESSES {
                break;
            }
            guesses.extend(widest.into_iter().map(|column| table.guess(column)));
            others -= 1;
        }

        let guesses = Guesses::new(&table.game, guesses);
        let mut matrix = Matrix::new(at.rows.len(), guesses.tiles());
        let mut places = vec![0; usize::from(at.rows[at.rows.len() - 1]) + 1];
        for ((place, &row), cells) in (0..).zip(at.rows).zip(matrix.rows_mut()) {
            guesses.score(simd, &Secret::new(&table.game, table.secret(row)), 0, cells);
            places[usize::from(row)] = place;
        }
        Shortlist { matrix, columns: guesses.codes().len(), places, others }
    }

    /// What a few guesses prove about a subset of `at`; nothing if it is too large for that to pay.
    /// Under `confirm` it always finds a candidate that leaves only singles, which a scan relies on.
    pub(super) fn glance(&self, at: Position<'_>, rows: &[Row], cap: Cap) -> Bound {
        if self.by_size(rows.len(), cap, at.branching).total == IMPOSSIBLE {
            return Bound::at_least(IMPOSSIBLE);
        }
        let few = match self.goal {
            Goal::Confirm => usize::from(at.branching) + 10,
            Goal::Identify => 8,
        };
        let (gain, others) = match at.shortlist {
            Some(list) if LISTED_SIZES.contains(&rows.len()) => {
                let gain = dispatch!(self.level, simd => match self.goal {
                    Goal::Confirm => self.listed_gain::<_, false>(simd, list, rows),
                    Goal::Identify => self.listed_gain::<_, true>(simd, list, rows),
                });
                (gain, list.others)
            }
            _ if rows.len() <= few => (self.candidates_gain(rows), at.branching),
            _ => return Bound::at_least(0),
        };

        let (size, others) = (rows.len() as u32, u32::from(others));
        // Where a guess leaves at most one pair, its bound is its total. The pair takes a query
        // more than a single, which the cap has to allow.
        let (base, other_gain, one_pair, depth) = match self.goal {
            Goal::Confirm => (3 * size, others.min(size), 2 * size, 3),
            Goal::Identify => {
                (2 * size, if size <= others { size } else { others - 1 }, size + 2, 2)
            }
        };
        let total = base - gain.max(other_gain);
        let met = total < one_pair || total == one_pair && cap.0 >= depth;
        Bound { total, exact: gain >= other_gain && met }
    }

    /// No candidate has a higher gain. One has just that, if it leaves at most one pair.
    fn candidates_gain(&self, rows: &[Row]) -> u32 {
        let (size, mut most) = (rows.len() as u32, 0);
        for &guess in rows {
            let replies = self.table.replies(rows, self.table.hitting(guess));
            let parts = match self.table.misses {
                ..64 => replies.fold(0u64, |seen, reply| seen | 1 << (reply % 64)).count_ones(),
                _ => {
                    let mut seen = [false; 256];
                    replies.for_each(|reply| seen[usize::from(reply)] = true);
                    seen.into_iter().map(u32::from).sum()
                }
            };
            most = most.max(parts);
            if most == size {
                break;
            }
        }
        // The hit is one of these parts.
        match self.goal {
            Goal::Confirm => most + 1,
            Goal::Identify => most - u32::from(most < size),
        }
    }

    /// The highest gain of a listed guess.
    #[inline(always)]
    fn listed_gain<S: Simd, const IDENTIFY: bool>(
        &self,
        simd: S,
        list: &Shortlist,
        rows: &[Row],
    ) -> u32 {
        let (sets, step) = (ReplySets::new(simd, self.table.misses), 2 * S::u8s::LEN);
        let places = rows.iter().map(|&row| usize::from(list.places[usize::from(row)]));
        let mut offsets = [0; LISTED_SIZES.end];
        for (offset, place) in offsets.iter_mut().zip(places.clone()) {
            *offset = list.matrix.offset(place);
        }
        let listed = Rows { cells: list.matrix.cells(), offsets: &offsets[..rows.len()] };
        // The candidates' columns are all in the first tile.
        let (mut gains, mut highest) = ([0; TILE], S::u8s::splat(simd, 0));
        for column in (0..list.columns).step_by(step) {
            let found = sets.parts_and_singles::<IDENTIFY>(listed, column);
            for (vector, (parts, singles)) in found.into_iter().enumerate() {
                let gain = if IDENTIFY { singles } else { parts };
                highest = highest.max(gain);
                if column < TILE {
                    gain.store_slice(&mut gains[column + vector * S::u8s::LEN..][..S::u8s::LEN]);
                }
            }
        }
        let hitting = places.map(|place| gains[place] + hit_gain(self.goal));
        hitting.fold(highest.reduce_max(), u8::max).into()
    }
}
