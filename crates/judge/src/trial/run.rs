//! The one loop of `judge`, `stress` and `grade`: take the next tests, run them side by side, count.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::atomic::{AtomicBool, AtomicUsize, Ordering},
    time::{Duration, Instant},
};

use simpan_problems::Purpose;
use simpan_runner::{Error, Verdict, race};

use super::{Attempt, LARGE, Tally, Tested, Trial};
use crate::{
    problem::{Reason, Stage},
    settings::Progress,
    solution::RunMode,
};

/// Each costs the whole limit, so from this many on, one ends its stage even in a run of every test.
pub(super) const MOST_TIME_OUTS: usize = 6;
/// The least that a reference is waited for, however near a search is to its end.
const LEAST_WAIT: Duration = Duration::from_secs(1);

/// Which tests are run.
pub(crate) trait Schedule {
    /// The next ones, given how it has gone so far.
    fn next(&mut self, tally: &Tally) -> Result<Option<Stage>, Error>;

    /// What came of them.
    fn saw(&mut self, _: &[Attempt]) {}
}

impl Trial<'_> {
    pub(crate) fn run(&self, schedule: &mut dyn Schedule) -> Result<Tally, Error> {
        let mut tally = Tally::default();
        while let Some(stage) = schedule.next(&tally)? {
            // A guess can show nothing better than a failure that is in doubt for no other reason.
            let is_wanted = tally.doubtfulness() > u8::from(stage.is_guess)
                || self.settings.every_test
                || matches!(stage.purpose, Purpose::Points(_));
            let attempts = if is_wanted { self.attempts(&stage)? } else { Vec::new() };
            for (test, attempt) in stage.tests.iter().zip(&attempts) {
                if let Tested::Discarded(reason, cause) = &attempt.tested
                    && !stage.forgives(*reason)
                {
                    return Err(test.blame(cause));
                }
            }
            schedule.saw(&attempts);
            tally.add(&stage, attempts);
        }
        Ok(tally)
    }

    /// What came of each test of a stage, up to and with the one that ends it.
    fn attempts(&self, stage: &Stage) -> Result<Vec<Attempt>, Error> {
        let (started, total) = (AtomicUsize::new(0), stage.tests.len());
        let attempt = |index: usize, cancel: &AtomicBool| {
            let done = started.fetch_add(1, Ordering::Relaxed);
            match stage.search.map(|clock| clock.deadline) {
                None => (self.settings.progress)(Progress {
                    task: stage.name.clone(),
                    done,
                    total: Some(total),
                }),
                Some(Some(deadline)) if index > 0 && Instant::now() >= deadline => return Ok(None),
                Some(_) => {}
            }
            self.attempt(stage, index, cancel)
        };
        let ends = |it: &Option<Attempt>| it.as_ref().is_none_or(|it| self.ends(stage, &it.tested));
        Ok(race(total, self.settings.workers(stage.purpose), attempt, ends)?
            .into_iter()
            .flatten()
            .collect())
    }

    /// `None` if the end of a search stopped it, which says nothing of either program.
    fn attempt(
        &self,
        stage: &Stage,
        index: usize,
        cancel: &AtomicBool,
    ) -> Result<Option<Attempt>, Error> {
        let (started, clock) = (Instant::now(), stage.search.unwrap_or_default());
        let (test, is_large) = (&stage.tests[index], stage.purpose == Purpose::Speed);
        let is_one_of_many = test.recipe().is_some() || (self.settings.every_test && index > 0);
        let is_warm = is_one_of_many && (stage.search.is_some() || !is_large);
        let left = clock.cut.map(|cut| cut.saturating_duration_since(started).max(LEAST_WAIT));
        let mode = if is_warm { RunMode::warm(cancel) } else { RunMode::fresh(cancel) }
            .with_patience(left.into_iter().chain(clock.patience).min())
            // A run on a small input goes on to its limit: it may be the endless loop that is looked for.
            .until(clock.cut.filter(|_| is_large));
        let (tested, case) = match self.referee.input(test, &mode) {
            Ok(case) => (self.test(&case, &mode)?, Some(case).filter(|_| stage.search.is_some())),
            Err(reason) => (Tested::after(reason)?, None),
        };
        let is_late = mode.until.is_some_and(|it| Instant::now() >= it);
        if is_late && matches!(tested, Tested::Discarded(Reason::Slow, _)) {
            return Ok(None);
        }
        let (time, text) = (started.elapsed(), case.as_ref().map(|it| &*it.text));
        let is_example = |it: &&String| {
            matches!(tested, Tested::Discarded(..)) && (1..=LARGE).contains(&it.len())
        };
        Ok(Some(Attempt {
            bytes: text.map_or(0, String::len),
            hash: BuildHasherDefault::<DefaultHasher>::default().hash_one(text),
            reached: text
                .zip(self.referee.format())
                .map(|(text, it)| it.reached(text))
                .unwrap_or_default(),
            is_whole: case.iter().flat_map(|it| &it.shape).any(|it| it.is_whole()),
            example: text.filter(is_example).cloned(),
            time,
            tested,
        }))
    }

    fn ends(&self, stage: &Stage, tested: &Tested) -> bool {
        match tested {
            Tested::Passed(_) => false,
            Tested::Failed(failure) if self.settings.every_test => {
                let timed_out = failure.outcome.verdict == Verdict::TimeLimit;
                timed_out && self.time_outs.fetch_add(1, Ordering::Relaxed) + 1 >= MOST_TIME_OUTS
            }
            // One beyond doubt may follow, unless the whole stage is a guess.
            Tested::Failed(failure) => match failure.outcome.doubtfulness() {
                0 => true,
                _ => !failure.outcome.may_be_right() && !stage.forgiven.is_empty(),
            },
            // Larger inputs would be slower still, and a search chooses its next ones anew.
            Tested::Discarded(Reason::Slow, _)
                if stage.search.is_some() || stage.purpose == Purpose::Speed =>
            {
                true
            }
            Tested::Discarded(reason, _) => !stage.forgives(*reason),
        }
    }
}
