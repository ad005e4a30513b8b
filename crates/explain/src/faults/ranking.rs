//! From what the mutants and the coverage show to the lines that are named.
//!
//! Each mutant speaks for its line by how common its slip is and by how well it does on the tests.
//! That counts for more where mostly failing inputs reach the line.

use std::collections::BTreeMap;

use simpan_text::{Text, say::fault as say};

use super::{
    bench::{Baseline, Bench},
    trials::Survivor,
};
use crate::mutants::Slip;

const MOST_SUSPECTS: usize = 3;
/// What a mutant that misses a test is worth at best, beside one that misses none.
const PARTLY: f64 = 0.1;
/// One that does less well than this cannot put its line first. Three in four such lines were right as they stood.
const LEAST_TO_LEAD: f64 = 0.4;
/// A mutant that was stopped before so many tests says nothing.
const LEAST_RUNS: usize = 15;
/// What it is worth that all failing inputs reach a line and no passing one does.
const ONLY_FAILING: f64 = 0.02;
/// That takes so many passing inputs.
const LEAST_PASSING: usize = 5;
/// A line with less is not named, and nor is one with less than this share of the first one's.
const LEAST_SCORE: f64 = 0.003;
const LEAST_SHARE: f64 = 0.01;
/// The named lines have to hold this share of all the evidence, from more than one test.
const LEAST_TOGETHER: f64 = 0.6;

/// A line that may be at fault.
#[derive(Clone, Debug)]
pub struct Suspect {
    /// From 1.
    pub line: usize,
    /// As it is written, without its indentation.
    pub text: String,
    /// The evidence.
    pub reason: Text,
    /// For each variable on it, the values that it saw on the counterexample, in order.
    pub values: BTreeMap<String, Vec<String>>,
}

/// Of the failing tests and of the passing ones: how many something holds for, and of how many.
#[derive(Clone, Copy)]
struct Shares {
    failing: [usize; 2],
    passing: [usize; 2],
}

impl Shares {
    /// `holds` is `None` for a test that says nothing.
    fn of(baseline: &Baseline, holds: impl Fn(usize) -> Option<bool>) -> Self {
        let mut counts = [[0; 2]; 2];
        for (place, outcome) in baseline.outcomes.iter().enumerate() {
            let Some(holds) = holds(place) else { continue };
            let [some, all] = &mut counts[usize::from(outcome.passes)];
            (*some, *all) = (*some + usize::from(holds), *all + 1);
        }
        Self { failing: counts[0], passing: counts[1] }
    }

    /// How well a mutant does, up to 1. Breaking a test says more than mending one.
    fn merit(self) -> f64 {
        let [mended, kept] = self.ratios();
        mended * kept.powi(4)
    }

    fn ratios(self) -> [f64; 2] {
        [self.failing, self.passing]
            .map(|[some, all]| if all == 0 { 1.0 } else { some as f64 / all as f64 })
    }
}

#[derive(Default)]
struct Evidence<'a> {
    score: f64,
    /// The mutant that says most, after its worth.
    best: Option<(f64, &'a Survivor, Shares)>,
    only_failing: Option<Shares>,
}

pub(super) fn suspects(bench: &Bench, baseline: &Baseline, survivors: &[Survivor]) -> Vec<Suspect> {
    let counted = &bench.copy.counted;
    let reach = |probe: usize| {
        Shares::of(baseline, |it| baseline.outcomes[it].counts.get(probe).map(|&it| it > 0))
    };
    let mut lines = BTreeMap::<usize, Evidence>::new();
    let is_least = |one: &&Survivor| {
        !survivors.iter().any(|it| {
            it.misses.is_empty()
                && it.parts.len() < one.parts.len()
                && one.parts.contains(&it.parts[0])
        })
    };
    for survivor in survivors.iter().filter(is_least) {
        let passes = |it| {
            survivor
                .passes
                .contains(&it)
                .then_some(true)
                .or(survivor.misses.contains(&it).then_some(false))
        };
        let shares = Shares::of(baseline, passes);
        let runs = survivor.passes.len() + survivor.misses.len();
        // A change that only comes near is seldom the one needed, so its kind says less.
        let (quality, power) = match survivor.misses.len() {
            _ if !survivor.is_settled && runs < LEAST_RUNS => continue,
            0 => (1.0, 1.0),
            _ => (PARTLY * shares.merit(), 0.5),
        };
        for mutant in survivor.parts.iter().map(|&it| &bench.mutants[it]) {
            let reached = counted.probe_at(mutant.edits[0].place()).map(|it| reach(it).ratios()[1]);
            let worth = quality * mutant.weight.powf(power) * (1.5 - 0.5 * reached.unwrap_or(1.0))
                / survivor.parts.len() as f64;
            let line = lines.entry(mutant.line).or_default();
            // Mutants of one line are often one change, written in several ways.
            line.score = line.score.max(worth) + 0.3 * line.score.min(worth);
            line.best =
                line.best.filter(|best| best.0 >= worth).or(Some((worth, survivor, shares)));
        }
    }
    let is_telling = |it: Shares| {
        it.failing[0] == it.failing[1]
            && it.failing[0] > 0
            && it.passing[0] == 0
            && it.passing[1] >= LEAST_PASSING
    };
    let telling =
        (0..counted.probes.len()).filter(|&it| baseline.is_faithful && is_telling(reach(it)));
    // Of a branch that only failing inputs take, the first line stands for the rest.
    for probe in telling.take(1) {
        let line = lines.entry(counted.probes[probe].line).or_default();
        (line.score, line.only_failing) = (line.score + ONLY_FAILING, Some(reach(probe)));
    }

    let mut lines = Vec::from_iter(lines);
    lines.sort_by(|a, b| b.1.score.total_cmp(&a.1.score));
    let sum = |lines: &[(usize, Evidence)]| lines.iter().map(|it| it.1.score).sum::<f64>();
    let (total, least) =
        (sum(&lines), lines.first().map_or(0.0, |it| LEAST_SCORE.max(LEAST_SHARE * it.1.score)));
    lines.truncate(MOST_SUSPECTS);
    let can_lead = |it: &Evidence| {
        it.only_failing.is_some() || it.best.is_some_and(|it| it.2.merit() >= LEAST_TO_LEAD)
    };
    let is_clear = sum(&lines) >= LEAST_TOGETHER * total
        && baseline.outcomes.len() > 1
        && lines.first().is_some_and(|it| can_lead(&it.1));
    lines.retain(|it| is_clear && it.1.score >= least);
    let suspect = |(line, evidence): (usize, Evidence)| {
        let by_change =
            evidence.best.map(|(_, survivor, shares)| by_change(bench, survivor, shares));
        let by_reach =
            evidence.only_failing.map(|it| say::only_failing(it.failing[1], it.passing[1]));
        let reason = Text::join(by_change.into_iter().chain(by_reach), " ");
        Suspect { line, text: counted.quote(line).text, reason, values: BTreeMap::new() }
    };
    lines.into_iter().map(suspect).collect()
}

fn by_change(bench: &Bench, survivor: &Survivor, Shares { failing, passing }: Shares) -> Text {
    let change = match bench.mutants[survivor.parts[0]].slip {
        _ if survivor.parts.len() > 1 => say::change_and_others(),
        Slip::Added => say::one_more_statement(),
        _ => say::small_change(),
    };
    match survivor.misses.len() {
        0 => say::mends_all(&change, failing[1] + passing[1], failing[1]),
        _ => say::mends_some(&change, failing[0], failing[1], passing[1] - passing[0], passing[1]),
    }
}
