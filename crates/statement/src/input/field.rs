//! The fields of a layout, with what the statement calls them.

use simpan_format::sketch::{Count, Id, Part, Seen, Sketch, Slot, Term, literal};

use crate::phrase::{Expr, Name};

pub(super) struct Field {
    pub seen: Seen,
    /// Its name in the format.
    pub name: String,
    /// Its name in the statement.
    pub called: Option<Name>,
    /// The words that it is given with, and those of its whole line.
    pub label: String,
    pub context: String,
    /// The passage that gives it.
    pub passage: Option<usize>,
    /// The function's parameter that it is part of.
    pub parameter: Option<String>,
    /// Whether it counts lines or items.
    pub counts: bool,
    /// Whether it is on the line that ends the input, or tells the form of its line.
    pub is_mark: bool,
    /// Whether its numbers are padded with zeros.
    pub is_padded: bool,
    /// The field that seems to state the length of its words.
    pub width: Option<Id>,
    /// The list that its words seem to be taken from.
    pub source: Option<Id>,
    /// The field that counts the things of which it gives the numbers.
    pub numbers: Option<Id>,
    /// How many items the statement gives it, where the layout does not show that.
    pub told_length: Option<Expr>,
    /// Its symbols, with what they stand for.
    pub legend: Vec<(String, String)>,
    /// The sentences that say which symbols it has.
    pub legend_quote: String,
    /// What the samples alone suggest.
    pub guess: Slot,
}

pub(super) fn fields(sketch: &Sketch) -> Vec<Field> {
    let counts: Vec<Id> =
        sketch.parts().iter().flat_map(Part::terms).flat_map(|it| it.fields()).collect();
    let marked = sketch.parts().iter().find(|part| matches!(part, Part::Repeat(Count::Marked, _)));
    let slots = sketch.slots();
    let named = |text: Option<&String>| sketch.names().iter().position(|name| Some(name) == text);
    let field = |(id, seen): (Id, Seen)| Field {
        // `05` in `05:34` is a number.
        is_padded: seen.is_piece
            && seen.is_word
            && seen.characters.iter().all(char::is_ascii_digit),
        width: named(slots[id].letters.as_ref()),
        source: named(Some(&slots[id].values)),
        counts: counts.contains(&id),
        is_mark: seen.repeats.is_empty()
            && marked.is_some_and(|it| seen.line.first >= it.fields().end),
        seen,
        name: String::new(),
        called: None,
        label: String::new(),
        context: String::new(),
        passage: None,
        parameter: None,
        numbers: None,
        told_length: None,
        legend: Vec::new(),
        legend_quote: String::new(),
        guess: Slot::default(),
    };
    let mut fields: Vec<Field> = sketch.seen().into_iter().enumerate().map(field).collect();
    for id in 0..fields.len() {
        fields[id].clock().for_each(|piece| fields[piece].is_padded = true);
        fields[id].seen.is_word &= !fields[id].is_padded;
        fields[id].width.inspect(|&width| fields[width].counts = true);
    }
    fields
}

/// Gives each field the name that it has been offered, or else the sketch's, and none twice.
pub(super) fn settle_names(fields: &mut [Field], sketch: &mut Sketch) {
    let names = sketch.names_mut();
    let mut taken: Vec<String> =
        "and or not in for true false i j".split(' ').map(str::to_owned).collect();
    let (offered, others): (Vec<Id>, Vec<Id>) =
        (0..fields.len()).partition(|&id| !fields[id].name.is_empty());
    for id in offered.into_iter().chain(others) {
        let wanted = if fields[id].name.is_empty() { &names[id] } else { &fields[id].name };
        let mut all =
            std::iter::once(wanted.clone()).chain((2..).map(|number| format!("{wanted}{number}")));
        names[id] = all.find(|name| !taken.contains(name)).unwrap_or_default();
        taken.push(names[id].clone());
        fields[id].name.clone_from(&names[id]);
    }
    for (field, guess) in fields.iter_mut().zip(sketch.slots()) {
        field.guess = guess;
    }
}

impl Field {
    pub(super) fn call(&mut self, name: &Name) {
        let is_any = regex!("_(i|j|ij|[(]i, ?j[)])$").is_match(&name.word);
        let word = if is_any { name.base() } else { &name.word };
        let word = regex!(r"_(\d)").replace(word, "$1");
        self.name = word.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '_').collect();
        self.called = Some(name.clone());
    }

    /// Its hours, minutes and seconds, if it starts as `05:34` does.
    pub(super) fn clock(&self) -> impl Iterator<Item = Id> + use<> {
        let time = self.seen.symbols.first().and_then(|it| regex!(r"^\d\d(:\d\d){1,2}\b").find(it));
        self.seen.pieces.clone().take(time.map_or(0, |time| time.as_str().split(':').count()))
    }

    pub(super) fn is_clock(&self) -> bool {
        self.clock().next().is_some()
    }

    pub(super) fn counts_cases(&self) -> bool {
        regex!("테스트|케이스|데이터(의| ?[세셋])").is_match(&self.label)
    }

    /// Whether no sample has it.
    pub(super) fn is_unseen(&self) -> bool {
        self.seen.lengths.is_none()
    }

    /// Whether it is a whole word, of a length that no other field gives.
    pub(super) fn is_free_word(&self) -> bool {
        self.seen.is_word && !self.seen.is_piece && self.width.is_none()
    }

    pub(super) fn is_digits(&self) -> bool {
        self.seen.characters.iter().all(char::is_ascii_digit)
    }

    /// The field that counts the innermost block around it.
    pub(super) fn rows(&self) -> Option<Id> {
        Some(self.seen.repeats.last()?.term()?.fields()[0])
    }

    /// The fields that give a grid's height and width.
    pub(super) fn sides(&self) -> Option<[Id; 2]> {
        let width = self.seen.array.and_then(Count::term).map(|it| it.fields()[0]);
        Some([self.rows().filter(|_| self.is_grid())?, width.or(self.width)?])
    }

    /// One of its symbols, as a format writes it.
    pub(super) fn written(&self, symbol: &str) -> String {
        if self.seen.is_word { format!("\"{}\"", literal(symbol)) } else { symbol.to_owned() }
    }

    /// Whether its rows are one fewer than some count, as a tree's edges are.
    pub(super) fn has_one_row_less(&self) -> bool {
        matches!(self.seen.repeats.last(), Some(Count::Tied(Term::Linear { plus: -1, .. })))
    }

    /// Whether it has many values at a time.
    pub(super) fn is_list(&self) -> bool {
        self.seen.array.is_some() || self.seen.in_table
    }

    /// Whether it is a table of arrays or of words, with nothing beside it.
    pub(super) fn is_grid(&self) -> bool {
        self.seen.in_table
            && self.seen.key.is_none()
            && self.seen.line.fields().len() == 1
            && (self.seen.array.is_some() || self.seen.is_word)
    }

    /// How many blocks are around the whole of its table. A query's rules are on each line.
    pub(super) fn depth(&self) -> usize {
        self.seen.repeats.len() - usize::from(self.seen.in_table && self.seen.key.is_none())
    }
}
