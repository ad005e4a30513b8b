//! From a failed test to the input that is shown.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use simpan_runner::{Error, Limits, MEGABYTE, Verdict};
use simpan_text::say;

use super::{Outcome, Shrinker, Tester, input_of};
use crate::{
    Counterexample, Progress, Settings,
    spec::{Spec, Test},
};

/// After this long the smallest input so far is shown.
const PATIENCE: Duration = Duration::from_secs(30);

pub(super) fn as_it_is<S: Spec>(
    tester: &Tester,
    test: &Test<S::Input>,
    outcome: Outcome,
) -> Counterexample {
    let recipe = match test {
        Test::Generated(recipe) => Some(*recipe),
        Test::Given(_) => None,
    };
    let input = input_of::<S>(test, &tester.options);
    Counterexample { recipe, ..describe::<S>(tester, &input, outcome) }
}

/// `slowest_pass` is the most time that the solution needed where it was right.
pub(super) fn shrunk<S: Spec>(
    tester: &Tester,
    test: &Test<S::Input>,
    failure: Outcome,
    slowest_pass: Duration,
    settings: &Settings,
) -> Result<Counterexample, Error> {
    // An endless loop would cost the whole limit at every step, and so would a smaller input that
    // happens to start one. A shorter limit spots both; the real one has the last word.
    let timed_out = failure.verdict == Verdict::TimeLimit;
    let needed = if timed_out { slowest_pass } else { failure.time };
    let time = (needed * 3).max(tester.limits.cpu / 20).min(tester.limits.cpu);
    let brief = Limits::new(time, tester.limits.memory / MEGABYTE);
    let hasty = Tester { limits: brief, ..tester.clone() };

    let (runs, hasher, passes) =
        (AtomicUsize::new(0), RandomState::new(), Mutex::new(HashSet::new()));
    let fails = |input: &S::Input, cancel: &AtomicBool| {
        let key = hasher.hash_one(S::write(input));
        if passes.lock().expect("no test panicked").contains(&key) {
            return Ok(None);
        }
        let done = runs.fetch_add(1, Ordering::Relaxed);
        (settings.progress)(Progress { task: say::judge::shrinking(), done, total: None });
        let outcome = hasty.test::<S>(input, cancel)?;
        if outcome.fails_like(&failure) {
            return Ok(Some(outcome));
        }
        passes.lock().expect("no test panicked").insert(key);
        Ok(None)
    };
    let start = (input_of::<S>(test, &tester.options).into_owned(), failure.clone());
    let (input, mut outcome, minimal) =
        Shrinker::run(start, &fails, Instant::now() + PATIENCE, S::shrink)?;

    if timed_out {
        outcome = tester.test::<S>(&input, &AtomicBool::new(false))?;
        if !outcome.fails_like(&failure) {
            return Ok(as_it_is::<S>(tester, test, failure));
        }
    }
    let filler = S::filler(&input);
    Ok(Counterexample { minimal, filler, ..describe::<S>(tester, &input, outcome) })
}

fn describe<S: Spec>(tester: &Tester, input: &S::Input, outcome: Outcome) -> Counterexample {
    Counterexample {
        input: S::write(input),
        scene: S::explain(input, &tester.options, &outcome.checked),
        expected: outcome.checked.expected,
        got: outcome.checked.got,
        cause: outcome.cause,
        debug: outcome.checked.debug,
        filler: Vec::new(),
        recipe: None,
        minimal: false,
    }
}
