//! The right play on a small board, as frames side by side.

use simpan_problems::{Film, Picture, Reel, Round, Scene, Steps, Tape};
use simpan_text::{
    Text,
    say::{judge as say, replay},
};

use crate::{
    replay::{Paint, drawn, in_sight, legend},
    ui::{FAINT, locale, shown, styled, width, wrapped},
};

pub(super) const COLUMNS: usize = 78;
const GAP: usize = 1;
/// A caption may be this wide over a narrower board.
const CAPTION_COLUMNS: usize = 23;
/// Beyond these, the steps are listed and not drawn.
const MOST_FRAMES: usize = 9;
const TALLEST: usize = 12;
const MOST_STEPS: usize = 12;
const MOST_TURNS: usize = 14;
/// Of a long recorded play, so many frames are shown from each end; and so many of the last
/// boards or games.
const END_FRAMES: usize = 4;
const LAST_REELS: usize = 2;

pub(super) fn right_play(scene: &Scene, filler: &[String]) -> Vec<String> {
    let mut lines = Vec::new();
    let last = scene.reels.saturating_sub(LAST_REELS)..scene.reels;
    for index in if scene.has_cases() { scene.focus..scene.focus + 1 } else { last } {
        match scene.open(index) {
            (_, Reel::Falling(mut board)) => {
                let (result, film) = (board.result.take(), Film::new(board));
                let is_worth_drawing = result.is_none() || film.steps() > 0;
                lines.extend(result.map(shown));
                if is_worth_drawing {
                    lines.extend(play(film, 2 * TALLEST / scene.reels.min(LAST_REELS), filler));
                }
            }
            (title, Reel::Frames(tape)) => {
                lines.extend((scene.reels > 1).then(|| shown(title)));
                lines.extend(recorded(tape));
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

/// Both ends of a play, each step around its action.
fn recorded(mut tape: Tape) -> Vec<String> {
    let recording = tape.recording.clone();
    let (shots, count) = (&recording.shots, recording.shots.len());
    let ends = if count <= MOST_FRAMES { [count; 2] } else { [END_FRAMES, count - END_FRAMES] };
    let mut keys = Vec::new();
    let [start, end] = [0..ends[0], ends[1]..count].map(|steps| {
        let picture = |step| {
            tape.seek(step);
            let shot = tape.shot();
            keys.push(shot.key);
            let room = [2 * TALLEST, ((COLUMNS - 8) / tape.pitch().unwrap_or(1)).max(1)];
            let part =
                [0, 1].map(|it| in_sight(&mut 0, room[it], shot.size[it], Some(shot.action[it])));
            tape.picture(locale(), part)
        };
        pictures(&Vec::from_iter(steps.map(picture)))
    });
    let gap = shots.get(ends[1]).map(|next| next.number - shots[ends[0] - 1].number - 1);
    let gap = gap.map(|steps| styled(FAINT, replay::frames_left_out(&replay::steps(steps))));
    let mut entries = Vec::new();
    for entry in keys.iter().flat_map(|&key| recording.keys[key].legend.iter()) {
        entries.extend((!entries.contains(entry)).then(|| entry.clone()));
    }
    let closing = [vec![shown(&recording.ending)], legend(&entries, COLUMNS - 2)].concat();
    let closing = closing.iter().map(|line| format!(" {line}")).collect();
    [start, Vec::from_iter(gap), end, closing].concat()
}

/// Boards side by side. Of tables that follow each other, the last stands for all.
pub(super) fn pictures(pictures: &[Picture]) -> Vec<String> {
    let alike = pictures.chunk_by(|one, next| one.headings == next.headings);
    let draw = |run: &[Picture]| -> Vec<String> {
        match run.last().filter(|it| !it.headings.is_empty()) {
            Some(table) => {
                let captions = run.iter().flat_map(|it| wrapped(&shown(&it.caption), COLUMNS - 2));
                captions.map(|line| format!(" {line}")).chain(drawn(table)).collect()
            }
            None => {
                // A row's number must not seem to belong to the board on its left.
                let spaced = |it| drawn(it).into_iter().map(|line| line + "  ").collect();
                side_by_side(run.iter().map(|it| (it.caption.clone(), spaced(it))))
            }
        }
    };
    alike.flat_map(draw).collect()
}

fn play(mut film: Film, tallest: usize, filler: &[String]) -> Vec<String> {
    let steps = film.steps();
    if steps < MOST_FRAMES && film.height <= tallest {
        // Rows that are empty from the start say nothing.
        let first = film.start.iter().position(|&kind| kind != 0).unwrap_or(film.start.len() - 1);
        let top = first / film.width;
        let step = |step| {
            let (caption, paint) = (caption(&mut film, step), Paint::of_film(&film, filler));
            (caption, (top..paint.height).map(|row| paint.row(row, 0..paint.width)).collect())
        };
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

/// Each picture under its caption.
fn side_by_side(pictures: impl Iterator<Item = (Text, Vec<String>)>) -> Vec<String> {
    let pictures = Vec::from_iter(pictures);
    let widest = |lines: &[String]| lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let board = pictures.iter().map(|it| widest(&it.1)).fold(CAPTION_COLUMNS + 1, usize::max);
    // Captions share out the room that the boards leave.
    let abreast = (COLUMNS / (board + GAP)).clamp(1, pictures.len().max(1));
    let caption = |text| wrapped(&shown(text), COLUMNS / abreast - GAP - 2);
    let pictures = Vec::from_iter(pictures.iter().map(|(text, rows)| {
        [caption(text).iter().map(|line| format!(" {line}")).collect(), rows.clone()]
    }));
    let room = pictures.iter().flatten().map(|it| widest(it)).max().unwrap_or(0) + GAP;
    let mut lines = Vec::new();
    for band in pictures.chunks((COLUMNS / room).max(1)) {
        for part in 0..2 {
            for row in 0..band.iter().map(|it| it[part].len()).max().unwrap_or(0) {
                let cells = band.iter().map(|it| it[part].get(row).map_or("", String::as_str));
                lines.push(cells.map(|it| it.to_owned() + &" ".repeat(room - width(it))).collect());
            }
        }
    }
    lines
}
