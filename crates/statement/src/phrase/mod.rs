//! Reads what one Korean sentence claims. It knows nothing of the input's layout, or of any site.

mod bounds;
mod chain;
mod claim;
mod clause;
mod expr;
mod hint;
mod property;
mod sentence;
mod symbols;

pub(crate) use claim::{Claim, Fact, Graph, Order, Property};
pub(crate) use expr::{Expr, Measure, Name};
pub(crate) use hint::hints;
pub(crate) use sentence::{Sentence, pattern};

/// How a sentence says that some case never comes.
const DENIAL: &str = r"(경우|입력|것)[은는이가]\x20.{0,12}(없|(주어지|존재하|들어오)지\x20않)";

/// An example, a supposition and what is said of the answer claim nothing.
pub(crate) fn facts(sentence: &Sentence) -> Vec<Fact> {
    // "…가 주어질 때, …을 return 하세요" tells of the input before it asks.
    if let Some(given) = phrase!("^(.*) 주어(질|졌을) 때").captures(&sentence.masked)
        && sentence.text.contains("return")
    {
        return facts(&sentence.only(&given[1]));
    }
    if sentence.has(phrase!(r"^\(?(예를 ?들|예[:)]|예시|예제|가령|만약|만일)|^(정답|답|결과|출력)"))
        || sentence.text.contains("return")
    {
        // The bounds after its full stop are those of the line before it.
        let bounds = phrase!(r"다\. ?(\(.*)").captures(&sentence.masked);
        return bounds.map_or(Vec::new(), |it| chain::facts(&sentence.only(&it[1])));
    }
    let mut facts = chain::facts(sentence);
    let whole = |claim| Fact { claim, quote: sentence.text.trim_end_matches('.').to_owned() };
    let told = told(sentence);
    let is_of_answer = |it: &&clause::Clause| {
        phrase!("^(정답|해답|답)[은는]|유일한 (해|답|정답)").is_match(it.whole)
    };
    for clause in clause::clauses(&told).iter().filter(|it| !is_of_answer(it)) {
        let claims = [bounds::claims(clause), symbols::claims(clause), property::claims(clause)];
        facts.extend(
            claims.into_iter().flatten().map(|claim| Fact { claim, quote: clause.quote() }),
        );
    }
    let clauses = clause::clauses(sentence);
    let topic = clauses.iter().map(|clause| &clause.topic[..]).rfind(|topic| !topic.is_empty());
    facts.extend(property::of_sentence(sentence, topic.unwrap_or_default()).into_iter().map(whole));
    facts.extend(never(sentence).map(whole));
    facts.extend(symbols::legend(sentence).into_iter().map(whole));
    facts
}

/// "a와 b가 모두 0인 경우는 없다", "(a, b) = (x, y)인 입력은 없다", "a = 1이고 b = 2인 경우는 없다".
fn never(sentence: &Sentence) -> Option<Claim> {
    let all = phrase!(format!(
        r"(?x) (?: (?<each> ¤ (?:(?:,\ ?|[와과]\ )¤)* ) (?:[이가]|의\ 값이)\ (?:모두\ |동시에\ |둘\ 다\ )? (?<value>№)
        | \( (?<left> §(?:,\ ?§)+ ) \) \ ?=\ ? \(\ ? (?<right> §(?:,\ ?§)+ ) \ ?\)
        | (?<pairs> ¤\ ?=\ ?§ (?:(?:,|이고|이면서)\ ¤\ ?=\ ?§)+ ) ) 인\ {DENIAL}"
    ));
    let found = all.captures(&sentence.masked)?;
    let exprs =
        |group| found.name(group).into_iter().flat_map(|it| sentence.exprs(it.as_str()).cloned());
    let lefts = exprs("each").chain(exprs("left")).chain(exprs("pairs").step_by(2));
    let value = exprs("value").next().into_iter().cycle();
    let rights = value.chain(exprs("right")).chain(exprs("pairs").skip(1).step_by(2));
    Some(Claim::Never(lefts.zip(rights).map(Into::into).collect()))
}

/// A sentence without the part that it denies: "길이가 0인 경우는 없다" gives no length.
fn told(sentence: &Sentence) -> Sentence {
    let denial = phrase!(DENIAL);
    let Some(denial) =
        denial.find(&sentence.masked).filter(|_| !sentence.has(phrase!("주어지므로")))
    else {
        return sentence.clone();
    };
    let before = phrase!("^.*((며|주어지고),|이하로 )").find(&sentence.masked[..denial.start()]);
    let after = phrase!("^(?:으며|고),? (.*)").captures(&sentence.masked[denial.end()..]);
    let after =
        after.map_or(String::new(), |it| format!(" {}", told(&sentence.only(&it[1])).masked));
    sentence.only(&(before.map_or("", |it| it.as_str()).to_owned() + &after))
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
