//! The search for a smaller input that fails the same way. Each problem supplies the moves.

use std::{ops::Range, sync::atomic::AtomicBool, time::Instant};

use simpan_runner::{Error, Verdict};

use super::{race::race, tester::Outcome};

/// Runs an input, and gives the outcome if it is the failure being shrunk.
type Fails<'a, I> = &'a (dyn Fn(&I, &AtomicBool) -> Result<Option<Outcome>, Error> + Sync);

pub(crate) struct Shrinker<'a, I> {
    best: I,
    outcome: Outcome,
    fails: Fails<'a, I>,
    deadline: Instant,
    error: Option<Error>,
}

impl<'a, I: Clone + PartialEq + Send + Sync> Shrinker<'a, I> {
    /// Repeats `moves` until they find nothing, which the returned flag says, or until `deadline`.
    pub(super) fn run(
        (best, outcome): (I, Outcome),
        fails: Fails<'a, I>,
        deadline: Instant,
        moves: fn(&mut Self),
    ) -> Result<(I, Outcome, bool), Error> {
        let mut shrinker = Self { best, outcome, fails, deadline, error: None };
        loop {
            let before = shrinker.best.clone();
            moves(&mut shrinker);
            let finished = !shrinker.spent();
            if let Some(error) = shrinker.error {
                return Err(error);
            } else if !finished || shrinker.best == before {
                return Ok((shrinker.best, shrinker.outcome, finished));
            }
        }
    }

    /// The smallest failing input so far.
    pub(crate) fn best(&self) -> &I {
        &self.best
    }

    pub(crate) fn verdict(&self) -> Verdict {
        self.outcome.verdict
    }

    /// The games that the solution played on it, up to the one that went wrong.
    pub(crate) fn plays(&self) -> &[crate::games::Play] {
        &self.outcome.checked.plays
    }

    /// Tries one input, and keeps it if it fails.
    pub(crate) fn attempt(&mut self, input: I) -> bool {
        self.first(1, |_, _| Some(input.clone())).is_some()
    }

    /// Tries the moves below `count` in order, and keeps the first whose input fails.
    pub(crate) fn first(
        &mut self,
        count: usize,
        make: impl Fn(&I, usize) -> Option<I> + Sync,
    ) -> Option<usize> {
        let test = |index, cancel: &AtomicBool| {
            let input = if self.spent() { None } else { make(&self.best, index) };
            match input.filter(|input| *input != self.best) {
                Some(input) => Ok((self.fails)(&input, cancel)?.map(|outcome| (input, outcome))),
                None => Ok(None),
            }
        };
        let mut tried =
            race(count, test, Option::is_some).map_err(|it| self.error = Some(it)).ok()?;
        (self.best, self.outcome) = tried.pop()??;
        Some(tried.len())
    }

    /// Tries every move below `count` once, each on the best input by then.
    pub(crate) fn each(&mut self, count: usize, make: impl Fn(&I, usize) -> Option<I> + Sync) {
        let mut start = 0;
        while let Some(kept) = self.first(count - start, |best, index| make(best, start + index)) {
            start += kept + 1;
        }
    }

    /// Does away with runs of rows, cells or cases: all of them, then halves, and so on down to
    /// single ones. `without` may shorten the input or blank the run in place.
    pub(crate) fn runs(
        &mut self,
        length: impl Fn(&I) -> usize,
        without: impl Fn(&I, Range<usize>) -> Option<I> + Sync,
    ) {
        let mut size = length(&self.best).next_power_of_two();
        while size > 0 && !self.spent() {
            // From the end, so that a removal does not move the runs still to come.
            let length = length(&self.best);
            let count = length.div_ceil(size);
            self.each(count, |best, index| {
                let start = (count - 1 - index) * size;
                without(best, start..length.min(start + size))
            });
            size /= 2;
        }
    }

    /// Ends the search, without a claim that nothing smaller fails.
    pub(crate) fn give_up(&mut self) {
        self.deadline = Instant::now();
    }

    fn spent(&self) -> bool {
        self.error.is_some() || Instant::now() >= self.deadline
    }
}

/// The items outside `run`, if at least `least` are left.
pub(crate) fn without<T: Clone>(items: &[T], run: Range<usize>, least: usize) -> Option<Vec<T>> {
    (items.len() - run.len() >= least).then(|| [&items[..run.start], &items[run.end..]].concat())
}
