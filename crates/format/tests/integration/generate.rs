//! What generation promises: valid inputs, every bound, every symbol, and the same bytes for ever.

use std::collections::BTreeSet;

use crate::corpus::{numbers, parse, shrink, texts, titled};
use simpan_format::Format;

/// A few hundred inputs that a person could read.
fn small(format: &Format) -> impl Iterator<Item = String> {
    (0..360).map(|seed| format.generate(seed as usize % 36, seed).unwrap())
}

fn largest(format: &Format, seeds: u64) -> impl Iterator<Item = String> {
    (0..seeds).map(|seed| format.generate(Format::LARGEST, seed).unwrap())
}

#[test]
fn what_is_generated_validates_and_so_does_what_is_shrunk() {
    for text in texts() {
        let format = parse(text);
        for (seed, size) in (0..).zip([0, 1, 5, 10, 20, 20, 35, 35, 50, Format::LARGEST]) {
            let input =
                format.generate(size, seed).unwrap_or_else(|unmet| panic!("{text}\n{unmet}"));
            assert!(format.validate(&input).as_ref() == Ok(&input), "{text}\n{size} {seed}");
            if size == 20 {
                // Keeping a third of the candidates leads through all the passes.
                shrink(&format, input, 200, |candidate| {
                    assert_eq!(format.validate(candidate).as_deref(), Ok(candidate), "{text}");
                    checksum(candidate).is_multiple_of(3)
                });
            }
        }
    }
}

#[test]
fn small_inputs_stay_small_and_reach_each_bound() {
    let (mut lengths, mut values) = (BTreeSet::new(), BTreeSet::new());
    let (mut modest, mut overflows) = (0, 0);
    for input in small(&parse("N:2..1e5\nA[N]:-1e9..1e9")) {
        let list = numbers(&input).remove(1);
        lengths.insert(list.len());
        modest += usize::from(list.iter().all(|value| value.abs() < 200));
        overflows += usize::from(list.iter().sum::<i64>() > i32::MAX.into());
        values.extend(list);
    }
    assert_eq!(lengths, (2..=12).collect());
    for value in [-1_000_000_000, -999_999_999, -1, 0, 1, 999_999_999, 1_000_000_000] {
        assert!(values.contains(&value), "{value}");
    }
    assert!(modest > 250 && overflows > 5, "{modest} {overflows}");

    let alone: BTreeSet<i64> =
        small(&titled("One number")).map(|input| numbers(&input)[0][0]).collect();
    assert!((1..=10).chain([1_000_000_000]).all(|value| alone.contains(&value)), "{alone:?}");
}

#[test]
fn every_symbol_is_reached() {
    let format = parse("s[1..50]:[a-zA-Z0-9] op:\"IN\"|\"OUT\"|\"?\" x:0..6|9|100");
    let mut seen = [BTreeSet::new(), BTreeSet::new(), BTreeSet::new()];
    for input in small(&format) {
        let tokens: Vec<&str> = input.split_whitespace().collect();
        seen[0].extend(tokens[0].chars().map(String::from));
        seen[1].insert(tokens[1].to_owned());
        seen[2].insert(tokens[2].to_owned());
    }
    assert_eq!(seen.map(|symbols| symbols.len()), [62, 3, 9]);
}

#[test]
fn density_and_pattern_vary() {
    let format = parse("N:40..99\nA[N]:0..9");
    let lists: Vec<Vec<i64>> = small(&format).map(|input| numbers(&input).remove(1)).collect();
    let zeros = |list: &[i64]| list.iter().filter(|&&value| value == 0).count();
    let some =
        |shape: &dyn Fn(&[i64]) -> bool| lists.iter().filter(|list| shape(list)).count() >= 3;
    assert!(some(&|list| list.iter().all(|&value| value == list[0] && value > 0)));
    assert!(some(&|list| (32..40).contains(&zeros(list))));
    assert!(some(&|list| list.is_sorted() && list[0] < list[39]));
    assert!(some(&|list| list.iter().rev().is_sorted() && list[0] > list[39]));
    assert!(some(&|list| list.iter().collect::<BTreeSet<_>>().len() == 10));
}

#[test]
fn trees_have_many_shapes() {
    let format = parse("N:30..30\nrepeat N-1: u:1..N v:1..N\nwhere tree(u, v)");
    let highest_degree = |input: String| {
        let ends = numbers(&input)[1..].concat();
        (1..=30).map(|vertex| ends.iter().filter(|&&end| end == vertex).count()).max().unwrap()
    };
    let degrees: BTreeSet<usize> = small(&format).map(highest_degree).collect();
    assert!([2, 3, 6, 29].iter().all(|degree| degrees.contains(degree)), "{degrees:?}");
}

