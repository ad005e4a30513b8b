//! What judging found.

mod counterexample;
mod diagnosis;
mod search;
mod summary;

pub use counterexample::Counterexample;
pub use diagnosis::{Diagnosis, Fix};
pub use search::{Discards, Lead, Search};
pub use summary::{Guess, Points, Report, StageReport};
