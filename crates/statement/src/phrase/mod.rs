//! Reads what one Korean sentence claims. It knows nothing of the input's layout, or of any site.

mod bounds;
mod chain;
mod claim;
mod clause;
mod expr;
mod property;
mod sentence;
mod symbols;

pub(crate) use claim::{Claim, Fact, Graph, Order, Property};
pub(crate) use expr::{Expr, Measure, Name};
pub(crate) use sentence::{Sentence, pattern};

pub(crate) fn facts(sentence: &Sentence) -> Vec<Fact> {
    if sentence.has(phrase!(r"^\(?(예를 ?들|예[:)]|예시|예제|가령|만약|만일)")) {
        return Vec::new();
    }
    let mut facts = chain::facts(sentence);
    let whole = |claim| Fact { claim, quote: sentence.text.trim_end_matches('.').to_owned() };
    let clauses = clause::clauses(sentence);
    // What never comes is no bound: "길이가 0인 경우는 없다".
    let denies = sentence
        .has(phrase!("(경우|입력|것)[은는이가] .{0,12}(없|(주어지|존재하|들어오)지 않)"))
        && !sentence.has(phrase!("주어지므로"));
    for clause in clauses.iter().filter(|_| !denies) {
        let claims = [bounds::claims(clause), symbols::claims(clause), property::claims(clause)];
        facts.extend(
            claims.into_iter().flatten().map(|claim| Fact { claim, quote: clause.quote() }),
        );
    }
    let topic = clauses.iter().map(|clause| &clause.topic[..]).rfind(|topic| !topic.is_empty());
    facts.extend(property::of_sentence(sentence, topic.unwrap_or_default()).into_iter().map(whole));
    facts.extend(symbols::legend(sentence).into_iter().map(whole));
    facts
}

/// The names that a sentence explains, as in "N은 행의 개수이다" or "이 수는 번호이다", with what it says of them.
pub(crate) fn glosses(sentence: &Sentence) -> Vec<(Name, String)> {
    let clauses = clause::clauses(sentence).into_iter();
    let gloss = |clause: clause::Clause| {
        let said = sentence.unmask(clause.said);
        let is_named =
            |name: &Name| !name.is_noun || regex!("^이 (수|숫자|값|정수)들?$").is_match(&name.word);
        clause.topic.into_iter().filter(is_named).map(move |name| (name, said.clone()))
    };
    clauses.flat_map(gloss).collect()
}
