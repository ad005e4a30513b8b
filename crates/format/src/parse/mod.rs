//! Turns a format's text into its [`Syntax`]. This file reads statements and their indentation.

mod call;
mod cursor;
mod item;
mod layout;
mod names;
mod resolve;
mod rule;
mod term;

use std::{iter::Peekable, ops::Range, vec};

use cursor::{Cursor, Parsed};
use simpan_text::{Excerpt, Text, say::format as say};

use crate::syntax::{Axis, AxisId, Expr, FieldId, Item, Length, ROOT, Span, Statement, Syntax};

struct Parser<'a> {
    syntax: Syntax,
    /// The lines still to read, but for blank ones and comments.
    lines: Peekable<vec::IntoIter<Cursor<'a>>>,
    /// The axis in a row of which the text being read applies.
    scope: AxisId,
    /// A template's name stands for all its fields.
    names: Vec<(String, Range<FieldId>)>,
    /// The variables of the enclosing `for`s.
    variables: Vec<(String, usize, resolve::Type)>,
    /// Present inside a condition.
    lifted: Option<rule::Lifted>,
    /// Whether the last condition was about a border.
    bordered: bool,
    /// How many terms have been resolved.
    terms: usize,
    /// Whether the printed statements so far are arguments.
    arguments: Option<bool>,
    call: Option<Span>,
}

pub(crate) fn parse(text: &str) -> Parsed<Syntax> {
    let root = Axis {
        path: Vec::new(),
        length: Length::Stated(Expr::Number(1)),
        repeats: true,
        first_field: 0,
        span: Span::default(),
    };
    let lines = text.lines().enumerate().map(|(number, line)| Cursor::new(line, number));
    let mut parser = Parser {
        syntax: Syntax {
            axes: vec![root],
            lines: text.lines().map(str::to_owned).collect(),
            ..Syntax::default()
        },
        lines: lines.filter(|line| !line.ended()).collect::<Vec<_>>().into_iter().peekable(),
        scope: ROOT,
        names: Vec::new(),
        variables: Vec::new(),
        lifted: None,
        bordered: false,
        terms: 0,
        arguments: None,
        call: None,
    };
    parser.syntax.body = parser.block(None)?;
    let Parser { mut syntax, arguments, call, .. } = parser;
    match (arguments, call) {
        (None, _) => return Err(Excerpt::whole(say::empty_format())),
        (Some(false), call) => {
            layout::check(&syntax)?;
            syntax.called = call.map(|call| syntax.quote(&call).to_owned());
        }
        (Some(true), call) => {
            let name = call.map_or("solution", |call| syntax.quote(&call)).to_owned();
            syntax.function = Some(name);
        }
    }
    Ok(syntax)
}

impl Parser<'_> {
    fn fail<T>(&self, span: &Span, cause: Text) -> Parsed<T> {
        Err(self.syntax.blame(span, cause))
    }

    /// The lines that are indented further than `outer`.
    fn block(&mut self, outer: Option<usize>) -> Parsed<Vec<Statement>> {
        let (mut body, mut indent) = (Vec::new(), None);
        while let Some(mut line) = self.lines.next_if(|line| Some(line.indent()) > outer) {
            if *indent.get_or_insert(line.indent()) != line.indent() {
                return Err(line.unexpected(say::bad_indentation()));
            }
            self.statement(&mut line, &mut body)?;
        }
        Ok(body)
    }

    fn statement(&mut self, line: &mut Cursor, body: &mut Vec<Statement>) -> Parsed<()> {
        let start = line.start();
        if line.keyword("where") {
            self.rule(&line.expression()?)?;
        } else if line.keyword("hidden") {
            self.hidden(line, body)?;
        } else if line.eat("\"\"") {
            body.push(Statement::Blank);
        } else if line.keyword("call") {
            if self.call.replace(line.name()?.1).is_some() {
                return self.fail(&line.since(start), say::second_call());
            }
        } else {
            let argument = line.keyword("arg");
            if argument && self.scope != ROOT {
                return self.fail(&line.since(start), say::arg_in_repeat());
            }
            let printed = if line.keyword("repeat") { self.repeat(line) } else { self.line(line) };
            body.push(printed?);
            if self.scope == ROOT && *self.arguments.get_or_insert(argument) != argument {
                return self.fail(&line.since(start), say::arg_and_lines());
            }
        }
        if line.ended() { Ok(()) } else { Err(line.unexpected(say::expected_end())) }
    }

    fn line(&mut self, line: &mut Cursor) -> Parsed<Statement> {
        let mut items = Vec::new();
        while items.is_empty() || !line.ended() {
            items.push(self.item(line, false)?);
        }
        Ok(Statement::Line(items))
    }

    fn hidden(&mut self, line: &mut Cursor, body: &mut Vec<Statement>) -> Parsed<()> {
        loop {
            let start = line.start();
            let Item::Value(field) = self.item(line, false)? else {
                return self.fail(&line.since(start), say::hidden_list());
            };
            self.syntax.fields[field].hidden = true;
            body.push(Statement::Hidden(field));
            if line.ended() {
                return Ok(());
            }
        }
    }

    fn repeat(&mut self, line: &mut Cursor) -> Parsed<Statement> {
        let count = line.expression()?;
        line.expect(":")?;
        let outer = self.scope;
        let axis = self.open(&count, true)?;
        let mut body = Vec::new();
        if !line.ended() {
            self.statement(line, &mut body)?;
        }
        body.extend(self.block(Some(line.indent()))?);
        if !body.iter().any(Statement::is_printed) {
            return self.fail(&count.span, say::empty_repeat());
        }
        self.scope = outer;
        Ok(Statement::Repeat { axis, body })
    }
}
