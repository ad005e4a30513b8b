//! Inputs that are drawn to be slow to solve.

use crate::corpus::{features, numbers, parse};
use simpan_dice::Dice;
use simpan_format::Format;

/// Each listed shape at the bounds, with its traits in words.
fn listed(text: &str) -> Vec<(String, String)> {
    let format = parse(text);
    let described = |shape| {
        let input = format.shaped(shape, &[])?.text;
        let traits = format.traits(&input, Some(shape)).into_iter();
        Some((Vec::from_iter(traits.map(|it| it.words.to_string())).join("; "), input))
    };
    format.shapes().iter().filter_map(described).collect()
}

#[track_caller]
fn input_where(text: &str, words: &str) -> String {
    let mut all = listed(text);
    let at = all.iter().position(|it| it.0.contains(words));
    all.swap_remove(at.unwrap_or_else(|| panic!("{words:?} is not in {all:#?}"))).1
}

#[test]
fn whatever_is_drawn_or_cut_is_valid_and_has_the_extents_that_it_says() {
    let (mut dice, mut drawn) = (Dice::new(1), 0);
    for text in features() {
        let format = parse(text);
        let (listed, dimensions) = (format.shapes(), format.dimensions().len());
        for turn in 0..8 {
            let mut shape = listed[dice.below(listed.len())].clone();
            (0..turn / 2).for_each(|_| shape = format.varied(&shape, &mut dice));
            let Some(whole) = format.shaped(&shape, &vec![0.3; dimensions]) else { continue };
            for it in format.cut(&whole.text, &vec![0.5; dimensions]).into_iter().chain([whole]) {
                assert_eq!(format.validate(&it.text).as_ref(), Ok(&it.text), "{text}\n{shape:?}");
                assert_eq!(format.extents(&it.text), Some(it.extents), "{text}\n{shape:?}");
                format.traits(&it.text, Some(&shape));
            }
            drawn += 1;
        }
    }
    assert!(drawn > 7 * features().count(), "{drawn}");
}

#[test]
fn lists_come_sorted_reversed_equal_and_different() {
    let list = |words| numbers(&input_where("N:1..50\nA[N]:1..1e9", words)).remove(1);
    assert!(list("A is sorted").is_sorted() && list("in reverse").iter().rev().is_sorted());
    assert_eq!(list("all of A is 1,000,000,000"), [1_000_000_000; 50]);
    let mut different = list("all values of A differ");
    different.sort_unstable();
    different.dedup();
    assert_eq!(different.len(), 50);
}

#[test]
fn a_tree_without_its_star_has_no_hub_whatever_its_seed() {
    let format = parse("N:2..40\nrepeat N-1: u:1..N v:1..N\nwhere tree(u, v)");
    let (mut dice, mut stars) = (Dice::new(1), 0);
    let varied = (0..40).flat_map(|_| format.shapes()).map(|it| format.varied(&it, &mut dice));
    for shape in varied {
        let Some(drawn) = format.shaped(&shape, &[]) else { continue };
        let mut traits = format.traits(&drawn.text, Some(&shape)).into_iter();
        let Some(star) = traits.find(|it| it.words.to_string().contains("a star")) else {
            continue;
        };
        let mut ends =
            numbers(&format.shaped(&star.without.unwrap(), &[]).unwrap().text)[1..].concat();
        ends.sort_unstable();
        assert!(ends.chunk_by(i64::eq).all(|it| it.len() <= 3), "{ends:?}");
        stars += 1;
    }
    assert!(stars > 20, "{stars}");
}

#[test]
fn texts_come_nested_and_periodic() {
    assert_eq!(input_where("s[1..10]:[()]", "5 × (, then 5 × )"), "((((()))))\n");
    assert_eq!(input_where("s[1..10]:[a-z]", "repeats “ab”"), "ababababab\n");
}

#[test]
fn trees_come_as_paths_stars_and_caterpillars_in_each_order() {
    let text = "N:2..5\nrepeat N-1: u:1..N v:1..N\nwhere tree(u, v)";
    for (words, edges) in [
        ("one long path, listed from the first", [[1, 2], [2, 3], [3, 4], [4, 5]]),
        ("one long path, listed from the far", [[4, 5], [3, 4], [2, 3], [1, 2]]),
        ("a star, listed from the first", [[1, 2], [1, 3], [1, 4], [1, 5]]),
        ("leaf at each step, listed from the first", [[1, 2], [1, 3], [3, 4], [3, 5]]),
    ] {
        assert_eq!(numbers(&input_where(text, words))[1..], edges, "{words}");
    }
}

#[test]
fn a_corridor_winds_through_a_grid() {
    let maze = input_where("N:1..5\nrepeat N: g[N]:[.#]", "one corridor winds");
    assert_eq!(maze, "5\n.....\n####.\n.....\n.####\n.....\n");
}

#[test]
fn a_shape_is_kept_within_a_size_and_knows_its_bounds() {
    let format = parse("N:1..1e6\nrepeat N: w[1..20]:[a-z]");
    let shape = format.shapes().swap_remove(0).up_to(format.power_within(50_000));
    let bytes = format.shaped(&shape, &[]).unwrap().text.len();
    assert!((30_000..=50_000).contains(&bytes), "{bytes}");
    assert_eq!(format.bounds(&shape), [1_000_000]);
}

#[test]
fn dimensions_are_named_as_a_rule_would_write_them() {
    let names = |format: Format| Vec::from_iter(format.dimensions().into_iter().map(|it| it.name));
    assert_eq!(names(parse("s[1..99]:[a-z]")), ["len(s)"]);
    assert_eq!(
        names(parse("N:1..9 K:0..1e9 c:0..3\nrepeat N: w[1..9]:[a-z]")),
        ["N", "K", "len(w[i])"]
    );
}
