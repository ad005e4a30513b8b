//! The names of sets of candidates in the cache.

use super::{
    sizes::Cap,
    table::{Row, Table},
};
use crate::{
    game::MOST_SYMBOLS,
    symmetry::{LONGEST, pinned_symbol},
};

/// A cap and a whole set of codes, spelled out: two keys are equal only if their sets are the same
/// up to renaming symbols and reordering places, which changes no total.
///
/// The places and symbols are first sorted by how the set uses them, so sets that are the same in
/// that sense nearly always get one key. The hash only finds where a key is kept.
pub(super) struct Key {
    pub(super) words: Vec<u16>,
    pub(super) hash: u64,
}

impl Key {
    pub(super) fn new(table: &Table, rows: &[Row], cap: Cap) -> Self {
        match table.game.length() {
            4 => Self::spell::<4>(table, rows, cap, 4),
            5 => Self::spell::<5>(table, rows, cap, 5),
            length => Self::spell::<LONGEST>(table, rows, cap, length),
        }
    }

    /// Inlined, so that the usual lengths get unrolled loops.
    #[inline(always)]
    fn spell<const ROOM: usize>(table: &Table, rows: &[Row], cap: Cap, length: usize) -> Self {
        let (game, symbols) = (&table.game, table.game.digits().len());
        let code = |row: Row| &game.symbols(table.secret(row))[..length];
        let mut profiles = [[0u32; ROOM]; MOST_SYMBOLS];
        for &row in rows {
            for (place, &symbol) in code(row).iter().enumerate() {
                profiles[usize::from(symbol)][place] += 1;
            }
        }
        let profiles = &mut profiles[..symbols];

        let pinned = pinned_symbol(game);
        let place_ranks = rank_places(profiles, length, pinned.is_some());
        let weights = place_ranks.map(|rank| (symbols as u32).wrapping_pow(rank));
        let mut marks = [0u32; MOST_SYMBOLS];
        for (mark, profile) in marks.iter_mut().zip(&*profiles) {
            for (&count, rank) in profile.iter().zip(place_ranks) {
                *mark = mark.wrapping_add(mix(count + (rank << 16)));
            }
        }
        let names = ranks(marks, symbols, pinned);
        for (profile, name) in profiles.iter_mut().zip(names) {
            *profile = weights.map(|weight| weight.wrapping_mul(name));
        }

        let value = |&row: &Row| -> u32 {
            code(row)
                .iter()
                .enumerate()
                .map(|(at, &symbol)| profiles[usize::from(symbol)][at])
                .sum()
        };
        let mut values: Vec<u32> = rows.iter().map(value).collect();
        values.sort_unstable();
        Self::from_ascending(&values, cap)
    }

    /// Keeps the steps between the values; a word of all ones carries a long step on.
    fn from_ascending(values: &[u32], cap: Cap) -> Self {
        let mut words = Vec::with_capacity(values.len() + 1);
        words.push(cap.0.into());
        let (mut last, mut hash) = (0, u64::from(cap.0));
        for &value in values {
            let mut step = value - last;
            while step >= u16::MAX.into() {
                words.push(u16::MAX);
                step -= u32::from(u16::MAX);
            }
            words.push(step as u16);
            hash = (hash.rotate_left(23) ^ u64::from(value)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            last = value;
        }
        Self { words, hash: hash ^ hash >> 32 }
    }
}

/// Orders the places by digests that no renaming or reordering changes.
#[inline(always)]
fn rank_places<const ROOM: usize>(
    profiles: &[[u32; ROOM]],
    length: usize,
    pin: bool,
) -> [u32; ROOM] {
    let mut colours = [0u32; MOST_SYMBOLS];
    for (colour, profile) in colours.iter_mut().zip(profiles) {
        *colour = profile.iter().sum::<u32>() << 16;
    }
    let mut marks = [0u32; ROOM];
    for _ in 0..length {
        for (profile, colour) in profiles.iter().zip(colours) {
            for (mark, &count) in marks.iter_mut().zip(profile) {
                *mark = mark.wrapping_add(mix(count ^ colour));
            }
        }
        // Places that tie are most likely symmetric, so any of them may be singled out. How the
        // symbols fall there then tells the others apart.
        let tied = (0..length).filter(|&place| marks[..place].contains(&marks[place]));
        let Some(chosen) = tied.min_by_key(|&place| marks[place]) else { break };
        marks[chosen] = mix(!marks[chosen]);
        for (colour, profile) in colours.iter_mut().zip(profiles) {
            *colour = mix(*colour ^ profile[chosen]);
        }
    }
    ranks(marks, length, pin.then_some(0))
}

fn mix(number: u32) -> u32 {
    let mixed = number.wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b)
}

/// Where each of the first `used` marks comes in ascending order. No two come in one place.
#[inline(always)]
fn ranks<const N: usize>(mut marks: [u32; N], used: usize, first: Option<usize>) -> [u32; N] {
    for (at, mark) in marks[..used].iter_mut().enumerate() {
        *mark = if first == Some(at) { 0 } else { *mark & !0x7f | 0x40 | at as u32 };
    }
    let mut ranks = [0; N];
    for (rank, mark) in ranks.iter_mut().zip(&marks[..used]) {
        *rank = marks[..used].iter().map(|other| u32::from(other < mark)).sum();
    }
    ranks
}
