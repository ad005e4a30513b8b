//! Guesses a format from samples.
//!
//! `input` or `function` finds the layout, and `record` notes what the samples have in each of its
//! fields. From that come each field's `role` and `domain`, and the `rules`. The validator has the
//! last word: a guess that a sample does not keep is dropped.

mod cost;
mod domain;
mod field;
mod forms;
mod function;
mod heading;
mod input;
mod names;
mod record;
mod role;
mod rules;
mod search;
mod shape;
mod sheet;
pub mod sketch;
mod template;
mod write;

use field::Field;
pub use heading::{confirmed, is_draft};
use role::{Grid, Role};
use shape::{Part, Term};
use simpan_text::{Locale, Text, printable, say::draft as say};

use crate::{Format, calls, read::looks_like_calls, syntax::is_blank};

/// Rules are looked for in the smallest samples, up to this many bytes in all.
const KEPT: usize = 2_000_000;

/// The most arguments that a function may have.
const MOST_FIELDS: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    /// To make inputs that nothing else will check.
    Draft,
    /// To shrink inputs that a validator will check.
    Layout,
}

struct Sample<'a> {
    text: &'a str,
    /// From 1, in the order given.
    number: usize,
    /// Whether rules are looked for in it.
    kept: bool,
}

/// A layout, with what is known of each field.
pub struct Sketch {
    purpose: Purpose,
    function: bool,
    parts: Vec<Part>,
    /// The counts that the layout takes from the input.
    terms: Vec<Term>,
    fields: Vec<Field>,
    roles: Vec<Role>,
    names: Vec<String>,
    grids: Vec<Grid>,
}

impl Sketch {
    fn new(
        purpose: Purpose,
        function: bool,
        (parts, mut fields): (Vec<Part>, Vec<Field>),
        told_forms: &[(String, usize)],
    ) -> Self {
        forms::split(&parts, &mut fields, told_forms);
        field::untie_words(&mut fields);
        template::split(&mut fields);
        let roles = role::roles(&parts, &fields);
        let (names, grids) = (names::names(&fields, &roles), role::grids(&fields, &roles));
        let terms = parts.iter().flat_map(Part::terms).collect();
        Self { purpose, function, parts, terms, fields, roles, names, grids }
    }
}

/// A guessed format, as text ready to edit. Every sample validates under it.
///
/// `function` says whether the samples are a function's JSON arguments or standard input; with
/// `None`, lists or quoted strings mean a function. A function's sample is read by [`calls`].
/// The comments are in `locale`.
///
/// # Errors
///
/// Says why if there is no sample, if one is empty or has a control character, or if the samples
/// are not the arguments of one function when they should be.
///
/// # Examples
///
/// ```
/// use simpan_format::{Format, draft};
/// use simpan_text::Locale;
///
/// let text = draft(&["4\n1 2\n3 1\n3 4\n"], None, Locale::En)?;
/// assert!(text.contains("repeat N-1: u:1..N v:1..N") && text.contains("where tree(u, v)"));
/// assert!(Format::parse(&text).unwrap().validate("2\n2 1\n").is_ok());
/// # Ok::<(), simpan_text::Text>(())
/// ```
pub fn draft(samples: &[&str], function: Option<bool>, locale: Locale) -> Result<String, Text> {
    let guess = |function: bool| {
        let texts = samples.iter().map(|&sample| {
            let calls = function.then(|| calls(sample, None).ok()).flatten();
            calls.unwrap_or_else(|| vec![sample.to_owned()])
        });
        let texts: Vec<Vec<String>> = texts.collect();
        let numbered = texts
            .iter()
            .zip(1..)
            .flat_map(|(all, number)| all.iter().map(move |it| (&it[..], number)));
        guess(&checked(numbered)?, function, Purpose::Draft, locale)
    };
    let (text, _) = match function {
        Some(function) => guess(function),
        // Brackets to be matched can be JSON too, and then are no function's arguments.
        None if samples.iter().all(|sample| looks_like_calls(sample)) => {
            guess(true).or_else(|why| guess(false).map_err(|_| why))
        }
        None => guess(false),
    }?;
    Ok(heading::heading(locale) + &text)
}

