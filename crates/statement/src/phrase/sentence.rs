//! A sentence in which each expression and each quotation is one character, so that short patterns
//! can read the Korean between them.

use regex_lite::{Captures, Regex};

use super::expr::{Expr, Name};

/// The first character that stands for a number, a name, another expression and a quotation.
const NUMBERS: u32 = 0xe000;
const NAMES: u32 = 0xe400;
const OTHERS: u32 = 0xe800;
const QUOTES: u32 = 0xec00;
/// A sentence is read to this many characters, which is fewer than each kind has.
const LONGEST: usize = 600;

/// A pattern in which `№` is a number, `¤` a name, `⁂` another expression, `§` any of those, and
/// `¶` a quotation.
pub(crate) fn pattern(source: &str) -> String {
    let kinds = [
        ('№', NUMBERS, NAMES),
        ('¤', NAMES, OTHERS),
        ('⁂', OTHERS, QUOTES),
        ('§', NUMBERS, QUOTES),
        ('¶', QUOTES, QUOTES + 0x400),
    ];
    kinds.iter().fold(source.to_owned(), |source, (sign, first, end)| {
        source.replace(*sign, &format!(r"[\x{{{first:x}}}-\x{{{:x}}}]", end - 1))
    })
}

#[derive(Clone, Debug)]
pub(crate) struct Sentence {
    pub text: String,
    pub masked: String,
    /// What each such character stands for: its text, and its expression unless it is a quotation.
    parts: Vec<(String, Option<Expr>)>,
}

impl Sentence {
    /// The sentences of a line. A bracket after a full stop goes with the sentence before it.
    pub(crate) fn all(line: &str) -> Vec<Self> {
        let end = regex!(
            r"[가-힣)][.!?]+(?: *\([^가-힣]*[≤<≥][^()]*(?:\([^()]*\)[^()]*)*\)\.?)*\)?(?: +|$)|다\.\)?"
        );
        let mut cuts: Vec<usize> = end.find_iter(line).map(|end| end.end()).collect();
        cuts.push(line.len());
        let starts = std::iter::once(&0).chain(&cuts);
        let texts = starts.zip(&cuts).map(|(&start, &end)| line[start..end].trim());
        texts.filter(|text| !text.is_empty()).map(Self::new).collect()
    }

