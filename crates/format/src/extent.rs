//! What can be told without an input: how far each value and length can range, and so how large an
//! input can be.

use simpan_text::{Excerpt, say::format as say};

use crate::{
    LIMIT,
    print::spell,
    syntax::{
        AxisId, Choice, Expr, FieldId, Item, Kind, Length, Op, Place, ROOT, Set, Statement, Syntax,
        Total,
    },
};

/// The least and the greatest that something can be.
pub(crate) type Interval = (i128, i128);

const ANY: Interval = (i64::MIN as i128, i64::MAX as i128);

pub(crate) struct Extents<'a> {
    syntax: &'a Syntax,
    pub fields: Vec<Interval>,
    pub lengths: Vec<Interval>,
}

fn hull(all: impl IntoIterator<Item = Interval>) -> Interval {
    all.into_iter().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or(ANY)
}

fn combine(op: Op, a: Interval, b: Interval) -> Interval {
    let corners = [(a.0, b.0), (a.0, b.1), (a.1, b.0), (a.1, b.1)].map(|(a, b)| op.apply(a, b));
    match op {
        _ if a.0 == a.1 && b.0 == b.1 => corners[0].map_or(ANY, |known| (known, known)),
        _ if op.is_condition() => (0, 1),
        Op::Remainder => (0, b.0.saturating_abs().max(b.1.saturating_abs())),
        Op::Gcd => {
            (0, [a.0, a.1, b.0, b.1].map(i128::saturating_abs).into_iter().fold(0, i128::max))
        }
        Op::Divide if b.0 <= 0 && 0 <= b.1 => {
            hull([a, (a.1.saturating_neg(), a.0.saturating_neg())])
        }
        Op::Power if a.0 < 0 => ANY,
        Op::Power if b.0 >= 0 => {
            hull(corners.map(|corner| corner.unwrap_or(i128::MAX)).map(|known| (known, known)))
        }
        _ => hull(corners.map(|corner| corner.map_or(ANY, |known| (known, known)))),
    }
}

impl<'a> Extents<'a> {
    /// `narrow` is given the extents of each choice's lower and upper bound, and gives its own.
    pub(crate) fn new(
        syntax: &'a Syntax,
        mut narrow: impl FnMut(Choice, Interval, Interval) -> Interval,
    ) -> Self {
        let mut extents = Self { syntax, fields: Vec::new(), lengths: Vec::new() };
        for field in 0..=syntax.fields.len() {
            let next = |extents: &Self| syntax.axes.get(extents.lengths.len());
            while let Some(axis) = next(&extents).filter(|axis| axis.first_field == field) {
                let length = match &axis.length {
                    Length::Stated(length) => extents.of(length),
                    Length::Free(lengths) => {
                        let (low, high) = extents.bounds(lengths);
                        narrow(Choice::Length(extents.lengths.len()), low, high)
                    }
                };
                extents.lengths.push(length);
            }
            if let Some(declared) = syntax.fields.get(field) {
                let (low, high) = extents.bounds(&declared.domain);
                extents.fields.push(narrow(Choice::Field(field), low, high));
            }
        }
        extents
    }

    /// With every choice anywhere between its bounds.
    pub(crate) fn widest(syntax: &'a Syntax) -> Self {
        Self::new(syntax, |_, low, high| (low.0, high.1))
    }

    /// The same, but with some choices held between others as well.
    pub(crate) fn within(syntax: &'a Syntax, bounds: &[(Choice, Interval)]) -> Self {
        Self::new(syntax, |choice, low, high| {
            let own = bounds.iter().filter(|bound| bound.0 == choice).map(|bound| bound.1);
            own.fold((low.0, high.1), |a, b| (a.0.max(b.0), a.1.min(b.1)))
        })
    }

    pub(crate) fn choice(&self, choice: Choice) -> Interval {
        match choice {
            Choice::Field(field) => self.fields[field],
            Choice::Length(axis) => self.lengths[axis],
        }
    }

    fn bounds(&self, set: &Set) -> (Interval, Interval) {
        let widest = |op, end: usize| {
            let ends = set.ends().skip(end).step_by(2).map(|end| self.of(end));
            let (low, high) = ends.reduce(|a, b| combine(op, a, b)).unwrap_or(ANY);
            (low.clamp(ANY.0, ANY.1), high.clamp(ANY.0, ANY.1))
        };
        (widest(Op::Min, 0), widest(Op::Max, 1))
    }

    pub(crate) fn items(&self, place: &Place) -> Interval {
        let open = &self.syntax.between(place.from, place.unit)[place.steps.len()..];
        let length = |&axis: &AxisId| combine(Op::Max, self.lengths[axis], (0, 0));
        open.iter().map(length).fold((1, 1), |a, b| combine(Op::Multiply, a, b))
    }

    pub(crate) fn of(&self, expr: &Expr) -> Interval {
        let values = |place: &Place| self.fields[self.syntax.shown(place.field)];
        match expr {
            Expr::Number(number) => (*number, *number),
            Expr::Variable(_) => ANY,
            Expr::Length(place) => self.items(place),
            Expr::Count(place, _) => (0, self.items(place).1),
            Expr::Total(Total::Sum, place) => {
                combine(Op::Multiply, self.items(place), values(place))
            }
            Expr::Cell(place) | Expr::Total(_, place) => values(place),
            Expr::Abs(inner) => {
                let inner = self.of(inner);
                let negated = combine(Op::Subtract, (0, 0), inner);
                (inner.0.max(negated.0).max(0), inner.1.max(negated.1))
            }
            Expr::Binary(op, a, b) => combine(*op, self.of(a), self.of(b)),
            Expr::Collate(..) => (-1, 1),
            Expr::In(..) | Expr::For { .. } | Expr::Has(..) => (0, 1),
        }
    }

