//! Says which line makes a program wrong or slow, and finds the input on which it is slowest.
//!
//! Nothing here gives a verdict. A [`Search`] proposes inputs and a [`Bench`] proposes edits, which
//! the judge runs as it would any other. [`explain`] is told of a run that the judge has already timed.

mod climb;
mod cures;
mod divergence;
mod faults;
mod growth;
mod ladder;
mod lines;
mod mutants;
mod search;
mod slowness;
mod subject;
mod syntax;

pub use divergence::{Divergence, Play, divergence};
pub use faults::{Bench, Failing, Faults, Suite, Suspect};
pub use growth::{Growth, Law};
pub use ladder::Resource;
pub use lines::{Counted, HotLine, Snapshot};
pub use mutants::{Edit, Mutant, Slip, Symptom, edited, mutants};
pub use search::Search;
pub use slowness::{Costly, Slowness, explain};
pub use subject::{Runner, Subject};
