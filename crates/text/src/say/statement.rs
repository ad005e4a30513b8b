//! Reading a problem's statement.

use crate::Text;

messages! {
    no_statement() =>
        "this is not a problem's statement: it has no heading such as 입력, 출력, 제한사항 or 입출력 예; copy the whole page of the problem",
        "문제 지문이 아닙니다. 입력, 출력, 제한사항, 입출력 예 같은 제목이 없습니다. 문제 페이지 전체를 복사하세요";
    too_long(megabytes: usize) =>
        "this is too long for a statement, at over {megabytes} MB; copy only the page of the problem",
        "{megabytes} MB가 넘어 문제 지문으로 읽을 수 없습니다. 문제 페이지만 복사하세요";
    too_deep(depth: usize) =>
        "this page nests its elements more than {depth} deep; copy the statement as plain text",
        "페이지의 요소가 {depth}단계보다 깊게 중첩되어 있습니다. 지문을 일반 텍스트로 복사하세요";
    needs_sample() =>
        "the statement alone does not show what the input looks like; give a sample input too",
        "지문만으로는 입력의 형태를 알 수 없습니다. 예제 입력도 함께 지정하세요";

    quote(phrase: &str) => "“{phrase}”", "“{phrase}”";
    guessed(name: &str) => "{name} is guessed from the samples", "{name}: 예제로 추측";
    unstated(name: &str) => "{name} is a guess", "{name}: 추측";
    guessed_rule(why: &Text) => "guessed from the samples: {why}", "예제로 추측: {why}";
    hinted(quote: &Text) => "a guess at {quote}", "{quote}에서 추측";
    guessed_times() => "how often this comes is a guess", "반복 횟수: 추측";
    unsaid() => "a guess: the statement does not say", "추측: 지문에는 없는 조건";
    cut(name: &str) => "{name} is cut to keep inputs small enough", "{name}: 입력이 너무 커지지 않게 줄임";
    unread() =>
        "These sentences were not understood, or do not fit the samples. If one states a rule, add it above.",
        "아래 문장은 이해하지 못했거나 예제와 맞지 않습니다. 입력의 조건이라면 위에 직접 추가하세요.";
}
