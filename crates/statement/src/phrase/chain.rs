//! Comparisons in signs: `1 ≤ K, Q ≤ N ≤ 5,000, u ≠ v`.

use super::{
    claim::{Claim, Fact, Order},
    expr::{Expr, Name},
    sentence::Sentence,
};

/// Expressions that stand together between two signs, and their bytes in the masked text.
type Operand = (Vec<Expr>, std::ops::Range<usize>);

pub(super) fn facts(sentence: &Sentence) -> Vec<Fact> {
    let text = &sentence.masked;
    let signs: Vec<_> = phrase!("[<≤>≥≠=]").find_iter(text).collect();
    let (mut facts, mut operands, mut between) = (Vec::new(), Vec::<Operand>::new(), Vec::new());
    let mut taken = 0;
    for (at, sign) in signs.iter().enumerate() {
        let start = at.checked_sub(1).map_or(0, |before| signs[before].end()).max(taken);
        if operands.is_empty() {
            let left =
                phrase!(r"(?:(?:(?:¤|⁂) ?, ?)*§(?: ?\()?|^[가-힣][가-힣 ]{1,20}|[가-힣]+ ?\() *$")
                    .find(&text[start..sign.start()]);
            let Some(left) = left else { continue };
            operands.push((
                listed(sentence, left.as_str().trim_end_matches(['(', ' '])),
                start + left.start()..sign.start(),
            ));
        }
        between.push(sign.as_str());
        let next = signs.get(at + 1);
        let right = &text[sign.end()..next.map_or(text.len(), |next| next.start())];
        // In `a ≤ N, b ≤ M` the comma ends a chain, and in `1 ≤ a, b ≤ M` it does not.
        let may_list = operands.len() == 1 && operands[0].0.iter().all(|it| it.names().is_empty());
        let goes_on = next.is_some()
            && (phrase!(r"^ *(§( ?\([가-힣 ]+\))?|…) *$").is_match(right)
                || may_list
                    && phrase!(r"^ *((§|…) ?(,|와|과) ?)+§ *$").is_match(right)
                    && !phrase!("№").is_match(right)
                || !phrase!("≠").is_match(sign.as_str())
                    && phrase!(r"^ *(¤ ?)?[가-힣]([가-힣 ,]|¤|\([^()]*\))*$").is_match(right)
                    && next.is_some_and(|next| "<≤=".contains(next.as_str()))
                    && !phrase!("(이[고며다]|[이하]면|만족)|, ?¤ *$").is_match(right));
        let last = phrase!(r"^ *(?:§|[가-힣 ]{1,16}(?:길이|개수|의 수))")
            .find(right)
            .map(|it| it.as_str());
        let operand = if goes_on { Some(right) } else { last };
        operands
            .extend(operand.map(|it| (listed(sentence, it), sign.end()..sign.end() + it.len())));
        if !goes_on {
            taken = operands.last().map_or(0, |last| last.1.end);
            facts.extend(chain(
                sentence,
                &std::mem::take(&mut operands),
                &std::mem::take(&mut between),
            ));
        }
    }
    facts
}

/// The things that some masked text lists. In "a, b의 길이" the last words go with each name.
pub(super) fn listed(sentence: &Sentence, masked: &str) -> Vec<Expr> {
    let masked = phrase!(r"\([^()]*\)").replace_all(masked, "");
    let mut all: Vec<Expr> = Vec::new();
    for item in phrase!(", ?|[와과] |이?나 | 및 | 그리고 ").split(&masked).map(str::trim) {
        match sentence.exprs(item).next_back() {
            Some(last) if phrase!("^§$|¤( ?값| 모두| 둘 다)?$").is_match(item) => {
                all.push(last.clone())
            }
            _ if item.is_empty() || item == "…" => {}
            _ => all.push(Expr::Name(Name::noun(&sentence.unmask(item)))),
        }
    }
    if let Some((Expr::Name(last), others)) = all.split_last_mut() {
        for other in others {
            if let Expr::Name(name @ Name { is_noun: false, .. }) = other
                && (name.measure, name.indices.len()) == (Default::default(), 0)
                && !last.is_noun
                && sentence.unmask(&masked).contains("의 ")
            {
                (name.measure, name.indices) = (last.measure, last.indices.clone());
            }
        }
    }
    all
}

fn chain(sentence: &Sentence, operands: &[Operand], signs: &[&str]) -> Vec<Fact> {
    let [(firsts, start), .., (lasts, end)] = operands else { return Vec::new() };
    let is_condition =
        phrase!(r"^\)? ?(인 경우[^만]|이?면|이?라면|일 때|일 경우|인 [가-힣]+[에은는])");
    let after = &sentence.masked[end.end..];
    // `N = 2^k` is a property of N.
    let is_other =
        after.starts_with(['은', '는']) || lasts.iter().any(|it| it.as_power().is_some());
    if is_condition.is_match(after) || signs[0] == "=" && is_other {
        return Vec::new();
    }
    let signs = &signs[..operands.len() - 1];
    let ordered = |left: &Expr, sign: &str, right: &Expr| match sign {
        ">" => (right.clone(), Order::Less, left.clone()),
        "≥" => (right.clone(), Order::AtMost, left.clone()),
        "<" => (left.clone(), Order::Less, right.clone()),
        "≤" => (left.clone(), Order::AtMost, right.clone()),
        "=" => (left.clone(), Order::Equal, right.clone()),
        _ => (left.clone(), Order::Unequal, right.clone()),
    };
    let pairs = |lefts: &[Expr], sign: &str, rights: &[Expr]| {
        let all =
            lefts.iter().flat_map(|left| rights.iter().map(|right| ordered(left, sign, right)));
        all.collect::<Vec<_>>()
    };
    let mut claims = Vec::new();
    for (at, sign) in signs.iter().enumerate() {
        let stated = pairs(&operands[at].0, sign, &operands[at + 1].0);
        claims.extend(
            stated.into_iter().map(|(left, order, right)| Claim::Compare(left, order, right)),
        );
    }
    let across = |signs: &[&'_ str]| {
        ["<", ">", "≤", "≥"].into_iter().find(|sign| signs.len() > 1 && signs.contains(sign))
    };
    for (at, (inner, _)) in operands.iter().enumerate().take(signs.len()).skip(1) {
        let below = across(&signs[..at]).map(|sign| pairs(firsts, sign, inner));
        let above = across(&signs[at..]).map(|sign| pairs(inner, sign, lasts));
        let implied = below.into_iter().chain(above).flatten();
        claims.extend(implied.map(|(left, order, right)| Claim::Implied(left, order, right)));
    }
    let quote = sentence.unmask(&sentence.masked[start.start..end.end]);
    claims.into_iter().map(|claim| Fact { claim, quote: quote.clone() }).collect()
}
