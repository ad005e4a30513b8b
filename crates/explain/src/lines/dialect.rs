//! How probes are written in each language. Their code is in `runtimes/`.

use simpan_runner::{Language, regex};

pub(super) struct Dialect {
    /// What is called with a probe's number.
    pub(super) probe: &'static str,
    /// What stands before and after such a call, to put it before an expression. A `)` ends it all.
    pub(super) sequence: [&'static str; 2],
    /// Writes down the variable `{name}` of `{depth}` dimensions, and gives the `{probe}`'s number.
    pub(super) see: &'static str,
    /// The array that says which mutant runs at each site. `None` where a source needs no compiler.
    pub(super) chosen: Option<&'static str>,
    /// How many probes run in a few milliseconds.
    pub(super) steps: u64,
    /// What goes before the first statement, given the runtime's text.
    head: fn(&str, &str) -> String,
    runtime: Runtime,
}

enum Runtime {
    /// A file of this name beside the program.
    File(&'static str, &'static str),
    /// A warm run loads only the program's own file anew.
    Head(&'static str),
    /// The same, in the program's own package.
    Tail(&'static str),
}

/// Where the head goes.
pub(super) const HEAD: &str = "\0";

const PYTHON: Dialect = Dialect {
    probe: "simpan_at",
    sequence: ["", " or ("],
    see: "simpan_see({probe}, {number}, lambda: {name})",
    chosen: None,
    steps: 20_000,
    head: |_, _| "\nfrom simpan_lines import simpan_at, simpan_see\n".to_owned(),
    runtime: Runtime::File("simpan_lines.py", include_str!("runtimes/simpan_lines.py")),
};

const C: Dialect = Dialect {
    probe: "simpan_at",
    sequence: ["(", ", "],
    see: "(SIMPAN_PUT{depth}({name}), simpan_saw({own}, {number}), {probe})",
    chosen: Some("simpan_chosen"),
    steps: 300_000,
    head: |_, _| include_str!("runtimes/simpan_lines.h").to_owned(),
    runtime: Runtime::File("simpan_lines.c", include_str!("runtimes/simpan_lines.c")),
};

const JAVA: Dialect = Dialect {
    probe: "SimpanLines.at",
    // With the constant, a variable that the condition sets is still known to be set.
    sequence: ["(", " || true) && ("],
    see: "SimpanLines.see({probe}, {number}, {name})",
    chosen: Some("SimpanLines.CHOSEN"),
    steps: 200_000,
    head: |_, _| String::new(),
    runtime: Runtime::Tail(include_str!("runtimes/SimpanLines.java")),
};

const JAVASCRIPT: Dialect = Dialect {
    probe: "simpanAt",
    sequence: ["(", ", "],
    see: "simpanSee({probe}, {number}, () => {name})",
    chosen: None,
    steps: 100_000,
    head: |runtime, copy| {
        let is_module = regex!(r#"(?m)^\s*import\b\s*[\w{*"']"#).is_match(copy);
        let load = if is_module {
            "(await import('module')).createRequire(import.meta.url)"
        } else {
            "require"
        };
        format!("{runtime}const [simpanAt, simpanSee] = simpanLines({load});\n")
    },
    runtime: Runtime::Head(include_str!("runtimes/simpan_lines.js")),
};

pub(super) fn of(language: Language) -> Option<&'static Dialect> {
    match language {
        Language::Python => Some(&PYTHON),
        Language::C | Language::Cpp => Some(&C),
        Language::Java => Some(&JAVA),
        Language::JavaScript => Some(&JAVASCRIPT),
        _ => None,
    }
}

impl Dialect {
    /// The whole text of a copy, and the runtime's own file if it has one. `constants` are the runtime's.
    pub(super) fn complete(
        &self,
        copy: &str,
        constants: &[(&str, usize)],
    ) -> (String, Option<(&'static str, String)>) {
        let (Runtime::File(_, text) | Runtime::Head(text) | Runtime::Tail(text)) = self.runtime;
        let fill = |text: String| {
            constants.iter().fold(text, |text, (name, value)| {
                let text = text.replacen(&format!("{name} = 1"), &format!("{name} = {value}"), 1);
                text.replacen(&format!("_{name} 1\n"), &format!("_{name} {value}\n"), 1)
            })
        };
        let copy = copy.replacen(HEAD, &fill((self.head)(text, copy)), 1);
        match self.runtime {
            Runtime::File(name, _) => (copy, Some((name, fill(text.to_owned())))),
            Runtime::Head(_) => (copy, None),
            Runtime::Tail(_) => (format!("{copy}\n{}", fill(text.to_owned())), None),
        }
    }
}
