//! The verdict on a solution, and how each group of tests went.

use std::{path::PathBuf, time::Duration};

use simpan_explain::Slowness;
use simpan_problems::{Figures, Purpose};
use simpan_runner::{Language, Limits, MEGABYTE, Source, Verdict};
use simpan_text::Text;

use super::{Counterexample, Diagnosis, Search};
use crate::{
    problem::{Problem, Stage},
    settings::Settings,
    solution::{Prepared, Setup, Solution},
};

/// The verdict on one solution. Its strings hold the solution's own text, unescaped.
#[derive(Clone)]
pub struct Report {
    /// The name of what was solved.
    pub problem: String,
    /// Its title.
    pub title: Text,
    /// The rule that a flag chose, where the problem has several.
    pub rule: Option<Text>,
    /// Whether only the quick tests were to run.
    pub is_quick: bool,
    /// What the problem was put together from, if it is no one folder.
    pub basis: Vec<Text>,
    /// Whether answers could be compared only where they are stored.
    pub lacks_reference: bool,
    /// The statement that was read for it.
    pub statement: Option<PathBuf>,
    /// The solution's file.
    pub path: PathBuf,
    /// Its language.
    pub language: Language,
    /// That of the first test that failed beyond doubt, if any did.
    pub verdict: Verdict,
    /// What was adapted or forgiven here that a real site may reject, and limits not enforced.
    pub warnings: Vec<Text>,
    /// What else the tests revealed, such as another rule that the solution follows.
    pub notes: Vec<Text>,
    /// What the sanitizers found, or why the answer changes with the build, under [`Settings::recheck`](crate::Settings).
    pub undefined_behaviour: Option<Text>,
    /// What the compiler said, after a compile error.
    pub compiler_log: Option<String>,
    /// The limits of each process.
    pub limits: Limits,
    /// The tests, group by group.
    pub stages: Vec<StageReport>,
    /// What the problem's own rules add.
    pub figures: Figures,
    /// The failed test, made as small as it could be.
    pub counterexample: Option<Counterexample>,
    /// Why that test, or the slowest one that passed, cost so much.
    pub slowness: Option<Slowness>,
    /// Why the solution fails that test, once [`Problem::diagnose`] has been asked.
    pub diagnosis: Option<Diagnosis>,
    /// What a stress test tried.
    pub search: Option<Search>,
    /// The guessed format by which inputs were made or shrunk.
    pub guess: Option<Guess>,
    /// Set once the solution has been built.
    pub(crate) setup: Option<Setup>,
}

impl Report {
    /// One with nothing found yet. A limit that the caller sets holds as it is, in any language.
    pub(crate) fn new(problem: &Problem, solution: &Source, settings: &Settings) -> Self {
        let usual = problem.limits(solution.language());
        let megabytes = settings.memory_limit.unwrap_or(usual.memory / MEGABYTE);
        let time = settings.time_limit.unwrap_or(usual.cpu);
        let mut limits = problem.site().exactly(solution.language(), time, megabytes);
        limits.output = usual.output;
        Self {
            problem: problem.name().to_owned(),
            title: problem.about.titles(),
            rule: problem.rule(),
            is_quick: settings.quick,
            basis: problem.basis.clone(),
            lacks_reference: !problem.has_reference(),
            statement: problem.statement.as_ref().map(|it| it.0.clone()),
            path: solution.path().to_owned(),
            language: solution.language(),
            verdict: Verdict::Accepted,
            warnings: problem.warnings.clone(),
            notes: Vec::new(),
            undefined_behaviour: None,
            compiler_log: None,
            limits,
            stages: Vec::new(),
            figures: Figures::default(),
            counterexample: None,
            slowness: None,
            diagnosis: None,
            search: None,
            guess: None,
            setup: None,
        }
    }

    /// Notes how the build went. Without a solution the report is complete, and no stage has run.
    pub(crate) fn built(&mut self, prepared: Prepared, stages: &[Stage]) -> Option<Solution> {
        self.warnings.extend(prepared.warnings);
        self.setup = prepared.solution.as_ref().ok().map(|it| it.setup.clone());
        let rejected = |log| {
            (self.verdict, self.compiler_log) = (Verdict::CompileError, Some(log));
            self.stages = stages.iter().map(StageReport::of).collect();
        };
        prepared.solution.map_err(rejected).ok()
    }

    /// Whether no test failed, and that is worth something or is all that could be hoped for.
    pub fn found_nothing(&self) -> bool {
        self.verdict == Verdict::Accepted
            || (self.verdict == Verdict::Unchecked && self.lacks_reference)
    }

    /// The CPU time of the slowest process.
    pub fn time(&self) -> Duration {
        self.stages.iter().map(|stage| stage.time).max().unwrap_or_default()
    }

    /// The most bytes that a process used, where the system tells.
    pub fn memory(&self) -> Option<u64> {
        self.stages.iter().filter_map(|stage| stage.memory).max()
    }

    /// For a problem whose groups are worth points.
    pub fn points(&self) -> Option<Points> {
        self.stages.iter().filter_map(|stage| stage.points).reduce(|sum, points| Points {
            earned: sum.earned + points.earned,
            possible: sum.possible + points.possible,
        })
    }
}

/// One group of tests. A test is one process.
#[derive(Clone, Debug)]
pub struct StageReport {
    /// What its tests have in common.
    pub name: Text,
    /// `None` if judging stopped before it.
    pub verdict: Option<Verdict>,
    /// The tests before the first that failed; with [`every_test`](crate::Settings::every_test), all
    /// that passed.
    pub passed: usize,
    /// The tests that failed, but not beyond doubt.
    pub unconfirmed: usize,
    /// Which test failed first, from 1.
    pub failed_at: Option<usize>,
    /// All its tests.
    pub tests: usize,
    /// The CPU time of its slowest process.
    pub time: Duration,
    /// The most bytes that one of its processes used.
    pub memory: Option<u64>,
    /// What it is worth, and whether that was earned.
    pub points: Option<Points>,
}

impl StageReport {
    /// The line of a stage that has not run. That of a search counts its tests as they come.
    pub(crate) fn of(stage: &Stage) -> Self {
        let points = match stage.purpose {
            Purpose::Points(possible) => Some(Points { earned: 0, possible }),
            _ => None,
        };
        Self {
            name: stage.name.clone(),
            verdict: None,
            passed: 0,
            unconfirmed: 0,
            failed_at: None,
            tests: if stage.search.is_some() { 0 } else { stage.tests.len() },
            time: Duration::ZERO,
            memory: None,
            points,
        }
    }
}

/// A score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    /// Of the groups that passed whole.
    pub earned: u32,
    /// Of all groups.
    pub possible: u32,
}

/// A format that simpan guessed.
#[derive(Clone, Debug)]
pub struct Guess {
    /// Its text, ready to edit.
    pub format: String,
    /// The file that it is in, if it was not guessed just now.
    pub file: Option<PathBuf>,
    /// Whether a validator passed every input that was made by it.
    pub vouched: bool,
    /// Whether it has its bounds from a statement.
    pub is_read: bool,
}
