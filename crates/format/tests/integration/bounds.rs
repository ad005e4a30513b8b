//! How far inputs get, and the wider formats around a guess.

use crate::corpus::{numbers, parse, shrink};
use simpan_format::{Format, Loosened, Reached};
use simpan_text::Text;

fn said(texts: Vec<Text>) -> String {
    Text::join(texts, "; ").to_string()
}

fn reached<S: AsRef<str>>(format: &Format, inputs: impl IntoIterator<Item = S>) -> Reached {
    let mut all = Reached::default();
    inputs.into_iter().for_each(|input| all.merge(&format.reached(input.as_ref())));
    all
}

#[test]
fn counts_are_followed_across_inputs() {
    let format = parse("R:1..2000 C:1..3\nrepeat R: s[C]:[ab]\nrepeat 1..40: w[1..9]:[a-z]");
    let got = reached(&format, ["2 1\na\nb\nxyz", "1 3\naba\nx\ny", "no input of this format"]);
    assert_eq!(
        said(format.extremes(&got)),
        "R = 2; C = 3; the number of rows of w = 2; the length of w = 3"
    );
    assert_eq!(
        said(format.shortfalls(&got)),
        "R = 2 of 2,000; the number of rows of w = 2 of 40; the length of w = 3 of 9"
    );
    assert_eq!(said(format.shortfalls(&Reached::default())), "");
}

#[test]
fn a_bound_that_the_rules_put_out_of_reach_gives_way() {
    for (text, expected) in [
        ("N:1..900\nA[N]:1..40|77\nwhere distinct(A)", "N = 1 of 41"),
        ("N:1..900\nrepeat N: w[1..1]:[a-z]\nwhere rising(w)", "N = 1 of 26"),
        ("N:1..900\nA[N]:3..9\nwhere sum(A) <= 100", "N = 1 of 33"),
        ("N:1..900 M:4..4\nA[N]:3..9\nwhere N * M < 100", "N = 1 of 24"),
        ("repeat 2:\n  N:1..900\n  A[N]:0..9\nwhere sum(N) <= 50", "N = 1 of 49"),
        ("N:1..900\nrepeat N: u:1..20 v:1..20\nwhere u < v and distinct(u, v)", "N = 1 of 190"),
        ("N:1..900\nrepeat N: u:1..19 v:u+1..20\nwhere distinct(u, v)", "N = 1 of 190"),
        ("N:1..900\nrepeat N: u:1..20 v:1..20\nwhere simple(u, v)", "N = 1 of 190"),
        ("N:1..900\nrepeat N: u:1..N v:1..N\nwhere u <= v", "N = 1 of 900"),
        ("N:1..900\nA[N]:1..64\nwhere for i, j: i >= j or abs(A[i] - A[j]) > 3", "N = 1 of 16"),
        ("N:1..900\nA[N]:1..64\nwhere for i, j: abs(i - j) != 1 or A[i] != A[j]", "N = 1 of 900"),
        ("N:1..900\nA[N]:1..64\nwhere for i, j: i >= j or A[i] <= A[j]", "N = 1 of 900"),
    ] {
        let format = parse(text);
        let least = reached(&format, (0..1).map(|seed| format.generate(0, seed).unwrap()));
        assert_eq!(said(format.shortfalls(&least)), expected, "{text}");
    }
}

