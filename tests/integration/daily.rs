//! Working from a statement and one's own file.

use std::fs;

use serde_json::json;

use crate::support::{Desk, pasted, run};

const PAGE: &str = include_str!("../../examples/lunch-queue.txt");
const WRONG: &str = include_str!("../../examples/lunch-mine.py");
const BRUTE: &str = include_str!("../../examples/lunch-brute.py");

/// As a sync tool saves a problem of BOJ: with no example.
const README: &str = "# [Bronze V] 사탕 봉지 - 99001\n\n[문제 링크](https://www.acmicpc.net/problem/99001)\n\n\
    ### 문제 설명\n\n<p>사탕이 모두 몇 개인지 세어 보자.</p>\n\n### 입력\n\n\
    <p>첫째 줄에 봉지의 수 N(1 ≤ N ≤ 20)이 주어진다. 둘째 줄에 N개의 정수 A<sub>i</sub>(1 ≤ A<sub>i</sub> ≤ 10<sup>9</sup>)가 주어진다.</p>\n\n\
    ### 출력\n\n<p>사탕의 수를 출력한다.</p>\n";
const SUM: &str = "input()\nprint(sum(map(int, input().split())))\n";

/// The folder `lunch`, made from the page, with a solution.
fn lunch(solution: &str) -> Desk {
    let desk = Desk::with(&[("brute.py", BRUTE)]);
    desk.piped("add lunch", PAGE).exits(0);
    desk.write("lunch/solution.py", solution);
    desk
}

#[test]
#[cfg(target_os = "linux")]
fn from_a_copied_page_to_a_counterexample() {
    use crate::reports::steady;
    let desk = Desk::with(&[("brute.py", BRUTE)]);
    let mut screen = steady(desk.piped("add lunch", PAGE))
        + &desk.read("lunch/solution.py")
        + &desk.read("lunch/metadata.yaml");
    desk.write("lunch/solution.py", WRONG);
    for flags in ["", " --reference brute.py", " --reference brute.py --confirm"] {
        screen += &steady(desk.run(&format!("judge lunch/solution.py{flags}")));
    }
    insta::assert_snapshot!(screen);
}

#[test]
fn a_guessed_format_is_named_where_it_limits_a_pass_or_a_fix() {
    let desk = Desk::with(&[
        ("p/README.md", README),
        ("p/1.in", "2\n3 4\n"),
        ("p/1.out", "7\n"),
        ("p/a.py", SUM),
        ("p/b.py", &SUM.replace("print(", "print(1 + ")),
        ("picky.py", &SUM.replace("input()\n", "assert input() == '2'\n")),
    ]);
    let passed = desk.run("judge p/a.py --reference p/a.py --quick").exits(0);
    passed.says("Accepted on the inputs of a guessed format");
    let failed = desk.run("judge p/b.py --reference picky.py --fix --explain 60").exits(1);
    failed.says("A fix could not be checked").says("had to be discarded");
}

#[test]
fn a_table_may_have_its_columns_in_another_order_than_the_function() {
    let page = |table: &str| format!("문제 설명\n남는 수를 구하세요.\n입출력 예\n{table}\n");
    let desk = Desk::with(&[("swapped/README.md", &page("m\tn\tresult\n9\t2\t7"))]);
    desk.piped("add moved", page("cups\tn\tresult\n[4, 5]\t2\t7")).exits(0);
    for parameters in ["n, cups", "cups, n"] {
        desk.write(
            "moved/solution.py",
            format!("def solution({parameters}): return sum(cups) - n"),
        );
        desk.run("judge moved/solution.py").exits(0);
    }
    // Here the learner has only renamed the parameters.
    desk.write("swapped/a.py", "def solution(n, m): return n - m");
    desk.run("judge swapped/a.py").exits(0);
}

