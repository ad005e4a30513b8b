//! Any problem and any input, behind types that do not name the problem.

use std::{
    io::{Read, Write},
    marker::PhantomData,
    ops::RangeInclusive,
    time::Duration,
};

use simpan_runner::{Error, Language, Limits, Source};
use simpan_text::{Locale, Text, say};

use crate::{
    InputError, Options, Report, Scene, Settings,
    input::Lines,
    problems,
    shape::{self, Shape},
    spec::{GeneratedSolution, Spec},
    trial,
};

/// A problem that simpan solves and judges.
pub struct Problem {
    name: &'static str,
    /// The files of its folder, as (subfolder, name, text).
    files: &'static [(&'static str, &'static str, &'static str)],
    flags: &'static [&'static str],
    sizes: (RangeInclusive<usize>, usize),
    seconds: u64,
    megabytes: u64,
    shape: Shape,
    generated_solution: Option<GeneratedSolution>,
    rules: &'static dyn AnyRules,
}

/// The arguments of `simpan gen` that make one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// One of [`Problem::families`].
    pub family: &'static str,
    /// Rows of a board, or cases of a test file.
    pub size: usize,
    /// Any number.
    pub seed: u64,
}

/// A valid input file of some problem.
pub struct Input(&'static Problem, Box<dyn AnyInput>);

impl Problem {
    pub(crate) const fn new<S: Spec>(
        name: &'static str,
        files: &'static [(&str, &str, &str)],
    ) -> Self {
        Self {
            name,
            files,
            flags: S::FLAGS,
            sizes: S::SIZES,
            seconds: S::SECONDS,
            megabytes: S::MEGABYTES,
            shape: S::SHAPE,
            generated_solution: S::GENERATED_SOLUTION,
            rules: &Typed::<S>(PhantomData),
        }
    }

    /// Every problem, by name.
    pub fn all() -> &'static [Self] {
        problems::ALL
    }

    /// The problem that the command line calls `name`.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|problem| problem.name == name)
    }

    /// What the command line calls it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The heading of its statement.
    pub fn title(&self, locale: Locale) -> &'static str {
        self.statement(locale).lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    /// Its statement, in Markdown that reads well as plain text.
    pub fn statement(&self, locale: Locale) -> &'static str {
        let wanted = match locale {
            Locale::En => "statement.en.md",
            Locale::Ko => "statement.ko.md",
        };
        self.files("").find(|&(name, _)| name == wanted).map_or("", |(_, text)| text)
    }

    /// Its sample input files.
    pub fn samples(&self) -> impl Iterator<Item = &'static str> {
        self.files("samples").map(|(_, text)| text)
    }

    /// Whether a flag that only some problems have, such as `order`, means something for this one.
    pub fn takes(&self, flag: &str) -> bool {
        self.flags.contains(&flag)
    }

    /// The languages in which it takes solutions.
    pub fn languages(&self) -> impl Iterator<Item = Language> {
        let driven = |&language: &Language| {
            self.files("drivers").any(|(file, _)| shape::serves(file, language))
        };
        Language::ALL
            .iter()
            .copied()
            .filter(move |it| matches!(self.shape, Shape::Program { .. }) || driven(it))
    }

    /// The default limits of one process.
    pub fn limits(&self, language: Language) -> Limits {
        Limits::new(Duration::from_secs(self.seconds), self.megabytes).for_language(language)
    }

    /// A file to start from, if there is one in that language.
    pub fn starter(&self, language: Language) -> Option<&'static str> {
        let written_in = |language| {
            self.files("starters").find(|(name, _)| Language::of(name.as_ref()) == Some(language))
        };
        // A C++ starter that uses nothing of C++ serves C too.
        let plain = || written_in(Language::Cpp).filter(|(_, text)| !text.contains("namespace"));
        let starter = if language == Language::C { plain() } else { written_in(language) };
        starter.map(|(_, text)| text)
    }

    /// The names of its worked solutions.
    pub fn solutions(&self) -> Vec<&'static str> {
        let written = self.files("solutions").map(|(name, _)| name.trim_end_matches(".cpp"));
        written.chain(self.generated_solution.map(|(name, _)| name)).collect()
    }

    /// A worked solution, in C++.
    pub fn solution(&self, name: &str) -> Option<String> {
        let written =
            self.files("solutions").find(|(file, _)| file.strip_suffix(".cpp") == Some(name));
        let generated =
            || self.generated_solution.filter(|(it, _)| *it == name).map(|(_, make)| make());
        written.map(|(_, text)| text.to_owned()).or_else(generated)
    }

    /// The families of [`generate`](Self::generate), the default first.
    pub fn families(&self) -> Vec<&'static str> {
        self.rules.families()
    }

    /// A valid input file, the same on every platform and in every release.
    pub fn generate(
        &self,
        family: Option<&str>,
        size: Option<usize>,
        seed: u64,
        options: &Options,
    ) -> Result<String, Text> {
        let families = self.families();
        let wanted = family.unwrap_or(families[0]);
        let Some(&family) = families.iter().find(|&&family| family == wanted) else {
            return Err(say::problems::unknown_family(self.name, wanted, &families.join(", ")));
        };
        let (sizes, size) = (&self.sizes.0, size.unwrap_or(self.sizes.1));
        if !sizes.contains(&size) {
            let name = Text::verbatim("--size");
            return Err(say::input::out_of_range(&name, *sizes.start(), *sizes.end()));
        }
        Ok(self.rules.generate(&Recipe { family, size, seed }, options))
    }

    /// Reads an input file, as people bring it.
    pub fn read(&'static self, file: impl Read) -> Result<Input, InputError> {
        Ok(Input(self, self.rules.read(&mut Lines::new(file))?))
    }

    /// Builds a solution, runs the problem's tests, and shrinks the first that fails.
    pub fn judge(&'static self, solution: &Source, settings: &Settings) -> Result<Report, Error> {
        self.rules.judge(self, solution, settings)
    }

    /// One subfolder's files, as (name, text).
    pub(crate) fn files(&self, part: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.files.iter().filter(move |file| file.0 == part).map(|&(_, name, text)| (name, text))
    }
}