#[test]
fn the_largest_size_has_counts_at_their_bounds_and_some_lopsided() {
    let format = parse("N:1..30 M:1..40\nrepeat N: A[M]:0..1");
    let sides: Vec<Vec<i64>> =
        largest(&format, 100).map(|input| numbers(&input).remove(0)).collect();
    assert!(sides.iter().filter(|sides| **sides == [30, 40]).count() > 60);
    assert!(sides.contains(&vec![1, 40]) && sides.contains(&vec![30, 1]));
}

#[test]
fn rules_hold_at_full_size() {
    for (title, first_line) in [
        ("A permutation", "100000"),
        ("A tree", "100000"),
        ("A simple connected", "1000 50000"),
        ("A sparse symmetric", "60"),
        ("Long adjacency", "2000"),
        ("Sorted intervals", "10000"),
        ("Sorted words", "5000"),
        ("Two lists", "50000"),
        ("BOJ 20056", "50 2500"),
        ("BOJ 21608", "20"),
        ("BOJ 17144", "50 50"),
        ("BOJ 13460", "10 10"),
        ("SWEA 5650", "50"),
    ] {
        assert!(largest(&titled(title), 4).any(|input| input.starts_with(first_line)), "{title}");
    }
}

#[test]
fn counts_whose_product_is_too_large_reach_their_bounds_in_turn() {
    let format = parse("T:1..1e4\nrepeat T:\n  N:1..2e5\n  A[N]:1e16..1e17");
    let (mut cases, mut length) = (0, 0);
    for input in largest(&format, 5) {
        assert!(input.len() <= 4_000_000);
        cases = cases.max(input.lines().count() / 2);
        length = input.lines().map(|line| line.split(' ').count()).fold(length, usize::max);
    }
    assert_eq!((cases, length), (10_000, 200_000));
}

#[test]
fn counts_give_way_to_rules() {
    for text in [
        "N:1..1000\nA[N]:1..3\nwhere distinct(A)",
        "N:2..1e5\nA[N]:1..1e9\nwhere for i, j: i == j or A[i] != A[j]",
        "N:1..1000\nA[N]:0..1\nwhere sum(A) == 500",
        "T:1..50\nrepeat T:\n  N:1..50\n  A[N]:0..9\n  where count(A, 7) == 4\nwhere N % 2 == 1",
        "N:1..1e9 M:1..1e9\nwhere N * N == 4 * M and N % 1000 == 0",
    ] {
        let format = parse(text);
        for size in [0, 30, Format::LARGEST] {
            assert_eq!(format.generate(size, 1).err(), None, "{text}");
        }
    }
}

#[test]
fn a_rule_indented_under_another_repeat_is_still_built() {
    let format = parse("N:500..500\nP[N]:1..N\nrepeat 3:\n  x:1..9\n  where distinct(P)");
    assert_eq!(format.generate(9, 0).err(), None);
    let switched = parse("t:1..2 x:0..9\nrepeat t == 1:\n  y:0..9\n  where x > 0");
    assert!(switched.validate("2 0").is_ok() && switched.validate("1 0\n5").is_err());
}

#[test]
fn what_cannot_be_met_is_named() {
    for (text, blamed) in [
        ("N:4..1e5\nA[N]:1..3\nwhere sorted(A) and distinct(A)", "distinct(A)"),
        ("N:1..500\nrepeat N: A[N]:0..1\nwhere count(A, 2) > 0", "count(A, 2) > 0"),
        ("T:1..99\nrepeat T:\n  repeat 9: a:1..9\n  where a > 9", "a > 9"),
        ("N:2..1e5\nrepeat N: u:1..N v:1..N\nwhere tree(u, v)", "tree(u, v)"),
        ("N:1..9\nx:N+1..N", "x:N+1..N"),
    ] {
        let unmet = parse(text).generate(Format::LARGEST, 0).expect_err(text);
        assert_eq!(&unmet.line[unmet.span.clone()], blamed);
    }
}

/// FNV-1a, which no release of anything can change.
fn checksum(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn the_bytes_of_a_seed_never_change() {
    assert_eq!(
        titled("BOJ 3190").generate(12, 1).unwrap(),
        "6\n3\n6 1\n5 5\n5 4\n4\n7 L\n8 L\n15 L\n16 L\n"
    );
    let inputs = crate::corpus::features()
        .map(parse)
        .flat_map(|format| [0, 9, 18, 27, 36, 60].map(|size| format.generate(size, 2026).unwrap()));
    assert_eq!(checksum(&inputs.collect::<String>()), 13_832_907_732_765_966_177);
}
