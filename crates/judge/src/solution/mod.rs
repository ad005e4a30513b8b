//! A learner's solution or a reference: the shapes it can have, and how each is built and run.

mod build;
mod built;
mod headings;
mod interface;
mod mode;

pub(crate) use build::{Adapter, Prepared};
pub(crate) use built::{Output, Setup, Solution, debug_end};
pub(crate) use headings::{parameter_order, parameters};
pub(crate) use interface::{Interface, USUAL_FUNCTION, is_function};
pub(crate) use mode::RunMode;
