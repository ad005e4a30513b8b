//! The bounds that a statement leaves unsaid, and its readers take for granted.

use std::cmp::Reverse;

use simpan_format::sketch::{Count, Id, Line, Part, Term};

use super::{
    edit::{Change, Limit},
    field::Field,
    literal::{counts, is_side},
    numbering,
    quantity::{self, Quantity},
    reading::Reading,
    rules::no_leading_zero,
    subject::likeness,
};
use crate::phrase::Expr;

/// `05:34` is a time of day, or else minutes and seconds.
pub(super) fn clocks(reading: &mut Reading) {
    for field in reading.fields {
        let bounds = |hours: i128| {
            let lasts = field.clock().zip([hours, 59, 59]);
            lasts
                .flat_map(|(id, last)| {
                    Change::between(Quantity::Value(id), Limit::Number(0), Limit::Number(last))
                })
                .collect()
        };
        reading.offer_first([23, 59].map(bounds), None);
    }
}

/// "정점의 번호" goes up to the number of vertices.
pub(super) fn indices(reading: &mut Reading) {
    let fields = reading.fields;
    for (id, field) in fields.iter().enumerate() {
        let is_place = regex!("번호|정점|노드|간선|위치|좌표").is_match(&field.label);
        let is_other = field.counts || field.is_mark || field.seen.is_word || field.seen.is_index;
        if !is_place || is_other || !reading.edits.is_open(id) {
            continue;
        }
        let mut sizes: Vec<Id> = (0..id).filter(|&of| as_size(fields, of, field) > 0).collect();
        sizes.sort_by_key(|&of| Reverse(as_size(fields, of, field)));
        let ranges = sizes.into_iter().map(|it| numbering::range(reading, id, Term::plain(it)));
        reading.offer_first(Vec::from_iter(ranges), None);
    }
}

/// How likely it is that one field counts the things that another numbers.
fn as_size(fields: &[Field], of: Id, field: &Field) -> usize {
    let size = &fields[of];
    let is_size = size.counts || regex!("수|크기").is_match(&size.label);
    if !is_size
        || size.is_list()
        || size.seen.is_word
        || !field.seen.repeats.starts_with(&size.seen.repeats)
    {
        return 0;
    }
    let is_alike = usize::from(likeness(&size.label, &field.label) > 0);
    let is_guessed =
        regex!(r"\w+").find_iter(&field.guess.values).any(|it| it.as_str() == size.name);
    let leads =
        size.seen.line.first == of && field.label.contains("번호") && field.seen.line.singles > 1;
    // The number of edges bounds the vertices only by chance.
    if field.rows() == Some(of) {
        is_alike
    } else {
        2 * is_alike + 2 * usize::from(is_guessed) + usize::from(leads)
    }
}

/// What only a rule such as `m <= n`, `r+w <= 30` or `sum(k) <= 100` limits goes as far as that lets it.
pub(super) fn ceilings(reading: &mut Reading) {
    let named = |name: &str| reading.fields.iter().position(|field| field.name == name);
    let ceilings = |test: &str| {
        let found = regex!(r"^(?:sum\()?([\w+*]+)(?:\)|\[\d\])? <=? (.+)").captures(test)?;
        let most = Expr::read(&found[2])?
            .0
            .value(&|name| reading.edits.number(named(&name.word)?, true))?;
        let is_open = |&id: &Id| reading.edits.is_open(id) && reading.fields[id].seen.places == 0;
        let ids = found[1].split(['+', '*']).filter_map(named).filter(is_open);
        Some(Vec::from_iter(
            ids.map(|id| Change::weak(Quantity::Value(id), true, Limit::Number(most))),
        ))
    };
    let ceilings: Vec<Change> =
        reading.edits.rules().filter_map(|rule| ceilings(&rule.test)).flatten().collect();
    for ceiling in ceilings {
        reading.offer(vec![ceiling], None);
    }
}

/// The samples may suggest that a value goes up to another, which the statement shows to be no size.
pub(super) fn strays(reading: &mut Reading) {
    let fields = reading.fields;
    for (id, field) in fields.iter().enumerate().filter(|(_, it)| it.parameter.is_none()) {
        let is_amount = |it: &Field| {
            field.guess.values.ends_with(&format!("..{}", it.name))
                && !it.counts
                && !regex!("^[A-Za-z]$").is_match(&it.name)
                && !regex!("의 ?(개|갯)?수|크기|길이").is_match(&it.label)
        };
        if let Some((_, most)) = field.seen.integers
            && reading.edits.is_open(id)
            && fields.iter().any(is_amount)
        {
            reading.offer(
                vec![Change::weak(Quantity::Value(id), true, Limit::Number(most.into()))],
                None,
            );
        }
    }
}

/// Test cases that nothing limits are more than a sample has room for: 100 of a line each, or else 10.
pub(super) fn cases(reading: &mut Reading) {
    let (body, of) = match reading.sketch.parts() {
        [Part::Repeat(Count::Marked, body), _] => (body, Quantity::Times(0)),
        [Part::Line(line), Part::Repeat(Count::Tied(_), body)]
            if line.fields().len() == 1 && reading.fields[0].counts_cases() =>
        {
            (body, Quantity::Value(0))
        }
        _ => return,
    };
    if !reading.edits.bounds(of.clone()).any(|it| it.0.is_high) {
        let is_short = matches!(body[..], [Part::Line(Line { array: None, .. })]);
        reading.offer(
            vec![Change::weak(of, true, Limit::Number(if is_short { 100 } else { 10 }))],
            None,
        );
    }
}

