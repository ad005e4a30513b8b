//! Everything that differs between operating systems.
//!
//! Each system has a `Supervisor`, which runs one [`Job`] at a time on three files that serve as
//! its standard streams. Files cannot deadlock as pipes do, and outlast a crash.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::{
    ffi::OsString,
    fs::File,
    io,
    path::{self, Path, PathBuf},
    process::Command,
    time::Duration,
};

pub(crate) use platform::{
    NATIVE, SYSTEM_FOLDERS, Supervisor, anonymous_file, fault, open_to_owner, pipe, with_stack,
    write_program,
};
use serde::{Deserialize, Serialize};
#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

use crate::{Guard, Limit, MEGABYTE};

/// How often a running job is measured, and the flags that stop it are read.
const TICK: Duration = Duration::from_millis(10);

/// How long a job that is over a limit has to flush its output, before it is killed.
const GRACE: Duration = Duration::from_millis(50);

/// The most processes a job may have at once.
pub(crate) const MOST_PROCESSES: usize = 64;

/// The most files a job may have in its folder.
pub(crate) const MOST_FILES: usize = 1000;

/// How many times its limit on the clock a job gets, for as long as it wants the processor.
const MOST_OVERTIME: u32 = 10;
/// A job that has not wanted it for this long is asleep or waiting.
const IDLE: Duration = Duration::from_millis(500);

/// What a supervisor's jobs are confined to, where the system can do that.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Walls {
    /// The one folder that they may change.
    pub(crate) writable: OsString,
    /// What they may read besides that and the system's own files.
    pub(crate) readable: Vec<OsString>,
    /// A linker has to mark its product as a program.
    pub(crate) may_change_modes: bool,
}

/// A command and its limits. Sizes are in bytes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Job {
    /// The program's absolute path, then its arguments.
    pub(crate) command: Vec<OsString>,
    /// All of it: nothing is inherited.
    pub(crate) environment: Vec<(OsString, OsString)>,
    pub(crate) folder: OsString,
    pub(crate) cpu: Duration,
    pub(crate) wall: Duration,
    pub(crate) resident: u64,
    /// For each stream and each file.
    pub(crate) output: u64,
    /// For all the files in `folder` together.
    pub(crate) disk: Option<u64>,
    pub(crate) address_space: Option<u64>,
    pub(crate) stack: Option<u64>,
}

impl Job {
    fn to_command(&self) -> Command {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).env_clear().envs(self.environment.iter().cloned());
        command.current_dir(&self.folder);
        command
    }

    /// How it ends if its folder holds more bytes than it may, or absurdly many files.
    fn filled_folder(&self) -> Option<Exit> {
        let mut room = self.disk?;
        let (mut folders, mut files) = (vec![PathBuf::from(&self.folder)], 0);
        while let Some(folder) = folders.pop() {
            for entry in folder.read_dir().into_iter().flatten().flatten() {
                let Ok(metadata) = entry.metadata() else { continue };
                if metadata.len() > room {
                    return Some(Exit::Exceeded(Limit::Output));
                }
                if files == MOST_FILES {
                    return Some(Exit::TooManyFiles);
                }
                (room, files) = (room - metadata.len(), files + 1);
                folders.extend(metadata.is_dir().then(|| entry.path()));
            }
        }
        None
    }

    /// How it ends if these figures are past a limit. A busy machine is not the job's fault, so the
    /// clock stops only one that is idle.
    fn exceeded(&self, used: &Usage, output: u64) -> Option<Exit> {
        let is_idle = used.wall > used.last_busy + IDLE.min(self.wall / 2);
        [
            (used.memory.is_some_and(|it| it > self.resident), Exit::Exceeded(Limit::Memory)),
            (output > self.output, Exit::Exceeded(Limit::Output)),
            (used.cpu > self.cpu, Exit::Exceeded(Limit::Cpu)),
            (used.wall > self.wall && is_idle, Exit::Exceeded(Limit::Wall)),
            (used.wall / MOST_OVERTIME > self.wall, Exit::Starved),
        ]
        .into_iter()
        .find_map(|(past, exit)| past.then_some(exit))
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub(crate) cpu: Duration,
    pub(crate) wall: Duration,
    pub(crate) memory: Option<u64>,
    /// When, on its clock, it was last seen on the processor or in the queue for it.
    pub(crate) last_busy: Duration,
}

