//! What a class was set, and one student's mark on it.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use simpan_exam::{Exam, Status};
use simpan_judge::{Points, Problem, Report, Settings, Wanted};
use simpan_runner::{Error, Source, Verdict};
use simpan_text::Text;

use super::{Args, students::Student};
use crate::{failure::Failure, interrupt, pages, report::assumptions};

pub(super) enum Task<'a> {
    Problem(Box<Problem>),
    /// A type B folder.
    Exam(&'a Path),
}

/// One row of the table.
#[derive(Default)]
pub(super) struct Mark {
    pub(super) name: String,
    /// `None` if nothing was handed in.
    pub(super) path: Option<PathBuf>,
    /// `None` if nothing was judged.
    pub(super) verdict: Option<Verdict>,
    /// Why what was handed in could not be judged.
    pub(super) error: Option<Text>,
    pub(super) passed: usize,
    pub(super) tests: usize,
    pub(super) points: Option<Points>,
    pub(super) time: Option<Duration>,
    pub(super) warnings: Vec<Text>,
    /// Made only for `--reports`.
    pub(super) page: Option<String>,
}

impl<'a> Task<'a> {
    pub(super) fn of(args: &'a Args) -> Result<Self, Failure> {
        let (found, folder) = (args.problem.find(), args.problem.as_path());
        // A type B folder can pass for stored tests, but has neither of these.
        let is_whole = |it: &Problem| it.format().is_some() || !it.solutions().is_empty();
        if !found.as_ref().is_ok_and(is_whole) && Exam::is_set_in(folder) {
            return Ok(Self::Exam(folder));
        }
        let mut problem = found?;
        args.rules.apply(&mut problem)?;
        Ok(Self::Problem(problem.into()))
    }

    pub(super) fn title(&self) -> Text {
        match self {
            Self::Problem(problem) => problem.about.titles(),
            Self::Exam(folder) => Text::verbatim(folder.file_name().unwrap_or_default().display()),
        }
    }

    /// The solution among a student's files, if there is any.
    pub(super) fn solution(&self, student: &Student, args: &Args) -> Result<Option<Source>, Error> {
        let sources = student.sources(args.limits.encoding.as_deref())?;
        let is_named_in =
            |path: &str| matches!(self, Self::Problem(problem) if problem.about.is_named_in(path));
        let trial = |source: &Source| match self.try_out(source, args) {
            Ok(verdict) if !verdict.rejects() => Ok(4),
            Ok(Verdict::RuntimeError) => Ok(2),
            Ok(Verdict::CompileError) => Ok(1),
            Ok(_) => Ok(3),
            Err(Error::Input(_) | Error::Unable(_)) => Ok(0),
            Err(error) => Err(error),
        };
        (!sources.is_empty()).then(|| student.choose(sources, is_named_in, trial)).transpose()
    }

    /// The verdict on the first sample, or on the quick tests if there is none.
    fn try_out(&self, source: &Source, args: &Args) -> Result<Verdict, Error> {
        let problem = match self {
            Self::Exam(folder) => {
                return Ok(exam(folder, source, args)?.sit(interrupt::catch())?.verdict);
            }
            Self::Problem(problem) => problem,
        };
        let sample = problem.samples().next().map(|it| problem.read(it.as_bytes()));
        let mut settings = settings(args);
        (settings.quick, settings.shrink) = (true, false);
        let report = match sample.transpose()? {
            Some(sample) => problem.judge_on(&sample, source, &settings),
            None => problem.judge(source, &settings),
        };
        Ok(report?.verdict)
    }

    pub(super) fn mark(
        &self,
        student: &Student,
        source: &Source,
        args: &Args,
    ) -> Result<Mark, Error> {
        let wants_page = args.reports.is_some();
        match self {
            Self::Problem(problem) => {
                let mut settings = settings(args);
                (settings.every_test, settings.shrink) = (true, wants_page);
                settings.recheck = !args.quick;
                let started = Instant::now();
                let mut report = problem.judge(source, &settings)?;
                // No longer than the judging took, unless that leaves no time for a build.
                let time = started.elapsed().mul_f64(0.8).max(Duration::from_secs(1));
                let wanted = Wanted { time: time.min(args.explain.time(false)), values: true };
                if wants_page {
                    report.diagnosis = problem.diagnose(&report, source, &settings, wanted)?;
                }
                Ok(Mark {
                    verdict: Some(report.verdict),
                    passed: report.stages.iter().map(|stage| stage.passed).sum(),
                    // A failure that is in doubt costs nothing.
                    tests: report.stages.iter().map(|stage| stage.tests - stage.unconfirmed).sum(),
                    points: report.points(),
                    time: report.compiler_log.is_none().then(|| report.time()),
                    page: wants_page.then(|| pages::judge(&report, Some(&student.name), &[])),
                    warnings: remarks(&report),
                    ..Mark::default()
                })
            }
            Self::Exam(folder) => {
                let sit = if args.quick { Exam::sit } else { Exam::sit_on_every_build };
                let exam = exam(folder, source, args)?;
                let mut report = sit(&exam, interrupt::catch())?;
                exam.distrust(&mut report);
                Ok(Mark {
                    verdict: Some(report.verdict),
                    passed: report
                        .cases
                        .iter()
                        .filter(|case| case.status == Status::Passed)
                        .count(),
                    tests: report.cases.len(),
                    time: report.ran.as_ref().ok().map(|ran| ran.cpu),
                    page: wants_page
                        .then(|| pages::exam(source.path(), &student.name, &self.title(), &report)),
                    warnings: report.warnings,
                    ..Mark::default()
                })
            }
        }
    }
}

/// The warnings, what the sanitizers found, and what an unconfirmed failure assumes.
fn remarks(report: &Report) -> Vec<Text> {
    let warnings = report.warnings.iter().chain(&report.undefined_behaviour).cloned();
    warnings.chain(assumptions(report)).collect()
}

fn settings(args: &Args) -> Settings<'static> {
    let mut settings = args.limits.apply(Settings::default());
    settings.quick = args.quick;
    settings.interrupt = interrupt::catch();
    settings
}

fn exam(folder: &Path, source: &Source, args: &Args) -> Result<Exam, Error> {
    let options = simpan_exam::Options {
        time_limit: args.limits.time_limit,
        memory_megabytes: args.limits.memory_limit,
        encoding: args.limits.encoding.clone(),
        sanitize: args.limits.sanitize,
        ..Default::default()
    };
    Exam::for_student(folder, source.clone(), options)
}
