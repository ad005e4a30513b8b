//! Types that hold too little, arrays that are too small, and variables that were never set.

use simpan_runner::{Language, regex};
use tree_sitter::Node;

use super::{Edit, Mutator, Slip};
use crate::syntax::{Grammar, Variable};

impl<'t> Mutator<'t> {
    pub(super) fn declarations(&mut self) {
        if !self.syntax.is_typed() {
            return;
        }
        for declared in self.variables.all.chunk_by(|a, b| a.declaration == b.declaration) {
            self.resize(declared);
        }
        if self.syntax.language.is_c_family() {
            self.variables.all.iter().for_each(|it| self.initialise(it));
            self.variables.all.iter().for_each(|it| self.convert_as_declared(it));
            self.nodes.iter().for_each(|&it| self.enlarge(it));
        }
    }

    fn uses(&self, variable: &Variable) -> Vec<Node<'t>> {
        let is_use = |it: &Node| {
            *it != variable.node
                && self.syntax.of(*it) == variable.name
                && self.variables.named(*it).is_some_and(|it| it.node == variable.node)
        };
        self.nodes.iter().copied().filter(is_use).collect()
    }

    /// Gives one declaration another type, with the arrays that are made for it and its formats.
    fn resize(&mut self, declared: &[Variable<'t>]) {
        let (syntax, declaration) = (self.syntax, declared[0].declaration);
        let Some(written) = declaration.part(&["type"]).filter(|_| declared[0].name != "main")
        else {
            return;
        };
        let Some(old) = regex!(r"\b(long long(?: int)?|long(?: int)?|int|short|float)\b")
            .find(syntax.of(written))
        else {
            return;
        };
        let is_java = syntax.language == Language::Java;
        let uses = Vec::from_iter(declared.iter().flat_map(|it| self.uses(it)));
        let is_counter = declaration.is_in(&["for_statement"]);
        let retyped = |new: &str| {
            let start = written.start_byte() + old.start();
            let mut edits = vec![Edit { range: start..start + old.len(), text: new.to_owned() }];
            let assigned = uses
                .iter()
                .filter(|it| it.is_part(&["left"]))
                .filter_map(|it| it.parent()?.part(&["right"]));
            for made in declared.iter().filter_map(|it| it.value).chain(assigned) {
                let kind = made.part(&["type"]).filter(|&it| {
                    made.kind() == "array_creation_expression" && syntax.of(it) == old.as_str()
                });
                edits.extend(kind.map(|it| Edit { range: it.byte_range(), text: new.to_owned() }));
            }
            edits
        };
        let is_index = |it: &Node| {
            let is_inside =
                |around: Node| around.kind() == "dimensions_expr" || around.is_part(&["index"]);
            it.upwards().take(4).any(is_inside)
        };
        let (narrower, wider) = match old.as_str() {
            "float" => (None, Some(("double", "lf"))),
            "short" => (None, Some(("int", "d"))),
            "int" if is_java => {
                (Some("short"), Some(("long", "d")).filter(|_| !uses.iter().any(is_index)))
            }
            "int" => (Some("short"), Some(("long long", "lld"))),
            _ => (Some("int"), None),
        };
        let narrowed = narrower.filter(|_| !is_counter).map(retyped);
        let widened = wider.filter(|_| old.as_str() != "int" || self.may_overflow).map(
            |(new, conversion)| {
                let formats =
                    uses.iter().filter(|_| !is_java).filter_map(|&it| self.conversion(it));
                [
                    retyped(new),
                    formats.map(|range| Edit { range, text: conversion.to_owned() }).collect(),
                ]
                .concat()
            },
        );
        let grows = |it: &Node| {
            it.upwards().take(3).any(|it| matches!(syntax.operator(it), "+=" | "*=" | "*" | "+"))
        };
        let weight = if is_counter {
            0.2
        } else if uses.iter().any(grows) {
            1.5
        } else {
            0.8
        };
        narrowed.into_iter().for_each(|edits| self.add(Slip::Narrower, 0.0, written.line(), edits));
        widened.into_iter().for_each(|edits| self.add(Slip::Wider, weight, written.line(), edits));
    }

    /// A `long long` that is read or printed with other letters than `%lld`.
    fn convert_as_declared(&mut self, variable: &Variable<'t>) {
        let written = variable.declaration.part(&["type"]).map_or("", |it| self.syntax.of(it));
        if !regex!("^(long long|(ll|LL)$)").is_match(written) {
            return;
        }
        for name in self.uses(variable) {
            let is_wrong = |it: &std::ops::Range<usize>| {
                regex!("^([di]|.64d)$").is_match(&self.syntax.text[it.clone()])
            };
            if let Some(range) = self.conversion(name).filter(is_wrong) {
                self.add(
                    Slip::Wider,
                    2.0,
                    name.line(),
                    vec![Edit { range, text: "lld".to_owned() }],
                );
            }
        }
    }

    /// The letters by which `scanf` or `printf` takes the argument that has this name's type.
    fn conversion(&self, name: Node<'t>) -> Option<std::ops::Range<usize>> {
        let keeps_type = |it: &Node| {
            let is_index = it.is_in(&["subscript_argument_list"]) || it.is_part(&["condition"]);
            let is_test =
                it.parent().is_some_and(|it| self.syntax.operator(it).contains(['<', '>', '=']));
            !is_index && !is_test
        };
        let argument =
            name.upwards().take_while(keeps_type).find(|it| it.is_in(&["argument_list"]))?;
        let (called, arguments) = argument.upwards().nth(2)?.call()?;
        matches!(self.syntax.of(called), "scanf" | "printf").then_some(())?;
        let (format, index) =
            (arguments[0], arguments.iter().position(|it| *it == argument)?.checked_sub(1)?);
        let mut conversions =
            regex!(r"%%|%[-+ #\d.]*(\w64d|\w*?[a-gimsux\[])").captures_iter(self.syntax.of(format));
        let letters = conversions.by_ref().filter_map(|it| it.get(1)).nth(index)?;
        Some(format.start_byte() + letters.start()..format.start_byte() + letters.end())
    }

    fn initialise(&mut self, variable: &Variable<'t>) {
        let Some(declarator) =
            variable.node.upwards().find(|it| it.parent() == Some(variable.declaration))
        else {
            return;
        };
        let has_fixed_size = declarator
            .downwards()
            .iter()
            .all(|&it| it == variable.node || self.variables.named(it).is_none());
        if !variable.is_unset
            || !has_fixed_size
            || !(variable.kind.is_plain() || variable.kind.is_array())
            || !variable.kind.cell().1.is_plain()
        {
            return;
        }
        let Some(first) = self.uses(variable).first().copied() else { return };
        let whole = first
            .upwards()
            .find(|it| !it.parent().and_then(Grammar::subscript).is_some_and(|own| own.0 == *it))
            .unwrap_or(first);
        let is_read_in = whole.parent().is_some_and(|it| {
            matches!(self.syntax.operator(it), "&" | ">>") || it.kind() == "argument_list"
        });
        let is_assigned = self.is_target(whole)
            && whole.parent().is_some_and(|it| self.syntax.operator(it) == "=");
        let is_sure =
            is_assigned && whole == first && !first.upwards().any(|it| it.kind() == "if_statement");
        if !is_read_in && !is_sure {
            let zero = if variable.kind.is_array() { "{0}" } else { "0" };
            let text = format!("{} = {zero}", self.syntax.of(declarator));
            self.replace(Slip::Initialised, if is_assigned { 0.7 } else { 2.0 }, declarator, text);
        }
    }

    fn enlarge(&mut self, node: Node<'t>) {
        let syntax = self.syntax;
        let Some(size) = node.part(&["size"]).filter(|_| node.kind() == "array_declarator") else {
            return;
        };
        // A constant that has a name is changed where it gets that.
        let defines = |it: &&Node| {
            it.kind() == "preproc_def"
                && it.part(&["name"]).is_some_and(|it| syntax.of(it) == syntax.of(size))
        };
        let defined = self.nodes.iter().find(defines).and_then(|it| it.part(&["value"]));
        let named = self
            .variables
            .named(size)
            .filter(|it| syntax.is_constant(it.declaration))
            .and_then(|it| it.value);
        let size = defined.or(named).unwrap_or(size);
        let numbers =
            regex!(r"\d+").find_iter(self.symptom.input).filter_map(|it| it.as_str().parse().ok());
        let reach = numbers.fold(self.input_length as u64, u64::max);
        let is_flat =
            !node.is_in(&["array_declarator"]) && !node.parts()[0].is(&["array_declarator"]);
        // For anything that the input counts or names, as far as a stack allows.
        let room =
            if is_flat { 10_u64.pow(reach.clamp(100, 99_999).ilog10() + 1) + 5 } else { 105 };
        let Ok(old) = syntax.of(size).trim().parse::<u32>().map(u64::from) else {
            // A size that is read only after the array is made.
            let is_early = |it: &Variable| {
                it.is_unset && self.uses(it).first().is_some_and(|&first| first == size)
            };
            let (weight, text) = match self.variables.named(size).is_some_and(is_early) {
                true => (3.0, room.to_string()),
                false => (0.5, format!("{} + 1", syntax.of(size).trim())),
            };
            return self.replace(Slip::Larger, weight, size, text);
        };
        if old <= reach.saturating_mul(2) {
            let is_near = regex!(r"\w+").find_iter(self.symptom.input).any(|it| {
                let sizes = [it.len() as u64, it.as_str().parse().unwrap_or(0)];
                sizes.iter().any(|size| (old.saturating_sub(1)..=10 * old).contains(size))
            });
            let new = if is_flat && old < 1_000_000 { room.max(10 * old) } else { 2 * old };
            self.replace(Slip::Larger, if is_near { 1.5 } else { 0.5 }, size, new.to_string());
        }
    }
}
