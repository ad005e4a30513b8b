//! Running an accepted C or C++ solution again with the sanitizers.
//!
//! A step outside an array often changes no answer here, and does under the site's compiler.

use std::{
    sync::{Mutex, atomic::AtomicBool},
    time::Duration,
};

use simpan_runner::{Error, Limits, MEGABYTE};
use simpan_text::{Text, say::judge as say};

use super::{Purpose, Rules, Setback, Test, Trial, race, workers_for};
use crate::solution::Pace;

/// Processor time, so that a busy machine gets as far as an idle one.
const BUDGET: Duration = Duration::from_millis(400);
/// For one run, before the sanitizers' allowance. An array that is too small shows early.
const TIME_LIMIT: Duration = Duration::from_millis(300);

impl<R: Rules> Trial<'_, R> {
    /// The sanitizers' first finding on the tests that passed in each stage, as one that was
    /// discarded may be invalid. A machine that cannot run them has none.
    pub(super) fn recheck(&self, stages: &[Vec<&Test<R::Input>>]) -> Result<Option<Text>, Error> {
        match self.first_finding(stages) {
            Err(Error::Unable(_)) => Ok(None),
            found => found,
        }
    }

    fn first_finding(&self, stages: &[Vec<&Test<R::Input>>]) -> Result<Option<Text>, Error> {
        self.settings.tell(say::rechecking());
        let Some(solution) = self.solution.sanitized(self.settings.interrupt)? else {
            return Ok(None);
        };
        let limits = Limits::new(TIME_LIMIT, self.limits.memory / MEGABYTE);
        let (tests, spent) = (largest_first(stages), Mutex::new(Duration::ZERO));
        let spent = || spent.lock().expect("no test panicked");
        let run = |index: usize, cancel: &AtomicBool| {
            let pace = Pace::fresh(cancel);
            let input = self.input(tests[index], &pace).map_err(Setback::into_error)?;
            let ran = solution.run(&self.rules.feed(&input), &limits, &pace, &|| {})?.ran;
            *spent() += ran.cpu;
            // Every stage gets one run, whatever it costs.
            let is_last = index + 1 >= stages.len() && *spent() > BUDGET;
            Ok((ran.sanitizer_finding().cloned(), is_last))
        };
        let stops = |(finding, is_last): &(Option<Text>, bool)| finding.is_some() || *is_last;
        let runs = race(tests.len(), workers_for(Purpose::Speed), run, stops)?;
        Ok(runs.into_iter().find_map(|(finding, _)| finding))
    }
}

/// A test of each stage in turn, from their ends, where the inputs reach the bounds.
fn largest_first<T: Copy>(stages: &[Vec<T>]) -> Vec<T> {
    let ranked = stages.iter().flat_map(|stage| stage.iter().rev().enumerate());
    let mut tests = Vec::from_iter(ranked);
    tests.sort_by_key(|&(rank, _)| rank);
    tests.into_iter().map(|(_, &test)| test).collect()
}
