//! A board that can stand at any step of its game. It keeps the first board and the removals, and
//! no board in between: a step either way, and reading a cell, take logarithmic time.

use simpan_candy::Cell;

use crate::{Falling, Steps, survivors::Survivors};

/// A [`Falling`] board, at one of its steps.
pub struct Film {
    /// Its rows.
    pub height: usize,
    /// Its columns.
    pub width: usize,
    /// The first board, row by row, as indices into `symbols`. 0 is an empty cell.
    pub start: Vec<u16>,
    /// How each kind of cell is written.
    pub symbols: Vec<String>,
    /// What vanishes.
    pub script: Steps,
    /// For each column, from the bottom.
    survivors: Vec<Survivors>,
    /// Where the cells removed so far stood at the start, from the bottom.
    gone: Vec<u32>,
    position: usize,
}

impl Film {
    /// At the start.
    pub fn new(Falling { width, start, symbols, script, .. }: Falling) -> Self {
        let height = start.len() / width;
        let survivors = (0..width).map(|_| Survivors::all(height)).collect();
        Self { height, width, start, symbols, script, survivors, gone: Vec::new(), position: 0 }
    }

    /// How many it has.
    pub fn steps(&self) -> usize {
        match &self.script {
            Steps::Squares(squares) => squares.len(),
            Steps::Waves(waves) => waves.len(),
        }
    }

    /// How many cells have gone so far.
    pub fn removed(&self) -> usize {
        self.gone.len()
    }

    /// The cells that the next step removes, in reading order.
    pub fn marked(&self) -> Vec<Cell> {
        let cell = |place: usize| Cell { row: place / self.width, column: place % self.width };
        match &self.script {
            _ if self.position == self.steps() => Vec::new(),
            Steps::Squares(squares) => [0, 1, self.width, self.width + 1]
                .map(|offset| cell(squares[self.position] as usize + offset))
                .to_vec(),
            Steps::Waves(waves) => {
                waves[self.position].iter().map(|&at| cell(at as usize)).collect()
            }
        }
    }

    /// Stands after `step` steps, or at the end.
    pub fn seek(&mut self, step: usize) {
        while self.position < step.min(self.steps()) {
            // From the top down, so that no cell has fallen before its turn.
            for cell in self.marked() {
                let origin = self.origin(cell).expect("a step removes cells that are there");
                self.survivors[cell.column].add(origin, -1);
                self.gone.push(origin as u32);
            }
            self.position += 1;
        }
        while self.position > step {
            self.position -= 1;
            for cell in self.marked().iter().rev() {
                let origin = self.gone.pop().expect("each step left its cells here");
                self.survivors[cell.column].add(origin as usize, 1);
            }
        }
    }

    /// What stands in a cell, as an index into `symbols`.
    pub fn kind(&self, cell: Cell) -> usize {
        let first = |origin| self.start[(self.height - 1 - origin) * self.width + cell.column];
        self.origin(cell).map_or(0, first).into()
    }

    fn origin(&self, cell: Cell) -> Option<usize> {
        self.survivors[cell.column].nth((self.height - 1 - cell.row) as u32)
    }
}
