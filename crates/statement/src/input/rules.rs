//! Turns a property that a statement names into rules on the fields that can have it.

use std::collections::BTreeSet;

use simpan_format::sketch::Id;

use super::{
    edit::{Change, Edits, Readings},
    field::Field,
    graph::edges,
    literal::counts,
    quantity::Quantity,
    subject::{Scope, stems},
    uses::ends_place,
};
use crate::phrase::{Measure, Name, Property};

/// How many primes a value may be.
const PRIMES: usize = 25;
/// Primes are looked for below about this.
const SEARCHED: i128 = 1 << 30;

/// For each thing that it is said of, the ways to say it, the likeliest first.
pub(super) fn readings(
    scope: &Scope,
    edits: &Edits,
    names: &[Name],
    property: Property,
) -> Vec<Readings> {
    let fields = scope.fields;
    match property {
        // "T와 Q는 각각 오름차순"
        Property::Rising | Property::Sorted | Property::Falling => {
            names.chunks(1).map(|name| of_all(scope, edits, name, property)).collect()
        }
        Property::Distinct => {
            let may_differ = |id: Id| {
                let it = &fields[id];
                let is_beside = it.seen.line.singles > 1 && !counts(&it.label);
                !it.counts && (it.is_list() || is_beside || it.seen.is_word)
            };
            let mut ids =
                BTreeSet::from_iter(names.iter().flat_map(|it| scope.fields(it, may_differ)));
            // A place is both of its coordinates.
            if names.iter().any(|it| {
                regex!("(^|[^xy-] ?)(위치|좌표)").is_match(&it.word)
                    && !it.word.contains(['x', 'y'])
            }) {
                let pairs = (1..fields.len()).filter(|&id| ends_place(fields, id));
                let pairs = pairs.filter(|id| ids.contains(id) || ids.contains(&(id - 1)));
                ids.extend(Vec::from_iter(pairs.flat_map(|id| [id - 1, id])));
            }
            let ids = Vec::from_iter(ids);
            let table = |id: &Id| fields[*id].is_list().then_some(fields[*id].seen.line);
            let each = ids.chunk_by(|a, b| table(a) == table(b));
            each.map(|ids| distinct(fields, edits, names, ids)).collect()
        }
        _ => vec![of_all(scope, edits, names, property)],
    }
}

fn of_all(scope: &Scope, edits: &Edits, names: &[Name], property: Property) -> Vec<Vec<Change>> {
    let fields = scope.fields;
    let subjects = |wanted: fn(&Field) -> bool| {
        let ids = names.iter().flat_map(|name| scope.fields(name, |id| wanted(&fields[id])));
        ids.collect::<BTreeSet<Id>>().into_iter().collect::<Vec<Id>>()
    };
    let in_order = |tests: &[&str]| {
        let of_list = |id: Id| tests.iter().map(move |test| vec![by_row(fields, id, test)]);
        subjects(Field::is_list).into_iter().flat_map(of_list).collect()
    };
    let among = |values: &dyn Fn(Id) -> BTreeSet<i128>| {
        let rule = |quantity: Quantity| {
            let Quantity::Value(id) = quantity else { return None };
            let all: Vec<String> = values(id).iter().map(i128::to_string).collect();
            Some(whole(fields, id, &format!("$ in {}", all.join("|"))))
        };
        vec![
            names
                .iter()
                .flat_map(|name| scope.quantities(name, |_| true))
                .filter_map(rule)
                .collect(),
        ]
    };
    match property {
        Property::Rising => in_order(&["rising($)", "sorted($)"]),
        Property::Sorted => in_order(&["sorted($)"]),
        Property::Falling => in_order(&["for i: $[i] >= $[i+1]"]),
        Property::Power { base, less } => among(&|id| {
            let most = edits.number(id, true).unwrap_or(1024).clamp(1, i64::MAX.into());
            let powers =
                (0..=most.saturating_add(less).max(1).ilog(base)).map(|it| base.pow(it) - less);
            // The first power is 1 only if a bound or a sample shows that.
            let has_one = fields[id].seen.symbols.iter().any(|it| *it == (1 - less).to_string());
            let first = if has_one { 0 } else { base - less };
            let least = edits.number(id, false).filter(|&it| it > 0).unwrap_or(first);
            let zero = fields[id].seen.integers.filter(|it| it.0 == 0).map(|_| 0);
            powers
                .filter(|&it| it >= least)
                .chain(zero)
                .chain(edits.also(id).map(i128::from))
                .collect()
        }),
        Property::Prime => among(&|id| primes(&fields[id], edits.number(id, false))),
        Property::Symmetric => {
            let grids = (0..fields.len()).filter(|&id| fields[id].is_grid());
            grids.map(|id| vec![whole(fields, id, "symmetric($)")]).collect()
        }
        Property::NoLeadingZero => {
            let is_digits = |&id: &Id| {
                (edits.has_length(id) || fields[id].width.is_some()) && fields[id].is_digits()
            };
            let ids = Vec::from_iter((0..fields.len()).filter(is_digits));
            if ids.is_empty() {
                return vec![vec![Change::Nothing]];
            }
            // A sample may show that 0 itself is allowed.
            let rules =
                |but_zero| ids.iter().map(|&id| no_leading_zero(fields, id, but_zero)).collect();
            vec![rules(false), rules(true)]
        }
        Property::Present { is_once } => {
            let counted = |name: &Name| Name { measure: Measure::Amount, ..name.clone() };
            let rule = |cells: Quantity| {
                let (count, sign) = (cells.write(fields), if is_once { "==" } else { ">=" });
                Some(match edits.rules().any(|it| it.test.contains(&count)) {
                    true => Change::Nothing,
                    false => whole(fields, cells.field()?, &format!("{count} {sign} 1")),
                })
            };
            vec![names.iter().flat_map(|it| scope.cells(&counted(it))).filter_map(rule).collect()]
        }
        Property::SameLength => same_length(fields),
        Property::Distinct => Vec::new(),
    }
}

