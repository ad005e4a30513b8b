//! Why a solution fails on its counterexample.

use simpan_explain::{Divergence, Faults};
use simpan_text::{Text, say::fault as say};

/// What was found out about a wrong answer or a crash. No verdict depends on it.
#[derive(Clone, Default)]
pub struct Diagnosis {
    /// The solution's text.
    pub source: String,
    /// The lines to look at.
    pub faults: Faults,
    /// Where its board leaves the right play.
    pub divergence: Option<Divergence>,
    /// Set if a fix was asked for, and then whether one was found.
    pub fix: Option<Option<Fix>>,
}

/// A changed solution that has passed every test.
#[derive(Clone)]
pub struct Fix {
    /// Its whole text.
    pub source: String,
    /// The lines of the learner's file that it changes, or adds a line before.
    pub lines: Vec<usize>,
    /// What it has passed.
    pub evidence: Text,
}

impl Diagnosis {
    /// Why no line is named, if lines were looked for.
    pub fn excuse(&self) -> Option<Text> {
        let Faults { suspects, tried, fixes, is_unlucky, finding, .. } = &self.faults;
        let why = match fixes.len() {
            _ if *is_unlucky => {
                Text::join([say::unlucky()].into_iter().chain(finding.clone()), " ")
            }
            _ if *tried == 0 => return None,
            ..=3 => say::too_weak(*tried),
            _ => say::too_many(*tried),
        };
        suspects.is_empty().then_some(why)
    }
}
