//! When will a double of one column fall level with one of its class in a neighbour?
//!
//! Call a double of the falling column, with one of its class at or under it in the neighbour, a
//! *threat*. A [`Corner`] *covers* every threat that spans it: the faller at or above the corner's,
//! the target at or under the corner's. No such threat can be level before the corner is. A stair
//! is a list of corners that covers every threat whose target is on the shelf. Only the innermost
//! threats need a corner, and those are in the same order in both columns.
//!
//! A corner too many is harmless. So a corner stays when its doubles are removed, and a search
//! that has gone far enough stops and leaves a corner to mark the place.

use std::ops::Range;

use super::{
    column::{Column, NO_SLOT, PerClass, class},
    corners::{Corner, Corners},
};
use crate::duel::lanes::{Lanes, WIDTH, first, ones, vector};

/// The two columns of a stair, and what its searches need.
#[derive(Clone, Copy)]
pub(super) struct Sides<'a, L> {
    pub(super) lanes: L,
    pub(super) falling: &'a Column,
    pub(super) standing: &'a Column,
    /// The first row that is not on the shelf.
    pub(super) edge: usize,
    /// The most slots that one search reads.
    pub(super) reach: usize,
}

impl<L: Lanes> Sides<'_, L> {
    #[inline(always)]
    fn corner(&self, faller: usize, target: usize) -> Corner {
        let gap = self.standing.row(target) as i32 - self.falling.row(faller) as i32;
        Corner { faller: faller as i32, target: target as i32, gap }
    }

    /// Calls `visit` with the slot and the cell of each double among `slots`, from the top.
    #[inline(always)]
    fn doubles(&self, column: &Column, slots: Range<usize>, mut visit: impl FnMut(usize, u8)) {
        for start in slots.clone().step_by(WIDTH) {
            let cells = vector(&column.cells, start);
            for lane in ones(self.lanes.flagged(cells) & first(slots.end - start)) {
                visit(start + lane, cells[lane % WIDTH]);
            }
        }
    }
}

pub(super) struct Stair {
    pub(super) corners: Corners,
}

impl Stair {
    pub(super) fn new() -> Self {
        Self { corners: Corners::new() }
    }

    /// The slots, faller first, of the highest threat that is level: a square.
    #[inline(always)]
    pub(super) fn square<L: Lanes>(
        &mut self,
        sides: Sides<L>,
        found: &mut Vec<Corner>,
    ) -> Option<[usize; 2]> {
        let Sides { falling, standing, edge, .. } = sides;
        self.trim(standing.slot(edge));
        while let Some(index) = self.corners.first_closed() {
            let corner = self.corners.get(index)?;
            let (faller, target) = (corner.faller as usize, corner.target as usize);
            if faller < falling.slot(edge)
                && falling.cells[faller] == standing.cells[target]
                && falling.row(faller) == standing.row(target)
            {
                return Some([faller, target]);
            }
            let fallers = self.first_faller_of(index)..falling.slot(edge).min(faller + 1);
            let targets = target..self.target_end(index + 1, sides);
            innermost(sides, fallers, targets, found);
            self.corners.splice(index..index + 1, found);
        }
        None
    }

    /// Drops the corners whose targets have left a shelf of `slots`.
    #[inline(always)]
    pub(super) fn trim(&mut self, slots: usize) {
        let len = self.corners.len();
        if self.corners.get(len.wrapping_sub(1)).is_some_and(|last| last.target as usize >= slots) {
            self.corners.splice(self.corners.targets_above(slots as i32)..len, &[]);
        }
    }

