//! A source as a tree. The grammars name most things alike, and this hides where they do not.

mod types;
mod variables;

use std::ops::Range;

use simpan_runner::Language;
use tree_sitter::{Node, Parser, Tree};
pub(crate) use types::Type;
pub(crate) use variables::{Variable, Variables};

/// What holds a sequence of statements.
const BLOCKS: [&str; 10] = [
    "block",
    "compound_statement",
    "statement_block",
    "constructor_body",
    "module",
    "program",
    "case_statement",
    "switch_block_statement_group",
    "switch_case",
    "switch_default",
];
const LOOPS: [&str; 6] = [
    "for_statement",
    "while_statement",
    "do_statement",
    "for_range_loop",
    "enhanced_for_statement",
    "for_in_statement",
];
const FUNCTIONS: [&str; 9] = [
    "function_definition",
    "function_declaration",
    "function_expression",
    "method_declaration",
    "method_definition",
    "constructor_declaration",
    "arrow_function",
    "lambda_expression",
    "lambda",
];
const DECLARATIONS: [&str; 4] =
    ["declaration", "local_variable_declaration", "lexical_declaration", "variable_declaration"];
const NO_STATEMENTS: [&str; 4] =
    ["compound_statement", "case_statement", "future_import_statement", "export_statement"];

pub(crate) struct Syntax<'a> {
    pub(crate) text: &'a str,
    pub(crate) language: Language,
    tree: Tree,
}

impl<'a> Syntax<'a> {
    /// `None` in a language that has no grammar here.
    pub(crate) fn parse(text: &'a str, language: Language) -> Option<Self> {
        let grammar = match language {
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::C | Language::Cpp => tree_sitter_cpp::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
            Language::JavaScript => tree_sitter_javascript::LANGUAGE,
            _ => return None,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        Some(Self { text, language, tree: parser.parse(text, None)? })
    }

    pub(crate) fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub(crate) fn of(&self, node: Node) -> &'a str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    /// The smallest node that has all these bytes.
    pub(crate) fn around(&self, bytes: &Range<usize>) -> Node<'_> {
        self.root().descendant_for_byte_range(bytes.start, bytes.end).unwrap_or(self.root())
    }

    /// Whether variables are declared with their types, which a compiler checks.
    pub(crate) fn is_typed(&self) -> bool {
        self.language.is_c_family() || self.language == Language::Java
    }

    /// Whether blocks are told by their indentation.
    pub(crate) fn is_indented(&self) -> bool {
        self.language == Language::Python
    }

    /// Its operator, or else nothing.
    pub(crate) fn operator(&self, node: Node) -> &'a str {
        node.operator().map_or("", |it| self.of(it))
    }

    /// What stands before a node on its line.
    pub(crate) fn before(&self, node: Node) -> &'a str {
        let start = node.start_byte();
        self.text.get(start - node.start_position().column..start).unwrap_or_default()
    }

    /// Whether the compiler may run a function, or has to know a variable's value.
    pub(crate) fn is_constant(&self, node: Node) -> bool {
        let is_function = node.is_function();
        let marks = |it: &Node| match self.of(*it) {
            "constexpr" | "consteval" => true,
            word => word == "const" && !is_function,
        };
        self.language.is_c_family() && node.parts().iter().any(marks)
    }
}

/// What a node is, in any of the grammars.
pub(crate) trait Grammar: Copy {
    fn is(self, kinds: &[&str]) -> bool;
    /// Its named children, without comments.
    fn parts(self) -> Vec<Self>;
    /// The child with the first of these names that it has.
    fn part(self, names: &[&str]) -> Option<Self>;
    /// Whether it is its parent's child of one of these names.
    fn is_part(self, names: &[&str]) -> bool;
    fn is_in(self, kinds: &[&str]) -> bool;
    /// Itself, and then all the nodes around it.
    fn upwards(self) -> impl Iterator<Item = Self>;
    /// Itself and all the named nodes in it, in the order of the text.
    fn downwards(self) -> Vec<Self>;
    fn operator(self) -> Option<Self>;
    /// From 1.
    fn line(self) -> usize;
    fn is_block(self) -> bool;
    fn is_loop(self) -> bool;
    fn is_function(self) -> bool;
    fn is_declaration(self) -> bool;
    fn is_statement(self) -> bool;
    /// Whether it is what a loop, an `if` or an `else` runs.
    fn is_body(self) -> bool;
    /// Whether it lacks its `;`, as does a macro such as `rep(i, n)` whose body is what follows.
    fn is_unfinished(self) -> bool;
    /// The expression that it tests, without the brackets that belong to the statement.
    fn condition(self) -> Option<Self>;
    /// What is indexed, and by what.
    fn subscript(self) -> Option<(Self, Self)>;
    /// The name that is called, and the arguments.
    fn call(self) -> Option<(Self, Vec<Self>)>;
    /// Whether it is the name after a dot, or of a keyword argument.
    fn is_member(self) -> bool;
}

