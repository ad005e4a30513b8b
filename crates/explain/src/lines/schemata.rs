//! Many mutants in one build, since a compiler is too slow to run for each.
//!
//! A site is a statement, an expression or a gap between statements. The copy has every mutant's
//! version of it beside the original, and its argument says which one runs.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    ops::Range,
    sync::atomic::AtomicBool,
    time::Instant,
};

use simpan_runner::{Build, Error, Language, regex};
use tree_sitter::Node;

use super::{
    Counted,
    dialect::Dialect,
    parse,
    rewrite::{self, Rewriter},
};
use crate::{
    mutants::{Edit, Mutant, Slip},
    syntax::{Grammar, Syntax},
};

/// A longer statement is not repeated.
const LONGEST_SITE: usize = 1200;
const MOST_BUILDS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Gap,
    Statement,
    Test,
    Value,
    /// An expression that is run for what it does, in the heading of a loop.
    Action,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Site {
    start: usize,
    end: usize,
    form: Form,
}

/// A copy that counts its lines, and holds mutants.
pub(crate) struct Schemata {
    pub(crate) counted: Counted,
    /// For each mutant that built, the end of the argument that chooses it.
    pub(crate) choices: HashMap<usize, String>,
    /// The mutants that have no site, and need a build of their own.
    pub(crate) apart: Vec<usize>,
}

impl Schemata {
    /// With those of `all` whose numbers are `wanted`, but for the ones that the compiler refuses.
    pub(crate) fn build(
        build: &Build,
        (all, wanted): (&[Mutant], &[usize]),
        deadline: Instant,
        interrupt: &'static AtomicBool,
    ) -> Result<Option<Self>, Error> {
        let Some((syntax, dialect)) = parse(build) else { return Ok(None) };
        let (mut placed, mut apart) = (Vec::new(), Vec::new());
        for &number in wanted.iter().filter(|_| dialect.chosen.is_some()) {
            let versions = all[number].edits.iter().map(|it| version(&syntax, dialect, it));
            match versions.collect::<Option<Vec<_>>>() {
                Some(versions) if versions.len() <= 2 => placed.push((number, versions)),
                _ => apart.push(number),
            }
        }
        for round in 1..=MOST_BUILDS {
            let mut rewriter = Rewriter::new(&syntax, dialect, &rewrite::everywhere);
            let (mut sites, mut choices) =
                (BTreeMap::<&Site, Vec<_>>::new(), HashMap::<_, String>::new());
            for (number, versions) in &placed {
                versions
                    .iter()
                    .for_each(|(site, text)| sites.entry(site).or_default().push((*number, text)));
            }
            for (index, (site, versions)) in sites.iter().enumerate() {
                for (choice, (number, _)) in (1..).zip(versions) {
                    *choices.entry(*number).or_default() += &format!(":{index}:{choice}");
                }
                offer(&mut rewriter, index, site, versions);
            }
            let constants = [("SITES", sites.len().max(1)), ("TIMER", 0)];
            let [copy, log] = match Counted::compile(
                build.clone().experiment(),
                rewriter,
                &constants,
                interrupt,
            )? {
                Ok(counted) => return Ok(Some(Self { counted, choices, apart })),
                Err(_) if placed.is_empty() || Instant::now() >= deadline => break,
                Err(refusal) => refusal,
            };
            // A compiler may report only one of the like errors in an expression.
            let likeness = |number: usize| (all[number].slip, all[number].edits[0].range.clone());
            let refused = HashSet::<_>::from_iter(blamed(&copy, &log).into_iter().map(likeness));
            placed.retain(|(number, _)| !refused.contains(&likeness(*number)));
            if refused.is_empty() || round + 1 == MOST_BUILDS {
                // An error elsewhere comes of a changed flow, or of a method that has grown too long.
                let changes_flow = [Slip::Dropped, Slip::Moved, Slip::Added, Slip::Condition];
                placed.retain(|(number, _)| !changes_flow.contains(&all[*number].slip));
                placed.truncate(if round == 1 { placed.len() } else { placed.len() / 2 });
            }
        }
        Ok(None)
    }
}

