//! Values that number the things that another field counts: vertices, items, parents.

use simpan_format::sketch::{Count, Id, Term};

use super::{
    compare::shifted,
    edit::{Bound, Change, Limit},
    field::Field,
    graph::{edges, joins},
    quantity::Quantity,
    reading::Reading,
    rules::by_row,
};

/// Notes which field counts the things that each one numbers, where the statement's words show it.
pub(super) fn find(fields: &mut [Field]) {
    for id in 0..fields.len() {
        if let Some(size) = vertices(fields, id) {
            fields[id].seen.starts_edge = true;
            for column in fields[id].seen.line.singles() {
                let is_end = column < id + 2;
                (fields[column].numbers, fields[column].seen.is_index) =
                    (is_end.then_some(size), is_end);
            }
        } else if fields[id].numbers.is_none() {
            fields[id].numbers = things(fields, id);
        }
    }
}

/// The earlier single numbers that no sample of a field goes above.
fn sizes(fields: &[Field], id: Id) -> impl Iterator<Item = Id> {
    let most = |field: &Field| field.seen.integers.filter(|_| !field.seen.is_word).map(|it| it.1);
    (0..id).filter(move |&of| {
        let (size, field) = (&fields[of], &fields[id]);
        !size.is_list()
            && !field.counts
            && field.seen.repeats.starts_with(&size.seen.repeats)
            && most(field).is_some()
            && most(field) <= most(size)
    })
}

/// The number of vertices, if a field starts the rows of what is counted as roads or the like.
fn vertices(fields: &[Field], id: Id) -> Option<Id> {
    let Field { seen, .. } = &fields[id];
    let is_pair = seen.in_table && seen.line.first == id && seen.line.singles > 1;
    let rows = fields[id].rows().filter(|_| is_pair)?;
    // Vertices are mostly counted on the same line as the edges.
    let mut all = Vec::from_iter(sizes(fields, id));
    all.sort_by_key(|&of| fields[of].seen.line != fields[rows].seen.line);
    let size = all.into_iter().find(|&of| match fields[id].has_one_row_less() {
        true => of == rows && joins(&fields[id].context),
        false => {
            of != rows
                && joins(&fields[rows].label)
                && regex!("의 ?(개|갯)?수").is_match(&fields[of].label)
        }
    })?;
    sizes(fields, id + 1).any(|of| of == size).then_some(size)
}

/// "일의 개수" for "일의 번호".
fn things(fields: &[Field], id: Id) -> Option<Id> {
    let Field { label, seen, .. } = &fields[id];
    let is_its_own = seen.array.is_some() || !regex!("[와과,] ").is_match(label);
    let thing = regex!(r"(\S+?)들?의? ?번호[가를]?( 주어| 나타내는|이다|,| \S+ ?개|\s*$)")
        .captures(label)?;
    let thing = thing.get(1).filter(|_| is_its_own)?.as_str();
    sizes(fields, id).find(|&of| {
        let counted = regex!(r"(\S+?)들?의? (개|갯)?수[가를인]?( 주어| 나타내는| 의미하는|\s*$)");
        counted.captures(&fields[of].label).is_some_and(|counted| counted[1] == *thing)
    })
}

/// From 1 to a size, or from 0 if the samples have that in such a field.
pub(super) fn range(Reading { fields, edits, .. }: &Reading, id: Id, size: Term) -> Vec<Change> {
    let field = &fields[id];
    let is_alike = |it: &&Field| match field.numbers {
        Some(_) => it.numbers == field.numbers,
        None => {
            it.label == field.label && (it.seen.line == field.seen.line || !it.label.is_empty())
        }
    };
    let alike = fields.iter().filter(is_alike);
    let from_zero = alike.filter_map(|it| it.seen.integers).any(|(least, _)| least == 0);
    let names = Vec::from_iter(fields.iter().map(|it| it.name.clone()));
    let last = Limit::Written(shifted(&size.write(&names), -i128::from(from_zero)));
    let end = |is_high, limit, is_weak| Bound { of: Quantity::Value(id), is_high, limit, is_weak };
    // What is said of all numbers does not widen it, but a least number of its own stands.
    let has_least = edits.ends(id, false).next().is_some();
    let ends = [end(false, Limit::Number((!from_zero).into()), has_least), end(true, last, false)];
    ends.map(Change::Bound).to_vec()
}

