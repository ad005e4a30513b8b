//! What the use that a statement makes of a value says of it. A list that is returned holds the
//! passages that were understood.

use std::collections::BTreeSet;

use simpan_format::sketch::{Count, Id, literal};

use super::{
    edit::{Change, Limit},
    field::Field,
    literal::is_side,
    numbering,
    passage::Passage,
    quantity::{Quantity, called},
    reading::Reading,
    slot::whole,
};
use crate::{
    phrase::{Expr, Name, Sentence},
    section::Kind,
};

/// "a가 1인 경우 …, a가 2인 경우 …" goes through all the values of `a`.
pub(super) fn kinds(reading: &mut Reading, passages: &[Passage]) -> Vec<usize> {
    let mut taken = Vec::new();
    for (id, _) in reading.fields.iter().enumerate().filter(|(_, it)| it.seen.in_table) {
        let (mut all, mut told) = (BTreeSet::new(), Vec::new());
        for (at, sentence) in promises(passages) {
            let case = phrase!("(¤)[이가] (№)(?:인 경우|일 때|이?라?면)");
            for found in case.captures_iter(&sentence.masked) {
                if called(reading.fields, &sentence.names(&found[1])[0], None) == [id] {
                    all.insert(sentence.symbol(&found[2]));
                    told.push(at);
                }
            }
        }
        let is_listed = all.len() > 1 && reading.edits.is_open(id);
        let change = vec![Change::OneOf(id, all.into_iter().collect())];
        if is_listed && reading.offer(change, Some(&passages[told[0]].sentence.text)) {
            taken.extend(told);
        }
    }
    taken
}

/// The sentences outside the story, with their numbers.
fn promises(passages: &[Passage]) -> impl Iterator<Item = (usize, &Sentence)> {
    let own = passages.iter().enumerate().filter(|it| it.1.kind != Kind::Story);
    own.map(|(at, passage)| (at, &passage.sentence))
}

/// "a번째 수" and "x~y까지" are places in the list before them.
pub(super) fn positions(reading: &mut Reading, passages: &[Passage]) {
    let fields = reading.fields;
    let Some((list, size)) = (0..fields.len()).find_map(|id| Some((id, length(&fields[id])?)))
    else {
        return;
    };
    for (_, sentence) in promises(passages) {
        for place in phrase!("¤ ?번째 (수|원소)|¤ ?~ ?¤까지").find_iter(&sentence.masked)
        {
            let quote = sentence.unmask(place.as_str());
            for id in sentence.names(place.as_str()).iter().flat_map(|it| called(fields, it, None))
            {
                if id >= fields[list].seen.line.fields().end && reading.edits.is_open(id) {
                    reading.offer(numbering::range(fields, id, size), Some(&quote));
                }
            }
        }
    }
}

/// The field that counts a list's items, or a table's rows.
fn length(field: &Field) -> Option<Id> {
    let own = field.seen.array.and_then(Count::term).map(|it| it.fields()[0]);
    own.or(field.rows().filter(|_| field.seen.in_table))
}

/// A place that nothing bounds by the sides of a grid lies within them all the same.
pub(super) fn coordinates(reading: &mut Reading) {
    let fields = reading.fields;
    let of_grid = |it: &Field| {
        Some([it.rows()?, length(it).filter(|_| it.seen.array.is_some()).or(it.width)?])
    };
    let is_a_side =
        |id: usize| is_side(&fields[id].label) || matches!(&fields[id].name[..], "W" | "H");
    let stated =
        (1..fields.len()).find(|&id| is_a_side(id - 1) && is_a_side(id)).map(|id| [id - 1, id]);
    let grid = fields.iter().filter(|it| it.is_grid()).find_map(of_grid);
    let Some([first, second]) = grid.or(stated) else { return };
    for last in (first.max(second) + 2..fields.len()).filter(|&id| ends_place(fields, id)) {
        let is_tied = |id| reading.edits.ends(id, true).any(|it| matches!(it, Limit::Written(_)));
        let is_free = |id| if grid.is_some() { !is_tied(id) } else { reading.edits.is_open(id) };
        let within = |sides: [Id; 2]| {
            let ranges = [last - 1, last].into_iter().zip(sides);
            let mut changes =
                Vec::from_iter(ranges.flat_map(|(id, side)| numbering::range(fields, id, side)));
            for change in &mut changes {
                if let Change::Bound(bound) = change {
                    bound.is_weak = !bound.is_high;
                }
            }
            changes
        };
        if is_free(last - 1) && is_free(last) {
            reading.offer_first([[first, second], [second, first]].map(within), None);
        }
    }
}

