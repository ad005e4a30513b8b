//! From a counterexample to the line to fix.

use serde_json::{Value, json};

use crate::support::Desk;

/// The length of the longest run of equal numbers, for each of some lists.
const FORMAT: &str = "T:1..3\nrepeat T:\n  N:1..6\n  A[N]:1..3\n";
const RIGHT: &str = "for _ in range(int(input())):
    n, a = int(input()), input().split()
    best = run = 1
    for i in range(1, n):
        run = run + 1 if a[i] == a[i - 1] else 1
        best = max(best, run)
    print(best)
";
const JAVASCRIPT: &str =
    "const words = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
let at = 1;
for (let t = 0; t < words[0]; t++) {
  const n = words[at++];
  const a = words.slice(at, at += n);
  let best = 1, run = 1;
  for (let i = 1; i < n; i++) {
    run = a[i] === a[i - 1] ? run + 1 : 1;
    best = Math.min(best, run);
  }
  console.log(best);
}
";
const C: &str = r#"#include <stdio.h>
int a[9], best;
int main(void) {
    int t, n;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%d", &a[i]);
        for (int i = 0, run = 0; i < n; i++) {
            run = i && a[i] == a[i - 1] ? run + 1 : 1;
            if (run > best) best = run;
        }
        printf("%d\n", best);
    }
}
"#;
const JAVA: &str = "import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            int n = in.nextInt(), best = 1, run = 1;
            int[] a = new int[n];
            for (int i = 0; i < n; i++) a[i] = in.nextInt();
            for (int i = 1; i <= n; i++) {
                run = a[i] == a[i - 1] ? run + 1 : 1;
                best = Math.max(best, run);
            }
            System.out.println(best);
        }
    }
}
";

/// More than a busy machine needs. A search that has nothing left to try ends sooner.
const TIME: &str = "--explain 120";

fn desk(file: &str, text: &str) -> Desk {
    Desk::with(&[("runs/input.format", FORMAT), ("runs/correct.py", RIGHT), (file, text)])
}

fn judged(desk: &Desk, problem: &str, file: &str, flags: &str) -> Value {
    desk.run(format!("judge {problem} {file} --json {TIME} {flags}").trim_end()).exits(1).json()
}

/// The first suspect is `line`, and the fix has `new` where the file has `old`.
#[track_caller]
fn assert_mends(file: &str, text: &str, line: usize, [old, new]: [&str; 2]) -> String {
    let desk = desk(file, text);
    let report = judged(&desk, "runs", file, "--fix --html page.html");
    assert_eq!(report["suspects"][0]["line"], line, "{report}");
    assert_eq!(report["fix"], json!({"lines": [line], "source": text.replacen(old, new, 1)}));
    assert_eq!(desk.read(file), text);
    desk.read("page.html")
}

#[test]
fn stored_tests_alone_lead_to_the_line_and_only_fix_shows_the_change() {
    let wrong = "n = int(input())\nif n > 10:\n    print('<many>')\nelse:\n    print('few')\n";
    let desk = Desk::with(&[("a.py", wrong)]);
    for n in [1, 9, 10, 11, 12] {
        desk.write(&format!("p/sample_{n}.in"), format!("{n}\n"));
        desk.write(&format!("p/sample_{n}.out"), if n < 10 { "few\n" } else { "<many>\n" });
    }
    let end = |flags: &str| {
        let ran = desk.run(&format!("judge p a.py {TIME} {flags}")).exits(1);
        ran.stdout[ran.stdout.find("Where to look").unwrap()..].to_owned()
    };
    insta::assert_snapshot!(end("--html page.html") + &end("--fix"));
    let page = desk.read("page.html");
    for part in [
        "<dt>n</dt><dd>10</dd>",
        r#"id="line2" class="suspect""#,
        r#"id="line3" class="idle""#,
        "&lt;many&gt;",
    ] {
        assert!(page.contains(part), "{part}");
    }
    assert!(!page.contains("&gt;= 10"));
}

#[test]
fn one_test_is_too_little_to_name_a_line() {
    let files = [
        ("p/sample_1.in", "3\n"),
        ("p/sample_1.out", "9\n"),
        ("a.py", "n = int(input())\nprint(2 * n)\n"),
    ];
    assert_eq!(judged(&Desk::with(&files), "p", "a.py", "")["suspects"], json!([]));
}

