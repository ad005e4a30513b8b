//! Where one can go: along directed edges, and through a grid's open cells.

use std::collections::{BTreeMap, VecDeque};

use super::Table;
use crate::{
    data::{Cell, Data, Spot},
    syntax::FieldId,
};

impl Table {
    /// Each vertex that the edges lead to from `start`, with the edge that first does.
    pub(crate) fn reached(&self, data: &Data, start: i64) -> BTreeMap<i64, Option<usize>> {
        let mut out = BTreeMap::<i64, Vec<usize>>::new();
        (0..self.length).for_each(|it| out.entry(data.get(self.cell(0, it))).or_default().push(it));
        let (mut reached, mut next) = (BTreeMap::new(), vec![(start, None)]);
        while let Some((vertex, edge)) = next.pop() {
            reached.entry(vertex).or_insert(edge);
            let edges = out.remove(&vertex).unwrap_or_default();
            next.extend(edges.into_iter().map(|it| (data.get(self.cell(1, it)), Some(it))));
        }
        reached
    }
}

/// The cells of a grid whose rows are all as long, numbered row by row.
pub(crate) struct Board {
    first: Cell,
    width: usize,
    pub size: usize,
}

impl Board {
    pub(crate) fn new(data: &Data, grid: Spot, field: FieldId) -> Self {
        let axis = data.syntax.fields[field].axis;
        let (cells, rows) = (data.below(grid, axis), data.below(grid, data.syntax.parent(axis)));
        let width = cells.len() / rows.len().max(1);
        Self { first: Cell { field, row: cells.start }, width, size: cells.len() }
    }

    pub(crate) fn cell(&self, at: usize) -> Cell {
        Cell { row: self.first.row + at, ..self.first }
    }

    /// The ways from the first open cell that pass the fewest others. `is_open` has `None` for a cell
    /// that cannot be passed. For each cell that has a way: how many it passes, and the cell before it.
    pub(crate) fn ways(&self, is_open: impl Fn(Cell) -> Option<bool>) -> Vec<Option<(u32, u32)>> {
        let mut ways = vec![None; self.size];
        let start = (0..self.size).find(|&at| is_open(self.cell(at)) == Some(true));
        let mut next = VecDeque::from_iter(start);
        start.inspect(|&at| ways[at] = Some((0, at as u32)));
        while let Some(at) = next.pop_front() {
            let (column, passed) = (at % self.width, ways[at].map_or(0, |it| it.0));
            let beside = [
                at.checked_sub(self.width),
                Some(at + self.width).filter(|&it| it < self.size),
                (column > 0).then(|| at - 1),
                (column + 1 < self.width).then_some(at + 1),
            ];
            for to in beside.into_iter().flatten() {
                let Some(open) = is_open(self.cell(to)).filter(|_| ways[to].is_none()) else {
                    continue;
                };
                ways[to] = Some((passed + u32::from(!open), at as u32));
                if open { next.push_front(to) } else { next.push_back(to) }
            }
        }
        ways
    }
}