/// Two words that follow each other, or else the words of one list.
fn same_length(fields: &[Field]) -> Vec<Vec<Change>> {
    let is_free = |&id: &Id| {
        fields[id].seen.is_word && !fields[id].seen.is_piece && fields[id].width.is_none()
    };
    let words = Vec::from_iter((0..fields.len()).filter(is_free));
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
    pairs.chain(lists).map(rule).collect()
}

pub(super) fn no_leading_zero(fields: &[Field], id: Id, but_zero: bool) -> Change {
    let test = if but_zero { r#"$[0] != "0" or len($) == 1"# } else { r#"$[0] != "0""# };
    Change::rule(test.replace('$', &fields[id].name), id, fields[id].seen.repeats.len())
}

/// A rule on all of a field, which `$` stands for.
pub(super) fn whole(fields: &[Field], id: Id, test: &str) -> Change {
    Change::rule(test.replace('$', &fields[id].name), id, fields[id].depth())
}

/// The same, but on each row of a table of arrays.
pub(super) fn by_row(fields: &[Field], id: Id, test: &str) -> Change {
    let field = &fields[id];
    let depth = if field.seen.array.is_some() { field.seen.repeats.len() } else { field.depth() };
    Change::rule(test.replace('$', &field.name), id, depth)
}

/// What differs may be a list's items, a table's rows, or the values in each row.
fn distinct(fields: &[Field], edits: &Edits, names: &[Name], ids: &[Id]) -> Vec<Vec<Change>> {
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
        [one] if regex!("^$|쌍|튜플|간선").is_match(&one.word) => vec![rows(&all), unequal],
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

fn within_lists(fields: &[Field], edits: &Edits, ids: &[Id]) -> Vec<Vec<Change>> {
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

/// A format has no test for primes, so it lists the first few, and those of the samples.
fn primes(field: &Field, least: Option<i128>) -> BTreeSet<i128> {
    let is_prime = |number: &i128| *number > 1 && (2..=number.isqrt()).all(|it| number % it != 0);
    let first = (least.unwrap_or(2).clamp(2, SEARCHED)..).filter(is_prime).take(PRIMES);
    let seen = field.seen.symbols.iter().filter_map(|token| token.parse().ok());
    first.chain(seen.filter(|number| *number > SEARCHED || is_prime(number))).collect()
}
