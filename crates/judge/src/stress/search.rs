//! Trying inputs until the solution fails one beyond doubt, or it is time to stop.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use simpan_format::Reached;
use simpan_problems::Purpose;
use simpan_runner::Error;
use simpan_text::{
    Text,
    say::{folder, judge, stress as say},
};

use super::bands::Bands;
use crate::{
    compare::Doubt,
    problem::{Deadlines, FORMAT_FAMILY, Problem, Reason, Stage},
    report::{Discards, Report, Search},
    settings::{Progress, Settings},
    trial::{Attempt, Found, MOST_INVALID, Schedule, Tally, Tested, Trial, WorstCases},
};

/// How long a reference is at first waited for on a format's small input. It doubles if that is too little.
const PATIENCE: Duration = Duration::from_millis(500);
/// How long a run on a large input may go on past the end of the search.
const GRACE: Duration = Duration::from_secs(1);
/// Until so many inputs were made, it is too early to say that most are discarded.
const FAIR_SAMPLE: usize = 100;
/// The shares of the time after which the search for the worst case begins at the latest, and for
/// which it may go on. It begins sooner after so many inputs.
const BEFORE_WORST: (f64, usize) = (0.1, 1000);
const FOR_WORST: f64 = 0.6;
/// With less time than this, it would only keep the large inputs from their turn.
const LEAST_FOR_WORST: Duration = Duration::from_secs(4);

/// How many inputs are tried, which, and until when.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) seed: u64,
    pub(super) tests: Option<usize>,
    pub(super) clock: Deadlines,
}

impl Budget {
    pub(super) fn new(seed: u64, tests: Option<usize>, time: Option<Duration>) -> Self {
        let deadline = time.map(|time| Instant::now() + time);
        Self {
            seed,
            tests,
            clock: Deadlines { deadline, cut: deadline.map(|it| it + GRACE), patience: None },
        }
    }
}

/// A search under way. It goes on for as long as a better failure may be among the inputs of its bands.
pub(super) struct Hunt<'a> {
    settings: &'a Settings<'a>,
    budget: Budget,
    /// They come first.
    samples: Option<Stage>,
    bands: Bands,
    /// The search for the worst case until it is over, and when it begins.
    worst: Option<(WorstCases<'a>, Instant)>,
    /// The band whose turn it is, and how many inputs references had been slow on before that.
    turn: Option<(usize, usize)>,
    has_begun: bool,
    patience: Duration,
    search: Search,
    seen: HashSet<u64>,
    reached: Reached,
    /// Whether a worst case at the bounds was compared.
    has_tried_the_worst: bool,
}

/// Runs the samples and then the search, and writes the lines and the verdict into the report.
pub(super) fn run(
    budget: Budget,
    trial: &Trial,
    samples: Stage,
    report: &mut Report,
) -> Result<Search, Error> {
    let (started, problem) = (Instant::now(), trial.referee.problem);
    let tests = budget.tests.map(|it| it.saturating_sub(samples.tests.len()));
    let mut hunt = Hunt::new(trial.settings, budget, Bands::new(problem, budget.seed, tests));
    hunt.samples = Some(Stage { search: Some(Deadlines::default()), ..samples });
    hunt.worst = budget.clock.deadline.filter(|_| tests.is_none()).and_then(|deadline| {
        let share = |share| deadline.saturating_duration_since(started).mul_f64(share);
        let time = Some(share(FOR_WORST)).filter(|&it| it >= LEAST_FOR_WORST)?;
        let worst = WorstCases::new(trial, budget.seed, time, budget.clock.cut)?;
        Some((worst, started + share(BEFORE_WORST.0)))
    });
    let mut tally = trial.run(&mut hunt)?;
    let Hunt { mut search, seen, reached, bands, has_tried_the_worst, .. } = hunt;
    (search.distinct, search.time) = (seen.len(), started.elapsed());
    if let Some(discards) = too_many_discards(&tally, true).filter(|_| tally.found.is_none()) {
        return Err(Error::Problem(why_stopped(&tally, discards, problem)));
    }
    trial.conclude(&mut tally, report)?;
    search.discards = tally.discards;
    if let Some(file) = &problem.format {
        search.extent = match file.guessed {
            true => file.format.extremes(&reached),
            false => file.format.shortfalls(&reached),
        };
        let is_tried = has_tried_the_worst || bands.has_tried_the_largest();
        search.reached = !file.guessed && search.extent.is_empty() && is_tried;
    }
    let is_left_out = report.found_nothing() && bands.too_large().is_some();
    report.notes.extend(is_left_out.then(say::large_inputs_left_out));
    Ok(search)
}

impl<'a> Hunt<'a> {
    pub(super) fn new(settings: &'a Settings, budget: Budget, bands: Bands) -> Self {
        let (search, seen, reached) = Default::default();
        Self {
            settings,
            budget,
            samples: None,
            bands,
            worst: None,
            turn: None,
            has_begun: false,
            patience: PATIENCE,
            search,
            seen,
            reached,
            has_tried_the_worst: false,
        }
    }
}

