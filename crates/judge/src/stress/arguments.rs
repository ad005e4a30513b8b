//! The problem that the arguments of a stress test make, with what lies around the solution.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use simpan_problems::Tests;
use simpan_runner::{Error, Source};
use simpan_text::say::{daily, stress as say};

use crate::{
    compare::Checker,
    problem::{
        Code, Generator, Origin, Problem,
        files::{read_file, testlib_above},
    },
    reading::{Clues, Reach},
    settings::Settings,
    solution::{USUAL_FUNCTION, is_function, parameters},
};

/// So many stored tests are run before a search.
const STORED_TESTS: usize = 10;

/// What to compare a solution with, on which inputs, and for how long.
///
/// ```
/// use simpan_judge::{Settings, Stress};
/// use simpan_runner::{Language, Source};
///
/// let folder = tempfile::tempdir()?;
/// let (reference, format) = (folder.path().join("right.py"), folder.path().join("format"));
/// std::fs::write(&reference, "print(int(input()) % 7)")?;
/// std::fs::write(&format, "N:1..1000")?;
///
/// let mut stress = Stress::default();
/// (stress.clues.references, stress.format) = (vec![reference], Some(format));
/// let (mine, settings) = (Source::new("mine.py", Language::Python, "print(input())"), Settings::default());
/// let report = stress.run(&stress.problem(&mine, &settings)?, &mine, &settings)?;
/// assert_eq!(report.counterexample.unwrap().input, "7\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Stress {
    /// The statement and the references. With no reference, a solution is compared with itself.
    pub clues: Clues,
    /// The input format. Without one or a generator, it is guessed from the statement and the samples.
    pub format: Option<PathBuf>,
    /// Valid inputs.
    pub samples: Vec<PathBuf>,
    /// Programs that print an input for the seed that is their argument.
    pub generators: Vec<PathBuf>,
    /// A program that reads an input, and ends with code 0 if it is valid.
    pub validator: Option<PathBuf>,
    /// How outputs are compared.
    pub checker: Option<Checker>,
    /// Compare on this input alone, with the name that messages give it.
    pub input: Option<(String, String)>,
    /// Stop after comparing so many inputs.
    pub tests: Option<usize>,
    /// Stop after this long. With neither limit it is 20 s.
    pub time: Option<Duration>,
    /// Which inputs are made.
    pub seed: u64,
    /// A new folder, to write all this into as a problem.
    pub keep: Option<PathBuf>,
}

impl Stress {
    /// The problem that the search is run on.
    pub fn problem(&self, solution: &Source, settings: &Settings) -> Result<Problem, Error> {
        let reach = match self.samples.is_empty() {
            _ if self.format.is_some() || !self.generators.is_empty() => Reach::Statement,
            true => Reach::All,
            false => Reach::AllButTests,
        };
        let mut problem = self.clues.gather(solution, reach)?;
        // A game's format only reads, and draws nothing.
        if matches!(problem.tests(), Some(Tests::Plan(_))) {
            problem = self.clues.gather(solution, Reach::Statement)?;
        }
        self.add_programs(&mut problem, solution);
        problem.origin = Origin::Stress;
        problem.about.name = "stress".to_owned();
        problem.about.title.get_or_insert_with(|| say::title().get(settings.locale).to_owned());
        problem.time = settings.time_limit.map_or(problem.time, |it| it.max(problem.time));
        problem.megabytes = problem.megabytes.max(settings.memory_limit.unwrap_or_default());
        problem
            .basis
            .retain(|it| self.clues.references.iter().all(|path| *it != daily::answers_of(path)));
        self.add_inputs(&mut problem, solution)?;
        if self.input.is_none() && self.generators.is_empty() {
            let guessed = problem.guess_format(settings.locale);
            guessed
                .or_else(|error| if problem.generators.is_empty() { Err(error) } else { Ok(()) })?;
        }
        Ok(problem)
    }

    fn add_programs(&self, problem: &mut Problem, solution: &Source) {
        let code =
            |path: &PathBuf| Code { encoding: self.clues.encoding.clone(), ..Code::at(path) };
        let is_described = problem.is_a_folder();
        let is_stated = !matches!(problem.checker, Checker::Usual | Checker::Unstated);
        let found = (is_described || is_stated).then(|| problem.checker.clone());
        problem.checker = self
            .checker
            .clone()
            .or(found)
            .or_else(|| self.folders_checker())
            .unwrap_or(Checker::Unstated);
        problem.private.push(solution.path().to_owned());
        problem.validators.extend(self.validator.iter().map(code));
        problem.generators.retain(|it| it.seeded);
        for path in &self.generators {
            let name = path.display().to_string();
            problem.generators.push(Generator {
                name,
                code: code(path),
                seeded: true,
                answer: None,
            });
        }
        let checker = if let Checker::Program(path) = &problem.checker { Some(path) } else { None };
        let tools = self.generators.iter().chain(&self.validator).chain(checker);
        problem.headers.extend(tools.filter_map(|path| testlib_above(path.parent()?)).take(1));
    }

    fn add_inputs(&self, problem: &mut Problem, solution: &Source) -> Result<(), Error> {
        let references =
            problem.references.iter().map(Code::source).collect::<Result<Vec<_>, _>>()?;
        let function = references.iter().chain([solution]).find(|it| is_function(it));
        let mut samples = Vec::new();
        for path in &self.samples {
            // A function's sample may be the statement's whole table, results and all.
            let text = read_file(path)?;
            let calls = function
                .and_then(|it| simpan_format::calls(&text, parameters(it, USUAL_FUNCTION)).ok());
            samples
                .extend(calls.unwrap_or_else(|| vec![text]).into_iter().map(|text| (path, text)));
        }
        if problem.samples.is_empty()
            && problem.groups.is_empty()
            && !problem.interface.is_function()
        {
            let example =
                samples.iter().map(|it| &it.1).chain(self.input.iter().map(|it| &it.1)).next();
            problem.guess_interface(function.is_some(), example.map(String::as_str));
        }
        if let Some(path) = &self.format {
            problem.set_format(Some(path), read_file(path)?)?;
        }
        let stored = problem.groups.drain(..).flat_map(|group| group.tests).take(STORED_TESTS);
        let stored = Vec::from_iter(stored);
        problem.add_samples(&stored)?;
        for (path, text) in samples {
            let case = problem.admit(text).map_err(|mut it| {
                // The user may not know that one was found.
                if let Some(found) = problem.format.as_ref().filter(|_| self.format.is_none()) {
                    it.cause = daily::by_the_format(&it.cause, &found.name);
                }
                it.in_file(path.display())
            })?;
            if problem.samples.iter().all(|it| it.1 != case) {
                problem.samples.push((path.clone(), case));
            }
        }
        Ok(())
    }

    /// How outputs are compared in the problem's folder that a reference belongs to.
    fn folders_checker(&self) -> Option<Checker> {
        self.clues.references.iter().find_map(|path| {
            let is_its = path.file_name()?.to_string_lossy().starts_with("correct");
            let folder = Path::new(".").join(path.parent()?);
            (is_its && folder.join("metadata.yaml").is_file()).then_some(())?;
            Some(Problem::load(&folder).ok()?.checker)
        })
    }
}
