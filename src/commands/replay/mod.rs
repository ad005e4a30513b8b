//! `simpan replay`.

use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> Outcome {
    Err(Failure::Unable(simpan_text::Text::verbatim("not built yet")))
}
