//! The judge's report as a page.

use std::path::Path;

use minijinja::{Value, context};
use simpan_judge::{Counterexample, Report, StageReport};
use simpan_problems::Histogram;
use simpan_runner::{MEGABYTE, Verdict};
use simpan_text::{
    Text, grouped, printable,
    say::{common, judge as say, pages, stress},
};

use super::{diagnosis::diagnosis, player::player, render, slowness::slowness, words};
use crate::{
    report::{
        Step, asides, assumptions, cautions, differs, earlier_cases, filler_note, has_answers,
        summary,
    },
    ui::{bins, clipped, near_difference, shown},
};

/// The most lines shown of an answer or a log. An input is always whole, so that it can be copied.
const MOST_LINES: usize = 200;
const MOST_COLUMNS: usize = 200;

/// `owner` is whose solution it is, and `steps` follow a failure.
pub(crate) fn judge(report: &Report, owner: Option<&str>, steps: &[Step]) -> String {
    let limits =
        say::limits(report.language.name(), report.limits.cpu, report.limits.memory / MEGABYTE);
    let found = report.counterexample.as_ref();
    let subtitle = [Some(report.title.clone()), report.rule.clone(), Some(limits)];
    let is_hasty = report.is_quick && report.verdict == Verdict::Accepted;
    let notes = summary::notes(report).into_iter().chain(is_hasty.then(pages::only_quick_tests));
    let is_whole_pass = report.search.is_none() && !summary::has_only_examples(report);
    let verdict = match is_hasty && is_whole_pass {
        true => pages::accepted_quickly(),
        false => summary::headline(report),
    };
    // A step that differs is known by its number alone, and not by its case.
    let has_one_reel = found.and_then(|it| it.scene.as_ref()).is_some_and(|it| it.reels == 1);
    let divergence = report.diagnosis.as_ref().and_then(|it| it.divergence.as_ref());
    let words = words! {
        tests: say::tests_heading(),
        passed: say::passed_heading(),
        verdict: say::verdict_heading(),
        time: say::time_heading(),
        memory: say::memory_heading(),
        points: say::points_heading(),
        warnings: pages::warnings_heading(),
        expected: say::expected_label(),
        got: say::got_label(),
        nothing: say::nothing(),
        debug: say::debug_heading(),
        guess: report.guess.as_ref().map(summary::guess_heading).unwrap_or_default(),
        correct: report.guess.as_ref().filter(|it| it.file.is_none()).map(|_| pages::to_correct_the_guess()).unwrap_or_default(),
        assumed: stress::assumed_heading(),
        copy: pages::copy(),
        copied: pages::copied(),
    };
    render(
        "judge.html",
        context! {
            title => shown(title(&report.path, owner)),
            subtitle => shown(Text::join(subtitle.into_iter().flatten(), " · ")),
            verdict => shown(verdict),
            tone => tone(report.verdict),
            words,
            facts => summary::facts(report).iter().map(|(label, fact)| [shown(label), shown(fact)]).collect::<Vec<_>>(),
            notes => notes.map(shown).collect::<Vec<_>>(),
            warnings => report.warnings.iter().map(shown).collect::<Vec<_>>(),
            compiler_log => report.compiler_log.as_deref().map(|log| first_lines(log).join("\n")),
            has_points => report.points().is_some(),
            stages => report.stages.iter().map(stage).collect::<Vec<_>>(),
            histogram => report.figures.histogram.as_ref().map(histogram),
            sections => report.figures.reviewed().sections.iter().map(|(heading, lines)| context! { heading => shown(heading), lines => lines.iter().map(shown).collect::<Vec<_>>() }).collect::<Vec<_>>(),
            found => found.map(counterexample),
            why => report.diagnosis.as_ref().map(|it| diagnosis(report, it)),
            slow => report.slowness.as_ref().map(|why| slowness(why, &report.limits)),
            asides => asides(report).iter().map(|(heading, found)| context! { heading => shown(heading), verdict => shown(found.verdict.text()), found => counterexample(found), input => first_lines(&found.input).join("\n") }).collect::<Vec<_>>(),
            assumed => assumptions(report).iter().map(shown).collect::<Vec<_>>(),
            player => found.and_then(|found| player(found.scene.as_ref()?, &found.filler).ok()),
            first_step => divergence.filter(|_| has_one_reel).map_or(0, |it| it.step),
            guess => report.guess.as_ref().map(|guess| whole(&guess.format)),
            steps => steps.iter().map(|step| context! { heading => shown(&step.heading), command => step.command }).collect::<Vec<_>>(),
        },
    )
}

