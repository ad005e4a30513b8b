//! `simpan show`.

use std::io::{self, Write};

use simpan_judge::{Options, Problem};
use simpan_runner::MEGABYTE;
use simpan_text::{
    Text,
    say::{cli as say, common},
};

use super::problem_args::ProblemArg;
use crate::{
    failure::{Answer, Failure, Outcome},
    ui::{self, Align, BOLD, Table, shown},
};

#[derive(clap::Args)]
#[command(about = shown(say::show_about()), after_help = ui::examples(&[
    "simpan show candy",
    "simpan show baseball --solution linked-list > solution.cpp",
]))]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    #[arg(long, value_name = "NAME", help = shown(say::solution_help()))]
    solution: Option<String>,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let problem = args.problem.problem;
    match &args.solution {
        None => statement(problem)?,
        Some(name) => {
            let unknown =
                || say::no_such_solution(problem.name(), name, &problem.solutions().join(", "));
            ui::print(&problem.solution(name).ok_or_else(|| Failure::Usage(unknown()))?)?;
        }
    }
    Ok(Answer::Yes)
}

fn statement(problem: &'static Problem) -> io::Result<()> {
    let mut page = problem.statement(ui::locale()).to_owned();
    let mut section = |heading: Text, body: &str| {
        page += &format!("\n## {}\n\n", shown(heading));
        page.extend(body.lines().map(|line| format!("    {line}\n")));
    };
    for (number, sample) in (1..).zip(problem.samples()) {
        let input = problem.read(sample.as_bytes()).expect("samples are valid");
        section(say::sample_input(number), sample);
        section(say::sample_output(number), &input.solve(&Options::default()));
    }

    let mut limits = Table::new(&[Align::Left, Align::Right, Align::Right]);
    for language in problem.languages() {
        let allowed = problem.limits(language);
        let megabytes = common::megabytes(allowed.memory / MEGABYTE);
        limits.row([
            language.name().to_owned(),
            shown(common::time(allowed.cpu)),
            shown(megabytes),
        ]);
    }
    section(say::limits_heading(), &limits.to_string());

    let name = problem.name();
    let commands = [
        format!("simpan new {name} solution.cpp"),
        format!("simpan judge {name} solution.cpp"),
        format!("simpan show {name} --solution {}", problem.solutions().join("|")),
        format!("simpan gen {name} --family {}", problem.families().join("|")),
    ];
    section(say::commands_heading(), &commands.join("\n"));

    let mut out = ui::styled_stdout();
    page.lines().try_for_each(|line| match line.starts_with('#') {
        true => writeln!(out, "{BOLD}{line}{BOLD:#}"),
        false => writeln!(out, "{line}"),
    })
}