impl Grammar for Node<'_> {
    fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    fn parts(self) -> Vec<Self> {
        self.named_children(&mut self.walk()).filter(|it| !it.is_extra()).collect()
    }

    fn part(self, names: &[&str]) -> Option<Self> {
        names.iter().find_map(|name| self.child_by_field_name(name))
    }

    fn is_part(self, names: &[&str]) -> bool {
        let has = |parent: Self, name: &&str| {
            parent.children_by_field_name(name, &mut parent.walk()).any(|it| it == self)
        };
        self.parent().is_some_and(|parent| names.iter().any(|name| has(parent, name)))
    }

    fn is_in(self, kinds: &[&str]) -> bool {
        self.parent().is_some_and(|it| it.is(kinds))
    }

    fn upwards(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), Node::parent)
    }

    fn downwards(self) -> Vec<Self> {
        let (mut all, mut pending) = (Vec::new(), vec![self]);
        while let Some(node) = pending.pop() {
            all.push(node);
            pending.extend(node.parts().into_iter().rev());
        }
        all
    }

    fn operator(self) -> Option<Self> {
        let is_operation = ["_expression", "_operator", "assignment"];
        let is_operation = is_operation.iter().any(|end| self.kind().ends_with(end));
        let is_sign = |it: &Self| !it.is_named() && !it.is(&["(", ")"]);
        is_operation.then(|| self.children(&mut self.walk()).find(is_sign)).flatten()
    }

    fn line(self) -> usize {
        self.start_position().row + 1
    }

    fn is_block(self) -> bool {
        self.is(&BLOCKS)
    }

    fn is_loop(self) -> bool {
        self.is(&LOOPS)
    }

    fn is_function(self) -> bool {
        self.is(&FUNCTIONS)
    }

    fn is_declaration(self) -> bool {
        self.is(&DECLARATIONS)
    }

    fn is_statement(self) -> bool {
        let is_one = (self.kind().ends_with("_statement") && !self.is(&NO_STATEMENTS))
            || self.is_declaration()
            || self.is(&["for_range_loop", "switch_expression"]);
        // After what the grammar cannot read, it may be only the rest of one.
        is_one && !self.prev_sibling().is_some_and(|it| it.is_error())
    }

    fn is_body(self) -> bool {
        self.is_in(&["else_clause"])
            || (self.parent().is_some_and(Grammar::is_statement)
                && self.is_part(&["body", "consequence", "alternative"]))
    }

    fn is_unfinished(self) -> bool {
        let last = |it: &Self| it.child(it.child_count().checked_sub(1)? as _);
        std::iter::successors(Some(self), last).last().is_some_and(|it| it.is_missing())
    }

    fn condition(self) -> Option<Self> {
        let whole = self.child_by_field_name("condition")?;
        let inner = match whole.kind() {
            "condition_clause" => whole.child_by_field_name("value"),
            "parenthesized_expression" => whole.parts().first().copied(),
            _ => Some(whole),
        };
        // Java knows that no statement is reached after `while (true)`.
        inner.filter(|it| !it.is_statement() && it.kind() != "true")
    }

    fn subscript(self) -> Option<(Self, Self)> {
        self.is(&["subscript_expression", "array_access", "subscript"]).then_some(())?;
        let &[list, index] = &self.parts()[..] else { return None };
        match index.kind() {
            "subscript_argument_list" => Some((list, *index.parts().first()?)),
            _ => Some((list, index)),
        }
    }

    fn call(self) -> Option<(Self, Vec<Self>)> {
        self.is(&["call_expression", "method_invocation", "call"]).then_some(())?;
        let called = self.part(&["function", "name"])?;
        let name = called.part(&["field", "attribute", "property", "name"]).unwrap_or(called);
        Some((name, self.part(&["arguments"])?.parts()))
    }

    fn is_member(self) -> bool {
        self.is_part(&["field", "attribute", "property"])
            || (self.is_part(&["name"])
                && self.parent().is_some_and(|it| {
                    it.kind() == "keyword_argument" || it.part(&["object"]).is_some()
                }))
    }
}