#[test]
fn a_table_may_leave_out_the_quotes_of_a_string_of_digits() {
    let page = "문제 설명\n이진수로 적으세요.\n입출력 예\nn\tresult\n5\t101\n";
    let desk = Desk::with(&[
        ("p/README.md", page),
        ("p/a.py", "def solution(n): return bin(n)[2:]"),
        ("p/b.py", "def solution(n): return bin(n)"),
    ]);
    desk.run("judge p/a.py").exits(4).says("leave out the quotes");
    desk.run("judge p/b.py").exits(1);
}

#[test]
fn add_replaces_nothing_and_refuses_what_is_no_statement() {
    let desk = Desk::with(&[
        ("page.txt", PAGE),
        ("old/Mine.java", "class Solution {}"),
        ("notes.txt", "장보기\n우유"),
    ]);
    desk.run("add old --statement page.txt").exits(0).says("Mine.java --watch");
    assert!(!desk.path("old/solution.py").exists());
    desk.run("add old --statement page.txt").exits(2).says("already exists");
    desk.run("add java --statement page.txt --language java").exits(0);
    assert!(desk.read("java/Solution.java").contains("solution(int[] heights)"));
    desk.run("show java").exits(0).says("# 점심 줄").says("[150,140,160,155,170]");
    desk.run("add none --statement notes.txt").exits(2).says("not a problem's statement");
    assert!(!desk.path("none").exists());
}

#[test]
#[ignore = "slow: it runs many searches"]
fn a_guess_convicts_only_once_it_is_confirmed() {
    let desk = Desk::with(&[("p/README.md", PAGE), ("p/a.py", WRONG), ("brute.py", BRUTE)]);
    let report = desk.run("stress p/a.py brute.py --json").exits(4).json();
    let found = &report["counterexample"];
    assert_eq!(
        (&report["verdict"], &found["input"]),
        (&json!("unconfirmed"), &json!("[100,100]\n"))
    );
    pasted(found["command"].as_str().unwrap(), &desk.path("")).exits(1);
    // The first correction saves the guess to be edited, and it is still a guess.
    #[cfg(unix)]
    pasted(found["corrections"][0].as_str().unwrap(), &desk.path("")).exits(4);
    desk.run("judge p/a.py --reference brute.py --confirm").exits(1).says("Saved the format");
    assert!(!desk.read("p/input.format").contains("[draft]"));
    desk.run("stress p/a.py brute.py").exits(1);
    desk.write("p/input.format", "arg heights[1..50]:100..200\nwhere distinct(heights)\n");
    desk.run("judge p/a.py --reference brute.py --quick --confirm").exits(0);
    assert!(desk.read("p/input.format").contains("distinct"));
}

#[test]
fn a_site_and_a_number_in_the_path_name_the_problem() {
    let wrong = fs::read_to_string("problems/boj-14501/rejected_last_day.py").unwrap();
    let paths = ["백준/Silver/14501.\u{2005}퇴사/퇴사.py", "boj/14501.py", "study/BOJ_14501.py"];
    let desk = Desk::with(&paths.map(|path| (path, &wrong[..])));
    for path in paths {
        let report = desk.run(&format!("judge {path} --json")).exits(1).json();
        assert_eq!(report["problem"], "boj-14501");
        pasted(report["counterexample"]["command"].as_str().unwrap(), &desk.path("")).exits(1);
    }
    desk.write("study/14501.py", &wrong);
    desk.run("judge study/14501.py")
        .exits(2)
        .says("study has no README.md")
        .says("if it is boj-14501");
}

