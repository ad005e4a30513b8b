//! The first step of the right play that a program's own boards never show.
//!
//! A copy writes down its grids as they change. How to read them is learnt from other tests.

mod reading;
mod symbols;
mod trace;

use std::{collections::BTreeSet, time::Instant};

use serde_json::Value;
use simpan_problems::Picture;
use simpan_runner::{Error, MEGABYTE, Ran};
use simpan_text::{Text, say::fault as say};

use self::{
    reading::Reading,
    trace::{At, PADDING, State, Trace},
};
use crate::{
    faults::{Failing, Suite},
    lines::{
        stop_after,
        values::{Watch, Watched},
    },
};

/// The most rows or columns of a play that is compared.
const LARGEST: usize = 20;
/// How many tests a reading is learnt from, and how many are run to find some that pass.
const LESSONS: usize = 16;
const MOST_RUNS: usize = 40;

/// Where a program leaves the right play.
#[derive(Clone)]
pub struct Divergence {
    /// The step of the play, as its player counts.
    pub step: usize,
    /// The program's board.
    pub variable: String,
    /// The line that last changed the first cell that differs, or else the board.
    pub line: usize,
    /// The last step on which both agree, if there is one; the next; and the program's board then.
    pub frames: Vec<Picture>,
    /// That, in words.
    pub summary: Text,
}

/// The frames of a play, each after its step.
pub type Play = Vec<(usize, Picture)>;

/// A test's right play, and the states of each of the program's grids.
struct Recording {
    frames: Vec<Picture>,
    grids: Vec<Vec<State>>,
    passes: bool,
}

impl Recording {
    fn trace(&self, grid: usize) -> Trace<'_> {
        Trace { frames: &self.frames, states: &self.grids[grid], passes: self.passes }
    }
}

/// The first frame that a grid does not show.
struct Parting<'a> {
    grid: usize,
    reading: Reading<'a>,
    /// The frame before, and its state.
    agreed: Option<(usize, usize)>,
    frame: usize,
}

/// `play` gives the right play of a test, or no frames. `None` if no variable matches.
pub fn divergence(
    failing: &Failing,
    tests: &dyn Suite,
    play: &dyn Fn(usize) -> Play,
    deadline: Instant,
) -> Result<Option<Divergence>, Error> {
    let side = |frames: &[Picture]| {
        let sides =
            frames.iter().flat_map(|it| it.rows.iter().map(Vec::len).chain([it.rows.len()]));
        sides.max().unwrap_or(0)
    };
    let (steps, frames): (Vec<usize>, Vec<Picture>) = play(0).into_iter().unzip();
    if !(1..=LARGEST).contains(&side(&frames)) {
        return Ok(None);
    }
    let largest = side(&frames).max(8);
    let watched =
        Watched::build(failing.build, Watch::Grids, largest + PADDING, failing.interrupt)?;
    let Some(watched) = watched else { return Ok(None) };
    let left = || deadline.saturating_duration_since(Instant::now());
    let record = |test: usize, frames: Vec<Picture>| {
        let (program, limits) = (&watched.counted.program, failing.limits.with_time(left() / 3));
        let (passes, ran) =
            tests.run(program, &[&stop_after(watched.counted.steps())], test, &limits)?;
        let is_whole =
            (ran.stderr.len() as u64) < MEGABYTE && !watched.counted.snapshots(&ran).is_empty();
        Ok::<_, Error>(is_whole.then(|| Recording { frames, grids: grids(&watched, &ran), passes }))
    };
    let Some(case) = record(0, frames)?.filter(|it| !it.passes) else { return Ok(None) };

    let plays =
        (1..tests.count()).map(|it| (it, Vec::from_iter(play(it).into_iter().map(|it| it.1))));
    let mut plays = Vec::from_iter(plays.filter(|it| (1..=largest).contains(&side(&it.1))));
    // A short play in which something happens teaches most for its time.
    let changes = |play: &[Picture]| play.windows(2).filter(|it| it[0].rows != it[1].rows).count();
    plays.sort_by_key(|(_, play)| (changes(play).abs_diff(3), play.len()));
    let (mut lessons, spare) = (Vec::<Recording>::new(), left() / 5);
    for (test, frames) in plays.into_iter().take(MOST_RUNS) {
        if lessons.iter().filter(|it| it.passes).count() < LESSONS && left() > spare {
            lessons.extend(record(test, frames)?);
        }
    }
    lessons.sort_by_key(|it| !it.passes);
    lessons.truncate(LESSONS);
    let parting = parting(&case, &lessons, &|| !left().is_zero());
    Ok(parting.and_then(|it| describe(&watched, &case, steps[it.frame], &it)))
}

