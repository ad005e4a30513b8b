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
    cell::{self, CLASSES, HOLE},
    column::{Column, NO_SLOT},
    corners::{Corner, Corners, Cursor},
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
        while let Some((corner, around)) = self.corners.first_closed() {
            let (faller, target) = (corner.faller as usize, corner.target as usize);
            if faller < falling.slot(edge)
                && falling.cells[faller] == standing.cells[target]
                && falling.row(faller) == standing.row(target)
            {
                return Some([faller, target]);
            }
            let fallers = self.first_faller_of(around.start)..falling.slot(edge).min(faller + 1);
            let targets = target..self.target_end(around.end, sides);
            // Another removal is likely to come near this one, and would search it all again.
            let removed = falling.cells[faller] & standing.cells[target] & HOLE != 0;
            let reach = if removed { sides.reach.div_ceil(8) } else { sides.reach };
            innermost(Sides { reach, ..sides }, fallers, targets, found);
            self.corners.splice(around, found);
        }
        None
    }

    /// Drops the corners whose targets have left a shelf of `slots`.
    #[inline(always)]
    pub(super) fn trim(&mut self, slots: usize) {
        let end = self.corners.end();
        if self.corners.before(end).is_some_and(|last| last.target as usize >= slots) {
            self.corners.splice(self.corners.targets_above(slots as i32)..end, &[]);
        }
    }

    /// Covers the threats whose targets are in the rows from `old_edge` to the new edge.
    /// `classes` are those of the doubles in these rows, in the falling and the standing column.
    #[inline(always)]
    pub(super) fn extend<L: Lanes>(
        &mut self,
        sides: Sides<L>,
        old_edge: usize,
        classes: [u32; 2],
        found: &mut Vec<Corner>,
    ) {
        let Sides { lanes, falling, standing, edge, .. } = sides;
        self.trim(standing.slot(old_edge));
        let mut covered = self.first_faller_of(self.corners.end()) as i32 - 1;
        let mut uncovered = classes[0];
        for class in 0..CLASSES {
            uncovered |= u32::from(falling.lowest[class] > covered) << class;
        }
        if uncovered & classes[1] == 0 {
            return;
        }

        let mut lowest = [NO_SLOT; 2 * CLASSES];
        lowest[..CLASSES].copy_from_slice(&falling.lowest);
        let both = old_edge.max(falling.shift).max(standing.shift).min(edge);
        for slot in falling.slot(old_edge)..falling.slot(both) {
            lowest[cell::index(falling.cells[slot])] = slot as i32;
        }
        found.clear();
        for row in (both..edge).step_by(WIDTH) {
            let (faller, target) = (falling.slot(row), standing.slot(row));
            let (fallers, targets) =
                (vector(&falling.cells, faller), vector(&standing.cells, target));
            // A mask of the corners, as a branch on each row would be mispredicted.
            let (mut above, mut innermost) = ([0; WIDTH], 0);
            for lane in
                ones((lanes.unflagged(fallers) | lanes.unflagged(targets)) & first(edge - row))
            {
                lowest[cell::index(fallers[lane])] = (faller + lane) as i32;
                above[lane] = lowest[cell::index(targets[lane])];
                innermost |= u32::from(above[lane] > covered) << lane;
                covered = covered.max(above[lane]);
            }
            for lane in ones(innermost) {
                let gap = (row + lane - falling.row(above[lane] as usize)) as i32;
                found.push(Corner { faller: above[lane], target: (target + lane) as i32, gap });
            }
        }
        self.corners.append(found);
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

    /// The first faller that the corners before `place` leave uncovered.
    #[inline(always)]
    fn first_faller_of(&self, place: Cursor) -> usize {
        self.corners.before(place).map_or(0, |before| before.faller as usize + 1)
    }

    /// The end of the targets that the corners from `place` on leave uncovered.
    #[inline(always)]
    fn target_end<L>(&self, place: Cursor, sides: Sides<L>) -> usize {
        let shelf = sides.standing.slot(sides.edge);
        self.corners.after(place).map_or(shelf, |corner| shelf.min(corner.target as usize))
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
    let Sides { lanes, falling, standing, reach, .. } = sides;
    let (start, end) = (fallers.end.saturating_sub(reach), targets.start + reach);
    let (start, end) = (start.max(fallers.start), end.min(targets.end));
    let standing_classes = lanes.values(&standing.cells, targets.start..end);
    if fallers.is_empty() || (standing_classes == 0 && end == targets.end) {
        return;
    }
    let falling_classes = lanes.values(&falling.cells, start..fallers.end);

    // From the bottom up, each class's nearest threat unless a lower faller has a nearer target.
    let mut nearest = [(0, 0); CLASSES];
    let mut count = 0;
    for class in ones(falling_classes & standing_classes) {
        let faller = lanes.rfind(&falling.cells, start..fallers.end, class as u8);
        let target = lanes.find(&standing.cells, targets.start..end, class as u8);
        nearest[count] = faller.zip(target).unwrap_or_default();
        count += 1;
    }
    nearest[..count].sort_unstable();
    let mut covered = targets.end;
    let mut offer = |faller: usize, target: usize| {
        if target < covered {
            found.pop_if(|lower| lower.faller == faller as i32);
            found.push(sides.corner(faller, target));
            covered = target;
        }
    };
    if falling_classes != 0 {
        offer(fallers.end - 1, end);
    }
    for &(faller, target) in nearest[..count].iter().rev() {
        offer(faller, target);
    }
    if start > fallers.start {
        offer(start - 1, targets.start);
    }
    found.reverse();
}
