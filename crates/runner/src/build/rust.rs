//! Rust.

use super::{Build, Site, Stop, native, tool};
use crate::program::Launch;

pub(super) fn compile(build: &Build, site: &Site) -> Result<Launch, Stop> {
    let root = build.entry_file();
    let options = ["--edition=2021", "-O", "-Awarnings", "--color=never", "--crate-name=program"];
    site.run(&tool::RUSTC.find()?, options.into_iter().chain(["-o", native::PROGRAM, &root]))?;
    Ok(native::launch(site, false))
}
