//! Turns a property into rules on what has it, whether a statement names that or `hints` guesses it.

mod distinct;
mod number;
mod way;

pub(super) use distinct::are_places;
use regex_lite::Captures;
use simpan_format::sketch::Id;

use super::{
    edit::{Change, Edits, Readings},
    field::Field,
    quantity::Quantity,
    subject::Scope,
};
use crate::phrase::{Measure, Name, Property};

/// What has a property: some fields or some of their symbols, and the statement's words for them.
pub(super) struct Subject<'a> {
    pub parts: Vec<Quantity>,
    pub names: &'a [Name],
}

/// Each thing of which some names say a property.
pub(super) fn subjects<'a>(
    scope: &Scope,
    names: &'a [Name],
    property: &Property,
) -> Vec<Subject<'a>> {
    let values = |ids: Vec<Id>| ids.into_iter().map(Quantity::Value).collect();
    let all: Vec<Vec<Quantity>> = match property {
        Property::Distinct => distinct::tables(scope, names).into_iter().map(values).collect(),
        // "T와 Q는 각각 오름차순" is said of each.
        Property::Rising | Property::Sorted | Property::Falling => names
            .iter()
            .map(|it| values(scope.fields(it, |id| scope.fields[id].is_list())))
            .collect(),
        Property::Present | Property::Times(_) => {
            let counted = |name: &Name| Name { measure: Measure::Amount, ..name.clone() };
            vec![names.iter().flat_map(|it| scope.cells(&counted(it))).collect()]
        }
        _ => vec![names.iter().flat_map(|it| scope.quantities(it, |_| true)).collect()],
    };
    all.into_iter().map(|parts| Subject { parts, names }).collect()
}

/// The ways to say it, the likeliest first. There are none if the subject cannot have it.
pub(super) fn readings(
    fields: &[Field],
    edits: &Edits,
    subject: &Subject,
    property: &Property,
) -> Readings {
    let value = |it: &Quantity| if let Quantity::Value(id) = *it { Some(id) } else { None };
    let ids = Vec::from_iter(subject.parts.iter().filter_map(value));
    let each = ids.iter().copied();
    let in_order = |tests: &[&str]| {
        let lists =
            each.clone().filter(|&id| fields[id].is_list() && fields[id].seen.key.is_none());
        lists.flat_map(|id| tests.iter().map(move |it| vec![by_row(fields, id, it)])).collect()
    };
    let counted = |test: &str| {
        let rule = |cells: &Quantity| {
            let count = cells.write(fields);
            let (id, test) = (cells.field()?, format!("{count} {test}"));
            // What is said of a function's strings is said of each.
            let field = &fields[id];
            let is_of_each =
                field.is_free_word() && field.parameter.is_some() && edits.has_length(id);
            Some(match edits.rules().any(|it| it.test.contains(&count)) {
                true => Change::Nothing,
                false if is_of_each => by_word(fields, id, &test),
                false => whole(fields, id, &test),
            })
        };
        vec![subject.parts.iter().filter_map(rule).collect()]
    };
    match *property {
        Property::Distinct => distinct::readings(fields, edits, subject.names, &ids),
        Property::Rising => in_order(&["rising($)", "sorted($)"]),
        Property::Sorted => in_order(&["sorted($)"]),
        Property::Falling => in_order(&["for i: $[i] >= $[i+1]"]),
        Property::Present => counted(">= 1"),
        Property::Times(times) => counted(&format!("== {times}")),
        Property::NoRun => {
            subject.parts.iter().filter_map(|it| Some(vec![no_run(fields, it)?])).collect()
        }
        Property::AtEnd { is_first, is_last, is_denied } => subject
            .parts
            .iter()
            .filter_map(|it| at_ends(fields, it, [is_first, is_last], is_denied))
            .collect(),
        Property::NotAllZero => {
            let amounts =
                each.filter(|&id| fields[id].is_list() && edits.number(id, false) == Some(0));
            amounts.map(|id| vec![whole(fields, id, "max($) > 0")]).collect()
        }
        Property::Power { base, less } => {
            vec![each.map(|id| number::power(fields, edits, id, base, less)).collect()]
        }
        Property::Prime => vec![each.map(|id| number::prime(fields, edits, id)).collect()],
        Property::Coprime => {
            each.filter_map(|id| Some(vec![number::coprime(fields, id)?])).collect()
        }
        Property::Total { orders, is_above, ref limits } => {
            each.flat_map(|id| number::total(fields, id, (orders, is_above), limits)).collect()
        }
        Property::Way => each.flat_map(|id| way::readings(fields, edits, id)).collect(),
        Property::Symmetric => {
            let grids = (0..fields.len()).filter(|&id| fields[id].is_grid());
            grids.map(|id| vec![whole(fields, id, "symmetric($)")]).collect()
        }
        Property::NoLeadingZero => no_leading_zeros(fields, edits),
        Property::SameLength => same_length(fields),
    }
}

