//! What a program writes for each symbol of the right play.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use simpan_problems::Picture;

use super::trace::{At, Layout, Trace, cells};

/// All that each cell holds at some time.
pub(super) type Contents<'a> = HashMap<At, BTreeSet<&'a str>>;

fn contents<'a>(cells: impl Iterator<Item = (At, &'a str)>) -> Contents<'a> {
    let mut all = Contents::new();
    cells.for_each(|(at, it)| _ = all.entry(at).or_default().insert(it));
    all
}

pub(super) fn held<'a>(trace: &Trace<'a>) -> Contents<'a> {
    contents(trace.states.iter().flat_map(|it| cells(&it.rows)))
}

/// The value for each symbol: the one that its cells come to hold, and other cells least. Several
/// symbols may share one, as a snake's head and body do.
pub(super) fn symbols<'a>(
    layout: Layout,
    lessons: &[Trace<'a>],
    held: &[Contents<'a>],
) -> BTreeMap<&'a str, &'a str> {
    let mut with_symbol = BTreeMap::<&str, (usize, BTreeMap<&str, usize>)>::new();
    let (mut with_value, mut all) = (HashMap::<&str, usize>::new(), 0);
    let mut at_start = BTreeMap::<&str, BTreeSet<&str>>::new();
    for (lesson, held) in lessons.iter().zip(held) {
        let placed =
            |it: &'a Picture| cells(&it.rows).map(move |(at, s)| (layout.place(it, at), s));
        for (at, symbol) in lesson.frames.iter().take(1).flat_map(placed) {
            let values = held.get(&at).cloned().unwrap_or_default();
            at_start.entry(symbol).and_modify(|it| *it = &*it & &values).or_insert(values);
        }
        for (at, symbols) in contents(lesson.frames.iter().flat_map(placed)) {
            let values = || held.get(&at).into_iter().flatten();
            all += 1;
            values().for_each(|it| *with_value.entry(it).or_default() += 1);
            for symbol in symbols {
                let (count, with_both) = with_symbol.entry(symbol).or_default();
                *count += 1;
                values().for_each(|it| *with_both.entry(it).or_default() += 1);
            }
        }
    }
    let value = |(symbol, (count, mut with_both)): (&'a str, (usize, BTreeMap<&'a str, usize>))| {
        with_both.retain(|_, both| *both > 1 && 4 * *both >= 3 * count);
        let lead = |(value, &both): (&&str, &usize)| {
            let elsewhere = (with_value[value] - both + 1) as f64 / (all - count + 1) as f64;
            if *value == symbol { 1.0 } else { both as f64 / count as f64 - elsewhere }
        };
        let best = with_both.iter().max_by(|&a, &b| lead(a).total_cmp(&lead(b)))?;
        // If some cells lack it, the program may have several values for this symbol. If none lacks
        // it at the start, the program has more likely gone wrong on its way to a right answer.
        let starts_so = at_start.get(symbol).is_some_and(|it| it.contains(best.0));
        (*best.0 == symbol || *best.1 == count || starts_so).then_some((symbol, *best.0))
    };
    with_symbol.into_iter().filter_map(value).collect()
}
