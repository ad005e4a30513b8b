//! A cell in one byte, chosen so that a square is a single comparison: two cells of neighbouring
//! columns are equal only if both are doubles of one class.
//!
//! A double's byte is its class: the letter as 1 to 10, plus 16 in an odd row. Any other cell has
//! the top bit set, as [`Lanes`](crate::duel::lanes::Lanes) asks of bytes it is to skip.

const LETTER: u8 = 0x0F;
const ODD_ROW: u8 = 0x10;
/// The flags of a cell that is not a double, in an even and in an odd column.
pub(super) const SINGLE: [u8; 2] = [0xA0, 0xB0];
/// Added to those flags, with no letter, where a cell has been removed.
pub(super) const HOLE: u8 = 0x40;

/// Every class is less than this.
pub(super) const CLASSES: usize = 32;

/// The byte for a cell at `slot` that rests on `below`. Both may be letters or encoded cells.
#[inline(always)]
pub(super) fn encode(cell: u8, below: u8, slot: usize, single: u8) -> u8 {
    let double = slot as u8 % 2 * ODD_ROW;
    cell & LETTER | std::hint::select_unpredictable((cell ^ below) & LETTER == 0, double, single)
}

#[inline(always)]
pub(super) fn is_double(cell: u8) -> bool {
    usize::from(cell) < CLASSES
}

/// A double's class. Other cells give a number from [`CLASSES`] to twice that, and never the same
/// one in neighbouring columns.
#[inline(always)]
pub(super) fn index(cell: u8) -> usize {
    usize::from(cell) % (2 * CLASSES)
}

/// `b'A'` to `b'J'`.
pub(super) fn letter(cell: u8) -> u8 {
    b'A' - 1 + (cell & LETTER)
}
