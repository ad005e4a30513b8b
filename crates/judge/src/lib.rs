//! Reads a problem, runs its tests, and gives the verdict on a solution.
//!
//! Every [`Problem`] is read from a folder, whether that is built in or not; a [`Stress`] test makes
//! one of its arguments. Judging a solution gives a [`Report`], and for a wrong one the smallest
//! [`Counterexample`] that could be found.
//!
//! ```
//! use simpan_judge::{Problem, Settings};
//!
//! let friends4 = Problem::named("friends4").unwrap();
//! let input = friends4.read("2 3\nAAB\nAAB\n".as_bytes())?;
//! assert_eq!(friends4.solve(&input, &Settings::default())?, "4\n");
//! # Ok::<(), simpan_runner::Error>(())
//! ```

// Each of these uses only those above it.
mod settings;

mod workers;

mod solution;

mod compare;

mod problem;

mod reading;

mod report;

mod referee;

mod trial;

mod judging;

mod running;

mod diagnosis;

mod checkup;

mod stress;

pub use checkup::{Checkup, Finding};
pub use compare::{Checker, Doubt};
pub use diagnosis::Wanted;
pub use problem::{About, Input, Problem, Reason, read_text};
pub use reading::{Clues, Shelves, is_problems_own};
pub use report::{
    Counterexample, Diagnosis, Discards, Fix, Guess, Lead, Points, Report, Search, StageReport,
};
pub use running::Printed;
pub use settings::{Progress, Settings};
pub use stress::Stress;
pub use workers::STUDENTS_AT_ONCE;
