//! Turns a property that a statement names into rules on the fields that can have it.

use std::collections::BTreeSet;

use simpan_format::sketch::Id;

use super::{
    distinct,
    edit::{Change, Edits, Readings},
    field::Field,
    quantity::Quantity,
    subject::Scope,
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
    // "T와 Q는 각각 오름차순" is said of each.
    let in_order = |tests: &[&str]| {
        let of_list = |id: Id| tests.iter().map(move |test| vec![by_row(fields, id, test)]);
        let lists = |name| scope.fields(name, |id| fields[id].is_list());
        names.iter().map(|name| lists(name).into_iter().flat_map(of_list).collect()).collect()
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
    vec![match property {
        Property::Distinct => return distinct::readings(scope, edits, names),
        Property::Rising => return in_order(&["rising($)", "sorted($)"]),
        Property::Sorted => return in_order(&["sorted($)"]),
        Property::Falling => return in_order(&["for i: $[i] >= $[i+1]"]),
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
                return vec![vec![vec![Change::Nothing]]];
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
    }]
}

/// Two words that follow each other, or else the words of one list.
fn same_length(fields: &[Field]) -> Readings {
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

/// A format has no test for primes, so it lists the first few, and those of the samples.
fn primes(field: &Field, least: Option<i128>) -> BTreeSet<i128> {
    let is_prime = |number: &i128| *number > 1 && (2..=number.isqrt()).all(|it| number % it != 0);
    let first = (least.unwrap_or(2).clamp(2, SEARCHED)..).filter(is_prime).take(PRIMES);
    let seen = field.seen.symbols.iter().filter_map(|token| token.parse().ok());
    first.chain(seen.filter(|number| *number > SEARCHED || is_prime(number))).collect()
}
