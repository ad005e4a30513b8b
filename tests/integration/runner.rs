//! What only the whole binary can show of the runner: missing compilers, and being stopped.

use std::fs;

use crate::support::{command, run};
use tempfile::TempDir;

/// An exam folder whose harness needs no input.
fn folder_with(name: &str, text: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

#[test]
fn a_missing_compiler_says_what_to_install() {
    for (name, text, variable, advice) in [
        ("a.c", "int main() {}", "CC", "Install GCC"),
        ("a.cpp", "int main() {}", "CXX", "Install GCC"),
        ("a.java", "class A { void main() {} }", "JAVAC", "Install JDK"),
        ("a.py", "print()", "PYTHON", "Install Python"),
    ] {
        let folder = folder_with(name, text);
        let exam = || command(&["exam", folder.path().to_str().unwrap()]);
        run(exam().env("PATH", folder.path()).env_remove(variable), "").exits(3).says(advice);
        run(exam().env(variable, "no-such-tool"), "").exits(3).says("is set to no-such-tool");
    }
}

#[test]
fn an_override_may_carry_options() {
    let folder =
        folder_with("a.cpp", "#include <stdio.h>\nint main() { printf(\"#%d 100\", ONE); }");
    let mut exam = command(&["exam", folder.path().to_str().unwrap()]);
    run(exam.env("CXX", "c++ -DONE=1"), "").exits(0);
}

#[cfg(target_os = "linux")]
mod stopping {
    use std::{
        path::Path,
        process::{Command, Stdio},
        thread,
        time::{Duration, Instant},
    };

    use super::*;

    /// It and a child in a session of its own sleep for a minute.
    const SLEEPER: &str = "#include <unistd.h>\nint main() { if (!fork()) setsid(); sleep(60); }";

    /// How many processes have their working folder under `scratch`.
    fn processes_in(scratch: &Path) -> usize {
        let all = fs::read_dir("/proc").unwrap().flatten();
        let folders = all.filter_map(|process| fs::read_link(process.path().join("cwd")).ok());
        folders.filter(|folder| folder.starts_with(scratch) && !folder.ends_with("build")).count()
    }

    #[track_caller]
    fn wait_until(mut done: impl FnMut() -> bool) {
        let start = Instant::now();
        while !done() {
            assert!(start.elapsed() < Duration::from_secs(30));
            thread::sleep(Duration::from_millis(10));
        }
    }

    #[test]
    fn nothing_outlives_simpan() {
        let folder = folder_with("a.c", SLEEPER);
        for (signal, code) in [("INT", Some(130)), ("TERM", Some(130)), ("KILL", None)] {
            let scratch = tempfile::tempdir().unwrap();
            let mut exam = command(&["exam", folder.path().to_str().unwrap(), "--time-limit=60"]);
            let mut simpan =
                exam.env("TMPDIR", scratch.path()).stdout(Stdio::null()).spawn().unwrap();
            wait_until(|| processes_in(scratch.path()) == 2);
            let kill = format!("kill -{signal} {}", simpan.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
            assert_eq!(simpan.wait().unwrap().code(), code);

            let is_clean =
                || processes_in(scratch.path()) + fs::read_dir(&scratch).unwrap().count() == 0;
            // Killed outright, it leaves the cleaning to its keepers.
            assert!(signal == "KILL" || is_clean());
            wait_until(is_clean);
        }
    }
}

#[test]
#[cfg(unix)]
fn an_unchanged_solution_is_built_once_unless_it_got_a_warning() {
    let program = "#include <stdio.h>\nint main(void) { puts(\"1\"); return 0; }";
    let desk = crate::support::Desk::with(&[("p/1.in", "1"), ("p/1.out", "1"), ("a.c", program)]);
    desk.write("warned.c", format!("#include <conio.h>\n{program}"));
    let judge = |file: &str| {
        let mut command = desk.command(&format!("judge p {file} --quick"));
        crate::support::run(command.env("SIMPAN_CACHE", desk.path("cache")), "")
    };
    let kept = || desk.cached_programs().len();
    for _ in 0..2 {
        judge("a.c").exits(0);
        judge("warned.c").exits(0).says("conio.h");
        assert_eq!(kept(), 1);
    }
    desk.write("a.c", program.replace('1', "2"));
    judge("a.c").exits(1);
}
