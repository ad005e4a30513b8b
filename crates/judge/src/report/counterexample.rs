//! The input that a report shows.

use std::path::PathBuf;

use simpan_problems::{Recipe, Scene};
use simpan_runner::{Style, Verdict};
use simpan_text::Text;

use crate::{compare::Doubt, problem::Case};

/// An input on which the solution fails.
#[derive(Clone)]
pub struct Counterexample {
    /// What the solution gets on it, if no doubt holds.
    pub verdict: Verdict,
    /// With any, the report's verdict is [`Verdict::Unconfirmed`].
    pub doubts: Vec<Doubt>,
    /// A whole input file.
    pub input: String,
    /// What its lines are called, if they are the arguments of a function.
    pub arguments: Vec<String>,
    /// The right answer.
    pub expected: String,
    /// What its lines mean, if the problem names them.
    pub answer_names: Vec<Text>,
    /// The solution's answer, as far as it gave one.
    pub got: String,
    /// What went wrong, where the two answers do not say it all.
    pub cause: Option<Text>,
    /// The end of what else the solution printed on this input.
    pub debug: String,
    /// The right play, or for a problem of queries the solution's own.
    pub scene: Option<Scene>,
    /// The symbols that stand in the input only to take up room.
    pub filler: Vec<String>,
    /// How to generate the input, if it is a test that was not shrunk.
    pub recipe: Option<Recipe>,
    /// Whether shrinking went on until nothing smaller failed.
    pub minimal: bool,
    /// The stored test that it is, if shrinking left that as it was.
    pub file: Option<PathBuf>,
    /// Whether the solution passed it in some runs.
    pub flaky: bool,
    /// A smaller input that fails in the same way, for which only a guessed format speaks.
    pub smaller: Option<Box<Self>>,
    /// Whether the answers are JSON values.
    pub(crate) json: bool,
    pub(crate) case: Case,
    /// The test that it was shrunk from.
    pub(crate) origin: Option<Case>,
    /// The build that fails it, if the usual one does not.
    pub(crate) style: Option<Style>,
}

/// How often a change has to pass an input that fails only at times.
const FLAKY_RUNS: usize = 12;

impl Counterexample {
    /// What a changed solution has to pass first: this input, and the one that it was shrunk from.
    pub(crate) fn cases(&self) -> impl Iterator<Item = Case> {
        let times = if self.flaky { FLAKY_RUNS } else { 1 };
        std::iter::repeat_n(self.case.clone(), times).chain(self.origin.clone())
    }

    pub(crate) fn new(case: Case, verdict: Verdict) -> Self {
        Self {
            verdict,
            doubts: Vec::new(),
            input: case.text.to_string(),
            case,
            arguments: Vec::new(),
            expected: String::new(),
            answer_names: Vec::new(),
            got: String::new(),
            cause: None,
            debug: String::new(),
            scene: None,
            filler: Vec::new(),
            recipe: None,
            minimal: false,
            file: None,
            flaky: false,
            smaller: None,
            json: false,
            origin: None,
            style: None,
        }
    }

    /// Whether a guessed format made it, or the smaller one.
    pub fn owes_to_a_guess(&self) -> bool {
        self.doubts.contains(&Doubt::Guess) || self.smaller.is_some()
    }

    /// The right answer and the solution's, to be compared line by line. A list of lists has a
    /// line for each row.
    pub fn answers(&self) -> [String; 2] {
        [&self.expected, &self.got].map(|answer| match self.json && answer.starts_with("[[") {
            true => answer.replace("],[", "],\n ["),
            false => answer.clone(),
        })
    }
}
