//! Turns a comparison into the end of a range, or else into a rule.

use simpan_format::sketch::{Id, Rule};
use simpan_text::Text;

use super::{
    edit::{Bound, Change, Edits, Limit},
    field::Field,
    quantity::{Quantity, lengths},
    rules::{by_row, whole},
    side::{Side, lacks, sides},
    subject::Scope,
};
use crate::phrase::{Expr, Name, Order};

/// For each thing that the comparison may be about, the changes that say it.
pub(super) fn changes(
    scope: &Scope,
    edits: &Edits,
    (left, order, right): (&Expr, Order, &Expr),
    is_weak: bool,
) -> Vec<Vec<Change>> {
    if let Some(rule) = of_neighbours(scope, left, order, right) {
        return vec![vec![if is_weak { Change::Nothing } else { rule }]];
    }
    if let Some(changes) = of_index(scope, left, order, right).filter(|_| !is_weak) {
        return vec![changes];
    }
    if let Some(bound) = of_digits(scope, edits, left, right).filter(|_| !is_weak) {
        return vec![vec![bound]];
    }
    let relation = Relation { fields: scope.fields, order, is_weak };
    let is_phrase = |it: &Expr| matches!(it, Expr::Name(Name { is_noun: true, .. }));
    // A phrase is not about what has that end already, unless it is compared with another.
    let open = |other: &Expr, is_high| {
        let is_free = is_phrase(other);
        // A count that is "a natural number up to 10" has both of its ends.
        let is_settled = move |of: &Quantity| {
            matches!(*of, Quantity::Value(id) if scope.fields[id].counts)
                && !lacks(edits, of, false, true)
                && !lacks(edits, of, true, false)
        };
        move |of: &Quantity| is_free || lacks(edits, of, is_high, is_weak) && !is_settled(of)
    };
    let mut rights = sides(scope, right, &open(left, false));
    // `|x| ≤ 5` is two bounds of a number, and one of a word's length.
    if let (Expr::Call("abs", inner), Order::Less | Order::AtMost, [above]) =
        (left, order, &rights[..])
        && let [inner @ Expr::Name(_)] = &inner[..]
    {
        let below = sides(scope, &Expr::binary('-', Expr::Whole(0), right.clone()), &|_| true);
        let both = |side: Side| {
            let below = below.iter().filter(|_| matches!(side.alone, Some(Quantity::Value(_))));
            let low = below.flat_map(|below| relation.changes(below, &side));
            relation.changes(&side, above).into_iter().chain(low).collect()
        };
        return sides(scope, inner, &open(right, true)).into_iter().map(both).collect();
    }
    let mut lefts = sides(scope, left, &open(right, true));
    // "가격은 100 이하" is not about the vertices on the same line.
    let is_place = |side: &Side| side.fields.iter().all(|&id| scope.fields[id].seen.is_index);
    for (all, own, other) in [(&mut lefts, left, right), (&mut rights, right, left)] {
        if is_phrase(own) && other.constant().is_some() && !all.iter().all(is_place) {
            all.retain(|side| !is_place(side));
        }
    }
    lefts.iter().flat_map(|left| rights.iter().map(|right| relation.changes(left, right))).collect()
}

/// The rule that some values are not all what they are paired with.
pub(super) fn never(scope: &Scope, pairs: &[[Expr; 2]]) -> Option<Change> {
    let relation = Relation { fields: scope.fields, order: Order::Unequal, is_weak: false };
    let side = |expr: &Expr| sides(scope, expr, &|_| true).pop();
    let unequal = |[left, right]: &[Expr; 2]| relation.rule(&side(left)?, &side(right)?);
    let rules: Vec<Rule> = pairs.iter().map(unequal).collect::<Option<_>>()?;
    let test = Vec::from_iter(rules.iter().map(|it| &it.test[..])).join(" or ");
    let last = rules.into_iter().max_by_key(|it| (it.depth, it.field))?;
    Some(Change::Rule(Rule { test, ..last }))
}

