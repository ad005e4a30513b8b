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
    /// Which bytes have their top bit set.
    fn flagged(self, bytes: &Vector) -> u32;

    /// The first place below `len` where `a` and `b` agree. Both must go on for a vector more.
    #[inline(always)]
    fn first_equal(self, a: &[u8], b: &[u8], len: usize) -> Option<usize> {
        let count = len.div_ceil(WIDTH);
        let (a, b) = (&a.as_chunks().0[..count], &b.as_chunks().0[..count]);
        for nth in 0..count {
            let equal = self.equal(&a[nth], &b[nth]);
            if equal != 0 {
                return Some(nth * WIDTH + equal.trailing_zeros() as usize).filter(|&at| at < len);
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
        if equal == [0; WIDTH] { 0 } else { self.flagged(&equal) }
    }

    #[inline(always)]
    fn flagged(self, bytes: &Vector) -> u32 {
        bytes.as_chunks().0.iter().rev().fold(0, |mask, &word| {
            // The product has the eight top bits side by side in its highest byte.
            let tops = u64::from_le_bytes(word) & 0x8080_8080_8080_8080;
            mask << 8 | (tops.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32
        })
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2;

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "std's vector instructions are unsafe outside `target_feature`")]
mod avx2 {
    use std::arch::x86_64::{_mm256_cmpeq_epi8, _mm256_loadu_si256, _mm256_movemask_epi8};

    use super::{Lanes, Vector};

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

    impl Lanes for Avx2 {
        #[inline(always)]
        fn run<R>(self, work: impl FnOnce() -> R) -> R {
            // SAFETY: `self` exists, so `detect` found every feature that `enabled` asks for.
            unsafe { enabled(work) }
        }

        #[inline(always)]
        fn equal(self, a: &Vector, b: &Vector) -> u32 {
            // SAFETY: `self` proves AVX2, and each unaligned load reads the 32 bytes of one array.
            unsafe {
                let a = _mm256_loadu_si256(a.as_ptr().cast());
                let b = _mm256_loadu_si256(b.as_ptr().cast());
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(a, b)) as u32
            }
        }

        #[inline(always)]
        fn flagged(self, bytes: &Vector) -> u32 {
            // SAFETY: as in `equal`.
            unsafe { _mm256_movemask_epi8(_mm256_loadu_si256(bytes.as_ptr().cast())) as u32 }
        }
    }
}
