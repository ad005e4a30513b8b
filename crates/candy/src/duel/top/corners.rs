//! A sorted list of gaps that follows removals without visiting what lies above them.

use std::ops::Range;

const BLOCK: usize = 16;
/// The gap of the padding: more than any game can use up.
const FAR: i32 = 1 << 30;

/// A slot of the column that falls, a slot of its neighbour, and the rows between them.
#[derive(Clone, Copy, Default)]
pub(super) struct Corner {
    pub(super) faller: i32,
    pub(super) target: i32,
    /// Never more than the true distance.
    pub(super) gap: i32,
}

/// Corners from the top down: both slots grow along the list.
pub(super) struct Corners {
    len: usize,
    // Each is padded to whole blocks, with slots past every real one.
    fallers: Vec<i32>,
    targets: Vec<i32>,
    /// Less `bias`.
    gaps: Vec<i32>,
    /// For each block, the least of `gaps` in it and all blocks before it.
    least: Vec<i32>,
    /// The least of all `gaps`.
    nearest: i32,
    bias: i32,
}

impl Corners {
    pub(super) fn new() -> Self {
        let [fallers, targets, gaps, least] = Default::default();
        Self { len: 0, fallers, targets, gaps, least, nearest: FAR, bias: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> Option<Corner> {
        (index < self.len).then(|| Corner {
            faller: self.fallers[index],
            target: self.targets[index],
            gap: self.gaps[index] + self.bias,
        })
    }

    /// How many corners have their faller above `slot`.
    #[inline(always)]
    pub(super) fn fallers_above(&self, slot: i32) -> usize {
        count_below(&self.fallers, slot)
    }

    /// How many corners have their target above `slot`.
    #[inline(always)]
    pub(super) fn targets_above(&self, slot: i32) -> usize {
        count_below(&self.targets, slot)
    }

    /// Whether some gap has closed.
    #[inline(always)]
    pub(super) fn any_closed(&self) -> bool {
        self.nearest + self.bias <= 0
    }

    /// The highest corner whose gap has closed.
    #[inline(always)]
    pub(super) fn first_closed(&self) -> Option<usize> {
        let closed = self.least.iter().rev().take_while(|&&least| least + self.bias <= 0).count();
        let block = self.least.len() - closed;
        let gaps: &[i32; BLOCK] = self.gaps.as_chunks().0.get(block)?;
        let lanes = gaps.iter().enumerate();
        let mask = lanes.fold(0, |mask, (lane, &gap)| mask | u32::from(gap <= -self.bias) << lane);
        Some(block * BLOCK + mask.trailing_zeros() as usize)
    }

    /// Widens every gap.
    #[inline(always)]
    pub(super) fn widen(&mut self, rows: i32) {
        self.bias += rows;
    }

    /// The fallers up to slot `faller`, and the targets up to slot `target`, fall two rows.
    /// Returns how many blocks that took.
    #[inline(always)]
    pub(super) fn fall(&mut self, faller: Option<i32>, target: Option<i32>) -> usize {
        // Everything falls, by `bias`; then what lies under the removal is put back.
        self.bias += 2 * (i32::from(target.is_some()) - i32::from(faller.is_some()));
        let (faller, target) = (faller.unwrap_or(i32::MAX), target.unwrap_or(i32::MAX));
        let blocks = self.least.len();
        let fallers = &self.fallers.as_chunks::<BLOCK>().0[..blocks];
        let targets = &self.targets.as_chunks::<BLOCK>().0[..blocks];
        let gaps = &mut self.gaps.as_chunks_mut::<BLOCK>().0[..blocks];
        let mut first = blocks;
        while first > 0 {
            first -= 1;
            let (fallers, targets, mut moved) = (fallers[first], targets[first], gaps[first]);
            for lane in 0..BLOCK {
                let back = i32::from(fallers[lane] > faller) - i32::from(targets[lane] > target);
                moved[lane] += 2 * back;
            }
            gaps[first] = moved;
            if fallers[0] <= faller && targets[0] <= target {
                break;
            }
        }
        self.measure_from(first);
        blocks - first
    }

    /// Puts `new` in the place of the corners in `range`.
    #[inline(always)]
    pub(super) fn splice(&mut self, range: Range<usize>, new: &[Corner]) {
        let (old_len, len) = (self.len, self.len - range.len() + new.len());
        let padded = len.next_multiple_of(BLOCK);
        let columns =
            [(&mut self.fallers, i32::MAX), (&mut self.targets, i32::MAX), (&mut self.gaps, FAR)];
        for (values, padding) in columns {
            if padded > values.len() {
                values.resize(padded, padding);
            }
            if len != old_len && range.end < old_len {
                values.copy_within(range.end..old_len, range.start + new.len());
            }
            if len < old_len {
                values[len..old_len].fill(padding);
            }
            values.truncate(padded);
        }
        for (index, corner) in (range.start..).zip(new) {
            self.fallers[index] = corner.faller;
            self.targets[index] = corner.target;
            self.gaps[index] = corner.gap - self.bias;
        }
        self.len = len;
        self.least.resize(padded / BLOCK, FAR);
        self.measure_from(range.start / BLOCK);
    }

    #[inline(always)]
    fn measure_from(&mut self, block: usize) {
        let mut nearest = block.checked_sub(1).map_or(FAR, |before| self.least[before]);
        let blocks = &self.gaps.as_chunks::<BLOCK>().0[block..];
        for (least, gaps) in self.least[block..].iter_mut().zip(blocks) {
            nearest = nearest.min(gaps.iter().copied().fold(FAR, i32::min));
            *least = nearest;
        }
        self.nearest = nearest;
    }
}

/// How many of the sorted `slots` are less than `slot`, looking from the end.
#[inline(always)]
fn count_below(slots: &[i32], slot: i32) -> usize {
    let blocks = slots.as_chunks::<BLOCK>().0;
    blocks.iter().rposition(|block| block[0] < slot).map_or(0, |block| {
        block * BLOCK + blocks[block].iter().map(|&at| u32::from(at < slot)).sum::<u32>() as usize
    })
}
