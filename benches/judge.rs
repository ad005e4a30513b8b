//! The judge against doing the same by hand. Prints the tables of docs/runner.md.
//!
//! `cargo bench --bench judge -- [HARNESS.cpp BASEBALL.cpp [WRONG_CANDY.cpp]...]`
//!
//! The cost of a tiny test needs no argument. The first two files are a Number Baseball harness
//! that reads the layout with limits, and a solution for it; the rest are wrong candy solutions.

mod support;

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use simpan_runner::{Build, Language, Limits, Run, Source};
use support::{arguments, measure, peer, simpan};

/// Each figure is the median of this many, taken in turn with its peer's.
const ROUNDS: usize = 5;
const TINY_RUNS: u32 = 1000;

const TINY: [(Language, &str, &str); 2] = [
    (
        Language::C,
        "gcc",
        r#"#include <stdio.h>
        int main(void) { int n; if (scanf("%d", &n) == 1) printf("%d", n + 1); }"#,
    ),
    (
        Language::Cpp,
        "g++",
        "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n + 1; }",
    ),
];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let peers: Vec<PathBuf> = arguments().iter().map(|path| peer(path)).collect();
    println!("| Job | simpan | By hand | Ratio | Target |\n|---|---:|---:|---:|---:|");
    for (language, compiler, text) in TINY {
        tiny_test(folder.path(), language, compiler, text);
    }
    if let [harness, solution, wrong @ ..] = &peers[..] {
        all_secrets(folder.path(), harness, solution);
        println!("\n| Refuted | Time | Rows | Target |\n|---|---:|---:|---:|");
        wrong.iter().for_each(|solution| refutation(solution));
    }
}

fn compare(job: &str, mut ours: impl FnMut() -> Duration, mut by_hand: impl FnMut() -> Duration) {
    let (ours, by_hand): (Vec<_>, Vec<_>) = (0..ROUNDS).map(|_| (ours(), by_hand())).unzip();
    let (ours, by_hand) = (median(ours), median(by_hand));
    let ratio = ours.div_duration_f64(by_hand);
    println!("| {job} | {ours:.2?} | {by_hand:.2?} | {ratio:.2}× | 2× |");
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// Runs a shell script in `folder`, with `arguments` as `$1` and on.
fn shell(folder: &Path, script: &str, arguments: &[&Path]) -> Duration {
    let mut sh = Command::new("sh");
    measure(sh.args(["-ec", script, "sh"]).args(arguments).current_dir(folder)).wall
}

/// One run after another, sandboxed and measured, against a shell loop that does neither.
fn tiny_test(folder: &Path, language: Language, compiler: &str, text: &str) {
    static NEVER: AtomicBool = AtomicBool::new(false);
    let name = format!("tiny.{}", language.extension());
    fs::write(folder.join(&name), text).unwrap();
    shell(folder, &format!("{compiler} -O2 -o tiny {name}; echo 41 > in"), &[]);
    let repeat =
        format!("i=0; while [ $i -lt {TINY_RUNS} ]; do ./tiny < in > /dev/null; i=$((i+1)); done");

    let build = Build::new(language).solution("tiny", Source::new(name, language, text));
    let program = build.compile(&NEVER).unwrap().program.unwrap();
    let limits = Limits::new(Duration::from_secs(5), 256);
    let ours = || {
        let start = Instant::now();
        for _ in 0..TINY_RUNS {
            let ran = program.run(&Run { stdin: b"41\n", ..Run::default() }, &limits).unwrap();
            assert_eq!(ran.stdout, b"42");
            assert!(ran.unenforced.is_empty() || !cfg!(target_os = "linux"), "the sandbox is off");
        }
        start.elapsed() / TINY_RUNS
    };
    compare(&format!("A tiny {} test", language.name()), ours, || {
        shell(folder, &repeat, &[]) / TINY_RUNS
    });
}

/// Judging on all 5,040 secrets, against compiling with the harness and running once.
fn all_secrets(folder: &Path, harness: &Path, solution: &Path) {
    let distinct = |secret: &String| secret.chars().all(|digit| secret.matches(digit).count() == 1);
    let secrets = (0..10_000).map(|number| format!("{number:04}")).filter(distinct);
    let cases: String = secrets.map(|secret| secret + " 2520\n").collect();
    fs::write(folder.join("all"), format!("5040\n{cases}")).unwrap();
    let ours = || {
        let mut judge = simpan();
        judge.args(["judge", "baseball"]).arg(solution).stdout(Stdio::null());
        measure(judge.stderr(File::create(folder.join("warnings")).unwrap())).wall
    };
    let by_hand = || {
        shell(folder, r#"g++ -O2 -w -o game "$1" "$2"; ./game < all > out"#, &[harness, solution])
    };
    compare("`judge baseball`, all secrets, with compiling", ours, by_hand);
    assert!(fs::read_to_string(folder.join("out")).unwrap().contains("total score = 100"));
}

/// The time to a shrunk counterexample, compiling included.
fn refutation(solution: &Path) {
    let mut rows = 0;
    let refute = |_| {
        let start = Instant::now();
        let output = simpan().args(["judge", "candy", "--json"]).arg(solution).output().unwrap();
        let elapsed = start.elapsed();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let input = report["counterexample"]["input"].as_str().expect("a counterexample");
        rows = input.lines().next().unwrap().parse::<usize>().unwrap().max(rows);
        elapsed
    };
    let time = median((0..ROUNDS).map(refute).collect());
    let name = solution.file_name().unwrap().display();
    println!("| `{name}` | {time:.2?} | {rows} | 15 s, 8 rows |");
}
