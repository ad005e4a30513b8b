//! Rules in words: "서로 다른", "오름차순", "트리", "같은 간선은 없다".

use super::{
    claim::{Claim, Graph, Property},
    clause::Clause,
    expr::{Expr, Name},
    sentence::Sentence,
};

/// The ways to end a sentence that says that something never comes.
pub(super) const NEVER: &str = "(없|않|아니)";

/// What a clause says of its own subject.
pub(super) fn claims(clause: &Clause) -> Vec<Claim> {
    let differ = phrase!(
        "(서로|모두|전부|각각|항상|각기) 다[른르릅]|^다[르릅]|[유고][일유]([한합]|하[^게])|^집합|순열|№ ?번씩|^최대 № ?번"
    );
    let properties = [
        (differ, Property::Distinct),
        (phrase!("오름차순|증가하는 순|작은 (순|[가-힣]+부터)"), Property::Rising),
        (phrase!("비내림차순|감소하지 않"), Property::Sorted),
        (phrase!("(^|[^비])내림차순|감소하는 순|큰 (순|[가-힣]+부터)"), Property::Falling),
        (phrase!(r"(^| )소수( ?[이입임가)]|$| ¤)"), Property::Prime),
    ];
    let doubt = phrase!("^[가-힣]{0,2}(면|라면| 경우| 때| 아[니닌닐]| 않)|^[^,]*수도? 있");
    let claim = |(words, property): (&regex_lite::Regex, Property)| {
        let words =
            words.find(clause.said).filter(|it| !doubt.is_match(&clause.said[it.end()..]))?;
        Some(Claim::Has(clause.subjects(words.range()), property))
    };
    properties.into_iter().filter_map(claim).chain(presence(clause)).chain(power(clause)).collect()
}

/// "2의 거듭제곱", "3^k 꼴", "N = 2^k-1".
fn power(clause: &Clause) -> Option<Claim> {
    let words = phrase!(r"№의 (?:거듭 ?)?제곱|(¤) ?= ?⁂|⁂(?: ?\([^()]*\))?의? ?(?:꼴|형태)");
    words.captures_iter(clause.said).find_map(|found| {
        let power = clause.sentence.exprs(&found[0]).find_map(|it| match it {
            Expr::Whole(base @ 2..=10) if found[0].ends_with("제곱") => Some((*base, 0)),
            _ => it.as_power(),
        });
        let (base, less) = power?;
        let named = found.get(1).map(|name| clause.sentence.names(name.as_str()));
        let names = named.unwrap_or(clause.subjects(found.get(0)?.range()));
        Some(Claim::Has(names, Property::Power { base, less }))
    })
}

/// "S는 반드시 존재한다", "빈 칸이 항상 있다".
fn presence(clause: &Clause) -> Option<Claim> {
    let words = phrase!("(?:반드시|항상|무조건|적어도|최소).{0,14}?(?:존재|포함되|있[다기습으])");
    let is_denied = clause.sentence.has(phrase!("수도? 있|지 않|경우에|[이하라다]면|최대|이하"));
    let words = words.find(clause.said).filter(|_| !is_denied)?;
    // "연도가 2026인 학과" is told by its value.
    let value = phrase!("(§|¶)인 [가-힣]+[이가] $").captures(&clause.said[..words.start()]);
    let value = value.map(|it| vec![Name::noun(&clause.sentence.symbol(&it[1]))]);
    let names =
        value.or_else(|| clause.counted(words.range())).unwrap_or_else(|| clause.topic.clone());
    let is_once = phrase!("유일|정확히|오직").is_match(words.as_str());
    Some(Claim::Has(names, if is_once { Property::Times(1) } else { Property::Present }))
}

/// What a whole sentence denies, or says of a graph.
pub(super) fn of_sentence(sentence: &Sentence, topic: &[Name]) -> Vec<Claim> {
    let may = phrase!(
        "수도 있|[^갈할] 수 있|(않을|아닐|없을) 수|보장[되은이][가-힣]* ?[않없]|존재할 수 있"
    );
    if let Some(allowed) = may.find_iter(&sentence.masked).last() {
        // What is said after "…일 수 있으며," stands by itself.
        let rest =
            phrase!("^(으며|고|지만|으나),? (.+)").captures(&sentence.masked[allowed.end()..]);
        return rest.map_or(Vec::new(), |rest| of_sentence(&sentence.only(&rest[2]), &[]));
    }
    let mut claims: Vec<Claim> = graphs(sentence).map(Claim::Graph).collect();
    let mut add = |names: Option<Vec<Name>>, property| {
        claims.extend(names.map(|it| Claim::Has(it, property)))
    };
    add(sentence.has(phrase!("대칭")).then(Vec::new), Property::Symmetric);
    add(
        sentence.has(phrase!(format!("(№|¶)으?로 시작.*{NEVER}"))).then(Vec::new),
        Property::NoLeadingZero,
    );
    let as_long = regex!("(길이|자[리릿] ?수)[는가] (서로 |모두 |항상 )*(같[다습고으]|동일)");
    add(as_long.is_match(&sentence.text).then(Vec::new), Property::SameLength);
    // Each vertex has one parent.
    let child = phrase!("¤[은는이가] (¤)의 부모|(¤)의 부모[가는] ¤").captures(&sentence.masked);
    let child = child.and_then(|found| found.get(1).or(found.get(2)));
    add(child.map(|child| sentence.names(child.as_str())), Property::Distinct);
    if claims.is_empty() {
        claims.extend(never_twice(sentence, topic).map(|it| Claim::Has(it, Property::Distinct)));
    }
    claims
}

