//! Verdicts and their reports.
