//! What the use that a statement makes of a value says of it. A list that is returned holds the
//! passages that were understood.

use std::collections::BTreeSet;

use simpan_format::sketch::{Id, Term};

use super::{
    edit::Change,
    field::Field,
    graph::{is_edge, joins},
    literal::{counts, is_side},
    numbering,
    passage::Passage,
    quantity::called,
    reading::Reading,
    subject::stems,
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

/// "a번째 수", "i번 간선" and "x~y까지" are places among the things before them.
pub(super) fn positions(reading: &mut Reading, passages: &[Passage]) {
    let fields = reading.fields;
    let place =
        phrase!("¤ ?번째? ([가-힣]+?)(?:까지|부터|으?로|[^가-힣]|$)|¤ ?~ ?¤까지|¤부터 ¤까지");
    for Passage { sentence, kind, .. } in passages {
        for found in place.captures_iter(&sentence.masked) {
            let quote = sentence.unmask(&found[0]);
            let thing = found.get(1).and_then(|it| stems(it.as_str()).pop()).unwrap_or("수");
            for id in sentence.names(&found[0]).iter().flat_map(|it| called(fields, it, None)) {
                // A story has many an "i번째" that is none of the input's.
                let is_meant = *kind != Kind::Story || fields[id].seen.key.is_some();
                if is_meant && reading.edits.is_open(id) {
                    let ranges = Vec::from_iter(
                        things(fields, id, thing).map(|it| numbering::range(reading, id, it)),
                    );
                    reading.offer_first(ranges, Some(&quote));
                }
            }
        }
    }
}

/// How many there are of a thing that is given before a field's line: the likeliest first.
fn things(fields: &[Field], id: Id, thing: &str) -> impl Iterator<Item = Term> {
    let earlier = fields.iter().take(fields[id].seen.line.first).enumerate();
    let earlier = earlier.filter(|it| it.1.seen.key.is_none() && !it.1.is_mark);
    let is_counted = move |it: &Field| it.label.contains(thing) && counts(&it.label);
    let counted = earlier.clone().filter(move |it| !it.1.is_list() && is_counted(it.1));
    let is_any = matches!(thing, "수" | "원소");
    let listed = earlier.filter(move |it| it.1.context.contains(thing) || is_any);
    let listed = listed.filter_map(|it| length(it.1));
    // The N-1 lines of a tree are edges, and whatever else they speak of is one of N.
    let listed = listed.map(move |it| if joins(thing) { it } else { Term::plain(it.fields()[0]) });
    counted.filter(move |_| !is_any).map(|it| Term::plain(it.0)).chain(listed)
}

/// What counts a list's items, or a table's rows.
fn length(field: &Field) -> Option<Term> {
    let rows = field.seen.repeats.last().filter(|_| field.seen.in_table);
    field.seen.array.or(rows.copied())?.term()
}

/// A place that nothing bounds by the sides of a grid lies within them all the same.
pub(super) fn coordinates(reading: &mut Reading) {
    let fields = reading.fields;
    let is_a_side =
        |id: usize| is_side(&fields[id].label) || matches!(&fields[id].name[..], "W" | "H");
    let stated =
        (1..fields.len()).find(|&id| is_a_side(id - 1) && is_a_side(id)).map(|id| [id - 1, id]);
    let grid = fields.iter().find_map(Field::sides);
    let square = fields.iter().position(|it| it.label.contains("한 변")).map(|id| [id, id]);
    let Some([first, second]) = grid.or(stated).or(square) else { return };
    for last in (first.max(second) + 2..fields.len()).filter(|&id| ends_place(fields, id)) {
        let is_tied = |id| reading.edits.written_end(id).is_some();
        let is_free = |id| if grid.is_some() { !is_tied(id) } else { reading.edits.is_open(id) };
        let within = |sides: [Id; 2]| {
            let ranges = [last - 1, last].into_iter().zip(sides);
            Vec::from_iter(
                ranges.flat_map(|(id, it)| numbering::range(reading, id, Term::plain(it))),
            )
        };
        if is_free(last - 1) && is_free(last) {
            reading.offer_first([[first, second], [second, first]].map(within), None);
        }
    }
}

/// Whether a field and the one before it are named or given as the two coordinates of a place.
pub(super) fn ends_place(fields: &[Field], id: Id) -> bool {
    let [first, second] = [id - 1, id].map(|it| fields[it].name.to_lowercase());
    let are_axes = |(a, b): &(&str, &str)| first.contains(a) && first.replace(a, b) == second;
    let Field { seen, called, context, .. } = &fields[id];
    let is_told = id == seen.line.first + 1
        && seen.array.is_none()
        && regex!("좌표|위치|(있는|하는) 칸").is_match(context)
        && !is_edge(fields, id)
        && (seen.line.singles == 2 || regex!("행과 열").is_match(context));
    seen.line == fields[id - 1].seen.line
        && if called.is_some() { [("x", "y"), ("r", "c")].iter().any(are_axes) } else { is_told }
}
