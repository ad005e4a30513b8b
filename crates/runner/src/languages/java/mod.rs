//! Java.

mod classes;
pub(crate) mod compiler;
pub(crate) mod mends;

use std::{ffi::OsString, path::Path};

use simpan_text::Text;

use super::{Call, Executor, File, Identity, Starter};
use crate::{
    Build, Error, Limits, MEGABYTE, Regex, Source,
    build::{Attempt, BuildFolder, Installation, Package, Stop, Tool},
    ending::{Finding, Found, Said, after, quoted},
    habits::mends::{Mend, neighbours, web_spaces},
    launch::Launch,
    os,
    site::Allowance,
    source::{Outline, definitions, mask},
};

const JDK: Package = Package {
    name: "JDK",
    apt: "default-jdk",
    brew: Some("temurin"),
    winget: "EclipseAdoptium.Temurin.21.JDK",
};
const JAVAC: Tool =
    Tool { version_flag: "-version", ..Tool::new("JAVAC", &["javac"], JDK, locate) };
const JAVA: Tool = Tool { version_flag: "-version", ..Tool::new("JAVA", &["java"], JDK, locate) };

const SERVER: File = ("SimpanWarm.java", include_str!("SimpanWarm.java"));
const LAUNCHER: File = ("SimpanClasses.java", include_str!("SimpanClasses.java"));

/// A JVM then speaks English and UTF-8, whatever its version and the system's code page.
const TEXT: [&str; 6] = [
    "-Duser.language=en",
    "-Dfile.encoding=UTF-8",
    "-Dstdin.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];

const OUR_PREFIX: &str = "Simpan";

/// The first two make the compiler start sooner.
const COMPILERS_JVM: [&str; 3] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
const OPTIONS: [&str; 10] =
    ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "10", "-cp", ".", "-d", "."];

/// What our own classes use of `java.lang`.
const LANG: &str = "Boolean CharSequence Character Class ClassLoader ClassNotFoundException Double \
    Error Exception Float IllegalArgumentException Integer InterruptedException Iterable Long Math \
    NoSuchMethodException Number NumberFormatException Object Override Runnable Runtime String \
    StringBuilder System Thread ThreadGroup Throwable";

pub(super) struct Java;

impl Executor for Java {
    fn identity(&self) -> Identity {
        Identity { name: "Java", extensions: &["java"], tags: &[] }
    }

