//! The judge's report as a page.

use minijinja::{Value, context};
use simpan_judge::{Counterexample, Queries, Report, Scene, StageReport};
use simpan_runner::{MEGABYTE, Verdict};
use simpan_text::{
    Text, grouped, printable,
    say::{common, judge as say, pages},
};

use super::{player::player, render, words};
use crate::ui::{bins, clipped, locale, shown};

/// The most lines shown of an answer or a log. An input is always whole, so that it can be copied.
const MOST_LINES: usize = 200;

/// `facts` are the labelled sentences of the summary, and `command` reproduces the failure.
pub(crate) fn judge(report: &Report, facts: &[(Text, Text)], command: Option<&str>) -> String {
    let accepted = report.verdict == Verdict::Accepted;
    let limits =
        say::limits(report.language.name(), report.limits.cpu, report.limits.memory / MEGABYTE);
    let found = report.counterexample.as_ref();
    let words = words! {
        tests: say::tests_heading(),
        passed: say::passed_heading(),
        verdict: say::verdict_heading(),
        time: say::time_heading(),
        memory: say::memory_heading(),
        points: say::points_heading(),
        warnings: pages::warnings_heading(),
        histogram: pages::histogram_heading(),
        queries: say::queries_heading(),
        yours: say::yours_heading(),
        optimal: say::optimal_heading(),
        expected: say::expected_label(),
        got: say::got_label(),
        nothing: say::nothing(),
        debug: say::debug_heading(),
        reproduce: say::reproduce(),
    };
    render(
        "judge.html",
        context! {
            title => shown(Text::verbatim(report.path.display())),
            subtitle => format!("{} · {}", report.problem.title(locale()), shown(limits)),
            verdict => shown(report.verdict.text()),
            accepted,
            words,
            facts => facts.iter().map(|(label, fact)| [shown(label), shown(fact)]).collect::<Vec<_>>(),
            notes => report.notes.iter().map(shown).collect::<Vec<_>>(),
            warnings => report.warnings.iter().map(shown).collect::<Vec<_>>(),
            compiler_log => report.compiler_log.as_deref().map(|log| first_lines(log).join("\n")),
            has_points => report.points().is_some(),
            stages => report.stages.iter().map(stage).collect::<Vec<_>>(),
            histogram => report.queries.as_ref().filter(|_| accepted).map(histogram),
            found => found.map(|found| counterexample(found, report.verdict)),
            player => found.and_then(|found| player(&found.scene, &found.filler).ok()),
            command,
        },
    )
}

fn stage(stage: &StageReport) -> Value {
    context! {
        name => shown(&stage.name),
        ran => stage.verdict.is_some(),
        accepted => stage.verdict == Some(Verdict::Accepted),
        verdict => shown(stage.verdict.map_or_else(say::not_run, Verdict::text)),
        passed => format!("{}/{}", stage.passed, stage.tests),
        time => shown(common::time(stage.time)),
        memory => stage.memory.map(|bytes| shown(common::megabytes(bytes.div_ceil(MEGABYTE)))),
        points => stage.points.map(|points| format!("{}/{}", points.earned, points.possible)),
    }
}

fn histogram(queries: &Queries) -> Vec<Value> {
    let bins = bins(&[&queries.histogram, &queries.optimal_histogram]);
    let tallest = bins.iter().flat_map(|(_, heights)| heights).copied().fold(1, u64::max);
    let bar = |&secrets: &u64| context! { count => grouped(secrets), percent => (secrets * 100).div_ceil(tallest) };
    let row = |(label, heights): &(String, Vec<u64>)| context! { label, bars => heights.iter().map(bar).collect::<Vec<_>>() };
    bins.iter().map(row).collect()
}

fn counterexample(found: &Counterexample, verdict: Verdict) -> Value {
    // A matrix is compared a row at a time.
    let [expected, got] =
        [&found.expected, &found.got].map(|answer| first_lines(&answer.replace("],[", "],\n [")));
    let marked = |lines: &[String], other: &[String]| -> Vec<Value> {
        let line = |(at, text)| context! { text, differs => other.get(at) != Some(text) };
        lines.iter().enumerate().map(line).collect()
    };
    let (play, earlier) = match &found.scene {
        Scene::Games(games) => (say::its_play(), games.count() - 1),
        _ => (say::right_play(), 0),
    };
    let after =
        if verdict == Verdict::TimeLimit { say::earlier_cases_limit } else { say::earlier_cases };
    let debug: Vec<&str> = found.debug.trim_end().lines().collect();
    let debug = debug[debug.len().saturating_sub(MOST_LINES)..].iter().map(|line| clipped(line));
    context! {
        heading => shown(if found.minimal { say::smallest_input() } else { say::failing_input() }),
        input => found.input.lines().map(printable).collect::<Vec<_>>().join("\n"),
        cause => found.cause.as_ref().map(shown),
        expected => marked(&expected, &got),
        got => marked(&got, &expected),
        debug => debug.collect::<Vec<_>>().join("\n"),
        play => shown(play),
        earlier => (earlier > 0).then(|| shown(after(&common::cases(earlier)))),
        reel => earlier,
    }
}

fn first_lines(text: &str) -> Vec<String> {
    let more = text.lines().count().checked_sub(MOST_LINES).filter(|&more| more > 0);
    let lines = text.lines().take(MOST_LINES).map(clipped);
    lines.chain(more.map(|more| shown(say::more_lines(more)))).collect()
}
