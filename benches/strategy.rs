//! `strategy build` as a whole process, side by side with mmstrat.
//!
//! `cargo bench --bench strategy -- [--mmstrat PATH] [CASE...]` prints a Markdown table. Without
//! a path, only simpan is timed; without names, every case runs.

mod support;

use std::{
    collections::HashMap,
    fs::{self, File},
    path::Path,
    process::Command,
    time::Duration,
};

use support::Measured;

const RUNS: usize = 5;

struct Case {
    name: &'static str,
    options: &'static str,
    threads: usize,
    /// A case is worth timing only if it still gets this total.
    total: u32,
    /// mmstrat's rules and strategy for the job that the case is held against.
    peer: [&'static str; 2],
}

const fn case(
    name: &'static str,
    options: &'static str,
    total: u32,
    peer: [&'static str; 2],
) -> Case {
    Case { name, options, threads: 1, total, peer }
}

const CONFIRM: Case = case("confirm", "--goal confirm", 26_274, ["bc", "optimal"]);
/// mmstrat has no `identify`, so this is held against its `confirm`.
const IDENTIFY: Case = case("identify", "--goal identify", 22_351, ["bc", "optimal"]);

const CASES: [Case; 7] = [
    CONFIRM,
    Case { name: "confirm-2", threads: 2, ..CONFIRM },
    IDENTIFY,
    Case { name: "identify-2", threads: 2, ..IDENTIFY },
    case("seven", "--digits 1-7 --repeats --goal confirm", 11_228, ["p4c7r", "optimal"]),
    case(
        "entropy",
        "--length 5 --digits 1-8 --repeats --goal confirm --method entropy",
        179_863,
        ["p5c8r", "entropy"],
    ),
    case(
        "minimax",
        "--length 5 --digits 1-8 --repeats --goal confirm --method minimax",
        183_966,
        ["p5c8r", "minmax"],
    ),
];

fn main() {
    let mut names = support::arguments();
    let mmstrat = names.iter().position(|name| name == "--mmstrat").map(|at| {
        names.remove(at);
        assert!(at < names.len(), "--mmstrat takes a path");
        support::peer(&names.remove(at))
    });
    let known = CASES.map(|case| case.name);
    for name in &names {
        assert!(known.contains(&name.as_str()), "{name} is none of {known:?}");
    }
    let folder = tempfile::tempdir().expect("a scratch folder");
    let output = folder.path().join("output");

    println!("| Case | Threads | Total | simpan | Memory | mmstrat | Ratio |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    // mmstrat takes minutes, so each of its jobs runs once.
    let mut peer_times = HashMap::new();
    for case in CASES.iter().filter(|case| names.is_empty() || names.contains(&case.name.into())) {
        let Measured { wall, peak_megabytes } = ours(case, &output);
        let comparison = mmstrat.as_ref().map_or("- | -".into(), |mmstrat| {
            let peer =
                peer_times.entry(case.peer).or_insert_with(|| theirs(mmstrat, case, &output));
            format!("{:.1} s | {:.0}×", peer.as_secs_f64(), peer.div_duration_f64(wall))
        });
        let (Case { name, threads, .. }, total) = (case, simpan_text::grouped(case.total.into()));
        let wall = wall.as_secs_f64();
        println!(
            "| `{name}` | {threads} | {total} | {wall:.2} s | {peak_megabytes:.0} MB | {comparison} |"
        );
    }
}

fn ours(case: &Case, output: &Path) -> Measured {
    let measured = support::median(RUNS, || {
        let mut command = support::simpan();
        command.args(["strategy", "build", "--json", "--threads", &case.threads.to_string()]);
        command.args(case.options.split(' ')).stdout(File::create(output).expect("a scratch file"));
        command
    });
    let report = fs::read(output).expect("simpan's output");
    let report: serde_json::Value = serde_json::from_slice(&report).expect("one JSON object");
    assert_eq!(report["total"], case.total, "{}", case.name);
    assert_eq!(report["proved"], case.peer[1] == "optimal", "{}", case.name);
    measured
}

fn theirs(mmstrat: &Path, case: &Case, output: &Path) -> Duration {
    let mut command = Command::new(mmstrat);
    command.args(["-S", "-q", "-r", case.peer[0], "-s", case.peer[1]]);
    let wall = support::measure(command.stdout(File::create(output).expect("a scratch file"))).wall;
    // Its heuristics are not quite ours, but an optimum is an optimum.
    if case.peer[1] == "optimal" && case.options.contains("confirm") {
        let summary = fs::read_to_string(output).expect("mmstrat's output");
        assert!(summary.starts_with(&format!("{}:", case.total)), "mmstrat says {summary}");
    }
    wall
}
