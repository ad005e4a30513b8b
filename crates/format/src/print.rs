//! Lays values out as text.

use std::fmt::Write;

use simpan_text::grouped;

use crate::{
    data::{Data, Spot, TOP},
    syntax::{FieldId, Item, Kind, Statement, Syntax},
};

/// Appends one value of a field that is not a reference.
pub(crate) fn spell(syntax: &Syntax, field: FieldId, value: i64, text: &mut String) {
    let written = match syntax.fields[field].kind {
        Kind::Number { places: 0, width: 0 } => {
            return text.push_str(itoa::Buffer::new().format(value));
        }
        Kind::Number { places, width } => {
            let (size, scale) = (value.unsigned_abs(), 10_u64.pow(places));
            let (sign, places) = (if value < 0 { "-" } else { "" }, places as usize);
            write!(text, "{sign}{:0width$}", size / scale).and_then(|()| match places {
                0 => Ok(()),
                _ => write!(text, ".{:0places$}", size % scale),
            })
        }
        Kind::Truth => write!(text, "{}", value != 0),
        _ => return syntax.spell(value, text),
    };
    written.expect("a string takes any text");
}

/// A number as a message shows it, with its thousands set off.
pub(crate) fn for_people(value: i64, places: u32) -> String {
    let (size, scale) = (value.unsigned_abs(), 10_u64.pow(places));
    let whole = format!("{}{}", if value < 0 { "-" } else { "" }, grouped(size / scale));
    let places = places as usize;
    if places == 0 { whole } else { format!("{whole}.{:0places$}", size % scale) }
}

/// Whether JSON has an item in quotes.
pub(crate) fn is_quoted(syntax: &Syntax, item: &Item) -> bool {
    let Item::Value(field) = item else { return true };
    let kind = &syntax.fields[syntax.shown(*field)].kind;
    !matches!(kind, Kind::Number { width: 0, .. } | Kind::Truth)
}

impl Data<'_> {
    pub(crate) fn print(&self) -> String {
        let mut text = String::new();
        if self.syntax.function.is_none() {
            self.lines(&self.syntax.body, TOP, &mut text);
            return text;
        }
        for argument in self.syntax.body.iter().filter(|statement| statement.is_printed()) {
            self.json(argument, TOP, &mut text);
            text.pop();
            text.push('\n');
        }
        text
    }

    /// Calls `each` for every token of some items.
    fn tokens(&self, items: &[Item], at: Spot, each: &mut impl FnMut(&Item, Spot)) {
        for item in items {
            match item {
                Item::List { axis, item } => self.spots(at, *axis).for_each(|at| each(item, at)),
                _ => each(item, at),
            }
        }
    }

    fn token(&self, item: &Item, at: Spot, text: &mut String) {
        match item {
            Item::Value(field) | Item::Word(field) => {
                let (field, rows) = self.item(*field, at);
                rows.for_each(|row| spell(self.syntax, field, self.columns[field].get(row), text));
            }
            Item::Template(pieces) => pieces.iter().for_each(|piece| self.token(piece, at, text)),
            Item::Literal(literal) => text.push_str(literal),
            Item::List { .. } => unreachable!("a list is several tokens"),
        }
    }

    fn lines(&self, body: &[Statement], at: Spot, text: &mut String) {
        for statement in body {
            match statement {
                Statement::Hidden(_) => {}
                Statement::Blank => text.push('\n'),
                Statement::Repeat { axis, body } => {
                    self.spots(at, *axis).for_each(|row| self.lines(body, row, text));
                }
                Statement::Line(items) => {
                    self.tokens(items, at, &mut |item, at| {
                        let start = text.len();
                        self.token(item, at, text);
                        text.extend((text.len() > start).then_some(' '));
                    });
                    text.truncate(text.trim_end_matches(' ').len());
                    text.push('\n');
                }
            }
        }
    }

    /// Appends a statement's value and a comma.
    fn json(&self, statement: &Statement, at: Spot, text: &mut String) {
        fn list(bracketed: bool, text: &mut String, inside: impl FnOnce(&mut String)) {
            text.extend(bracketed.then_some('['));
            inside(text);
            if bracketed {
                text.truncate(text.trim_end_matches(',').len());
                text.push_str("],");
            }
        }
        match statement {
            Statement::Hidden(_) | Statement::Blank => {}
            Statement::Repeat { axis, body } => list(true, text, |text| {
                for row in self.spots(at, *axis) {
                    list(Statement::is_tuple(body), text, |text| {
                        body.iter().for_each(|statement| self.json(statement, row, text));
                    });
                }
            }),
            Statement::Line(items) => list(Item::is_list(items), text, |text| {
                self.tokens(items, at, &mut |item, at| {
                    let start = text.len();
                    self.token(item, at, text);
                    if is_quoted(self.syntax, item) {
                        let string = serde_json::Value::String(text.split_off(start));
                        text.push_str(&string.to_string());
                    }
                    text.push(',');
                });
            }),
        }
    }
}
