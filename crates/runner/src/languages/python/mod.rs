//! Python.

mod outline;

use std::path::{Path, PathBuf};

use simpan_text::say::runner as say;

use super::{Call, Executor, File, Identity, Starter};
use crate::{
    Build, Regex, Source, Style,
    build::{BuildFolder, Installation, Package, Stop, Tool},
    ending::{Finding, Found, Said, after, quoted},
    habits::mends::{Mend, neighbours, web_spaces},
    launch::Launch,
    site::Allowance,
    source::{Outline, mask},
};

const CPYTHON: Package =
    Package { name: "Python", apt: "python3", brew: Some("python"), winget: "Python.Python.3.12" };
const PYPY: Tool = Tool::new("PYPY", &["pypy3"], CPYTHON, locate);
const PYTHON: Tool = Tool::new(
    "PYTHON",
    // On Windows, `python3` is usually a stand-in that opens the store.
    if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] },
    CPYTHON,
    locate,
);

const CHECK: &str = "simpan-check";
const HOOKS: File = ("sitecustomize.py", include_str!("sitecustomize.py"));
const SERVER: File = ("simpan_warm.py", include_str!("simpan_warm.py"));
/// Windows takes no limit on a process's stack from outside.
const LAUNCHER: Option<File> =
    if cfg!(windows) { Some(("simpan_main.py", include_str!("simpan_main.py"))) } else { None };

/// What LeetCode imports.
const LIBRARY: &str = "math heapq bisect itertools functools copy typing collections";

pub(super) struct Python;

impl Executor for Python {
    fn identity(&self) -> Identity {
        Identity { name: "Python", extensions: &["py"], tags: &["python", "pypy"] }
    }

