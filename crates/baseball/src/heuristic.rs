//! Strategies that look one query ahead.

use std::collections::BTreeMap;

use crate::{Code, Game, Goal, Heuristic, Reply, Tree, tree::Branch};

impl Heuristic {
    /// The whole strategy.
    pub fn tree(self, game: &Game, goal: Goal) -> Tree {
        Tree::new(game, goal, self.branch(game, goal, &game.codes().collect::<Vec<_>>()))
    }

    /// What to ask when the secret is one of `candidates`; `None` if there are none.
    pub fn guess(self, game: &Game, candidates: &[Code]) -> Option<Code> {
        if self == Self::First || candidates.is_empty() {
            return candidates.iter().copied().max();
        }
        if candidates.len() <= 2 {
            return candidates.iter().copied().min();
        }
        game.codes().min_by_key(|&guess| {
            let mut sizes = [0u64; 324];
            for &secret in candidates {
                let reply = game.score(secret, guess);
                sizes[usize::from(reply.strikes) * 18 + usize::from(reply.balls)] += 1;
            }
            let outsider = sizes[game.length() * 18] == 0;
            let sizes = sizes[..=game.length() * 18].iter().copied().filter(|&n| n > 0);
            let cost = match self {
                Self::Minimax => sizes.max().unwrap_or(0),
                Self::Parts => 324 - sizes.count() as u64,
                Self::Expected => sizes.map(|n| n * n).sum(),
                _ => sizes.map(|n| (n as f64 * (n as f64).log2() * 1e6) as u64).sum(),
            };
            (cost, outsider)
        })
    }

    fn branch(self, game: &Game, goal: Goal, candidates: &[Code]) -> Branch {
        if let [secret] = *candidates {
            return Branch::last(game, goal, secret);
        }
        let guess = self.guess(game, candidates).expect("a part is never empty");
        let mut parts = BTreeMap::<Reply, Vec<Code>>::new();
        for &secret in candidates {
            parts.entry(game.score(secret, guess)).or_default().push(secret);
        }
        let next = |(reply, part): (Reply, Vec<Code>)| match part[..] == [guess] {
            true => (reply, Branch::leaf(guess)),
            false => (reply, self.branch(game, goal, &part)),
        };
        Branch { code: guess, replies: parts.into_iter().map(next).collect() }
    }
}