/// A list or a word has a symbol first, last or both; or it has not.
fn at_ends(
    fields: &[Field],
    cells: &Quantity,
    ends: [bool; 2],
    is_denied: bool,
) -> Option<Vec<Change>> {
    let Quantity::Cells(id, symbol) = cells else { return None };
    let field = Some(&fields[*id]).filter(|it| !it.is_grid() && it.seen.key.is_none())?;
    let (sign, symbol) = (if is_denied { "!=" } else { "==" }, field.written(symbol));
    let ends = ["0", "len($)-1"].into_iter().zip(ends).filter(|it| it.1);
    Some(ends.map(|(end, _)| by_row(fields, *id, &format!("$[{end}] {sign} {symbol}"))).collect())
}

/// No two of a symbol are side by side in a word.
pub(super) fn no_run(fields: &[Field], cells: &Quantity) -> Option<Change> {
    let Quantity::Cells(id, symbol) = cells else { return None };
    let field = Some(&fields[*id]).filter(|it| it.seen.is_word && it.sides().is_none())?;
    let symbol = field.written(symbol);
    Some(by_word(fields, *id, &format!("for i: $[i] != {symbol} or $[i+1] != {symbol}")))
}

fn no_leading_zeros(fields: &[Field], edits: &Edits) -> Readings {
    let is_digits =
        |&id: &Id| (edits.has_length(id) || fields[id].width.is_some()) && fields[id].is_digits();
    let ids = Vec::from_iter((0..fields.len()).filter(is_digits));
    if ids.is_empty() {
        return vec![vec![Change::Nothing]];
    }
    // A sample may show that 0 itself is allowed.
    let rules = |but_zero| ids.iter().map(|&id| no_leading_zero(fields, id, but_zero)).collect();
    vec![rules(false), rules(true)]
}

/// Two words that follow each other, the words of one list, or else a grid's rows, which are as long already.
fn same_length(fields: &[Field]) -> Readings {
    let words = Vec::from_iter((0..fields.len()).filter(|&id| fields[id].is_free_word()));
    let length = |id: Id| Quantity::Letters(id).write(fields);
    let pairs =
        words.windows(2).map(|it| (it[1], format!("{} == {}", length(it[0]), length(it[1]))));
    let lists = words
        .iter()
        .filter(|&&id| fields[id].is_list())
        .map(|&id| (id, "len($[i]) == len($[0])".to_owned()));
    let rule = |(id, test): (Id, String)| {
        vec![whole(fields, id, &if test.contains("[i]") { format!("for i: {test}") } else { test })]
    };
    let is_kept = fields.iter().any(|it| it.sides().is_some());
    pairs.chain(lists).map(rule).chain(is_kept.then(|| vec![Change::Nothing])).collect()
}

pub(super) fn no_leading_zero(fields: &[Field], id: Id, but_zero: bool) -> Change {
    let test = if but_zero { r#"$[0] != "0" or len($) == 1"# } else { r#"$[0] != "0""# };
    by_word(fields, id, test)
}

/// A rule on all of a field, which `$` stands for.
pub(super) fn whole(fields: &[Field], id: Id, test: &str) -> Change {
    within(fields, id, test, fields[id].depth())
}

/// The same, but on each row of a table of arrays.
pub(super) fn by_row(fields: &[Field], id: Id, test: &str) -> Change {
    let field = &fields[id];
    let depth = if field.seen.array.is_some() { field.seen.repeats.len() } else { field.depth() };
    within(fields, id, test, depth)
}

/// The same, on each word.
fn by_word(fields: &[Field], id: Id, test: &str) -> Change {
    within(fields, id, test, fields[id].seen.repeats.len())
}

fn within(fields: &[Field], id: Id, test: &str, depth: usize) -> Change {
    // A `$` in quotes is one of the field's symbols.
    let test = regex!(r#"("(?:\\.|[^"\\])*")|\$"#).replace_all(test, |found: &Captures| {
        found.get(1).map_or(&fields[id].name[..], |it| it.as_str()).to_owned()
    });
    Change::rule(test.into_owned(), id, depth)
}
