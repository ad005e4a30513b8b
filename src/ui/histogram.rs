//! How many secrets take how many queries, as bars.

use std::collections::{BTreeMap, BTreeSet};

use simpan_text::{Text, grouped};

use super::{Align, FAINT, Table, styled};

const LONGEST_BAR: u64 = 24;
const MOST_ROWS: u32 = 16;

/// One row per query count, or per range of counts when there are many, with each series of
/// `queries -> secrets` side by side under its heading.
pub(crate) fn histogram(heading: &Text, series: &[(Text, &BTreeMap<u32, u32>)]) -> Table {
    let counts: BTreeSet<u32> = series.iter().flat_map(|(_, bars)| bars.keys().copied()).collect();
    let step = match counts.last() {
        Some(&worst) if counts.len() > MOST_ROWS as usize => worst / MOST_ROWS + 1,
        _ => 1,
    };
    let starts: BTreeSet<u32> = counts.iter().map(|count| count - count % step).collect();
    let height = |bars: &BTreeMap<u32, u32>, start: u32| -> u64 {
        bars.range(start..start + step).map(|(_, &secrets)| u64::from(secrets)).sum()
    };
    let heights = series.iter().flat_map(|(_, bars)| starts.iter().map(|&at| height(bars, at)));
    let tallest = heights.max().unwrap_or(0).max(1);

    let mut columns = vec![Align::Right];
    columns.extend(series.iter().flat_map(|_| [Align::Right, Align::Left]));
    let mut table = Table::new(&columns).indented();
    let faint = |text: &Text| styled(FAINT, text);
    let names = series.iter().flat_map(|(name, _)| [faint(name), String::new()]);
    table.row([faint(heading)].into_iter().chain(names));
    for &start in &starts {
        let label = match step {
            1 => start.to_string(),
            _ => format!("{start}-{}", start + step - 1),
        };
        let bars = series.iter().flat_map(|(_, bars)| {
            let secrets = height(bars, start);
            [grouped(secrets), "█".repeat((secrets * LONGEST_BAR).div_ceil(tallest) as usize)]
        });
        table.row([label].into_iter().chain(bars));
    }
    table
}