#[test]
fn codetree_names_its_problems_by_title_and_slug() {
    let wrong = fs::read_to_string("problems/codetree-maze-runner/rejected_sideways_first.py");
    let (wrong, link) = (wrong.unwrap(), "https://www.codetree.ai/problems/maze-runner");
    let dated = format!("# [메이즈 러너 ![Gold3][g3]]({link})\n\n[g3]: badge.svg\n");
    let plain = format!("# [메이즈 러너]({link})\n");
    let desk = Desk::with(&[
        ("til/240412/메이즈 러너/README.md", &dated),
        ("til/240412/메이즈 러너/maze-runner.py", &wrong),
        ("til/samsung-sw/today/README.md", &plain),
        ("til/samsung-sw/today/a.py", &wrong),
        ("codetree-TILs/maze_runner.py", &wrong),
        ("코드트리/메이즈러너/main.py", &wrong),
        ("study/maze-runner.py", &wrong),
    ]);
    let report = desk.run("judge . --quick --json").exits(1).json();
    let found = report["solutions"].as_array().unwrap().iter().map(|it| &it["problem"]);
    assert_eq!(Vec::from_iter(found), [&json!("codetree-maze-runner"); 4]);
    assert_eq!(report["passed_over"].as_array().unwrap().len(), 1);
}

#[test]
#[ignore = "slow: it runs many searches"]
fn a_statement_a_shelved_validator_and_a_reference_add_up() {
    // The statement does not say that the first bag is the largest; only the validator knows.
    let validator = "input()\na = list(map(int, input().split()))\nassert a[0] == max(a)";
    let by_first =
        "n = int(input())\na = list(map(int, input().split()))\nprint(max(a) + sum(a[1:]))";
    let desk = Desk::with(&[
        ("shelf/testcase/boj/99001/validator.py", validator),
        ("shelf/testcase/boj/99001/sample_1.in", "2\n4 3\n"),
        ("shelf/testcase/boj/99001/sample_1.out", "7\n"),
        ("mine/README.md", README),
        ("mine/a.py", by_first),
        ("mine/b.py", &SUM.replace(")))", "))) % 2**31")),
        ("right.py", SUM),
    ]);
    let judge = |file: &str| {
        let mut command = desk.command(&format!("judge mine/{file} --reference right.py --quick"));
        run(command.env("SIMPAN_PROBLEMS", desk.path("shelf")), "")
    };
    judge("a.py").exits(0).says("99001; the answers of right.py");
    judge("b.py").exits(1);
    desk.run("judge mine/a.py")
        .exits(2)
        .says("README.md has none")
        .says("BOJ 99001: it is neither");
}

#[test]
fn in_a_folder_of_several_problems_only_its_own_tests_count() {
    let desk = Desk::with(&[
        ("7001.py", SUM),
        ("7002.py", "print(0)"),
        ("7001_1.in", "2\n3 4\n"),
        ("7001_1.out", "7\n"),
        ("input.txt", "1\n1\n"),
        ("output.txt", "another problem's\n"),
    ]);
    desk.run("judge 7001.py").exits(0).says("1 test beside the file");
    desk.run("judge 7002.py").exits(2).says("holds several problems");
    desk.run("judge 7001.py --confirm").exits(2).says("a folder of its own");
}

#[test]
#[cfg(target_os = "linux")]
fn a_repository_is_one_table() {
    let desk = Desk::with(&[
        ("프로그래머스/1/99002. 점심 줄/README.md", PAGE),
        ("프로그래머스/1/99002. 점심 줄/점심 줄.py", BRUTE),
        ("프로그래머스/1/99002. 점심 줄/점심 줄.js", "const solution = () => 3;"),
        ("프로그래머스/1/99003. 조회/조회.sql", "select 1"),
        ("백준/Bronze/99001. 사탕 봉지/README.md", README),
        ("백준/Bronze/99001. 사탕 봉지/사탕 봉지.py", SUM),
        ("mine/a.py", SUM),
        ("mine/correct.py", SUM),
        ("mine/1.in", "2\n3 4\n"),
        ("node_modules/x/index.js", ""),
    ]);
    insta::assert_snapshot!(crate::reports::steady(desk.run("judge . --quick")));
    let report = desk.run("judge 백준 --json").exits(4).json();
    assert_eq!(
        (&report["solutions"], report["passed_over"].as_array().unwrap().len()),
        (&json!([]), 1)
    );
}

