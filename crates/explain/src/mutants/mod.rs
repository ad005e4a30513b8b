//! The slips that people make, as small edits of a source. Each edit may also undo one.

mod conditions;
mod declarations;
mod missing;
mod operators;
mod resets;
mod statements;
mod values;

use std::{
    collections::{BTreeMap, HashSet},
    ops::Range,
};

use simpan_runner::{Language, Source, regex};
use tree_sitter::Node;

use crate::syntax::{Grammar, Syntax, Variables};

/// A longer source has no mutants.
pub(crate) const LONGEST_SOURCE: usize = 32 << 10;
const LONGEST_SYMPTOM: usize = 2 << 10;
/// Nothing longer is copied, moved or rewritten as a whole.
const LONGEST_PIECE: usize = 300;
/// What holds names and numbers that are no values.
const NO_VALUES: [&str; 14] = [
    "import_statement",
    "import_from_statement",
    "import_declaration",
    "package_declaration",
    "preproc_include",
    "global_statement",
    "nonlocal_statement",
    "parameters",
    "formal_parameters",
    "parameter_list",
    "template_argument_list",
    "decorator",
    "modifiers",
    "ERROR",
];

/// What a mutant changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slip {
    /// `<` for `<=`, or one more or less.
    Bound,
    /// Any other operator, operand or library call.
    Operator,
    /// A number, a letter or a truth.
    Constant,
    /// What a string says.
    Text,
    /// One variable, index or argument for another.
    Variable,
    /// What a condition tests, or how it is joined to the one before.
    Condition,
    /// A statement is left out.
    Dropped,
    /// A statement stands elsewhere.
    Moved,
    /// One is added.
    Added,
    /// A type holds less.
    Narrower,
    /// A type holds more.
    Wider,
    /// An array has more room.
    Larger,
    /// A variable starts at zero.
    Initialised,
}

impl Slip {
    /// Those that harm no right program, so that all of one kind can be tried at once.
    pub(crate) const HARMLESS: [Self; 3] = [Self::Wider, Self::Larger, Self::Initialised];
}

/// Bytes of a source, and what stands there instead.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    /// Empty for an insertion.
    pub range: Range<usize>,
    /// The new text.
    pub text: String,
}

impl Edit {
    /// A byte of the statement that it changes, or stands beside.
    pub fn place(&self) -> usize {
        self.range.end.saturating_sub(1).max(self.range.start)
    }
}

/// A source with one small change.
#[derive(Clone, Debug)]
pub struct Mutant {
    /// Of what kind.
    pub slip: Slip,
    /// Where, from 1.
    pub line: usize,
    /// A statement that moves takes two, and a type as many as its uses need.
    pub edits: Vec<Edit>,
    /// How likely it is to be what a wrong program needs, beside 1 for `<` against `<=`.
    pub(crate) weight: f64,
}

/// The text with the edits made. One that overlaps an earlier one is left out.
pub fn edited<'a>(text: &str, edits: impl IntoIterator<Item = &'a Edit>) -> String {
    let mut edits = Vec::from_iter(edits);
    edits.sort_by_key(|it| (it.range.start, it.range.end));
    edits.dedup();
    let (mut new, mut done) = (String::new(), 0);
    for edit in edits {
        if let Some(kept) = text.get(done..edit.range.start) {
            new.extend([kept, &edit.text]);
            done = edit.range.end;
        }
    }
    new + &text[done..]
}

/// What a failed test shows of the edits that may be needed.
#[derive(Clone, Copy, Default)]
pub struct Symptom<'a> {
    /// Its input.
    pub input: &'a str,
    /// The right answer.
    pub expected: &'a str,
    /// The program's.
    pub got: &'a str,
}

impl Symptom<'_> {
    /// Whether it has a number whose square is too large for an `int`.
    fn may_overflow(&self) -> bool {
        let texts = [self.input, self.expected, self.got].into_iter();
        let mut numbers =
            texts.flat_map(|it| it.split(|it: char| !it.is_ascii_digit() && it != '.'));
        numbers.any(|it| it.parse().is_ok_and(|it: f64| it >= 30_000.0))
    }

    /// Its start, which is enough to take words from.
    fn start(&self) -> Self {
        let [input, expected, got] = [self.input, self.expected, self.got]
            .map(|it| &it[..it.floor_char_boundary(LONGEST_SYMPTOM)]);
        Self { input, expected, got }
    }
}

/// Every mutant of a source, the likeliest first. Comments are left alone.
pub fn mutants(source: &Source, symptom: &Symptom) -> Vec<Mutant> {
    let text = Some(source.text()).filter(|it| it.len() <= LONGEST_SOURCE);
    let Some(syntax) = text.and_then(|it| Syntax::parse(it, source.language())) else {
        return Vec::new();
    };
    let (variables, mut nodes, mut pending) =
        (Variables::of(&syntax), Vec::new(), vec![syntax.root()]);
    while let Some(node) = pending.pop() {
        nodes.push(node);
        pending.extend(node.parts().into_iter().rev().filter(|it| !it.is(&NO_VALUES)));
    }
    let (syntax, variables, nodes) = (&syntax, &variables, &nodes[..]);
    let (may_overflow, input_length, symptom) =
        (symptom.may_overflow(), symptom.input.len(), &symptom.start());
    let mut mutator = Mutator {
        syntax,
        variables,
        nodes,
        symptom,
        may_overflow,
        input_length,
        mutants: Vec::new(),
    };
    for &node in nodes {
        if node.byte_range().len() <= LONGEST_PIECE && !node.has_error() {
            mutator.operation(node);
            mutator.value(node);
        }
        mutator.condition(node);
        mutator.statement(node);
        mutator.missing(node);
        mutator.resets(node);
        mutator.omissions(node);
    }
    mutator.declarations();
    let (mut mutants, mut seen) = (mutator.mutants, HashSet::new());
    mutants.extend(repeated(syntax.text, &mutants));
    mutants.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    mutants.retain(|it| seen.insert(it.edits.clone()));
    mutants
}

