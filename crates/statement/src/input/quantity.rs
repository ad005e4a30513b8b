//! The numbers that an input has, and those that a name in the statement stands for.

use simpan_format::sketch::{Count, Id, Term};

use super::field::Field;
use crate::phrase::{Expr, Measure, Name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Quantity {
    Value(Id),
    /// A word's length.
    Letters(Id),
    /// The length of an array, or of the table of a field, that the input does not state.
    Items(Id),
    Times(Id),
    /// A length that is some field's value plus a number.
    Offset(Id, i64),
    Fixed(usize),
    Sum(Id),
    /// One item of an array.
    Item(Id, usize),
    /// How often a symbol comes, or one of a class such as `[0-9]`.
    Cells(Id, String),
}

impl Quantity {
    pub(super) fn field(&self) -> Option<Id> {
        match *self {
            Self::Value(id) | Self::Letters(id) | Self::Items(id) | Self::Times(id) => Some(id),
            Self::Offset(id, _) | Self::Sum(id) | Self::Item(id, _) | Self::Cells(id, _) => {
                Some(id)
            }
            Self::Fixed(_) => None,
        }
    }

    /// Whether its range is written where its field is, and needs no rule.
    pub(super) fn has_range(&self) -> bool {
        matches!(self, Self::Value(_) | Self::Letters(_) | Self::Items(_) | Self::Times(_))
    }

    pub(super) fn write(&self, fields: &[Field]) -> String {
        let name = self.field().map_or("", |id| &fields[id].name);
        match self {
            Self::Value(_) => name.to_owned(),
            Self::Letters(id) if fields[*id].is_list() => format!("len({name}[i])"),
            Self::Letters(_) | Self::Items(_) | Self::Times(_) => format!("len({name})"),
            Self::Offset(_, plus) => format!("{name}{plus:+}"),
            Self::Fixed(count) => count.to_string(),
            Self::Item(_, at) => format!("{name}[{at}]"),
            // What is added up of words is their lengths.
            Self::Sum(id) if fields[*id].seen.is_word => {
                format!("count({name}, [ -~])")
            }
            Self::Sum(_) => format!("sum({name})"),
            Self::Cells(_, class) if regex!(r"^\[\w-\w\]$").is_match(class) => {
                format!("count({name}, {class})")
            }
            Self::Cells(id, symbol) => format!("count({name}, {})", fields[*id].written(symbol)),
        }
    }
}

/// The lengths around a field's values, the outermost first: its table's, its array's, its word's.
pub(super) fn lengths(fields: &[Field], id: Id) -> Vec<Option<Quantity>> {
    let Field { seen, width, .. } = &fields[id];
    let length = |count: Count, free: Quantity| match count {
        Count::Tied(Term::Linear { times: 1, of, plus: 0 }) => Some(Quantity::Value(of)),
        Count::Tied(Term::Linear { times: 1, of, plus }) => Some(Quantity::Offset(of, plus)),
        Count::Tied(_) => None,
        Count::Fixed(count) => Some(Quantity::Fixed(count)),
        Count::Free | Count::Marked => Some(free),
    };
    let rows =
        seen.repeats.last().filter(|_| seen.in_table).map(|&it| length(it, Quantity::Times(id)));
    let record = (fields[id].parameter.is_some() && seen.line.singles > 1)
        .then_some(Count::Fixed(seen.line.singles));
    let items = seen.array.or(record).map(|count| length(count, Quantity::Items(id)));
    let hidden = width.filter(|&width| fields[width].seen.hidden);
    let letters = seen.is_word.then(|| Some(hidden.map_or(Quantity::Letters(id), Quantity::Value)));
    [rows, items, letters].into_iter().flatten().collect()
}

/// The fields that have a name. Where two lines use one, `passage` tells which is meant.
pub(super) fn called(fields: &[Field], name: &Name, passage: Option<usize>) -> Vec<Id> {
    let having = |test: &dyn Fn(&Name) -> bool| -> Vec<Id> {
        (0..fields.len()).filter(|&id| fields[id].called.as_ref().is_some_and(test)).collect()
    };
    let is_top = |id: &Id| fields[*id].seen.line.fields().contains(id);
    let mut argument: Vec<Id> = (0..fields.len()).filter(is_top).collect();
    let misspelled = Vec::from_iter(
        argument
            .iter()
            .copied()
            .filter(|&id| fields[id].parameter.as_ref().is_some_and(|it| is_slip(&name.word, it))),
    );
    argument.retain(|&id| fields[id].parameter.as_ref() == Some(&name.word));
    let column =
        name.indices.get(1).or(name.indices.first()).and_then(|index| index.parse::<usize>().ok());
    if let Some(column) = column.filter(|_| argument.len() > 1) {
        return argument.get(column).copied().into_iter().collect();
    }
    let plain = |name: &Name| name.word.replace('_', "");
    let is_any = |name: &Name| !name.word.ends_with(|c: char| c.is_ascii_digit());
    let options = [
        argument,
        having(&|it| plain(it) == plain(name)),
        having(&|it| it.base() == name.base() && (is_any(name) || is_any(it))),
        having(&|it| it.word.eq_ignore_ascii_case(&name.word)),
        misspelled,
    ];
    let mut ids = options.into_iter().find(|ids| !ids.is_empty()).unwrap_or_default();
    let given =
        ids.iter().filter_map(|&id| fields[id].passage).filter(|&at| Some(at) <= passage).max();
    ids.retain(|&id| given.is_none() || fields[id].passage == given || fields[id].counts);
    ids
}

/// An expression as the format writes it, with the format's names.
pub(super) fn written(fields: &[Field], expr: &Expr) -> Option<String> {
    expr.write(&|name| Some(fields[*called(fields, name, None).first()?].name.clone()))
}

/// Whether a word is a parameter with a letter left out, or what the parameter is short for.
fn is_slip(word: &str, parameter: &str) -> bool {
    let without =
        |at: usize| parameter.chars().enumerate().filter(move |it| it.0 != at).map(|it| it.1);
    word.len() > 4 && (0..parameter.len()).any(|at| without(at).eq(word.chars()))
        || matches!((word, parameter), ("array", "arr") | ("num" | "number", "n" | "num"))
}

/// The number that a name stands for, of one of its fields.
pub(super) fn measured(fields: &[Field], id: Id, name: &Name) -> Option<Quantity> {
    let (field, lengths) = (&fields[id], lengths(fields, id));
    let is_argument = field.parameter.as_ref() == Some(&name.word);
    // `food[0]` is one element, of which a range says nothing.
    let is_whole = is_argument && field.seen.line.singles < 2;
    if let Some(Ok(at)) = name.indices.first().filter(|_| is_whole).map(|it| it.parse()) {
        let is_item =
            lengths.len() == 1 && field.seen.array.is_some() && name.measure == Measure::Value;
        return is_item.then_some(Quantity::Item(id, at));
    }
    match name.measure {
        Measure::Sum => Some(Quantity::Sum(id)),
        _ if field.called.as_ref().is_some_and(|it| it.measure == Measure::Length) => lengths
            .iter()
            .flatten()
            .rfind(|it| matches!(it, Quantity::Items(_) | Quantity::Times(_)))
            .cloned(),
        Measure::Length if name.is_of_words && field.seen.is_word => lengths.last()?.clone(),
        Measure::Length | Measure::Amount if is_argument && name.indices.len() < lengths.len() => {
            lengths[name.indices.len()].clone()
        }
        // A number in quotes, or with a zero before it.
        Measure::Value
            if field.seen.is_word
                && !is_argument
                && (field.parameter.is_some() || field.seen.lengths == Some((2, 2)))
                && field.is_digits() =>
        {
            Some(Quantity::Value(id))
        }
        _ if field.seen.is_word => lengths.last()?.clone(),
        Measure::Digits => Some(Quantity::Letters(id)),
        Measure::Length
            if !is_argument
                && !field.is_list()
                && !field.counts
                && !field.label.contains("길이") =>
        {
            Some(Quantity::Letters(id))
        }
        Measure::Length | Measure::Amount if field.seen.array.is_some() && !is_argument => {
            lengths.last()?.clone()
        }
        _ => Some(Quantity::Value(id)),
    }
}
