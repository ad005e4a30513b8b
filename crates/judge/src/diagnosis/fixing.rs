//! Judging a mended copy as a new solution, before it is shown.

use std::time::{Duration, Instant};

use simpan_explain::{Edit, edited};
use simpan_problems::Purpose;
use simpan_runner::{Error, Source, Verdict};
use simpan_text::say::fault as say;

use crate::{
    problem::{Problem, Reason, Stage, Test},
    referee::Referee,
    report::{Fix, Report},
    settings::{Progress, Settings},
};

impl Problem {
    /// The first of a diagnosed report's changes that passes every test, and as many new ones again.
    /// After `time`, no further one is begun.
    pub fn fix(
        &self,
        report: &Report,
        source: &Source,
        settings: &Settings,
        time: Duration,
    ) -> Result<Option<Fix>, Error> {
        // The changes are edits of the copy that was built.
        let copy = report.setup.as_ref().and_then(|it| it.build.learners().next());
        let (Some(found), Some(copy), Some(diagnosis)) =
            (&report.counterexample, copy, &report.diagnosis)
        else {
            return Ok(None);
        };
        let progress = |it| (settings.progress)(Progress { task: say::checking_a_fix(), ..it });
        let settings = Settings {
            progress: &progress,
            every_test: false,
            shrink: false,
            explain: false,
            recheck: true,
            ..settings.clone()
        };
        let (referee, started) =
            (Referee::new(self.for_solution(source), &settings), Instant::now());
        let mut stages = referee.problem.stages(false);
        stages.iter_mut().for_each(|stage| stage.repeat(2));
        let has_new_inputs = stages.iter().flat_map(|it| &it.tests).any(|it| it.recipe().is_some());
        let failed = found.cases().map(|it| Test::Given(it, None));
        stages.insert(
            0,
            Stage {
                forgiven: Reason::ALL,
                ..Stage::new(say::failed_before(), Purpose::Correctness, failed)
            },
        );
        for edits in diagnosis.faults.fixes.iter().take_while(|_| started.elapsed() < time) {
            let moved = edits.iter().map(|it| moved(it, copy, source)).collect::<Option<Vec<_>>>();
            let Some(edits) = &moved else { continue };
            let mended = source.rewritten(source.language(), &edited(source.text(), edits));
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

/// The same edit in the learner's file. A copy keeps every line's number, but may have changed some lines.
fn moved(edit: &Edit, copy: &Source, source: &Source) -> Option<Edit> {
    let offset = |at: usize| {
        let [(from, old), (to, new)] = [copy, source].map(|it| {
            let mut lines = it.text().split('\n');
            let start: usize = lines.by_ref().take(copy.line(at) - 1).map(|it| it.len() + 1).sum();
            (start, lines.next().map(str::len))
        });
        Some(at - from + to).filter(|&at| old == new && source.text().is_char_boundary(at))
    };
    Some(Edit {
        range: offset(edit.range.start)?..offset(edit.range.end)?,
        text: edit.text.clone(),
    })
}

#[cfg(test)]
mod tests {
    use simpan_runner::Language;

    use super::*;

    #[test]
    fn an_edit_follows_its_line_unless_the_copy_has_changed_that() {
        let [copy, file] =
            ["f();\na < b", "pasted();\na < b"].map(|it| Source::new("a.c", Language::C, it));
        let at = |range| moved(&Edit { range, text: "<=".into() }, &copy, &file).map(|it| it.range);
        assert_eq!((at(7..8), at(0..1)), (Some(12..13), None));
    }
}
