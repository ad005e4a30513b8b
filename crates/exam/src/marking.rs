//! Reading a harness's output: one `#case result` line for each case.

use std::{collections::BTreeMap, path::PathBuf};

use serde::Serialize;
use simpan_runner::Error;

use crate::data::{Input, MOST_CASES};

const USUAL_MARK: &str = "100";

/// How one case went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Case {
    /// From 1.
    pub case: usize,
    /// What the harness's line amounts to.
    pub status: Status,
    /// What the harness printed after the case's number.
    pub got: Option<String>,
    /// The full mark, or the sample output's answer.
    pub expected: Option<String>,
}

/// What a case's line amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// The full mark, or the sample's answer.
    Passed,
    /// Anything else.
    Failed,
    /// There is no line.
    Missing,
    /// The line holds an answer, and there is nothing to compare it with.
    Unchecked,
}

pub(crate) struct Marked {
    pub(crate) cases: Vec<Case>,
    /// The sample output, if it was used.
    pub(crate) sample: Option<PathBuf>,
    /// The lines that belong to no result.
    pub(crate) other_output: String,
}

/// A line's case number and result. Debug text without a line end may stand before them.
pub(crate) fn result_line(line: &str) -> Option<(usize, &str)> {
    line.rmatch_indices('#').find_map(|(at, _)| {
        let rest = line[at + 1..].trim_start();
        let (number, result) = rest.split_once([' ', '\t', ':']).unwrap_or((rest, ""));
        let number = number.parse().ok().filter(|number| (1..=MOST_CASES).contains(number))?;
        Some((number, result.trim_start_matches([' ', ':']).trim()))
    })
}

/// Each case's result and the lines after it. A case's last line counts, as the harness prints
/// after the solution has.
fn results(output: &str) -> BTreeMap<usize, Vec<&str>> {
    let (mut results, mut current) = (BTreeMap::new(), None);
    for line in output.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if let Some((case, result)) = result_line(line) {
            results.insert(case, vec![result]);
            current = Some(case);
        } else if let Some(lines) = current.and_then(|case| results.get_mut(&case)) {
            lines.push(line);
        }
    }
    results
}

/// Marks every case. `sample` is asked for the sample output only if the harness prints no marks.
pub(crate) fn mark(
    output: &str,
    input: Option<&Input>,
    sample: impl FnOnce() -> Result<Option<(PathBuf, String)>, Error>,
) -> Result<Marked, Error> {
    let got = results(output);
    let last = got.keys().next_back().copied();
    let count = input.and_then(|input| input.cases).or(last).unwrap_or(1);
    let printed = || got.range(1..=count).map(|(_, lines)| lines[0]);

    // The second number of the input may be a seed, so it is the mark only if it is printed.
    let stated = input.and_then(|input| input.mark.as_deref());
    let stated = stated.filter(|&mark| mark == USUAL_MARK || printed().any(|it| it == mark));
    let full = stated.unwrap_or(USUAL_MARK);
    let only_marks = printed().all(|result| result == full || result == "0");
    // Zeros alone could be answers, unless the input states a mark.
    let surely_marks = only_marks && (stated.is_some() || printed().all(|result| result == full));
    let sample = if surely_marks { None } else { sample()? };
    let answers = sample.as_ref().map(|(_, text)| results(text));
    // A total after the last case is no part of its answer.
    let several_lines =
        answers.iter().flat_map(|it| it.values().rev().skip(1)).any(|it| it.len() > 1)
            || answers.iter().flat_map(BTreeMap::values).any(|lines| lines[0].is_empty());
    let joined = |lines: &Vec<&str>| {
        let lines = &lines[..if several_lines { lines.len() } else { 1 }];
        lines.iter().flat_map(|line| line.split_whitespace()).collect::<Vec<_>>().join(" ")
    };

    let case = |case: usize| {
        let expected = match &answers {
            Some(answers) => answers.get(&case).map(joined),
            None => (only_marks || stated.is_some()).then(|| full.to_owned()),
        };
        let got = got.get(&case).map(joined);
        let status = match (&got, &expected) {
            (None, _) => Status::Missing,
            (_, None) => Status::Unchecked,
            _ if got == expected => Status::Passed,
            _ => Status::Failed,
        };
        Case { case, status, got, expected }
    };
    let others = output.lines().filter(|line| !several_lines && result_line(line).is_none());
    Ok(Marked {
        cases: (1..=count).map(case).collect(),
        other_output: others.flat_map(|line| [line, "\n"]).collect(),
        sample: sample.map(|(path, _)| path),
    })
}

/// The line on which a harness that prints no mark for each case gives less than 100 for all.
pub(crate) fn short_total(output: &str) -> Option<&str> {
    let last =
        output.lines().rev().take(3).find(|line| line.to_lowercase().starts_with("total score"))?;
    let score: u32 = last.rsplit([' ', '=', ':']).next()?.parse().ok()?;
    (score < 100).then_some(last)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first letter of each case's status.
    fn marks(first_line: (usize, Option<&str>), output: &str, sample: Option<&str>) -> String {
        let (cases, mark) = (Some(first_line.0), first_line.1.map(str::to_owned));
        let input = Input { path: PathBuf::new(), text: String::new(), cases, mark };
        let sample = || Ok(sample.map(|text| (PathBuf::new(), text.to_owned())));
        let cases = super::mark(output, Some(&input), sample).unwrap().cases;
        cases.iter().map(|case| format!("{:?}", case.status).remove(0)).collect()
    }

    #[test]
    fn marks_are_the_inputs_or_a_hundred() {
        assert_eq!(marks((3, Some("100")), "#1 100\r\n#2 0\r\n", Some("#1 5")), "PFM");
        assert_eq!(marks((2, Some("50")), "#1 50\n#2 25", None), "PF");
        assert_eq!(marks((2, Some("98765")), "#1 100\n#2 0", None), "PF");
        assert_eq!(marks((2, None), "#1 0\n#2 0", None), "FF");
        assert_eq!(marks((2, None), "", None), "MM");
    }

    #[test]
    fn debug_output_neither_hides_a_line_nor_stands_for_one() {
        assert_eq!(marks((2, Some("100")), "x=3#1 100\n#2 100\n#2 0\n#3 7", None), "PF");
    }

    #[test]
    fn answers_are_compared_with_the_sample() {
        assert_eq!(marks((2, None), "#1 0\n#2 0", Some("#1 0\n#2 7")), "PF");
        assert_eq!(marks((2, None), "#1 3  4\nx\n#2 7", Some("#1 3 4\n#2 7\ntotal 2")), "PP");
        assert_eq!(marks((2, None), "#1\n1\n2\n#2\n3\n4", Some("#1\n1\n2\n#2\n3")), "PF");
        assert_eq!(marks((2, None), "#1 3\n#2 0", None), "UU");
    }
}
