//! A problem's programs, each built when it is first needed.

use std::{
    sync::{OnceLock, atomic::AtomicBool},
    time::Duration,
};

use simpan_runner::{Build, Caching, Error, Language, Limits, Program, Ran, Run, Site, Style};
use simpan_text::{Text, say::folder as say};

use crate::{
    problem::{Case, Code, Origin, Problem, USUAL_TIME},
    solution::{Adapter, Output, RunMode, Solution},
};

/// A folder's reference is not what is being timed, so it gets room for a slow machine.
const REFERENCE_FACTOR: u32 = 5;
const LEAST_REFERENCE_MEGABYTES: u64 = 1024;

/// For a reference under the sanitizers, before their allowance.
const WATCHED_TIME: Duration = Duration::from_millis(300);

/// The most lines of a compiler's log in an error.
const LOG_LINES: usize = 12;

pub(crate) struct Lazy<'a, T> {
    pub(crate) code: Code,
    pub(crate) problem: &'a Problem,
    interrupt: &'static AtomicBool,
    built: OnceLock<Result<(T, Language), Error>>,
    /// The same with the sanitizers, if it can have them.
    watched: OnceLock<Option<T>>,
}

/// A right solution.
pub(crate) type Reference<'a> = Lazy<'a, Solution>;
/// A generator, a validator or a checker.
pub(crate) type Tool<'a> = Lazy<'a, Program>;

impl<'a, T> Lazy<'a, T> {
    pub(crate) fn new(code: &Code, problem: &'a Problem, interrupt: &'static AtomicBool) -> Self {
        Self {
            code: code.clone(),
            problem,
            interrupt,
            built: OnceLock::new(),
            watched: OnceLock::new(),
        }
    }

    fn get(
        &self,
        build: impl FnOnce() -> Result<(T, Language), Error>,
    ) -> Result<&(T, Language), Error> {
        self.built.get_or_init(build).as_ref().map_err(|error| match error.clone() {
            Error::Input(cause) => Error::Problem(cause),
            error => error,
        })
    }

    fn if_built(&self) -> Option<&T> {
        Some(&self.built.get()?.as_ref().ok()?.0)
    }

    fn configure(&self, build: Build) -> Build {
        let build = self.problem.headers.iter().cloned().fold(build, Build::headers);
        if self.code.is_cpp14() { build.prefer_cpp14() } else { build }
            .cached(Caching::Always)
            .warm()
    }

    fn rejected(&self, log: &str, mut warnings: Vec<Text>) -> Error {
        let mut lines = vec![say::does_not_compile(&self.code.path)];
        lines.extend(warnings.pop().filter(|_| log.is_empty()));
        lines.extend(log.lines().take(LOG_LINES).map(Text::verbatim));
        let lacks_testlib = self.problem.headers.is_empty() && log.contains("testlib.h");
        lines.extend(lacks_testlib.then(say::no_testlib));
        Error::Problem(Text::join(lines, "\n"))
    }
}

impl Reference<'_> {
    pub(crate) fn build(&self) -> Result<&(Solution, Language), Error> {
        self.get(|| {
            let source = self.code.source()?.apart_from(&self.problem.private);
            let adapter = Adapter::new(&source, self.problem.interface_for(&source))?;
            let prepared =
                adapter.build(|build| self.configure(build), |_| None, self.interrupt)?;
            let solution =
                prepared.solution.map_err(|log| self.rejected(&log, prepared.warnings))?;
            Ok((solution, source.language()))
        })
    }

    /// What it printed, and the most time that it could have had.
    pub(crate) fn run(&self, case: &Case, mode: &RunMode) -> Result<(Output, Duration), Error> {
        let ((solution, language), problem) = (self.build()?, self.problem);
        let factor = if matches!(problem.origin, Origin::Stress | Origin::Gathered) {
            1
        } else {
            REFERENCE_FACTOR
        };
        let megabytes = problem.megabytes.saturating_mul(2).max(LEAST_REFERENCE_MEGABYTES);
        let time = problem.time.max(USUAL_TIME) * factor;
        let whole = Site::Other.limits(*language, time, megabytes);
        let limits = whole.with_time(mode.patience.map_or(whole.cpu, |it| it.min(whole.cpu)));
        Ok((solution.run(&problem.feed(case), &limits, mode, &|| {})?, whole.cpu))
    }

    /// Its run with the sanitizers, if it is C or C++.
    pub(crate) fn watch(&self, case: &Case, mode: &RunMode) -> Result<Option<Output>, Error> {
        let (solution, language) = self.build()?;
        let build = || {
            Some(
                solution.with(solution.setup.build.in_style(Style::Watched, self.interrupt).ok()??),
            )
        };
        let Some(watched) = self.watched.get_or_init(|| language.has_sanitizers().then(build)?)
        else {
            return Ok(None);
        };
        let limits = Limits::new(WATCHED_TIME, LEAST_REFERENCE_MEGABYTES);
        watched.run(&self.problem.feed(case), &limits, mode, &|| {}).map(Some)
    }

    pub(crate) fn stop_warm_runs(&self) {
        self.if_built().map(Solution::stop_warm_runs);
    }
}

impl Tool<'_> {
    pub(crate) fn build(&self) -> Result<&(Program, Language), Error> {
        self.get(|| {
            let source = self.code.source()?;
            let language = source.language();
            let build = self.configure(Build::new(language)).quick().solution("tool", source);
            let built = build.compile(self.interrupt)?;
            Ok((built.program.map_err(|log| self.rejected(&log, built.warnings))?, language))
        })
    }

    pub(crate) fn run(&self, arguments: &[&str], run: Run, mode: &RunMode) -> Result<Ran, Error> {
        mode.run(&self.build()?.0, arguments, run, &self.problem.tool_limits, &|| {})
    }

    pub(crate) fn stop_warm_runs(&self) {
        self.if_built().map(Program::stop_warm_runs);
    }
}
