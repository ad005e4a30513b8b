//! Properties that a sentence only hints at. Statements have countless ways to word a rule, but few kinds
//! of rule, and each kind has its telling words. Those do not show what it is said of.

use super::{
    claim::{Order, Property},
    expr::Name,
    property::NEVER,
    sentence::Sentence,
};

/// Each property, with what little is known of its subject. A story is heard only on plainer words.
pub(crate) fn hints(sentence: &Sentence, is_story: bool) -> Vec<(Vec<Name>, Property)> {
    if sentence.has(phrase!(
        r"^\(?(예를|예[:)제]|만약|만일)|수도 ?있|[^갈할] 수 있|않을 수|출력|구하|필요|면 |경우에"
    )) {
        return Vec::new();
    }
    let find = |own, story| if is_story { story } else { own };
    let differs = find(
        phrase!(format!(
            "(서로|모두) 다[른르릅름]|다르[게고며]|(중복|같은|겹[치쳐칠]|동일|다시|여러 번|№ ?번 이상).{{0,25}}{NEVER}"
        )),
        phrase!("모두 다[르릅]|서로 다른 (수|정수|자연수)|까지.*(순열|하나씩)"),
    );
    let sorts = find(
        phrase!("정렬[되된돼]|차순|[증감][가소]하(는 순|지 않)"),
        phrase!("정렬(되어|된).*주어"),
    );
    let adds = find(
        phrase!("(^| |총)합[이은과].*| 총 [가-힣]+[이은는] .*"),
        phrase!("합[이은과].*같[다고습]"),
    );
    let own =
        |read: fn(&Sentence) -> Option<Property>| if is_story { None } else { read(sentence) };
    let (is_in_order, present) = (sentence.has(sorts), own(present));
    // "적어도 하나는 0보다 크다"
    let has_zero = || sentence.exprs(&sentence.masked).any(|it| it.constant() == Some(0));
    let properties = [
        is_in_order.then_some(Property::Sorted),
        is_in_order.then_some(Property::Falling),
        (present.is_some() && has_zero()).then_some(Property::NotAllZero),
        own(times),
        own(ends),
        own(|it| it.has(phrase!(format!("연속.*{NEVER}"))).then_some(Property::NoRun)),
        adds.find(&sentence.masked).map(|it| total(sentence, it.as_str())),
        own(way),
        own(|it| it.has(phrase!("서로 ?소[이임입)]|기약")).then_some(Property::Coprime)),
    ];
    let told = [
        sentence.has(differs).then(|| (differing(sentence), Property::Distinct)),
        present.map(|it| (Vec::from_iter(character(sentence)), it)),
    ];
    let others = properties.map(|it| Some((Vec::new(), it?)));
    told.into_iter().chain(others).flatten().collect()
}

/// Places, two things, or something.
fn differing(sentence: &Sentence) -> Vec<Name> {
    match sentence.has(phrase!("위치|좌표|칸|(^| )점[이은의들]")) {
        true => vec![Name::noun("위치")],
        false => vec![Name::noun(""); 1 + usize::from(sentence.has(phrase!("(^| )두 ")))],
    }
}

/// The class or the sign in "숫자를 하나 이상" or "'*' 문자가 한 개".
fn character(sentence: &Sentence) -> Option<Name> {
    let kind = regex!(
        "(숫자|소문자|대문자|'(.)' ?(?:문자)?)[가를은는] (?:반드시 |적어도 |최소 )?(하나|한 ?개|1 ?개)"
    );
    let kind = kind.captures(&sentence.text)?;
    Some(Name::noun(match &kind[1] {
        "숫자" => "[0-9]",
        "소문자" => "[a-z]",
        "대문자" => "[A-Z]",
        _ => &kind[2],
    }))
}

fn present(sentence: &Sentence) -> Option<Property> {
    let comes = phrase!(
        "(적어도|[개번칸명회] ?이상|№ ?이상 (있|존재|주어)|반드시)[^,]*(존재|있|주어|등장|나타|들어[온옵]|보다|입력|포함)|№ ?이상 포함"
    );
    let is_denied = sentence.has(phrase!("(주어지|존재하|있)지 않|경우는 없"));
    (sentence.has(comes) && !is_denied).then_some(Property::Present)
}

fn times(sentence: &Sentence) -> Option<Property> {
    let words =
        phrase!("(^|[^중] )하나의|№ ?(개[로만이가]|번만|번 [가-힣]+로)").find(&sentence.masked)?;
    let count = sentence.expr(words.as_str()).map_or(Some(1), |it| it.constant())?;
    let is_bound = sentence.has(phrase!("이[상하]|적어도|최[소대]|씩|줄에|중 하나"));
    ((1..10).contains(&count) && !is_bound).then_some(Property::Times(count))
}

fn ends(sentence: &Sentence) -> Option<Property> {
    let words = phrase!(format!(
        "(첫|마지막|시작과 끝|^(¤[와과] )?¤[은는]|§번 칸).*(항상|반드시|무조건|보장|{NEVER})|(^|[, ])¤ ?= ?№(,|이[다고며])"
    ));
    sentence.has(words).then(|| Property::AtEnd {
        is_first: regex!(r"첫|시작|\[0\]|_[01]\b|_1[과은]|i ?= ?[01]|1번 칸")
            .is_match(&sentence.text),
        is_last: regex!("마지막|끝|_[Nn]( ?=|[은과])|[Nn]번 칸").is_match(&sentence.text),
        is_denied: sentence.has(phrase!(NEVER)),
    })
}

/// `words` go from "합은" to the end of the sentence.
fn total(sentence: &Sentence, words: &str) -> Property {
    let (orders, is_above): (&[Order], _) = match phrase!("보다|넘|이[상하]").is_match(words)
    {
        true if phrase!("넘기?지|이하").is_match(words) => (&[Order::AtMost], false),
        true => (&[Order::Less, Order::AtMost], !phrase!("보다 [작적]").is_match(words)),
        false => (&[Order::Equal], false),
    };
    Property::Total { orders, is_above, limits: sentence.exprs(words).cloned().collect() }
}

fn way(sentence: &Sentence) -> Option<Property> {
    let leads = phrase!(
        "(갈|[이도][동착달]할|나갈|탈출할) 수 있|이동[이가]? ?가능|(경로|방법|길)[은는이가] .{0,9}존재"
    );
    let always = phrase!("항상|언제나|반드시|보장|(경우|입력|데이터)만");
    (sentence.has(leads) && sentence.has(always)).then_some(Property::Way)
}
