//! The least total that one guess leads to: a query for each candidate, and its parts' totals.

use std::{cmp::Reverse, ops::Range};

use rayon::prelude::*;

use super::{
    Bound, Halted, Position, Solver,
    key::Key,
    sizes::{Cap, ESTIMATE_UNITS, IMPOSSIBLE},
    solve::SHARE_FROM,
    table::{Column, Row},
};
use crate::Goal;

/// A guess's parts whose totals are not plain from their sizes.
pub(super) struct Split {
    /// The candidates, part by part.
    rows: Vec<Row>,
    /// The largest first.
    parts: Vec<Part>,
    /// The sum of the bounds, those of the parts that are left out included.
    pub(super) total: u32,
}

struct Part {
    rows: Range<usize>,
    cap: Cap,
    bound: Bound,
    key: Option<Key>,
}

impl Part {
    /// Takes in a bound, and returns by how much that raised the part.
    fn learn(&mut self, bound: Bound) -> u32 {
        let before = self.bound.total;
        self.bound = self.bound.max(bound);
        self.bound.total - before
    }
}

impl Solver<'_> {
    /// The total of a set that a guess which is no candidate splits into singles.
    pub(super) fn all_singles(&self, size: usize) -> u32 {
        size as u32 * if self.goal == Goal::Confirm { 2 } else { 1 }
    }

    /// The exact total after a guess if that is below `limit`, or else a bound of at least `limit`.
    pub(super) fn try_guess(
        &self,
        at: Position<'_>,
        column: Column,
        limit: u32,
    ) -> Result<u32, Halted> {
        self.halt.check()?;
        let split = self.look_up(at, column, limit);
        self.raise(at, column, split, limit)
    }

    /// The bound on the total after a guess that takes no search.
    pub(super) fn known_after(&self, at: Position<'_>, column: Column) -> u32 {
        self.look_up(at, column, IMPOSSIBLE).total.min(IMPOSSIBLE)
    }

    fn look_up(&self, at: Position<'_>, column: Column, limit: u32) -> Split {
        let Split { rows, mut parts, mut total } = self.split(at, column);
        // Bounds come in passes of rising cost, and any of them may settle it.
        for part in parts.iter_mut().rev() {
            if total < limit && part.rows.len() <= usize::from(at.branching) + 1 {
                total += part.learn(self.by_candidates(
                    &rows[part.rows.clone()],
                    part.cap,
                    at.branching,
                ));
            }
        }
        for part in parts.iter_mut().filter(|part| !part.bound.exact) {
            if total >= limit {
                break;
            }
            let key = part.key.insert(Key::new(&self.table, &rows[part.rows.clone()], part.cap));
            if let Some(bound) = self.cache.get(key) {
                total += part.learn(bound);
            }
        }

        Split { rows, parts, total }
    }

    fn raise(
        &self,
        at: Position<'_>,
        column: Column,
        split: Split,
        limit: u32,
    ) -> Result<u32, Halted> {
        let Split { rows, mut parts, mut total } = split;
        let raise = |part: &mut Part, by: u32| {
            let at = self.part(at, column, &rows[part.rows.clone()]);
            let bound = self.search(at, part.bound.total, part.bound.total + by)?;
            self.cache.put(part.key.as_ref().expect("every open part has been looked up"), bound);
            Ok(part.learn(bound))
        };
        while total < limit {
            parts.retain(|part| !part.bound.exact);
            if parts.is_empty() {
                break;
            }
            let mut weights: u64 = parts.iter().map(|part| self.weight(part)).sum();
            if self.parallel && at.rows.len() >= SHARE_FROM && limit >= IMPOSSIBLE {
                let each =
                    parts.par_iter_mut().with_max_len(1).map(|part| raise(part, limit - total));
                total += each.sum::<Result<u32, Halted>>()?;
                continue;
            }
            // Proving a bound gets steeply dearer as it nears the truth, so each part is asked for
            // its share of what is missing and no more. The last is asked for all that is left, so
            // a round either reaches the limit or makes a part exact.
            for part in parts.iter_mut().rev() {
                let weight = self.weight(part);
                let share = (u64::from(limit - total) * weight).div_ceil(weights);
                weights -= weight;
                total += raise(part, share as u32)?;
                if total >= limit {
                    break;
                }
            }
        }
        Ok(total.min(IMPOSSIBLE))
    }

    /// How much a part's bound can be expected to rise cheaply, against the other parts'.
    fn weight(&self, part: &Part) -> u64 {
        let size = part.rows.len() as u64;
        let estimate = self.sizes.estimate(part.rows.len());
        u64::from(estimate.saturating_sub(part.bound.total * ESTIMATE_UNITS)) + size * 2
    }

    pub(super) fn by_size(&self, size: usize, cap: Cap, branching: u8) -> Bound {
        match self.sizes.floors(branching).total(size, cap) {
            total if size <= 2 => Bound::exactly(total),
            total => Bound::at_least(total),
        }
    }

    fn split(&self, at: Position<'_>, column: Column) -> Split {
        let (misses, floors) = (self.table.misses, self.sizes.floors(at.branching));
        let mut ends = [0u16; 256];
        for reply in self.table.replies(at.rows, column) {
            ends[usize::from(reply)] += 1;
        }
        let (mut parts, mut total, mut start) =
            (Vec::with_capacity(misses), at.rows.len() as u32, 0);
        for end in &mut ends[..misses] {
            let size = usize::from(std::mem::replace(end, start as u16));
            let cap = at.cap.after_query(size);
            let bound = Bound::at_least(floors.total(size, cap));
            total += bound.total;
            // Asking one of two candidates meets the floor.
            if size > 2 {
                parts.push(Part { rows: start..start + size, cap, bound, key: None });
            }
            start += size;
        }
        ends[misses] = start as u16;
        let mut rows = vec![0; at.rows.len()];
        for (&row, reply) in at.rows.iter().zip(self.table.replies(at.rows, column)) {
            let end = &mut ends[usize::from(reply)];
            rows[usize::from(*end)] = row;
            *end += 1;
        }
        parts.sort_unstable_by_key(|part| Reverse(part.rows.len()));
        Split { rows, parts, total }
    }

    /// What the candidates of a small set prove about it as guesses.
    ///
    /// One that leaves only singles meets the floor. Under `confirm` nothing else does, as any
    /// other guess takes at least two queries a secret; and one that leaves a single pair costs
    /// just that.
    pub(super) fn by_candidates(&self, rows: &[Row], cap: Cap, branching: u8) -> Bound {
        let size = rows.len() as u32;
        if self.sizes.floors(branching).total(rows.len(), cap) == IMPOSSIBLE {
            return Bound::at_least(IMPOSSIBLE);
        }
        let mut most_parts = 0;
        for &guess in rows {
            let replies = self.table.replies(rows, self.table.hitting(guess));
            let parts = match self.table.misses {
                ..64 => replies.fold(0u64, |seen, reply| seen | 1 << (reply % 64)).count_ones(),
                _ => {
                    let mut seen = [false; 256];
                    replies
                        .filter(|&reply| !std::mem::replace(&mut seen[usize::from(reply)], true))
                        .count() as u32
                }
            };
            if parts == size {
                return Bound::exactly(
                    self.all_singles(rows.len()) - u32::from(self.goal == Goal::Confirm),
                );
            }
            most_parts = most_parts.max(parts);
        }
        match self.goal {
            Goal::Confirm if most_parts + 1 == size && cap.0 >= 3 => Bound::exactly(2 * size),
            Goal::Confirm => Bound::at_least(
                (3 * size - 1 - most_parts).min(3 * size - size.min(branching.into())),
            ),
            Goal::Identify => Bound::at_least(size),
        }
    }
}
