//! Trying mutants: each on the failing test, and those that pass it on the others.

use std::{
    collections::{HashSet, VecDeque},
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use simpan_runner::{Error, Program, locked, race};

use super::bench::{Baseline, Bench, Suite, batch};
use crate::{
    lines::{Counted, schemata::Schemata, stop_after},
    mutants::{Slip, edited},
};

/// So many tests are enough to weigh a mutant that misses some, or one on a line that has a better.
const SAMPLE: usize = 30;
const MOST_MISSES: usize = 14;
/// On how many other failing tests the mutants are screened, if none passes all.
const FURTHER_SCREENS: usize = 6;
/// The shares of the time after which no more are screened: on the first test, and on those others.
const SCREENING: [f64; 2] = [0.8, 0.6];
/// Once a mutant passes every test, a likelier one is looked for only until this.
const AFTER_A_FIX: Duration = Duration::from_secs(4);

/// One mutant, or several harmless ones at once, that passes the failing test.
pub(super) struct Survivor {
    pub(super) parts: Vec<usize>,
    /// Places among the baseline's outcomes.
    pub(super) passes: Vec<usize>,
    pub(super) misses: Vec<usize>,
    /// Whether it ran on all the tests that it was meant to: a sample, if its line has a fix already.
    pub(super) is_settled: bool,
}

struct Trials<'a> {
    bench: &'a Bench<'a>,
    tests: &'a dyn Suite,
    baseline: &'a Baseline,
    started: Instant,
    deadline: Instant,
    /// Those after the bench's own.
    batches: Vec<Schemata>,
    /// Copies of a script that no worker is using.
    scripts: Mutex<Vec<Counted>>,
    queue: Mutex<VecDeque<Vec<usize>>>,
    queued: Mutex<HashSet<Vec<usize>>>,
    survivors: Mutex<Vec<Survivor>>,
    /// How many mutants each test has stopped.
    kills: Vec<AtomicUsize>,
    tried: AtomicUsize,
}

/// How many mutants were tried, and those that passed the failing test.
pub(super) fn run(
    bench: &Bench,
    tests: &dyn Suite,
    baseline: &Baseline,
    deadline: Instant,
) -> Result<(usize, Vec<Survivor>), Error> {
    let (batches, scripts, queue, queued, survivors, tried) = Default::default();
    let (started, kills) = (Instant::now(), baseline.outcomes.iter().map(|_| 0.into()).collect());
    let mut trials = Trials {
        bench,
        tests,
        baseline,
        started,
        deadline,
        batches,
        scripts,
        queue,
        queued,
        survivors,
        kills,
        tried,
    };
    trials.screen_all()?;
    if !trials.has_a_fix() {
        trials.screen_again()?;
        trials.weigh_the_rest()?;
    }
    Ok((trials.tried.into_inner(), trials.survivors.into_inner().expect("no trial panicked")))
}

