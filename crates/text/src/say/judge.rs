//! Verdicts and their reports.

use std::{path::Path, time::Duration};

use crate::Text;

counted! {
    more_lines => "more line", "more lines", "{}줄 더 있음";
}

// While judging.
messages! {
    compiling() => "compiling", "컴파일하는 중";
    samples() => "samples", "예제";
    your_input() => "your input", "지정한 입력";
    other_reading() => "trying another rule", "다른 규칙으로 확인하는 중";
    undefined_behaviour(finding: Text) =>
        "{finding}\nNo wrong answer came of it here, but such a program may fail on the site. --sanitize shows a small input on which this happens.",
        "{finding}\n여기서는 오답이 드러나지 않았지만 실제 사이트에서는 틀리거나 런타임 에러가 날 수 있습니다. --sanitize를 붙이면 이 오류가 나는 작은 입력을 보여 줍니다.";
    rechecking() => "trying other builds", "다른 방식으로 빌드해 확인하는 중";
    one_of_several(place: &Text, name: &str, count: usize) =>
        "{place}: of the {count} functions named `{name}`, this one runs",
        "{place}: 이름이 `{name}`인 함수 {count}개 중 이 함수를 실행합니다";
    any_of_several(place: &Text, name: &str, count: usize) =>
        "{place}: {count} functions are named `{name}`, and the text does not show which one runs; leave one",
        "{place}: 이름이 `{name}`인 함수가 {count}개여서 어느 것이 실행되는지 알 수 없습니다. 하나만 남기세요";
    nothing_to_compare() =>
        "Every right answer was empty, so a program that prints nothing would pass. Check the reference and the stored outputs.",
        "정답 출력이 모두 비어 있어서 아무것도 출력하지 않는 프로그램도 통과합니다. 정답 코드와 저장된 출력을 확인하세요.";
    shrinking() => "shrinking the failed test", "반례를 줄이는 중";

    no_driver(path: &Path, language: &str, served: &str) =>
        "{path} is in {language}, but this problem's function can only be in {served}",
        "{path} 파일은 {language} 코드입니다. 이 문제는 다음 언어로만 풀 수 있습니다: {served}";
    debug_on_stdout() =>
        "debug text on standard output was ignored; the site would count it as a wrong answer",
        "표준 출력에 섞인 디버그 출력은 무시했습니다. 실제 사이트에서는 오답으로 처리됩니다";
}

// Why a test gave no verdict.
messages! {
    on_generated(cause: &Text, family: &str, size: usize, seed: &str) =>
        "{cause}\nThe input is that of `simpan gen` with --family {family} --size {size} --seed {seed}.",
        "{cause}\n이 입력은 `simpan gen`에 --family {family} --size {size} --seed {seed} 옵션을 주면 나옵니다.";
    on_stored(cause: &Text, path: &Path) => "{cause}\nThe input is {path}.", "{cause}\n입력 파일: {path}";
    some_discarded(count: usize, cause: &Text) =>
        "Generated inputs that were discarded: {count}, as when {cause}",
        "생성한 입력 중 {count}개는 제외했습니다. 예: {cause}";
    most_discarded(count: usize, all: usize, cause: &Text) =>
        "{count} of {all} inputs had to be discarded, so nothing can be said of the solution: {cause}",
        "입력 {all}개 중 {count}개를 제외해야 해서 풀이를 판정할 수 없습니다: {cause}";
}

// Why a test failed.
messages! {
    no_answer() => "the solution ended without giving an answer", "풀이가 답을 내지 않고 끝났습니다";
    bad_layout() =>
        "the output is not in the problem's format: one number a line, and nothing else on that line",
        "출력 형식이 다릅니다. 한 줄에 수 하나만 출력해야 합니다";
    extra_lines() =>
        "the output ends with the right answer, but has other numbers before it; print debug text to standard error",
        "출력의 끝은 정답이지만 그 앞에 다른 수가 있습니다. 디버그 출력은 표준 오류로 보내세요";
    over_query_limit(limit: &Text) =>
        "the solution was stopped after its limit of {limit}",
        "제한({limit})을 넘겨서 실행을 멈췄습니다";
    answer_is_no_code(answer: &str) =>
        "the answer {answer} is not a possible secret",
        "제출한 답({answer})은 비밀번호가 될 수 없는 값입니다";
    answered_too_early(answer: &str) =>
        "the answer {answer} fits every reply, but so does the secret: it was given too early",
        "제출한 답({answer})은 모든 응답과 맞지만 다른 후보도 남아 있었습니다. 너무 일찍 답했습니다";
    contradicts(answer: &str, turn: usize, guess: &str, reply: &str, would_be: &str) =>
        "the answer {answer} contradicts reply {turn}: {guess} got {reply}, and would have got {would_be}",
        "제출한 답({answer})은 {turn}번째 응답과 맞지 않습니다. {guess}의 응답은 {reply}였는데, 그 답이 맞다면 {would_be}여야 합니다";
}

