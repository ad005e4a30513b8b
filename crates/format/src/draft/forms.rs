//! Queries of several forms: a line's first token, its key, tells what follows. Each form's tokens are
//! fields of their own, as if its lines were a table apart.

use std::{collections::BTreeMap, ops::Range};

use super::{
    field::Field,
    shape::{Id, Line, Part},
    sheet::SINGLES,
};

/// An array after more different keys than this is no query.
const KEYS: usize = 16;

/// What has come after each key, for as long as the key tells how much that is.
pub(super) type Seen = BTreeMap<String, Vec<Field>>;

/// One form, once its fields are among the layout's.
#[derive(Clone, Debug)]
pub struct Form {
    /// The token that its lines start with.
    pub key: String,
    /// The fields of the tokens after that.
    pub fields: Range<Id>,
}

impl Field {
    /// Notes the tokens that an array has after a key.
    pub(super) fn see_form<'a>(
        &mut self,
        key: &str,
        tokens: impl Iterator<Item = &'a str>,
        values: &[Option<i64>],
        time: Option<u32>,
    ) {
        let Some(mut seen) = self.after_keys.take() else { return };
        let tokens = Vec::from_iter(tokens.take(SINGLES + 1));
        if !seen.contains_key(key) {
            seen.insert(key.to_owned(), self.of_form(tokens.len()));
        }
        let Some(form) = seen.get_mut(key).filter(|it| it.len() == tokens.len()) else { return };
        for (field, token) in form.iter_mut().zip(&tokens) {
            field.see(std::iter::once(*token), values, time);
        }
        self.after_keys = Some(seen).filter(|it| it.len() <= KEYS && tokens.len() <= SINGLES);
    }

    fn of_form(&self, width: usize) -> Vec<Self> {
        let new = |_| Self::new(self.line, None, &self.repeats, self.in_table, &self.terms);
        (0..width).map(new).collect()
    }
}

/// Gives fields to the forms of each array that seems to have several, or that is `told` to have some:
/// each is a key, and how many tokens follow it.
pub(super) fn split(parts: &[Part], fields: &mut Vec<Field>, told: &[(String, usize)]) {
    let counts = Vec::from_iter(parts.iter().flat_map(Part::terms).flat_map(|it| it.fields()));
    let last = fields.iter().rposition(|it| it.after_keys.is_some());
    for id in 0..fields.len() {
        let Some(mut seen) = fields[id].after_keys.take() else { continue };
        for (key, width) in told.iter().filter(|_| Some(id) == last) {
            seen.entry(key.clone()).or_insert_with(|| fields[id].of_form(*width));
        }
        let key = &fields[id - 1];
        let are_few = key.integers().is_none_or(|keys| keys.least >= 0 && keys.most < 10);
        if seen.len() < 2 || !are_few || key.places > 0 || counts.contains(&(id - 1)) {
            continue;
        }
        for (key, own) in seen {
            let line = Line { first: fields.len(), singles: own.len(), array: None };
            for mut field in own {
                field.next = Some(fields.len() + 1).filter(|next| line.singles().contains(next));
                (field.line, field.key) = (line, Some((id - 1, key.clone())));
                fields.push(field);
            }
            fields[id].forms.push(Form { key, fields: line.singles() });
        }
    }
}