impl Input {
    /// The right answer, in the problem's own output format.
    pub fn solve(&self, options: &Options) -> String {
        self.1.solve(options)
    }

    /// Writes the right answer as one JSON object.
    pub fn write_json(&self, options: &Options, out: &mut dyn Write) -> std::io::Result<()> {
        Ok(self.1.write_json(options, out)?)
    }

    /// The right play, to step through.
    pub fn scene(&self, options: &Options) -> Scene {
        self.1.scene(options)
    }

    /// As [`Problem::judge`], with this input as the only test.
    pub fn judge(&self, solution: &Source, settings: &Settings) -> Result<Report, Error> {
        self.1.judge(self.0, solution, settings)
    }
}

struct Typed<S>(PhantomData<fn() -> S>);

struct TypedInput<S: Spec>(S::Input);

trait AnyRules: Sync {
    fn families(&self) -> Vec<&'static str>;
    fn generate(&self, recipe: &Recipe, options: &Options) -> String;
    fn read(&self, lines: &mut Lines) -> Result<Box<dyn AnyInput>, InputError>;
    fn judge(&self, of: &'static Problem, _: &Source, _: &Settings) -> Result<Report, Error>;
}

trait AnyInput: Send + Sync {
    fn solve(&self, options: &Options) -> String;
    fn write_json(&self, options: &Options, out: &mut dyn Write) -> serde_json::Result<()>;
    fn scene(&self, options: &Options) -> Scene;
    fn judge(&self, of: &'static Problem, _: &Source, _: &Settings) -> Result<Report, Error>;
}

impl<S: Spec> AnyRules for Typed<S> {
    fn families(&self) -> Vec<&'static str> {
        S::families()
    }

    fn generate(&self, recipe: &Recipe, options: &Options) -> String {
        S::write(&S::generate(recipe, options))
    }

    fn read(&self, lines: &mut Lines) -> Result<Box<dyn AnyInput>, InputError> {
        Ok(Box::new(TypedInput::<S>(S::read(lines)?)))
    }

    fn judge(
        &self,
        of: &'static Problem,
        source: &Source,
        how: &Settings,
    ) -> Result<Report, Error> {
        trial::judge::<S>(of, None, source, how)
    }
}

impl<S: Spec> AnyInput for TypedInput<S> {
    fn solve(&self, options: &Options) -> String {
        S::solve(&self.0, options)
    }

    fn write_json(&self, options: &Options, out: &mut dyn Write) -> serde_json::Result<()> {
        serde_json::to_writer(out, &S::json(&self.0, options))
    }

    fn scene(&self, options: &Options) -> Scene {
        S::scene(&self.0, options)
    }

    fn judge(
        &self,
        of: &'static Problem,
        source: &Source,
        how: &Settings,
    ) -> Result<Report, Error> {
        trial::judge::<S>(of, Some(&self.0), source, how)
    }
}
