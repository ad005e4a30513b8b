//! The names that a source declares, and where each can be used.

use std::ops::Range;

use simpan_runner::{Language, regex};
use tree_sitter::Node;

use super::{Grammar, Syntax, Type};

/// What declares a name with a type.
const TYPED: [&str; 9] = [
    "declaration",
    "field_declaration",
    "local_variable_declaration",
    "parameter_declaration",
    "formal_parameter",
    "for_range_loop",
    "enhanced_for_statement",
    "function_definition",
    "method_declaration",
];
const PARAMETERS: [&str; 4] =
    ["parameter_list", "formal_parameters", "parameters", "lambda_parameters"];
const CLASSES: [&str; 2] = ["class_body", "field_declaration_list"];
const COMPREHENSIONS: [&str; 4] =
    ["list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression"];
/// What gives a name a value where no types are written, and what may stand between the two.
const BINDERS: [&str; 5] =
    ["assignment", "variable_declarator", "for_statement", "for_in_statement", "for_in_clause"];
const PATTERNS: [&str; 5] =
    ["pattern_list", "tuple_pattern", "list_pattern", "array_pattern", "list_splat_pattern"];
/// The calls that give a number, and those that give what they are given.
const COUNTS: [&str; 6] = ["size", "length", "len", "strlen", "nextInt", "parseInt"];
const CHOICES: [&str; 3] = ["min", "max", "abs"];

/// A variable or a function.
pub(crate) struct Variable<'t> {
    pub(crate) name: &'t str,
    /// Its name, where it is declared or first given a value.
    pub(crate) node: Node<'t>,
    /// The statement or parameter that does that.
    pub(crate) declaration: Node<'t>,
    /// What it starts with.
    pub(crate) value: Option<Node<'t>>,
    /// Of a function, what it returns.
    pub(crate) kind: Type,
    /// Set for a function.
    pub(crate) parameters: Option<usize>,
    pub(crate) is_parameter: bool,
    pub(crate) is_local: bool,
    /// Whether it has to be given a value before it is read.
    pub(crate) is_unset: bool,
    scope: Range<usize>,
}

pub(crate) struct Variables<'t> {
    syntax: &'t Syntax<'t>,
    /// In the order of the text.
    pub(crate) all: Vec<Variable<'t>>,
}

impl<'t> Variables<'t> {
    pub(crate) fn of(syntax: &'t Syntax<'t>) -> Self {
        let (mut found, nodes) = (Self { syntax, all: Vec::new() }, syntax.root().downwards());
        if syntax.is_typed() {
            nodes.iter().filter(|it| it.is(&TYPED)).for_each(|&it| found.declare(it));
            return found;
        }
        let names = Vec::from_iter(nodes.iter().filter(|it| it.kind() == "identifier"));
        names.iter().for_each(|&&it| found.bind(it));
        names.iter().for_each(|&&it| found.note_use(it));
        found
    }

    fn declare(&mut self, declaration: Node<'t>) {
        // Among statements, only a macro such as `FOR(i, n) {` looks like a function with its body.
        if declaration.is_function() && declaration.is_in(&["compound_statement"]) {
            return;
        }
        let syntax = self.syntax;
        let written = declaration.part(&["type"]).map_or("int", |it| syntax.of(it));
        let base = Type::written(self.unaliased(written), syntax.language);
        let mut declarators = Vec::from_iter(
            declaration.children_by_field_name("declarator", &mut declaration.walk()),
        );
        declarators.extend(declaration.part(&["name"]).map(|_| declaration));
        for declarator in declarators {
            let (mut kind, mut parameters, mut node) = (base.clone(), None, declarator);
            while !node.is(&["identifier", "field_identifier"]) {
                let brackets = node.part(&["dimensions"]).map_or("", |it| syntax.of(it));
                kind = kind.with(match node.kind() {
                    "array_declarator" => "[]",
                    "pointer_declarator" => "*",
                    _ => brackets,
                });
                // Among statements, `vector<int> a(n)` looks like a function.
                let list = node
                    .part(&["parameters"])
                    .filter(|_| !declaration.is_in(&["compound_statement"]));
                parameters = parameters.or(list.map(|it| it.parts().len()));
                let inner = node.part(&["declarator", "name"]).or(node.parts().first().copied());
                let Some(inner) = inner else { return };
                node = inner;
            }
            let is_parameter = declaration.is_in(&PARAMETERS);
            let holds = |it: &Node| {
                let is_scope = it.is_block() || it.is_loop() || it.is_function() || it.is(&CLASSES);
                is_scope || (is_parameter && it.is_declaration())
            };
            let mut around = declaration.upwards().skip(usize::from(parameters.is_some()));
            let holder = around.find(holds).unwrap_or(syntax.root());
            let start = match holder.part(&["body"]).filter(|_| holder == declaration) {
                Some(body) => body.start_byte(),
                None if holder.is(&CLASSES) => holder.start_byte(),
                None => declarator.end_byte(),
            };
            let value = declarator.part(&["value"]).filter(|_| declarator != declaration);
            let is_local = parameters.is_none() && holder != syntax.root() && !holder.is(&CLASSES);
            self.all.push(Variable {
                name: syntax.of(node),
                node,
                declaration,
                value,
                is_unset: is_local && declaration.is_declaration() && value.is_none(),
                kind,
                parameters,
                is_parameter,
                is_local,
                scope: start..holder.end_byte(),
            });
        }
    }