    /// The bytes of one row of a block with its lists at their longest. Each value counts as one
    /// byte, or as the `widest` it can be.
    pub(crate) fn bytes(&self, body: &[Statement], widest: bool) -> u128 {
        let json = u128::from(widest && self.syntax.function.is_some());
        let bytes = body.iter().map(|statement| match statement {
            Statement::Hidden(_) => 0,
            Statement::Blank => 1,
            Statement::Line(items) => {
                let items = items.iter().map(|item| self.item_bytes(item, widest, 1 + 2 * json));
                items.fold(3 * json, u128::saturating_add).max(1)
            }
            Statement::Repeat { axis, body } => {
                let row = self.bytes(body, widest).saturating_add(3 * json).max(1);
                self.longest(*axis).saturating_mul(row).saturating_add(3 * json)
            }
        });
        bytes.fold(0, u128::saturating_add)
    }

    fn longest(&self, axis: AxisId) -> u128 {
        self.lengths[axis].1.max(0) as u128
    }

    fn item_bytes(&self, item: &Item, widest: bool, gap: u128) -> u128 {
        let own = match item {
            Item::List { axis, item } => {
                return self.longest(*axis).saturating_mul(self.item_bytes(item, widest, gap));
            }
            Item::Value(field) | Item::Word(field) => {
                let field = self.syntax.shown(*field);
                let declared = &self.syntax.fields[field];
                let symbols = if declared.is_word() { self.longest(declared.axis) } else { 1 };
                let bare = matches!(declared.kind, Kind::Number { width: 0, .. });
                let bytes = symbols.saturating_mul(if widest { self.width(field) } else { 1 });
                return bytes.saturating_add(if bare { gap.min(1) } else { gap });
            }
            Item::Template(pieces) => pieces
                .iter()
                .map(|piece| self.item_bytes(piece, widest, 0))
                .fold(0, u128::saturating_add),
            Item::Literal(text) => text.len() as u128,
        };
        own.saturating_add(gap)
    }

    /// The most bytes that one value of a field takes.
    fn width(&self, field: FieldId) -> u128 {
        let written = self.syntax.fields[field].domain.ends().filter_map(Expr::constant);
        let widths = written.chain(<[i128; 2]>::from(self.fields[field])).map(|value| {
            let mut text = String::new();
            spell(self.syntax, field, value as i64, &mut text);
            text.len() as u128
        });
        widths.max().unwrap_or(1)
    }
}

/// The statements of the block with this axis.
fn block(body: &[Statement], wanted: AxisId) -> Option<&[Statement]> {
    if wanted == ROOT {
        return Some(body);
    }
    body.iter().find_map(|statement| match statement {
        Statement::Repeat { axis, body } if *axis == wanted => Some(&body[..]),
        Statement::Repeat { body, .. } => block(body, wanted),
        _ => None,
    })
}

/// Refuses bounds that nothing lies between, and counts that alone take an input past the limit.
pub(crate) fn check(syntax: &Syntax) -> Result<(), Excerpt> {
    let widest = Extents::widest(syntax);
    if let Some(field) = widest.fields.iter().position(|values| values.0 > values.1) {
        return Err(syntax.blame(&syntax.fields[field].span, say::empty_range()));
    }
    if let Some(axis) = widest.lengths.iter().position(|length| length.1 < length.0.max(0)) {
        return Err(syntax.blame(&syntax.axes[axis].span, say::negative_length()));
    }
    let with_raised = |raised: &[Choice]| {
        Extents::new(syntax, |choice, low, high| match raised.contains(&choice) {
            true => (high.1, high.1),
            false => (low.0, low.0),
        })
    };
    let least = with_raised(&[]);
    if least.bytes(&syntax.body, false) > LIMIT as u128 {
        let longest = (0..syntax.axes.len()).max_by_key(|&axis| least.lengths[axis].1);
        let span = &syntax.axes[longest.unwrap_or(ROOT)].span;
        return Err(syntax.blame(span, say::smallest_too_large(LIMIT / 1_000_000)));
    }
    for (axis, declared) in syntax.axes.iter().enumerate() {
        let counts = declared.length.fields().into_iter().map(Choice::Field);
        for count in counts.chain([Choice::Length(axis)]) {
            let (span, home, mut bounds) = match count {
                Choice::Field(field) => {
                    (&syntax.fields[field].span, syntax.block(field), vec![field])
                }
                Choice::Length(_) if matches!(declared.length, Length::Stated(_)) => continue,
                Choice::Length(_) => {
                    (&declared.span, syntax.parent(axis), declared.length.fields())
                }
            };
            // A count reaches its bound only when the values in that bound reach theirs.
            let mut raised = vec![count];
            while let Some(field) = bounds.pop() {
                let more = syntax.fields[field].domain.fields().into_iter();
                bounds.extend(more.filter(|&other| !raised.contains(&Choice::Field(other))));
                raised.push(Choice::Field(field));
            }
            let body = block(&syntax.body, home).unwrap_or(&syntax.body);
            if with_raised(&raised).bytes(body, false) > LIMIT as u128 {
                return Err(syntax.blame(span, say::count_too_large(LIMIT / 1_000_000)));
            }
        }
    }
    Ok(())
}
