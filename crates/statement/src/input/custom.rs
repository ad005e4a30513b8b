//! Rules that statements seldom spell out, and that are taken if the samples keep them.

use simpan_format::sketch::{Count, Id};

use super::{
    edit::{Bound, Change, Limit},
    field::Field,
    graph::{edges, is_edge},
    passage::Passage,
    quantity::Quantity,
    reading::Reading,
    rules::{no_run, whole},
    slot::is_text,
    uses::ends_place,
};
use crate::phrase::{Claim, Property, Sentence};

/// An interval does not end before it starts.
pub(super) fn intervals(reading: &mut Reading, passages: &[Passage]) {
    let fields = reading.fields;
    for (id, field) in fields.iter().enumerate().filter(|(_, it)| !it.seen.is_piece) {
        for last in (id + 1..field.seen.line.singles().end).take(2) {
            let (first, second) = (&field.name, &fields[last].name);
            let is_ruled = reading.edits.rules().any(|it| {
                [first, second].iter().all(|&name| it.test.split(' ').any(|word| word == name))
            });
            let follows =
                reading.edits.ends(last, false).any(|it| *it == Limit::Written(first.clone()));
            let is_ruled = is_ruled || follows;
            let rule = |test| vec![Change::rule(test, last, field.depth())];
            if let Some((start, end)) = moment(fields, id).zip(moment(fields, last)) {
                if passages.iter().any(|it| it.sentence.has(phrase!("시작.*(종료|끝)"))) {
                    reading.offer_first(
                        ["<", "<="].map(|it| rule(format!("{start} {it} {end}"))),
                        None,
                    );
                }
            } else if !is_ruled && !is_edge(fields, id) && spans(field, &fields[last], passages) {
                // What takes time ends after it starts, while a range may be one place.
                let is_time = regex!("시[간각]").is_match(&fields[last].label);
                let signs = ["<", "<="].into_iter().skip((!is_time).into());
                reading.offer_first(signs.map(|it| rule(format!("{first} {it} {second}"))), None);
            }
        }
    }
}

/// A time of day as one number.
fn moment(fields: &[Field], id: Id) -> Option<String> {
    let pieces = fields[id].clock().map(|piece| fields[piece].name.clone());
    pieces.reduce(|all, next| {
        if all.contains('+') { format!("({all})*60+{next}") } else { format!("{all}*60+{next}") }
    })
}

/// Whether the statement goes from one number to the other, as in "i번째 수부터 j번째 수까지" or `[l, r]`.
fn spans(first: &Field, second: &Field, passages: &[Passage]) -> bool {
    let ends = regex!("(끝|종료|도착|마[치지])[가-힣 ]*(시[간각]|날|일)");
    if first.label.contains("시작") && ends.is_match(&second.label) {
        return true;
    }
    let Some((from, to)) = first.called.as_ref().zip(second.called.as_ref()) else { return false };
    let span = phrase!(r"¤[가-힣 ]{0,8}부터 ¤[가-힣 ]{0,8}까지|구간 ?\[¤, ?¤\]");
    !first.seen.is_word
        && passages.iter().any(|Passage { sentence, .. }| {
            span.find_iter(&sentence.masked).any(|found| {
                sentence
                    .names(found.as_str())
                    .iter()
                    .map(|it| it.base())
                    .eq([from.base(), to.base()])
            })
        })
}

/// "두 노드" or "두 벽장" on a line of their own differ.
pub(super) fn pairs(reading: &mut Reading) {
    let fields = reading.fields;
    for (id, field) in
        fields.iter().enumerate().filter(|(id, it)| it.seen.line.fields() == (*id..id + 2))
    {
        let are_two = regex!("(^| )두 (개의 )?[^ 개수정자번]").is_match(&field.context);
        let is_numbered = reading.edits.written_end(id + 1).is_some()
            || fields[id + 1].guess.values.contains("min(");
        if are_two && is_numbered && !field.is_list() && !field.counts && !fields[id + 1].is_list()
        {
            let test = format!("{} != {}", field.name, fields[id + 1].name);
            reading.offer(vec![Change::rule(test, id + 1, field.depth())], None);
        }
    }
}

/// Single places such as `Sx Sy` and `Ex Ey` differ.
pub(super) fn places(reading: &mut Reading) {
    let fields = reading.fields;
    let is_place =
        |&id: &Id| ends_place(fields, id) && !fields[id].is_list() && fields[id].name.len() > 1;
    let all: Vec<Id> = (1..fields.len()).filter(is_place).collect();
    for (at, &last) in all.iter().enumerate() {
        for &other in &all[..at] {
            let differs =
                |by: usize| format!("{} != {}", fields[other - by].name, fields[last - by].name);
            let test = format!("{} or {}", differs(1), differs(0));
            reading.offer(vec![Change::rule(test, last, fields[last].depth())], None);
        }
    }
}

