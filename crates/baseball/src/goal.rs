//! When a game is over.

use std::{fmt, str::FromStr};

use crate::UnknownName;

/// When a game is over. The best strategies for the two goals differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Once one candidate is left.
    #[default]
    Identify,
    /// Once a query scores all strikes.
    Confirm,
}

impl Goal {
    /// Both goals.
    pub const ALL: &[Self] = &[Self::Identify, Self::Confirm];

    /// Its name on the command line and in strategy files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Identify => "identify",
            Self::Confirm => "confirm",
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Goal {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::find(name, Self::ALL, Self::name)
    }
}
