//! Rules of a grid: its border, its diagonal, its rare symbols and its fixed cells.

use std::collections::BTreeMap;

use simpan_text::say::draft as say;

use super::{CHANCE, Rule};
use crate::draft::{
    Sketch,
    domain::range,
    integer,
    role::{Grid, Index, Role},
    shape::Count,
};

/// A grid of more symbols than this holds amounts, not things.
const THINGS: usize = 8;

/// One grid of one sample, row by row. It has a cell.
struct Board<'a> {
    cells: Vec<&'a str>,
    width: usize,
    time: u32,
}

impl<'a> Board<'a> {
    fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    fn at(&self, row: usize, column: usize) -> Option<&'a str> {
        self.cells
            .get(row.checked_mul(self.width)? + column)
            .copied()
            .filter(|_| column < self.width)
    }

    /// The cells at the places that `wanted` picks by row and column.
    fn select(&self, wanted: impl Fn(usize, usize) -> bool) -> impl Iterator<Item = &'a str> {
        let cells = self.cells.iter().enumerate();
        cells.filter(move |(at, _)| wanted(at / self.width, at % self.width)).map(|(_, cell)| *cell)
    }

    fn border(&self) -> impl Iterator<Item = &'a str> {
        self.select(|row, column| {
            [0, self.height() - 1].contains(&row) || [0, self.width - 1].contains(&column)
        })
    }

    fn count(&self, symbol: &str) -> usize {
        self.cells.iter().filter(|cell| **cell == symbol).count()
    }
}

/// The item, if all are the same.
fn only<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|first| items.all(|item| item == *first))
}

impl Sketch {
    pub(super) fn grid_rules(&self, grid: Grid) -> Vec<Rule> {
        let (id, boards) = (grid.field, self.boards(grid));
        let name = &self.names[id];
        let rule = |test, why| Rule::new(test, why, id, self.fields[id].repeats.len() - 1);
        let mut totals: BTreeMap<&str, usize> = BTreeMap::new();
        boards
            .iter()
            .flat_map(|board| &board.cells)
            .for_each(|cell| *totals.entry(cell).or_default() += 1);
        let cells: usize = totals.values().sum();
        if totals.len() < 2 {
            return Vec::new();
        }
        let mut rules = Vec::new();
        let edge = boards.iter().flat_map(Board::border).count();
        let wall = only(boards.iter().flat_map(Board::border)).filter(|wall| {
            // A grid that is nearly all empty has an empty border by chance.
            let chance = (totals[wall] as f64 / cells as f64).powf(edge as f64);
            (totals[wall] == edge || chance < CHANCE)
                && boards.iter().all(|board| board.width > 2 && board.height() > 2)
        });
        if let Some(wall) = wall {
            rules.push(
                rule(format!("border({name}) == {}", self.symbol(id, wall)), say::border())
                    .structural(),
            );
        }
        if grid.height == grid.width && rules.is_empty() {
            rules.extend(self.matrix_rules(grid, &boards, &totals).into_iter().map(
                |(test, why, structural)| Rule { structural, sure: structural, ..rule(test, why) },
            ));
            if !rules.is_empty() {
                return rules;
            }
        }
        rules.extend(self.start_rule(grid, &boards, wall));
        let mut placed = !rules.is_empty();
        let things = totals.len() <= THINGS && cells >= 2 * totals.len();
        let mut present = Vec::new();
        for (&symbol, &total) in &totals {
            let counts = || boards.iter().map(|board| board.count(symbol));
            let written = self.symbol(id, symbol);
            // A letter stands for something, as does a number apart from the others, or -1.
            let has = |value: i64| totals.contains_key(value.to_string().as_str());
            let apart = match integer(symbol).filter(|value| (-1000..1000).contains(value)) {
                Some(-1) => self.fields[id].integers().is_some_and(|values| values.least == -1),
                value => {
                    things
                        && value.is_none_or(|value| {
                            ![value - 1, value + 1, value / 2]
                                .into_iter()
                                .any(|near| near != value && has(near))
                        })
                }
            };
            if !(apart || things && totals.len() <= 4) {
                continue;
            }
            let (least, most) = (counts().min().unwrap_or(0), counts().max().unwrap_or(0));
            let rare = 6 * total <= cells;
            let steady = boards.len() > 2
                || boards.len() > most && most == 1
                || apart && (most == 1 || symbol == "-1");
            let (test, why) = match (least, most) {
                (1..=2, _) if least == most && rare && steady => {
                    (format!("== {most}"), say::exactly())
                }
                (0, _) => continue,
                _ if !(3..=4).contains(&totals.len()) => continue,
                _ if rare => (format!("in {}", range(least.min(2), most + 3)), say::rare()),
                _ => {
                    present.extend((Some(symbol) != wall).then_some(written));
                    continue;
                }
            };
            let is_sure = test.starts_with("==") && boards.len() > 1;
            rules.push(rule(format!("count({name}, {written}) {test}"), why).sure_if(is_sure));
            placed = true;
        }
        match &present[..] {
            [] => {}
            [symbol] => rules.push(rule(format!("count({name}, {symbol}) > 0"), say::present())),
            _ => rules.push(rule(
                format!("for value in {}: count({name}, value) > 0", present.join("|")),
                say::present(),
            )),
        }
        // With nothing to mark a start, a path runs from corner to corner.
        let corners =
            boards.iter().flat_map(|board| [board.cells[0], board.cells[board.cells.len() - 1]]);
        if let (Some(open), Count::Tied(height), Count::Tied(width)) =
            (only(corners), grid.height, grid.width)
            && !placed
            && totals.len() == 2
        {
            let [height, width] = [height, width].map(|side| side.write(&self.names));
            let open = self.symbol(id, open);
            let test =
                format!("{name}[0][0] == {open} and {name}[{height}-1][{width}-1] == {open}");
            rules.push(rule(test, say::corners()));
        }
        rules
    }

