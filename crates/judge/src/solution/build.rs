//! Building a solution together with the drivers of its problem.

use std::sync::atomic::AtomicBool;

use simpan_runner::{Build, Error, Language, Source, Suspicion};
use simpan_text::{Text, say::judge as say};

use super::{Interface, Setup, Solution, USUAL_FUNCTION, headings};

/// The class that Programmers and LeetCode put a function in.
const USUAL_CLASS: &str = "Solution";

/// A copy of a solution, and its drivers.
#[derive(Clone)]
pub(crate) struct Adapter {
    pub(crate) source: Source,
    pub(crate) interface: Interface,
}

/// A solution, adapted and compiled.
pub(crate) struct Prepared {
    pub(crate) warnings: Vec<Text>,
    /// The solution, or the compiler's log.
    pub(crate) solution: Result<Solution, String>,
}

impl Adapter {
    pub(crate) fn new(source: &Source, interface: Interface) -> Result<Self, Error> {
        let served = interface.languages();
        if !served.contains(&source.language()) {
            let served: Vec<&str> = served.into_iter().map(Language::name).collect();
            let cause = say::no_driver(source.path(), source.language().name(), &served.join(", "));
            return Err(Error::Input(cause));
        }
        Ok(Self { source: source.clone(), interface })
    }

    /// Compiles the copy, in the manner that `how` adds. `suspect` is asked before that starts.
    pub(crate) fn build(
        self,
        how: impl FnOnce(Build) -> Build,
        suspect: impl FnOnce(&Build) -> Option<Suspicion>,
        interrupt: &'static AtomicBool,
    ) -> Result<Prepared, Error> {
        let Self { mut source, interface } = self;
        let mut build = how(Build::new(source.language()));
        let files =
            if let Interface::Program { files } = &interface { files.as_ref() } else { None };
        let mut warnings =
            source.adapt(&Vec::from_iter(files.into_iter().flatten().map(String::as_str)));
        match &interface {
            Interface::Program { .. } => {}
            Interface::Function { name, arguments, .. } => {
                warnings.extend(headings::warning(&source, name, USUAL_CLASS, *arguments));
                // A function of any other name is LeetCode's.
                build = build.function(name, USUAL_CLASS).driver(
                    &source,
                    *arguments,
                    name != USUAL_FUNCTION,
                );
            }
            Interface::Driven { name, class, .. } => build = build.function(name, class),
        }
        let build = interface
            .drivers(source.language())
            .fold(build, |build, (name, text)| build.support(name, text));
        let build = match build.includes("solution.cpp") {
            true => build.included("solution.cpp", source),
            false => build.solution("solution", source),
        };
        let suspicion = suspect(&build);
        let built = build.compile(interrupt)?;
        warnings.extend(built.warnings);
        Ok(Prepared {
            warnings,
            solution: built.program.map(|program| Solution {
                program,
                setup: Setup { build, interface },
                suspicion,
            }),
        })
    }
}