#[test]
fn a_guess_is_widened_one_way_at_a_time() {
    let guess = parse(
        "T:1..4\nrepeat T:\n  N:2..7 K:1..min(N, 5)\n  A[N]:-3..18\n  B[N]:0..1\n  where sorted(A) and K != 2",
    );
    let beyond = guess.beyond();
    let kinds: Vec<Loosened> = beyond.iter().map(|wider| wider.kind.clone()).collect();
    let rule = |text: &str| Loosened::Rule(text.to_owned());
    let (values, counts) = (Loosened::Values, Loosened::Counts);
    assert_eq!(kinds, [values.clone(), counts, values, rule("sorted(A)"), rule("K != 2")]);
    let inputs = [
        ("1\n2 1\n-1000000000 19\n0 1", "A reaches -1,000,000,000", &[0, 2][..]),
        ("1\n8 8\n1 1 1 1 1 1 1 1\n0 0 0 0 0 0 0 0", "N reaches 8; K reaches 8", &[1]),
        ("1\n2 3\n1 1\n0 2", "K reaches 3; B reaches 2", &[2]),
        ("1\n2 1\n2 1\n0 1", "the rule `sorted(A)` does not hold", &[3]),
    ];
    for (input, passed, fitted) in inputs {
        let fits = (0..beyond.len()).filter(|&at| beyond[at].format.validate(input).is_ok());
        assert_eq!(fits.collect::<Vec<_>>(), fitted, "{input}");
        assert_eq!(said(guess.passed(&beyond[fitted[0]].format, input)), passed);
    }
    assert_eq!(said(guess.passed(&parse("x:1..9"), "5")), "");
}

#[test]
#[ignore = "slow: many inputs of the largest size"]
fn larger_counts_stay_within_a_few_megabytes() {
    for (text, least) in [
        ("N:1..8\nA[N]:1..9", 100_000),
        ("N:2..6\nrepeat N: A[N]:0..9", 1400),
        ("N:2..6 M:2..6\nrepeat N: s[M]:[.#]", 100_000),
        ("N:2..6 M:1..9\nrepeat M: u:1..N v:1..N", 100_000),
    ] {
        let wider =
            parse(text).beyond().into_iter().find(|it| it.kind == Loosened::Counts).unwrap();
        let inputs = (0..6).map(|seed| wider.format.generate(Format::LARGEST, seed).unwrap());
        let inputs = inputs.inspect(|input| assert!(input.len() <= 4_000_000, "{text}"));
        assert!(inputs.map(|input| numbers(&input)[0][0]).max() >= Some(least), "{text}");
    }
}

#[test]
fn an_input_from_beyond_shrinks_to_the_threshold() {
    let guess = parse("N:1..8\nA[N]:1..9");
    let beyond = guess.beyond();
    let overflows = |input: &str| numbers(input)[1].iter().any(|value| value * value >= 1 << 31);
    let overruns = |input: &str| numbers(input)[0][0] > 1000;
    let cases =
        [(overflows as fn(&str) -> bool, "A reaches 46,341"), (overruns, "N reaches 1,001")];
    for ((fails, expected), wider) in cases.into_iter().zip(&beyond) {
        let mut inputs = (0..).map(|seed| wider.format.generate(Format::LARGEST, seed).unwrap());
        let best = shrink(&wider.format, inputs.find(|it| fails(it)).unwrap(), 2000, fails).best;
        assert_eq!(said(guess.passed(&wider.format, &best)), expected);
    }
}

#[test]
fn every_wider_format_takes_what_the_guess_does() {
    for text in crate::corpus::texts() {
        let guess = parse(text);
        let inputs = [0, 12, 30].map(|size| guess.generate(size, 3).unwrap());
        for wider in guess.beyond() {
            for input in &inputs {
                assert_eq!(wider.format.validate(input).as_ref(), Ok(input), "{text}");
                assert_eq!(said(guess.passed(&wider.format, input)), "", "{text}\n{input}");
            }
        }
    }
}

/// What a search of small inputs and a few of the largest leaves short.
fn searched(format: &Format, seeds: std::ops::Range<u64>) -> String {
    let small = (0..36).map(|size| format.generate(size, 0).unwrap());
    let largest = seeds.map(|seed| format.generate(Format::LARGEST, seed).unwrap());
    said(format.shortfalls(&reached(format, small.chain(largest))))
}

#[track_caller]
fn assert_reach_their_bounds<'a>(texts: impl IntoIterator<Item = &'a str>) {
    let short = texts.into_iter().map(|text| (text, searched(&parse(text), 0..4)));
    let short: Vec<_> = short.filter(|(_, shortfalls)| !shortfalls.is_empty()).collect();
    assert!(short.is_empty(), "{short:#?}");
}

