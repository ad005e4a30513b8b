//! A problem that is a folder, and its programs.

use std::{path::Path, time::Duration};

use crate::Text;

// Finding and reading it.
messages! {
    unknown_problem(name: &str) =>
        "`{name}` is neither a folder nor a problem's name; `simpan problems` lists those",
        "`{name}`: 문제나 폴더를 찾을 수 없습니다. 내장 문제는 `simpan problems`로 볼 수 있습니다";
    not_compiled_in(path: &Path) =>
        "{path} was passed over: this simpan was not built with that file and that input.format",
        "{path} 파일은 사용하지 않았습니다. 이 파일과 input.format을 그대로 넣어 빌드한 simpan에서만 동작합니다";
    nothing_valid(family: &str) =>
        "the family {family} makes no valid input that is small enough",
        "{family} 유형으로는 조건에 맞는 작은 입력을 만들지 못했습니다";
    may_need_pypy() =>
        "Many Python solutions pass on the site only as PyPy. To judge on that, set PYTHON=pypy3.",
        "파이썬 풀이는 실제 사이트에서도 PyPy로만 통과하는 경우가 많습니다. PyPy로 채점하려면 PYTHON=pypy3를 지정하세요.";
    try_stress() =>
        "For any other problem: simpan stress SOLUTION REFERENCE --sample FILE",
        "목록에 없는 문제라면: simpan stress 내코드 정답코드 --sample 예제파일";
    no_problem(folder: &Path) =>
        "{folder} holds no problem: it has no tests (1.in with 1.out), no input.format, no correct* and no generator*",
        "{folder} 폴더에 문제가 없습니다. 테스트(1.in과 1.out), input.format, correct*, generator* 중 아무것도 없습니다";
    kind_refused(folder: &Path, kind: &str) =>
        "{folder} is a problem of the type `{kind}`; simpan judges only programs that read one input and print one answer",
        "{folder} 문제의 유형은 `{kind}`입니다. simpan은 입력을 한 번 읽고 답을 한 번 출력하는 문제만 채점합니다";
    not_supported(path: &Path) =>
        "{path} gives solutions files or arguments besides their input, which simpan does not",
        "{path}: 풀이에 입력 외의 파일이나 인자를 주는 문제는 지원하지 않습니다";
    groups_too_deep(folder: &Path, most: usize) =>
        "{folder} is more than {most} groups deep",
        "{folder} 폴더가 {most}단계보다 깊이 있습니다";
    no_such_checker(name: &str) =>
        "`{name}` is no checker: give tokens, unordered, numbers, a tolerance such as float:1e-6, or a source file",
        "`{name}`: 그런 비교 방법은 없습니다. tokens, unordered, numbers, float:1e-6 같은 허용 오차, 소스 파일 중 하나를 지정하세요";
    checker_unusable(path: &Path) =>
        "the checker {path} is not in a language that simpan builds, and no output can be judged without it",
        "체커({path})가 simpan이 빌드할 수 없는 언어로 되어 있어서 채점할 수 없습니다";
    bad_comparison_flag(flag: &str) =>
        "the package's comparison flag `{flag}` is unknown, is given twice, or lacks a number from 0 up",
        "패키지의 비교 옵션 `{flag}`: 알 수 없는 옵션이거나, 두 번 지정했거나, 0 이상의 값이 빠졌습니다";
    no_reference() =>
        "nothing gives the right answer: add a correct* file in a language that simpan runs, or an .out file for the input",
        "정답을 알 방법이 없습니다. simpan이 실행할 수 있는 언어로 된 correct* 파일이나 입력에 맞는 .out 파일을 넣으세요";
    no_tests(problem: &str) =>
        "{problem} has no tests: add an .in file, an input.format or a generator",
        "{problem} 문제에 테스트가 없습니다. .in 파일, input.format, 생성기 중 하나를 넣으세요";
    tests_left_out() =>
        "only the tests with a stored answer were run: the folder has no correct* file in a language that simpan builds",
        "정답 파일이 있는 테스트만 실행했습니다. simpan이 빌드할 수 있는 언어로 된 correct* 파일이 없습니다";
    no_generator(problem: &str) =>
        "{problem} has no input.format and no generator; `simpan draft` guesses a format from its samples",
        "{problem} 문제에는 input.format도 생성기도 없습니다. `simpan draft`로 예제에서 형식을 추측할 수 있습니다";
    takes_no_size(family: &str) =>
        "{family} takes a seed and no --size",
        "{family} 생성기에는 --size 없이 시드만 줄 수 있습니다";
    no_play(problem: &str) => "{problem} has no play to step through", "{problem} 문제는 진행 과정 보기를 지원하지 않습니다";
    nothing_to_start_from(problem: &str) =>
        "{problem} has no input.format, and its samples do not show one, so there is no starter to write",
        "{problem} 문제에는 input.format이 없고 예제로도 형식을 알 수 없어서 시작 파일을 만들 수 없습니다";
    format_heading() => "The input in simpan's own notation, which you need not read", "simpan의 표기법으로 적은 입력(읽지 않아도 됩니다)";
    stored_tests() => "stored tests", "저장된 테스트";
    small_inputs() => "small inputs", "작은 입력";
    larger_inputs() => "larger inputs", "더 큰 입력";
}

