//! Sorts a page's blocks under the headings that the sites use, and leaves the sites' own parts out.

use crate::page::{Block, Page, without_tex};

/// Lists are kept this deep at most.
const LISTS: usize = 6;
/// Tables are kept this wide at most, since Markdown pads every row to the widest.
const COLUMNS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// What comes before the first known heading.
    Head,
    Story,
    Input,
    Output,
    Limits,
    Examples,
    ExampleInput,
    ExampleOutput,
    Note,
    /// The site's or the solver's, and no part of the statement.
    Chrome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Section {
    pub kind: Kind,
    pub heading: String,
    pub blocks: Vec<Block>,
}

/// The lines of text in all the sections of a kind.
pub(crate) fn lines(sections: &[Section], kind: Kind) -> impl Iterator<Item = &str> {
    let sections = sections.iter().filter(move |section| section.kind == kind);
    sections.flat_map(|section| &section.blocks).filter_map(Block::text)
}

/// The first section is the [`Kind::Head`].
pub(crate) fn sections(page: Page) -> Vec<Section> {
    let mut done: Vec<Section> = Vec::new();
    let mut open = Section { kind: Kind::Head, heading: String::new(), blocks: Vec::new() };
    let mut after_output = false;
    let mut blocks = page.blocks.into_iter();
    while let Some(block) = blocks.next() {
        let heading = block.text().map(spaced).unwrap_or_default();
        let is_marked = matches!(block, Block::Title(_) | Block::Heading(_));
        let kind = match kind_of(&heading) {
            // A problem may be called anything.
            Some(_) if matches!(block, Block::Title(_)) && done.is_empty() && heading != "문제" => {
                None
            }
            Some(Kind::Story) if !is_marked && heading == "문제" && is_menu(blocks.as_slice()) => {
                None
            }
            Some(Kind::Chrome) if !is_marked && open.kind == Kind::Head => None,
            Some(Kind::Input) if after_output => Some(Kind::ExampleInput),
            Some(Kind::Output) if open.kind == Kind::ExampleInput => Some(Kind::ExampleOutput),
            // In a story it heads an illustration.
            None if heading == "예시" && open.kind == Kind::Limits => Some(Kind::Examples),
            None if is_marked && !matches!(open.kind, Kind::Head | Kind::Story | Kind::Chrome) => {
                Some(if heading.contains("제한") { Kind::Limits } else { Kind::Note })
            }
            kind => kind,
        };
        match kind {
            Some(kind) => {
                after_output |= matches!(kind, Kind::Output | Kind::Examples);
                let heading = heading.trim_end_matches("복사").trim_matches(['[', ']', ':', ' ']);
                let next = Section { kind, heading: heading.to_owned(), blocks: Vec::new() };
                done.push(std::mem::replace(&mut open, next));
            }
            None if matches!(open.kind, Kind::ExampleInput | Kind::ExampleOutput) => {
                open.blocks.push(block);
            }
            // Blogs put the limits in a box.
            None if let (Block::Code(code), Kind::Limits) = (&block, open.kind) => {
                code.lines().for_each(|line| add(&mut open, Block::Line(line.to_owned()), false));
            }
            None => add(&mut open, block, page.is_plain),
        }
    }
    done.push(open);
    done.retain(|section| section.kind != Kind::Chrome);
    done
}

/// Whether the next text is another item of a site's menu, and no sentence.
fn is_menu(rest: &[Block]) -> bool {
    let next = rest.iter().take(4).filter_map(Block::text).find(|text| !text.trim().is_empty());
    next.is_some_and(|text| text.chars().count() < 12 && !text.contains('.'))
}