/// The lengths that follow from the layout, and what else a field needs that no sentence gives.
pub(super) fn lengths(reading: &mut Reading) {
    let fields = reading.fields;
    for (id, field) in fields.iter().enumerate() {
        let written = |of: Id| Limit::Written(fields[of].name.clone());
        let has_length = reading.edits.has_length(id);
        if field.is_mark && !field.legend_quote.is_empty() {
            reading.offer(
                vec![Change::OneOf(id, field.seen.symbols.clone())],
                Some(&field.legend_quote),
            );
        }
        let is_number =
            field.is_digits() && regex!("(^| |정|자연)수[가는]?$").is_match(field.label.trim());
        let changes = if has_length && !field.seen.is_word
            || is_number && field.guess.letters.is_some() && field.width.is_none()
        {
            vec![no_leading_zero(fields, id, false)]
        } else if let Some((of, length)) = told_length(fields, id).filter(|_| !has_length) {
            Change::exactly(of, length)
        } else if let Some(length) = (length(fields, id).map(written))
            .or_else(|| digits(fields, id).filter(|_| reading.edits.is_open(id)).map(written))
            .or_else(|| steady_length(fields, id))
            .filter(|_| !has_length)
        {
            Change::between(Quantity::Letters(id), length.clone(), length)
        } else if let Some(rows) =
            field.rows().filter(|_| field.is_grid() && field.sides().is_none())
        {
            let triangle = format!("for i: len({}[i]) == i+1", field.name);
            let rule = Change::rule(triangle, id, field.depth());
            let (of, longest) = match field.seen.array {
                Some(_) => (Quantity::Items(id), field.seen.items),
                None => (Quantity::Letters(id), field.seen.lengths.map_or(0, |it| it.1)),
            };
            if longest > 2 {
                vec![Change::weak(of, true, written(rows)), rule]
            } else {
                continue;
            }
        } else {
            continue;
        };
        reading.offer(changes, None);
    }
}

/// "3N개의 약" may be the letters of one word, and `[a, b, c]` has three items.
fn told_length(fields: &[Field], id: Id) -> Option<(Quantity, Limit)> {
    let length = fields[id].told_length.as_ref().filter(|_| fields[id].width.is_none())?;
    let limit = length
        .constant()
        .map(Limit::Number)
        .or(quantity::written(fields, length).map(Limit::Written))?;
    Some((quantity::lengths(fields, id).pop()??, limit))
}

/// The field that may count a number's digits: a grid's width, or a count of nothing else.
fn digits(fields: &[Field], id: Id) -> Option<Id> {
    let Field { seen, counts: is_count, .. } = &fields[id];
    let is_alone = seen.line.fields().len() == 1 && seen.array.is_none();
    let (_, longest) = seen.lengths.filter(|_| is_alone && !seen.is_word && !is_count)?;
    let width =
        fields[..id].iter().find_map(|it| it.width.filter(|_| it.rows() == fields[id].rows()));
    let is_idle = |it: &Field| {
        !it.counts && !it.is_list() && (counts(&it.label) || fields[id].context.contains(&it.name))
    };
    width.or(fields[..id].iter().position(is_idle)).filter(|_| longest > 2)
}

/// A name that is given again, as the M of two matrices is, has the same value.
pub(super) fn repeats(reading: &mut Reading) {
    let fields = reading.fields;
    for (id, field) in fields.iter().enumerate().filter(|(_, it)| it.counts && !it.is_list()) {
        let is_same = |it: &&Field| it.counts && it.called.is_some() && it.called == field.called;
        if let Some(first) = fields[..id].iter().find(is_same) {
            let same = Change::exactly(Quantity::Value(id), Limit::Written(first.name.clone()));
            reading.offer(same, None);
        }
    }
}

/// The one length that all words of the samples have, if they are several.
fn steady_length(fields: &[Field], id: Id) -> Option<Limit> {
    let Field { seen, guess, .. } = &fields[id];
    let words = fields.iter().filter(|it| it.seen.is_word && !it.seen.is_piece);
    let (least, most) =
        seen.lengths.filter(|_| guess.letters.iter().any(|it| it.contains("..")))?;
    let is_steady = least == most && words.clone().all(|it| it.seen.lengths == seen.lengths);
    (is_steady && words.map(|it| it.seen.symbols.len()).sum::<usize>() > 2)
        .then_some(Limit::Number(most as i128))
}

/// The field that may be a word's length: a grid's other side, or a length that counts nothing else.
fn length(fields: &[Field], id: Id) -> Option<Id> {
    let word = Some(&fields[id]).filter(|field| field.seen.is_word && field.width.is_none())?;
    let is_a_side = |&side: &Id| is_side(&fields[side].label);
    match word.rows().filter(is_a_side).filter(|_| word.is_unseen() && word.is_grid()) {
        Some(height) => fields[height]
            .seen
            .line
            .singles()
            .filter(is_a_side)
            .find(|&side| side != height)
            .or(Some(height)),
        None => fields[..id]
            .iter()
            .rposition(|it| it.label.contains("길이") && !it.counts && !it.is_list()),
    }
}
