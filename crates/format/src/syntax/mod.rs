//! A parsed format.
//!
//! Every `repeat` and every `[LEN]` is an [`Axis`], and the axes form a tree under [`ROOT`]. Every
//! name is a [`Field`], which has one value for each row of its axis. [`Statement`]s and [`Item`]s
//! say how those values are laid out as text.

mod choice;
mod expr;

use std::ops::Range;

pub(crate) use choice::Choice;
pub(crate) use expr::{Expr, Op, Place, Property, Set, Total};
use simpan_text::{Excerpt, Text};

/// Fields and axes are numbered in the order they are written, which is the order of the input.
pub(crate) type FieldId = usize;
pub(crate) type AxisId = usize;

/// The axis of the input as a whole. It has one row.
pub(crate) const ROOT: AxisId = 0;

/// The code of the first of [`Syntax::words`], past that of every character.
const FIRST_WORD: i64 = 0x11_0000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Syntax {
    /// With a `function`, each statement but the hidden ones is an argument.
    pub body: Vec<Statement>,
    pub axes: Vec<Axis>,
    pub fields: Vec<Field>,
    pub rules: Vec<Rule>,
    /// The function's name, if the format has `arg`.
    pub function: Option<String>,
    /// That of a function which is handed an input of lines.
    pub called: Option<String>,
    /// The quoted words of more than one character.
    pub words: Vec<String>,
    /// The format's text, for messages.
    pub lines: Vec<String>,
    /// Whether inputs are kept to a few MB, since no problem stands behind the bounds.
    pub frugal: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Statement {
    /// Items with spaces between. In JSON one item is itself, and several are one flat list.
    Line(Vec<Item>),
    Hidden(FieldId),
    /// An empty line. It is printed, but an input may leave it out, and JSON has none.
    Blank,
    /// In JSON a list. A row with several printed statements is a list of them.
    Repeat {
        axis: AxisId,
        body: Vec<Statement>,
    },
}

#[derive(Clone, Debug)]
pub(crate) enum Item {
    /// `name:DOMAIN`
    Value(FieldId),
    /// `name[LEN]:[a-z]`: the characters along the field's axis, as one token.
    Word(FieldId),
    /// `name[LEN]:DOMAIN`: the item once for each row of the axis.
    List { axis: AxisId, item: Box<Item> },
    /// `"{h:00..23}:{m:00..59}"`: pieces with nothing between. None of them is a list.
    Template(Vec<Item>),
    /// Fixed text in a template.
    Literal(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Axis {
    /// The axes from below the root down to this one.
    pub path: Vec<AxisId>,
    /// Evaluated in a row of the parent.
    pub length: Length,
    /// Whether this is a `repeat`, and not a `[LEN]`.
    pub repeats: bool,
    /// How many fields are written before it.
    pub first_field: FieldId,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum Length {
    /// Follows from earlier values, which may be hidden.
    Stated(Expr),
    /// Any of these: the list runs to the end of its line, or of the input.
    Free(Set),
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub name: String,
    pub axis: AxisId,
    /// The axis with a row for each token: the parent of `axis` for a word, else `axis`.
    pub unit: AxisId,
    pub kind: Kind,
    /// The values it may take.
    pub domain: Set,
    /// The innermost axis from row to row of which the domain may differ; `None` if it is constant.
    pub setting: Option<AxisId>,
    pub hidden: bool,
    pub span: Span,
}

/// What a field's stored integers stand for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    /// A number times 10^`places`, padded with zeros to `width` digits before the point.
    Number { places: u32, width: usize },
    /// A character or a quoted word; see [`Syntax::spell`].
    Symbol,
    /// `false` or `true`.
    Truth,
    /// The position of an item in an earlier column.
    Reference(Place),
}

/// One of the conditions that `and` joins in a `where`.
#[derive(Clone, Debug)]
pub(crate) struct Rule {
    /// It holds in every row of this axis.
    pub axis: AxisId,
    pub test: Expr,
    pub span: Span,
}

/// Some bytes of one line of the format.
#[derive(Clone, Debug, Default)]
pub(crate) struct Span {
    /// From 0.
    pub line: usize,
    pub bytes: Range<usize>,
}

/// A character's code. A digit's is its value, so that rules can count and add digits.
pub(crate) fn code(symbol: char) -> i64 {
    i64::from(u32::from(symbol)) - i64::from(b'0')
}

/// The character with this code, unless it is a word's.
pub(crate) fn character(code: i64) -> Option<char> {
    char::from_u32(u32::try_from(code.checked_add(i64::from(b'0'))?).ok()?)
}

/// Each kind of bracket: the one that opens, and the one that closes.
pub(crate) const BRACKETS: [[char; 2]; 3] = [['(', ')'], ['[', ']'], ['{', '}']];

/// The place of the first bracket that has no match.
pub(crate) fn unmatched(text: impl Iterator<Item = char>) -> Option<usize> {
    let mut open = Vec::new();
    for (at, symbol) in text.enumerate() {
        match BRACKETS.iter().find(|pair| pair.contains(&symbol)) {
            Some(&[first, last]) if symbol == first => open.push((at, last)),
            Some(_) if open.pop().is_none_or(|it| it.1 != symbol) => return Some(at),
            _ => {}
        }
    }
    open.first().map(|it| it.0)
}

/// Spaces of every width, and the invisible marks that come along with pasted text.
pub(crate) fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}')
}

impl Syntax {
    /// Each item of a line and each `repeat` as an argument of the function that is `called`.
    pub(crate) fn as_arguments(&self) -> Option<Self> {
        let function = Some(self.called.clone()?);
        let body = self.body.iter().flat_map(|statement| match statement {
            Statement::Line(items) => {
                items.iter().map(|it| Statement::Line(vec![it.clone()])).collect()
            }
            other => vec![other.clone()],
        });
        Some(Self { body: body.collect(), function, called: None, ..self.clone() })
    }

    pub(crate) fn parent(&self, axis: AxisId) -> AxisId {
        self.axes[axis].path.iter().rev().nth(1).copied().unwrap_or(ROOT)
    }

    /// Whether `inner` is `outer` or lies inside it.
    pub(crate) fn within(&self, inner: AxisId, outer: AxisId) -> bool {
        outer == ROOT || self.axes[inner].path.contains(&outer)
    }

    /// The axes from below `outer` down to `inner`, which is within it.
    pub(crate) fn between(&self, outer: AxisId, inner: AxisId) -> &[AxisId] {
        &self.axes[inner].path[self.axes[outer].path.len()..]
    }

    /// The innermost axis that holds both.
    pub(crate) fn common(&self, a: AxisId, b: AxisId) -> AxisId {
        let shared = self.axes[a].path.iter().zip(&self.axes[b].path).take_while(|(a, b)| a == b);
        shared.last().map_or(ROOT, |(&axis, _)| axis)
    }

    /// The `repeat`, or the root, in which a field is written.
    pub(crate) fn block(&self, field: FieldId) -> AxisId {
        let path = &self.axes[self.fields[field].axis].path;
        path.iter().copied().rfind(|&axis| self.axes[axis].repeats).unwrap_or(ROOT)
    }

    /// The field whose values a reference shows; any other field shows its own.
    pub(crate) fn shown(&self, field: FieldId) -> FieldId {
        match &self.fields[field].kind {
            Kind::Reference(column) => self.shown(column.field),
            _ => field,
        }
    }

    /// The code of a quoted character or word.
    pub(crate) fn intern(&mut self, word: &str) -> i64 {
        if let Ok(symbol) = word.parse() {
            return code(symbol);
        }
        let known = self.words.iter().position(|known| known == word).unwrap_or_else(|| {
            self.words.push(word.to_owned());
            self.words.len() - 1
        });
        FIRST_WORD + known as i64
    }

    /// The word with this code, unless it is a character's.
    pub(crate) fn word(&self, code: i64) -> Option<&str> {
        self.words.get(usize::try_from(code.checked_sub(FIRST_WORD)?).ok()?).map(String::as_str)
    }

    /// Appends the character or the word with this code.
    pub(crate) fn spell(&self, code: i64, text: &mut String) {
        match self.word(code) {
            Some(word) => text.push_str(word),
            None => text.extend(character(code)),
        }
    }

    pub(crate) fn quote(&self, span: &Span) -> &str {
        &self.lines[span.line][span.bytes.clone()]
    }

    pub(crate) fn blame(&self, span: &Span, cause: Text) -> Excerpt {
        Excerpt::new(cause, span.line + 1, &self.lines[span.line], span.bytes.clone())
    }
}

impl Field {
    pub(crate) fn is_word(&self) -> bool {
        self.unit != self.axis
    }
}

impl Length {
    /// The fields that it depends on.
    pub(crate) fn fields(&self) -> Vec<FieldId> {
        match self {
            Self::Stated(length) => length.fields(),
            Self::Free(lengths) => lengths.fields(),
        }
    }
}

impl Statement {
    pub(crate) fn is_printed(&self) -> bool {
        !matches!(self, Self::Hidden(_) | Self::Blank)
    }

    /// Whether JSON has these statements, as a row, in brackets.
    pub(crate) fn is_tuple(statements: &[Self]) -> bool {
        statements.iter().filter(|statement| statement.is_printed()).count() > 1
    }

    /// How many lines these statements print, if that is always the same.
    pub(crate) fn lines(statements: &[Self]) -> Option<usize> {
        let lines = statements.iter().map(|statement| match statement {
            Self::Line(_) => Some(1),
            Self::Hidden(_) | Self::Blank => Some(0),
            Self::Repeat { .. } => None,
        });
        lines.sum()
    }
}

impl Item {
    /// Whether JSON has these items, as a line, in brackets.
    pub(crate) fn is_list(items: &[Self]) -> bool {
        items.len() > 1 || Self::tokens(items).is_none()
    }

    /// How many tokens these items print, if that is always the same.
    pub(crate) fn tokens(items: &[Self]) -> Option<usize> {
        let gaps = |piece: &Self| match piece {
            Self::Literal(text) => format!("x{text}x").split_whitespace().count() - 1,
            _ => 0,
        };
        let tokens = items.iter().map(|item| match item {
            Self::List { .. } => None,
            Self::Template(pieces) => Some(1 + pieces.iter().map(gaps).sum::<usize>()),
            _ => Some(1),
        });
        tokens.sum()
    }
}
