//! Names the fields of standard input after the statement's lines.

use simpan_format::sketch::{Count, Line, Sketch};

use super::{
    field::Field,
    items::{Item, Items},
    layout::align,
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
    for (at, line) in align(&outline.lines, sketch.parts()).1 {
        let told = &outline.lines[at];
        let has_forms = line.singles > 0 && line.array == Some(Count::Free);
        let items = if has_forms { Vec::new() } else { fitted(&told.items, line) };
        fields[line.first].is_mark |= has_forms;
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

/// An item for each field of a line, or none. "시각과 자리 s" was read as one, and may be two.
fn fitted(items: &Items, line: Line) -> Vec<Item> {
    let all: Vec<Item> =
        items.singles.iter().chain(items.list.as_ref().map(|list| &list.0)).cloned().collect();
    let split = |item: &Item| {
        let mut parts: Vec<Item> = regex!("[와과] ")
            .split(&item.label)
            .filter(|it| !it.is_empty())
            .map(|label| Item { name: None, label: label.to_owned() })
            .collect();
        parts.pop();
        parts.into_iter().chain([item.clone()]).collect::<Vec<_>>()
    };
    let apart = all.iter().flat_map(split).collect();
    let is_whole = |all: &Vec<Item>| all.len() == line.fields().len();
    // "학생의 수 N과 각 학생의 성적" names a count, and not what it counts.
    let is_head = line.array.is_some() && items.named().count() == line.singles;
    let head = all.iter().take(line.singles).filter(|_| is_head).cloned().collect();
    [all, apart].into_iter().find(is_whole).unwrap_or(head)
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
    let is_string = regex!("(문자열|이진수)[이가]?$").is_match(item.label.trim());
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
