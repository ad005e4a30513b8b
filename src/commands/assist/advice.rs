//! A suggestion, in words.

use simpan_baseball::{Code, Game};
use simpan_text::say::{coach as say, common, judge};

use crate::{
    coach::{Basis, Suggestion, Turn, split},
    ui::{BOLD, FAINT, shown, styled},
};

/// Candidates are named unasked up to this many, and by `list` up to that.
const FEW: usize = 12;
const MOST_LINES: usize = 40;
const COLUMNS: usize = 78;

pub(super) fn advice(
    game: &Game,
    turns: &[Turn],
    left: &[Code],
    suggestion: &Suggestion,
) -> String {
    let count = shown(say::left(&common::candidates(left.len())));
    let mut lines =
        vec![if left.len() <= FEW { format!("{count}: {}", list(game, left)) } else { count }];

    let guess = game.spell(suggestion.guess);
    let mean = format!("{:.2}", f64::from(suggestion.total.unwrap_or(0)) / left.len() as f64);
    let basis = match suggestion.basis {
        Basis::OptimalTree => say::by_optimal_tree(&mean),
        Basis::GivenTree => say::by_given_tree(&mean),
        Basis::Search => say::by_search(&mean),
        Basis::Heuristic => say::by_heuristic(),
    };
    lines.push(format!(
        "{}  {}",
        styled(BOLD, say::ask(turns.len() + 1, &guess)),
        styled(FAINT, basis)
    ));

    let ruled_out =
        turns.iter().position(|&(asked, reply)| game.score(suggestion.guess, asked) != reply);
    if let Some(turn) = ruled_out {
        let parts = split(game, left, suggestion.guess);
        let largest = parts.values().map(Vec::len).max().unwrap_or(0);
        lines.push(shown(say::not_a_candidate(&guess, turn + 1, parts.len(), largest)));
    }
    lines.join("\n")
}

pub(super) fn list(game: &Game, codes: &[Code]) -> String {
    let line =
        |codes: &[Code]| Vec::from_iter(codes.iter().map(|&code| game.spell(code))).join(" ");
    let all = codes.chunks(COLUMNS / (game.length() + 1));
    let more =
        (all.len() > MOST_LINES).then(|| styled(FAINT, judge::more_lines(all.len() - MOST_LINES)));
    Vec::from_iter(all.take(MOST_LINES).map(line).chain(more)).join("\n")
}
