//! A wrong program's copy and its mutants, and how the copy does on the tests.

use std::{
    collections::BTreeMap,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use simpan_runner::{Build, Error, Language, Limits, Program, Ran, Source, race};

use crate::{
    lines::{schemata::Schemata, stop_after},
    mutants::{Edit, Mutant, Slip, Symptom, mutants},
};

/// How many times the steps of a few milliseconds a test may take, to be of use.
const LONGEST_TEST: u64 = 10;
/// A mutant gets so much more time than four times the program's.
const SPARE_TIME: Duration = Duration::from_millis(500);
/// With less time than this, the first build takes fewer mutants.
const FOR_A_BATCH: Duration = Duration::from_secs(5);

/// Inputs with their answers. The first is the counterexample, and the closer ones come sooner.
pub trait Suite: Sync {
    /// How many there are.
    fn count(&self) -> usize;

    /// Whether a program passes one, and its run with all its standard error.
    fn run(
        &self,
        program: &Program,
        arguments: &[&str],
        test: usize,
        limits: &Limits,
    ) -> Result<(bool, Ran), Error>;
}

/// A program that fails a test.
#[derive(Clone, Copy)]
pub struct Failing<'a> {
    /// The build in which it does.
    pub build: &'a Build,
    /// That test. `None` if its right answer is not known, so that no mutant can pass it.
    pub symptom: Option<Symptom<'a>>,
    /// Those of the problem.
    pub limits: Limits,
    /// How many runs may go on at once.
    pub workers: usize,
    /// Once this is raised, builds and runs stop.
    pub interrupt: &'static AtomicBool,
}

/// What experiments on a wrong program need.
pub struct Bench<'a> {
    pub(super) failing: Failing<'a>,
    pub(super) source: &'a Source,
    /// The likeliest first.
    pub(super) mutants: Vec<Mutant>,
    pub(super) copy: Schemata,
    /// Those that were put into that, and those that wait for later builds. Neither has the harmless ones.
    pub(super) batches: [Vec<usize>; 2],
    pub(super) build_time: Duration,
}

/// How the copy does on one test.
pub(super) struct Outcome {
    pub(super) test: usize,
    pub(super) passes: bool,
    /// For each probe, how often it ran. Empty if the run did not say.
    pub(super) counts: Vec<u64>,
    /// What a mutant may take.
    pub(super) steps: u64,
}

pub(super) struct Baseline {
    /// The one that mutants are screened on comes first. Then failing and passing ones take turns.
    pub(super) outcomes: Vec<Outcome>,
    /// Whether the copy fails the counterexample too. If not, behaviour is undefined there.
    pub(super) is_faithful: bool,
    pub(super) limits: Limits,
    pub(super) runs: BTreeMap<usize, u64>,
}

impl<'a> Bench<'a> {
    /// `None` if the language has no probes, or the copy does not build.
    pub fn build(failing: Failing<'a>, deadline: Instant) -> Result<Option<Self>, Error> {
        let (started, Some(source)) = (Instant::now(), failing.build.learners().next()) else {
            return Ok(None);
        };
        let mut mutants = failing.symptom.map(|it| mutants(source, &it)).unwrap_or_default();
        mutants.retain(|it| it.weight > 0.0);
        let mut first = Vec::from_iter(
            (0..mutants.len()).filter(|&it| !Slip::HARMLESS.contains(&mutants[it].slip)),
        );
        // Much of a long file may be a library that never runs, which the copy has to show first.
        let size = if first.len() > 3 * batch(source) { 0 } else { batch(source) };
        let share = deadline.saturating_duration_since(started).div_duration_f64(FOR_A_BATCH);
        let size = size.min((size as f64 * share) as usize);
        let later = first.split_off(size.min(first.len()));
        let copy = Schemata::build(failing.build, (&mutants, &first), deadline, failing.interrupt)?;
        Ok(copy.map(|copy| Self {
            failing,
            source,
            mutants,
            copy,
            batches: [first, later],
            build_time: started.elapsed(),
        }))
    }

