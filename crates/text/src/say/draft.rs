//! Guessing an input format from samples.

use crate::Text;

messages! {
    heading() =>
        "simpan treats this format as a guess until you delete this line. Check it against the statement first.",
        "이 줄을 지우기 전까지 simpan은 이 형식을 추측으로 취급합니다. 문제의 입력 조건과 맞는지 확인한 뒤 지우세요.";

    no_samples() => "there is no sample to guess the input format from; give a file with a sample input", "입력 형식을 추측할 예제가 없습니다. 예제 입력 파일을 지정하세요";
    empty_sample(number: usize) => "sample {number} is empty", "{number}번째 예제가 비어 있습니다";
    control_character(number: usize) =>
        "sample {number} has a control character; copy it from the statement again",
        "{number}번째 예제에 제어 문자가 있습니다. 문제에서 다시 복사하세요";
    no_layout() =>
        "found no input format that fits every sample; check that they are inputs of one problem, or write the format yourself",
        "모든 예제에 맞는 입력 형식을 찾지 못했습니다. 같은 문제의 입력인지 확인하거나 형식을 직접 작성하세요";
    not_arguments(number: usize) =>
        "sample {number} is not a function's arguments; write one JSON value a line, such as [1, 2] or \"text\"",
        "{number}번째 예제를 함수의 인자로 읽을 수 없습니다. [1, 2]나 \"text\"처럼 한 줄에 JSON 값을 하나씩 쓰세요";
    unlike_arguments() =>
        "the samples must have the same arguments, each a number, a string, a list of those, or a list of lists",
        "예제마다 인자의 개수와 종류가 같아야 하고, 각 인자는 수, 문자열, 1차원 배열, 2차원 배열 중 하나여야 합니다";

    seen(what: &Text) => "seen: {what}", "예제: {what}";
    values(name: &str, values: &str) => "{name} {values}", "{name} {values}";
    length(name: &str, length: &str) => "{name} of length {length}", "{name} 길이 {length}";
    taken_from(name: &str, list: &str) => "{name} from {list}", "{name} 값은 {list} 중 하나";
    times(times: &str) => "{times} times", "{times}번 반복";

    distinct() => "no value came twice", "같은 값이 두 번 나오지 않았습니다";
    permutation() => "each number came exactly once", "모든 번호가 한 번씩 나왔습니다";
    in_order() => "the values came in order", "값이 오름차순으로 나왔습니다";
    numbered() => "these were numbered in order", "차례대로 번호가 매겨져 있었습니다";
    sum() => "they added up to this", "합이 이 값과 같았습니다";
    always() => "this always held", "항상 성립했습니다";
    distinct_pairs() => "no pair came twice", "같은 쌍이 두 번 나오지 않았습니다";
    one_way() => "no pair came twice, in either order", "순서를 바꿔 보아도 같은 쌍이 두 번 나오지 않았습니다";
    no_loop() => "the two ends always differed", "양 끝이 항상 달랐습니다";
    balanced() => "the brackets matched", "괄호의 짝이 맞았습니다";
    tree() => "the edges formed a tree", "간선이 트리를 이루었습니다";
    connected() => "the edges joined every vertex", "모든 정점이 연결되어 있었습니다";
    mutual() => "every neighbour was listed both ways", "이웃 관계가 양쪽에 모두 적혀 있었습니다";
    border() => "the border had nothing else", "테두리에는 이 값만 있었습니다";
    symmetric() => "the grid was the same across its diagonal", "대각선을 기준으로 대칭이었습니다";
    diagonal() => "the diagonal had nothing else", "대각선에는 이 값만 있었습니다";
    only_diagonal() => "it came only on the diagonal", "이 값은 대각선에만 있었습니다";
    exactly() => "it always came this many times", "항상 이 개수만큼 있었습니다";
    present() => "every grid had at least one", "모든 격자에 하나 이상 있었습니다";
    rare() => "it came only a few times", "몇 개만 있었습니다";
    corners() => "the first and the last cell always had this value", "첫 칸과 마지막 칸은 항상 이 값이었습니다";
    cell() => "this cell always had this value", "이 칸은 항상 이 값이었습니다";

}
