//! The sentences that may speak of the input, each with what it claims.

use crate::{
    page::Block,
    phrase::{Fact, Sentence, facts},
    section::{Kind, Section},
};

/// The most sentences that are read of the story, and of the rest.
const MOST: usize = 150;

pub(super) struct Passage {
    pub sentence: Sentence,
    pub kind: Kind,
    pub facts: Vec<Fact>,
    /// Whether it starts a paragraph or an item.
    pub is_first: bool,
    /// Whether it starts an item of the limits that is under no other, and so has a subject of its own.
    pub is_apart: bool,
}

impl Passage {
    pub(super) fn promises(&self) -> bool {
        self.sentence
            .has(phrase!("보장|(경우|입력)만|만 입력으로|주어지지 않|(경우|입력)[은는] 없"))
    }
}

/// The input's own sentences, then those of the limits, then the story's.
pub(super) fn passages(sections: &[Section]) -> Vec<Passage> {
    let of_kind = |kind| {
        let sections =
            sections.iter().filter(move |it| it.kind == kind && !is_partial(&it.heading));
        let sentences = sections.flat_map(lines).flat_map(|(lists, line)| {
            Sentence::all(line).into_iter().enumerate().map(move |it| (lists, it))
        });
        sentences.take(MOST).map(move |(lists, (at, sentence))| {
            let facts = facts(&sentence);
            Passage {
                sentence,
                kind,
                facts,
                is_first: at == 0,
                is_apart: at == 0 && lists < 2 && kind == Kind::Limits,
            }
        })
    };
    // What is said of the output may promise something of the input, as a story may.
    let promises = of_kind(Kind::Output).filter(Passage::promises);
    let promises = promises.map(|it| Passage { kind: Kind::Story, ..it });
    [Kind::Input, Kind::Limits, Kind::Story].into_iter().flat_map(of_kind).chain(promises).collect()
}

/// Whether a heading is over the limits of only some tests.
fn is_partial(heading: &str) -> bool {
    regex!("정확성|부분 ?(문제|점수)|서브 ?태스크").is_match(heading)
}

fn lines(section: &Section) -> impl Iterator<Item = (usize, &str)> {
    let mut skipped_below = None;
    section.blocks.iter().flat_map(move |block| match block {
        Block::Text(lists, text) => {
            skipped_below =
                skipped_below.filter(|below| lists > below).or(is_partial(text).then_some(*lists));
            Vec::from_iter(skipped_below.is_none().then_some((*lists, &text[..])))
        }
        // It may show the lines by their names.
        Block::Code(code) if section.kind == Kind::Input => code
            .lines()
            .take_while(|it| regex!(r"^[A-Za-z]{1,2}( +[A-Za-z]{1,2})* *$").is_match(it))
            .map(|it| (0, it))
            .collect(),
        _ => Vec::new(),
    })
}
