//! What is left over from the case, the turn or the call before.

use simpan_runner::{Language, regex};
use tree_sitter::Node;

use super::{
    LONGEST_PIECE, Mutator,
    statements::{Gap, statements},
};
use crate::syntax::{Grammar, Variable};

/// How many of the nearest statements may be missing from a block.
const MOST_OMISSIONS: usize = 8;
/// A call that adds to a list, and the one that takes that back.
const UNDOING: [(&str, &str); 5] = [
    ("append", "pop()"),
    ("push", "pop()"),
    ("push_back", "pop_back()"),
    ("addLast", "removeLast()"),
    ("offerLast", "pollLast()"),
];

impl<'t> Mutator<'t> {
    /// At the start of a loop's turn or of a call, sets back a variable that outlives it.
    pub(super) fn resets(&mut self, node: Node<'t>) {
        let Some(&first) =
            statements(node).first().filter(|_| node.is_loop() || node.is_function())
        else {
            return;
        };
        let inside = node.downwards();
        // A call may change anything that is not local.
        let calls =
            inside.iter().filter_map(|it| it.call()).any(|it| self.variables.named(it.0).is_some());
        let is_outermost = !node.upwards().skip(1).any(Grammar::is_loop);
        let changed = self.changed(&inside);
        let changed_anywhere = self.changed(if calls { self.nodes } else { &[] });
        for variable in self.variables.at(first.start_byte()) {
            let is_among = |nodes: &[Node]| nodes.contains(&variable.node);
            let outlives = !node.byte_range().contains(&variable.node.start_byte());
            if outlives
                && (is_among(&changed) || (!variable.is_local && is_among(&changed_anywhere)))
            {
                for reset in self.reset(variable) {
                    self.insert(if is_outermost { 0.4 } else { 0.2 }, Gap::Before(first), &reset);
                }
            }
        }
    }

    /// At the end of a block, adds an assignment that stands elsewhere, or sets a flag.
    pub(super) fn omissions(&mut self, block: Node<'t>) {
        let Some(&last) = statements(block).last().filter(|_| block.is_block() && block.is_body())
        else {
            return;
        };
        let jumps = ["break", "continue", "return"].iter().any(|it| last.kind().starts_with(it));
        let (syntax, gap) = (self.syntax, if jumps { Gap::Before(last) } else { Gap::After(last) });
        let is_short = |it: &&Node| {
            it.kind() == "expression_statement"
                && it.byte_range().len() <= 40
                && it.parent() != Some(block)
        };
        let mut others = Vec::from_iter(self.nodes.iter().filter(is_short));
        others.sort_by_key(|it| it.start_byte().abs_diff(last.start_byte()));
        for &other in others
            .into_iter()
            .take(MOST_OMISSIONS)
            .filter(|&&it| self.variables.can_move(it, last.start_byte()))
        {
            let text = syntax.of(other);
            let flags = [("= 0", "= 1"), ("= false", "= true"), ("= False", "= True")];
            let flipped = flags
                .into_iter()
                .flat_map(|(off, on)| [text.replace(off, on), text.replace(on, off)]);
            flipped.for_each(|it| self.insert(0.04, gap, &it));
        }
    }