/// `A_i < A_(i+1)` and `A_i ≠ A_j` speak of one list.
fn of_neighbours(scope: &Scope, left: &Expr, order: Order, right: &Expr) -> Option<Change> {
    let (Expr::Name(a), Expr::Name(b)) = (left, right) else { return None };
    let are_alike = a != b
        && !a.is_noun
        && a.base() == b.base()
        && (a.measure, b.measure) == Default::default();
    let [id] = scope.fields(a, |_| true)[..] else { return None };
    let rule = match order {
        Order::Less => "rising",
        Order::AtMost => "sorted",
        Order::Equal => "symmetric",
        Order::Unequal => "distinct",
    };
    let on = if matches!(order, Order::Less | Order::AtMost) { by_row } else { whole };
    (are_alike && scope.fields[id].is_list() && scope.fields(b, |_| true) == [id])
        .then(|| on(scope.fields, id, &format!("{rule}($)")))
}

/// `p_i < i` bounds each item of a list by its place. A list of N-1 items starts at the second place.
fn of_index(scope: &Scope, left: &Expr, order: Order, right: &Expr) -> Option<Vec<Change>> {
    let (Expr::Name(item), Expr::Name(index)) = (left, right) else { return None };
    let is_index = index.word == "i" && scope.fields(index, |_| true).is_empty();
    let [id] = scope.fields(item, |_| true)[..] else { return None };
    let (count, first) = match lengths(scope.fields, id)[..] {
        _ if !is_index
            || item.is_noun
            || scope.key.is_some() && scope.fields[id].seen.key.is_some()
            || !matches!(order, Order::Less | Order::AtMost) =>
        {
            return None;
        }
        [Some(Quantity::Offset(count, -1))] => (count, 2),
        [Some(Quantity::Value(count))] => (count, 1),
        _ => return None,
    };
    let last = Limit::Written(scope.fields[count].name.clone());
    let rule = whole(scope.fields, id, &format!("for i: $[i] {} i+{first}", order.sign()));
    Some(vec![Change::weak(Quantity::Value(id), true, last), rule])
}

/// A number up to 10^60 is a word of up to 60 digits, unless it is compared with another.
fn of_digits(scope: &Scope, edits: &Edits, left: &Expr, right: &Expr) -> Option<Change> {
    let (Expr::Name(name), Expr::Binary('^', base, power)) = (left, right) else { return None };
    let digits = power.constant().filter(|&it| it > 18 && **base == Expr::Whole(10))?;
    let [Quantity::Value(id)] = scope.quantities(name, |_| true)[..] else { return None };
    let is_free = edits.ends(id, false).all(|it| matches!(it, Limit::Number(_)));
    let limit = Limit::Number(digits);
    let bound = Bound { of: Quantity::Letters(id), is_high: true, limit, is_weak: false };
    (is_free && scope.fields[id].is_digits()).then_some(Change::Bound(bound))
}

struct Relation<'a> {
    fields: &'a [Field],
    order: Order,
    is_weak: bool,
}

