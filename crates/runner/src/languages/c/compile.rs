//! C and C++: each file is compiled on a thread of its own, and then all are linked.

use std::{ffi::OsString, fs, thread};

use super::{CC, CXX, Style, precompiled};
use crate::{
    Build, Language,
    build::{BuildFolder, Installation, Stop, cache},
    joined,
    languages::native::{FALLBACK, PROGRAM},
    os::NATIVE,
};

const PRELUDE: &str = "simpan_prelude.h";
/// What of ours is linked into the program.
const RUNTIME: &str = "simpan_runtime.c";
/// Headers for when the machine has none of the name.
const STAND_INS: &str = "simpan_include";
/// Headers that come before the compiler's own.
const OVERRIDES: &str = "simpan_overrides";

const HOOKS: &str = include_str!("files.c");
const LITTER: &str = include_str!("litter.c");
const WHOLE_LIBRARY: &str = include_str!("stdc++.h");

const COMPILE: [&str; 12] = [
    "-c",
    // As on the sites' processors, where a product is rounded before it is added.
    "-ffp-contract=off",
    "-pipe",
    "-DONLINE_JUDGE",
    "-DBOJ",
    "-fsigned-char",
    "-fdiagnostics-color=never",
    "-fmax-errors=10",
    "-Wreturn-type",
    "-Wmain",
    "-Wformat",
    "-Wno-unused-result",
];
const C: [&str; 2] = ["-xc", "-std=gnu11"];
/// A program of one file need not compile what it leaves unused of a header such as testlib's.
const QUICK: [&str; 2] = ["-Og", "-fwhole-program"];
const EXPERIMENT: [&str; 3] = ["-O0", "-w", "-fmax-errors=200"];
const SANITIZE: [&str; 5] = [
    "-fsanitize=address,undefined",
    "-fno-sanitize=return",
    "-fno-omit-frame-pointer",
    "-O1",
    // Lines, and no variables.
    "-g1",
];
/// A program from the cache runs in another folder than it was built in, so it names none.
const RENAME_FOLDER: &str = "-fdebug-prefix-map";

/// All that a program depends on besides its build.
pub(super) fn recipe() -> Vec<&'static str> {
    let files = [NATIVE.last_words, HOOKS, LITTER, WHOLE_LIBRARY, RENAME_FOLDER];
    let system = [NATIVE.compile, NATIVE.link, NATIVE.headers.as_flattened(), &files].concat();
    let styles =
        [Style::Plain, Style::Sanitized, Style::Watched, Style::Unoptimised].map(Style::options);
    [&COMPILE[..], &C, &QUICK, &SANITIZE, &styles.concat(), &system].concat()
}

/// Compiles and links, and returns the warnings' log.
pub(super) fn compile(build: &Build, folder: &BuildFolder) -> Result<String, Stop> {
    let adapted = build.sources.iter().any(|placed| placed.source.allowed_files.is_some());
    let litter = if build.style == Style::Unoptimised { LITTER } else { "" };
    folder
        .write(RUNTIME, &[NATIVE.last_words, litter, if adapted { HOOKS } else { "" }].concat())?;
    folder.write(PRELUDE, build.prelude.as_deref().unwrap_or_default())?;
    fs::create_dir_all(folder.path(STAND_INS).join("bits"))?;
    fs::write(folder.path(STAND_INS).join("bits/stdc++.h"), WHOLE_LIBRARY)?;
    fs::create_dir(folder.path(OVERRIDES))?;
    for [name, text] in NATIVE.headers {
        fs::write(folder.path(OVERRIDES).join(name), text)?;
    }

    let link = if adapted { NATIVE.hooks } else { &[] };
    if !build.fallback.is_empty() {
        make(build, folder, FALLBACK, &build.fallback, link)?;
    }
    make(build, folder, PROGRAM, &[], link)
}

pub(super) fn compiler(build: &Build, folder: &BuildFolder) -> Result<Installation, Stop> {
    let is_c = folder.language == Language::C && units(build).iter().all(|unit| unit.is_c(build));
    if is_c { CC } else { CXX }.installed(folder)
}

/// A file that is compiled by itself.
struct Unit<'a> {
    name: &'a str,
    /// Whether it is a user's file, or includes one.
    is_users: bool,
}

fn units(Build { sources, support, .. }: &Build) -> Vec<Unit<'_>> {
    let users = sources.iter().filter(|placed| !placed.included);
    let users = users.map(|placed| (&placed.name, placed.source.text(), true));
    let ours = support.iter().map(|(name, text)| (name, text.as_str(), false));
    let mut units = Vec::new();
    for (name, text, is_users) in users.chain(ours) {
        // A macro may stand for the name, so any `#include` but the library's counts.
        let includes = regex!(r"#\s*include\s*[^<\s]").is_match(text);
        let is_users = is_users || (includes && sources.iter().any(|placed| placed.included));
        if Language::of(name.as_ref()).is_some_and(Language::is_c_family) {
            units.push(Unit { name, is_users });
        }
    }
    units.push(Unit { name: RUNTIME, is_users: false });
    units
}

