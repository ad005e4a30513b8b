//! Scoring and counting for many guesses at once: one byte lane a guess.
//!
//! The kernels are generic over the processor's vectors, which are chosen at run time. They are
//! `#[inline(always)]` so that each is compiled with the instructions of the `dispatch!` it is in.

mod count;
mod score;

use fearless_simd::{Simd, prelude::*};

pub(crate) use count::{BYTE_ROWS, Counter, Rows, WideCounter};
pub(crate) use score::{Guesses, Matrix, Numbering, TILE};

/// A table of 16 bytes for [`look_up`].
#[inline(always)]
pub(crate) fn table<S: Simd>(simd: S, entry: impl Fn(usize) -> u8) -> S::u8s {
    let entries: [u8; 16] = std::array::from_fn(entry);
    S::u8s::block_splat(fearless_simd::u8x16::from_slice(simd, &entries))
}

/// Each lane's entry of a [`table`]. No index may exceed 15.
#[inline(always)]
pub(crate) fn look_up<S: Simd>(table: S::u8s, indices: S::u8s) -> S::u8s {
    table.swizzle_dyn_within_blocks(indices)
}

/// The first vector of `bytes`.
#[inline(always)]
pub(crate) fn load<S: Simd>(simd: S, bytes: &[u8]) -> S::u8s {
    S::u8s::from_slice(simd, &bytes[..S::u8s::LEN])
}

/// The lanes whose bits are set, from the lowest.
#[inline(always)]
pub(crate) fn lanes(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lane
    })
}

/// Every set of vector instructions that this processor runs, for tests to compare.
#[cfg(test)]
pub(crate) fn levels() -> Vec<fearless_simd::Level> {
    use fearless_simd::Level;
    let mut levels = vec![Level::baseline(), Level::new()];
    #[cfg(target_arch = "x86_64")]
    {
        levels.extend(Level::new().as_sse4_2().map(Level::Sse4_2));
        levels.extend(Level::new().as_avx2().map(Level::Avx2));
    }
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}
