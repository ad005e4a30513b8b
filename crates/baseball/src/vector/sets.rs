//! Which replies each of many guesses gets from some secrets.

use fearless_simd::{Simd, prelude::*};

use super::{Rows, load, look_up, table};

/// Keeps a bit for each reply but the hit. That is several times quicker than counting them.
pub(crate) struct ReplySets<S: Simd> {
    simd: S,
    misses: usize,
    ones: S::u8s,
}

impl<S: Simd> ReplySets<S> {
    /// The replies of one pass: the sixteenth entry of a table is for all the others.
    const PASS: usize = 15;

    #[inline(always)]
    pub(crate) fn new(simd: S, misses: usize) -> Self {
        Self { simd, misses, ones: table(simd, &[0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]) }
    }

    /// For two vectors of guesses: their parts besides the hit and, if asked, how many are singles.
    #[inline(always)]
    pub(crate) fn parts_and_singles<const SINGLES: bool>(
        &self,
        rows: Rows<'_>,
        column: usize,
    ) -> [(S::u8s, S::u8s); 2] {
        let rows = Rows { cells: &rows.cells[column..], ..rows };
        let zero = S::u8s::splat(self.simd, 0);
        let mut found = [(zero, zero); 2];
        if self.misses <= Self::PASS {
            self.pass::<SINGLES, false>(rows, 0, &mut found);
        } else {
            for first in (0..self.misses).step_by(Self::PASS) {
                self.pass::<SINGLES, true>(rows, first, &mut found);
            }
        }
        found
    }

    #[inline(always)]
    fn pass<const SINGLES: bool, const SHIFTED: bool>(
        &self,
        rows: Rows<'_>,
        first: usize,
        found: &mut [(S::u8s, S::u8s); 2],
    ) {
        let simd = self.simd;
        // Entry `r` of the low table, or entry `r + 8` of the high one, is bit `r`.
        let wanted = (1 << (8 * (self.misses - first).min(Self::PASS))) - 1;
        let bits = 0x8040_2010_0804_0201_u128;
        let bits = [
            table(simd, &(bits & wanted).to_le_bytes()),
            table(simd, &(bits << 64 & wanted).to_le_bytes()),
        ];
        let mut once = [[S::u8s::splat(simd, 0); 2]; 2];
        let mut twice = once;
        for &offset in rows.offsets {
            let cells = &rows.cells[offset as usize..offset as usize + 2 * S::u8s::LEN];
            for vector in 0..2 {
                let mut replies = load(simd, &cells[vector * S::u8s::LEN..]);
                if SHIFTED {
                    replies = (replies - first as u8).min(15);
                }
                for half in 0..2 {
                    let bit = look_up::<S>(bits[half], replies);
                    if SINGLES {
                        twice[vector][half] |= once[vector][half] & bit;
                    }
                    once[vector][half] |= bit;
                }
            }
        }
        for (vector, (parts, singles)) in found.iter_mut().enumerate() {
            for half in 0..2 {
                *parts += self.count_ones(once[vector][half]);
                if SINGLES {
                    *singles += self.count_ones(once[vector][half] ^ twice[vector][half]);
                }
            }
        }
    }

    #[inline(always)]
    fn count_ones(&self, bits: S::u8s) -> S::u8s {
        look_up::<S>(self.ones, bits & 15) + look_up::<S>(self.ones, bits >> 4)
    }
}
