//! The `simpan` command line.

mod commands;
mod failure;
mod files;
mod interrupt;
mod options;
mod pages;
mod ui;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    failure::exit_code(commands::Cli::parse().run())
}
