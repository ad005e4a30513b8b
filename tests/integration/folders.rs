//! A problem as a folder, in every command that takes one.

use std::fs;

use crate::support::{Desk, piped, run, simpan};
use serde_json::json;

const ISLANDS: &str = "examples/islands";
const ADD: &str = "print(sum(map(int, input().split())))";
const OR: &str = "a, b = map(int, input().split())\nprint(a | b)";

/// In `sums`, a problem with a generator and a validator but no format.
fn sums(more: &[(&str, &str)]) -> Desk {
    let generator = "import random, sys\nrandom.seed(sys.argv[1])\nprint(random.randint(2, 999), random.randint(2, 999))";
    let validator =
        "a, b = map(int, input().split())\nif min(a, b) < 2: raise SystemExit('too small')";
    let files = [
        ("sums/correct.py", ADD),
        ("sums/generator.py", generator),
        ("sums/validator.py", validator),
    ];
    Desk::with(&[&files, &[("add.py", ADD), ("or.py", OR)][..], more].concat())
}

#[test]
fn a_folder_with_a_format_works_in_every_command() {
    let report =
        simpan(&["judge", ISLANDS, "examples/islands/rejected.py", "--json"]).exits(1).json();
    let input = report["counterexample"]["input"].as_str().unwrap();
    assert!(["1 3\n1 0 1\n", "3 1\n1\n0\n1\n"].contains(&input), "{input}");
    assert_eq!(piped(&["solve", ISLANDS], input).exits(0).stdout, "1\n");
    assert_eq!(piped(&["solve", ISLANDS, "--json"], input).json(), json!({"answer": "1\n"}));
    piped(&["solve", ISLANDS], "1 2\n1 7\n").exits(2).says("2 | 1 7");
    piped(&["replay", ISLANDS], input).exits(2).says("no play");

    simpan(&["check", ISLANDS, "--quick"]).exits(0).says("rejected.py").says("The folder is sound");
    simpan(&["show", ISLANDS])
        .exits(0)
        .says("# Islands")
        .says("repeat N")
        .says("## Sample output 1\n\n    4\n");
    simpan(&["show", ISLANDS, "--locale", "ko"]).says("# 섬");
    simpan(&["show", ISLANDS, "--solution", "correct"]).says("def sink");
    let generated =
        |seed| simpan(&["gen", ISLANDS, "--size", "100", "--seed", seed]).exits(0).stdout;
    assert!(generated("1") == generated("1") && generated("1") != generated("2"));
    simpan(&["gen", ISLANDS, "--size", "101"]).exits(2);

    let desk = Desk::with(&[]);
    let starter = desk.path("mine.py").display().to_string();
    simpan(&["new", ISLANDS, &starter]).exits(0);
    assert_eq!(simpan(&["judge", ISLANDS, &starter, "--json"]).json()["verdict"], "wrong-answer");
}

#[test]
fn a_name_is_looked_for_among_the_listed_folders() {
    let desk = Desk::with(&[
        ("shelf/7/metadata.yaml", "title: 2048\naliases: [쉬움]\ntimeLimitMs:"),
        ("shelf/7/1.in", ""),
        ("shelf/7/1.out", ""),
    ]);
    let shelves = std::env::join_paths([desk.path("shelf"), "examples".into()]).unwrap();
    let show =
        |name| run(crate::support::command(&["show", name]).env("SIMPAN_PROBLEMS", &shelves), "");
    for name in ["7", "2048", "쉬움"] {
        show(name).exits(0).says("# 2048");
    }
    show("largest-island").exits(0).says("# Islands");
    show("ilands").exits(2).says("Did you mean `islands`?").says("simpan stress");
}

#[test]
#[ignore = "slow: it runs many searches"]
fn a_validator_vouches_for_each_step_of_shrinking() {
    let desk = sums(&[]);
    let report = desk.run("judge sums or.py --json").exits(1).json();
    assert_eq!(report["counterexample"]["input"], "2 2\n");
    assert_eq!(report.get("guessed"), None);
    desk.run("judge sums add.py --quick").exits(0).says("20/20");
    desk.piped("judge sums add.py --input -", "1 1").exits(2).says("too small");
    assert_eq!(desk.run("check sums --quick --json").exits(0).json()["layout"], true);
    assert_eq!(
        desk.run("gen sums --seed 3").stdout,
        desk.run("gen sums --family generator.py --seed 3").stdout
    );
}

#[test]
fn a_checker_sees_no_spaces_at_the_ends_of_lines() {
    let strict =
        "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read().strip())";
    let spaced = "print(sum(map(int, input().split())), '\\n')";
    let desk = sums(&[("sums/checker.py", strict), ("spaced.py", spaced)]);
    desk.run("judge sums spaced.py --quick").exits(0);
    desk.run("judge sums or.py --quick").exits(1);
}

