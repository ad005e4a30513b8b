//! The ways to build and start one program.

use std::sync::atomic::AtomicBool;

use simpan_text::{Text, say::runner as say};

use crate::{Build, Error, Program, Verdict};

/// How a program is built and started. One whose answer depends on this is right only by luck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// As on the sites.
    #[default]
    Plain,
    /// With the address and undefined-behaviour sanitizers, which stop it at their first finding.
    Sanitized,
    /// With the sanitizers, which let it go on. Memory that it has not set reads as negative.
    Watched,
    /// As in a debugger. Memory that it has not set reads as large and positive.
    Unoptimised,
    /// With another seed for hashes, so that a set of strings has another order.
    Rehashed,
}

impl Style {
    /// [`Sanitized`](Self::Sanitized) or [`Plain`](Self::Plain).
    pub fn sanitized_if(asked: bool) -> Self {
        if asked { Self::Sanitized } else { Self::Plain }
    }

    /// The cause of a failure that shows only in this style. `hints` are what a sanitizer or the
    /// compiler has pointed at.
    pub(crate) fn luck(self, verdict: Verdict, hints: Vec<Text>) -> Text {
        if self == Self::Rehashed {
            return say::lucky_order();
        }
        let built =
            if self.has_sanitizers() { say::built_watched() } else { say::built_unoptimised() };
        let why = if hints.is_empty() { say::usual_luck() } else { Text::join(hints, "\n") };
        match verdict {
            Verdict::RuntimeError => say::lucky_crash(built, why),
            _ => say::lucky_answer(built, why),
        }
    }

    pub(crate) fn has_sanitizers(self) -> bool {
        matches!(self, Self::Sanitized | Self::Watched)
    }

    /// The variables that a run gets.
    pub(crate) fn environment(self) -> &'static [(&'static str, &'static str)] {
        const UNDEFINED: (&str, &str) = ("UBSAN_OPTIONS", "print_stacktrace=1:color=never");
        match self {
            Self::Plain | Self::Rehashed => &[],
            // The sites do not look for leaks.
            Self::Sanitized => {
                &[("ASAN_OPTIONS", "detect_leaks=0:color=never:print_legend=0"), UNDEFINED]
            }
            Self::Watched => &[
                (
                    "ASAN_OPTIONS",
                    "detect_leaks=0:color=never:halt_on_error=0:max_malloc_fill_size=1073741824",
                ),
                ("UBSAN_OPTIONS", "color=never"),
            ],
            // glibc fills what it hands out with this byte's complement; macOS has its own switch.
            Self::Unoptimised => &[("MALLOC_PERTURB_", "165"), ("MallocPreScribble", "1")],
        }
    }
}

impl Build {
    /// The same program in another style, unless this machine cannot build that.
    pub fn in_style(
        &self,
        style: Style,
        interrupt: &'static AtomicBool,
    ) -> Result<Option<Program>, Error> {
        match self.clone().style(style).compile(interrupt) {
            Err(Error::Unable(_)) => Ok(None),
            built => Ok(built?.program.ok()),
        }
    }
}
