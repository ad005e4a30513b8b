//! The search for a smaller input that fails in the same way.

use std::{
    sync::{Arc, Mutex, atomic::AtomicBool},
    time::Instant,
};

use simpan_problems::Shrinking;
use simpan_runner::{Error, Verdict, locked, race};

use super::outcome::Outcome;
use crate::problem::{Case, Voucher};

/// Inputs of more bytes are tried one at a time, which bounds the memory that they take.
const LARGE: usize = 2 << 20;

/// Smaller ones are run ahead of their turn, so many for each worker.
const SMALL: usize = 16 << 10;
const AHEAD: usize = 8;

/// Runs an input, and gives the outcome if it is the failure being shrunk.
type Fails<'a> = &'a (dyn Fn(&Case, &AtomicBool) -> Result<Option<Outcome>, Error> + Sync);

pub(crate) struct Minimiser<'a> {
    best: Case,
    outcome: Outcome,
    fails: Fails<'a>,
    /// Who speaks for an edited input.
    voucher: Voucher,
    deadline: Instant,
    workers: usize,
    error: Option<Error>,
    /// An input that has failed ahead of its turn. `fails` remembers those that have passed.
    foreseen: Option<(Case, Outcome)>,
}

impl<'a> Minimiser<'a> {
    pub(crate) fn new(
        best: Case,
        outcome: Outcome,
        fails: Fails<'a>,
        voucher: Voucher,
        deadline: Instant,
        workers: usize,
    ) -> Self {
        Self { best, outcome, fails, voucher, deadline, workers, error: None, foreseen: None }
    }

    /// Repeats `moves` until they find nothing, which the returned flag says, or until the deadline.
    pub(crate) fn repeat(&mut self, moves: impl Fn(&mut Self)) -> Result<bool, Error> {
        loop {
            let before = self.best.clone();
            moves(self);
            let finished = !self.is_over();
            if let Some(error) = self.error.take() {
                return Err(error);
            } else if !finished || self.best == before {
                return Ok(finished);
            }
        }
    }

    pub(crate) fn into_best(self) -> (Case, Outcome) {
        (self.best, self.outcome)
    }

    pub(super) fn case(&self) -> &Case {
        &self.best
    }

    /// Tries the inputs below `count` as if in order, keeps the first that fails, and returns its number.
    pub(super) fn first_case(
        &mut self,
        count: usize,
        make: impl Fn(&Case, usize) -> Option<Case> + Sync,
    ) -> Option<usize> {
        let number;
        (number, self.best, self.outcome) = self.first_failing(count, make)?;
        Some(number)
    }

    fn first_failing(
        &mut self,
        count: usize,
        make: impl Fn(&Case, usize) -> Option<Case> + Sync,
    ) -> Option<(usize, Case, Outcome)> {
        let one_at_a_time = Mutex::new(&make);
        let test = |index, cancel: &AtomicBool| {
            if self.is_over() {
                return Ok(Step::Spent);
            }
            let input = locked(&one_at_a_time)(&self.best, index);
            let Some(input) = input.filter(|input| *input != self.best) else {
                return Ok(Step::Passes);
            };
            let known =
                self.foreseen.as_ref().filter(|it| it.0 == input).map(|it| Ok(Some(it.1.clone())));
            Ok(known
                .unwrap_or_else(|| (self.fails)(&input, cancel))?
                .map_or(Step::Passes, |it| Step::Fails(input, it.into())))
        };
        let workers = if self.best.text.len() > LARGE { 1 } else { self.workers };
        let tried = race(count, workers, test, |step| !matches!(step, Step::Passes));
        let mut tried = tried.map_err(|error| self.error = Some(error)).ok()?;
        let Step::Fails(input, outcome) = tried.pop()? else { return None };
        Some((tried.len(), input, *outcome))
    }

    /// Gives an edited text all else of the case that it came from.
    fn editor(&self) -> impl Fn(&Case, String) -> Case + use<> {
        let voucher = self.voucher;
        let needs_answer = self.best.needs_answer || self.outcome.verdict == Verdict::WrongAnswer;
        move |best, text| Case {
            text: Arc::new(text),
            answer: None,
            voucher,
            shape: None,
            needs_answer,
            ..best.clone()
        }
    }
}

/// For the moves of a format.
impl simpan_format::Shrinker<String> for Minimiser<'_> {
    fn best(&self) -> &String {
        &self.best.text
    }

    fn first(
        &mut self,
        count: usize,
        make: impl Fn(&String, usize) -> Option<String> + Sync,
    ) -> Option<usize> {
        let edited = self.editor();
        self.first_case(count, |best, index| Some(edited(best, make(&best.text, index)?)))
    }

    fn foresight(&self) -> usize {
        if self.workers > 1 && self.best.text.len() <= SMALL { AHEAD * self.workers } else { 0 }
    }

    fn foresee(&mut self, inputs: Vec<String>) {
        let edited = self.editor();
        let found = self
            .first_failing(inputs.len(), |best, index| Some(edited(best, inputs[index].clone())));
        self.foreseen = found.map(|(_, input, outcome)| (input, outcome));
    }

    fn spent(&self) -> bool {
        self.is_over()
    }
}

/// For those of a problem's own.
impl Shrinking for Minimiser<'_> {
    fn input(&self) -> &String {
        &self.best.text
    }

    fn failure(&self) -> (Verdict, &str) {
        (self.outcome.verdict, self.outcome.checked.transcript.as_ref().map_or("", |it| &it.1))
    }

    fn offer(
        &mut self,
        count: usize,
        make: &(dyn Fn(usize) -> Option<String> + Sync),
    ) -> Option<usize> {
        simpan_format::Shrinker::first(self, count, |_, index| make(index))
    }

    fn is_over(&self) -> bool {
        self.error.is_some() || Instant::now() >= self.deadline
    }

    fn give_up(&mut self) {
        self.deadline = Instant::now();
    }
}

/// What came of one move.
enum Step {
    Passes,
    Fails(Case, Box<Outcome>),
    Spent,
}
