//! A verdict needs evidence: what is unconfirmed or unchecked, and how far "no difference" goes.

use crate::support::{Desk, pasted};
use serde_json::{Value, json};

/// Where the largest number is. Both are right if there is only one, which no sample can tell.
const FIRST: (&str, &str) =
    ("first.py", "input(); a = list(map(int, input().split())); print(a.index(max(a)) + 1)");
const LAST: (&str, &str) =
    ("last.py", "input(); print(max((int(x), i) for i, x in enumerate(input().split()))[1] + 1)");
const SAMPLE: (&str, &str) = ("sample.txt", "5\n2 7 2 9 4\n");
const LIST: (&str, &str) = ("list.format", "N:1..30\nA[N]:1..50\n");

const SUM: (&str, &str) = ("sum.py", "input(); print(sum(map(int, input().split())))");

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text"))
}

/// A README of BOJ, which cannot show that any such pair is right.
const UNLABELLED: &str = "# 짝\n\n- 출처: BOJ 99004\n\n## 입력\nN이 주어진다.\n\
    ## 출력\n합이 N인 두 수를 공백으로 나눠 적는다.\n";

#[test]
fn a_failure_on_a_guessed_input_is_unconfirmed_until_a_command_settles_it() {
    let desk = Desk::with(&[FIRST, LAST, SAMPLE]);
    let line = "stress first.py last.py --sample sample.txt --tests 200";
    desk.run(line).exits(4).says("Unconfirmed").says("Only a guessed format says so");
    let report = desk.run(&format!("{line} --json")).exits(4).json();
    let found = &report["counterexample"];
    assert_eq!([&report["verdict"], &found["verdict"]], ["unconfirmed", "wrong-answer"]);
    pasted(text(&found["command"]), &desk.path("")).exits(1);

    let (draft, search) = text(&found["corrections"][0]).split_once('\n').unwrap();
    pasted(draft, &desk.path("")).exits(0);
    pasted(search, &desk.path("")).exits(4).says("add the rule to guess.format");
    let guess = desk.read("guess.format");
    let stated = guess.split_once('\n').unwrap().1;
    desk.write("guess.format", stated);
    pasted(search, &desk.path("")).exits(1);
}

#[test]
#[ignore = "slow: it runs many searches"]
fn the_doubt_stays_with_a_kept_input() {
    let desk =
        Desk::with(&[FIRST, LAST, SAMPLE, ("class/one.py", FIRST.1), ("class/two.py", LAST.1)]);
    desk.run("stress first.py last.py --sample sample.txt --keep k").exits(4);
    assert!(desk.path("k/unconfirmed_1.in").exists() && !desk.path("k/rejected.py").exists());
    desk.run("check k --quick").exits(0);
    desk.run("judge k first.py --quick").exits(4);
    desk.run("judge k first.py last.py --quick").exits(4);
    let marks = desk.run("grade k class --quick --json").exits(4).json();
    let [one, two] = [0, 1].map(|index| &marks["students"][index]);
    assert_eq!([&one["verdict"], &two["verdict"]], ["unconfirmed", "accepted"]);
    assert_eq!(one["passed"], one["tests"]);

    // With the guess gone, the file's own name still says it. Another name confirms it.
    std::fs::remove_file(desk.path("k/input.format")).unwrap();
    desk.run("judge k first.py").exits(4);
    desk.write("k/testcase_1.in", desk.read("k/unconfirmed_1.in"));
    desk.run("judge k first.py").exits(1);
}

#[test]
fn a_failure_beyond_doubt_is_looked_for_after_a_doubtful_one() {
    let generator = "import random, sys\nrandom.seed(sys.argv[1])\nprint(3); print(*[random.randint(1, 2)] * 3)";
    let desk =
        Desk::with(&[FIRST, SAMPLE, ("p/correct.py", LAST.1), ("p/generator.py", generator)]);
    desk.write("p/input.format", desk.run("draft sample.txt").exits(0).stdout);
    desk.run("judge p first.py --quick").exits(1);
    desk.run("stress first.py p/correct.py --format p/input.format --generator p/generator.py")
        .exits(1);
}

#[test]
fn an_example_is_one_of_several_answers_if_the_reference_gives_another() {
    let page = "입력\n첫째 줄에 N(2 ≤ N ≤ 99)이 주어진다.\n출력\n합이 N인 두 자연수를 적는다.\n\
        예제 입력 1\n9\n예제 출력 1\n2 7\n";
    let desk = Desk::with(&[
        ("halves.py", "n = int(input()); print(n // 2, n - n // 2)"),
        ("one.py", "print(1, int(input()) - 1)"),
        ("two.py", "print(2, int(input()) - 2)"),
        ("page", page),
    ]);
    desk.run("stress halves.py one.py --statement page --explain 0").exits(4);
    desk.run("stress halves.py two.py --statement page --explain 0").exits(1);
}

