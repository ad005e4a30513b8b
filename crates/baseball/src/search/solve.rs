//! The least total of a set of candidates: branch and bound over its guesses.

use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::{
    Bound, Halted, Position, Solver,
    choices::Choice,
    key::Key,
    sizes::{Cap, IMPOSSIBLE},
};

/// Smaller sets are not worth the cost of waking another thread.
pub(super) const SHARE_FROM: usize = 100;

/// From this size on, a set's own symmetry is worth finding. Smaller ones are scanned in bytes.
pub(super) const SURVEY_FROM: usize = 200;
const _: () = assert!(SURVEY_FROM <= crate::vector::BYTE_ROWS);

/// The guesses tried so far for one set.
struct Race {
    /// The total to beat: the limit, until a guess gets below it.
    best: AtomicU32,
    /// The least that was proved of any guess that did not.
    beaten: AtomicU32,
    /// No guess can get below this.
    floor: u32,
}

impl Solver<'_> {
    /// As [`search`](Self::search), for a set of any size, and by way of the cache.
    pub(super) fn solve(&self, at: Position<'_>, limit: u32) -> Result<Bound, Halted> {
        let mut bound = self.by_size(at.rows.len(), at.cap, at.branching);
        if !bound.exact && at.rows.len() <= usize::from(at.branching) + 1 {
            bound = bound.max(self.by_candidates(at.rows, at.cap, at.branching));
        }
        if !bound.exact {
            let key = Key::new(&self.table, at.rows, at.cap);
            bound = bound.max(self.cache.get(&key).unwrap_or(bound));
            if !bound.exact && bound.total < limit {
                bound = self.search(at, bound.total, limit)?;
                self.cache.put(&key, bound);
            }
        }
        Ok(bound)
    }

    /// The exact total of a set if that is below `limit`, or else a bound of at least `limit`.
    /// The total is known to be at least `floor`.
    pub(super) fn search(&self, at: Position<'_>, floor: u32, limit: u32) -> Result<Bound, Halted> {
        self.halt.check()?;
        let size = at.rows.len();
        // Within a cap no secret takes more queries than that, so a higher total is impossible.
        let most =
            if at.cap == Cap::NONE { IMPOSSIBLE - 1 } else { size as u32 * u32::from(at.cap.0) };
        let limit = limit.min(most + 1);
        let mut race = Race { best: limit.into(), beaten: IMPOSSIBLE.into(), floor };

        if size >= SURVEY_FROM {
            let (at, choices) = self.survey(at);
            self.run(at, choices, &race)?;
        } else {
            let Some(scan) = self.scan(at, true) else {
                return Ok(Bound::exactly(self.all_singles(size)));
            };
            let at = Position { branching: scan.branching, ..at };
            race.floor = floor.max(scan.lowest());
            // The guesses with the best bounds go first, in the hope that the limit then drops
            // and most of the others need no look.
            let mut from = scan.lowest();
            for window in [1 + size as u32 / 8, IMPOSSIBLE] {
                let to = race.best.load(Relaxed).min(from + window);
                if from < to && race.floor < race.best.load(Relaxed) {
                    self.run(at, self.rate(at, &self.pick(at, &scan, from, to)), &race)?;
                    from = to;
                }
            }
            race.beaten.fetch_min(from, Relaxed);
        }

        Ok(match (race.best.into_inner(), race.beaten.into_inner().max(race.floor)) {
            (best, _) if best < limit => Bound::exactly(best),
            (_, beaten) if beaten > most => Bound::at_least(IMPOSSIBLE),
            (_, beaten) => Bound::at_least(beaten),
        })
    }

    /// Tries each choice against the best total so far.
    fn run(&self, at: Position<'_>, mut choices: Vec<Choice>, race: &Race) -> Result<(), Halted> {
        let best = race.best.load(Relaxed);
        let hopeless = choices.iter().map(|choice| choice.floor).filter(|&floor| floor >= best);
        race.beaten.fetch_min(hopeless.fold(IMPOSSIBLE, u32::min), Relaxed);
        choices.retain(|choice| choice.floor < best);
        choices.sort_unstable();

        let enter = |choice: &Choice| {
            let best = race.best.load(Relaxed);
            let total = match choice.floor.max(race.floor) {
                floor if floor >= best => floor,
                _ => self.try_guess(at, choice.column, best)?,
            };
            if total < best { &race.best } else { &race.beaten }.fetch_min(total, Relaxed);
            Ok(())
        };
        if !self.parallel || at.rows.len() < SHARE_FROM || choices.len() < 3 {
            return choices.iter().try_for_each(enter);
        }
        // The first guess sets the total to beat, so the others wait for it. Then each thread
        // takes the next in line.
        enter(&choices[0])?;
        let next = AtomicUsize::new(1);
        let in_line = || std::iter::from_fn(|| choices.get(next.fetch_add(1, Relaxed)));
        let threads = rayon::current_num_threads().min(choices.len() - 1);
        (0..threads).into_par_iter().try_for_each(|_| in_line().try_for_each(enter))
    }
}
