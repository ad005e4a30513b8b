//! Which line makes a solution wrong, and what mends it.

use crate::Text;

messages! {
    explain_help() => "Seconds to look for the line to fix; 0 does not look [default: 10, and 30 with --fix]", "고칠 줄을 찾는 시간(초). 0이면 찾지 않습니다 [기본값: 10, --fix와 함께 쓰면 30]";
    fix_help() => "Also show a small edit that passes every test", "모든 테스트를 통과하는 작은 수정도 보여 줍니다";
    seeking() => "Looking for the line to fix", "고칠 줄을 찾는 중";
    checking_a_fix() => "Testing a fix", "수정안을 테스트하는 중";
    failed_before() => "inputs that failed", "틀렸던 입력";

    heading() => "Where to look", "살펴볼 곳";
    heading_if_legal() => "Where to look, if that input is legal", "올바른 입력이 맞다면 살펴볼 곳";
    small_change() => "A small change here", "이 줄을 조금 고치면";
    one_more_statement() => "One more statement just before or after this line", "이 줄 바로 앞이나 뒤에 문장을 하나 넣으면";
    change_and_others() => "A small change here and on other lines like it", "이 줄과, 이와 비슷한 다른 줄을 조금 고치면";
    mends_all(change: &Text, tests: usize, failing: usize) => "{change} passes every test tried: {tests}, of which it now fails {failing}.", "{change} 시험해 본 테스트 {tests}개를 모두 통과합니다. 지금은 그중 {failing}개를 틀립니다.";
    mends_some(change: &Text, mended: usize, failing: usize, broken: usize, passing: usize) => "{change} mends {mended} of {failing} failing tests, and breaks {broken} of {passing} that pass.", "{change} 틀리던 테스트 {failing}개 중 {mended}개를 맞히고, 맞히던 {passing}개 중 {broken}개를 틀립니다.";
    only_failing(failing: usize, passing: usize) => "Only failing inputs reach this line: {failing} of {failing}, and none of {passing} that pass.", "틀리는 입력만 이 줄을 지납니다. 틀리는 {failing}개는 모두 지나고, 맞는 {passing}개는 하나도 지나지 않습니다.";
    too_weak(tried: usize) => "No line stands out after {tried} small changes, so none is named. A rule may be misread, or more than one line may be wrong.", "작은 수정 {tried}가지를 해 보았지만 두드러지는 줄이 없습니다. 규칙을 잘못 읽었거나 여러 줄이 틀렸을 수 있습니다.";
    too_many(tried: usize) => "Of {tried} small changes, too many different ones pass these tests, so no line is named. More tests, or a reference, would tell them apart.", "작은 수정 {tried}가지 가운데 테스트를 통과하는 것이 너무 많아 줄을 짚지 않습니다. 테스트를 더하거나 정답 풀이를 주면 가려낼 수 있습니다.";
    to_see_the_fix() => "Think it over first. --fix shows the change.", "먼저 스스로 생각해 보세요. --fix를 붙이면 수정안을 보여 줍니다.";

    fix_heading() => "The smallest fix found", "찾아낸 가장 작은 수정";
    fix_passes(tests: usize) => "With it, the file passes all {tests} tests, new inputs among them. Your file is unchanged.", "이렇게 고치면 새로 만든 입력까지 테스트 {tests}개를 모두 통과합니다. 원래 파일은 바꾸지 않았습니다.";
    fix_passes_stored(tests: usize) => "With it, the file passes all {tests} stored tests. There are no others to try it on. Your file is unchanged.", "이렇게 고치면 저장된 테스트 {tests}개를 모두 통과합니다. 더 시험해 볼 입력은 없습니다. 원래 파일은 바꾸지 않았습니다.";
    cannot_fix() => "No fix was looked for. That takes a wrong answer or a crash that repeats, in Python, Java, C, C++ or JavaScript, and a copy that builds in time.", "수정안을 찾아보지 못했습니다. Python, Java, C, C++, JavaScript 풀이가 오답이나 런타임 에러를 되풀이해 내고, 그 복사본이 제때 컴파일되어야 합니다.";
    no_fix() => "No small edit that was tried passes every test.", "시험해 본 작은 수정 가운데 모든 테스트를 통과하는 것은 없습니다.";

    divergence_heading() => "The first step that differs", "처음으로 달라지는 단계";
    agrees_up_to(name: &str, step: &Text) => "`{name}` follows the right play up to “{step}”.", "`{name}` 변수는 “{step}”까지 올바른 진행과 같습니다.";
    never_shows(name: &str, step: &Text) => "`{name}` never holds the board of “{step}”.", "`{name}` 변수에는 “{step}” 단계의 판이 끝내 나오지 않습니다.";
    changed_at(line: usize) => "It was last changed at line {line}.", "마지막으로 바꾼 곳은 {line}번째 줄입니다.";
    both_boards() => "both, before", "직전 (같음)";
    right_board() => "right", "정답";
    your_board(name: &str) => "your {name}", "내 {name}";
    after_step(step: usize) => "after step {step}", "{step}단계 뒤";

    source_heading() => "Your file on this input", "이 입력에서의 내 코드";
    source_legend() => "Beside each line is how often it ran. Faint lines never ran.", "줄 옆의 수는 실행된 횟수입니다. 흐린 줄은 실행되지 않았습니다.";
    values_heading() => "Just before it ran:", "실행 직전의 값:";
}