    /// What a name such as `ll` stands for.
    fn unaliased(&self, name: &'t str) -> &'t str {
        let aliases = regex!(
            r"typedef\s+([^;{]+?)\s*\b(\w+)\s*;|#\s*define\s+(\w+)[ \t]+(.+)|using\s+(\w+)\s*=\s*([^;]+);"
        );
        let is_own = regex!(r"^\w+$").is_match(name) && !Type(name.to_owned()).is_plain();
        let meaning =
            aliases.captures_iter(if is_own { self.syntax.text } else { "" }).find_map(|it| {
                let is_meant = |&(alias, _): &(usize, usize)| {
                    it.get(alias).is_some_and(|it| it.as_str() == name)
                };
                it.get([(2, 1), (3, 4), (5, 6)].into_iter().find(is_meant)?.1)
            });
        meaning.map_or(name, |it| it.as_str())
    }

    fn bind(&mut self, node: Node<'t>) {
        let whole = node.upwards().find(|it| !it.is_in(&PATTERNS)).unwrap_or(node);
        let Some(declaration) = whole.parent() else { return };
        let is_function = declaration.is_function() && whole.is_part(&["name"]);
        let is_parameter = declaration.is(&PARAMETERS)
            || whole.is_part(&["parameter"])
            || (declaration.is_in(&PARAMETERS) && declaration.parts().first() == Some(&whole));
        let is_bound = declaration.is(&BINDERS) && whole.is_part(&["left", "name"]);
        if !(is_function || is_parameter || is_bound) {
            return;
        }
        let (syntax, name) = (self.syntax, self.syntax.of(node));
        let holds = |it: &Node| {
            it.is_function()
                || it.is(&COMPREHENSIONS)
                || (!syntax.is_indented() && (it.is_block() || it.is_loop()))
        };
        let mut around = declaration.upwards().skip(usize::from(is_function));
        let holder = around.find(holds).unwrap_or(syntax.root());
        let shares = |it: &Node| {
            it.is(&["global_statement", "nonlocal_statement"])
                && it.parts().iter().any(|&it| syntax.of(it) == name)
        };
        let is_shared = holder.part(&["body"]).is_some_and(|it| it.parts().iter().any(shares));
        let scope = if is_shared { syntax.root() } else { holder }.byte_range();
        let is_known = |it: &Variable| {
            it.name == name
                && (it.scope == scope || (is_shared && it.scope.contains(&node.start_byte())))
        };
        if self.all.iter().any(is_known) {
            return;
        }
        let is_whole = whole == node && declaration.is(&BINDERS[..2]);
        let value = declaration.part(&["right", "value"]).filter(|_| is_whole);
        let function = [Some(declaration).filter(|_| is_function), value].into_iter().flatten();
        let mut parameters = function
            .filter(|it| it.is_function())
            .map(|it| it.part(&["parameters"]).map_or(1, |it| it.parts().len()));
        self.all.push(Variable {
            name,
            node,
            declaration,
            value,
            kind: Type::number(),
            parameters: parameters.next_back(),
            is_parameter,
            is_local: scope != syntax.root().byte_range(),
            is_unset: false,
            scope,
        });
    }

    /// Takes a variable for a list of as many dimensions as any use of it has.
    fn note_use(&mut self, node: Node<'t>) {
        let is_indexed =
            |it: &Node| it.parent().and_then(Grammar::subscript).is_some_and(|own| own.0 == *it);
        let depth = node.upwards().take_while(is_indexed).count();
        let whole = node.upwards().nth(depth).unwrap_or(node);
        let measures = |it: Node| {
            it.call()
                .is_some_and(|(name, _)| ["len", "sum", "sorted"].contains(&self.syntax.of(name)))
        };
        let is_list = whole.is_part(&["object"])
            || (whole.is_part(&["right"]) && whole.is_in(&BINDERS[2..]))
            || whole.upwards().nth(2).is_some_and(measures);
        let depth = depth + usize::from(is_list && depth == 0);
        if let Some(index) = self.index_of(node).filter(|&it| self.all[it].kind.cell().0 < depth) {
            self.all[index].kind = Type::number().with(&"[]".repeat(depth));
        }
    }

    fn index_of(&self, node: Node) -> Option<usize> {
        (node.kind() == "identifier" && !node.is_member()).then_some(())?;
        let name = self.syntax.of(node);
        let fits = |it: &Variable| {
            it.name == name && (it.node == node || it.scope.contains(&node.start_byte()))
        };
        (0..self.all.len())
            .filter(|&it| fits(&self.all[it]))
            .min_by_key(|&it| self.all[it].scope.len())
    }

    /// What a name in the text stands for.
    pub(crate) fn named(&self, node: Node) -> Option<&Variable<'t>> {
        self.index_of(node).map(|it| &self.all[it])
    }

