//! Operators, their operands, and calls that are easily taken for each other.

use simpan_runner::{Language, regex};
use tree_sitter::Node;

use super::{Mutator, Slip};
use crate::syntax::Grammar;

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
/// Either of a pair for the other, with its weight.
const OPERATORS: [(&str, &str, f64); 17] = [
    ("&&", "||", 0.8),
    ("and", "or", 0.8),
    ("===", "!==", 0.3),
    ("+", "-", 0.4),
    ("++", "--", 0.2),
    ("+=", "-=", 0.3),
    ("+=", "=", 0.3),
    ("-=", "=", 0.1),
    ("*=", "+=", 0.1),
    ("*", "/", 0.1),
    ("*", "+", 0.1),
    ("/", "%", 0.2),
    ("//", "%", 0.2),
    ("//", "/", 0.5),
    ("&", "|", 0.2),
    ("^", "|", 0.1),
    ("in", "not in", 0.3),
];

/// The names of a language's library that come in pairs, and the usual fields of a point.
fn twins(language: Language) -> impl Iterator<Item = [&'static str; 2]> {
    let own = match language {
        Language::Python => {
            "any/all pop/popleft append/appendleft bisect_left/bisect_right lower/upper"
        }
        Language::Java => "MIN_VALUE/MAX_VALUE pollFirst/pollLast addFirst/addLast print/println",
        Language::JavaScript => "some/every pop/shift",
        _ => {
            "min_element/max_element INT_MIN/INT_MAX first/second front/back push_front/push_back \
             pop_front/pop_back lower_bound/upper_bound tolower/toupper abs/fabs"
        }
    };
    let pairs = ["min/max", "floor/ceil", "x/y", "r/c"].into_iter().chain(own.split(' '));
    pairs.filter_map(|it| it.split_once('/').map(Into::into))
}

fn other<'a>(word: &str, [one, other]: [&'a str; 2]) -> Option<&'a str> {
    (word == one).then_some(other).or((word == other).then_some(one))
}

/// Whether an expression is there only for what it does.
fn is_unused(node: Node) -> bool {
    node.is_in(&["expression_statement", "comma_expression"])
        || (node.is_in(&["for_statement"]) && !node.is_part(&["condition", "right"]))
}