    fn compiler(&self, build: &Build) -> &'static Tool {
        if build.pypy && PYTHON.chosen().is_none() && PYPY.find().is_ok() { &PYPY } else { &PYTHON }
    }

    fn probe(&self) -> &'static str {
        include_str!("probe.py")
    }

    fn comment(&self, rest: &str) -> Option<usize> {
        mask::line_comment(rest, "#")
    }

    fn literal(&self, _: &str, rest: &str) -> Option<mask::Literal> {
        mask::triple(rest).or_else(|| mask::on_one_line(rest))
    }

    fn outline(&self, code: &str) -> Outline {
        outline::indented(code)
    }

    fn reads_input(&self) -> &'static Regex {
        regex!(r"\b(input\s*\(|open\s*\(|stdin\b)")
    }

    fn has_overloads(&self) -> bool {
        false
    }

    /// Our copy is UTF-8, whatever the file's first lines say.
    fn tidy(&self, source: &mut Source) {
        let coding = regex!(r"\A(?:.*\n)??[ \t]*(#.*coding[:=].*)").captures(source.text());
        if let Some(comment) = coding.and_then(|it| it.get(1)) {
            source.blank(comment.range());
        }
    }

    fn prepare(&self, build: &mut Build, opens_files: bool) {
        opens_files.then_some(HOOKS).into_iter().chain(LAUNCHER).for_each(|it| build.add_file(it));
    }

    fn compile(&self, build: &Build, folder: &BuildFolder) -> Result<String, Stop> {
        folder.write(CHECK, include_str!("check.py"))?;
        let arguments = ["-Xutf8", "-Wignore", "-S", CHECK].into_iter().chain(build.files("py"));
        folder.run(&self.compiler(build).installed(folder)?, arguments)
    }

    fn mends(&self, built: bool) -> &'static [Mend] {
        if built { &[neighbours] } else { &[web_spaces] }
    }

    fn launch(&self, build: &Build, folder: &mut BuildFolder) -> Result<Launch, Stop> {
        let (python, script) =
            (self.compiler(build).installed(folder)?, folder.path(&build.entry_file()));
        let (program, style) = (python.command[0].clone(), build.style);
        let launch = Launch::new(python, move |start, job| {
            job.command = vec![program.clone(), "-B".into(), "-Xutf8".into()];
            job.command.extend(start.warm.then(|| start.build.join(SERVER.0).into()));
            if let Some((launcher, _)) = LAUNCHER {
                job.command.extend([
                    start.build.join(launcher).into(),
                    start.limits.stack.to_string().into(),
                ]);
            }
            job.command.push(script.clone().into());
            // The order of a set of strings is then the same in every run.
            let seed = if style == Style::Rehashed { "1" } else { "0" };
            job.environment.push(("PYTHONHASHSEED".into(), seed.into()));
            job.environment
                .extend(start.input_file.map(|_| ("PYTHONPATH".into(), start.build.into())));
            Ok(())
        });
        Ok(launch)
    }

    /// The sites choose a new seed for each run.
    fn other_styles(&self, build: &Build) -> Vec<Style> {
        let has_sets =
            |it: &Source| regex!(r"\b(frozen)?set\b|\{[^:{}]*\bfor\b").is_match(it.code());
        Vec::from_iter(build.learners().any(has_sets).then_some(Style::Rehashed))
    }

    fn allowance(&self) -> [Allowance; 2] {
        let real = PYTHON.find().ok().and_then(|it| Path::new(&it[0]).canonicalize().ok());
        let is_pypy = real.is_some_and(|it| {
            it.file_name().is_some_and(|it| it.to_string_lossy().contains("pypy"))
        });
        [
            Allowance { times: 3, plus: 2 },
            Allowance { times: 2, plus: if is_pypy { 128 } else { 32 } },
        ]
    }

    /// It has its own limit on recursion, and its frames are nothing like C's.
    fn stack(&self, memory: u64, _: Option<u64>) -> u64 {
        memory
    }

    /// It forks.
    fn server(&self) -> Option<File> {
        cfg!(unix).then_some(SERVER)
    }

    fn explain(&self, &Said { stderr, names, sources, .. }: &Said) -> Found {
        let mentions = |word| sources.iter().any(|it| !it.mentions(word).is_empty());
        let trace = after(stderr, "Traceback (most recent call last):\n")?;
        let finding = match quoted(trace.lines().find(|line| !line.starts_with(' '))?) {
            error if error.starts_with("RecursionError") => {
                Finding::TooDeep(say::recursion_limit(match mentions("setrecursionlimit") {
                    false => say::raise_recursion_limit(),
                    true if mentions("lru_cache") || mentions("cache") => {
                        say::recursion_through_cache()
                    }
                    true => say::past_own_recursion_limit(),
                }))
            }
            error if error.starts_with("MemoryError") => Finding::OutOfMemory,
            error if error.ends_with("] File too large") => Finding::FileTooLarge,
            error => Finding::exception(error),
        };
        Some((finding, names.places(trace).last()))
    }

    fn driver(&self) -> Option<File> {
        Some(("simpan_driver.py", include_str!("simpan_driver.py")))
    }

    fn fit_driver(&self, text: &str, call: &Call, _: &mut Build) -> String {
        let library = if call.has_library { LIBRARY } else { "" };
        call.named_in(text).replace("LIBRARY = \"\"", &format!("LIBRARY = {library:?}"))
    }

    fn loader(&self) -> Option<File> {
        Some(("simpan_loader.py", include_str!("simpan_loader.py")))
    }

    fn starter(&self) -> Option<Starter> {
        Some(Starter {
            dialect: include_str!("starter/dialect.yaml"),
            by_tokens: include_str!("starter/tokens.py"),
            by_lines: include_str!("starter/lines.py"),
        })
    }
}

/// Runs skip a version manager's stand-in on every system, as it takes longer than most tests.
fn locate(found: &mut Installation, _: &Tool, folder: &BuildFolder) -> Result<(), Stop> {
    let answer = folder.ask_script(&found.command, &["-Xutf8"], include_str!("home.py"))?;
    let said = |start: &'static str| answer.lines().filter_map(move |it| it.strip_prefix(start));
    found.readable.extend(said("path ").map(PathBuf::from));
    said("python ").for_each(|it| found.go_straight_to(it.as_ref()));
    Ok(())
}