fn graphs(sentence: &Sentence) -> impl Iterator<Item = Graph> {
    let tree = phrase!(
        r"(?x) 트리 ( 이[다고며] | 입니 | 임 | 의\ (간선|정보|형태) | \ ?(형태|구조|모양)
        | [를가]\ (이[루룬룹]|구성|주어|아닌) )"
    );
    let connected = phrase!(format!(
        r"(?x) 연결\ ?그래프 | (연결되지\ 않|(갈|이동할|도달할)\ 수\ 없) .* {NEVER}
        | (모든|임의의|어떤|어느|항상|모두) .* ( 연결되어 | 연결할\ 수\ 있 | 연결돼 | 이어져 | 경로[가는]\ .{{0,6}}(존재|있)
            | (이동|도달|왕래)[이가할]?\ ?(가능|수\ 있) | 갈\ 수\ 있 )"
    ));
    let no_loop = phrase!(format!(
        r"(?x) ( 같은\ (두\ )?정점을\ (연결|잇) | 자기\ 자신 | 자신[을과으에] | 루프 | (시작|출발|양\ ?끝).{{0,16}}같은\ (간선|도로|경우|길) ) .* {NEVER}
        | 서로\ 다른\ 두\ [가-힣]+[을를]\ (연결|잇)"
    ));
    let once = phrase!(format!(
        r"(?x) ( (중복|같은|동일한)\ ?(된|되는)?\ ?(간선|도로|길|다리|관계|쌍|연결) | 다중\ 간선
            | (간선|도로|다리|관계|연결) .* (중복|다시\ 주어|여러\ [번개]|№\ ?[번개]\ 이상) ) .* {NEVER}
        | (사이|잇는|연결하는) .* ( (최대|많아야)\ (하나|№\ ?개) | 하나뿐 | 하나만 | 유일 )"
    ));
    let acyclic = phrase!(format!("(사이클|싸이클|순환).*{NEVER}|포레스트"));
    let all = [
        (tree, Graph::Tree),
        (connected, Graph::Connected),
        (acyclic, Graph::Acyclic),
        (no_loop, Graph::NoLoop),
        (once, Graph::NoRepeatedEdge),
    ];
    all.into_iter().filter(|(words, _)| sentence.has(words)).map(|(_, graph)| graph)
}

/// What a sentence says never comes twice: "같은 이름은 없다", "위치가 같은 경우는 없다".
fn never_twice(sentence: &Sentence, topic: &[Name]) -> Option<Vec<Name>> {
    let text = phrase!("거나 같|[와과] 같은 형|다음과 같").replace_all(&sentence.masked, "");
    let twice = phrase!(format!(
        r"(?x) (?: (?<before> (?:¤(?:,\ ?|[와과]\ ))*¤ | [가-힣]+ ) [이가]\ (?:서로\ |모두\ )? 같[은지] (?:\ (?<next>¤?[가-힣]+))?
        | (?:같은|동일한|중복된|중복되는)\ (?<after>[가-힣]+[^이가은는을를에도인의로\ ]\ [가-힣]+[이가은는]\ |¤?[가-힣]+) | 중복 | 겹[치쳐] | 여러\ 번 | №\ ?[번명]\ 이상 | 같지 ) [^,]{{0,30}} {NEVER}"
    ));
    let found = twice.captures(&text).filter(|_| {
        !regex!("(수|필요[는가]) 없").is_match(&text)
            || phrase!("중복될|같은 .*№ ?[개명] 이상").is_match(&text)
    })?;
    // That is said of whole rows.
    if phrase!(r"쌍|¤\) ?[이가] ?같").is_match(&text) {
        return Some(vec![Name::noun("쌍")]);
    }
    // In "두 점이 같은 위치에" the word after is meant, and in "위치가 같은 경우" the one before.
    let next = found.name("next").filter(|it| !phrase!("^(경우|것|입력)").is_match(it.as_str()));
    let word = next.or(found.name("before")).or(found.name("after")).map_or("", |it| it.as_str());
    let is_of_topic =
        topic.iter().any(|name| !name.is_noun) || word.is_empty() && !topic.is_empty();
    Some(match sentence.names(word) {
        names if !names.is_empty() && !phrase!("¤[가-힣]+$").is_match(word) => names,
        _ if is_of_topic => topic.to_vec(),
        _ => vec![Name::noun(&sentence.unmask(word))],
    })
}
