//! One frame of a replay: a reel at a step, cut to the room there is.

use std::ops::Range;

use simpan_problems::Film;
use simpan_problems::{Round, Scene, Steps};
use simpan_text::{
    Text, grouped,
    say::{common, judge, replay as say},
};

use crate::{
    replay::{Paint, Playback, turns},
    ui::{BOLD, FAINT, shown, styled},
};

/// Printed frames show a board whole up to this height, and otherwise this many rows of it.
const WHOLE_ON_PAPER: usize = 100;
const PART_ON_PAPER: usize = 16;
/// The lines of a frame that are not rows or turns.
const MARGIN: usize = 2;

pub(super) struct View {
    pub(super) index: usize,
    pub(super) reel: Playback,
    pub(super) step: usize,
    title: Text,
    /// The first row and column in sight.
    top: usize,
    left: usize,
    /// Whether the next frame moves to the action; scrolling turns that off until the next step.
    following: bool,
}

impl View {
    pub(super) fn open(scene: &Scene, index: usize) -> Self {
        let (title, reel) = Playback::open(scene, index);
        Self { index, reel, step: 0, title, top: 0, left: 0, following: true }
    }

    pub(super) fn go_to(&mut self, step: usize) {
        (self.step, self.following) = (step.min(self.reel.steps()), true);
        if let Playback::Board(film) = &mut self.reel {
            film.seek(self.step);
        }
    }

    pub(super) fn scroll(&mut self, rows: isize) {
        (self.top, self.following) = (self.top.saturating_add_signed(rows), false);
    }

    pub(super) fn room_on_paper(&self) -> usize {
        match &self.reel {
            Playback::Board(film) if film.height > WHOLE_ON_PAPER => PART_ON_PAPER + MARGIN,
            _ => usize::MAX,
        }
    }

    /// The frame, in about so many lines and columns of a terminal.
    pub(super) fn lines(&mut self, height: usize, width: usize) -> Vec<String> {
        let room = height.saturating_sub(MARGIN).max(2);
        let step = say::step(&number(self.step), &number(self.reel.steps()));
        let mut heading = format!("{}  {}", styled(BOLD, &self.title), shown(step));
        let (caption, paint, action) = match &mut self.reel {
            Playback::Round(round) => {
                return [vec![heading], game(round, self.step, room)].concat();
            }
            Playback::Frames(frames) => {
                let paint = Paint::of_frame(&frames[self.step]);
                let action = paint.marked.first().copied();
                (frames[self.step].caption.clone(), paint, action)
            }
            Playback::Board(film) => {
                heading += ", ";
                heading += &shown(match film.script {
                    Steps::Squares(_) => say::score(&number(self.step)),
                    Steps::Waves(_) => say::removed(&number(film.removed())),
                });
                // At the end nothing is marked, so the last action is the place to be.
                film.seek(self.step.min(film.steps().saturating_sub(1)));
                let action = film.marked().first().copied();
                film.seek(self.step);
                (caption(film), Paint::of_film(film, &[]), action)
            }
        };
        let (action, label) = (action.filter(|_| self.following), paint.height.to_string().len());
        let across = (width.saturating_sub(label + 2) / paint.pitch()).max(2);
        let rows = in_sight(&mut self.top, room, paint.height, action.map(|cell| cell.row));
        let columns = in_sight(&mut self.left, across, paint.width, action.map(|cell| cell.column));
        let row = |row| {
            format!("{FAINT}{:>label$}{FAINT:#} {}", row + 1, paint.row(row, columns.clone()))
        };
        [heading, shown(caption)].into_iter().chain(rows.map(row)).collect()
    }
}

/// The part of `0..all` to show. It moves only when `action` would be at its edge or outside it.
fn in_sight(first: &mut usize, room: usize, all: usize, action: Option<usize>) -> Range<usize> {
    let room = room.min(all);
    if let Some(at) =
        action.filter(|&at| at < *first + room / 8 || at + 2 + room / 8 > *first + room)
    {
        *first = (at + 1).saturating_sub(room.div_ceil(2));
    }
    *first = (*first).min(all - room);
    *first..*first + room
}

fn caption(film: &Film) -> Text {
    match (&film.script, &film.marked()[..]) {
        (_, []) => say::game_over(),
        (Steps::Squares(_), [cell, ..]) => say::next_square(
            &film.symbols[film.kind(*cell)],
            &number(cell.row + 1),
            &number(cell.column + 1),
        ),
        (Steps::Waves(_), cells) => say::next_wave(&number(cells.len())),
    }
}

fn game(round: &Round, step: usize, room: usize) -> Vec<String> {
    let secret = round.secret.as_deref().map(judge::secret_is);
    let start = say::before_any_guess(&common::candidates(round.candidates));
    let answer = round.answer.as_deref().filter(|_| step == round.turns.len()).map(say::answer_is);
    let mut lines = vec![shown(Text::join(secret.into_iter().chain([start]), " "))];
    lines.extend(turns(round, step.saturating_sub(room.saturating_sub(3).max(1))..step));
    lines.extend(answer.map(shown));
    lines
}

fn number(count: usize) -> String {
    grouped(count as u64)
}
