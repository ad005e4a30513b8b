//! The rules that the samples propose, where a sentence that was not understood bears them out.

use simpan_format::sketch::Rule;
use simpan_text::say::statement as say;

use super::{edit::Change, passage::Passage, reading::Reading};
use crate::{
    phrase::{Claim, Property},
    section::Kind,
};

/// A rule that the samples keep is taken if the statement gives some reason to expect it.
pub(super) fn rules(reading: &mut Reading, passages: &[Passage], unread: &[&Passage]) {
    let is_silent = passages.iter().all(|passage| passage.kind == Kind::Story);
    for mut rule in reading.sketch.rules() {
        let is_hinted = hint(&rule.test)
            .is_some_and(|words| unread.iter().any(|it| words.is_match(&it.sentence.text)));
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

/// The words that a statement would use for a rule. They are looser than those of `phrase::hints`, since
/// the samples keep these rules by more than chance.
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
        (regex!(r"^\w+ <=? \w+$"), regex!("보다|진입|구간")),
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
