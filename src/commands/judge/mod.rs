//! `simpan judge`.

mod one;
mod repository;
mod table;

use std::path::{Path, PathBuf};

use simpan_runner::Language;
use simpan_text::say::{daily, judge as say};

use self::one::Judge;
use super::{
    clue_args::ClueArgs,
    problem_args::{AnyProblem, RuleArgs},
};
use crate::{
    failure::{Failure, Outcome},
    report::RunArgs,
    ui::{self, shown},
    watch,
};

#[derive(clap::Args)]
#[command(about = shown(say::about()), after_help = ui::examples(&[
    "simpan judge solution.py --watch",
    "simpan judge solution.py --reference brute.py",
    "simpan judge my-repository",
    "simpan judge 연구소 Main.java",
    "simpan judge baseball UserSolution.java --quick --html report.html",
    "simpan judge my-problems/islands Main.java",
    "simpan judge puyo class/*.py",
]))]
pub(crate) struct Args {
    #[arg(value_name = "PROBLEM", value_parser = AnyProblem, hide_possible_values = true, help = shown(daily::subject_help()))]
    subject: String,
    #[arg(value_name = "SOLUTION", help = shown(say::solutions_help(&Language::list(|it| it.name().into()))))]
    solutions: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", help = shown(daily::reference_help()))]
    reference: Vec<PathBuf>,
    #[command(flatten)]
    clues: ClueArgs,
    #[arg(long, conflicts_with = "save", help = shown(daily::watch_help()))]
    watch: bool,
    #[command(flatten)]
    rules: RuleArgs,
    #[arg(long, help = shown(say::quick_help()))]
    quick: bool,
    #[arg(long, help = shown(say::hard_help()))]
    hard: bool,
    #[command(flatten)]
    run: RunArgs,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let first = Path::new(&args.subject);
    let is_source =
        (Language::of(first).is_some() || Language::foreign(first).is_some()) && !first.is_dir();
    let solutions = Vec::from_iter(
        is_source.then(|| first.to_owned()).into_iter().chain(args.solutions.clone()),
    );
    if solutions.is_empty() && !first.is_dir() {
        return Err(Failure::Usage(daily::problem_missing(&args.subject)));
    }
    let single = [
        ("--html", args.run.html.is_some()),
        ("--save", args.run.save.is_some()),
        ("--confirm", args.clues.confirm),
        ("--watch", args.watch),
        ("--fix", args.run.fix),
    ];
    if let Some((flag, _)) = single.into_iter().find(|&(_, given)| given && solutions.len() != 1) {
        return Err(Failure::Usage(say::one_solution_only(flag)));
    }
    let mut judge = Judge::new(args, !is_source && !solutions.is_empty())?;
    match &solutions[..] {
        [] => repository::run(&judge, first),
        [solution] if args.watch => {
            let others = args.reference.iter().chain(&args.run.given.input).cloned();
            watch::repeat(solution, others.chain([solution.with_file_name("input.format")]), || {
                judge.present(solution)
            })
        }
        [solution] => judge.present(solution),
        _ => table::run(&judge, &solutions),
    }
}
