//! What comes along with an input that was copied from a page, or typed on a Korean keyboard.

use super::literal::{bare, closing_quotes};
use crate::syntax::{Item, Kind, Statement, Syntax, code, is_blank};

/// The input with full-width characters narrowed, and with blank lines for the headings above its
/// data, so that every line keeps its number. It comes with the number of the first line of data.
pub(crate) fn tidied(syntax: &Syntax, input: &str) -> Option<(String, usize)> {
    let narrow = |symbol: char| match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        _ => symbol,
    };
    let input: String = input.chars().map(narrow).collect();
    let mut end = 0;
    input.split_inclusive('\n').enumerate().find_map(|(headings, line)| {
        end += line.len();
        let data = if syntax.function.is_some() { without_labels(line) } else { line };
        is_data(syntax, data.trim_matches(is_blank))
            .then(|| ("\n".repeat(headings) + &input[end - data.len()..], headings + 1))
    })
}

/// Whether a line is meant as the first of the input, perhaps with a slip in it.
fn is_data(syntax: &Syntax, line: &str) -> bool {
    let Some((item, depth)) = first_item(&syntax.body) else { return true };
    if syntax.function.is_some() {
        let value = line.trim_start_matches(|it| it == '[' || it == '(' || is_blank(it));
        let opened = line[..line.len() - value.len()].matches(['[', '(']).count();
        let word = value.split(|it| it == ',' || it == ']' || is_blank(it)).next();
        return match value.chars().next() {
            None | Some(']') => opened > 0,
            Some(sign) => {
                opened >= depth && (closing_quotes(sign).is_some() || word.and_then(bare).is_some())
            }
        };
    }
    let (Item::Value(field) | Item::Word(field)) = item else { return !line.is_empty() };
    let symbols = || line.chars().filter(|&it| !is_blank(it));
    let known = symbols().filter(|&it| is_symbol(syntax, it)).count();
    let is_number = syntax.fields[syntax.shown(*field)].kind != Kind::Symbol;
    line.split(is_blank).next().is_some_and(looks_like_a_number)
        || (!is_number && known > 0 && 3 * known >= 2 * symbols().count())
}

/// The first thing that is printed, and how many lists JSON opens before it.
fn first_item(body: &[Statement]) -> Option<(&Item, usize)> {
    body.iter().find_map(|statement| match statement {
        Statement::Hidden(_) | Statement::Blank => None,
        Statement::Repeat { body, .. } => first_item(body)
            .map(|(item, depth)| (item, depth + 1 + usize::from(Statement::is_tuple(body)))),
        Statement::Line(items) => {
            let item = if let Item::List { item, .. } = &items[0] { item } else { &items[0] };
            Some((item, usize::from(Item::is_list(items))))
        }
    })
}

/// A wrong one such as `-5` or `1,000` does too.
fn looks_like_a_number(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    digits.starts_with(|it: char| it.is_ascii_digit())
        && digits.chars().all(|it| it.is_ascii_digit() || it == ',' || it == '.')
}

/// Whether the format has a character anywhere, in either case.
fn is_symbol(syntax: &Syntax, symbol: char) -> bool {
    let classes = syntax.fields.iter().filter(|field| field.kind == Kind::Symbol);
    let ranges = classes.flat_map(|field| &field.domain.0);
    let ranges = ranges.filter_map(|(low, high)| Some(low.constant()?..=high.constant()?));
    [symbol.to_ascii_lowercase(), symbol.to_ascii_uppercase()].into_iter().any(|symbol| {
        ranges.clone().any(|range| range.contains(&code(symbol).into()))
            || syntax.words.iter().any(|word| word.contains(symbol))
    })
}

/// What follows `Input:` or `board =`.
fn without_labels(mut line: &str) -> &str {
    let is_in_label = |it: char| it.is_alphanumeric() || it == '_' || it == ' ';
    while let Some(rest) = line.trim_start_matches(is_in_label).strip_prefix([':', '=']) {
        line = rest;
    }
    line
}
