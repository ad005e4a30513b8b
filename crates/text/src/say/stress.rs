//! `simpan stress` and `simpan draft`.

use std::{path::Path, time::Duration};

use crate::Text;

counted! {
    inputs => "input", "inputs", "입력 {}개";
}

/// A number of bytes, roughly.
pub fn bytes(count: usize) -> Text {
    let units = [(1e6, "MB"), (1e3, "KB")];
    let (unit, name) = units.into_iter().find(|it| count as f64 >= it.0).unwrap_or((1.0, "B"));
    let number = format!("{:.1}", count as f64 / unit);
    Text::verbatim(format_args!("{} {name}", number.trim_end_matches(".0")))
}

// The commands.
messages! {
    about() =>
        "Find the smallest input on which your solution differs from a right one, for any problem",
        "어떤 문제든 내 풀이와 정답 코드의 답이 달라지는 가장 작은 입력을 찾습니다";
    solution_help(languages: &str) => "Your solution, in one of {languages}", "내 풀이 파일({languages})";
    sample_help() =>
        "A valid input, such as the statement's sample; with no format, one is guessed from these",
        "문제의 예제 같은 올바른 입력. 형식을 주지 않으면 예제에서 추측합니다";
    format_help() => "The input format; `simpan draft` writes one to start from", "입력 형식 파일. `simpan draft`로 초안을 만들 수 있습니다";
    generator_help() => "A source file that prints an input; its argument is a seed", "시드를 인자로 받아 입력을 출력하는 소스 파일";
    validator_help() => "A source file that reads an input, and exits with 0 if it is valid", "입력을 읽고 올바르면 0으로 끝나는 소스 파일";
    checker_help() =>
        "How outputs are compared: tokens, unordered, numbers, float:1e-6, or a source file",
        "출력 비교 방법: tokens, unordered, numbers, float:1e-6 또는 소스 파일";
    tests_help() => "Stop after this many inputs; alone, it turns the clock off", "입력을 이만큼 비교하고 멈춥니다. 이 옵션만 주면 시간 제한이 없습니다";
    seconds_help() => "Stop looking after this long [default: 20]", "이 시간(초)만큼 찾고 멈춥니다 [기본값: 20]";
    seed_help() => "Another number gives other inputs", "값을 바꾸면 다른 입력으로 찾습니다";
    keep_help() => "Write all this as a new problem folder", "사용한 파일들을 새 문제 폴더로 저장합니다";
    function_help() =>
        "The samples are a function's arguments, even if they hold no list or string",
        "리스트나 문자열이 없어도 예제를 함수의 인자로 봅니다";

    kept(path: &Path, command: &str) =>
        "Wrote the folder {path}. To judge by it: {command}",
        "{path} 폴더를 만들었습니다. 이 폴더로 채점하려면: {command}";
    references_help() =>
        "Right solutions; two that must agree are safer than one. With none, it looks for crashes and time-outs",
        "정답 코드. 두 개를 지정하면 둘의 답이 같을 때만 정답으로 보므로 더 안전합니다. 없으면 런타임 에러와 시간 초과만 찾습니다";
    no_inputs() =>
        "say what the input looks like: give --statement FILE, or the statement's sample as --sample FILE, or --format or --generator",
        "입력 형식을 알 수 없습니다. --statement(지문 파일), --sample(예제 파일), --format, --generator 중 하나를 지정하세요";
    draft_about() => "Guess an input format from a statement or from samples, ready to edit", "지문이나 예제에서 입력 형식을 추측해, 고쳐 쓸 수 있게 출력합니다";
    samples_help() =>
        "Valid inputs; or a solution, for the guess that judge and stress make for it [default: standard input]",
        "올바른 입력. 풀이 파일을 주면 judge와 stress가 그 풀이에 쓰는 추측을 출력합니다 [기본값: 표준 입력]";
}

// The search.
messages! {
    searching() => "comparing inputs", "입력을 비교하는 중";
    ignores_its_seed(path: &Path) =>
        "{path} prints the same input for every seed; it has to seed its random numbers with its first argument",
        "{path} 파일이 어떤 시드에서도 같은 입력을 출력합니다. 첫 번째 인자를 난수의 시드로 써야 합니다";
    beyond_the_guess() => "beyond the guess", "추측 범위 밖";
    one_such_input() => "One such input:", "그런 입력의 예:";
    mend_the_guess() =>
        "The format was guessed as below, and may lack a rule of the problem. Save it with `simpan draft`, mend it, and give it as --format.",
        "입력 형식을 아래처럼 추측했는데 문제의 조건이 빠졌을 수 있습니다. `simpan draft`로 저장해 고친 뒤 --format으로 지정하세요.";
    mend_the_format() =>
        "Either the inputs break a rule of the problem, or that program is wrong or too slow for them.",
        "입력이 문제의 조건을 어겼거나, 그 프로그램이 틀렸거나 너무 느립니다.";
}

