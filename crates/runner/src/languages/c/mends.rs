//! [Mends](crate::habits::mends) for C and C++.

use simpan_text::{Text, say::runner as say};

use super::{style::FILL_LOCALS, visual_studio};
use crate::{Build, Language, Source, build::Placed, habits::mends::is_about_an_option};

pub(super) fn words(log: &str) -> impl Iterator<Item = &str> {
    log.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// Dev-C++ comes with GCC 4.9.
pub(super) fn old_compiler(build: &mut Build, log: &str) -> Option<Vec<Text>> {
    is_about_an_option(log).then_some(())?;
    match log.contains(FILL_LOCALS) {
        true => build.unknown.push(FILL_LOCALS),
        false => (build.standard != 14).then(|| build.standard = 14)?,
    }
    Some(Vec::new())
}

/// GCC 14 and Clang 16 made errors of much that the sites' older C compilers only warn of.
pub(super) fn strict_compiler(build: &mut Build, log: &str) -> Option<Vec<Text>> {
    (build.language == Language::C).then_some(())?;
    let named = regex!(r"error: .*\[-W(?:error[=,])?(?:-W)?([\w-]+)\]").captures_iter(log);
    named.filter_map(|it| build.add(&[&format!("-Wno-error={}", &it[1])])).last()?;
    Some(Vec::new())
}

/// Windows ignores the case of a file's name, so the stand-in is named as the source spells it.
pub(super) fn windows_header(build: &mut Build, log: &str) -> Option<Vec<Text>> {
    let missing =
        regex!(r"(?i)fatal error: '?((windows|conio|tchar|crtdbg|stdafx|pch|sdkddkver)\.h)");
    let stand_in = include_str!("windows.h");
    build.support.push((missing.captures(log)?[1].to_owned(), stand_in.to_owned()));
    build.add(&["-idirafter", "."]);
    let all = build.support.iter().filter(|(_, text)| text == stand_in);
    let names = all.map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
    Some(build.warn("include", |place| say::windows_header(place, &names)))
}

/// A `main` for trying things out gives way to the driver's or the harness's.
pub(super) fn own_main(build: &mut Build, log: &str) -> Option<Vec<Text>> {
    regex!(r"(redefinition|multiple definition|conflicting|duplicate).*main|main. must return")
        .find(log)?;
    let starter = usize::from(build.entry.is_none());
    let mut others = build.sources.iter_mut().skip(starter).filter(|it| !it.quiet);
    let placed =
        others.find(|it| it.source.place_of("main").is_some() && !it.name.starts_with("own_"))?;
    let warning = say::own_main(placed.source.place_of("main")?);
    let wrapper =
        format!("#define main simpan_unused\n#include \"own_{}\"\n#undef main\n", placed.name);
    let source = Source::new(&placed.name, placed.source.language(), &wrapper);
    let outer = Placed { source, quiet: true, ..placed.clone() };
    (placed.name, placed.included) = (format!("own_{}", placed.name), true);
    build.sources.push(outer);
    Some(vec![warning])
}

/// It gets another name, so that its `return;` holds, and an `int main` that calls it.
pub(super) fn void_main(build: &mut Build, log: &str) -> Option<Vec<Text>> {
    regex!(r"main. (must return|is not) .int").find(log)?;
    let named = "__asm__(\"simpan_main\")";
    build.add(&[&format!(
        "-Dmain(...)=simpan_main(__VA_ARGS__) {named}; void simpan_main(__VA_ARGS__)"
    )])?;
    let caller = "int main(int count, char **words) { simpan_main(count, words); return 0; }";
    build.support.push((
        "simpan_main.c".into(),
        format!("void simpan_main(int, char **) {named};\n{caller}"),
    ));
    Some(build.warn("main", say::void_main))
}

/// `microsoft.h` defines each name for which it is given `WANTS_name`.
pub(super) fn microsoft_library(build: &mut Build, log: &str) -> Option<Vec<Text>> {
    let named =
        visual_studio::microsoft_names().filter(|name| words(log).any(|word| word == *name));
    named.filter_map(|name| build.add(&[&format!("-DWANTS_{name}")])).last()?;
    build.support.push(("simpan_microsoft.h".into(), visual_studio::MICROSOFT_LIBRARY.into()));
    build.add(&["-include", "simpan_microsoft.h"]);
    let names: Vec<&str> =
        build.options.iter().filter_map(|it| it.strip_prefix("-DWANTS_")).collect();
    Some(build.warn(names[0], |place| say::microsoft_library(place, &names.join(", "))))
}

/// `%I64d` would print 64 columns of an `int` here.
pub(super) fn wide_formats(build: &mut Build, log: &str) -> Option<Vec<Text>> {
    // A compiler cannot check the formats of Microsoft's own functions.
    let is_microsofts =
        build.options.iter().any(|it| it.starts_with("-DWANTS_") && it.ends_with("_s"));
    let is_warned = log.contains("[-Wformat") && log.contains("%I64");
    ((is_warned || is_microsofts) && !cfg!(windows)).then_some(())?;
    let standard = |(at, wide): (usize, &str)| (at..at + wide.len(), "%ll".to_owned());
    let warning = |place| say::microsoft_library(place, "%I64");
    build.edit(|it| it.text().match_indices("%I64").map(standard).collect(), warning)
}

/// A program that is not for BOJ may have a `BOJ` of its own.
pub(super) fn site_macros(build: &mut Build, log: &str) -> Option<Vec<Text>> {
    let name = words(log).find(|word| matches!(*word, "BOJ" | "ONLINE_JUDGE"))?;
    build.add(&[&format!("-U{name}")]).map(|()| Vec::new())
}

/// Over 2 GB of globals do not link as usual. Once they do, the verdict names their size.
pub(super) fn large_data(build: &mut Build, log: &str) -> Option<Vec<Text>> {
    regex!("relocation (truncated|.* out of range)").find(log)?;
    build.add(&["-mcmodel=medium"]).map(|()| Vec::new())
}

pub(super) fn really_cpp(build: &mut Build, _: &str) -> Option<Vec<Text>> {
    let in_c = build.sources.iter().rfind(|it| it.source.language() == Language::C)?;
    let warning = say::really_cpp(in_c.source.path());
    (build.language == Language::C).then(|| build.language = Language::Cpp).map(|()| vec![warning])
}

/// Visual Studio's headers include more of each other than GCC's do.
pub(super) fn implied_headers(build: &mut Build, log: &str) -> Option<Vec<Text>> {
    const USUAL: [&str; 8] =
        ["algorithm", "climits", "cmath", "cstdint", "cstdio", "cstdlib", "cstring", "string"];
    regex!(r"not declared|undeclared|member (of|named .* in namespace) .std|not name a")
        .find(log)?;
    let has_all = build.learners().any(|it| it.text().contains("bits/stdc++.h"));
    let suggested = regex!(r"defined in header .<(\w+)>").captures_iter(log);
    let headers = suggested.filter_map(|it| Some(it.get(1)?.as_str())).chain(USUAL);
    let headers =
        headers.filter(|_| build.language == Language::Cpp && !has_all).collect::<Vec<_>>();
    headers.into_iter().filter_map(|header| build.add(&["-include", header])).last()?;
    Some(vec![say::implied_headers()])
}

pub(super) fn other_standard(build: &mut Build, log: &str) -> Option<Vec<Text>> {
    let names = |hints: &[&str]| hints.iter().any(|hint| log.contains(hint));
    build.standard = match build.standard {
        _ if build.language == Language::C => return None,
        // C++17 put `size`, `data` and `byte` in `std`, where they meet a learner's globals.
        17 if names(&["is ambiguous", "C++17 does not allow"]) => 14,
        ..23 if names(&["++23", "++2b"]) => 23,
        14 if names(&["++17", "++1z"]) => 17,
        // What a newer library adds is just an unknown name to an older one.
        ..20 if names(&["++20", "++2a", "member", "declared"]) && !is_misspelt(build, log) => 20,
        _ => return None,
    };
    Some(vec![say::other_standard(build.standard)])
}

/// Whether the first unknown name is only ever used as a variable, so that no library has it. Trying a
/// newer one would double the wait for the commonest error.
fn is_misspelt(build: &Build, log: &str) -> bool {
    let unknown =
        regex!(r"error: (?:.([A-Za-z]\w*). was not declared in this scope)?").captures(log);
    let Some(name) = unknown.and_then(|it| it.get(1)).map(|it| it.as_str()) else { return false };
    let is_variable = |source: &Source| {
        let is_indexed_or_ends = |at: usize| {
            regex!(r"^\w+(\s*([-+*/%=!>&|\[\]).,;]|<[<=])| < )").is_match(&source.code()[at..])
        };
        source.mentions(name).into_iter().all(is_indexed_or_ends)
    };
    !name.contains('_') && build.learners().all(is_variable)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newer_standard_is_tried_for_a_function_and_not_for_a_variable() {
        let tried = |code: &str, name: &str| {
            let source = Source::new("a.cpp", Language::Cpp, code);
            let log = format!("a.cpp:1:9: error: ‘{name}’ was not declared in this scope");
            other_standard(&mut Build::new(Language::Cpp).solution("a", source), &log).is_some()
        };
        assert!(tried("int n = ssize(a);", "ssize") && tried("span<int> s;", "span"));
        assert!(!tried("if (visted[i]) cout << visted << endl;", "visted"));
    }
}
