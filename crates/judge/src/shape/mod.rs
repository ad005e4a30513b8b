//! The shapes that a solution can have, and how each is built, fed and heard.

mod drivers;
mod habits;
mod printed;

use std::sync::atomic::AtomicBool;

use simpan_runner::{Error, Limits, Program, Ran, Run};
use simpan_text::say;

pub(crate) use drivers::{Drivers, build, qualified_name, serves};
pub(crate) use habits::{regex, remove_caller};

use crate::spec::{Checked, Mistake};

/// The files through which the judge and a driver talk, which leaves standard output to the
/// learner's debug text.
const DRIVER_FILES: [&str; 2] = ["simpan.in", "simpan.out"];

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// A program that reads standard input and prints lines of one number each. Some sites let it
    /// use a named input and output file instead.
    Program { files: Option<[&'static str; 2]> },
    /// A function of this name, which a driver calls. The driver writes down what it returns or,
    /// for a function that asks queries, a transcript.
    Function(&'static str),
}

/// What one run said.
pub(crate) struct Heard {
    pub(crate) ran: Ran,
    /// Where the answer should be.
    pub(crate) output: String,
    /// Everything else that was printed.
    pub(crate) debug: String,
}

impl Shape {
    pub(crate) const PROGRAM: Self = Self::Program { files: None };

    pub(crate) fn run(
        self,
        program: &Program,
        feed: &str,
        limits: &Limits,
        cancel: &AtomicBool,
    ) -> Result<Heard, Error> {
        let (stdin, files) = match self {
            Self::Program { files } => (feed, files),
            Self::Function(_) => ("", Some(DRIVER_FILES)),
        };
        let placed = files.map(|[input, _]| (input, feed.as_bytes()));
        let answer_file = files.map(|[_, output]| output);
        let run = Run {
            stdin: stdin.as_bytes(),
            files: placed.as_slice(),
            read_back: answer_file.as_slice(),
            cancel: Some(cancel),
        };
        let ran = program.run(&run, limits)?;
        let written = answer_file.and_then(|name| ran.file(name)).unwrap_or_default();
        let (output, printed) = match self {
            Self::Program { .. } if written.is_empty() => (&ran.stdout[..], &[][..]),
            _ => (written, &ran.stdout[..]),
        };
        let debug = [printed, &ran.stderr].map(|bytes| String::from_utf8_lossy(bytes)).concat();
        Ok(Heard { output: String::from_utf8_lossy(output).into_owned(), debug, ran })
    }

    /// Compares an output with the one right answer.
    pub(crate) fn compare(self, expected: String, output: &str) -> Checked {
        match self {
            Self::Program { .. } => printed::compare(expected, output),
            Self::Function(_) => {
                let cause = output.is_empty().then(say::judge::no_answer);
                let mistake = (output.trim() != expected.trim()).then(|| Mistake::wrong(cause));
                Checked { mistake, expected, got: output.to_owned(), ..Checked::default() }
            }
        }
    }
}
