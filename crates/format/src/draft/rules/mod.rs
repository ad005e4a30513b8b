//! The rules that the samples seem to keep.
//!
//! One is proposed where it would seldom hold by chance, or where assuming it hides few mistakes.

mod grid;
mod list;
mod record;
mod word;

use simpan_text::Text;

use super::{Purpose, Sketch, shape::Id};

/// A rule is no coincidence if random values would keep it less often than this.
const CHANCE: f64 = 0.05;

/// A `where` of a sketch.
#[derive(Clone, Debug)]
pub struct Rule {
    /// What follows the `where`.
    pub test: String,
    /// Its comment.
    pub why: Text,
    /// It is written after this field.
    pub field: Id,
    /// It is written inside this many blocks.
    pub depth: usize,
    /// Whether the input would be of another kind without it, so that shrinking must keep it.
    pub structural: bool,
    /// Whether the samples leave so little doubt that a statement need not hint at it.
    pub sure: bool,
}

impl Rule {
    /// A rule that is neither structural nor sure.
    pub fn new(test: String, why: Text, field: Id, depth: usize) -> Self {
        Self { test, why, field, depth, structural: false, sure: false }
    }

    fn structural(self) -> Self {
        Self { structural: true, sure: true, ..self }
    }

    fn sure_if(self, sure: bool) -> Self {
        Self { sure, ..self }
    }
}

impl Sketch {
    /// The rules that the samples seem to keep.
    pub fn rules(&self) -> Vec<Rule> {
        let mut rules: Vec<Rule> =
            self.grids.iter().flat_map(|grid| self.grid_rules(*grid)).collect();
        for id in (0..self.fields.len()).filter(|&id| self.fields[id].forms.is_empty()) {
            if self.fields[id].key.is_some() {
                rules.extend(self.form_rule(id));
                continue;
            }
            rules.extend(self.parity(id));
            rules.extend(self.list_rules(id));
            rules.extend(self.record_rules(id));
            rules.extend(self.word_rules(id));
        }
        rules.retain(|rule| rule.structural || self.purpose == Purpose::Draft);
        rules
    }
}
