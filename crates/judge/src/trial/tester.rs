//! One run of a solution on one input, judged.

use std::{sync::atomic::AtomicBool, time::Duration};

use simpan_runner::{Error, Limits, Program, Verdict};
use simpan_text::Text;

use crate::{
    Options,
    shape::Shape,
    spec::{Checked, Spec},
};

/// How much debug text is kept: its end, which is nearest to what went wrong.
const DEBUG_BYTES: usize = 16 << 10;

#[derive(Clone)]
pub(super) struct Tester<'a> {
    pub(super) program: &'a Program,
    pub(super) shape: Shape,
    pub(super) limits: Limits,
    pub(super) options: Options,
}

#[derive(Clone)]
pub(super) struct Outcome {
    pub(super) verdict: Verdict,
    pub(super) cause: Option<Text>,
    /// Which signal or exception, after a crash.
    pub(super) crash: Option<String>,
    pub(super) checked: Checked,
    pub(super) warnings: Vec<Text>,
    pub(super) time: Duration,
    pub(super) memory: Option<u64>,
}

impl Tester<'_> {
    pub(super) fn test<S: Spec>(
        &self,
        input: &S::Input,
        cancel: &AtomicBool,
    ) -> Result<Outcome, Error> {
        let feed = S::feed(input, &self.options);
        let heard = self.shape.run(self.program, &feed, &self.limits, cancel)?;
        let mut checked = S::check(input, &self.options, &heard.output);
        let ran = heard.ran;
        let (verdict, cause) = match (ran.ending.verdict(), checked.mistake.take()) {
            (Some(verdict), _) => (verdict, ran.ending.cause().cloned()),
            (None, Some(mistake)) => (mistake.verdict, mistake.cause),
            (None, None) => (Verdict::Accepted, None),
        };
        let debug = std::mem::take(&mut checked.debug) + &heard.debug;
        if verdict != Verdict::Accepted {
            let start = debug.ceil_char_boundary(debug.len().saturating_sub(DEBUG_BYTES));
            checked.debug = debug[start..].to_owned();
        }
        let warnings = ran.warnings().into_iter().chain(checked.warning.take()).collect();
        Ok(Outcome {
            verdict,
            cause,
            crash: ran.crash_kind,
            checked,
            warnings,
            time: ran.cpu,
            memory: ran.peak_memory.max(ran.static_memory),
        })
    }
}

impl Outcome {
    pub(super) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    pub(super) fn fails_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.crash == other.crash
    }
}