/// The layout that all the inputs share, to shrink them with while a validator vouches for each step.
///
/// Bounds reach down as far as could make sense, and coordinates stay tied to their counts. Of the
/// rules it has only trees, permutations, borders and symmetry. `None` if the inputs share nothing
/// but being lines of tokens.
///
/// # Examples
///
/// ```
/// let format = simpan_format::layout(&["3\n70 50 90\n", "2\n60 60\n"], false).unwrap();
/// assert!(format.validate("1\n0\n").is_ok());
/// assert!(format.validate("2\n0\n").is_err());
/// ```
pub fn layout(inputs: &[&str], function: bool) -> Option<Format> {
    let inputs = checked(inputs.iter().copied().zip(1..)).ok()?;
    let (_, format) = guess(&inputs, function, Purpose::Layout, Locale::En).ok()?;
    Some(format)
}

/// The samples, which come with their numbers, smallest first.
fn checked<'a>(samples: impl Iterator<Item = (&'a str, usize)>) -> Result<Vec<Sample<'a>>, Text> {
    let mut all = Vec::new();
    for (text, number) in samples {
        if lines(text).next().is_none() {
            return Err(say::empty_sample(number));
        }
        if !lines(text).all(is_plain) {
            return Err(say::control_character(number));
        }
        all.push(Sample { text, number, kept: false });
    }
    all.sort_by_key(|sample| sample.text.len());
    let mut bytes = 0;
    for sample in &mut all {
        bytes += sample.text.len();
        sample.kept = bytes <= KEPT;
    }
    if all.is_empty() { Err(say::no_samples()) } else { Ok(all) }
}

fn guess(
    samples: &[Sample],
    function: bool,
    purpose: Purpose,
    locale: Locale,
) -> Result<(String, Format), Text> {
    let (parts, fields) = if function {
        function::read(samples, &[])?
    } else {
        input::read(samples, &|_, _| 0.0).ok_or_else(say::no_layout)?
    };
    if purpose == Purpose::Layout && input::is_shapeless(&parts) {
        return Err(say::no_layout());
    }
    let sketch = Sketch::new(purpose, function, (parts, fields), &[]);
    let slots = sketch.slots();
    let checked = |rules: &[&rules::Rule]| {
        let text = sketch.write(&slots, rules, locale);
        let format = Format::parse(&text).ok()?;
        let fits =
            samples.iter().all(|sample| crate::read::read(&format.syntax, sample.text).is_ok());
        fits.then_some((text, format))
    };
    let rules = sketch.rules();
    checked(&rules.iter().collect::<Vec<_>>()).ok_or(()).or_else(|()| {
        let (mut best, mut kept) = (checked(&[]).ok_or_else(say::no_layout)?, Vec::new());
        for rule in &rules {
            kept.push(rule);
            match checked(&kept) {
                Some(better) => best = better,
                None => drop(kept.pop()),
            }
        }
        Ok(best)
    })
}

/// The lines that are not blank, without the blanks at their ends.
fn lines(sample: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    sample.lines().map(|line| line.trim_matches(is_blank)).filter(|line| !line.is_empty())
}

fn tokens(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_blank).filter(|token| !token.is_empty())
}

/// Whether text can go into a format as it is; the language has no escape for control characters.
fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) || printable(text) == text
}

/// A token's value, if it is an integer as a program would print it.
pub(crate) fn integer(token: &str) -> Option<i64> {
    let digits = token.strip_prefix('-').unwrap_or(token);
    if digits.starts_with(['0', '+']) && token != "0" { None } else { token.parse().ok() }
}

/// Whether a token is a long run of 0 and 1, which is a map or a row of switches and no amount.
/// No count that an input can hold is so long.
fn is_bits(token: &str) -> bool {
    token.len() > 7
        && token.bytes().all(|byte| matches!(byte, b'0' | b'1'))
        && token.trim_end_matches('0') != "1"
}

/// How many digits a token has after its point, if it is a decimal.
fn decimal_places(token: &str) -> Option<usize> {
    let (whole, fraction) = token.split_once('.')?;
    let digits = !fraction.is_empty() && fraction.bytes().all(|byte| byte.is_ascii_digit());
    (digits && (whole == "-0" || integer(whole).is_some())).then_some(fraction.len())
}
