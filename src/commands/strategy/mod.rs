//! `simpan strategy`.

mod build;
mod load;
mod options;
mod progress;
mod summary;
mod verify;

use simpan_text::say::strategy as say;

pub(crate) use load::tree_for;
pub(crate) use options::{GameArgs, goal_parser};

use super::export;
use crate::{
    failure::Outcome,
    ui::{self, shown},
};

#[derive(clap::Args)]
#[command(about = shown(say::about()), after_help = ui::examples(&[
    "simpan strategy build --length 3 --digits 1-9 -o three.strategy",
    "simpan strategy verify three.strategy",
    "simpan strategy export --to cpp",
]))]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Build(build::Args),
    Verify(verify::Args),
    Export(export::Args),
}

pub(crate) fn run(args: Args) -> Outcome {
    match args.command {
        Command::Build(args) => build::run(args),
        Command::Verify(args) => verify::run(args),
        Command::Export(args) => export::run(args),
    }
}