/// Of the grid that is read best.
fn parting<'a>(
    case: &Recording,
    lessons: &'a [Recording],
    goes_on: &dyn Fn() -> bool,
) -> Option<Parting<'a>> {
    let traces = |grid: usize| Vec::from_iter(lessons.iter().map(|it| it.trace(grid)));
    let read = |grid: usize| Some((grid, Reading::learn(&traces(grid), goes_on)?));
    let (grid, mut reading) =
        (0..case.grids.len()).filter_map(read).min_by_key(|it| it.1.doubt())?;
    reading.settle(&traces(grid), &case.trace(grid));
    let followed = reading.follow(&case.trace(grid));
    let frame = *followed.misses.first()?;
    let agreed = followed.matches.into_iter().rfind(|it| it.0 < frame);
    Some(Parting { grid, reading, agreed, frame })
}

fn grids(watched: &Watched, ran: &Ran) -> Vec<Vec<State>> {
    let cell = |value: &Value| match value {
        Value::String(text) => text.clone(),
        Value::Bool(truth) => u8::from(*truth).to_string(),
        other => other.to_string(),
    };
    let row = |row: &Value| match row {
        Value::String(text) => text.chars().map(String::from).collect(),
        other => other.as_array().into_iter().flatten().map(cell).collect(),
    };
    let mut grids = Vec::from_iter(watched.names.iter().map(|_| Vec::<State>::new()));
    for it in watched.sightings(ran) {
        let states = &mut grids[it.variable];
        let rows = it.value.map(|value| value.as_array().into_iter().flatten().map(row).collect());
        states.extend(rows.map(|rows| State { rows, writer: it.after, probes: BTreeSet::new() }));
        states.last_mut().map(|state| state.probes.insert(it.probe));
    }
    grids
}

fn describe(
    watched: &Watched,
    case: &Recording,
    step: usize,
    Parting { grid, reading, agreed, frame }: &Parting,
) -> Option<Divergence> {
    let (right, states) = (&case.frames[*frame], &case.grids[*grid]);
    let start = agreed.map_or(0, |it| it.1);
    let differences = |state: usize| Vec::from_iter(reading.differences(right, &states[state]));
    let value = |state: usize, at: At| reading.cell(right, &states[state], at);
    let is_board = |&it: &usize| differences(it).into_iter().all(|at| value(it, at).is_some());
    // The program's next step ends where its earlier steps of this kind did.
    let later = (start + usize::from(agreed.is_some())..states.len()).filter(is_board);
    let at_checkpoint = later.clone().find(|&it| reading.ends(right, &states[it]));
    let closest = || later.clone().min_by_key(|&it| differences(it).len());
    let own = at_checkpoint.or_else(closest).or(agreed.map(|it| it.1))?;

    let marked = differences(own);
    let first = *marked.first()?;
    let written = (start + 1..=own).rfind(|&it| value(it - 1, first) != value(it, first));
    let line = watched.counted.probes[states[written.unwrap_or(own)].writer].line;
    let variable = watched.names[*grid].clone();
    let mut board =
        Picture { caption: say::your_board(&variable), marked: marked.clone(), ..right.clone() };
    for &at in &marked {
        reading.symbol(value(own, at)?).clone_into(&mut board.rows[at.0][at.1]);
    }
    let before = agreed.map(|it| &case.frames[it.0]);
    let summary = [
        before.map(|it| say::agrees_up_to(&variable, &it.caption)),
        Some(say::never_shows(&variable, &right.caption)),
        Some(say::changed_at(line)),
    ];
    let before =
        before.map(|it| Picture { caption: say::both_boards(), marked: Vec::new(), ..it.clone() });
    let frames = before
        .into_iter()
        .chain([Picture { caption: say::right_board(), marked, ..right.clone() }, board])
        .collect();
    let summary = Text::join(summary.into_iter().flatten(), " ");
    Some(Divergence { step, variable, line, frames, summary })
}
