//! What a problem's compiled code can tell the judge.

use std::{collections::BTreeMap, sync::Arc};

use simpan_runner::{Source, Verdict};
use simpan_text::Text;

use crate::{Figures, Results, Scene, Tests, Variation};

/// The files that call a solution, by name.
pub type Drivers = BTreeMap<String, String>;

/// A problem's own code. Every input that it is handed fits the problem's format, and is laid out as
/// the format prints it. What has a default is what the judge does for any problem.
pub trait Rules: Send + Sync {
    /// The right output, or the rule that the input breaks. An input that `is_test` must also keep
    /// what the statement only promises.
    fn answer(&self, input: &str, is_test: bool) -> Result<String, Text>;

    /// What `solve --json` prints, if that is more than the answer.
    fn json(&self, input: &str) -> Option<String>;

    /// The right play.
    fn scene(&self, input: &str) -> Option<Scene>;

    /// Where its tests come from.
    fn tests(&self) -> Tests<'_>;

    /// The flags of the [`Variation`]s that mean something for it.
    fn flags(&self) -> &'static [&'static str] {
        &[]
    }

    /// The same with a variation that is one of those.
    fn varied(&self, _: Variation) -> Option<Arc<dyn Rules>> {
        None
    }

    /// In words, the rule that holds, where a flag chooses among several.
    fn rule(&self) -> Option<Text> {
        None
    }

    /// What the lines of an answer mean, if each has a name.
    fn answer_names(&self) -> Vec<Text> {
        Vec::new()
    }

    /// Whether any text is surely an input as the format prints it, which saves reading it by that.
    fn is_clean(&self, _text: &str) -> bool {
        false
    }

    /// The parts of an input that each get a process of their own.
    fn processes(&self, _input: &str) -> Option<Vec<String>> {
        None
    }

    /// What a driver is handed in place of the input.
    fn feed(&self, _input: &str) -> Option<String> {
        None
    }

    /// Judges an output that cannot just be compared with the answer. A crash may have cut it short.
    fn mark(&self, _input: &str, _output: &str) -> Option<Marked> {
        None
    }

    /// Edits a file that holds or lacks a part of the site's harness, and returns a warning. The
    /// edit counts only if the file as it is does not build, or does not [`play`](Self::plays).
    fn fit_harness(&self, _: &mut Source, _: &mut Drivers) -> Option<Text> {
        None
    }

    /// Whether a driver's output shows that the solution reached it.
    fn plays(&self, _output: &str) -> bool {
        true
    }

    /// Another reading of the problem that a wrong solution may follow, and what to say if it does.
    fn misreading(&self) -> Option<(Arc<dyn Rules>, Text)> {
        None
    }

    /// What it has to say of a whole run.
    fn figures(&self, _: &Results) -> Figures {
        Figures::default()
    }
}

/// One output, judged.
#[derive(Clone, Default)]
pub struct Marked {
    /// What is wrong with it.
    pub mistake: Option<Mistake>,
    /// The right answer, as a report shows it.
    pub expected: String,
    /// The solution's.
    pub got: String,
    /// Lines of the output that are no part of an answer.
    pub debug: String,
    /// What was forgiven.
    pub warning: Option<Text>,
    /// The solution's own play, to be shown in place of the right one.
    pub scene: Option<Scene>,
}

/// What is wrong with an output.
#[derive(Clone)]
pub struct Mistake {
    /// What the solution gets for it.
    pub verdict: Verdict,
    /// Why, where the two answers do not say it all.
    pub cause: Option<Text>,
}

impl Mistake {
    /// A wrong answer.
    pub fn wrong(cause: Option<Text>) -> Self {
        Self { verdict: Verdict::WrongAnswer, cause }
    }
}