#[test]
fn run_shows_what_a_file_prints() {
    let desk = lunch(
        "import sys\ndef solution(heights):\n    print('a', heights)\n    print('b', file=sys.stderr)\n    return [1 // heights[0]]",
    );
    let ran = desk.piped("run lunch/solution.py", "[1, 999]").exits(0).says("b\nFinished in");
    assert_eq!(ran.stdout, "a [1, 999]\n[1]\n");
    desk.run("run lunch/solution.py").exits(0).says("Input 2 of 2").says("answer is 3");
    desk.run("run lunch/solution.py --input-text [0]").exits(1).says("solution.py:5");
    desk.piped("run lunch/solution.py", "[1,").exits(2).says("standard input:1");
    desk.write(
        "echo.c",
        "#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) > 0;) putchar(c); }",
    );
    assert_eq!(desk.piped("run echo.c", "any  text\n\n1\n").exits(0).stdout, "any  text\n\n1\n");
    desk.write("typo.py", "\nprint(");
    desk.run("run typo.py").exits(1).says("typo.py:2");
}

#[test]
#[ignore = "slow: it runs many searches"]
fn with_no_reference_stress_finds_what_needs_no_answer() {
    let after_examples = |body: &str| {
        format!(
            "import random\n{}",
            BRUTE.replace(
                "    return sum(all",
                &format!("    if len(heights) not in (2, 5):\n        {body}\n    return sum(all")
            )
        )
    };
    let failures = [
        ("return heights[1]", "runtime-error", "solution.py:4"),
        ("while heights[0] > 150: pass\n        return 0", "time-limit", "1 s"),
        ("return random.random()", "wrong-answer", "different answers"),
        ("return ''.join(set(map(str, heights)))", "wrong-answer", "hash seed"),
    ];
    for (body, verdict, cause) in failures {
        let desk = lunch(&after_examples(body));
        desk.write("lunch/input.format", "arg heights[1..6]:100..200");
        let report =
            desk.run("stress lunch/solution.py --tests 60 --time-limit 1 --json").exits(1).json();
        assert_eq!(report["verdict"], verdict);
        assert!(report["counterexample"]["cause"].as_str().unwrap().contains(cause), "{report:#}");
    }
    let report =
        lunch(WRONG).run("stress lunch/solution.py --tests 20 --confirm --json").exits(0).json();
    assert_eq!((&report["reached"], &report["leads"]), (&json!(true), &json!([])));
    let desk = Desk::with(&[("a.py", SUM), ("sample.txt", "2\n3 4\n")]);
    desk.run("stress a.py sample.txt --tests 10").exits(4).says("No crash or time-out found");
}

#[test]
#[cfg(unix)]
#[ignore = "slow: it waits for time limits"]
fn watch_judges_each_save_with_the_last_counterexample_first() {
    use std::{
        io::{BufRead, BufReader},
        process::Stdio,
    };
    let desk = lunch(WRONG);
    let mut command =
        desk.command("judge lunch/solution.py --reference brute.py --quick --watch --json");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut next =
        || serde_json::from_str::<serde_json::Value>(&reports.next().unwrap().unwrap()).unwrap();
    assert_eq!(next()["stages"][0]["name"], "samples");
    // A save ends the run in hand, which would otherwise take ten seconds and give a report.
    desk.write("lunch/solution.py", "while True: pass\ndef solution(heights): pass");
    std::thread::sleep(std::time::Duration::from_millis(400));
    desk.write("lunch/solution.py", format!("{WRONG}\n"));
    let first = &next()["stages"][0];
    assert_eq!(
        (&first["name"], &first["verdict"]),
        (&json!("last counterexample"), &json!("unconfirmed"))
    );
    desk.write("lunch/solution.py", WRONG.replace(">=", ">"));
    assert_eq!(next()["verdict"], "accepted");
    run(std::process::Command::new("kill").args(["-INT", &child.id().to_string()]), "").exits(0);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