impl Relation<'_> {
    fn changes(&self, left: &Side, right: &Side) -> Vec<Change> {
        let is_same = left.text == right.text || left.text == "0" && right.text.starts_with("abs(");
        let key = |side: &Side| side.fields.iter().find_map(|&id| self.fields[id].seen.key.clone());
        // A query's tokens are compared with one another, and with no other table's.
        let is_apart = key(left) != key(right)
            && [left, right].iter().all(|it| it.fields.iter().any(|&id| self.fields[id].is_list()));
        let is_clock = |side: &Side| side.fields.iter().any(|&id| self.fields[id].is_padded);
        if is_apart
            || is_clock(left) && is_clock(right)
            || is_same && self.order != Order::Less
            || left.number.is_some() && right.number.is_some()
        {
            return vec![Change::Nothing];
        }
        let exactly = |side, other| {
            Some(vec![self.bound(side, other, false)?, self.bound(side, other, true)?])
        };
        let bounds = match self.order {
            Order::Unequal => None,
            Order::Equal => exactly(left, right).or_else(|| exactly(right, left)),
            _ => self
                .bound(left, right, true)
                .or_else(|| self.bound(right, left, false))
                .map(|it| vec![it]),
        };
        bounds.unwrap_or_else(|| self.rule(left, right).map(Change::Rule).into_iter().collect())
    }

    /// One end of a side's range, if it has a range and the other side is known by then.
    fn bound(&self, side: &Side, other: &Side, is_high: bool) -> Option<Change> {
        let (of, offset) = match side.alone.clone()? {
            Quantity::Offset(id, plus) => (Quantity::Value(id), plus),
            Quantity::Letters(id) if self.order != Order::Equal => {
                (self.fields[id].width.map_or(Quantity::Letters(id), Quantity::Value), 0)
            }
            quantity => (quantity.has_range().then_some(quantity)?, 0),
        };
        let (id, is_strict) = (of.field()?, self.order == Order::Less);
        let shift = i128::from(is_strict) * if is_high { -1 } else { 1 } - i128::from(offset);
        let places = if of == Quantity::Value(id) { self.fields[id].seen.places } else { 0 };
        let is_known = match other.alone {
            Some(Quantity::Sum(list)) => {
                list < id
                    && self.fields[list].is_list()
                    && self.fields[list].depth() == 0
                    && !self.fields[id].is_list()
            }
            _ => other.fields.iter().all(|&other| comes_before(self.fields, other, id)),
        };
        let limit = match &other.number {
            Some(number) => Limit::Number(scaled(number, places)?.checked_add(shift)?),
            None if is_known && !(is_strict && places > 0) => {
                Limit::Written(shifted(&other.text, shift))
            }
            None => return None,
        };
        let (of, limit) = match (of, limit) {
            // So many digits are a bound on a number, while that fits in 64 bits.
            (Quantity::Letters(_), Limit::Number(digits @ 1..=18))
                if !self.fields[id].seen.is_word =>
            {
                let least = 10_i128.pow(digits as u32 - 1);
                (Quantity::Value(id), Limit::Number(if is_high { 10 * least - 1 } else { least }))
            }
            other => other,
        };
        Some(Change::Bound(Bound { of, is_high, limit, is_weak: self.is_weak }))
    }

    fn rule(&self, left: &Side, right: &Side) -> Option<Rule> {
        let sign = (!self.is_weak).then(|| self.order.sign())?;
        // The length of each word of a list needs a `for`, and then so does a column beside it.
        let has_for = left.text.contains("[i]") || right.text.contains("[i]");
        let text = |side: &Side| match side.alone {
            Some(Quantity::Value(id)) if has_for && self.fields[id].is_list() => {
                format!("{}[i]", side.text)
            }
            _ => side.text.clone(),
        };
        let test = format!(
            "{}{} {sign} {}",
            if has_for { "for i: " } else { "" },
            text(left),
            text(right)
        );
        let ids = || left.fields.iter().chain(&right.fields).copied();
        // The sum of a single value is over the test cases.
        let is_over_cases = matches!(left.alone, Some(Quantity::Sum(_)))
            && left.fields.iter().all(|&id| !self.fields[id].is_list());
        let depth =
            ids().map(|id| self.fields[id].depth()).max()?.checked_sub(is_over_cases.into())?;
        Some(Rule::new(
            test,
            Text::default(),
            ids().max_by_key(|&id| self.fields[id].seen.line.first)?,
            depth,
        ))
    }
}

/// Whether a field has one value by the time that another is drawn. In a row, a rule is better kept.
fn comes_before(fields: &[Field], earlier: Id, later: Id) -> bool {
    let (first, second) = (&fields[earlier], &fields[later]);
    earlier < later
        && !first.is_list()
        && !first.seen.is_piece
        && second.seen.repeats.starts_with(&first.seen.repeats)
}

fn scaled(number: &Expr, places: usize) -> Option<i128> {
    let scale = 10_i128.checked_pow(places as u32)?;
    match number {
        Expr::Decimal(number) => Some((number * scale as f64).round() as i128),
        number => number.constant()?.checked_mul(scale),
    }
}

/// An expression plus a number, which goes into the number that it ends with.
pub(super) fn shifted(text: &str, by: i128) -> String {
    let last = regex!(r"[-+]\d{1,18}$").find(text);
    let sum = by + last.and_then(|last| last.as_str().parse::<i128>().ok()).unwrap_or(0);
    let rest = &text[..last.map_or(text.len(), |last| last.start())];
    if sum == 0 { rest.to_owned() } else { format!("{rest}{sum:+}") }
}
