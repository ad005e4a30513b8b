//! Standard streams sent to a file: `freopen`, `System.setIn`, `sys.stdin = open(..)`.

use std::ops::Range;

use simpan_text::{Text, say::runner as say};

use crate::{Language, Source};

/// One redirection that is left on.
struct Redirect {
    /// The expression that does it.
    range: Range<usize>,
    /// What it is known as.
    name: &'static str,
    /// An expression of the same type that leaves the stream alone.
    harmless: String,
}

pub(super) fn switch_off(source: &mut Source, allowed_files: &[&str]) -> Option<Text> {
    let mut redirects = match source.language() {
        Language::C | Language::Cpp => in_c(source),
        Language::Java => in_java(source),
        Language::Python => in_python(source),
        Language::Rust => Vec::new(),
    };
    // USACO's templates put the name together: `open(task + ".in")`.
    let is_said = |text: &str| source.literals().into_iter().any(|it| source.text()[it] == *text);
    let names = |allowed: &&str, file: &str| {
        allowed.strip_suffix(file).is_some_and(|stem| stem.is_empty() || is_said(stem))
    };
    redirects.retain(|redirect| {
        let file = source.literal(redirect.range.clone()).map(|file| &source.text()[file]);
        file.is_none_or(|file| !allowed_files.iter().any(|allowed| names(allowed, file)))
    });
    let name = redirects.iter().min_by_key(|redirect| redirect.range.start)?.name;
    let edits = redirects.into_iter().map(|redirect| (redirect.range, redirect.harmless));
    source.edit_at(edits.collect()).map(|place| say::redirect_ignored(place, name))
}

fn in_c(source: &Source) -> Vec<Redirect> {
    let code = source.code();
    let mut redirects = Vec::new();
    for name in ["freopen", "freopen_s"] {
        for (mut range, arguments) in source.calls(name) {
            let stream = arguments.last().map_or("", |last| code[last.clone()].trim());
            if !matches!(stream, "stdin" | "stdout" | "stderr") || is_for_local_use(code, &range) {
                continue;
            }
            range.start = code[..range.start].trim_end_matches("::").trim_end_matches("std").len();
            let harmless = match name {
                "freopen" => format!("({stream})"),
                _ => format!("(*({}) = {stream}, 0)", code[arguments[0].clone()].trim()),
            };
            redirects.push(Redirect { range, name, harmless });
        }
    }
    redirects
}

/// Whether the directive above it hides a call from judges, as `#ifndef ONLINE_JUDGE` does.
/// Builds define that name, so the call is not compiled and there is nothing to warn of.
fn is_for_local_use(code: &str, call: &Range<usize>) -> bool {
    let near = &code[code.floor_char_boundary(call.start.saturating_sub(400))..call.start];
    let directive = near.lines().map(str::trim).rfind(|line| line.starts_with('#'));
    let local = regex!(r"^#\s*(ifndef\s+ONLINE_JUDGE|ifdef\s+(LOCAL|_DEBUG|_WIN32|_MSC_VER))$");
    directive.is_some_and(|directive| local.is_match(directive))
}

/// The stream may reach `setIn` through a variable, so it is the opening of files that is changed.
fn in_java(source: &Source) -> Vec<Redirect> {
    const STREAMS: [(&str, &str, &str); 3] = [
        (
            "System.setIn",
            "FileInputStream",
            "new java.io.FileInputStream(java.io.FileDescriptor.in)",
        ),
        (
            "System.setOut",
            "FileOutputStream",
            "new java.io.FileOutputStream(java.io.FileDescriptor.out)",
        ),
        ("System.setOut", "PrintStream", "System.out"),
    ];
    let code = source.code();
    let mut redirects = Vec::new();
    for (name, class, standard) in STREAMS.into_iter().filter(|(name, ..)| code.contains(name)) {
        for (call, arguments) in source.calls(class) {
            let before = code[..call.start].trim_end_matches("java.io.").trim_end();
            let Some(before) = before.strip_suffix("new") else { continue };
            let first = &code[arguments[0].clone()];
            let opens_a_file = match class {
                "PrintStream" => regex!(r#"^\s*("|new\s+(java\.io\.)?File\b)"#).is_match(first),
                _ => !first.contains("FileDescriptor"),
            };
            // It claims to throw what opening a file does, so that a `catch` of that compiles.
            let harmless = format!(
                "new Object() {{ <T> T same(T stream) throws java.io.FileNotFoundException \
                {{ return stream; }} }}.same({standard})"
            );
            let range = before.len()..call.end;
            redirects.extend(opens_a_file.then_some(Redirect { range, name, harmless }));
        }
    }
    redirects
}

fn in_python(source: &Source) -> Vec<Redirect> {
    let code = source.code();
    let redirect = |(range, arguments): (Range<usize>, Vec<Range<usize>>)| {
        let target = code[..range.start].trim_end().strip_suffix('=')?.trim_end();
        let (name, stream) = [("sys.stdin = open", "stdin"), ("sys.stdout = open", "stdout")]
            .into_iter()
            .find(|(_, stream)| target.ends_with(stream))?;
        let file = source.text()[arguments[0].clone()].trim();
        let is_standard = matches!(file, "0" | "1") || file.contains("/dev/std");
        let harmless = format!("__import__('sys').{stream}");
        (!is_standard).then_some(Redirect { range, name, harmless })
    };
    source.calls("open").into_iter().filter_map(redirect).collect()
}
