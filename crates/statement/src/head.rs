//! Which problem a page is, and where its story starts if no heading says so.

use crate::{
    page::Block,
    section::{Kind, Section},
};

pub(crate) const CHECKER: &str = "스페셜 저지";
/// A title is no longer than this many characters.
const TITLE: usize = 100;

#[derive(Default)]
pub(crate) struct Head {
    pub title: Option<String>,
    pub origin: Option<String>,
    /// Whether it has BOJ's label for a problem with a checker.
    pub has_checker: bool,
}

/// `text` is the whole page, whose addresses the sections no longer have.
pub(crate) fn read(text: &str, sections: &mut Vec<Section>) -> Head {
    let head = sections.remove(0).blocks;
    let ending = regex!(r"[다요오자라][.?]( |$)");
    let is_sentence = |it: &Block| matches!(it, Block::Text(_, text) if ending.is_match(text));
    let has_story = sections.iter().any(|section| section.kind == Kind::Story);
    let start = head.iter().position(is_sentence).filter(|_| !has_story && !sections.is_empty());
    let (head, story) = head.split_at(start.unwrap_or(head.len()));
    if !story.is_empty() {
        let blocks = story.iter().filter(|it| !matches!(it, Block::Title(_))).cloned().collect();
        sections.insert(0, Section { kind: Kind::Story, heading: "문제".to_owned(), blocks });
    }
    let (title, number) = title(head).unzip();
    let mut lines = head.iter().chain(sections.iter().take(1).flat_map(|it| it.blocks.first()));
    let saved = lines.find_map(|block| saved_origin(block.text()?));
    let origin = saved.map(str::to_owned).or_else(|| origin(text, head, number.flatten()));
    for section in sections {
        section.blocks.retain(|block| block.text().and_then(saved_origin).is_none());
    }
    // A saved page has the label in the title's own heading, of which only the title is kept.
    let has_checker = head.iter().filter_map(Block::text).any(|it| it.contains(CHECKER))
        && !title.iter().any(|it| it.contains(CHECKER))
        || regex!(r#"class="[^"]*problem-label-spj"#).is_match(text);
    Head { title, origin, has_checker }
}

/// The origin as our own Markdown states it.
fn saved_origin(line: &str) -> Option<&str> {
    let origin = line.strip_prefix("출처: ")?;
    regex!(r"^(BOJ|Programmers|SWEA|Codetree)( \d+)?$").is_match(origin).then_some(origin)
}

/// The title, and the number that stands with it.
fn title(head: &[Block]) -> Option<(String, Option<&str>)> {
    let chrome = regex!(
        r"(?x) ^(Easy|Medium|Hard|쉬움|보통|어려움|도움말|컴파일.옵션|문제.링크|분류|성공|실패|다국어|스페셜.저지|D\d|\d+번|\d+.?XP)$
        | ^(평균|총.제출|출처:|시간|메모리|Lesson|Trail) .* \d | 정답률 | ^출처: | ^[^\w가-힣]*$"
    );
    let forms = [
        regex!(r"^\[[^\]]+\] (?<title>.+) - (?<number>\d+)$"),
        regex!(r"^(?<number>\d{4,5})(?:번:|번 -|\.) (?<title>.+?)(?: D\d)?$"),
        regex!(r"^\S+ 연습 - (?<title>.+) \| 프로그래머스"),
        regex!(r"^(?<title>.+?)(?: 설명)? \| (?:코드트리|Codetree)"),
        // Codetree's READMEs have a badge after the title.
        regex!(r"^(?<title>.+) !\[\w+\]\[\w+\]$"),
    ];
    let texts = || head.iter().filter_map(Block::text).filter(|it| it.chars().count() <= TITLE);
    if let Some(found) = texts().find_map(|text| forms.iter().find_map(|form| form.captures(text)))
    {
        return Some((found["title"].to_owned(), found.name("number").map(|it| it.as_str())));
    }
    let marked = head.iter().rfind(|block| matches!(block, Block::Title(_)));
    let marked = marked.or(head.iter().find(|block| matches!(block, Block::Heading(_))));
    let copied = || {
        let title = texts().rfind(|text| !chrome.is_match(text))?;
        let labels = regex!("( ?(성공|실패|다국어|스페셜 저지|서브태스크))+$");
        Some(labels.find(title).map_or(title, |labels| &title[..labels.start()]))
    };
    let title = marked.and_then(Block::text).or_else(copied)?;
    (!title.is_empty()).then(|| (title.chars().take(TITLE).collect(), None))
}

fn origin(text: &str, head: &[Block], number: Option<&str>) -> Option<String> {
    let sites = [
        (
            "BOJ",
            regex!(
                r"acmicpc\.net/problem/(\d+)|problem_description|메모리 제한(?:\s|<[^<>]*>)+제출"
            ),
        ),
        (
            "Programmers",
            regex!(
                r"programmers\.co\.kr/learn/courses/\d+/lessons/(\d+)|프로그래머스|solution ?함수"
            ),
        ),
        ("SWEA", regex!("swexpertacademy|SW Expert|테스트 ?케이스를 합쳐서")),
        ("Codetree", regex!(r"codetree\.ai|코드트리|\d ?XP\b")),
    ];
    let found = sites.iter().filter_map(|(site, pattern)| Some((*site, pattern.captures(text)?)));
    let (site, found) = found.min_by_key(|(_, found)| found.get(0).map(|it| it.start()))?;
    // An address in the story is another problem's.
    let story = regex!(r"(?m)문제 설명|problem_description|^[#\s]*문제\s*$|>문제<").find(text);
    let linked = found.get(1).filter(|it| story.is_some_and(|story| it.start() < story.start()));
    let tab =
        head.iter().filter_map(Block::text).find_map(|it| regex!(r"^(\d{4,5})번").captures(it));
    let number = number.or(tab.and_then(|it| it.get(1)).or(linked).map(|it| it.as_str()));
    Some(number.map_or(site.to_owned(), |number| format!("{site} {number}")))
}
