//! Running a solution that has passed on other builds of it.
//!
//! Memory that was never set, or a step outside an array, often gives the right answer under one
//! compiler and not under the site's. An answer that changes with the build is wrong.

use std::{
    sync::{Mutex, atomic::AtomicBool},
    time::Duration,
};

use simpan_problems::Purpose;
use simpan_runner::{Error, Style, locked, race};
use simpan_text::say::judge as say;

use super::{
    Tested, Trial,
    tally::{Found, Line},
};
use crate::{problem::Test, report::Report, solution::RunMode};

/// The most tests for each build. A start under the sanitizers costs ten plain ones.
const WATCHED_TESTS: usize = 48;
const UNOPTIMISED_TESTS: usize = 256;
/// For each build. It is processor time, so that a busy machine gets as far as an idle one.
const BUDGET: Duration = Duration::from_secs(1);
/// For one run, before the build's allowance. An array that is too small shows early.
const TIME_LIMIT: Duration = Duration::from_millis(300);

impl Trial<'_> {
    /// Whether another build fails a test that passed, with less doubt than `to_beat`. That is then
    /// the report's verdict. If not, the report gets what the sanitizers found.
    pub(super) fn was_lucky(
        &self,
        lines: &[Line],
        to_beat: u8,
        report: &mut Report,
    ) -> Result<bool, Error> {
        let tests = from_both_ends(lines);
        let suspicion = self.solution.suspicion.as_ref().filter(|_| !tests.is_empty());
        let Some(suspicion) = suspicion else { return Ok(false) };
        self.settings.tell(say::rechecking());
        let limits = self.limits.with_time(self.limits.cpu.min(TIME_LIMIT));
        for (style, program) in suspicion.programs()? {
            let solution = &self.solution.with(program);
            let trial = Trial {
                suspicion: Some((suspicion, style)),
                plain: self.solution,
                ..Trial::new(self.referee, solution, limits)
            };
            let most = if style == Style::Watched { WATCHED_TESTS } else { UNOPTIMISED_TESTS };
            let tests = &tests[..tests.len().min(most)];
            for (tested, &(line, number, test)) in
                trial.within_budget(tests, lines.len(), to_beat)?.into_iter().zip(tests)
            {
                match tested {
                    Tested::Passed(outcome) => suspicion.note(outcome.finding),
                    Tested::Failed(failure) if failure.outcome.doubtfulness() < to_beat => {
                        report.undefined_behaviour.clone_from(&failure.outcome.cause);
                        let line = &mut report.stages[line];
                        failure.outcome.mark(line, number);
                        line.passed -= 1;
                        line.points.iter_mut().for_each(|points| points.earned = 0);
                        let (test, purpose) = (test.clone(), Purpose::Correctness);
                        return trial
                            .refute(Found { failure, test, purpose }, report)
                            .map(|()| true);
                    }
                    Tested::Failed(_) | Tested::Discarded(..) => {}
                }
            }
        }
        report.undefined_behaviour = suspicion.finding();
        Ok(false)
    }

    /// The first `least` tests are run whatever they cost.
    fn within_budget(
        &self,
        tests: &[Placed],
        least: usize,
        to_beat: u8,
    ) -> Result<Vec<Tested>, Error> {
        let spent = Mutex::new(Duration::ZERO);
        let run = |index: usize, cancel: &AtomicBool| {
            let mode = RunMode::warm(cancel);
            let tested = self
                .referee
                .input(tests[index].2, &mode)
                .map_or_else(Tested::after, |it| self.test(&it, &mode))?;
            let mut spent = locked(&spent);
            *spent += match &tested {
                Tested::Passed(outcome) => outcome.time + outcome.answer_time,
                _ => self.limits.cpu,
            };
            Ok((tested, index + 1 >= least && *spent > BUDGET))
        };
        let ends = |(tested, is_last): &(Tested, bool)| {
            *is_last || matches!(tested, Tested::Failed(it) if it.outcome.doubtfulness() < to_beat)
        };
        let runs = race(tests.len(), self.settings.workers(Purpose::Correctness), run, ends)?;
        Ok(runs.into_iter().map(|(tested, _)| tested).collect())
    }
}

/// A test, after its line of the report and its number there.
type Placed<'a> = (usize, usize, &'a Test);

/// A test of each line in turn: from the end, where inputs reach the bounds, and from the start,
/// where they are smallest.
fn from_both_ends(lines: &[Line]) -> Vec<Placed<'_>> {
    let mut ranked = Vec::new();
    for (line, Line { passed: tests, .. }) in lines.iter().enumerate() {
        for (index, test) in tests.iter().enumerate() {
            let rank = (2 * (tests.len() - 1 - index)).min(2 * index + 1);
            ranked.push((rank, (line, index + 1, test)));
        }
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, placed)| placed).collect()
}
