//! All that a problem consists of. A folder is read into one, and so are the arguments of a stress test.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    time::Duration,
};

use simpan_format::{Format, Function};
use simpan_problems::{Recipe, Rules, Tests, Variation};
use simpan_runner::{Error, Language, Limits, Site, Source};
use simpan_statement::Statement;
use simpan_text::{Excerpt, Text, say::folder as say};

use super::{About, Answer, Case, Code, Stored, kattis::Kattis, memo::Memo};
use crate::{
    compare::Checker,
    solution::{Interface, USUAL_FUNCTION, parameter_order},
};

/// The family of the inputs that the format makes.
pub(crate) const FORMAT_FAMILY: &str = "format";
/// The family of the shapes that are known to hurt. A seed is a place in their list.
pub(crate) const SHAPES_FAMILY: &str = "shapes";

/// The limits of a problem that states none.
pub(crate) const USUAL_TIME: Duration = Duration::from_secs(2);
const USUAL_MEGABYTES: u64 = 512;

/// A problem that simpan solves and judges. Nothing of it is built or run until it is needed.
pub struct Problem {
    /// Its names and its statement.
    pub about: About,
    pub(crate) folder: PathBuf,
    /// A statement that was read for it, and its file.
    pub(crate) statement: Option<(PathBuf, Statement)>,
    /// What it was put together from, if it is no one folder.
    pub(crate) basis: Vec<Text>,
    /// An input that a solution failed before, to be tried first.
    pub(crate) first: Option<Case>,
    pub(crate) time: Duration,
    /// If not, the time is made up.
    pub(crate) states_its_time: bool,
    pub(crate) megabytes: u64,
    /// The bytes that a solution may print.
    pub(crate) output: u64,
    pub(crate) tool_limits: Limits,
    pub(crate) interface: Interface,
    /// Whether the site calls a function on many inputs in one process.
    pub(crate) calls_share_a_process: bool,
    pub(crate) format: Option<FormatFile>,
    pub(crate) samples: Vec<(PathBuf, Case)>,
    pub(crate) groups: Vec<Group>,
    /// Each answers every input that has no stored answer.
    pub(crate) references: Vec<Code>,
    /// Answer in their place, if the folder's `reference.rs` or `rules.rs` is compiled in.
    pub(crate) rules: Option<Arc<dyn Rules>>,
    /// More right solutions, which are asked only about an input that the solution fails.
    pub(crate) witnesses: Vec<Code>,
    /// Solutions that must fail.
    pub(crate) rejected: Vec<Code>,
    /// Files to start from, in place of those that the format gives.
    pub(crate) starters: Vec<Code>,
    pub(crate) generators: Vec<Generator>,
    pub(crate) validators: Vec<Code>,
    pub(crate) checker: Checker,
    pub(crate) origin: Origin,
    pub(crate) kattis: Option<Kattis>,
    /// Where C and C++ find `testlib.h`.
    pub(crate) headers: Vec<PathBuf>,
    /// Its folder or its files, which a solution beside them may not take for its own.
    pub(crate) private: Vec<PathBuf>,
    /// The programs that are in a language which simpan does not build.
    pub(crate) unused: Vec<PathBuf>,
    pub(crate) warnings: Vec<Text>,
    /// The same folder, read as if its solutions were functions.
    pub(crate) for_functions: OnceLock<Option<Box<Self>>>,
    pub(crate) generated: Memo<Recipe, Case>,
    pub(crate) answers: Memo<Arc<String>, Answer>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Folder,
    /// Its checker is called in another way, and its comparison takes flags.
    Kattis,
    /// It was put together from what lies around a solution. A reference may be a brute force.
    Gathered,
    /// Its limits are made up, and its references may be slow.
    Stress,
}

pub(crate) struct FormatFile {
    /// What messages call it.
    pub(crate) name: String,
    /// `None` if it was guessed just now.
    pub(crate) path: Option<PathBuf>,
    pub(crate) text: String,
    pub(crate) format: Format,
    pub(crate) guessed: bool,
}

/// Stored tests that are reported as one line.
pub(crate) struct Group {
    pub(crate) name: Text,
    pub(crate) tests: Vec<Stored>,
}

