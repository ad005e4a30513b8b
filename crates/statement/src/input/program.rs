//! Names the fields of standard input after the statement's lines.

use simpan_format::sketch::{Line, Sketch};

use super::{
    align::{Pair, align},
    field::Field,
    items::{Item, Items},
    lines::Outline,
};

pub(super) fn name(fields: &mut [Field], outline: &Outline, sketch: &Sketch) {
    let (mark, sentence) = outline.mark.clone().unwrap_or_default();
    let tokens = mark.split(' ').chain(std::iter::repeat(""));
    for (field, token) in fields.iter_mut().filter(|field| field.is_mark).zip(tokens) {
        (field.name, field.legend_quote) = ("end".to_owned(), sentence.clone());
        if field.is_unseen() {
            field.seen.is_word = token.parse::<i64>().is_err();
            field.seen.symbols = vec![token.to_owned()];
        }
    }
    for Pair { at, items, line } in align(outline, sketch.parts()).1 {
        let told = &outline.lines[at];
        let has_forms = fields[line.fields()].iter().any(|it| !it.seen.forms.is_empty());
        let items = if has_forms { Vec::new() } else { fitted(items, line) };
        for (place, id) in line.fields().enumerate() {
            for id in fields[id].seen.pieces.clone().chain([id]) {
                (fields[id].passage, fields[id].context) =
                    (Some(told.sentence), told.label.clone());
            }
            let whole = Item { name: None, label: told.label.clone() };
            give(&mut fields[id], items.get(place).unwrap_or(&whole), outline.has_signs);
            // "n과 m이 :을 사이에 두고" names the pieces of one token.
            let pieces = fields[id].seen.pieces.clone();
            if line.fields().len() == 1
                && pieces.len() > 1
                && pieces.len() == told.items.named().count()
            {
                pieces.zip(told.items.named()).for_each(|(piece, name)| fields[piece].call(name));
            }
            if line.fields().len() == 1 && line.array.is_none() && fields[id].seen.is_word {
                fields[id].told_length = told.items.list.as_ref().and_then(|list| list.1.clone());
            }
        }
    }
}

/// An item for each field of a line, or for its first few, or none.
fn fitted(items: &Items, line: Line) -> Vec<Item> {
    let mut all =
        Vec::from_iter(items.singles.iter().chain(items.list.as_ref().map(|it| &it.0)).cloned());
    // "학생의 수 N과 각 학생의 성적" names a count, and not what it counts.
    let is_head = line.array.is_some() && items.named().count() == line.singles;
    if all.len() != line.fields().len() {
        all.truncate(if is_head { line.singles } else { 0 });
    }
    all
}

fn give(field: &mut Field, item: &Item, has_signs: bool) {
    field.label.clone_from(&item.label);
    // In "벽이면 Y" the letter is a value.
    let is_symbol = |word: &str| {
        word != "S" && word.parse().is_ok_and(|it| field.seen.characters.contains(&it))
    };
    if let Some(name) =
        item.name.as_ref().filter(|name| !(field.is_grid() && is_symbol(&name.word)))
    {
        field.call(name);
    }
    let is_string = regex!("(문자열|이진수)['’]?[이가]?$").is_match(item.label.trim());
    field.seen.is_word |= is_string && !field.counts;
    if field.is_unseen() {
        let is_row = field.seen.in_table
            && field.seen.line.fields().len() == 1
            && field.seen.array.is_none();
        let is_text = regex!("문자|단어|이름|문장|알파벳|공백 ?없이|붙어").is_match(&item.label);
        let is_number =
            regex!("(길이|수|크기)[를인]? ?(나타내는)? ?(정수|자연수)?$").is_match(&item.label);
        field.seen.is_word = !field.counts && (is_text && !is_number || is_row && has_signs);
        // The sketch names what it has not seen as it would a word.
        if field.name.is_empty() && !field.seen.is_word && !field.counts {
            field.name = if field.seen.line.singles > 1 { "x" } else { "A" }.to_owned();
        }
    }
}
