//! Why a failure may be no fault of the solution's.

use simpan_text::{Text, say::stress as say};

use super::Checker;

/// Why a failure may be no fault of the solution's.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// Only a guessed format says that the input is legal.
    Guess,
    /// The outputs differ only in form, and nothing says that this matters. The checker, if one that
    /// is built in would do, lets both pass.
    Form(Option<Checker>),
    /// A function returned as a string the number that is expected. Some tables leave out quotes.
    Quotes,
    /// The problem has several right outputs, and no checker.
    SeveralAnswers,
    /// The outputs differ on a sample, and nothing says that only one is right. Learners try the samples
    /// first, so this is how a problem with several right outputs usually shows.
    OnSample,
}

impl Doubt {
    /// Whether the output may be as right as the one that it differs from.
    pub(crate) fn is_of_output(&self) -> bool {
        *self != Self::Guess
    }

    /// What the failure takes for granted.
    pub fn assumed(&self) -> Text {
        match self {
            Self::Guess => say::assumed_legal(),
            Self::Form(Some(checker)) => say::assumed_form(&checker.to_string()),
            Self::Form(None) => say::assumed_order(),
            Self::Quotes => say::assumed_number(),
            Self::SeveralAnswers => say::assumed_one_answer(),
            Self::OnSample => say::assumed_of_sample(),
        }
    }
}
