//! Logarithms in whole numbers, so that every platform breaks a near tie the same way.

/// The units in 1.
pub(crate) const ONE: u64 = 1 << 32;

/// The base-2 logarithms of 0 (given as 0) to `most`.
///
/// Each is the sum of those of its prime factors, so sums that are equal on paper are equal here.
pub(crate) fn logarithms(most: usize) -> Vec<u64> {
    let mut logarithms = vec![0; most + 1];
    for prime in 2..=most {
        if logarithms[prime] != 0 {
            continue;
        }
        let logarithm = by_squaring(prime as u64);
        let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
        for power in powers.take_while(|&power| power <= most) {
            for multiple in (power..=most).step_by(power) {
                logarithms[multiple] += logarithm;
            }
        }
    }
    logarithms
}

/// Squaring a number doubles its logarithm, which brings out the next bit.
fn by_squaring(number: u64) -> u64 {
    let mut logarithm = u64::from(number.ilog2());
    let mut mantissa = u128::from(number) << (62 - logarithm);
    for _ in 0..ONE.ilog2() {
        mantissa = (mantissa * mantissa) >> 62;
        let bit = mantissa >> 63;
        mantissa >>= bit;
        logarithm = logarithm * 2 + bit as u64;
    }
    logarithm
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_floating_point_and_adds_up_exactly() {
        let logarithms = logarithms(5000);
        for (number, &logarithm) in logarithms.iter().enumerate().skip(1) {
            assert!((logarithm as f64 / ONE as f64 - (number as f64).log2()).abs() < 1e-8);
        }
        assert_eq!(logarithms[15] + logarithms[14], logarithms[10] + logarithms[21]);
    }
}