// The report.
messages! {
    no_difference() => "No difference found", "차이를 찾지 못했습니다";
    title() => "Stress test", "스트레스 테스트";
    tried_label() => "Tried", "비교";
    tried(inputs: &Text, distinct: usize, time: Duration) =>
        "{inputs} ({distinct} different) in {time}",
        "{time} 동안 {inputs}(서로 다른 것 {distinct}개)";
    sizes_label() => "Sizes", "크기";
    up_to(count: usize, bytes: &Text) => "{count} up to {bytes}", "{bytes} 이하 {count}개";
    discarded_label() => "Discarded", "제외";
    discarded(inputs: &Text, cause: &Text) => "{inputs}, as when {cause}", "{inputs}. 예: {cause}";
    no_proof() =>
        "That is no proof: the solution may still fail on an input that was not tried.",
        "그래도 정답이라는 보장은 없습니다. 시도하지 않은 입력에서 틀릴 수 있습니다.";
    large_inputs_left_out() =>
        "The largest inputs were not tried: a reference is too slow for them.",
        "정답 코드가 너무 느려서 가장 큰 입력은 시도하지 못했습니다.";
    guess_heading() => "The format that was guessed", "추측한 입력 형식";
    no_difference_up_to(extent: Text) => "No difference found up to {extent}", "{extent}까지는 차이를 찾지 못했습니다";
    inputs_of(bytes: &Text) => "an input of {bytes}", "{bytes} 크기의 입력";
    no_difference_on_small(extent: Text) =>
        "No difference found on small inputs, up to {extent}",
        "작은 입력({extent}까지)에서는 차이를 찾지 못했습니다";
    guess_stays_near() =>
        "The problem's own bounds are not known, so larger inputs may still fail. To try them, save the guess with `simpan draft`, put in the real bounds, delete its first line, and give it as the format.",
        "문제의 실제 제한을 모르므로 더 큰 입력에서는 틀릴 수 있습니다. 시험하려면 `simpan draft`로 추측을 저장해 실제 제한으로 고치고 첫 줄을 지운 뒤 형식으로 지정하세요.";
    beyond_label() => "Beyond", "범위 밖";
    no_lead(time: Duration) =>
        "no difference either in {time} of larger values, larger counts and dropped rules",
        "{time} 동안 더 큰 값과 개수, 조건을 뺀 입력도 시도했지만 차이가 없었습니다";
    lead_heading(assumed: &Text) =>
        "A lead, if the problem allows it: they differ once {assumed}",
        "참고(문제에서 이런 입력이 나올 수 있다면): 다음 경우에 결과가 다릅니다. {assumed}";
}

// What is not confirmed.
messages! {
    assumed_heading() => "What this assumes", "이 결과의 전제";
    assumed_legal() =>
        "The input is legal. Only a guessed format says so, and the problem may have a rule that it breaks.",
        "이 입력이 문제의 조건에 맞는다고 가정했습니다. 추측한 형식으로 만든 입력이라 모르는 조건을 어길 수 있습니다.";
    assumed_form(checker: &str) =>
        "The form of the output matters. The two differ in nothing else, and the checker {checker} would pass it.",
        "출력의 모양까지 같아야 한다고 가정했습니다. 두 출력은 모양만 다르며, 비교 방법이 {checker}이면 통과합니다.";
    assumed_order() =>
        "The order of the output matters. The two differ in nothing else; if any order is right, the problem needs a checker program.",
        "출력의 순서까지 같아야 한다고 가정했습니다. 두 출력은 순서만 다릅니다. 순서가 상관없는 문제라면 체커 프로그램이 필요합니다.";
    assumed_number() =>
        "The answer is a number, and no string. Some statements leave out the quotes in their examples, so see what the site's starter returns.",
        "답이 문자열이 아니라 수라고 가정했습니다. 입출력 예에 따옴표를 빼고 적은 문제도 있으니, 사이트의 기본 코드가 무엇을 반환하는지 확인하세요.";
    assumed_one_answer() =>
        "No other output is right. The problem allows several, and has no checker to tell them.",
        "다른 정답은 없다고 가정했습니다. 정답이 여러 개인 문제인데 이를 가릴 체커가 없습니다.";
    assumed_of_sample() =>
        "No other output is right. The two differ on the sample itself, as right solutions do if the statement allows any of several answers. Such a problem needs a checker program.",
        "다른 정답은 없다고 가정했습니다. 예제에서부터 두 출력이 다른데, 정답이 여러 개인 문제라면 맞는 풀이끼리도 그럴 수 있습니다. 그런 문제에는 체커 프로그램이 필요합니다.";
    if_so(verdict: Text) => "{verdict}, unconfirmed", "{verdict}(판정 보류)";
    to_confirm() => "If the statement agrees, this confirms it", "문제의 조건과 맞다면 이 명령으로 확정하세요";
    to_add_a_rule(path: &Path) =>
        "If the input breaks a rule, add the rule to {path}, delete that file's first line, and search again",
        "입력이 조건을 어겼다면 {path} 파일에 그 조건을 넣고 첫 줄을 지운 뒤 다시 실행하세요";
    to_use_a_checker() => "If both outputs are right, search again with that checker", "두 출력이 모두 맞다면 비교 방법을 바꿔 다시 실행하세요";
    to_name_a_checker(checker: &str) =>
        "In the folder's metadata.yaml, `checker: tokens` confirms this, and `checker: {checker}` lets both pass.",
        "폴더의 metadata.yaml에 `checker: tokens`를 쓰면 확정되고, `checker: {checker}`를 쓰면 둘 다 통과합니다.";
    smaller_heading() =>
        "A smaller input that fails the same way; it was shrunk by a guess, so it may break a rule",
        "같은 방식으로 틀리는 더 작은 입력(추측한 형식으로 줄여서 조건을 어길 수 있습니다)";
}
