//! Bounds in words: "1 이상 100 이하", "N보다 작거나 같은 자연수", "길이는 최대 50".

use regex_lite::Captures;

use super::{
    claim::{Claim, Order},
    clause::Clause,
    expr::{Expr, Measure, Name},
};

/// A number or a name, and perhaps its unit.
const LIMIT: &str =
    "(?<limit>§)(?<unit> ?(?:개|명|번|글자|문자|자리|자|마리|문제)|[가-힣%]{1,2}?)?";

const AT_LEAST: Side = Side::Low(Order::AtMost);
const AT_MOST: Side = Side::High(Order::AtMost);

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Low(Order),
    High(Order),
    Both,
    Neither,
}

pub(super) fn claims(clause: &Clause) -> Vec<Claim> {
    // The digits after a point are as many as the samples have.
    let is_of_places = phrase!("소수[점 ]").is_match(clause.whole) && clause.said.contains("자리");
    if is_of_places && !phrase!("이[상하]|보다").is_match(clause.said) {
        return Vec::new();
    }
    let mut bounds = Bounds { clause, claims: Vec::new() };
    bounds.ends();
    bounds.comparatives();
    bounds.ranges();
    bounds.amounts();
    [bounds.claims, signs(clause), bits(clause), multiples(clause)].concat()
}

struct Bounds<'a> {
    clause: &'a Clause<'a>,
    claims: Vec<Claim>,
}

