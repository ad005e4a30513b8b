//! The options that name a game, a goal and a method.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use simpan_baseball::{Game, Goal, Method, Rules};
use simpan_text::say::strategy as say;

use crate::{failure::Failure, ui::shown};

#[derive(clap::Args)]
pub(crate) struct GameArgs {
    #[arg(long, value_name = "N", default_value_t = 4)]
    #[arg(help_heading = shown(say::game_heading()), help = shown(say::length_help()))]
    length: usize,
    #[arg(long, default_value = "0-9")]
    #[arg(help_heading = shown(say::game_heading()), help = shown(say::digits_help()))]
    digits: String,
    #[arg(long, help_heading = shown(say::game_heading()), help = shown(say::repeats_help()))]
    repeats: bool,
    #[arg(long)]
    #[arg(help_heading = shown(say::game_heading()), help = shown(say::no_leading_zero_help()))]
    no_leading_zero: bool,
}

impl GameArgs {
    pub(crate) fn game(&self) -> Result<Game, Failure> {
        let rules = Rules::default().length(self.length).digits(&self.digits);
        let rules = rules.repeats(self.repeats).leading_zero(!self.no_leading_zero);
        rules.game().map_err(|error| Failure::Usage(error.text()))
    }
}

/// The value parser of `--goal`.
pub(crate) fn goal_parser() -> impl TypedValueParser<Value = Goal> {
    PossibleValuesParser::new(Goal::ALL.iter().map(|goal| goal.name())).try_map(|name| name.parse())
}

/// The value parser of `--method`.
pub(super) fn method_parser() -> impl TypedValueParser<Value = Method> {
    let names = Method::ALL.iter().map(|method| method.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}
