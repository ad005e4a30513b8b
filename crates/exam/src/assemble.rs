//! From a folder's sources to a build that runs in a scratch folder.

use simpan_runner::{Build, Language, Source};
use simpan_text::{Text, say::exam as say};

use crate::{
    printing,
    roles::{self, Code},
};

/// The name under which a run finds the input, if its harness opens a file.
pub(crate) const INPUT_FILE: &str = "simpan_input.txt";

pub(crate) struct Assembled {
    pub(crate) build: Build,
    /// Whether the run needs [`INPUT_FILE`].
    pub(crate) opens_input: bool,
    pub(crate) warnings: Vec<Text>,
}

pub(crate) fn assemble(code: &Code) -> Assembled {
    let mut harness = code.harness.clone();
    // A redirection is switched off and the input fed in its place: that holds for any path.
    let harness_warnings = harness.adapt(&[]);
    let opens_input = point_at_input(&mut harness);
    // Only what the learner submits is worth a warning.
    let mut warnings = Vec::new();
    if code.parts.is_empty() {
        warnings.extend(printing::beside_harness(&harness).into_iter().chain(harness_warnings));
    }

    let language = harness.language();
    let included = include_solution(&mut harness, code.parts.first());
    let mut build = Build::new(language).prefer_cpp14().solution("harness", harness.clone());
    for (index, part) in code.parts.iter().enumerate() {
        let mut part = part.clone();
        warnings.extend(drop_main(&mut part));
        warnings.extend(printing::in_solution(&part));
        warnings.extend(part.adapt(&[]));
        build = match (&included, language) {
            (Some(name), _) => build.included(name, part),
            (None, Language::Python) => build.solution(module_for(&harness, &part), part),
            (None, _) => build.solution(&format!("solution{index}"), part),
        };
    }
    Assembled { build, opens_input, warnings }
}

/// Makes a harness that opens its input by itself, as `fopen` or `new FileReader` do, find it.
fn point_at_input(harness: &mut Source) -> bool {
    let mut paths = harness.literals();
    paths.retain(|path| {
        let name = harness.text()[path.clone()].rsplit(['/', '\\']).next().unwrap_or_default();
        regex!(r"(?i)\.(txt|in|inp|dat)$").is_match(name) && !regex!("(?i)out|log").is_match(name)
    });
    let any = !paths.is_empty();
    harness.edit(paths.into_iter().map(|path| (path, INPUT_FILE.to_owned())).collect());
    any
}

/// If the harness includes a source file, makes that the solution, and returns its new name.
fn include_solution(harness: &mut Source, solution: Option<&Source>) -> Option<String> {
    let name = format!("solution.{}", solution?.language().extension());
    let included = roles::included_sources(harness).next()?;
    harness.replace(included, &name);
    Some(name)
}

/// A `main` that the learner wrote to try things out would clash with the harness's.
fn drop_main(part: &mut Source) -> Option<Text> {
    let main = part.function("main").filter(|_| part.language().is_c_family())?;
    part.blank(main.whole.clone());
    Some(say::second_main(part.place(main.whole.start)))
}

/// The name by which a Python harness imports the solution, whatever its file is called.
fn module_for<'a>(harness: &'a Source, solution: &Source) -> &'a str {
    let offered = roles::offered_by(solution);
    let imports = roles::imports(harness);
    let by_names =
        imports.iter().find(|(_, names)| names.iter().any(|name| offered.contains(*name)));
    let by_star = imports.iter().rfind(|(_, names)| names.is_empty());
    by_names.or(by_star).map_or("solution", |(module, _)| module)
}
