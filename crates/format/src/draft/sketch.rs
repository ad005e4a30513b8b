//! The steps of a draft, for a caller that knows more than the samples do, as a statement's reader.
//!
//! It gets a [`Sketch`], names its fields, edits its [`Slot`]s and [`Rule`]s, and writes it. Nothing
//! here checks the result.

use std::{collections::BTreeSet, ops::Range};

use simpan_text::{Text, say::draft as say};

use super::{
    Purpose, checked, function, input,
    role::{Index, Role},
};
pub use super::{
    Sketch,
    domain::{class, literal},
    forms::Form,
    function::Hint,
    heading::heading,
    rules::Rule,
    search::Prior,
    shape::{Count, Id, Line, Part, Term},
    write::Slot,
};

/// The most different tokens that are told of a field.
const TOKENS: usize = 40;

/// Where a field stands, and what the samples have there.
#[derive(Clone, Debug)]
pub struct Seen {
    /// The line that it is on.
    pub line: Line,
    /// The counts of the blocks around it, the outermost first.
    pub repeats: Vec<Count>,
    /// Its length, if it is an array.
    pub array: Option<Count>,
    /// Whether its line is all of a block, and so the row of a table.
    pub in_table: bool,
    /// Whether it is the length of a function's list, which the input does not print.
    pub hidden: bool,
    /// If its tokens are of one pattern, as `05:34` is, the fields of their pieces.
    pub pieces: Range<Id>,
    /// Whether it is such a piece.
    pub is_piece: bool,
    /// If it is the rest of a query after its key, the forms whose fields are written in its place.
    pub forms: Vec<Form>,
    /// If it is such a field, its form's key. Its `line` is then that of the form's fields alone.
    pub key: Option<String>,
    /// Whether it is taken for characters, and not for a number.
    pub is_word: bool,
    /// Whether it seems to be the number of a vertex, a row or the like.
    pub is_index: bool,
    /// Whether it and the next field seem to be the ends of an edge.
    pub starts_edge: bool,
    /// The most digits after a point.
    pub places: usize,
    /// Its least and its greatest integer.
    pub integers: Option<(i64, i64)>,
    /// The lengths of its shortest and its longest token.
    pub lengths: Option<(usize, usize)>,
    /// The most tokens that it has on a line.
    pub items: usize,
    /// Its characters.
    pub characters: BTreeSet<char>,
    /// Its different tokens, up to a few dozen of them.
    pub symbols: Vec<String>,
}

impl Sketch {
    /// The layout of standard input that best suits the samples and the `prior`. Its last queries
    /// have the `forms` too, whether the samples do or not: each is a key, and how many tokens follow it.
    ///
    /// # Errors
    ///
    /// As [`draft`](super::draft).
    pub fn of_input(
        samples: &[&str],
        prior: Prior,
        forms: &[(String, usize)],
    ) -> Result<Self, Text> {
        let samples = checked(samples.iter().copied().zip(1..))?;
        let layout = input::read(&samples, prior).ok_or_else(say::no_layout)?;
        Ok(Self::new(Purpose::Draft, false, layout, forms))
    }

    /// The layout of a function's arguments, with a hint for each of the first few.
    ///
    /// # Errors
    ///
    /// As [`draft`](super::draft).
    pub fn of_function(samples: &[&str], hints: &[Hint]) -> Result<Self, Text> {
        let layout = function::read(&checked(samples.iter().copied().zip(1..))?, hints)?;
        Ok(Self::new(Purpose::Draft, true, layout, &[]))
    }

    /// A given layout of standard input, if every sample fits it. There may be no sample.
    pub fn of_layout(
        parts: Vec<Part>,
        samples: &[&str],
        forms: &[(String, usize)],
    ) -> Option<Self> {
        let numbered = samples.iter().copied().zip(1..);
        let samples = if samples.is_empty() { Vec::new() } else { checked(numbered).ok()? };
        let fields = input::fit(&parts, &samples).ok()?;
        (samples.is_empty() || input::counts_are_whole(&parts, &fields))
            .then(|| Self::new(Purpose::Draft, false, (parts, fields), forms))
    }

    /// Its layout.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// Each field's name.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The same, to change. Slots and rules use the new ones from then on.
    pub fn names_mut(&mut self) -> &mut [String] {
        &mut self.names
    }

    /// What is known of each field: first the layout's own, then those of forms, then the pieces of patterns.
    pub fn seen(&self) -> Vec<Seen> {
        let seen = |(id, field): (Id, &super::Field)| Seen {
            line: field.line,
            repeats: field.repeats.clone(),
            array: field.array,
            in_table: field.in_table,
            hidden: field.hidden,
            pieces: field.template.as_ref().map_or(0..0, |(_, pieces)| pieces.clone()),
            is_piece: field.is_piece,
            forms: field.forms.clone(),
            key: field.key.clone().map(|key| key.1),
            is_word: field.count > 0 && self.is_word(id),
            is_index: matches!(self.roles[id], Role::Index { .. }),
            starts_edge: matches!(self.roles[id], Role::Index { kind: Index::End(0), .. }),
            places: field.places,
            integers: field.integers().map(|values| (values.least, values.most)),
            lengths: field.lengths.map(|lengths| (lengths.least, lengths.most)),
            items: field.widths.map_or(0, |widths| widths.most),
            characters: field.characters.all(),
            symbols: field
                .tokens(0..field.rows.len())
                .collect::<BTreeSet<_>>()
                .into_iter()
                .take(TOKENS)
                .map(str::to_owned)
                .collect(),
        };
        self.fields.iter().enumerate().map(seen).collect()
    }
}