/// The site that an edit falls in, and that site's text after it.
fn version(
    syntax: &Syntax,
    dialect: &Dialect,
    Edit { range, text }: &Edit,
) -> Option<(Site, String)> {
    let old = &syntax.text[range.clone()];
    let start = range.end - old.trim_start().len();
    let Range { start, end } = start..start + old.trim().len();
    let around = Vec::from_iter(syntax.around(&(start..end)).upwards());
    let is_fixed = |it: &Node| {
        // C works out the values of its globals before it runs.
        let is_static = it.is_in(&["translation_unit"]) || syntax.of(*it).starts_with("static");
        syntax.is_constant(*it)
            || (syntax.language == Language::C && it.is_declaration() && is_static)
    };
    if around.iter().any(is_fixed) {
        return None;
    } else if range.is_empty() {
        return Some((Site { start, end, form: Form::Gap }, text.clone()));
    }
    let (node, form) = around.iter().find_map(|&node| match form(syntax, node) {
        None if node.is_declaration() || node.is_function() => Some(None),
        form => Some(Some((node, form?))),
    })??;
    let site = Site { start: node.start_byte(), end: node.end_byte(), form };
    (node.byte_range().len() <= LONGEST_SITE && !node.has_error()).then_some(())?;
    let new = [&syntax.text[site.start..start], text, &syntax.text[end..site.end]].concat();
    if !new.contains("while") && !new.contains("for") {
        return Some((site, new));
    }
    // Its loops have to stop too.
    let syntax = Syntax::parse(&new, syntax.language)?;
    let (stoppable, _) = Rewriter::new(&syntax, dialect, &rewrite::in_circles).finish();
    Some((site, stoppable.replacen(super::dialect::HEAD, "", 1)))
}

fn form(syntax: &Syntax, node: Node) -> Option<Form> {
    const LISTS: [&str; 3] = ["initializer_list", "array_initializer", "argument_list"];
    let parent = node.parent()?;
    let is_listed = |it: Node| {
        it.upwards()
            .find(|it| !it.is(&LISTS))
            .is_some_and(|it| it.is(&["init_declarator", "variable_declarator"]))
    };
    // A macro such as `rep(i, n)` assigns to its first argument.
    let is_in_macro = node.prev_named_sibling().is_some()
        && node.upwards().nth(3).is_some_and(|it| it.is_statement() && it.is_unfinished());
    let tests = |it: Node| {
        it.is_statement() && !it.kind().starts_with("switch") && it.condition() == Some(node)
    };
    if node.upwards().skip(1).take(2).any(tests) {
        Some(Form::Test)
    } else if parent.kind() == "for_statement"
        && node.is_part(&["init", "initializer", "update"])
        && !node.is_declaration()
    {
        Some(Form::Action)
    } else if node.is(&LISTS) {
        None
    } else if (parent.is(&LISTS) && (is_listed(parent) || is_in_macro))
        || (node.is_part(&["value"]) && (is_listed(parent) || parent.is_loop()))
    {
        // It may fill an array, which a choice among strings cannot.
        (syntax.language != Language::C || node.kind() != "string_literal").then_some(Form::Value)
    } else {
        let stands_alone =
            parent.is_block() || node.is_body() || (syntax.is_typed() && parent.is_function());
        let is_whole = node.is(&["block", "compound_statement"])
            || (node.is_statement() && !node.is_declaration());
        (stands_alone && is_whole).then_some(Form::Statement)
    }
}

/// Puts the versions before a site's own text, each on lines of its own that a mark names.
fn offer(rewriter: &mut Rewriter, index: usize, site: &Site, versions: &[(usize, &String)]) {
    let chosen = format!("{}[{index}]", rewriter.dialect.chosen.unwrap_or_default());
    let is_java = rewriter.syntax.language == Language::Java;
    let marked = |number: usize, version: String| format!("\n/*simpan {number}*/{version}");
    let as_value = if site.form == Form::Action && !is_java { "(void)" } else { "" };
    let each = |(choice, &(number, text)): (usize, &(usize, &String))| {
        marked(
            number,
            match site.form {
                Form::Gap => format!("if ({chosen} == {choice}) {{{text}\n}}"),
                Form::Statement if choice == versions.len() => format!("{{{text}\n}}"),
                Form::Statement => format!("if ({chosen} == {choice}) {{{text}\n}} else"),
                Form::Test => format!("!!({text})"),
                Form::Value | Form::Action => {
                    format!("{chosen} == {choice} ? {as_value}({text}) :")
                }
            },
        )
    };
    let each = Vec::from_iter((1..).zip(versions).map(each));
    let all = if site.form == Form::Test { halved(&chosen, 1, &each) } else { each.concat() }
        + "\n/*simpan*/";
    let (open, close) = match site.form {
        Form::Gap => (format!("if ({chosen} != 0) {{{all}}}"), ""),
        Form::Statement => (format!("{{if ({chosen} != 0) {{{all}}} else "), "\n}"),
        Form::Test => (format!("({chosen} != 0 ? {all} : !!("), "))"),
        Form::Action if is_java => (format!("SimpanLines.use({all}("), "))"),
        Form::Value | Form::Action => (format!("({all}{as_value}("), "))"),
    };
    rewriter.surround(site.start..site.end, open, close);
}