#[test]
#[ignore = "slow: many inputs of the largest size"]
fn a_search_reaches_every_bound_in_the_corpus() {
    assert_reach_their_bounds(crate::corpus::texts());
}

#[test]
fn rows_whose_length_follows_their_index_reach_the_bounds() {
    assert_reach_their_bounds([
        "H:1..300\nrepeat H: row[1..H]:0..99\nwhere for r: len(row[r]) == r + 1",
        "H:2..300\nrepeat H-1: row[1..999]:0..9\nwhere for r: len(row[r]) + r == H - 1",
        "repeat 1..200: s[1..400]:[*.]\nwhere for r: len(s[r]) == 2 * (len(s) - r) - 1",
        "H:1..300\nrepeat H: k:1..H row[k]:0..9\nwhere for r in 1..H: k[r-1] == r",
        "H:1..9000\nrepeat H: row[1..4]:0..9\nwhere for r: r % 3 < len(row[r]) <= r % 3 + 2",
        "H:1..300\nrepeat H: A[1..H]:0..9\nwhere len(A[0]) == 1 and for r: len(A[r+1]) == len(A[r]) + 1",
        "T:1..5\nrepeat T:\n  H:1..99\n  repeat H: A[1..H]:0..9\n  where for r: len(A[r]) == r + 1",
        "arg A[1..5000]:0..9\narg B[1..5000]:0..9\nwhere len(A) == len(B) and len(A) % 2 == 0",
    ]);
}

#[test]
#[ignore = "slow: many inputs of the largest size"]
fn rules_on_pairs_reach_the_bounds() {
    let rules = [
        "for i, j: i == j or X[i] + X[j] != 10",
        "for i in 0..N-1: for j in i+1..N-1: abs(X[i] - X[j]) >= 3",
        "for i, j: i >= j or X[i] < X[j]",
        "for i, j: X[i] - X[j] <= 50",
        "for i, j: (X[i] + X[j]) % 11 != 0",
    ];
    let texts = rules.map(|rule| format!("N:1..30000\nX[N]:1..1e8\nwhere {rule}"));
    assert_reach_their_bounds(texts.iter().map(String::as_str).chain([
        "N:1..800\nP[N]:1..500\nwhere for i, j: i == j or P[i] != P[j]",
        "N:1..20000\nX[N]:1..60000\nwhere for i, j: i == j or abs(X[i] - X[j]) > 2",
        "N:1..9000\nrepeat N: l:0..1e9 r:0..1e9\nwhere l < r and for i, j: i == j or r[i] <= l[j] or r[j] <= l[i]",
        "N:1..100 M:1..9000\nrepeat M: u:1..N v:1..N\nwhere u < v and distinct(u, v)",
        "N:1..20000\nP[N]:1..N\nwhere for i, j: i == j or P[i] != P[j]",
        "N:1..20000 M:1..20000\nA[N]:1..1e6\nB[M]:1..1e6\nwhere for i, j: A[i] != B[j]",
        "N:1..9000\nrepeat N: x:0..1e5 y:0..1e5\nwhere for i, j: i == j or (x[i]-x[j])^2 + (y[i]-y[j])^2 > 99",
    ]));
}

#[test]
fn one_bad_pair_in_a_long_list_is_found() {
    let format = parse("N:1..1e5\nX[N]:1..1e8\nwhere for i, j: i == j or X[i] + X[j] != 1001");
    let evens: String = (1..50_000).map(|half| format!("{} ", 2 * half)).collect();
    assert!(format.validate(&format!("50000\n{evens}1001")).is_ok());
    let mistake = format.validate(&format!("50000\n{evens}999")).unwrap_err();
    assert_eq!(&mistake.line[mistake.span.clone()], "999");
}

#[test]
fn a_bound_that_generation_misses_is_named() {
    let format = parse(
        "N:1..1e5\nX[N]:2..1e9\nwhere for i, j: i == j or (X[i] * X[j]) % 1009 > 9\nwhere distinct(X)",
    );
    assert!(searched(&format, 0..1).ends_with(" of 100,000"));
}
