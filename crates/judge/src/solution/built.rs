//! A solution that has been built, and what a run of it gives.

use std::{borrow::Cow, mem};

use simpan_runner::{Build, Error, Limits, Program, Ran, Run, Suspicion, text_of};

use super::{Interface, RunMode};

/// The files through which the judge and a driver talk, which leaves standard output to the
/// learner's debug text.
const DRIVER_FILES: [&str; 2] = ["simpan.in", "simpan.out"];

/// How much debug text is kept: its end, which is nearest to what went wrong.
const DEBUG_BYTES: usize = 16 << 10;

pub(crate) struct Solution {
    pub(crate) program: Program,
    pub(crate) setup: Setup,
    /// `None` if its other builds are not to be tried.
    pub(crate) suspicion: Option<Suspicion>,
}

/// How a solution, or a copy of it, is built and run.
#[derive(Clone)]
pub(crate) struct Setup {
    pub(crate) build: Build,
    pub(crate) interface: Interface,
}

/// What one run gave.
pub(crate) struct Output {
    /// Without its streams, which are in the other two.
    pub(crate) ran: Ran,
    /// Where the answer should be.
    pub(crate) answer: String,
    /// The end of everything else that was printed.
    pub(crate) debug: String,
}

impl Solution {
    pub(crate) fn run(
        &self,
        feed: &str,
        limits: &Limits,
        mode: &RunMode,
        wait: &dyn Fn(),
    ) -> Result<Output, Error> {
        let (ran, written) =
            self.setup.interface.run((&self.program, &[]), feed, limits, mode, wait)?;
        Ok(self.setup.interface.output(ran, written))
    }

    /// The same, as another build has made it.
    pub(crate) fn with(&self, program: Program) -> Self {
        Self { program, setup: self.setup.clone(), suspicion: None }
    }

    pub(crate) fn stop_warm_runs(&self) {
        self.program.stop_warm_runs();
    }
}

impl Interface {
    /// Tells a run's answer from its debug text.
    pub(crate) fn output(&self, mut ran: Ran, written: Vec<u8>) -> Output {
        let (stdout, stderr) = (mem::take(&mut ran.stdout), mem::take(&mut ran.stderr));
        let (answer, printed) = match self {
            Self::Program { .. } if written.is_empty() => (stdout, Vec::new()),
            _ => (written, stdout),
        };
        let end = |bytes: Vec<u8>| {
            String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(DEBUG_BYTES)..]).into_owned()
        };
        Output { debug: [printed, stderr].map(end).concat(), answer: text_of(answer), ran }
    }

    /// The run with both its streams, and what it returned or wrote to its answer's file.
    pub(crate) fn run(
        &self,
        (program, arguments): (&Program, &[&str]),
        feed: &str,
        limits: &Limits,
        mode: &RunMode,
        wait: &dyn Fn(),
    ) -> Result<(Ran, Vec<u8>), Error> {
        let (stdin, files) = match self {
            Self::Program { files } => {
                (feed, files.as_ref().map(|it| it.each_ref().map(String::as_str)))
            }
            Self::Function { .. } | Self::Driven { .. } => ("", Some(DRIVER_FILES)),
        };
        let feed = self.in_order(feed);
        let placed = files.map(|[input, _]| (input, feed.as_bytes()));
        let answer_file = files.map(|[_, output]| output);
        let run = Run {
            stdin: stdin.as_bytes(),
            files: placed.as_slice(),
            read_back: answer_file.as_slice(),
            cancel: None,
        };
        let mut ran = mode.run(program, arguments, run, limits, wait)?;

        let written = answer_file.and_then(|name| ran.take_file(name)).unwrap_or_default();
        Ok((ran, written))
    }

    fn in_order<'a>(&self, feed: &'a str) -> Cow<'a, str> {
        match self {
            Self::Function { order, .. } if !order.is_empty() => order
                .iter()
                .filter_map(|&it| feed.lines().nth(it))
                .flat_map(|it| [it, "\n"])
                .collect(),
            _ => feed.into(),
        }
    }
}

/// As much of some debug text as is kept.
pub(crate) fn debug_end(text: &str) -> String {
    text[text.ceil_char_boundary(text.len().saturating_sub(DEBUG_BYTES))..].to_owned()
}