/// Whether a field and the one before it are named as the two coordinates of a place.
pub(super) fn ends_place(fields: &[Field], id: Id) -> bool {
    let [first, second] = [id - 1, id].map(|it| fields[it].name.to_lowercase());
    let are_axes = |(a, b): &(&str, &str)| first.contains(a) && first.replace(a, b) == second;
    fields[id].seen.line == fields[id - 1].seen.line
        && fields[id].called.is_some()
        && [("x", "y"), ("r", "c")].iter().any(are_axes)
}

/// "(1, 1)과 (1, 2)는 항상 빈 칸이다" sets cells of the grid.
pub(super) fn fixed_cells(reading: &mut Reading, passages: &[Passage]) -> Vec<usize> {
    let fields = reading.fields;
    let Some((id, grid)) = fields.iter().enumerate().find(|it| it.1.is_grid()) else {
        return Vec::new();
    };
    let name = |name: &Name| Some(fields[*called(fields, name, None).first()?].name.clone());
    let fix = |sentence: &Sentence| {
        let said = phrase!("[은는에] (?:항상|반드시|언제나) (.+?)(?:이다|입니다|이고|이며|이라고)");
        let said = sentence.symbol(said.captures(&sentence.masked)?.get(1)?.as_str());
        let meant =
            grid.legend.iter().find(|it| it.1.replace(' ', "").starts_with(&said.replace(' ', "")));
        let symbol = meant.map_or(&said, |it| &it.0);
        let value =
            if grid.seen.is_word { format!("\"{}\"", literal(symbol)) } else { symbol.clone() };
        let cells = phrase!(r"\(§, ?§\)").find_iter(&sentence.masked);
        let cells = Vec::from_iter(cells.map(|it| Vec::from_iter(sentence.exprs(it.as_str()))));
        let is_from_zero = cells.iter().flatten().any(|it| it.constant() == Some(0));
        let index = |it: &&Expr| {
            let index = Expr::binary('-', (*it).clone(), Expr::Whole((!is_from_zero).into()));
            Some(format!("[{}]", index.constant().map(whole).or(index.write(&name))?))
        };
        let rule = |cell: &Vec<&Expr>| {
            let indices: String = cell.iter().map(index).collect::<Option<_>>()?;
            Some(Change::rule(format!("{}{indices} == {value}", grid.name), id, grid.depth()))
        };
        cells.iter().map(rule).collect::<Option<Vec<_>>>()
    };
    let is_taken = |(_, Passage { sentence, .. }): &(usize, &Passage)| {
        fix(sentence).is_some_and(|rules| reading.offer(rules, Some(&sentence.text)))
    };
    passages.iter().enumerate().filter(is_taken).map(|it| it.0).collect()
}

/// "2, 3은 반드시 하나씩 존재한다" counts symbols.
pub(super) fn presences(reading: &mut Reading, passages: &[Passage]) -> Vec<usize> {
    let fields = reading.fields;
    let promise = phrase!(
        "^[^.]*?(?<how>(반드시|항상|적어도|최소|오직|하나|№ ?[개번명]).{0,14}?)(존재|포함되|있[다기습으])"
    );
    let mut taken = Vec::new();
    for (at, sentence) in promises(passages) {
        let is_denied = sentence.has(phrase!("수도? 있|지 않|경우에|[이하라다]면|최대|이하"));
        let found = promise.captures(&sentence.masked);
        let Some(found) = found.filter(|_| !is_denied) else { continue };
        let how = sentence.unmask(&found["how"]);
        let is_once = regex!("하나|한 ?[개번명]|유일").is_match(&how)
            && !regex!("적어도|최소|이상").is_match(&how);
        let subject = &found[0][..found.name("how").map_or(0, |it| it.start())];
        for symbol in phrase!("¶|№|¤").find_iter(subject).map(|it| sentence.symbol(it.as_str()))
        {
            let has = |it: &Field| {
                let is_cell = it.is_grid()
                    && symbol.parse().is_ok_and(|own| it.seen.characters.contains(&own));
                it.is_list() && (is_cell || it.seen.symbols.contains(&symbol))
            };
            let Some(id) = fields.iter().position(has).filter(|_| !subject.contains('(')) else {
                continue;
            };
            let count = Quantity::Cells(id, symbol).write(fields);
            let test = format!("{count} {} 1", if is_once { "==" } else { ">=" });
            let is_counted = reading.edits.rules().any(|it| it.test.contains(&count));
            if !is_counted
                && reading
                    .offer(vec![Change::rule(test, id, fields[id].depth())], Some(&sentence.text))
            {
                taken.push(at);
            }
        }
    }
    taken
}
