//! A sorted list of gaps that follows removals without visiting what lies above them.
//!
//! The list is cut into leaves. A removal edits the leaves that reach across it, moves those under
//! it by a number in their heads, and those above it by one number for the whole list.

use std::{array, iter::repeat_n, ops::Range};

use super::heads::{FAR, Heads, count_less, first_within, last_above, smallest};

const LEAF: usize = 32;
/// A leaf with fewer corners is joined to the next.
const SPARSE: usize = 12;

/// A slot of the column that falls, a slot of its neighbour, and the rows between them.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub(super) faller: i32,
    pub(super) target: i32,
    /// Never more than the true distance.
    pub(super) gap: i32,
}

/// A place before, between or after corners.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    leaf: usize,
    lane: usize,
}

/// Unused lanes hold slots past every real one.
#[derive(Clone)]
struct Leaf {
    fallers: [i32; LEAF],
    targets: [i32; LEAF],
    gaps: [i32; LEAF],
    len: usize,
}

const NO_CORNERS: Leaf =
    Leaf { fallers: [i32::MAX; LEAF], targets: [i32::MAX; LEAF], gaps: [FAR; LEAF], len: 0 };

/// Corners from the top down: both slots grow along the list. No leaf is empty.
pub(super) struct Corners {
    heads: Heads,
    leaves: Vec<Leaf>,
    /// The least gap, without `lift`.
    least: i32,
    /// Added to every gap.
    lift: i32,
}

impl Corners {
    pub(super) fn new() -> Self {
        Self { heads: Heads::default(), leaves: Vec::new(), least: FAR, lift: 0 }
    }

    #[inline(always)]
    pub(super) fn end(&self) -> Cursor {
        let last = |leaf: &Leaf| Cursor { leaf: self.leaves.len() - 1, lane: leaf.len };
        self.leaves.last().map(last).unwrap_or_default()
    }

    #[inline(always)]
    pub(super) fn before(&self, Cursor { leaf, lane }: Cursor) -> Option<Corner> {
        match lane {
            0 => leaf.checked_sub(1).map(|leaf| self.get(leaf, self.leaves[leaf].len - 1)),
            _ => Some(self.get(leaf, lane - 1)),
        }
    }

    #[inline(always)]
    pub(super) fn after(&self, Cursor { leaf, lane }: Cursor) -> Option<Corner> {
        if lane < self.leaves.get(leaf)?.len {
            return Some(self.get(leaf, lane));
        }
        (leaf + 1 < self.leaves.len()).then(|| self.get(leaf + 1, 0))
    }

    /// The place after the corners whose faller is above `slot`.
    #[inline(always)]
    pub(super) fn fallers_above(&self, slot: i32) -> Cursor {
        let leaf = last_above(&self.heads.fallers, slot);
        let cursor =
            |leaf: usize| Cursor { leaf, lane: count_less(&self.leaves[leaf].fallers, slot) };
        leaf.map(cursor).unwrap_or_default()
    }

    /// The place after the corners whose target is above `slot`.
    #[inline(always)]
    pub(super) fn targets_above(&self, slot: i32) -> Cursor {
        let leaf = last_above(&self.heads.targets, slot);
        let cursor =
            |leaf: usize| Cursor { leaf, lane: count_less(&self.leaves[leaf].targets, slot) };
        leaf.map(cursor).unwrap_or_default()
    }

    /// Whether some gap has closed.
    #[inline(always)]
    pub(super) fn any_closed(&self) -> bool {
        self.least + self.lift <= 0
    }

    /// The highest corner whose gap has closed, and the places before and after it.
    #[inline(always)]
    pub(super) fn first_closed(&self) -> Option<(Corner, Range<Cursor>)> {
        if !self.any_closed() {
            return None;
        }
        let leaf = self.heads.first_within(-self.lift);
        let lane = first_within(&self.leaves[leaf].gaps, -self.lift - self.heads.lifts[leaf]);
        Some((self.get(leaf, lane), Cursor { leaf, lane }..Cursor { leaf, lane: lane + 1 }))
    }

    /// Widens every gap.
    #[inline(always)]
    pub(super) fn widen(&mut self, rows: i32) {
        self.lift += rows;
    }

    /// The fallers up to slot `faller`, and the targets up to slot `target`, fall two rows.
    /// Returns how many leaves that visited.
    #[inline(always)]
    pub(super) fn fall(&mut self, faller: Option<i32>, target: Option<i32>) -> usize {
        // Everything falls; then what lies under the removal is put back.
        let back = 2 * (i32::from(faller.is_some()) - i32::from(target.is_some()));
        self.lift -= back;
        let mut first = self.heads.lift_under(faller.unwrap_or(-1), target.unwrap_or(-1), back);
        let (faller, target) = (faller.unwrap_or(i32::MAX), target.unwrap_or(i32::MAX));
        while first > 0 {
            first -= 1;
            let leaf = &mut self.leaves[first];
            let mut least = i32::MAX;
            for lane in 0..LEAF {
                let back =
                    i32::from(leaf.fallers[lane] > faller) - i32::from(leaf.targets[lane] > target);
                leaf.gaps[lane] += 2 * back;
                least = least.min(leaf.gaps[lane]);
            }
            self.heads.lows[first] = least + self.heads.lifts[first];
            if leaf.fallers[0] <= faller && leaf.targets[0] <= target {
                break;
            }
        }
        self.least = self.heads.least_after_changing(first);
        self.leaves.len() - first
    }

