//! Where a statement has a rule that was not understood, stays with what the samples show.

use simpan_format::sketch::{Id, Rule};
use simpan_text::say::statement as say;

use super::{
    edit::{Change, Limit},
    field::Field,
    graph::{edges, is_edge, of_list},
    passage::Passage,
    reading::Reading,
};
use crate::{
    phrase::{Claim, Graph, Property},
    section::Kind,
};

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
    let last = |id| edits.ends(id, true).find(|it| matches!(it, Limit::Written(_)));
    let are_guessed = edits.is_open(id) && fields[id].guess.values == fields[id + 1].guess.values;
    last(id) == last(id + 1)
        && (last(id).is_some() || are_guessed)
        && fields[..id].iter().all(|it| !it.is_list())
        && edits.rules().all(|it| !it.test.contains(['<', '>']))
        && !regex!("위치|좌표").is_match(&fields[id].context)
}

/// A rule that the samples keep is taken if the statement gives some reason to expect it.
pub(super) fn rules(reading: &mut Reading, passages: &[Passage], unread: &[&Passage]) {
    let is_silent = passages.iter().all(|passage| passage.kind == Kind::Story);
    let mut unread = Vec::from_iter(unread.iter().map(|it| &it.sentence.text));
    unread.retain(|it| !reading.edits.has_rule(it, regex!("")));
    for mut rule in reading.sketch.rules() {
        let is_hinted =
            hint(&rule.test).is_some_and(|words| unread.iter().any(|it| words.is_match(it)));
        // A letter that comes once in a grid is where something starts.
        let is_lone = regex!(r#"^count.*"\) == 1$"#).is_match(&rule.test)
            && reading.edits.alphabets(rule.field).all(|(alphabet, _)| alphabet.len() < 26);
        // Samples like 1, 2, 3 are no permutation if the statement lets the values go further.
        let is_chance = rule.test.starts_with("distinct")
            && rule.structural
            && (reading.edits.number(rule.field, true).is_some()
                || reading.edits.one_of(rule.field).is_some());
        // The statement's range has no 0, and the samples have it only on the diagonal.
        let is_aside = rule.test.contains("i == j") && reading.edits.also(rule.field).is_some();
        if is_aside
            || rule.sure && !is_chance
            || is_silent
            || is_hinted
            || is_lone
            || tells_apart(reading, passages, &rule)
        {
            rule.why = say::guessed_rule(&rule.why);
            reading.offer(vec![Change::Rule(rule)], None);
        }
    }
}

/// The words that a statement would use for a rule.
fn hint(test: &str) -> Option<&'static regex_lite::Regex> {
    let hints = [
        (
            regex!("^distinct|!="),
            regex!("다[른르릅]|유일|한 ?번|순열|(중복|같[은지]|겹치|자신).*[없않]"),
        ),
        (regex!("^connected"), regex!("연결|이동|경로|갈 수|도달|항상")),
        (
            regex!("^sorted|^rising"),
            regex!(
                "순(서대?|으)로 .*(주어|들어|담|나타|세[우웠])|정렬|차순|증가(하는 순|한다|합니)"
            ),
        ),
        (regex!("^count.* in "), regex!("개수|이하|최대")),
        (regex!("^count"), regex!("하나|한 ?[개번칸명]|1 ?개|적어도|개수|항상")),
        (regex!(r"^sum|^\w+ \+"), regex!("합[이은을]")),
        (regex!("^border"), regex!("테두리|가장자리|마지막 행|둘러|바깥|외곽")),
        (regex!("^symmetric"), regex!("대칭|같[다습]|양방향")),
        (regex!(r"\[i\]\[i\]"), regex!("자기|자신|대각|항상 0|i, ?i")),
        (regex!(r"^\w+ <=? \w+$"), regex!("보다|항상|진입|구간")),
        (regex!(r"^\w+\["), regex!("항상|시작 ?[칸위지]|출발|왼쪽 위|좌측 상단")),
    ];
    hints.into_iter().find(|(rule, _)| rule.is_match(test)).map(|(_, words)| words)
}

/// Whether a `distinct` is of words that are picked from a list, or of what the story tells apart.
fn tells_apart(reading: &Reading, passages: &[Passage], rule: &Rule) -> bool {
    let field = &reading.fields[rule.field];
    let is_picked =
        field.source.is_some() || reading.fields.iter().any(|it| it.source == Some(rule.field));
    let may_repeat = passages.iter().any(|Passage { sentence, .. }| {
        field.parameter.as_ref().is_some_and(|name| sentence.text.contains(name))
            && sentence.has(phrase!("(중복|같은).*수도? 있"))
    });
    let mut story = passages.iter().filter(|it| it.kind == Kind::Story).flat_map(|it| &it.facts);
    let is_told = story.any(|fact| matches!(fact.claim, Claim::Has(_, Property::Distinct)))
        && reading.edits.rules().all(|it| it.field != rule.field);
    rule.test.starts_with("distinct") && (is_picked && !may_repeat || is_told)
}
