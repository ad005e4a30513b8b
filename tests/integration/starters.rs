//! Starter programs build, and read the inputs of their formats.

use crate::support::Desk;

/// A format, and something to print that shows whether the last of its input was read rightly.
const READERS: [(&str, &str, &str, &str); 14] = [
    ("T:1..3\nrepeat T:\n  \"\"\n  A[1..3]:1..9 z:0", "2\n\n4 5 0\n\n6 0\n", "A[0]", "4\n6"),
    ("N:1..3\n\"\"\nrepeat N: x:1..9", "2\n\n4\n5\n", "x[1]", "5"),
    (
        "N:1..5 M:1..5\nrepeat N: A[M]:0..1e12",
        "2 2\n1 2\n3 999999999999\n",
        "A[1][1]",
        "999999999999",
    ),
    ("N:1..5\nrepeat N: S[N]:[.#]\nc:[A-Z] x:0.0..9.9", "2\n.#\n##\nQ 1.5\n", "x", "1.5"),
    ("N:2..5\nrepeat N: k:0..N adj[k]:1..N", "2\n0\n2 2 1\n", "adj[1][0]", "2"),
    ("T:1..3\nrepeat T:\n  N:0..3\n  A[2*N]:1..9\n  z:1..9", "2\n0\n\n4\n1\n5 6\n7\n", "z", "4\n7"),
    ("repeat 1..9: a:1..9 b:1..9\nx:0 y:0", "1 2\n3 4\n0 0\n", "b[1]", "4"),
    ("repeat 1..9:\n  N:1..3\n  repeat N: a:1..9\nend:0", "1\n5\n2\n6 \n7\n0\n", "a[0]", "5\n6"),
    (
        "Q:1..9\nrepeat Q: op:\"push\"|\"pop\" x[(op in \"push\")]:1..9\nz:1..9",
        "3\npop\npush 8\npop\n3\n",
        "x[1][0]",
        "8",
    ),
    ("hidden n:1..9\nA[n]:1..9 z:0\nrepeat n: B[0..2]:1..9\nw:1..9", "4 5 0\n\n6 7\n8\n", "w", "8"),
    ("N:1..3\nrepeat N: \"{h:00..23}:{m:00..59} to {z:1..9}\"", "1\n05:34 to 7\n", "z[0]", "7"),
    ("k:0..3 S[k]:[a-z]\nP[1..20]:[a-z ]\nz:1..9", "0\nab cd\n4\n", "P", "ab cd"),
    (
        "int:1..3 i:1..3 EOF:1..3 길이:1..3 _:1..3 lambda:1..3\nrepeat int: line[i]:1..9 class:1..9\nread:1..9 z:1..9",
        "1 2 1 1 1 1\n4 5 6\n7 8\n",
        "z",
        "8",
    ),
    ("N:1..3\nA[N]:1..2\nrepeat sum(A): x:1..9\nz:1..9", "1\n2\n3\n4\n5\n", "A[0]", "2"),
];

/// Each language's extension, how it prints `VALUE`, and its heading for `FUNCTION`.
const LANGUAGES: &[[&str; 3]] = &[
    [
        "cpp",
        "cout << VALUE << '\\n';",
        "int solution(vector<string> id, vector<vector<long long>> u_v, bool class_, vector<double> A, string h_m)",
    ],
    [
        "java",
        "System.out.println(VALUE);",
        "public int solution(String[] id, long[][] u_v, boolean class_, double[] A, String h_m)",
    ],
    [
        "py",
        "print(VALUE)",
        "def solution(id: list[str], u_v: list[list[int]], class_: bool, A: list[float], h_m: str):",
    ],
    ["js", "console.log(String(VALUE));", "function solution(id, u_v, class_, A, h_m)"],
];

/// Writes the starter of the folder `p`, and returns it.
fn starter(desk: &Desk, extension: &str) -> String {
    desk.run(&format!("new p a.{extension}")).exits(0);
    desk.read(&format!("a.{extension}"))
}

#[test]
#[ignore = "slow: builds two programs for each format and language"]
fn starters_read_their_inputs() {
    for (format, input, value, expected) in READERS {
        let desk = Desk::with(&[
            ("p/input.format", format),
            ("p/correct.py", ""),
            ("one/1.in", input),
            ("one/1.out", expected),
        ]);
        for [extension, print, _] in LANGUAGES {
            let starter = starter(&desk, extension);
            // It gets through inputs of every size, and prints nothing.
            desk.run(&format!("judge p a.{extension} --quick")).exits(4).says("Unchecked");
            let turn =
                starter.lines().find(|line| line.contains("Your turn")).unwrap().trim_start();
            desk.write(
                &format!("b.{extension}"),
                starter.replace(turn, &print.replace("VALUE", value)),
            );
            desk.run(&format!("judge one b.{extension} --quick")).exits(0);
        }
    }
}

const FUNCTION: &str = "hidden n:1..9\narg repeat n: id[1..9]:[a-z]\narg repeat n: u:1..n v:1..1e10\n\
    arg class:true|false\narg A[n]:0.0..1.0\narg \"{h:00..23}:{m:00..59}\"";

#[test]
fn a_function_has_the_types_that_the_site_gives() {
    let call = r#"["a"], [[1, 2]], true, [0.5], "01:02""#;
    let desk = Desk::with(&[("p/input.format", FUNCTION), ("p/1.in", call), ("p/1.out", "0")]);
    for [extension, _, heading] in LANGUAGES {
        let starter = starter(&desk, extension);
        assert!(starter.contains(heading), "{starter}");
        desk.run(&format!("judge p a.{extension} --quick")).exits(0);
    }
}

#[test]
fn test_cases_are_solved_inside_their_loop() {
    let format = "T:1..9\nrepeat T:\n  N:1..9\n  repeat N: A[N]:0..9";
    let body = "\
T = int(read())
for tc in range(T):
    N = int(read())
    A = []
    for i in range(N):
        A.append([int(read()) for _ in range(N)])
    # Your turn: print this case's answer.
";
    assert!(starter(&Desk::with(&[("p/input.format", format)]), "py").ends_with(body));
}
