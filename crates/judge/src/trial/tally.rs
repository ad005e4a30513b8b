//! How a solution's tests have gone so far.

use std::{sync::Arc, time::Duration};

use simpan_format::Reached;
use simpan_problems::{Purpose, Recipe, Results, StageResult};
use simpan_text::Text;

use super::outcome::{Failure, Tested};
use crate::{
    problem::{Reason, Stage, Test},
    report::{Discards, Report, StageReport},
};

/// A validator may sift a format's inputs for rules that it cannot state, down to one in so many.
pub(crate) const MOST_INVALID: usize = 100;
/// In a search, running out of time on an input of more bytes is slowness, and is not shrunk.
pub(crate) const LARGE: usize = 4 << 10;

/// One test, tried. All but the first field is filled in only for a search.
pub(crate) struct Attempt {
    pub(crate) tested: Tested,
    pub(crate) bytes: usize,
    pub(crate) hash: u64,
    pub(crate) reached: Reached,
    /// Whether it is a worst case at the bounds.
    pub(crate) is_whole: bool,
    pub(crate) time: Duration,
    /// A discarded input that is short enough to read.
    pub(super) example: Option<String>,
}

/// A failure, the test that it is, and what that test was for.
pub(crate) struct Found {
    pub(crate) failure: Failure,
    pub(super) test: Test,
    pub(super) purpose: Purpose,
}

/// A line of the report, and the tests behind it.
pub(super) struct Line {
    shown: StageReport,
    purpose: Purpose,
    recipes: Vec<Option<Recipe>>,
    pub(super) passed: Vec<Test>,
    transcripts: Vec<(Arc<String>, String)>,
}

#[derive(Default)]
pub(crate) struct Tally {
    pub(super) lines: Vec<Line>,
    warnings: Vec<Text>,
    /// The least doubtful failure, and of those the first.
    pub(crate) found: Option<Found>,
    /// Whether a test was passed that a program which does nothing would fail.
    pub(super) is_earned: bool,
    /// The passed test that took longest, after its time.
    pub(super) slowest: Option<(Duration, Test)>,
    /// The tests that were passed or failed.
    pub(crate) compared: usize,
    pub(crate) discards: Vec<Discards>,
}

impl Tally {
    /// That of the failure so far. It is 0 beyond doubt.
    pub(crate) fn doubtfulness(&self) -> u8 {
        self.found.as_ref().map_or(u8::MAX, |it| it.failure.outcome.doubtfulness())
    }

    pub(crate) fn discarded(&self) -> usize {
        self.discards.iter().map(|it| it.count).sum()
    }

    pub(crate) fn count(&self, reason: Reason) -> usize {
        self.discards.iter().find(|it| it.reason == reason).map_or(0, |it| it.count)
    }

    /// Counts what came of a stage's tests, in order. With no attempts, it was not run.
    pub(super) fn add(&mut self, stage: &Stage, attempts: Vec<Attempt>) {
        let is_search = stage.search.is_some();
        let known = self.lines.iter().position(|line| is_search && line.shown.name == stage.name);
        let mut line = known.map_or_else(|| Line::of(stage), |index| self.lines.remove(index));
        let was_run = !attempts.is_empty();
        if let Some(Tested::Discarded(..)) =
            attempts.last().map(|it| &it.tested).filter(|_| !is_search)
        {
            // The tests after it were left out with it.
            line.shown.tests = attempts.len();
        }
        for (test, Attempt { tested, example, .. }) in stage.tests.iter().zip(attempts) {
            match tested {
                Tested::Discarded(reason, cause) => {
                    line.shown.tests -= usize::from(!is_search);
                    self.discard(reason, cause, example);
                    continue;
                }
                Tested::Passed(outcome) => {
                    outcome.count(&mut line.shown, &mut self.warnings);
                    self.is_earned |= outcome.is_earned();
                    if self.slowest.as_ref().is_none_or(|it| it.0 < outcome.time) {
                        self.slowest = Some((outcome.time, test.clone()));
                    }
                    line.passed.push(test.clone());
                    line.transcripts.extend(outcome.checked.transcript);
                }
                Tested::Failed(failure) => {
                    failure.outcome.count(&mut line.shown, &mut self.warnings);
                    let purpose = match failure.input.text.len() {
                        _ if !is_search => stage.purpose,
                        0..=LARGE => Purpose::Correctness,
                        _ => Purpose::Speed,
                    };
                    if failure.outcome.doubtfulness() < self.doubtfulness() {
                        self.found = Some(Found { failure, test: test.clone(), purpose });
                    }
                }
            }
            line.shown.tests += usize::from(is_search);
            self.compared += 1;
        }
        let is_whole = was_run && line.shown.passed == line.shown.tests;
        if let Some(points) = line.shown.points.as_mut().filter(|_| is_whole) {
            points.earned = points.possible;
        }
        if !is_search || line.shown.tests > 0 {
            self.lines.insert(known.unwrap_or(self.lines.len()), line);
        }
    }

    fn discard(&mut self, reason: Reason, cause: Text, example: Option<String>) {
        let length = |it: &Option<String>| it.as_ref().map_or(usize::MAX, String::len);
        match self.discards.iter_mut().find(|it| it.reason == reason) {
            None => self.discards.push(Discards { reason, count: 1, cause, example }),
            Some(known) if length(&example) < length(&known.example) => {
                *known = Discards { reason, count: known.count + 1, cause, example };
            }
            Some(known) => known.count += 1,
        }
    }

    /// Puts its lines and its warnings into a report.
    pub(crate) fn write(&self, report: &mut Report) {
        report.stages = self.lines.iter().map(|line| line.shown.clone()).collect();
        for warning in &self.warnings {
            if !report.warnings.contains(warning) {
                report.warnings.push(warning.clone());
            }
        }
    }

    /// What a problem's own rules are told of a finished report.
    pub(super) fn results(self, report: &Report) -> Results {
        let stage = |(line, shown): (Line, &StageReport)| StageResult {
            purpose: line.purpose,
            recipes: line.recipes,
            verdict: shown.verdict,
            passed: shown.passed,
            transcripts: line.transcripts,
        };
        let stages = self.lines.into_iter().zip(&report.stages).map(stage).collect();
        Results { verdict: report.verdict, stages }
    }
}

impl Line {
    fn of(stage: &Stage) -> Self {
        Self {
            shown: StageReport::of(stage),
            purpose: stage.purpose,
            recipes: stage.tests.iter().map(|test| test.recipe().cloned()).collect(),
            passed: Vec::new(),
            transcripts: Vec::new(),
        }
    }
}
