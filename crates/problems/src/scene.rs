//! An input as something to look at.

use std::{fmt, sync::Arc};

use simpan_candy::Cell;
use simpan_text::{Text, say::fault as say};

use crate::{Film, Frame};

/// What `replay` steps through, and what a counterexample shows.
#[derive(Clone)]
pub struct Scene {
    /// How many boards, games or cases it has: at least one.
    pub reels: usize,
    open: Arc<dyn Fn(usize) -> (Text, Reel) + Send + Sync>,
    /// The one to look at first, after a failure.
    pub focus: usize,
    /// How it all ends.
    pub ending: Option<Text>,
    /// Whether it is the solution's play, and not the right one.
    pub is_own: bool,
}

impl Scene {
    pub(crate) fn new(
        reels: usize,
        open: impl Fn(usize) -> (Text, Reel) + Send + Sync + 'static,
    ) -> Self {
        Self { reels, open: Arc::new(open), focus: reels - 1, ending: None, is_own: false }
    }

    /// One of its reels, worked out on demand, with its title.
    pub fn open(&self, index: usize) -> (Text, Reel) {
        (self.open)(index)
    }
}

impl fmt::Debug for Scene {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Scene").field("reels", &self.reels).finish_non_exhaustive()
    }
}

/// Something to step through.
pub enum Reel {
    /// A board that loses cells.
    Falling(Falling),
    /// Questions and their replies.
    Round(Round),
    /// Pictures, at least one.
    Frames(Vec<Frame>),
}

impl Reel {
    /// Its boards, one for each step. A falling board of more than `most_cells` gives none.
    pub fn boards(self, most_cells: usize) -> Vec<Frame> {
        match self {
            Self::Frames(frames) => frames,
            Self::Falling(board) if board.start.len() <= most_cells => {
                let mut film = Film::new(board);
                let steps = film.steps();
                let board = |step| {
                    film.seek(step);
                    let film = &film;
                    let row = |row| {
                        (0..film.width)
                            .map(move |column| &film.symbols[film.kind(Cell { row, column })])
                    };
                    Frame::new(say::after_step(step), (0..film.height).map(row))
                };
                (0..=steps).map(board).collect()
            }
            Self::Falling(_) | Self::Round(_) => Vec::new(),
        }
    }
}

/// A board on which cells vanish, and those above them fall.
pub struct Falling {
    /// Its columns.
    pub width: usize,
    /// The first board, row by row, as indices into `symbols`. 0 is an empty cell.
    pub start: Vec<u16>,
    /// How each kind of cell is written.
    pub symbols: Vec<String>,
    /// What vanishes.
    pub script: Steps,
    /// What it comes to, where there are several boards.
    pub result: Option<Text>,
}

/// What each step removes. A place is `row * width + column`, at the moment of the step.
#[derive(serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Steps {
    /// The top left of each 2×2 square.
    Squares(Vec<u32>),
    /// Every cell of each wave, in reading order.
    Waves(Vec<Vec<u32>>),
}

/// One game, with what could be known after each reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// `None` where a problem gives replies only.
    pub secret: Option<String>,
    /// The candidates before the first guess.
    pub candidates: usize,
    /// The queries.
    pub turns: Vec<Turn>,
    /// What the player named as the secret, if it came to that.
    pub answer: Option<String>,
    /// The first of the turns whose reply rules that answer out.
    pub contradicted: Option<usize>,
}

/// A guess and its reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// As it was asked. An invalid one may be any text.
    pub guess: String,
    /// `None` for an invalid guess.
    pub reply: Option<String>,
    /// How many candidates are left after it.
    pub left: usize,
    /// Those candidates, when they are few; otherwise empty.
    pub few: Vec<String>,
}