impl Unit<'_> {
    /// A `.c` file follows the solution into C or C++.
    fn is_c(&self, build: &Build) -> bool {
        self.name == RUNTIME || (build.language == Language::C && self.name.ends_with(".c"))
    }

    fn object(&self) -> String {
        format!("{}.o", self.name)
    }

    /// The options that say how it is compiled.
    fn flags(&self, build: &Build) -> Vec<OsString> {
        let mut words: Vec<OsString> = COMPILE.map(OsString::from).into();
        let mut add = |more: &[&str]| words.extend(more.iter().map(OsString::from));
        match self.is_c(build) {
            true => add(&C),
            false => add(&["-xc++", &format!("-std=gnu++{}", build.standard)]),
        }
        match (self.name, build.style.has_sanitizers()) {
            (RUNTIME, true) => add(&["-DSIMPAN_SANITIZED"]),
            (RUNTIME, false) => {}
            (_, true) => add(&[&SANITIZE[..], build.style.options()].concat()),
            (_, false) if build.is_experiment => add(&EXPERIMENT),
            (_, false) if !build.quick => add(build.style.options()),
            (_, false) if units(build).len() == 2 => add(&QUICK),
            (_, false) => add(&QUICK[..1]),
        }
        words.retain(|word| build.unknown.iter().all(|it| word != it));
        words
    }

    fn arguments(&self, build: &Build, last: &[&str]) -> Vec<OsString> {
        let mut words = self.flags(build);
        let mut add = |more: &[&str]| words.extend(more.iter().map(OsString::from));
        if build.language == Language::C {
            add(&["-DSOLUTION_IN_C"]);
        }
        add(&["-idirafter", STAND_INS, "-o", &self.object(), self.name]);
        if self.is_users {
            add(&Vec::from_iter(build.options.iter().map(String::as_str)));
            add(&[&["-I", OVERRIDES], NATIVE.compile, last].concat());
            add(if build.prelude.is_some() { &["-include", PRELUDE] } else { &[] });
        }
        words
    }

    /// Each set of flags takes a precompiled header of its own, so only the usual ones get one.
    fn has_precompiled_header(&self, build: &Build) -> bool {
        let is_usual = (build.language, build.standard) == (Language::Cpp, 17)
            && build.options.is_empty()
            && build.prelude.is_none()
            && !build.quick;
        // A driver of ours stands for the file that it includes.
        let own = build.sources.iter().find(|it| it.name == self.name);
        let source = own.or(build.sources.first().filter(|it| it.included));
        cfg!(target_os = "linux")
            && is_usual
            && !build.sources.iter().any(|it| precompiled::needs_it_whole(&it.source))
            && source.is_some_and(|it| precompiled::comes_first(&it.source))
    }

    fn compile(
        &self,
        build: &Build,
        folder: &BuildFolder,
        compiler: &Installation,
        last: &[&str],
    ) -> Result<String, Stop> {
        let arguments = self.arguments(build, last);
        if !self.is_users {
            let recipe = (&arguments, fs::read_to_string(folder.path(self.name))?, &build.support);
            let compile = || folder.run(compiler, &arguments);
            return cache::part(&compiler.command, &recipe, (folder, self.object()), compile);
        }
        let quickly = || {
            let style = if build.is_experiment { Style::Unoptimised } else { build.style };
            let flags = self.flags(&Build { is_experiment: false, style, ..build.clone() });
            precompiled::compile(compiler, folder, flags, &arguments)
        };
        match self.has_precompiled_header(build).then(quickly).flatten() {
            // Only a plain compile may say that a solution does not build.
            Some(Err(Stop::Rejected(_) | Stop::Refused(_)))
                if !build.is_experiment && !build.is_ahead() => {}
            Some(compiled) => return compiled,
            None => {}
        }
        folder.run(compiler, arguments)
    }
}

fn make(
    build: &Build,
    folder: &BuildFolder,
    program: &str,
    options: &[&str],
    link: &[&str],
) -> Result<String, Stop> {
    let units = units(build);
    let compiler = &compiler(build, folder)?;
    let renaming =
        format!("{RENAME_FOLDER}={}=.", folder.path("").components().as_path().display());
    let options = &[options, &[&renaming]].concat();
    let logs: Vec<Result<String, Stop>> = thread::scope(|scope| {
        let compile = |unit: &Unit| unit.compile(build, folder, compiler, options);
        let threads: Vec<_> = units.iter().map(|unit| scope.spawn(move || compile(unit))).collect();
        threads.into_iter().map(|thread| joined(thread.join())).collect()
    });
    let log = logs.into_iter().collect::<Result<String, _>>()?;

    let mut arguments = vec!["-o".to_owned(), program.to_owned()];
    arguments.extend(units.iter().map(Unit::object));
    let sanitize = build.style.has_sanitizers().then_some(&SANITIZE[0]);
    let litter = (build.style == Style::Unoptimised && cfg!(target_os = "linux"))
        .then_some(&"-Wl,--wrap=main");
    let libraries = NATIVE.link.iter().chain(link).chain(sanitize).chain(litter);
    arguments.extend(libraries.map(|&it| it.to_owned()));
    folder.run(compiler, arguments).map(|_| log)
}
