//! Checks a tree against the rules. It uses the plain scorer, and nothing that builds trees.

use std::collections::BTreeMap;

use simpan_text::{Text, say::strategy as say};

use crate::{Code, Game, Goal, Reply, tree::Branch};

/// What is wrong with a tree.
pub(crate) struct Fault {
    /// The branch to blame, counted in depth-first order from 0.
    pub(crate) branch: usize,
    pub(crate) cause: Text,
}

/// Plays every secret, and checks that each ends at its own leaf and that no branch is left over.
pub(crate) fn replay(game: &Game, goal: Goal, root: &Branch) -> Result<(), Fault> {
    let secrets: Vec<Code> = game.codes().collect();
    Replay { game, goal, visited: 0 }.follow(root, None, &secrets)
}

struct Replay<'game> {
    game: &'game Game,
    goal: Goal,
    visited: usize,
}

impl Replay<'_> {
    /// Plays on with `secrets`, which are all that reach `branch`; `last` is the reply they got.
    fn follow(
        &mut self,
        branch: &Branch,
        last: Option<Reply>,
        secrets: &[Code],
    ) -> Result<(), Fault> {
        let (game, here) = (self.game, self.visited);
        self.visited += 1;
        let fault = |cause| Err(Fault { branch: here, cause });
        let hit = last == Some(game.all_strikes());
        if secrets.is_empty() {
            return fault(say::tree_unreachable());
        }
        if branch.replies.is_empty() {
            return match secrets.iter().find(|&&secret| secret != branch.code) {
                Some(&other) => {
                    fault(say::tree_wrong_secret(&game.spell(other), &game.spell(branch.code)))
                }
                None if self.goal == Goal::Confirm && !hit => {
                    fault(say::tree_unconfirmed(&game.spell(branch.code)))
                }
                None => Ok(()),
            };
        }
        if hit {
            return fault(say::tree_asks_after_hit());
        }

        let mut parts = BTreeMap::<Reply, Vec<Code>>::new();
        for &secret in secrets {
            parts.entry(game.score(secret, branch.code)).or_default().push(secret);
        }
        for (reply, part) in &parts {
            if branch.replies.iter().all(|(handled, _)| handled != reply) {
                return fault(say::tree_incomplete(&game.spell(part[0]), &reply.to_string()));
            }
        }
        branch.replies.iter().try_for_each(|(reply, next)| {
            self.follow(next, Some(*reply), parts.get(reply).map_or(&[], Vec::as_slice))
        })
    }
}
