//! `simpan problems`.

use std::io::Write;

use simpan_judge::Problem;
use simpan_text::say::cli as say;

use crate::{
    failure::{Answer, Outcome},
    ui::{self, Align, BOLD, Table, shown},
};

#[derive(clap::Args)]
#[command(about = shown(say::problems_about()), after_help = ui::examples(&["simpan problems"]))]
pub(crate) struct Args {}

pub(crate) fn run() -> Outcome {
    let mut table = Table::new(&[Align::Left, Align::Left]);
    for problem in Problem::all() {
        table.row([
            format!("{BOLD}{}{BOLD:#}", problem.name()),
            problem.title(ui::locale()).to_owned(),
        ]);
    }
    write!(ui::styled_stdout(), "{table}")?;
    Ok(Answer::Yes)
}
