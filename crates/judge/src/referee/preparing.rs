//! Building a solution for its problem.

use std::sync::atomic::AtomicBool;

use simpan_problems::Purpose;
use simpan_runner::{Build, Error, Limits, NEVER, Source, Suspicion, race};

use super::Referee;
use crate::{
    solution::{Adapter, Interface, Prepared, RunMode},
    workers::workers_for,
};

impl Referee<'_> {
    /// Builds the solution. With `all`, the programs that make and answer inputs are built beside it.
    pub(crate) fn prepare(
        &self,
        source: &Source,
        all: bool,
        limits: &Limits,
    ) -> Result<Prepared, Error> {
        self.settings.tell(simpan_text::say::judge::compiling());
        let kattis = self.problem.kattis.as_ref();
        let source = kattis.map_or_else(|| Ok(source.clone()), |it| it.complete(source))?;
        if let Some(cause) = kattis.and_then(|it| it.refusal(&source)) {
            return Ok(Prepared { warnings: vec![cause], solution: Err(String::new()) });
        }
        let others = if all { self.builds() } else { Vec::new() };
        let build = |index: usize, _: &AtomicBool| match index.checked_sub(1) {
            None => self.build(&source, limits).map(Some),
            Some(index) => others[index]().map(|()| None),
        };
        let built = race(1 + others.len(), workers_for(Purpose::Correctness), build, |_| false)?;
        Ok(built.into_iter().flatten().next().expect("the first build is the solution's"))
    }

    /// Builds the file as it is, and only if that cannot play, with the edits that the rules make.
    fn build(&self, source: &Source, limits: &Limits) -> Result<Prepared, Error> {
        let (problem, settings) = (self.problem, self.settings);
        let suspect = |build: &Build| {
            let suspicion =
                settings.recheck.then(|| Suspicion::of(build, settings.interrupt))??;
            if settings.workers(Purpose::Correctness) > 1 {
                suspicion.begin();
            }
            Some(suspicion)
        };
        let configure = |it| settings.configure(it, problem.site());
        let build = |it: Adapter| it.build(configure, suspect, settings.interrupt);
        let mut adapter = Adapter::new(
            &source.clone().apart_from(&problem.private),
            problem.interface_for(source),
        )?;
        let untouched = build(adapter.clone())?;
        let (Some(rules), Interface::Driven { drivers, .. }) =
            (&self.rules, &mut adapter.interface)
        else {
            return Ok(untouched);
        };
        let Some(warning) = rules.fit_harness(&mut adapter.source, drivers) else {
            return Ok(untouched);
        };
        if let (Ok(solution), Some((_, sample))) = (&untouched.solution, problem.samples.first()) {
            let output =
                solution.run(&problem.feed(sample), limits, &RunMode::fresh(&NEVER), &|| {})?;
            if rules.plays(&output.answer) {
                return Ok(untouched);
            }
        }
        let mut edited = build(adapter)?;
        edited.warnings.insert(0, warning);
        Ok(if edited.solution.is_err() && untouched.solution.is_ok() { untouched } else { edited })
    }
}
