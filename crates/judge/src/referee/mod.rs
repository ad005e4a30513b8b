//! A problem's programs at work: they make, vouch for and answer inputs, and judge outputs.

mod answering;
mod checking;
mod drafting;
mod making;
mod no_verdict;
mod preparing;
mod programs;
mod staff;
mod tools;
mod unforeseen;

pub(crate) use checking::Checked;
pub(crate) use drafting::GENERATED_EXAMPLES;
pub(crate) use no_verdict::NoVerdict;
pub(crate) use staff::Referee;
