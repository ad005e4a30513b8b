//! From totals to guesses and trees.
//!
//! The search yields only totals, which do not depend on the order of work. The guess for a set is
//! then the first, in a fixed order, that meets the set's total. So the tree is the same for any
//! number of threads, any vector width and any cache size.

use rayon::prelude::*;

use super::{
    Halted, Position, Solver,
    choices::Choice,
    sizes::IMPOSSIBLE,
    solve::{SHARE_FROM, SURVEY_FROM},
    table::{Column, Row},
};
use crate::tree::{Branch, split};

impl Solver<'_> {
    /// Of the guesses that meet the set's exact `total`: a candidate if there is one, then the one
    /// with the lowest estimate, then the lowest code.
    pub(super) fn best_guess(&self, at: Position<'_>, total: u32) -> Result<Column, Halted> {
        if at.rows.len() <= 2 {
            return Ok(self.table.hitting(at.rows[0]));
        }
        let first = |at: Position<'_>, mut choices: Vec<Choice>| {
            choices.retain(|choice| choice.floor <= total);
            choices.sort_unstable_by_key(|choice| (!choice.hits, *choice));
            for Choice { column, .. } in choices {
                if self.try_guess(at, column, total + 1)? == total {
                    return Ok(Some(column));
                }
            }
            Ok(None)
        };
        let found = if at.rows.len() >= SURVEY_FROM {
            let (at, choices) = self.survey(at);
            first(at, choices)?
        } else {
            let candidates: Vec<_> = at.rows.iter().map(|&row| self.table.hitting(row)).collect();
            match first(at, self.rate(at, &candidates))? {
                Some(column) => Some(column),
                None => {
                    let scan = self.scan(at, false).expect("this scan was not asked to stop");
                    let at = Position { branching: scan.branching, ..at };
                    first(at, self.rate(at, &self.pick(at, &scan, 0, total + 1)))?
                }
            }
        };
        Ok(found.expect("some guess has the least total"))
    }

    /// The best tree of a set that has one.
    pub(super) fn best_branch(&self, at: Position<'_>) -> Result<Branch, Halted> {
        let column = self.best_guess(at, self.solve(at, IMPOSSIBLE)?.total)?;
        self.branch(at, column, |part| self.best_branch(part))
    }

    /// The tree that asks a guess and leaves each part of two or more to `follow`. The table must
    /// hold the whole game.
    pub(super) fn branch(
        &self,
        at: Position<'_>,
        column: Column,
        follow: impl Fn(Position<'_>) -> Result<Branch, Halted> + Sync,
    ) -> Result<Branch, Halted> {
        let (game, guess) = (&self.table.game, self.table.guess(column));
        let follow = |(reply, part): (_, Vec<crate::Code>)| {
            let branch = match part[..] {
                [secret] if secret == guess => Branch::leaf(secret),
                [secret] => Branch::last(game, self.goal, secret),
                _ => {
                    let rows: Vec<Row> = part.iter().map(|code| code.index() as Row).collect();
                    follow(self.part(at, column, &rows))?
                }
            };
            Ok((reply, branch))
        };
        let parts = split(game, &self.table.secrets(at.rows), guess);
        let replies = match self.parallel && at.rows.len() >= SHARE_FROM {
            true => parts.into_par_iter().with_max_len(1).map(follow).collect::<Result<_, _>>()?,
            false => parts.into_iter().map(follow).collect::<Result<_, _>>()?,
        };
        Ok(Branch { code: guess, replies })
    }
}