    /// The names of the variables that some of these nodes write to, or call a method of.
    fn changed(&self, nodes: &[Node<'t>]) -> Vec<Node<'t>> {
        let is_changed = |it: &&Node| {
            self.is_target(**it)
                || (it.is_part(&["object", "argument"])
                    && it.parent().is_some_and(|it| {
                        it.subscript().is_none() && it.parts().iter().any(|it| it.is_member())
                    }))
        };
        nodes.iter().filter(is_changed).filter_map(|&it| self.owner(it)).map(|it| it.node).collect()
    }

    /// The statements that may put a variable back to how it started.
    fn reset(&self, variable: &Variable) -> Vec<String> {
        let (syntax, Variable { name, kind, .. }) = (self.syntax, variable);
        let reads = regex!(r"input|read|next|parse|stdin|split");
        let start = variable.value.map(|it| syntax.of(it)).filter(|it| {
            it.len() <= LONGEST_PIECE
                && !reads.is_match(it)
                && !(syntax.is_typed() && it.starts_with(['{', '(']))
        });
        let (is_java, (depth, cell)) = (syntax.language == Language::Java, kind.cell());
        let zero = if cell.0 == "boolean" { "false" } else { "0" };
        let is_fixed = regex!(r"\b(const|final)\b").is_match(
            syntax
                .of(variable
                    .declaration
                    .parent()
                    .filter(|_| !syntax.is_typed() && !syntax.is_indented())
                    .unwrap_or(variable.declaration))
                .split('=')
                .next()
                .unwrap_or_default(),
        );
        let mut resets = Vec::from_iter(
            start
                .filter(|_| !(is_fixed || (kind.is_array() && syntax.language.is_c_family())))
                .map(|it| format!("{name} = {it}")),
        );
        let is_empty =
            start.is_some_and(|it| regex!(r"^(\[\]|\{\}|\w+\(\)|new .*\(\))$").is_match(it));
        resets.extend(match &kind.0[..] {
            _ if variable.parameters.is_some() || variable.is_parameter => return Vec::new(),
            // In a function, assigning to a global would make a local.
            _ if syntax.is_indented() => is_empty.then(|| format!("{name}.clear()")),
            _ if !syntax.is_typed() => is_empty.then(|| format!("{name}.length = 0")),
            _ if kind.is_plain() => {
                (start.is_none() && !is_fixed).then(|| format!("{name} = {zero}"))
            }
            _ if kind.is_array() && is_java => match depth {
                1 if cell.is_plain() => Some(format!("java.util.Arrays.fill({name}, {zero})")),
                2 if cell.is_plain() => Some(format!(
                    "for ({}[] row : {name}) java.util.Arrays.fill(row, {zero})",
                    cell.0
                )),
                _ => None,
            },
            text if kind.is_array() && text.contains('<') => {
                Some(format!("for (auto &each : {name}) each = {{}}"))
            }
            _ if kind.is_array() => (!is_fixed)
                .then(|| format!("{}({name}, 0, sizeof {name})", self.string_function("memset"))),
            text if regex!("^(queue|stack|priority_queue)<").is_match(text) => {
                Some(format!("{name} = {{}}"))
            }
            "StringBuilder" => Some(format!("{name}.setLength(0)")),
            text => regex!(r"^(string$|(\w*(?i:list|vector|set|map|queue|deque|stack))<)")
                .is_match(text)
                .then(|| format!("{name}.clear()")),
        });
        resets.into_iter().map(|it| it + self.word(["", ";"])).collect()
    }

    /// Takes back a choice after the call that tried it.
    pub(super) fn undo(&mut self, statement: Node<'t>, later: &[Node<'t>]) {
        let syntax = self.syntax;
        let tries = |it: &&Node| {
            let mut calls = it.downwards().into_iter().filter_map(Grammar::call);
            calls.any(|it| self.variables.named(it.0).is_some())
        };
        let (Some(&call), &[action]) = (later.iter().take(3).find(tries), &statement.parts()[..])
        else {
            return;
        };
        let text = syntax.of(action);
        let undone = match action.call() {
            Some((name, _)) => {
                let undoing = UNDOING.iter().find(|it| it.0 == syntax.of(name));
                undoing.map(|it| {
                    format!("{}{}", &text[..name.start_byte() - action.start_byte()], it.1)
                })
            }
            None => {
                let ends =
                    [("= true", "= false"), ("= True", "= False"), ("= 1", "= 0"), ("++", "--")];
                let by_sign = text.contains("+=").then(|| text.replacen("+=", "-=", 1));
                by_sign.or(ends
                    .iter()
                    .find_map(|(old, new)| Some(text.strip_suffix(old)?.to_owned() + new)))
            }
        };
        if let Some(undone) = undone {
            self.insert(0.4, Gap::After(call), &(undone + self.word(["", ";"])));
        }
    }
}
