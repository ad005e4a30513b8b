//! The progress line. It is drawn only on a terminal, and erased when judging ends.

use std::{path::Path, time::Duration};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use simpan_judge::Progress;
use simpan_text::Text;

use crate::ui::shown;

pub(super) struct Bar(ProgressBar);

impl Bar {
    pub(super) fn new(solution: &Path) -> Self {
        let style = ProgressStyle::with_template("{spinner} {elapsed:>3} {prefix}: {wide_msg}");
        let bar = ProgressBar::new_spinner()
            .with_style(style.expect("the template is valid"))
            .with_prefix(shown(Text::verbatim(solution.file_name().unwrap_or_default().display())))
            .with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self(bar)
    }

    pub(super) fn show(&self, Progress { task, done, total, .. }: &Progress) {
        self.0.set_message(match (done, total) {
            (_, Some(total)) => format!("{}  {done}/{total}", shown(task)),
            (0, None) => shown(task),
            (_, None) => format!("{}  {done}", shown(task)),
        });
    }
}
