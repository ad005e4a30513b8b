//! Statements that are dropped, moved or repeated, and jumps.

use simpan_runner::regex;
use tree_sitter::Node;

use super::{Edit, LONGEST_PIECE, Mutator, Slip};
use crate::syntax::Grammar;

pub(super) const JUMPS: [&str; 4] =
    ["break_statement", "continue_statement", "return_statement", "throw_statement"];

/// A place between statements.
#[derive(Clone, Copy)]
pub(super) enum Gap<'t> {
    Before(Node<'t>),
    After(Node<'t>),
}

/// The statements of a block, or of a loop's or a branch's body.
pub(super) fn statements(node: Node) -> Vec<Node> {
    let body = if node.is_block() { Some(node) } else { node.part(&["body", "consequence"]) };
    let parts = body.filter(|it| it.is_block()).map(Grammar::parts).unwrap_or_default();
    parts.into_iter().filter(|it| it.is_statement()).collect()
}

impl<'t> Mutator<'t> {
    pub(super) fn statement(&mut self, node: Node<'t>) {
        let text = self.syntax.of(node);
        let is_guard = node.kind() == "if_statement" && node.part(&["alternative"]).is_none();
        let is_simple = node.kind() == "expression_statement";
        self.shift(node);
        if text.len() > LONGEST_PIECE || node.has_error() || !node.is_statement() {
            return;
        }
        let is_in_loop = is_in_loop(node);
        let leaves = node.is(&JUMPS[..2]) || (node.is(&JUMPS) && node.parts().is_empty());
        for jump in ["break", "continue"].into_iter().filter(|_| leaves && is_in_loop) {
            self.replace(Slip::Operator, 0.3, node, jump.to_owned() + self.word(["", ";"]));
        }
        if self.is_needed(node) || !(is_simple || is_guard || leaves) {
            return;
        }
        self.add(
            Slip::Dropped,
            if prints(text) { 0.5 } else { 0.25 },
            node.line(),
            vec![self.removal(node)],
        );
        let Some(block) = node.parent().filter(|it| it.is_block()) else { return };
        let (all, whole) = (
            statements(block),
            block
                .upwards()
                .skip(1)
                .find(|it| it.is_statement() && it.parent().is_some_and(Grammar::is_block)),
        );
        let whole = whole.filter(|_| !block.parent().is_some_and(Grammar::is_function));
        let Some(index) = all.iter().position(|it| *it == node) else { return };
        let is_last = index + 1 == all.len();
        if is_last && is_in_loop && !leaves && !block.parent().is_some_and(Grammar::is_loop) {
            self.insert(0.2, Gap::After(node), self.word(["break", "break;"]));
            self.insert(0.08, Gap::After(node), self.word(["continue", "continue;"]));
        }
        if leaves {
            return;
        }
        let (earlier, later) = (all[..index].last().copied(), all.get(index + 1).copied());
        let inside = |it: Option<Node<'t>>| it.map(statements).unwrap_or_default();
        let gaps = [
            (earlier.map(Gap::Before), 0.15),
            (later.map(Gap::After), 0.15),
            (all.first().copied().filter(|_| index > 1).map(Gap::Before), 0.05),
            (all.last().copied().filter(|_| index + 2 < all.len()).map(Gap::After), 0.05),
            (whole.map(Gap::After), if is_last { 0.3 } else { 0.05 }),
            (whole.map(Gap::Before), if index == 0 { 0.15 } else { 0.05 }),
            (inside(earlier).last().copied().map(Gap::After), 0.2),
            (inside(later).first().copied().map(Gap::Before), 0.2),
        ];
        for (gap, weight) in gaps {
            if let Some(copy) = gap.and_then(|it| self.copy(node, it)) {
                self.add(Slip::Moved, weight, node.line(), vec![self.removal(node), copy]);
            }
        }
        // What a loop does when a group ends is often forgotten after its last group.
        let last_turn = node.upwards().skip(1).take(5).find(|it| it.is_loop()).map(Gap::After);
        if let Some((gap, copy)) = last_turn.and_then(|it| Some((it, self.copy(node, it)?))) {
            self.add(Slip::Added, 0.05, line_of(gap), vec![copy]);
        }
        self.undo(node, &all[index + 1..]);
    }

    /// A loop that counts from 1 for one that counts from 0, and the other way round.
    fn shift(&mut self, node: Node<'t>) {
        let heading = regex!(r"^for *\([\w ]+= *([01]) *; *\w+ *(<=?)");
        let found = heading.captures(self.syntax.of(node)).filter(|_| node.is_loop());
        let Some(found) = found else { return };
        let new = match (&found[1], &found[2]) {
            ("0", "<") => ["1", "<="],
            ("1", "<=") => ["0", "<"],
            _ => return,
        };
        let (at, olds) = (node.start_byte(), found.iter().skip(1).flatten());
        let edits = olds.zip(new).map(|(old, new)| Edit {
            range: at + old.start()..at + old.end(),
            text: new.to_owned(),
        });
        let edits = edits.collect();
        self.add(Slip::Bound, 0.6, node.line(), edits);
    }

    /// Takes a statement out, and with it its line if that holds no more.
    fn removal(&self, node: Node) -> Edit {
        let (text, mut range) = (self.syntax.text, node.byte_range());
        let is_alone = !node.parent().is_some_and(|it| {
            it.is_block() && (it.parts().len() > 1 || !self.syntax.is_indented())
        });
        let (before, rest) = (
            self.syntax.before(node),
            text[range.end..].split_inclusive('\n').next().unwrap_or_default(),
        );
        let has_its_line = before.trim().is_empty() && rest.trim().is_empty();
        if has_its_line && !is_alone {
            // With the line end before it, which leaves its own end free for an insertion.
            range.start = (range.start - before.len()).saturating_sub(1);
        }
        let stays = is_alone || (self.syntax.is_indented() && !has_its_line);
        Edit { range, text: if stays { self.word(["pass", "{}"]) } else { "" }.to_owned() }
    }

    fn copy(&self, node: Node<'t>, gap: Gap<'t>) -> Option<Edit> {
        let (Gap::Before(next) | Gap::After(next)) = gap;
        let innermost = |it: Node<'t>| it.upwards().skip(1).find(|it| it.is_loop());
        if innermost(node) != innermost(next)
            && node.downwards().iter().any(|it| it.is(&JUMPS[..2]))
        {
            return None;
        }
        let indent = self.syntax.before(node);
        let text = self.syntax.of(node).replace(&format!("\n{indent}"), "\n");
        self.insertion(gap, &text).filter(|it| self.variables.can_move(node, it.range.start))
    }

    /// `None` where no statement can stand, or would be reached.
    fn insertion(&self, gap: Gap, statement: &str) -> Option<Edit> {
        let (Gap::Before(node) | Gap::After(node)) = gap;
        let indent = self.syntax.before(node);
        let has_its_line = indent.trim().is_empty();
        let is_open = node.parent().is_some_and(Grammar::is_block)
            && (has_its_line || !self.syntax.is_indented());
        let follows_a_macro = node.prev_named_sibling().is_some_and(Grammar::is_unfinished);
        if !is_open || follows_a_macro || node.is_unfinished() {
            return None;
        }
        let space = if has_its_line { format!("\n{indent}") } else { " ".to_owned() };
        let statement = statement.replace('\n', if has_its_line { &space } else { "\n" });
        let (at, text) = match gap {
            Gap::Before(_) => (node.start_byte(), statement + &space),
            Gap::After(_) if node.is(&JUMPS) => return None,
            Gap::After(_) => (node.end_byte(), space + &statement),
        };
        Some(Edit { range: at..at, text })
    }

    pub(super) fn insert(&mut self, weight: f64, gap: Gap, statement: &str) {
        if let Some(edit) = self.insertion(gap, statement) {
            self.add(Slip::Added, weight, line_of(gap), vec![edit]);
        }
    }
}

pub(super) fn is_in_loop(node: Node) -> bool {
    node.upwards().skip(1).take_while(|it| !it.is_function()).any(Grammar::is_loop)
}

pub(super) fn prints(text: &str) -> bool {
    regex!(r"print|cout|puts|console\.log").is_match(text)
}

/// The line that a missing statement would follow or precede.
pub(super) fn line_of(gap: Gap) -> usize {
    match gap {
        Gap::Before(node) => node.line(),
        Gap::After(node) => node.end_position().row + 1,
    }
}