    fn new(text: &str) -> Self {
        let text = regex!(r"^\d\d?[.)] ").replace(text, "");
        let text: String = text.chars().take(LONGEST).flat_map(spelled).collect();
        let text = regex!(r"\^(\d)\^(\d)").replace_all(&text, "^$1$2");
        let text = regex!(r"(\d) ?(?:kg|g|km|cm|mm|ml)\b|\b([A-Za-z])(?:kg|km|cm)\b")
            .replace_all(&text, "$1$2");
        let text = regex!("(?i)test ?case")
            .replace_all(&text, "테스트 케이스")
            .replace("<=", "≤")
            .replace(">=", "≥")
            .replace("!=", "≠")
            .replace("==", "=")
            .replace("...", "…");
        let text = regex!(r"([≤<] ?\d{1,3}) (\d{3})\b").replace_all(&text, "$1,$2");
        let text = regex!(r", 000\b").replace_all(&text, ",000");
        // The words in "a의 길이 = 학생의 수 = n" only explain.
        let text = regex!("= ?[가-힣][가-힣 ]*=").replace_all(&text, "=");
        // A board's bound is taken as one on both its sides, so it is the one that both keep.
        let text =
            regex!(r#""?(\d+) ?[x×] ?(\d+)"? (이[상하])"#).replace_all(&text, |it: &Captures| {
                let mut sides = [&it[1], &it[2]];
                sides.sort_by_key(|side| (side.len(), *side));
                format!("{} {}", sides[usize::from(&it[3] == "이상")], &it[3])
            });
        let text =
            regex!(r"최([소대]) 크기는 (\d+) ?[x×] ?\d+").replace_all(&text, "길이는 최$1 $2");
        let text = regex!(r"(\b[A-Za-z]|길이) x (\(|\w+의)").replace_all(&text, "$1×$2");
        let text = regex!(r"\b([A-Za-z]|\d+) ?[xX] ?([NMnm]|\d+)\b")
            .replace_all(&text, "$1×$2")
            .into_owned();
        let sum =
            regex!(r"∑ ?(?:_\S+?(?:\^\w)?)? ?([A-Za-z])_i|\b([A-Za-z])_1 ?\+[\w +]*… ?\+ ?\w+");
        let text = sum.replace_all(&text, "$1${2}의 합").into_owned();
        let mut sentence = Self { text: text.clone(), masked: String::new(), parts: Vec::new() };
        let mut rest = &text[..];
        while let Some(first) = rest.chars().next() {
            let starts_word = !sentence.masked.ends_with(|c| ('가'..='힣').contains(&c));
            let found = quotation(rest).or_else(|| {
                let (expr, after) =
                    Expr::read(rest).or_else(|| numeral(rest).filter(|_| starts_word))?;
                Some((Some(expr), after))
            });
            let Some((expr, after)) = found else {
                sentence.masked.push(first);
                rest = &rest[first.len_utf8()..];
                continue;
            };
            let kind = match &expr {
                None => QUOTES,
                Some(Expr::Name(_)) => NAMES,
                Some(expr) if expr.names().is_empty() => NUMBERS,
                Some(_) => OTHERS,
            };
            sentence.masked.extend(char::from_u32(kind + sentence.parts.len() as u32 % 0x400));
            sentence.parts.push((rest[..rest.len() - after.len()].to_owned(), expr));
            rest = after;
        }
        sentence
    }

    /// Some of the masked text, as a sentence.
    pub(super) fn only(&self, masked: &str) -> Self {
        Self { text: self.unmask(masked), masked: masked.to_owned(), parts: self.parts.clone() }
    }

    fn part(&self, mask: char) -> Option<&(String, Option<Expr>)> {
        let code = u32::from(mask).checked_sub(NUMBERS).filter(|code| *code < 0x1000)?;
        self.parts.get(code as usize % 0x400)
    }

    /// The expressions in some of the masked text.
    pub(crate) fn exprs<'a>(
        &'a self,
        masked: &'a str,
    ) -> impl DoubleEndedIterator<Item = &'a Expr> {
        masked.chars().filter_map(|mask| self.part(mask)?.1.as_ref())
    }

    pub(crate) fn expr(&self, masked: &str) -> Option<Expr> {
        self.exprs(masked).next().cloned()
    }

    /// The expressions in it that are names alone.
    pub(crate) fn names(&self, masked: &str) -> Vec<Name> {
        let name =
            |expr: &Expr| if let Expr::Name(name) = expr { Some(name.clone()) } else { None };
        self.exprs(masked).filter_map(name).collect()
    }

    /// Some of the masked text as the statement has it.
    pub(crate) fn unmask(&self, masked: &str) -> String {
        let text = |mask| self.part(mask).map_or(String::from(mask), |part| part.0.clone());
        masked.chars().map(text).collect::<String>().trim_matches([' ', ',']).to_owned()
    }

    /// The same, without the quotes around it.
    pub(crate) fn symbol(&self, masked: &str) -> String {
        let text = self.unmask(masked);
        let is_quoted =
            text.chars().count() > 2 && text.starts_with(['\'', '‘', '’', '`', '"', '“', '”']);
        if is_quoted {
            text.chars().skip(1).take(text.chars().count().saturating_sub(2)).collect()
        } else {
            text
        }
    }

    pub(crate) fn has(&self, pattern: &Regex) -> bool {
        pattern.is_match(&self.masked)
    }
}

/// The plain way to write a sign.
fn spelled(sign: char) -> impl Iterator<Item = char> {
    let power = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|digit| digit == sign);
    let plain = match sign {
        '≦' | '⩽' => '≤',
        '≧' | '⩾' => '≥',
        '−' | '–' => '-',
        '∼' | '〜' => '~',
        '⋯' => '…',
        '⋅' | '∗' => '×',
        '！'..='～' => char::from_u32(u32::from(sign) - 0xfee0).unwrap_or(sign),
        '\u{e000}'..='\u{f8ff}' => ' ',
        _ => power.and_then(|digit| char::from_digit(digit as u32, 10)).unwrap_or(sign),
    };
    power.map(|_| '^').into_iter().chain([plain])
}

/// Korean in quotes is a name for something, and is read as any other.
fn quotation(text: &str) -> Option<(Option<Expr>, &str)> {
    let quoted = regex!(
        r#"^(?:\d\d(?::\d\d)+|['‘’`][^가-힣][^'‘’`가-힣]{0,30}['‘’`]|["“”][^"“”가-힣]{1,40}["“”])"#
    );
    Some((None, &text[quoted.find(text)?.end()..]))
}

fn numeral(text: &str) -> Option<(Expr, &str)> {
    let words = ["한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"];
    let counted = |(word, number): (&&str, i128)| {
        let rest = text.strip_prefix(word)?;
        let counts = regex!("^ ?(개|자리|글자|명|마리|곳|번([^째 ]| [^째]))").is_match(rest);
        (counts || number > 1 && regex!("^ ?줄").is_match(rest))
            .then_some((Expr::Whole(number), rest))
    };
    if regex!("^([십백천][만억]|천)(을|이[다하며고]|보다| 이[하내])").is_match(text)
    {
        let counted = format!("1{}", &text[..text.find(['을', '이', '보', ' '])?]);
        return Some((Expr::read(&counted)?.0, &text[counted.len() - 1..]));
    }
    let one = text
        .strip_prefix("하나")
        .filter(|rest| regex!("^( ?이상|의 [가-힣]+[이가] (있|존재))").is_match(rest));
    words.iter().zip(1..).find_map(counted).or(one.map(|rest| (Expr::Whole(1), rest)))
}
