//! Asking which line makes a solution wrong. No verdict depends on the answer.

mod examining;
mod fixing;
mod pool;

pub use examining::Wanted;
