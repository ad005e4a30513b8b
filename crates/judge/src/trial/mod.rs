//! Judging one solution: build it, run the stages in order, and shrink the first failure.

mod counterexample;
mod race;
mod shrinker;
mod tester;

use std::{
    borrow::Cow,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering},
};

use simpan_runner::{Error, Limits, MEGABYTE, Source, Verdict};
use simpan_text::{Text, say};

use race::race;
pub(crate) use shrinker::{Shrinker, without};
use tester::{Outcome, Tester};

use crate::{
    Options, Points, Problem, Progress, Report, Settings, Speed, StageReport,
    input::Lines,
    shape,
    spec::{Purpose, Spec, Stage, Test},
};

/// Judges on `only`, or without it on all the problem's tests.
pub(crate) fn judge<S: Spec>(
    problem: &'static Problem,
    only: Option<&S::Input>,
    solution: &Source,
    settings: &Settings,
) -> Result<Report, Error> {
    (settings.progress)(Progress { task: say::judge::compiling(), done: 0, total: None });
    let prepared = shape::build::<S>(problem, solution, settings)?;
    let stages = match only {
        Some(input) => {
            vec![Stage::given(say::judge::your_input(), Purpose::Speed, S::processes(input))]
        }
        None => [samples::<S>(problem)].into_iter().chain(S::stages(settings)).collect(),
    };
    let mut report = Report {
        problem,
        path: solution.path().to_owned(),
        language: solution.language(),
        verdict: Verdict::Accepted,
        warnings: prepared.warnings,
        notes: Vec::new(),
        compiler_log: None,
        limits: limits(problem, solution, settings),
        stages: stages.iter().map(not_run).collect(),
        speed: None,
        queries: None,
        counterexample: None,
    };
    let program = match prepared.program {
        Ok(program) => program,
        Err(log) => {
            return Ok(Report {
                verdict: Verdict::CompileError,
                compiler_log: Some(log),
                queries: S::queries(&[]),
                ..report
            });
        }
    };
    let tester = Tester {
        program: &program,
        shape: prepared.shape,
        limits: report.limits,
        options: settings.options.clone(),
    };

    let mut failure = None;
    let mut last_passes = Vec::new();
    for (stage, line) in stages.iter().zip(&mut report.stages) {
        if failure.is_some() && !matches!(stage.purpose, Purpose::Points(_)) {
            break;
        }
        let mut outcomes = run::<S>(&tester, stage, settings)?;
        record(line, &outcomes);
        for warning in outcomes.iter().flat_map(|outcome| &outcome.warnings) {
            if !report.warnings.contains(warning) {
                report.warnings.push(warning.clone());
            }
        }
        if let Some(outcome) = outcomes.pop_if(|outcome| outcome.failed()) {
            failure.get_or_insert((stage, &stage.tests[line.passed], outcome));
        }
        last_passes = outcomes;
    }
    // The samples do not count: the figures are those of the stage that ran last.
    let plays: Vec<_> = last_passes.into_iter().flat_map(|outcome| outcome.checked.plays).collect();
    report.queries = S::queries(&plays);
    report.speed = speed(&stages, &report.stages);

    if let Some((stage, test, outcome)) = failure {
        report.verdict = outcome.verdict;
        if outcome.verdict == Verdict::WrongAnswer && settings.shrink {
            report.notes.extend(misread::<S>(&tester, test, settings)?);
        }
        let slow = stage.purpose == Purpose::Speed && is_slowness(outcome.verdict);
        let slowest_pass = report.stages.iter().filter(|line| line.passed == line.tests);
        let slowest_pass = slowest_pass.map(|line| line.time).max().unwrap_or_default();
        report.counterexample = Some(match slow || !settings.shrink {
            true => counterexample::as_it_is::<S>(&tester, test, outcome),
            false => counterexample::shrunk::<S>(&tester, test, outcome, slowest_pass, settings)?,
        });
    }
    Ok(report)
}

/// A limit that the caller sets holds as it is, in any language.
fn limits(problem: &Problem, solution: &Source, settings: &Settings) -> Limits {
    let usual = problem.limits(solution.language());
    let megabytes = settings.memory_limit.unwrap_or(usual.memory / MEGABYTE);
    Limits::new(settings.time_limit.unwrap_or(usual.cpu), megabytes)
}

