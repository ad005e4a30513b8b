//! From a failed test to the input that is shown.

use std::{
    collections::HashSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use simpan_problems::{Marked, Purpose};
use simpan_runner::{Error, Limits, Verdict, locked, race};
use simpan_text::say::judge as say;

use super::{
    Trial,
    minimiser::Minimiser,
    moves,
    outcome::{Failure, Outcome},
    tally::Found,
};
use crate::{
    problem::{Case, Voucher},
    referee::NoVerdict,
    report::{Counterexample, Report},
    settings::Progress,
    solution::RunMode,
};

/// The least time for which a time-out is shrunk before the result is run under the real limit.
const SHORTEST_TURN: Duration = Duration::from_secs(3);

/// The least time that a reference is given for a smaller input.
const LEAST_PATIENCE: Duration = Duration::from_millis(500);

/// How often a counterexample is run again to see that it always fails: once, and more if time allows.
const REPEATS: usize = 12;
const TIME_FOR_REPEATS: Duration = Duration::from_secs(1);

impl Trial<'_> {
    /// Puts a failure's verdict in the report, with the smallest input that shows it.
    pub(crate) fn refute(
        &self,
        Found { failure: first, test, purpose }: Found,
        report: &mut Report,
    ) -> Result<(), Error> {
        report.verdict = first.outcome.standing();
        // An input that is there to be timed is shown at its size, unless its size is not the cause.
        let is_timed = purpose == Purpose::Speed || first.input.shape.is_some();
        let is_slow = is_timed && first.outcome.verdict.is_slowness();
        let mut why = if is_slow { self.why_slow(&first)? } else { None };
        let may_shrink = self.settings.shrink && purpose != Purpose::Alone;
        let tiny = why.as_ref().filter(|_| may_shrink).map(|why| self.on_smaller(&first, why));
        let tiny = tiny.transpose()?.flatten();
        let stays = is_slow && tiny.is_none();
        let (failure, wanted) = (tiny.as_ref().unwrap_or(&first), may_shrink && !stays);

        let whole = report.stages.iter().filter(|line| line.passed == line.tests);
        let slowest_pass = whole.map(|line| line.time).max().unwrap_or_default();
        let shrunk = if wanted { self.shrunk(failure, slowest_pass)? } else { None };
        let was_shrunk = shrunk.is_some();
        let (shown, minimal) = shrunk.unwrap_or_else(|| (failure.clone(), false));
        if !stays {
            why = self.why_slow(&shown)?;
        }
        let is_hopeless = why.as_ref().is_some_and(|it| it.is_far_past(&self.limits));
        let flaky = self.settings.shrink && !is_hopeless && self.is_flaky(&shown)?;
        let changed = shown.input != first.input;
        report.slowness = why.filter(|it| !it.sentences().is_empty());

        let blank = |it: &Failure| Counterexample::new(it.input.clone(), it.outcome.verdict);
        let mut smaller = None;
        // Only a guess can shrink it further, and then nobody speaks for the input.
        let needs_a_guess = self.referee.problem.voucher_of_new_inputs() == Voucher::Nobody;
        if needs_a_guess && shown.input.voucher != Voucher::Nobody && wanted && !flaky {
            let mut start = shown.clone();
            start.input.voucher = Voucher::Nobody;
            let shrunk = self.shrunk(&start, slowest_pass)?.filter(|it| it.0.input != shown.input);
            smaller = shrunk.map(|(it, minimal)| {
                Box::new(self.fill_in(Counterexample { minimal, ..blank(&it) }, it, true))
            });
        }
        let mut found = blank(&shown);
        (found.minimal, found.flaky, found.smaller) = (minimal && !flaky, flaky, smaller);
        (found.origin, found.style) =
            (changed.then(|| first.input.clone()), self.suspicion.map(|it| it.1));
        if !changed && !minimal {
            found.recipe = test.recipe().cloned();
        }
        found.file = test.path().filter(|_| !changed).map(Into::into);
        report.counterexample = Some(self.fill_in(found, shown, was_shrunk));
        Ok(())
    }

    fn fill_in(&self, found: Counterexample, failure: Failure, was_shrunk: bool) -> Counterexample {
        let Outcome { checked, cause, .. } = failure.outcome;
        let Marked { expected, got, debug, scene, .. } = checked.marked;
        let mut found =
            Counterexample { doubts: checked.doubts, expected, got, debug, scene, cause, ..found };
        self.referee.explain(was_shrunk, &mut found);
        found
    }

    /// The smallest input that a fresh run fails on in the same way, and whether the search ended
    /// by itself. `slowest_pass` is the most time that the solution needed where it was right.
    fn shrunk(
        &self,
        failure: &Failure,
        slowest_pass: Duration,
    ) -> Result<Option<(Failure, bool)>, Error> {
        // An endless loop would cost the whole limit at every step, and so would a smaller input
        // that happens to start one. A shorter limit spots both; the real one has the last word.
        let timed_out = failure.outcome.verdict == Verdict::TimeLimit;
        let needed = if timed_out { slowest_pass } else { failure.outcome.time };
        let time = (needed * 3).max(self.limits.cpu / 20).min(self.limits.cpu);
        let brief = self.limits.with_time(time);

        let (end, passes) = (Instant::now() + self.patience, Mutex::default());
        let mut confirmed = None;
        loop {
            // A solution that is merely slow is found out after a while, and not at the end.
            let turn = if timed_out { self.limits.cpu.max(SHORTEST_TURN) } else { self.patience };
            let (deadline, was_warm) = (end.min(Instant::now() + turn), AtomicBool::new(false));
            let start = confirmed.as_ref().unwrap_or(failure);
            let (mut best, minimal) = self.search(start, &brief, deadline, &passes, &was_warm)?;
            if best.input != start.input && (timed_out || was_warm.into_inner()) {
                match self.run_alone(&best.input)?.filter(|it| it.fails_like(&failure.outcome)) {
                    Some(outcome) => best.outcome = outcome,
                    None if timed_out => return Ok(confirmed.map(|it| (it, false))),
                    None => {
                        self.stop_warm_runs();
                        continue;
                    }
                }
            }
            // The search may also have been given up.
            if minimal || !(deadline..end).contains(&Instant::now()) {
                return Ok(Some((best, minimal)));
            }
            confirmed = Some(best);
        }
    }

    /// `passes` holds the hashes of the inputs that are known not to fail.
    fn search(
        &self,
        failure: &Failure,
        limits: &Limits,
        deadline: Instant,
        passes: &Mutex<HashSet<u64>>,
        was_warm: &AtomicBool,
    ) -> Result<(Failure, bool), Error> {
        let patience = Some((failure.outcome.answer_time * 3).max(LEAST_PATIENCE));
        let (runs, hasher) = (AtomicUsize::new(0), BuildHasherDefault::<DefaultHasher>::default());
        let fails = |input: &Case, cancel: &AtomicBool| {
            let key = hasher.hash_one(&input.text);
            if locked(passes).contains(&key) {
                return Ok(None);
            }
            let done = runs.fetch_add(1, Ordering::Relaxed);
            (self.settings.progress)(Progress { task: say::shrinking(), done, total: None });
            let mode = RunMode::warm(cancel).with_patience(patience);
            let result = self.run_on(input, limits, &mode);
            was_warm.fetch_or(mode.was_warm(), Ordering::Relaxed);
            match result {
                Ok(outcome) if outcome.fails_like(&failure.outcome) => return Ok(Some(outcome)),
                Ok(_) | Err(NoVerdict::Discard(..)) => {}
                Err(NoVerdict::Error(error)) => return Err(error),
            }
            locked(passes).insert(key);
            Ok(None)
        };
        let voucher = self.referee.problem.voucher_of_new_inputs();
        let Failure { input, outcome } = failure.clone();
        let workers = self.settings.workers(Purpose::Correctness);
        let mut shrinker = Minimiser::new(input, outcome, &fails, voucher, deadline, workers);
        let minimal = shrinker.repeat(|shrinker| moves::shrink(self.referee, shrinker))?;
        let (input, outcome) = shrinker.into_best();
        Ok((Failure { input, outcome }, minimal))
    }

    /// Whether the solution sometimes passes this input.
    fn is_flaky(&self, failure: &Failure) -> Result<bool, Error> {
        let started = Instant::now();
        let passes = |index: usize, _: &AtomicBool| {
            let is_due = index == 0 || started.elapsed() < TIME_FOR_REPEATS;
            Ok(is_due && self.run_alone(&failure.input)?.is_some_and(|it| !it.failed()))
        };
        // Runs side by side would slow one that is near its limit.
        let is_slow = failure.outcome.verdict.is_slowness();
        let workers = if is_slow { 1 } else { self.settings.workers(Purpose::Speed) };
        Ok(race(REPEATS, workers, passes, |&it| it)?.contains(&true))
    }
}