impl<'t> Mutator<'t> {
    pub(super) fn operation(&mut self, node: Node<'t>) {
        let (syntax, parts) = (self.syntax, node.parts());
        if node.kind().ends_with("identifier") && self.variables.named(node).is_none() {
            let is_used = node.is_member()
                || !node.is_part(&["declarator", "name"])
                || node.is_in(&["qualified_identifier"]);
            let is_known = |new: &&str| match new.len() {
                1 => syntax.text.contains(&format!(".{new}")),
                _ => !new.ends_with("_front") || syntax.text.contains("deque"),
            };
            for new in
                twins(syntax.language).filter_map(|it| other(syntax.of(node), it)).filter(is_known)
            {
                is_used.then(|| self.replace(Slip::Operator, 0.4, node, new));
            }
        } else if let Some((_, arguments)) = node.call() {
            self.arguments(node, &arguments);
        } else if let Some(kind) = node.part(&["type"]).filter(|_| node.kind() == "cast_expression")
        {
            let is_narrow = syntax.of(kind) == "int" && self.may_overflow;
            is_narrow.then(|| self.replace(Slip::Operator, 1.0, kind, self.wide()));
        } else if let Some(((list, first), second)) =
            node.subscript().and_then(|it| Some((it.0.subscript()?, it.1)))
        {
            let is_square = self.variables.type_of(list).is_some();
            is_square.then(|| self.exchange(Slip::Variable, 0.4, first, second));
        } else if let (&[first, second], true) =
            (&parts[..], node.is(&["tuple", "expression_list", "list", "array"]))
        {
            self.exchange(Slip::Variable, 0.2, first, second);
        }
        let Some(sign) = node.operator().filter(|_| node.kind() != "pointer_expression") else {
            return;
        };
        let old = syntax.of(sign);
        if let &[operand] = &parts[..] {
            matches!(old, "!" | "not" | "-")
                .then(|| self.replace(Slip::Operator, 0.3, node, syntax.of(operand)));
            other(old, ["++", "--"])
                .into_iter()
                .for_each(|new| self.replace(Slip::Operator, 0.2, sign, new));
            if node.kind() == "update_expression" && is_unused(node) {
                for step in self.numbers_at(node).into_iter().chain(["2"]) {
                    let text = format!("{} {}= {step}", syntax.of(operand), &old[1..]);
                    self.replace(Slip::Operator, if step == "2" { 0.1 } else { 0.04 }, node, text);
                }
            } else if node.kind() == "update_expression" {
                let mut both = [sign, operand];
                both.sort_by_key(Node::start_byte);
                self.exchange(Slip::Bound, 0.8, both[0], both[1]);
            }
            return;
        }
        let is_plain = |it: &Node| self.variables.type_of(*it).is_some_and(|it| it.is_plain());
        let (are_plain, has_plain) = (parts.iter().all(is_plain), parts.iter().any(is_plain));
        if COMPARISONS.contains(&old.get(..2).unwrap_or(old)) {
            self.comparison(node, has_plain);
        }
        let is_tested = || {
            node.upwards().skip(1).take(3).any(|it| {
                it.condition().is_some_and(|it| it.byte_range().contains(&node.start_byte()))
            })
        };
        if old == "=" && !syntax.is_indented() && is_tested() {
            self.replace(Slip::Operator, 1.5, sign, "==");
        } else if matches!(old, "==" | "+" | "-" | "*" | "/" | "%") && is_unused(node) {
            self.replace(Slip::Operator, 3.0, sign, format!("{}=", old.trim_matches('=')));
        }
        // `a & b == c` compares first.
        if let (&[left, right], "&" | "|" | "^", "==" | "!=") =
            (&parts[..], old, parts.last().map_or("", |it| syntax.operator(*it)))
            && let Some(operand) = right.parts().first()
        {
            let (inside, rest) = syntax.of(node).split_at(operand.end_byte() - left.start_byte());
            self.replace(Slip::Operator, 3.0, node, format!("({inside}){rest}"));
        }
        let is_logic = matches!(old, "&&" | "||" | "and" | "or");
        if let (&[left, right], "==" | "!=", false) = (&parts[..], old, has_plain) {
            self.compare_contents(node, [left, right], old);
        }
        if syntax.is_typed() && !are_plain && !is_logic {
            return;
        }
        for (one, another, weight) in OPERATORS {
            let exists = |new: &&str| *new != "//" || syntax.is_indented();
            // In Python a pattern takes no `+=`, and elsewhere a declaration has no operator.
            let fits = |_: &&str| old != "=" || !parts[0].kind().contains("pattern");
            if let Some(new) = other(old, [one, another]).filter(exists).filter(fits) {
                self.replace(
                    Slip::Operator,
                    if old == "=" { weight / 2.0 } else { weight },
                    sign,
                    new,
                );
            }
        }
        let &[left, right] = &parts[..] else { return };
        if is_logic || matches!(old, "+" | "-" | "*" | "/" | "//" | "%") {
            let (slip, is_one) =
                (if is_logic { Slip::Condition } else { Slip::Operator }, syntax.of(right) == "1");
            self.replace(
                if is_one { Slip::Bound } else { slip },
                if is_one { 0.9 } else { 0.3 },
                node,
                syntax.of(left),
            );
            self.replace(slip, if is_logic { 0.3 } else { 0.1 }, node, syntax.of(right));
            self.regroup(node, left, right);
        }
        let joins = old == "+" && !syntax.is_typed();
        if old == "="
            && are_plain
            && node.is_in(&["expression_statement"])
            && self.variables.named(left).is_some_and(|it| it.node != left && self.is_set(it))
            && self.integer(right).is_none()
        {
            for choice in ["max", "min"].into_iter().filter(|_| syntax.language != Language::C) {
                self.replace(
                    Slip::Operator,
                    0.08,
                    right,
                    format!(
                        "{}{choice}({}, {})",
                        self.library(),
                        syntax.of(left),
                        syntax.of(right)
                    ),
                );
            }
        }
        if (joins || matches!(old, "-" | "/" | "//" | "%")) && left.operator().is_none() {
            self.exchange(Slip::Variable, 0.2, left, right);
        }
        if are_plain {
            self.convert(node, left, old);
        }
        if matches!(old, "+" | "-" | "*") && !self.syntax.of(node).contains(['"', '\'']) {
            self.reduce(node);
        }
    }