fn samples<S: Spec>(problem: &Problem) -> Stage<S::Input> {
    let read = |text: &str| S::read(&mut Lines::new(text.as_bytes())).expect("samples are valid");
    let inputs = problem.samples().flat_map(|text| S::processes(&read(text)));
    Stage::given(say::judge::samples(), Purpose::Correctness, inputs)
}

fn input_of<'a, S: Spec>(test: &'a Test<S::Input>, options: &Options) -> Cow<'a, S::Input> {
    match test {
        Test::Given(input) => Cow::Borrowed(input),
        Test::Generated(recipe) => Cow::Owned(S::generate(recipe, options)),
    }
}

/// The outcomes of a stage, up to and with its first failure.
fn run<S: Spec>(
    tester: &Tester,
    stage: &Stage<S::Input>,
    settings: &Settings,
) -> Result<Vec<Outcome>, Error> {
    let (started, total) = (AtomicUsize::new(0), stage.tests.len());
    let test = |index, cancel: &AtomicBool| {
        let done = started.fetch_add(1, Ordering::Relaxed);
        (settings.progress)(Progress { task: stage.name.clone(), done, total: Some(total) });
        tester.test::<S>(&input_of::<S>(&stage.tests[index], &tester.options), cancel)
    };
    race(total, test, Outcome::failed)
}

fn not_run<I>(stage: &Stage<I>) -> StageReport {
    StageReport {
        name: stage.name.clone(),
        verdict: None,
        passed: 0,
        tests: stage.tests.len(),
        time: Default::default(),
        memory: None,
        points: match stage.purpose {
            Purpose::Points(possible) => Some(Points { earned: 0, possible }),
            _ => None,
        },
    }
}

fn record(line: &mut StageReport, outcomes: &[Outcome]) {
    line.verdict = outcomes.last().map(|outcome| outcome.verdict);
    line.passed = outcomes.iter().filter(|outcome| !outcome.failed()).count();
    line.time = outcomes.iter().map(|outcome| outcome.time).max().unwrap_or_default();
    line.memory = outcomes.iter().filter_map(|outcome| outcome.memory).max();
    if let Some(points) = line.points.as_mut().filter(|_| line.passed == line.tests) {
        points.earned = points.possible;
    }
}

fn is_slowness(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
}

/// How far the solution got, if the problem has generated tests of speed.
fn speed<I>(stages: &[Stage<I>], lines: &[StageReport]) -> Option<Speed> {
    let recipe = |test: &Test<I>| match test {
        Test::Generated(recipe) => Some(*recipe),
        Test::Given(_) => None,
    };
    stages.iter().find(|stage| stage.purpose == Purpose::Speed)?.tests.iter().find_map(recipe)?;
    let mut speed = Speed { right_up_to: None, too_slow_on: None };
    for (stage, line) in stages.iter().zip(lines) {
        let Some(verdict) = line.verdict else { break };
        let failed = stage.tests.get(line.passed).and_then(recipe);
        let passed = stage.tests[..line.passed].iter().filter_map(recipe).map(|test| test.size);
        let whole = passed.filter(|&size| failed.is_none_or(|failed| size < failed.size));
        speed.right_up_to = speed.right_up_to.max(whole.max());
        speed.too_slow_on =
            failed.filter(|_| stage.purpose == Purpose::Speed && is_slowness(verdict));
    }
    Some(speed)
}

/// What to say if another reading of the problem explains the failed test and all small ones.
fn misread<S: Spec>(
    tester: &Tester,
    failed: &Test<S::Input>,
    settings: &Settings,
) -> Result<Option<Text>, Error> {
    let Some((options, note)) = S::misreading(&tester.options) else { return Ok(None) };
    let mut tests = vec![Test::Given(input_of::<S>(failed, &options).into_owned())];
    let small = S::stages(settings).into_iter().filter(|it| it.purpose == Purpose::Correctness);
    tests.extend(small.flat_map(|stage| stage.tests));
    let stage = Stage { name: say::judge::other_reading(), purpose: Purpose::Correctness, tests };
    let outcomes = run::<S>(&Tester { options, ..tester.clone() }, &stage, settings)?;
    Ok((!outcomes.iter().any(Outcome::failed)).then_some(note))
}
