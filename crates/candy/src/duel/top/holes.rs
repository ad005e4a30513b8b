//! Which slots of a column's shelf are empty, and how many of them lie above a given one.

use std::hint::select_unpredictable;

/// Words in a group. A new hole changes one group's counts, and one count for each later group.
const GROUP: usize = 32;

#[derive(Default)]
pub(super) struct Holes {
    count: usize,
    /// A bit per slot, set for a hole.
    words: Vec<u64>,
    /// For each word, the holes in the earlier words of its group.
    in_group: Vec<[u16; GROUP]>,
    /// For each group, the holes in earlier groups.
    before_group: Vec<u32>,
}

impl Holes {
    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// Makes room for `slots`, and for the cell that the last of them rests on.
    #[inline(always)]
    pub(super) fn reserve(&mut self, slots: usize) {
        let groups = (slots / 64 + 2).div_ceil(GROUP);
        if groups != self.before_group.len() {
            self.words.resize(groups * GROUP, 0);
            self.in_group.resize(groups, [0; GROUP]);
            self.before_group.resize(groups, self.count as u32);
        }
    }

    /// Makes two slots holes.
    #[inline(always)]
    pub(super) fn add(&mut self, slots: [usize; 2]) {
        for slot in slots {
            self.words[slot / 64] |= 1 << (slot % 64);
        }
        match slots.map(|slot| slot / 64) {
            [upper, lower] if upper == lower => self.count_in(upper, 2),
            words => words.into_iter().for_each(|word| self.count_in(word, 1)),
        }
    }

    /// Forgets the holes from `slot` on, and returns how many there were.
    #[inline(always)]
    pub(super) fn clear_from(&mut self, slot: usize) -> usize {
        let cleared = self.count - self.above(slot);
        let (word, group) = (slot / 64, slot / 64 / GROUP);
        self.count -= cleared;
        self.words[word] &= (1 << (slot % 64)) - 1;
        self.words[word + 1..].fill(0);
        let in_group = (self.count - self.before_group[group] as usize) as u16;
        self.in_group[group][word % GROUP + 1..].fill(in_group);
        self.in_group[group + 1..].fill([0; GROUP]);
        self.before_group[group + 1..].fill(self.count as u32);
        cleared
    }

    #[inline(always)]
    pub(super) fn above(&self, slot: usize) -> usize {
        let in_word = self.words[slot / 64] & ((1 << (slot % 64)) - 1);
        self.before(slot / 64) + in_word.count_ones() as usize
    }

    /// The first slot that has `cells` cells above it. It must be known not to be past `limit`.
    #[inline(always)]
    pub(super) fn slot_under(&self, cells: usize, limit: usize) -> usize {
        if cells == 0 {
            return 0;
        }
        let cells_before = |word: usize| word * 64 - self.before(word);
        // The answer is mostly near the limit, so gallop up from there.
        let last = limit / 64;
        let (mut word, mut span) = (last, 1);
        while cells_before(word) >= cells {
            span *= 2;
            word = word.saturating_sub(span);
        }
        while span > 1 {
            span /= 2;
            let probe = last.min(word + span);
            word = select_unpredictable(cells_before(probe) < cells, probe, word);
        }
        let (filled, wanted) = (!self.words[word], cells - cells_before(word));
        let mut bits = 0;
        for step in [32, 16, 8, 4, 2, 1] {
            let count = (filled & ((1 << (bits + step)) - 1)).count_ones() as usize;
            bits += select_unpredictable(count < wanted, step, 0);
        }
        word * 64 + bits + 1
    }

    /// The first slot under `slot` that is not a hole.
    #[inline(always)]
    pub(super) fn next_cell(&self, slot: usize) -> usize {
        let mut word = slot / 64;
        let mut filled = !self.words[word] & (!1 << (slot % 64));
        while filled == 0 {
            word += 1;
            filled = !self.words[word];
        }
        word * 64 + filled.trailing_zeros() as usize
    }

    /// The last slot above `slot` that is not a hole.
    #[inline(always)]
    pub(super) fn previous_cell(&self, slot: usize) -> Option<usize> {
        let mut word = slot / 64;
        let mut filled = !self.words[word] & ((1 << (slot % 64)) - 1);
        while filled == 0 {
            word = word.checked_sub(1)?;
            filled = !self.words[word];
        }
        Some(word * 64 + filled.ilog2() as usize)
    }

    #[inline(always)]
    fn before(&self, word: usize) -> usize {
        let group = word / GROUP;
        self.before_group[group] as usize + usize::from(self.in_group[group][word % GROUP])
    }

    #[inline(always)]
    fn count_in(&mut self, word: usize, holes: u16) {
        let (group, place) = (word / GROUP, (word % GROUP) as i16);
        for (lane, count) in self.in_group[group].iter_mut().enumerate() {
            *count += if lane as i16 > place { holes } else { 0 };
        }
        self.before_group[group + 1..].iter_mut().for_each(|before| *before += u32::from(holes));
        self.count += usize::from(holes);
    }
}
