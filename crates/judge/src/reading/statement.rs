//! What a statement gives a problem: its examples, its limits, and a guess at its format.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    time::Duration,
};

use simpan_runner::{Error, Language, Site};
use simpan_statement::{Answers, Statement};
use simpan_text::{Excerpt, Locale, Text, say::daily as say};

use crate::{
    compare::Checker,
    problem::{
        About, Case, Origin, Problem, Voucher,
        files::{MOST_MEGABYTES, MOST_SECONDS},
        lines_of,
    },
    solution::{Interface, USUAL_FUNCTION},
};

/// Programmers states none, and allows about this much.
const ON_PROGRAMMERS: (Duration, u64) = (Duration::from_secs(10), 2048);
/// A format is guessed from at most so many stored tests, of at most so many bytes.
const STORED_EXAMPLES: (usize, u64) = (10, 256 << 10);

impl Problem {
    /// The problem that a statement alone gives. `path` is what messages call the text.
    pub fn stated_in(path: &Path, text: &str) -> Result<Self, Error> {
        let mut problem = Self::new(Origin::Gathered, About::default());
        let statement = read(path, text)?;
        problem.take_limits(&statement);
        problem.take_examples(path.to_owned(), statement);
        Ok(problem)
    }

    /// For a problem that no folder describes.
    pub(super) fn take_limits(&mut self, statement: &Statement) {
        self.about.title.clone_from(&statement.title);
        self.set_origin(statement.origin.clone());
        let capped = |time: Duration| time.min(Duration::from_secs(MOST_SECONDS));
        if let Some(time) = statement.time.or(statement.times.values().min().copied()) {
            (self.time, self.states_its_time) = (capped(time), true);
        }
        self.megabytes = statement.megabytes.map_or(self.megabytes, |it| it.min(MOST_MEGABYTES));
        let everyone = Language::ALL.iter().filter(|_| statement.no_extra_time);
        let times =
            everyone.map(|it| (it.name().to_lowercase(), self.time)).chain(statement.times.clone());
        let times = times.map(|(language, time)| (language, capped(time).as_millis() as u32));
        self.about.time_limits_ms =
            Some(times.collect()).filter(|it: &BTreeMap<_, _>| !it.is_empty());
        self.checker = match statement.answers {
            Answers::Exact => Checker::Usual,
            Answers::Unstated => Checker::Unstated,
            Answers::Near(tolerance) => Checker::Float(tolerance),
            Answers::AnyOrder => Checker::Unordered,
            Answers::Several => Checker::Missing,
        };
        if let Some(parameters) = &statement.parameters {
            self.interface = Interface::function(USUAL_FUNCTION, Some(parameters.len()));
        }
    }

    pub(super) fn set_origin(&mut self, origin: Option<String>) {
        self.about.origin = origin;
        if self.site() == Site::Programmers {
            (self.time, self.megabytes) = ON_PROGRAMMERS;
            self.states_its_time = true;
        }
    }

    /// Adds those that it does not have yet.
    pub(super) fn take_examples(&mut self, path: PathBuf, statement: Statement) {
        let before = self.samples.len();
        for (number, example) in (1..).zip(&statement.examples) {
            match self.conform(example.input.clone()) {
                Ok(text)
                    if self.samples.iter().any(|it| lines_of(&it.1.text).eq(lines_of(&text))) => {}
                Ok(text) => {
                    // Compiled rules may be varied, and answer for themselves.
                    let answer = self.rules.is_none().then(|| example.output.clone().into());
                    self.samples
                        .push((path.clone(), Case { answer, ..Case::new(text, Voucher::Author) }));
                }
                // A built-in problem may write its inputs otherwise than the site's table does.
                Err(_) if self.rules.is_some() => {}
                Err(mistake) => {
                    self.warnings.push(say::example_left_out(number, &path, &mistake.cause))
                }
            }
        }
        let added = self.samples.len() - before;
        self.basis.extend((added > 0).then(|| say::found_in(&say::examples(added), &path)));
        self.statement = Some((path, statement));
    }

    /// Unless it has a format, guesses one from its statement, or else from its samples.
    pub fn guess_format(&mut self, locale: Locale) -> Result<(), Error> {
        if self.format.is_some() {
            return Ok(());
        }
        let stored = self.groups.iter().flat_map(|group| &group.tests);
        let stored =
            stored.filter(|it| it.input.metadata().is_ok_and(|it| it.len() <= STORED_EXAMPLES.1));
        let stored =
            Vec::from_iter(stored.take(STORED_EXAMPLES.0).filter_map(|it| self.open(it).ok()));
        let texts = Vec::from_iter(self.samples().chain(stored.iter().map(|it| &it.text[..])));
        let drafted = || match texts.is_empty() {
            true => Err(simpan_text::say::stress::no_inputs()),
            false => simpan_format::draft(&texts, Some(self.interface.is_function()), locale),
        };
        let text = match &self.statement {
            Some((_, statement)) => {
                statement.format(&texts, locale).or_else(|cause| drafted().or(Err(cause)))
            }
            None => drafted(),
        };
        Ok(self.set_format(None, text.map_err(Error::Input)?)?)
    }

    /// Guesses a format where a reference has little else to be compared on, or a statement gives the bounds.
    pub fn guess_if_useful(&mut self, locale: Locale) {
        let is_bare = self.origin == Origin::Gathered && self.generators.is_empty();
        if self.has_reference()
            && (is_bare || self.statement.is_some())
            && let Err(Error::Input(cause)) = self.guess_format(locale)
            && is_bare
        {
            self.warnings.push(cause);
        }
    }

    /// Takes its guessed format to be right, and returns the text that says so.
    pub fn confirm_format(&mut self) -> Option<&str> {
        let file = self.format.as_mut().filter(|file| file.guessed)?;
        (file.text, file.guessed) = (simpan_format::confirmed(&file.text), false);
        Some(&file.text)
    }
}

pub(super) fn read(path: &Path, text: &str) -> Result<Statement, Error> {
    Statement::read(text)
        .map_err(|cause: Text| Excerpt::whole(cause).in_file(path.display()).into())
}
