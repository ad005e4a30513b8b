//! Running the binary as a user would.

use std::{
    env,
    ffi::OsString,
    fs::{self, File},
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use simpan_judge::Problem;
use simpan_problems::BuiltIn;

/// A Python with none of this machine's packages, whose hooks can triple the time of its start.
static PYTHON: LazyLock<OsString> = LazyLock::new(|| {
    if cfg!(windows) || env::var_os("PYTHON").is_some() {
        return env::var_os("PYTHON").unwrap_or("python".into());
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (lock, python) =
        (File::create(folder.join("python.lock")).unwrap(), folder.join("python/bin/python3"));
    lock.lock().unwrap();
    if !python.exists() {
        run(
            Command::new("python3")
                .args(["-m", "venv", "--clear", "--without-pip", "python"])
                .current_dir(folder),
            "",
        )
        .exits(0);
    }
    python.into()
});

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Ran {
    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Standard output or standard error holds `text`.
    #[track_caller]
    pub(crate) fn says(self, text: &str) -> Self {
        let said = self.stdout.contains(text) || self.stderr.contains(text);
        assert!(said, "{text:?} is not in:\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// The binary, on a system that speaks English.
pub(crate) fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_simpan"));
    if !args.iter().any(|arg| arg.starts_with("--locale")) {
        command.args(["--locale", "en"]);
    }
    command
        .args(args)
        .args((!cfg!(target_os = "linux") && args.first() == Some(&"grade")).then_some("--trust"))
        .env_remove("CLICOLOR_FORCE")
        .env_remove("SIMPAN_PROBLEMS")
        // The tests of suspects ask for them.
        .env("SIMPAN_EXPLAIN", "0")
        .env("PYTHON", &*PYTHON);
    command
}

pub(crate) fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let output = command.stdin(stdin).output().unwrap();
    Ran {
        code: output.status.code().unwrap_or(-1),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

pub(crate) fn simpan(args: &[&str]) -> Ran {
    piped(args, "")
}

pub(crate) fn piped(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    run(&mut command(args), input)
}

/// A temporary folder of files, in which the binary is run.
pub(crate) struct Desk(tempfile::TempDir);

impl Desk {
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Writes a program for the system's shell, and returns its path.
    pub(crate) fn script(&self, name: &str, lines: &str) -> PathBuf {
        let (suffix, start) = if cfg!(windows) { (".bat", "@echo off") } else { ("", "#!/bin/sh") };
        let name = format!("{name}{suffix}");
        self.write(&name, format!("{start}\n{lines}\n"));
        #[cfg(unix)]
        fs::set_permissions(self.path(&name), std::os::unix::fs::PermissionsExt::from_mode(0o755))
            .unwrap();
        self.path(&name)
    }

    /// The entries of its folder `cache` that hold a whole program.
    pub(crate) fn cached_programs(&self) -> Vec<PathBuf> {
        let entries = self.path("cache").read_dir().unwrap().map(|it| it.unwrap().path());
        entries.filter(|it| fs::read(it).unwrap().starts_with(b"[[\"program")).collect()
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The binary, with the words of `line` as its arguments.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = command(&Vec::from_iter(line.split(' ')));
        command.current_dir(self.0.path());
        command
    }

    pub(crate) fn run(&self, line: &str) -> Ran {
        self.piped(line, "")
    }

    pub(crate) fn piped(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        run(&mut self.command(line), input)
    }
}

/// Runs a command that simpan printed, as a user would paste it.
pub(crate) fn pasted(line: &str, folder: &Path) -> Ran {
    #[cfg(unix)]
    return in_shell(Command::new("sh").args(["-c", line]), folder);
    #[cfg(windows)]
    return in_shell(
        std::os::windows::process::CommandExt::raw_arg(
            &mut Command::new("cmd"),
            format!("/c {line}"),
        ),
        folder,
    );
}

/// Runs a shell that has the binary on its path.
pub(crate) fn in_shell(shell: &mut Command, folder: &Path) -> Ran {
    let binary = std::path::absolute(env!("CARGO_BIN_EXE_simpan")).unwrap();
    shell.env("PATH", path_with(binary.parent().unwrap()));
    run(shell.env("PYTHON", &*PYTHON).env("SIMPAN_EXPLAIN", "0").current_dir(folder), "")
}

/// `PATH`, with a folder before the others.
pub(crate) fn path_with(first: &Path) -> OsString {
    let path = env::var_os("PATH").unwrap();
    env::join_paths([first.to_owned()].into_iter().chain(env::split_paths(&path))).unwrap()
}

/// Every built-in problem.
pub(crate) fn built_in() -> Vec<Problem> {
    BuiltIn::all().iter().map(|it| Problem::named(it.name).unwrap()).collect()
}