    fn comparison(&mut self, node: Node<'t>, is_ordered: bool) {
        let signs = Vec::from_iter(node.children(&mut node.walk()).filter(|it| !it.is_named()));
        for sign in signs {
            let old = self.syntax.of(sign);
            let old = old.get(..2).unwrap_or(old);
            for new in COMPARISONS {
                let is_equality = |it: &str| it.starts_with(['=', '!']);
                if !is_ordered && self.syntax.is_typed() && is_equality(old) && !is_equality(new) {
                    continue;
                }
                let (slip, weight) = match (old, new) {
                    _ if old[..1] == new[..1] => (Slip::Bound, 1.0),
                    ("==", "<=" | ">=") => (Slip::Operator, 0.5),
                    _ => (Slip::Operator, 0.25),
                };
                (new != old).then(|| self.replace(slip, weight, sign, new));
            }
        }
    }

    /// `==` compares only the addresses of C's strings and of Java's objects.
    fn compare_contents(&mut self, node: Node<'t>, sides: [Node<'t>; 2], operator: &str) {
        let [left, right] = sides.map(|it| self.syntax.of(it));
        let is_text = |it: &Node| {
            it.kind() == "string_literal"
                || self.variables.type_of(*it).is_some_and(|it| it.0 == "char[]")
        };
        let text = match self.syntax.language {
            Language::Java
                if right != "null" && sides.iter().all(|it| self.integer(*it).is_none()) =>
            {
                let not = if operator == "==" { "" } else { "!" };
                format!("{not}java.util.Objects.equals({left}, {right})")
            }
            it if it.is_c_family() && sides.iter().all(is_text) => {
                format!("{}({left}, {right}) {operator} 0", self.string_function("strcmp"))
            }
            _ => return,
        };
        self.replace(Slip::Operator, 1.5, node, text);
    }

    /// `a + b * c` as `(a + b) * c`, and the same on the other side.
    fn regroup(&mut self, node: Node<'t>, left: Node<'t>, right: Node<'t>) {
        let (syntax, whole) = (self.syntax, node.byte_range());
        let inner = |it: Node<'t>| {
            let differs = it.kind() == node.kind() && syntax.operator(it) != syntax.operator(node);
            let binds =
                matches!(syntax.operator(it), "&&" | "and" | "+" | "-" | "*" | "/" | "//" | "%");
            Some(it.parts()).filter(|parts| differs && binds && parts.len() == 2)
        };
        let groups = [
            inner(right).map(|it| whole.start..it[0].end_byte()),
            inner(left).map(|it| it[1].start_byte()..whole.end),
        ];
        for group in groups.into_iter().flatten() {
            let [before, inside, after] =
                [whole.start..group.start, group.clone(), group.end..whole.end]
                    .map(|it| &syntax.text[it]);
            self.replace(Slip::Operator, 0.2, node, format!("{before}({inside}){after}"));
        }
    }

    /// Takes the remainder that the source takes elsewhere, of a result that may be too large.
    fn reduce(&mut self, node: Node<'t>) {
        let syntax = self.syntax;
        let around = node.upwards().skip(1).find(|it| it.kind() != "parenthesized_expression");
        let is_inner =
            around.is_some_and(|it| it.kind() == node.kind() || it.subscript().is_some());
        let modulus = regex!(r"%=? *(\d{5,}|(?i:mod)\w*|[mp]\b|[A-Z]+\b)").captures(syntax.text);
        if let Some(modulus) = modulus.filter(|_| self.may_overflow && !is_inner) {
            let (text, modulus) = (syntax.of(node), &modulus[1]);
            let text = match syntax.operator(node) {
                "-" if !syntax.is_indented() => format!("({text} + {modulus}) % {modulus}"),
                _ => format!("({text}) % {modulus}"),
            };
            self.replace(Slip::Operator, 0.5, node, text);
        }
    }

    /// What stands before `abs` and `max`.
    fn library(&self) -> &'static str {
        if matches!(self.syntax.language, Language::Java | Language::JavaScript) {
            "Math."
        } else {
            ""
        }
    }

    /// The integer of 64 bits.
    fn wide(&self) -> &'static str {
        if self.syntax.language.is_c_family() { "long long" } else { "long" }
    }

    /// Has an operation work on wider numbers, or give a size in place of a difference.
    fn convert(&mut self, node: Node<'t>, left: Node<'t>, operator: &str) {
        let syntax = self.syntax;
        let (text, library) = (syntax.of(node), self.library());
        let is_argument = node.parent().is_some_and(|it| it.kind().starts_with("argument"));
        match operator {
            "-" if !is_argument => {
                self.replace(Slip::Operator, 0.1, node, format!("{library}abs({text})"));
                let at_least_zero = match syntax.is_indented() {
                    true => format!("max({text}, 0)"),
                    false => format!("({text} < 0 ? 0 : {text})"),
                };
                self.replace(Slip::Operator, 0.08, node, at_least_zero);
            }
            "/" if !syntax.is_typed() && !syntax.is_indented() => {
                self.replace(Slip::Operator, 0.8, node, format!("Math.floor({text})"));
            }
            "*" | "+" | "<<" | "/" if syntax.is_typed() && left.kind() != node.kind() => {
                let (kind, is_wanted) = match operator {
                    "/" => (
                        "double",
                        self.symptom.expected.contains('.') || syntax.text.contains("ceil"),
                    ),
                    _ => (self.wide(), self.may_overflow),
                };
                is_wanted
                    .then(|| self.replace(Slip::Operator, 0.8, node, format!("({kind}) {text}")));
            }
            _ => {}
        }
    }

    fn arguments(&mut self, call: Node<'t>, arguments: &[Node<'t>]) {
        let kind = |it: Node| {
            self.variables.type_of(if it.kind() == "pointer_expression" {
                it.parts()[0]
            } else {
                it
            })
        };
        let kinds = Vec::from_iter(arguments.iter().map(|&it| kind(it)));
        for (pair, kinds) in arguments.windows(2).zip(kinds.windows(2)) {
            if kinds[0].is_some() && kinds[0] == kinds[1] {
                self.exchange(Slip::Variable, 0.3, pair[0], pair[1]);
            }
        }
        if call.call().is_some_and(|it| self.syntax.of(it.0) == "scanf") {
            for (&argument, kind) in arguments.iter().zip(&kinds) {
                let text = self.syntax.of(argument);
                if kind.as_ref().is_some_and(|it| it.is_plain()) && !text.starts_with('&') {
                    self.replace(Slip::Operator, 3.0, argument, format!("&{text}"));
                }
            }
        }
        // `8.0` is printed for `8`.
        let has_point = self.symptom.got.contains('.') && !self.symptom.expected.contains('.');
        let prints = call.call().is_some_and(|it| self.syntax.of(it.0).starts_with("print"));
        if let (&[argument], true) = (arguments, has_point && prints) {
            let cast =
                if self.syntax.is_typed() { format!("({}) ", self.wide()) } else { "int".into() };
            self.replace(
                Slip::Operator,
                1.0,
                argument,
                format!("{cast}({})", self.syntax.of(argument)),
            );
        }
        // A call such as `max(a, b)` for one of its arguments.
        let whole = self.variables.type_of(call).filter(|_| !call.is_in(&["expression_statement"]));
        for (&argument, _) in
            arguments.iter().zip(&kinds).filter(|it| whole.is_some() && *it.1 == whole)
        {
            let text = self.grouped(
                call,
                self.syntax.of(argument).to_owned(),
                argument.operator().is_some(),
            );
            self.replace(Slip::Operator, 0.08, call, text);
        }
    }

    /// A text for a node's place, in brackets if it `is_loose` and would be torn apart there.
    pub(super) fn grouped(&self, node: Node, text: String, is_loose: bool) -> String {
        let around = node.parent().map_or("", |it| self.syntax.operator(it));
        let binds = matches!(around, "*" | "/" | "//" | "%" | "**" | "-" | "!" | ".")
            || node.is_in(&["cast_expression"]);
        if is_loose && binds { format!("({text})") } else { text }
    }
}
