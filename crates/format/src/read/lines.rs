//! Reads an input that is lines of tokens.

use simpan_text::say::format as say;

use super::{Read, Reader, fail, piece::Scan};
use crate::{
    LIMIT,
    data::{Spot, TOP},
    syntax::{AxisId, Item, Length, Statement, is_blank},
};

/// The lines not read yet.
struct Lines<'t> {
    input: &'t str,
    next: usize,
    /// Where the last line that is not blank ends.
    end: usize,
}

impl<'t> Lines<'t> {
    /// The next line, without its blanks at either end.
    fn peek(&self) -> Scan<'t> {
        let line = self.input[self.next..].split('\n').next().unwrap_or_default();
        let rest = line.trim_end_matches(is_blank);
        Scan { rest: rest.trim_start_matches(is_blank), end: self.next + rest.len() }
    }

    fn advance(&mut self) {
        let rest = &self.input[self.next..];
        self.next += rest.find('\n').map_or(rest.len(), |end| end + 1);
    }

    /// Moves to the next line that is not blank, and gives it; an empty one at the end.
    fn filled(&mut self) -> Scan<'t> {
        while self.next < self.end {
            let line = self.peek();
            if !line.rest.is_empty() {
                return line;
            }
            self.advance();
        }
        Scan { rest: "", end: self.end }
    }

    /// Where the text ends if its last few lines are left off.
    fn end_before(&self, lines: usize) -> usize {
        (0..lines).fold(self.end, |end, _| {
            let start = self.input[..end].rfind('\n').unwrap_or(0);
            self.input[..start].trim_end_matches(is_blank).len()
        })
    }
}

fn ends_token(rest: &str) -> bool {
    rest.chars().next().is_none_or(is_blank)
}

impl Reader<'_> {
    pub(super) fn lines(&mut self, input: &str) -> Read<()> {
        let mut lines = Lines { input, next: 0, end: input.trim_end_matches(is_blank).len() };
        self.block(&self.data.syntax.body, TOP, &mut lines)?;
        let extra = lines.filled();
        if extra.rest.is_empty() { Ok(()) } else { fail(say::extra_line(), extra.at()..extra.end) }
    }

    fn block(&mut self, body: &[Statement], at: Spot, lines: &mut Lines) -> Read<()> {
        for (index, statement) in body.iter().enumerate() {
            match statement {
                Statement::Hidden(field) => self.hidden(*field, at),
                Statement::Blank => self.line(&[], at, lines)?,
                Statement::Line(items) => self.line(items, at, lines)?,
                Statement::Repeat { axis, body: inner } => {
                    let start = lines.next.min(lines.end);
                    let stated = self.open(*axis, at, start)?;
                    let after = || Statement::lines(&body[index + 1..]).unwrap_or(0);
                    let end = if stated.is_none() { lines.end_before(after()) } else { 0 };
                    let least = stated.unwrap_or_else(|| self.least(*axis, at));
                    let mut rows = 0;
                    while rows < least || lines.next < end {
                        let (row, before) = (self.data.grow(*axis), lines.next);
                        self.block(inner, row, lines).or_else(|mistake| match stated {
                            Some(wanted) if before >= lines.end && rows > 0 => {
                                fail(say::too_few_rows(rows, wanted), mistake.1)
                            }
                            _ => Err(mistake),
                        })?;
                        rows += 1;
                        if lines.next == before && rows >= least {
                            break;
                        }
                    }
                    self.close(*axis, at, stated, start..start)?;
                }
            }
        }
        Ok(())
    }

    /// The least that a list's length may be, where the input does not state it.
    fn least(&mut self, axis: AxisId, at: Spot) -> usize {
        let least = match &self.data.syntax.axes[axis].length {
            Length::Free(lengths) => {
                let lengths = self.evaluator.values(&self.data, at, lengths).unwrap_or_default();
                lengths.ends().map(|ends| ends.0.into())
            }
            Length::Stated(length) => {
                let hidden = self.unknown_among(&length.fields(), at);
                hidden.first().and_then(|&cell| {
                    let low = self.domain(cell.field, self.data.spot(cell)).ends()?.0;
                    let held = self.data.get(cell);
                    self.data.set(cell, low);
                    let least = self.evaluator.number(&self.data, at, length);
                    self.data.set(cell, held);
                    least.ok()
                })
            }
        };
        least.unwrap_or(0).clamp(0, LIMIT as i128) as usize
    }

    /// Whether an item can print nothing, and whether it must.
    fn emptiness(&mut self, item: &Item, at: Spot) -> (bool, bool) {
        let axis = match item {
            Item::List { axis, .. } => *axis,
            Item::Word(field) => self.data.syntax.fields[*field].axis,
            _ => return (false, false),
        };
        match self.stated(axis, at) {
            Some(length) => (length == Ok(0), length == Ok(0)),
            None => (self.least(axis, at) == 0, false),
        }
    }

    fn line(&mut self, items: &[Item], at: Spot, lines: &mut Lines) -> Read<()> {
        // A blank line is skipped, unless this line may be one. An empty list's may be left out.
        let (may, must) = items.iter().fold((true, true), |(may, must), item| {
            let now = if may { self.emptiness(item, at) } else { (false, false) };
            (now.0, must && now.1)
        });
        let mut scan = if may { lines.peek() } else { lines.filled() };
        if must && !scan.rest.is_empty() {
            scan = Scan { rest: "", end: scan.at() };
        } else if may || !scan.rest.is_empty() {
            lines.advance();
        } else {
            return fail(say::input_ends(&self.describe(&items[0])), scan.end..scan.end);
        }
        self.is_alone = matches!(items, [Item::Word(_)]);
        for (index, item) in items.iter().enumerate() {
            scan.skip_blanks();
            let Item::List { axis, item } = item else {
                let empty = self.emptiness(item, at);
                if scan.rest.is_empty() && !empty.0 {
                    return fail(say::line_ends(&self.describe(item)), scan.end..scan.end);
                }
                self.token(item, at, &mut scan, |rest| empty.1 || ends_token(rest))?;
                continue;
            };
            let start = scan.at();
            let stated = self.open(*axis, at, start)?;
            let last = index + 1 == items.len();
            let length = stated.filter(|_| !last).unwrap_or_else(|| {
                let tokens = scan.rest.split(is_blank).filter(|token| !token.is_empty()).count();
                let each = Item::tokens(std::slice::from_ref(item)).unwrap_or(1);
                let found = tokens.saturating_sub(Item::tokens(&items[index + 1..]).unwrap_or(0));
                found.div_ceil(each)
            });
            for _ in 0..length {
                scan.skip_blanks();
                if scan.rest.is_empty() {
                    break;
                }
                let row = self.data.grow(*axis);
                self.token(item, row, &mut scan, ends_token)?;
            }
            self.close(*axis, at, stated, start..scan.at())?;
        }
        scan.skip_blanks();
        if scan.rest.is_empty() { Ok(()) } else { fail(say::extra_token(), scan.at()..scan.end) }
    }

    /// An item as the format writes it.
    pub(super) fn describe(&self, item: &Item) -> String {
        let syntax = self.data.syntax;
        match item {
            Item::Value(field) | Item::Word(field) => {
                syntax.quote(&syntax.fields[*field].span).into()
            }
            Item::List { item, .. } => self.describe(item),
            Item::Template(pieces) => self.describe(&pieces[0]),
            Item::Literal(text) => text.clone(),
        }
    }
}
