//! Working from one's own file: finding its problem, `run`, `add` and `--watch`.

use std::{path::Path, time::Duration};

use crate::Text;

counted! {
    examples => "example", "examples", "예제 {}개";
    tests => "test", "tests", "테스트 {}개";
    files => "file", "files", "파일 {}개";
}

// What a problem was put together from.
messages! {
    basis_label() => "Judged by", "채점 근거";
    found_in(what: &Text, path: &Path) => "{what} in {path}", "{path}의 {what}";
    beside_it(what: &Text) => "{what} beside the file", "파일 옆의 {what}";
    the_built_in(name: &str) => "the built-in problem {name}", "내장 문제 {name}";
    the_folder(name: &str) => "the folder {name}", "{name} 폴더";
    answers_of(path: &Path) => "the answers of {path}", "{path}의 답";
    example_left_out(number: usize, path: &Path, cause: &Text) =>
        "example {number} of {path} was left out: {cause}",
        "{path}의 {number}번 예제는 쓰지 않았습니다: {cause}";
    has_its_own_reference(problem: &str, path: &Path) =>
        "{problem} has its reference built in, so {path} was not used",
        "{problem} 문제에는 정답 코드가 내장되어 있어서 {path} 파일은 쓰지 않았습니다";
    by_the_format(cause: &Text, format: &str) =>
        "{cause}, by the format {format}",
        "{cause} (입력 형식: {format})";
    examples_only() => "examples only", "예제만";
}

// Where nothing was found.
messages! {
    nothing_found(path: &Path) =>
        "found nothing to judge {path} by. simpan looked for:",
        "{path} 파일을 채점할 근거를 찾지 못했습니다. 찾아본 곳은 다음과 같습니다.";
    no_readme(folder: &Path) => "a statement: {folder} has no README.md, or an empty one", "지문: {folder} 폴더에 README.md가 없거나 비어 있습니다";
    no_statement_in(path: &Path) => "a statement: {path} is none", "지문: {path} 파일은 문제 지문이 아닙니다";
    no_examples_in(path: &Path) => "examples: {path} has none", "예제: {path} 파일에 예제가 없습니다";
    no_tests_in(folder: &Path) =>
        "tests, such as 1.in with 1.out, or input.txt with output.txt: there are none in the folder {folder}",
        "테스트(1.in과 1.out, input.txt와 output.txt 등): {folder} 폴더에 없습니다";
    no_tests_of_its_own(folder: &Path) =>
        "tests with the file's number in their names, as {folder} holds several problems: there are none",
        "파일 이름에 이 문제의 번호가 들어간 테스트: 없습니다({folder} 폴더에는 여러 문제가 섞여 있습니다)";
    no_number_in_path() =>
        "a site and a number in its path, as in boj/14502.py: there are none",
        "경로에 적힌 사이트와 문제 번호(boj/14502.py 등): 없습니다";
    not_shelved(problem: &str) =>
        "{problem}: it is neither built in nor under SIMPAN_PROBLEMS",
        "{problem}: 내장 문제에도 SIMPAN_PROBLEMS에도 없습니다";
    may_be(problem: &str) =>
        "a built-in problem with its number: if it is {problem}, put that name before the file",
        "번호가 같은 내장 문제: {problem}. 이 문제가 맞다면 파일 앞에 문제 이름을 적으세요";
    how_to_go_on() =>
        "Copy the problem's page and run `simpan add` on the file's folder, or give --statement FILE.",
        "문제 페이지를 복사한 뒤 파일이 있는 폴더에 `simpan add`를 실행하거나, --statement로 지문 파일을 지정하세요.";
    problem_missing(problem: &str) =>
        "name a solution after {problem}; a single argument has to be a source file, or a folder of them",
        "필요한 인자가 빠졌습니다. {problem} 뒤에 풀이 파일을 적으세요. 인자가 하나라면 소스 파일이나 폴더여야 합니다";
}

// A run with no reference.
messages! {
    on_examples_alone() => "Accepted on the examples alone", "예제만 통과";
    on_a_guess() => "Accepted on the inputs of a guessed format", "추측한 형식의 입력은 통과";
    examples_are_all() =>
        "That is all that could be checked: nothing here knows the answer to any other input.",
        "확인할 수 있는 것은 여기까지입니다. 다른 입력의 정답을 알 방법이 없습니다.";
    to_find_crashes() => "To look for crashes and time-outs", "런타임 에러와 시간 초과를 찾으려면";
    to_compare() =>
        "To look for wrong answers, with a right solution or a brute force in place of RIGHT",
        "오답을 찾으려면 (RIGHT 자리에 정답 코드나 완전 탐색 코드를 넣으세요)";
    no_failure_up_to(extent: Text) => "No crash or time-out found up to {extent}", "{extent}까지 런타임 에러와 시간 초과 없음";
    no_failure() => "No crash or time-out found", "런타임 에러와 시간 초과 없음";
    answers_not_compared() =>
        "With no reference, an answer was only checked to be the same each time, and not to be right.",
        "정답 코드가 없어서, 답이 매번 같은지만 확인했고 맞는지는 확인하지 못했습니다.";
    answers_vary() =>
        "Two runs on this input gave different answers. One of them is shown as expected.",
        "같은 입력으로 두 번 실행했는데 답이 달랐습니다. 정답 칸에 있는 것은 그중 하나입니다.";
    lead_heading(assumed: &Text) =>
        "A lead, if the problem allows it: it fails once {assumed}",
        "참고(문제에서 이런 입력이 나올 수 있다면): 다음 경우에 실패합니다. {assumed}";
}