    pub(super) fn edits<'s>(&'s self, parts: &'s [usize]) -> impl Iterator<Item = &'s Edit> {
        parts.iter().flat_map(|&it| &self.mutants[it].edits)
    }

    /// Of several mutants at once.
    pub(super) fn weight(&self, parts: &[usize]) -> f64 {
        let most = parts.iter().map(|&it| self.mutants[it].weight).fold(0.0, f64::max);
        most / (parts.len() * parts.len()) as f64
    }

    /// `None` if time runs out before the counterexample has run.
    pub(super) fn baseline(
        &self,
        tests: &dyn Suite,
        deadline: Instant,
    ) -> Result<Option<Baseline>, Error> {
        let (counted, started) = (&self.copy.counted, Instant::now());
        let left = deadline.saturating_duration_since(started);
        let run = |test: usize, steps: u64, limits: &Limits| {
            let (passes, ran) = tests.run(&counted.program, &[&stop_after(steps)], test, limits)?;
            let snapshot = counted.snapshots(&ran).pop();
            let counts = Vec::from_iter(snapshot.iter().flat_map(|it| &it.0).map(|it| it.0));
            Ok::<_, Error>((
                Outcome { test, passes, steps: counts.iter().sum(), counts },
                snapshot,
                ran,
            ))
        };
        let (mut first, snapshot, ran) = run(
            0,
            0,
            &self.failing.limits.with_time(self.failing.limits.cpu.min(left).max(SPARE_TIME)),
        )?;
        let limits = self.failing.limits.with_time(SPARE_TIME + 4 * ran.cpu);
        let within = |steps: u64| {
            let other = |index: usize, _: &_| match started.elapsed() < left / 5 {
                true => run(index + 1, steps, &limits).map(|it| Some(it.0)),
                false => Ok(None),
            };
            let all = race(tests.count() - 1, self.failing.workers, other, Option::is_none)?;
            Ok::<_, Error>(Vec::from_iter(
                all.into_iter().flatten().filter(|it| !it.counts.is_empty()),
            ))
        };
        let mut others = within(LONGEST_TEST * counted.steps())?;
        // A program may fill a large table first, whatever its input.
        if others.is_empty() && first.steps > LONGEST_TEST * counted.steps() {
            others = within(2 * first.steps)?;
        }
        let (passing, mut failing): (Vec<_>, Vec<_>) = others.into_iter().partition(|it| it.passes);

        // The counterexample fails, even if this copy is lucky on it.
        let is_faithful = !std::mem::take(&mut first.passes);
        let cheapest = (0..failing.len()).min_by_key(|&it| failing[it].steps);
        let cheaper = cheapest
            .filter(|&it| is_faithful && first.steps > counted.steps().max(failing[it].steps));
        let mut outcomes =
            Vec::from_iter(cheaper.map(|it| failing.remove(it)).into_iter().chain([first]));
        let mut rest = Vec::from_iter(
            [passing, failing].into_iter().flat_map(|it| it.into_iter().enumerate()),
        );
        rest.sort_by_key(|it| it.0);
        outcomes.extend(rest.into_iter().map(|it| it.1));
        outcomes
            .iter_mut()
            .for_each(|it| it.steps = it.steps.saturating_mul(10).saturating_add(counted.steps()));
        let runs = snapshot.map(|it| counted.lines(&it)).unwrap_or_default();
        let runs = runs.into_iter().map(|(line, (count, _))| (line, count)).collect();
        Ok((Instant::now() < deadline).then_some(Baseline { outcomes, is_faithful, limits, runs }))
    }
}

/// How many mutants go into one build. A method of Java's holds 64 KB, and is loaded for each run.
pub(super) fn batch(source: &Source) -> usize {
    if source.language() == Language::Java { 600 } else { 1500 }
}
