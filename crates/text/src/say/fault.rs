//! Which line makes a solution wrong, and what mends it.

use crate::Text;

messages! {
    explain_help() => "Seconds to look for the line to fix; 0 does not look [default: 10, and 30 with --fix]", "고칠 줄을 찾는 시간(초). 0이면 찾지 않습니다 [기본값: 10, --fix와 함께 쓰면 30]";
    fix_help() => "Also show a small edit that passes every test", "모든 테스트를 통과하는 작은 수정도 보여 줍니다";
    seeking() => "Looking for the line to fix", "고칠 줄을 찾는 중";
    checking_a_fix() => "Testing a fix", "수정안을 테스트하는 중";
    failed_before() => "inputs that failed", "틀렸던 입력";

    heading() => "Where to look", "살펴볼 곳";
    heading_if_legal() => "Where to look, if that input is legal", "이 입력이 조건에 맞는다면 살펴볼 곳";
    small_change() => "A small change here", "이 줄을 조금 고치면";
    one_more_statement() => "One more statement just before or after this line", "이 줄 바로 앞이나 뒤에 문장을 하나 넣으면";
    change_and_others() => "A small change here and on other lines like it", "이 줄과 비슷한 줄들을 함께 조금 고치면";
    mends_all(change: &Text, tests: usize, failing: usize) => "{change} passes every test tried: {tests}, of which it now fails {failing}.", "{change} 실행해 본 테스트 {tests}개를 모두 통과합니다. 지금은 그중 {failing}개에서 틀립니다.";
    mends_some(change: &Text, mended: usize, failing: usize, broken: usize, passing: usize) => "{change} mends {mended} of {failing} failing tests, and breaks {broken} of {passing} that pass.", "{change} 틀리던 테스트 {failing}개 중 {mended}개를 통과하고, 통과하던 {passing}개 중 {broken}개에서 틀립니다.";
    only_failing(failing: usize, passing: usize) => "Only failing inputs reach this line: {failing} of {failing}, and none of {passing} that pass.", "이 줄은 틀리는 입력에서만 실행됩니다. 틀린 {failing}개에서는 모두 실행되고, 맞은 {passing}개에서는 한 번도 실행되지 않습니다.";
    too_weak(tried: usize) => "No line stands out after {tried} small changes, so none is named. A rule may be misread, or more than one line may be wrong.", "코드를 {tried}가지로 조금씩 고쳐 보았지만 의심스러운 줄을 찾지 못했습니다. 문제를 잘못 이해했거나 여러 줄이 틀렸을 수 있습니다.";
    too_many(tried: usize) => "Of {tried} small changes, too many different ones pass these tests, so no line is named. More tests, or a reference, would tell them apart.", "코드를 {tried}가지로 조금씩 고쳐 보았는데, 테스트를 통과하는 수정이 너무 많아 어느 줄이 문제인지 알 수 없습니다. 테스트를 추가하거나 정답 코드를 지정하세요.";
    unlucky() => "A copy of your file passes this input, so the failure depends on luck, such as what memory happens to hold.", "같은 코드의 복사본은 이 입력을 통과합니다. 메모리에 우연히 남은 값처럼 운에 따라 결과가 달라지는 코드입니다.";
    to_see_the_fix() => "Think it over first. --fix shows the change.", "먼저 스스로 생각해 보세요. --fix를 붙이면 수정안을 보여 줍니다.";

    fix_heading() => "The smallest fix found", "찾아낸 가장 작은 수정";
    fix_passes(tests: usize) => "With it, the file passes all {tests} tests, new inputs among them. Your file is unchanged.", "이렇게 고치면 새로 만든 입력까지 테스트 {tests}개를 모두 통과합니다. 원래 파일은 바꾸지 않았습니다.";
    fix_passes_stored(tests: usize) => "With it, the file passes all {tests} stored tests. There are no others to try it on. Your file is unchanged.", "이렇게 고치면 저장된 테스트 {tests}개를 모두 통과합니다. 그 밖의 입력은 확인하지 못했습니다. 원래 파일은 바꾸지 않았습니다.";
    cannot_fix() => "No fix was looked for. That takes a wrong answer or a crash, in Python, Java, C, C++ or JavaScript, and a copy that builds in time.", "수정안을 찾을 수 없는 경우입니다. 오답이나 런타임 에러가 나는 Python, Java, C, C++, JavaScript 풀이여야 하고, 컴파일이 시간 안에 끝나야 합니다.";
    fix_not_checked(cause: Text) => "A fix could not be checked, so none is shown: {cause}", "수정안을 검사할 수 없어 보여 주지 않습니다: {cause}";
    no_fix() => "No small edit that was tried passes every test.", "조금 고쳐서 모든 테스트를 통과하는 방법은 찾지 못했습니다.";

    divergence_heading() => "The first step that differs", "처음으로 달라지는 단계";
    agrees_up_to(name: &str, step: &Text) => "`{name}` is right up to this step: “{step}”", "`{name}` 변수는 이 단계까지 맞습니다: “{step}”";
    never_shows(name: &str, step: &Text) => "`{name}` never holds the board of this step: “{step}”", "`{name}` 변수는 이 단계의 보드와 한 번도 같아지지 않습니다: “{step}”";
    changed_at(line: usize) => "It was last changed at line {line}.", "값을 마지막으로 바꾼 곳은 {line}번째 줄입니다.";
    both_boards() => "both, before", "직전 단계(둘 다 같음)";
    right_board() => "right", "정답";
    your_board(name: &str) => "your {name}", "내 {name}";
    after_step(step: usize) => "After step {step}.", "{step}단계가 끝났습니다.";

    source_heading() => "Your file on this input", "이 입력으로 실행한 내 코드";
    source_legend() => "Beside each line is how often it ran. Faint lines never ran.", "줄 옆의 수는 실행된 횟수입니다. 흐린 줄은 실행되지 않았습니다.";
    values_heading() => "Just before it ran:", "실행 직전의 값:";
}
