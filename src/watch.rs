//! `--watch`: doing a command's work again whenever one of its files is saved.
//!
//! The files are polled. There are only a few, and a system's notices miss those on a shared drive.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    thread,
    time::{Duration, SystemTime},
};

use crossterm::{
    cursor::MoveTo,
    execute,
    terminal::{Clear, ClearType},
};
use simpan_text::say::daily as say;

use crate::{
    failure::{self, Failure, Outcome},
    interrupt::{self, ASKED, INTERRUPTED},
    ui,
};

const TICK: Duration = Duration::from_millis(15);

/// Runs `round` until Ctrl-C. A save stops the round in hand, and a round's error does not end it all.
pub(crate) fn repeat(
    solution: &Path,
    others: impl IntoIterator<Item = PathBuf>,
    mut round: impl FnMut() -> Outcome,
) -> Outcome {
    let files = Vec::from_iter([solution.to_owned()].into_iter().chain(others));
    let stamp = |path: &PathBuf| -> Option<(SystemTime, u64)> {
        path.metadata().and_then(|it| Ok((it.modified()?, it.len()))).ok()
    };
    let stamps = || Vec::from_iter(files.iter().map(stamp));
    interrupt::catch();
    while !ASKED.load(SeqCst) {
        if io::stdout().is_terminal() {
            execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0))?;
        }
        let (before, is_over) = (stamps(), AtomicBool::new(false));
        thread::scope(|scope| {
            scope.spawn(|| {
                while stamps() == before && !ASKED.load(SeqCst) && !is_over.load(SeqCst) {
                    thread::sleep(TICK);
                }
                INTERRUPTED.store(true, SeqCst);
            });
            match round() {
                Err(Failure::Interrupted) => {}
                Err(Failure::ClosedPipe) => is_over.store(true, SeqCst),
                outcome => {
                    failure::exit_code(outcome);
                    ui::remark(&say::watching(solution));
                }
            }
        });
        if is_over.into_inner() {
            return Err(Failure::ClosedPipe);
        }
        // An editor may empty or move a file before it writes it.
        thread::sleep(TICK);
        INTERRUPTED.store(false, SeqCst);
    }
    Err(Failure::Interrupted)
}
