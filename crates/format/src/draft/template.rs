//! Splits the tokens of a field into pieces where they all have one pattern, as `05:34 IN` has.

use super::field::Field;

const MOST_PIECES: usize = 8;

/// Adds a field for each piece of each field with a pattern.
pub(super) fn split(fields: &mut Vec<Field>) {
    for id in 0..fields.len() {
        let Some(around) = pattern(&fields[id]) else { continue };
        let ids = fields.len()..fields.len() + around.len() - 1;
        for index in 0..ids.len() {
            let mut piece = piece(&fields[id], index);
            piece.next = Some(ids.start + index + 1).filter(|next| ids.contains(next));
            fields.push(piece);
        }
        fields[id].template = Some((around, ids));
    }
}

fn pieces(token: &str) -> impl Iterator<Item = &str> {
    token.split(|c: char| !c.is_alphanumeric()).filter(|piece| !piece.is_empty())
}

/// The text before, between and after the pieces.
fn around(token: &str) -> impl Iterator<Item = &str> {
    let last = token.split(char::is_alphanumeric).count() - 1;
    let gaps = token.split(char::is_alphanumeric).enumerate();
    gaps.filter(move |&(at, gap)| at == 0 || at == last || !gap.is_empty()).map(|(_, gap)| gap)
}

fn pattern(field: &Field) -> Option<Vec<String>> {
    let tokens = field.tokens(0..field.rows.len());
    let first = tokens.clone().next();
    let first = first.filter(|_| field.decimals().is_none() && field.forms.is_empty())?;
    let pattern: Vec<&str> = around(first).take(MOST_PIECES + 2).collect();
    // Letters between other signs are more likely a map or an expression than a record.
    let record = first.contains(|c: char| c.is_ascii_digit() || c == ' ');
    let fits = record
        && (3..=MOST_PIECES + 1).contains(&pattern.len())
        && tokens.clone().count() == field.count
        && tokens.clone().all(|token| around(token).eq(pattern.iter().copied()));
    fits.then(|| pattern.into_iter().map(str::to_owned).collect())
}

fn piece(whole: &Field, index: usize) -> Field {
    let mut piece = Field::new(whole.line, whole.array, &whole.repeats, whole.in_table, &[]);
    for (at, row) in whole.rows.iter().enumerate() {
        let tokens = whole.tokens(at..at + 1).filter_map(|token| pieces(token).nth(index));
        piece.see(tokens, &[], Some(row.time));
    }
    piece.groups.clone_from(&whole.groups);
    (piece.is_piece, piece.key) = (true, whole.key.clone());
    piece
}
