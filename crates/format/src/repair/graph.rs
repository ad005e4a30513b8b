//! Builds trees, connected and acyclic graphs, and adjacency lists.

use std::collections::HashSet;

use super::Repairer;
use crate::{
    data::{Cell, Spot},
    eval::Table,
    syntax::{FieldId, Length},
};

/// Up to this many vertices, every pair is considered for an edge.
const DENSE: usize = 64;

impl Repairer<'_> {
    /// The numbers below `count`, shuffled in most inputs.
    fn labels(&mut self, count: usize) -> Vec<u32> {
        let labels = 0..count as u32;
        if self.dice.one_in(3) { labels.collect() } else { self.dice.shuffled(labels) }
    }

    /// Writes a spanning tree over some of the edges.
    pub(super) fn connect(
        &mut self,
        edges: &Table,
        (first, last): (i64, i64),
        tree: bool,
    ) -> Option<()> {
        let needed = usize::try_from(last.abs_diff(first)).ok()?;
        if needed > edges.length || tree && needed < edges.length {
            return None;
        }
        let (labels, rows) = (self.labels(needed + 1), self.labels(edges.length));
        let (shape, either_way) = (self.dice.below(8), self.dice.one_in(2));
        for (child, &row) in (1..=needed).zip(&rows) {
            let parent = match shape {
                0 => child - 1,                                  // a path
                1 => 0,                                          // a star
                2 => (child - 1) / 2,                            // a heap
                3 => child - 1 - self.dice.below(child.min(3)),  // deep, with twigs
                4 if child <= needed / 2 => child - 1,           // a caterpillar's spine
                4 => self.dice.below(child.min(needed / 2 + 1)), // and its legs
                _ => self.dice.below(child),
            };
            let mut ends = [parent, child].map(|vertex| first + i64::from(labels[vertex]));
            let cells = [0, 1].map(|end| edges.cell(end, row as usize));
            if either_way && self.dice.one_in(2) {
                ends.reverse();
            }
            for ends in [ends, [ends[1], ends[0]]] {
                cells.into_iter().zip(ends).for_each(|(cell, vertex)| self.set(cell, vertex));
                if self.row_fits(&cells) {
                    break;
                }
            }
            cells.into_iter().for_each(|cell| self.pin(cell));
        }
        Some(())
    }

    /// Turns round the edges that close cycles, and draws loops again.
    pub(super) fn orient(&mut self, edges: &Table) -> Option<()> {
        for index in edges.backward(&self.data) {
            let cells = [0, 1].map(|end| edges.cell(end, index));
            let ends = cells.map(|cell| self.data.get(cell));
            cells.into_iter().rev().zip(ends).for_each(|(cell, vertex)| self.set(cell, vertex));
            if ends[0] == ends[1] {
                self.redraw(&cells, u128::MAX);
            }
        }
        Some(())
    }

    /// Replaces the newest adjacency lists with those of a simple graph of about their lengths.
    pub(super) fn undirected(&mut self, grid: Spot, field: FieldId, first: i64) -> Option<()> {
        let syntax = self.data.syntax;
        let (axis, rows) = (syntax.fields[field].axis, syntax.parent(syntax.fields[field].axis));
        let (lists, entries) = (self.data.below(grid, rows), self.data.below(grid, axis));
        let alone =
            syntax.fields.iter().filter(|other| syntax.within(other.axis, axis)).count() == 1;
        if !alone
            || lists.end < self.data.rows[rows]
            || axis + 1 < syntax.axes.len() && syntax.parent(axis + 1) == axis
        {
            return None;
        }
        let length = &syntax.axes[axis].length;
        let degree = length.fields().into_iter().find(|&degree| syntax.fields[degree].axis == rows);
        let first_list = Spot { axis: rows, row: lists.start };
        let least = match length {
            Length::Free(lengths) => {
                self.evaluator.values(&self.data, first_list, lengths).ok()?.ends()
            }
            Length::Stated(_) => self.domain(Cell { field: degree?, row: lists.start }).ends(),
        };
        let wanted =
            self.data.spots(grid, rows).map(|list| self.data.below(list, axis).len()).collect();
        let arcs = self.simple_graph(wanted, least?.0.max(0) as usize);

        self.data.columns[field].truncate(entries.start);
        self.data.starts[axis].truncate(lists.start);
        self.data.rows[axis] = entries.start;
        let mut arcs = arcs.into_iter().peekable();
        for (vertex, list) in (0..).zip(self.data.spots(grid, rows)) {
            self.data.open(axis);
            while let Some((_, to)) = arcs.next_if(|arc| arc.0 == vertex) {
                self.data.grow(axis);
                self.data.columns[field].push(first.saturating_add(to.into()));
            }
            if let (Length::Stated(length), Some(field)) = (length, degree) {
                let found = self.data.below(list, axis).len();
                self.evaluator.solve(
                    &mut self.data,
                    (list, length),
                    Cell { field, row: list.row },
                    found,
                );
            }
        }
        self.changed();
        Some(())
    }

    /// Both directions of each edge, by first vertex. No degree is less than `least`.
    fn simple_graph(&mut self, wanted: Vec<usize>, least: usize) -> Vec<(u32, u32)> {
        let count = wanted.len();
        let stubs =
            (0..).zip(&wanted).flat_map(|(vertex, &degree)| std::iter::repeat_n(vertex, degree));
        let stubs: Vec<u32> = self.dice.shuffled(stubs);
        let (mut joined, mut arcs, mut degrees) = (HashSet::new(), Vec::new(), vec![0; count]);
        let mut join = |degrees: &mut [usize], a: usize, b: usize| {
            if a != b && joined.insert((a.min(b) as u32, a.max(b) as u32)) {
                arcs.extend([(a as u32, b as u32), (b as u32, a as u32)]);
                degrees[a] += 1;
                degrees[b] += 1;
            }
        };
        stubs
            .chunks_exact(2)
            .for_each(|pair| join(&mut degrees, pair[0] as usize, pair[1] as usize));
        for a in 0..count {
            for b in (1..count).map(|step| (a + step) % count) {
                if degrees[a] < least || degrees[a] < wanted[a] && degrees[b] < wanted[b] {
                    join(&mut degrees, a, b);
                } else if count > DENSE {
                    break;
                }
            }
        }
        self.effort += stubs.len();
        if self.dice.one_in(2) {
            arcs.sort_unstable();
        } else {
            arcs.sort_by_key(|arc| arc.0);
        }
        arcs
    }
}
