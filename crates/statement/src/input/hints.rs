//! Guesses the subject of a property that a sentence only hints at. The rest of the sentence chooses the
//! fields, and the samples decide among what is left.

use regex_lite::Regex;
use simpan_format::sketch::Id;

use super::{
    describe::focuses,
    edit::{Edits, Readings},
    field::Field,
    passage::Passage,
    quantity::{Quantity, called},
    reading::Reading,
    rules::{self, Subject},
    subject::shared_words,
    uses::ends_place,
};
use crate::{
    phrase::{Expr, Name, Property, Sentence, hints},
    section::Kind,
};

pub(super) fn apply(reading: &mut Reading, passages: &[Passage]) {
    let fields = reading.fields;
    for (passage, focus) in passages.iter().zip(focuses(fields, passages)) {
        let Passage { sentence, kind, .. } = passage;
        let is_story = *kind == Kind::Story && !passage.promises();
        for (names, property) in hints(sentence, is_story) {
            if reading.edits.has_rule(&sentence.text, shape(&property)) {
                continue;
            }
            let guess = Guess { fields, edits: &reading.edits, sentence, names: &names };
            let may_be_meant = |(_, it): &(Id, &Field)| {
                (it.is_list() || !is_story) && !it.seen.hidden && it.seen.forms.is_empty()
            };
            let scored = fields.iter().enumerate().filter(may_be_meant).map(|(id, _)| {
                (guess.score(id) + usize::from(focus.contains(&id)), guess.readings(id, &property))
            });
            // The likeliest fields that can have such a rule are meant, whether the samples keep it or not.
            let all = Vec::from_iter(scored.filter(|it| !it.1.is_empty()));
            let best = all.iter().map(|it| it.0).max();
            for (_, readings) in all.into_iter().filter(|it| Some(it.0) == best) {
                reading.guess_first(readings, &sentence.text);
            }
        }
    }
}

/// What the rules look like that leave no more to guess at.
fn shape(property: &Property) -> &'static Regex {
    match property {
        Property::Distinct => regex!("distinct|!=|simple|rising|tree|count| > "),
        Property::Sorted | Property::Falling => regex!(r"sorted|rising|\[i\+1\]"),
        Property::NoRun => regex!(r"\[i\+1\]"),
        Property::AtEnd { .. } => regex!(r"\[0\]|\[len"),
        Property::Total { .. } => regex!(r"sum|\+"),
        Property::Way => regex!("reaches|region|tree"),
        _ => regex!("count|max|gcd"),
    }
}

struct Guess<'a> {
    fields: &'a [Field],
    edits: &'a Edits,
    sentence: &'a Sentence,
    names: &'a [Name],
}

impl Guess<'_> {
    /// How much of the sentence points at a field.
    fn score(&self, id: Id) -> usize {
        let (Self { fields, sentence, .. }, field) = (self, &self.fields[id]);
        let names = sentence.exprs(&sentence.masked).flat_map(Expr::names);
        let is_named =
            names.filter(|it| !it.is_index()).any(|it| called(fields, it, None).contains(&id));
        let meanings = field.legend.iter().map(|it| shared_words(&sentence.text, &it.1)).max();
        8 * usize::from(is_named)
            + 2 * shared_words(&sentence.text, &field.label).max(meanings.unwrap_or(0))
            + shared_words(&sentence.text, &field.context).min(1)
    }

    /// The rules of a property for each part of a field that may have it, the likeliest first.
    fn readings(&self, id: Id, property: &Property) -> Readings {
        let (field, things) = (&self.fields[id], self.edits.things(self.fields, id));
        let cells = |all: &[String]| all.iter().map(|it| Quantity::Cells(id, it.clone())).collect();
        let each = |all: &[String]| all.chunks(1).map(cells).collect();
        let named = self.named(id, &things);
        let subjects: Vec<Vec<Quantity>> = match property {
            Property::Distinct if things.is_empty() || field.seen.line.singles > 1 => {
                Vec::from_iter(self.differing(id))
            }
            Property::Present
                if let [kind] = self.names
                    && field.is_free_word() =>
            {
                vec![cells(std::slice::from_ref(&kind.word))]
            }
            Property::Present if things.len() > 1 => {
                // What comes last among the forms of a query mostly asks for an answer.
                let others = [&things[..], &things[things.len() - 1..]];
                let others = others.into_iter().filter(|_| field.is_list());
                [&named[..]].into_iter().chain(others).map(cells).collect()
            }
            Property::NotAllZero if things.len() > 1 => Vec::new(),
            Property::Times(_) if field.seen.line.fields().len() == 1 => {
                each(if things.len() == 1 && field.seen.is_word { &things } else { &named })
            }
            Property::AtEnd { is_denied: true, .. } | Property::NoRun => {
                each(if things.len() == 1 { &things } else { &named })
            }
            Property::AtEnd { is_denied: false, .. } => {
                let items = field.seen.symbols.iter().filter(|_| field.is_list()).cloned();
                each(&self.named(id, &Vec::from_iter(things.iter().cloned().chain(items))))
            }
            Property::Distinct | Property::Present | Property::Times(_) => Vec::new(),
            _ => vec![vec![Quantity::Value(id)]],
        };
        let subjects = subjects.into_iter().map(|parts| Subject { parts, names: self.names });
        subjects.flat_map(|it| rules::readings(self.fields, self.edits, &it, property)).collect()
    }

    /// Those of some symbols that the sentence has, itself or by what they stand for.
    fn named(&self, id: Id, symbols: &[String]) -> Vec<String> {
        let text = &self.sentence.text;
        let words = regex!(r"-?[A-Za-z\d]+|[^\w\s,.]").find_iter(text);
        let words = Vec::from_iter(words.map(|it| it.as_str()));
        let is_meant = |symbol: &String| {
            symbol == " " && regex!("공백|띄어쓰기").is_match(text)
                || self.fields[id]
                    .legend
                    .iter()
                    .any(|it| it.0 == *symbol && shared_words(text, &it.1) > 0)
        };
        symbols.iter().filter(|it| words.contains(&&it[..]) || is_meant(it)).cloned().collect()
    }

    /// The two coordinates of a place, two values of a kind, or else the items of a list.
    /// A line that has such a rule already is meant, and needs no other.
    fn differing(&self, id: Id) -> Option<Vec<Quantity>> {
        let (fields, field) = (self.fields, &self.fields[id]);
        let line = field.seen.line;
        if field.counts || field.is_mark || field.seen.is_piece || field.seen.key.is_some() {
            return None;
        }
        let rule = regex!("^(distinct|simple|tree|rising)");
        if self.edits.rules().any(|it| line.fields().contains(&it.field) && rule.is_match(&it.test))
        {
            return Some(Vec::new());
        }
        let is_place = field.is_list() && line.singles > 1 && rules::are_places(self.names);
        let are_alike =
            line.singles == 2 && fields[line.first].label == fields[line.first + 1].label;
        let last =
            line.singles().skip(1).find(|&it| ends_place(fields, it)).unwrap_or(line.first + 1);
        match is_place || are_alike {
            true => Some([last - 1, last].map(Quantity::Value).to_vec()),
            false => field.is_list().then(|| vec![Quantity::Value(id)]),
        }
    }
}
