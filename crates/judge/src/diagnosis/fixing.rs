//! Judging a mended copy as a new solution, before it is shown.

use std::time::{Duration, Instant};

use simpan_explain::{Edit, edited};
use simpan_problems::Purpose;
use simpan_runner::{Error, Source, Verdict};
use simpan_text::say::fault as say;

use crate::{
    problem::{Reason, Stage, Test},
    referee::Referee,
    report::{Counterexample, Fix},
    settings::Settings,
};

impl Referee<'_> {
    /// The first of the fixes that passes every test, and as many new ones again. After `time`, no
    /// further one is begun.
    pub(super) fn fix(
        &self,
        found: &Counterexample,
        source: &Source,
        fixes: &[Vec<Edit>],
        time: Duration,
    ) -> Result<Option<Fix>, Error> {
        let settings =
            Settings { shrink: false, explain: false, recheck: true, ..self.settings.clone() };
        let (referee, started) = (Referee::new(self.problem, &settings), Instant::now());
        let mut stages = self.problem.stages(false);
        stages.iter_mut().for_each(|stage| stage.repeat(2));
        let has_new_inputs = stages.iter().flat_map(|it| &it.tests).any(|it| it.recipe().is_some());
        let failed =
            [&found.case].into_iter().chain(&found.origin).map(|it| Test::Given(it.clone(), None));
        stages.insert(
            0,
            Stage {
                forgiven: Reason::ALL,
                ..Stage::new(say::failed_before(), Purpose::Correctness, failed)
            },
        );
        for edits in fixes.iter().take_while(|_| started.elapsed() < time) {
            // The edits are of our copy, which is the file but for what was blanked in it.
            let (text, fits) =
                (source.text(), |it: &Edit| source.text().get(it.range.clone()).is_some());
            if !edits.iter().all(fits) {
                continue;
            }
            let mended = source.rewritten(source.language(), &edited(text, edits));
            let report = referee.judge(&stages, &mended, true)?;
            if report.verdict == Verdict::Accepted {
                let mut lines = Vec::from_iter(edits.iter().map(|it| source.line(it.place())));
                lines.sort_unstable();
                lines.dedup();
                let tests = report.stages[1..].iter().map(|it| it.passed).sum();
                let evidence =
                    if has_new_inputs { say::fix_passes } else { say::fix_passes_stored }(tests);
                return Ok(Some(Fix { source: mended.text().to_owned(), lines, evidence }));
            }
            // What refuted one is likely to refute the next.
            stages[0].tests.extend(report.counterexample.map(|it| Test::Given(it.case, None)));
        }
        Ok(None)
    }
}