fn kind_of(heading: &str) -> Option<Kind> {
    let words: String = heading.chars().filter(|c| !" []<>:※▣■*".contains(*c)).take(40).collect();
    let kinds = [
        (Kind::Story, regex!("^문제(설명)?$")),
        (Kind::Input, regex!("^입력(형식|설명|조건)?$")),
        (Kind::Output, regex!("^출력(형식|설명|조건)?$")),
        (Kind::Limits, regex!("^(제한|제약)(사항|조건)?$")),
        (Kind::Examples, regex!(r"^(입출력예[제시]?|예[제시]입출력|예제\d+)$")),
        (Kind::ExampleInput, regex!(r"^(예[제시]입력\d*|입력예[제시]?\d*|입력#\d+)(복사)?$")),
        (Kind::ExampleOutput, regex!(r"^(예[제시]출력\d*|출력예[제시]?\d*|출력#\d+)(복사)?$")),
        (
            Kind::Note,
            regex!(
                r"^(힌트|노트|서브태스크.{0,9}|(입출력)?예[제시]?(에대한)?설명|테스트케이스구성안내)$"
            ),
        ),
        (
            Kind::Chrome,
            regex!(
                r"^(성능요약|분류|구분|채점결과|제출일자|출처|알고리즘분류|메모|댓글.{0,6}|해설|실행결과|[sS]olution\.\w+|이콘텐츠가도움.*)$"
            ),
        ),
    ];
    kinds.into_iter().find(|(_, pattern)| pattern.is_match(&words)).map(|(kind, _)| kind)
}

pub(crate) fn spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Adds a block in the one form that reads back from Markdown as itself.
fn add(section: &mut Section, block: Block, is_plain: bool) {
    let above = section.blocks.last();
    let block = match block {
        Block::Line(line)
            if line.trim().contains('\t') && !line.trim().starts_with(['•', '-', '*']) =>
        {
            Block::Row(line.trim().split('\t').take(COLUMNS).map(cell).collect())
        }
        Block::Row(cells) => Block::Row(cells.iter().take(COLUMNS).map(|it| cell(it)).collect()),
        Block::Line(line) => {
            let line = spaced(&without_tex(&line));
            let bullet = regex!(r"^[•◦▪·*-] ").find(&line).map_or(0, |it| it.end());
            let bounds = is_plain && section.kind != Kind::Head;
            let line =
                if bounds { with_powers(&line[bullet..]) } else { line[bullet..].to_owned() };
            Block::Text(bullet.min(1), line)
        }
        Block::Text(lists, text) => {
            let outer = if let Some(Block::Text(outer, _)) = above { *outer } else { 0 };
            let bulleted = text.trim_start().strip_prefix('•');
            let lists = lists.max(bulleted.is_some().into()).min(outer + 1).min(LISTS);
            Block::Text(lists, spaced(bulleted.unwrap_or(&text).trim_start_matches(['•', ' '])))
        }
        Block::Title(text) if section.kind == Kind::Head => Block::Title(spaced(&text)),
        Block::Title(text) | Block::Heading(text) => Block::Heading(spaced(&text)),
        Block::Code(code) => Block::Code(code.trim_matches('\n').to_owned()),
        block => block,
    };
    let noise =
        regex!(r"^(> *)?출처 ?:.*http|^접기$|무단 복제하는|^\w*_?(in|out)put\.txt$|^다운로드$|^$");
    let is_noise = match &block {
        Block::Image(address) => !regex!(r"^https?://[\w./%~?&=+-]+$").is_match(address),
        Block::Row(cells) => cells.iter().all(String::is_empty),
        Block::Code(code) => code.trim().is_empty(),
        _ => block.text().is_some_and(|text| noise.is_match(text)),
    };
    if !is_noise {
        section.blocks.push(block);
    }
}

fn cell(text: &str) -> String {
    text.trim().replace(char::is_whitespace, " ")
}

/// A browser copies 10⁹ as `109`. Beside a comparison, such a number is far more often the power.
fn with_powers(line: &str) -> String {
    let power = regex!(
        r"(?x) (?<before> [≤<=×*] \ ? -? )? \b
        (?<number> 10 (?: [3-9] | 1[0-8] ) | 2 (?: 3[012] | 6[023] ) ) \b
        (?<after> \ ? (?: [≤<] | 이하 | 미만 | 보다 | [을를] \ ? 넘 | [-−] \ ? 1 \b | [,.]\d ) )?"
    );
    let restore = |found: &regex_lite::Captures| {
        let part = |name| found.name(name).map_or("", |it| it.as_str());
        let (before, number, after) = (part("before"), part("number"), part("after"));
        let is_bound = !(after.starts_with([',', '.']) || before.is_empty() && after.is_empty());
        let (base, exponent) = number.split_at(if number.starts_with('2') { 1 } else { 2 });
        if is_bound { format!("{before}{base}^{exponent}{after}") } else { found[0].to_owned() }
    };
    power.replace_all(line, restore).into_owned()
}
