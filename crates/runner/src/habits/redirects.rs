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
    redirects.retain(|redirect| {
        let file = source.literal(redirect.range.clone()).map(|file| &source.text()[file]);
        file.is_none_or(|file| !allowed_files.contains(&file))
    });
    let name = redirects.iter().min_by_key(|redirect| redirect.range.start)?.name;
    let edits = redirects.into_iter().map(|redirect| (redirect.range, redirect.harmless));
    source.edit_at(edits.collect()).map(|place| say::redirect_ignored(place, name))
}

/// Each call of `function`: its range, and the ranges of its arguments.
fn calls(source: &Source, function: &str) -> Vec<(Range<usize>, Vec<Range<usize>>)> {
    let mut calls: Vec<(Range<usize>, _)> = Vec::new();
    for start in source.mentions(function) {
        let after = source.code()[start + function.len()..].trim_start();
        if after.starts_with('(') && calls.last().is_none_or(|(last, _)| last.end <= start) {
            let open = source.code().len() - after.len();
            let Some((arguments, end)) = source.arguments(open) else { break };
            calls.push((start..end, arguments));
        }
    }
    calls
}

fn in_c(source: &Source) -> Vec<Redirect> {
    let code = source.code();
    let mut redirects = Vec::new();
    for name in ["freopen", "freopen_s"] {
        for (mut range, arguments) in calls(source, name) {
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
    let lines = code[..call.start].lines().rev().take(8).map(str::trim);
    let directive = lines.into_iter().find(|line| line.starts_with('#'));
    let local = regex!(r"^#\s*(ifndef\s+ONLINE_JUDGE|ifdef\s+(LOCAL|_DEBUG|_WIN32|_MSC_VER))$");
    directive.is_some_and(|directive| local.is_match(directive))
}

fn in_java(source: &Source) -> Vec<Redirect> {
    let code = source.code();
    let mut redirects = Vec::new();
    for (method, name, stream) in
        [("setIn", "System.setIn", "System.in"), ("setOut", "System.setOut", "System.out")]
    {
        for (range, arguments) in calls(source, method) {
            let argument = &code[arguments[0].clone()];
            if code[..range.start].trim_end().ends_with("System.") && names_a_file(argument) {
                // The call that replaces it throws what opening a file does, so a `catch` compiles.
                let harmless = format!(
                    "{method}(new Object() {{ <T> T same(T stream) throws \
                    java.io.FileNotFoundException {{ return stream; }} }}.same({stream}))"
                );
                redirects.push(Redirect { range, name, harmless });
            }
        }
    }
    redirects
}

fn names_a_file(argument: &str) -> bool {
    regex!(
        r#"\bnew\s+(java\.io\.)?(File(In|Out)putStream\s*\(|PrintStream\s*\(\s*("|new\s+File\b))"#
    )
    .is_match(argument)
        && !argument.contains("FileDescriptor")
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
    calls(source, "open").into_iter().filter_map(redirect).collect()
}
