//! What a branch or a loop tests: less, more, or the opposite.

use tree_sitter::Node;

use super::{Edit, LONGEST_PIECE, Mutator, Slip};
use crate::syntax::{Grammar, Variable};

/// How many variables a further test is made of, and how many are copied from elsewhere.
const MOST_VARIABLES: usize = 4;
const MOST_COPIES: usize = 6;
const MOST_CASES: usize = 52;

impl<'t> Mutator<'t> {
    pub(super) fn condition(&mut self, node: Node<'t>) {
        self.chain(node);
        let is_usable = |it: &Node| it.byte_range().len() <= LONGEST_PIECE && !it.has_error();
        let Some(tested) = node.condition().filter(is_usable) else { return };
        if node.is(&["switch_statement", "switch_expression"]) {
            return;
        }
        let (syntax, old) = (self.syntax, self.syntax.of(tested));
        let is_loose = matches!(syntax.operator(tested), "||" | "or" | "=" | "?" | "if");
        let whole = if is_loose { format!("({old})") } else { old.to_owned() };
        if !syntax.operator(tested).contains(['<', '>', '=', '!']) {
            let operand =
                if tested.operator().is_some() { format!("({old})") } else { old.to_owned() };
            self.replace(
                Slip::Condition,
                0.15,
                tested,
                format!("{}{operand}", self.word(["not ", "!"])),
            );
        }
        if !node.is_loop() {
            let always =
                if syntax.language.is_c_family() { "1" } else { self.word(["True", "true"]) };
            self.replace(Slip::Condition, 0.08, tested, always);
        }
        for (test, weight) in self.further_tests(node, tested) {
            self.replace(
                Slip::Condition,
                weight,
                tested,
                format!("{whole} {} {test}", self.word(["and", "&&"])),
            );
            if !node.is_loop() {
                self.replace(
                    Slip::Condition,
                    weight,
                    tested,
                    format!("{old} {} {test}", self.word(["or", "||"])),
                );
            }
        }
    }

    /// What a condition may have to test as well, with its weight.
    fn further_tests(&self, node: Node<'t>, tested: Node<'t>) -> Vec<(String, f64)> {
        let (syntax, at) = (self.syntax, tested.start_byte());
        let is_number =
            |it: &&Variable| it.kind.is_number() && it.parameters.is_none() && self.is_set(it);
        let mut numbers = Vec::from_iter(self.variables.at(at).into_iter().filter(is_number));
        let used =
            Vec::from_iter(node.downwards().into_iter().filter_map(|it| self.variables.named(it)));
        numbers.sort_by_key(|own| {
            used.iter().position(|it| it.node == own.node).unwrap_or(usize::MAX)
        });
        numbers.truncate(MOST_VARIABLES);
        let mut tests = Vec::new();
        for (index, Variable { name, .. }) in numbers.iter().enumerate() {
            tests.extend(
                ["== 0", "!= 0", "> 0", ">= 0", "== 1", "!= 1", "% 2 == 0", "% 2 != 0"]
                    .map(|it| (format!("{name} {it}"), 0.025)),
            );
            for other in &numbers[..index] {
                tests.extend(
                    ["==", "!=", "<", ">", "<=", ">="]
                        .map(|it| (format!("{} {it} {name}", other.name), 0.015)),
                );
            }
        }
        // Two items that it compares may also be equal, or not.
        let items = tested.downwards().into_iter().filter(|it| {
            it.subscript().is_some() && self.variables.type_of(*it).is_some_and(|it| it.is_plain())
        });
        if let [first, second, ..] = Vec::from_iter(items.map(|it| syntax.of(it)))[..] {
            tests.extend(["==", "!="].map(|it| (format!("{first} {it} {second}"), 0.04)));
        }
        // One more case in a list of cases: the same subject, against something that the input has.
        let is_case = |it: &Node| matches!(syntax.operator(*it), "==" | "!=" | "===" | "!==");
        if let Some(&[subject, case]) =
            tested.downwards().into_iter().find(is_case).map(Grammar::parts).as_deref()
        {
            let (start, old) =
                (&syntax.text[subject.start_byte()..case.start_byte()], syntax.of(case));
            let mut cases = match (self.integer(case), old.as_bytes()) {
                (Some(number), _) => [
                    number.saturating_neg(),
                    number.saturating_add(1),
                    number.saturating_sub(1),
                    0,
                    1,
                ]
                .map(|it| it.to_string())
                .to_vec(),
                (_, &[quote @ (b'\'' | b'"'), letter, _]) => {
                    let quoted = |it| String::from_iter([quote, it, quote].map(char::from));
                    let joint = match start.contains('!') {
                        true => self.word(["and", "&&"]),
                        false => self.word(["or", "||"]),
                    };
                    // A letter is mostly forgotten in both its cases.
                    let cases = |it: u8| {
                        let [lower, upper] =
                            [it.to_ascii_lowercase(), it.to_ascii_uppercase()].map(quoted);
                        let both =
                            (lower != upper).then(|| format!("{lower} {joint} {start}{upper}"));
                        [quoted(it), lower].into_iter().chain(both)
                    };
                    self.letters(letter).into_iter().flat_map(cases).collect()
                }
                _ => Vec::new(),
            };
            cases.dedup();
            tests.extend(
                cases.into_iter().take(MOST_CASES).map(|it| (format!("{start}{it}"), 0.06)),
            );
        }
        let is_test = |it: &&Node| {
            matches!(
                syntax.operator(**it),
                "<" | "<=" | ">" | ">=" | "==" | "!=" | "===" | "!==" | "!" | "not"
            ) && it.byte_range().len() <= LONGEST_PIECE
                && !syntax.of(tested).contains(syntax.of(**it))
        };
        let mut copies = Vec::from_iter(self.nodes.iter().filter(is_test));
        copies.sort_by_key(|it| it.start_byte().abs_diff(at));
        let copies =
            copies.into_iter().take(2 * MOST_COPIES).filter(|&&it| self.variables.can_move(it, at));
        tests.extend(copies.take(MOST_COPIES).map(|&it| (syntax.of(it).to_owned(), 0.025)));
        tests
    }

