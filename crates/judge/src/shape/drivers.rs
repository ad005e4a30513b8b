//! Building a solution together with the drivers of its problem.

use simpan_runner::{Build, Error, Language, Program, Source};
use simpan_text::{Text, say::judge as say};

use super::{
    DRIVER_FILES, Shape,
    habits::{point_at_input, regex, remove_caller},
};
use crate::{Problem, Settings, spec::Spec};

/// What the drivers of every problem use.
const LOADERS: [(&str, &str); 2] = [
    ("SimpanLoader.java", include_str!("SimpanLoader.java")),
    ("simpan_loader.py", include_str!("simpan_loader.py")),
];

/// The driver files for one solution, which a problem may still fit to it.
pub(crate) struct Drivers(Vec<(&'static str, String)>);

impl Drivers {
    fn of(problem: &Problem, language: Language) -> Self {
        let own = problem.files("drivers").filter(|(name, _)| serves(name, language));
        let mut files: Vec<_> = own.collect();
        if !files.is_empty() {
            files.extend(LOADERS.into_iter().filter(|(name, _)| serves(name, language)));
        }
        Self(files.into_iter().map(|(name, text)| (name, text.to_owned())).collect())
    }

    pub(crate) fn edit(&mut self, file: &str, edit: impl FnOnce(&str) -> String) {
        if let Some((_, text)) = self.0.iter_mut().find(|(name, _)| *name == file) {
            *text = edit(text);
        }
    }

    pub(crate) fn remove(&mut self, file: &str) {
        self.0.retain(|(name, _)| *name != file);
    }
}

/// Whether a driver file is for a language. One in C is written so that it is C++ too.
pub(crate) fn serves(file: &str, language: Language) -> bool {
    match Language::of(file.as_ref()) {
        Some(Language::C) => language.is_c_family(),
        other => other == Some(language),
    }
}

/// A solution, adapted and compiled.
pub(crate) struct Prepared {
    pub(crate) warnings: Vec<Text>,
    /// The problem's shape, unless the solution needs a file that the problem does not name.
    pub(crate) shape: Shape,
    /// The program, or the compiler's log.
    pub(crate) program: Result<Program, String>,
}

/// Adapts a copy of the solution and compiles it.
pub(crate) fn build<S: Spec>(
    problem: &Problem,
    solution: &Source,
    settings: &Settings,
) -> Result<Prepared, Error> {
    let (mut source, language) = (solution.clone(), solution.language());
    if !problem.languages().any(|served| served == language) {
        let served: Vec<&str> = problem.languages().map(Language::name).collect();
        let cause = say::no_driver(problem.name(), language.name(), &served.join(", "));
        return Err(Error::Input(cause));
    }
    let (mut shape, mut drivers) = (S::SHAPE, Drivers::of(problem, language));
    let mut build = Build::new(language).sanitize(settings.sanitize);
    let mut warnings = S::adapt(&mut source, &mut drivers);

    match &mut shape {
        Shape::Program { files } => {
            warnings.extend(source.adapt(files.as_slice().as_flattened()));
            let [input, output] = files.unwrap_or(DRIVER_FILES);
            if let Some(line) = point_at_input(&mut source, input) {
                warnings.push(say::input_file_supplied(line));
                *files = Some([input, output]);
            }
        }
        Shape::Function(name) if !defines(&source, name) => {
            let warnings = vec![say::no_function(source.path(), name, problem.name())];
            return Ok(Prepared { warnings, shape: S::SHAPE, program: Err(String::new()) });
        }
        Shape::Function(name) => {
            if language == Language::Java {
                let method = source.function(name).map_or(0, |method| method.body.start);
                let class = qualified_name(&source, method, "$");
                drivers.edit("SimpanLoader.java", |text| text.replace("LEARNERS_CLASS", &class));
                let usual = problem
                    .starter(language)
                    .is_some_and(|it| it.contains(&format!("class {class} ")));
                if !usual && warnings.is_empty() {
                    warnings.push(say::other_class(&class.replace('$', "."), problem.name()));
                }
            }
            warnings.extend(remove_caller(&mut source, name).map(say::caller_removed));
            warnings.extend(source.adapt(&[]));
            build = build.entry(match language {
                Language::Java => "SimpanDriver",
                Language::Python => "simpan_driver",
                _ => "driver",
            });
        }
    }

    for (name, text) in &drivers.0 {
        build = build.support(name, text);
    }
    let included = drivers.0.iter().any(|(_, text)| text.contains("#include \"solution.cpp\""));
    let build = match included {
        true => build.included("solution.cpp", source),
        false => build.solution("solution", source),
    };
    let built = build.compile(settings.interrupt)?;
    warnings.extend(built.warnings);
    Ok(Prepared { warnings, shape, program: built.program })
}

/// Whether the file has the function, and is not just a harness that calls it. In doubt it has,
/// and the compiler speaks.
fn defines(source: &Source, function: &str) -> bool {
    let header =
        regex(&format!(r"\b{function}\s*(=|\([^;{{}}]*\)[^;{{}}()]*\{{)|\bdef\s+{function}\b"));
    // Rust has no site to take the name from.
    source.language() == Language::Rust
        || source.function(function).is_some()
        || header.is_match(source.code())
}

/// The names of the classes around an offset, outermost first.
pub(crate) fn qualified_name(source: &Source, at: usize, separator: &str) -> String {
    let mut around = source.classes();
    around.retain(|class| class.body.contains(&at));
    around.sort_by_key(|class| class.depth);
    around.iter().map(|class| class.name.as_str()).collect::<Vec<_>>().join(separator)
}
