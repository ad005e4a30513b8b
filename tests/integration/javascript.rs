//! JavaScript, from the ways to read an input to the line of a crash.

use serde_json::Value;

use crate::support::Desk;

fn doubling() -> Desk {
    Desk::with(&[
        ("p/input.format", "N:1..99"),
        ("p/correct.py", "print(2 * int(input()))"),
        ("p/1.in", "21\n"),
    ])
}

fn failure(text: &str, flags: &str) -> Value {
    let desk = doubling();
    desk.write("a.js", text);
    desk.run(&format!("judge p a.js --quick --json{flags}")).exits(1).json()
}

#[test]
#[ignore = "slow: some ways cannot be run warm"]
fn each_usual_way_to_read_gives_the_answer_fresh_and_warm() {
    let desk = doubling();
    desk.write("twice.js", "module.exports = (n) => 2 * n;");
    let file = |path: &str| {
        format!("console.log(2 * require('fs').readFileSync({path}).toString().trim());")
    };
    let readline = "const lines = []; require('readline').createInterface({input: process.stdin, output: process.stdout})
        .on('line', (it) => lines.push(it)).on('close', () => { console.log(2 * lines[0]); process.exit(); console.log(0); });";
    for (text, warning) in [
        (file("0, 'utf8'"), ""),
        (file("'/dev/stdin'"), ""),
        (file("process.platform === 'linux' ? '/dev/stdin' : './input.txt'"), if cfg!(target_os = "linux") { "" } else { "input.txt" }),
        (readline.to_owned(), ""),
        ("let all = ''; process.stdin.on('data', (it) => all += it).on('end', () => process.stdout.write(`${2 * all}`));".into(), ""),
        ("(async () => { for await (const it of require('readline').createInterface(process.stdin)) console.log(2 * it); })();".into(), ""),
        ("const b = Buffer.alloc(9); console.log(2 * b.toString('utf8', 0, require('fs').readSync(0, b)));".into(), ""),
        (format!("calls = (globalThis.calls ?? 0) + 1; if (calls == 1) {}", file("0")), ""),
        (file("'C:\\\\Users\\\\me\\\\input.txt'"), "input.txt"),
        ("import fs from 'fs';\nconsole.log(2 * fs.readFileSync(0));".into(), "a.js:1: `import`"),
        ("console.log(require('./twice')(require('fs').readFileSync(0)));".into(), "twice.js"),
    ] {
        desk.write("a.js", &text);
        let ran = desk.run("judge p a.js --quick").exits(0).says(warning);
        assert_eq!(ran.stderr.is_empty(), warning.is_empty(), "{text}\n{}", ran.stderr);
    }
}

#[test]
#[ignore = "slow: it starts Node.js many times"]
fn a_solution_is_a_function_or_a_constant() {
    let desk = Desk::with(&[
        ("p/input.format", "arg A[1..5]:1..9\narg k:1..9"),
        ("p/correct.py", "def solution(a, k): return [it * k for it in a]"),
    ]);
    for text in [
        "function solution(a, k) { console.log('/', /[/'{]/); return a.map((it) => it * k); }\nsolution([1], 2);",
        "const solution = (a, k) => a.map((it) => BigInt(it * k));",
        "var solution = function (a, k) { return Int32Array.from(a, (it) => it * k); }; module.exports = solution;",
        "export default function solution(a, k) { return a.map((it) => it * k); }",
    ] {
        desk.write("a.js", text);
        desk.run("judge p a.js --quick").exits(0);
    }
    desk.write("a.js", "const solution = (a, k) =>\n  a[9].length;");
    desk.run("judge p a.js --quick").exits(1).says("a.js:2: uncaught TypeError");
    desk.write("a.js", "const other = 1;");
    desk.run("judge p a.js --quick").exits(1).says("Compile error").says("solution");

    // With no format, the files themselves show that they are functions.
    desk.write("a.js", "const solution = n => n > 3 ? 0 : n;");
    desk.write("b.js", "function solution(n) { return n; }");
    desk.write("sample.txt", "5");
    desk.run("stress a.js b.js --sample sample.txt").exits(1).says("Wrong answer");
}

#[test]
#[ignore = "slow: it waits for time limits"]
fn a_failure_has_its_verdict_and_the_learners_line() {
    let read = "const n = Number(require('fs').readFileSync(0));\n";
    for (text, verdict, cause) in [
        (
            "console.log(2 * n);\nif (n > 30) [][0].size;",
            "runtime-error",
            "a.js:3: uncaught TypeError",
        ),
        ("throw 'no';", "runtime-error", "a.js:2: uncaught no"),
        ("const f = (it) => f(it + 1) + 1;\nf(0);", "runtime-error", "a.js:2: stack overflow"),
        ("for (const all = []; ; ) all.push(new Array(1e5).fill(n));", "memory-limit", "128 MB"),
    ] {
        let report = failure(&format!("{read}{text}"), " --memory-limit 128");
        assert_eq!(report["verdict"], verdict, "{report:#}");
        assert!(report["counterexample"]["cause"].as_str().unwrap().contains(cause), "{report:#}");
    }
    let shrunk = failure(&format!("{read}console.log(2 * n);\nif (n > 30) [][0].size;"), "");
    assert_eq!(shrunk["counterexample"]["input"], "31\n");
    assert!(failure("let a;\nlet a;", "")["compiler_log"].as_str().unwrap().starts_with("a.js:2"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_class_is_graded_in_the_sandbox_with_a_deep_stack() {
    let desk = Desk::with(&[("p/1.in", "100000"), ("p/1.out", "100000")]);
    desk.write(
        "class/deep.js",
        "const f = (n) => n && 1 + f(n - 1); console.log(f(+require('fs').readFileSync(0)));",
    );
    desk.write(
        "class/spy.js",
        format!("console.log(require('fs').readFileSync({:?}, 'utf8'));", desk.path("p/1.out")),
    );
    let marks = desk.run("grade p class --json").exits(1).json();
    assert_eq!([0, 1].map(|it| &marks["students"][it]["verdict"]), ["accepted", "runtime-error"]);
}
