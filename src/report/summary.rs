//! The top of a report: the verdict, the tests and the figures.

use std::io::{self, Write};

use anstyle::Style;
use simpan_judge::{Guess, Report, Search, StageReport};
use simpan_runner::{MEGABYTE, Verdict};
use simpan_text::{
    Text, printable,
    say::{common, daily, judge as say, stress},
};

use crate::ui::{self, Align, BAD, BOLD, FAINT, GOOD, NOTICE, Table, shown, styled};

/// A compiler's first errors are the ones to mend; the rest often follow from them.
const LOG_LINES: usize = 40;

/// How many of an input's counts a headline names.
const MOST_COUNTS: usize = 3;

pub(crate) fn write(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let limits =
        say::limits(report.language.name(), report.limits.cpu, report.limits.memory / MEGABYTE);
    let path = shown(Text::verbatim(report.path.display()));
    writeln!(
        out,
        "{}  {path}  {}",
        styled(tone(report.verdict), headline(report)),
        styled(FAINT, limits)
    )?;
    if let Some(log) = &report.compiler_log {
        return compiler_log(out, log);
    }
    write!(out, "\n{}", stages(report))?;

    let facts = facts(report);
    if !facts.is_empty() {
        let mut table = Table::new(&[Align::Left, Align::Left]).indented();
        facts.into_iter().for_each(|(label, fact)| table.row([styled(BOLD, label), shown(fact)]));
        write!(out, "\n{table}")?;
    }
    if let Some(histogram) = &report.figures.histogram {
        write!(out, "\n{}", ui::histogram(&histogram.unit, &histogram.series))?;
    }
    out.flush()?;
    for (heading, lines) in &report.figures.reviewed().sections {
        writeln!(out, "\n{}", styled(BOLD, heading))?;
        lines.iter().try_for_each(|line| writeln!(out, "  {}", shown(line)))?;
    }
    if let Some(guess) = &report.guess {
        writeln!(out, "\n{}", styled(BOLD, guess_heading(guess)))?;
        guess.format.lines().try_for_each(|line| writeln!(out, "  {}", ui::clipped(line)))?;
    }
    notes(report).iter().try_for_each(|note| writeln!(out, "\n{}", styled(NOTICE, note)))
}

/// The verdict. A search that found nothing claims no more than that.
pub(crate) fn headline(report: &Report) -> Text {
    let Some(search) = report.search.as_ref().filter(|_| found_nothing(report)) else {
        let is_guessed = report.guess.as_ref().is_some_and(|it| !it.vouched);
        return match report.verdict {
            _ if has_only_examples(report) => daily::on_examples_alone(),
            Verdict::Accepted if is_guessed => daily::on_a_guess(),
            verdict => verdict.text(),
        };
    };
    let extent = match search.extent.is_empty() {
        true => stress::inputs_of(&stress::bytes(search.largest)),
        false => Text::join(search.extent.iter().take(MOST_COUNTS).cloned(), ", "),
    };
    match &report.guess {
        _ if search.reached && report.lacks_reference => daily::no_failure(),
        _ if search.reached => stress::no_difference(),
        _ if report.lacks_reference => daily::no_failure_up_to(extent),
        Some(guess) if !guess.is_read => stress::no_difference_on_small(extent),
        _ => stress::no_difference_up_to(extent),
    }
}

pub(crate) fn guess_heading(guess: &Guess) -> Text {
    if guess.is_read { daily::read_heading() } else { stress::guess_heading() }
}

fn found_nothing(report: &Report) -> bool {
    report.search.is_some() && report.found_nothing()
}

/// Whether it passed what was found around it, and that was no more than examples.
pub(crate) fn has_only_examples(report: &Report) -> bool {
    report.search.is_none()
        && report.lacks_reference
        && !report.basis.is_empty()
        && report.verdict == Verdict::Accepted
}

/// Its notes, and what a missing reference leaves unchecked.
pub(crate) fn own_notes(report: &Report) -> Vec<Text> {
    let unchecked = [
        has_only_examples(report).then(daily::examples_are_all),
        (found_nothing(report) && report.lacks_reference).then(daily::answers_not_compared),
    ];
    report.notes.iter().cloned().chain(unchecked.into_iter().flatten()).collect()
}

/// The report's own notes, and how far a pass can be trusted.
pub(crate) fn notes(report: &Report) -> Vec<Text> {
    let guessed = report.guess.as_ref().is_some_and(|it| !it.is_read && !it.vouched)
        && report.found_nothing();
    let limits = [
        report
            .undefined_behaviour
            .clone()
            .filter(|_| report.found_nothing())
            .map(say::undefined_behaviour),
        found_nothing(report).then(stress::no_proof),
        guessed.then(stress::guess_stays_near),
    ];
    own_notes(report).into_iter().chain(limits.into_iter().flatten()).collect()
}

