//! Good trees without proof, for a search that may be stopped.

use rayon::prelude::*;

use super::{
    Halted, Position, Solver,
    key::Key,
    sizes::IMPOSSIBLE,
    solve::SHARE_FROM,
    table::{Column, Row},
};
use crate::tree::Branch;

/// A strategy for one set.
pub(super) struct Draft {
    /// [`IMPOSSIBLE`] if none was found.
    pub(super) total: u32,
    /// The guess, and the draft for each part by its first row; `None` to play exactly.
    plan: Option<(Column, Vec<(Row, Draft)>)>,
}

impl Solver<'_> {
    /// The best strategy that takes each guess from the `width` most promising. Small sets, and
    /// those that the exact search has finished, are played exactly.
    pub(super) fn draft(&self, at: Position<'_>, width: usize) -> Result<Draft, Halted> {
        let solved = || self.cache.get(&Key::new(&self.table, at.rows, at.cap));
        if at.rows.len() <= self.table.misses + width || solved().is_some_and(|bound| bound.exact) {
            return Ok(Draft { total: self.solve(at, IMPOSSIBLE)?.total, plan: None });
        }
        self.halt.check()?;
        let (at, mut choices) = self.survey(at);
        choices.retain(|choice| choice.floor < IMPOSSIBLE);
        choices.sort_unstable();
        let mut best = Draft { total: IMPOSSIBLE, plan: None };
        for choice in choices.iter().take(width) {
            // Estimates are seldom this far wrong about which of two guesses is better.
            let unlikely = choice.estimate - choices[0].estimate > choices[0].estimate / 50;
            if unlikely && best.total < IMPOSSIBLE {
                break;
            }
            if self.known_after(at, choice.column) < best.total {
                let draft = self.draft_after(at, choice.column, width)?;
                best = std::cmp::min_by_key(best, draft, |draft| draft.total);
            }
        }
        Ok(best)
    }

    pub(super) fn draft_after(
        &self,
        at: Position<'_>,
        column: Column,
        width: usize,
    ) -> Result<Draft, Halted> {
        let mut parts = vec![Vec::new(); self.table.misses + 1];
        for (&row, reply) in at.rows.iter().zip(self.table.replies(at.rows, column)) {
            parts[usize::from(reply)].push(row);
        }
        parts.pop();
        parts.retain(|part| !part.is_empty());
        let draft =
            |rows: &Vec<Row>| Ok((rows[0], self.draft(self.part(at, column, rows), width)?));
        let drafts: Vec<_> = match self.parallel && at.rows.len() >= SHARE_FROM {
            true => parts.par_iter().with_max_len(1).map(draft).collect::<Result<_, _>>()?,
            false => parts.iter().map(draft).collect::<Result<_, _>>()?,
        };
        let total = at.rows.len() as u32 + drafts.iter().map(|(_, part)| part.total).sum::<u32>();
        Ok(Draft { total: total.min(IMPOSSIBLE), plan: Some((column, drafts)) })
    }

    /// The tree of a draft that found a strategy.
    pub(super) fn drafted_branch(&self, at: Position<'_>, draft: &Draft) -> Result<Branch, Halted> {
        let Some((column, parts)) = &draft.plan else { return self.best_branch(at) };
        self.branch(at, *column, |part| {
            let draft = parts.iter().find(|(first, _)| *first == part.rows[0]);
            self.drafted_branch(part, &draft.expect("every part has a draft").1)
        })
    }
}
