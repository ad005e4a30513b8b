//! The functions that rules and bounds may call.

use simpan_text::say::format as say;

use super::{
    Parser,
    cursor::Parsed,
    names::nearest,
    resolve::{Type, Typed, all},
    term::Term,
};
use crate::syntax::{Expr, Kind, Length, Op, Place, Property, Set, Span, Total};

/// A call of each function, to show when one is called wrongly.
const EXAMPLES: [&str; 19] = [
    "count(A, 0)",
    "sum(A)",
    "min(A)",
    "max(A)",
    "len(A)",
    "abs(x)",
    "gcd(a, b)",
    "border(A)",
    "distinct(r, c)",
    "rising(A)",
    "sorted(A)",
    "symmetric(A)",
    "balanced(s)",
    "simple(u, v)",
    "acyclic(u, v)",
    "tree(u, v)",
    "connected(u, v)",
    "reaches(u, v, 1, N)",
    "region(G, 0)",
];

const MOST_ARGUMENTS: usize = 12;

impl Parser<'_> {
    pub(super) fn call(&mut self, name: &str, arguments: &[Term], span: &Span) -> Parsed<Typed> {
        if arguments.len() > MOST_ARGUMENTS {
            return self.fail(span, say::too_intricate());
        }
        let has = |property, columns| (Expr::Has(property, columns), Type::Truth);
        Ok(match (name, arguments) {
            ("abs", [value]) => match self.single(value)? {
                (Expr::Number(known), kind) => (Expr::Number(known.saturating_abs()), kind),
                (value, kind) => (Expr::Abs(value.into()), kind),
            },
            ("len", [list]) => {
                let list = self.list(list)?;
                (Expr::Length(Place { unit: self.open_axes(&list)[0], ..list }), Type::Number(0))
            }
            ("sum" | "min" | "max", [list]) => {
                let list = self.list(list)?;
                let (total, kind) = match (name, self.type_of(list.field)) {
                    ("sum", kind) => (Total::Sum, Type::Number(kind.places())),
                    ("min", kind) => (Total::Min, kind),
                    (_, kind) => (Total::Max, kind),
                };
                (Expr::Total(total, list), kind)
            }
            ("min" | "max", [first, rest @ ..]) => {
                let op = if name == "min" { Op::Min } else { Op::Max };
                rest.iter().try_fold(self.single(first)?, |so_far, next| {
                    self.single(next).and_then(|next| self.combine(op, so_far, next, span))
                })?
            }
            ("gcd", [a, b]) => {
                let [a, b] = [self.whole(a)?, self.whole(b)?].map(|it| (it, Type::Number(0)));
                self.combine(Op::Gcd, a, b, span)?
            }
            ("count", [list, values]) => {
                let list = self.list(list)?;
                let places = self.type_of(list.field).places();
                match self.set(values, places)? {
                    (set, kind) if kind.places() == places => {
                        (Expr::Count(list, set), Type::Number(0))
                    }
                    _ => return self.fail(&values.span, say::too_many_places()),
                }
            }
            ("border", [grid]) => {
                let grid = self.list(grid)?;
                let kind = self.type_of(grid.field);
                (self.border(grid, span)?, kind)
            }
            ("distinct" | "rising" | "sorted", _) => self.ordering(name, arguments)?,
            ("symmetric", [grid]) => {
                let grid = self.list(grid)?;
                has(self.symmetry(&grid, span)?, vec![grid])
            }
            ("balanced", [word]) => has(Property::Balanced, vec![self.list(word)?]),
            ("reaches", [from, to, start, goal]) => {
                let edges = vec![self.list(from)?, self.list(to)?];
                self.vertices(&edges, span)?;
                has(Property::Reaches([self.whole(start)?, self.whole(goal)?].into()), edges)
            }
            ("region", [grid, open]) => {
                let grid = self.list(grid)?;
                if self.symmetry(&grid, span)? != Property::Mirrored {
                    return self.fail(span, say::expected_grid());
                }
                has(Property::Region(self.set(open, 0)?.0), vec![grid])
            }
            ("simple" | "acyclic" | "tree" | "connected", [from, to]) => {
                let edges = vec![self.list(from)?, self.list(to)?];
                // This also refuses ends that are no vertices.
                let vertices = Set(vec![self.vertices(&edges, span)?]);
                match name {
                    "simple" => has(Property::Simple, edges),
                    "acyclic" => has(Property::Acyclic, edges),
                    _ => has(Property::Connected { vertices, tree: name == "tree" }, edges),
                }
            }
            _ => {
                let names = EXAMPLES.map(|example| example.split('(').next().unwrap_or_default());
                let near = nearest(name, names.into_iter());
                let cause = match EXAMPLES.iter().zip(names).find(|known| Some(known.1) == near) {
                    Some((example, _)) => say::call_like(example),
                    None => say::unknown_function(name, &names.join(", ")),
                };
                return self.fail(span, cause);
            }
        })
    }

    /// The cells of a list, a column, a grid or a word.
    fn list(&mut self, term: &Term) -> Parsed<Place> {
        let place = self.place(term).map(|place| self.cells(place))?;
        if self.open_axes(&place).is_empty() {
            return self.fail(&term.span, say::not_a_list(self.syntax.quote(&term.span)));
        }
        Ok(place)
    }

    /// Of several single values, or of the rows of columns taken side by side.
    fn ordering(&mut self, name: &str, arguments: &[Term]) -> Parsed<Typed> {
        let (property, op) = match name {
            "distinct" => (Property::Distinct, Op::Unequal),
            "rising" => (Property::Rising, Op::Less),
            _ => (Property::Sorted, Op::AtMost),
        };
        let first = self.places(&arguments[0]).ok().and_then(|places| places.into_iter().next());
        if arguments.len() > 1 && first.is_none_or(|first| self.open_axes(&first).is_empty()) {
            let pairs = (0..arguments.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
            let tests = pairs.map(|(a, b)| self.compare(op, &arguments[a], &arguments[b]));
            return Ok((all(tests.collect::<Parsed<Vec<_>>>()?), Type::Truth));
        }
        let mut columns = Vec::new();
        for argument in arguments {
            for place in self.places(argument)? {
                let single = self.open_axes(&place).is_empty();
                columns.push(if single { self.list(argument)? } else { place });
            }
        }
        Ok((Expr::Has(property, columns), Type::Truth))
    }

    /// Rows that each have their own length are adjacency lists; others are a matrix.
    fn symmetry(&self, grid: &Place, span: &Span) -> Parsed<Property> {
        let &[rows, columns] = self.open_axes(grid) else {
            return self.fail(span, say::expected_grid());
        };
        let length = &self.syntax.axes[columns].length;
        let in_row = |&field: &usize| self.syntax.within(self.syntax.fields[field].axis, rows);
        if matches!(length, Length::Stated(_)) && !length.fields().iter().any(in_row) {
            return Ok(Property::Mirrored);
        }
        Ok(Property::Undirected(self.vertices(std::slice::from_ref(grid), span)?.0.into()))
    }

    /// The first and the last vertex: the widest bounds that are the same for every edge.
    fn vertices(&self, columns: &[Place], span: &Span) -> Parsed<(Expr, Expr)> {
        let fields = || columns.iter().map(|column| &self.syntax.fields[column.field]);
        let steady = |bound: &&Expr| {
            let mut places = bound.nodes().into_iter().flat_map(Expr::places);
            places.all(|place| self.syntax.within(self.scope, place.from))
        };
        let widest = |op, end: usize| {
            let bounds = fields().flat_map(|field| field.domain.ends().skip(end).step_by(2));
            bounds
                .filter(steady)
                .cloned()
                .reduce(|a, b| if a == b { a } else { Expr::binary(op, a, b) })
        };
        let numbered = fields().all(|field| {
            field.domain.0.len() == 1
                && matches!(field.kind, Kind::Number { places: 0, .. } | Kind::Symbol)
        });
        match numbered.then(|| widest(Op::Min, 0).zip(widest(Op::Max, 1))).flatten() {
            Some(ends) => Ok(ends),
            None => self.fail(span, say::expected_vertices()),
        }
    }
}
