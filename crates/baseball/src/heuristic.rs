//! Strategies that look one query ahead.

use std::{
    array::from_fn,
    collections::HashMap,
    sync::{Arc, Mutex},
};

use fearless_simd::{Level, Simd, dispatch, prelude::*};
use rayon::prelude::*;

use crate::{
    Code, Game, Goal, Heuristic, Tree,
    logarithm::logarithms,
    symmetry::Symmetry,
    tree::{Branch, split},
    vector::{
        BYTE_ROWS, Counter, Guesses, Matrix, Numbering, Rows, Secret, TILE, WideCounter, lanes,
        look_up, table,
    },
};

/// With fewer candidates, the guesses that reordering places would rule out are cheaper to score.
const REORDER_FROM: usize = 160;

/// The most bytes kept of the lists of guesses that symmetries leave.
const KEPT_BYTES: usize = 64 << 20;

impl Heuristic {
    /// The whole strategy, built on this thread. [`Builder`](crate::Builder) has more options.
    pub fn tree(self, game: &Game, goal: Goal) -> Tree {
        Chooser::new(game, self, game.codes().len(), Level::new()).tree(goal, None, false)
    }

    /// What to ask when the secret is one of `candidates`; `None` if there are none.
    pub fn guess(self, game: &Game, candidates: &[Code]) -> Option<Code> {
        let candidates = crate::code::sorted(candidates)?;
        Some(Chooser::new(game, self, candidates.len(), Level::new()).guess(&candidates))
    }
}

/// Chooses guesses by one heuristic.
pub(crate) struct Chooser<'game> {
    game: &'game Game,
    heuristic: Heuristic,
    level: Level,
    /// What a part of each size costs. It never falls as the size grows, and a single costs
    /// nothing, so the hit need not be counted.
    costs: Vec<u64>,
    lists: Mutex<HashMap<Symmetry, Arc<Guesses>>>,
}

/// The best guess so far, and the cost of its split.
type Best = (u64, Code);

impl<'game> Chooser<'game> {
    pub(crate) fn new(game: &'game Game, heuristic: Heuristic, most: usize, level: Level) -> Self {
        // The sizes add up to the same number for every guess, so these order the guesses as the
        // usual measures do.
        let sizes = 0..=most.max(32) as u64;
        let costs = match heuristic {
            Heuristic::First => Vec::new(),
            Heuristic::Minimax | Heuristic::Parts => sizes.map(|n| n.saturating_sub(1)).collect(),
            Heuristic::Expected => sizes.map(|n| n * n - n).collect(),
            Heuristic::Entropy => {
                sizes.zip(logarithms(most.max(32))).map(|(n, log)| n * log).collect()
            }
        };
        Self { game, heuristic, level, costs, lists: Mutex::default() }
    }

    /// With `parallel`, the branches are shared out in the current thread pool.
    pub(crate) fn tree(&self, goal: Goal, opening: Option<Code>, parallel: bool) -> Tree {
        let secrets: Vec<Code> = self.game.codes().collect();
        let guess = opening.unwrap_or_else(|| self.guess(&secrets));
        Tree::new(self.game, goal, self.branch(goal, &secrets, guess, parallel))
    }

    fn branch(&self, goal: Goal, candidates: &[Code], guess: Code, parallel: bool) -> Branch {
        let follow = |(reply, part): (_, Vec<Code>)| {
            let branch = match part[..] {
                [secret] if secret == guess => Branch::leaf(secret),
                [secret] => Branch::last(self.game, goal, secret),
                _ => self.branch(goal, &part, self.guess(&part), parallel),
            };
            (reply, branch)
        };
        let parts = split(self.game, candidates, guess);
        let replies = match parallel {
            true => parts.into_par_iter().map(follow).collect(),
            false => parts.into_iter().map(follow).collect(),
        };
        Branch { code: guess, replies }
    }

    /// `candidates` are in ascending order.
    fn guess(&self, candidates: &[Code]) -> Code {
        match (self.heuristic, candidates) {
            (Heuristic::First, [.., highest]) => return *highest,
            (_, [lowest] | [lowest, _]) => return *lowest,
            _ => {}
        }
        // Candidates go first, each list ascends, and only a lower cost replaces the best guess:
        // that is the rule for ties.
        let symmetry =
            (candidates.len() >= REORDER_FROM).then(|| Symmetry::of(self.game, candidates));
        let mut inside = candidates.to_vec();
        if let Some(symmetry) = &symmetry {
            inside.retain(|&code| symmetry.is_lowest(self.game.symbols(code)));
        }
        let best =
            self.improve((u64::MAX, inside[0]), candidates, &Guesses::new(self.game, inside));
        if best.0 == 0 || candidates.len() == self.game.codes().len() {
            return best.1;
        }
        let symmetry = symmetry.unwrap_or_else(|| Symmetry::of_symbols(self.game, candidates));
        self.improve(best, candidates, &self.list(symmetry)).1
    }

