use std::ops::Range;

use simpan_runner::Source;
use simpan_text::{Text, say::problems as say};

use super::regex;

/// Drops the top-level statements that import or run a harness. The driver then binds `query`
/// over a pasted one.
pub(super) fn adapt(source: &mut Source) -> Option<Text> {
    let code = source.code();
    let mut starters = vec!["doUserImplementation".to_owned()];
    let plays = |body: &Range<usize>| code[body.clone()].contains("doUserImplementation");
    starters.extend(source.functions().into_iter().filter(|it| plays(&it.body)).map(|it| it.name));
    let starters: Vec<String> = starters.iter().map(|name| regex_lite::escape(name)).collect();
    let starts_games = regex(&format!(r"\b({})\s*\(", starters.join("|")));
    let imports_harness =
        regex(r"^from\s+\S+\s+import\s[^\n]*\b(query|Result|doUserImplementation)\b");
    let defines = regex(r"^(@|(def|class|import|from)\b)");
    let reads_input = regex(r"\binput\s*\(|\bstdin\b");

    // Whatever follows the first game only reports on the games.
    let mut playing = false;
    let mut dropped = statements(code);
    dropped.retain(|range| {
        let statement = &code[range.clone()];
        if defines.is_match(statement) {
            return imports_harness.is_match(statement);
        }
        playing |= starts_games.is_match(statement);
        playing || reads_input.is_match(statement)
    });
    let pasted = source.function("query").filter(|it| it.depth == 0).map(|it| it.whole.start);
    let first = pasted.into_iter().chain(dropped.first().map(|range| range.start)).min()?;
    dropped.into_iter().for_each(|range| source.blank(range));
    Some(say::harness_replaced(source.line(first)))
}

/// The top-level statements, each with its block and its `else` or `except` clauses.
fn statements(code: &str) -> Vec<Range<usize>> {
    let continues = regex(r#"^([\s"']|(else|elif|except|finally)\b)"#);
    let (mut starts, mut at, mut open_brackets) = (Vec::new(), 0, 0);
    for line in code.split_inclusive('\n') {
        if open_brackets <= 0 && !continues.is_match(line) {
            starts.push(at);
        }
        open_brackets += line.matches(['(', '[', '{']).count() as isize;
        open_brackets -= line.matches([')', ']', '}']).count() as isize;
        at += line.len();
    }
    starts.push(code.len());
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}
