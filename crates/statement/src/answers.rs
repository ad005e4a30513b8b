//! How strictly a statement takes its answers.

use crate::section::{Kind, Section, lines};

/// Which outputs are right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answers {
    /// Only one.
    Exact,
    /// Probably one. But it has several parts, and the text is of a kind that leaves out the site's label
    /// for a problem with a checker.
    Unstated,
    /// Any whose numbers are within this absolute or relative error.
    Near(f64),
    /// The same lines or items in any order.
    AnyOrder,
    /// Any of several, which only a checker can tell from wrong ones.
    Several,
}

/// A text that `lacks_labels` cannot show that its problem has a checker.
pub(crate) fn read(sections: &[Section], has_checker: bool, lacks_labels: bool) -> Answers {
    let has_output = lines(sections, Kind::Output).next().is_some();
    let kinds = if has_output { [Kind::Output, Kind::Limits] } else { [Kind::Story, Kind::Limits] };
    let all = kinds.into_iter().flat_map(|kind| lines(sections, kind));
    let sentences: Vec<&str> = all.flat_map(|line| line.split_inclusive("다. ")).collect();
    let answering = |it: &&&str| has_output || regex!("return|반환|정답|출력").is_match(it);
    let any = |pattern: &regex_lite::Regex| {
        sentences.iter().filter(answering).any(|it| pattern.is_match(it))
    };
    let any_order = regex!(
        "순서[는가와에]? ?(상관|관계|무관|중요하지|자유|아무렇게|마음대로)|(임의의|아무|어떤|어떠한) 순서(대)?로"
    );
    let several = regex!(
        r"(?x) 아무 \s? (거|것|[가-힣]{1,4}\s?)?이?나\s | 임의[의로] \s .{0,12} (하나|출력|return)
        | (여러|여럿|(둘|두\s[개가]지?)\s이상|다수|답\s중) .{0,40} (하나|한\s?(가지|개|명)|한\s곳.{0,5})[만를]?을? \s? (출력|return|반환)
        | (어떤|어느|무엇) .{0,12} (출력|return|반환) \s? (해도|하여도|하더라도)"
    );
    let tie_is_broken = regex!("가장|사전 ?순|제일");
    let is_free =
        |it: &&str| several.is_match(it) && (it.contains("아무") || !tie_is_broken.is_match(it));
    let is_several =
        sentences.iter().filter(answering).any(|it| is_free(it) && !any_order.is_match(it));
    let has_parts = regex!(
        "공백|빈 ?칸|순서대로|차례|개의 ?(각 )?줄|[A-Z] ?개? ?줄|줄에 걸|(둘째|두 ?번째|다음) 줄|[들열]을 .{0,12}출력|경로를|소수"
    );
    let is_fixed = regex!("쿼리|질[의문]|명령[이에]|사전 ?순|입력.{0,9}순서");
    match sentences.iter().find_map(|sentence| tolerance(sentence)) {
        // What is compared may be something that the output only leads to.
        _ if is_several || any(regex!("[^값력답]을 정답과 비교|[^수과]를 정답과 비교")) => {
            Answers::Several
        }
        Some(error) => Answers::Near(error),
        None if any(any_order) => Answers::AnyOrder,
        None if has_checker || any(regex!("정답으로 인정")) => Answers::Several,
        None if lacks_labels && any(has_parts) && !any(is_fixed) => Answers::Unstated,
        None => Answers::Exact,
    }
}

fn tolerance(sentence: &str) -> Option<f64> {
    regex!("오차|(정답|답)과의? 차이").find(sentence)?;
    // Copied text has `10-6` for the power.
    let found = regex!(r"(?:10\^?\(?|1[eE]) ?[-−–] ?(\d\d?)|\b0\.0*[1-9]").captures(sentence)?;
    found.get(1).map_or(found[0].to_owned(), |power| format!("1e-{}", power.as_str())).parse().ok()
}
