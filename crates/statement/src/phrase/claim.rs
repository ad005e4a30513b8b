//! What a sentence can say of the input.

use std::collections::BTreeSet;

use super::expr::{Expr, Name};

/// A claim, and the words that make it.
#[derive(Clone, Debug)]
pub(crate) struct Fact {
    pub claim: Claim,
    pub quote: String,
}

#[derive(Clone, Debug)]
pub(crate) enum Claim {
    Compare(Expr, Order, Expr),
    /// The same, if nothing more is said: that of `1` and `N` in `1 ≤ K ≤ N`, or a natural number's 1.
    Implied(Expr, Order, Expr),
    /// Some pairs are not all equal at once.
    Never(Vec<[Expr; 2]>),
    Alphabet(Name, BTreeSet<char>),
    OneOf(Name, Vec<String>),
    /// A symbol, and what it stands for.
    Legend(String, String),
    Has(Vec<Name>, Property),
    Graph(Graph),
}

impl Claim {
    pub(crate) fn names(&self) -> Vec<&Name> {
        match self {
            Self::Compare(left, _, right) | Self::Implied(left, _, right) => {
                [left.names(), right.names()].concat()
            }
            Self::Never(pairs) => pairs.iter().flatten().flat_map(Expr::names).collect(),
            Self::Alphabet(name, _) | Self::OneOf(name, _) => vec![name],
            Self::Has(names, _) => names.iter().collect(),
            Self::Legend(..) | Self::Graph(_) => Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Less,
    AtMost,
    Equal,
    Unequal,
}

impl Order {
    /// As a format writes it.
    pub(crate) fn sign(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "==",
            Self::Unequal => "!=",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Property {
    Distinct,
    /// A symbol comes at least once, or just so often.
    Present,
    Times(i128),
    /// A symbol never follows itself.
    NoRun,
    /// A symbol starts or ends its list, or is denied to.
    AtEnd {
        is_first: bool,
        is_last: bool,
        is_denied: bool,
    },
    /// Words are all as long.
    SameLength,

    /// Sorted, and perhaps with no value twice.
    Rising,
    Sorted,
    Falling,

    /// A power of the base, less a number.
    Power {
        base: i128,
        less: i128,
    },
    Prime,
    /// Two numbers have no common factor.
    Coprime,
    NotAllZero,
    /// A sum is below or above one of some limits, in one of some ways.
    Total {
        orders: &'static [Order],
        is_above: bool,
        limits: Vec<Expr>,
    },

    /// A start leads to a goal, along edges or through a grid.
    Way,
    Symmetric,
    NoLeadingZero,
}

/// What holds of the input's edges, wherever they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Graph {
    Tree,
    Connected,
    Acyclic,
    /// Each edge says which of two things comes first, so none leads back.
    Ranked,
    NoLoop,
    NoRepeatedEdge,
}
