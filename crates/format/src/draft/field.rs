//! What the samples have in one place of a layout.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use super::{
    decimal_places,
    forms::{self, Form},
    integer, is_bits,
    shape::{Count, Id, Line, Term},
};

/// A field with more different tokens than this is not a set of symbols.
const SYMBOLS: usize = 16;

/// The least and the most of what was seen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent<T> {
    pub(super) least: T,
    pub(super) most: T,
}

impl<T: Copy + PartialOrd> Extent<T> {
    pub(super) fn widen(extent: &mut Option<Self>, value: T) {
        let extent = extent.get_or_insert(Self { least: value, most: value });
        if value < extent.least {
            extent.least = value;
        }
        if value > extent.most {
            extent.most = value;
        }
    }
}

/// A set that is quick for ASCII, since every character of every sample goes into one.
#[derive(Default)]
pub(super) struct Characters {
    ascii: u128,
    others: BTreeSet<char>,
}

impl Characters {
    fn insert(&mut self, character: char) {
        if character.is_ascii() {
            self.ascii |= 1 << u32::from(character);
        } else {
            self.others.insert(character);
        }
    }

    pub(super) fn all(&self) -> BTreeSet<char> {
        let ascii = (0..128_u8).filter(|code| self.ascii >> code & 1 == 1).map(char::from);
        ascii.chain(self.others.iter().copied()).collect()
    }
}

/// How a field compares with something stated before it, which may bound it or give its length.
pub(super) struct Tie {
    pub(super) term: Term,
    /// The most by which a value exceeded the term.
    pub(super) excess: i64,
    /// The largest share of the term that a value reached.
    pub(super) reach: f64,
    /// Whether every token had as many characters as the term says.
    pub(super) is_length: bool,
}

/// The tokens of one line.
#[derive(Clone, Copy)]
pub(super) struct Row {
    /// Counts lines through all the samples.
    pub(super) time: u32,
    pub(super) end: u32,
}

#[derive(Default)]
pub(super) struct Field {
    pub(super) line: Line,
    pub(super) array: Option<Count>,
    /// The counts of the blocks around it, the outermost first.
    pub(super) repeats: Vec<Count>,
    /// Whether its line is all of a block, and so the row of a table.
    pub(super) in_table: bool,
    /// The field after it in a record.
    pub(super) next: Option<Id>,
    /// Whether it is the length of a function's list, which the input does not print.
    pub(super) hidden: bool,
    /// Whether it is a JSON string, and so no number whatever it holds.
    pub(super) quoted: bool,
    /// If its tokens are all of one pattern, the text around its pieces, and their fields.
    pub(super) template: Option<(Vec<String>, Range<Id>)>,
    pub(super) is_piece: bool,

    pub(super) count: usize,
    /// How many tokens were integers; how many were those or decimals.
    integers: usize,
    numbers: usize,
    /// How many looked like rows of switches.
    bits: usize,
    values: Option<Extent<i64>>,
    decimals: Option<Extent<f64>>,
    pub(super) places: usize,
    pub(super) characters: Characters,
    pub(super) lengths: Option<Extent<usize>>,
    /// How often each token came; `None` once there are too many.
    pub(super) symbols: Option<BTreeMap<String, usize>>,
    /// The tokens on a line, and the times that the innermost block came.
    pub(super) widths: Option<Extent<usize>>,
    pub(super) times: Option<Extent<usize>>,
    pub(super) ties: Vec<Tie>,
    /// All that it was to be compared with.
    pub(super) terms: Vec<Term>,
    /// For an array that may be the rest of a query, what it has held so far; and later, its forms.
    pub(super) after_keys: Option<forms::Seen>,
    pub(super) forms: Vec<Form>,
    /// If it is part of a form, the field that tells the form, and what that has then.
    pub(super) key: Option<(Id, String)>,

    /// The tokens, one a line, of the samples that are small enough to look for rules in.
    text: String,
    pub(super) rows: Vec<Row>,
    /// The number of rows at each end of the innermost block.
    pub(super) groups: Vec<usize>,
    /// If it starts its line, the rows that come after a blank one.
    pub(super) gaps: Vec<usize>,
}

impl Field {
    pub(super) fn new(
        line: Line,
        array: Option<Count>,
        repeats: &[Count],
        in_table: bool,
        terms: &[Term],
    ) -> Self {
        let tie = |&term| Tie { term, excess: i64::MIN, reach: 0.0, is_length: true };
        Self {
            line,
            array,
            repeats: repeats.to_vec(),
            in_table,
            symbols: Some(BTreeMap::new()),
            terms: terms.to_vec(),
            after_keys: (array == Some(Count::Free) && line.singles == 1).then(BTreeMap::new),
            ties: terms.iter().map(tie).collect(),
            ..Self::default()
        }
    }

