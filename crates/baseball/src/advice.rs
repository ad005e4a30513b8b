//! Exact play from any point of a game, for a coach.

use std::time::Instant;

use crate::{Code, Game, Goal};

/// The best guess for some candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// What to ask. It is a candidate whenever a candidate is among the best guesses.
    pub guess: Code,
    /// The queries that the candidates take together from here on, this one included. It is 0 for
    /// a lone candidate under [`Goal::Identify`].
    pub total: u32,
}

/// The guess that leads to the fewest queries over `candidates`.
///
/// `None` if there is no candidate, or the search cannot end by `deadline`.
pub fn best_guess(_: &Game, _: Goal, _candidates: &[Code], _deadline: Instant) -> Option<Advice> {
    None
}

/// The fewest queries that `candidates` take together if `guess` is asked next, it included.
///
/// `None` if there is no candidate, or the search cannot end by `deadline`.
pub fn total_with_guess(
    _: &Game,
    _: Goal,
    _candidates: &[Code],
    _guess: Code,
    _deadline: Instant,
) -> Option<u32> {
    None
}
