//! Expressions with their names resolved. Each is worth an integer: a decimal is scaled, a symbol
//! is its code, and a condition is 0 or 1.

use super::{AxisId, FieldId};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expr {
    Number(i128),
    /// The variable of an enclosing `For`. Inner ones have higher numbers.
    Variable(usize),
    /// The one value at a place.
    Cell(Place),
    /// How many items a place has.
    Length(Place),
    Total(Total, Place),
    Count(Place, Set),
    /// -1, 0 or 1, as one word sorts before, with or after another.
    Collate(Place, Place),
    Abs(Box<Expr>),
    Binary(Op, Box<Expr>, Box<Expr>),
    In(Box<Expr>, Set),
    /// Whether the body holds for each of the values, but for those that take an index out of range.
    For {
        variable: usize,
        values: Set,
        body: Box<Expr>,
    },
    /// Whether the columns, taken side by side, have a property.
    Has(Property, Vec<Place>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Gcd,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    And,
    Or,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Total {
    Sum,
    Min,
    Max,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Property {
    Distinct,
    Sorted,
    Rising,
    /// `symmetric` of a matrix.
    Mirrored,
    /// `symmetric` of adjacency lists, whose first row is this vertex.
    Undirected(Box<Expr>),
    /// Characters whose brackets all match.
    Balanced,
    /// Edges with no loop, and no two between the same vertices.
    Simple,
    /// Directed edges with no cycle.
    Acyclic,
    /// Directed edges that lead from the one vertex to the other.
    Reaches(Box<[Expr; 2]>),
    /// A grid whose cells with these values are all in one piece.
    Region(Set),
    /// Edges that join all these vertices; in a tree, with none to spare.
    Connected {
        vertices: Set,
        tree: bool,
    },
}

/// Part of a field: what lies under the current row of `from`, narrowed by an index at each step.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Place {
    pub field: FieldId,
    pub from: AxisId,
    pub steps: Vec<(AxisId, Expr)>,
    /// The axis whose rows count as the items.
    pub unit: AxisId,
}

/// Alternatives, each a range with both its ends, in the order written.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Set(pub Vec<(Expr, Expr)>);

impl Op {
    /// `None` on overflow, and on division by zero. Division rounds down.
    pub(crate) fn apply(self, a: i128, b: i128) -> Option<i128> {
        Some(match self {
            Self::Add => a.checked_add(b)?,
            Self::Subtract => a.checked_sub(b)?,
            Self::Multiply => a.checked_mul(b)?,
            Self::Divide => a.checked_div_euclid(b)?,
            Self::Remainder => a.checked_rem_euclid(b)?,
            Self::Power => a.checked_pow(b.try_into().ok()?)?,
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Gcd if b == 0 => a.checked_abs()?,
            Self::Gcd => self.apply(b, a.checked_rem(b)?)?,
            Self::Equal => (a == b).into(),
            Self::Unequal => (a != b).into(),
            Self::Less => (a < b).into(),
            Self::AtMost => (a <= b).into(),
            Self::Greater => (a > b).into(),
            Self::AtLeast => (a >= b).into(),
            Self::And => (a != 0 && b != 0).into(),
            Self::Or => (a != 0 || b != 0).into(),
        })
    }

    /// What a comparison gives, if that is the same for all values between these ends.
    pub(crate) fn decide(self, a: (i128, i128), b: (i128, i128)) -> Option<bool> {
        let (always, never) = match self {
            Self::Less => (a.1 < b.0, a.0 >= b.1),
            Self::AtMost => (a.1 <= b.0, a.0 > b.1),
            Self::Equal => (a.0 == a.1 && a == b, a.1 < b.0 || b.1 < a.0),
            Self::Greater => return Self::Less.decide(b, a),
            Self::AtLeast => return Self::AtMost.decide(b, a),
            Self::Unequal => return Self::Equal.decide(a, b).map(|equal| !equal),
            _ => return None,
        };
        (always || never).then_some(always)
    }

    /// Whether it is worth 0 or 1.
    pub(crate) fn is_condition(self) -> bool {
        use Op::*;
        matches!(self, Equal | Unequal | Less | AtMost | Greater | AtLeast | And | Or)
    }
}

impl Expr {
    /// The operation, or its result if that is known already.
    pub(crate) fn binary(op: Op, a: Self, b: Self) -> Self {
        let known = a.constant().zip(b.constant()).and_then(|(a, b)| op.apply(a, b));
        known.map_or_else(|| Self::Binary(op, a.into(), b.into()), Self::Number)
    }

    pub(crate) fn constant(&self) -> Option<i128> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// The conditions that `and` joins.
    pub(crate) fn conjuncts(&self) -> Vec<&Self> {
        match self {
            Self::Binary(Op::And, a, b) => [a.conjuncts(), b.conjuncts()].concat(),
            _ => vec![self],
        }
    }

    /// The places that this node names itself.
    pub(crate) fn places(&self) -> Vec<&Place> {
        match self {
            Self::Cell(at) | Self::Length(at) | Self::Total(_, at) | Self::Count(at, _) => vec![at],
            Self::Collate(a, b) => vec![a, b],
            Self::Has(_, columns) => columns.iter().collect(),
            _ => Vec::new(),
        }
    }

    /// The expressions directly inside, indices included.
    pub(crate) fn parts(&self) -> Vec<&Self> {
        let mut parts: Vec<&Self> = match self {
            Self::Abs(inner) | Self::Has(Property::Undirected(inner), _) => vec![inner],
            Self::Binary(_, a, b) => vec![a, b],
            Self::In(inner, set) | Self::For { values: set, body: inner, .. } => {
                set.ends().chain([&**inner]).collect()
            }
            Self::Has(Property::Reaches(ends), _) => ends.iter().collect(),
            Self::Count(_, set)
            | Self::Has(Property::Connected { vertices: set, .. } | Property::Region(set), _) => {
                set.ends().collect()
            }
            _ => Vec::new(),
        };
        parts.extend(self.places().into_iter().flat_map(|at| &at.steps).map(|(_, index)| index));
        parts
    }

    /// This expression and all inside it, outer ones first.
    pub(crate) fn nodes(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.parts().into_iter().flat_map(Self::nodes)).collect()
    }

    pub(crate) fn uses(&self, variable: usize) -> bool {
        self.nodes().contains(&&Self::Variable(variable))
    }

    /// The fields whose values it is made of, and not those that only switch it on or off.
    pub(crate) fn grows_with(&self) -> Vec<FieldId> {
        match self {
            Self::In(..) | Self::Count(..) | Self::Length(_) => Vec::new(),
            Self::Binary(op, ..) if op.is_condition() => Vec::new(),
            Self::Cell(place) | Self::Total(_, place) => vec![place.field],
            _ => self.parts().into_iter().flat_map(Self::grows_with).collect(),
        }
    }

    /// The fields that it depends on.
    pub(crate) fn fields(&self) -> Vec<FieldId> {
        self.nodes().into_iter().flat_map(Self::places).map(|at| at.field).collect()
    }
}

impl Set {
    /// From 0 to the last index of a place.
    pub(crate) fn indices(place: Place) -> Self {
        let last = Expr::binary(Op::Subtract, Expr::Length(place), Expr::Number(1));
        Self(vec![(Expr::Number(0), last)])
    }

    pub(crate) fn ends(&self) -> impl Iterator<Item = &Expr> {
        self.0.iter().flat_map(|(low, high)| [low, high])
    }

    /// The fields that it depends on.
    pub(crate) fn fields(&self) -> Vec<FieldId> {
        self.ends().flat_map(Expr::fields).collect()
    }
}
