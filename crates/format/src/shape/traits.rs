//! An input's shape in words. Lists are described from their values, since a rule may have changed
//! what was drawn.

use std::collections::BTreeSet;

use simpan_text::{Text, grouped, say::shape as say};

use super::{
    design::{Anatomy, Role, Shape},
    fill::{Figure, Fill, Graph, Level, Order},
};
use crate::{
    data::{Data, Spot, TOP},
    eval::Table,
    print::{for_people, spell},
    syntax::{Choice, FieldId, Kind},
};

/// A shorter list has any order by chance.
const SHORTEST: usize = 8;
const MOST_RUNS: usize = 4;
const BOARD_SYMBOLS: usize = 4;
const LONGEST_PERIOD: usize = 6;
/// Random values of a wide range repeat less often than once in so many.
const NEARLY: usize = 10;

/// Something that stands out in an input.
#[derive(Clone, Debug)]
pub struct Trait {
    /// A clause, such as "A is sorted".
    pub words: Text,
    /// The same shape without it, if the input was drawn from one.
    pub without: Option<Shape>,
}

pub(super) fn all(data: &Data, shape: Option<&Shape>) -> Vec<Trait> {
    let (syntax, anatomy) = (data.syntax, Anatomy::new(data.syntax));
    let name = |field: FieldId| &syntax.fields[field].name[..];
    let fill = |field: FieldId| shape.and_then(|it| it.fills.get(&field));
    let edited = |edit: &dyn Fn(&mut Shape)| shape.cloned().map(|mut it| (edit(&mut it), it).1);
    let (mut traits, mut pairs) = (Vec::new(), anatomy.pairs());
    pairs.retain(|&[from, to]| {
        let (Some(&Fill::Edge(graph, order, one)), Some(other)) = (fill(from), fill(to)) else {
            return false;
        };
        let is_whole = *other == Fill::Edge(graph, order, !one);
        // A tree that is left to chance may be a path or a star again, and a heap is neither.
        let heap = |end| Fill::Edge(Graph::Heap, Order::Shuffled, end);
        let without = edited(&|it| match graph {
            Graph::Path | Graph::Star | Graph::Caterpillar => {
                it.fills.extend([(from, heap(one)), (to, heap(!one))])
            }
            _ => it.fills.retain(|field, _| ![from, to].contains(field)),
        });
        traits.extend(
            is_whole.then(|| Trait { words: edges(graph, order, name(from), name(to)), without }),
        );
        is_whole
    });
    for field in anatomy.fields(&[Role::Grid, Role::List, Role::Single]) {
        let words = match (fill(field), anatomy.role(field)) {
            _ if pairs.iter().flatten().any(|&it| it == field) => None,
            (Some(&Fill::Figure(figure, ..)), _) => Some(drawing(figure, name(field))),
            (own, Role::Single) => own
                .and(data.cells(TOP, field).next())
                .map(|it| say::is(name(field), &spelled(data, field, data.get(it)))),
            (own, _) => list(data, field).or_else(|| own.map(|_| say::patterned(name(field)))),
        };
        let without = edited(&|it| {
            if it.fills.remove(&field).is_none_or(|own| own == anatomy.usual_fill(field)) {
                it.fills.insert(field, Fill::all(Level::Low(0)));
            }
        });
        traits.extend(words.map(|words| Trait { words, without }));
    }
    for &count in shape.iter().flat_map(|it| it.held.keys()) {
        let value = match count {
            Choice::Field(field) => data.cells(TOP, field).next().map(|it| data.get(it)),
            Choice::Length(axis) => data.lengths(axis).next().map(|it| it as i64),
        };
        let value = value.filter(|_| !anatomy.counts.counts_cases(syntax, count));
        let without = edited(&|it| _ = it.held.remove(&count));
        traits.extend(value.map(|it| Trait {
            words: say::is(&count.symbol(syntax), &for_people(it, 0)),
            without,
        }));
    }
    traits
}