// A format that was read from a statement.
messages! {
    statement_help() =>
        "The problem's statement: Markdown, a saved page or copied text [default: a README.md beside the solution]",
        "문제 지문: 마크다운, 저장한 페이지, 복사한 글 [기본값: 풀이 옆의 README.md]";
    reference_help() => "A right solution, for a problem that has none", "정답 코드가 없는 문제에서 정답으로 삼을 코드";
    confirm_help() =>
        "The guessed format is right: save it as input.format beside the solution",
        "추측한 입력 형식을 확정하고, 풀이 옆에 input.format으로 저장합니다";
    read_heading() => "The format that was read from the statement", "지문에서 읽은 입력 형식";
    to_confirm_the_format() =>
        "If that format agrees with the statement, confirm it once",
        "위 입력 형식이 지문과 맞다면 이 명령으로 확정하세요";
    confirmed(path: &Path) =>
        "Saved the format as {path}. It is no longer a guess.",
        "입력 형식을 {path} 파일로 저장했습니다. 이제 추측으로 보지 않습니다.";
    folder_is_shared(path: &Path) =>
        "the folder of {path} holds several problems, so an input.format there would be taken for them all; give the file a folder of its own",
        "{path} 파일의 폴더에는 여러 문제가 있어서 input.format을 두면 모든 문제에 적용됩니다. 파일을 전용 폴더로 옮기세요";
}

// Many solutions, and one again and again.
messages! {
    subject_help() =>
        "A problem's name, title, number or folder; or, alone, your own file or a folder of solutions",
        "문제의 이름, 제목, 번호, 폴더. 또는 문제 없이 내 풀이 파일이나 풀이가 든 폴더";
    no_sources(folder: &Path) => "{folder} holds no source file", "{folder} 폴더에 소스 파일이 없습니다";
    passed_over(count: &Text, why: &Text) => "Passed over {count}: {why}", "{count}는 건너뛰었습니다: {why}";
    without_a_problem() => "nothing was found to judge by", "채점할 근거가 없습니다";
    in_another_language() => "simpan does not run the language", "simpan이 실행하지 않는 언어입니다";
    for_an_error() => "an error, which is shown above", "위에 나온 오류 때문입니다";
    for_the_details() => "Give one file to see its counterexample.", "반례를 보려면 파일 하나만 채점하세요.";
    watch_help() => "Do it again at every save, until Ctrl-C", "저장할 때마다 다시 실행합니다. Ctrl-C로 끝냅니다";
    watching(path: &Path) => "Waiting for {path} to be saved. Ctrl-C stops.", "{path} 파일이 저장되기를 기다립니다. Ctrl-C로 끝냅니다.";
    last_counterexample() => "last counterexample", "직전 반례";
}

// `run` and `add`.
messages! {
    run_about() => "Build your file, and show what it prints", "내 파일을 빌드해 실행하고 출력을 보여 줍니다";
    run_input_help() =>
        "Its input; for a function, its arguments [default: what is piped in, or else the problem's examples]",
        "입력. 함수라면 인자 [기본값: 파이프로 받은 내용, 없으면 문제의 예제]";
    run_text_help() =>
        "The same, typed here, with \\n for a line's end",
        "입력을 여기에 직접 적습니다. 줄바꿈은 \\n입니다";
    input_number(number: usize, all: usize) => "Input {number} of {all}", "입력 {number}/{all}";
    ran_in(time: Duration, memory: &str) => "Finished in {time} {memory}", "실행 시간 {time} {memory}";
    example_says(answer: &str) => "The example's answer is {answer}", "예제의 답: {answer}";
    add_about() =>
        "Make a problem's folder from its statement, with a file to start from",
        "문제 지문으로 문제 폴더와 시작 코드를 만듭니다";
    add_folder_help() => "The folder to make or fill; no file in it is replaced", "만들거나 채울 폴더. 이미 있는 파일은 바꾸지 않습니다";
    add_statement_help() =>
        "The statement [default: what is piped in, or else the clipboard]",
        "문제 지문 [기본값: 파이프로 받은 내용, 없으면 클립보드]";
    language_help() => "The starter's language, by its extension", "시작 코드의 언어 (확장자)";
    clipboard() => "the clipboard", "클립보드";
    no_clipboard(cause: &str) =>
        "cannot read the clipboard: {cause}\nSave the page or its text in a file, and give --statement FILE.",
        "클립보드를 읽을 수 없습니다: {cause}\n문제 페이지나 지문을 파일로 저장해 --statement로 지정하세요.";
    no_examples_to_add() =>
        "the statement has no examples; save the site's as sample_1.in and sample_1.out in the folder",
        "지문에 예제가 없습니다. 사이트의 예제를 폴더에 sample_1.in과 sample_1.out으로 저장하세요";
    added(folder: &Path, examples: &Text) =>
        "Wrote {folder}, with {examples}.",
        "{folder} 폴더에 {examples}를 저장했습니다.";
    to_judge() => "To judge it at every save", "저장할 때마다 채점하려면";
}
