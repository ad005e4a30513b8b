//! The layout of standard input: searched for in a few small samples, then held to all of them.

use super::{
    Sample,
    field::Field,
    lines, record,
    search::{Prior, search},
    shape::{Count, Line, Part, Term},
    sheet::Sheet,
    tokens,
};
use crate::syntax::is_blank;

/// The search starts from the smallest samples, up to this many and this many lines in all.
const FEW: usize = 6;
const FEW_LINES: usize = 1500;
/// It takes in those that the result does not fit, up to this many bytes in all.
const MOST_BYTES: usize = 4_000_000;
const ROUNDS: usize = 5;

/// The cheapest layout found that fits all the samples, which come smallest first.
pub(super) fn read(samples: &[Sample], prior: Prior) -> Option<(Vec<Part>, Vec<Field>)> {
    let mut total = 0;
    let few = samples.iter().take(FEW).take_while(|sample| {
        total += lines(sample.text).take(FEW_LINES + 1).count();
        total <= FEW_LINES
    });
    let mut chosen: Vec<&str> = samples[..few.count().max(1)].iter().map(|s| s.text).collect();
    for _ in 0..ROUNDS {
        let Some(parts) = cheapest(&chosen, prior) else { break };
        match fit(&parts, samples) {
            Ok(fields) if counts_are_whole(&parts, &fields) => return Some((parts, fields)),
            Ok(_) => break,
            Err(misfit) if chosen.contains(&misfit) => break,
            Err(misfit) => chosen.push(misfit),
        }
        if chosen.iter().map(|text| text.len()).sum::<usize>() > MOST_BYTES {
            break;
        }
    }
    let parts = any_text();
    fit(&parts, samples).ok().map(|fields| (parts, fields))
}

/// A sample that skips a block may have a word where the others have its count.
pub(super) fn counts_are_whole(parts: &[Part], fields: &[Field]) -> bool {
    let mut counts = parts.iter().flat_map(Part::terms).flat_map(Term::fields);
    counts.all(|count| fields[count].integers().is_some())
}

/// The layout of all text: some lines of some tokens.
fn any_text() -> Vec<Part> {
    let line = Line { first: 0, singles: 0, array: Some(Count::Free) };
    vec![Part::Repeat(Count::Free, vec![Part::Line(line)])]
}

/// Whether a layout has no count, and leaves some of the input as any text.
pub(super) fn is_shapeless(parts: &[Part]) -> bool {
    let ragged = |part: &Part| part.line().is_some_and(|line| line.array == Some(Count::Free));
    let open =
        |part: &Part| matches!(part, Part::Repeat(Count::Free, body) if body.iter().all(ragged));
    parts.iter().all(|part| part.terms().is_empty()) && parts.iter().any(open)
}

fn cheapest(samples: &[&str], prior: Prior) -> Option<Vec<Part>> {
    let sheets: Vec<Sheet> = samples.iter().map(|text| Sheet::new(text)).collect();
    let mut sheets: Vec<&Sheet> = sheets.iter().collect();
    // The search sees only the blocks that its leading sample has, so two samples take turns.
    let led = (0..sheets.len().min(2)).filter_map(|_| {
        sheets.rotate_right(1);
        search(&sheets, prior)
    });
    led.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(parts, _)| parts)
}

/// The fields of the samples, or the first sample that does not fit.
pub(super) fn fit<'a>(parts: &[Part], samples: &[Sample<'a>]) -> Result<Vec<Field>, &'a str> {
    let mut fields = record::fields(parts);
    for sample in samples {
        let lines = lines(sample.text).map(tokens);
        record::record(parts, &mut fields, lines, &gaps(sample.text), sample.kept)
            .ok_or(sample.text)?;
    }
    Ok(fields)
}

/// For each line, whether a blank one is before it. Copying may put one between all, which says nothing.
fn gaps(sample: &str) -> Vec<bool> {
    let all = sample.trim_start_matches(is_blank).lines().map(|line| line.chars().all(is_blank));
    let before = std::iter::once(false).chain(all.clone());
    let gaps = Vec::from_iter(all.zip(before).filter(|it| !it.0).map(|it| it.1));
    if gaps.iter().skip(1).all(|&it| it) { Vec::new() } else { gaps }
}
