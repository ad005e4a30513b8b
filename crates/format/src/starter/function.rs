//! The skeleton of a function.

use super::{
    dialect::{Dialect, fill},
    names::Names,
    value::{Type, fields},
};
use crate::{
    print::is_quoted,
    syntax::{FieldId, Item, Statement, Syntax},
};

/// An argument, or a member of one.
struct Value {
    kind: Type,
    depth: usize,
    fields: Vec<FieldId>,
}

/// What holds all of some values, in a list if `listed`.
fn joined(values: impl Iterator<Item = Value>, listed: bool) -> Option<Value> {
    let all = values.reduce(|a, b| Value {
        kind: a.kind.max(b.kind),
        depth: a.depth.max(b.depth),
        fields: [a.fields, b.fields].concat(),
    })?;
    Some(Value { depth: all.depth + usize::from(listed), ..all })
}

fn value(syntax: &Syntax, statement: &Statement) -> Option<Value> {
    let scalar = |item: &Item| {
        let token = if let Item::List { item, .. } = item { item } else { item };
        let fields = fields(token);
        let kind = if is_quoted(syntax, token) { Type::Text } else { Type::of(syntax, fields[0]) };
        Value { kind, depth: 0, fields }
    };
    match statement {
        Statement::Hidden(_) | Statement::Blank => None,
        Statement::Line(items) => joined(items.iter().map(scalar), Item::is_list(items)),
        Statement::Repeat { body, .. } => {
            let row = joined(
                body.iter().filter_map(|inner| value(syntax, inner)),
                Statement::is_tuple(body),
            );
            joined(row.into_iter(), true)
        }
    }
}

pub(super) fn skeleton(syntax: &Syntax, function: &str, language: &Dialect) -> String {
    let mut names = Names::new(language);
    let parameter = |Value { kind, depth, fields }| {
        let parts: Vec<&str> =
            fields.iter().map(|&field| syntax.fields[field].name.as_str()).collect();
        let (name, kind) = (names.claim(&parts.join("_")), language.type_name(kind, depth));
        fill(&language.parameter, &[("name", &name), ("type", &kind)])
    };
    let arguments = syntax.body.iter().filter_map(|statement| value(syntax, statement));
    let parameters = arguments.map(parameter).collect::<Vec<_>>().join(", ");
    let turn = "Your turn: work out the answer, and change its type if it is not an integer.";
    fill(
        &language.function,
        &[("name", function), ("value", &parameters), ("comment", &language.comment(turn))],
    )
}
