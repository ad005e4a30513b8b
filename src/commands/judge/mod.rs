//! `simpan judge`.

mod boards;
mod class;
mod counterexample;
mod json;
mod progress;
mod reproduce;
mod summary;

use std::{
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use simpan_judge::{Input, Options, Report, Settings};
use simpan_runner::{Error, Source, Verdict};
use simpan_text::say::{cli, judge as say};

use super::problem_args::{ProblemArg, RuleArgs};
use crate::{
    failure::{Failure, Outcome},
    files::Destination,
    interrupt, options, pages,
    ui::{self, shown},
};

#[derive(clap::Args)]
#[command(about = shown(say::about()), after_help = ui::examples(&[
    "simpan judge candy solution.cpp",
    "simpan judge baseball UserSolution.java --quick --html report.html",
    "simpan judge puyo class/*.py",
]))]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    #[arg(required = true, value_name = "SOLUTION", help = shown(say::solutions_help()))]
    solutions: Vec<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs,
    #[arg(long, value_name = "S", value_parser = options::seconds, help = shown(say::time_limit_help()))]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    #[arg(help = shown(say::memory_limit_help()))]
    memory_limit: Option<u64>,
    #[arg(long, help = shown(say::quick_help()))]
    quick: bool,
    #[arg(long, help = shown(say::hard_help()))]
    hard: bool,
    #[arg(long, help = shown(say::sanitize_help()))]
    sanitize: bool,
    #[arg(long, value_name = "NAME", help = shown(say::encoding_help()))]
    encoding: Option<String>,
    #[arg(long, value_name = "FILE", help = shown(say::input_help()))]
    input: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = shown(say::save_help()))]
    save: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = shown(say::html_help()))]
    html: Option<PathBuf>,
    #[arg(long, help = shown(cli::json_help()))]
    json: bool,
}

/// The arguments, checked, with the input read.
struct Judge<'a> {
    args: &'a Args,
    options: Options,
    input: Option<Input>,
}

pub(crate) fn run(args: &Args) -> Outcome {
    args.problem.allow("hard", args.hard)?;
    let options = args.rules.options(&args.problem)?;
    let input = args.input.as_deref().map(|path| args.problem.read(Some(path))).transpose()?;
    let judge = Judge { args, options, input };
    if let [solution] = &args.solutions[..] {
        return judge.one(solution);
    }
    let single = [("--html", &args.html), ("--save", &args.save)];
    match single.into_iter().find(|(_, file)| file.is_some()) {
        Some((flag, _)) => Err(Failure::Usage(say::one_solution_only(flag))),
        None => class::run(&judge),
    }
}

impl Judge<'_> {
    fn one(&self, solution: &Path) -> Outcome {
        let args = self.args;
        let save = args.save.as_deref().map(Destination::fresh).transpose()?;
        let page = args.html.as_deref().map(|path| Destination::replacing(path, pages::SIGNATURE));
        let page = page.transpose()?;
        let report = self.report(solution, true)?;
        report.warnings.iter().for_each(ui::warning);
        if let (Some(save), Some(counterexample)) = (save, &report.counterexample) {
            save.write(counterexample.input.as_bytes())?;
        }
        let command = reproduce::command(args, &report);
        if let (Some(page), Some(path)) = (page, &args.html) {
            page.write(
                pages::judge(&report, &summary::facts(&report), command.as_deref()).as_bytes(),
            )?;
            ui::remark(&simpan_text::say::pages::saved(path));
        }
        if args.json {
            ui::print_json(&json::report(&report, command.as_deref()))?;
        } else {
            let mut out = ui::styled_stdout();
            summary::write(&mut out, &report)?;
            if let Some(found) = &report.counterexample {
                counterexample::write(&mut out, found, report.verdict, command.as_deref())?;
            }
            out.flush()?;
        }
        Ok((report.verdict == Verdict::Accepted).into())
    }

    fn report(&self, solution: &Path, shrink: bool) -> Result<Report, Error> {
        let args = self.args;
        let source = Source::read(solution, args.encoding.as_deref())?;
        let bar = progress::Bar::new(solution);
        let show = |progress| bar.show(&progress);
        let mut settings = Settings::default();
        settings.options = self.options.clone();
        settings.time_limit = args.time_limit;
        settings.memory_limit = args.memory_limit;
        settings.quick = args.quick;
        settings.hard = args.hard;
        settings.shrink = shrink;
        settings.sanitize = args.sanitize;
        settings.interrupt = interrupt::catch();
        settings.progress = &show;
        match &self.input {
            Some(input) => input.judge(&source, &settings),
            None => args.problem.problem.judge(&source, &settings),
        }
    }
}