#[test]
fn a_readme_without_its_labels_does_not_convict_another_list() {
    let desk = Desk::with(&[
        ("README.md", UNLABELLED),
        ("1.in", "9\n"),
        ("1.out", "2 7\n"),
        ("one.py", "print(1, int(input()) - 1)"),
        ("lone.py", "print(input())"),
    ]);
    desk.run("judge one.py").exits(4).says("No other output is right");
    desk.run("judge lone.py --explain 0").exits(1);
    desk.write("metadata.yaml", "checker: tokens\n");
    desk.run("judge one.py --explain 0").exits(1);
}

#[test]
#[ignore = "slow: it runs many searches"]
fn another_answer_to_the_sample_may_be_right() {
    // Any two numbers whose sum is the one given.
    let desk = Desk::with(&[
        ("one.py", "print(1, int(input()) - 1)"),
        ("halves.py", "n = int(input()); print(n // 2, n - n // 2)"),
        ("noisy.py", "n = int(input()); print('n is', n); print(1, n - 1)"),
        ("sample.txt", "9\n"),
        ("n.format", "N:2..99\n"),
        ("page", "입력\n첫째 줄에 N(2 ≤ N ≤ 99)이 주어진다.\n출력\n합이 N인 두 자연수를 적는다.\n"),
    ]);
    for more in ["", " --format n.format", " --statement page"] {
        let line = format!("stress halves.py one.py --sample sample.txt{more} --json");
        let report = desk.run(&line).exits(4).json();
        assert_eq!(report["counterexample"]["input"], "9\n");
        pasted(text(&report["counterexample"]["command"]), &desk.path("")).exits(1);
    }
    desk.run("stress noisy.py one.py --sample sample.txt").exits(1);
}

#[test]
fn a_generators_own_input_carries_the_verdict() {
    // Every list has an even number. The solution misses it in the last place, and is silent without one.
    let generator = "import random, sys\nrandom.seed(sys.argv[1]); n = random.randint(4, 9)
a = [random.randrange(11, 99, 2) for _ in range(n)]; a[random.randrange(n)] += 1\nprint(n); print(*a)";
    let mine = "input(); a = list(map(int, input().split())); even = [x for x in a if x % 2 == 0]
if even: print(even[0] if even[0] != a[-1] else 0)";
    let right = "input(); print(next((x for x in input().split() if int(x) % 2 == 0), -1))";
    let desk = Desk::with(&[("gen.py", generator), ("mine.py", mine), ("right.py", right)]);
    let report =
        desk.run("stress mine.py right.py --generator gen.py --keep k --json").exits(1).json();
    let found = &report["counterexample"];
    assert!(text(&found["input"]).starts_with("4\n") && found["got"] == "0\n", "{found}");
    assert_eq!(desk.read("k/testcase_1.in"), found["input"]);
    assert_eq!(found["smaller"]["got"], "0\n");
    assert!(text(&found["smaller"]["input"]).len() < text(&found["input"]).len());
}

#[test]
#[ignore = "slow: it runs many searches"]
fn outputs_that_differ_in_form_alone_need_a_checker() {
    let mean = "n = int(input()); mean = sum(map(int, input().split())) / n\n";
    let (rounded, exact) = (format!("{mean}print('%.3f' % mean)"), format!("{mean}print(mean)"));
    let wrong = format!("{mean}print('%.3f' % (mean + (n == 7)))");
    let desk = Desk::with(&[
        LIST,
        ("rounded.py", &rounded),
        ("exact.py", &exact),
        ("wrong.py", &wrong),
        ("up.py", "input(); print(*sorted(input().split()))"),
        ("down.py", "input(); print(*sorted(input().split())[::-1])"),
    ]);
    for (pair, checker) in [("rounded.py exact.py", "float:1e-4"), ("up.py down.py", "unordered")] {
        let line = format!("stress {pair} --format list.format --tests 24 --json");
        let report = desk.run(&line).exits(4).json();
        let found = &report["counterexample"];
        assert_eq!(found["checker"], checker);
        pasted(text(&found["command"]), &desk.path("")).exits(1);
        pasted(text(&found["corrections"][0]), &desk.path("")).exits(0);
        desk.run(&format!("{line} --checker tokens")).exits(1);
    }
    desk.run("stress wrong.py exact.py rounded.py --format list.format").exits(1).says("  7\n");

    desk.run("stress up.py down.py --format list.format --tests 20 --keep k").exits(4);
    desk.run("judge k up.py --quick").exits(4).says("`checker: unordered` lets both pass");
    desk.write("k/metadata.yaml", "");
    desk.run("judge k up.py --quick").exits(1);
    desk.write("k/metadata.yaml", "isSpecialJudge: true");
    desk.run("judge k up.py --quick").exits(4).says("has no checker");
}

