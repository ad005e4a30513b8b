//! How a solution is handed its input, and gives its answer.

use simpan_problems::Drivers;
use simpan_runner::{Language, Source};

/// What Programmers calls every function.
pub(crate) const USUAL_FUNCTION: &str = "solution";

#[derive(Clone)]
pub(crate) enum Interface {
    /// A program that reads standard input. Some sites let it use a named input and output file
    /// instead.
    Program { files: Option<[String; 2]> },
    /// A function that is handed JSON values, one a line, and returns one. An `order` that is not
    /// empty gives the line that each parameter takes.
    Function { name: String, arguments: Option<usize>, order: Vec<usize> },
    /// A function, in Java of this class, that only the problem's own drivers can call.
    Driven { name: String, class: String, drivers: Drivers },
}

impl Interface {
    pub(crate) const PROGRAM: Self = Self::Program { files: None };

    pub(crate) fn function(name: &str, arguments: Option<usize>) -> Self {
        Self::Function { name: name.to_owned(), arguments, order: Vec::new() }
    }

    pub(crate) fn is_function(&self) -> bool {
        matches!(self, Self::Function { .. })
    }

    /// The languages that a solution may be in.
    pub(crate) fn languages(&self) -> Vec<Language> {
        let served = |it: &Language| match self {
            Self::Program { .. } => true,
            Self::Function { .. } => it.has_driver(),
            Self::Driven { .. } => self.drivers(*it).next().is_some(),
        };
        Language::ALL.iter().copied().filter(served).collect()
    }

    /// The problem's own drivers for one language. One in C is written so that it is C++ too.
    pub(super) fn drivers(&self, language: Language) -> impl Iterator<Item = (&String, &String)> {
        let serves = move |name: &str| match Language::of(name.as_ref()) {
            Some(Language::C) => language.is_c_family(),
            other => other == Some(language),
        };
        let all = if let Self::Driven { drivers, .. } = self { Some(drivers) } else { None };
        all.into_iter().flatten().filter(move |(name, _)| serves(name))
    }
}

/// Whether a file is written for Programmers. A program that reads its input may have a function
/// named `solution` too.
pub(crate) fn is_function(source: &Source) -> bool {
    source.function(USUAL_FUNCTION).is_some() && !source.reads_input()
}
