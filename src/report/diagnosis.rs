//! What follows a counterexample: the first step that differs, the lines to look at, and the fix.

use std::io::{self, Write};

use similar::{ChangeTag, TextDiff};
use simpan_judge::{Fix, Report};
use simpan_text::{Text, say::fault as say};

use super::{boards, counterexample::section};
use crate::ui::{BAD, FAINT, GOOD, clipped, shown, styled, wrapped};

pub(super) fn write(out: &mut impl Write, report: &Report, wants_fix: bool) -> io::Result<()> {
    let Some(diagnosis) = &report.diagnosis else { return Ok(()) };
    if let Some(step) = &diagnosis.divergence {
        section(
            out,
            say::divergence_heading(),
            [wrapped(&shown(&step.summary), boards::COLUMNS), boards::pictures(&step.frames)]
                .concat(),
        )?;
    }
    let mut lines = Vec::from_iter(diagnosis.excuse().map(shown));
    for suspect in &diagnosis.faults.suspects {
        let place = Text::verbatim(format_args!("{}:{}", report.path.display(), suspect.line));
        lines.push(format!("{}  {}", styled(FAINT, place), clipped(&suspect.text)));
        lines.push(format!("  {}", shown(&suspect.reason)));
    }
    let has_a_fix = !diagnosis.faults.suspects.is_empty() && !diagnosis.faults.fixes.is_empty();
    lines.extend((has_a_fix && !wants_fix).then(|| styled(FAINT, say::to_see_the_fix())));
    if !lines.is_empty() {
        section(out, suspects_heading(report), lines)?;
    }
    out.flush()
}

pub(super) fn write_fix(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let Some(diagnosis) = &report.diagnosis else { return Ok(()) };
    match &diagnosis.fix {
        None => Ok(()),
        Some(None) => section(out, say::fix_heading(), vec![shown(say::no_fix())]),
        Some(Some(fix)) => {
            let line = |(sign, text): (char, String)| {
                let style = if sign == '+' {
                    GOOD
                } else if sign == '-' {
                    BAD
                } else {
                    FAINT
                };
                format!("{style}{sign}{text}{style:#}")
            };
            let lines = diff(&diagnosis.source, fix).into_iter().map(line);
            section(out, say::fix_heading(), lines.chain([shown(&fix.evidence)]).collect())
        }
    }
}

pub(crate) fn suspects_heading(report: &Report) -> Text {
    if report.verdict.rejects() { say::heading() } else { say::heading_if_legal() }
}

/// The lines of a unified diff, each after its first character.
pub(crate) fn diff(source: &str, fix: &Fix) -> Vec<(char, String)> {
    let (diff, mut lines) = (TextDiff::from_lines(source, &fix.source), Vec::new());
    for hunk in diff.unified_diff().context_radius(2).iter_hunks() {
        lines.push(('@', hunk.header().to_string().split_off(1)));
        lines.extend(hunk.iter_changes().map(|change| {
            let sign = match change.tag() {
                ChangeTag::Equal => ' ',
                ChangeTag::Delete => '-',
                ChangeTag::Insert => '+',
            };
            (sign, clipped(change.value().trim_end()))
        }));
    }
    lines
}
