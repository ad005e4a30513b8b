//! Inputs as people bring them, and inputs that do not fit.

use simpan_format::{Format, arguments, calls};
use simpan_text::Excerpt;

const ROBOT: &str = "N:3..50 M:3..50\nr:0..N-1 c:0..M-1 d:0..3\nrepeat N: A[M]:0..1
where border(A) == 1 and A[r][c] == 0";
const REPORTS: &str = "hidden n:2..1000 m:1..200000\narg repeat n: id[1..10]:[a-z]
arg repeat m: \"{a:id} {b:id}\"\narg k:1..200\nwhere distinct(id) and a != b";
const GRAPH: &str = "N:2..10\nrepeat N: k:0..N-1 adj[k]:1..N\nwhere symmetric(adj)";
const TREE: &str = "N:1..9\nrepeat N-1: u:1..N v:1..N\nwhere tree(u, v)";
const PAIR: &str = "R:4..9\nhidden p:1..R-3\nA[R]:-1..5\nwhere A[p] == -1 and A[p+1] == -1";

fn validate(format: &str, input: &str) -> Result<String, Excerpt> {
    Format::parse(format).unwrap_or_else(|mistake| panic!("{format}\n{mistake}")).validate(input)
}

#[test]
fn untidy_inputs_are_printed_as_generated_ones_are() {
    for (format, input, tidy) in [
        (
            ROBOT,
            "\u{feff}3\u{a0}3 \n\n1\t1\u{3000}0\n1 1 1\n 1 0 1\n1 1 1",
            "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n",
        ),
        (REPORTS, r#"["a", "bc"], ["bc a"], 2"#, "[\"a\",\"bc\"]\n[\"bc a\"]\n2\n"),
        (REPORTS, "[\n \"a\",\n \"\\u0062\"\n]\t[\"a b\"]\n2\n\n", "[\"a\",\"b\"]\n[\"a b\"]\n2\n"),
        (GRAPH, "3\n1 3\n0\n1 1", "3\n1 3\n0\n1 1\n"),
        (TREE, "1", "1\n"),
        (PAIR, "6\n0 0 -1 -1 0 0", "6\n0 0 -1 -1 0 0\n"),
        ("N:0..3\nA[N]:1..9\nK:1..9", "0\n5", "0\n\n5\n"),
        ("N:0..3\nA[N]:1..9\nK:1..9", "0\n\n5", "0\n\n5\n"),
        ("A[0..3]:1..9\nK:1..9", "\n5", "\n5\n"),
        ("x:-1.00..9.99 y:0.0..1", "-0.5 1", "-0.50 1.0\n"),
        ("\"{h:00..23}{m:00..59} {d:\"IN\"|\"OUT\"}\"", "0509   OUT", "0509 OUT\n"),
        ("repeat 1..9: a:1..9 b:1..9\n\"0 0\"", "1 2\n3 4\n\n0  0\n\n", "1 2\n3 4\n0 0\n"),
        ("A[1..5]:1..9 \"-1\"", "4 5 -1", "4 5 -1\n"),
        ("s[1..20]:[a-z ]", " to be ", "to be\n"),
        (
            "N:1..3\nrepeat N: op:\"push\"|\"pop\" x[op == \"push\"]:1..9",
            "2\npush 3\npop",
            "2\npush 3\npop\n",
        ),
        ("hidden n:1..9\nrepeat n: G[n]:[.#]", "#.\n..", "#.\n..\n"),
        (
            "hidden n:2..9\narg repeat n-1: u:1..n v:1..n\narg b:true|false",
            "[[1, 3], [3, 2]], true",
            "[[1,3],[3,2]]\ntrue\n",
        ),
        ("x:-2^63..2^63-1", "-9223372036854775808", "-9223372036854775808\n"),
    ] {
        assert_eq!(validate(format, input).as_deref(), Ok(tidy), "{format}");
    }
}

#[test]
fn a_misfit_is_blamed_on_its_token() {
    for (format, input, line, token, cause) in [
        (ROBOT, "3 51", 1, "51", "`51` does not fit `M:3..50`"),
        (ROBOT, "3 3\n3 1 0", 2, "3", "`r:0..N-1`, which is 0..2 here"),
        (ROBOT, "3 3x", 1, "3x", "does not fit"),
        (ROBOT, "3 3 3", 1, "3", "line should have ended"),
        (ROBOT, "3\n3", 1, "", "line ends before `M:3..50`"),
        (ROBOT, "3 3\n1 1 0\n1 1", 3, "1 1", " is 2, but should be M = 3"),
        (ROBOT, "3 3\n1 1 0\n1 1 1\n", 3, "", "input ends after 1 of 3 rows"),
        (ROBOT, "3 3\n1 1 0\n1 1 1\n1 0 0\n1 1 1", 4, "0", "`border(A) == 1`"),
        (ROBOT, "3 3\n1 1 0\n1 1 1\n1 1 1\n1 1 1", 4, "1", "`A[r][c] == 0`"),
        (ROBOT, "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n\n7", 7, "7", "input should have ended"),
        (REPORTS, "[\"a\",\"b\"]\n[\"a c\"]\n2", 2, "c", "`b:id`"),
        (REPORTS, "[\"a\",\"b\"]\n[\"a b\",\"b b\"]\n2", 2, "b", "`a != b`"),
        (REPORTS, "[\"a\"]\n[\"a a\"]\n2", 1, "\"a\"", "n:2..1000"),
        (REPORTS, "[\"a\",\"b\"]\n[\"a b\"]", 2, "", "takes 3"),
        (REPORTS, "[\"a\",\"B\"]", 1, "B", "[a-z]"),
        (REPORTS, "[\"a\",7]", 1, "7", "double quotes"),
        (GRAPH, "3\n1 2\n2 1 3\n0", 3, "3", "`symmetric(adj)`"),
        (TREE, "4\n1 2\n2 1\n3 4", 3, "2", "`tree(u, v)`"),
        ("repeat 3: u:1..3 v:1..3\nwhere simple(u, v)", "1 2\n2 3\n2 1", 3, "2", "`simple(u, v)`"),
        ("repeat 2: u:1..3 v:1..3\nwhere simple(u, v)", "1 2\n3 3", 2, "3", "`simple(u, v)`"),
        (
            "repeat 3: u:1..3 v:1..3\nwhere acyclic(u, v)",
            "1 2\n2 3\n3 1",
            3,
            "3",
            "`acyclic(u, v)`",
        ),
        ("s[4]:[()\\[\\]]\nwhere balanced(s)", "([)]", 1, ")", "`balanced(s)`"),
        ("s[3]:[()]\nwhere balanced(s)", "(()", 1, "(", "`balanced(s)`"),
        ("a:-9..9 b:1..9\nwhere gcd(a, b) == 1", "-6 9", 1, "9", "does not hold"),
        (
            "repeat 2: u:1..3 v:1..3\nwhere reaches(u, v, 1, 3)",
            "1 2\n3 2",
            2,
            "3",
            "`reaches(u, v, 1, 3)`",
        ),
        ("repeat 2: G[3]:0..1\nwhere region(G, 0)", "0 1 1\n0 1 0", 2, "0", "`region(G, 0)`"),
        (PAIR, "6\n0 -1 0 -1 0 0", 2, "0", "does not hold"),
        ("A[4]:1..9\nwhere distinct(A)", "3 7 5 7", 1, "7", "`distinct(A)`"),
        ("x:1..9", "99999999999999999999", 1, "99999999999999999999", "does not fit"),
        ("x:0.0..9.9", "1.25", 1, "1.25", "does not fit"),
        ("s[3]:[a-z]", "abcd", 1, "abcd", "length of s is 4, but should be 3"),
    ] {
        let mistake = validate(format, input).expect_err(input);
        let blamed = (mistake.line_number, &mistake.line[mistake.span.clone()]);
        assert_eq!(blamed, (line, token), "{input}: {mistake}");
        assert!(mistake.cause.to_string().contains(cause), "{input}: {mistake}");
    }
}

#[test]
fn a_pasted_row_is_read_as_the_plain_one() {
    let plain = "[[4,-5],[6,7]]\n\"it's\"\nfalse\n";
    let format = "arg repeat 2: x:-9..9 y:-9..9\narg s[1..9]:[a-z']\narg b:true|false";
    for (pasted, parameters) in [
        ("[(4, -5), (6, 7)], 'it\\'s', False", None),
        ("[[4, −5], [6, 7]], “it's”, false", None),
        ("grid = [[4,-5],[6,7]], s=\"it's\",\n on = false", None),
        ("grid\ts\ton\treturn\r\n[[4, -5], [6, 7]]\t\"it's\"\tfalse\t[1]\r\n", None),
        ("\u{feff}grid s on\n[[4, -5],\n [6, 7]] \"it's\" false", None),
        ("grid\ts\ton\tcost\n[[4, -5], [6, 7]]\t\"it's\"\tfalse\t3", Some(3)),
        ("[[4, -5], [6, 7]]\t\"it's\"\tfalse\t\"yes\"", Some(3)),
    ] {
        assert_eq!(calls(pasted, parameters), Ok(vec![plain.to_owned()]), "{pasted}");
        assert_eq!(validate(format, pasted).as_deref(), Ok(plain), "{pasted}");
    }
    assert_eq!(
        arguments("'say \"hi\"', ‘x’, \"“q”\", None").unwrap(),
        "\"say \\\"hi\\\"\"\n\"x\"\n\"“q”\"\nnull\n"
    );
}

#[test]
fn a_tables_rows_are_a_call_each() {
    for (pasted, parameters, expected) in [
        ("[1]\t2\t3\n[4]\t5\t6", Some(2), &["[1]\n2\n", "[4]\n5\n"][..]),
        ("[1], 2\n[4], 5", None, &["[1]\n2\n", "[4]\n5\n"]),
        ("s\n'a'\n'b'", Some(1), &["\"a\"\n", "\"b\"\n"]),
        ("1 2\n3 4", Some(4), &["1\n2\n3\n4\n"]),
        ("1, 2\n[3], [4]", None, &["1\n2\n[3]\n[4]\n"]),
        ("true\n[1]\n[2]", None, &["true\n[1]\n[2]\n"]),
    ] {
        assert_eq!(calls(pasted, parameters).unwrap(), expected, "{pasted}");
    }
    for (pasted, parameters, line, token) in [
        ("[1], 2, 3", Some(2), 1, "3"),
        ("[1]\n2\n3", Some(2), 3, "3"),
        ("[1]", Some(2), 1, "[1]"),
        ("a b result\n1 2 3\n4 5", None, 3, "5"),
        ("([])", None, 1, "("),
        ("a b\n'x\n'", None, 2, "'x"),
    ] {
        let mistake = calls(pasted, parameters).expect_err(pasted);
        assert_eq!((mistake.line_number, &mistake.line[mistake.span.clone()]), (line, token));
    }
}

#[test]
fn arguments_become_one_compact_value_a_line() {
    let tidy = "[[1,2],[]]\n\"a, \\\"b\"\n{\"k\":null}\n-1.50\n";
    for input in [
        tidy,
        "[[1, 2], []], \"a, \\\"b\", {\"k\": null}, -1.50",
        "[[1,\u{a0}2], []]\t\"a, \\\"b\"\t{\"k\":null}\t-1.50\n\n",
        "[\n  [1, 2],\n  [\n  ]\n],\n\"\\u0061, \\\"b\"\n{ \"k\" : null }\n-1.50",
    ] {
        assert_eq!(arguments(input).as_deref(), Ok(tidy));
    }
    for (input, line, token) in
        [("1\n[1 2]", 2, "2"), ("abc", 1, "abc"), ("[1,]", 1, "]"), ("[1\n", 1, "")]
    {
        let mistake = arguments(input).expect_err(input);
        assert_eq!((mistake.line_number, &mistake.line[mistake.span.clone()]), (line, token));
    }
    assert!(arguments(" \n").is_err());
    assert!(arguments(&"[".repeat(100_000)).is_err());
}
