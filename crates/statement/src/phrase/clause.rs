//! Splits a sentence into its topics, each with what is said of it.

use super::{
    chain::listed,
    expr::{Expr, Measure, Name},
    sentence::Sentence,
};

pub(super) struct Clause<'a> {
    pub sentence: &'a Sentence,
    /// What stands before 은 or 는. It is empty if the clause has no topic.
    pub topic: Vec<Name>,
    /// The masked text after the topic.
    pub said: &'a str,
    /// Its masked text from the topic on.
    pub whole: &'a str,
}

pub(super) fn clauses(sentence: &Sentence) -> Vec<Clause<'_>> {
    let text = &sentence.masked[..];
    // These end a verb or an adverb, and no topic.
    let verb = phrase!(
        "(([하되있없않같작많적넘높낮잇받갖짧남]|나타내|주어지|가지|이루|만드\
        |[가-힣]라|[가-힣]다|보다|부터|까지|에서|으로|경우에?|때에?|줄에?|줄 ?각각에|입력에|또|혹|№ ?개|하나)[은는])$"
    );
    let mut starts = vec![(0, 0, 0)];
    for mark in phrase!("[은는](?:[ ,]|$)| ?: ").find_iter(text) {
        let from = starts.last().map_or(0, |start| start.2);
        let before = &text[from..mark.start()];
        if verb.is_match(text[from..mark.end()].trim_end_matches([' ', ','])) || before.is_empty() {
            continue;
        }
        // The topic starts after the last clause's verb, or in the bracket that is still open.
        let joint = phrase!(
            r"(?:[이있없같크작하되않지으]고|며|는데|인데|지만|므로|^단|^또한?|^즉|^이때|[≤<] ?§|이하|이상|줄에는?)(?:, ?| )|; ?"
        );
        let joint = joint.find_iter(before).last().map_or(0, |joint| joint.end());
        let comma = phrase!(r"(?:[가-힣)]|№), ").find_iter(before).last().filter(|_| from > 0);
        let bracket = phrase!(r"\([^()]*$").find(before).map_or(0, |open| open.start() + 1);
        let start = joint.max(bracket).max(comma.map_or(0, |comma| comma.end()));
        starts.push((from + start, mark.start(), mark.end()));
    }
    let ends = starts.iter().skip(1).map(|next| next.0).chain([text.len()]);
    let clause = |(&(start, topic, said), end): (&(usize, usize, usize), usize)| Clause {
        sentence,
        topic: names(sentence, text[start..topic].trim_end_matches('에')),
        said: &text[said..end],
        whole: &text[start..end],
    };
    let mut clauses: Vec<Clause> = starts.iter().zip(ends).map(clause).collect();
    // "a는 배열이며, 길이는 …" goes on about the same thing.
    let is_of_list = phrase!("(배열|문자열|리스트)(으?로|이며|이고)").is_match(text);
    let is_length = |it: &Name| {
        let size = regex!("(^|(배열|문자열|리스트)(의|로|로,) )(길이|크기)$");
        *it == Name::noun("길이") || is_of_list && it.is_noun && size.is_match(&it.word)
    };
    for at in 1..clauses.len() {
        if matches!(&clauses[at].topic[..], [it] if is_length(it))
            && !clauses[at - 1].topic.is_empty()
        {
            let measured = |name: &Name| Name { measure: Measure::Length, ..name.clone() };
            clauses[at].topic = clauses[at - 1].topic.iter().map(measured).collect();
        }
    }
    clauses
}

fn names(sentence: &Sentence, topic: &str) -> Vec<Name> {
    let topic = phrase!("^(이 값)$|(의 (범위|값|최댓값|최솟값)| 값| 배열)$").replace(topic, "$1");
    if regex!("(행과 열|가로와 세로|세로와 가로)의? ?(길이|크기|개수)$")
        .is_match(&sentence.unmask(&topic))
    {
        let side = |name: &Name, depth| Name {
            indices: vec!["i".to_owned(); depth],
            measure: Measure::Length,
            ..name.clone()
        };
        let sides =
            Vec::from_iter(sentence.names(&topic).iter().flat_map(|it| [side(it, 0), side(it, 1)]));
        if !sides.is_empty() {
            return sides;
        }
    }
    let name = |expr| match expr {
        Expr::Name(name) => Some(name),
        Expr::Call("abs", all) => all[0].names().first().map(|&name| name.clone()),
        Expr::Whole(symbol) => Some(Name::noun(&symbol.to_string())),
        _ => Some(Name::noun(&sentence.unmask(&topic))),
    };
    // "작업의 개수(a, b의 길이)" says in the bracket what it means.
    let aside = phrase!(r"\(((¤, ?)*¤)\)$").captures(&topic);
    let topic = aside.as_ref().and_then(|aside| aside.get(1)).map_or(&topic[..], |it| it.as_str());
    let mut names: Vec<Name> = listed(sentence, topic).into_iter().filter_map(name).collect();
    names.dedup();
    names
}

impl Clause<'_> {
    /// What the words at some bytes of `said` are about: the topic, or else what they qualify.
    pub(super) fn subjects(&self, bytes: std::ops::Range<usize>) -> Vec<Name> {
        let (before, after) = (&self.said[..bytes.start], &self.said[bytes.end..]);
        // "시각 s를 기준으로 오름차순" names its subject as a bracket does.
        let bracketed = phrase!(r"((?:¤, ?)*¤)(?: ?\([^()]*|[을를] 기준으로 )$").captures(before);
        let qualified =
            phrase!(r"^(?:[가-힣 ,]|№)*?((?:¤(?:, ?|[와과] | ))*¤) ?(?:[이가을를와과,(]|$)")
                .captures(after);
        let qualified =
            qualified.filter(|found| !phrase!("주어|[가-힣][와과] ").is_match(&found[0]));
        // Any other subject may be that of a condition.
        let is_sum = |it: &Name| it.measure == Measure::Sum;
        let is_rule =
            phrase!("^([증감][가소]하|큰 순|작은 순|§의 배수)").is_match(&self.said[bytes.start..]);
        let own = phrase!("(¤)[이가] $").captures(before).filter(|it| {
            is_rule || self.topic.is_empty() && self.sentence.names(&it[1]).iter().any(is_sum)
        });
        match bracketed.or(own).or(qualified.filter(|_| self.topic.is_empty())) {
            Some(found) => self.sentence.names(&found[1]),
            None if self.topic.is_empty() => {
                vec![Name { place: self.sentence.unmask(&self.said[bytes]), ..Name::noun("") }]
            }
            None => self.topic.clone(),
        }
    }

    /// What is counted in "벽이 3개 이상" or in "적어도 하나의 벽이 있다".
    pub(super) fn counted(&self, bytes: std::ops::Range<usize>) -> Option<Vec<Name>> {
        let before = phrase!(
            "((?:(?:¶|§), ?)*(?:¶|§)|(?:№번 |[가-힣]+ )?[가-힣]+)[이가] (?:정확히 |적어도 |항상 |반드시 )?$"
        )
        .captures(&self.said[..bytes.start]);
        let after = || {
            phrase!("^(?: ?이상)?의 (¶|(?:[가-힣]+ )?[가-힣]+)[이가] (?:있|존재)")
                .captures(&self.said[bytes.end..])
        };
        before.or_else(after).map(|found| names(self.sentence, &found[1]))
    }

    pub(super) fn quote(&self) -> String {
        self.sentence.unmask(self.whole).trim_end_matches('.').to_owned()
    }
}
