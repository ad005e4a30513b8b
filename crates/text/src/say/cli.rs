//! The command line as a whole, and files.

use std::path::Path;

messages! {
    about() =>
        "Plays coding-test game problems perfectly, and finds the smallest input that breaks your solution",
        "코딩 테스트 게임 문제를 완벽하게 풀고, 내 풀이가 틀리는 가장 작은 입력을 찾아 줍니다";
    locale_help() =>
        "Language of messages [default: the system's]",
        "메시지 언어 [기본값: 시스템 언어]";
    json_help() => "Print one JSON object", "결과를 JSON 객체 하나로 출력합니다";
    examples() => "Examples", "예시";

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