#[test]
fn a_run_that_checks_nothing_is_unchecked() {
    let harness = "#include <cstdio>\nint half(int);\nint main() { int t, x; scanf(\"%d\", &t);
        for (int c = 1; c <= t; c++) { scanf(\"%d\", &x); printf(\"#%d %d\\n\", c, half(x)); } }";
    let solution = "int half(int x) { return 7; }";
    let desk = Desk::with(&[
        LIST,
        ("quiet.py", "input()"),
        ("mute.py", "input(); input()"),
        ("p/main.cpp", harness),
        ("p/user.cpp", solution),
        ("p/input.txt", "2\n8\n4\n"),
        ("class/one.cpp", solution),
    ]);
    for line in ["stress quiet.py mute.py --format list.format --tests 9", "exam p"] {
        assert_eq!(desk.run(&format!("{line} --json")).exits(4).json()["verdict"], "unchecked");
    }
    assert_eq!(
        desk.run("grade p class --json").exits(4).json()["students"][0]["verdict"],
        "unchecked"
    );
}

#[test]
#[ignore = "slow: it runs many searches"]
fn no_difference_says_how_far_it_got_and_what_lies_beyond() {
    let narrow = "input(); print(sum(int(x) % 65536 for x in input().split()))";
    let short = "input(); print(sum(map(int, input().split()[:999])))";
    let desk = Desk::with(&[SUM, SAMPLE, LIST, ("narrow.py", narrow), ("short.py", short)]);
    for (solution, assumed) in [("narrow.py", "A reaches 65,536"), ("short.py", "N reaches 1,000")]
    {
        let line = format!("stress {solution} sum.py --sample sample.txt --tests 60 --json");
        let report = desk.run(&line).exits(0).json();
        assert_eq!([&report["verdict"], &report["reached"]], [&json!("accepted"), &json!(false)]);
        assert_eq!(report["leads"][0]["assumed"], assumed);
    }
    let ran = desk.run("stress narrow.py sum.py --sample sample.txt --tests 60").exits(0);
    ran.says("No difference found on small inputs, up to N = ")
        .says("they differ once A reaches 65,536");

    let report =
        desk.run("stress narrow.py sum.py --format list.format --tests 60 --json").exits(0).json();
    assert_eq!([&report["reached"], &report["leads"]], [&json!(true), &json!([])]);
    desk.run("stress narrow.py sum.py --format list.format --tests 1")
        .exits(0)
        .says("up to N = 1 of 30");

    // What a validator passes needs no guess.
    desk.write("valid.py", "n = int(input()); assert len(input().split()) == n");
    desk.run("stress narrow.py sum.py --sample sample.txt --validator valid.py --tests 60")
        .exits(1);
}

#[test]
fn spacing_counts_in_a_drawing() {
    let desk = Desk::with(&[
        ("p/1.in", "2\n"),
        ("p/1.out", " #\n##\n"),
        ("left.py", "for i in range(int(input())): print('#' * (i + 1))"),
        ("right.py", "n = int(input())\nfor i in range(n): print(('#' * (i + 1)).rjust(n), '')"),
    ]);
    desk.run("judge p left.py").exits(1).says(r##"line 1 should be " #\n", not "#\n""##);
    desk.run("judge p right.py").exits(0);
}

#[test]
#[ignore = "slow: it runs many searches"]
fn a_warm_run_accepts_nothing_that_a_fresh_one_refuses() {
    let java = "public class Main { void main(String[] words) { System.out.println(1); } static int main; }";
    let hog = "n = int(input()); spare = b'x' * (n > 5) * (90 << 20); print(1)";
    let desk = Desk::with(&[LIST, ("one.py", "print(1)"), ("hog.py", hog)]);
    desk.write("Main.java", java.replace("void main", "private static void main"));
    let verdict = |line: &str| {
        desk.run(&format!("{line} --format list.format --tests 60 --json")).exits(1).json()["verdict"].clone()
    };
    assert_eq!(verdict("stress Main.java one.py"), "runtime-error");
    assert_eq!(verdict("stress hog.py one.py --memory-limit 64"), "memory-limit");
}

#[test]
fn a_search_that_could_show_nothing_is_refused() {
    let desk = Desk::with(&[SUM, LIST, ("fixed.py", "print(2); print(3, 4)")]);
    desk.run("stress sum.py sum.py --generator fixed.py")
        .exits(2)
        .says("same input for every seed");
    desk.run("stress sum.py sum.py --format list.format --checker float:1e6")
        .exits(2)
        .says("below 1");
}

#[test]
fn an_input_that_is_given_is_compared_as_it_is() {
    let desk = Desk::with(&[SUM, LIST, FIRST]);
    let line = r"stress first.py sum.py --format list.format --json --input-text 3\n5\t6\t7";
    let report = desk.run(&line.replace(r"\t", "\t")).exits(1).json();
    assert_eq!(report["counterexample"]["input"], "3\n5 6 7\n");
}

#[test]
#[ignore = "slow: it runs many searches"]
fn a_slow_run_on_a_large_input_ends_with_the_search() {
    let slow = "import time\nif int(input()) > 2000: time.sleep(50)\nprint(1)";
    let desk = Desk::with(&[
        ("slow.py", slow),
        ("one.py", "print(1)"),
        ("n.format", "N:1..9999\nA[N]:1..9"),
    ]);
    // Left to its limit, that run would be a time-out.
    let report =
        desk.run("stress slow.py one.py --format n.format --seconds 4 --json").exits(0).json();
    assert_eq!(report["reached"], false);
}

#[test]
#[ignore = "slow: the search takes its time"]
fn a_worst_case_reaches_the_bounds_though_the_largest_random_inputs_get_no_turn() {
    let idle = ("idle.py", "import time; time.sleep(0.2); print(input())");
    let desk = Desk::with(&[idle, ("echo.py", "print(input())"), ("n.format", "N:1..9999\n")]);
    let line = "stress idle.py echo.py --format n.format --seconds 12 --json";
    assert_eq!(desk.run(line).exits(0).json()["reached"], true);
}

#[test]
fn a_folder_of_tests_takes_a_function_or_a_program() {
    let desk = Desk::with(&[
        ("p/1.in", "21\n"),
        ("p/1.out", "42\n"),
        ("function.py", "def solution(n): return 2 * n"),
        ("program.py", "print(2 * int(input()))"),
    ]);
    desk.run("judge p function.py program.py").exits(0);
    desk.run("judge p function.py --input p/1.in").exits(0);
}

#[test]
#[cfg(unix)]
#[ignore = "slow: it builds many programs"]
fn a_guessed_input_that_the_reference_was_not_written_for_is_discarded() {
    // The statement would say that no number is above 7.
    let table = "#include <stdio.h>\nint seen[8], n, x, kinds;
        int main(void) { scanf(\"%d\", &n); while (n--) { scanf(\"%d\", &x); kinds += !seen[x]++ + (x > 7); } printf(\"%d\", kinds); }";
    let silent = "input(); a = set(input().split())\nif max(map(int, a)) < 8: print(len(a))";
    let kinds = ("kinds.py", "input(); print(len(set(input().split())))");
    let desk =
        Desk::with(&[kinds, ("table.c", table), ("silent.py", silent), ("sample.txt", "2\n3 3\n")]);
    desk.write("draft.format", "# [draft]\nN:1..2\nA[N]:1..8\n");
    desk.write("endless.py", format!("{silent}\nelse: print(10**9)"));
    for (reference, cause) in [
        ("table.c", "index 8 out of bounds"),
        ("silent.py", "printed nothing"),
        ("endless.py", "printed 1000000000"),
    ] {
        let line = format!(
            "stress kinds.py {reference} --sample sample.txt --format draft.format --tests 30"
        );
        desk.run(&line).exits(0).says(cause);
    }
}

#[test]
fn a_reference_in_a_folder_brings_the_folders_checker() {
    let any_even = "import sys; sys.exit(int(open(sys.argv[2]).read()) % 2)";
    let desk = Desk::with(&[
        LIST,
        ("four.py", "print(4)"),
        ("p/metadata.yaml", "isSpecialJudge: true"),
        ("p/correct.py", "print(2)"),
    ]);
    let line = "stress four.py p/correct.py --format list.format --tests 9";
    desk.run(line).exits(4).says("has no checker");
    desk.write("p/checker.py", any_even);
    desk.run(line).exits(0);
    desk.write("README.md", UNLABELLED);
    desk.run(line).exits(0);
}
