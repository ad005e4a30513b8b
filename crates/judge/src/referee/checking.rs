//! Judging what a solution gave.

use std::{slice, sync::Arc};

use simpan_problems::{Marked, Mistake, Tests};
use simpan_runner::{Error, Verdict, locked};
use simpan_statement::Answers;
use simpan_text::say::{daily, folder as say, problems};

use super::{NoVerdict, Referee};
use crate::{
    compare::{Checker, Doubt, form, numbers, shown_part},
    problem::{Answer, Case, Origin, Reason, Voucher, embedded},
    report::Counterexample,
    solution::{Interface, Output, RunMode},
};

/// One output, judged.
#[derive(Clone, Default)]
pub(crate) struct Checked {
    pub(crate) marked: Marked,
    /// Why the mistake may be none.
    pub(crate) doubts: Vec<Doubt>,
    /// Whether a program that does nothing would pass: the right answer is empty, or is not known.
    pub(crate) is_void: bool,
    /// The input, and what one of the problem's own drivers wrote on it.
    pub(crate) transcript: Option<(Arc<String>, String)>,
}

impl Referee<'_> {
    /// A crash may have cut the output short.
    pub(crate) fn check(
        &self,
        case: &Case,
        answer: Answer,
        output: &Output,
        mode: &RunMode,
    ) -> Result<Checked, NoVerdict> {
        let (problem, got, ending) = (self.problem, &output.answer, output.ran.ending.verdict());
        let transcript = matches!(problem.interface, Interface::Driven { .. })
            .then(|| (Arc::clone(&case.text), got.clone()));
        let own = self.rules.as_ref().and_then(|rules| rules.mark(&case.text, got));
        let own = own.or_else(|| {
            (problem.checker == Checker::Numbers)
                .then(|| numbers::mark(answer.text.to_string(), got))
        });
        let is_own = answer.is_own;
        let mistake = match (&own, ending) {
            (Some(own), _) => own.mistake.clone(),
            (None, None) if is_own && *got == *answer.text => None,
            (None, None) => self.compare(case, &answer.text, got, mode)?,
            (None, Some(_)) => None,
        };
        if mistake.is_none() && ending.is_none() {
            let is_void = is_own || (self.checkers.is_empty() && answer.text.trim().is_empty());
            let marked = Marked { warning: own.and_then(|it| it.warning), ..Marked::default() };
            return Ok(Checked { marked, is_void, transcript, ..Checked::default() });
        }
        self.confirm(case, &answer, ending, mode)?;
        let excuse = || {
            let of_form = self.excuse(&answer.text, got).or_else(|| self.of_quotes(case, got));
            of_form.or_else(|| self.on_sample(case, &answer, got, mode))
        };
        let of_output = ending.is_none().then(excuse).flatten();
        let of_input = (case.voucher == Voucher::Nobody).then_some(Doubt::Guess);
        let mut marked = own.unwrap_or_else(|| Marked {
            mistake,
            got: shown_part(got, &answer.text).to_owned(),
            expected: Arc::unwrap_or_clone(answer.text),
            ..Marked::default()
        });
        if is_own && ending.is_some() {
            (marked.expected, marked.got) = Default::default();
        } else if is_own {
            marked.mistake = Some(Mistake::wrong(Some(daily::answers_vary())));
        }
        marked.warning = marked.warning.or(case.is_second_call.then(problems::second_call));
        Ok(Checked {
            marked,
            doubts: of_input.into_iter().chain(of_output).collect(),
            is_void: false,
            transcript,
        })
    }

    /// Not every statement's table puts its strings in quotes.
    fn of_quotes(&self, case: &Case, got: &str) -> Option<Doubt> {
        let is_read = self.problem.statement.is_some() && self.rules.is_none();
        let unquoted = got.trim().strip_prefix('"')?.strip_suffix('"')?;
        let is_quoted = unquoted == case.answer.as_ref()?.trim();
        (is_read && is_quoted && self.problem.interface.is_function()).then_some(Doubt::Quotes)
    }

    /// Not every statement with several answers says so. Where a sample has its answer, a reference
    /// that gives another shows it. A statement without its site's labels leaves it open for any stored answer.
    fn on_sample(&self, case: &Case, answer: &Answer, got: &str, mode: &RunMode) -> Option<Doubt> {
        let problem = self.problem;
        let is_open = problem.checker == Checker::Unstated;
        let is_sample = problem.samples.iter().any(|it| it.1 == *case);
        let is_another = || !answer.is_own && form::may_be_another(&answer.text, got);
        let is_same =
            |own: &str| self.compare(case, &answer.text, own, mode).is_ok_and(|it| it.is_none());
        let is_one_of_several = || {
            let own = self.references.first().and_then(|it| self.ask(it, case, mode).ok());
            own.is_some_and(|it| form::may_be_another(&answer.text, &it.text) && !is_same(&it.text))
        };
        let is_unlabelled = problem.statement.iter().any(|it| it.1.answers == Answers::Unstated);
        let may_be_one_of_several = || match case.answer {
            Some(_) => is_unlabelled || is_sample && is_one_of_several(),
            None => is_sample,
        };
        (is_open && is_another() && may_be_one_of_several()).then_some(Doubt::OnSample)
    }

    /// Discards an input that should not be held against the solution.
    fn confirm(
        &self,
        case: &Case,
        answer: &Answer,
        ending: Option<Verdict>,
        mode: &RunMode,
    ) -> Result<(), NoVerdict> {
        let may_be_brute = self.problem.origin == Origin::Stress || answer.is_own;
        let made_up =
            may_be_brute && !self.problem.states_its_time && self.settings.time_limit.is_none();
        if made_up && answer.heavy && ending.is_some_and(Verdict::is_slowness) {
            return Err(NoVerdict::Discard(Reason::Slow, say::slow_for_both()));
        } else if case.answer.is_some() || answer.is_own || self.rules.is_some() {
            return Ok(());
        } else if case.voucher == Voucher::Nobody {
            self.refuse_if_unforeseen(case, answer, mode)?;
        }
        for witness in &self.witnesses {
            // One that cannot be built here, or is too slow, has nothing to say.
            match self.agree(slice::from_ref(witness), case, &answer.text, mode) {
                Err(
                    NoVerdict::Discard(Reason::Slow, _)
                    | NoVerdict::Error(Error::Problem(_) | Error::Unable(_)),
                ) => {}
                result => result?,
            }
        }
        Ok(())
    }

    /// Adds what only the problem can say of a failure, on an input that `was_shrunk` or not.
    pub(crate) fn explain(&self, was_shrunk: bool, found: &mut Counterexample) {
        found.json = self.problem.interface.is_function();
        for doubt in &mut found.doubts {
            if let Doubt::Form(Some(Checker::Float(needed))) = doubt {
                *needed = *locked(&self.tolerance);
            }
        }
        found.scene = found.scene.take().or_else(|| self.rules.as_ref()?.scene(&found.input));
        if let Some(scene) = &mut found.scene {
            scene.focus_on_difference(&found.expected, &found.got);
        }
        found.answer_names = self.rules.iter().flat_map(|it| it.answer_names()).collect();
        found.arguments = self.problem.argument_names(&found.input);
        if let Some(Tests::Plan(plan)) = self.problem.tests().filter(|_| was_shrunk) {
            found.filler = plan.filler(&found.input);
        }
        // No command can name a file that is built in, one row of a table, or an example in a statement.
        let is_pasted = self.problem.origin == Origin::Stress && found.json;
        let statement = self.problem.statement.as_ref().map(|it| &it.0);
        found
            .file
            .take_if(|path| embedded::file(path).is_some() || is_pasted || statement == Some(path));
    }
}
