//! As much of a type as tells which names may stand for each other.

use simpan_runner::{Language, regex};

/// A type's name without spaces, with `[]` for each dimension. In C every integer is `int`. Where no
/// types are written, a value is an `int` unless it is used as a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Type(pub(crate) String);

impl Type {
    pub(super) fn number() -> Self {
        Self("int".to_owned())
    }

    pub(super) fn written(text: &str, language: Language) -> Self {
        let integer =
            regex!(r"\b(?:(?:unsigned|signed|long|short|int|u?int\d+_t|__int\d+|size_t)\b\s*)+");
        let text = match language.is_c_family() {
            true => integer.replace_all(text, "int "),
            false => text.into(),
        };
        let text = text.replace("std::", "").replace(char::is_whitespace, "");
        Self(text.replace("intdouble", "double").replace("intchar", "char"))
    }

    #[must_use]
    pub(super) fn with(self, end: &str) -> Self {
        Self(self.0 + end)
    }

    /// What indexing it gives.
    pub(crate) fn item(&self) -> Option<Self> {
        let list = regex!(r"^(?:(.*)(?:\[\]|\*)|(?:vector|deque)<(.*)>)$").captures(&self.0);
        let item = list.and_then(|it| Some(it.get(1).or(it.get(2))?.as_str()));
        item.or((self.0 == "string").then_some("char")).map(|it| Self(it.to_owned()))
    }

    /// How often it can be indexed, and what that leaves.
    pub(crate) fn cell(&self) -> (usize, Self) {
        let items = std::iter::successors(Some(self.clone()), Self::item);
        items.enumerate().last().expect("it is the first")
    }

    pub(crate) fn is_number(&self) -> bool {
        matches!(&self.0[..], "int" | "long" | "double" | "float")
    }

    /// Whether it is a number, a letter or a truth.
    pub(crate) fn is_plain(&self) -> bool {
        self.is_number() || matches!(&self.0[..], "char" | "bool" | "boolean" | "short" | "byte")
    }

    /// Whether it is built into the language, and has a fixed size.
    pub(crate) fn is_array(&self) -> bool {
        self.0.ends_with("[]")
    }
}
