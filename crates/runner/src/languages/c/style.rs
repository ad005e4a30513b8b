//! What a style means to a C or C++ compiler.

use std::sync::atomic::AtomicBool;

use simpan_text::Text;

use super::findings;
use crate::{Build, Style};

/// GCC has it from version 12.
pub(super) const FILL_LOCALS: &str = "-ftrivial-auto-var-init=pattern";
/// They double the time of a build, and the address sanitizer sees any use of a bad pointer anyway.
const NO_POINTER_CHECKS: &str = "-fno-sanitize=null,alignment,vptr,object-size,pointer-overflow";

impl Style {
    /// The compiler's options for a user's file.
    pub(super) fn options(self) -> &'static [&'static str] {
        match self {
            Self::Plain | Self::Rehashed => &["-O2"],
            Self::Sanitized => &["-fno-sanitize-recover=all"],
            Self::Watched => &["-fsanitize-recover=address", FILL_LOCALS, NO_POINTER_CHECKS],
            Self::Unoptimised => &["-O0"],
        }
    }
}

impl Build {
    /// The compiler's warning, with its line, that a variable may be read before it is set. Such a
    /// warning can be mistaken, and takes a build or two, so it is for explaining a failure.
    pub(crate) fn uninitialised(&self, interrupt: &'static AtomicBool) -> Option<Text> {
        self.language.is_c_family().then_some(())?;
        // GCC's analyser sees more, but is slower and less sure. Clang has no such option.
        [["-Og", "-Wall"], ["-O0", "-fanalyzer"]].into_iter().find_map(|options| {
            let mut build = self.clone().style(Style::Unoptimised);
            build.options.extend(options.map(String::from));
            findings::uninitialised(&build.compile(interrupt).ok()?.log)
        })
    }
}