pub(crate) struct Generator {
    /// Its family, for `simpan gen`.
    pub(crate) name: String,
    pub(crate) code: Code,
    /// Whether it takes a seed. If not it makes one input, which may have a stored answer.
    pub(crate) seeded: bool,
    pub(crate) answer: Option<PathBuf>,
}

/// What a generator, a validator or a checker may use, in any language.
pub(crate) fn usual_tool_limits() -> Limits {
    Limits::new(Duration::from_secs(30), 2048)
}

impl Problem {
    pub(crate) fn new(origin: Origin, about: About) -> Self {
        Self {
            about,
            folder: PathBuf::new(),
            statement: None,
            basis: Vec::new(),
            first: None,
            time: USUAL_TIME,
            states_its_time: false,
            megabytes: USUAL_MEGABYTES,
            output: Limits::OUTPUT,
            tool_limits: usual_tool_limits(),
            interface: Interface::PROGRAM,
            format: None,
            samples: Vec::new(),
            groups: Vec::new(),
            references: Vec::new(),
            rules: None,
            calls_share_a_process: false,
            starters: Vec::new(),
            witnesses: Vec::new(),
            rejected: Vec::new(),
            generators: Vec::new(),
            validators: Vec::new(),
            checker: Checker::Usual,
            origin,
            kattis: None,
            headers: Vec::new(),
            private: Vec::new(),
            unused: Vec::new(),
            warnings: Vec::new(),
            for_functions: OnceLock::new(),
            generated: Memo::new(),
            answers: Memo::new(),
        }
    }

    /// What the command line calls it.
    pub fn name(&self) -> &str {
        &self.about.name
    }

    /// Whether a flag that only some problems have, such as `order`, means something for this one.
    pub fn takes(&self, flag: &str) -> bool {
        self.rules.as_ref().is_some_and(|rules| rules.flags().contains(&flag))
    }

    /// Heeds a flag that it [`takes`](Self::takes).
    pub fn vary(&mut self, variation: Variation) {
        self.rules = self.rules.take().map(|rules| rules.varied(variation).unwrap_or(rules));
    }

    /// The rule that a flag chose, where it has several.
    pub fn rule(&self) -> Option<Text> {
        self.rules.as_ref()?.rule()
    }

    /// What its statement calls the lines of an input. Empty unless each is one argument.
    pub fn argument_names(&self, input: &str) -> Vec<String> {
        let Interface::Function { name, .. } = &self.interface else { return Vec::new() };
        let in_a_call = || {
            let mut calls = self.about.statements.iter();
            let (_, rest) = calls.find_map(|it| it.split_once(&format!("`{name}(")))?;
            Some(rest.split_once(")`")?.0.split(',').map(|it| it.trim().to_owned()).collect())
        };
        let read = self.statement.as_ref().and_then(|it| it.1.parameters.clone());
        let is_value = |line| serde_json::from_str::<serde::de::IgnoredAny>(line).is_ok();
        let fit = |names: &Vec<String>| {
            names.len() == input.lines().count() && input.lines().all(is_value)
        };
        read.or_else(in_a_call).filter(fit).unwrap_or_default()
    }

    /// A site's table of examples may have its columns in another order than the site's own function.
    pub(crate) fn interface_for(&self, source: &Source) -> Interface {
        let mut interface = self.interface.clone();
        if let Interface::Function { name, order, .. } = &mut interface
            && let Some(example) = self.samples().next()
        {
            let names = self.argument_names(example);
            *order = parameter_order(source, name, &names, example).unwrap_or_default();
        }
        interface
    }

    /// The default limits of one process.
    pub fn limits(&self, language: Language) -> Limits {
        let mut limits = self.site().limits(language, self.time, self.megabytes);
        limits.output = self.output;
        self.about.time_of(language).map_or(limits, |time| limits.with_time(time))
    }

    /// The families of inputs that it can make, the default first.
    pub fn families(&self) -> Vec<&str> {
        let of_format = self.format.iter().map(|_| FORMAT_FAMILY);
        let mut families: Vec<&str> = match self.tests() {
            Some(Tests::Plan(plan)) => plan.families(),
            Some(Tests::Generators(it)) => {
                of_format.chain(it.families().into_iter().map(|it| it.0)).collect()
            }
            None => of_format.collect(),
        };
        families.extend(self.generators.iter().map(|generator| generator.name.as_str()));
        families.extend(self.format_to_shape().map(|_| SHAPES_FAMILY));
        families
    }

