//! The top of a report: the verdict, the tests, the speed and the queries.

use std::io::{self, Write};

use simpan_baseball::Goal;
use simpan_judge::{Queries, Report, Speed};
use simpan_runner::{MEGABYTE, Verdict};
use simpan_text::{
    Text, printable,
    say::{common, judge as say},
};

use crate::ui::{self, Align, BAD, BOLD, FAINT, GOOD, NOTICE, Table, shown, styled};

/// A compiler's first errors are the ones to mend; the rest often follow from them.
const LOG_LINES: usize = 40;

pub(super) fn write(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let limits =
        say::limits(report.language.name(), report.limits.cpu, report.limits.memory / MEGABYTE);
    let path = shown(Text::verbatim(report.path.display()));
    writeln!(out, "{}  {path}  {}", verdict(report.verdict), styled(FAINT, limits))?;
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
    let queries = report.queries.as_ref().filter(|_| report.verdict == Verdict::Accepted);
    if let Some(Queries { histogram, optimal_histogram, .. }) = queries {
        let series =
            [(say::yours_heading(), histogram), (say::optimal_heading(), optimal_histogram)];
        write!(out, "\n{}", ui::histogram(&say::queries_heading(), &series))?;
    }
    report.notes.iter().try_for_each(|note| writeln!(out, "\n{}", styled(NOTICE, note)))
}

/// The score, the speed and the queries, as labelled sentences.
pub(super) fn facts(report: &Report) -> Vec<(Text, Text)> {
    if report.compiler_log.is_some() {
        return Vec::new();
    }
    let mut facts = Vec::new();
    facts.extend(
        report.points().map(|it| (say::score_label(), say::points_of(it.earned, it.possible))),
    );
    facts.extend(report.speed.iter().flat_map(|speed| speed_facts(speed, report.verdict)));
    let queries = report.queries.as_ref().filter(|_| report.verdict == Verdict::Accepted);
    facts.extend(queries.into_iter().flat_map(query_facts));
    facts
}

pub(super) fn verdict(verdict: Verdict) -> String {
    styled(if verdict == Verdict::Accepted { GOOD } else { BAD }, verdict.text())
}

pub(super) fn memory(bytes: Option<u64>) -> String {
    bytes.map(|bytes| shown(common::megabytes(bytes.div_ceil(MEGABYTE)))).unwrap_or_default()
}

fn compiler_log(out: &mut impl Write, log: &str) -> io::Result<()> {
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
        let (passed, time) =
            (format!("{}/{}", stage.passed, stage.tests), shown(common::time(stage.time)));
        let points = stage.points.map(|points| format!("{}/{}", points.earned, points.possible));
        let cells = [shown(&stage.name), passed, verdict(outcome), time, memory(stage.memory)];
        table.row(cells.into_iter().chain(points));
    }
    table
}

fn speed_facts(speed: &Speed, verdict: Verdict) -> [(Text, Text); 2] {
    let size = speed.right_up_to.unwrap_or(0);
    let (correctness, speed) = match (verdict, speed.too_slow_on) {
        (Verdict::Accepted, _) => (say::right_up_to(size), say::fast_enough(size)),
        (_, Some(test)) => (say::right_up_to(size), say::too_slow(test.family, test.size)),
        _ if size > 0 => (say::right_only_up_to(size), say::speed_unknown()),
        _ => (say::not_right(), say::speed_unknown()),
    };
    [(say::correctness_label(), correctness), (say::speed_label(), speed)]
}

fn query_facts(queries: &Queries) -> Vec<(Text, Text)> {
    let distance = |optimum: u64| match queries.total.checked_sub(optimum) {
        Some(0) if queries.all_secrets => say::at_optimum(optimum),
        Some(extra) if queries.all_secrets => say::above_optimum(
            extra,
            &format!("{:.1}", 100.0 * extra as f64 / optimum as f64),
            optimum,
        ),
        _ => say::optimum_on_sample(optimum),
    };
    let (secrets, mean) = (common::secrets(queries.secrets), format!("{:.3}", queries.mean()));
    let mut facts = vec![
        (say::queries_label(), say::queries_total(queries.total, &secrets, &mean, queries.worst)),
        (say::sites_way_label(), distance(queries.optimal_total)),
    ];
    if queries.goal == Goal::Confirm {
        facts.push((
            say::own_way_label(),
            say::when_confirming(&distance(queries.optimal_total_for_goal)),
        ));
    }
    for (count, waste) in
        [(queries.wasted, say::wasted as fn(&Text) -> Text), (queries.invalid, say::invalid)]
    {
        if count > 0 {
            facts.push((say::waste_label(), waste(&common::queries(count as usize))));
        }
    }
    facts
}
