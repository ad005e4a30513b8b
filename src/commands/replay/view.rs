//! One frame of a replay: a reel at a step, cut to the room there is.

use simpan_problems::{Film, Round, Scene, Steps};
use simpan_text::{
    Text, grouped,
    say::{common, judge, replay as say},
};

use crate::{
    replay::{Paint, Playback, drawn, in_sight, legend, turns},
    ui::{BOLD, FAINT, GOOD, locale, shown, styled, wrapped},
};

/// Printed frames are whole up to this height, and up to so many cells in all. Otherwise they have
/// so many rows, and columns of a terminal.
const WHOLE_ON_PAPER: usize = 100;
const CELLS_ON_PAPER: usize = 1_000_000;
const PART_ON_PAPER: [usize; 2] = [16, 80];
/// On a screen, a board stands still under a caption of up to so many lines.
const CAPTION_LINES: usize = 2;

pub(super) struct View {
    pub(super) index: usize,
    pub(super) reel: Playback,
    pub(super) step: usize,
    title: Text,
    /// What follows the last step.
    ending: Option<Text>,
    /// The rows and the columns of a terminal that a printed board may take.
    on_paper: [usize; 2],
    /// The first row and column in sight.
    corner: [usize; 2],
    /// Whether the next frame moves to the action; scrolling turns that off until the next step.
    following: bool,
}

impl View {
    pub(super) fn open(scene: &Scene, index: usize) -> Self {
        let (title, reel) = Playback::open(scene, index);
        let (mut ending, mut on_paper) = (scene.ending.clone(), [usize::MAX; 2]);
        match &reel {
            Playback::Board(film) if film.height > WHOLE_ON_PAPER => on_paper[0] = PART_ON_PAPER[0],
            Playback::Frames(tape) => {
                ending = Some(tape.recording.ending.clone());
                let cells = tape.recording.shots.iter().map(|it| it.size[0] * it.size[1]);
                if cells.sum::<usize>() > CELLS_ON_PAPER {
                    on_paper = PART_ON_PAPER;
                }
            }
            _ => {}
        }
        Self { index, reel, step: 0, title, ending, on_paper, corner: [0; 2], following: true }
    }

    pub(super) fn go_to(&mut self, step: usize) {
        (self.step, self.following) = (step.min(self.reel.steps()), true);
        match &mut self.reel {
            Playback::Board(film) => film.seek(self.step),
            Playback::Frames(tape) => tape.seek(self.step),
            Playback::Round(_) => {}
        }
    }

    pub(super) fn scroll(&mut self, rows: isize) {
        (self.corner[0], self.following) = (self.corner[0].saturating_add_signed(rows), false);
    }

    /// The frame, for a `screen` of so many lines and columns, or else to be printed.
    pub(super) fn lines(&mut self, screen: Option<[usize; 2]>) -> Vec<String> {
        let [height, width] = screen.unwrap_or([usize::MAX; 2]);
        let (mut above, mut below) = (vec![self.heading()], Vec::new());
        let ending = self.ending.iter().filter(|_| self.step == self.reel.steps());
        let ending = ending.flat_map(|it| wrapped(&shown(it), width));
        let ending = Vec::from_iter(ending.map(|line| format!("{GOOD}{line}{GOOD:#}")));
        let (size, pitch, action) = match &mut self.reel {
            Playback::Round(round) => {
                let room = height.saturating_sub(2 + ending.len());
                return [above, game(round, self.step, room), ending].concat();
            }
            Playback::Frames(tape) => {
                let shot = tape.shot();
                above.extend(wrapped(&shown(&shot.caption), width));
                let note = wrapped(&shown(&shot.note), width);
                below.extend(note.iter().map(|line| format!("{FAINT}{line}{FAINT:#}")));
                let before = self.step.checked_sub(1).map(|it| tape.recording.shots[it].key);
                if screen.is_some() || before != Some(shot.key) {
                    below.extend(legend(&tape.key().legend, width));
                }
                (shot.size, tape.pitch(), Some(shot.action))
            }
            Playback::Board(film) => {
                above.push(shown(caption(film)));
                // At the end nothing is marked, so the last action is the place to be.
                film.seek(self.step.min(film.steps().saturating_sub(1)));
                let action = film.marked().first().map(|it| [it.row, it.column]);
                film.seek(self.step);
                ([film.height, film.width], Some(Paint::of_film(film, &[]).pitch()), action)
            }
        };
        above.extend(ending);
        if screen.is_some() && above.len() <= CAPTION_LINES {
            above.resize(1 + CAPTION_LINES, String::new());
        }

        // The numbers take as many lines and columns as they have digits, at most.
        let first =
            if let Playback::Frames(tape) = &self.reel { tape.shot().first } else { [1; 2] };
        let [label, ruler] = [0, 1].map(|axis| (first[axis] + size[axis]).to_string().len());
        let taken = above.len() + below.len() + ruler;
        let [rows, columns] =
            screen.map_or(self.on_paper, |_| [height.saturating_sub(taken), width]);
        let room = [rows, pitch.map_or(usize::MAX, |it| columns.saturating_sub(label + 2) / it)];
        let part = [0, 1].map(|axis| {
            let action = action.filter(|_| self.following).map(|it| it[axis]);
            in_sight(&mut self.corner[axis], room[axis].max(2), size[axis], action)
        });
        let board = match &self.reel {
            Playback::Frames(tape) => drawn(&tape.picture(locale(), part)),
            Playback::Board(film) => Paint::of_film(film, &[]).numbered(part),
            Playback::Round(_) => Vec::new(),
        };
        [above, board, below].concat()
    }

    fn heading(&self) -> String {
        let [step, steps] = [self.step, self.reel.steps()].map(|it| number(self.reel.number(it)));
        let step = say::step(&step, &steps);
        let progress = match &self.reel {
            Playback::Frames(tape) if tape.last() == 0 => Text::default(),
            Playback::Board(film) => {
                let tally = match film.script {
                    Steps::Squares(_) => say::score(&number(self.step)),
                    Steps::Waves(_) => say::removed(&number(film.removed())),
                };
                Text::join([step, tally], ", ")
            }
            _ => step,
        };
        format!("{}  {}", styled(BOLD, &self.title), shown(progress))
    }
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
