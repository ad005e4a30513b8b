//! What only Visual Studio accepts. The build supplies the headers in `native/`.

use std::ops::Range;

use simpan_text::{Text, say::runner as say};

use crate::{Source, source::Edit};

/// Headers that a build stands in for, when the machine has none of the name.
pub(crate) const HEADERS: [&str; 7] =
    ["windows.h", "conio.h", "tchar.h", "crtdbg.h", "stdafx.h", "pch.h", "SDKDDKVer.h"];

/// What `native/microsoft.h` defines.
const LIBRARY: [&str; 15] = [
    "scanf_s",
    "sscanf_s",
    "fscanf_s",
    "printf_s",
    "sprintf_s",
    "strcpy_s",
    "strcat_s",
    "memcpy_s",
    "strtok_s",
    "gets_s",
    "gets",
    "fopen_s",
    "freopen_s",
    "__int64",
    "_countof",
];

/// The names from Microsoft's C library that a source uses and does not define.
pub(crate) fn needs_microsoft_library(source: &Source) -> Vec<&'static str> {
    let defines = |name: &str| {
        source.function(name).is_some() || source.code().contains(&format!("define {name}"))
    };
    LIBRARY.into_iter().filter(|name| !source.mentions(name).is_empty() && !defines(name)).collect()
}

pub(super) fn adapt(source: &mut Source) -> Vec<Text> {
    [headers, library, wide_formats, void_main, pause]
        .into_iter()
        .filter_map(|habit| habit(source))
        .collect()
}

fn headers(source: &mut Source) -> Option<Text> {
    let mut edits = Vec::new();
    for found in regex!(r#"(include)\s*[<"]([\w.]+)"#).captures_iter(source.text()) {
        let (word, name) = (found.get(1)?, found.get(2)?);
        // Windows ignores the case of a file's name.
        let header = HEADERS.iter().find(|header| header.eq_ignore_ascii_case(name.as_str()));
        if let Some(&header) = header.filter(|_| source.code().get(word.range()) == Some("include"))
        {
            edits.push((name.range(), header.to_owned()));
        }
    }
    let used = HEADERS.into_iter().filter(|header| edits.iter().any(|(_, name)| name == header));
    let names = used.collect::<Vec<_>>().join(", ");
    source.edit_at(edits).map(|place| say::windows_header(place, &names))
}

/// `%I64d` would print 64 columns here.
fn wide_formats(source: &mut Source) -> Option<Text> {
    let found = source.text().match_indices("%I64").map(|(at, _)| at);
    let in_strings = source.literals();
    let in_string = |at: &usize| {
        in_strings
            .get(in_strings.partition_point(|it| it.end <= *at))
            .is_some_and(|it| it.contains(at))
    };
    let edits = found.filter(in_string).map(|at| (at..at + "%I64".len(), "%ll".to_owned()));
    source.edit_at(edits.collect()).map(|place| say::microsoft_library(place, "%I64"))
}

fn library(source: &mut Source) -> Option<Text> {
    let names = needs_microsoft_library(source);
    let first = names.iter().flat_map(|name| source.mentions(name)).min()?;
    let warning = say::microsoft_library(source.place(first), &names.join(", "));
    let mut edits = Vec::new();
    for (name, format) in [("scanf_s", 0), ("sscanf_s", 1), ("fscanf_s", 1)] {
        if names.contains(&name) {
            let calls = source.calls(name);
            let sizes =
                calls.iter().filter_map(|(_, all)| buffer_sizes(source, all.get(format..)?));
            edits.extend(sizes.flatten());
        }
    }
    source.edit(edits);
    Some(warning)
}

/// Edits that drop the size which `scanf_s` takes after each buffer, and `scanf` does not.
/// The first of `arguments` is the format.
fn buffer_sizes(source: &Source, arguments: &[Range<usize>]) -> Option<Vec<Edit>> {
    let mut rest = arguments.iter();
    let conversions = &source.text()[source.literal(rest.next()?.clone())?];
    let mut edits = Vec::new();
    for found in regex!(r"%(\*?)\d*[hlLjzt]*(\[\^?\]?[^\]]*\]|.)").captures_iter(conversions) {
        if found[1].is_empty() && &found[2] != "%" {
            rest.next()?;
            if found[2].starts_with(['c', 's', '[']) {
                let size = rest.next()?;
                edits.push((size.start - 1..size.end, String::new()));
            }
        }
    }
    Some(edits)
}

/// `void main` gets another name, so that its `return;` holds, and an `int main` that calls it.
fn void_main(source: &mut Source) -> Option<Text> {
    source.mentions("main").first()?;
    let main = source.functions().into_iter().find(|f| f.name == "main" && f.depth == 0)?;
    let void = source.mentions("void").into_iter().find(|&at| at == main.whole.start)?;
    let heading = &source.code()[void + "void".len()..main.body.start];
    let passed = if heading.contains(',') { "argc, argv" } else { "" };
    let wrapper = format!(
        " int main(int argc, char **argv) {{ (void)argc; (void)argv; simpan_main({passed}); return 0; }}"
    );
    let renamed = format!("void{}", heading.replacen("main", "simpan_main", 1));
    let edits = vec![(void..main.body.start, renamed), (main.body.end..main.body.end, wrapper)];
    source.edit_at(edits).map(say::void_main)
}

/// `system("pause")` and `system("cls")` are for a console window.
fn pause(source: &mut Source) -> Option<Text> {
    let call = regex!(r#"(?i)(?:\bstd::|\b)system\s*\(\s*"\s*(?:pause|cls)\b[^"\n]*"\s*\)"#);
    source.mentions("system").first()?;
    let found = call.find_iter(source.text()).map(|found| found.range());
    let in_code = found.filter(|range| !source.code()[range.clone()].starts_with(' '));
    let edits = in_code.map(|range| (range, "(0)".to_owned())).collect();
    source.edit_at(edits).map(say::pause_ignored)
}