    /// Puts `new` in the place of the corners in `range`.
    #[inline(always)]
    pub(super) fn splice(&mut self, Range { start, end }: Range<Cursor>, new: &[Corner]) {
        let Some(&Leaf { len: old_len, .. }) = self.leaves.get(start.leaf) else {
            return self.append(new);
        };
        let len = (old_len + start.lane + new.len()).wrapping_sub(end.lane);
        let fewest = if start.leaf + 1 == self.leaves.len() { 1 } else { SPARSE };
        if start.leaf != end.leaf || !(fewest..=LEAF).contains(&len) {
            return self.recut(start..end, new);
        }
        if len != old_len {
            let Leaf { fallers, targets, gaps, .. } = &mut self.leaves[start.leaf];
            for (lanes, unused) in [(fallers, i32::MAX), (targets, i32::MAX), (gaps, FAR)] {
                // Copies of a fixed size, by way of a longer array, need no call and no branch.
                let mut long = [unused; 3 * LEAF];
                long[..LEAF].copy_from_slice(lanes);
                let tail: [i32; LEAF] = array::from_fn(|lane| long[end.lane.min(LEAF) + lane]);
                long[start.lane + new.len()..][..LEAF].copy_from_slice(&tail);
                lanes.copy_from_slice(&long[..LEAF]);
            }
        }
        self.write(start, new, len);
        self.least = self.heads.least_after_changing(start.leaf);
    }

    /// Adds corners under all the others.
    #[inline(always)]
    pub(super) fn append(&mut self, mut new: &[Corner]) {
        let first = self.end().leaf;
        while !new.is_empty() {
            if self.leaves.last().is_none_or(|leaf| leaf.len == LEAF) {
                let leaves = self.leaves.len();
                self.heads.splice(leaves, leaves..leaves, 1);
                self.leaves.push(NO_CORNERS);
            }
            let end = self.end();
            let fitting;
            (fitting, new) = new.split_at(new.len().min(LEAF - end.lane));
            self.write(end, fitting, end.lane + fitting.len());
        }
        self.least = self.heads.least_after_changing(first);
    }

    /// A [`splice`](Self::splice) that makes the leaves anew.
    #[inline(never)]
    fn recut(&mut self, Range { start, end }: Range<Cursor>, new: &[Corner]) {
        let lanes = |leaf: usize| 0..self.leaves[leaf].len;
        let mut corners = Vec::with_capacity(3 * LEAF + new.len());
        corners.extend((0..start.lane).map(|lane| self.get(start.leaf, lane)));
        corners.extend(new);
        corners.extend(lanes(end.leaf).skip(end.lane).map(|lane| self.get(end.leaf, lane)));
        let mut old = start.leaf..end.leaf + 1;
        if corners.len() < SPARSE && old.end < self.leaves.len() {
            corners.extend(lanes(old.end).map(|lane| self.get(old.end, lane)));
            old.end += 1;
        }
        let leaves = corners.len().div_ceil(LEAF);
        self.heads.splice(self.leaves.len(), old.clone(), leaves);
        self.leaves.splice(old, repeat_n(NO_CORNERS, leaves));
        for nth in 0..leaves {
            let share = &corners[nth * corners.len() / leaves..(nth + 1) * corners.len() / leaves];
            self.write(Cursor { leaf: start.leaf + nth, lane: 0 }, share, share.len());
        }
        self.least = self.heads.least_after_changing(start.leaf);
    }

    #[inline(always)]
    fn get(&self, leaf: usize, lane: usize) -> Corner {
        let Leaf { fallers, targets, gaps, .. } = &self.leaves[leaf];
        let gap = gaps[lane] + self.heads.lifts[leaf] + self.lift;
        Corner { faller: fallers[lane], target: targets[lane], gap }
    }

    /// Writes over lanes of one leaf, which then holds `len` corners.
    #[inline(always)]
    fn write(&mut self, at: Cursor, corners: &[Corner], len: usize) {
        let (lift, leaf) = (self.heads.lifts[at.leaf], &mut self.leaves[at.leaf]);
        for (lane, corner) in (at.lane..).zip(corners) {
            leaf.fallers[lane] = corner.faller;
            leaf.targets[lane] = corner.target;
            leaf.gaps[lane] = corner.gap - lift - self.lift;
        }
        leaf.len = len;
        self.heads.fallers[at.leaf] = leaf.fallers[0];
        self.heads.targets[at.leaf] = leaf.targets[0];
        self.heads.lows[at.leaf] = smallest(&leaf.gaps) + lift;
    }
}
