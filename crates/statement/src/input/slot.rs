//! What the format says of one field: the samples' guess, with the statement's changes.

use std::collections::BTreeSet;

use simpan_format::sketch::{Count, Id, Slot, class};
use simpan_text::say::statement as say;

use super::{
    edit::{Bound, Edits, Limit, quoted},
    field::Field,
    quantity::Quantity,
};
use crate::phrase::Expr;

/// The range of what no sample shows and no sentence bounds.
const UNSEEN: &str = "1..9";

/// No count goes past `cap`.
pub(super) fn slot(fields: &[Field], id: Id, edits: &Edits, cap: i128) -> Slot {
    let field = &fields[id];
    let mut maker =
        Maker { field, id, edits, cap, quotes: Vec::new(), is_guess: false, is_cut: false };
    let mut slot = Slot { seen: Vec::new(), ..field.guess.clone() };
    if field.is_unseen() {
        (slot.values, slot.times) = (UNSEEN.to_owned(), slot.times.map(|_| UNSEEN.to_owned()));
    }
    slot.times = slot.times.map(|guess| maker.range(Quantity::Times(id), &guess));
    let is_open_ended = std::mem::take(&mut maker.is_guess);
    if let Some((all, quote)) = edits.one_of(id) {
        slot.values = all.iter().map(|it| field.written(it)).collect::<Vec<_>>().join("|");
        (slot.letters, slot.is_split) = (None, false);
        maker.credit(quote);
    } else if field.source.is_some() {
        maker.is_guess = true;
    } else if field.seen.is_word && edits.ends(id, true).next().is_some() {
        // A number that is written as a word.
        let range = maker.range(Quantity::Value(id), &maker.value(1));
        (slot.letters, slot.values) = (None, format!("\"{{{}_n:{range}}}\"", field.name));
    } else if edits.alphabets(id).next().is_some()
        || edits.has_length(id)
        || field.seen.is_word
            && (field.is_unseen()
                || !field.guess.values.starts_with(['[', '"', 't']) && !field.is_mark)
    {
        // A pattern in the samples is chance if the statement measures the whole, and names no piece.
        let is_named =
            |piece: Id| fields[piece].called.is_some() || !fields[piece].label.is_empty();
        slot.is_split &=
            !edits.has_length(id) || field.is_clock() || field.seen.pieces.clone().any(is_named);
        maker.word(&mut slot);
    } else if field.seen.is_word || field.is_mark {
        maker.is_guess |= !field.is_mark && slot.values != "true|false";
    } else {
        let also = edits.also(id).map_or(String::new(), |value| format!("{value}|"));
        slot.values = also + &maker.range(Quantity::Value(id), &slot.values);
    }
    if field.seen.array == Some(Count::Free) {
        slot.items = slot.items.map(|guess| maker.range(Quantity::Items(id), &guess));
    }
    if !slot.is_split {
        let guessed = if field.is_unseen() { say::unstated } else { say::guessed };
        slot.notes = maker.quotes.iter().map(|quote| quoted(quote)).collect();
        slot.notes.extend(maker.is_guess.then(|| guessed(&field.name)));
        slot.notes.extend(is_open_ended.then(say::guessed_times));
        slot.notes.extend(maker.is_cut.then(|| say::cut(&field.name)));
    }
    slot
}

/// Whether the tokens of a line are one string, since the statement speaks of them as one.
pub(super) fn is_text(field: &Field, id: Id, edits: &Edits) -> bool {
    let Field { seen, label, parameter, .. } = field;
    let is_line = seen.array == Some(Count::Free) && seen.line.singles == 0 && parameter.is_none();
    let has_spaces = edits.alphabets(id).any(|it| it.0.contains(&' '));
    is_line
        && seen.is_word
        && (edits.has_length(id) || edits.alphabets(id).next().is_some())
        && (has_spaces || seen.items == 1 || !regex!("단어|개의").is_match(label))
}

/// Makes the parts of a slot, and notes where they came from.
struct Maker<'a> {
    field: &'a Field,
    id: Id,
    edits: &'a Edits,
    cap: i128,
    quotes: Vec<String>,
    is_guess: bool,
    is_cut: bool,
}

