//! `simpan stress`.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use simpan_judge::{Checker, Settings, Stress};
use simpan_runner::Language;
use simpan_text::say::stress as say;

use super::clue_args::ClueArgs;
use crate::{
    failure::Outcome,
    options,
    report::{Commands, RunArgs},
    ui::{self, shell_word, shown},
};

/// What people call a sample's file. Any other file among the references is meant as source.
const SAMPLE_EXTENSIONS: [&str; 4] = ["in", "txt", "inp", "json"];

#[derive(clap::Args)]
#[command(about = shown(say::about()), after_help = ui::examples(&[
    "simpan stress solution.py",
    "simpan stress Main.java accepted.py --statement page.html --confirm",
    "simpan stress Main.java accepted.py --sample sample.txt",
    "simpan stress mine.cpp brute.py other.cpp --format input.format --keep problem",
    "simpan stress mine.py accepted.cpp --generator gen.py --validator valid.py",
]))]
pub(crate) struct Args {
    #[arg(help = shown(say::solution_help(&Language::list(|it| it.name().into()))))]
    solution: PathBuf,
    #[arg(value_name = "REFERENCE", help = shown(say::references_help()))]
    references: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", help = shown(say::sample_help()))]
    sample: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", help = shown(say::format_help()))]
    format: Option<PathBuf>,
    #[arg(long, value_name = "PROGRAM", help = shown(say::generator_help()))]
    generator: Vec<PathBuf>,
    #[arg(long, value_name = "PROGRAM", help = shown(say::validator_help()))]
    validator: Option<PathBuf>,
    #[arg(long, value_name = "NAME|PROGRAM", value_parser = checker, help = shown(say::checker_help()))]
    checker: Option<Checker>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(help = shown(say::tests_help()))]
    tests: Option<u32>,
    #[arg(long, value_name = "S", value_parser = options::seconds, help = shown(say::seconds_help()))]
    seconds: Option<Duration>,
    #[arg(long, value_name = "N", help = shown(say::seed_help()))]
    seed: Option<u64>,
    #[arg(long, value_name = "DIR", conflicts_with_all = ["input", "input_text"], help = shown(say::keep_help()))]
    keep: Option<PathBuf>,
    #[command(flatten)]
    clues: ClueArgs,
    #[command(flatten)]
    run: RunArgs,
}

fn checker(text: &str) -> Result<Checker, String> {
    text.parse().map_err(shown)
}

pub(crate) fn run(args: &Args) -> Outcome {
    let is_sample = |path: &PathBuf| {
        let named_so = |it: &std::ffi::OsStr| {
            SAMPLE_EXTENSIONS.iter().any(|kind| it.eq_ignore_ascii_case(kind))
        };
        Language::of(path).is_none() && path.extension().is_none_or(named_so)
    };
    let (samples, references): (Vec<_>, Vec<_>) =
        args.references.iter().cloned().partition(is_sample);
    let stress = Stress {
        clues: args.clues.clues(&references, args.run.limits.encoding.as_deref())?,
        format: args.format.clone(),
        samples: [samples, args.sample.clone()].concat(),
        generators: args.generator.clone(),
        validator: args.validator.clone(),
        checker: args.checker.clone(),
        input: args.run.given.text()?,
        tests: args.tests.map(|tests| tests as usize),
        time: args.seconds,
        seed: args.seed.unwrap_or_default(),
        keep: args.keep.clone(),
    };
    let outcome = args.run.present(&commands(args, &stress), || {
        let source = args.run.source(&args.solution)?;
        args.run.with_settings(&source, |settings| {
            let mut problem = stress.problem(&source, &settings)?;
            args.clues.settle(&mut problem, &args.solution)?;
            let settings = Settings { recheck: true, explain: true, ..settings };
            Ok((stress.run(&problem, &source, &settings)?, problem, source.clone()))
        })
    })?;
    if let Some(folder) = &args.keep {
        // A built-in problem of the folder's name would be judged in its place.
        let named = simpan_judge::Problem::named(&folder.to_string_lossy());
        let path = if named.is_some() { Path::new(".").join(folder) } else { folder.clone() };
        let command =
            format!("{} judge {} {}", ui::simpan(), shell_word(path), shell_word(&args.solution));
        ui::remark(&say::kept(folder, &command));
    }
    Ok(outcome)
}

fn commands(args: &Args, stress: &Stress) -> Commands {
    fn flags(name: &str, values: impl IntoIterator<Item = impl AsRef<Path>>) -> String {
        values.into_iter().map(|value| format!("{name} {}", shell_word(value))).collect()
    }
    let rules = [
        flags("", &stress.clues.references),
        args.clues.flag(),
        flags(" --format", &args.format),
        flags(" --checker", args.checker.iter().map(Checker::to_string)),
    ];
    let tests = [
        flags(" --sample", &stress.samples),
        flags(" --generator", &args.generator),
        flags(" --validator", &args.validator),
        flags(" --tests", args.tests.map(|it| it.to_string())),
        flags(" --seconds", args.seconds.map(|it| it.as_secs_f64().to_string())),
        flags(" --seed", args.seed.map(|it| it.to_string())),
    ];
    let samples = flags("", &stress.samples);
    Commands {
        before: ui::simpan() + " stress",
        rules: rules.concat(),
        tests: tests.concat(),
        samples,
        statement: args.clues.flag(),
        is_named: false,
    }
}