/// Chooses among tests that are numbered from `first`. GCC takes quadratic time over a chain of them.
fn halved(chosen: &str, first: usize, tests: &[String]) -> String {
    let (low, high) = tests.split_at(tests.len() / 2);
    let middle = first + low.len();
    match low {
        [] => high.concat(),
        _ => format!(
            "({chosen} < {middle} ? {} : {})",
            halved(chosen, first, low),
            halved(chosen, middle, high)
        ),
    }
}

/// The mutants on whose lines a compiler has found errors.
fn blamed(copy: &str, log: &str) -> Vec<usize> {
    let mut owner = None;
    let owners = Vec::from_iter(copy.lines().map(|line| {
        if let Some((number, _)) = line.strip_prefix("/*simpan").and_then(|it| it.split_once('*')) {
            owner = number.trim().parse().ok();
        }
        owner
    }));
    let errors = regex!(r":(\d+):(?:\d+:)? +(?:error|required from here)").captures_iter(log);
    errors.filter_map(|it| *owners.get(it[1].parse::<usize>().ok()?.checked_sub(1)?)?).collect()
}

#[cfg(test)]
mod tests {
    use std::{path::Path, time::Duration};

    use simpan_dice::Dice;
    use simpan_runner::{Limits, NEVER, Program, Run, Source};

    use super::*;
    use crate::mutants::{Symptom, edited, mutants};

    /// It is C and Java at once, and has every form of site. No mutant of it steps outside an array.
    const BODY: &str = "
        int sum = 1, last = 2;
        for (int i = 0; i < 6; i += 2) {
            if (i > 2 && sum < 90) sum += i * last;
            else if (i == 0) continue;
            last = sum - 1;
        }
        if (sum > 4) sum -= 3;
    ";

    /// A chosen mutant prints what the edited source does, if it ends.
    fn assert_agrees(file: &str, text: &str, count: usize) {
        let source = Source::new(file, Language::of(Path::new(file)).unwrap(), text);
        let build = Build::new(source.language()).solution("solution", source.clone());
        let all = mutants(&source, &Symptom::default());
        let wanted = Vec::from_iter((0..all.len()).filter(|&it| all[it].weight > 0.1));
        let deadline = Instant::now() + Duration::from_secs(600);
        let copy = Schemata::build(&build, (&all, &wanted), deadline, &NEVER).unwrap().unwrap();
        assert!(10 * copy.choices.len() >= 9 * wanted.len());
        let printed = |program: &Program, arguments: &[&str]| {
            let limits = Limits::new(Duration::from_secs(20), 256);
            let ran = program.run_with(arguments, &Run::default(), &limits, &|| {}).unwrap();
            ran.ending.verdict().is_none().then_some(ran.stdout)
        };
        let chosen = Dice::new(1).shuffled(wanted).into_iter().filter_map(|it| {
            let argument = format!("simpan:1000{}", copy.choices.get(&it)?);
            Some((edited(text, &all[it].edits), printed(&copy.counted.program, &[&argument])?))
        });
        for (text, output) in chosen.take(count) {
            let plain = build.clone().rewritten(&text).experiment().compile(&NEVER).unwrap();
            assert_eq!(printed(&plain.program.unwrap(), &[]), Some(output), "{text}");
        }
    }

    #[test]
    fn c_agrees_with_a_build_for_each() {
        let words = r#"char words[9][4] = {"one", "two"};"#;
        let text = format!(
            "#include <stdio.h>\nint main() {{{BODY}{words}printf(\"%d %d %s\", sum, last, words[1]);}}"
        );
        assert_agrees("a.c", &text, 15);
    }

    #[test]
    fn a_name_that_only_c_allows_does_not_spoil_the_copy() {
        let text = format!("int main() {{{BODY}int new[2]; new[0] = sum; return new[0] < 0;}}");
        assert_agrees("a.c", &text, 1);
    }

    #[test]
    fn java_agrees_with_a_build_for_each() {
        let main = format!(
            "public static void main(String[] a) {{{BODY}System.out.print(100 * sum + last);}}"
        );
        assert_agrees("Main.java", &format!("public class Main {{{main}}}"), 3);
    }
}
