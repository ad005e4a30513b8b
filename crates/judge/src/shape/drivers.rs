//! Building a solution together with the drivers of its problem.

use simpan_runner::{Build, Error, Language, Program, Source};
use simpan_text::{Text, say};

use super::Shape;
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

/// Adapts a copy of the solution and compiles it. Gives the warnings, and the program or the
/// compiler's log.
pub(crate) fn build<S: Spec>(
    problem: &Problem,
    solution: &Source,
    settings: &Settings,
) -> Result<(Vec<Text>, Result<Program, String>), Error> {
    let (mut source, language) = (solution.clone(), solution.language());
    let mut drivers = Drivers::of(problem, language);
    let mut build = Build::new(language).sanitize(settings.sanitize);
    if !problem.languages().any(|served| served == language) {
        let served: Vec<&str> = problem.languages().map(Language::name).collect();
        let cause = say::judge::no_driver(problem.name(), language.name(), &served.join(", "));
        return Err(Error::Input(cause));
    }

    let mut warnings = S::adapt(&mut source, &mut drivers);
    let allowed_files = match S::SHAPE {
        Shape::Program { files } => files,
        Shape::Function(name) => {
            // Rust has no site to take the name from, and rustc says what is missing.
            if language != Language::Rust && source.mentions(name).is_empty() {
                let cause = say::judge::no_function(source.path(), name, problem.name());
                return Ok((vec![cause], Err(String::new())));
            }
            warnings.extend(remove_main(&mut source));
            let method = source.function(name).map_or(0, |method| method.body.start);
            let class = qualified_name(&source, method, "$");
            drivers.edit("SimpanLoader.java", |text| text.replace("LEARNERS_CLASS", &class));
            build = build.entry(match language {
                Language::Java => "SimpanDriver",
                Language::Python => "simpan_driver",
                _ => "driver",
            });
            None
        }
    };
    warnings.extend(source.adapt(allowed_files.as_slice().as_flattened()));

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
    Ok((warnings, built.program))
}

/// Takes out a `main` that would collide with the driver's, and says so.
pub(crate) fn remove_main(source: &mut Source) -> Option<Text> {
    let main = source.function("main").filter(|_| source.language().is_c_family())?;
    let line = source.line(main.whole.start);
    source.blank(main.whole);
    Some(say::judge::main_removed(line))
}

/// The names of the classes around an offset, outermost first.
pub(crate) fn qualified_name(source: &Source, at: usize, separator: &str) -> String {
    let mut around = source.classes();
    around.retain(|class| class.body.contains(&at));
    around.sort_by_key(|class| class.depth);
    around.iter().map(|class| class.name.as_str()).collect::<Vec<_>>().join(separator)
}
