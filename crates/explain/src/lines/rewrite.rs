//! Puts probes, and whatever else has to go around a node, into a copy of a source.

use std::ops::Range;

use tree_sitter::Node;

use super::dialect::{Dialect, HEAD};
use crate::syntax::{Grammar, Syntax};

/// In Python, the statements that have to start a line.
const COMPOUND: [&str; 6] = [
    "if_statement",
    "for_statement",
    "while_statement",
    "try_statement",
    "with_statement",
    "match_statement",
];

#[derive(Clone)]
pub(crate) struct Probe {
    pub(crate) line: usize,
    /// The bytes of what it stands before.
    pub(crate) extent: Range<usize>,
    pub(super) is_loop: bool,
}

/// What a probe is called with, given its number and what it stands before. `None` leaves it out.
pub(super) type Argument<'a> = &'a dyn Fn(usize, Node) -> Option<String>;

pub(super) struct Rewriter<'a> {
    pub(super) syntax: &'a Syntax<'a>,
    pub(super) dialect: &'a Dialect,
    argument: Argument<'a>,
    probes: Vec<Probe>,
    /// Where, in what order there, and what.
    insertions: Vec<(usize, [isize; 3], String)>,
}

pub(super) fn everywhere(number: usize, _: Node) -> Option<String> {
    Some(number.to_string())
}

/// Only where a program can go round and round. Those are enough to stop it, and count nothing.
pub(super) fn in_circles(_: usize, node: Node) -> Option<String> {
    let goes_round = |it: Node| it.is_loop() || it.is_function();
    let starts = |block: Node| {
        block.parent().is_some_and(goes_round)
            && block.parts().into_iter().find(|it| it.is_statement()) == Some(node)
    };
    (!node.is_statement() || node.parent().is_some_and(|it| it.is_loop() || starts(it)))
        .then(|| "0".to_owned())
}

impl<'a> Rewriter<'a> {
    /// One that has put in its probes.
    pub(super) fn new(syntax: &'a Syntax, dialect: &'a Dialect, argument: Argument<'a>) -> Self {
        let must_lead = |it: &&Node| it.is(&["future_import_statement", "hash_bang_line"]);
        // The library's header is precompiled only where nothing else comes before it.
        let is_library =
            |it: &&Node| it.part(&["path"]).is_some_and(|it| it.kind() == "system_lib_string");
        let parts = syntax.root().parts();
        let last = parts.iter().rfind(must_lead).or(parts.iter().take_while(is_library).last());
        let start = last.map_or(0, Node::end_byte);
        let insertions = vec![(start, [0; 3], format!("\n{HEAD}"))];
        let mut rewriter = Self { syntax, dialect, argument, probes: Vec::new(), insertions };
        let mut pending = vec![(syntax.root(), None, None)];
        while let Some((node, parent, before)) = pending.pop() {
            if node.is_function() && syntax.is_constant(node) {
                continue;
            }
            if let Some(parent) = parent.filter(|_| node.start_byte() >= start) {
                rewriter.visit(node, parent, before);
            }
            let children = node.parts();
            let earlier = |index: usize| index.checked_sub(1).map(|it| children[it]);
            pending.extend(
                (0..children.len()).rev().map(|it| (children[it], Some(node), earlier(it))),
            );
        }
        rewriter
    }

    /// The copy has a mark where the dialect's head goes. Its lines need not keep their numbers.
    pub(super) fn finish(mut self) -> (String, Vec<Probe>) {
        self.insertions.sort();
        let (text, mut copy, mut done) = (self.syntax.text, String::new(), 0);
        for (at, _, words) in &self.insertions {
            copy.extend([&text[done..*at], words]);
            done = *at;
        }
        copy += &text[done..];
        let hash_bang = if copy.starts_with("#!") { copy.find('\n').unwrap_or(0) } else { 0 };
        (copy.split_off(hash_bang), self.probes)
    }

    /// What is longer, or came earlier, goes around the rest. An empty range is between statements.
    pub(super) fn surround(&mut self, range: Range<usize>, open: String, close: &str) {
        let (length, order) = (range.len() as isize, self.insertions.len() as isize);
        self.insertions.extend([
            (range.start, [length.min(1), -length, order], open),
            (range.end, [-1, length, -order], close.to_owned()),
        ]);
    }

    /// `before` is its sibling.
    fn visit(&mut self, node: Node, parent: Node, before: Option<Node>) {
        let (is_statement, has_braces) = (node.is_statement(), !self.syntax.is_indented());
        let is_tested = parent.is_loop() || parent.kind() == "elif_clause";
        // With no `;`, a statement may end in a comment.
        let braced = |probe| (format!("{{{probe};"), "\n}".to_owned());
        if is_statement && parent.is_block() && !before.is_some_and(Grammar::is_unfinished) {
            let after = match !has_braces && node.is(&COMPOUND) {
                true => format!("\n{}", self.syntax.before(node)),
                false => ";".to_owned(),
            };
            self.probe(node, |probe| (probe + &after, String::new()));
        } else if is_statement && (parent.is_block() || node.is_body()) {
            (has_braces && !node.is_unfinished()).then(|| self.probe(node, braced));
        } else if parent.is_loop() && node.named_child_count() == 0 && has_braces && node.is_body()
        {
            self.probe(node, braced);
        } else if is_tested && node.is_part(&["condition"]) {
            parent.condition().into_iter().for_each(|it| self.sequence(it));
        } else if parent.kind() == "arrow_function" && node.is_part(&["body"]) && !node.is_block() {
            self.sequence(node);
        } else if node.kind() == "for_in_clause" {
            self.probe(node, |probe| (String::new(), format!(" if not {probe}")));
        }
    }

    /// `place` is given the call, and says what goes before and after the node.
    fn probe(&mut self, node: Node, place: impl FnOnce(String) -> (String, String)) {
        let Some(argument) = (self.argument)(self.probes.len(), node) else { return };
        let labelled = node.named_child(1).filter(|_| node.kind() == "labeled_statement");
        let is_loop = labelled.unwrap_or(node).is_loop();
        self.probes.push(Probe { line: node.line(), extent: node.byte_range(), is_loop });
        let (open, close) = place(format!("{}({argument})", self.dialect.probe));
        self.surround(node.byte_range(), open, &close);
    }

    fn sequence(&mut self, node: Node) {
        let [before, after] = self.dialect.sequence;
        self.probe(node, |probe| (format!("{before}{probe}{after}"), ")".to_owned()));
    }
}
