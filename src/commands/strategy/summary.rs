//! A tree's figures, for people and as JSON.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use serde::Serialize;
use simpan_baseball::{Step, Tree};
use simpan_text::{
    Text,
    say::{common, strategy as say},
};

use crate::ui::{self, Align, FAINT, Table, shown};

/// The JSON fields that `build` and `verify` share.
#[derive(Serialize)]
pub(super) struct Figures {
    game: GameFields,
    goal: &'static str,
    total: u32,
    worst: u32,
    histogram: BTreeMap<u32, u32>,
}

#[derive(Serialize)]
struct GameFields {
    length: usize,
    digits: String,
    repeats: bool,
    leading_zero: bool,
    secrets: usize,
}

impl Figures {
    pub(super) fn of(tree: &Tree) -> Self {
        let game = tree.game();
        let game = GameFields {
            length: game.length(),
            digits: game.digits().to_owned(),
            repeats: game.repeats(),
            leading_zero: game.leading_zero(),
            secrets: game.codes().len(),
        };
        let (total, worst, histogram) = (tree.total(), tree.worst(), tree.histogram());
        Self { game, goal: tree.goal().name(), total, worst, histogram }
    }
}

/// Prints the tree's game and figures, its histogram, and then `closing` line by line.
pub(super) fn print(tree: &Tree, method: Option<&str>, closing: &[Text]) -> io::Result<()> {
    let (game, total) = (tree.game(), tree.total());
    let secrets = game.codes().len();
    let mean = format!("{:.4}", f64::from(total) / secrets as f64);
    let total = say::total(&common::queries(total as usize), &common::secrets(secrets), &mean);
    let opening = match tree.root().step() {
        Step::Ask(guess) => Some(Text::verbatim(game.spell(guess))),
        Step::Known(_) => None,
    };
    let rows = [
        (say::game_label(), Some(game.text())),
        (say::goal_label(), Some(Text::verbatim(tree.goal()))),
        (say::method_label(), method.map(Text::verbatim)),
        (say::opening_label(), opening),
        (say::total_label(), Some(total)),
        (say::worst_label(), Some(common::queries(tree.worst() as usize))),
    ];
    let mut table = Table::new(&[Align::Left, Align::Left]);
    for (label, value) in rows {
        if let Some(value) = value {
            table.row([format!("{FAINT}{}{FAINT:#}", shown(label)), shown(value)]);
        }
    }
    let series = [(say::secrets_heading(), &tree.histogram())];
    let mut out = ui::styled_stdout();
    write!(out, "{table}\n{}", ui::histogram(&say::queries_heading(), &series))?;
    if !closing.is_empty() {
        writeln!(out, "\n{}", shown(Text::join(closing.iter().cloned(), "\n")))?;
    }
    out.flush()
}