    /// Notes the tokens of one line, and keeps them too if given their `time`. Returns how many
    /// there were, and the largest integer.
    pub(super) fn see<'a>(
        &mut self,
        tokens: impl Iterator<Item = &'a str>,
        values: &[Option<i64>],
        time: Option<u32>,
    ) -> (usize, Option<i64>) {
        let (mut width, mut largest, mut lengths) = (0, None, None);
        for token in tokens {
            width += 1;
            largest = largest.max(self.note(token));
            Extent::widen(&mut lengths, token.chars().count());
            self.text.extend(time.iter().flat_map(|_| [token, "\n"]));
        }
        self.rows.extend(time.map(|time| Row { time, end: self.text.len() as u32 }));
        Extent::widen(&mut self.widths, width);
        let Some(Extent { least, most }) = lengths else { return (0, None) };
        Extent::widen(&mut self.lengths, least);
        Extent::widen(&mut self.lengths, most);
        self.ties.retain_mut(|tie| {
            let Some(limit) = tie.term.value(values) else { return false };
            tie.is_length &= least == most && most as i64 == limit;
            if let Some(largest) = largest {
                tie.excess = tie.excess.max(largest.saturating_sub(limit));
                tie.reach = tie.reach.max(largest as f64 / limit.max(1) as f64);
            }
            tie.is_length || (largest.is_some() && tie.excess <= 0)
        });
        (width, largest)
    }

    fn note(&mut self, token: &str) -> Option<i64> {
        self.count += 1;
        if let Some(symbols) = &mut self.symbols {
            match symbols.get_mut(token) {
                Some(times) => *times += 1,
                None => drop(symbols.insert(token.to_owned(), 1)),
            }
            self.symbols.take_if(|symbols| symbols.len() > SYMBOLS);
        }
        token.chars().for_each(|character| self.characters.insert(character));
        if self.quoted {
            return None;
        }
        self.bits += usize::from(is_bits(token));
        let value = integer(token);
        if let Some(value) = value {
            self.integers += 1;
            self.numbers += 1;
            Extent::widen(&mut self.values, value);
            Extent::widen(&mut self.decimals, value as f64);
        } else if let (Some(places), Ok(value)) = (decimal_places(token), token.parse()) {
            self.numbers += 1;
            self.places = self.places.max(places);
            Extent::widen(&mut self.decimals, value);
        }
        value
    }

    /// The values, if every token was an integer.
    pub(super) fn integers(&self) -> Option<Extent<i64>> {
        self.values.filter(|_| self.integers == self.count && self.bits < self.count)
    }

    /// The values, if every token was a number that a format can hold.
    pub(super) fn decimals(&self) -> Option<Extent<f64>> {
        let fits = |values: &Extent<f64>| {
            let size = values.most.max(-values.least) + 1.0;
            self.places == 0 || (size < 1e15 && size * 10_f64.powi(self.places as i32) < 9e18)
        };
        self.decimals.filter(|_| self.numbers == self.count && self.bits < self.count).filter(fits)
    }

    /// Whether it has many values at a time: an array, or a column of a table.
    pub(super) fn is_list(&self) -> bool {
        self.array.is_some() || self.in_table
    }

    /// Whether its few tokens came so often that there are likely no others.
    pub(super) fn is_closed(&self) -> bool {
        self.symbols.as_ref().is_some_and(|symbols| {
            let once = symbols.values().filter(|&&times| times == 1).count();
            once <= (self.count / 4).min(3) && 2 * symbols.len() < self.count
        })
    }

    /// The tokens of some kept rows.
    pub(super) fn tokens(&self, rows: Range<usize>) -> impl Iterator<Item = &str> + Clone {
        let end = |rows: usize| rows.checked_sub(1).map_or(0, |last| self.rows[last].end as usize);
        self.text[end(rows.start)..end(rows.end)].split_terminator('\n')
    }

    /// The kept rows of each time that the innermost block was read through.
    pub(super) fn tables(&self) -> Vec<Range<usize>> {
        let starts = std::iter::once(&0).chain(&self.groups);
        let tables = starts.zip(&self.groups).map(|(&start, &end)| start..end);
        tables.filter(|rows| !rows.is_empty()).collect()
    }

    /// The kept rows of each array, or else of each column.
    pub(super) fn lists(&self) -> Vec<Range<usize>> {
        match self.array {
            Some(_) => (0..self.rows.len()).map(|row| row..row + 1).collect(),
            None => self.tables(),
        }
    }

    /// How many blocks are around each of its [`lists`](Self::lists).
    pub(super) fn list_depth(&self) -> usize {
        self.repeats.len().saturating_sub(self.array.is_none().into())
    }

    /// The value that a single token had at some time.
    pub(super) fn value_at(&self, time: u32) -> Option<i64> {
        let row = self.rows.partition_point(|row| row.time <= time).checked_sub(1)?;
        integer(self.tokens(row..row + 1).next()?)
    }
}

/// The value of each single token at some time.
pub(super) fn values_at(fields: &[Field], time: u32) -> Vec<Option<i64>> {
    fields.iter().map(|field| field.value_at(time)).collect()
}

/// Forgets the ties to fields that were integers only some of the time.
pub(super) fn untie_words(fields: &mut [Field]) {
    let whole: Vec<bool> = fields.iter().map(|field| field.integers().is_some()).collect();
    for field in fields {
        field.ties.retain(|tie| tie.term.fields().into_iter().all(|of| whole[of]));
    }
}
