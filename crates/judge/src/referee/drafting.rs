//! The format that is drafted to shrink the inputs of a problem which has none.

use simpan_format::Format;
use simpan_problems::Recipe;
use simpan_runner::NEVER;

use super::{Referee, staff::Drafted};
use crate::{
    problem::Case,
    report::{Counterexample, Guess, Report},
    solution::RunMode,
};

/// How many inputs of each source a layout is drafted from, and how large each may be.
pub(crate) const GENERATED_EXAMPLES: usize = 30;
const STORED_EXAMPLES: usize = 10;
const LARGEST_EXAMPLE: usize = 256 << 10;

/// How many bytes the generators' inputs may have in all.
const MOST_GENERATED: usize = 32 << 20;

impl Referee<'_> {
    pub(crate) fn draft(&self, failing: &Case) -> Drafted {
        let examples = [self.examples(GENERATED_EXAMPLES), vec![failing.clone()]].concat();
        if !self.problem.validators.is_empty() {
            return Drafted { format: self.layout_of(&examples), guess: None };
        }
        let texts: Vec<&str> = examples.iter().map(|case| &case.text[..]).collect();
        let function = Some(self.problem.interface.is_function());
        let guess = simpan_format::draft(&texts, function, self.settings.locale).ok();
        Drafted { format: guess.as_deref().and_then(|text| Format::parse(text).ok()), guess }
    }

    pub(crate) fn layout_of(&self, examples: &[Case]) -> Option<Format> {
        let texts: Vec<&str> = examples.iter().map(|case| &case.text[..]).collect();
        simpan_format::layout(&texts, self.problem.interface.is_function())
    }

    /// Some valid inputs of every source but the format.
    pub(crate) fn examples(&self, seeds: usize) -> Vec<Case> {
        let problem = self.problem;
        let seeded: Vec<_> = problem.generators.iter().filter(|it| it.seeded).collect();
        let recipes = (1..).zip(seeded.iter().cycle().take(seeds));
        let generated = recipes.filter_map(|(seed, generator)| {
            self.generate(&Recipe::new(&generator.name, 0, seed), &RunMode::warm(&NEVER)).ok()
        });
        let generated = generated.scan(0, |bytes, case| {
            *bytes += case.text.len();
            (*bytes <= MOST_GENERATED).then_some(case)
        });
        let tests = problem.groups.iter().flat_map(|group| &group.tests).take(STORED_EXAMPLES);
        let stored = tests.filter_map(|stored| problem.open(stored).ok());
        let samples = problem.samples.iter().map(|(_, case)| case.clone());
        samples
            .chain(stored)
            .chain(generated)
            .filter(|it| it.text.len() <= LARGEST_EXAMPLE)
            .collect()
    }

    /// The guessed format that inputs were made by, or that shrank the report's.
    pub(crate) fn guess(&self, report: &Report) -> Option<Guess> {
        let shrunk = report.counterexample.as_ref().is_some_and(Counterexample::owes_to_a_guess);
        let is_used = self.problem.has_reference() || self.problem.answers_itself();
        let own = self.problem.format.as_ref().filter(|file| file.guessed && is_used);
        let drafted = self.drafted.get().and_then(|it| it.guess.as_ref()).filter(|_| shrunk);
        Some(Guess {
            format: own.map(|file| &file.text).or(drafted)?.clone(),
            file: own.and_then(|file| file.path.clone()),
            is_read: own.is_some_and(|file| file.format.quotes_a_statement()),
            vouched: !self.problem.validators.is_empty(),
        })
    }
}
