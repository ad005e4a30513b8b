//! Comparing 32 bytes at once, with the best instructions this processor has.
//!
//! An engine is generic over [`Lanes`] and marks its functions `#[inline(always)]`, so that they
//! are compiled anew inside [`Lanes::run`], where the instructions are allowed.

use std::{array, ops::Range};

pub(super) const WIDTH: usize = 32;
pub(super) type Vector = [u8; WIDTH];

/// Proof that a set of instructions may be used. Bit `i` of a mask speaks of byte `i`.
pub(super) trait Lanes: Copy {
    /// Calls `work` out of line, with the instructions enabled.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
    /// Which bytes are equal.
    fn equal(self, a: &Vector, b: &Vector) -> u32;
    /// Which bytes have their top bit clear.
    fn unflagged(self, bytes: &Vector) -> u32;
    /// The set of values within `range`, a bit each. A byte must be below 32 or have its top bit
    /// set, and then it is skipped. The slice must go on for a vector more.
    fn values(self, bytes: &[u8], range: Range<usize>) -> u32;

    /// The first place below `len` where `a` and `b` agree. Both must go on for two vectors more.
    #[inline(always)]
    fn first_equal(self, a: &[u8], b: &[u8], len: usize) -> Option<usize> {
        let count = len.div_ceil(2 * WIDTH);
        let (a, b) = (&a.as_chunks().0[..2 * count], &b.as_chunks().0[..2 * count]);
        for nth in 0..count {
            let equal = |half: usize| u64::from(self.equal(&a[2 * nth + half], &b[2 * nth + half]));
            let equal = equal(0) | equal(1) << WIDTH;
            if equal != 0 {
                return Some(2 * nth * WIDTH + equal.trailing_zeros() as usize)
                    .filter(|&at| at < len);
            }
        }
        None
    }

    /// The first `byte` within `range`. The slice must go on for a vector more.
    #[inline(always)]
    fn find(self, bytes: &[u8], range: Range<usize>, byte: u8) -> Option<usize> {
        for at in range.clone().step_by(WIDTH) {
            let equal = self.equal(vector(bytes, at), &[byte; WIDTH]);
            if equal != 0 {
                return Some(at + equal.trailing_zeros() as usize).filter(|&at| at < range.end);
            }
        }
        None
    }

    /// The last `byte` within `range`. The slice must go on for a vector more.
    #[inline(always)]
    fn rfind(self, bytes: &[u8], mut range: Range<usize>, byte: u8) -> Option<usize> {
        while !range.is_empty() {
            let at = range.end.saturating_sub(WIDTH).max(range.start);
            let equal = self.equal(vector(bytes, at), &[byte; WIDTH]) & first(range.end - at);
            if equal != 0 {
                return Some(at + equal.ilog2() as usize);
            }
            range.end = at;
        }
        None
    }
}

#[inline(always)]
pub(super) fn vector(bytes: &[u8], at: usize) -> &Vector {
    bytes[at..].first_chunk().expect("the slice is padded by a vector")
}

/// The mask of a vector's first `count` bytes.
#[inline(always)]
pub(super) fn first(count: usize) -> u32 {
    ((1u64 << count.min(WIDTH)) - 1) as u32
}

/// The places of a mask's set bits, lowest first.
#[inline(always)]
pub(super) fn ones(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}

/// Any processor. The compiler turns the comparison into the target's basic vector instructions.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Lanes for Portable {
    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn equal(self, a: &Vector, b: &Vector) -> u32 {
        let equal = array::from_fn(|at| if a[at] == b[at] { 0xFF } else { 0 });
        if equal == [0; WIDTH] { 0 } else { !self.unflagged(&equal) }
    }

    #[inline(always)]
    fn unflagged(self, bytes: &Vector) -> u32 {
        !bytes.as_chunks().0.iter().rev().fold(0, |mask, &word| {
            // The product has the eight top bits side by side in its highest byte.
            let tops = u64::from_le_bytes(word) & 0x8080_8080_8080_8080;
            mask << 8 | (tops.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32
        })
    }

    #[inline(always)]
    fn values(self, bytes: &[u8], range: Range<usize>) -> u32 {
        let mut values = 0;
        for at in range.clone().step_by(WIDTH) {
            let bytes = vector(bytes, at);
            let lanes = ones(self.unflagged(bytes) & first(range.end - at));
            values = lanes.fold(values, |values, lane| values | 1 << bytes[lane]);
        }
        values
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2;

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "std's vector instructions are unsafe outside `target_feature`")]
mod avx2 {
    use std::{arch::x86_64::*, array, ops::Range};

