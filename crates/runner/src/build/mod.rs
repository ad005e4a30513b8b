//! From sources to a program.

pub(crate) mod cache;
mod folder;
mod installation;
mod names;
mod probe;
mod tool;
mod toolchain;

use std::{
    path::{Path, PathBuf},
    sync::{Arc, atomic::AtomicBool},
};

use cache::Entry;
pub(crate) use folder::{BuildFolder, Stop, products_in};
pub(crate) use installation::Installation;
pub(crate) use names::Names;
pub(crate) use probe::Probe;
use simpan_text::{Text, say::runner as say};
pub(crate) use tool::{Package, Tool};
pub use toolchain::{FoundTool, Health, Toolchain};

use crate::{
    Error, Language, Program, Site, Source, Style,
    habits::{files::Files, mends},
    languages::{Call, File, c::headers},
    launch::Launch,
};

/// The files of a program, and how to build them.
#[derive(Clone, Debug)]
#[must_use]
pub struct Build {
    pub(crate) language: Language,
    pub(crate) sources: Vec<Placed>,
    pub(crate) support: Vec<(String, String)>,
    pub(crate) prelude: Option<String>,
    pub(crate) entry: Option<String>,
    /// The function that a driver calls, and in Java the class that the site wants it in.
    pub(crate) function: Option<(String, String)>,
    pub(crate) style: Style,
    /// The version of Java that is tried first.
    pub(crate) release: Option<u8>,
    /// The year of the C++ standard.
    pub(crate) standard: u8,
    /// Our options that the C or C++ compiler is too old for.
    pub(crate) unknown: Vec<&'static str>,
    /// What mends have added for a C or C++ compiler.
    pub(crate) options: Vec<String>,
    /// With these options besides, a fallback program is built.
    pub(crate) fallback: Vec<&'static str>,
    pub(crate) header_folders: Vec<PathBuf>,
    pub(crate) quick: bool,
    pub(crate) is_experiment: bool,
    pub(crate) caching: Caching,
    pub(crate) warm: bool,
    pub(crate) pypy: bool,
    /// Set for a build that is begun ahead of need, and gives up at its first error. Once this is
    /// raised, its compilers are stopped.
    pub(crate) abandoned: Option<Arc<AtomicBool>>,
}

/// Which builds are kept. One that is taken from the cache has no warnings and no log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caching {
    /// None.
    Never,
    /// Those that have nothing to say, so that a learner is told the same every time.
    IfClean,
    /// Any that succeeds.
    Always,
}

/// A user's file, and its name in the build folder.
#[derive(Clone, Debug)]
pub(crate) struct Placed {
    pub(crate) name: String,
    pub(crate) source: Source,
    /// Whether it is only there for another file to include.
    pub(crate) included: bool,
    /// Whether its habits go without a warning, as it is not what the learner submits.
    pub(crate) quiet: bool,
}

/// One run of the compilers.
pub(crate) struct Attempt {
    pub(crate) folder: BuildFolder,
    pub(crate) built: bool,
    /// That of its build, which a mend may have changed.
    caching: Caching,
    /// What they printed, with the user's own paths.
    pub(crate) log: String,
}

/// What came of a build.
pub struct Built {
    /// What the build had to adapt, or what stopped the compiler.
    pub warnings: Vec<Text>,
    /// The program, or the compiler's log. That names the learner's files by their own paths, and
    /// may hold any character.
    pub program: Result<Program, String>,
    /// What the compiler printed, whether or not it succeeded.
    pub(crate) log: String,
}

impl Build {
    /// A build with no files yet.
    pub fn new(language: Language) -> Self {
        Self {
            language,
            sources: Vec::new(),
            support: Vec::new(),
            prelude: None,
            entry: None,
            function: None,
            style: Style::Plain,
            release: None,
            standard: 17,
            unknown: Vec::new(),
            options: Vec::new(),
            fallback: Vec::new(),
            header_folders: Vec::new(),
            quick: false,
            is_experiment: false,
            caching: Caching::Never,
            warm: false,
            pypy: false,
            abandoned: None,
        }
    }

    /// Adds a user's file. In Python and Rust, `stem` is the name of its module. The files of
    /// a program that [has several](Source::with_others) keep their own, to import each other by.
    pub fn solution(mut self, stem: &str, mut source: Source) -> Self {
        let (others, entry) = source.take_others();
        self.entry = self.entry.or(entry);
        if !others.is_empty() {
            return [source].into_iter().chain(others).fold(self, |build, file| {
                let stem = file.path().file_stem().unwrap_or_default().to_owned();
                build.solution(&stem.to_string_lossy(), file)
            });
        }
        let name = self.language.executor().file_name(&self, stem, &source);
        self.sources.push(Placed { name, source, included: false, quiet: false });
        self
    }

