//! The rules of what kind of number a value is, and of what values add up to.

use std::collections::BTreeSet;

use simpan_format::sketch::Id;

use super::whole;
use crate::{
    input::{
        edit::{Change, Edits, Readings},
        field::Field,
        quantity::{called, written},
    },
    phrase::{Expr, Order},
};

/// How many primes a value may be.
const PRIMES: usize = 25;
/// Primes are looked for below about this.
const SEARCHED: i128 = 1 << 30;

fn among(fields: &[Field], id: Id, values: BTreeSet<i128>) -> Change {
    let all = Vec::from_iter(values.iter().map(i128::to_string));
    whole(fields, id, &format!("$ in {}", all.join("|")))
}

/// A power of `base`, less a number.
pub(super) fn power(fields: &[Field], edits: &Edits, id: Id, base: i128, less: i128) -> Change {
    let seen = &fields[id].seen;
    let most = edits.number(id, true).unwrap_or(1024).clamp(1, i64::MAX.into());
    let powers = (0..=most.saturating_add(less).max(1).ilog(base)).map(|it| base.pow(it) - less);
    // The first power is 1 only if a bound or a sample shows that.
    let has_one = seen.symbols.iter().any(|it| *it == (1 - less).to_string());
    let first = if has_one { 0 } else { base - less };
    let least = edits.number(id, false).filter(|&it| it > 0).unwrap_or(first);
    let zero = seen.integers.filter(|it| it.0 == 0).map(|_| 0);
    let all = powers.filter(|&it| it >= least).chain(zero).chain(edits.also(id).map(i128::from));
    among(fields, id, all.collect())
}

/// A format has no test for primes, so it lists the first few, and those of the samples.
pub(super) fn prime(fields: &[Field], edits: &Edits, id: Id) -> Change {
    let is_prime = |number: &i128| *number > 1 && (2..=number.isqrt()).all(|it| number % it != 0);
    let least = edits.number(id, false).unwrap_or(2).clamp(2, SEARCHED);
    let first = (least..).filter(is_prime).take(PRIMES);
    let seen = fields[id].seen.symbols.iter().filter_map(|token| token.parse().ok());
    among(fields, id, first.chain(seen.filter(|it| *it > SEARCHED || is_prime(it))).collect())
}

/// A field and the next have no common factor.
pub(super) fn coprime(fields: &[Field], id: Id) -> Option<Change> {
    let is_number = |it: &Field| !it.seen.is_word && it.seen.array.is_none() && !it.counts;
    let pair = fields.get(id..id + 2).filter(|it| it.iter().all(is_number))?;
    let place = |it: &Field| (it.seen.line, it.seen.is_piece);
    (place(&pair[0]) == place(&pair[1]))
        .then(|| whole(fields, id + 1, &format!("gcd({}, $) == 1", pair[0].name)))
}

/// The total of a list, or of the line that a field ends, against the last of some limits that is known
/// by then, or else against the total of the list before.
pub(super) fn total(
    fields: &[Field],
    id: Id,
    (orders, is_above): (&[Order], bool),
    limits: &[Expr],
) -> Readings {
    let (field, line) = (&fields[id], fields[id].seen.line);
    let is_amount = |it: &Field| !it.seen.is_word && !it.counts && it.seen.key.is_none();
    let sum = match field.is_list() {
        _ if !is_amount(field) => return Vec::new(),
        true => "sum($)".to_owned(),
        false if line.singles > 2 && id + 1 == line.singles().end => {
            Vec::from_iter(line.singles().map(|it| &fields[it].name[..])).join(" + ")
        }
        false => return Vec::new(),
    };
    let is_known = |it: &&Expr| {
        let mut ids = it.names().into_iter().flat_map(|name| called(fields, name, None));
        ids.all(|of| of < line.first && !fields[of].is_list())
    };
    let known = limits.iter().rev().filter(is_known);
    let mut limits = Vec::from_iter(known.filter_map(|it| written(fields, it)));
    let other = fields[..id].iter().rfind(|it| is_amount(it) && it.seen.array.is_some());
    limits.extend(other.filter(|_| limits.is_empty()).map(|it| format!("sum({})", it.name)));
    let rule = |order: &Order, limit| {
        let (left, right) = if is_above { (limit, &sum) } else { (&sum, limit) };
        vec![whole(fields, id, &format!("{left} {} {right}", order.sign()))]
    };
    orders.iter().flat_map(|order| limits.iter().map(move |it| rule(order, it))).collect()
}