// Its programs.
messages! {
    does_not_compile(path: &Path) => "{path} does not compile:", "{path} 파일이 컴파일되지 않습니다:";
    no_testlib() =>
        "Put testlib.h beside it, or in a folder third_party/testlib above it.",
        "testlib.h를 같은 폴더나 상위 폴더의 third_party/testlib에 넣으세요.";
    failed(path: &Path, cause: &Text) => "{path} failed: {cause}", "{path} 실행에 실패했습니다: {cause}";
    refuses(path: &Path, cause: &Text) => "{path} refuses the input: {cause}", "검증기({path})가 입력을 거부했습니다: {cause}";
    output_misfits(path: &Path, cause: &Text) =>
        "what {path} prints does not fit the format: line {cause}",
        "{path}의 출력이 입력 형식에 맞지 않습니다: 줄 {cause}";
    disagree(first: &Path, other: &Path) =>
        "{first} and {other} give different answers",
        "두 정답 코드({first}, {other})의 답이 다릅니다";
    slow_for_both() =>
        "the solution ran out of time or memory, but the reference was slow too",
        "풀이가 시간이나 메모리를 초과했지만 정답 코드도 오래 걸렸습니다";
    checker_says(words: &Text) => "the checker says: {words}", "체커의 메시지: {words}";
    more_than_the_answer() =>
        "the output has every line of the answer, and more; print debug text to standard error",
        "정답은 모두 출력했지만 다른 줄이 섞여 있습니다. 디버그 출력은 지우거나 표준 오류로 보내세요";
    tolerance_too_wide(name: &str) =>
        "`{name}` would let every number pass; a tolerance is below 1, such as float:1e-6",
        "`{name}`: 어떤 수든 통과하게 됩니다. 허용 오차는 float:1e-6처럼 1보다 작아야 합니다";
    only_spacing_differs(line: usize, expected: &str, got: &str) =>
        "the words are right and the spacing is not: line {line} should be {expected}, not {got}",
        "내용은 같고 공백이 다릅니다. {line}번째 줄의 정답: {expected}, 내 출력: {got}";
    printed_nothing() => "it printed nothing", "아무것도 출력하지 않았습니다";
    printed_no_answer(word: &str) => "it printed {word}, which seems to be no answer", "답이 아닌 듯한 값({word})을 출력했습니다";
    answer_changes_with_build() => "its answer changes with the build", "빌드 방법에 따라 답이 달라집니다";
    only_decimals_differ() =>
        "the numbers differ only in their last places; if the problem allows that, its checker should be float:1e-6 or the like",
        "소수점 아래 끝자리만 다릅니다. 오차를 허용하는 문제라면 비교 방법을 float:1e-6처럼 지정하세요";
}

