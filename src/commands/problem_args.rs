//! The arguments that name a problem, its input and how it is played.

use std::{
    io::{self, IsTerminal},
    path::Path,
    sync::Arc,
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use simpan_baseball::{Game, Goal, Method, Tree};
use simpan_candy::Order;
use simpan_judge::{Input, Options, Problem};
use simpan_text::say::cli;

use super::strategy::{goal_parser, tree_for};
use crate::{
    failure::Failure,
    files::Source,
    ui::{self, Excerpt, shown},
};

/// The `PROBLEM` argument.
#[derive(clap::Args)]
pub(crate) struct ProblemArg {
    #[arg(value_parser = problem_parser(), help = shown(cli::problem_help()))]
    pub(crate) problem: &'static Problem,
}

impl ProblemArg {
    /// Refuses a flag that was given, but means nothing for this problem.
    pub(crate) fn allow(&self, flag: &str, given: bool) -> Result<(), Failure> {
        match given && !self.problem.takes(flag) {
            true => Err(Failure::Usage(cli::flag_not_for(flag, self.problem.name()))),
            false => Ok(()),
        }
    }

    /// Reads a `FILE` argument as an input of this problem.
    pub(crate) fn read(&self, path: Option<&Path>) -> Result<Input, Failure> {
        if is_standard_input(path) && io::stdin().is_terminal() {
            ui::remark(&cli::waiting_for_input());
        }
        let Source { name: file, reader } = Source::open(path)?;
        self.problem.read(reader).map_err(|error| {
            let (cause, line_number, line, span) =
                (error.cause, error.line_number, error.line, error.span);
            Failure::Input(Box::new(Excerpt { file, cause, line_number, line, span }))
        })
    }
}

/// `--order` and `--limit`: which answers are right.
#[derive(clap::Args)]
pub(crate) struct RuleArgs {
    #[arg(long, value_parser = order_parser(), help = shown(cli::order_help()))]
    pub(crate) order: Option<Order>,
    #[arg(long, value_name = "N", help = shown(cli::limit_help()))]
    pub(crate) limit: Option<u32>,
}

impl RuleArgs {
    pub(crate) fn options(&self, problem: &ProblemArg) -> Result<Options, Failure> {
        problem.allow("order", self.order.is_some())?;
        problem.allow("limit", self.limit.is_some())?;
        let mut options = Options::default();
        options.order = self.order.unwrap_or_default();
        options.limit = self.limit;
        Ok(options)
    }
}

/// `--strategy` and `--goal`: how simpan itself plays.
#[derive(clap::Args)]
pub(crate) struct StrategyArgs {
    #[arg(long, value_name = "METHOD|FILE", help = shown(cli::strategy_help()))]
    strategy: Option<String>,
    #[arg(long, value_parser = goal_parser(), help = shown(cli::goal_help()))]
    goal: Option<Goal>,
}

impl StrategyArgs {
    /// The tree for [`Options::strategy`]. `input` is the command's `FILE`.
    pub(crate) fn tree(
        &self,
        problem: &ProblemArg,
        input: Option<&Path>,
    ) -> Result<Option<Arc<Tree>>, Failure> {
        problem.allow("strategy", self.strategy.is_some())?;
        problem.allow("goal", self.goal.is_some())?;
        if self.strategy.is_none() && self.goal.is_none() {
            return Ok(None);
        }
        let name = self.strategy.as_deref().unwrap_or(Method::Optimal.name());
        let (game, goal) = (Game::standard(), self.goal.unwrap_or_default());
        let tree = match name.parse() {
            Ok(Method::Heuristic(heuristic)) => heuristic.tree(&game, goal),
            Ok(_) => Tree::built_in(goal).clone(),
            Err(_) if name == "-" && is_standard_input(input) => {
                return Err(Failure::Usage(cli::both_on_standard_input()));
            }
            Err(_) if name == "-" || Path::new(name).exists() => {
                tree_for(Some(name.as_ref()), self.goal)?
            }
            Err(_) => {
                let methods: Vec<&str> = Method::ALL.iter().map(|method| method.name()).collect();
                return Err(Failure::Usage(cli::no_such_strategy(name, &methods.join(", "))));
            }
        };
        if *tree.game() != game {
            return Err(Failure::Usage(cli::not_the_standard_game(&tree.game().text())));
        }
        Ok(Some(Arc::new(tree)))
    }
}

fn is_standard_input(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == Path::new("-"))
}

fn problem_parser() -> impl TypedValueParser<Value = &'static Problem> {
    PossibleValuesParser::new(Problem::all().iter().map(Problem::name))
        .map(|name| Problem::named(&name).expect("the name is one of the list"))
}

pub(super) fn order_parser() -> impl TypedValueParser<Value = Order> {
    PossibleValuesParser::new(Order::ALL.map(Order::name)).try_map(|name| name.parse())
}
