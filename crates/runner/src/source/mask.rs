//! Hiding comments and the contents of strings, so that searches see only code.

use super::in_word;
use crate::Language;

/// `text` with a space for each byte of a comment or a literal. Line ends stay, and so does one
/// quote at each end of a literal.
pub(super) fn mask(text: &str, language: Language) -> String {
    let mut code = String::with_capacity(text.len());
    let spaces = |code: &mut String, hidden: &str| {
        code.extend(hidden.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    };
    while let Some(first) = text[code.len()..].chars().next() {
        let (before, rest) = text.split_at(code.len());
        if let Some(length) = comment(rest, language) {
            spaces(&mut code, &rest[..length]);
        } else if let Some(found) = literal(before, rest, language) {
            let (Ok(length) | Err(length)) = found;
            let last = found.is_ok().then_some(first);
            code.push(first);
            spaces(&mut code, &rest[1..length - usize::from(last.is_some())]);
            code.extend(last);
        } else if first.is_ascii_digit() && !before.bytes().next_back().is_some_and(in_word) {
            // A whole number at once: in 1'000 the quote opens nothing.
            let part = |byte: &u8| in_word(*byte) || (*byte == b'\'' && language.is_c_family());
            code += &rest[..rest.bytes().take_while(part).count()];
        } else {
            code.push(first);
        }
    }
    code
}

/// The length of the comment that `rest` starts with.
fn comment(rest: &str, language: Language) -> Option<usize> {
    let python = language == Language::Python;
    if rest.starts_with(if python { "#" } else { "//" }) {
        let mut ends = rest.match_indices('\n').map(|(at, _)| at);
        let continued = |at: usize| language.is_c_family() && rest[..at].ends_with('\\');
        return Some(ends.find(|&at| !continued(at)).unwrap_or(rest.len()));
    }
    if python || !rest.starts_with("/*") {
        return None;
    }
    let (mut at, mut depth) = (2, 1);
    while depth > 0 && at < rest.len() {
        match &rest.as_bytes()[at..] {
            [b'*', b'/', ..] => (at, depth) = (at + 2, depth - 1),
            [b'/', b'*', ..] if language == Language::Rust => (at, depth) = (at + 2, depth + 1),
            _ => at += 1,
        }
    }
    Some(at)
}

/// The length of the literal that `rest` starts with, from its first quote to its last; or, as an
/// error, how far it runs without closing.
fn literal(before: &str, rest: &str, language: Language) -> Option<Result<usize, usize>> {
    let quote = rest.get(..1).filter(|first| matches!(*first, "\"" | "'"))?;
    let raw = |end: &str| rest[1..].find(end).map(|at| 1 + at).ok_or(rest.len());
    Some(match language {
        Language::C | Language::Cpp if quote == "\"" && before.ends_with('R') => {
            let tag = rest.bytes().take(18).position(|byte| byte == b'(')?;
            let end = format!("){}\"", &rest[1..tag]);
            raw(&end).map(|at| at + end.len())
        }
        Language::Rust if quote == "\"" => {
            let prefix = before.trim_end_matches('#');
            if prefix.ends_with('r') {
                raw(&format!("\"{}", &before[prefix.len()..])).map(|at| at + 1)
            } else {
                quoted(rest, quote, true)
            }
        }
        // A lifetime has no closing quote.
        Language::Rust if !rest.starts_with("'\\") && rest.chars().nth(2) != Some('\'') => {
            return None;
        }
        Language::Java | Language::Python if rest.starts_with(&quote.repeat(3)) => {
            quoted(rest, &rest[..3], true)
        }
        _ => quoted(rest, quote, false),
    })
}

fn quoted(rest: &str, quotes: &str, spans_lines: bool) -> Result<usize, usize> {
    let mut at = quotes.len();
    while at < rest.len() {
        match &rest.as_bytes()[at..] {
            tail if tail.starts_with(quotes.as_bytes()) => return Ok(at + quotes.len()),
            [b'\n', ..] if !spans_lines => return Err(at),
            [b'\\', ..] => at += 2,
            _ => at += 1,
        }
    }
    Err(rest.len())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn each_language_hides_its_own_comments_and_literals() {
        for (language, text, code) in [
            (Language::Cpp, r#"a("}\"", '{'); // 한"#, r#"a("   ", ' ');       "#),
            (Language::Cpp, "1'000 /* a\nb */ 'x'", "1'000     \n     ' '"),
            (Language::Cpp, r#"R"x(")")x" b"#, r#"R"       " b"#),
            (Language::C, "// a \\\nb\nc", "      \n \nc"),
            (Language::Java, "\"\"\"\n\"a\"\"\" b", "\"  \n    \" b"),
            (Language::Python, "a // '#' # b\n'''\n'''", "a // ' '    \n'  \n  '"),
            (Language::Rust, "&'a '}' /* /* */ */ r#\"\"\"#", "&'a ' '             r#\" \"#"),
        ] {
            assert_eq!(mask(text, language), code, "{text}");
        }
    }

    proptest! {
        #[test]
        fn offsets_and_lines_stay(text in "[\"'/*#\\\\\nRr(){};:a1 한]{0,40}", language in 0..5_usize) {
            let language = Language::ALL[language];
            let ends = |text: &str| text.match_indices('\n').map(|(at, _)| at).collect::<Vec<_>>();
            let code = mask(&text, language);
            prop_assert_eq!((code.len(), ends(&code)), (text.len(), ends(&text)));

            let mut source = crate::Source::new("a", language, &text);
            for found in source.functions().into_iter().chain(source.classes()) {
                prop_assert!(text.get(found.whole).is_some() && text.get(found.body).is_some());
            }
            source.adapt(&[]);
            prop_assert_eq!(ends(source.text()).len(), ends(&text).len());
        }
    }
}