/// Things lie apart unless the statement says that they need not.
pub(super) fn apart(reading: &mut Reading, passages: &[Passage]) {
    let may_meet = phrase!("(같|중복|겹[치칠쳐]|여러).*수도? ?있|여러 (개|번)");
    if passages.iter().any(|it| it.sentence.has(may_meet)) {
        return;
    }
    let mut facts = passages.iter().flat_map(|it| &it.facts);
    let is_told = facts.any(|it| matches!(it.claim, Claim::Has(_, Property::Distinct)))
        && reading.edits.rules().all(|it| !it.test.contains("distinct"))
        || passages.iter().any(|it| it.sentence.has(phrase!("다각형|장애물")));
    let fields = reading.fields;
    for id in (0..fields.len()).filter(|&id| fields[id].is_list() && !fields[id].is_grid()) {
        if let Some(first) = place_up_to(reading, id, is_told) {
            let names = Vec::from_iter(fields[first..=id].iter().map(|it| &it.name[..]));
            reading
                .offer(vec![whole(fields, id, &format!("distinct({})", names.join(", ")))], None);
        }
    }
}

/// The first of the columns, up to this one, that say where a thing is or which member of a set.
/// Any `x y` does if the statement `tells_apart` something that the format does not.
fn place_up_to(Reading { fields, edits, .. }: &Reading, id: Id, tells_apart: bool) -> Option<Id> {
    let (field, ids) = (&fields[id], fields[id].seen.line.fields());
    let line = &fields[ids.clone()];
    let is_place = |words: &str| regex!("위치|좌표").is_match(words);
    let names = Vec::from_iter(line.iter().map(|it| &it.name[..]));
    let is_member = line.len() == 1 && field.label.contains("집합");
    let is_point = regex!("(^| )점들?의 .{0,2}(좌표|위치)").is_match(&field.context)
        && !regex!("두 점|끝 ?점").is_match(&field.context)
        && line.len() <= 2;
    let is_named = tells_apart && matches!(names[..], ["x", "y"] | ["X", "Y"]);
    let is_on_board = || {
        let is_tied = edits.written_end(id).is_some();
        is_tied && line.len() <= 3 && is_place(&field.context) && ends_place(fields, id)
    };
    // Things on a line, each with its place and what it is like.
    let is_on_line = is_place(&field.label) && line[1..].iter().all(|it| !is_place(&it.label));
    match id {
        _ if field.seen.key.is_some() => None,
        _ if id + 1 == ids.end && (is_member || is_point || is_named) => Some(ids.start),
        _ if id == ids.start => {
            (is_on_line && line.len() > 1 && !is_edge(fields, id)).then_some(id)
        }
        _ => is_on_board().then(|| id - 1),
    }
}

/// In a line of text, words are one space apart.
pub(super) fn texts(reading: &mut Reading) {
    for (id, field) in reading.fields.iter().enumerate() {
        if is_text(field, id, &reading.edits) && field.seen.items > 1 {
            let rule = no_run(reading.fields, &Quantity::Cells(id, " ".to_owned()));
            reading.offer(Vec::from_iter(rule), None);
        }
    }
}

/// A -1 beside a list's range marks one place, if each sample has just one.
pub(super) fn marks(reading: &mut Reading) {
    for (id, field) in reading.fields.iter().enumerate() {
        if reading.edits.also(id) == Some(-1) && field.seen.array.is_some() {
            reading.offer(vec![whole(reading.fields, id, "count($, -1) == 1")], None);
        }
    }
}

/// Where each child has one parent, "루트는 항상 1" has none. Returns whether the sentence says so.
pub(super) fn root(reading: &mut Reading, sentence: &Sentence) -> bool {
    let root = phrase!(
        "루트(?: 노드| 정점)?[는은] (?:항상 )?№|№번? ?(?:정점|노드)?[은는이가] (?:항상 )?루트"
    );
    let root = root.find(&sentence.masked).and_then(|it| sentence.expr(it.as_str())?.constant());
    let child = edges(reading.fields, &reading.edits).first().map(|id| id + 1);
    let (Some(root @ 0..=1), Some(child)) = (root, child) else { return false };
    let once = format!("distinct({})", reading.fields[child].name);
    let bound = Bound {
        of: Quantity::Value(child),
        is_high: false,
        limit: Limit::Number(root + 1),
        is_weak: false,
    };
    reading.edits.rules().any(|it| it.test == once)
        && reading.offer(vec![Change::Bound(bound)], Some(&sentence.text))
}

/// No case is the line that ends the input.
pub(super) fn end(reading: &mut Reading) {
    let fields = reading.fields;
    let Some(mark) = fields.last().filter(|it| it.is_mark) else { return };
    let (Some(first), marks) =
        (fields.iter().find(|it| it.seen.repeats == [Count::Marked]), mark.seen.line.fields())
    else {
        return;
    };
    let line = first.seen.line;
    let unequal = |(id, mark): (Id, Id)| {
        let (field, symbol) = (&fields[id], fields[mark].seen.symbols.first()?);
        let may_be = match field.seen.is_word {
            true => symbol.chars().all(|it| {
                field.seen.characters.contains(&it)
                    || reading.edits.alphabets(id).any(|all| all.0.contains(&it))
            }),
            false => reading.edits.number(id, false)? <= symbol.parse().ok()?,
        };
        may_be.then(|| format!("{} != {}", field.name, field.written(symbol)))
    };
    let tests: Option<Vec<String>> = line.fields().zip(marks.clone()).map(unequal).collect();
    if let Some(tests) = tests.filter(|_| line.array.is_none() && line.singles == marks.len()) {
        reading.offer(
            vec![Change::rule(tests.join(" or "), line.singles().end - 1, first.depth())],
            None,
        );
    }
}
