//! The commands that follow a report: one runs the solution on its counterexample alone, and others
//! settle a doubt or check more.

use std::path::Path;

use simpan_judge::{Clues, Counterexample, Doubt, Report};
use simpan_problems::Recipe;
use simpan_text::{
    Text,
    say::{daily, judge, stress as say},
};

use super::RunArgs;
use crate::ui::{shell_word, simpan, text_word};

/// The longest input that is spelled out in a command.
const LONGEST_INPUT: usize = 2000;
/// cmd takes 8,191 characters in a line.
const LONGEST_WORD: usize = 6000;

/// The parts of the user's command that are its own, each flag with a space before it.
pub(crate) struct Commands {
    /// Up to the solution.
    pub(crate) before: String,
    /// What follows the solution and says which answers are right.
    pub(crate) rules: String,
    /// What chooses the tests.
    pub(crate) tests: String,
    /// The files that a format was guessed from.
    pub(crate) samples: String,
    /// `--statement`, which is also among the rules.
    pub(crate) statement: String,
    /// Whether `gen` makes the same tests from the problem's name.
    pub(crate) is_named: bool,
}

/// A command, and when to run it.
pub(crate) struct Step {
    pub(crate) heading: Text,
    pub(crate) command: String,
}

/// Where a format that was guessed is saved, to be corrected.
const GUESS: &str = "guess.format";

impl Commands {
    /// The first reproduces the failure, and confirms it if that is in doubt. The others correct what
    /// was assumed.
    pub(crate) fn next_steps(&self, args: &RunArgs, report: &Report) -> Vec<Step> {
        let flags = [
            args.limits.time_limit.map(|time| format!(" --time-limit {}", time.as_secs_f64())),
            args.limits.memory_limit.map(|megabytes| format!(" --memory-limit {megabytes}")),
            args.limits.sanitize.then(|| " --sanitize".to_owned()),
            args.limits.encoding.as_ref().map(|name| format!(" --encoding {}", shell_word(name))),
        ];
        let flags: String = flags.into_iter().flatten().collect();
        let judge = format!("{} {}{}{flags}", self.before, shell_word(&report.path), self.rules);
        let is_read = report.guess.as_ref().is_some_and(|it| it.is_read && !it.vouched);
        let confirm = is_read.then(|| Step {
            heading: daily::to_confirm_the_format(),
            command: format!("{judge}{} --confirm", self.tests),
        });
        let Some(found) = &report.counterexample else {
            return confirm
                .into_iter()
                .chain(self.without_a_reference(report))
                .filter(|_| report.found_nothing())
                .collect();
        };
        let on_one = |judge: &str| self.on_its_input(judge, args, report, found);
        let again = |more: &str| match args.given.input.is_some() || args.given.input_text.is_some()
        {
            true => on_one(&format!("{judge}{more}")),
            false => format!("{judge}{}{more}", self.tests),
        };
        let (mut strict, mut confirms, mut steps) = ("", !found.doubts.is_empty(), Vec::new());
        for doubt in &found.doubts {
            let mut add = |heading, command| steps.push(Step { heading, command });
            let is_found = report.statement.is_some() || self.samples.is_empty();
            let own_format =
                Clues::format_file(&report.path).ok().filter(|_| is_found && !self.is_named);
            match (doubt, report.guess.as_ref().map(|guess| &guess.file)) {
                (Doubt::Guess, Some(Some(file))) => add(say::to_add_a_rule(file), again("")),
                (Doubt::Guess, Some(None)) if let Some(file) = own_format => add(
                    say::to_add_a_rule(&file),
                    format!(
                        "{} draft {}{}{} > {}\n{}",
                        simpan(),
                        shell_word(&report.path),
                        self.samples,
                        self.statement,
                        shell_word(&file),
                        again("")
                    ),
                ),
                (Doubt::Guess, Some(None)) if !self.samples.is_empty() => add(
                    say::to_add_a_rule(GUESS.as_ref()),
                    format!(
                        "{} draft{} > {GUESS}\n{}",
                        simpan(),
                        self.samples,
                        again(&format!(" --format {GUESS}"))
                    ),
                ),
                (Doubt::Guess, _) => {}
                (Doubt::Form(checker), _)
                    if report.search.is_some() && !self.rules.contains(" --checker ") =>
                {
                    strict = " --checker tokens";
                    checker.iter().for_each(|it| {
                        add(say::to_use_a_checker(), again(&format!(" --checker {it}")))
                    });
                }
                (Doubt::OnSample, _) if !self.rules.contains(" --checker ") => {
                    strict = " --checker tokens"
                }
                // Only the folder can say how its outputs are compared.
                _ => confirms = false,
            }
        }
        let heading = if confirms { say::to_confirm() } else { judge::reproduce() };
        steps.insert(0, Step { heading, command: on_one(&format!("{judge}{strict}")) });
        steps.extend(confirm.filter(|_| found.doubts.contains(&Doubt::Guess)));
        steps
    }

    /// What to try after a run that could check only the stored answers.
    fn without_a_reference(&self, report: &Report) -> Vec<Step> {
        let (solution, simpan) = (shell_word(&report.path) + &self.statement, simpan());
        let crashes = Step {
            heading: daily::to_find_crashes(),
            command: format!("{simpan} stress {solution}"),
        };
        let right = format!("RIGHT.{}", report.language.extension());
        let command = match report.search {
            Some(_) => format!("{simpan} stress {solution} {right}{}", self.tests),
            None => format!("{simpan} judge {solution} --reference {right}"),
        };
        let steps = report
            .search
            .is_none()
            .then_some(crashes)
            .into_iter()
            .chain([Step { heading: daily::to_compare(), command }]);
        steps.filter(|_| report.lacks_reference && !self.is_named).collect()
    }

    fn on_its_input(
        &self,
        judge: &str,
        args: &RunArgs,
        report: &Report,
        found: &Counterexample,
    ) -> String {
        let on = |file: &Path| format!("{judge} --input {}", shell_word(file));
        let spelled = (found.input.len() <= LONGEST_INPUT).then(|| text_word(&found.input));
        let spelled = spelled.filter(|word| word.len() <= LONGEST_WORD);
        let recipe = found
            .recipe
            .as_ref()
            .filter(|_| self.is_named && report.statement.is_none() && report.basis.is_empty());
        match (args.save.as_ref().or(found.file.as_ref()), recipe) {
            (Some(file), _) => on(file),
            (_, Some(Recipe { family, size, seed, .. })) => {
                let [problem, family] = [&report.problem, family].map(shell_word);
                format!(
                    "{} gen {problem} --family {family} --size {size} --seed {seed} | {judge} --input -",
                    simpan()
                )
            }
            _ if let Some(word) = spelled => format!("{judge} --input-text {word}"),
            // Too long to spell out, so the command finds it again and keeps it.
            _ => {
                let typed = args.given.input_text.as_deref().map(text_word);
                let typed = typed.map(|word| format!(" --input-text {word}")).unwrap_or_default();
                let again =
                    args.given.input.as_deref().map_or_else(|| format!("{judge}{typed}"), on);
                format!("{again}{} --save failing.txt\n{judge} --input failing.txt", self.tests)
            }
        }
    }
}
