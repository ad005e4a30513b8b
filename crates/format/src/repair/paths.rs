//! Opens a way where a rule promises one.

use std::collections::BTreeSet;

use super::Repairer;
use crate::{
    data::Values,
    eval::{Board, Table},
};

/// So many of the open values are looked at for one to carve with.
const FLOORS: usize = 16;

impl Repairer<'_> {
    /// Moves one edge, so that it leads to the goal from a vertex that the start leads to.
    pub(super) fn lead(&mut self, edges: &Table, start: i64, goal: i64) -> Option<()> {
        let reached = edges.reached(&self.data, start);
        let from = self.dice.pick(&Vec::from_iter(reached.keys().copied()));
        let before = |vertex: &i64| Some(self.data.get(edges.cell(0, reached[vertex]?)));
        let way = std::iter::successors(Some(from), before).filter_map(|it| reached[&it]);
        let way = BTreeSet::from_iter(way);
        let spare = Vec::from_iter((0..edges.length).filter(|it| !way.contains(it)));
        // If all edges are on the way there, the last of them goes to the goal instead.
        let (edge, from) = match spare[..] {
            [] => (reached[&from]?, before(&from)?),
            _ => (self.dice.pick(&spare), from),
        };
        let ends = [(edges.cell(0, edge), from), (edges.cell(1, edge), goal)];
        let fits = ends.iter().all(|&(cell, vertex)| self.domain(cell).contains(vertex));
        fits.then(|| ends.into_iter().for_each(|(cell, vertex)| self.set(cell, vertex)))
    }

    /// Opens the fewest cells that lie between the first open cell and each other, but no pinned one.
    pub(super) fn carve(&mut self, board: &Board, open: &Values) -> Option<()> {
        let domain = self.domain(board.cell(0));
        // A value that a rule counts stands for a thing, and the floor does not.
        let is_counted = |value| self.counted.iter().any(|it| it.1.contains(value));
        let floors = open.iter().filter(|&it| domain.contains(it)).take(FLOORS);
        let floor = floors.min_by_key(|&it| is_counted(it))?;
        let is_open = |it: &Self, cell| open.contains(it.data.value(cell));
        let mut ways =
            board.ways(|cell| Some(is_open(self, cell)).filter(|&it| it || !self.is_pinned(cell)));
        for first in Vec::from_iter((0..board.size).filter(|&at| is_open(self, board.cell(at)))) {
            let mut at = first;
            while let (1.., before) = ways[at]? {
                if !is_open(self, board.cell(at)) {
                    self.set(board.cell(at), floor);
                }
                (ways[at], at) = (Some((0, before)), before as usize);
            }
        }
        Some(())
    }
}
