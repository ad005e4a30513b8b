//! Judging one solution, by the problem that was named or the one that is found around it.

use std::path::Path;

use simpan_judge::{Clues, Counterexample, Problem, Report, Settings};
use simpan_problems::Variation;
use simpan_runner::{Error, Source};
use simpan_text::Text;

use super::Args;
use crate::{
    commands::problem_args::vary,
    failure::{Failure, Outcome},
    report::Commands,
    ui::{self, shell_word},
};

/// The arguments, with the files that they name read.
pub(super) struct Judge<'a> {
    pub(super) args: &'a Args,
    clues: Clues,
    is_named: bool,
    /// The one input to judge on, after its name.
    input: Option<(String, String)>,
    /// Under `--watch`.
    last: Option<Counterexample>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(args: &'a Args, is_named: bool) -> Result<Self, Failure> {
        let clues = args.clues.clues(&args.reference, args.run.limits.encoding.as_deref())?;
        Ok(Self { args, clues, is_named, input: args.run.given.text()?, last: None })
    }

    pub(super) fn has_input(&self) -> bool {
        self.input.is_some()
    }

    /// The problem that the command names, if it does.
    pub(super) fn named(&self) -> Result<Option<Problem>, Error> {
        let find = || {
            let mut problem = Problem::find(&self.args.subject, &self.clues.shelves)?;
            self.clues.add_to(&mut problem)?;
            self.as_asked(problem)
        };
        self.is_named.then(find).transpose()
    }

    /// The problem around a solution, or else where it was looked for.
    pub(super) fn found(&self, source: &Source) -> Result<Result<Problem, Text>, Error> {
        let problem = self.as_asked(self.clues.problem_of(source)?)?;
        let has_a_test = self.input.is_some() && problem.has_reference();
        Ok(self
            .clues
            .nothing_found(source.path(), &problem)
            .filter(|_| !has_a_test)
            .map_or(Ok(problem), Err))
    }

    fn as_asked(&self, mut problem: Problem) -> Result<Problem, Error> {
        vary(&mut problem, "hard", self.args.hard.then_some(Variation::Hard))?;
        self.args.rules.apply(&mut problem)?;
        problem.guess_if_useful(self.args.run.locale());
        Ok(problem)
    }

    pub(super) fn present(&mut self, solution: &Path) -> Outcome {
        let (args, named) = (self.args, self.named()?);
        if args.watch && args.run.given.input.as_ref().is_some_and(|it| it.is_file()) {
            self.input = args.run.given.text()?;
        }
        args.run.present(&self.commands(named.as_ref()), || {
            let source = args.run.source(solution)?;
            let mut problem = match named {
                Some(problem) => problem,
                None => self.found(&source)?.map_err(Failure::Usage)?,
            };
            args.clues.settle(&mut problem, solution)?;
            self.last.iter().for_each(|found| problem.try_first(found));
            let report = args.run.with_settings(&source, |it| {
                self.report(&problem, &source, Settings { explain: true, ..it })
            })?;
            self.last = report.counterexample.clone().or(self.last.take());
            Ok((report, problem, source))
        })
    }

    pub(super) fn report(
        &self,
        problem: &Problem,
        source: &Source,
        settings: Settings,
    ) -> Result<Report, Error> {
        let settings = &Settings { quick: self.args.quick, recheck: !self.args.quick, ..settings };
        match &self.input {
            Some((name, text)) => {
                let input = problem.read(text.as_bytes()).map_err(|it| it.in_file(name))?;
                problem.judge_on(&input, source, settings)
            }
            None => problem.judge(source, settings),
        }
    }

    pub(super) fn commands(&self, named: Option<&Problem>) -> Commands {
        let Args { rules, quick, hard, reference, clues, .. } = self.args;
        let rules = [
            rules.order.map(|order| format!(" --order {}", order.name())),
            rules.limit.map(|limit| format!(" --limit {limit}")),
            Some(clues.flag()),
        ];
        let references = reference.iter().map(|path| format!(" --reference {}", shell_word(path)));
        let tests = [quick.then_some(" --quick"), hard.then_some(" --hard")];
        let problem = named.map(|it| format!(" {}", shell_word(it.name()))).unwrap_or_default();
        Commands {
            before: format!("{} judge{problem}", ui::simpan()),
            rules: rules.into_iter().flatten().chain(references).collect(),
            tests: tests.into_iter().flatten().collect(),
            samples: String::new(),
            statement: clues.flag(),
            is_named: self.is_named,
        }
    }
}
