//! How an output that was refused differs from the right one, where that is a matter of form.

use simpan_text::{Text, say::folder as say};

use super::{Checker, Comparison, Doubt};

/// The tolerances that a report may name, the usual one first.
const TOLERANCES: [f64; 6] = [1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 1e-1];
/// `cout` prints six significant digits.
const SIX_DIGITS: f64 = 1e-5;

/// The doubt that is left by two outputs that say the same in other digits, or in another order.
pub(crate) fn doubt(expected: &str, got: &str, json: bool) -> Option<Doubt> {
    let passes = |checker: &Checker| match json {
        true => Comparison::of(checker).accepts_json(expected, got),
        false => Comparison::of(checker).accepts_text(expected, got),
    };
    let is_gap = |c: char| c.is_ascii_whitespace() || (json && matches!(c, ',' | '[' | ']'));
    let [one, other] = [expected, got].map(|it| it.split(is_gap).filter(|word| !word.is_empty()));
    if one.clone().count() != other.clone().count() || one.clone().eq(other.clone()) {
        None
    } else if one.zip(other).all(|(a, b)| a == b || is_same_number(a, b)) {
        Some(Doubt::Form(Some(TOLERANCES.map(Checker::Float).into_iter().find(passes)?)))
    } else if passes(&Checker::Unordered) {
        Some(Doubt::Form(Some(Checker::Unordered)))
    } else {
        (!json && sorted(expected) == sorted(got)).then_some(Doubt::Form(None))
    }
}

/// Whether an output could be another choice among right answers: both have several words, and it is
/// more than the answer with debug lines, or with other spacing.
pub(crate) fn may_be_another(expected: &str, got: &str) -> bool {
    let has_several = |text: &str| text.trim().contains([' ', '\n', ',']);
    has_several(expected) && has_several(got) && likely_cause(expected, got).is_none()
}

/// Whether one could be the other, printed to fewer places. Two whole numbers never are.
fn is_same_number(one: &str, other: &str) -> bool {
    let (Ok(a), Ok(b)) = (one.parse::<f64>(), other.parse::<f64>()) else { return false };
    let places =
        |word: &str| Some(word.split_once('.')?.1.bytes().take_while(u8::is_ascii_digit).count());
    let rounding =
        places(one).min(places(other)).map_or(0.0, |it| 0.500_001 * 0.1_f64.powi(it as i32));
    let is_whole = |word: &str| !word.contains(['.', 'e', 'E']);
    !(is_whole(one) && is_whole(other))
        && (a - b).abs() <= rounding.max(SIX_DIGITS * a.abs().max(0.1))
}

/// Its lines in order, and the words of each.
fn sorted(text: &str) -> Vec<Vec<&str>> {
    let mut lines =
        Vec::from_iter(text.trim().lines().map(|it| Vec::from_iter(it.split_ascii_whitespace())));
    lines.iter_mut().for_each(|words| words.sort_unstable());
    lines.sort_unstable();
    lines
}

/// Where two outputs of the same words first differ in what lies between them.
pub(crate) fn spacing(expected: &str, got: &str) -> Option<Text> {
    if !expected.split_ascii_whitespace().eq(got.split_ascii_whitespace()) {
        return None;
    }
    let lines = |text| str::split_inclusive(text, '\n').chain([""]);
    let mut pairs = (1..).zip(lines(expected).zip(lines(got)));
    let (number, (expected, got)) = pairs.find(|(_, (one, other))| one != other)?;
    let same = expected.bytes().zip(got.bytes()).take_while(|(a, b)| a == b).count();
    let quoted = |line: &str| {
        let [start, end] =
            [same.saturating_sub(20), same + 20].map(|at| line.floor_char_boundary(at));
        format!("{:?}", &line[start..end])
    };
    Some(say::only_spacing_differs(number, &quoted(expected), &quoted(got)))
}

/// What may be wrong with an output that was refused, where the two do not show it at once.
pub(crate) fn likely_cause(expected: &str, got: &str) -> Option<Text> {
    let mut lines = got.lines().map(str::trim);
    let has_all = expected.lines().all(|wanted| lines.any(|line| line == wanted.trim()));
    let is_longer = !expected.trim().is_empty() && got.lines().count() > expected.lines().count();
    if got.trim().is_empty() {
        Some(simpan_text::say::judge::no_answer())
    } else if let Some(spacing) = spacing(expected, got) {
        Some(spacing)
    } else if has_all && is_longer {
        Some(say::more_than_the_answer())
    } else {
        let is_near =
            matches!(doubt(expected, got, false), Some(Doubt::Form(Some(Checker::Float(_)))));
        is_near.then(say::only_decimals_differ)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_digits_and_another_order_are_form() {
        let named = |expected, got, json| match doubt(expected, got, json)? {
            Doubt::Form(checker) => Some(checker.map_or("program".into(), |it| it.to_string())),
            other => panic!("{other:?}"),
        };
        let cases = [
            ("1.0", "1.0000", Some("float:1e-6")),
            ("x 3", "x 3.00", Some("float:1e-6")),
            ("0.33", "0.333333", Some("float:1e-2")),
            ("1234567.8", "1.23457e+06", Some("float:1e-5")),
            ("1 2 3", "3 1 2", Some("unordered")),
            ("2\n1 3", "2\n3 1", Some("program")),
            ("3", "3.3", None),
            ("2.0", "2.5", None),
            ("100.5", "101.0", None),
            ("1000000007", "1000000008", None),
            ("7", "07", None),
            ("1 2", "1 2 2", None),
            (" *", "*", None),
            ("nan", "inf", None),
        ];
        for (expected, got, checker) in cases {
            assert_eq!(named(expected, got, false).as_deref(), checker, "{got}");
        }
        assert_eq!(named("[0.33,1]", "[0.3333, 1]", true).unwrap(), "float:1e-2");
        assert_eq!(named("[1,2]", "[2,1]", true).unwrap(), "unordered");
    }

    #[test]
    fn a_difference_in_spacing_is_spelled_out() {
        let said = spacing("1\n2\n", "1\n2").unwrap().to_string();
        assert!(said.contains(r#"line 2 should be "2\n", not "2""#), "{said}");
        assert_eq!(spacing("1 2", "1 3"), None);
    }
}
