//! A reference's play, kept as the changes from step to step.

use std::{ops::Range, sync::Arc};

use simpan_text::{Locale, Text};

use crate::{Legend, Picture};

/// One case of a play.
#[derive(Default)]
pub struct Recording {
    /// What cells hold. The first stands where a short row has no cell.
    pub symbols: Vec<Text>,
    /// The ways in which its steps are to be read.
    pub keys: Vec<Key>,
    /// The steps that were kept: the first, the last, and in order any others.
    pub shots: Vec<Shot>,
    /// The characters of a board's widest symbol.
    pub widest: usize,
    /// The answer, as a sentence.
    pub ending: Text,
}

/// How to read some steps.
#[derive(PartialEq, Eq)]
pub struct Key {
    /// Of a table's columns. A board has none.
    pub headings: Vec<Text>,
    /// What the cells mean.
    pub legend: Arc<Legend>,
}

/// One step. A cell is twice the index of its symbol, plus 1 if it is marked.
pub struct Shot {
    /// Among all the steps of the play, from 0.
    pub number: usize,
    /// What happens.
    pub caption: Text,
    /// What was left out before it, or around it.
    pub note: Text,
    /// An index into the keys.
    pub key: usize,
    /// Its rows and columns.
    pub size: [usize; 2],
    /// The numbers of its first row and of its first column.
    pub first: [usize; 2],
    /// The row and the column to keep in sight, from 0.
    pub action: [usize; 2],
    /// In reading order: a negative number passes over so many cells, and any other is XORed into
    /// the next cell. So the same changes lead here from the step before, and back.
    pub changes: Vec<i32>,
    pub(crate) kind: u32,
}

/// A recording, at one of its shots.
pub struct Tape {
    /// What it plays.
    pub recording: Arc<Recording>,
    cells: Vec<u32>,
    position: usize,
}

impl Tape {
    /// At the first shot.
    pub fn new(recording: Arc<Recording>) -> Self {
        let most = recording.shots.iter().map(|it| it.size[0] * it.size[1]).max().unwrap_or(0);
        let mut tape = Self { recording, cells: vec![0; most], position: 0 };
        tape.toggle();
        tape
    }

    /// The index of the last shot.
    pub fn last(&self) -> usize {
        self.recording.shots.len() - 1
    }

    /// Where it stands.
    pub fn shot(&self) -> &Shot {
        &self.recording.shots[self.position]
    }

    /// How to read that.
    pub fn key(&self) -> &Key {
        &self.recording.keys[self.shot().key]
    }

    /// How many columns of a terminal a cell takes, if it is a board's and not a table's.
    pub fn pitch(&self) -> Option<usize> {
        self.key().headings.is_empty().then_some(self.recording.widest + 1)
    }

    /// Stands at a shot, or at the last.
    pub fn seek(&mut self, index: usize) {
        while self.position < index.min(self.last()) {
            self.position += 1;
            self.toggle();
        }
        while self.position > index {
            self.toggle();
            self.position -= 1;
        }
    }

    /// Some rows and columns of the shot at which it stands.
    pub fn picture(&self, locale: Locale, [rows, columns]: [Range<usize>; 2]) -> Picture {
        let Shot { caption, size, first, kind, .. } = self.shot();
        let mut picture = Picture {
            caption: caption.clone(),
            headings: self.key().headings.clone(),
            first: [first[0] + rows.start, first[1] + columns.start],
            kind: *kind,
            ..Picture::default()
        };
        for (index, row) in rows.enumerate() {
            let cells = self.cells[row * size[1]..][columns.clone()].iter();
            let cells = cells.take_while(|&&cell| cell > 0);
            let marked = cells.clone().enumerate().filter(|it| it.1 % 2 == 1);
            picture.marked.extend(marked.map(|it| (index, it.0)));
            let symbol = |&cell| self.recording.symbols[cell as usize / 2].get(locale).to_owned();
            picture.rows.push(cells.map(symbol).collect());
        }
        picture
    }

    fn toggle(&mut self) {
        let mut place = 0;
        for &change in &self.recording.shots[self.position].changes {
            if change < 0 {
                place += change.unsigned_abs() as usize;
            } else {
                self.cells[place] ^= change.unsigned_abs();
                place += 1;
            }
        }
    }
}
