//! A scene as something to step through: for `replay`, the pages and a counterexample's frames.

mod paint;

use std::ops::Range;

use simpan_problems::{Film, Reel, Round, Scene, Tape};
use simpan_text::Text;

pub(crate) use paint::{Paint, drawn, legend, turns};

/// A reel that can stand at any of its steps.
pub(crate) enum Playback {
    Board(Film),
    Round(Round),
    Frames(Tape),
}

impl Playback {
    /// One of a scene's reels, with its title.
    pub(crate) fn open(scene: &Scene, index: usize) -> (Text, Self) {
        match scene.open(index) {
            (title, Reel::Falling(board)) => (title, Self::Board(Film::new(board))),
            (title, Reel::Round(round)) => (title, Self::Round(round)),
            (title, Reel::Frames(tape)) => (title, Self::Frames(tape)),
        }
    }

    pub(crate) fn steps(&self) -> usize {
        match self {
            Self::Board(film) => film.steps(),
            Self::Round(round) => round.turns.len(),
            Self::Frames(tape) => tape.last(),
        }
    }

    /// What a step is called. A long play skips some numbers.
    pub(crate) fn number(&self, step: usize) -> usize {
        if let Self::Frames(tape) = self { tape.recording.shots[step].number } else { step }
    }

    /// The first step that has at least this number.
    pub(crate) fn step(&self, number: usize) -> usize {
        let Self::Frames(tape) = self else { return number };
        tape.recording.shots.partition_point(|it| it.number < number)
    }
}

/// The part of `0..all` to show. It moves only when `action` would be at its edge or outside it.
pub(crate) fn in_sight(
    first: &mut usize,
    room: usize,
    all: usize,
    action: Option<usize>,
) -> Range<usize> {
    let room = room.min(all);
    if let Some(at) =
        action.filter(|&at| at < *first + room / 8 || at + 2 + room / 8 > *first + room)
    {
        *first = (at + 1).saturating_sub(room.div_ceil(2));
    }
    *first = (*first).min(all - room);
    *first..*first + room
}

#[cfg(test)]
mod tests {
    use simpan_candy::{Cell, Family, Order};
    use simpan_judge::Problem;
    use simpan_problems::{Reel, Variation};

    use super::*;

    #[test]
    fn a_film_runs_to_the_engines_final_board_and_back() {
        let shown = |film: &Film| -> String {
            let cell = |at| Cell { row: at / film.width, column: at % film.width };
            (0..film.start.len()).map(|at| film.symbols[film.kind(cell(at))].as_str()).collect()
        };
        for (rows, order) in [(1, Order::Top), (64, Order::Top), (301, Order::Bottom)] {
            let board = Family::Random2.board(rows, 1).unwrap();
            let mut candy = Problem::named("candy").unwrap();
            candy.vary(Variation::Order(order));
            let input = candy.read(format!("{rows}\n1\n{board}2\n{board}").as_bytes()).unwrap();
            let Reel::Falling(falling) = candy.scene(&input).unwrap().open(0).1 else { panic!() };
            let mut film = Film::new(falling);
            film.seek(usize::MAX);
            assert_eq!(shown(&film).as_bytes(), board.play(order).board.rows().as_flattened());
            film.seek(0);
            assert_eq!(shown(&film).as_bytes(), board.rows().as_flattened());
        }
    }
}