/// The score, the problem's own figures and the search, as labelled sentences.
pub(crate) fn facts(report: &Report) -> Vec<(Text, Text)> {
    if report.compiler_log.is_some() {
        return Vec::new();
    }
    let basis = (!report.basis.is_empty()).then(|| Text::join(report.basis.iter().cloned(), "; "));
    let mut facts = Vec::from_iter(basis.map(|it| (daily::basis_label(), it)));
    facts.extend(
        report.points().map(|it| (say::score_label(), say::points_of(it.earned, it.possible))),
    );
    facts.extend(report.figures.facts.iter().cloned());
    facts.extend(report.search.iter().flat_map(|it| search_facts(it, found_nothing(report))));
    facts
}

/// How far a group of tests came. One that stopped at a failure has no count to show.
pub(crate) fn progress(stage: &StageReport) -> Text {
    match stage.failed_at {
        Some(test) if test > stage.passed => say::failed_at_test(test, stage.tests),
        _ => Text::verbatim(format_args!("{}/{}", stage.passed, stage.tests)),
    }
}

pub(crate) fn verdict(verdict: Verdict) -> String {
    styled(tone(verdict), verdict.text())
}

fn tone(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => GOOD,
        _ if verdict.rejects() => BAD,
        _ => NOTICE,
    }
}

pub(crate) fn memory(bytes: Option<u64>) -> String {
    bytes.map(|bytes| shown(common::megabytes(bytes.div_ceil(MEGABYTE)))).unwrap_or_default()
}

pub(crate) fn compiler_log(out: &mut impl Write, log: &str) -> io::Result<()> {
    let lines: Vec<&str> = log.lines().collect();
    for (number, line) in lines.iter().take(LOG_LINES).enumerate() {
        writeln!(out, "{}{}", if number == 0 { "\n" } else { "" }, printable(line))?;
    }
    match lines.len().saturating_sub(LOG_LINES) {
        0 => Ok(()),
        more => writeln!(out, "{}", styled(FAINT, say::more_lines(more))),
    }
}

fn stages(report: &Report) -> Table {
    let mut columns = [Align::Right; 6];
    (columns[0], columns[2]) = (Align::Left, Align::Left);
    let mut table = Table::new(&columns).indented();
    let mut headings = vec![
        say::tests_heading(),
        say::passed_heading(),
        say::verdict_heading(),
        say::time_heading(),
        say::memory_heading(),
    ];
    headings.extend(report.points().map(|_| say::points_heading()));
    table.row(headings.iter().map(|heading| styled(FAINT, heading)));
    for stage in &report.stages {
        let Some(outcome) = stage.verdict else {
            table.row([styled(FAINT, &stage.name), String::new(), styled(FAINT, say::not_run())]);
            continue;
        };
        let (passed, time) = (shown(progress(stage)), shown(common::time(stage.time)));
        let points = stage.points.map(|points| format!("{}/{}", points.earned, points.possible));
        let cells = [shown(&stage.name), passed, verdict(outcome), time, memory(stage.memory)];
        table.row(cells.into_iter().chain(points));
    }
    table
}

fn search_facts(search: &Search, found_nothing: bool) -> Vec<(Text, Text)> {
    let mut facts = Vec::new();
    if found_nothing {
        // Sizes that round to the same words are counted together.
        let sizes = search
            .sizes
            .iter()
            .map(|(&most, &count)| (stress::bytes(most.min(search.largest)), count));
        let sizes = Vec::from_iter(sizes);
        let sizes = sizes.chunk_by(|one, other| one.0 == other.0);
        let sizes = sizes.map(|same| stress::up_to(same.iter().map(|it| it.1).sum(), &same[0].0));
        let tried = stress::tried(&stress::inputs(search.tried), search.distinct, search.time);
        facts.push((stress::tried_label(), tried));
        facts.push((stress::sizes_label(), Text::join(sizes, "; ")));
        let none = search.time_beyond.filter(|_| search.leads.is_empty());
        facts.extend(none.map(|time| (stress::beyond_label(), stress::no_lead(time))));
    }
    let discards =
        search.discards.iter().map(|it| stress::discarded(&stress::inputs(it.count), &it.cause));
    facts.extend(discards.map(|fact| (stress::discarded_label(), fact)));
    facts
}
