//! A rule on pairs, worked out on extents in place of values.

use super::{Stop, Worked};
use crate::{
    extent::Interval,
    syntax::{Expr, Op, Set},
};

/// The rule, down to the terms that only one of the loops changes.
pub(super) enum Test {
    Outer(usize),
    /// The first is the inner variable itself.
    Inner(usize),
    Abs(Box<Test>),
    Binary(Op, Box<Test>, Box<Test>),
    In(Box<Test>, Vec<[Test; 2]>),
}

#[derive(Default)]
pub(super) struct Terms<'e> {
    pub outer: Vec<&'e Expr>,
    pub inner: Vec<&'e Expr>,
}

impl<'e> Terms<'e> {
    /// The test of an inner loop. Its range may move with the outer turn, so it is part of the test.
    pub(super) fn of_loop(
        &mut self,
        range: &'e Set,
        body: &'e Expr,
        variables: [usize; 2],
    ) -> Option<Test> {
        let in_range = Test::In(Test::Inner(0).into(), self.split_set(range, variables)?);
        let no = self.split(&Expr::Number(0), variables)?;
        let skipped = Test::Binary(Op::Equal, in_range.into(), no.into());
        let body = self.split(body, variables)?;
        // Most ranges stand still, and then the tree holds no turn outside them.
        let still = range.0.len() == 1 && !range.ends().any(|end| end.uses(variables[0]));
        Some(if still { body } else { Test::Binary(Op::Or, skipped.into(), body.into()) })
    }

    /// `None` if a term needs both variables, as a grid's cell does.
    fn split(&mut self, expr: &'e Expr, variables: [usize; 2]) -> Option<Test> {
        let note = |terms: &mut Vec<&'e Expr>| {
            terms.iter().position(|known| *known == expr).unwrap_or_else(|| {
                terms.push(expr);
                terms.len() - 1
            })
        };
        Some(match (variables.map(|variable| expr.uses(variable)), expr) {
            ([_, false], _) => Test::Outer(note(&mut self.outer)),
            (_, Expr::Variable(_)) => Test::Inner(0),
            ([false, _], _) => Test::Inner(1 + note(&mut self.inner)),
            (_, Expr::Abs(inner)) => Test::Abs(self.split(inner, variables)?.into()),
            (_, Expr::Binary(op, a, b)) => Test::Binary(
                *op,
                self.split(a, variables)?.into(),
                self.split(b, variables)?.into(),
            ),
            (_, Expr::In(value, set)) => {
                Test::In(self.split(value, variables)?.into(), self.split_set(set, variables)?)
            }
            _ => return None,
        })
    }

    fn split_set(&mut self, set: &'e Set, variables: [usize; 2]) -> Option<Vec<[Test; 2]>> {
        let range = |(low, high): &'e (Expr, Expr)| {
            Some([self.split(low, variables)?, self.split(high, variables)?])
        };
        set.0.iter().map(range).collect()
    }
}

impl Test {
    /// Whether it holds, or its turn is skipped, for all values of the inner terms in their extents.
    /// With single values the answer is exact.
    pub(super) fn is_safe(
        &self,
        outer: &[Worked<Interval>],
        inner: &impl Fn(usize) -> Worked<Interval>,
    ) -> bool {
        matches!(self.extent(outer, inner), Ok((1.., _)) | Err(Stop::Outside))
    }

    /// `Stop::Outside` is certain, and any other stop only possible.
    fn extent(
        &self,
        outer: &[Worked<Interval>],
        inner: &impl Fn(usize) -> Worked<Interval>,
    ) -> Worked<Interval> {
        let of = |test: &Self| match test {
            Self::Outer(term) => outer[*term],
            Self::Inner(term) => inner(*term),
            _ => test.extent(outer, inner),
        };
        Ok(match self {
            Self::Outer(_) | Self::Inner(_) => of(self)?,
            Self::Abs(value) => {
                let (low, high) = of(value)?;
                (low.max(high.saturating_neg()).max(0), high.max(low.saturating_neg()))
            }
            Self::Binary(op @ (Op::And | Op::Or), a, b) => match (op, of(a)?) {
                (Op::And, (0, 0)) => (0, 0),
                (Op::Or, (1, 1)) => (1, 1),
                (_, (low, high)) if low == high => of(b)?,
                // Only some turns get as far as the second part, so its stop is not certain.
                (Op::And, _) => (0, of(b).map_err(|_| Stop::Arithmetic)?.1),
                _ => (of(b).map_err(|_| Stop::Arithmetic)?.0, 1),
            },
            Self::Binary(op, a, b) => apply(*op, of(a)?, of(b)?).ok_or(Stop::Arithmetic)?,
            Self::In(value, ranges) => {
                ranges.iter().flatten().try_for_each(|end| of(end).map(drop))?;
                let (value, mut truth) = (of(value)?, (0, 0));
                for [low, high] in ranges {
                    // A set holds no more than 64 bits.
                    let within = |end: Interval, op: Op, limit: i64| {
                        apply(op, end, (limit.into(), limit.into()))
                    };
                    let low = within(of(low)?, Op::Max, i64::MIN).ok_or(Stop::Arithmetic)?;
                    let high = within(of(high)?, Op::Min, i64::MAX).ok_or(Stop::Arithmetic)?;
                    let sides = [Op::AtMost.decide(low, value), Op::AtMost.decide(value, high)];
                    truth.0 |= i128::from(sides == [Some(true); 2]);
                    truth.1 |= i128::from(!sides.contains(&Some(false)));
                }
                truth
            }
        })
    }
}

/// `None` if it may overflow or divide by zero.
fn apply(op: Op, a: Interval, b: Interval) -> Option<Interval> {
    let corners = |op: Op| {
        let all =
            [op.apply(a.0, b.0)?, op.apply(a.0, b.1)?, op.apply(a.1, b.0)?, op.apply(a.1, b.1)?];
        Some((all.into_iter().min()?, all.into_iter().max()?))
    };
    match op {
        _ if op.is_condition() => Some(op.decide(a, b).map_or((0, 1), |it| (it.into(), it.into()))),
        Op::Add | Op::Min | Op::Max => op.apply(a.0, b.0).zip(op.apply(a.1, b.1)),
        Op::Subtract => op.apply(a.0, b.1).zip(op.apply(a.1, b.0)),
        _ if a.0 == a.1 && b.0 == b.1 => op.apply(a.0, b.0).map(|it| (it, it)),
        Op::Divide | Op::Remainder if b.0 <= 0 && 0 <= b.1 => None,
        Op::Remainder => match corners(Op::Divide)? {
            // With one quotient throughout, the remainder is a plain difference.
            (low, high) if low == high => {
                apply(Op::Subtract, a, apply(Op::Multiply, (low, low), b)?)
            }
            _ => Some((0, b.0.checked_abs()?.max(b.1.checked_abs()?) - 1)),
        },
        Op::Gcd => None,
        Op::Power if b.0 != b.1 => None,
        Op::Power if a.0 < 0 && 0 < a.1 => corners(op).map(|(low, high)| (low.min(0), high)),
        _ => corners(op),
    }
}
