//! Judging one solution: run tests until one fails, and shrink that failure.

mod conclusion;
mod counterexample;
mod listed;
mod luck;
mod minimiser;
mod moves;
mod outcome;
mod run;
mod slowness;
mod submission;
mod tally;
mod testing;
mod timing;
mod worst;

pub(crate) use outcome::Tested;
pub(crate) use run::Schedule;
pub(crate) use submission::slowest;
pub(crate) use tally::{Attempt, Found, LARGE, MOST_INVALID, Tally};
pub(crate) use testing::Trial;
pub(crate) use worst::WorstCases;
