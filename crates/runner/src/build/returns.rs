//! Functions that reach their end without a `return`.
//!
//! Unoptimised, as on the learner's machine, such a function returns what its last call did.
//! With `-O2`, GCC takes its end to be unreachable and runs on into other code. Where no value can
//! have been meant, our copy gains a `return {};` and keeps its speed. Where one may have been, as
//! in `if (found) return x; search(next);`, the file is compiled unoptimised.

use std::collections::HashSet;

use simpan_text::Text;

use super::Placed;
use crate::{Definition, Source};

/// Options that make a function's end a plain return: for GCC from 13, for Clang, for older GCC.
pub(super) const UNOPTIMISED: [&[&str]; 3] =
    [&["-O0", "-fno-unreachable-traps"], &["-O0", "-fno-strict-return"], &["-O0"]];

/// The functions of one file that the compiler warned of.
pub(super) struct Missing<'a> {
    pub(super) placed: &'a Placed,
    first_line: usize,
    /// `None` if one of them could not be found, as a lambda cannot.
    functions: Option<Vec<Definition>>,
}

/// Reads a compiler's log, which points at each such function's closing brace.
pub(super) fn missing<'a>(log: &str, sources: &'a [Placed]) -> Vec<Missing<'a>> {
    let warnings: Vec<&str> = log.lines().filter(|line| is_about_a_return(line)).collect();
    let in_file = |placed: &'a Placed| {
        let line = |warning: &&str| {
            let rest = warning.trim_start_matches("./").strip_prefix(&placed.name)?;
            rest.strip_prefix(':')?.split(':').next()?.parse().ok()
        };
        let lines: HashSet<usize> = warnings.iter().filter_map(line).collect();
        let first_line = *lines.iter().min()?;
        Some(Missing { placed, first_line, functions: ending_on(&placed.source, lines) })
    };
    sources.iter().filter_map(in_file).collect()
}

fn is_about_a_return(line: &str) -> bool {
    line.ends_with("[-Wreturn-type]")
        && ["no return statement", "control reaches end", "does not return a value"]
            .iter()
            .any(|words| line.contains(words))
}

/// The functions with a value to return that end on `lines`, if each line has one.
fn ending_on(source: &Source, lines: HashSet<usize>) -> Option<Vec<Definition>> {
    let ends: Vec<usize> = source.text().match_indices('\n').map(|(at, _)| at).collect();
    let line = |function: &Definition| 1 + ends.partition_point(|&end| end < function.body.end);
    let mut functions = source.functions();
    functions.retain(|function| lines.contains(&line(function)) && !is_void(source, function));
    (functions.iter().map(line).collect::<HashSet<_>>() == lines).then_some(functions)
}

fn is_void(source: &Source, function: &Definition) -> bool {
    let heading = &source.code()[function.whole.start..function.body.start];
    regex!(r"^[^(]*\bvoid\s+[^*\s]").is_match(heading)
}

impl Missing<'_> {
    pub(super) fn place(&self) -> Text {
        Text::verbatim(format_args!("{}:{}", self.placed.source.path().display(), self.first_line))
    }

    /// Whether none of the functions ends a branch by calling one that gives a value.
    pub(super) fn is_mendable(&self) -> bool {
        let source = &self.placed.source;
        let body = |function: &Definition| &source.code()[function.body.clone()];
        let all = source.functions();
        let valued =
            all.iter().filter(|function| regex!(r"\breturn\b\s*[^;\s]").is_match(body(function)));
        let valued: HashSet<&str> = valued.map(|function| function.name.as_str()).collect();
        let passes_a_value = |function: &Definition| {
            regex!(r"(\w+)\s*\(").captures_iter(body(function)).any(|call| {
                let Some(found) = call.get(0).filter(|_| valued.contains(&call[1])) else {
                    return false;
                };
                let before = body(function)[..found.start()].trim_end();
                let close = source.closing(function.body.start + found.end() - 1);
                let after = close
                    .and_then(|close| source.code()[close + 1..].trim_start().strip_prefix(';'));
                !before.ends_with("return")
                    && after.map(str::trim_start).is_some_and(|next| {
                        ["}", "else", "break", "if"].iter().any(|end| next.starts_with(end))
                    })
            })
        };
        self.functions.as_ref().is_some_and(|functions| !functions.iter().any(passes_a_value))
    }

    /// The file with a `return` at the end of each function.
    pub(super) fn mended(&self) -> Source {
        let ends = self.functions.iter().flatten().map(|function| function.body.end - 1);
        let mut source = self.placed.source.clone();
        source.edit(ends.map(|end| (end..end, "return {}; ".to_owned())).collect());
        source
    }
}
