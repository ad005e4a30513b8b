//! What is read beside the format: the problem, its limits, its examples and its answers.

use std::time::Duration;

use simpan_statement::{Answers, Example, Statement};

use crate::cases;

fn read(text: &str) -> Statement {
    Statement::read(text).unwrap()
}

fn named(statement: &Statement) -> (Option<&str>, Option<&str>) {
    (statement.title.as_deref(), statement.origin.as_deref())
}

fn example(input: &str, output: &str) -> Example {
    Example { input: input.to_owned(), output: output.to_owned() }
}

#[test]
fn an_illustration_is_an_example_only_after_the_limits() {
    let page = |before: &str| {
        let text = format!("문제 설명\n별을 찍는다.\n{before}예시\n입력\n2\n출력\n**\n");
        Statement::read(&text).unwrap().examples
    };
    assert_eq!(page("제한 조건\nn은 9 이하이다.\n"), [example("2\n", "**\n")]);
    assert_eq!(page(""), []);
}

#[test]
fn a_page_becomes_markdown_without_the_site_around_it() {
    let expected = "# 감귤 상자

- 출처: BOJ 99001
- 시간 제한: 0.5초 (추가 시간 없음)
- 메모리 제한: 512 MB

## 문제

귤밭 주인은 상자 몇 개를 골라 트럭에 싣는다. 실을 수 있는 무게의 합을 가장 크게 해 보자.

## 입력

첫째 줄에 상자의 수 N과 트럭의 칸 수 K가 주어진다. (1 ≤ N ≤ 200,000, 0\\<K\\<N+1)

둘째 줄에 상자의 무게 W_1, W_2, ..., W_N이 주어진다.

## 출력

트럭에 실은 무게의 합을 출력한다.

## 제한

- 1 ≤ W_i ≤ 10^9
- 상자의 무게는 서로 다르다.

## 예제 입력 1

```
4 2
7 30 12 5
```

## 예제 출력 1

```
42
```
";
    assert_eq!(read(cases::BOJ_PAGE).markdown, expected);
}

#[test]
fn boj_states_its_limits_on_the_page_and_not_in_a_readme() {
    for text in [cases::BOJ_PAGE, cases::BOJ_COPY] {
        let it = read(text);
        assert_eq!(named(&it), (Some("감귤 상자"), Some("BOJ 99001")));
        assert_eq!((it.time, it.no_extra_time), (Some(Duration::from_millis(500)), true));
        assert_eq!((it.megabytes, it.parameters), (Some(512), None));
        assert_eq!(it.examples, [example("4 2\n7 30 12 5\n", "42\n")]);
    }
    let it = read(cases::BOJ_README);
    assert_eq!(named(&it), (Some("감귤 상자"), Some("BOJ 99001")));
    assert_eq!((it.time, it.megabytes, it.examples), (None, None, vec![]));
}

#[test]
fn a_table_gives_a_function_its_calls() {
    let origins = [
        (cases::PROGRAMMERS_README, "Programmers 990002"),
        (cases::PROGRAMMERS_COPY, "Programmers"),
    ];
    for (text, origin) in origins {
        let it = read(text);
        assert_eq!(named(&it), (Some("도서관 예약"), Some(origin)));
        assert_eq!(it.parameters.unwrap(), ["bookings", "sign"]);
        let first = example("[[1,4],[3,9],[0,2]]\n\"be  quiet\"\n", "[2,1]\n");
        assert_eq!(it.examples, [first, example("[[5,6]]\n\"open\"\n", "[]\n")]);
    }
}

#[test]
fn a_table_may_number_its_rows_and_leave_out_quotes() {
    let it = read(
        "문제 설명\n암호를 푸세요.\n입출력 예\n예제\t글(code)\tanswer\t설명\n1\tAB3\t12,000\t짧은 글\n2\t77\t5\t숫자뿐",
    );
    assert_eq!(it.parameters.unwrap(), ["code"]);
    assert_eq!(it.examples, [example("\"AB3\"\n", "12000\n"), example("\"77\"\n", "5\n")]);
}

#[test]
fn a_string_in_a_table_keeps_each_space() {
    let it = read(
        "<h5>입출력 예</h5><table><tr><th>n<th>result<tr><td>4<td><code>[\"o  o\",\n   \"  o \"]</code></table>",
    );
    assert_eq!(it.examples, [example("4\n", "[\"o  o\",\"  o \"]\n")]);
    assert_eq!(read(&it.markdown).examples, it.examples);
}

#[test]
fn swea_states_a_time_for_each_language() {
    let it = read(cases::SWEA_COPY);
    assert_eq!(named(&it), (Some("[모의 연습] 온실 순찰"), Some("SWEA 9903")));
    let times: Vec<_> = it.times.iter().map(|(name, time)| (&name[..], time.as_secs())).collect();
    assert_eq!(times, [("c", 3), ("c++", 3), ("java", 4), ("python", 15)]);
    assert_eq!((it.time, it.megabytes), (None, Some(256)));
    let input = "2\n3\n0 1 0\n0 0 0\n1 0 0\n4\n0 0 0 0\n0 0 1 0\n0 0 0 0\n0 0 0 0\n";
    assert_eq!(it.examples, [example(input, "#1 4\n#2 3\n")]);
    let cut = cases::SWEA_COPY.replace("sample_input.txt", "...");
    assert_eq!(read(&cut).examples, []);
}