    /// Covers the threats whose targets are in the rows from `old_edge` to the new edge.
    /// `lowest` is the falling column's table, which is carried down to the new edge.
    #[inline(always)]
    pub(super) fn extend<L: Lanes>(
        &mut self,
        sides: Sides<L>,
        old_edge: usize,
        lowest: &mut PerClass,
        found: &mut Vec<Corner>,
    ) {
        let Sides { lanes, falling, standing, edge, .. } = sides;
        self.trim(standing.slot(old_edge));
        let len = self.corners.len();
        let mut covered = self.first_faller_of(len) as i32 - 1;
        let both = old_edge.max(falling.shift).max(standing.shift).min(edge);
        sides.doubles(falling, falling.slot(old_edge)..falling.slot(both), |slot, cell| {
            lowest[class(cell)] = slot as i32;
        });
        // Each row writes a corner, and keeps it only if it is new: a branch would be mispredicted.
        found.resize(edge - both + 1, Corner::default());
        let mut kept = 0;
        for row in (both..edge).step_by(WIDTH) {
            let (faller, target) = (falling.slot(row), standing.slot(row));
            let (fallers, targets) =
                (vector(&falling.cells, faller), vector(&standing.cells, target));
            for lane in ones((lanes.flagged(fallers) | lanes.flagged(targets)) & first(edge - row))
            {
                lowest[class(fallers[lane % WIDTH])] = (faller + lane) as i32;
                let above = lowest[class(targets[lane % WIDTH])];
                found[kept] = Corner { faller: above, target: (target + lane) as i32, gap: 0 };
                kept += usize::from(above > covered);
                covered = covered.max(above);
            }
        }
        if kept > 0 {
            for corner in &mut found[..kept] {
                *corner = sides.corner(corner.faller as usize, corner.target as usize);
            }
            self.corners.splice(len..len, &found[..kept]);
        }
    }

    /// Covers the threats of a new double at `faller`. `level` is the standing column's first
    /// slot that is not above it.
    #[inline(always)]
    pub(super) fn add_faller<L: Lanes>(&mut self, sides: Sides<L>, faller: usize, level: usize) {
        let end = self.target_end(self.corners.fallers_above(faller as i32), sides);
        let stop = end.min(level + sides.reach);
        let found =
            sides.lanes.find(&sides.standing.cells, level..stop, sides.falling.cells[faller]);
        if let Some(target) = found.or((stop < end).then_some(stop)) {
            self.insert(sides.corner(faller, target));
        }
    }

    /// Covers the threats to a new double at `target`. `level` is the falling column's first
    /// slot that is not above it.
    #[inline(always)]
    pub(super) fn add_target<L: Lanes>(&mut self, sides: Sides<L>, target: usize, level: usize) {
        let start = self.first_faller_of(self.corners.targets_above(target as i32 + 1));
        let stop = start.max(level.saturating_sub(sides.reach));
        let found =
            sides.lanes.rfind(&sides.falling.cells, stop..level, sides.standing.cells[target]);
        if let Some(faller) = found.or((stop > start).then(|| stop - 1)) {
            self.insert(sides.corner(faller, target));
        }
    }

    /// Adds a corner that no other covers, in the place of those it covers.
    #[inline(always)]
    fn insert(&mut self, corner: Corner) {
        let start = self.corners.targets_above(corner.target);
        let end = self.corners.fallers_above(corner.faller + 1);
        self.corners.splice(start..end, &[corner]);
    }

    /// The first faller that the corners before `index` leave uncovered.
    #[inline(always)]
    fn first_faller_of(&self, index: usize) -> usize {
        self.corners.get(index.wrapping_sub(1)).map_or(0, |before| before.faller as usize + 1)
    }

    /// The end of the targets that the corners from `index` on leave uncovered.
    #[inline(always)]
    fn target_end<L>(&self, index: usize, sides: Sides<L>) -> usize {
        let shelf = sides.standing.slot(sides.edge);
        self.corners.get(index).map_or(shelf, |corner| shelf.min(corner.target as usize))
    }
}

/// Corners that cover the threats from `fallers` to `targets`.
#[inline(always)]
fn innermost<L: Lanes>(
    sides: Sides<L>,
    fallers: Range<usize>,
    targets: Range<usize>,
    found: &mut Vec<Corner>,
) {
    found.clear();
    if fallers.is_empty() {
        return;
    }
    let start = fallers.start.max(fallers.end.saturating_sub(sides.reach));
    if start > fallers.start {
        found.push(sides.corner(start - 1, targets.start));
    }
    let mut lowest: PerClass = [NO_SLOT; _];
    let mut last = NO_SLOT;
    sides.doubles(sides.falling, start..fallers.end, |slot, cell| {
        last = slot as i32;
        lowest[class(cell)] = last;
    });
    let end = targets.end.min(targets.start + sides.reach);
    let mut covered = NO_SLOT;
    if last != NO_SLOT {
        sides.doubles(sides.standing, targets.start..end, |slot, cell| {
            if lowest[class(cell)] > covered {
                covered = lowest[class(cell)];
                found.pop_if(|before| before.target == slot as i32);
                found.push(sides.corner(covered as usize, slot));
            }
        });
    }
    if covered < last && end < targets.end {
        found.push(sides.corner(last as usize, end));
    }
}
