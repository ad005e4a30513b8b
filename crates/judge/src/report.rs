//! What judging found.

use std::{collections::BTreeMap, path::PathBuf, time::Duration};

use simpan_baseball::Goal;
use simpan_runner::{Language, Limits, Verdict};
use simpan_text::Text;

use crate::{Problem, Recipe, Scene};

/// The verdict on one solution. Its strings hold the solution's own text, unescaped.
#[non_exhaustive]
pub struct Report {
    /// What was solved.
    pub problem: &'static Problem,
    /// The solution's file.
    pub path: PathBuf,
    /// Its language.
    pub language: Language,
    /// That of the first test that failed, or accepted.
    pub verdict: Verdict,
    /// What was adapted or forgiven here that a real site may reject, and limits not enforced.
    pub warnings: Vec<Text>,
    /// What else the tests revealed, such as another rule that the solution follows.
    pub notes: Vec<Text>,
    /// What the compiler said, after a compile error.
    pub compiler_log: Option<String>,
    /// The limits of each process.
    pub limits: Limits,
    /// The tests, group by group.
    pub stages: Vec<StageReport>,
    /// For a problem that tests speed apart.
    pub speed: Option<Speed>,
    /// For a problem that is scored by its queries.
    pub queries: Option<Queries>,
    /// The failed test, made as small as it could be.
    pub counterexample: Option<Counterexample>,
}

impl Report {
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
#[non_exhaustive]
pub struct StageReport {
    /// What its tests have in common.
    pub name: Text,
    /// `None` if judging stopped before it.
    pub verdict: Option<Verdict>,
    /// The tests before the first that failed.
    pub passed: usize,
    /// All its tests.
    pub tests: usize,
    /// The CPU time of its slowest process.
    pub time: Duration,
    /// The most bytes that one of its processes used.
    pub memory: Option<u64>,
    /// What it is worth, and whether that was earned.
    pub points: Option<Points>,
}

/// A score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    /// Of the groups that passed whole.
    pub earned: u32,
    /// Of all groups.
    pub possible: u32,
}

/// How large an input the solution can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Speed {
    /// The largest size at which all tests passed, if there is one.
    pub right_up_to: Option<usize>,
    /// The test on which time or memory ran out, if that was the only failure.
    pub too_slow_on: Option<Recipe>,
}

/// The queries of the games in the processes that passed, the samples aside.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Queries {
    /// How many games those are.
    pub secrets: usize,
    /// Whether they are all the secrets there are, once each. Only then is the optimum a bound.
    pub all_secrets: bool,
    /// Their queries together.
    pub total: u64,
    /// The most in one game.
    pub worst: u32,
    /// For each number of queries, how many secrets took that many.
    pub histogram: BTreeMap<u32, u32>,
    /// How the solution plays: [`Goal::Confirm`] if every game ended on four strikes.
    pub goal: Goal,
    /// The optimal tree's total on the same secrets, the site's way: with no confirming query.
    pub optimal_total: u64,
    /// The same tree's histogram.
    pub optimal_histogram: BTreeMap<u32, u32>,
    /// The total of the tree that is optimal for [`goal`](Self::goal).
    pub optimal_total_for_goal: u64,
    /// Valid queries asked when one candidate was left.
    pub wasted: u64,
    /// Queries that are no code.
    pub invalid: u64,
}

impl Queries {
    /// The queries of an average game.
    pub fn mean(&self) -> f64 {
        self.total as f64 / self.secrets.max(1) as f64
    }
}

/// An input on which the solution fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// A whole valid input file.
    pub input: String,
    /// The right answer.
    pub expected: String,
    /// The solution's answer, as far as it gave one.
    pub got: String,
    /// What went wrong, where the two answers do not say it all.
    pub cause: Option<Text>,
    /// The end of what else the solution printed on this input.
    pub debug: String,
    /// The right play, or for a problem of queries the solution's own.
    pub scene: Scene,
    /// The symbols that stand in the input only to take up room.
    pub filler: Vec<String>,
    /// How to generate the input, if it is a test that was not shrunk.
    pub recipe: Option<Recipe>,
    /// Whether shrinking went on until nothing smaller failed.
    pub minimal: bool,
}