    /// Those that can be used at a byte, the innermost and latest first.
    pub(crate) fn at(&self, byte: usize) -> Vec<&Variable<'t>> {
        let is_static = |node: Node| {
            let words = node.parts().into_iter().find(|it| it.kind() == "modifiers");
            words.is_some_and(|it| self.syntax.of(it).contains("static"))
        };
        let member = self.syntax.around(&(byte..byte)).upwards().find(|it| it.is_in(&CLASSES));
        let has_object = self.syntax.language != Language::Java || !member.is_some_and(is_static);
        let fits = |it: &&Variable| {
            it.scope.contains(&byte) && (has_object || it.is_local || is_static(it.declaration))
        };
        let mut visible = Vec::from_iter(self.all.iter().rev().filter(fits));
        visible.sort_by_key(|it| (it.node.start_byte() > byte, it.scope.len()));
        let mut names = std::collections::HashSet::new();
        visible.retain(|it| names.insert(it.name));
        visible
    }

    /// Whether every name in a node stands for the same at a byte.
    pub(crate) fn can_move(&self, node: Node, byte: usize) -> bool {
        let there = self.at(byte);
        let mut used = node.downwards().into_iter().filter_map(|it| self.named(it));
        used.all(|used| {
            node.byte_range().contains(&used.node.start_byte())
                || there.iter().any(|it| it.node == used.node)
        })
    }

    /// An expression's type, where that is plain to see.
    pub(crate) fn type_of(&self, node: Node) -> Option<Type> {
        let (text, parts) = (self.syntax.of(node), node.parts());
        let is_count = |name: Node| COUNTS.contains(&self.syntax.of(name));
        if let Some(variable) = self.named(node) {
            return variable.parameters.is_none().then(|| variable.kind.clone());
        } else if let Some((list, index)) = node.subscript() {
            return self.type_of(list)?.item().filter(|_| index.kind() != "slice");
        } else if let Some((name, arguments)) = node.call() {
            return match self.named(name) {
                Some(function) if function.parameters.is_some() => Some(function.kind.clone()),
                _ if CHOICES.contains(&self.syntax.of(name)) && self.syntax.is_typed() => {
                    self.type_of(*arguments.first()?)
                }
                _ => (is_count(name) || !self.syntax.is_typed()).then(Type::number),
            };
        } else if parts.is_empty() {
            return text.starts_with(|it: char| it.is_ascii_digit()).then(Type::number);
        } else if parts.last().is_some_and(|&it| it.is_member() && is_count(it)) {
            return (!node.is_part(&["function"])).then(Type::number);
        }
        let is_arithmetic =
            matches!(self.syntax.operator(node), "+" | "-" | "*" | "/" | "//" | "%");
        let kinds = Vec::from_iter(parts.iter().map(|&it| self.type_of(it).filter(Type::is_plain)));
        match node.kind() {
            "parenthesized_expression" => self.type_of(parts[0]),
            "pointer_expression" => None,
            _ => (is_arithmetic && kinds.iter().all(Option::is_some)).then(|| {
                let widest = ["double", "float", "long"]
                    .map(|it| Type(it.to_owned()))
                    .into_iter()
                    .find(|it| kinds.contains(&Some(it.clone())));
                widest.unwrap_or_else(Type::number)
            }),
        }
    }
}
