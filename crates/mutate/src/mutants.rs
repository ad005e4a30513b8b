//! The slips that people make, as edits of one place in a right solution.

use std::ops::Range;

use simpan_runner::{Language, Regex, Source, regex};

pub(crate) struct Mutant {
    pub(crate) kind: &'static str,
    range: Range<usize>,
    with: String,
}

impl Mutant {
    pub(crate) fn apply(&self, source: &Source) -> Source {
        let mut mutant = source.clone();
        mutant.replace(self.range.clone(), &self.with);
        mutant
    }

    /// Its place and kind, and its line with the edit marked.
    pub(crate) fn describe(&self, source: &Source) -> String {
        let (text, Range { start, end }) = (source.text(), self.range.clone());
        let before = text[..start].rsplit('\n').next().unwrap_or_default().trim_start();
        let after = text[end..].split('\n').next().unwrap_or_default();
        let (line, old) = (source.line(start), &text[start..end]);
        format!("{line}: {}: {before}«{old} → {}»{after}", self.kind, self.with)
    }
}

/// Every mutant, in the order of the text. Comments and strings are left alone.
pub(crate) fn all(source: &Source) -> Vec<Mutant> {
    let python = source.language() == Language::Python;
    let mut mutants = Vec::new();
    // The pattern's group is replaced by each of the texts that `with` gives for it.
    let mut each = |kind, pattern: &Regex, with: &dyn Fn(&str) -> Vec<String>| {
        for found in pattern.captures_iter(source.code()).filter_map(|it| it.get(1)) {
            let mutant = |with| Mutant { kind, range: found.range(), with };
            mutants.extend(with(found.as_str()).into_iter().map(mutant));
        }
    };
    let swap = |pairs: &'static [[&str; 2]]| {
        move |old: &str| {
            let pairs = pairs.iter().filter(|pair| pair.contains(&old));
            pairs.map(|[one, other]| if *one == old { other } else { one }.to_string()).collect()
        }
    };
    each("bound", regex!(r" ([<>]=?) "), &swap(&[["<", "<="], [">", ">="]]));
    each("bound", regex!(r"\brange\(([a-zA-Z_]\w*)\)"), &|end| {
        vec![format!("{end} - 1"), format!("1, {end}")]
    });
    let comparisons = &[["==", "!="], ["&&", "||"], ["and", "or"], ["min", "max"]];
    each("comparison", regex!(r"(==|!=|&&|\|\||\b(?:and|or|min|max)\b)"), &swap(comparisons));
    each("constant", regex!(r"\b(\d+)\b"), &|digits| {
        let near =
            digits.parse::<u64>().into_iter().flat_map(|it| [it.checked_sub(1), it.checked_add(1)]);
        near.flatten().map(|it| it.to_string()).collect()
    });
    if !python {
        let byte = if source.language() == Language::Java { "byte" } else { "signed char" };
        // Nobody narrows the counter of a loop.
        each(
            "narrower integer",
            regex!(r"for \((?:int|long)|\b(int|long long|long) \w+ ?[=,;\[]"),
            &|old| match old {
                "int" => vec!["short".into(), byte.into()],
                _ => vec!["int".into()],
            },
        );
    }
    let reset = regex!(
        r"(?m)^[ \t]*([\w.\[\]]+ = (?:-?\d+|[Tt]rue|[Ff]alse|\[\]|set\(\))|[\w.\[\]]+\.clear\(\)|memset\(.*\));?$"
    );
    each("dropped reset", reset, &|_| vec![if python { "pass" } else { "" }.into()]);
    mutants.sort_by_key(|mutant| mutant.range.start);
    mutants
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_slip_is_made_and_comments_are_left_alone() {
        let source = Source::new(
            "a.cpp",
            Language::Cpp,
            "int n = 0; // 1 < 2\nif (a < b && c)\n  n = k;\nv.clear();\nfor (int i = k;;);",
        );
        let texts: Vec<String> = all(&source).iter().map(|it| it.describe(&source)).collect();
        let expected = [
            "1: narrower integer: «int → short» n = 0; // 1 < 2",
            "1: narrower integer: «int → signed char» n = 0; // 1 < 2",
            "1: constant: int n = «0 → 1»; // 1 < 2",
            "2: bound: if (a «< → <=» b && c)",
            "2: comparison: if (a < b «&& → ||» c)",
            "4: dropped reset: «v.clear() → »;",
        ];
        assert_eq!(texts, expected);
    }
}
