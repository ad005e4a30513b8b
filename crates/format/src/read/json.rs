//! Reads a function's arguments, which are JSON. No tree of values is built: it would be many times
//! the size of the text.

use std::{borrow::Cow, ops::Range};

use simpan_text::say::format as say;

use super::{Read, Reader, fail, piece::Scan};
use crate::{
    data::{Spot, TOP},
    print::is_quoted,
    syntax::{AxisId, Item, Statement, is_blank},
};

impl<'t> Scan<'t> {
    /// The next token: a sign, a string with its quotes, or a bare word. It is empty at the end.
    pub(super) fn peek(&mut self) -> &'t str {
        self.skip_blanks();
        let is_sign =
            |symbol| matches!(symbol, '[' | ']' | '{' | '}' | '(' | ')' | ',' | ':' | '=' | '"');
        let length = match self.rest.strip_prefix('"') {
            Some(string) => {
                let mut escaped = false;
                let end = string.bytes().position(|byte| {
                    let ends = byte == b'\n' || byte == b'"' && !escaped;
                    escaped = byte == b'\\' && !escaped;
                    ends
                });
                end.map(|end| end + 2)
            }
            None => {
                self.rest.find(|symbol| is_sign(symbol) || is_blank(symbol)).map(|end| end.max(1))
            }
        };
        &self.rest[..length.unwrap_or(self.rest.len())]
    }

    pub(super) fn peek_bytes(&mut self) -> Range<usize> {
        let length = self.peek().len();
        self.at()..self.at() + length
    }

    pub(super) fn sign(&mut self, sign: &str) -> bool {
        self.skip_blanks();
        self.eat(sign)
    }

    pub(super) fn expect(&mut self, sign: &str) -> Read<()> {
        let here = self.at();
        match self.sign(sign) {
            true => Ok(()),
            false if self.rest.is_empty() => fail(say::expected_sign(sign), here..here),
            false => fail(say::expected_sign(sign), self.peek_bytes()),
        }
    }

    /// Takes a string, and gives what it says.
    pub(super) fn string(&mut self) -> Read<Cow<'t, str>> {
        let token = self.peek();
        let plain = serde_json::from_str(token).map(Cow::Borrowed);
        match plain.or_else(|_| serde_json::from_str(token).map(Cow::Owned)) {
            Ok(string) => {
                self.eat(token);
                Ok(string)
            }
            Err(_) => fail(say::expected_string(), self.peek_bytes()),
        }
    }
}

/// Takes the comma before any member of a list but the first.
fn separate(json: &mut Scan, first: &mut bool) -> Read<()> {
    if std::mem::take(first) { Ok(()) } else { json.expect(",") }
}

impl Reader<'_> {
    pub(super) fn json(&mut self, input: &str) -> Read<()> {
        let input = input.trim_end_matches(is_blank);
        let mut json = Scan { rest: input, end: input.len() };
        let body = &self.data.syntax.body;
        let count = || say::argument_count(body.iter().filter(|one| one.is_printed()).count());
        for statement in body {
            if statement.is_printed() && json.peek().is_empty() {
                return fail(count(), json.peek_bytes());
            }
            self.member(statement, TOP, &mut json, &mut true)?;
            if statement.is_printed() {
                json.sign(",");
            }
        }
        if json.peek().is_empty() { Ok(()) } else { fail(count(), json.peek_bytes()) }
    }

    fn member(
        &mut self,
        statement: &Statement,
        at: Spot,
        json: &mut Scan,
        first: &mut bool,
    ) -> Read<()> {
        if statement.is_printed() {
            separate(json, first)?;
        }
        match statement {
            Statement::Hidden(field) => self.hidden(*field, at),
            Statement::Blank => {}
            Statement::Line(items) if !Item::is_list(items) => self.scalar(&items[0], at, json)?,
            Statement::Line(items) => {
                json.expect("[")?;
                let first = &mut true;
                for (index, item) in items.iter().enumerate() {
                    let mut scalar = |reader: &mut Self, item, at, json: &mut Scan| {
                        separate(json, first).and_then(|()| reader.scalar(item, at, json))
                    };
                    match item {
                        Item::List { axis, item } => {
                            let after = items.len() - index - 1;
                            self.list(*axis, at, json, after, |reader, row, json| {
                                scalar(reader, item, row, json)
                            })?;
                        }
                        _ => scalar(self, item, at, json)?,
                    }
                }
                json.expect("]")?;
            }
            Statement::Repeat { axis, body } => {
                json.expect("[")?;
                let (first, tuple) = (&mut true, Statement::is_tuple(body));
                self.list(*axis, at, json, 0, |reader, row, json| {
                    separate(json, first)?;
                    json.expect(if tuple { "[" } else { "" })?;
                    let first = &mut true;
                    body.iter().try_for_each(|inner| reader.member(inner, row, json, first))?;
                    json.expect(if tuple { "]" } else { "" })
                })?;
                json.expect("]")?;
            }
        }
        Ok(())
    }

    /// Reads rows up to the closing bracket, leaving enough for the items `after` them.
    fn list(
        &mut self,
        axis: AxisId,
        at: Spot,
        json: &mut Scan,
        after: usize,
        mut row: impl FnMut(&mut Self, Spot, &mut Scan) -> Read<()>,
    ) -> Read<()> {
        let start = json.at();
        let stated = self.open(axis, at, start)?;
        let most = match (stated, after) {
            (_, 0) => usize::MAX,
            (Some(stated), _) => stated,
            (None, _) => {
                let mut ahead = *json;
                let tokens =
                    std::iter::from_fn(|| Some(ahead.peek()).filter(|token| ahead.eat(token)));
                let tokens = tokens.take_while(|token| !matches!(*token, "]" | ""));
                tokens.filter(|token| *token != ",").count().saturating_sub(after)
            }
        };
        for _ in 0..most {
            json.skip_blanks();
            if json.rest.is_empty() || json.rest.starts_with(']') {
                break;
            }
            let spot = self.data.grow(axis);
            row(self, spot, json)?;
        }
        self.close(axis, at, stated, start..json.at())
    }

    fn scalar(&mut self, item: &Item, at: Spot, json: &mut Scan) -> Read<()> {
        let bytes = json.peek_bytes();
        if is_quoted(self.data.syntax, item) {
            let string = json.string()?;
            let mut scan = Scan { rest: &string, end: bytes.start + 1 + string.len() };
            return self.token(item, at, &mut scan, str::is_empty);
        }
        let mut scan = Scan { rest: json.peek(), end: bytes.end };
        json.eat(scan.rest);
        self.token(item, at, &mut scan, str::is_empty)
    }
}
