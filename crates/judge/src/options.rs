//! What a caller may choose.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use simpan_baseball::Tree;
use simpan_candy::Order;
use simpan_text::Text;

/// Choices that change a problem's answer. [`Problem::takes`](crate::Problem::takes) says which
/// of them a problem heeds.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Which square of the duel goes first.
    pub order: Order,
    /// Answer with the final boards and the scores.
    pub report: bool,
    /// How simpan plays: a tree of the standard game. The default is the optimal one.
    pub strategy: Option<Arc<Tree>>,
    /// The queries allowed to a case that has no limit of its own.
    pub limit: Option<u32>,
}

/// How a solution is judged.
#[derive(Clone)]
#[non_exhaustive]
pub struct Settings<'a> {
    /// Which answers are right.
    pub options: Options,
    /// CPU time per process. The default is the problem's, raised for Java and Python.
    pub time_limit: Option<Duration>,
    /// Megabytes per process, with a default as for the time.
    pub memory_limit: Option<u64>,
    /// Run a fixed sample of the tests.
    pub quick: bool,
    /// Run the adversarial tests too.
    pub hard: bool,
    /// Look for a smaller failing input, and for a rule that explains the failure.
    pub shrink: bool,
    /// Build C and C++ with the address and undefined-behaviour sanitizers.
    pub sanitize: bool,
    /// Once this is raised, judging stops and cleans up.
    pub interrupt: &'static AtomicBool,
    /// Called from any thread as the work goes on.
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl Default for Settings<'_> {
    fn default() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self {
            options: Options::default(),
            time_limit: None,
            memory_limit: None,
            quick: false,
            hard: false,
            shrink: true,
            sanitize: false,
            interrupt: &NEVER,
            progress: &|_| (),
        }
    }
}

/// How far judging has come.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done.
    pub task: Text,
    /// The runs made for it so far.
    pub done: usize,
    /// The runs that it needs, when that is known.
    pub total: Option<usize>,
}
