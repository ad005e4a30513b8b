//! Every solution in a problem's folder gets the verdict that its first comment states:
//!
//! `Judged: VERDICT[, N queries]. [Says: TEXT.] [Flags: FLAGS.]`

use std::{
    fs,
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
};

use crate::support::{Ran, piped, simpan};
use serde_json::Value;
use simpan_judge::Problem;

/// The problems that have solutions with such a comment.
fn with_examples() -> Vec<Problem> {
    let mut all = crate::support::built_in();
    all.retain(|problem| ["", "examples"].iter().any(|it| !examples(problem, it).is_empty()));
    assert!(all.len() >= 8, "each game has some");
    all
}

/// Those in a part of its folder.
fn examples(problem: &Problem, part: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new("problems").join(problem.name()).join(part));
    let paths = entries.into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| fs::read_to_string(path).is_ok_and(|it| it.contains("Judged: "))).collect()
}

struct Stated {
    verdict: String,
    total: Option<u64>,
    says: Option<String>,
    flags: Vec<String>,
}

fn stated(source: &str) -> Stated {
    let line = source.lines().find(|line| line.contains("Judged: ")).expect("a `Judged:` line");
    let field = |name: &str| {
        let value = line.split(". ").find_map(|part| Some(part.split_once(name)?.1))?;
        Some(value.trim_end_matches('.').to_owned())
    };
    let judged = field("Judged: ").unwrap();
    let (verdict, figure) = judged.split_once(", ").unwrap_or((&judged, ""));
    Stated {
        verdict: verdict.to_owned(),
        total: figure.split_once(" queries").map(|(it, _)| it.replace(',', "").parse().unwrap()),
        says: field("Says: "),
        flags: field("Flags: ").iter().flat_map(|it| it.split(' ')).map(str::to_owned).collect(),
    }
}

fn judge(problem: &Problem, path: &Path, flags: &[&str], input: &str) -> Ran {
    piped(&[&["judge", problem.name(), path.to_str().unwrap()], flags].concat(), input)
}

/// The counterexample is a valid input, and its expected answer is the one `solve` gives.
fn check_counterexample(problem: &Problem, report: &Value) {
    let input = report["counterexample"]["input"].as_str().expect("a counterexample");
    let solved = piped(&["solve", problem.name()], input).exits(0);
    if problem.name() != "baseball" {
        let expected = report["counterexample"]["expected"].as_str().unwrap();
        assert_eq!(solved.stdout.trim(), expected.trim());
    }
}

fn check(problem: &Problem, path: &Path, quick: bool) {
    let stated = stated(&fs::read_to_string(path).unwrap());
    let mut flags: Vec<&str> = stated.flags.iter().map(String::as_str).collect();
    // A wrong solution stops at its first failure by itself.
    flags.extend((quick && stated.verdict == "accepted").then_some("--quick"));
    if stated.verdict == "accepted" {
        // A busy machine must not fail a right solution.
        flags.extend(["--time-limit", "60"]);
    }
    let code = i32::from(stated.verdict != "accepted");
    if let Some(text) = &stated.says {
        let ran = judge(problem, path, &flags, "").exits(code).says(text);
        assert!(!(ran.stdout + &ran.stderr).contains('\x1b'), "{path:?} steers the terminal");
        if stated.verdict == "accepted" {
            return;
        }
    }
    flags.push("--json");
    let report = judge(problem, path, &flags, "").json();
    assert_eq!(report["verdict"], stated.verdict, "{path:?}: {report:#}");
    if let Some(total) = stated.total.filter(|_| !quick) {
        assert_eq!(report["queries"]["total"], total, "{path:?}");
    }
    assert!(stated.says.is_some() || report["warnings"] == Value::Array(Vec::new()), "{path:?}");
    if !matches!(&stated.verdict[..], "accepted" | "compile-error") {
        check_counterexample(problem, &report);
    }
}

/// The examples in the languages that start quickly, or in the others.
fn check_examples(problems: impl Fn(&str) -> bool, native: bool) {
    let mut failed = Vec::new();
    for problem in with_examples().iter().filter(|problem| problems(problem.name())) {
        let is_native =
            |path: &PathBuf| path.extension().is_some_and(|it| it == "c" || it == "cpp");
        for path in examples(problem, "examples").iter().filter(|path| is_native(path) == native) {
            let checked = catch_unwind(AssertUnwindSafe(|| check(problem, path, true)));
            failed.extend(checked.is_err().then(|| path.clone()));
        }
    }
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
#[ignore = "slow: each is built up to three times"]
fn baseball_examples_in_c_and_cpp() {
    check_examples(|name| name == "baseball", true);
}

#[test]
#[ignore = "slow: many Java and Python processes"]
fn baseball_examples_in_other_languages() {
    check_examples(|name| name == "baseball", false);
}

#[test]
#[ignore = "slow: each is built up to three times"]
fn other_examples_in_c_and_cpp() {
    check_examples(|name| name != "baseball", true);
}

#[test]
#[ignore = "slow: hundreds of Java and Python processes"]
fn other_examples_in_other_languages() {
    check_examples(|name| name != "baseball", false);
}

#[test]
#[ignore = "slow: every test of every game"]
fn worked_and_wrong_solutions_get_their_stated_figures() {
    for problem in &with_examples() {
        examples(problem, "").iter().for_each(|path| check(problem, path, false));
    }
}

#[test]
fn the_optimal_solution_is_what_export_prints() {
    let exported = simpan(&["strategy", "export", "--to", "cpp"]).stdout;
    assert_eq!(simpan(&["show", "baseball", "--solution", "optimal"]).stdout, exported);
}

#[test]
#[ignore = "slow: a build for each problem and language"]
fn starters_build_and_run_and_are_not_yet_right() {
    let folder = tempfile::tempdir().unwrap();
    for problem in &crate::support::built_in() {
        for language in
            problem.languages().into_iter().filter(|&language| problem.starter(language).is_some())
        {
            let path = folder.path().join(format!("{}.{}", problem.name(), language.extension()));
            simpan(&["new", problem.name(), path.to_str().unwrap()]).exits(0);
            let sample = problem.samples().next().unwrap();
            let report =
                judge(problem, &path, &["--input", "-", "--quick", "--json"], sample).json();
            assert_eq!(report["verdict"], "wrong-answer", "{path:?}: {report:#}");
            assert_eq!(report["warnings"], Value::Array(Vec::new()), "{path:?}");
        }
    }
}
