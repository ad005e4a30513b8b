//! The values that a field may take.
//!
//! They stay near the samples, since an input past an unknown limit makes a right solution look
//! wrong, and they reach down far enough to shrink.

use std::collections::BTreeSet;

use simpan_text::{Text, say::draft as say};

use super::{
    Purpose, Sketch,
    field::{Extent, Field},
    integer,
    role::{Role, numbers_its_rows},
    shape::{Count, Id, Term},
};

/// Words with this many different letters or digits are taken to allow all of them.
const DIVERSE: usize = 7;

/// So many values show how far a field goes.
const MANY: i64 = 8;

type Domain = (Option<String>, String, Option<Text>);

/// The next few numbers, short of a round one, which may be the limit.
fn beyond(most: i64) -> i64 {
    let round = most != 0 && most % 10 == 0;
    most.saturating_add(if round { 0 } else { (10 - most.rem_euclid(10)).min(3) })
}

/// Whether there are too many powers of two, and nothing else but 0, for that to be chance.
fn are_powers(values: &[i64]) -> bool {
    values.iter().all(|&value| value >= 0 && value.count_ones() <= 1)
        && values.iter().filter(|&&value| value > 1).count() > 2
}

pub(super) fn range(least: impl ToString, most: impl ToString) -> String {
    let (least, most) = (least.to_string(), most.to_string());
    if least == most { least } else { format!("{least}..{most}") }
}

fn escaped(text: impl Iterator<Item = char>, signs: &str) -> String {
    text.flat_map(|c| (c == '\\' || signs.contains(c)).then_some('\\').into_iter().chain([c]))
        .collect()
}

/// Text as it stands between a format's quotes.
pub fn literal(text: &str) -> String {
    escaped(text.chars(), "\"{")
}

/// Rising numbers, as ranges where they follow one another.
fn runs<T: Copy>(items: &[T], follows: impl Fn(T, T) -> bool) -> impl Iterator<Item = (T, T)> {
    items.chunk_by(move |&a, &b| follows(a, b)).map(|run| (run[0], run[run.len() - 1]))
}

fn widened(mut characters: BTreeSet<char>, purpose: Purpose) -> BTreeSet<char> {
    for kind in ['a'..='z', 'A'..='Z', '0'..='9'] {
        if purpose == Purpose::Draft && characters.range(kind.clone()).count() >= DIVERSE {
            characters.extend(kind);
        }
    }
    characters
}

/// Characters as a format writes them, such as `[#.a-z]`.
pub fn class(characters: BTreeSet<char>) -> String {
    let characters: Vec<char> = characters.into_iter().collect();
    let follows =
        |a: char, b: char| a.is_alphanumeric() && b.is_alphanumeric() && a as u32 + 1 == b as u32;
    let spelled =
        runs(&characters, follows).map(|(first, last)| match last as u32 - first as u32 {
            0 | 1 => escaped(first..=last, "]-"),
            _ => format!("{first}-{last}"),
        });
    let class: String = spelled.collect();
    format!("[{}]", if class.is_empty() { "a-z" } else { &class })
}

impl Sketch {
    /// The range of a length that the input does not state.
    pub(super) fn lengths(&self, seen: Option<Extent<usize>>) -> String {
        let Extent { least, most } = seen.unwrap_or(Extent { least: 0, most: 1 });
        let most = if self.purpose == Purpose::Draft { beyond(most as i64) } else { most as i64 };
        format!("{}..{}", least.min(1), most.max(1))
    }

    pub(super) fn is_word(&self, id: Id) -> bool {
        self.fields[id].decimals().is_none() || matches!(self.roles[id], Role::Row(_))
    }

    /// One of a field's tokens, as a rule writes it.
    pub(super) fn symbol(&self, id: Id, token: &str) -> String {
        if self.is_word(id) { format!("\"{}\"", literal(token)) } else { token.to_owned() }
    }

    /// A word's length, a field's values, and what the samples had there.
    pub(super) fn domain(&self, id: Id) -> Domain {
        let (field, name) = (&self.fields[id], &self.names[id]);
        let values = |domain: String, seen: String| {
            let seen = (domain != seen).then(|| say::values(name, &seen));
            (None, domain, seen)
        };
        if let Role::Reference(list) = self.roles[id] {
            return (
                None,
                self.names[list].clone(),
                Some(say::taken_from(name, &self.names[list])),
            );
        }
        if field.count == 0 {
            return (None, "0..9".to_owned(), None);
        }
        match (field.integers(), field.decimals()) {
            _ if self.is_word(id) => self.word(id),
            (Some(seen), _) => values(self.integers(id, seen), range(seen.least, seen.most)),
            (_, seen) => {
                let Extent { least, most } = seen.unwrap_or(Extent { least: 0.0, most: 0.0 });
                let places = field.places;
                let low = if least > 0.0 && least < 1.0 {
                    0.1_f64.powi(places as i32)
                } else {
                    least.floor().min(1.0)
                };
                values(format!("{low:.places$}..{:.places$}", most.ceil()), range(least, most))
            }
        }
    }

    /// Whether a field is the first token of lines of several forms.
    pub(super) fn is_key(&self, id: Id) -> bool {
        self.fields.get(id + 1).is_some_and(|rest| !rest.forms.is_empty())
    }

