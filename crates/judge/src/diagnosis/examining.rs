//! Handing a wrong solution and its tests to `crates/explain`.

use std::{
    thread,
    time::{Duration, Instant},
};

use simpan_explain::{Bench, Failing, Symptom, divergence};
use simpan_problems::Purpose;
use simpan_runner::{Error, Source, Verdict, joined};
use simpan_text::say::fault as say;

use super::pool::Pool;
use crate::{
    compare::Doubt,
    problem::Problem,
    referee::Referee,
    report::{Counterexample, Diagnosis, Report},
    settings::Settings,
    workers::workers_for,
};

/// The shares of the time for gathering tests, for following the right play, and for the last runs to end.
const GATHERING: f64 = 0.15;
const FOLLOWING: f64 = 0.7;
const ENDING: f64 = 0.08;

/// How much to find out.
#[derive(Clone, Copy)]
pub struct Wanted {
    /// For the search.
    pub time: Duration,
    /// Whether the suspects get the values that they saw.
    pub values: bool,
}

impl Problem {
    /// Looks for the cause of a report's wrong answer or crash. `None` for any other report, and if
    /// something other than Ctrl-C keeps the search from its end.
    pub fn diagnose(
        &self,
        report: &Report,
        source: &Source,
        settings: &Settings,
        wanted: Wanted,
    ) -> Result<Option<Diagnosis>, Error> {
        let has_a_cause = |it: &&Counterexample| {
            let is_wrong = matches!(
                it.verdict,
                Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::QueryLimit
            );
            is_wrong && !it.doubts.iter().any(Doubt::is_of_output) && !wanted.time.is_zero()
        };
        let Some(found) = report.counterexample.as_ref().filter(has_a_cause) else {
            return Ok(None);
        };
        let quiet = Settings { progress: &|_| (), every_test: false, ..settings.clone() };
        settings.tell(say::seeking());
        let referee = Referee::new(self.for_solution(source), &quiet);
        let diagnosis = referee.diagnose(report, found, source, wanted);
        diagnosis.or_else(
            |error| if matches!(error, Error::Interrupted) { Err(error) } else { Ok(None) },
        )
    }
}

impl Referee<'_> {
    fn diagnose(
        &self,
        report: &Report,
        found: &Counterexample,
        source: &Source,
        wanted: Wanted,
    ) -> Result<Option<Diagnosis>, Error> {
        let (started, limits) = (Instant::now(), report.limits);
        let after = |share: f64| started + wanted.time.mul_f64(share);
        let Some(setup) = &report.setup else { return Ok(None) };
        let build =
            found.style.iter().fold(setup.build.clone(), |build, &style| build.style(style));
        let is_answered = self.problem.has_reference() || found.case.answer.is_some();
        let failing = Failing {
            build: &build,
            symptom: is_answered.then_some(Symptom {
                input: &found.input,
                expected: &found.expected,
                got: &found.got,
            }),
            limits,
            workers: workers_for(Purpose::Correctness),
            interrupt: self.settings.interrupt,
        };
        let (bench, pool) = thread::scope(|scope| {
            let bench = scope.spawn(|| Bench::build(failing, after(FOLLOWING)));
            // Nothing else can be done until the copy is built.
            let is_over = || bench.is_finished() && Instant::now() >= after(GATHERING);
            let pool = Pool::gather(self, setup, found, &is_over);
            (joined(bench.join()), pool)
        });
        let (Some(bench), Some(pool)) = (bench?, pool?) else { return Ok(None) };
        let (faults, divergence) = thread::scope(|scope| {
            let step = scope
                .spawn(|| divergence(&failing, &pool, &|test| pool.play(test), after(FOLLOWING)));
            (bench.examine(&pool, after(1.0 - ENDING), wanted.values), joined(step.join()))
        });
        let source = source.text().to_owned();
        Ok(Some(Diagnosis { source, faults: faults?, divergence: divergence?, fix: None }))
    }
}
