//! What the use that a statement makes of a value says of it. A list that is returned holds the
//! passages that were understood.

use std::collections::BTreeSet;

use simpan_format::sketch::{Count, Id};

use super::{
    edit::{Change, Limit},
    field::Field,
    literal::is_side,
    numbering,
    passage::Passage,
    quantity::called,
    reading::Reading,
};
use crate::{phrase::Sentence, section::Kind};

/// "a가 1인 경우 …, a가 2인 경우 …" goes through all the values of `a`.
pub(super) fn kinds(reading: &mut Reading, passages: &[Passage]) -> Vec<usize> {
    let mut taken = Vec::new();
    for (id, _) in reading.fields.iter().enumerate().filter(|(_, it)| it.seen.in_table) {
        let (mut all, mut told) = (BTreeSet::new(), Vec::new());
        for (at, sentence) in promises(passages) {
            let case = phrase!("(¤)[이가] (№)(?:인 경우|일 때|이?라?면)");
            for found in case.captures_iter(&sentence.masked) {
                if called(reading.fields, &sentence.names(&found[1])[0], None) == [id] {
                    all.insert(sentence.symbol(&found[2]));
                    told.push(at);
                }
            }
        }
        let is_listed = all.len() > 1 && reading.edits.is_open(id);
        let change = vec![Change::OneOf(id, all.into_iter().collect())];
        if is_listed && reading.offer(change, Some(&passages[told[0]].sentence.text)) {
            taken.extend(told);
        }
    }
    taken
}

/// The sentences outside the story, with their numbers.
fn promises(passages: &[Passage]) -> impl Iterator<Item = (usize, &Sentence)> {
    let own = passages.iter().enumerate().filter(|it| it.1.kind != Kind::Story);
    own.map(|(at, passage)| (at, &passage.sentence))
}

/// "a번째 수" and "x~y까지" are places in the list before them.
pub(super) fn positions(reading: &mut Reading, passages: &[Passage]) {
    let fields = reading.fields;
    let Some((list, size)) = (0..fields.len()).find_map(|id| Some((id, length(&fields[id])?)))
    else {
        return;
    };
    for (_, sentence) in promises(passages) {
        for place in phrase!("¤ ?번째 (수|원소)|¤ ?~ ?¤까지").find_iter(&sentence.masked)
        {
            let quote = sentence.unmask(place.as_str());
            for id in sentence.names(place.as_str()).iter().flat_map(|it| called(fields, it, None))
            {
                if id >= fields[list].seen.line.fields().end && reading.edits.is_open(id) {
                    reading.offer(numbering::range(fields, id, size), Some(&quote));
                }
            }
        }
    }
}

/// The field that counts a list's items, or a table's rows.
fn length(field: &Field) -> Option<Id> {
    let own = field.seen.array.and_then(Count::term).map(|it| it.fields()[0]);
    own.or(field.rows().filter(|_| field.seen.in_table))
}

/// A place that nothing bounds by the sides of a grid lies within them all the same.
pub(super) fn coordinates(reading: &mut Reading) {
    let fields = reading.fields;
    let is_a_side =
        |id: usize| is_side(&fields[id].label) || matches!(&fields[id].name[..], "W" | "H");
    let stated =
        (1..fields.len()).find(|&id| is_a_side(id - 1) && is_a_side(id)).map(|id| [id - 1, id]);
    let grid = fields.iter().find_map(Field::sides);
    let Some([first, second]) = grid.or(stated) else { return };
    for last in (first.max(second) + 2..fields.len()).filter(|&id| ends_place(fields, id)) {
        let is_tied = |id| reading.edits.ends(id, true).any(|it| matches!(it, Limit::Written(_)));
        let is_free = |id| if grid.is_some() { !is_tied(id) } else { reading.edits.is_open(id) };
        let within = |sides: [Id; 2]| {
            let ranges = [last - 1, last].into_iter().zip(sides);
            let mut changes =
                Vec::from_iter(ranges.flat_map(|(id, side)| numbering::range(fields, id, side)));
            for change in &mut changes {
                if let Change::Bound(bound) = change {
                    bound.is_weak = !bound.is_high;
                }
            }
            changes
        };
        if is_free(last - 1) && is_free(last) {
            reading.offer_first([[first, second], [second, first]].map(within), None);
        }
    }
}

/// Whether a field and the one before it are named as the two coordinates of a place.
pub(super) fn ends_place(fields: &[Field], id: Id) -> bool {
    let [first, second] = [id - 1, id].map(|it| fields[it].name.to_lowercase());
    let are_axes = |(a, b): &(&str, &str)| first.contains(a) && first.replace(a, b) == second;
    fields[id].seen.line == fields[id - 1].seen.line
        && fields[id].called.is_some()
        && [("x", "y"), ("r", "c")].iter().any(are_axes)
}
