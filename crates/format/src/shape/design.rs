//! What a shape consists of.

use std::collections::BTreeMap;

use super::fill::{Fill, Level, Run};
use crate::{
    extent::Extents,
    generate::{BUDGET, Counts},
    syntax::{Choice, Expr, FieldId, Kind, Property, ROOT, Syntax},
};

/// A field with no more values than this holds kinds of things, such as cells or commands.
const FEW: u128 = 16;

/// How an input of one format is filled, whatever its size.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shape {
    /// How far above its least a count stays. The others grow.
    pub(crate) held: BTreeMap<Choice, u8>,
    /// Which count the others make room for, where they limit one another.
    pub(crate) favoured: Option<usize>,
    /// A list that has none is random, and a single value is at its greatest.
    pub(crate) fills: BTreeMap<FieldId, Fill>,
    pub(crate) seed: u64,
    /// The hundredths by which it lowers every power.
    pub(crate) lowered: u8,
}

/// What a field is to a shape.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Count,
    /// One value for each case.
    Single,
    List,
    /// A list in each row of a list.
    Grid,
}

/// The fields of a format, as a shape sees them.
pub(crate) struct Anatomy<'a> {
    pub(crate) syntax: &'a Syntax,
    pub(crate) counts: Counts,
    pub(crate) widest: Extents<'a>,
}

impl Shape {
    /// The same, with inputs that go no further than a power of the bounds.
    pub fn up_to(self, power: f64) -> Self {
        Self { lowered: (100.0 * (1.0 - power)).round() as u8, ..self }
    }

    /// Whether its inputs go all the way to the bounds.
    pub fn is_whole(&self) -> bool {
        self.lowered == 0
    }

    pub(super) fn with(mut self, fills: impl IntoIterator<Item = (FieldId, Fill)>) -> Self {
        self.fills.extend(fills);
        self
    }
}

impl<'a> Anatomy<'a> {
    pub(crate) fn new(syntax: &'a Syntax) -> Self {
        Self { syntax, counts: Counts::new(syntax), widest: Extents::widest(syntax) }
    }

    pub(crate) fn role(&self, field: FieldId) -> Role {
        let is_top = |axis| axis == ROOT || self.counts.cases.contains(&axis);
        let (axis, choice) = (self.syntax.fields[field].axis, Choice::Field(field));
        if self.counts.sizing.contains(&choice) || self.counts.bounding.contains(&choice) {
            Role::Count
        } else if is_top(axis) {
            Role::Single
        } else if is_top(self.syntax.parent(axis)) || self.widest.lengths[axis].1 <= 2 {
            Role::List
        } else {
            Role::Grid
        }
    }

    pub(super) fn fields(&self, roles: &[Role]) -> Vec<FieldId> {
        (0..self.syntax.fields.len()).filter(|&field| roles.contains(&self.role(field))).collect()
    }

    pub(super) fn has_kinds(&self, field: FieldId) -> bool {
        let (low, high) = self.widest.fields[field];
        self.syntax.fields[field].kind == Kind::Symbol || high.abs_diff(low) < FEW
    }

    pub(crate) fn usual_fill(&self, field: FieldId) -> Fill {
        match self.role(field) {
            Role::Single => Fill::all(Level::High(0)),
            _ => Fill::of([Run::Random]),
        }
    }

    /// The columns that may be the two ends of an edge or of a range.
    pub(super) fn pairs(&self) -> Vec<[FieldId; 2]> {
        let ruled = self.syntax.rules.iter().filter_map(|rule| match &rule.test {
            Expr::Has(Property::Connected { .. }, ends) => {
                Some([ends.first()?.field, ends.get(1)?.field])
            }
            _ => None,
        });
        let mut pairs = Vec::from_iter(ruled.filter(|[a, b]| a != b));
        for window in self.fields(&[Role::List]).windows(2) {
            let [a, b] = [window[0], window[1]].map(|it| &self.syntax.fields[it]);
            let are_alike = a.domain == b.domain || b.domain.fields().contains(&window[0]);
            let is_free = pairs.iter().flatten().all(|it| !window.contains(it));
            if a.axis == b.axis && are_alike && is_free && a.kind != Kind::Symbol {
                pairs.push([window[0], window[1]]);
            }
        }
        pairs
    }

    /// The counts that can differ from one input to another.
    pub(super) fn free_counts(&self) -> Vec<Choice> {
        let is_free = |&count: &Choice| self.widest.choice(count).0 < self.widest.choice(count).1;
        self.counts.sizing.iter().copied().filter(is_free).collect()
    }

    /// Random lists. Where there is no room for many large cases, it has one.
    pub(super) fn plain(&self) -> Shape {
        let is_crowded = self.widest.bytes(&self.syntax.body, true) > BUDGET;
        let cases = self.free_counts().into_iter();
        let cases = cases.filter(|&it| is_crowded && self.counts.counts_cases(self.syntax, it));
        Shape { held: cases.map(|count| (count, 0)).collect(), ..Shape::default() }
    }
}