// `simpan check`.
messages! {
    about() =>
        "Check a problem's folder: its tests are valid, its references agree, its wrong solutions fail",
        "문제 폴더를 검사합니다. 테스트가 올바른지, 정답 코드끼리 답이 같은지, 오답 코드가 틀리는지 봅니다";
    folder_help() => "A problem's folder, or a Kattis package", "문제 폴더 또는 Kattis 패키지";
    valid(valid: usize, all: usize) => "{valid} of {all} valid", "{all}개 중 {valid}개가 올바른 입력입니다";
    nothing_validates(all: usize) =>
        "{all} read; there is no format or validator to hold them to",
        "{all}개를 읽었습니다. 검증에 쓸 입력 형식이나 검증기는 없습니다";
    not_repeatable(generator: &str) =>
        "{generator} prints another input for the same seed",
        "{generator} 생성기가 같은 시드에 다른 입력을 만듭니다";
    passed_in(verdict: &Text, time: Duration) => "{verdict}, in at most {time}", "{verdict}, 최대 {time}";
    failed_at(verdict: &Text, test: &Text) => "{verdict} on {test}", "{test}에서 {verdict}";
    test_of(number: usize, stage: &Text) => "test {number} of {stage}", "{stage}의 {number}번째 테스트";
    should_fail(detail: &Text) => "{detail}; it should run, and fail a test", "{detail}. 실행은 되고 테스트에서 틀려야 하는 풀이입니다";
    should_get(detail: &Text, verdict: &Text) => "{detail}; it should get: {verdict}", "{detail}. 나와야 하는 결과: {verdict}";
    language_not_built() => "not in a language that simpan builds", "simpan이 빌드할 수 없는 언어입니다";
    sound() => "ok", "정상";
    unsound() => "wrong", "이상";
    skipped() => "skipped", "건너뜀";
    has_layout() =>
        "Its inputs share a layout, by which counterexamples are shrunk.",
        "입력들에서 공통 구조를 찾았습니다. 반례는 이 구조에 따라 줄입니다.";
    has_no_layout() =>
        "No layout fits all its inputs, so counterexamples are shrunk as text. An input.format would do better.",
        "모든 입력에 맞는 구조를 찾지 못해 반례는 텍스트로만 줄입니다. input.format을 쓰면 더 잘 줄어듭니다.";
    all_sound() => "The folder is sound.", "폴더에 이상이 없습니다.";
    faults(count: usize) => "Faults found: {count}", "잘못된 곳을 {count}개 찾았습니다";
}

// Reading a Kattis package.
messages! {
    in_file(path: &Path, cause: &Text) => "{path}: {cause}", "{path}: {cause}";
    not_a_map() => "it should hold keys with values", "키와 값으로 이루어져야 합니다";
    bad_setting(key: &str, value: &str) =>
        "simpan cannot use {value} as `{key}`",
        "`{key}`의 값으로 쓸 수 없습니다: {value}";
    key_not_heeded(key: &str) => "simpan does not heed `{key}`", "simpan은 `{key}` 설정을 반영하지 않습니다";
    illegal_name() =>
        "passed over, since a name in a package may have only ASCII letters, digits, `_`, `.` and `-`",
        "패키지의 파일 이름에는 영문자, 숫자, `_`, `.`, `-`만 쓸 수 있어서 건너뛰었습니다";
    outside_the_groups() =>
        "passed over, since tests belong in data/sample or data/secret",
        "테스트는 data/sample이나 data/secret에 있어야 해서 건너뛰었습니다";
    test_lacks(input: &Path, extension: &str) =>
        "{input} has no .{extension} file beside it",
        "{input} 옆에 .{extension} 파일이 없습니다";
    not_utf8() => "a package's tests have to be in UTF-8", "패키지의 테스트는 UTF-8이어야 합니다";
    judges_source(path: &Path) =>
        "{path} is a static validator, which simpan does not run",
        "{path}: 소스 코드를 검사하는 정적 검증기는 지원하지 않습니다";
    grades_unscored(path: &Path) =>
        "{path} lets a grader decide the verdict, though the problem's type is not `scoring`",
        "{path}: 문제 유형이 `scoring`이 아닌데 grader가 결과를 정하도록 되어 있습니다";
    no_score() =>
        "simpan gives no score here, since it only adds up groups that are passed or failed whole; the verdict says whether every test passes",
        "simpan은 전부 맞아야 점수를 받는 그룹들의 합만 계산하므로 이 문제의 점수는 내지 않습니다. 결과는 모든 테스트의 통과 여부입니다";
    validation_not_custom() =>
        "passed over, since problem.yaml does not say `validation: custom`",
        "problem.yaml에 `validation: custom`이 없어서 건너뛰었습니다";
    no_output_validator(folder: &Path) =>
        "{folder} says `validation: custom`, and has no output validator",
        "{folder} 문제는 `validation: custom`인데 출력 검증기가 없습니다";
    no_such_validator(name: &str) => "no validator is called `{name}`", "`{name}`: 그런 검증기가 없습니다";
    cannot_judge_without(path: &Path, cause: &Text) =>
        "no output can be judged without {path}: {cause}",
        "출력 검증기({path})를 쓸 수 없어서 채점할 수 없습니다: {cause}";
    has_scripts() =>
        "it has a `build` or `run` script, which simpan does not run",
        "simpan은 `build`나 `run` 스크립트를 실행하지 않습니다";
    has_subfolders() =>
        "it has sources in subfolders, which simpan does not build",
        "simpan은 하위 폴더에 있는 소스를 빌드하지 않습니다";
    mixes_languages() => "its sources are in several languages", "소스가 여러 언어로 되어 있습니다";
    no_entry_point() =>
        "none of its files is named `__main__`, `main` or as its `entrypoint`",
        "이름이 `__main__`, `main`이거나 `entrypoint`와 같은 파일이 없습니다";
    bad_glob(glob: &str) =>
        "`{glob}` is no pattern: only `*` and paired braces are allowed",
        "`{glob}`: 패턴에는 `*`와 짝이 맞는 중괄호만 쓸 수 있습니다";
    matches_nothing(glob: &str) => "`{glob}` matches nothing", "`{glob}`에 해당하는 것이 없습니다";
    nothing_expected() =>
        "simpan has no verdict or score to hold it to",
        "이 풀이에 대해 확인할 수 있는 결과나 점수가 없습니다";
}

