//! The least total of a set of candidates: branch and bound over its guesses.

use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::{
    Bound, Halted, Position, Solver,
    choices::Choice,
    key::Key,
    scan::Scan,
    sizes::{Cap, IMPOSSIBLE},
    table::{Column, Twins},
};
use crate::symmetry::Symmetry;

/// Smaller sets are not worth the cost of waking another thread.
pub(super) const SHARE_FROM: usize = 100;

/// From this size on, a set's own symmetry is worth finding. Smaller ones are scanned in bytes.
pub(super) const SURVEY_FROM: usize = 200;
const _: () = assert!(SURVEY_FROM <= crate::vector::BYTE_ROWS);

/// In a scanned set, finding the symmetry pays from this many guesses times candidates.
const SYMMETRY_FROM: usize = 1500;

/// A shortlist pays from this many candidates, and as many guesses to try.
const SHORTLIST_FROM: usize = 30;

/// The guesses tried so far for one set.
struct Race {
    /// The total to beat: the limit, until a guess gets below it.
    best: AtomicU32,
    /// The least that was proved of any guess that did not.
    beaten: AtomicU32,
    /// No guess can get below this.
    floor: u32,
}

impl Race {
    fn best(&self) -> u32 {
        self.best.load(Relaxed)
    }

    /// The guesses that have a chance, the most promising first.
    fn line_up(&self, mut choices: Vec<Choice>) -> Vec<Column> {
        let best = self.best();
        let hopeless = choices.iter().map(|choice| choice.floor).filter(|&floor| floor >= best);
        self.beaten.fetch_min(hopeless.fold(IMPOSSIBLE, u32::min), Relaxed);
        choices.retain(|choice| choice.floor < best);
        choices.sort_unstable();
        choices.into_iter().map(|choice| choice.column).collect()
    }
}

impl Solver<'_> {
    /// As [`search`](Self::search), for a set of any size, and by way of the cache.
    pub(super) fn solve(&self, at: Position<'_>, limit: u32) -> Result<Bound, Halted> {
        let mut bound = self.by_size(at.rows.len(), at.cap, at.branching);
        if !bound.exact {
            bound = bound.max(self.glance(at, at.rows, at.cap));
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
            self.run(at, &race.line_up(choices), &race)?;
        } else if let Some(scan) = self.scan(at, true) {
            race.floor = floor.max(scan.lowest());
            self.run_scanned(Position { branching: scan.branching, ..at }, &scan, &race)?;
        } else {
            return Ok(Bound::exactly(self.all_singles(size)));
        }

        Ok(match (race.best.into_inner(), race.beaten.into_inner().max(race.floor)) {
            (best, _) if best < limit => Bound::exactly(best),
            (_, beaten) if beaten > most => Bound::at_least(IMPOSSIBLE),
            (_, beaten) => Bound::at_least(beaten),
        })
    }

    /// Tries the guesses that a scan leaves a chance, in two rounds.
    fn run_scanned(&self, mut at: Position<'_>, scan: &Scan, race: &Race) -> Result<(), Halted> {
        let (size, game) = (at.rows.len(), &self.table.game);
        let (mut symmetry, mut shortlist) = (None, None);
        let mut from = scan.lowest();
        // The few with the best bounds go first, by promise, to bring the limit down. The rest
        // mostly just have to be refuted, and for that any order will do.
        for (window, by_promise) in [(1 + size as u32 / 20, true), (IMPOSSIBLE, false)] {
            let to = race.best().min(from + window);
            if from >= to || race.floor >= race.best() {
                break;
            }
            let mut columns = self.pick(at, scan, from, to);
            from = to;
            if columns.len() * size >= SYMMETRY_FROM {
                let symmetry: &Symmetry = symmetry
                    .get_or_insert_with(|| Symmetry::of(game, &self.table.secrets(at.rows)));
                at.twins = Twins(symmetry.neighbours());
                columns
                    .retain(|&column| symmetry.is_lowest(game.symbols(self.table.guess(column))));
            }
            if by_promise {
                columns = race.line_up(self.rate(at, &columns));
            }
            if shortlist.is_none() && size.min(columns.len()) >= SHORTLIST_FROM {
                shortlist = Some(self.shortlist(at));
            }
            let shortlist = shortlist.as_ref().or(at.shortlist);
            self.run(Position { shortlist, ..at }, &columns, race)?;
        }
        race.beaten.fetch_min(from, Relaxed);
        Ok(())
    }

    /// Tries each guess against the best total so far.
    fn run(&self, at: Position<'_>, columns: &[Column], race: &Race) -> Result<(), Halted> {
        let enter = |&column: &Column| {
            let best = race.best();
            if race.floor < best {
                let total = self.try_guess(at, column, best)?;
                if total < best { &race.best } else { &race.beaten }.fetch_min(total, Relaxed);
            }
            Ok(())
        };
        if !self.parallel || at.rows.len() < SHARE_FROM || columns.len() < 3 {
            return columns.iter().try_for_each(enter);
        }
        // The first guess sets the total to beat, so the others wait for it. Then each thread
        // takes the next in line.
        enter(&columns[0])?;
        let next = AtomicUsize::new(1);
        let in_line = || std::iter::from_fn(|| columns.get(next.fetch_add(1, Relaxed)));
        let threads = rayon::current_num_threads().min(columns.len() - 1);
        (0..threads).into_par_iter().try_for_each(|_| in_line().try_for_each(enter))
    }
}
