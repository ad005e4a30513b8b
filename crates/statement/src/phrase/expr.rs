//! The arithmetic in a sentence: `N(N-1)/2`, `10억`, `|S|`, `board[i]의 길이`.

/// An expression is read to this depth, and to this many operators in a row.
const DEEPEST: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expr {
    Whole(i128),
    Decimal(f64),
    Name(Name),
    Call(&'static str, Vec<Expr>),
    Binary(char, Box<Expr>, Box<Expr>),
}

/// Something in the input, as a sentence calls it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Name {
    /// `A_i` or `my_string`; or a Korean phrase; or nothing, for what was last spoken of.
    pub word: String,
    pub is_noun: bool,
    /// What is in its brackets, and an `i` for each "element of".
    pub indices: Vec<String>,
    /// Whether it is "a의 모든 문자열", which are its innermost elements.
    pub is_of_words: bool,
    pub measure: Measure,
    /// The words that qualify it, if there is no word for it.
    pub place: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Measure {
    #[default]
    Value,
    Length,
    /// How many there are, or the number itself if it counts something.
    Amount,
    Digits,
    Sum,
}

impl Name {
    pub(crate) fn plain(word: &str) -> Self {
        Self { word: word.to_owned(), ..Self::default() }
    }

    pub(crate) fn noun(phrase: &str) -> Self {
        let measure = match phrase.trim() {
            phrase if regex!("(길이|[글문]자의? ?개?수)$").is_match(phrase) => {
                Measure::Length
            }
            phrase if regex!("(^| |총)합$").is_match(phrase) => Measure::Sum,
            phrase if regex!("자[리릿] ?수$").is_match(phrase) => Measure::Digits,
            phrase
                if regex!("(개수|갯수|대수|[^는든은한된힌인각째] 수)$").is_match(phrase)
                    && !regex!("(^| )(각각?의?|이|두|세|모든) 수$").is_match(phrase) =>
            {
                Measure::Amount
            }
            _ => Measure::Value,
        };
        Self { word: phrase.trim().to_owned(), is_noun: true, measure, ..Self::default() }
    }

    pub(crate) fn is_index(&self) -> bool {
        matches!(&self.word[..], "i" | "j")
    }

    /// `A` for `A_i`, `A_1` and, as copied text has them, `Ai` and `A1`.
    pub(crate) fn base(&self) -> &str {
        let index = regex!(
            r"^(?:(.+?)_(?:[ijkNMnm\d]+|[KQT]|\(.*\))|([A-Za-z]+?)\d+|([A-Za-z])[ijNn]{1,2})$"
        );
        let base = index.captures(&self.word).and_then(|it| it.iter().skip(1).flatten().next());
        base.map_or(&self.word, |base| base.as_str())
    }
}

impl Expr {
    pub(crate) fn binary(sign: char, left: Self, right: Self) -> Self {
        Self::Binary(sign, left.into(), right.into())
    }

    /// The expression that `text` starts with, and the text after it.
    pub(crate) fn read(text: &str) -> Option<(Self, &str)> {
        joined(text, 0, 0)
    }

    /// Its value, given those of its names.
    pub(crate) fn value(&self, of: &impl Fn(&Name) -> Option<i128>) -> Option<i128> {
        match self {
            Self::Whole(number) => Some(*number),
            Self::Decimal(_) => None,
            Self::Name(name) => of(name),
            Self::Call(function, all) => {
                let values = all.iter().map(|it| it.value(of)).collect::<Option<Vec<_>>>()?;
                match *function {
                    "min" => values.into_iter().min(),
                    "max" => values.into_iter().max(),
                    _ => values.first()?.checked_abs(),
                }
            }
            Self::Binary(sign, left, right) => {
                let (left, right) = (left.value(of)?, right.value(of)?);
                match sign {
                    '+' => left.checked_add(right),
                    '-' => left.checked_sub(right),
                    '*' => left.checked_mul(right),
                    '/' => left.checked_div(right),
                    '%' => left.checked_rem(right),
                    _ => left.checked_pow(right.try_into().ok()?),
                }
            }
        }
    }

    pub(crate) fn constant(&self) -> Option<i128> {
        self.value(&|_| None)
    }

    /// The 2 and the 1 of `2^k-1`.
    pub(super) fn as_power(&self) -> Option<(i128, i128)> {
        match self {
            Self::Binary(sign, left, right) => match (sign, &**left, &**right) {
                ('^', Self::Whole(base @ 2..=10), Self::Name(_)) => Some((*base, 0)),
                ('-', power, Self::Whole(less @ 1..=9)) => Some((power.as_power()?.0, *less)),
                _ => None,
            },
            _ => None,
        }
    }

    pub(crate) fn names(&self) -> Vec<&Name> {
        match self {
            Self::Whole(_) | Self::Decimal(_) => Vec::new(),
            Self::Name(name) => vec![name],
            Self::Call(_, all) => all.iter().flat_map(Self::names).collect(),
            Self::Binary(_, left, right) => [left.names(), right.names()].concat(),
        }
    }

    /// Its text in the language of formats, given that of its names.
    pub(crate) fn write(&self, of: &impl Fn(&Name) -> Option<String>) -> Option<String> {
        Some(match self {
            _ if let Some(number) = self.constant() => number.to_string(),
            Self::Whole(number) => number.to_string(),
            Self::Decimal(number) => number.to_string(),
            Self::Name(name) => of(name)?,
            Self::Call(function, all) => {
                let all = all.iter().map(|it| it.write(of)).collect::<Option<Vec<_>>>()?;
                format!("{function}({})", all.join(", "))
            }
            Self::Binary(sign, left, right) => {
                let side = |side: &Self, least: usize| {
                    let text = side.write(of)?;
                    let is_loose = text.contains(['+', '-', '*', '/'])
                        && !matches!(side, Self::Call(..))
                        && !matches!(side, Self::Binary(inner, ..) if level(*inner) >= least);
                    Some(if is_loose { format!("({text})") } else { text })
                };
                let left = if **left == Self::Whole(0) && *sign == '-' {
                    String::new()
                } else {
                    side(left, level(*sign))?
                };
                format!("{left}{sign}{}", side(right, level(*sign) + 1)?)
            }
        })
    }
}

const LEVELS: [&str; 3] = ["+-", "*/%", "^"];

fn level(sign: char) -> usize {
    LEVELS.iter().position(|signs| signs.contains(sign)).unwrap_or(0)
}

/// Operands with the signs of one level between them. What does not parse is left over.
fn joined(text: &str, level: usize, depth: usize) -> Option<(Expr, &str)> {
    let Some(signs) = LEVELS.get(level) else { return primary(text, depth) };
    let (mut all, mut rest) = match text.strip_prefix('-').filter(|_| level == 0) {
        Some(rest) => match joined(rest.trim_start(), 1, depth)? {
            (Expr::Decimal(number), rest) => (Expr::Decimal(-number), rest),
            (number, rest) => (Expr::binary('-', Expr::Whole(0), number), rest),
        },
        None => joined(text, level + 1, depth)?,
    };
    for _ in 0..DEEPEST {
        let ahead = rest.trim_start();
        let signed =
            ahead.chars().next().map(|c| (if c == '×' { '*' } else { c }, &ahead[c.len_utf8()..]));
        let next = match signed.filter(|(sign, _)| signs.contains(*sign)) {
            Some((sign, after)) => {
                joined(after.trim_start(), level + 1, depth).map(|it| (sign, it))
            }
            // `2N` and `N(N-1)`, but not `N(100)`.
            None if level == 1 && regex!(r"^([A-Za-z]\b|\([A-Za-z] ?[-+])").is_match(rest) => {
                joined(rest, 2, depth).map(|it| ('*', it))
            }
            None => None,
        };
        let Some((sign, (right, after))) = next else { break };
        (all, rest) = (Expr::binary(sign, all, right), after);
    }
    Some((all, rest))
}

fn primary(text: &str, depth: usize) -> Option<(Expr, &str)> {
    let inner =
        |text| if depth < DEEPEST / 3 { joined(str::trim_start(text), 0, depth + 1) } else { None };
    let closed =
        |(expr, rest): (Expr, _), closer| Some((expr, str::trim_start(rest).strip_prefix(closer)?));
    for (opener, closer) in [('(', ')'), ('⌊', '⌋'), ('|', '|')] {
        if let Some(rest) = text.strip_prefix(opener) {
            let (expr, rest) = closed(inner(rest)?, closer)?;
            return Some((if opener == '|' { Expr::Call("abs", vec![expr]) } else { expr }, rest));
        }
    }
    for function in ["min", "max"] {
        if let Some(rest) =
            text.strip_prefix(function).and_then(|it| it.trim_start().strip_prefix('('))
        {
            let (first, rest) = closed(inner(rest)?, ',')?;
            let (second, rest) = closed(inner(rest)?, ')')?;
            return Some((Expr::Call(function, vec![first, second]), rest));
        }
    }
    number(text).or_else(|| name(text))
}

fn number(text: &str) -> Option<(Expr, &str)> {
    let number = regex!(
        r"^(\d{1,3}(?:[,']\d{3}\b| 000\b)+|\d+)(\.\d+)?(?:e(\d\d?))?( ?[십백천]?[만억]|[십백천조])?"
    );
    let found = number.captures(text)?;
    let digits = found[1].replace([',', ' ', '\''], "");
    if let Some(fraction) = found.get(2) {
        return Some((
            Expr::Decimal((digits + fraction.as_str()).parse().ok()?),
            &text[fraction.end()..],
        ));
    }
    // The 만 of "1만 주어진다" means "only".
    let unit = found.get(4).filter(|unit| {
        !regex!("^만(큼|으로| (주어|있|존재|사용|들어|포함))").is_match(&text[unit.start()..])
    });
    let zeros = |c| {
        [('십', 1), ('백', 2), ('천', 3), ('만', 4), ('억', 8), ('조', 12)]
            .into_iter()
            .find(|it| it.0 == c)
    };
    let zeros: u32 =
        unit.iter().flat_map(|unit| unit.as_str().chars()).filter_map(zeros).map(|it| it.1).sum();
    let zeros = zeros + found.get(3).map_or(Some(0), |it| it.as_str().parse().ok())?;
    let end = unit.or(found.get(3)).or(found.get(1))?.end();
    let value = digits.parse::<i128>().ok()?.checked_mul(10_i128.checked_pow(zeros)?)?;
    Some((Expr::Whole(value), &text[end..]))
}

fn name(text: &str) -> Option<(Expr, &str)> {
    let found =
        regex!(r"^([A-Za-z](?:_\([^()]{1,12}\)|\w)*)((?:\[[\w +-]{1,12}\])*)").captures(text)?;
    let indices = found[2].split(['[', ']']).filter(|it| !it.is_empty()).map(str::to_owned);
    let mut name =
        Name { word: found[1].to_owned(), indices: indices.collect(), ..Name::default() };
    let mut rest = &text[found[0].len()..];
    let part = regex!(
        r"(?x) ^ (?:\ ?배열)? (?: 의 | 에\ (?:있는|담긴|들어\ ?있는|들어가는|포함된) )? \ ? (?:각각의\ |각\ |모든\ )?
        (?: (?<width> 가로(?:\(열\))?\ ?(?:길이|크기) | (?:열|컬럼)(?:\(\w+\))?의?\ (?:길이|개수|크기) )
          | (?<length> (?:세로(?:\(행\))?\ ?|(?:행|로우)(?:\(\w+\))?의?\ |총\ |전체\ )?(?:길이|크기|개수) | 원소의?\ (?:개수|수) )
          | (?<sum> (?:총\ ?)?합 ) | (?: 원소 | 요소 | 성분 | 문자열? | 행 | 값 ) 들? )"
    );
    while let Some(found) = part.captures(rest).filter(|_| name.measure == Measure::Value) {
        let has = |group| found.name(group).is_some();
        // "N행" is a place, and "A 크기의 격자" is no length of A.
        if !found[0].starts_with([' ', '의', '에', '배'])
            || regex!("^(의 [^원길값범합크개최각]|[으]?로)").is_match(&rest[found[0].len()..])
                && has("length")
        {
            break;
        }
        name.measure = if has("sum") {
            Measure::Sum
        } else if has("width") || has("length") {
            Measure::Length
        } else {
            Measure::Value
        };
        name.is_of_words |= found[0].contains("모든 문자열");
        name.indices.extend((!has("sum") && !has("length")).then(|| "i".to_owned()));
        rest = &rest[found[0].len()..];
    }
    let aside = regex!(r"^ ?\([^()<≤>≥]*\)").find(rest).filter(|_| name.measure == Measure::Length);
    rest = &rest[aside.map_or(0, |aside| aside.end())..];
    Some((Expr::Name(name), rest))
}