// The report.
messages! {
    limits(language: &str, time: Duration, megabytes: u64) =>
        "{language}, {time} and {megabytes} MB a process",
        "{language}, 제한 {time}, {megabytes} MB";
    tests_heading() => "tests", "테스트";
    passed_heading() => "passed", "통과";
    verdict_heading() => "verdict", "결과";
    time_heading() => "time", "시간";
    memory_heading() => "memory", "메모리";
    points_heading() => "points", "점수";
    result_heading() => "result", "결과";
    solution_heading() => "solution", "풀이";
    not_run() => "not run", "실행 안 함";
    not_judged() => "not judged", "채점 못 함";
    points_of(earned: u32, possible: u32) => "{earned} of {possible} points", "{possible}점 중 {earned}점";
    failed_at_test(test: usize, tests: usize) => "failed at test {test} of {tests}", "{tests}개 중 {test}번째에서 실패";
    stopped_at(stage: &Text) => "stopped at: {stage}", "멈춘 곳: {stage}";
    for_a_grade() =>
        "Judging stops at the first failure. simpan grade runs every test.",
        "채점은 처음 틀린 테스트에서 멈춥니다. 모든 테스트를 실행하려면 simpan grade를 쓰세요.";
    too_many_time_outs(most: usize) =>
        "after {most} time-outs, each group of tests ended at its next; the tests left out count as failed",
        "시간 초과가 {most}번 난 뒤부터는 시간 초과가 나면 그 그룹의 남은 테스트를 건너뛰었습니다. 건너뛴 테스트는 틀린 것으로 셉니다";
    accepted_of(accepted: usize, all: usize) => "{accepted} of {all} accepted", "{all}개 중 {accepted}개 정답";

    correctness_label() => "Correctness", "정확성";
    speed_label() => "Speed", "속도";
    right_up_to(size: usize) => "right on every test up to N = {size}", "N = {size}까지 모든 테스트에서 맞았습니다";
    right_only_up_to(size: usize) => "right up to N = {size}, but fails a later test", "N = {size}까지는 맞지만 그 뒤의 테스트에서 틀립니다";
    not_right() => "fails a test", "틀리는 테스트가 있습니다";
    fast_enough(size: usize) => "within the limits up to N = {size}", "N = {size}까지 제한 안에 통과합니다";
    too_slow(family: &str, size: usize) =>
        "over a limit at N = {size} ({family})",
        "N = {size}({family})에서 제한을 넘습니다";
    speed_unknown() => "not measured until the answers are right", "답이 모두 맞아야 측정합니다";

    score_label() => "Score", "점수";
    queries_label() => "Queries", "질의";
    queries_total(total: u64, secrets: &Text, mean: &str, worst: u32) =>
        "{total} for {secrets}; mean {mean}, worst {worst}",
        "{secrets}에 총 {total}번, 평균 {mean}번, 최대 {worst}번";
    sites_way_label() => "The site's way", "사이트 기준";
    own_way_label() => "Its own way", "확인 질의 포함";
    at_optimum(optimum: u64) => "{optimum} is the optimum, and it is reached", "최솟값인 {optimum}번을 달성했습니다";
    above_optimum(extra: u64, percent: &str, optimum: u64) =>
        "{extra} ({percent}%) above the optimum of {optimum}",
        "최솟값인 {optimum}번보다 {extra}번({percent}%) 많습니다";
    optimum_on_sample(optimum: u64) =>
        "the optimal tree needs {optimum} for these secrets",
        "최적 전략은 같은 비밀번호들을 {optimum}번 만에 맞힙니다";
    when_confirming(distance: &Text) =>
        "{distance}, when every game ends on 4 strikes",
        "{distance}(4스트라이크까지 묻는 경우)";
    waste_label() => "Waste", "낭비";
    wasted(queries: &Text) =>
        "{queries} asked when one candidate was left; the harness checks only the answer",
        "후보가 하나만 남았는데도 {queries}을 더 했습니다. 채점 코드는 답만 검사하므로 묻지 않아도 됩니다";
    invalid(queries: &Text) =>
        "{queries} with a repeated or impossible digit, answered (-1, -1)",
        "숫자가 겹치거나 범위를 벗어나 (-1, -1)을 받은 {queries}";
    queries_heading() => "queries", "질의 수";
    yours_heading() => "yours", "내 풀이";
    optimal_heading() => "optimal", "최적";

    smallest_input() => "The smallest input on which it fails", "풀이가 틀리는 가장 작은 입력";
    failing_input() => "An input on which it fails", "풀이가 통과하지 못하는 입력";
    is_stored(path: &Path) => "It is the test {path}.", "이 입력은 {path} 파일에 있는 테스트입니다.";
    flaky() =>
        "The result varies from run to run: this input passed at other times. Look for a variable that is never set, an index out of range, a use of chance or the clock, or a running time close to the limit.",
        "실행할 때마다 결과가 다릅니다. 이 입력을 통과할 때도 있었습니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수나 시각을 쓰는 곳이 있는지, 실행 시간이 제한에 가깝지 않은지 확인하세요.";
    filler(symbols: &str) =>
        "{symbols} only take up room, and never match.",
        "{symbols}: 자리만 채우는 칸이며 터지지 않습니다.";
    lines_are(names: &str) => "The arguments, one a line: {names}", "한 줄에 하나씩 적은 인자: {names}";
    filler_numbers() =>
        "Numbers in the hundreds only take up room, and never match.",
        "세 자리 수는 자리만 채우며 터지지 않습니다.";
    right_play() => "The right play", "올바른 진행";
    its_play() => "How the game went", "게임 진행";
    player_scores(player: usize, score: u32) => "Player {player} scores {score}", "{player}번: {score}점";
    removal(number: usize, letter: &str, row: usize, column: usize) =>
        "{number}. {letter} at row {row}, column {column}",
        "{number}. {row}행 {column}열의 {letter}";
    wave(number: usize, cells: usize) => "wave {number}: -{cells}", "{number}연쇄: -{cells}";
    at_the_end() => "at the end", "마지막";
    nothing_matches() => "Nothing matches.", "터지는 것이 없습니다.";
    earlier_cases(cases: &Text) =>
        "It fails only after {cases} in the same process, so something is not reset between cases.",
        "앞에서 {cases}를 처리한 뒤에만 틀립니다. 케이스마다 초기화하지 않은 변수가 있는지 확인하세요.";
    earlier_cases_limit(cases: &Text) =>
        "The limit was reached after {cases} in the same process; it holds for all of them together.",
        "앞에서 {cases}를 처리한 뒤 제한에 걸렸습니다. 제한은 모든 케이스를 합쳐서 적용됩니다.";
    secret_is(secret: &str) => "The secret is {secret}.", "비밀번호는 {secret}입니다.";
    guess_heading() => "guess", "추측";
    reply_heading() => "reply", "응답";
    left_heading() => "left", "남은 후보";
    invalid_reply() => "invalid", "무효";
    rules_out(answer: &str) => "← rules out {answer}", "← 답이 {answer}일 수 없는 이유";
    expected_label() => "Expected", "정답";
    got_label() => "Got", "풀이의 답";
    nothing() => "(nothing)", "(없음)";
    debug_heading() => "What else it printed", "그 밖의 출력";
    reproduce() => "To run just this input", "이 입력만 다시 실행하려면";
}

