//! Statements that people forget: an end, an `else`, the way back, a step from 1 to 0.

use simpan_runner::{Language, regex};
use tree_sitter::Node;

use super::{
    Edit, LONGEST_PIECE, Mutator, Slip,
    statements::{Gap, JUMPS, is_in_loop, line_of, prints},
};
use crate::syntax::Grammar;

impl<'t> Mutator<'t> {
    pub(super) fn missing(&mut self, node: Node<'t>) {
        if node.has_error() {
            return;
        }
        self.last_word(node);
        self.fall_through(node);
        if node.kind() == "if_statement" && is_in_loop(node) && !self.is_needed(node) {
            self.otherwise(0.08, node, self.word(["break", "break;"]));
        }
        if node.kind() == "expression_statement" && node.byte_range().len() <= LONGEST_PIECE {
            self.stop(node);
            self.mirror(node);
            self.reading(node);
        }
    }

    /// A program that prints nothing may lack the answer for "there is none": after a loop that returns, or in an `else`.
    fn last_word(&mut self, node: Node<'t>) {
        let (syntax, text) = (self.syntax, self.syntax.of(node));
        let is_silent = self.symptom.got.trim().is_empty() && node.is_statement() && prints(text);
        let Some(answer) = self.answer().filter(|_| is_silent) else { return };
        let print = match syntax.language {
            Language::Python => format!("print(\"{answer}\")"),
            Language::Java => format!("System.out.println(\"{answer}\");"),
            Language::JavaScript => format!("console.log(\"{answer}\");"),
            _ if text.contains("cout") => format!("std::cout << \"{answer}\\n\";"),
            _ => format!("puts(\"{answer}\");"),
        };
        if regex!(r"\b(return|exit)\b").is_match(text) {
            self.insert(0.6, Gap::After(node), &print);
        }
        self.otherwise(0.4, node, &print);
    }

    /// Gives an `if` the `else` that it lacks.
    fn otherwise(&mut self, weight: f64, node: Node<'t>, statement: &str) {
        let (syntax, text) = (self.syntax, self.syntax.of(node));
        if node.kind() != "if_statement"
            || node.part(&["alternative"]).is_some()
            || text.len() > LONGEST_PIECE
        {
            return;
        }
        let space = if syntax.is_indented() {
            format!("\n{}", syntax.before(node))
        } else {
            " ".to_owned()
        };
        let text = format!("{text}{space}{} {statement}", self.word(["else:", "else"]));
        let edit = Edit { range: node.byte_range(), text };
        self.add(Slip::Added, weight, line_of(Gap::After(node)), vec![edit]);
    }

    /// Adds a statement after a simple one, with braces if that is all of a body.
    fn follow(&mut self, weight: f64, node: Node<'t>, statement: &str) {
        if node.is_body() && !self.syntax.is_indented() {
            let both = format!("{{ {} {statement} }}", self.syntax.of(node));
            self.replace(Slip::Added, weight, node, both);
        } else {
            self.insert(weight, Gap::After(node), statement);
        }
    }

    /// A program that has printed its answer in a branch may go on to print another.
    fn stop(&mut self, node: Node<'t>) {
        let function = node.upwards().find(|it| it.is_function()).map(|it| self.syntax.of(it));
        let is_main = function.is_some_and(|it| regex!(r"^[^(]*\bmain\b").is_match(it));
        let end = match self.syntax.language {
            Language::Python => "exit()",
            Language::JavaScript => "process.exit();",
            _ if !is_main => return,
            Language::Java => "return;",
            _ => "return 0;",
        };
        let is_in_branch = node.upwards().take(3).any(|it| it.is(&["if_statement", "else_clause"]));
        let says_more = self.symptom.got.trim().len() > self.symptom.expected.trim().len();
        if is_in_branch && says_more && prints(self.syntax.of(node)) {
            self.follow(0.6, node, end);
        }
    }

    /// An edge that is stored in one direction only: `g[a][b] = 1`, `g[a].add(b)`.
    fn mirror(&mut self, node: Node<'t>) {
        let edge = regex!(
            r"^[\w.]+(?:\[|\.get\()(\w+)[\])](?:\[(\w+)\] *\+?=|\.\w+\([({\[]?(?:new [\w\[\]]+ ?[({])?(\w+)\b)"
        );
        let text = self.syntax.of(node);
        let Some(found) = edge.captures(text) else { return };
        let Some((from, to)) = found.get(1).zip(found.get(2).or(found.get(3))) else { return };
        let parts = [
            &text[..from.start()],
            to.as_str(),
            &text[from.end()..to.start()],
            from.as_str(),
            &text[to.end()..],
        ];
        if from.as_str() != to.as_str() {
            self.follow(0.3, node, &parts.concat());
        }
    }

    /// A case of a `switch` that runs on into the next.
    fn fall_through(&mut self, node: Node<'t>) {
        if !node.is(&["case_statement", "switch_block_statement_group", "switch_case"]) {
            return;
        }
        let last = node.parts().pop().filter(|it| it.is_statement() && !it.is(&JUMPS));
        if let Some(last) = last.filter(|_| node.next_named_sibling().is_some()) {
            let at = last.end_byte();
            let edit = Edit { range: at..at, text: " break;".to_owned() };
            self.add(Slip::Added, 1.0, line_of(Gap::After(last)), vec![edit]);
        }
    }

    /// A statement that reads may lack a count before it, which the program has no use for, or may give
    /// places that count from 1.
    fn reading(&mut self, node: Node<'t>) {
        let reads = regex!(r"^(scanf|gets|(std::)?cin)\b|\b(input|readline|nextInt|parseInt)\(");
        if !reads.is_match(self.syntax.of(node)) {
            return;
        }
        let skip = match self.syntax.language {
            Language::Python => Some("input()"),
            Language::C => Some(r#"scanf("%*s ");"#),
            Language::Cpp => Some(r#"{ std::string skipped; std::cin >> skipped; }"#),
            _ => None,
        };
        skip.into_iter().for_each(|it| self.insert(0.1, Gap::Before(node), it));
        let is_read = |it: &Node| {
            self.is_target(*it) && self.variables.named(*it).is_some_and(|it| !it.kind.is_array())
        };
        let (read, end) = (node.downwards().into_iter().filter(is_read), self.word(["", ";"]));
        let each = Vec::from_iter(read.map(|it| format!("{} -= 1{end}", self.syntax.of(it))));
        // The two ends of an edge go together.
        let pair = each.get(..2).map(|it| it.join(self.word(["; ", " "])));
        each.iter().chain(&pair).for_each(|it| self.follow(0.1, node, it));
    }
}
