//! What reaches the terminal: the language, colours, warnings and JSON.

mod excerpt;
mod histogram;
mod locale;
mod shell;
mod table;

use std::{
    borrow::Borrow,
    io::{self, BufWriter, StdoutLock, Write},
};

use anstyle::{AnsiColor, Style};
use serde::Serialize;
use simpan_text::{Text, printable, say};

pub(crate) use excerpt::Excerpt;
pub(crate) use histogram::{bins, histogram};
pub(crate) use locale::{locale, shown};
pub(crate) use shell::{piped, shell_word};
pub(crate) use table::{Align, Table, width};

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const NOTICE: Style = AnsiColor::Yellow.on_default().bold();

/// A message in this run's language and in a style.
pub(crate) fn styled(style: Style, text: impl Borrow<Text>) -> String {
    format!("{style}{}{style:#}", shown(text))
}

/// A line of a solution's, short enough to read and unable to steer the terminal.
pub(crate) fn clipped(line: &str) -> String {
    const MOST_CHARACTERS: usize = 200;
    match line.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", printable(&line[..end])),
        None => printable(line).into_owned(),
    }
}

/// Standard output for people: styles are dropped off a terminal and under `NO_COLOR`.
pub(crate) fn styled_stdout() -> anstream::AutoStream<StdoutLock<'static>> {
    anstream::stdout().lock()
}

/// Prints a problem's own format, or source code, exactly as it is.
pub(crate) fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

pub(crate) fn print_json(value: &impl Serialize) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}

pub(crate) fn warning(text: &Text) {
    labelled(NOTICE, say::cli::warning(), text);
}

/// A remark that is no result, and so goes to standard error.
pub(crate) fn remark(text: &Text) {
    let _ = writeln!(io::stderr(), "{}", shown(text));
}

pub(crate) fn error(text: &Text) {
    labelled(BAD, say::cli::error(), text);
}

fn labelled(style: Style, label: Text, text: &Text) {
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{style}{}{style:#}: {}", shown(label), shown(text));
}

/// The end of a command's `--help`.
pub(crate) fn examples(commands: &[&str]) -> String {
    let heading = BOLD.underline();
    format!("{heading}{}:{heading:#}\n  {}", shown(say::cli::examples()), commands.join("\n  "))
}