/// Each change that fits several places of a line, made in all of them. People repeat their slips.
fn repeated(text: &str, mutants: &[Mutant]) -> Vec<Mutant> {
    let mut alike = BTreeMap::<_, Vec<&Mutant>>::new();
    for mutant in mutants.iter().filter(|it| !Slip::HARMLESS.contains(&it.slip)) {
        if let [Edit { range, text: new }] = &mutant.edits[..] {
            let old = &text[range.clone()];
            // What is put around an expression is one change, whatever the expression.
            let change = new.split_once(old).filter(|_| old.starts_with(char::is_alphabetic));
            let key = (mutant.line, change.is_some(), change.unwrap_or((old, new)));
            alike.entry(key).or_default().push(mutant);
        }
    }
    let together = |all: Vec<&Mutant>| {
        let edits = || all.iter().map(|it| &it.edits[0]);
        let last = edits().map(|it| it.range.start).max()?;
        let start = edits().map(|it| it.range.start).min().filter(|&it| it < last)?;
        let end = edits().map(|it| it.range.end).max()?;
        let moved = Vec::from_iter(edits().map(|Edit { range, text }| Edit {
            range: range.start - start..range.end - start,
            text: text.clone(),
        }));
        let edits = vec![Edit { range: start..end, text: edited(&text[start..end], &moved) }];
        let weight = all.iter().map(|it| it.weight).fold(f64::MAX, f64::min);
        (end - start <= LONGEST_PIECE && all[0].slip != Slip::Added).then(|| Mutant {
            edits,
            weight,
            ..all[0].clone()
        })
    };
    alike.into_values().filter_map(together).collect()
}

struct Mutator<'t> {
    syntax: &'t Syntax<'t>,
    variables: &'t Variables<'t>,
    /// Those that may be changed, in the order of the text.
    nodes: &'t [Node<'t>],
    symptom: &'t Symptom<'t>,
    may_overflow: bool,
    input_length: usize,
    mutants: Vec<Mutant>,
}

impl<'t> Mutator<'t> {
    fn add(&mut self, slip: Slip, weight: f64, line: usize, edits: Vec<Edit>) {
        if edits.iter().any(|it| self.syntax.text.get(it.range.clone()) != Some(&it.text)) {
            self.mutants.push(Mutant { slip, line, edits, weight });
        }
    }

    fn replace(&mut self, slip: Slip, weight: f64, node: Node, text: impl Into<String>) {
        self.add(
            slip,
            weight,
            node.line(),
            vec![Edit { range: node.byte_range(), text: text.into() }],
        );
    }

    /// Has two nodes change places.
    fn exchange(&mut self, slip: Slip, weight: f64, first: Node, second: Node) {
        let between = &self.syntax.text[first.end_byte()..second.start_byte()];
        let text = [self.syntax.of(second), between, self.syntax.of(first)].concat();
        self.add(
            slip,
            weight,
            first.line(),
            vec![Edit { range: first.start_byte()..second.end_byte(), text }],
        );
    }

    /// The first word in Python, and the second elsewhere.
    fn word(&self, [python, others]: [&'static str; 2]) -> &'static str {
        if self.syntax.is_indented() { python } else { others }
    }

    /// What calls a function of C's `string.h`, whether or not the source includes that.
    fn string_function(&self, name: &str) -> String {
        let has_header = regex!(r"string\.h|cstring|stdc\+\+").is_match(self.syntax.text);
        format!("{}{name}", if has_header { "" } else { "__builtin_" })
    }

    /// Whether Java may refuse a program in which a statement runs on other paths than now: it
    /// returns a value, or is what sets a variable.
    fn is_needed(&self, node: Node) -> bool {
        let sets_first = |it: &Node| {
            self.is_target(*it) && self.variables.named(*it).is_some_and(|it| !self.is_set(it))
        };
        let is_guard = node.kind() == "if_statement"
            && node.part(&["alternative"]).is_none()
            && !node.is_body();
        self.syntax.language == Language::Java
            && (node.is_in(&["constructor_body"])
                || (self.syntax.of(node).contains("return ") && !is_guard)
                || node.downwards().iter().any(sets_first))
    }

    /// Whether an expression is written to, and so cannot be any other value.
    fn is_target(&self, node: Node) -> bool {
        let Some(parent) = node.parent() else { return false };
        let reads = || {
            self.syntax.of(parent).starts_with("cin")
                || self.syntax.of(parent).starts_with("std::cin")
        };
        (parent.kind().contains("assignment") && node.is_part(&["left"]))
            || (node.is_part(&["left"]) && (parent.is_loop() || parent.kind() == "for_in_clause"))
            || parent.is(&["update_expression", "pointer_expression", "delete_statement"])
            || parent.kind().contains("pattern")
            || (self.syntax.operator(parent) == ">>" && reads())
    }

    /// The variable that an expression such as `a[i].x` is a part of.
    fn owner(&self, mut node: Node<'t>) -> Option<&'t crate::syntax::Variable<'t>> {
        while let Some(whole) =
            node.subscript().map(|it| it.0).or(node.part(&["object", "argument"]))
        {
            node = whole;
        }
        self.variables.named(node)
    }
}

#[cfg(test)]
mod tests;