/// How a job ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Exit {
    Code(i32),
    /// A signal, or a Windows exception: see [`fault`].
    Fault(i32),
    Exceeded(Limit),
    TooManyProcesses,
    TooManyFiles,
    /// It got so little of the processor that it could not be measured.
    Starved,
}

impl Exit {
    /// How much of an output is worth reading, under a limit.
    pub(crate) fn output_kept(self, limit: u64) -> u64 {
        if self == Self::Exceeded(Limit::Output) { limit.min(64 << 10) } else { limit }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct JobEnd {
    pub(crate) exit: Exit,
    pub(crate) used: Usage,
    pub(crate) unenforced: Vec<Guard>,
}

/// What a signal or an exception means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    BadAccess,
    Arithmetic,
    Abort,
    Trap,
    #[cfg_attr(unix, expect(dead_code, reason = "on Unix the program itself reports this"))]
    StackOverflow,
    Other,
}

/// A job's standard streams.
pub(crate) struct Streams {
    pub(crate) stdin: File,
    pub(crate) stdout: File,
    pub(crate) stderr: File,
}

impl Streams {
    pub(crate) fn of_files() -> io::Result<Self> {
        Ok(Self { stdin: anonymous_file()?, stdout: anonymous_file()?, stderr: anonymous_file()? })
    }

    fn attach(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(self.stdin.try_clone()?);
        command.stdout(self.stdout.try_clone()?).stderr(self.stderr.try_clone()?);
        Ok(())
    }

    /// The size of the longer output.
    fn written(&self) -> u64 {
        let size = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
        size(&self.stdout).max(size(&self.stderr))
    }
}

/// What a C or C++ build needs on this system.
pub(crate) struct NativeOptions {
    /// C that is linked into every program, and flushes its output when it crashes or is stopped.
    pub(crate) last_words: &'static str,
    /// Names and texts of headers that a learner's file gets in place of the compiler's.
    pub(crate) headers: &'static [[&'static str; 2]],
    pub(crate) compile: &'static [&'static str],
    pub(crate) link: &'static [&'static str],
    /// What linking `files.c` needs besides.
    pub(crate) hooks: &'static [&'static str],
}

/// A folder's absolute path, as the programs that run in it will report it.
pub(crate) fn real_path(folder: &Path) -> io::Result<PathBuf> {
    // On Windows the canonical form starts with `\\?\`, which compilers do not take.
    if cfg!(windows) { path::absolute(folder) } else { folder.canonicalize() }
}

/// Makes a symbolic link. On Windows that takes rights which most users lack.
pub(crate) fn link(target: &Path, link: &Path) -> io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(target, link);
    #[cfg(windows)]
    return std::os::windows::fs::symlink_file(target, link);
}

/// What a program wrote, as it would be on the sites: Windows turns each `\n` into `\r\n`.
pub(crate) fn with_plain_line_ends(mut written: Vec<u8>) -> Vec<u8> {
    if cfg!(windows) {
        written.dedup_by(|next, kept| {
            let is_line_end = (*kept, *next) == (b'\r', b'\n');
            *kept = if is_line_end { b'\n' } else { *kept };
            is_line_end
        });
    }
    written
}

/// As much of a stack as a process can be given. The hard limit of macOS is just under 64 MB.
pub(crate) fn possible_stack(bytes: u64) -> u64 {
    if cfg!(target_os = "macos") { bytes.min(63 * MEGABYTE) } else { bytes }
}
