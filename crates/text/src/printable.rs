use std::borrow::Cow;

/// Someone's text with everything that could steer a terminal spelled out, line breaks included.
///
/// ```
/// assert_eq!(simpan_text::printable("a\x1b[2J\n숫자"), r"a\u{1b}[2J\n숫자");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.chars().any(steers) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if steers(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    Cow::Owned(safe)
}

/// Control characters but the tab, and the marks that reorder a line.
fn steers(c: char) -> bool {
    (c.is_control() && c != '\t') || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