    /// As [`solution`](Self::solution), for a file that the learner does not submit: its habits
    /// get no warnings.
    pub fn harness(self, stem: &str, source: Source) -> Self {
        let mut build = self.solution(stem, source);
        build.sources.iter_mut().rev().take(1).for_each(|placed| placed.quiet = true);
        build
    }

    /// Adds a user's file that is part of the program only where another includes or loads it, as
    /// `name`.
    pub fn included(mut self, name: &str, source: Source) -> Self {
        self.sources.push(Placed { name: name.to_owned(), source, included: true, quiet: false });
        self
    }

    /// Gives the first of the [learner's files](Self::learners) another text.
    pub fn rewritten(mut self, text: &str) -> Self {
        for Placed { source, .. } in self.sources.iter_mut().filter(|it| !it.quiet).take(1) {
            let allowed_files = source.allowed_files.take();
            *source = source.rewritten(source.language(), text);
            source.allowed_files = allowed_files;
        }
        self
    }

    /// Adds a file of the caller's, such as a driver.
    ///
    /// A `.c` file is compiled in the language that the solution turns out to be in. A `.cpp` file
    /// is always C++, and sees `SOLUTION_IN_C` defined when the solution is not.
    pub fn support(mut self, name: &str, text: &str) -> Self {
        self.support.push((name.to_owned(), text.to_owned()));
        self
    }

    /// Sets text that the user's C or C++ files start with, unseen by their line numbers. In Java
    /// it is a line of imports, for a solution that does not build without them.
    pub fn prelude(self, text: &str) -> Self {
        Self { prelude: Some(text.to_owned()), ..self }
    }

    /// Sets the Java class, or the stem of the Python or Rust file, that starts the program. The
    /// default is the first solution's own.
    pub fn entry(self, name: &str) -> Self {
        Self { entry: Some(name.to_owned()), ..self }
    }

    /// Says that the solution is a function, which a driver among the [support](Self::support)
    /// calls. `class` is where the site wants it in Java.
    pub fn function(mut self, name: &str, class: &str) -> Self {
        let executor = self.language.executor();
        executor.loader().into_iter().for_each(|it| self.add_file(it));
        let driver = executor.driver().and_then(|(file, _)| Path::new(file).file_stem()?.to_str());
        Self { function: Some((name.to_owned(), class.to_owned())), ..self }
            .entry(driver.unwrap_or("driver"))
    }

    /// Adds the language's own driver for that function, which takes JSON values of any type. With
    /// `has_library`, the usual library needs no import, as on LeetCode.
    pub fn driver(mut self, source: &Source, arguments: Option<usize>, has_library: bool) -> Self {
        let executor = self.language.executor();
        let Some(((file, text), (name, class))) = executor.driver().zip(self.function.clone())
        else {
            return self;
        };
        let call = Call { source, name: &name, class: &class, arguments, has_library };
        let text = executor.fit_driver(text, &call, &mut self);
        self.support(file, &text)
    }

    /// Whether one of the supporting files includes a file of this name.
    pub fn includes(&self, name: &str) -> bool {
        self.support.iter().any(|(_, text)| text.contains(&format!("#include \"{name}\"")))
    }

    pub(crate) fn add_file(&mut self, (name, text): File) {
        self.support.push((name.to_owned(), text.to_owned()));
    }

    /// Runs Python on PyPy, if the machine has it and `PYTHON` names no other.
    pub fn prefer_pypy(self) -> Self {
        Self { pypy: true, ..self }
    }

    /// Sets how C and C++ are built.
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Warns of Java that is too new for a site.
    pub fn for_site(self, site: Site) -> Self {
        Self { release: site.java(), ..self }
    }

    /// Tries C++14 first, and not C++17.
    pub fn prefer_cpp14(self) -> Self {
        Self { standard: 14, ..self }
    }

    /// Adds a folder in which C and C++ look for headers.
    pub fn headers(mut self, folder: PathBuf) -> Self {
        self.header_folders.push(folder);
        self
    }

    /// Builds C and C++ in less than half the time, for a program whose speed is not judged.
    pub fn quick(self) -> Self {
        Self { quick: true, ..self }
    }

    /// For a copy that gives no verdict: builds it as soon as can be, lists all its errors and no
    /// warning, and does not keep it.
    pub fn experiment(self) -> Self {
        let (style, caching) = (Style::Plain, Caching::Never);
        Self { is_experiment: true, release: None, style, caching, ..self }
    }

    /// Sets when what is built is kept in the user's cache, and taken from there the next time.
    pub fn cached(self, caching: Caching) -> Self {
        Self { caching, ..self }
    }

    /// Adds what [`Program::run_warm`] needs, in the languages that gain by it.
    pub fn warm(self) -> Self {
        let Some((name, text)) = self.language.executor().server() else { return self };
        Self { warm: true, ..self.support(name, text) }
    }

