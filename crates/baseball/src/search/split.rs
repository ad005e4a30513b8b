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

/// From this size on, a set's smaller parts are asked for more than their share.
const LEAN_FROM: usize = 600;

/// A guess's parts whose totals are not plain from their sizes.
struct Split {
    /// The candidates, part by part.
    rows: Vec<Row>,
    /// The largest first.
    parts: Vec<Part>,
    /// The sum of the bounds, those of the parts that are left out included.
    total: u32,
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
        let Split { rows, mut parts, mut total } = self.split(at, column, limit);
        // Bounds come in passes of rising cost, and any of them may settle it.
        for part in &mut parts {
            if total < limit {
                total += part.learn(self.glance(at, &rows[part.rows.clone()], part.cap));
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
            // its share of what is missing and no more. The largest goes last and is asked for all
            // that is left, so a round either reaches the limit or makes a part exact.
            for part in parts.iter_mut().rev() {
                let (weight, missing) = (self.weight(part), u64::from(limit - total));
                // Near the root the largest parts are by far the dearest, so the others do more.
                let percent = if at.rows.len() >= LEAN_FROM { 120 } else { 100 };
                let share = (missing * weight * percent / 100).div_ceil(weights).min(missing);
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
        let (size, known) = (part.rows.len(), part.bound.total * ESTIMATE_UNITS);
        u64::from(self.sizes.estimate(size).saturating_sub(known)) + 4 * size as u64
    }

    pub(super) fn by_size(&self, size: usize, cap: Cap, branching: u8) -> Bound {
        match self.sizes.floors(branching).total(size, cap) {
            total if size <= 2 => Bound::exactly(total),
            total => Bound::at_least(total),
        }
    }

    /// The parts with their floors. They are left out if those already reach `limit`.
    fn split(&self, at: Position<'_>, column: Column, limit: u32) -> Split {
        let (misses, floors) = (self.table.misses, self.sizes.floors(at.branching));
        let replies: Vec<u8> = self.table.replies(at.rows, column).collect();
        let mut sizes = [0u16; 256];
        for &reply in &replies {
            sizes[usize::from(reply)] += 1;
        }
        let floor = |size: u16| floors.total(size.into(), at.cap.after_query(size.into()));
        let total =
            at.rows.len() as u32 + sizes[..misses].iter().map(|&size| floor(size)).sum::<u32>();
        if total >= limit {
            return Split { rows: Vec::new(), parts: Vec::new(), total };
        }

        // Each size becomes where its part starts, and then moves along as the part is filled.
        let (mut parts, mut start) = (Vec::with_capacity(misses), 0);
        for next in &mut sizes[..=misses] {
            let size = std::mem::replace(next, start);
            // Asking one of two candidates meets the floor.
            if size > 2 {
                let (rows, cap) =
                    (start.into()..(start + size).into(), at.cap.after_query(size.into()));
                parts.push(Part { rows, cap, bound: Bound::at_least(floor(size)), key: None });
            }
            start += size;
        }
        let mut rows = vec![0; at.rows.len()];
        for (&row, &reply) in at.rows.iter().zip(&replies) {
            let next = &mut sizes[usize::from(reply)];
            rows[usize::from(*next)] = row;
            *next += 1;
        }
        parts.sort_unstable_by_key(|part| Reverse(part.rows.len()));
        Split { rows, parts, total }
    }
}
