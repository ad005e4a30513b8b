//! What the size of a set of candidates says about its total.

use std::sync::OnceLock;

use crate::{
    Goal,
    logarithm::{ONE, logarithms},
};

/// The total of a set that no strategy finishes within its cap. It exceeds every real total, and
/// one for each reply still fits 32 bits.
pub(super) const IMPOSSIBLE: u32 = 1 << 23;

/// Estimates are in this many units a query.
pub(super) const ESTIMATE_UNITS: u32 = 64;

/// The most queries that a secret may still take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cap(pub(super) u8);

impl Cap {
    /// No optimal strategy comes near this depth.
    pub(super) const NONE: Self = Self(u8::MAX);

    pub(super) fn new(queries: Option<u32>) -> Self {
        queries.and_then(|queries| queries.try_into().ok()).map_or(Self::NONE, Self)
    }

    /// The cap on a part of `size` secrets after one more query. A strategy that wastes no query
    /// never takes more than one a secret, so a cap that high is none.
    pub(super) fn after_query(self, size: usize) -> Self {
        if self == Self::NONE || usize::from(self.0) > size { Self::NONE } else { Self(self.0 - 1) }
    }
}

pub(super) struct Sizes {
    goal: Goal,
    /// By branching, each filled in when it is first needed.
    floors: Vec<OnceLock<Floors>>,
    estimates: Vec<u32>,
}

impl Sizes {
    pub(super) fn new(goal: Goal, secrets: usize, misses: usize) -> Self {
        // Good play learns about this much from a query. Estimates only order and pace the work.
        let logarithms = logarithms(secrets.max(misses + 1));
        let bits = logarithms[misses + 1] * 77 / 100;
        let estimate = |size: usize| {
            let queries = logarithms[size] * (ONE >> 16) / (bits >> 16);
            let queries = match goal {
                Goal::Confirm => (ONE + queries).max(2 * ONE - ONE / size.max(1) as u64),
                Goal::Identify if size < 2 => 0,
                Goal::Identify => (ONE / 8 + queries).max(ONE),
            };
            (size as u64 * u64::from(ESTIMATE_UNITS) * queries / ONE) as u32
        };
        let estimates = (0..=secrets).map(estimate).collect();
        Self { goal, floors: (0..=misses).map(|_| OnceLock::new()).collect(), estimates }
    }

    /// A guess at the total of a set, in [`ESTIMATE_UNITS`].
    pub(super) fn estimate(&self, size: usize) -> u32 {
        self.estimates[size]
    }

    /// The floors where no guess has more than `branching` parts besides its hit.
    pub(super) fn floors(&self, branching: u8) -> &Floors {
        self.floors[usize::from(branching)]
            .get_or_init(|| Floors::new(self.goal, branching.into(), self.estimates.len() - 1))
    }
}

/// The totals of the best trees that a branching allows, whatever the replies are.
///
/// Sound: a real strategy is such a tree, with at most one hit and `branching` other replies a
/// query. The best of them fills level after level, as moving a secret from a deeper level to
/// a free place on a higher one never adds a query.
pub(super) struct Floors {
    totals: Vec<u32>,
    /// The most secrets that each number of queries can finish, up to the first that takes all.
    room: Vec<usize>,
}

impl Floors {
    fn new(goal: Goal, branching: usize, most: usize) -> Self {
        // hits[q]: the most secrets that q queries can hit.
        let mut hits = vec![0];
        while hits[hits.len() - 1] < most.max(1) {
            hits.push(hits[hits.len() - 1] * branching + 1);
        }
        let total = |size: usize| -> usize {
            // Each term is the secrets that have to ask one more query.
            let levels = hits.partition_point(|&hit| hit < size);
            let unhit = |levels: usize| hits[..levels].iter().map(|hit| size - hit).sum::<usize>();
            match goal {
                Goal::Confirm => unhit(levels),
                Goal::Identify if size < 2 => 0,
                // A lone candidate needs no hit, so there is room for a level more. The secrets
                // over that room share the last queries, `branching` to each, with the secret
                // whose place each of those queries takes.
                Goal::Identify => {
                    let over = size - hits[levels - 1];
                    unhit(levels - 2) + over + over.div_ceil(branching)
                }
            }
        };
        let totals = (0..=most).map(|size| total(size).min(IMPOSSIBLE as usize) as u32).collect();
        Self { totals, room: hits[usize::from(goal == Goal::Identify)..].to_vec() }
    }

    pub(super) fn uncapped(&self, size: usize) -> u32 {
        self.totals[size]
    }

    /// The least total of a set.
    pub(super) fn total(&self, size: usize, cap: Cap) -> u32 {
        match self.room.get(usize::from(cap.0)) {
            Some(&room) if size > room => IMPOSSIBLE,
            _ => self.totals[size],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The best tree by trying every way to share the secrets among the replies.
    fn by_every_split(goal: Goal, branching: usize, most: usize) -> Vec<u32> {
        let mut totals = vec![0, u32::from(goal == Goal::Confirm)];
        for size in 2..=most {
            let mut shared = totals.clone();
            for _ in 1..branching {
                let best = |all: usize| (0..=all).map(|one| totals[one] + shared[all - one]).min();
                shared = (0..size).filter_map(best).collect();
            }
            totals.push(size as u32 + shared[size - 1]);
        }
        totals
    }

    #[test]
    fn floors_are_the_best_trees() {
        for &goal in Goal::ALL {
            for branching in 1..=7 {
                let floors = Floors::new(goal, branching, 90);
                assert_eq!(
                    floors.totals,
                    by_every_split(goal, branching, 90),
                    "{goal} {branching}"
                );
            }
        }
    }

    #[test]
    fn a_cap_limits_the_size() {
        let floors = |goal| Floors::new(goal, 13, 200);
        assert_eq!(floors(Goal::Confirm).total(14, Cap(2)), 27);
        assert_eq!(floors(Goal::Confirm).total(15, Cap(2)), IMPOSSIBLE);
        assert_eq!(floors(Goal::Identify).total(14, Cap(1)), 14);
        assert_eq!(floors(Goal::Identify).total(15, Cap(1)), IMPOSSIBLE);
    }
}