    /// `if` for `else if` or `while`, and the other way round.
    fn chain(&mut self, node: Node<'t>) {
        let (syntax, start) = (self.syntax, node.start_byte());
        let has_else = |it: Node| it.part(&["alternative"]).is_some();
        let keyword = |text: &str, length: usize| Edit {
            range: start..start + length,
            text: text.to_owned(),
        };
        let mut edits = Vec::new();
        if !node.is(&["if_statement", "elif_clause", "while_statement"]) || self.is_needed(node) {
            return;
        }
        match node.kind() {
            "elif_clause" => edits.push((keyword("if", "elif".len()), 0.3)),
            "while_statement"
                if node.condition().is_some()
                    && !syntax.of(node).contains("break")
                    && !syntax.of(node).contains("continue") =>
            {
                edits.push((keyword("if", "while".len()), 0.05));
            }
            "if_statement" if node.is_in(&["else_clause"]) || node.is_part(&["alternative"]) => {
                let word = syntax.text[..start].rfind("else").unwrap_or(start);
                edits.push((Edit { range: word..start, text: String::new() }, 0.3));
            }
            "if_statement" => {
                edits.extend((!has_else(node)).then(|| (keyword("while", "if".len()), 0.2)));
                let before =
                    std::iter::successors(node.prev_named_sibling(), Node::prev_named_sibling)
                        .find(|it| !it.is_extra());
                let is_open =
                    |it: &Node| it.kind() == "if_statement" && !syntax.of(*it).contains("else");
                // It takes in both statements, as neither can be built without the other.
                edits.extend(before.filter(is_open).filter(|_| !node.is_body()).map(|before| {
                    let text =
                        [&syntax.text[before.start_byte()..start], self.word(["elif", "else if"])]
                            .concat();
                    (Edit { range: before.start_byte()..start + "if".len(), text }, 0.3)
                }));
            }
            _ => {}
        }
        for (edit, weight) in edits {
            self.add(Slip::Condition, weight, node.line(), vec![edit]);
        }
    }
}
