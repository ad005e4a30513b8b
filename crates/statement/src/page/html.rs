//! The blocks of some HTML.

use std::collections::HashMap;

use scraper::{ElementRef, Html, Node};
use simpan_text::{Text, say::statement as say};

use super::{
    block::Block,
    math::{plain, script, without_tex},
    tidy::tidy,
};

/// How deep elements may be nested. A parser takes time by the square of that.
const DEEPEST: usize = 200;
/// A tag with more attributes than this is refused in the same way.
const ATTRIBUTES: usize = 5000;

/// `tex` says whether its text may hold formulas between dollars.
pub(super) fn blocks(html: &str, tex: bool) -> Result<Vec<Block>, Text> {
    let mut walk = Walk { tex, ..Walk::default() };
    if most_open(html) <= DEEPEST {
        walk.children(Html::parse_document(html).root_element());
        walk.end_line();
        if !walk.too_deep {
            return Ok(walk.blocks);
        }
    }
    Err(say::too_deep(DEEPEST))
}

/// The most elements that are open at once, of those that need an end tag.
fn most_open(html: &str) -> usize {
    let unclosed = "p li td th tr br hr img input meta link col option source wbr path use";
    let (mut open, mut now, mut most) = (HashMap::<String, usize>::new(), 0, 0);
    for piece in html.split('<').skip(1) {
        let tag = piece.strip_prefix('/').unwrap_or(piece);
        let name = tag.split(|c: char| c.is_whitespace() || "/>".contains(c)).next().unwrap_or("");
        let name = name.to_ascii_lowercase();
        let is_tag = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
            && tag.contains('>');
        // The parser compares each attribute with those before it.
        let attributes = tag.split('>').next().unwrap_or_default().split('"').step_by(2);
        if is_tag && attributes.flat_map(str::split_whitespace).count() > ATTRIBUTES {
            return usize::MAX;
        }
        if !is_tag || unclosed.split(' ').any(|it| it == name) {
            continue;
        }
        let count = open.entry(name).or_default();
        if !piece.starts_with('/') {
            (*count, now) = (*count + 1, now + 1);
        } else if *count > 0 {
            (*count, now) = (*count - 1, now - 1);
        }
        most = most.max(now);
    }
    most
}

#[derive(Default)]
struct Walk {
    blocks: Vec<Block>,
    line: String,
    lists: usize,
    /// Whether all the text goes into `line`, as in a cell.
    inline: bool,
    depth: usize,
    too_deep: bool,
    tex: bool,
}

impl Walk {
    fn children(&mut self, element: ElementRef) {
        self.depth += 1;
        self.too_deep |= self.depth > 2 * DEEPEST;
        for child in element.children() {
            match (child.value(), ElementRef::wrap(child)) {
                // An entity may stand for a control character.
                (Node::Text(text), _) => self.line += &tidy(text),
                (_, Some(child)) if !self.too_deep => self.element(child),
                _ => {}
            }
        }
        self.depth -= 1;
    }

    fn element(&mut self, element: ElementRef) {
        let tag = element.value();
        let hidden =
            tag.attr("style").is_some_and(|it| it.replace(' ', "").contains("display:none"));
        if hidden || tag.classes().any(|class| ["katex-html", "problem-label"].contains(&class)) {
            return;
        }
        match tag.name() {
            "script" if tag.attr("type").is_some_and(|kind| kind.starts_with("math/tex")) => {
                self.line += &plain(&tidy(&element.text().collect::<String>()));
            }
            "script" | "style" | "noscript" | "button" | "select" | "textarea" | "svg" | "nav"
            | "footer" | "mjx-math" => {}
            "mjx-container" | "math" => self.formula(element),
            "sup" | "sub" => {
                let text = self.inner(element);
                self.line += &script(if tag.name() == "sup" { '^' } else { '_' }, text.trim());
            }
            "msup" | "msub" | "mfrac" => {
                let parts: Vec<String> =
                    element.child_elements().map(|it| self.inner(it)).collect();
                let sign = match tag.name() {
                    "msup" => '^',
                    "msub" => '_',
                    _ => '/',
                };
                if let [base, rest] = &parts[..] {
                    self.line += &(base.clone() + &script(sign, rest));
                }
            }
            "q" => {
                let text = self.inner(element);
                self.line += &format!("\"{text}\"");
            }
            "br" if self.inline => self.line.push('\n'),
            _ if self.inline => self.children(element),
            _ => self.block(element),
        }
    }

    fn block(&mut self, element: ElementRef) {
        let name = element.value().name();
        let breaks = "br hr p div li ul ol dt dd section article blockquote table tr pre img title";
        let is_heading = matches!(name.as_bytes(), [b'h', b'1'..=b'6']);
        if !is_heading && !breaks.split(' ').any(|it| it == name) {
            return self.children(element);
        }
        self.end_line();
        let block = match name {
            "title" | "h1" => Some(Block::Title(self.spaced(element))),
            _ if is_heading => Some(Block::Heading(self.spaced(element))),
            "pre" => Some(Block::Code(self.inner(element))),
            "img" => element.attr("src").map(|address| Block::Image(address.to_owned())),
            "tr" => Some(Block::Row(element.child_elements().map(|it| self.spaced(it)).collect())),
            _ => {
                let is_list = usize::from(matches!(name, "ul" | "ol"));
                self.lists += is_list;
                self.children(element);
                self.end_line();
                self.lists -= is_list;
                (name == "table").then_some(Block::TableEnd)
            }
        };
        self.blocks.extend(block);
    }

    /// A formula is on a page several times over: drawn, as MathML, and perhaps as TeX.
    fn formula(&mut self, element: ElementRef) {
        let is_source = |it: &ElementRef| {
            it.value().name() == "annotation" || it.value().classes().any(|it| it == "mjx-copytext")
        };
        match element.descendent_elements().find(is_source) {
            Some(source) => self.line += &plain(&tidy(&source.text().collect::<String>())),
            None => self.children(element),
        }
    }

    /// All the text of an element.
    fn inner(&mut self, element: ElementRef) -> String {
        let outer = (std::mem::take(&mut self.line), std::mem::replace(&mut self.inline, true));
        self.children(element);
        self.inline = outer.1;
        std::mem::replace(&mut self.line, outer.0)
    }

    /// The text as a browser spaces it, but for quoted strings: in an example, each of their spaces counts.
    fn spaced(&mut self, element: ElementRef) -> String {
        let text = self.inner(element);
        let unbroken = |found: &regex_lite::Captures| found[0].replace(' ', "\u{a0}");
        self.finished(&regex!(r#""[^"\n]*""#).replace_all(&text, unbroken))
    }

    fn finished(&self, text: &str) -> String {
        let text = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        if self.tex { without_tex(&text) } else { text }
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        if !line.trim().is_empty() {
            self.blocks.push(Block::Text(self.lists, self.finished(&line)));
        }
    }
}
