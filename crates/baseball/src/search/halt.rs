//! Stopping a search from outside.

use std::{
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

/// How often a running search is looked in on.
const TICK: Duration = Duration::from_millis(10);

/// Tells every thread of a search to give up.
#[derive(Default)]
pub(super) struct Halt(AtomicBool);

/// The search gave up. Nothing unfinished has reached the cache, so it can be taken up again.
pub(super) struct Halted;

impl Halt {
    pub(super) fn check(&self) -> Result<(), Halted> {
        if self.0.load(Relaxed) { Err(Halted) } else { Ok(()) }
    }

    /// Does `work` on another thread, and halts it once `go_on`, asked at every tick, says no.
    pub(super) fn watch<T: Send>(
        &self,
        mut go_on: impl FnMut() -> bool,
        work: impl FnOnce() -> T + Send,
    ) -> T {
        let (working, finished) = mpsc::channel::<()>();
        self.0.store(!go_on(), Relaxed);
        let result = thread::scope(|scope| {
            let worker = scope.spawn(move || {
                let _until_done = working;
                work()
            });
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                self.0.fetch_or(!go_on(), Relaxed);
            }
            worker.join()
        });
        self.0.store(false, Relaxed);
        result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