impl Bounds<'_> {
    /// "100 이하", "N을 넘지 않는", "최대 50개", "0이 아닌".
    fn ends(&mut self) {
        let said = self.clause.said;
        let after = phrase!(format!(
            "{LIMIT}(?:[을를이가]|보다)? ?\
            (?<word>이상|이하|이내|미만|(?:넘|초과하)[가-힣]{{0,2}}지[는도]? ?(?:않|못)|넘을 수 없|넘어서?[는선] 안|초과)"
        ));
        let before = phrase!(
            "(?<word>최대|많아야|길어야|최소|적어도)한? ?(?:길이[는가]? )?(?<limit>§)(?<unit> ?(?:개|명|번|글자|자리|자|마리|문제|줄))?"
        );
        let not = phrase!("(?:^|, )(?<limit>№)[이가] (?<word>아)[니닌닙]");
        for found in [after, before, not].iter().flat_map(|words| words.captures_iter(said)) {
            let side = match &found["word"] {
                "이상" | "최소" | "적어도" => AT_LEAST,
                "초과" => Side::Low(Order::Less),
                "미만" => Side::High(Order::Less),
                "아" => Side::Neither,
                _ => AT_MOST,
            };
            self.add(&found, side, self.part(&found, "limit"));
        }
        for found in phrase!("(?:^|이상 )([가-힣]+의? (?:개수|길이)) 이하").captures_iter(said)
        {
            self.add(&found, AT_MOST, Some(Expr::Name(Name::noun(&found[1]))));
        }
    }

    /// "N보다 작거나 같은", "시작보다 크다", "a의 길이보다 1 작다".
    fn comparatives(&mut self) {
        let than = phrase!(format!(
            "(?:{LIMIT}|^(?:항상 )?(?<noun>[가-힣 \"]+?)) ?보다[는도]? ?(?:항상 )?(?<by>№ ?(?:만큼 )?)?\
            (?<same>같거나 )?(?<word>[작적짧낮크큰큽많길긴깁높])(?<rest>거나,? ?같|지[는도]? ?않)?"
        ));
        for found in than.captures_iter(self.clause.said) {
            let rest = found.name("rest").map_or("", |rest| rest.as_str());
            let is_below = "작적짧낮".contains(&found["word"]) != rest.starts_with('지');
            let is_strict = rest.is_empty() && found.name("same").is_none();
            let order = if is_strict { Order::Less } else { Order::AtMost };
            let noun = found.name("noun").map(|noun| Expr::Name(Name::noun(noun.as_str())));
            let limit = self.part(&found, "limit").or(noun);
            let (sign, side) =
                if is_below { ('-', Side::High(order)) } else { ('+', Side::Low(order)) };
            // "N과 M보다 크지 않다"
            let before = &self.clause.said[..found.get(0).map_or(0, |it| it.start())];
            if let Some(also) = phrase!("¤[와과] $").find(before) {
                self.add(&found, side, self.clause.sentence.expr(also.as_str()));
            }
            match self.part(&found, "by") {
                Some(by) => {
                    self.add(&found, Side::Both, limit.map(|it| Expr::binary(sign, it, by)))
                }
                None => self.add(&found, side, limit),
            }
        }
    }

    /// "1부터 N까지", "0~9", "구간 [1, 50]".
    fn ranges(&mut self) {
        let Clause { said, topic, .. } = self.clause;
        let between = phrase!(format!(
            "(?<low>№)[가-힣]{{0,2}}? ?\
            (?:(?:부터|에서|[와과]) ?{LIMIT} ?(?:까지|사이|[을를] 포함하는 (?:그 )?사이)|~ ?(?<last>§)(?: ?사이| ?까지)?)\
            (?<of>[의인]? ?(?:정수|자연수|수|숫자|번호|값|범위|[,.)]|중))?"
        ));
        let interval = phrase!(r"(?<of>구간|범위|∈) ?\[(?<low>§), ?(?<last>§)\]");
        // With no topic, "1번부터 N번까지" mostly tells whose values come.
        let is_of_topic = !topic.is_empty() && !phrase!("주어[진집지].*[가-힣] ").is_match(said);
        for found in between.captures_iter(said).chain(interval.captures_iter(said)) {
            // "1과 9 사이의 자연수로 이루어진 문자열" gives an alphabet.
            let after = &said[found.get(0).map_or(0, |it| it.end())..];
            let is_alphabet = phrase!("^로 이루어진 문자열").is_match(after);
            if (is_of_topic || found.name("of").is_some()) && !is_alphabet {
                self.add(&found, AT_LEAST, self.part(&found, "low"));
                self.add(&found, AT_MOST, self.part(&found, "limit").or(self.part(&found, "last")));
            }
        }
    }

    /// "길이가 N인", "3글자", "정확히 하나".
    fn amounts(&mut self) {
        let Clause { said, topic, whole, .. } = self.clause;
        let exact = [
            phrase!("길이[가는]? (?<limit>§)(?:인|이고|이며|의)"),
            phrase!(
                "(?:^|[^대소도] )(?<limit>§)(?<unit> ?글자| ?자리|개의 문자)(?:로|의|이|가|인| [가-힣]*수)"
            ),
            phrase!("^(?:항상 |모두 )?(?<limit>¤)[와과] (?:항상 )?(?:같[습다으고]|동일)"),
            phrase!(
                "(?:^|정확히 |항상 |무조건 |반드시 |단 |에 )(?<limit>§)(?<unit> ?개| ?번| ?마리| ?곳)\
                (?:만|씩| ?이[^상하]|입|가|,| 주어| 있| 존재| 등장|$)"
            ),
        ];
        let about = whole.strip_suffix(said).unwrap_or_default();
        let exact = exact.iter().filter(|_| !regex!("최[대소] ?(길이|크기|개수)").is_match(about));
        for found in exact.flat_map(|words| words.captures_iter(said)) {
            self.add(&found, Side::Both, self.part(&found, "limit"));
        }
        let one = phrase!(
            "(?:^|정확히 |항상 |반드시 |오직 |단 |각각 )(?<unit>하나)(?:만|씩|이다|이고|이며|입|뿐| 주어| 있| 존재)|^(?<only>유일)[하합]"
        );
        for found in one.captures_iter(said).filter(|_| !said.contains("줄에")) {
            self.add(&found, Side::Both, Some(Expr::Whole(1)));
        }
        // "최대 길이는 20" and "길이는 3입니다" have only the number after the topic.
        let bare =
            phrase!("^(?:항상 |모두 )?(?<limit>§)(?<unit> ?(?:개|글자|자리|자))? ?(?:[이입,야]|$)");
        let goes_on = phrase!("^§.{0,3} ?(이[상하내]|,.*중|이[거나])").is_match(said);
        let Some(found) = bare.captures(said).filter(|_| !goes_on) else { return };
        let side = match about {
            words if regex!("최[대댓]").is_match(words) => AT_MOST,
            words if regex!("최[소솟]").is_match(words) => AT_LEAST,
            _ if topic
                .iter()
                .any(|name| matches!(name.measure, Measure::Length | Measure::Sum)) =>
            {
                Side::Both
            }
            _ => return,
        };
        self.add(&found, side, self.part(&found, "limit"));
    }

    fn part(&self, found: &Captures, group: &str) -> Option<Expr> {
        self.clause.sentence.expr(found.name(group)?.as_str())
    }

    fn add(&mut self, found: &Captures, side: Side, limit: Option<Expr>) {
        let (clause, Some((whole, limit))) = (self.clause, found.get(0).zip(limit)) else { return };
        let (before, after) = clause.said.split_at(whole.end());
        // "2개 이상 있지 않다" is no least number, and "5 이상이면" is no bound.
        let is_denied = matches!(side, Side::Low(_))
            && phrase!("^의?( [가-힣]+){0,3}(지 않| 없)").is_match(after);
        if is_denied || phrase!("^[가-힣]? ?(경우(에는)?,? |때|이?라?면)").is_match(after)
        {
            return;
        }
        let unit = found.name("unit").map_or("", |unit| unit.as_str().trim());
        let counts =
            matches!(unit, "개" | "번") || clause.sentence.unmask(whole.as_str()).contains("하나");
        let counted = clause.counted(whole.range()).filter(|_| counts);
        let unit = if counted.is_some() || found.name("only").is_some() { "개" } else { unit };
        for subject in counted.unwrap_or_else(|| clause.subjects(whole.range())) {
            let (subject, limit) = (measured(subject, before, unit, after), limit.clone());
            self.claims.push(match side {
                Side::Low(order) => Claim::Compare(limit, order, subject),
                Side::High(order) => Claim::Compare(subject, order, limit),
                Side::Both => Claim::Compare(subject, Order::Equal, limit),
                Side::Neither => Claim::Compare(subject, Order::Unequal, limit),
            });
        }
    }
}