    /// The guesses that a symmetry leaves. Many sets of candidates share one.
    fn list(&self, symmetry: Symmetry) -> Arc<Guesses> {
        let lists = || self.lists.lock().expect("no holder of the lock panics");
        if let Some(list) = lists().get(&symmetry) {
            return Arc::clone(list);
        }
        // The list for the twins alone is shorter than the game, and most likely kept.
        let mut codes: Vec<Code> = match symmetry.without_reorderings() {
            Some(twins) => self.list(twins).codes().to_vec(),
            None => self.game.codes().collect(),
        };
        codes.retain(|&code| symmetry.is_lowest(self.game.symbols(code)));
        let list = Arc::new(Guesses::new(self.game, codes));
        let mut lists = lists();
        if lists.values().map(|list| list.bytes()).sum::<usize>() > KEPT_BYTES {
            lists.clear();
        }
        lists.insert(symmetry, Arc::clone(&list));
        list
    }

    fn cost(&self, sizes: impl Iterator<Item = usize>) -> u64 {
        let costs = sizes.map(|size| self.costs[size]);
        if self.heuristic == Heuristic::Minimax { costs.fold(0, u64::max) } else { costs.sum() }
    }

    fn improve(&self, best: Best, candidates: &[Code], guesses: &Guesses) -> Best {
        dispatch!(self.level, simd => self.scan(simd, best, candidates, guesses))
    }

    #[inline(always)]
    fn scan<S: Simd>(&self, simd: S, mut best: Best, secrets: &[Code], guesses: &Guesses) -> Best {
        let misses = Numbering::of(self.game).misses();
        let secrets: Vec<_> = secrets.iter().map(|&code| Secret::new(self.game, code)).collect();
        let mut matrix = Matrix::new(secrets.len(), 1);
        let offsets: Vec<u32> = (0..secrets.len()).map(|row| matrix.offset(row)).collect();
        let (mut counter, mut wide) = (Counter::new(simd, misses), WideCounter::new(simd, misses));
        let mut sieve = Sieve::new(simd, self, best.0);
        for (tile, codes) in guesses.codes().chunks(TILE).enumerate() {
            for (row, secret) in matrix.rows_mut().zip(&secrets) {
                guesses.score(simd, secret, tile, row);
            }
            let rows = Rows { cells: matrix.cells(), offsets: &offsets };
            for (vector, codes) in codes.chunks(S::u8s::LEN).enumerate() {
                let (column, before) = (vector * S::u8s::LEN, best.0);
                let mut offer = |cost, lane: usize| {
                    if cost < best.0 {
                        best = (cost, codes[lane]);
                    }
                };
                if secrets.len() > BYTE_ROWS {
                    wide.count(rows, column);
                    (0..codes.len()).for_each(|lane| offer(self.cost(wide.sizes(lane)), lane));
                    continue;
                }
                let counts = counter.count(rows, column);
                for lane in lanes(sieve.passed(simd, counts)).filter(|&lane| lane < codes.len()) {
                    offer(self.cost(counts.iter().map(|sizes| usize::from(sizes[lane]))), lane);
                }
                if best.0 == 0 {
                    return best;
                } else if best.0 < before {
                    sieve = Sieve::new(simd, self, best.0);
                }
            }
        }
        best
    }
}

/// Rules out, in bytes, most guesses that cannot cost less than the best so far. Costs are scaled
/// and rounded down, and a part counts as 30 at most, so it never rules out one that can.
struct Sieve<S: Simd> {
    to_15: S::u8s,
    past_15: S::u8s,
    largest_only: bool,
    limit: u8,
}

impl<S: Simd> Sieve<S> {
    #[inline(always)]
    fn new(simd: S, chooser: &Chooser<'_>, best: u64) -> Self {
        let (costs, unit) = (&chooser.costs, best / 255 + 1);
        let scaled = |cost: u64| (cost / unit).min(255) as u8;
        Self {
            to_15: table(simd, &from_fn(|size| scaled(costs[size]))),
            past_15: table(simd, &from_fn(|more| scaled(costs[15 + more] - costs[15]))),
            largest_only: chooser.heuristic == Heuristic::Minimax,
            limit: scaled(best.saturating_sub(1)),
        }
    }

    /// A bit for each lane that is not ruled out.
    #[inline(always)]
    fn passed(&self, simd: S, counts: &[S::u8s]) -> u64 {
        let mut total = S::u8s::splat(simd, 0);
        if self.largest_only {
            for &sizes in counts {
                total = total.max(sizes);
            }
            total = self.cost(total);
        } else {
            for &sizes in counts {
                total = total.saturating_add(self.cost(sizes));
            }
        }
        total.simd_le(self.limit).to_bitmask()
    }

    #[inline(always)]
    fn cost(&self, sizes: S::u8s) -> S::u8s {
        let past = look_up::<S>(self.past_15, sizes.saturating_sub(15).min(15));
        look_up::<S>(self.to_15, sizes.min(15)).saturating_add(past)
    }
}