pub(super) fn bounds(reading: &mut Reading) {
    let fields = reading.fields;
    for (id, field) in fields.iter().enumerate() {
        let Some(size) = field.numbers else { continue };
        // A statement may bound a vertex as it does the number of vertices, and leave the rest unsaid.
        let is_loose = reading.edits.ends(id, true).all(|it| matches!(it, Limit::Number(_)));
        if is_loose && reading.edits.one_of(id).is_none() {
            reading.offer(range(reading, id, Term::plain(size)), None);
        }
    }
}

/// A pair that nothing bounds, after the edges, is one of vertices too.
pub(super) fn pairs(reading: &mut Reading) {
    let fields = reading.fields;
    let Some(&edge) = edges(fields, &reading.edits).first() else { return };
    let low = reading.edits.ends(edge, false).next().cloned();
    let high = reading.edits.ends(edge + 1, true).next().cloned();
    let Some((low, high @ Limit::Written(_))) = low.zip(high) else { return };
    for (id, field) in fields.iter().enumerate().skip(edge + 2) {
        let pair = field.seen.line.fields();
        let is_free = |id: Id| reading.edits.is_open(id) && !fields[id].counts;
        if pair == (id..id + 2) && field.seen.line.singles == 2 && pair.clone().all(is_free) {
            let range = |id| Change::between(Quantity::Value(id), low.clone(), high.clone());
            reading.offer(pair.flat_map(range).collect(), None);
        }
    }
}

/// Some of the N things, listed by their numbers, are each listed once.
pub(super) fn subsets(reading: &mut Reading) {
    let fields = reading.fields;
    for (id, field) in fields.iter().enumerate() {
        // The first of several columns may say whose row it is.
        let is_key = field.seen.line.first == id
            && field.seen.line.singles > 1
            && field.seen.in_table
            && !edges(fields, &reading.edits).contains(&id);
        let count = field.seen.array.or(field.seen.repeats.last().copied().filter(|_| is_key));
        let Some(Count::Tied(Term::Linear { times: 1, of, plus: 0 })) = count else {
            continue;
        };
        let last = |id| reading.edits.written_end(id);
        let guessed = field.guess.values.strip_prefix("1..").filter(|_| field.seen.is_index);
        let most = last(id).cloned().or(guessed.map(|it| Limit::Written(it.to_owned())));
        let Some(most) = most.filter(|_| field.label.contains("번호")) else {
            continue;
        };
        let mut changes = vec![Change::rule(
            format!("distinct({})", field.name),
            id,
            field.seen.repeats.len() - usize::from(is_key),
        )];
        if reading.edits.is_open(of) && fields[of].seen.line == field.seen.line {
            changes.push(Change::weak(Quantity::Value(of), true, most));
        } else if last(of) != Some(&most)
            && !field.is_grid()
            && !(is_key && most == Limit::Written(fields[of].name.clone()))
        {
            continue;
        }
        reading.offer(changes, None);
    }
}

/// A list of parents is a tree if each comes before its child. The root has a mark, or is left out.
pub(super) fn parents(reading: &mut Reading) {
    let fields = reading.fields;
    for (id, field) in fields.iter().enumerate() {
        let is_list = field.is_list() && !field.is_grid() && field.seen.line.fields().len() == 1;
        let count = field.seen.array.or(field.seen.repeats.last().copied());
        let (Some(Count::Tied(Term::Linear { times: 1, of, plus })), Some((root, _))) =
            (count, field.seen.integers)
        else {
            continue;
        };
        if !is_list || !regex!("부모|상사|사수|상관").is_match(&field.label) {
            continue;
        }
        let rule = |test: &str| by_row(fields, id, test);
        let marked = |rest| {
            vec![rule(&format!("$[0] == {root}")), rule(&format!("for i: i == 0 or {rest}"))]
        };
        let mut readings = match plus {
            0 => vec![marked("0 <= $[i] < i"), marked("1 <= $[i] <= i")],
            _ => vec![vec![rule("for i: $[i] <= i+1")]],
        };
        let last = Change::weak(Quantity::Value(id), true, Limit::Written(fields[of].name.clone()));
        for changes in readings.iter_mut().filter(|_| reading.edits.is_open(id)) {
            changes.push(last.clone());
        }
        reading.offer_first(readings, None);
    }
}