#[test]
fn the_clipboard_gives_a_codetree_problem() {
    let it = read(cases::CODETREE_CLIPBOARD);
    assert_eq!(named(&it), (Some("연줄의 길이"), Some("Codetree")));
    assert_eq!((it.time, it.megabytes), (Some(Duration::from_millis(1500)), Some(80)));
    assert_eq!(
        (it.examples, it.answers),
        (vec![example("3 4\n", "5.000000\n")], Answers::Near(1e-6))
    );
}

#[test]
fn a_readme_may_only_name_its_problem() {
    let it = read(
        "# [D3] 온실 순찰 - 9903 \n\n[문제 링크](https://swexpertacademy.com/main/code/problem)\n\n\
        ### 성능 요약\n\n메모리: 60,100 KB, 시간: 130 ms\n",
    );
    assert_eq!(it.markdown, "# 온실 순찰\n\n- 출처: SWEA 9903\n");
    assert_eq!(named(&read(&it.markdown)), (Some("온실 순찰"), Some("SWEA 9903")));
}

#[test]
fn the_output_says_how_answers_are_taken() {
    let all = [
        ("가장 짧은 길을 적는다.", Answers::Exact),
        ("길이 여럿이면 사전순으로 가장 앞선 하나만 출력한다.", Answers::Exact),
        ("넓이를 적는다. 오차는 10-9까지 봐준다.", Answers::Near(1e-9)),
        ("정답과의 차이가 0.01 이하이면 된다.", Answers::Near(0.01)),
        ("이름을 한 줄에 하나씩 적되, 순서는 상관없다.", Answers::AnyOrder),
        ("길이 여럿이면 아무거나 적는다.", Answers::Several),
        ("되는 답 중 하나만 출력한다.", Answers::Several),
        ("자리를 적는다. 그 거리를 정답과 비교해 오차가 0.01 이하면 된다.", Answers::Several),
        ("넓이를 적는다. 엇비슷하면 정답으로 인정한다.", Answers::Several),
    ];
    for (output, answers) in all {
        assert_eq!(
            read(&format!("입력\nN이 주어진다.\n출력\n{output}")).answers,
            answers,
            "{output}"
        );
    }
}

#[test]
fn the_label_of_a_special_judge_allows_several_answers() {
    let copied = read(&cases::BOJ_COPY.replace("상자 성공", "상자 성공스페셜 저지"));
    let saved = read(&copied.markdown);
    assert_eq!((copied.answers, saved.answers), (Answers::Several, Answers::Several));
    assert_eq!((saved.title.as_deref(), saved.markdown), (Some("감귤 상자"), copied.markdown));
    let label = r#"<span class="problem-label problem-label-spj">스페셜 저지</span></h1>"#;
    assert_eq!(read(&cases::BOJ_PAGE.replacen("</h1>", label, 1)).answers, Answers::Several);
}

#[test]
fn a_readme_of_boj_leaves_it_open_whether_a_list_has_other_answers() {
    let answers = |output: &str| {
        let text =
            format!("# 짝\n\n- 출처: BOJ 99004\n\n## 입력\nN이 주어진다.\n## 출력\n{output}");
        read(&read(&text).markdown).answers
    };
    assert_eq!(answers("고른 수를 공백으로 구분해 적는다."), Answers::Unstated);
    assert_eq!(answers("N개의 줄에 쿼리의 답을 적는다."), Answers::Exact);
    assert_eq!(answers("고른 수의 합을 적는다."), Answers::Exact);
    let whole = "고른 수를 공백으로 구분해 적는다.\n## 예제 입력 1\n9\n## 예제 출력 1\n2 7";
    assert_eq!(answers(whole), Answers::Exact);
}

#[test]
fn what_is_no_statement_is_refused() {
    let why = |text: &str| Statement::read(text).unwrap_err().to_string();
    let texts = [
        "",
        "3\n1 2 3\n",
        "def solution(n):\n    return n\n",
        "# 가계부\n\n## 설치\n\n빌드합니다.\n",
        "<html><p>안녕하세요.</p></html>",
    ];
    for text in texts {
        let expected = "this is not a problem's statement: it has no heading such as 입력, 출력, 제한사항 or 입출력 예; copy the whole page of the problem";
        assert_eq!(why(text), expected);
    }
    let long = "this is too long for a statement, at over 4 MB; copy only the page of the problem";
    assert_eq!(why(&"a".repeat(Statement::LARGEST + 1)), long);
    let deep = "this page nests its elements more than 200 deep; copy the statement as plain text";
    assert_eq!(why(&"<div>".repeat(100_000)), deep);
    assert_eq!(why(&format!("# 글\n\n{}", ">".repeat(5000))), deep);
}
