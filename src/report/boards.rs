//! The right play on a small board, as frames side by side.

use simpan_problems::{Film, Frame, Reel, Round, Scene, Steps};
use simpan_text::{
    Text,
    say::{judge as say, replay},
};

use crate::{
    replay::Paint,
    ui::{FAINT, shown, styled, width},
};

const COLUMNS: usize = 78;
const GAP: usize = 1;
/// Beyond these, the steps are listed and not drawn.
const MOST_FRAMES: usize = 9;
const TALLEST: usize = 12;
const MOST_STEPS: usize = 12;
const MOST_TURNS: usize = 14;
/// Of a long recorded play, so many frames are shown from each end; and so many of the last cases.
const END_FRAMES: usize = 4;
const LAST_REELS: usize = 2;

pub(super) fn right_play(scene: &Scene, filler: &[String]) -> Vec<String> {
    let mut lines = Vec::new();
    for index in scene.reels.saturating_sub(LAST_REELS)..scene.reels {
        match scene.open(index) {
            (_, Reel::Falling(mut board)) => {
                let (result, film) = (board.result.take(), Film::new(board));
                let is_worth_drawing = result.is_none() || film.steps() > 0;
                lines.extend(result.map(shown));
                if is_worth_drawing {
                    lines.extend(play(film, 2 * TALLEST / scene.reels.min(LAST_REELS), filler));
                }
            }
            (title, Reel::Frames(frames)) => {
                lines.extend((scene.reels > 1).then(|| shown(title)));
                lines.extend(recorded(&frames));
            }
            (_, Reel::Round(round)) => lines.extend(turns(&round)),
        }
    }
    lines
}

/// The start and the end of a round, and the reply that rules its answer out.
pub(super) fn turns(round: &Round) -> Vec<String> {
    let count = round.turns.len();
    let is_shown = |&index: &usize| {
        index < MOST_TURNS - 4 || index + 4 >= count || Some(index) == round.contradicted
    };
    let secret = round.secret.as_deref().map(|secret| shown(say::secret_is(secret)));
    let turns = (count > 0).then(|| crate::replay::turns(round, (0..count).filter(is_shown)));
    secret.into_iter().chain(turns.into_iter().flatten()).collect()
}

pub(super) fn recorded(frames: &[Frame]) -> Vec<String> {
    let draw = |frames: &[Frame]| {
        side_by_side(frames.iter().map(|frame| {
            let paint = Paint::of_frame(frame);
            let fits = paint.height <= 2 * TALLEST && paint.width * paint.pitch() < COLUMNS;
            drawn(&frame.caption, &paint, if fits { 0 } else { paint.height })
        }))
    };
    if frames.len() <= MOST_FRAMES {
        return draw(frames);
    }
    let gap = styled(FAINT, replay::frames_left_out(frames.len() - 2 * END_FRAMES));
    [draw(&frames[..END_FRAMES]), vec![gap], draw(&frames[frames.len() - END_FRAMES..])].concat()
}

fn play(mut film: Film, tallest: usize, filler: &[String]) -> Vec<String> {
    let steps = film.steps();
    if steps < MOST_FRAMES && film.height <= tallest {
        // Rows that are empty from the start say nothing.
        let first = film.start.iter().position(|&kind| kind != 0).unwrap_or(film.start.len() - 1);
        let top = first / film.width;
        let step = |step| drawn(&caption(&mut film, step), &Paint::of_film(&film, filler), top);
        return side_by_side((0..=steps).map(step));
    }
    let listed = (0..steps.min(MOST_STEPS)).map(|step| shown(caption(&mut film, step)));
    let more = (steps > MOST_STEPS).then(|| styled(FAINT, say::more_lines(steps - MOST_STEPS)));
    listed.chain(more).map(|line| format!("  {line}")).collect()
}

/// Moves the film to `step`, and says what happens there.
fn caption(film: &mut Film, step: usize) -> Text {
    film.seek(step);
    match (&film.script, &film.marked()[..]) {
        (_, []) if step == 0 => say::nothing_matches(),
        (_, []) => say::at_the_end(),
        (Steps::Squares(_), [cell, ..]) => {
            say::removal(step + 1, &film.symbols[film.kind(*cell)], cell.row + 1, cell.column + 1)
        }
        (Steps::Waves(_), cells) => say::wave(step + 1, cells.len()),
    }
}

/// A caption, and under it the rows from `top` on.
fn drawn(caption: &Text, paint: &Paint, top: usize) -> Vec<String> {
    let rows = (top..paint.height).map(|row| paint.row(row, 0..paint.width));
    [format!(" {}", shown(caption))].into_iter().chain(rows).collect()
}

fn side_by_side(pictures: impl Iterator<Item = Vec<String>>) -> Vec<String> {
    let pictures: Vec<_> = pictures.collect();
    let room = pictures.iter().flatten().map(|line| width(line)).max().unwrap_or(0) + GAP;
    let line = |band: &[Vec<String>], row: usize| -> String {
        let parts = band.iter().map(|picture| picture.get(row).map_or("", String::as_str));
        parts.map(|part| part.to_owned() + &" ".repeat(room - width(part))).collect()
    };
    let height = |band: &[Vec<String>]| band.iter().map(Vec::len).max().unwrap_or(0);
    let bands = pictures.chunks((COLUMNS / room).max(1));
    bands.flat_map(|band| (0..height(band)).map(move |row| line(band, row))).collect()
}
