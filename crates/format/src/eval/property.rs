//! The named rules: `distinct`, `sorted`, `rising`, `symmetric`, `balanced`, and those of graphs.

use std::{
    cmp::Ordering,
    collections::{BTreeMap, HashSet},
};

use super::{Board, Evaluator, Stop, Worked};
use crate::{
    data::{Cell, Data, Spot},
    syntax::{FieldId, Place, Property, character, unmatched},
};

/// Columns of one length, side by side.
pub(crate) struct Table {
    /// Each column's field and first item.
    pub columns: Vec<(FieldId, Spot)>,
    pub length: usize,
}

impl Table {
    /// The items of one row.
    pub(crate) fn row(&self, index: usize) -> impl Iterator<Item = (FieldId, Spot)> {
        self.columns
            .iter()
            .map(move |&(field, first)| (field, Spot { row: first.row + index, ..first }))
    }

    /// The cell in one row of a column of single values.
    pub(crate) fn cell(&self, column: usize, index: usize) -> Cell {
        let (field, first) = self.columns[column];
        Cell { field, row: first.row + index }
    }

    pub(crate) fn compare(&self, data: &Data, a: usize, b: usize) -> Ordering {
        let mut orders = self.row(a).zip(self.row(b)).map(|(a, b)| data.collate(a, b));
        orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    }

    /// Equal rows have the same.
    pub(crate) fn fingerprint(&self, data: &Data, index: usize) -> u64 {
        let mix = |hash: u64, value: i64| {
            (hash ^ value as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
        };
        self.row(index)
            .fold(1, |hash, (field, spot)| mix(data.spelling(field, spot).fold(hash, mix), -1))
    }

    /// A row's two ends, the lower first. `None` for a loop.
    pub(crate) fn edge(&self, data: &Data, index: usize) -> Option<(i64, i64)> {
        let [from, to] = [0, 1].map(|end| data.get(self.cell(end, index)));
        (from != to).then_some((from.min(to), from.max(to)))
    }

    /// Some edges that close cycles. With those turned round, only loops are left.
    pub(crate) fn backward(&self, data: &Data) -> Vec<usize> {
        let end = |side, index| data.get(self.cell(side, index));
        // Each vertex that is not yet in the order, with how many edges still lead in, and those that lead out.
        let mut left = BTreeMap::<i64, (usize, Vec<usize>)>::new();
        for index in 0..self.length {
            left.entry(end(0, index)).or_default().1.push(index);
            left.entry(end(1, index)).or_default().0 += 1;
        }
        let mut ready = Vec::from_iter(left.iter().filter(|it| it.1.0 == 0).map(|it| *it.0));
        let mut backward = Vec::new();
        while let Some((_, (_, edges))) =
            ready.pop().and_then(|it| left.remove_entry(&it)).or_else(|| left.pop_first())
        {
            for index in edges {
                match left.get_mut(&end(1, index)) {
                    Some((1, _)) => ready.push(end(1, index)),
                    Some((waiting, _)) => *waiting -= 1,
                    None => backward.push(index),
                }
            }
        }
        backward
    }

    /// The first row that repeats an earlier one. Only rows with one fingerprint are compared.
    fn first_repeat(&self, data: &Data) -> Option<usize> {
        let mut rows = Vec::from_iter((0..self.length).map(|it| (self.fingerprint(data, it), it)));
        rows.sort_unstable();
        let repeat = |alike: &[(u64, usize)]| {
            let repeats = |&at: &usize| {
                alike[..at].iter().any(|it| self.compare(data, it.1, alike[at].1).is_eq())
            };
            (1..alike.len()).find(repeats).map(|at| alike[at].1)
        };
        rows.chunk_by(|a, b| a.0 == b.0).filter_map(repeat).min()
    }

    /// The rows' indices in rising order; equal rows stay in theirs.
    pub(crate) fn order(&self, data: &Data) -> Vec<u32> {
        let mut order: Vec<u32> = (0..self.length as u32).collect();
        let simple = |field: FieldId| {
            data.syntax.shown(field) == field
                && self
                    .columns
                    .iter()
                    .all(|column| column.1.axis == data.syntax.fields[column.0].axis)
        };
        match self.columns[..] {
            [(field, _)] if simple(field) => {
                order
                    .sort_unstable_by_key(|&index| (data.get(self.cell(0, index as usize)), index));
            }
            _ => order.sort_unstable_by(|&a, &b| {
                self.compare(data, a as usize, b as usize).then(a.cmp(&b))
            }),
        }
        order
    }
}

/// Vertices in groups that can be joined.
pub(crate) struct Groups(Vec<u32>);

impl Groups {
    pub(crate) fn new(vertices: usize) -> Self {
        Self((0..vertices as u32).collect())
    }

    pub(crate) fn leader(&mut self, mut vertex: usize) -> usize {
        while self.0[vertex] as usize != vertex {
            self.0[vertex] = self.0[self.0[vertex] as usize];
            vertex = self.0[vertex] as usize;
        }
        vertex
    }

    /// Puts one vertex's group under another's leader, and says whether they were apart.
    pub(crate) fn join(&mut self, vertex: usize, under: usize) -> bool {
        let (vertex, under) = (self.leader(vertex), self.leader(under));
        self.0[vertex] = under as u32;
        vertex != under
    }
}

impl Data<'_> {
    /// Each cell above the diagonal of the grid under a spot, with its image below, if it is square.
    pub(crate) fn mirror_images(
        &self,
        spot: Spot,
        field: FieldId,
    ) -> Option<impl Iterator<Item = [Cell; 2]> + use<>> {
        let axis = self.syntax.fields[field].axis;
        let rows = self.syntax.parent(axis);
        let (side, first) = (self.below(spot, rows).len(), self.below(spot, axis).start);
        let square = self.spots(spot, rows).all(|row| self.below(row, axis).len() == side);
        let cell = move |row, column| Cell { field, row: first + row * side + column };
        let images = move |row| (0..row).map(move |column| [cell(column, row), cell(row, column)]);
        square.then(|| (0..side).flat_map(images))
    }

