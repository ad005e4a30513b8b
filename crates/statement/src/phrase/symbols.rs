//! What a value may be made of: "알파벳 소문자", "0 또는 1", "'#'은 벽".

use std::collections::BTreeSet;

use super::{claim::Claim, clause::Clause, expr::Name, sentence::Sentence};

/// A symbol as a sentence writes it: quoted, a number, a word of letters, or a sign.
const SYMBOL: &str = r"(?:¶|§|[!#-&*+./:<-@\\^_|~-])";

const KINDS: [(&str, &str); 14] = [
    ("소문자|대[ ,/]*소 ?문자", "abcdefghijklmnopqrstuvwxyz"),
    ("대문자|대[ ,/]*소 ?문자", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    ("숫자(로|만|와|,| 또는| 및| 그리고|\\()|, 자연수로", "0123456789"),
    (
        "(공백|띄어쓰기|빈 ?칸)( ?문자|으?로만|만|[와과,(]| 또는| 및|으?로 (이루|구성)|[을를] 포함하[는고])",
        " ",
    ),
    ("마침표|온점", "."),
    ("쉼표|콤마|반점", ","),
    ("별표", "*"),
    ("느낌표", "!"),
    ("물음표", "?"),
    ("하이픈|빼기", "-"),
    ("밑줄|언더바", "_"),
    ("소괄호", "()"),
    ("중괄호", "{}"),
    ("대괄호", "[]"),
];

pub(super) fn claims(clause: &Clause) -> Vec<Claim> {
    let mut claims = Vec::new();
    let (said, sentence) = (clause.said, clause.sentence);
    let choice = phrase!(format!(
        "(?<all>{SYMBOL}(?:(?:, ?|,? ?또는 | ?혹은 |이?나 |이거나 | ?[와과] ){SYMBOL})+)[}}\\]]? ?\
        (?<how>(?:둘 |셋 )?중|으?로만|만|으?로 (?:이루|구성|주어|표[시현])|이[다고며]|입니|의 값|[이가] 주어|[)])"
    ));
    for found in choice.captures_iter(said) {
        let all = phrase!(format!("{SYMBOL}")).find_iter(&found["all"]);
        let all: Vec<String> = all.map(|it| sentence.symbol(it.as_str())).collect();
        let is_choice = regex!("중|만|이루|구성").is_match(&found["how"])
            || phrase!("또는|혹은|나 ").is_match(&found["all"]);
        let subjects =
            found.get(0).filter(|_| is_choice).map(|whole| clause.subjects(whole.range()));
        claims.extend(subjects.into_iter().flatten().map(|name| Claim::OneOf(name, all.clone())));
    }
    let base = phrase!("(№) ?진(?:수가|법으로) 주어").captures(said);
    if let Some(base @ 2..=9) = base.and_then(|it| sentence.expr(&it[1])?.constant()) {
        claims.push(Claim::Alphabet(Name::noun(""), ('0'..='9').take(base as usize).collect()));
    }
    let made_of = phrase!(
        "이루어|이뤄|구성|[로자벳]만|만[이을]? ?(포함|사용|주어|들어)|문자(열|이|입|로|가|는| )|알파벳"
    );
    // "0으로 시작하지 않는다" may follow.
    let first = clause.whole.split("며, ").next().unwrap_or_default();
    let is_of_part =
        |text| phrase!("구[분별][합한하]|시작|첫 ?글자|알파벳을 (의미|나타)").is_match(text);
    if let Some(found) = made_of
        .find(said)
        .filter(|_| !is_of_part(if made_of.is_match(first) { first } else { clause.whole }))
    {
        // What follows "…로 이루어진 문자열 s" is about something else.
        let end =
            phrase!("(이루어진|구성된) [가-힣 ]*¤").find(said).map_or(said.len(), |it| it.end());
        let said = &said[..end];
        // A bracket after a symbol says what it stands for.
        let said = phrase!(r"(¶) ?\([^()]*\)").replace_all(said, "$1");
        // "공백이 없는" denies what stands before it, back to the last verb.
        let allowed = phrase!("(^|며,? )[^며]*(없는|제외한|아닌)").replace_all(&said, "$1");
        let alphabet = alphabet(sentence, &allowed);
        let subjects = clause.subjects(found.range()).into_iter().filter(|_| !alphabet.is_empty());
        claims.extend(subjects.map(|name| Claim::Alphabet(name, alphabet.clone())));
    }
    claims
}

fn alphabet(sentence: &Sentence, said: &str) -> BTreeSet<char> {
    let mut named = BTreeSet::new();
    for found in
        phrase!("(¶|§) ?(?:~|부터|에서) ?(¶|§)|(№) ?(?:[와과]|이상) (№) (?:사이|이하의 숫자)")
            .captures_iter(said)
    {
        let mut ends =
            found.iter().skip(1).flatten().map(|it| sentence.symbol(it.as_str()).parse::<char>());
        if let (Some(Ok(first)), Some(Ok(last))) = (ends.next(), ends.next()) {
            named.extend((first..=last).filter(char::is_ascii_alphanumeric));
        }
    }
    let listed = phrase!(
        "(?:^| )((?:(?:¤|№|¶)(?:, ?|[와과] | 또는 ))*(?:¤|№|¶))들?(?:의 숫자|으?로만|만|으?로 (?:이루|구성)| 중)|(¶)"
    );
    for found in listed.captures_iter(said).filter_map(|found| found.get(1).or(found.get(2))) {
        let symbols =
            phrase!("¶|§").find_iter(found.as_str()).map(|it| sentence.symbol(it.as_str()));
        named.extend(
            symbols
                .filter(|it| {
                    it.len() == 1
                        || phrase!("^들?(으?로)?만").is_match(&said[found.end()..])
                            && found.len() == "가".len()
                })
                .collect::<String>()
                .chars(),
        );
    }
    static PATTERNS: std::sync::LazyLock<[regex_lite::Regex; KINDS.len()]> =
        std::sync::LazyLock::new(|| {
            KINDS.map(|(words, _)| regex_lite::Regex::new(words).expect("a valid pattern"))
        });
    let is_named = PATTERNS.iter().map(|pattern| pattern.is_match(said));
    let mut kinds: Vec<&str> =
        KINDS.iter().zip(is_named).filter(|it| it.1).map(|(kind, _)| kind.1).collect();
    if !phrase!("[대소] ?문자").is_match(said)
        && phrase!("알파벳|영문|영어").is_match(said)
        && !named.contains(&'z')
        && !named.contains(&'Z')
    {
        kinds.extend([KINDS[0].1, KINDS[1].1]);
    }
    // "소문자 a, b, c" names the only ones of its kind.
    let only = phrase!("문자 (¤|¶)").captures(said).and_then(|found| {
        sentence.symbol(&found[1]).parse::<char>().ok().filter(|_| !said.contains("주어"))
    });
    named.extend(only);
    kinds.retain(|kind| {
        kind.chars().filter(|it| named.contains(it)).count() < 2 - usize::from(only.is_some())
    });
    kinds.concat().chars().chain(named).collect()
}

/// The symbols that a sentence explains, as in "0은 빈 칸, 1은 벽" or "벽은 '#'으로".
pub(super) fn legend(sentence: &Sentence) -> Vec<Claim> {
    let first = phrase!(format!(
        r"(?:^|[ (])(?<symbol>{SYMBOL})\)?(?: ?[은는] | ?: |이?라?면,? |[인일] 경우[에는]* )(?<meaning>[가-힣 ]*[가-힣])"
    ));
    let last = phrase!(format!(
        r"(?<meaning>[가-힣][가-힣 ]*?)(?:[은는면]|경우|[을를] (?:나타내|의미하|뜻하|표현하)는) ?(?<symbol>{SYMBOL})(?:으?로|,|의 값|[와과입]|이(?:[^상하내]|$)|가(?: |$)| 중|$)"
    ));
    // The 2 in "(1, 2)는 빈 칸" is a column.
    let text = phrase!(r"\(§, ?§\)").replace_all(&sentence.masked, "()");
    let all = [first, last].into_iter().flat_map(|pattern| pattern.captures_iter(&text));
    all.map(|found| Claim::Legend(sentence.symbol(&found["symbol"]), found["meaning"].to_owned()))
        .collect()
}
