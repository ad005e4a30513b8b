//! `bits/stdc++.h`, compiled once and kept. Reading it is most of the time that a solution takes to build.

use std::{
    ffi::OsString,
    fs::{self, File},
    io,
    path::PathBuf,
};

use crate::{
    Source,
    build::{BuildFolder, Installation, Stop, cache},
    os,
};

const HEADER: &str = "simpan_library.h";
/// Clang has other rules for when one may be used. Three headers are passed over by their guards: GCC
/// instantiates their templates anew in every build, which takes a quarter of its time.
const TEXT: &str = "#ifdef __clang__
#error
#endif
#define _GLIBCXX_FILESYSTEM 1
#define _GLIBCXX_FUTURE 1
#define _GLIBCXX_REGEX 1
#include <bits/stdc++.h>
";

/// Whether it has a name of those three, which it may use or may clash with.
pub(super) fn needs_it_whole(source: &Source) -> bool {
    let names = regex!(
        r"regex|\b(w?[cs]match|(w?[cs])?sub_match|match_results|filesystem|(shared_)?future\w*|promise|packaged_task|launch|async)\b"
    );
    names.is_match(source.code())
}

/// Whether only other library headers come before it, so that no macro or pragma changes what it means.
pub(super) fn comes_first(source: &Source) -> bool {
    regex!(r"\A(\s*#\s*include\s*<[a-z_]+(\.h)?>)*\s*#\s*include\s*<bits/stdc\+\+\.h>")
        .is_match(source.code())
}

/// Compiles a file that starts with the header, and returns the log. `flags` are those of the `arguments`
/// that the header depends on. `None` if the file is to be compiled plainly.
pub(super) fn compile(
    compiler: &Installation,
    folder: &BuildFolder,
    flags: Vec<OsString>,
    arguments: &[OsString],
) -> Option<Result<String, Stop>> {
    let kept = kept(compiler, folder, flags).transpose()?;
    let compiled = kept.and_then(|kept| {
        let mut compiler = compiler.clone();
        compiler.readable.push(kept);
        folder.run(&compiler, arguments.iter().cloned().chain(["-include".into(), HEADER.into()]))
    });
    // A learner is not to read of a file that they never wrote.
    Some(compiled).filter(|it| !it.as_ref().is_ok_and(|log| log.contains(HEADER)))
}

/// The compiled header in the cache, with a link to it where GCC looks.
fn kept(
    compiler: &Installation,
    folder: &BuildFolder,
    flags: Vec<OsString>,
) -> Result<Option<PathBuf>, Stop> {
    let made = "simpan_library";
    folder.write(HEADER, TEXT)?;
    let kept = cache::shared_file(&compiler.command, &(&flags, TEXT), |kept| {
        let words = ["-xc++-header", HEADER, "-o", made].map(OsString::from);
        folder.run(compiler, flags.iter().cloned().chain(words))?;
        io::copy(&mut File::open(folder.path(made))?, kept)?;
        Ok(fs::remove_file(folder.path(made))?)
    })?;
    Ok(kept.filter(|it| os::link(it, &folder.path(&format!("{HEADER}.gch"))).is_ok()))
}