/// What of a subject is bounded: itself, its length, its size without a sign.
fn measured(mut name: Name, before: &str, unit: &str, after: &str) -> Expr {
    let word = phrase!("길이|절[댓대]값|합이|개수").find_iter(before).last().map(|it| it.as_str());
    let measure = match (unit, word) {
        ("자리", _) => Measure::Digits,
        ("글자" | "문자" | "자" | "개의 문자", _) | (_, Some("길이")) => Measure::Length,
        _ if after.starts_with(" 길이")
            || unit == "개"
                && phrase!("^[^,]{0,14}의 (알파벳|영[어문소대]|[소대]?문자[로가])")
                    .is_match(after) =>
        {
            Measure::Length
        }
        (_, Some("합이")) => Measure::Sum,
        ("개" | "명" | "곳" | "마리" | "문제" | "줄" | "하나", _) | (_, Some("개수")) => {
            Measure::Amount
        }
        ("번", _) if !before.contains("부터") => Measure::Amount,
        _ => Measure::Value,
    };
    if name.measure == Measure::Value
        || name.measure == Measure::Sum
            && name.is_noun
            && unit == "개"
            && !name.word.contains("수의 ")
    {
        name.measure = measure;
    }
    if name.is_noun && name.word.is_empty() && unit == "줄" {
        name.word = unit.to_owned();
    }
    let unsigned = regex!("(의 )?절[댓대]값$").find(&name.word).map(|it| it.start());
    let is_unsigned = word.is_some_and(|word| word.starts_with('절')) || unsigned.is_some();
    name.word.truncate(unsigned.unwrap_or(name.word.len()));
    if is_unsigned { Expr::Call("abs", vec![Expr::Name(name)]) } else { Expr::Name(name) }
}

fn multiples(clause: &Clause) -> Vec<Claim> {
    let kind = phrase!(
        "(?:(?<of>§)(?:의 배 ?수|[가-힣]? 단위로|으?로 나누어 ?떨어[진집지])|(?<parity>[짝홀])수)\
        (?:(?<not>[가는] 아[니닌닙])| ?[이입임개][^면라 ]|[다니)]| ?;|로만|만|(?: 정수)? ¤|로? .{0,12}주어|$)"
    );
    let claims = kind.captures_iter(clause.said).flat_map(|found| {
        let divisor = found
            .name("of")
            .and_then(|of| clause.sentence.expr(of.as_str()))
            .unwrap_or(Expr::Whole(2));
        let rest = Expr::Whole(found.name("parity").is_some_and(|it| it.as_str() == "홀").into());
        let word = found.name("of").or(found.name("parity")).map_or(0..0, |it| it.range());
        let order = if found.name("not").is_some() { Order::Unequal } else { Order::Equal };
        let remainder = move |name| Expr::binary('%', Expr::Name(name), divisor.clone());
        clause
            .subjects(word)
            .into_iter()
            .map(move |name| Claim::Compare(remainder(name), order, rest.clone()))
    });
    claims.collect()
}

/// The range of "32비트 부호있는 정수", or of an `int`.
fn bits(clause: &Clause) -> Vec<Claim> {
    let kind = regex!(
        r"(32|64) ?-?(?:비트|bit) ?(?:부호 ?있는 )?정수(?:[이가]|형? ?범위)|\bint ?(?:형 ?)?(?:범위|로)"
    );
    let said = clause.sentence.unmask(clause.said);
    let Some(found) =
        kind.captures(&said).filter(|_| !regex!("없는|초과|넘[을는]|벗어").is_match(&said))
    else {
        return Vec::new();
    };
    let most =
        if found.get(1).is_some_and(|it| it.as_str() == "64") { i64::MAX } else { i32::MAX.into() };
    let [least, most] = [-most, most].map(|it| Expr::Whole(it.into()));
    let within = |name| {
        let name = Expr::Name(name);
        [
            Claim::Implied(least.clone(), Order::AtMost, name.clone()),
            Claim::Implied(name, Order::AtMost, most.clone()),
        ]
    };
    clause.subjects(0..0).into_iter().flat_map(within).collect()
}

/// The least value of a kind of number.
fn signs(clause: &Clause) -> Vec<Claim> {
    let kind = phrase!("음(?:수가|이) 아닌|자연수|양의 ?정수|양수(?:이[다고며]|입)");
    let with_zero = regex!("또는 0|0 또는|0이거나|이거나 0|0을 포함|0과 자연수")
        .is_match(&clause.sentence.unmask(clause.said));
    let claims = kind.find_iter(clause.said).flat_map(|found| {
        let least = i128::from(!with_zero && !found.as_str().starts_with('음'));
        let subjects = clause.subjects(found.range()).into_iter();
        subjects
            .map(move |name| Claim::Implied(Expr::Whole(least), Order::AtMost, Expr::Name(name)))
    });
    claims.collect()
}
