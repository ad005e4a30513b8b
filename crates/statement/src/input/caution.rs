//! Where a statement has a rule that was not understood, stays with what the samples show.

use simpan_format::sketch::Id;

use super::{
    edit::Change,
    field::Field,
    graph::{edges, is_edge, of_list},
    passage::Passage,
    reading::Reading,
};
use crate::{phrase::Graph, section::Kind};

/// Strings with a grammar are legal only as the samples have them.
pub(super) fn strings(reading: &mut Reading, passages: &[Passage], unread: &[&Passage]) {
    let grammar = phrase!(
        "형식|[^형] 형태|[^ ]형태|수식|조합|잘못|올바[른르]|해독|문법|연산자|[시끝]작?[하나][고며]|중 하나"
    );
    // No alphabet makes up for these.
    let promise = phrase!("잘못된 .*(없|주어지지 않)|올바른 [^,]*만 |항상 .{1,12}로 시작하[고며]");
    let is_promised = passages.iter().any(|it| it.kind != Kind::Story && it.sentence.has(promise));
    let is_spelled = |it: &Passage| it.kind != Kind::Story && it.sentence.has(phrase!("형식|형태"));
    if !is_promised
        && !unread.iter().any(|it| it.sentence.has(grammar))
        && !passages.iter().any(is_spelled)
    {
        return;
    }
    for (id, Field { seen, guess, .. }) in reading.fields.iter().enumerate() {
        let has = |test: fn(&char) -> bool| seen.characters.iter().any(test);
        let (has_sign, has_digit) = (has(|it| !it.is_alphanumeric()), has(char::is_ascii_digit));
        let is_mixed = has_sign && seen.characters.contains(&' ')
            || has_digit && (has_sign || has(char::is_ascii_alphabetic));
        let is_stated = reading.edits.one_of(id).is_some()
            || reading
                .edits
                .alphabets(id)
                .any(|(alphabet, _)| alphabet.is_superset(&seen.characters));
        let has_grammar =
            is_mixed && !is_stated || is_promised && has_sign && !reading.fields[id].is_grid();
        if seen.is_word && has_grammar && !guess.is_split && !seen.is_piece {
            reading.offer(vec![Change::OneOf(id, seen.symbols.clone())], None);
        }
    }
}

/// Unless the statement allows it, edges have no loop and come once, which is legal either way.
/// N-1 of them are a tree, and those that rank things have no cycle.
pub(super) fn graph(reading: &mut Reading, passages: &[Passage]) {
    let Some(&id) = edges(reading.fields, &reading.edits).first() else { return };
    let fields = reading.fields;
    for list in edges(fields, &reading.edits) {
        let is_tree = match fields[list].is_unseen() {
            true => passages.iter().any(|it| it.sentence.text.contains("트리")),
            false => is_edge(fields, list),
        };
        if is_tree && fields[list].has_one_row_less() {
            reading.offer_first(of_list(fields, &reading.edits, list, Graph::Tree), None);
        }
    }
    let allows = |it: &Passage| {
        it.kind != Kind::Story
            && it.sentence.has(phrase!("(여러|중복|같[은을]|자신|루프).*수도? ?있"))
    };
    let is_ranked = passages.iter().any(|it| {
        it.kind == Kind::Input
            && it.sentence.has(phrase!("보다 (먼저|더 |앞|키가)|의 앞에|선수 ?과목|선행"))
    });
    let has_parents = regex!("부모.*자식|자식.*부모").is_match(&fields[id].context);
    let is_free = !passages.iter().any(allows);
    let joins = is_edge(fields, id)
        || fields[id].context.contains("순서")
        || is_free
            && are_alike(reading, id)
            && reading.offer_first(of_list(fields, &reading.edits, id, Graph::NoLoop), None);
    for list in edges(fields, &reading.edits) {
        let is_first = list == id && joins;
        let adds =
            is_edge(fields, list) && regex!("잇는|만든|추가").is_match(&fields[list].context);
        let is_of_two = list == id && regex!(r"(^| )두 \S+ 번호").is_match(&fields[id].context);
        let customs = [
            (Graph::Acyclic, regex!(r"[<>]|^tree|^acyclic"), is_first && has_parents),
            (Graph::Ranked, regex!(r"[<>]|^tree|^acyclic"), is_first && is_ranked),
            (Graph::NoLoop, regex!("[<>]|!=|^acyclic"), is_free && (is_first || adds || is_of_two)),
            (Graph::NoRepeatedEdge, regex!(r"^distinct\(\w+(, \w+)?\)"), is_free && is_first),
        ];
        for (graph, rule, is_due) in customs {
            let has =
                reading.edits.rules().any(|it| it.field == list + 1 && rule.is_match(&it.test));
            if is_due && !has {
                reading.offer_first(of_list(fields, &reading.edits, list, graph), None);
            }
        }
    }
}

/// Whether a row starts with two of the same things, which are no range and no place.
fn are_alike(Reading { fields, edits, .. }: &Reading, id: Id) -> bool {
    let last = |id| edits.written_end(id);
    let are_guessed = edits.is_open(id) && fields[id].guess.values == fields[id + 1].guess.values;
    last(id) == last(id + 1)
        && (last(id).is_some() || are_guessed)
        && fields[..id].iter().all(|it| !it.is_list())
        && edits.rules().all(|it| !it.test.contains(['<', '>']))
        && !regex!("위치|좌표").is_match(&fields[id].context)
}
