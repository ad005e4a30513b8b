//! Finds the layout that the statement's lines and the samples agree on, and which line is which.

use simpan_format::sketch::{Count, Id, Line, Part, Sketch, Term};
use simpan_text::{Text, say::statement as say};

use super::{
    lines::{Outline, Told},
    literal::{count, is_list, literal, named},
};
use crate::phrase::Expr;

/// What it costs a layout, in the bits of the samples' own search, to go against the statement.
const AGAINST: f64 = 14.0;

/// A line of a layout, with the count of its table if it is the row of one.
type Row = (Line, Option<Count>);

/// The outline gets a line that counts its cases, if the samples have one that the statement forgot.
pub(super) fn sketch(outline: &mut Outline, samples: &[&str]) -> Result<Sketch, Text> {
    let fitted = |outline: &Outline, spaced| {
        // A wrong layout makes every input illegal, so a guess needs a sample to bear it out.
        let (parts, _) =
            literal(outline, spaced).filter(|(_, is_guess)| !is_guess || !samples.is_empty())?;
        Sketch::of_layout(parts, samples)
    };
    let mut literal =
        fitted(outline, false).or_else(|| outline.has_spaces.then(|| fitted(outline, true))?);
    if literal.is_none()
        && !samples.is_empty()
        && outline.lines.first().is_some_and(|it| it.in_case)
    {
        outline.lines.insert(0, Told::count_of_cases(outline.lines[0].sentence));
        literal = fitted(outline, false);
        outline.lines.drain(..usize::from(literal.is_none()));
    }
    match literal {
        Some(sketch) => Ok(sketch),
        None if samples.is_empty() => Err(say::needs_sample()),
        None => Sketch::of_input(samples, &|parts| {
            let is_marked = parts.iter().any(|part| matches!(part, Part::Repeat(Count::Marked, _)));
            let is_endless = parts.iter().any(|part| matches!(part, Part::Repeat(Count::Free, _)));
            align(&outline.lines, parts).0
                + AGAINST / 2.0 * unsaid(parts, &outline.numbers) as f64
                + 2.0 * AGAINST * f64::from(is_endless && !outline.is_open_ended)
                + AGAINST * f64::from(outline.mark.is_some() && !is_marked)
        }),
    }
}

/// How many of a layout's fixed counts are none of a statement's numbers, and so likely a sample's own.
fn unsaid(parts: &[Part], numbers: &[i128]) -> usize {
    let is_unsaid =
        |count| matches!(count, Some(Count::Fixed(it @ 3..)) if !numbers.contains(&(it as i128)));
    let each = parts.iter().map(|part| match part {
        Part::Line(line) => usize::from(is_unsaid(line.array) && parts.len() > 1),
        Part::Repeat(count, body) => usize::from(is_unsaid(Some(*count))) + unsaid(body, numbers),
    });
    each.sum()
}

fn rows(parts: &[Part], table: Option<Count>, all: &mut Vec<Row>) {
    for part in parts {
        match part {
            Part::Line(line) => all.push((*line, table.filter(|_| parts.len() == 1))),
            Part::Repeat(count, body) => rows(body, Some(*count), all),
        }
    }
}

