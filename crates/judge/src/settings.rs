//! What a caller may choose.

use std::{sync::atomic::AtomicBool, time::Duration};

use simpan_problems::Purpose;
use simpan_runner::{Build, Caching, NEVER, Site, Style};
use simpan_text::{Locale, Text};

use crate::workers::{STUDENTS_AT_ONCE, workers_for};

/// How a solution is judged.
#[derive(Clone)]
pub struct Settings<'a> {
    /// CPU time per process. The default is the problem's, with its site's allowance.
    pub time_limit: Option<Duration>,
    /// Megabytes per process, with a default as for the time.
    pub memory_limit: Option<u64>,
    /// Run a fixed sample of the tests.
    pub quick: bool,
    /// Go on after a failure, as for a grade. A folder then keeps its inputs and answers for the next
    /// solution.
    pub every_test: bool,
    /// Run this many times the generated tests of correctness, with new seeds.
    pub rounds: u64,
    /// Look for a smaller failing input, and for another reading of the rules that explains it.
    pub shrink: bool,
    /// Search for a solution's own worst case, and measure why it passed a limit or came near one.
    pub explain: bool,
    /// Build C and C++ with the address and undefined-behaviour sanitizers.
    pub sanitize: bool,
    /// Once C or C++ has passed, run some of the tests again on other builds of it.
    pub recheck: bool,
    /// The language of the comments in a guessed format.
    pub locale: Locale,
    /// Once this is raised, judging stops and cleans up.
    pub interrupt: &'static AtomicBool,
    /// Called from any thread as the work goes on.
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl Default for Settings<'_> {
    fn default() -> Self {
        Self {
            time_limit: None,
            memory_limit: None,
            quick: false,
            every_test: false,
            rounds: 1,
            shrink: true,
            explain: false,
            sanitize: false,
            recheck: false,
            locale: Locale::default(),
            interrupt: &NEVER,
            progress: &|_| (),
        }
    }
}

impl Settings<'_> {
    /// How a solution for a site is built.
    pub(crate) fn configure(&self, build: Build, site: Site) -> Build {
        build
            .style(Style::sanitized_if(self.sanitize))
            .for_site(site)
            .cached(Caching::IfClean)
            .warm()
    }

    /// How many of one solution's tests run side by side. Students share the cores.
    pub(crate) fn workers(&self, purpose: Purpose) -> usize {
        workers_for(purpose).div_ceil(if self.every_test { STUDENTS_AT_ONCE } else { 1 })
    }

    /// Reports a task whose length is not known.
    pub(crate) fn tell(&self, task: Text) {
        (self.progress)(Progress { task, done: 0, total: None });
    }
}

/// How far judging has come.
#[derive(Clone, Debug)]
pub struct Progress {
    /// What is being done.
    pub task: Text,
    /// The runs made for it so far.
    pub done: usize,
    /// The runs that it needs, when that is known.
    pub total: Option<usize>,
}
