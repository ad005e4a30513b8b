//! What it is that differs, where a statement says 서로 다르다.

use std::collections::BTreeSet;

use simpan_format::sketch::Id;

use super::{by_row, whole};
use crate::{
    input::{
        edit::{Change, Edits, Readings},
        field::Field,
        graph::edges,
        literal::counts,
        subject::{Scope, stems},
        uses::ends_place,
    },
    phrase::Name,
};

/// The fields that some names are about: those of each table, and the single values.
pub(super) fn tables(scope: &Scope, names: &[Name]) -> Vec<Vec<Id>> {
    let fields = scope.fields;
    let may_differ = |id: Id| {
        let it = &fields[id];
        let is_beside = it.seen.line.singles > 1 && !counts(&it.label);
        !it.counts && (it.is_list() || is_beside || it.seen.is_word)
    };
    let mut ids = BTreeSet::from_iter(names.iter().flat_map(|it| scope.fields(it, may_differ)));
    // A place is both of its coordinates.
    if are_places(names) {
        let pairs = (1..fields.len()).filter(|&id| ends_place(fields, id));
        let pairs = pairs.filter(|id| ids.contains(id) || ids.contains(&(id - 1)));
        ids.extend(Vec::from_iter(pairs.flat_map(|id| [id - 1, id])));
    }
    let table = |id: &Id| fields[*id].is_list().then_some(fields[*id].seen.line);
    let ids = Vec::from_iter(ids);
    ids.chunk_by(|a, b| table(a) == table(b)).map(<[Id]>::to_vec).collect()
}

pub(in crate::input) fn are_places(names: &[Name]) -> bool {
    names.iter().any(|it| regex!("위치|좌표").is_match(&it.word) && !it.word.contains(['x', 'y']))
}

/// What differs may be a list's items, a table's rows, or the values in each row.
pub(super) fn readings(fields: &[Field], edits: &Edits, names: &[Name], ids: &[Id]) -> Readings {
    let [first, .., last] = *ids else { return within_lists(fields, edits, ids) };
    let are_single = ids.iter().all(|&id| !fields[id].is_list());
    let rule = |test| vec![Change::rule(test, last, fields[last].depth())];
    let all: Vec<&str> = ids.iter().map(|&id| &fields[id].name[..]).collect();
    let pairs = all
        .iter()
        .enumerate()
        .flat_map(|(at, a)| all[at + 1..].iter().map(move |b| format!("{a} != {b}")));
    let unequal = rule(pairs.collect::<Vec<_>>().join(" and "));
    let rows = |columns: &[&str]| rule(format!("distinct({})", columns.join(", ")));
    match names {
        // Single places are kept apart in any case.
        _ if are_single && ends_place(fields, last) && names.len() == 1 => {
            vec![vec![Change::Nothing]]
        }
        _ if are_single => vec![unequal],
        [one] if one.word.is_empty() && edges(fields, edits).contains(&first) => {
            vec![unequal, rows(&all)]
        }
        [one] if regex!("^$|쌍|튜플|간선").is_match(&one.word) => {
            [rows(&all), unequal].into_iter().take(if all.len() == 2 { 2 } else { 1 }).collect()
        }
        [one] if are_of_a_kind(fields, one, first, last) => {
            let each = [first, last].map(|id| whole(fields, id, "distinct($)")).to_vec();
            let across = rule(format!("for i, j: {}[i] != {}[j]", all[0], all[all.len() - 1]));
            vec![[each.clone(), across].concat(), each, rows(&all)]
        }
        [_] if last == first + 1 && ends_place(fields, last) => vec![rows(&all)],
        // A noun that the whole line matches is one column of it, or the two of a place.
        [one] => {
            let is_place = regex!("(^|[^xy])(좌표|위치)|점|칸|방").is_match(&one.word);
            all.windows(1 + usize::from(is_place)).chain([&all[..]]).map(rows).collect()
        }
        _ => vec![unequal, rows(&all)],
    }
}

/// Whether two columns are each what a noun names, as "두 손의 높이" are, and no one place together.
fn are_of_a_kind(fields: &[Field], noun: &Name, first: Id, last: Id) -> bool {
    let (label, head) = (&fields[first].label, stems(&noun.word).pop().unwrap_or_default());
    let other = &fields[last].label;
    let are_alike = match label == other {
        true => label.matches(head).count() > 1 || regex!(r"(^| )두 \S+의 ").is_match(label),
        false => other.contains(head) && stems(label).last() == stems(other).last(),
    };
    last == first + 1
        && are_alike
        && label.contains(head)
        && !regex!("좌표|위치$|행|열|가로|세로").is_match(label)
}

fn within_lists(fields: &[Field], edits: &Edits, ids: &[Id]) -> Readings {
    // One rule is built directly, where `distinct` beside a falling order would be searched for.
    let falls = |id| edits.rules().any(|rule| rule.field == id && rule.test.contains(">="));
    let test = |id| if falls(id) { "for i: $[i] > $[i+1]" } else { "distinct($)" };
    let columns =
        [whole, by_row].map(|rule| ids.iter().map(|&id| rule(fields, id, test(id))).collect());
    // If a column repeats in the samples, it is the rows that differ.
    let rows =
        ids.first().map(|&id| fields[id].seen.line).filter(|it| it.singles > 1).map(|line| {
            let names = Vec::from_iter(line.singles().map(|id| &fields[id].name[..]));
            vec![whole(fields, line.singles().end - 1, &format!("distinct({})", names.join(", ")))]
        });
    columns.into_iter().chain(rows).collect()
}
