//! A program that reads standard input.
//!
//! A name under `repeat` or `[LEN]` becomes a list. Test cases are the exception: each is read into
//! the same variables, and solved inside the loop.

mod length;

use std::collections::HashMap;

use super::{
    dialect::{Dialect, Target, fill},
    names::Names,
    tokens::{Token, tokens},
    value::Type,
};
use crate::syntax::{FieldId, Item, ROOT, Statement, Syntax};

const COUNTERS: [&str; 6] = ["i", "j", "k", "p", "q", "index"];

struct Writer<'a> {
    syntax: &'a Syntax,
    language: &'a Dialect,
    /// Whether the frame can tell where lines and the input end, and whether that was needed.
    by_lines: bool,
    needs_lines: bool,
    names: Names,
    /// Each field's name. A token of several fields goes by that of its first.
    variables: Vec<String>,
    /// The counter of each depth of loops.
    counters: Vec<String>,
    /// How many of those loops are open.
    depth: usize,
    /// The integers that have been read and are in scope, as expressions, and whether they are long.
    known: HashMap<FieldId, (String, bool)>,
}

pub(super) fn program(syntax: &Syntax, language: &Dialect, frames: [&str; 2]) -> String {
    let mut writer = Writer::new(syntax, language, false);
    let mut body = writer.whole();
    if writer.needs_lines {
        writer = Writer::new(syntax, language, true);
        body = writer.whole();
    }
    let lines = frames[usize::from(writer.by_lines)].lines().map(|line| {
        match line.strip_suffix(&language.comment("BODY")) {
            Some(indent) => body.iter().map(|line| format!("{indent}{line}\n")).collect(),
            None => format!("{line}\n"),
        }
    });
    lines.collect()
}

/// Every token under some statements, with how many lists deep it is.
fn all_tokens(syntax: &Syntax, body: &[Statement]) -> Vec<(Token, usize)> {
    let of_item = |item: &Item| {
        let (axis, tokens) = tokens(syntax, item);
        tokens.into_iter().map(move |token| (token, usize::from(axis.is_some())))
    };
    let of_statement = |statement: &Statement| match statement {
        Statement::Hidden(_) | Statement::Blank => Vec::new(),
        Statement::Line(items) => items.iter().flat_map(of_item).collect(),
        Statement::Repeat { body, .. } => {
            all_tokens(syntax, body).into_iter().map(|(token, depth)| (token, depth + 1)).collect()
        }
    };
    body.iter().flat_map(of_statement).collect()
}

impl<'a> Writer<'a> {
    fn new(syntax: &'a Syntax, language: &'a Dialect, by_lines: bool) -> Self {
        let mut names = Names::new(language);
        let mut wanted: Vec<String> =
            syntax.fields.iter().map(|field| field.name.clone()).collect();
        for (token, _) in all_tokens(syntax, &syntax.body) {
            let parts: Vec<&str> =
                token.fields.iter().map(|&field| wanted[field].as_str()).collect();
            if let Some(&first) = token.fields.first() {
                wanted[first] = parts.join("_");
            }
        }
        let variables = wanted.iter().map(|name| names.claim(name)).collect();
        let (counters, known) = Default::default();
        Self {
            syntax,
            language,
            by_lines,
            needs_lines: false,
            names,
            variables,
            counters,
            depth: 0,
            known,
        }
    }

    fn whole(&mut self) -> Vec<String> {
        let (body, mut code) = (&self.syntax.body[..], Vec::new());
        for (index, statement) in body.iter().enumerate() {
            let after = &body[index + 1..];
            if let Some(cases) = self.cases(&body[..index], statement, after) {
                return [code, cases].concat();
            }
            let Some(lines) = self.statement(statement, after) else {
                code.push(
                    self.language
                        .comment("Your turn: read the rest of the input, and print the answer."),
                );
                return code;
            };
            code.extend(lines);
        }
        code.push(self.language.comment("Your turn: print the answer."));
        code
    }

    /// The loop over test cases, if this statement is one.
    fn cases(
        &mut self,
        before: &[Statement],
        statement: &Statement,
        after: &[Statement],
    ) -> Option<Vec<String>> {
        let Statement::Repeat { axis, body } = statement else { return None };
        let nested = Statement::lines(body).is_none();
        let head = match self.stated(*axis) {
            Some(count)
                if after.is_empty()
                    && all_tokens(self.syntax, before).len() <= 1
                    && (nested || body.len() > 1) =>
            {
                self.language.count_to(&self.names.counter(&["tc", "test"]), &count)
            }
            None if nested && self.is_open(*axis) => {
                self.needs_lines = true;
                self.language.until(Statement::lines(after)?)
            }
            _ => return None,
        };
        let mut code = self.block(body)?;
        code.push(self.language.comment("Your turn: print this case's answer."));
        Some(self.language.block(&head, code))
    }

