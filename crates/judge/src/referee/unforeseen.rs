//! Telling from the reference itself that a guessed input is not one that it was written for.

use simpan_runner::Error;
use simpan_text::{Text, say::folder as say};

use super::{NoVerdict, Referee, programs::Reference};
use crate::{
    problem::{Answer, Case, Reason},
    solution::RunMode,
};

/// What a search for a minimum starts from.
const INFINITIES: [i64; 8] = [
    1_000_000_000,
    1_000_000_007,
    987_654_321,
    0x3f3f_3f3f,
    (1 << 31) - 1,
    1 << 31,
    10_i64.pow(18),
    i64::MAX,
];
/// How the languages print a value that is not there, or no number.
const MISSING: [&str; 7] = ["inf", "Infinity", "nan", "NaN", "None", "null", "undefined"];

impl Referee<'_> {
    /// Discards the input if the reference shows a sign on it that it shows on no sample.
    pub(super) fn refuse_if_unforeseen(
        &self,
        case: &Case,
        answer: &Answer,
        mode: &RunMode,
    ) -> Result<(), NoVerdict> {
        let samples = &self.problem.samples;
        let Some(reference) = self.references.first().filter(|_| !samples.is_empty()) else {
            return Ok(());
        };
        let sign = |case: &Case, answer: &str| match non_answer(answer) {
            None => undefined(reference, case, answer, mode),
            sign => Ok(sign),
        };
        let Some(found) = sign(case, &answer.text)? else { return Ok(()) };
        let is_calm = |(_, sample): &(_, Case)| {
            let answer = self.ask(reference, sample, mode);
            answer.is_ok_and(|it| sign(sample, &it.text).is_ok_and(|it| it.is_none()))
        };
        match samples.iter().all(is_calm) {
            true => {
                Err(NoVerdict::Discard(Reason::Crash, say::failed(&reference.code.path, &found)))
            }
            false => Ok(()),
        }
    }
}

/// What the sanitizers find, or that their build gives another answer.
fn undefined(
    reference: &Reference,
    case: &Case,
    answer: &str,
    mode: &RunMode,
) -> Result<Option<Text>, Error> {
    let Some(output) = reference.watch(case, mode)? else { return Ok(None) };
    let differs = output.ran.ending.verdict().is_none()
        && !output.answer.split_whitespace().eq(answer.split_whitespace());
    Ok(output.ran.finding.or_else(|| differs.then(say::answer_changes_with_build)))
}

/// Whether it printed nothing, a byte that is no text, or what stands for a missing value.
fn non_answer(output: &str) -> Option<Text> {
    let is_missing = |word: &&str| {
        word.parse().is_ok_and(|it: i64| INFINITIES.contains(&it.saturating_abs()))
            || MISSING.contains(&word.trim_start_matches('-'))
            || word.contains(char::is_control)
    };
    // A function's answer may be a list.
    let mut words = output.split_ascii_whitespace().flat_map(|it| it.split(['[', ',', ']']));
    match output.trim_ascii().is_empty() {
        true => Some(say::printed_nothing()),
        false => words.find(is_missing).map(say::printed_no_answer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_infinity_or_a_stray_byte_is_no_answer() {
        for output in [" \n", "3 -1000000000", "2147483647", "-2147483648", "inf", "a\0\n"] {
            assert!(non_answer(output).is_some(), "{output:?}");
        }
        for output in ["NaN", "-Infinity", "null", "[1,undefined]", "[[2147483647]]"] {
            assert!(non_answer(output).is_some(), "{output:?}");
        }
        for output in ["0", "-1", "1000000006\r\n", "info", "[]", r#"["None"]"#] {
            assert_eq!(non_answer(output), None);
        }
    }
}