    use super::{Lanes, Vector, vector};

    /// Made only by [`Avx2::detect`].
    #[derive(Clone, Copy)]
    pub(in crate::duel) struct Avx2(());

    impl Avx2 {
        pub(in crate::duel) fn detect() -> Option<Self> {
            let present = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("popcnt");
            present.then_some(Self(()))
        }
    }

    #[inline(never)]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn enabled<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn load(_: Avx2, bytes: &Vector) -> __m256i {
        // SAFETY: an `Avx2` exists, and the unaligned load reads the 32 bytes of one array.
        unsafe { _mm256_loadu_si256(bytes.as_ptr().cast()) }
    }

    impl Lanes for Avx2 {
        #[inline(always)]
        fn run<R>(self, work: impl FnOnce() -> R) -> R {
            // SAFETY: `self` exists, so `detect` found every feature that `enabled` asks for.
            unsafe { enabled(work) }
        }

        #[inline(always)]
        fn equal(self, a: &Vector, b: &Vector) -> u32 {
            // SAFETY: `self` proves AVX2, and these touch no memory.
            unsafe { _mm256_movemask_epi8(_mm256_cmpeq_epi8(load(self, a), load(self, b))) as u32 }
        }

        #[inline(always)]
        fn unflagged(self, bytes: &Vector) -> u32 {
            // SAFETY: as in `equal`.
            unsafe { !_mm256_movemask_epi8(load(self, bytes)) as u32 }
        }

        #[inline(always)]
        fn values(self, bytes: &[u8], range: Range<usize>) -> u32 {
            let places = load(self, &array::from_fn(|at| at as u8));
            let low_bit = load(self, &array::from_fn(|at| (1u16 << (at % 16)) as u8));
            let high_bit = load(self, &array::from_fn(|at| (1u16 << (at % 16) >> 8) as u8));
            // SAFETY: as in `equal`.
            unsafe {
                // One vector for each byte of the set. A shuffle gives 0 for a flagged byte.
                let mut set = [_mm256_setzero_si256(); 4];
                let (whole, rest) = bytes[range.clone()].as_chunks();
                let past = _mm256_cmpgt_epi8(places, _mm256_set1_epi8(rest.len() as i8 - 1));
                let last = _mm256_or_si256(load(self, vector(bytes, range.end - rest.len())), past);
                for nth in 0..whole.len() + 1 {
                    let bytes = if nth < whole.len() { load(self, &whole[nth]) } else { last };
                    let upper = _mm256_cmpgt_epi8(bytes, _mm256_set1_epi8(15));
                    let low = _mm256_shuffle_epi8(low_bit, bytes);
                    let high = _mm256_shuffle_epi8(high_bit, bytes);
                    set[0] = _mm256_or_si256(set[0], _mm256_andnot_si256(upper, low));
                    set[1] = _mm256_or_si256(set[1], _mm256_andnot_si256(upper, high));
                    set[2] = _mm256_or_si256(set[2], _mm256_and_si256(upper, low));
                    set[3] = _mm256_or_si256(set[3], _mm256_and_si256(upper, high));
                }
                // Interleave them into whole sets, and fold those into one.
                let [a, b, c, d] = set;
                let ab = _mm256_or_si256(_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b));
                let cd = _mm256_or_si256(_mm256_unpacklo_epi8(c, d), _mm256_unpackhi_epi8(c, d));
                let all =
                    _mm256_or_si256(_mm256_unpacklo_epi16(ab, cd), _mm256_unpackhi_epi16(ab, cd));
                let all =
                    _mm_or_si128(_mm256_castsi256_si128(all), _mm256_extracti128_si256::<1>(all));
                let all = _mm_cvtsi128_si64(_mm_or_si128(all, _mm_unpackhi_epi64(all, all)));
                (all | all >> 32) as u32
            }
        }
    }
}