    fn compiler(&self, _: &Build) -> &'static Tool {
        &JAVAC
    }

    fn runtime(&self) -> Result<Option<(&'static Tool, Vec<OsString>)>, Error> {
        Ok(Some((&JAVA, java()?)))
    }

    fn probe(&self) -> &'static str {
        include_str!("Main.java")
    }

    fn literal(&self, _: &str, rest: &str) -> Option<mask::Literal> {
        mask::triple(rest).or_else(|| mask::on_one_line(rest))
    }

    fn outline(&self, code: &str) -> Outline {
        definitions::braced(code, definitions::heading)
    }

    fn reads_input(&self) -> &'static Regex {
        regex!(r"\bSystem\s*\.\s*in\b")
    }

    fn file_name(&self, build: &Build, stem: &str, source: &Source) -> String {
        let is_free = |name: &String| build.files("java").all(|it| it != name);
        let name = classes::file_stem(source).map(|class| format!("{class}.java")).filter(is_free);
        // The mark keeps it apart from the supporting classes.
        name.unwrap_or_else(|| format!("{stem}_.java"))
    }

    fn prepare(&self, build: &mut Build, opens_files: bool) {
        if opens_files || build.warm {
            build.add_file(LAUNCHER);
        }
        build.support.iter_mut().for_each(|(name, text)| text.insert_str(0, &imports_for(name)));
    }

    fn compile(&self, build: &Build, folder: &BuildFolder) -> Result<String, Stop> {
        let all_errors = ["-Xmaxerrs", "1000"].into_iter().filter(|_| build.is_experiment);
        let release = build.release.map(|version| format!("--release={version}"));
        let options = OPTIONS.into_iter().chain(all_errors).map(String::from).chain(release);
        let (options, javac) = (Vec::from_iter(options), JAVAC.installed(folder)?);
        let plainly = |more: Option<&str>| {
            let jvm = COMPILERS_JVM.into_iter().chain(TEXT).chain(more).map(|it| format!("-J{it}"));
            folder.run(
                &javac,
                jvm.chain(options.clone()).chain(build.files("java").map(String::from)),
            )
        };
        if build.entry.as_deref() == Some(compiler::CLASS) {
            let archiving = format!("-XX:ArchiveClassesAtExit={}", compiler::ARCHIVE);
            return plainly(Some(&archiving)).or_else(|_| plainly(None));
        }
        compiler::compile(&javac, &options, build, folder).unwrap_or_else(|| plainly(None))
    }

    fn mends(&self, built: bool) -> &'static [Mend] {
        match built {
            true => &[],
            false => &[
                web_spaces,
                mends::public_classes,
                mends::implied_imports,
                neighbours,
                mends::packages,
                mends::newer,
            ],
        }
    }

    fn recipe(&self) -> Option<(Vec<&'static Tool>, Vec<&'static str>)> {
        Some((vec![&JAVAC], OPTIONS.into()))
    }

    fn launch(&self, build: &Build, folder: &mut BuildFolder) -> Result<Launch, Stop> {
        let (class, called) = classes::to_start(build, folder)?;
        let java = JAVA.installed_as(java()?, folder)?;
        let mut command = java.command.clone();
        command.extend(called.map(|class| format!("-Dsimpan.class={class}").into()));
        let has_archive = folder.path(compiler::ARCHIVE).exists();
        Ok(Launch::new(java, move |start, job| {
            // The JVM keeps its own limits, and needs room beside the heap.
            job.resident = start.limits.memory.saturating_add(start.limits.stack + 256 * MEGABYTE);
            (job.address_space, job.stack) = (None, None);
            job.command = command.clone();
            job.command.extend(jvm_options(start.limits).map(OsString::from));
            // On Windows, Java's arguments lose the letters that the code page lacks.
            let beside = Path::new("..").join(start.build.file_name().unwrap_or_default());
            if has_archive {
                let archive =
                    format!("-XX:SharedArchiveFile={}", beside.join(compiler::ARCHIVE).display());
                // This is the compiler, which would fill a small heap several times over.
                job.command.extend([archive.into(), "-Xlog:disable".into(), "-Xms96m".into()]);
            }
            job.command.extend(["-cp".into(), beside.into()]);
            if start.warm {
                // Classes that live for one small run are not worth the optimising compiler.
                job.command.extend(["-XX:TieredStopAtLevel=1".into(), "SimpanWarm".into()]);
            } else if start.input_file.is_some() {
                job.command.push("SimpanClasses".into());
            }
            job.command.push(class.clone().into());
            Ok(())
        }))
    }

    fn allowance(&self) -> [Allowance; 2] {
        [Allowance { times: 2, plus: 1 }, Allowance { times: 2, plus: 16 }]
    }

    /// Half of a doubled limit is all of the stated one.
    fn stack(&self, memory: u64, sites: Option<u64>) -> u64 {
        sites.unwrap_or(memory / 2)
    }

    fn server(&self) -> Option<File> {
        Some(SERVER)
    }

    fn explain(&self, &Said { stderr, stdout, names, .. }: &Said) -> Found {
        if stdout.contains("Terminating due to java.lang.OutOfMemoryError") {
            return Some((Finding::OutOfMemory, None));
        }
        let Some(trace) = after(stderr, "Exception in thread \"") else {
            // The launcher's own complaint, such as a `main` that is not static.
            let complaint = quoted(stderr.strip_prefix("Error: ")?);
            return Some((Finding::worded(complaint, Text::verbatim(complaint)), None));
        };
        let trace =
            after(trace, "\nCaused by: ").or(trace.split_once("\" ").map(|(_, rest)| rest))?;
        let finding = match quoted(trace) {
            error if error.starts_with("java.lang.StackOverflowError") => Finding::StackOverflow,
            error if error.starts_with("java.lang.OutOfMemoryError") => Finding::OutOfMemory,
            error if error.ends_with("IOException: File too large") => Finding::FileTooLarge,
            error => Finding::exception(error),
        };
        Some((finding, names.places(trace).next()))
    }

    fn driver(&self) -> Option<File> {
        Some(("SimpanDriver.java", include_str!("SimpanDriver.java")))
    }

    fn fit_driver(&self, text: &str, call: &Call, build: &mut Build) -> String {
        build.prelude = call.has_library.then(|| "import java.util.*; ".to_owned());
        call.named_in(text)
    }

    fn loader(&self) -> Option<File> {
        Some(("SimpanLoader.java", include_str!("SimpanLoader.java")))
    }

    /// Its classes say for themselves, once they are built.
    fn lacks(&self, _: &str, _: &Build, _: &Attempt) -> bool {
        false
    }

    fn starter(&self) -> Option<Starter> {
        Some(Starter {
            dialect: include_str!("starter/dialect.yaml"),
            by_tokens: include_str!("starter/Tokens.java"),
            by_lines: include_str!("starter/Lines.java"),
        })
    }
}

/// A tool that is not in a JDK's own folder is a stand-in, and its settings name that folder.
fn locate(found: &mut Installation, tool: &Tool, folder: &BuildFolder) -> Result<(), Stop> {
    if found.is_confined() && !found.prefix().is_some_and(|it| it.join("release").exists()) {
        let for_jvm = if tool.name() == JAVAC.name() { "-J" } else { "" };
        let question = [&format!("{for_jvm}-XshowSettings:properties"), "-version"];
        let answer = folder.ask_if_it_knows(&found.command, &question)?;
        // Up to Java 8 it is a folder inside the JDK.
        if let Some(home) = regex!(r"(?m)java\.home = (.*?)(/jre)?$").captures(&answer) {
            found.go_straight_to(&Path::new(&home[1]).join("bin").join(tool.name()));
        }
    }
    Ok(())
}

fn jvm_options(limits: &Limits) -> impl Iterator<Item = String> {
    let heap = (limits.memory / MEGABYTE).clamp(16, 1 << 20);
    let stack = (limits.stack / 1024).clamp(512, 1 << 20);
    let fixed = [
        "-Xms16m",
        "-XX:+UseSerialGC",
        "-XX:+ExitOnOutOfMemoryError",
        "-XX:-UsePerfData",
        // They would go to standard output.
        "-XX:-PrintWarnings",
        "-DONLINE_JUDGE=1",
        "-DBOJ=1",
        "-Djava.io.tmpdir=.",
    ];
    let sizes = [format!("-Xmx{heap}m"), format!("-Xss{stack}k")];
    sizes.into_iter().chain(fixed.into_iter().chain(TEXT).map(String::from))
}

/// Our classes share the unnamed package with the learner's, whose own `Character` or `Class` would
/// hide Java's from them. An import by name comes before both.
fn imports_for(file: &str) -> String {
    let is_ours = file.starts_with(OUR_PREFIX) && file.ends_with(".java");
    LANG.split(' ').filter(|_| is_ours).map(|name| format!("import java.lang.{name}; ")).collect()
}

/// Another `java` on the path could be too old for this compiler's classes.
fn java() -> Result<Vec<OsString>, Error> {
    JAVA.find_beside(os::real_path(Path::new(&JAVAC.find()?[0])).ok().as_deref())
}
