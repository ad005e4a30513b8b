//! Finds the layout that the statement's lines and the samples agree on.

use simpan_format::sketch::{Count, Part, Sketch};
use simpan_text::{Text, say::statement as say};

use super::{
    align::align,
    lines::{Outline, Told},
    literal::literal,
};

/// What it costs a layout, in the bits of the samples' own search, to go against the statement.
const AGAINST: f64 = 24.0;

/// The outline gets a line that counts its cases, if the samples have one that the statement forgot.
pub(super) fn sketch(
    outline: &mut Outline,
    samples: &[&str],
    forms: &[(String, usize)],
) -> Result<Sketch, Text> {
    if samples.is_empty() {
        // A wrong layout makes every input illegal, so a guess needs a sample to bear it out.
        let parts = literal(outline, false).filter(|(_, is_guess)| !is_guess);
        return parts
            .and_then(|it| Sketch::of_layout(it.0, &[], forms))
            .ok_or_else(say::needs_sample);
    }
    let fitted = |outline: &Outline| {
        let mut spaced = [false, true].into_iter().filter(|&it| !it || outline.has_spaces);
        spaced.find_map(|it| Sketch::of_layout(literal(outline, it)?.0, samples, forms))
    };
    if let Some(first) = outline.lines.first().filter(|it| it.in_case || it.is_many) {
        outline.lines.insert(0, Told::count_of_cases(first.sentence));
        match fitted(outline) {
            Some(sketch) => return Ok(sketch),
            None => drop(outline.lines.remove(0)),
        }
    }
    // A list with no count fits nearly anything, so the samples do not bear it out. A line of text
    // is such a list by nature.
    let is_sure =
        |it: &mut Sketch| outline.has_spaces || !counts(it.parts()).contains(&Count::Free);
    let mut all = Vec::from_iter(fitted(outline));
    if let Some(literal) = all.pop_if(is_sure) {
        return Ok(literal);
    }
    all.extend(variants(outline).filter_map(|it| fitted(&it)));
    let prior = |parts: &[Part], is_whole| AGAINST * against(outline, parts, is_whole);
    all.push(Sketch::of_input(samples, &prior, forms)?);
    let cost = |it: &Sketch| prior(it.parts(), true);
    all.into_iter().min_by(|a, b| cost(a).total_cmp(&cost(b))).ok_or_else(say::needs_sample)
}

/// The outline with one line read in another way, or left out.
fn variants(outline: &Outline) -> impl Iterator<Item = Outline> {
    outline.lines.iter().enumerate().flat_map(move |(at, told)| {
        let others = told.others.iter().map(|it| Some(Told { items: it.clone(), ..told.clone() }));
        others.chain([None]).map(move |line| {
            let mut variant = outline.clone();
            variant.lines.splice(at..=at, line);
            variant
        })
    })
}

/// How far a layout, or the start of one, goes against the statement.
fn against(outline: &Outline, parts: &[Part], is_whole: bool) -> f64 {
    let (cost, pairs) = align(outline, parts);
    let counts = counts(parts);
    let times = |test: &dyn Fn(Count) -> bool| counts.iter().filter(|it| test(**it)).count() as f64;
    // A fixed count that the statement has nowhere is likely a sample's own.
    let is_unsaid = |count| {
        matches!(count, Count::Fixed(it @ 3..) if !outline.numbers.contains(&(it as i128)))
            && !matches!(parts, [Part::Line(_)])
    };
    // The lines of a case are all in one block, which comes as often as the input likes.
    let of_cases = Vec::from_iter(pairs.iter().filter(|it| outline.lines[it.at].in_case));
    let is_of_cases = |part: &Part| {
        matches!(part, Part::Repeat(count, _) if !matches!(count, Count::Fixed(_)))
            && of_cases.iter().all(|it| part.fields().contains(&it.line.first))
    };
    let mut open = parts.iter().filter_map(|part| match part {
        Part::Repeat(count @ (Count::Free | Count::Marked), body) => Some((*count, body.len())),
        _ => None,
    });
    let (end, lines) = open.next().unzip();
    let is_nested =
        |it: &Part| matches!(it, Part::Repeat(_, body) if matches!(body[..], [Part::Repeat(..)]));
    cost + 0.3 * f64::from(parts.iter().any(is_nested))
        + 0.5 * times(&is_unsaid)
        + 0.15 * times(&|it| it == Count::Free)
        + f64::from(is_whole && !of_cases.is_empty() && !parts.iter().any(is_of_cases))
        + f64::from(of_cases.is_empty() && lines > Some(1))
        + 2.0 * f64::from(end == Some(Count::Free) && !outline.is_open_ended)
        + 0.7 * f64::from(outline.mark.is_none() && end == Some(Count::Marked))
        + 2.0 * f64::from(outline.mark.is_some() && end != Some(Count::Marked))
}

fn counts(parts: &[Part]) -> Vec<Count> {
    let each = parts.iter().flat_map(|part| match part {
        Part::Line(line) => Vec::from_iter(line.array),
        Part::Repeat(count, body) => [vec![*count], counts(body)].concat(),
    });
    each.collect()
}