/// A page may be sent on, so its heading has no path.
pub(super) fn title(solution: &Path, owner: Option<&str>) -> Text {
    let file = Text::verbatim(solution.file_name().unwrap_or_default().display());
    Text::join(owner.map(Text::verbatim).into_iter().chain([file]), " · ")
}

/// The class that colours a verdict.
pub(super) fn tone(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "good",
        _ if verdict.rejects() => "bad",
        _ => "unsure",
    }
}

fn stage(stage: &StageReport) -> Value {
    context! {
        name => shown(&stage.name),
        ran => stage.verdict.is_some(),
        tone => stage.verdict.map(tone),
        verdict => shown(stage.verdict.map_or_else(say::not_run, Verdict::text)),
        passed => shown(summary::progress(stage)),
        time => shown(common::time(stage.time)),
        memory => stage.memory.map(|bytes| shown(common::megabytes(bytes.div_ceil(MEGABYTE)))),
        points => stage.points.map(|points| format!("{}/{}", points.earned, points.possible)),
    }
}

fn histogram(Histogram { title, unit, series }: &Histogram) -> Value {
    let bins = bins(&Vec::from_iter(series.iter().map(|(_, bars)| bars)));
    let tallest = bins.iter().flat_map(|(_, heights)| heights).copied().fold(1, u64::max);
    let bar = |&secrets: &u64| context! { count => grouped(secrets), percent => (secrets * 100).div_ceil(tallest) };
    let row = |(label, heights): &(String, Vec<u64>)| context! { label, bars => heights.iter().map(bar).collect::<Vec<_>>() };
    let (names, rows) = (
        Vec::from_iter(series.iter().map(|(name, _)| shown(name))),
        Vec::from_iter(bins.iter().map(row)),
    );
    context! { title => shown(title), unit => shown(unit), names, rows }
}

fn counterexample(found: &Counterexample) -> Value {
    let answers = found.answers();
    let answers = answers.each_ref().map(|answer| answer.lines().collect::<Vec<_>>());
    let pair = |at: usize| answers.each_ref().map(|lines| *lines.get(at).unwrap_or(&""));
    let is_marked = differs(found);
    let differs = |at: &usize| is_marked(pair(*at));
    let first = (0..answers[0].len().max(answers[1].len())).find(differs).unwrap_or(0);
    let start = if first < MOST_LINES { 0 } else { first - MOST_LINES / 2 };
    let marked = |side: usize| -> Vec<Value> {
        let (height, end) = (answers[side].len(), start + MOST_LINES);
        let line = |at| context! { text => near_difference(pair(at), MOST_COLUMNS)[side], differs => differs(&at), name => found.answer_names.get(at).map(shown) };
        let more = |count: usize| {
            (count > 0).then(
                || context! { text => shown(say::more_lines(count)), differs => false, name => () },
            )
        };
        let lines = (start..height.min(end)).map(line);
        more(start.min(height))
            .into_iter()
            .chain(lines)
            .chain(more(height.saturating_sub(end)))
            .collect()
    };
    let scene = found.scene.as_ref();
    let play = if scene.is_some_and(|it| it.is_own) { say::its_play() } else { say::right_play() };
    let debug: Vec<&str> = found.debug.trim_end().lines().collect();
    let debug = debug[debug.len().saturating_sub(MOST_LINES)..].iter().map(|line| clipped(line));
    context! {
        heading => shown(if found.minimal { say::smallest_input() } else { say::failing_input() }),
        input => whole(&found.input),
        arguments => found.arguments,
        cause => found.cause.as_ref().map(shown),
        cautions => cautions(found).iter().map(shown).collect::<Vec<_>>(),
        has_answers => has_answers(found),
        expected => marked(0),
        got => marked(1),
        debug => debug.collect::<Vec<_>>().join("\n"),
        play => shown(play),
        earlier => scene.and_then(|it| earlier_cases(it, found.verdict)).map(shown),
        reel => scene.map_or(0, |it| it.focus),
        filler => filler_note(found).map(shown),
    }
}

/// A text that is there to be copied.
fn whole(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

pub(super) fn first_lines(text: &str) -> Vec<String> {
    let more = text.lines().count().checked_sub(MOST_LINES).filter(|&more| more > 0);
    let lines = text.lines().take(MOST_LINES).map(clipped);
    lines.chain(more.map(|more| shown(say::more_lines(more)))).collect()
}