    fn boards(&self, grid: Grid) -> Vec<Board<'_>> {
        let field = &self.fields[grid.field];
        let board = |rows: std::ops::Range<usize>| {
            let tokens = field.tokens(rows.clone());
            let cells: Vec<&str> = match field.array {
                Some(_) => tokens.collect(),
                None => tokens.flat_map(|row| row.split_inclusive(|_| true)).collect(),
            };
            let (width, time) = (cells.len() / rows.len(), field.rows[rows.start].time);
            (width > 0).then_some(Board { cells, width, time })
        };
        field.tables().into_iter().filter_map(board).collect()
    }

    /// The rules of a square that holds a value for each pair, and whether they are structural.
    fn matrix_rules(
        &self,
        grid: Grid,
        boards: &[Board],
        totals: &BTreeMap<&str, usize>,
    ) -> Vec<(String, simpan_text::Text, bool)> {
        let (name, mut rules) = (&self.names[grid.field], Vec::new());
        let mirrored = |board: &Board| {
            let side = board.width;
            (0..side * side)
                .all(|at| board.at(at / side, at % side) == board.at(at % side, at / side))
        };
        let symmetric = boards.iter().any(|board| board.width > 2) && boards.iter().all(mirrored);
        rules.extend(symmetric.then(|| (format!("symmetric({name})"), say::symmetric(), true)));
        let diagonal = || boards.iter().flat_map(|board| board.select(|row, column| row == column));
        let Some(symbol) = only(diagonal()) else { return rules };
        let (on, cells) = (diagonal().count(), totals.values().sum::<usize>());
        let share = (totals[symbol] - on) as f64 / (cells - on) as f64;
        let written = self.symbol(grid.field, symbol);
        if on > 2 && (symmetric || share.powi(on as i32) < CHANCE) {
            rules.push((format!("for i: {name}[i][i] == {written}"), say::diagonal(), true));
            let test = format!("for i, j: i == j or {name}[i][j] != {written}");
            rules.extend(
                (share == 0.0 && totals.len() > 2).then(|| (test, say::only_diagonal(), false)),
            );
        }
        rules
    }

    /// What the cell holds that a pair of coordinates beside the grid points to.
    fn start_rule(&self, grid: Grid, boards: &[Board], wall: Option<&str>) -> Option<Rule> {
        let field = &self.fields[grid.field];
        let around = &field.repeats[..field.repeats.len() - 1];
        let (id, from) = self.roles.iter().enumerate().find_map(|(id, role)| match *role {
            Role::Index { of, from, kind: Index::Axis(0) }
                if Count::Tied(of) == grid.height && self.fields[id].repeats == around =>
            {
                Some((id, from))
            }
            _ => None,
        })?;
        let cell = |board: &Board<'_>, from: i64| {
            let rows = &self.fields[id].rows;
            let after = rows.partition_point(|row| row.time < board.time);
            let time = if id < grid.field { board.time } else { rows.get(after)?.time };
            let index = |id: usize| usize::try_from(self.fields[id].value_at(time)? - from).ok();
            board.at(index(id)?, index(id + 1)?).map(str::to_owned)
        };
        // Coordinates that point into the wall are counted from 0, though no 0 was seen.
        let (symbol, from) = [from, 0].into_iter().find_map(|from| {
            let symbol = only(boards.iter().map(|board| cell(board, from)))??;
            (Some(symbol.as_str()) != wall).then_some((symbol, from))
        })?;
        let shift = if from == 0 { "" } else { "-1" };
        let [name, row, column] = [grid.field, id, id + 1].map(|id| &self.names[id]);
        let test = format!(
            "{name}[{row}{shift}][{column}{shift}] == {}",
            self.symbol(grid.field, &symbol)
        );
        Some(Rule::new(test, say::cell(), grid.field.max(id), around.len()))
    }
}