#[test]
fn a_fix_that_only_the_small_tests_bear_out_is_not_shown() {
    let desk = Desk::with(&[("a.py", "n = int(input())\nprint(n + 1 if n < 50 else 0)\n")]);
    let large = format!("60\n{}", "0\n".repeat(20_000));
    for (name, input, answer) in [(1, "1\n", "1\n"), (2, "2\n", "2\n"), (3, &large[..], "60\n")] {
        desk.write(&format!("p/sample_{name}.in"), input);
        desk.write(&format!("p/sample_{name}.out"), answer);
    }
    let report = judged(&desk, "p", "a.py", "--fix");
    assert_eq!((&report["suspects"][0]["line"], report.get("fix")), (&json!(2), None));
}

#[test]
#[ignore = "waits for many runs"]
fn a_large_table_that_each_test_fills_hides_no_line() {
    let wrong = "#include <stdio.h>\nint t[1 << 23], n;\nint main() {
        for (int i = 0; i < 1 << 23; i++) t[i] = i;
        scanf(\"%d\", &n);
        printf(\"debug\\n\");
        printf(\"%d\\n\", t[n]);\n}\n";
    let desk = Desk::with(&[("a.c", wrong)]);
    for name in ["1.in", "1.out", "2.in", "2.out"] {
        desk.write(&format!("p/{name}"), &name[..1]);
    }
    let report = desk.run("judge p a.c --json --explain 20").exits(1).json();
    assert_eq!(report["suspects"][0]["line"], 6, "{report}");
}

#[test]
#[ignore = "slow: it runs many searches"]
fn c_gets_a_missing_reset() {
    let page = assert_mends(
        "a.c",
        C,
        7,
        ["        scanf(\"%d\", &n)", "        best = 0;\n        scanf(\"%d\", &n)"],
    );
    assert!(page.contains("<dt>n</dt>"));
}

#[test]
#[ignore = "waits for many runs"]
fn a_failure_that_comes_and_goes_gets_its_line() {
    let text = RIGHT.replace("print(best)", "print(best + os.urandom(1)[0] % 2)");
    let change = ["% 2", "% 1"];
    assert_mends("a.py", &format!("import os\n{text}"), 8, change);
}

#[test]
#[ignore = "waits for many compilers"]
fn a_failure_that_no_copy_repeats_gets_what_the_sanitizers_find() {
    // Only the optimised build is wrong, as where it relies on a step outside an array.
    let text = "#include <stdio.h>
int a[2], n;
int main(void) {
    scanf(\"%d\", &n);
#ifdef __OPTIMIZE__
    printf(\"%d\", 7 + *(a + n) * (n > 1));
#endif
}
";
    let desk = Desk::with(&[("p/1.in", "2\n"), ("p/1.out", "\n"), ("a.c", text)]);
    let ran = desk.run(&format!("judge p a.c {TIME}")).exits(1);
    let (_, advice) = ran.stdout.split_once("Where to look").unwrap();
    assert!(advice.contains("depends on luck") && advice.contains("a.c:6"), "{advice}");
}

#[test]
#[ignore = "waits for many runs"]
fn javascript_gets_the_other_call() {
    assert!(assert_mends("a.js", JAVASCRIPT, 9, ["min", "max"]).contains("<dt>run</dt><dd>2</dd>"));
}

#[test]
#[ignore = "waits for many compilers"]
fn java_gets_the_bound_that_crashes() {
    assert!(assert_mends("Main.java", JAVA, 9, ["i <= n", "i < n"]).contains("<dt>i</dt>"));
}

#[test]
#[ignore = "waits for many compilers"]
fn cpp_gets_a_wider_type_and_c_a_larger_array() {
    let problem = |format, right, file, text| {
        Desk::with(&[("p/input.format", format), ("p/correct.py", right), (file, text)])
    };
    let sum = "#include <iostream>\nint main() {\n    int n, x;\n    int sum = 0;\n    std::cin >> n;\n    while (n--) std::cin >> x, sum += x;\n    std::cout << sum;\n}\n";
    let desk = problem(
        "N:1..9\nA[N]:1..1e9\n",
        "input()\nprint(sum(map(int, input().split())))\n",
        "a.cpp",
        sum,
    );
    let report = judged(&desk, "p", "a.cpp", "--fix");
    assert_eq!(report["fix"]["source"], sum.replace("int sum", "long long sum"));

    let word = "#include <stdio.h>\n#include <string.h>\nint main(void) {\n    char word[20];\n    scanf(\"%s\", word);\n    printf(\"%d\", (int) strlen(word));\n}\n";
    let desk = problem("S[1..150]:[a-z]\n", "print(len(input()))\n", "a.c", word);
    assert_eq!(judged(&desk, "p", "a.c", "--fix")["fix"]["source"], word.replace("20", "1005"));
}

/// Dust spreads cell by cell, where it should all spread at once.
const DUST: &str = "R, C, T = map(int, input().split())
room = [[9] * (C + 2)] + [[9] + list(map(int, input().split())) + [9] for _ in range(R)] + [[9] * (C + 2)]
top = [row[1] for row in room].index(-1)
def blow(r, step, far):
    path = [(r, c) for c in range(2, C)] + [(y, C) for y in range(r, far, step)]
    path += [(far, c) for c in range(C, 1, -1)] + [(y, 1) for y in range(far, r, -step)]
    carried = 0
    for y, x in path:
        room[y][x], carried = carried, room[y][x]
for _ in range(T):
    for r in range(1, R + 1):
        for c in range(1, C + 1):
            part = max(room[r][c], 0) // 5
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 1 <= y <= R and 1 <= x <= C and room[y][x] >= 0:
                    room[y][x] += part
                    room[r][c] -= part
    blow(top, -1, 1)
    blow(top + 1, 1, R)
print(sum(sum(row[1:-1]) for row in room[1:-1]) + 2)
";
/// A cell falls by one row only. The board has numbers for its letters.
const PUYO: &str = r#"#include <cstdio>
#include <vector>
int b[14][8];
std::vector<int> group;
void go(int r, int c, int k) {
    if (b[r][c] != k) return;
    b[r][c] = -k, group.push_back(r * 8 + c);
    go(r + 1, c, k), go(r - 1, c, k), go(r, c + 1, k), go(r, c - 1, k);
}
int main() {
    for (int r = 1; r <= 12; r++) for (int c = 1; c <= 6; c++) { char x; scanf(" %c", &x); b[r][c] = x == '.' ? 0 : x; }
    for (int chain = 0;; chain++) {
        bool popped = false;
        for (int r = 1; r <= 12; r++) for (int c = 1; c <= 6; c++) if (b[r][c] > 0) {
            group.clear(), go(r, c, b[r][c]);
            if (group.size() >= 4) { popped = true; for (int at : group) b[at / 8][at % 8] = 0; }
        }
        if (!popped) return printf("%d", chain), 0;
        for (int r = 12; r >= 1; r--) for (int c = 1; c <= 6; c++) {
            if (b[r][c] < 0) b[r][c] = -b[r][c];
            if (r < 12 && !b[r + 1][c]) b[r + 1][c] = b[r][c], b[r][c] = 0;
        }
    }
}
"#;

#[test]
#[ignore = "waits for many runs"]
fn the_first_step_that_differs_is_found_whatever_the_padding_and_the_symbols() {
    let desk = Desk::with(&[
        ("dust.py", DUST),
        ("puyo.cpp", PUYO),
        ("flat.py", include_str!("../../problems/boj-17144/rejected_in_place.py")),
    ]);
    let step = |problem, file| {
        desk.run(&format!("judge {problem} {file} --json --explain 30")).exits(1).json()["divergence"].clone()
    };
    assert_eq!(step("boj-17144", "dust.py"), json!({"step": 0, "variable": "room", "line": 16}));
    assert_eq!(step("puyo", "puyo.cpp"), json!({"step": 1, "variable": "b", "line": 19}));
    // Its board is one flat list.
    assert_eq!(step("boj-17144", "flat.py"), Value::Null);
}

#[test]
#[ignore = "waits for many runs"]
fn a_student_gets_suspects_and_never_a_fix() {
    let desk = desk("class/kim.py", &RIGHT.replace("max", "min"));
    desk.run("grade runs class --reports pages --explain 10").exits(1);
    let page = desk.read("pages/kim.html");
    assert!(
        page.contains(r#"id="source""#)
            && !page.contains("max(best")
            && !page.contains(r#"id="fix""#)
    );
}