    /// The entries of adjacency lists that are loops or repeats, or have no entry back.
    pub(crate) fn one_way(&self, spot: Spot, field: FieldId, first: i128) -> Vec<Cell> {
        let rows = self.syntax.parent(self.syntax.fields[field].axis);
        let mut arcs = Vec::new();
        for (from, row) in self.spots(spot, rows).enumerate() {
            let to = |cell| u32::try_from(i128::from(self.get(cell)) - first).unwrap_or(u32::MAX);
            arcs.extend(
                self.cells(row, field).map(|cell| (from as u32, to(cell), cell.row as u32)),
            );
        }
        arcs.sort_unstable();
        let lone = arcs.iter().enumerate().filter(|&(index, &(from, to, _))| {
            from == to
                || index > 0 && (arcs[index - 1].0, arcs[index - 1].1) == (from, to)
                || arcs.binary_search_by_key(&(to, from), |arc| (arc.0, arc.1)).is_err()
        });
        lone.map(|(_, arc)| Cell { field, row: arc.2 as usize }).collect()
    }
}

impl Evaluator {
    pub(crate) fn table(&mut self, data: &Data, at: Spot, places: &[Place]) -> Worked<Table> {
        let mut table = Table { columns: Vec::new(), length: 0 };
        for place in places {
            let rows = self.rows(data, at, place)?;
            if !table.columns.is_empty() && rows.len() != table.length {
                return Err(Stop::Outside);
            }
            table.length = rows.len();
            table.columns.push((place.field, Spot { axis: place.unit, row: rows.start }));
        }
        self.step(table.length)?;
        Ok(table)
    }

    pub(super) fn has(
        &mut self,
        data: &Data,
        at: Spot,
        property: &Property,
        places: &[Place],
    ) -> Worked<bool> {
        let table = self.table(data, at, places)?;
        let field = places[0].field;
        let grid = self.spot(data, at, &places[0])?;
        // The first row, or the first cell of a grid, that is at fault.
        let fault = match property {
            Property::Sorted | Property::Rising => {
                let most =
                    if *property == Property::Sorted { Ordering::Equal } else { Ordering::Less };
                (1..table.length).find(|&index| table.compare(data, index - 1, index) > most)
            }
            Property::Distinct => table.first_repeat(data),
            Property::Simple => {
                let mut seen = HashSet::new();
                (0..table.length)
                    .find(|&it| !table.edge(data, it).is_some_and(|it| seen.insert(it)))
            }
            Property::Balanced => unmatched(
                (0..table.length).map(|it| character(data.value(table.cell(0, it))).unwrap_or(' ')),
            ),
            Property::Acyclic => table.backward(data).first().copied(),
            Property::Reaches(ends) => {
                let (start, goal) =
                    (self.number(data, at, &ends[0])?, self.number(data, at, &ends[1])?);
                let reached = table.reached(data, start.try_into().map_err(|_| Stop::Outside)?);
                let is_reached = goal.try_into().is_ok_and(|goal: i64| reached.contains_key(&goal));
                (!is_reached).then(|| table.length.saturating_sub(1))
            }
            Property::Region(open) => {
                let (open, board) = (self.values(data, at, open)?, Board::new(data, grid, field));
                let is_open = |cell| open.contains(data.value(cell));
                let ways = board.ways(|cell| is_open(cell).then_some(true));
                (0..board.size).find(|&at| ways[at].is_none() && is_open(board.cell(at)))
            }
            Property::Mirrored => data.mirror_images(grid, field).map_or(Some(0), |mut pairs| {
                let unlike = pairs.find(|&[upper, lower]| data.value(upper) != data.value(lower));
                unlike.map(|[_, lower]| lower.row - table.cell(0, 0).row)
            }),
            Property::Undirected(first) => {
                let lone = data.one_way(grid, field, self.number(data, at, first)?);
                lone.iter().map(|cell| cell.row - table.cell(0, 0).row).min()
            }
            Property::Connected { vertices, tree } => {
                let (first, last) = self.values(data, at, vertices)?.ends().ok_or(Stop::Outside)?;
                unjoined(data, &table, first, last.abs_diff(first), *tree)
            }
        };
        if let Some(index) = fault {
            let item = table.row(index).next().filter(|_| index < table.length);
            self.last = item.and_then(|(field, spot)| data.cells(spot, field).next());
        }
        Ok(fault.is_none())
    }
}

/// The edge that closes a cycle in a tree, or the last one if fewer than `joins` of them join.
fn unjoined(data: &Data, edges: &Table, first: i64, joins: u64, tree: bool) -> Option<usize> {
    let last = edges.length.saturating_sub(1);
    let Some(mut joins) = usize::try_from(joins).ok().filter(|&joins| joins <= edges.length) else {
        return Some(last);
    };
    let vertices = joins + 1;
    let mut groups = Groups::new(vertices);
    for index in 0..edges.length {
        let vertex = |end| data.get(edges.cell(end, index)).wrapping_sub(first) as usize;
        let (from, to) = (vertex(0), vertex(1));
        if from.max(to) < vertices && groups.join(from, to) {
            joins -= 1;
        } else if tree {
            return Some(index);
        }
    }
    (joins > 0).then_some(last)
}
