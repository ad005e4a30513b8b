//! What a long search shows while it runs.

use std::{
    io::{self, Write},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressFinish};
use simpan_baseball::Progress;
use simpan_text::{Text, grouped, say::strategy as say};

use crate::ui::shown;

/// Off a terminal, the time between lines.
const LOG_EVERY: Duration = Duration::from_secs(10);

/// One line that keeps changing on a terminal, and a plain line now and then in a log.
pub(super) fn reporter() -> impl FnMut(Progress) {
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    let mut logged = Duration::ZERO;
    move |progress| {
        let best = progress.best_total.map_or_else(|| "-".into(), |total| grouped(total.into()));
        let elapsed = Duration::from_secs(progress.elapsed.as_secs().max(1));
        let line = shown(say::progress(&Text::verbatim(best), progress.lower_bound, elapsed));
        if !spinner.is_hidden() {
            spinner.set_message(line);
            spinner.tick();
        } else if elapsed >= logged + LOG_EVERY {
            logged = elapsed;
            // Progress that cannot be shown is no reason to lose the search.
            let _ = writeln!(io::stderr(), "{line}");
        }
    }
}