impl Trials<'_> {
    fn screen_all(&mut self) -> Result<(), Error> {
        let Bench { mutants, copy, failing, .. } = self.bench;
        let harmless = Slip::HARMLESS
            .map(|slip| Vec::from_iter((0..mutants.len()).filter(|&it| mutants[it].slip == slip)));
        let is_wanted = |it: &usize| self.baseline.is_faithful && self.is_reached(*it, 0);
        let [mut pending, mut later] = self
            .bench
            .batches
            .each_ref()
            .map(|it| Vec::from_iter(it.iter().copied().filter(is_wanted)));
        if copy.counted.is_script() {
            pending.append(&mut later);
        }
        harmless.into_iter().filter(|it| !it.is_empty()).for_each(|it| self.offer(it, false));
        loop {
            let schemata = self.batches.last().unwrap_or(copy);
            let is_built =
                |it: &usize| copy.counted.is_script() || schemata.choices.contains_key(it);
            pending.iter().copied().filter(is_built).for_each(|it| self.offer(vec![it], false));
            // A build costs as much as hundreds of runs, so only the likelier ones get their own.
            let apart = schemata
                .apart
                .iter()
                .filter(|&&it| pending.contains(&it) && mutants[it].weight >= 0.3);
            apart
                .take(if later.is_empty() { usize::MAX } else { 12 })
                .for_each(|&it| self.offer(vec![it], false));
            self.empty_the_queue(0)?;
            if later.is_empty()
                || self.has_a_fix()
                || Instant::now() + 2 * self.bench.build_time > self.deadline
            {
                return Ok(());
            }
            pending = later.drain(..later.len().min(batch(self.bench.source))).collect();
            let Some(next) = Schemata::build(
                failing.build,
                (mutants, &pending),
                self.deadline,
                failing.interrupt,
            )?
            else {
                return Ok(());
            };
            self.batches.push(next);
        }
    }

    /// A mutant that fails the first test may still mend others. A copy that is lucky there has only those.
    fn screen_again(&self) -> Result<(), Error> {
        let failing = (1..self.kills.len()).filter(|&it| !self.baseline.outcomes[it].passes);
        for place in failing.take(FURTHER_SCREENS) {
            let known =
                HashSet::<_>::from_iter(locked(&self.survivors).iter().map(|it| it.parts[0]));
            let is_built =
                |it: usize| self.bench.copy.counted.is_script() || self.choice(it).is_some();
            let is_wanted =
                |&it: &usize| is_built(it) && !known.contains(&it) && self.is_reached(it, place);
            *locked(&self.queue) =
                (0..self.bench.mutants.len()).filter(is_wanted).map(|it| vec![it]).collect();
            self.empty_the_queue(place)?;
        }
        Ok(())
    }

    fn empty_the_queue(&self, place: usize) -> Result<(), Error> {
        let workers = self.bench.failing.workers;
        while !locked(&self.queue).is_empty() && self.may_screen(place) {
            race(workers, workers, |_, _| self.screen(place), |()| false)?;
        }
        Ok(())
    }

    fn is_reached(&self, mutant: usize, place: usize) -> bool {
        let (counted, counts) = (&self.bench.copy.counted, &self.baseline.outcomes[place].counts);
        let mut probes =
            self.bench.mutants[mutant].edits.iter().map(|it| counted.probe_at(it.place()));
        probes.any(|probe| probe.and_then(|it| counts.get(it)) != Some(&0))
    }

    /// The copy that holds a mutant, and what chooses it there.
    fn choice(&self, mutant: usize) -> Option<(&Program, &str)> {
        let mut copies = self.batches.iter().chain([&self.bench.copy]);
        copies.find_map(|it| Some((&it.counted.program, it.choices.get(&mutant)?.as_str())))
    }

    fn offer(&self, parts: Vec<usize>, is_urgent: bool) {
        if locked(&self.queued).insert(parts.clone()) {
            let mut queue = locked(&self.queue);
            if is_urgent { queue.push_front(parts) } else { queue.push_back(parts) }
        }
    }

    fn has_a_fix(&self) -> bool {
        locked(&self.survivors)
            .iter()
            .any(|it| it.is_settled && it.misses.is_empty() && it.parts.len() == 1)
    }

    fn may_screen(&self, place: usize) -> bool {
        let time =
            self.deadline.saturating_duration_since(self.started).mul_f64(SCREENING[place.min(1)]);
        self.started.elapsed() < if self.has_a_fix() { AFTER_A_FIX.min(time / 2) } else { time }
    }

    /// One worker's share of the queue. Each mutant starts with the test in this place.
    fn screen(&self, place: usize) -> Result<(), Error> {
        while let Some(parts) =
            self.may_screen(place).then(|| locked(&self.queue).pop_front()).flatten()
        {
            let line = |parts: &[usize]| (self.bench.mutants[parts[0]].line, parts.len());
            let is_mended = locked(&self.survivors)
                .iter()
                .any(|it| it.misses.is_empty() && line(&it.parts) == line(&parts));
            let mut order = Vec::from_iter(0..self.kills.len());
            order.swap(0, place);
            order[1..].sort_by_cached_key(|&it| std::cmp::Reverse(self.kills[it].load(Relaxed)));
            order.truncate(if is_mended { SAMPLE } else { usize::MAX });
            let (passes, misses) = Default::default();
            let mut mutant = Survivor { parts, passes, misses, is_settled: false };
            let is_built = self.test(&mut mutant, &order, 1)?;
            self.tried.fetch_add(usize::from(is_built && place == 0), Relaxed);
            let (parts, mends) = (&mutant.parts, !mutant.passes.is_empty());
            if parts.len() > 1 {
                // Fewer may do: one by itself, or all but one. And one of them may have done harm.
                let without =
                    |&one: &usize| parts.iter().copied().filter(|&it| it != one).collect();
                parts.iter().filter(|_| mends).map(without).for_each(|it| self.offer(it, true));
                let mut singles = Vec::from_iter(parts.iter().take(6));
                mends.then(|| singles.reverse());
                singles.into_iter().for_each(|&it| self.offer(vec![it], mends));
            } else if mutant.is_settled && mutant.misses.is_empty() {
                locked(&self.queue).retain(|other| other.len() == 1 || !other.contains(&parts[0]));
            }
            locked(&self.survivors).extend(mends.then_some(mutant));
        }
        Ok(())
    }

    /// With no mutant that passes all, finds out how near the others come.
    fn weigh_the_rest(&self) -> Result<(), Error> {
        let mut pending = std::mem::take(&mut *locked(&self.survivors));
        let promise = |it: &Survivor| self.bench.weight(&it.parts) * it.passes.len() as f64;
        pending.sort_by(|a, b| promise(a).total_cmp(&promise(b)));
        let (pending, workers) = (Mutex::new(pending), self.bench.failing.workers);
        let work = |_, _: &_| {
            while let Some(mut mutant) = { locked(&pending).pop() } {
                let is_new =
                    |it: &usize| !mutant.passes.contains(it) && !mutant.misses.contains(it);
                let order = Vec::from_iter((0..self.kills.len().min(SAMPLE)).filter(is_new));
                if !mutant.misses.is_empty() {
                    self.test(&mut mutant, &order, MOST_MISSES)?;
                }
                locked(&self.survivors).push(mutant);
            }
            Ok(())
        };
        race(workers, workers, work, |()| false).map(drop)
    }

    /// Runs a mutant on these tests until it has missed so many. Returns whether it could be built.
    fn test(
        &self,
        mutant: &mut Survivor,
        order: &[usize],
        most_misses: usize,
    ) -> Result<bool, Error> {
        let (Bench { failing, copy, .. }, parts) = (self.bench, mutant.parts.clone());
        let text = || edited(self.bench.source.text(), self.bench.edits(&parts));

        mutant.is_settled = false;
        // `choice` is `None` for a program without probes, which takes no argument.
        let mut run = |program: &Program, choice: Option<&str>| {
            for &place in order {
                let outcome = &self.baseline.outcomes[place];
                if Instant::now() >= self.deadline || mutant.misses.len() >= most_misses {
                    return Ok(true);
                }
                let argument = choice.map(|it| stop_after(outcome.steps) + it);
                let limits = if choice.is_some() {
                    self.baseline.limits
                } else {
                    failing.limits.with_time(2 * self.baseline.limits.cpu)
                };
                match self
                    .tests
                    .run(program, argument.as_deref().as_slice(), outcome.test, &limits)?
                    .0
                {
                    true => mutant.passes.push(place),
                    false => mutant.misses.push(place),
                }
                self.kills[place]
                    .fetch_add(usize::from(mutant.misses.last() == Some(&place)), Relaxed);
            }
            mutant.is_settled = true;
            Ok(true)
        };
        if Instant::now() >= self.deadline {
            Ok(false)
        } else if copy.counted.is_script() {
            let idle = locked(&self.scripts).pop();
            let new = || Counted::build(failing.build, false, failing.interrupt).transpose();
            let Some(mut script) = idle.map(Ok).or_else(new).transpose()? else { return Ok(false) };
            script.rewrite(&text())?;
            let ran = run(&script.program, Some(""));
            locked(&self.scripts).push(script);
            ran
        } else if let Some((program, choice)) = self.choice(parts[0]).filter(|_| parts.len() == 1) {
            run(program, Some(choice))
        } else if Instant::now() + self.bench.build_time / 2 < self.deadline {
            let build = failing.build.clone().rewritten(&text());
            let build = if self.baseline.is_faithful { build.experiment() } else { build };
            build.compile(failing.interrupt)?.program.map_or(Ok(false), |it| run(&it, None))
        } else {
            Ok(false)
        }
    }
}
