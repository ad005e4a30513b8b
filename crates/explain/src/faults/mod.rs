//! Which lines make a program give a wrong answer, and which edit mends it.

mod bench;
mod ranking;
mod trials;

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

pub use bench::{Bench, Failing, Suite};
pub use ranking::Suspect;
use simpan_runner::{Error, Style};
use simpan_text::Text;

use crate::{
    lines::{
        stop_after,
        values::{Watch, Watched},
    },
    mutants::Edit,
};

/// How many items of a list are shown, and how many values from each end of a variable's history.
const ITEMS: usize = 8;
const VALUES: usize = 4;
/// A copy that was slow to build is still run for so long, or its build would be wasted.
const LEAST_TIME: Duration = Duration::from_millis(500);

/// What was found out about a wrong program. Any part may be empty.
#[derive(Clone, Default)]
pub struct Faults {
    /// The likeliest first.
    pub suspects: Vec<Suspect>,
    /// For each line that starts a statement, how often it ran on the counterexample.
    pub runs: BTreeMap<usize, u64>,
    /// How many mutants were tried.
    pub tried: usize,
    /// Whether a copy passes the counterexample, so that it fails only by bad luck.
    pub is_unlucky: bool,
    /// What the sanitizers find there, if that is so and no line is named.
    pub finding: Option<Text>,
    /// The changes that passed every test that they were given, the likeliest first.
    pub fixes: Vec<Vec<Edit>>,
}

impl Bench<'_> {
    /// Runs the program and its mutants on the tests. With `wants_values`, the suspects get theirs if
    /// there is time.
    pub fn examine(
        &self,
        tests: &dyn Suite,
        deadline: Instant,
        wants_values: bool,
    ) -> Result<Faults, Error> {
        // The values take another build, which a script hardly notices.
        let wants_values = wants_values && Instant::now() + 2 * self.build_time < deadline;
        let kept = if wants_values { self.build_time } else { Duration::ZERO };
        let deadline = (deadline - kept).max(Instant::now() + LEAST_TIME);
        let Some(baseline) = self.baseline(tests, deadline)? else { return Ok(Faults::default()) };
        let (tried, survivors) = trials::run(self, tests, &baseline, deadline)?;
        let mut suspects = ranking::suspects(self, &baseline, &survivors);
        if wants_values {
            self.watch(tests, &mut suspects)?;
        }
        let mut fixes =
            Vec::from_iter(survivors.iter().filter(|it| it.misses.is_empty() && it.is_settled));
        fixes.sort_by(|a, b| self.weight(&b.parts).total_cmp(&self.weight(&a.parts)));
        let fixes = fixes.into_iter().map(|it| self.edits(&it.parts).cloned().collect()).collect();
        let is_unlucky = !baseline.is_faithful;
        let is_stuck = is_unlucky && suspects.is_empty() && Instant::now() < deadline;
        let finding = if is_stuck { self.sanitize(tests)? } else { None };
        Ok(Faults { suspects, runs: baseline.runs, tried, is_unlucky, finding, fixes })
    }

    /// The sanitizers' first finding on the counterexample.
    fn sanitize(&self, tests: &dyn Suite) -> Result<Option<Text>, Error> {
        let Failing { build, limits, interrupt, .. } = self.failing;
        let has_them = self.source.language().has_sanitizers();
        let program = if has_them { build.in_style(Style::Watched, interrupt)? } else { None };
        program.map_or(Ok(None), |it| Ok(tests.run(&it, &[], 0, &limits)?.1.finding))
    }

    /// Notes what each suspect's variables hold before it runs, on the counterexample.
    fn watch(&self, tests: &dyn Suite, suspects: &mut [Suspect]) -> Result<(), Error> {
        let lines = Vec::from_iter(suspects.iter().map(|it| it.line));
        let Some(watched) = Watched::build(
            self.failing.build,
            Watch::Lines(&lines),
            ITEMS + 1,
            self.failing.interrupt,
        )?
        else {
            return Ok(());
        };
        let steps = stop_after(watched.counted.steps());
        let (_, ran) = tests.run(&watched.counted.program, &[&steps], 0, &self.failing.limits)?;
        let mut now = vec![String::new(); watched.names.len()];
        for sighting in watched.sightings(&ran) {
            let (name, value) = (&watched.names[sighting.variable], &mut now[sighting.variable]);
            sighting.value.iter().for_each(|it| *value = written(it));
            let line = watched.counted.probes[sighting.probe].line;
            let Some(suspect) = suspects.iter_mut().find(|it| it.line == line && value != "?")
            else {
                continue;
            };
            let history = suspect.values.entry(name.clone()).or_default();
            if history.last() != Some(value) {
                history.push(value.clone());
            }
            if history.len() > 2 * VALUES + 1 {
                history.splice(VALUES..VALUES + 2, ["…".to_owned()]);
            }
        }
        Ok(())
    }
}

fn written(value: &serde_json::Value) -> String {
    match value.as_array() {
        None if value.is_null() => "?".to_owned(),
        None => value.to_string(),
        Some(items) => {
            let more = (items.len() > ITEMS).then(|| "…".to_owned());
            format!(
                "[{}]",
                Vec::from_iter(items.iter().take(ITEMS).map(written).chain(more)).join(", ")
            )
        }
    }
}
