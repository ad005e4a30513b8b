//! What the umpire answers.

use std::fmt;

/// The answer to a guess. It displays as `1S 2B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Reply {
    /// Right symbols in their places.
    pub strikes: u8,
    /// Right symbols elsewhere. Each symbol of the secret is matched at most once.
    pub balls: u8,
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}S {}B", self.strikes, self.balls)
    }
}
