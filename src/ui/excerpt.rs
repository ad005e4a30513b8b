//! An error in a file, shown with the offending line.

use std::{io::Write, ops::Range};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use simpan_text::{Text, printable, say};

use super::shown;

#[derive(Debug)]
pub(crate) struct Excerpt {
    pub(crate) file: String,
    pub(crate) cause: Text,
    /// From 1; 0 when no line is to blame.
    pub(crate) line_number: usize,
    pub(crate) line: String,
    /// The bytes of `line` to underline; the whole line if they are not within it.
    pub(crate) span: Range<usize>,
}

impl Excerpt {
    pub(crate) fn show(&self) {
        let (label, cause) = (shown(say::cli::error()), shown(&self.cause));
        let (file, line) = (printable(&self.file), printable(&self.line));
        let span = match self.line.get(self.span.clone()) {
            Some(_) => self.offset(self.span.start)..self.offset(self.span.end),
            None => 0..line.len(),
        };
        let group = Group::with_title(Level::ERROR.with_name(&label).primary_title(&cause));
        let group = match self.line_number {
            0 => group.element(Origin::path(file)),
            number => group.element(
                Snippet::source(line)
                    .path(file)
                    .line_start(number)
                    .annotation(AnnotationKind::Primary.span(span)),
            ),
        };
        let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[group]));
    }

    /// Where a byte of the line stands once control characters are spelled out.
    fn offset(&self, byte: usize) -> usize {
        printable(&self.line[..byte]).len()
    }
}
