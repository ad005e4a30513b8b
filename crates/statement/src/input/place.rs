//! The words with which a statement moves through the input: "둘째 줄부터", "N개의 줄", "각 테스트 케이스".

use std::ops::Range;

use crate::phrase::{Expr, Sentence};

pub(super) enum Place {
    /// What follows is about each test case.
    Case,
    /// "각 줄에", "i번째 줄에"; or, if `is_one`, "한 줄에", which alone means no more than one.
    Each {
        is_one: bool,
        is_numbered: bool,
    },
    /// A new line, with its number if that is known.
    Line {
        number: Option<Expr>,
        is_first_of_many: bool,
    },
    /// The last of many lines.
    Until(Option<Expr>),
    Times(Expr),
}

/// The places in a sentence, each with its bytes in the masked text. `known` are the input's names.
pub(super) fn places(sentence: &Sentence, known: &[String]) -> Vec<(Place, Range<usize>)> {
    let place = phrase!(
        r"(?x) (?<case> (?:각각?의?|매|하나의|개별)\ ?(?:테스트\ ?(?:케이스|데이터)?|케이스|데이터\ ?(?:세트|셋)?)
                (?:[은는의엔]|마다|별로|에\ 대해|에는) | ^테스트\ ?케이스[는의]\ (?:첫|한\ 줄)
                | ^각\ [가-힣\ ]{1,12}(?:에\ 대한|의)\ 입력은 )
        | (?<each> (?:각|각각의|한|매|하나의)\ ?(?:줄|행에) | 줄\ ?마다 )
        | (?<nth> 첫 | [둘셋넷]\ ?[째쨋] | (?:[첫두세네]|다섯|여섯|일곱|여덟|아홉|열|§) (?:\ ?\([^()]*\))?(?:\ ?번)?\ ?째
                | 마지막 | 다음 | 그\ ?(?:뒤|아래) | 이어지는 ) \ ?(?:줄|행[에은부]|라인|에는) (?:\ ?(?<span>부터|까지|에서\ ))?
        | (?<times> § ) \ ?(?:개의?)?\ ?(?:각\ |입력\ )?(?:줄|라인|행에|행으로) (?:\ ?(?<end>부터|까지|마다))?"
    );
    let text = &sentence.masked;
    let mut from = None;
    let place = place.captures_iter(text).filter_map(|found| {
        let whole = found.get(0)?;
        let has = |group| found.name(group).is_some();
        let number = sentence.expr(whole.as_str()).or_else(|| ordinal(whole.as_str()));
        let is_any = number
            .iter()
            .flat_map(Expr::names)
            .any(|it| matches!(&it.word[..], "i" | "j" | "k") && !known.contains(&it.word));
        let span = match found.name("span").or(found.name("end")).map(|span| span.as_str()) {
            // "둘째 줄에서 N+1번째 줄에는" is a span, and "둘째 줄에서 N이 주어진다" is none.
            Some("에서 ") if phrase!("^§ ?번?째 ?줄").is_match(&text[whole.end()..]) => {
                from = Some(whole.end());
                Some("부터")
            }
            Some("에서 ") => None,
            _ if from == Some(whole.start()) => Some("까지"),
            Some("마다") if number.as_ref().and_then(Expr::constant).is_some() => return None,
            Some("마다") => None,
            span => span,
        };
        let place = match span {
            _ if has("case") => Place::Case,
            _ if has("each") || has("nth") && is_any => {
                let is_each = phrase!("^에 ?.{0,12}씩").is_match(&text[whole.end()..]);
                Place::Each {
                    is_one: whole.as_str().starts_with(['한', '하']) && !is_each,
                    is_numbered: is_any,
                }
            }
            Some("까지") => Place::Until(number),
            None if has("times") => Place::Times(number?),
            span => Place::Line { number, is_first_of_many: span.is_some() },
        };
        Some((place, whole.range()))
    });
    place.collect()
}

fn ordinal(word: &str) -> Option<Expr> {
    let mut words = "첫 둘|두 셋|세 넷|네 다섯 여섯 일곱 여덟 아홉 열".split(' ').zip(1..);
    words.find(|(all, _)| all.split('|').any(|it| word.starts_with(it))).map(|it| Expr::Whole(it.1))
}

/// The line that ends the input, as in "입력의 마지막 줄에는 0이 두 개 주어진다".
pub(super) fn mark(sentence: &Sentence, samples: &[&str]) -> Option<String> {
    let mut lasts = samples.iter().map(|it| it.trim().lines().last().unwrap_or_default().trim());
    match lasts.next() {
        Some(last) => {
            (lasts.all(|it| it == last) && shows(sentence, last)).then(|| last.to_owned())
        }
        None => spelled(sentence),
    }
}

/// Whether a sentence ends the input with a line that the samples have.
fn shows(sentence: &Sentence, line: &str) -> bool {
    let token = line.split(' ').next().unwrap_or_default();
    let mut after = sentence.text.match_indices(token).map(|it| &sentence.text[it.0..]);
    let is_named = after.any(|it| {
        regex!(r#"^['"’”]?([이가을를으로인일]| ?(하나|[두세네\d] ?개))"#)
            .is_match(it.trim_start_matches(|c| line.contains(c)))
    });
    let is_sign = token.starts_with(['#', '*', '$']) && sentence.text.contains(line);
    regex!(r"^(0|-1|[^\w\s]+|[A-Za-z]+)$").is_match(token)
        && sentence.has(phrase!(
            "마지막 ?(줄|입력|행|테스트|에)|입력[의은이].{0,12}(마지막|끝)|끝[난납을]|종료"
        ))
        && (is_named || is_sign || token == "." && sentence.has(phrase!("마침표|온점")))
}

/// The mark that a sentence spells out, which takes plainer words with no sample to bear it out.
fn spelled(sentence: &Sentence) -> Option<String> {
    let ends = phrase!(
        "입력[의은이] ?(마지막|끝|종료)|종료( ?조건|[된한되하합됩를])|끝난다|끝납|마지막 (줄|입력)[은에는]+ (№|¶)[^개]*(주어|이다)|마지막.*№ ?개의 №"
    );
    let mark = phrase!(
        "(?:(?<before>№) ?개의 )?(?<mark>(?:№ )*№|¶|[#*.$]+|¤)(?:[이가]|[을를]| ?하나)? ?(?:(?<after>№) ?개)?"
    );
    // A letter is a name, and the last sign is a full stop.
    let is_mark = |found: &regex_lite::Captures| {
        sentence.names(&found["mark"]).iter().all(|it| it.word.len() > 2)
            && found.name("mark").is_some_and(|it| it.end() < sentence.masked.len())
    };
    let found =
        mark.captures_iter(&sentence.masked).find(is_mark).filter(|_| sentence.has(ends))?;
    let times = found
        .name("before")
        .or(found.name("after"))
        .and_then(|times| sentence.expr(times.as_str())?.constant());
    Some(vec![sentence.symbol(&found["mark"]); times.unwrap_or(1).clamp(1, 8) as usize].join(" "))
}