// Judging by a Kattis package, and checking it.
messages! {
    zero_is_not_42() =>
        "it ended with exit code 0, and Kattis's validators say yes with 42",
        "종료 코드가 0입니다. Kattis의 검증기는 통과를 42로 알려야 합니다";
    needs_answer_file(path: &Path) =>
        "the output validator does not take what {path} prints as the answer file, so only stored tests can be judged",
        "출력 검증기가 {path}의 출력을 정답 파일로 받아들이지 않아서 저장된 테스트만 채점할 수 있습니다";
    language_not_taken(languages: &str) =>
        "the problem takes solutions only in: {languages}",
        "이 문제에서 쓸 수 있는 언어: {languages}";
    code_too_large(bytes: u64, most: u64) =>
        "the source has {bytes} bytes, and the problem allows {most}",
        "소스가 {bytes}바이트입니다. 이 문제는 {most}바이트까지 허용합니다";
    time_limit() => "time limit", "시간 제한";
    least_time_shown() =>
        "The package states no time limit. The one below is the least that its submissions can lead to.",
        "패키지에 시간 제한이 없습니다. 아래 값은 예시 풀이들로 정할 수 있는 최솟값입니다.";
    within_least_time(least: Duration) =>
        "The package states no time limit. No run needed more than {least}, the least that it can be.",
        "패키지에 시간 제한이 없습니다. 모든 실행이 가능한 최소 제한인 {least} 안에 끝났습니다.";
    time_derived(limit: Duration) =>
        "The package states no time limit. Its submissions give {limit} on this machine.",
        "패키지에 시간 제한이 없어서 예시 풀이들을 이 컴퓨터에서 실행해 정했습니다: {limit}";
    nothing_to_time() =>
        "the package states no time limit, and has no accepted submission that runs here to derive one from; write the seconds in a file .timelimit",
        "패키지에 시간 제한이 없고, 제한을 정하는 데 쓸 정답 코드도 여기서 실행할 수 없습니다. .timelimit 파일에 초 단위로 적으세요";
    narrow_margin(detail: &Text, time: Duration, limit: Duration) =>
        "{detail}; here {time} is nearer to the limit of {limit} than the package's margin allows",
        "{detail}. 이 컴퓨터에서는 {time} 걸려서, 제한({limit})까지의 여유가 패키지가 정한 것보다 적습니다";
    rightly_refused() => "refused, as it should be", "예상대로 거부되었습니다";
    should_be_refused() => "the validators accept it, and should not", "거부해야 하는데 검증기가 통과시킵니다";
    should_pass(cause: &Text) => "it should pass, and is refused: {cause}", "통과해야 하는데 거부되었습니다: {cause}";
    refuser_not_run() =>
        "only a validator that simpan does not run could refuse it",
        "simpan이 실행하지 못한 검증기가 있어서 거부되는지 알 수 없습니다";
    only_permitted(detail: &Text, verdicts: &str) =>
        "{detail}; there it may get only: {verdicts}",
        "{detail}. 이 테스트에서 허용되는 결과: {verdicts}";
    required_somewhere(detail: &Text, tests: &str, verdicts: &str) =>
        "{detail}; some test in {tests} should give: {verdicts}",
        "{detail}. {tests}의 테스트 중 하나에서 나와야 하는 결과: {verdicts}";
    should_score(score: u32, wanted: &str) =>
        "it scores {score}, and should score {wanted}",
        "{score}점입니다. 나와야 하는 점수: {wanted}";
    score_unchecked(detail: &Text) => "{detail}; its score is not checked", "{detail}. 점수는 확인하지 않았습니다";
}
