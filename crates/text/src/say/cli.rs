//! The command line as a whole, and files.

use std::path::Path;

use crate::Text;

messages! {
    about() =>
        "Finds the smallest input that breaks your coding-test solution, and plays game problems perfectly",
        "내 코딩 테스트 풀이가 틀리는 가장 작은 입력을 찾아 줍니다. 숫자 야구 같은 게임의 최적 전략도 구합니다";
    locale_help() =>
        "Language of messages [default: the system's]",
        "메시지 언어 [기본값: 시스템 언어]";
    json_help() => "Print one JSON object", "결과를 JSON 객체 하나로 출력합니다";
    examples() => "Examples", "예시";

    problem_help() => "A problem's name, title or number (see simpan problems), or its folder", "문제 이름, 제목, 번호(simpan problems 참고) 또는 문제 폴더";
    input_help() => "An input file [default: standard input]", "입력 파일 [기본값: 표준 입력]";
    order_help() =>
        "candy: whether the highest or the lowest square goes first [default: top]",
        "candy: 맨 위와 맨 아래 중 어느 정사각형부터 없앨지 정합니다 [기본값: top]";
    strategy_help() =>
        "baseball: optimal, first, minimax, entropy, parts, expected, or a strategy file [default: optimal]",
        "baseball: optimal, first, minimax, entropy, parts, expected 또는 전략 파일 [기본값: optimal]";
    goal_help() =>
        "baseball: stop at one candidate (identify) or at 4 strikes (confirm) [default: identify]",
        "baseball: 후보가 하나 남으면 멈출지(identify), 4스트라이크까지 물을지(confirm) 정합니다 [기본값: identify]";
    limit_help() =>
        "baseball: the queries allowed to a case without a limit of its own [default: 2520]",
        "baseball: 제한이 따로 없는 케이스에 허용할 질의 수 [기본값: 2520]";
    flag_not_for(flag: &str, problem: &str) =>
        "--{flag} means nothing for {problem}",
        "--{flag} 옵션은 {problem} 문제에 쓸 수 없습니다";
    no_such_strategy(name: &str, methods: &str) =>
        "`{name}` is neither a method ({methods}) nor a file",
        "`{name}`: 전략 이름({methods})도 아니고 파일도 아닙니다";
    not_the_standard_game(game: &Text) =>
        "this strategy is for another game ({game}); baseball has 4 different digits of 0-9",
        "다른 게임({game})의 전략입니다. baseball의 비밀번호는 0~9 중 서로 다른 숫자 4개입니다";
    both_on_standard_input() =>
        "the strategy and the input cannot both be standard input",
        "전략과 입력을 모두 표준 입력으로 받을 수는 없습니다";
    waiting_for_input() =>
        "Type or paste the input, then press Ctrl-D (Ctrl-Z and Enter on Windows).",
        "입력을 붙여 넣은 뒤 Ctrl-D를 누르세요(Windows는 Ctrl-Z와 Enter).";

    solve_about() => "Print the right answer to an input", "입력에 대한 정답을 출력합니다";
    report_help() => "candy: print both final boards and scores", "candy: 두 사람의 마지막 보드와 점수를 출력합니다";

    gen_about() => "Print a valid input, the same for the same arguments", "조건에 맞는 입력을 만듭니다. 인자가 같으면 항상 같은 입력이 나옵니다";
    family_help() => "The kind of input; `simpan show PROBLEM` lists them", "입력 유형. `simpan show 문제`에 목록이 있습니다";
    size_help() => "Rows of a board, or cases of a test file; for an input format, 0 to 100", "보드의 행 수 또는 케이스 수. 입력 형식으로 만들 때는 0(가장 작음)부터 100(가장 큼)까지";
    seed_help() => "Another number gives another input", "값을 바꾸면 다른 입력이 나옵니다";
    gen_limit_help() => "baseball: write this limit after every secret", "baseball: 모든 비밀번호 뒤에 이 질의 제한을 적습니다";

    problems_about() => "List the problems", "문제 목록을 보여 줍니다";
    words_help() =>
        "List only those with these words in their name, title, origin or topic",
        "이름, 제목, 출처, 주제에 이 단어가 들어 있는 문제만 보여 줍니다";
    no_problem_matches(words: &str) => "No built-in problem matches `{words}`.", "`{words}`에 맞는 내장 문제가 없습니다.";
    show_about() => "Print a problem's statement, or a worked solution", "문제 설명이나 모범 풀이를 출력합니다";
    solution_help() => "Print this worked solution", "이 이름의 모범 풀이를 출력합니다";
    no_such_solution(problem: &str, name: &str, known: &str) =>
        "{problem} has no worked solution `{name}`; it has {known}",
        "{problem} 문제에는 `{name}` 풀이가 없습니다. 있는 풀이: {known}";
    sample_input(number: usize) => "Sample input {number}", "예제 입력 {number}";
    sample_output(number: usize) => "Sample output {number}", "예제 출력 {number}";
    sample_explained(number: usize) => "Sample {number} explained", "예제 {number} 설명";
    limits_heading() => "Limits of one process", "시간·메모리 제한";
    or_else(values: &str) => "    (or {values})", "    (또는 {values})";
    commands_heading() => "Commands", "명령";

    new_about() => "Write a file to start your solution from", "풀이를 시작할 파일을 만듭니다";
    new_file_help() =>
        "A new file; its extension picks the language, as in Main.java or a.py",
        "만들 파일. Main.java나 a.py처럼 확장자로 언어를 정합니다";
    no_starter(problem: &str, path: &Path, extensions: &str) =>
        "{problem} has no starter for {path}; name a file that ends in {extensions}",
        "{problem} 문제에는 {path}에 맞는 시작 파일이 없습니다. 가능한 확장자: {extensions}";
    starter_written(path: &Path, command: &str) =>
        "Wrote {path}. To test it: {command}",
        "{path} 파일을 만들었습니다. 채점하려면: {command}";

    completions_about() => "Print a completion script for a shell", "셸 자동 완성 스크립트를 출력합니다";
    shell_help() => "The shell", "셸 이름";

    error() => "error", "오류";
    warning() => "warning", "경고";
    standard_input() => "standard input", "표준 입력";
    not_seconds() => "give a number of seconds above 0, up to 1,000,000", "0보다 크고 1,000,000 이하인 초 단위 숫자를 입력하세요";
    cannot_read(path: &Path, cause: &str) => "cannot read {path}: {cause}", "{path} 파일을 읽을 수 없습니다: {cause}";
    cannot_write(path: &Path, cause: &str) => "cannot write {path}: {cause}", "{path} 파일을 쓸 수 없습니다: {cause}";
    cannot_print(cause: &str) => "cannot write the output: {cause}", "결과를 출력할 수 없습니다: {cause}";
    would_overwrite(path: &Path) =>
        "{path} already exists and is left as it is; choose another name",
        "{path} 파일이 이미 있어서 그대로 두었습니다. 다른 이름을 지정하세요";
}
