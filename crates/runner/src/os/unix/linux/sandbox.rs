//! Confining a solution: Landlock for files and signals, seccomp for the rest. Neither needs root.
//!
//! The keeper takes on the seccomp filter once, and its jobs inherit it. Each job enters Landlock
//! by itself, which leaves the keeper outside, where a job can neither signal nor trace it.

use std::{
    collections::BTreeMap,
    env,
    error::Error,
    io,
    os::fd::{AsRawFd, OwnedFd},
    path::Path,
};

use landlock::{
    ABI, AccessFs, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope,
    make_bitflags,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use crate::{Guard, os::unix::checked};

#[derive(Default)]
pub(in crate::os::unix) struct Sandbox {
    ruleset: Option<OwnedFd>,
    filtered: bool,
}

impl Sandbox {
    /// As much of a sandbox around `folder` as this kernel can give.
    pub(in crate::os::unix) fn around(folder: &Path) -> Self {
        if give_up_privileges().is_err() {
            return Self::default();
        }
        Self { ruleset: writable_only(folder).ok().flatten(), filtered: deny_calls().is_ok() }
    }

    pub(in crate::os::unix) fn lacks(&self) -> Vec<Guard> {
        match (self.filtered, &self.ruleset) {
            (true, Some(_)) => vec![],
            (true, None) => vec![Guard::Files],
            (false, _) => vec![Guard::Files, Guard::Network],
        }
    }

    /// What a job calls between fork and exec.
    pub(in crate::os::unix) fn entrance(&self) -> impl Fn() -> io::Result<()> + use<> {
        let ruleset = self.ruleset.as_ref().map(AsRawFd::as_raw_fd);
        // SAFETY: neither call takes a pointer, and the sandbox outlives the fork.
        move || unsafe {
            // In case the keeper itself is killed.
            checked(libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong))?;
            if let Some(ruleset) = ruleset {
                checked(libc::syscall(libc::SYS_landlock_restrict_self, ruleset, 0))?;
            }
            Ok(())
        }
    }
}

/// Leaves root, if that is who we are, only the right to read. Nothing regains a right by exec.
fn give_up_privileges() -> io::Result<()> {
    const VERSION_3: u32 = 0x2008_0522;
    const READ_ANYTHING: u32 = 1 << 2;
    // The header is a version and a process; each half of the sets is effective, permitted and
    // inheritable. See capget(2).
    let (mut header, mut sets) = ([VERSION_3, 0], [[0_u32; 3]; 2]);
    // SAFETY: the arrays have the layout and the size that version 3 of these calls expects.
    unsafe {
        checked(libc::syscall(libc::SYS_capget, header.as_mut_ptr(), sets.as_mut_ptr()))?;
        sets = [sets[0].map(|set| set & READ_ANYTHING), [0; 3]];
        checked(libc::syscall(libc::SYS_capset, header.as_mut_ptr(), sets.as_ptr()))?;
        let [on, unused]: [libc::c_ulong; 2] = [1, 0];
        checked(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, on, unused, unused, unused)).map(drop)
    }
}

/// Rules that allow plain files and folders under `folder`, and no other writing. `None` when the
/// kernel has no Landlock.
fn writable_only(folder: &Path) -> Result<Option<OwnedFd>, Box<dyn Error>> {
    let plain = make_bitflags!(AccessFs::{
        WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    let null = make_bitflags!(AccessFs::{WriteFile | Truncate});
    let ruleset = Ruleset::default()
        .handle_access(AccessFs::from_write(ABI::V5))?
        .scope(Scope::Signal)?
        .create()?
        .add_rule(PathBeneath::new(PathFd::new(folder)?, plain))?
        .add_rule(PathBeneath::new(PathFd::new("/dev/null")?, null))?;
    Ok(ruleset.into())
}

/// Calls that fail with EPERM. A list of what is allowed would break with each new C library.
#[rustfmt::skip]
const DENIED: &[libc::c_long] = &[
    // The network, and the way around a filter.
    libc::SYS_socket, libc::SYS_connect, libc::SYS_bind, libc::SYS_io_uring_setup,
    // Changes to a file that Landlock does not cover, or not on every kernel.
    libc::SYS_truncate, libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat,
    libc::SYS_utimensat, libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr,
    // The same by newer calls, numbered alike everywhere: fchmodat2, setxattrat, removexattrat and
    // file_setattr.
    452, 463, 466, 469,
    // Things that would outlast the run.
    libc::SYS_shmget, libc::SYS_msgget, libc::SYS_semget, libc::SYS_mq_open, libc::SYS_add_key,
    // Other processes, and new namespaces, where rights come back.
    libc::SYS_ptrace, libc::SYS_process_vm_writev, libc::SYS_unshare, libc::SYS_setns,
];

/// The older forms that this processor still has.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const DENIED_HERE: &[libc::c_long] = &[
    libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown, libc::SYS_utime, libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const DENIED_HERE: &[libc::c_long] = &[];

fn deny_calls() -> Result<(), Box<dyn Error>> {
    let when = |argument, test, value| {
        SeccompRule::new(vec![SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            test,
            value,
        )?])
    };
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> =
        DENIED.iter().chain(DENIED_HERE).map(|&call| (call as _, vec![])).collect();
    // The JVM needs a connected pair, but one for datagrams could send to any local socket.
    let datagrams = when(1, SeccompCmpOp::MaskedEq(0b110), libc::SOCK_DGRAM as u64)?;
    rules.insert(libc::SYS_socketpair as _, vec![datagrams]);
    rules.insert(libc::SYS_prlimit64 as _, vec![when(0, SeccompCmpOp::Ne, 0)?]);
    if cfg!(target_arch = "x86_64") {
        // Each call has a second number, for the x32 interface.
        rules.extend(rules.clone().into_iter().map(|(call, rule)| (call | 0x4000_0000, rule)));
    }
    let refuse = SeccompAction::Errno(libc::EPERM as u32);
    let filter =
        SeccompFilter::new(rules, SeccompAction::Allow, refuse, env::consts::ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