    /// The format whose bounds are the problem's, as far as anything says.
    pub(crate) fn bounded_format(&self) -> Option<&Format> {
        let file =
            self.format.as_ref().filter(|_| !matches!(self.tests(), Some(Tests::Plan(_))))?;
        (!file.guessed || file.format.quotes_a_statement()).then_some(&file.format)
    }

    /// The same, unless compiled generators know the problem's worst cases already.
    pub(crate) fn format_to_shape(&self) -> Option<&Format> {
        self.bounded_format().filter(|it| self.rules.is_none() && !it.dimensions().is_empty())
    }

    /// Those that are compiled in.
    pub(crate) fn tests(&self) -> Option<Tests<'_>> {
        Some(self.rules.as_ref()?.tests())
    }

    pub(crate) fn site(&self) -> Site {
        if self.origin == Origin::Kattis { Site::Kattis } else { self.about.site() }
    }

    /// Whether something other than stored answers says what is right.
    pub fn has_reference(&self) -> bool {
        self.rules.is_some() || !self.references.is_empty()
    }

    /// Whether a folder describes it.
    pub(crate) fn is_a_folder(&self) -> bool {
        !self.folder.as_os_str().is_empty()
    }

    /// Whether a solution is compared with itself where no answer is stored, for want of a reference.
    pub(crate) fn answers_itself(&self) -> bool {
        self.origin == Origin::Stress && !self.has_reference()
    }

    /// An input from its format.
    pub(crate) fn by_format(&self, size: usize, seed: u64) -> Result<String, Error> {
        let file = self.format.as_ref().expect("only a problem with a format has that family");
        Ok(file.format.generate(size, seed).map_err(|mistake| mistake.in_file(&file.name))?)
    }

    /// Takes the format, which also says whether solutions are functions.
    pub(crate) fn set_format(&mut self, path: Option<&Path>, text: String) -> Result<(), Excerpt> {
        let name = path.map_or_else(|| "draft".to_owned(), |it| it.display().to_string());
        let (path, guessed) = (path.map(Path::to_owned), simpan_format::is_draft(&text));
        let format = Format::parse(&text).map_err(|mistake| mistake.in_file(&name))?;
        if let Some(Function { name, arguments }) = format.function() {
            self.interface = Interface::function(name, Some(arguments));
        } else if self.interface.is_function() {
            self.interface = Interface::PROGRAM;
        }
        self.format = Some(FormatFile { name, path, text, format, guessed });
        Ok(())
    }

    /// Without a format, solutions are functions if one of them `looks_so`. An `example` input says
    /// how many arguments they take.
    pub(crate) fn guess_interface(&mut self, looks_so: bool, example: Option<&str>) {
        if looks_so && self.format.is_none() {
            let arguments = example.and_then(|it| simpan_format::arguments(it).ok());
            let arguments = arguments.map(|values| values.lines().count());
            self.interface = Interface::function(USUAL_FUNCTION, arguments);
        }
    }

    /// Keeps the programs that simpan can build, and notes the others.
    pub(crate) fn usable(&mut self, codes: impl IntoIterator<Item = Code>) -> Vec<Code> {
        let (usable, others): (Vec<_>, Vec<_>) = codes.into_iter().partition(Code::is_usable);
        self.private.extend(usable.iter().map(|code| code.path.clone()));
        self.unused.extend(others.into_iter().map(|code| code.path));
        usable
    }

    /// The first answers, and the rest are witnesses. It is the quickest to run, as far as its
    /// language tells.
    pub(crate) fn set_references(&mut self, codes: impl IntoIterator<Item = Code>) {
        let mut codes = self.usable(codes);
        codes.sort_by_key(Code::slowness);
        self.witnesses = codes.split_off(codes.len().min(1));
        self.references = codes;
    }

    /// A checker that cannot be built leaves no way to judge.
    pub(crate) fn set_checker(&mut self, code: Code) -> Result<(), Error> {
        if !code.is_usable() {
            return Err(Error::Input(say::checker_unusable(&code.path)));
        }
        self.checker = Checker::Program(code.path);
        Ok(())
    }
}