    fn integers(&self, id: Id, Extent { least, most }: Extent<i64>) -> String {
        let (field, role) = (&self.fields[id], self.roles[id]);
        let loose = self.purpose == Purpose::Layout;
        let symbols = self.symbols(id).filter(|values| !role.counts() || are_powers(values));
        let symbols = symbols.filter(|_| {
            self.is_key(id) || !(loose || matches!(role, Role::Index { .. } | Role::Share(_)))
        });
        if let Some(symbols) = symbols {
            let runs = runs(&symbols, |a, b| a + 1 == b).map(|(first, last)| range(first, last));
            return runs.collect::<Vec<_>>().join("|");
        }
        let below = |term: Term, most| format!("min({}, {most})", term.write(&self.names));
        let fixed = matches!(field.repeats.last(), Some(Count::Fixed(_)));
        let numbered = fixed && numbers_its_rows(field);
        let stays_under = |term| field.ties.iter().any(|tie| tie.term == term && tie.excess < 0);
        let (low, high) = match role {
            Role::Index { of, from, .. } => {
                let last = match of {
                    Term::Linear { times, of, plus } => {
                        Term::Linear { times, of, plus: plus + from - 1 }.write(&self.names)
                    }
                    _ => of.write(&self.names) + ["-1", ""][usize::from(from > 0)],
                };
                (least.min(from), last)
            }
            Role::Cases | Role::Side | Role::Size if loose => (least.min(1), most.to_string()),
            _ if loose => (least.min(0), most.to_string()),
            _ if field.is_piece || self.is_mark(id) || numbered => (least, most.to_string()),
            Role::Share(total) => (0, total.write(&self.names)),
            // Three lists of one length are no coincidence.
            _ if field.hidden && least == most && field.count > 2 => (least, most.to_string()),
            Role::Below(term) if self.function && least == 0 && stays_under(term) => {
                (least, format!("min({}-1, {})", term.write(&self.names), beyond(most)))
            }
            Role::Side => (least.min(3), beyond(most).to_string()),
            Role::Size => (least.min(2), beyond(most).to_string()),
            Role::Below(term) if field.is_list() => (least.min(1), below(term, most)),
            Role::Below(term) => (least.min(1), below(term, beyond(most))),
            Role::Count => {
                let less =
                    |term: &Term| matches!(*term, Term::Linear { of, plus: ..0, .. } if of == id);
                let low = least.min(1 + i64::from(self.terms.iter().any(less)));
                let size = field.ties.iter().find(|tie| field.in_table && tie.excess <= 0);
                (low, size.map_or(beyond(most).to_string(), |tie| below(tie.term, most)))
            }
            // Numbers that huddle far from zero, such as years, have a limit below them too.
            _ if least >= 1000 && most / 2 < least && field.count > 1 => (least, most.to_string()),
            // Of many values, the largest may well be the limit.
            _ if field.is_list() && (most < 5 || field.count >= most.min(MANY) as usize) => {
                (least.min(1), most.max(1).to_string())
            }
            _ => (least.min(1), beyond(most).to_string()),
        };
        range(low, high)
    }

    /// The only values that an integer seems to take.
    fn symbols(&self, id: Id) -> Option<Vec<i64>> {
        let field = &self.fields[id];
        let mut values: Vec<i64> =
            field.symbols.as_ref()?.keys().filter_map(|s| integer(s)).collect();
        values.sort_unstable();

        let closed = field.is_closed() && 3 * values.len() <= field.count && values != [0];
        (self.is_key(id) || are_powers(&values) || closed || values == [-1, 1]).then_some(values)
    }

    /// Whether a field is on the line that ends the input.
    fn is_mark(&self, id: Id) -> bool {
        let marked = |field: &Field| field.repeats.first() == Some(&Count::Marked);
        let field = &self.fields[id];
        field.repeats.is_empty() && self.fields[..field.line.first].iter().any(marked)
    }

    fn word(&self, id: Id) -> Domain {
        let (field, name) = (&self.fields[id], &self.names[id]);
        let seen = field.lengths.unwrap_or(Extent { least: 1, most: 1 });
        let words: Vec<&str> =
            field.symbols.iter().flatten().map(|(word, _)| word.as_str()).collect();
        let characters = field.characters.all();
        let digits = characters.iter().all(char::is_ascii_digit);
        if self.function && !field.quoted && !field.is_piece {
            return (None, "true|false".to_owned(), None);
        }
        if field.is_piece && digits && seen.least == seen.most && seen.most <= 4 {
            let tokens = field.tokens(0..field.rows.len());
            let (least, most) = (tokens.clone().min(), tokens.max());
            return (None, range(least.unwrap_or("0"), most.unwrap_or("0")), None);
        }
        let class = class(widened(characters, self.purpose));
        if let Role::Row(length) = self.roles[id] {
            return (Some(length.write(&self.names)), class, None);
        }
        // The first word of a record, or a whole argument, that comes again is seldom a name.
        let leads = field.line.first == id && field.line.fields().len() > 1;
        let is_argument = self.function && !field.is_list() && !field.is_piece;
        let command = (leads || is_argument) && words.len() < field.count;
        let listed = command || field.is_closed();
        let listed = listed
            && !digits
            && !self.grids.iter().any(|grid| grid.field == id && field.array.is_none());
        let letters = seen.least == 1 && seen.most == 1;
        if letters && field.array.is_none() {
            (None, class, None)
        } else if !words.is_empty()
            && seen.least > 0
            && (listed || self.is_key(id) || self.is_mark(id) || letters && words.len() < DIVERSE)
        {
            let words: Vec<String> = words.iter().map(|word| self.symbol(id, word)).collect();
            (None, words.join("|"), None)
        } else if seen.least == seen.most && (letters || field.count > 2) {
            (Some(seen.most.to_string()), class, None)
        } else {
            let lengths = self.lengths(Some(seen));
            (Some(lengths), class, Some(say::length(name, &range(seen.least, seen.most))))
        }
    }
}
