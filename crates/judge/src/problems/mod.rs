//! A folder per problem. The build script lists them; docs/adding-a-problem.md is the guide.

mod baseball;
mod baseball_count;
mod baseball_submit;
mod candy;
mod candy_crush;
mod friends4;
mod mooyo;
mod puyo;

pub use baseball::export;

use crate::Problem;

pub(crate) static ALL: &[Problem] = include!(concat!(env!("OUT_DIR"), "/problems.rs"));