    /// Compiles in a new scratch folder. Raising `interrupt` ends this, or any later run of the
    /// program, with [`Error::Interrupted`]. A failure is the source's only if the same tools can
    /// build a tiny program; otherwise it is [`Error::Unable`].
    pub fn compile(&self, interrupt: &'static AtomicBool) -> Result<Built, Error> {
        let probe = Probe::of(self, interrupt);
        let compiler = || probe.compiler().find().ok();
        let (first, mut built) = (compiler(), self.compile_as_found(interrupt)?);
        if built.program.is_err() && !self.is_ahead() {
            probe.check_tools()?;
            if compiler() != first {
                built = self.compile_as_found(interrupt)?;
            }
        }
        built.program.iter_mut().for_each(|program| program.probe = Some(probe));
        Ok(built)
    }

    pub(crate) fn is_ahead(&self) -> bool {
        self.abandoned.is_some()
    }

    pub(crate) fn compile_as_found(&self, interrupt: &'static AtomicBool) -> Result<Built, Error> {
        let files = Files::of(self);
        let mut build = self.clone();
        self.language.executor().prepare(&mut build, files.may_be_opened());
        if self.sources.iter().any(|placed| placed.source.language() == Language::C) {
            build.language = Language::C;
        }
        let refused =
            if build.language.is_c_family() { headers::bring(&mut build) } else { Vec::new() };
        let build = &build;
        let cached = Entry::of(build);
        let restored = cached.as_ref().map(|it| it.restore(build, interrupt)).transpose()?;
        let mut attempt = match restored.flatten() {
            Some(folder) => {
                Attempt { folder, built: true, caching: self.caching, log: String::new() }
            }
            None => {
                let attempt = mends::until_built(build.clone(), |it| it.attempt(interrupt))?;
                let is_wanted = attempt.built
                    && match attempt.caching {
                        Caching::IfClean => {
                            attempt.log.is_empty() && attempt.folder.warnings.is_empty()
                        }
                        caching => caching == Caching::Always,
                    };
                cached.filter(|_| is_wanted).inspect(|it| it.store(&attempt.folder));
                attempt
            }
        };
        if self.style == Style::Sanitized && !self.language.is_c_family() {
            attempt.folder.warnings.push(say::nothing_to_sanitize(self.language.name()));
        }
        attempt
            .folder
            .warnings
            .extend(refused.into_iter().filter_map(|it| it.warning(&attempt.log)));
        let launch = build.launch(&mut attempt);
        let BuildFolder { scratch, names, language, mut warnings, .. } = attempt.folder;
        let program = match launch {
            Ok(launch) => Ok(Program::new(scratch, language, launch, names, files, self.warm)),
            Err(Stop::Rejected(log)) => Err(log),
            Err(Stop::Refused(cause)) => {
                warnings.push(cause);
                Err(String::new())
            }
            Err(Stop::Failed(error)) => return Err(error),
        };
        Ok(Built { warnings, program, log: attempt.log })
    }

    fn attempt(&self, interrupt: &'static AtomicBool) -> Result<Attempt, Error> {
        let mut folder = BuildFolder::new(self, interrupt)?;
        let (built, log) = match self.language.executor().compile(self, &folder) {
            Ok(log) => (true, log),
            Err(Stop::Rejected(log)) => (false, log),
            Err(Stop::Refused(cause)) => {
                folder.warnings.push(cause);
                (false, String::new())
            }
            Err(Stop::Failed(error)) => return Err(error),
        };
        Ok(Attempt { log: folder.names.restore(&log), folder, built, caching: self.caching })
    }

    fn launch(&self, attempt: &mut Attempt) -> Result<Launch, Stop> {
        let executor = self.language.executor();
        match &self.function {
            Some((function, _)) if executor.lacks(function, self, attempt) => {
                Err(Stop::Refused(self.no_function(function)))
            }
            _ if !attempt.built => Err(Stop::Rejected(attempt.log.clone())),
            _ => executor.launch(self, &mut attempt.folder),
        }
    }

    pub(crate) fn no_function(&self, name: &str) -> Text {
        say::no_function(self.learners().next().map_or("".as_ref(), Source::path), name)
    }

    /// The files that the learner submits.
    pub fn learners(&self) -> impl Iterator<Item = &Source> {
        self.sources.iter().filter(|placed| !placed.quiet).map(|placed| &placed.source)
    }

    /// The names of the files with an extension, the user's first.
    pub(crate) fn files(&self, extension: &str) -> impl Iterator<Item = &str> {
        let support = self.support.iter().map(|(name, _)| name);
        let all = self.sources.iter().map(|placed| &placed.name).chain(support);
        all.map(String::as_str).filter(move |name| name.rsplit('.').next() == Some(extension))
    }

    /// The file that a program starts in, where that is a source file.
    pub(crate) fn entry_file(&self) -> String {
        let extension = self.language.extension();
        match &self.entry {
            Some(stem) => format!("{stem}.{extension}"),
            None => self.files(extension).next().unwrap_or_default().to_owned(),
        }
    }
}
