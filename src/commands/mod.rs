//! The commands, a module each.

mod assist;
mod exam;
mod export;
mod play;
mod replay;
mod strategy;

use simpan_text::say;

use crate::{failure::Outcome, ui::shown};

#[derive(clap::Parser)]
#[command(name = "simpan", version, about = shown(say::cli::about()))]
pub(crate) struct Cli {
    // `ui::locale` has read this already; it is declared for the help and to check its value.
    #[arg(long, global = true, value_parser = ["ko", "en"], help = shown(say::cli::locale_help()))]
    locale: Option<String>,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Exam(exam::Args),
    Strategy(strategy::Args),
    Assist(assist::Args),
    Play(play::Args),
    Replay(replay::Args),
}

impl Cli {
    pub(crate) fn run(self) -> Outcome {
        match self.command {
            Command::Exam(args) => exam::run(args),
            Command::Strategy(args) => strategy::run(args),
            Command::Assist(args) => assist::run(args),
            Command::Play(args) => play::run(args),
            Command::Replay(args) => replay::run(args),
        }
    }
}
