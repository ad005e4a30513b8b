//! Reading a problem's input as people bring it. Every format is read through here.

mod line;
mod lines;
mod rows;

use std::ops::Range;

use simpan_text::Text;

pub(crate) use line::{Line, Word};
pub(crate) use lines::Lines;
pub(crate) use rows::RowFormat;

/// Why an input is refused, and where.
#[derive(Clone, Debug, thiserror::Error)]
#[error("line {line_number}: {cause}")]
#[non_exhaustive]
pub struct InputError {
    /// The cause, in words that the author of the file would recognise.
    pub cause: Text,
    /// From 1; 0 when no line is to blame.
    pub line_number: usize,
    /// The offending line.
    pub line: String,
    /// The offending bytes of that line.
    pub span: Range<usize>,
}

impl InputError {
    fn of_file(cause: Text) -> Self {
        Self { cause, line_number: 0, line: String::new(), span: 0..0 }
    }

    /// The same place, blamed for another cause.
    pub(crate) fn because(self, cause: Text) -> Self {
        Self { cause, ..self }
    }
}