    fn block(&mut self, body: &[Statement]) -> Option<Vec<String>> {
        let statements = body.iter().enumerate();
        let code =
            statements.map(|(index, statement)| self.statement(statement, &body[index + 1..]));
        Some(code.collect::<Option<Vec<_>>>()?.concat())
    }

    /// `None` if the program cannot tell how long something is.
    fn statement(&mut self, statement: &Statement, after: &[Statement]) -> Option<Vec<String>> {
        match statement {
            Statement::Hidden(_) => Some(Vec::new()),
            Statement::Blank => self.line(&[]),
            Statement::Line(items) => self.line(items),
            Statement::Repeat { axis, body } => {
                let mut code = Vec::new();
                let count = self.stated(*axis).or_else(|| {
                    let (each, left) = (Statement::lines(body)?, Statement::lines(after)?);
                    let has_gaps =
                        body.iter().chain(after).any(|it| matches!(it, Statement::Blank));
                    let last = self.syntax.parent(*axis) == ROOT && !has_gaps;
                    last.then(|| {
                        self.measure(*axis, &self.language.lines_left, left, each, &mut code)
                    })
                })?;
                code.extend(
                    self.list(&count, &all_tokens(self.syntax, body), |writer| writer.block(body))?,
                );
                Some(code)
            }
        }
    }

    fn line(&mut self, items: &[Item]) -> Option<Vec<String>> {
        let mut code = Vec::from_iter(self.by_lines.then(|| self.language.start_line.clone()));
        for (index, item) in items.iter().enumerate() {
            let (axis, tokens) = tokens(self.syntax, item);
            let last = index + 1 == items.len() && axis.is_none();
            if tokens.iter().rev().skip(last.into()).any(|token| token.loose) {
                return None;
            }
            let read = |writer: &mut Self| {
                Some(tokens.iter().flat_map(|token| writer.read(token)).collect())
            };
            let Some(axis) = axis else {
                code.extend(read(self)?);
                continue;
            };
            let count = self.stated(axis).or_else(|| {
                let left = &self.language.tokens_left;
                Some(self.measure(
                    axis,
                    left,
                    Item::tokens(&items[index + 1..])?,
                    tokens.len(),
                    &mut code,
                ))
            })?;
            if let (Some(list), [token @ Token { fields, .. }]) =
                (&self.language.read_list, &tokens[..])
                && !fields.is_empty()
            {
                let list =
                    fill(list, &[("value", self.language.token(token.kind)), ("length", &count)]);
                code.push(self.language.assign(&self.target(token)?, 1, &list));
            } else {
                let flat: Vec<_> = tokens.iter().map(|token| (token.clone(), 0)).collect();
                code.extend(self.list(&count, &flat, read)?);
            }
        }
        Some(code)
    }

    /// Makes a list for each token, and a loop that fills them.
    fn list(
        &mut self,
        count: &str,
        tokens: &[(Token, usize)],
        body: impl FnOnce(&mut Self) -> Option<Vec<String>>,
    ) -> Option<Vec<String>> {
        let allocate = |(token, depth): &(Token, usize)| {
            Some(self.language.allocate(&self.target(token)?, depth + 1, count))
        };
        let mut code: Vec<String> = tokens.iter().filter_map(allocate).collect();
        if self.counters.len() == self.depth {
            self.counters.push(self.names.counter(&COUNTERS));
        }
        let head = self.language.count_to(&self.counters[self.depth], count);
        let outer = self.known.clone();
        self.depth += 1;
        let body = body(self);
        (self.depth, self.known) = (self.depth - 1, outer);
        code.extend(self.language.block(&head, body?));
        Some(code)
    }

    fn target(&self, token: &Token) -> Option<Target<'_>> {
        let name = &self.variables[*token.fields.first()?];
        Some(Target { name, indices: &self.counters[..self.depth], kind: token.kind })
    }

    fn read(&mut self, token: &Token) -> Vec<String> {
        self.needs_lines |= token.loose;
        let language = self.language;
        let Some(target) = self.target(token) else {
            // Fixed text, which tells nothing.
            let skipped = self.names.claim("label");
            return language
                .read(&Target { name: &skipped, indices: &[], kind: Type::Text }, self.by_lines);
        };
        if token.loose {
            return vec![language.assign(&target, 0, &language.rest_of_line)];
        }
        let (code, spelled) = (language.read(&target, self.by_lines), target.spelled());
        if matches!(token.kind, Type::Int | Type::Long) {
            self.known.insert(token.fields[0], (spelled, token.kind == Type::Long));
        }
        code
    }
}
