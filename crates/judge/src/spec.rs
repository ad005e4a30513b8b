//! What a problem's folder tells the judge.

use std::ops::RangeInclusive;

use serde::Serialize;
use simpan_runner::{Source, Verdict};
use simpan_text::{Text, say};

use crate::{
    InputError, Options, Queries, Recipe, Scene, Settings,
    games::Play,
    input::Lines,
    shape::{Drivers, Shape},
    trial::Shrinker,
};

/// A name, and what writes the C++.
pub(crate) type GeneratedSolution = (&'static str, fn() -> String);

/// The rules of one problem. Its module implements this for a type named `Rules`.
pub(crate) trait Spec: 'static {
    /// The contents of a valid input file.
    type Input: Clone + PartialEq + Send + Sync;

    const SHAPE: Shape;
    const SECONDS: u64;
    const MEGABYTES: u64 = 256;
    /// The flags that mean something for this problem and not for every one.
    const FLAGS: &[&str] = &[];
    /// What `gen --size` may be, and its default.
    const SIZES: (RangeInclusive<usize>, usize);
    /// A worked solution that is no file of `solutions/`.
    const GENERATED_SOLUTION: Option<GeneratedSolution> = None;

    fn read(lines: &mut Lines) -> Result<Self::Input, InputError>;
    fn write(input: &Self::Input) -> String;
    /// The right answer, in the problem's own output format.
    fn solve(input: &Self::Input, options: &Options) -> String;
    fn json(input: &Self::Input, options: &Options) -> impl Serialize;
    /// The right play, for `replay` and for a counterexample.
    fn scene(input: &Self::Input, options: &Options) -> Scene;

    /// The names that [`Self::generate`] knows, the default first.
    fn families() -> Vec<&'static str>;
    fn generate(recipe: &Recipe, options: &Options) -> Self::Input;
    /// The tests that follow the samples, small ones first.
    fn stages(settings: &Settings) -> Vec<Stage<Self::Input>>;
    /// Tries smaller inputs. It is called again for as long as it finds one.
    fn shrink(shrinker: &mut Shrinker<Self::Input>);

    /// Undoes habits that are particular to this problem, with a warning for each.
    fn adapt(_: &mut Source, _: &mut Drivers) -> Vec<Text> {
        Vec::new()
    }

    /// The parts of a file that each get a process of their own.
    fn processes(input: &Self::Input) -> Vec<Self::Input> {
        vec![input.clone()]
    }

    /// What the solution, or its driver, is handed.
    fn feed(input: &Self::Input, _: &Options) -> String {
        Self::write(input)
    }

    /// Judges what the solution printed or its driver wrote, which a crash may have cut short.
    fn check(input: &Self::Input, options: &Options, output: &str) -> Checked {
        Self::SHAPE.compare(Self::solve(input, options), output)
    }

    /// What to show of a failed test.
    fn explain(input: &Self::Input, options: &Options, _: &Checked) -> Scene {
        Self::scene(input, options)
    }

    /// The symbols that shrinking put into `input` only to take up room.
    fn filler(_: &Self::Input) -> Vec<String> {
        Vec::new()
    }

    /// Another reading of the problem that a wrong solution may follow, and what to say if it does.
    fn misreading(_: &Options) -> Option<(Options, Text)> {
        None
    }

    /// The figures of the games that a solution won, for a problem that is scored by them.
    fn queries(_: &[Play]) -> Option<Queries> {
        None
    }
}

/// Tests that are reported as one line.
pub(crate) struct Stage<I> {
    pub(crate) name: Text,
    pub(crate) purpose: Purpose,
    pub(crate) tests: Vec<Test<I>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Correctness,
    /// The tests grow in size. Running out of time or memory here is slowness, and is not shrunk.
    Speed,
    /// A group worth these points. Such groups all run, whatever came before.
    Points(u32),
}

/// The input of one process.
pub(crate) enum Test<I> {
    Given(I),
    /// Made only when it is run, and named by its recipe.
    Generated(Recipe),
}

impl<I> Stage<I> {
    pub(crate) fn given(name: Text, purpose: Purpose, inputs: impl IntoIterator<Item = I>) -> Self {
        Self { name, purpose, tests: inputs.into_iter().map(Test::Given).collect() }
    }

    /// `seeds` inputs of every family at every size, size by size.
    pub(crate) fn generated(
        name: Text,
        purpose: Purpose,
        families: &[&'static str],
        sizes: impl IntoIterator<Item = usize>,
        seeds: u64,
    ) -> Self {
        let mut tests = Vec::new();
        for size in sizes {
            for family in (0..seeds).flat_map(|_| families) {
                tests.push(Test::Generated(Recipe { family, size, seed: tests.len() as u64 }));
            }
        }
        Self { name, purpose, tests }
    }
}

/// One output, judged.
#[derive(Clone, Default)]
pub(crate) struct Checked {
    pub(crate) mistake: Option<Mistake>,
    pub(crate) expected: String,
    pub(crate) got: String,
    /// Lines of the output that are no part of an answer.
    pub(crate) debug: String,
    /// What was forgiven.
    pub(crate) warning: Option<Text>,
    /// The games played, up to the first that went wrong.
    pub(crate) plays: Vec<Play>,
}

#[derive(Clone)]
pub(crate) struct Mistake {
    pub(crate) verdict: Verdict,
    pub(crate) cause: Option<Text>,
}

impl Mistake {
    pub(crate) fn wrong(cause: Option<Text>) -> Self {
        Self { verdict: Verdict::WrongAnswer, cause }
    }

    pub(crate) fn over_limit(limit: u32) -> Self {
        let cause = say::judge::over_query_limit(&say::common::queries(limit as usize));
        Self { verdict: Verdict::QueryLimit, cause: Some(cause) }
    }
}