fn edges(graph: Graph, order: Order, from: &str, to: &str) -> Text {
    let tree = match graph {
        Graph::Widest => return say::widest(from, to),
        Graph::Nested => return say::nested(from, to),
        Graph::Path => say::path(),
        Graph::Star => say::star(),
        Graph::Caterpillar => say::caterpillar(),
        Graph::Heap => say::heap(),
    };
    let order = match order {
        Order::Forward => say::forward(),
        Order::Backward => say::backward(),
        Order::Shuffled => say::shuffled(),
    };
    say::edges(from, to, &tree, &order)
}

fn drawing(figure: Figure, name: &str) -> Text {
    match figure {
        Figure::Winding => say::winding(name),
        Figure::Spiral => say::spiral(name),
        Figure::Checkered => say::checkered(name),
        Figure::Scattered => say::open(name),
        Figure::Snake => say::snake(name),
        Figure::Ramp => say::ramp(name),
        Figure::Numerals => say::numerals(name),
    }
}

fn spelled(data: &Data, field: FieldId, value: i64) -> String {
    let mut text = String::new();
    match data.syntax.fields[field].kind {
        Kind::Number { places, width: 0 } => text = for_people(value, places),
        Kind::Reference(_) => {
            text = format!("{}[{value}]", data.syntax.fields[data.syntax.shown(field)].name)
        }
        _ => spell(data.syntax, field, value, &mut text),
    }
    text
}

fn list(data: &Data, field: FieldId) -> Option<Text> {
    let declared = &data.syntax.fields[field];
    let name = &declared.name[..];
    let mut values = Vec::from_iter(data.cells(TOP, field).map(|it| data.get(it)));
    let has_words = declared.is_word() && data.rows[declared.unit] >= SHORTEST;
    let runs = Vec::from_iter(values.chunk_by(i64::eq).take(MOST_RUNS + 1));
    let repeats = |period: &usize| {
        values.len() >= 2 * period && values[*period..] == values[..values.len() - period]
    };
    if let [run] = runs[..] {
        return Some(say::all_equal(name, &spelled(data, field, run[0])));
    } else if declared.is_word() && values.len() < SHORTEST && data.rows[declared.unit] == 1 {
        let word = String::from_iter(values.iter().map(|&it| spelled(data, field, it)));
        return Some(say::is(name, &word));
    } else if (1..=MOST_RUNS).contains(&runs.len()) {
        let run = |run: &[i64]| {
            let times =
                if run.len() > 1 { grouped(run.len() as u64) + " × " } else { String::new() };
            Text::verbatim(times + &spelled(data, field, run[0]))
        };
        return Some(say::runs(name, &runs.into_iter().map(run).reduce(|a, b| say::then(&a, &b))?));
    } else if values.len() < SHORTEST {
        return None;
    } else if let Some(period) = (2..=LONGEST_PERIOD).find(repeats) {
        let motif = Vec::from_iter(values[..period].iter().map(|&it| spelled(data, field, it)));
        return Some(say::periodic(name, &motif.join(if declared.is_word() { "" } else { " " })));
    }
    let rising = values.windows(2).take_while(|it| it[0] <= it[1]).count();
    if rising + 1 == values.len() {
        return Some(say::sorted(name));
    } else if values.iter().rev().is_sorted() {
        return Some(say::reversed(name));
    } else if values[rising..].iter().rev().is_sorted() {
        return Some(say::mountain(name));
    } else if has_words {
        // With so few symbols, they are the rows of a board.
        if BTreeSet::from_iter(values.iter().take(1000)).len() <= BOARD_SYMBOLS {
            return None;
        }
        let first = Spot { axis: declared.unit, row: 0 };
        let words = Table { columns: vec![(field, first)], length: data.rows[declared.unit] };
        values = (0..words.length).map(|word| words.fingerprint(data, word) as i64).collect();
    }
    let count = values.len();
    values.sort_unstable();
    values.dedup();
    match count - values.len() {
        0 => Some(say::all_differ(name)),
        repeats if repeats * NEARLY <= count => Some(say::nearly_all_differ(name)),
        _ if values.len() == 1 => Some(say::all_alike(name)),
        _ => None,
    }
}
