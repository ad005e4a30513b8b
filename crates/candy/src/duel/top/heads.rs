//! What a removal needs to know of each leaf of corners to pass it by, laid out for vectors.

use std::{iter::repeat_n, ops::Range};

const GROUP: usize = 16;
/// The gap of unused lanes: more than any game can use up.
pub(super) const FAR: i32 = 1 << 30;

/// Each list has an entry per leaf, and is padded to whole groups.
#[derive(Default)]
pub(super) struct Heads {
    /// The slots of each leaf's first corner. The padding is past every real slot.
    pub(super) fallers: Vec<i32>,
    pub(super) targets: Vec<i32>,
    /// Added to each of the leaf's gaps.
    pub(super) lifts: Vec<i32>,
    /// The leaf's least gap, lifted.
    pub(super) lows: Vec<i32>,
    /// For each group, the least of `lows` in it and in all groups before it.
    least: Vec<i32>,
}

impl Heads {
    /// Puts `count` blank heads in the place of `range`, of the `len` that there are.
    pub(super) fn splice(&mut self, len: usize, range: Range<usize>, count: usize) {
        let groups = (len - range.len() + count).div_ceil(GROUP);
        let Self { fallers, targets, lifts, lows, least } = self;
        for (list, blank) in [(fallers, i32::MAX), (targets, i32::MAX), (lifts, 0), (lows, FAR)] {
            list.truncate(len);
            list.splice(range.clone(), repeat_n(blank, count));
            list.resize(groups * GROUP, blank);
        }
        least.resize(groups, FAR);
    }

    /// Lifts the leaves that start under both slots. Returns how many leaves do not.
    #[inline(always)]
    pub(super) fn lift_under(&mut self, faller: i32, target: i32, rows: i32) -> usize {
        let groups = self.least.len();
        let fallers = &self.fallers.as_chunks::<GROUP>().0[..groups];
        let targets = &self.targets.as_chunks::<GROUP>().0[..groups];
        let lifts = &mut self.lifts.as_chunks_mut::<GROUP>().0[..groups];
        let lows = &mut self.lows.as_chunks_mut::<GROUP>().0[..groups];
        for group in (0..groups).rev() {
            let (mut lift, mut low, mut above) = (lifts[group], lows[group], 0);
            for lane in 0..GROUP {
                let under = (fallers[group][lane] > faller) & (targets[group][lane] > target);
                lift[lane] += if under { rows } else { 0 };
                low[lane] += if under { rows } else { 0 };
                above += u32::from(!under);
            }
            (lifts[group], lows[group]) = (lift, low);
            if above > 0 {
                return group * GROUP + above as usize;
            }
        }
        0
    }

    /// The least of all `lows`, after those from `leaf` on have changed.
    #[inline(always)]
    pub(super) fn least_after_changing(&mut self, leaf: usize) -> i32 {
        let group = leaf / GROUP;
        let mut so_far = group.checked_sub(1).map_or(FAR, |before| self.least[before]);
        let groups = &self.lows.as_chunks::<GROUP>().0[group..];
        for (least, lows) in self.least[group..].iter_mut().zip(groups) {
            so_far = so_far.min(smallest(lows));
            *least = so_far;
        }
        so_far
    }

    /// The first leaf with a gap of at most `limit`. There must be one.
    #[inline(always)]
    pub(super) fn first_within(&self, limit: i32) -> usize {
        let group = self.least.iter().rposition(|&least| least > limit).map_or(0, |last| last + 1);
        group * GROUP + first_within(&self.lows.as_chunks::<GROUP>().0[group], limit)
    }
}

/// The last of a list of `fallers` or `targets` that is above `slot`.
#[inline(always)]
pub(super) fn last_above(slots: &[i32], slot: i32) -> Option<usize> {
    let groups = slots.as_chunks::<GROUP>().0;
    let group = groups.iter().rposition(|slots| slots[0] < slot)?;
    Some(group * GROUP + count_less(&groups[group], slot) - 1)
}

// These three have no early exit, so that they are vectorised.

#[inline(always)]
pub(super) fn smallest<const N: usize>(values: &[i32; N]) -> i32 {
    values.iter().copied().fold(i32::MAX, i32::min)
}

/// How many values are less than `limit`.
#[inline(always)]
pub(super) fn count_less<const N: usize>(values: &[i32; N], limit: i32) -> usize {
    values.iter().map(|&value| u32::from(value < limit)).sum::<u32>() as usize
}

/// The place of the first value that is at most `limit`.
#[inline(always)]
pub(super) fn first_within<const N: usize>(values: &[i32; N], limit: i32) -> usize {
    let mut within = 0;
    for (lane, &value) in values.iter().enumerate() {
        within |= u32::from(value <= limit) << lane;
    }
    within.trailing_zeros() as usize
}