impl Maker<'_> {
    fn credit(&mut self, quote: &Option<String>) {
        self.is_guess |= quote.is_none();
        self.quotes.extend(quote.clone());
    }

    fn word(&mut self, slot: &mut Slot) {
        let seen = &self.field.seen;
        let is_stated = self.edits.alphabets(self.id).next().is_some();
        let is_number = !seen.is_word && !self.field.is_unseen();
        // The digits of a map or of a binary number are no more than were seen.
        let is_binary = seen.characters.iter().eq(&['0', '1']) && seen.lengths > Some((2, 2));
        let is_map = seen.in_table
            && seen.lengths.is_some_and(|it| it.0 == it.1)
            && self.field.rows().is_some()
            && seen.characters.len() < 5;
        let mut characters = if is_number && !is_stated && !is_binary && !is_map {
            ('0'..='9').collect()
        } else {
            seen.characters.clone()
        };
        let (edits, id) = (self.edits, self.id);
        let all = || edits.alphabets(id);
        // "알파벳" may be said of what another sentence narrows to "소문자".
        let is_wider = |it: &BTreeSet<char>| {
            all().any(|(other, _)| {
                other != it && other.is_subset(it) && other.is_superset(&seen.characters)
            })
        };
        for (alphabet, quote) in all().filter(|it| !is_wider(it.0)) {
            characters.extend(alphabet);
            self.credit(quote);
        }
        self.is_guess |= !is_stated;
        let longest = seen.lengths.map_or(9, |(_, most)| most);
        if is_text(self.field, id, edits) {
            (slot.items, slot.letters) =
                (None, Some(format!("1..{}", seen.items.max(1) * (longest + 1))));
            characters.extend((seen.items > 1).then_some(' '));
        }
        let is_letter = longest == 1 && seen.array.is_none() && slot.letters.is_none();
        if !is_letter || self.edits.has_length(self.id) {
            let guess = slot.letters.take().unwrap_or(if longest == 1 {
                "1".to_owned()
            } else {
                format!("1..{longest}")
            });
            slot.letters = Some(self.range(Quantity::Letters(self.id), &guess));
        }
        if is_stated || !slot.values.starts_with('[') || characters.contains(&' ') {
            slot.values = class(characters);
        }
    }

    /// A range with the stated ends, and the guess's for those that are not stated.
    fn range(&mut self, of: Quantity, guess: &str) -> String {
        let edits = self.edits;
        let ends = |is_high| edits.bounds(of.clone()).filter(move |it| it.0.is_high == is_high);
        let same = ends(false).find(|low| ends(true).any(|high| high.0.limit == low.0.limit));
        if let Some((Bound { limit: Limit::Written(same), .. }, quote)) = same {
            self.credit(quote);
            return same.clone();
        }
        let (low, high) = (self.end(&of, false), self.end(&of, true));
        let is_value = matches!(of, Quantity::Value(_));
        let is_tied = guess.starts_with(char::is_alphabetic) && !guess.contains("..");
        // A few values stay as they were seen, unless the least stated value is above one of them.
        let least = self.field.seen.integers.map(|(least, _)| least);
        let is_listed =
            guess.contains('|') && low.as_ref().is_some_and(|low| low.parse().ok() <= least);
        if high.is_none() && (low.is_none() || is_listed) || is_tied && low != high {
            self.is_guess |= !is_tied || is_value;
            return guess.to_owned();
        }
        let is_amount = is_value && !self.field.counts;
        self.is_guess |= high.is_none() || low.is_none() && is_amount;
        let ends: Vec<&str> = guess.split('|').flat_map(|choice| choice.split("..")).collect();
        let low = low.unwrap_or_else(|| match ends[0].parse::<i64>() {
            Ok(2..) if is_amount || !is_value => "1".to_owned(),
            _ => ends[0].to_owned(),
        });
        let high =
            high.unwrap_or_else(|| match Expr::read(&low).and_then(|(low, _)| low.constant()) {
                Some(low) if self.field.is_unseen() => whole(low + 8),
                _ => ends[ends.len() - 1].to_owned(),
            });
        if low == high { low } else { format!("{low}..{high}") }
    }

    /// The tightest of the ends that are stated outright, or else of the weak ones.
    fn end(&mut self, of: &Quantity, is_high: bool) -> Option<String> {
        let mut bounds: Vec<_> =
            self.edits.bounds(of.clone()).filter(|it| it.0.is_high == is_high).collect();
        let are_weak = bounds.iter().all(|(bound, _)| bound.is_weak);
        bounds.retain(|(bound, _)| bound.is_weak == are_weak);
        let numbers = bounds.iter().filter_map(|(bound, _)| match bound.limit {
            Limit::Number(number) => Some(number),
            Limit::Written(_) => None,
        });
        let best = if is_high { numbers.min() } else { numbers.max() };
        let mut all: Vec<String> = Vec::new();
        for (bound, quote) in bounds {
            let text = match bound.limit {
                Limit::Written(ref text) => text.clone(),
                Limit::Number(number) if Some(number) != best => continue,
                Limit::Number(number) if matches!(of, Quantity::Value(_)) && !self.field.counts => {
                    self.value(number)
                }
                Limit::Number(count) => {
                    self.is_cut |= count > self.cap;
                    whole(count.min(self.cap))
                }
            };
            if !all.contains(&text) {
                all.push(text);
                self.credit(quote);
            }
        }
        tightest(all, is_high)
    }

    /// A number as the samples write this field's.
    fn value(&self, number: i128) -> String {
        let Field { seen, called, is_padded, .. } = self.field;
        let name = called.as_ref().map_or("", |it| &it.word);
        let (sign, size) =
            (if number < 0 { "-" } else { "" }, number.unsigned_abs().min(i64::MAX as u128));
        // `MM` stands for two digits.
        let is_spelled = |width| {
            (seen.is_piece || seen.is_word)
                && name.len() == width
                && name.bytes().all(|it| it == name.as_bytes()[0])
        };
        match seen.lengths {
            _ if seen.places > 0 => {
                let digits = format!("{size:0>width$}", width = seen.places + 1);
                let (whole, fraction) = digits.split_at(digits.len() - seen.places);
                format!("{sign}{whole}.{fraction}")
            }
            Some((least, width)) if least == width && (*is_padded || is_spelled(width)) => {
                format!("{sign}{size:0>width$}")
            }
            _ => whole(number),
        }
    }
}

/// The end that keeps within all of some ends.
fn tightest(all: impl IntoIterator<Item = String>, is_high: bool) -> Option<String> {
    all.into_iter().reduce(|a, b| format!("{}({a}, {b})", if is_high { "min" } else { "max" }))
}

/// A million and more is written with `e` where it can be, since zeros are hard to count.
pub(super) fn whole(number: i128) -> String {
    let text = number.clamp(i64::MIN.into(), i64::MAX.into()).to_string();
    let round = regex!(r"^(-?\d)(0{6,})$").captures(&text);
    round.map_or(text.clone(), |round| format!("{}e{}", &round[1], round[2].len()))
}
