//! The drafts of samples of many layouts.

use simpan_format::{Format, draft, is_draft, layout};
use simpan_text::Locale;

/// A draft without its comments, with ` / ` for its line ends. In samples `/` ends a line.
fn drafted(samples: &[&str]) -> String {
    let samples: Vec<String> = samples.iter().map(|sample| sample.replace('/', "\n")).collect();
    let samples: Vec<&str> = samples.iter().map(String::as_str).collect();
    let text = draft(&samples, None, Locale::En).unwrap();
    let lines = text.lines().skip(1).map(|line| line.split("  # ").next().unwrap().trim_end());
    lines.collect::<Vec<_>>().join(" / ")
}

#[track_caller]
fn assert_drafts(cases: &[(&[&str], &str)]) {
    let wrong = cases.iter().map(|(samples, expected)| (samples, drafted(samples), expected));
    let wrong: Vec<_> = wrong.filter(|(_, found, expected)| found != *expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn counts_are_tied_to_what_they_count() {
    assert_drafts(&[
        (&["5 2/30 12 12 45 7"], "N:1..8 M:1..min(N, 5) / A[N]:1..48"),
        (&["3/14 20 11 14 35 20"], "N:1..6 / A[2*N]:1..38"),
        (
            &["4/10 25/31 12/18 18/40 22/2/15/70"],
            "N:1..7 / repeat N: a:1..40 b:1..28 / where distinct(a, b) / M:1..5 / repeat M: A:1..70",
        ),
        (&["4/3 11 52 30/1 40/0/2 18 18"], "N:1..7 / repeat N: k:0..min(N, 3) A[k]:1..55"),
        (
            &["5 3/12 40 12 33 25/18 18 60 21 10/30 11 45 45 20"],
            "N:3..8 M:3..6 / repeat M: A[N]:1..60",
        ),
        (
            &["2 6/ab..a./.b.aab"],
            r#"N:2..5 M:3..9 / repeat N: S[M]:[.ab] / where for value in "."|"a"|"b": count(S, value) > 0"#,
        ),
    ]);
}

#[test]
fn cases_are_blocks() {
    assert_drafts(&[
        (&["2/4/10 50 30 30/5/20 20 90 40 10"], "T:1..5 / repeat T: /   N:1..8 /   A[N]:1..90"),
        (
            &["2/3 4/0110/1101/0100/2 5/10011/01010"],
            "T:1..5 / repeat T: /   N:2..6 M:3..8 /   repeat N: S[M]:[01]",
        ),
        (
            &[
                "1/40 20 20 31 55 12 60 18 33 47/2/15 15 80 42 27 31 64 90 11 25/3/70 22 22 19 54 38 46 13 29 81",
            ],
            "repeat 3: /   N:1..3 /   A[10]:1..90 / where rising(N)",
        ),
        (&["4/10 90 70 70/5/10 80 70 50 50"], "repeat 2: /   N:1..8 /   A[N]:1..90"),
        (&["2//2/10 50//3/20 20 90"], r#"T:1..5 / repeat T: /   "" /   N:1..6 /   A[N]:1..90"#),
        (
            &["2/3/40 70/40 70/15 12/1/60 33"],
            "T:1..5 / repeat T: /   N:1..6 /   repeat N: a:1..60 b:1..70",
        ),
        (&["30 12/7 45/18 18/25 6/0 0"], "repeat 1..7: /   a:1..30 b:1..48 / X:0 Y:0"),
        (
            &["3/15 40 15/4/22 71 30 22/5/18 18 64 27 90/0"],
            "repeat 1..6: /   N:1..8 /   A[N]:1..90 / X:0",
        ),
        (
            &["red 12/blue 40/red 33", "blue 7/blue 21/red 50/red 18/blue 33"],
            r#"repeat 1..8: /   s:"blue"|"red" a:1..50"#,
        ),
    ]);
}

#[test]
fn what_seldom_holds_by_chance_is_a_rule() {
    assert_drafts(&[
        (&["(a(b))(c)"], "S[1..10]:[()a-c] / where balanced(S)"),
        (&["ab ba", "abcab ccbba", "c a"], "s[1..8]:[a-c] t[1..8]:[a-c] / where len(s) == len(t)"),
        (
            &["7/3 1 2/2 1 3/1 3 2/3 1 2/1 2 3/2 1 3/3 2 1"],
            "N:1..10 / repeat N: /   a:1..min(N, 3) b:1..min(N, 3) w:1..min(N, 3) /   where distinct(a, b, w)",
        ),
    ]);
}

#[test]
fn queries_may_have_several_forms() {
    assert_drafts(&[(
        &["7/add 30/size/add 12/swap 41 25/size/swap 18 12/add 55"],
        r#"N:1..10 / repeat N: s:"add"|"size"|"swap" x[s == "add"]:1..58 y[s == "swap"]:1..44 z[s == "swap"]:1..28"#,
    )]);
}

#[test]
fn values_stay_near_the_samples() {
    assert_drafts(&[
        (&["4/2.50 0.75 11.20 2.50"], "N:1..7 / A[N]:0.01..12.00"),
        (&["6/-40 15 0 15 -7 22"], "N:1..9 / A[N]:-40..25"),
        (&["4/2 0 8 4/0 2 2 0/16 4 0 2/2 2 8 0"], "N:3..7 / repeat N: A[N]:0|2|4|8|16"),
        (&["4/09:15/23:40/07:05/09:15"], r#"N:1..7 / repeat N: "{a:07..23}:{b:05..40}""#),
    ]);
}

#[test]
fn graphs_keep_their_rules() {
    assert_drafts(&[
        (&["6/2 1/1 3/6 3/4 3/5 4"], "N:2..9 / repeat N-1: u:1..N v:1..N / where tree(u, v)"),
        (
            &["5 6/1 2 30/3 2 15/3 4 40/5 4 15/1 5 22/2 4 60"],
            "N:2..8 M:1..9 / repeat M: u:1..N v:1..N a:1..60 / where u != v / where simple(u, v) / where connected(u, v)",
        ),
        (
            &["4/2 2 3/1 1/2 4 1/1 3"],
            "N:2..7 / repeat N: k:1..min(N, 2) A[k]:1..N / where symmetric(A)",
        ),
        (&["6/4 1 6 2 5 3"], "N:2..9 / A[N]:1..N / where distinct(A)"),
        (
            &["4/0 12 35 20/12 0 18 41/35 18 0 27/20 41 27 0"],
            "N:3..7 / repeat N: A[N]:0..41 / where symmetric(A) / where for i: A[i][i] == 0 / where for i, j: i == j or A[i][j] != 0",
        ),
    ]);
}

#[test]
fn grids_keep_their_rules() {
    assert_drafts(&[
        (
            &["4 6/######/#S..##/#.#.E#/######"],
            r##"N:3..7 M:3..9 / repeat N: S[M]:[#.ES] / where border(S) == "#" / where count(S, ".") in 2..7 / where count(S, "E") == 1 / where count(S, "S") == 1"##,
        ),
        (
            &["4 5/2 1/1 1 1 1 1/1 0 0 0 1/1 0 1 0 1/1 1 1 1 1"],
            "N:3..7 M:3..8 / r:1..N c:1..M / repeat N: A[M]:0..1 / where border(A) == 1 / where A[r][c] == 0",
        ),
        (
            &["3 5/11010/01110/00011"],
            r#"N:3..6 M:3..8 / repeat N: S[M]:[01] / where S[0][0] == "1" and S[N-1][M-1] == "1""#,
        ),
        (
            &["5/30 12 12 45 7/2 0 1 1"],
            "N:1..8 / A[N]:1..48 / X:0..N-1 Y:0..N-1 Z:0..N-1 U:0..N-1 / where X + Y + Z + U == N-1",
        ),
    ]);
}

#[test]
fn functions_take_json() {
    assert_drafts(&[
        (
            &["[30, 12, 12, 45], [7, 50, 21, 21], 15"],
            "hidden n:1..7 / arg A[n]:1..48 / arg B[n]:1..50 / arg X:1..18",
        ),
        (
            &["5/[[1, 2], [3, 1], [3, 4], [5, 4]]"],
            "arg N:2..8 / arg repeat N-1: u:1..N v:1..N / where tree(u, v)",
        ),
        (
            &[r#"["kim", "lee", "park"]/["kim lee", "park kim", "kim park", "kim lee"]"#],
            r#"hidden n:1..6 / arg repeat n: S[1..7]:[a-z] / where distinct(S) / hidden m:1..7 / arg repeat m: "{a:S} {b:S}" / where a != b"#,
        ),
        (
            &[r#"["08:10 IN", "09:45 OUT", "11:05 IN", "13:30 IN", "21:00 OUT"]"#],
            r#"hidden n:1..8 / arg repeat n: "{a:08..21}:{b:00..45} {c:"IN"|"OUT"}" / where sorted(a, b)"#,
        ),
        (
            &["[[5], [12, 30], [8, 8, 21]]/false"],
            "hidden n:1..6 / arg repeat n: A[1..6]:1..30 / arg S:true|false",
        ),
        (
            &[r#"2, 4, ["O.O.", "..OO"]"#],
            r#"arg N:2..5 / arg M:3..7 / arg repeat N: S[M]:[.O] / where S[0][0] == "O" and S[N-1][M-1] == "O""#,
        ),
    ]);
}

#[test]
fn what_every_call_has_in_common_is_kept() {
    let text = drafted(&["[70,15,93], \"left\"", "[41,88,20], \"right\"", "[57,12,66], \"left\""]);
    assert!(text.starts_with("hidden n:3 /") && text.ends_with("\"left\"|\"right\""), "{text}");
    assert!(drafted(&["[20,10,30,20], 2", "[10,10,90,10,10,10], 0"]).contains("0..min(n-1, 5)"));
}

#[test]
fn a_function_can_be_asked_for_or_ruled_out() {
    let function = |sample, function| {
        Format::parse(&draft(&[sample], function, Locale::En).unwrap())
            .unwrap()
            .function()
            .is_some()
    };
    assert!(!function("3\n4\n", None) && function("3\n4\n", Some(true)));
    assert!(function("[[]]", None) && !function("[[]]", Some(false)));
    assert!(!function("[[[]]]", None));
}

#[test]
fn a_draft_says_what_was_seen_in_the_readers_language() {
    let english = "\
# [draft] simpan treats this format as a guess until you delete this line. Check it against the statement first.
N:2..7             # seen: N 4
A[N]:1..N          # seen: A 1..4
where distinct(A)  # each number came exactly once
";
    assert_eq!(draft(&["4\n3 1 4 2\n"], None, Locale::En).unwrap(), english);
    let korean = draft(&["4\n3 1 4 2\n"], None, Locale::Ko).unwrap();
    assert!(korean.contains("# 예제: N 4"));
    assert!(is_draft(english) && is_draft(&korean) && !is_draft("# A list\nN:1..9"));
}

#[test]
fn pasted_rows_are_drafted_as_plain_ones() {
    let plain = drafted(&[r#"["ab", "c"], 14, true"#, r#"["cab"], 20, false"#]);
    assert_eq!(drafted(&["['ab', 'c'], 14, True", "[“cab”], 20, False"]), plain);
    assert_eq!(
        drafted(&["w\tk\tup\tresult/['ab', 'c']\t14\ttrue\t1/['cab']\t20\tfalse\t0"]),
        plain
    );
    assert_eq!(drafted(&["a\tb\treturn/30\t50\t80"]), "arg N:1..30 / arg X:1..50");
}

#[test]
fn a_count_that_is_off_by_one_beats_a_fixed_number() {
    let board = "5 3 90/0 1 0 0 0/0 0 0 1 0/0 0 0 0 0/1 0 0 0 1/0 0 1 0 0";
    for (sample, count) in [
        (format!("{board}/2 5/1 1/4 3/5 2"), "repeat M+1"),
        ("5/1 2/1 3/3 4/3 5/2 5 1 4 3".to_owned(), "repeat N-1"),
    ] {
        let draft = drafted(&[&sample]);
        assert!(draft.contains(count), "{draft}");
    }
}

#[test]
fn a_draft_is_known_by_its_mark_or_by_the_first_releases_heading() {
    for (text, expected) in [
        ("# [draft] any words at all\nN:1..9", true),
        ("\u{feff}# My notes\r\n  #[draft]\r\nN:1..9", true),
        (
            "# A guess from the samples. Check it against the statement, then delete this line.",
            true,
        ),
        (
            "# 예제로 추측한 형식입니다. 문제의 입력 조건과 맞는지 확인한 뒤 이 줄을 지우세요.\nN:1..9",
            true,
        ),
        ("# no longer a [draft]\nN:1..9", false),
        ("s[3]:[draft]", false),
    ] {
        assert_eq!(is_draft(text), expected, "{text}");
    }
}

#[test]
fn samples_that_cannot_be_drafted_are_named() {
    let why =
        |samples: &[&str], function| draft(samples, function, Locale::En).unwrap_err().to_string();
    assert!(why(&[], None).starts_with("there is no sample"));
    assert_eq!(why(&["1", " \n"], None), "sample 2 is empty");
    assert!(why(&["a\x1b[2J"], None).starts_with("sample 1 has a control character"));
    assert!(why(&["[1]", "[1"], Some(true)).starts_with("sample 2 is not a function's"));
    assert!(why(&["[1]", "[1], 2"], Some(true)).starts_with("the samples must have the same"));
}

#[test]
fn a_layout_has_loose_bounds_and_only_structure() {
    let format =
        layout(&["4\n2 1\n1 3\n4 3\n50 60 70 80\n", "3\n1 2\n3 2\n55 65 75\n"], false).unwrap();
    assert!(format.validate("2\n1 2\n0 0\n").is_ok());
    assert!(format.validate("2\n1 1\n0 0\n").is_err());
    assert!(format.validate("2\n1 3\n0 0\n").is_err());
}

#[test]
fn prose_has_no_layout() {
    let prose = [
        "it was a dark night\nand cold\nso we all went home early that day\nto sleep\nat last\n",
        "no\nnot a bit of it\n",
        "one line only\n",
    ];
    assert!(layout(&prose, false).is_none());
}

#[test]
fn one_large_input_has_a_layout() {
    let edges: String =
        (2..=60_000_u64).map(|v| format!("{} {v}\n", 1 + v * 7919 % 104_729 % (v - 1))).collect();
    let format = layout(&[&format!("60000\n{edges}")], false).unwrap();
    assert!(format.validate("3\n1 2\n3 1\n").is_ok());
    assert!(format.validate("3\n1 2\n2 1\n").is_err());
}
