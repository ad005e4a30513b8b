//! Values that several commands take.

use std::time::Duration;

use simpan_text::say;

use crate::ui::shown;

/// Parses a time limit in seconds.
pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds <= 1e6 => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(shown(say::cli::not_seconds())),
    }
}