/// The cheapest pairing of the statement's lines with a layout's, in order, and what it costs.
pub(super) fn align(told: &[Told], parts: &[Part]) -> (f64, Vec<(usize, Line)>) {
    let mut all = Vec::new();
    rows(parts, None, &mut all);
    // The line that ends the input is not among those told.
    all.pop_if(|_| matches!(parts, [.., Part::Repeat(Count::Marked, _), _]));
    // For each number of told lines, the best pairing with the rows so far.
    let skipped = |told: &Told| {
        if told.items.is_counted || told.times.is_some() { AGAINST } else { AGAINST / 2.0 }
    };
    let mut best = vec![(0.0, Vec::new())];
    for (at, told) in told.iter().enumerate() {
        best.push((best[at].0 + skipped(told), Vec::new()));
    }
    for &row in &all {
        let mut next: Vec<(f64, Vec<(usize, Line)>)> =
            vec![(best[0].0 + AGAINST / 2.0, Vec::new())];
        for (at, line) in told.iter().enumerate() {
            let (cost, pairs) = &best[at];
            let names: Vec<_> = pairs
                .iter()
                .flat_map(|&(at, line)| named(&told[at], line))
                .chain(named(line, row.0))
                .collect();
            let options = [
                (cost + mismatch(line, row, &names), [&pairs[..], &[(at, row.0)]].concat()),
                (next[at].0 + skipped(line), next[at].1.clone()),
                (best[at + 1].0 + AGAINST / 2.0, best[at + 1].1.clone()),
            ];
            // Of equal pairings, the one whose lines come earliest.
            next.extend(options.into_iter().rev().min_by(|a, b| a.0.total_cmp(&b.0)));
        }
        best = next;
    }
    best.pop().unwrap_or_default()
}

fn mismatch(told: &Told, (line, table): Row, names: &[(&str, Id)]) -> f64 {
    let differs = |said: Option<&Expr>, found: Option<Count>| {
        said.and_then(|said| count(said, names)).is_some_and(|said| Some(said) != found)
    };
    let rows = match (told.is_many, table) {
        (true, Some(_)) if differs(told.times.as_ref(), table) => 0.6,
        (true, None) => {
            if told.times.is_some() {
                0.8
            } else {
                0.4
            }
        }
        (false, Some(_)) => 0.5,
        _ => 0.0,
    };
    let singles = told.items.singles.len();
    let joined =
        told.items.singles.iter().filter(|it| regex!(r"[와과] \S").is_match(&it.label)).count();
    let items = match (&told.items.list, line.array) {
        (Some((_, length)), Some(_)) => {
            0.4 * f64::from(differs(length.as_ref(), line.array))
                + 0.2 * f64::from(singles != line.singles)
        }
        // The list may be the characters of a word, or the column of a table.
        (Some(_), None) if line.singles == singles + 1 => {
            if table.is_some() {
                0.0
            } else {
                0.2
            }
        }
        (Some(_), None) => {
            if table.is_some() {
                0.2
            } else {
                0.6
            }
        }
        (None, Some(_)) if singles == 1 && line.singles == 0 => {
            0.1 * f64::from(told.items.is_counted && !is_list(told))
        }
        (None, None) if singles == line.singles => 0.2 * f64::from(is_list(told)),
        (None, None) if is_list(told) => 0.5,
        // "시각과 자리 s" was read as one, and may be two.
        (None, None) if singles + joined == line.singles => 0.05,
        // Lines of several forms.
        (None, Some(Count::Free)) if line.singles == 1 && table.is_some() => {
            if told.items.named().next().is_some()
                && !regex!("쿼리|질의|명령|연산|형[식태]").is_match(&told.label)
            {
                0.7
            } else {
                0.1
            }
        }
        (None, _) if told.items.is_counted => 0.6,
        (None, None) if singles == 1 && line.singles > 2 => 0.4,
        (None, Some(_))
            if table.is_some()
                && (singles > 1 || regex!("쿼리|질의|좌표|간선").is_match(&told.label)) =>
        {
            0.3
        }
        (None, _) => 0.1,
    };
    // A count such as `2*N-1` that the statement does not give is mostly a coincidence.
    let is_odd = |count: Option<Count>| {
        count.and_then(Count::term).is_some_and(|term| term != Term::plain(term.fields()[0]))
    };
    let length = told.items.list.as_ref().and_then(|list| list.1.as_ref());
    let is_said = |said: Option<&Expr>, found| said.is_some() && !differs(said, found);
    let odd = [(told.times.as_ref(), table), (length, line.array)]
        .into_iter()
        .filter(|&(said, found)| is_odd(found) && !is_said(said, found));
    AGAINST * (rows + items + 0.3 * odd.count() as f64)
}
