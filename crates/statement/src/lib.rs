//! Reads a Korean problem statement: its examples, its limits and its input's format. It does no I/O.
//!
//! `page` turns any text into blocks, and `section` sorts those under the sites' headings. `head`,
//! `limits`, `examples` and `answers` each take their part. `phrase` reads what a sentence claims,
//! and `input` makes a format of the claims that the samples bear out.

/// A pattern that is compiled once.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new(&$pattern).expect("a valid pattern")
        });
        &*REGEX
    }};
}

/// The same, for a masked sentence: see [`phrase::pattern`].
macro_rules! phrase {
    ($pattern:expr) => {
        regex!($crate::phrase::pattern(&$pattern))
    };
}

mod answers;
mod examples;
mod head;
mod input;
mod limits;
mod markdown;
mod page;
mod phrase;
mod section;

use std::{collections::BTreeMap, time::Duration};

pub use answers::Answers;
pub use examples::Example;
use section::{Kind, Section};
use simpan_text::{Locale, Text, say::statement as say};

/// What a problem's statement says.
///
/// # Examples
///
/// ```
/// use simpan_statement::Statement;
/// use simpan_text::Locale;
///
/// let statement = Statement::read("입력\n첫째 줄에 사탕의 수 N(1 ≤ N ≤ 500)이 주어진다.\n출력\n답을 출력한다.")?;
/// assert!(statement.format(&["7\n"], Locale::En)?.contains("N:1..500"));
/// # Ok::<(), simpan_text::Text>(())
/// ```
#[derive(Clone, Debug)]
pub struct Statement {
    /// The problem's name.
    pub title: Option<String>,
    /// The site and the number, as in `BOJ 14502`, or the site alone. The sites are `BOJ`,
    /// `Programmers`, `SWEA` and `Codetree`.
    pub origin: Option<String>,
    /// The time limit that is stated for no language in particular.
    pub time: Option<Duration>,
    /// The time limits that are stated for `c`, `c++`, `java` or `python`.
    pub times: BTreeMap<String, Duration>,
    /// Whether slower languages get no allowance, which BOJ says as `추가 시간 없음`.
    pub no_extra_time: bool,
    /// The memory limit.
    pub megabytes: Option<u64>,
    /// The examples, in order. Each text that is not empty ends with a line break.
    pub examples: Vec<Example>,
    /// The names of a function's arguments; `None` for a program.
    pub parameters: Option<Vec<String>>,
    /// Which outputs are right.
    pub answers: Answers,
    /// The statement alone, starting with its title. It reads back as the same statement.
    pub markdown: String,
    sections: Vec<Section>,
}

impl Statement {
    /// The most bytes that a statement's text may have.
    pub const LARGEST: usize = 4_000_000;

    /// Reads a BaekjoonHub README, other Markdown, a page's HTML, or text copied from a browser.
    ///
    /// A README that only names its problem has a title and an origin, and nothing else.
    ///
    /// # Errors
    ///
    /// Says why if the text is no statement, is longer than [`LARGEST`](Self::LARGEST), or nests
    /// its elements more than 200 deep.
    pub fn read(text: &str) -> Result<Self, Text> {
        if text.len() > Self::LARGEST {
            return Err(say::too_long(Self::LARGEST / 1_000_000));
        }
        let text = page::tidy(text);
        let mut sections = section::sections(page::Page::read(&text)?);
        let limits = limits::take(&mut sections);
        let head::Head { title, origin, has_checker } = head::read(&text, &mut sections);
        let (examples, parameters) = examples::take(&mut sections);
        sections.retain(|it| it.kind != Kind::Examples && it.blocks.iter().any(page::Block::shows));
        let has = |kind| sections.iter().any(|section| section.kind == kind);
        let is_named = title.is_some()
            && origin.is_some()
            && (has(Kind::Story) || text.trim_start().starts_with("# "));
        if !(is_named
            || has(Kind::Input) && has(Kind::Output)
            || has(Kind::Limits) && has(Kind::Story)
            || !examples.is_empty())
        {
            return Err(say::no_statement());
        }
        let source = origin.iter().map(|origin| format!("출처: {origin}"));
        let label = has_checker.then(|| head::CHECKER.to_owned());
        let facts: Vec<String> = source.chain(label).chain(limits.lines()).collect();
        let markdown =
            markdown::write(title.as_deref(), &facts, &sections, &examples, parameters.as_deref());
        let limits::Limits { time, times, no_extra_time, megabytes } = limits;
        // BaekjoonHub saves neither BOJ's examples nor its labels.
        let lacks_labels =
            examples.is_empty() && origin.as_ref().is_some_and(|it| it.starts_with("BOJ"));
        let answers = answers::read(&sections, has_checker, lacks_labels);
        Ok(Self {
            title,
            origin,
            time,
            times,
            no_extra_time,
            megabytes,
            examples,
            parameters,
            answers,
            markdown,
            sections,
        })
    }

    /// A guess at the input's format, in the language of `docs/format.md`, with comments in `locale`.
    ///
    /// It comes from the statement, its examples and the further `samples`, of which there may be
    /// none. It parses, generates inputs, and admits every example and sample. It has the heading
    /// of a draft, which [`simpan_format::confirmed`] takes off.
    ///
    /// # Errors
    ///
    /// Says why if the samples fit no one format, or if there is none and the statement alone does
    /// not show the input's lines.
    pub fn format(&self, samples: &[&str], locale: Locale) -> Result<String, Text> {
        let own = self.examples.iter().map(|example| example.input.as_str());
        let samples: Vec<&str> = own.chain(samples.iter().copied()).collect();
        // With no table, nothing shows which sentence is about which argument.
        let is_programmers = self.origin.as_ref().is_some_and(|it| it.starts_with("Programmers"));
        if is_programmers && self.examples.is_empty() {
            return simpan_format::draft(&samples, None, locale);
        }
        input::format(&self.sections, self.parameters.as_deref(), &samples, locale)
    }
}