// The command.
messages! {
    about() =>
        "Build and test your solution, and show the smallest input that breaks it",
        "내 풀이를 빌드해 채점하고, 틀리는 가장 작은 입력을 보여 줍니다";
    solutions_help(languages: &str) =>
        "Files in {languages}; several give one table",
        "{languages} 파일. 여러 개를 주면 표 하나로 보여 줍니다";
    time_limit_help() =>
        "CPU seconds a process [default: what the problem's site gives the language]",
        "한 번 실행할 때의 CPU 시간 제한(초) [기본값: 원래 사이트의 언어별 제한]";
    memory_limit_help() =>
        "Megabytes a process [default: what the problem's site gives the language]",
        "한 번 실행할 때의 메모리 제한(MB) [기본값: 원래 사이트의 언어별 제한]";
    quick_help() =>
        "Run a fixed sample of the tests, and no other build of C or C++",
        "정해진 일부 테스트만 실행하고, C와 C++를 다른 방식으로 빌드해 보지 않습니다";
    encoding_help() =>
        "The source's encoding, such as cp949 [default: recognised from the file]",
        "소스의 인코딩(예: cp949) [기본값: 파일에서 알아냅니다]";
    trust_help() =>
        "Run even where students' programs cannot be kept from your files",
        "학생 프로그램이 내 파일에 접근하는 것을 막을 수 없는 시스템에서도 실행합니다";
    needs_trust() =>
        "this system cannot keep students' programs from reading or changing your files, the answers among them. Grade on Linux 5.13 or later (WSL 2 will do), or add --trust if you trust the class",
        "이 시스템에서는 학생 프로그램이 정답을 비롯한 내 파일을 읽거나 고치는 것을 막을 수 없습니다. Linux 5.13 이상(WSL 2 포함)에서 채점하거나, 학생들을 믿는다면 --trust를 붙이세요";
    hard_help() => "candy: run the adversarial boards too", "candy: 까다로운 보드도 실행합니다";
    input_help() => "Judge on this input file alone (- for standard input)", "이 입력 파일로만 채점합니다(-는 표준 입력)";
    input_text_help() =>
        "Judge on this text alone, with \\n for a line's end and JSON's other escapes",
        "여기에 적은 입력으로만 채점합니다. 줄바꿈은 \\n으로 쓰며 JSON의 다른 이스케이프도 쓸 수 있습니다";
    save_help() => "Write the counterexample to a new file", "반례를 새 파일로 저장합니다";
    html_help() => "Also write the report as a page", "결과를 HTML 페이지로도 저장합니다";
    sanitize_help() =>
        "C and C++: find memory errors and undefined behaviour, with their line",
        "C, C++: 메모리 오류와 정의되지 않은 동작을 줄 번호와 함께 찾습니다";
    one_solution_only(flag: &str) => "{flag} takes a single solution", "{flag} 옵션은 풀이가 하나일 때만 쓸 수 있습니다";
}
