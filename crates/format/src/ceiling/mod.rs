//! How high each count can go once the rules have had their say.
//!
//! A ceiling is only ever lowered by proof, so no valid input passes it. A rule that these proofs
//! cannot see through leaves it too high.

mod room;

use room::{Apart, Room};

use crate::{
    extent::{Extents, Interval},
    syntax::{AxisId, Choice, Expr, Op, Place, Property, Syntax, Total},
};

/// The counts in the order of the input, each with its ceiling while one may be `held` at a value.
pub(crate) fn ceilings(
    syntax: &Syntax,
    counts: &[Choice],
    held: Option<(Choice, i128)>,
) -> Vec<(Choice, i128)> {
    let mut known = Vec::from_iter(held.map(|(count, value)| (count, (value, value))));
    let ceiling = |count| {
        let (least, most) = Extents::within(syntax, &known).choice(count);
        let impossible = |least| Claim { syntax, known: &known, count, least }.is_refuted();
        if !impossible(most) {
            return (count, most);
        }
        let (mut low, mut high) = (least, most);
        while high - low > 1 {
            let middle = low.midpoint(high);
            if impossible(middle) { high = middle } else { low = middle }
        }
        known.push((count, (least, low)));
        (count, low)
    };
    Choice::all(syntax).filter(|choice| counts.contains(choice)).map(ceiling).collect()
}

/// That a count is at least this, in some row.
struct Claim<'a> {
    syntax: &'a Syntax,
    known: &'a [(Choice, Interval)],
    count: Choice,
    least: i128,
}

impl Claim<'_> {
    fn is_refuted(&self) -> bool {
        let (syntax, home) = (self.syntax, self.count.home(self.syntax));
        let narrowed = [self.known, &[(self.count, (self.least, i128::MAX))]].concat();
        let (here, anywhere) =
            (Extents::within(syntax, &narrowed), Extents::within(syntax, self.known));
        // Nothing follows from a block that may have no rows.
        let has_rows = |axis: AxisId| {
            syntax.within(axis, home)
                && syntax.between(home, axis).iter().all(|&axis| here.lengths[axis].0 > 0)
        };
        let mut fields = syntax.fields.iter().zip(&here.fields);
        fields.any(|(field, values)| has_rows(field.axis) && values.0 > values.1)
            || syntax.rules.iter().any(|rule| match &rule.test {
                test if syntax.within(home, rule.axis) && home != rule.axis => {
                    fails(test, &|expr| self.over_all_rows(&anywhere, expr))
                }
                _ if !has_rows(rule.axis) => false,
                Expr::Has(property, places) => self.lacks(&narrowed, property, places),
                Expr::For { .. } => Apart::of(&rule.test)
                    .is_some_and(|apart| self.crowds(&narrowed, &apart.columns, Some(&apart))),
                test => fails(test, &|expr| here.of(expr)),
            })
    }

    /// The extent of something outside the count's block, where only its totals feel one row.
    fn over_all_rows(&self, extents: &Extents, expr: &Expr) -> Interval {
        let (low, high) = extents.of(expr);
        let smallest = extents.choice(self.count).0;
        match expr {
            Expr::Total(total @ (Total::Sum | Total::Max), place)
                if Choice::Field(place.field) == self.count
                    && place.steps.is_empty()
                    && smallest >= 0 =>
            {
                let others = if *total == Total::Sum { (low - smallest).max(0) } else { 0 };
                (others.saturating_add(self.least), high)
            }
            _ => (low, high),
        }
    }

    /// Whether some columns have too many rows for a property, or too few.
    fn lacks(&self, bounds: &[(Choice, Interval)], property: &Property, places: &[Place]) -> bool {
        let extents = Extents::within(self.syntax, bounds);
        let rows = extents.items(&places[0]);
        match property {
            Property::Distinct | Property::Rising => self.crowds(bounds, places, None),
            Property::Simple => {
                let [from, to] = [0, 1].map(|end| extents.fields[places[end].field]);
                let others = from.1.max(to.1) - from.0.min(to.0);
                rows.0 > others.saturating_mul(others + 1) / 2
            }
            Property::Connected { vertices, tree } => vertices.0.iter().any(|(first, last)| {
                let joins = extents.of(&Expr::binary(Op::Subtract, last.clone(), first.clone()));
                joins.0 > rows.1 || *tree && joins.1 < rows.0
            }),
            _ => false,
        }
    }

    /// Whether some columns have more rows than can be different, or be kept `apart`.
    fn crowds(
        &self,
        bounds: &[(Choice, Interval)],
        columns: &[Place],
        apart: Option<&Apart>,
    ) -> bool {
        let (syntax, home) = (self.syntax, self.count.home(self.syntax));
        let rows = Extents::within(syntax, bounds).items(&columns[0]).0;
        // Lists that the claim is not about may have other values than this row's.
        columns.iter().all(|column| syntax.within(column.from, home))
            && Room { syntax, columns, apart, rows }.is_short(bounds)
    }
}

/// Whether a condition is false wherever its parts lie in their extents.
fn fails(test: &Expr, extent: &dyn Fn(&Expr) -> Interval) -> bool {
    match test {
        Expr::Binary(Op::And, a, b) => fails(a, extent) || fails(b, extent),
        Expr::Binary(Op::Or, a, b) => fails(a, extent) && fails(b, extent),
        Expr::Binary(op, a, b) => op.decide(extent(a), extent(b)) == Some(false),
        Expr::In(value, set) => {
            let (least, most) = extent(value);
            set.0.iter().all(|(low, high)| most < extent(low).0 || extent(high).1 < least)
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Dice, Format, data::TOP, generate::Counts, read::read};

    const RULES: [&str; 13] = [
        "distinct(u)",
        "distinct(u, v)",
        "rising(v)",
        "u < v",
        "sum(u) <= 9",
        "N * M <= 10",
        "N + M < 7 or M == 9",
        "M in 1..3|5",
        "connected(u, v)",
        "tree(u, v)",
        "for i, j: i == j or abs(u[i] - u[j]) > 1",
        "for i, j: i >= j or u[i] != v[j]",
        "for i, j: i + 1 != j or u[i] != u[j]",
    ];

    #[test]
    fn no_valid_input_passes_a_ceiling() {
        let (dice, mut lowered) = (&mut Dice::new(1), 0);
        for _ in 0..150 {
            let (first, second) = (dice.pick(&RULES), dice.pick(&RULES));
            let total = dice.pick(&["sum(M) <= 8", "max(M) < 7", "sum(M) > 0"]);
            let text = format!(
                "T:1..3\nrepeat T:\n N:2..5 M:1..12\n repeat M: u:1..N v:1..N\n where {first}\n where {second}\nwhere {total}"
            );
            let format = Format::parse(&text).unwrap();
            let syntax = &format.syntax;
            let ceilings = ceilings(syntax, &Counts::new(syntax).sizing, None);
            lowered += usize::from(ceilings[1].1 < 12);
            // Below the largest size, generation knows nothing of ceilings.
            for input in (0..6).map_while(|seed| format.generate(20 + 15 * seed, seed as u64).ok())
            {
                let data = read(syntax, &input).unwrap();
                for &(count, ceiling) in &ceilings {
                    let Choice::Field(field) = count else { panic!("{text}") };
                    let most = data.cells(TOP, field).map(|cell| data.get(cell)).max().unwrap();
                    assert!(i128::from(most) <= ceiling, "{text}\n{input}");
                }
            }
        }
        assert!(lowered > 100, "{lowered}");
    }
}
