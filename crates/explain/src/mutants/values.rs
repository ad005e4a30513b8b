//! One value for another: constants, strings, variables, and one more or less.

use std::collections::HashSet;

use simpan_runner::{Language, regex};
use tree_sitter::Node;

use super::{Mutator, Slip};
use crate::syntax::{Grammar, Variable};

/// How many other variables, and how many other constants, are tried in one place.
const MOST_OTHERS: usize = 8;
/// So many nodes before and after are nearby.
const NEARBY: usize = 100;
const STRINGS: [&str; 2] = ["string", "string_literal"];
/// What people get wrong in a format, as a pattern and its replacement.
const FORMATS: [(&str, &str); 8] = [
    ("/n", "\\n"),
    ("%l?d", "%lld"),
    ("%c", " %c"),
    ("%d", "%.0f"),
    (r"%(?:\.\d+)?(l?)[fg]", "%.{places}${1}f"),
    (r#"([^ n"])"$"#, "$1 \""),
    (r#"([^ n"]) ?"$"#, "$1\\n\""),
    (r#"(?: |\\n)"$"#, "\""),
];

impl<'t> Mutator<'t> {
    pub(super) fn value(&mut self, node: Node<'t>) {
        let text = self.syntax.of(node);
        if node.upwards().take(2).any(|it| it.is_in(&["array_declarator"])) || node.is_in(&STRINGS)
        {
            return;
        } else if let Some(number) = self.integer(node) {
            return self.constant(node, number);
        } else if let Some(number) = text.parse().ok().filter(|_| text.ends_with(char::is_numeric))
        {
            return self.decimal(node, number);
        } else if node.is(&["true", "false"])
            && !node.upwards().take(2).any(|it| it.is_part(&["condition"]))
        {
            let new = if node.kind() == "true" { ["False", "false"] } else { ["True", "true"] };
            return self.replace(Slip::Constant, 0.5, node, self.word(new));
        } else if node.is(&["char_literal", "character_literal"]) || node.is(&STRINGS) {
            return self.string(node);
        }
        let variable = self.variables.named(node);
        if variable.is_some_and(|it| it.node == node) || node.is_part(&["declarator"]) {
            return;
        }
        variable.into_iter().for_each(|it| self.variable(node, it));
        let is_number = self.variables.type_of(node).is_some_and(|it| it.is_number());
        let Some(parent) = node.parent().filter(|_| is_number && !self.is_target(node)) else {
            return;
        };
        self.substitute(node);
        // The start of a search for the least may be too low.
        if node.is_part(&["value"]) && node.is_in(&["init_declarator", "variable_declarator"]) {
            self.replace(Slip::Constant, 0.03, node, "1000000000");
        }
        let ends_in_one = matches!(self.syntax.operator(node), "+" | "-")
            && node.parts().last().is_some_and(|&it| self.integer(it).is_some());
        let weight = match self.syntax.operator(parent) {
            _ if ends_in_one
                || parent.is(&["expression_statement", "parenthesized_expression"]) =>
            {
                return;
            }
            _ if node.is_part(&["object", "function"])
                || parent.subscript().is_some_and(|it| it.0 == node) =>
            {
                return;
            }
            "+" | "-" | "&&" | "||" | "and" | "or" | "!" | "not" => return,
            "*" | "/" | "//" | "%" => 0.15,
            "<" | "<=" | ">" | ">=" => 0.3,
            _ => 0.35,
        };
        for sign in ["+", "-"] {
            self.replace(
                Slip::Bound,
                weight,
                node,
                self.grouped(node, format!("{text} {sign} 1"), true),
            );
        }
        for other in
            self.numbers_at(node).into_iter().take(MOST_OTHERS / 2).filter(|_| weight > 0.3)
        {
            for sign in ["+", "-"] {
                self.replace(
                    Slip::Operator,
                    0.02,
                    node,
                    self.grouped(node, format!("{text} {sign} {other}"), true),
                );
            }
        }
        let is_sole_end = parent.parts().len() == 1
            && parent
                .parent()
                .and_then(Grammar::call)
                .is_some_and(|it| self.syntax.of(it.0) == "range");
        if is_sole_end {
            self.replace(Slip::Bound, 0.3, node, format!("1, {text}"));
            self.replace(Slip::Bound, 0.3, node, format!("1, {text} + 1"));
        }
    }

    /// The value of a literal in decimal digits. C's grammar takes a sign for a part of it.
    pub(super) fn integer(&self, node: Node) -> Option<i64> {
        let digits = self.syntax.of(node).trim_end_matches(['l', 'L', 'n']);
        digits.parse().ok().filter(|_| node.named_child_count() == 0)
    }

    fn constant(&mut self, node: Node<'t>, old: i64) {
        let syntax = self.syntax;
        let suffix =
            syntax.of(node).trim_start_matches(|it: char| it.is_ascii_digit() || it == '-');
        let operator = node.parent().map_or("", |it| syntax.operator(it));
        let is_start = node.is_part(&["value"]) || (operator == "=" && node.is_part(&["right"]));
        let is_index = node.upwards().skip(1).take(2).any(|it| it.subscript().is_some());
        // Few people write 0 for -1.
        let less = (old.saturating_sub(1), if old == 0 { 0.25 } else { 0.6 });
        let mut new = vec![(old.saturating_add(1), 0.6), less, (0, 0.2), (1, 0.2)];
        new.extend([
            (old.saturating_add(2), 0.1),
            (old.saturating_sub(2), 0.1),
            (old.saturating_mul(2), 0.1),
        ]);
        new.extend([
            (old.saturating_mul(10), if old.abs() < 10 { 0.03 } else { 0.4 }),
            (old / 10, 0.1),
            (old.saturating_neg(), 0.1),
        ]);
        if is_start || old.abs() >= 100 {
            let (large, weight) = (2_000_000_000, if old.abs() < 100 { 0.1 } else { 0.4 });
            new.extend([(large, weight), (-large, 0.1), (-1, 0.15)]);
        }
        let mut others = Vec::from_iter(self.nodes.iter().filter_map(|&it| self.integer(it)));
        others.sort_by_key(|it| it.abs_diff(old));
        others.dedup();
        new.extend(others.into_iter().take(MOST_OTHERS).map(|it| (it, 0.04)));
        for (number, weight) in new {
            // Dropping the operand says the same.
            let is_idle = matches!(
                (operator, number),
                ("+" | "-" | "*" | "/" | "//" | "%", 0) | ("*" | "/" | "//", 1)
            );
            let is_unfit =
                number < 0 && (matches!(operator, "+" | "-") || (is_index && syntax.is_typed()));
            let is_too_long = syntax.language == Language::Java
                && suffix.is_empty()
                && i32::try_from(number).is_err();
            if !(is_idle || is_unfit || is_too_long) {
                self.replace(Slip::Constant, weight, node, format!("{number}{suffix}"));
            }
        }
        for other in self.numbers_at(node) {
            self.replace(Slip::Variable, 0.04, node, other);
        }
    }

    /// A tolerance or an infinity of the wrong size, or too few digits of π.
    fn decimal(&mut self, node: Node<'t>, old: f64) {
        let is_near = |it: &f64| (it / old - 1.0).abs() < 0.01;
        let exact =
            [1.0, 2.0, 0.5, 0.25].map(|it| it * std::f64::consts::PI).into_iter().find(is_near);
        let is_extreme = !(1e-3..1e4).contains(&old);
        let scaled = [1e3, 1e-3, 1e9].into_iter().filter(|_| is_extreme && old != 0.0);
        let new =
            scaled.map(|it| format!("{:.0e}", it * old)).chain(exact.map(|it| it.to_string()));
        new.for_each(|it| self.replace(Slip::Constant, 0.4, node, it));
    }

    /// The nearest variables that hold a whole number.
    pub(super) fn numbers_at(&self, node: Node) -> Vec<&'t str> {
        let is_whole =
            |it: &&Variable| it.kind.0 == "int" && it.parameters.is_none() && self.is_set(it);
        let all = self.variables.at(node.start_byte()).into_iter().filter(is_whole);
        all.take(MOST_OTHERS).map(|it| it.name).collect()
    }

    /// A number for one that is worked out nearby, or a longer expression for a variable.
    fn substitute(&mut self, node: Node<'t>) {
        let (syntax, at) = (self.syntax, node.start_byte());
        if node.is_in(&["expression_statement"]) || node.kind() == "parenthesized_expression" {
            return;
        }
        for other in self
            .numbers_at(node)
            .into_iter()
            .take(MOST_OTHERS / 2)
            .filter(|_| node.named_child_count() > 0)
        {
            self.replace(Slip::Variable, 0.05, node, other);
        }
        let index = self.nodes.partition_point(|it| it.start_byte() < at);
        let near = &self.nodes[index.saturating_sub(NEARBY)..self.nodes.len().min(index + NEARBY)];
        let is_pure = |it: Node| {
            it.call().is_none_or(|(name, _)| {
                ["len", "size", "length", "strlen"].contains(&syntax.of(name))
            }) && it.kind() != "update_expression"
        };
        let is_term = |it: &&Node| {
            (it.subscript().is_some() || it.call().is_some())
                && it.byte_range().len() <= 30
                && it.downwards().into_iter().all(is_pure)
                && self
                    .variables
                    .type_of(**it)
                    .is_some_and(|it| it.0 == "int" || Some(it) == self.variables.type_of(node))
        };
        let mut terms = Vec::from_iter(near.iter().filter(is_term));
        terms.sort_by_key(|it| it.start_byte().abs_diff(at));
        let mut seen = HashSet::from([syntax.of(node)]);
        terms.retain(|&&it| seen.insert(syntax.of(it)));
        for &term in terms.into_iter().take(3).filter(|&&it| self.variables.can_move(it, at)) {
            self.replace(Slip::Variable, 0.04, node, syntax.of(term));
        }
    }

    fn string(&mut self, node: Node<'t>) {
        let (syntax, old) = (self.syntax, self.syntax.of(node));
        if node.is_in(&["expression_statement"]) {
            return;
        }
        // A word of the wrong answer, for the one in its place in the right answer.
        let words =
            self.symptom.got.split_whitespace().zip(self.symptom.expected.split_whitespace());
        let is_text = |word: &str| regex!(r#"^[^"'\\]*[^-.\d"'\\][^"'\\]*$"#).is_match(word);
        let is_plain = |word: &str| !word.contains(['"', '\'', '\\']);
        let differs = |&(got, expected): &(&str, &str)| {
            got != expected && is_plain(expected) && (is_text(expected) || is_text(got))
        };
        for (got, expected) in words.filter(differs).take(1).filter(|it| old.contains(it.0)) {
            let is_misspelt = syntax.text.matches(expected).count()
                <= syntax.text.matches(got).count() * usize::from(got.contains(expected));
            self.replace(
                Slip::Text,
                if is_misspelt { 3.0 } else { 0.3 },
                node,
                old.replace(got, expected),
            );
        }
        // All of a fixed answer.
        if let Some(answer) = self.answer().filter(|_| !self.symptom.got.trim().is_empty()) {
            let words = |text: &str| {
                Vec::from_iter(text.replace("\\n", " ").split_whitespace().map(str::to_owned))
            };
            if words(old.trim_matches(['"', '\''])) == words(self.symptom.got) && node.is(&STRINGS)
            {
                self.replace(Slip::Text, 0.3, node, format!("\"{answer}\\n\""));
            }
        }
        if let &[open @ (b'\'' | b'"'), letter @ b'('..=b'z', close] = old.as_bytes() {
            let near =
                [letter - 1, letter + 1, letter ^ 32].into_iter().filter(u8::is_ascii_alphanumeric);
            let read = self.letters(letter).into_iter().take(MOST_OTHERS).map(|it| (it, 0.05));
            for (new, weight) in near.map(|it| (it, 0.15)).chain(read) {
                let text = String::from_iter([open, new, close].map(char::from));
                self.replace(Slip::Constant, weight, node, text);
            }
        }
        let is_like = |it: &&Node| {
            it.kind() == node.kind()
                && syntax.of(**it).len() <= 40
                && syntax.of(**it).contains('%') == old.contains('%')
        };
        let mut others = Vec::from_iter(self.nodes.iter().filter(is_like).map(|&it| syntax.of(it)));
        others.sort_unstable();
        others.dedup();
        for other in others.into_iter().take(MOST_OTHERS).filter(|_| !old.contains('%')) {
            self.replace(Slip::Text, 0.15, node, other);
        }
        for (pattern, with) in FORMATS.into_iter().filter(|_| node.is(&STRINGS)) {
            let places =
                regex!(r"\.(\d+)").captures(self.symptom.expected).map_or(9, |it| it[1].len());
            let with = with.replace("{places}", &places.to_string());
            let pattern = simpan_runner::Regex::new(pattern).expect("a valid pattern");
            self.replace(Slip::Text, 0.2, node, pattern.replace_all(old, with));
        }
    }

    /// The right answer as it stands between quotes, if a program may well spell it out.
    pub(super) fn answer(&self) -> Option<String> {
        let answer = self.symptom.expected.trim();
        regex!(r"^[-\w \n.!]{1,40}$").is_match(answer).then(|| answer.replace('\n', "\\n"))
    }

    /// The characters of the failed input that may stand for `old`, as they first come. Most digits are counts.
    pub(super) fn letters(&self, old: u8) -> Vec<u8> {
        let (mut seen, all) = (HashSet::new(), self.symptom.input.bytes());
        let is_sign = |it: &u8| {
            it.is_ascii_graphic()
                && !br#""'\"#.contains(it)
                && (old.is_ascii_digit() || !it.is_ascii_digit())
        };
        all.filter(|it| is_sign(it) && seen.insert(*it)).collect()
    }

    /// Java refuses a program in which a variable may be read before it is set.
    pub(super) fn is_set(&self, variable: &Variable) -> bool {
        !(variable.is_unset && self.syntax.language == Language::Java)
    }

    fn variable(&mut self, node: Node<'t>, old: &Variable) {
        let is_target = self.is_target(node);
        if is_target && !self.is_set(old) {
            return;
        }
        let is_like = |it: &&Variable| {
            (&it.kind, it.parameters) == (&old.kind, old.parameters)
                && it.name != old.name
                && it.name != "main"
        };
        let mut others =
            Vec::from_iter(self.variables.at(node.start_byte()).into_iter().filter(is_like));
        // People mix up `n` and `m`, or `i` and `j`, which are declared side by side.
        others.sort_by_key(|it| it.node.line().abs_diff(old.node.line()));
        others.retain(|it| self.is_set(it) || it.node.line() + 1 < node.line());
        for (rank, other) in others.into_iter().take(MOST_OTHERS).enumerate() {
            let weight = (if is_target { 0.15 } else { 0.4 }) / (1.0 + 0.7 * rank as f64);
            self.replace(Slip::Variable, weight, node, other.name);
        }
        if old.kind.is_number() && old.parameters.is_none() && !is_target {
            ["0", "1"].into_iter().for_each(|it| self.replace(Slip::Constant, 0.04, node, it));
        }
    }
}