#[test]
fn stored_tests_alone_are_a_problem() {
    let desk = Desk::with(&[
        ("add.py", ADD),
        ("or.py", OR),
        ("a/10.in", "7 7\n"),
        ("a/10.out", "14\n"),
        ("a/2.in", "\u{feff}3\u{a0}1\r\n"),
        ("a/2.out", "4"),
        ("a/sample.in", "1 2\n"),
        ("a/sample.out", "3\n"),
        ("b/input.txt", "5 4\n"),
        ("b/output.txt", "9\n"),
    ]);
    desk.run("judge a add.py").exits(0).says("2/2");
    desk.run("judge b add.py").exits(0);
    let found = &desk.run("judge a or.py --json").exits(1).json()["counterexample"];
    assert_eq!((&found["input"], &found["minimal"]), (&json!("3 1\n"), &json!(false)));
    assert!(found["file"].as_str().unwrap().ends_with("2.in"));
    desk.run(found["command"].as_str().unwrap().trim_start_matches("simpan ")).exits(1);
    assert_eq!(desk.piped("solve b", "5 4").stdout, "9\n");
    desk.piped("solve b", "1 1").exits(2).says("nothing gives the right answer");
    desk.run("gen b").exits(2).says("no generator");
    desk.run("judge . add.py").exits(2).says("holds no problem");
}

#[test]
#[ignore = "slow: it builds many programs"]
fn a_failure_of_the_folders_own_program_is_no_verdict() {
    let broken = [
        ("correct.py", "1 / 0", "ZeroDivisionError"),
        ("correct.py", "def", "does not compile"),
        ("generator.py", "import os\nos.abort()", "generator.py failed"),
        ("generator.py", "print(0, 0)", "refuses the input: too small"),
        ("checker.py", "raise KeyError", "checker.py failed"),
        ("checker.py", "import sys\nsys.exit(3)", "checker.py failed"),
        ("correct_other.py", OR, "different answers"),
        ("metadata.yaml", "timeLimitMs: soon", "timeLimitMs: soon"),
    ];
    for (file, text, cause) in broken {
        let desk = sums(&[(&format!("sums/{file}"), text)]);
        assert_eq!(desk.run("judge sums or.py --json").exits(2).says(cause).stdout, "");
    }
    let desk = sums(&[("sums/correct.py", "1 / 0")]);
    assert_eq!(desk.run("judge sums or.py add.py --json").exits(2).stdout, "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_folders_programs_are_sandboxed() {
    let desk = sums(&[]);
    let outside = desk.path("written");
    desk.write("sums/generator.py", format!("open({outside:?}, 'w')\nprint(2, 2)"));
    desk.run("gen sums").exits(2).says("PermissionError");
    desk.run("judge sums add.py").exits(2);
    assert!(!outside.exists());
}

#[test]
#[ignore = "slow: it builds many programs"]
fn check_names_each_fault() {
    let faults = [
        ("sums/1.in", "1 1\n", "too small"),
        ("sums/correct_other.py", OR, "correct_other.py"),
        ("sums/rejected.py", ADD, "fail a test"),
        ("sums/generator.py", "import random\nprint(random.randint(2, 10**9), 2)", "the same seed"),
    ];
    for (file, text, cause) in faults {
        sums(&[(file, text)]).run("check sums --quick").exits(1).says(cause);
    }
    let desk = sums(&[("sums/2.in", "2 2\n"), ("sums/2.out", "5\n"), ("sums/rejected.kt", "")]);
    desk.run("check sums --quick").exits(1).says("Wrong answer on 2.in").says("skipped");
    desk.run("check puyo --quick").exits(0).says("rejected_right-edge.cpp  ");
}

#[test]
fn builds_are_cached_by_their_content_and_their_headers() {
    let generator = "#include <stdio.h>\n#include \"testlib.h\"\nint main(void) { printf(\"%d 2\\n\", FIRST); }";
    let desk = Desk::with(&[
        ("set/p/generator.c", generator),
        ("third_party/testlib/testlib.h", "#define FIRST 5"),
    ]);
    let generate = || run(desk.command("gen set/p").env("SIMPAN_CACHE", desk.path("cache")), "");
    let entries = || desk.cached_programs();
    assert_eq!([generate().stdout, generate().stdout], ["5 2\n"; 2]);
    let [first] = &entries()[..] else { panic!("{:?}", entries()) };

    desk.write("third_party/testlib/testlib.h", "#define FIRST 6");
    assert_eq!(generate().stdout, "6 2\n");
    // The entry is what runs: swapped for another it shows, and cut short it is built again.
    let second = entries().into_iter().find(|it| it != first).unwrap();
    fs::copy(first, &second).unwrap();
    assert_eq!(generate().stdout, "5 2\n");
    fs::write(&second, &fs::read(first).unwrap()[..100]).unwrap();
    assert_eq!(generate().stdout, "6 2\n");

    fs::remove_dir_all(desk.path("third_party")).unwrap();
    generate().exits(2).says("Put testlib.h beside it");
}