impl Schedule for Hunt<'_> {
    fn next(&mut self, tally: &Tally) -> Result<Option<Stage>, Error> {
        if let Some(samples) = self.samples.take() {
            return Ok(Some(samples));
        }
        let (Budget { tests, clock, .. }, slow) = (self.budget, tally.count(Reason::Slow));
        if let Some((band, slow_before)) = self.turn.take()
            && self.bands.bands[band].is_small()
            && slow > slow_before.max(tally.compared / 4)
        {
            self.patience = self.patience.saturating_mul(2);
        }
        // The clock does not stop a search before it has tried anything.
        if self.has_begun {
            if clock.deadline.is_some_and(|it| Instant::now() >= it) {
                return Ok(None);
            }
            // Only a generator's input could now show more than the guess has.
            if tally.found.as_ref().is_some_and(|it| !it.failure.outcome.may_be_right()) {
                self.bands.keep_only(|family| family != FORMAT_FAMILY);
            }
        }
        let wanted = tests.map_or(usize::MAX, |tests| tests.saturating_sub(tally.compared));
        // Any later difference would rest on the same assumption.
        let is_on_sample =
            |it: &Found| it.failure.outcome.checked.doubts.contains(&Doubt::OnSample);
        let is_settled =
            tally.doubtfulness() == 0 || tally.found.as_ref().is_some_and(is_on_sample);
        if is_settled || wanted == 0 || too_many_discards(tally, false).is_some() {
            return Ok(None);
        }
        if let Some((worst, from)) = self.worst.as_mut().filter(|_| self.has_begun)
            && (Instant::now() >= *from || tally.compared >= BEFORE_WORST.1)
        {
            match worst.next(tally)? {
                None => self.worst = None,
                stage => return Ok(stage),
            }
        }
        // A large random input could cost a slow solution all the time that there is, and explain less.
        let Some((number, recipes)) = self.bands.next(wanted, self.worst.is_none()) else {
            return Ok(None);
        };
        (self.turn, self.has_begun) = (Some((number, slow)), true);
        (self.settings.progress)(Progress {
            task: say::searching(),
            done: tally.compared,
            total: tests,
        });
        let band = &self.bands.bands[number];
        let (name, purpose, patience) = match &band.family[..] {
            FORMAT_FAMILY if band.is_small() => {
                (folder::small_inputs(), Purpose::Correctness, Some(self.patience))
            }
            FORMAT_FAMILY => (folder::larger_inputs(), Purpose::Speed, None),
            generator => (Text::verbatim(generator), Purpose::Correctness, None),
        };
        Ok(Some(Stage {
            forgiven: Reason::ALL,
            search: Some(Deadlines { patience, ..clock }),
            ..Stage::generated(name, purpose, recipes)
        }))
    }

    fn saw(&mut self, attempts: &[Attempt]) {
        for attempt in attempts {
            let discarded =
                if let Tested::Discarded(reason, _) = attempt.tested { Some(reason) } else { None };
            if let Some((band, _)) = self.turn {
                let timed_out = discarded == Some(Reason::Slow);
                self.bands.bands[band].spend(
                    attempt.bytes,
                    attempt.time,
                    discarded.is_none(),
                    timed_out,
                );
            }
            if discarded.is_none() {
                self.search.compared(attempt.bytes);
                self.seen.insert(attempt.hash);
                // A worst case may have gone unanswered.
                let is_answered =
                    matches!(&attempt.tested, Tested::Passed(it) if !it.checked.is_void);
                self.has_tried_the_worst |= attempt.is_whole && is_answered;
                if self.turn.is_some() || !self.has_begun || is_answered {
                    self.reached.merge(&attempt.reached);
                }
            }
        }
    }
}

/// Why a search says too little to go on, or at its `end` to be reported.
fn too_many_discards(tally: &Tally, end: bool) -> Option<&Discards> {
    let invalid = tally.count(Reason::Invalid);
    let others = tally.discarded() - invalid;
    if others > tally.compared && (end || others + tally.compared >= FAIR_SAMPLE) {
        return tally
            .discards
            .iter()
            .filter(|it| it.reason != Reason::Invalid)
            .max_by_key(|it| it.count);
    }
    let hopeless = invalid > MOST_INVALID * (tally.compared + 2) || (end && tally.compared == 0);
    tally.discards.iter().find(|it| hopeless && it.reason == Reason::Invalid)
}

fn why_stopped(tally: &Tally, discards: &Discards, problem: &Problem) -> Text {
    const LINES: usize = 12;
    let quoted = |text: &str, most| {
        Text::join(
            text.lines().take(most).map(|line| Text::verbatim(format_args!("  {line}"))),
            "\n",
        )
    };
    let (count, all) = (tally.discarded(), tally.discarded() + tally.compared);
    let mut parts = vec![judge::most_discarded(count, all, &discards.cause)];
    if let Some(example) = &discards.example {
        parts.extend([say::one_such_input(), quoted(example, LINES)]);
    }
    match problem.format.as_ref().filter(|file| file.guessed) {
        Some(file) => parts.extend([say::mend_the_guess(), quoted(&file.text, usize::MAX)]),
        None => parts.push(say::mend_the_format()),
    }
    Text::join(parts, "\n")
}
