//! One student's files, and which of them is the solution.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

use minijinja::HtmlEscape;
use simpan_runner::{Error, Language, Source, decode, regex};
use simpan_text::{
    Locale, Text,
    say::{grade as say, runner},
};

use super::{
    class::Submission,
    handed_in::{is_archive, is_work, listed},
    home::{Gathered, Placed},
    task::Mark,
};

/// What the sites call a solution's file.
pub(super) const USUAL_STEMS: [&str; 4] = ["main", "solution", "usersolution", "user"];

pub(super) struct Student {
    pub(super) name: String,
    /// The folder that holds only this student's files. `None` if the source lies among classmates'.
    pub(super) home: Option<PathBuf>,
    gathered: Gathered,
}

impl Student {
    pub(super) fn of(submission: &Submission) -> Result<Self, Error> {
        let gathered = Gathered::of(&submission.places)?;
        Ok(Self { name: submission.name.clone(), home: gathered.home(), gathered })
    }

    /// The different sources that the student has: none if nothing was handed in, and an error if
    /// nothing that was can be read.
    pub(super) fn sources(&self, encoding: Option<&str>) -> Result<Vec<Source>, Error> {
        let mut files = Vec::from_iter(self.gathered.files.iter().filter(|it| is_work(&it.path)));
        files.sort_by_key(|it| (it.shown.as_os_str().len(), &it.shown));
        let (mut sources, mut refusal) =
            (Vec::<Source>::new(), self.gathered.refusals.first().cloned().map(Error::Input));
        for Placed { path, .. } in files {
            match Source::read(path, encoding).map(|it| it.at_home(self.home.as_deref())) {
                _ if is_archive(path) => {
                    refusal = refusal.or(Some(Error::Input(say::packed(path))))
                }
                Ok(source) if sources.iter().any(|it| it.text() == source.text()) => {}
                Ok(source) => {
                    sources.extend(Some(source).filter(|it| !it.code().trim().is_empty()))
                }
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        refusal.filter(|_| sources.is_empty()).map_or(Ok(sources), Err)
    }

    /// The solution among several sources. `is_named_in` says whether a path names the problem, and
    /// `trial` how well a file does on a sample.
    pub(super) fn choose(
        &self,
        mut sources: Vec<Source>,
        is_named_in: impl Fn(&str) -> bool,
        trial: impl Fn(&Source) -> Result<u8, Error>,
    ) -> Result<Source, Error> {
        let stem =
            |it: &Source| it.path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let own = |it: &Source| self.inner(it.path()).to_string_lossy().into_owned();
        keep_best(&mut sources, |it| Ok(is_named_in(&own(it))))?;
        keep_best(&mut sources, trial)?;
        let all = sources.clone();
        let is_helper = |it: &Source| {
            all.iter().any(|other| stem(other) != stem(it) && !other.mentions(&stem(it)).is_empty())
        };
        keep_best(&mut sources, |it| {
            Ok((USUAL_STEMS.contains(&&*stem(it).to_lowercase()), !is_helper(it)))
        })?;
        match sources.len() {
            1 => Ok(sources.remove(0)),
            _ => Err(Error::Input(say::several_solutions(&Text::join(
                sources.iter().map(|it| Text::verbatim(own(it))),
                ", ",
            )))),
        }
    }

    /// A path from the student's folder on.
    fn inner<'a>(&self, path: &'a Path) -> &'a Path {
        self.home.iter().find_map(|home| path.strip_prefix(home).ok()).unwrap_or(path)
    }

    /// A page for the student, without the folders that hold our copies, what was `handed_in` and the `problem`.
    pub(super) fn with_own_names<'a>(
        &self,
        page: &str,
        handed_in: impl Iterator<Item = &'a Path>,
        problem: &Path,
    ) -> String {
        let spell = |path: &Path| HtmlEscape(&path.display().to_string()).to_string();
        let home = self.home.iter().flat_map(|home| {
            [[spell(&home.join("")), String::new()], [spell(home), spell(self.name.as_ref())]]
        });
        let places = handed_in.filter_map(|it| Some([spell(it), spell(it.file_name()?.as_ref())]));
        // Only as the start of a file's path, since a short one could be a division in the student's code.
        let folder = |path: &Path| spell(&path.join(""));
        let places =
            places.chain(problem.file_name().map(|name| [folder(problem), folder(name.as_ref())]));
        let mut renamings = Vec::from_iter(home.chain(places));
        renamings.sort_by_key(|[ours, _]| Reverse(ours.len()));
        renamings.iter().fold(page.to_owned(), |page, [ours, own]| page.replace(ours, own))
    }

    /// The mark with remarks on what was passed over, and with each path as it was handed in.
    pub(super) fn as_handed_in(&self, mut mark: Mark) -> Mark {
        let refusals = self.gathered.refusals.iter().filter(|&it| Some(it) != mark.error.as_ref());
        let remarks = Vec::from_iter(refusals.cloned().chain(self.passed_over(&mark)));
        mark.warnings.extend(remarks);
        let renamings = self.gathered.renamings();
        let restored = |text: &str| {
            renamings
                .iter()
                .fold(text.to_owned(), |text, [ours, theirs]| text.replace(ours, theirs))
        };
        for said in mark.error.iter_mut().chain(&mut mark.warnings) {
            let [en, ko] = [Locale::En, Locale::Ko].map(|it| restored(said.get(it)));
            if en != said.get(Locale::En) {
                *said = Text::new(en, ko);
            }
        }
        mark.path = mark.path.map(|it| restored(&it.to_string_lossy()).into());
        mark
    }

    /// A remark on the files that had no part in the mark, sources first.
    fn passed_over(&self, mark: &Mark) -> Option<Text> {
        let (mut used, mut rest): (Vec<&Placed>, Vec<&Placed>) =
            self.gathered.files.iter().partition(|it| {
                Some(&it.path) == mark.path.as_ref()
                    || mark.warnings.contains(&runner::neighbour(&it.path))
            });
        while let Some(file) = used.pop() {
            let headers = included_by(&file.path);
            used.extend(
                rest.extract_if(.., |it| headers.iter().any(|name| it.path.ends_with(name))),
            );
        }
        // An error already says what became of the sources.
        let error = mark.error.as_ref().map(Text::to_string).unwrap_or_default();
        rest.retain(|it| {
            !is_work(&it.path) || !error.contains(&*self.inner(&it.path).to_string_lossy())
        });
        rest.sort_by_key(|it| !is_work(&it.path));
        let rest = rest.iter().map(|it| Text::verbatim(it.shown.display()));
        listed(self.gathered.left.iter().cloned().chain(rest)).map(|files| say::passed_over(&files))
    }
}

/// The names of the files that a C or C++ source, or a header, includes from beside it.
fn included_by(path: &Path) -> Vec<String> {
    let may_include = Language::of(path).is_none_or(Language::is_c_family);
    let bytes = may_include.then(|| fs::read(path).ok()).flatten().unwrap_or_default();
    let text = decode(&bytes);
    let includes = regex!(r#"#\s*include\s*"(?:[^"\n]*[/\\])?([^"\n]+)""#).captures_iter(&text);
    includes.map(|it| it[1].to_owned()).collect()
}

/// Keeps those with the highest score. A single one is not even scored.
fn keep_best<S: Ord>(
    sources: &mut Vec<Source>,
    score: impl Fn(&Source) -> Result<S, Error>,
) -> Result<(), Error> {
    if sources.len() > 1 {
        let scores = sources.iter().map(score).collect::<Result<Vec<S>, Error>>()?;
        let mut is_best = scores.iter().map(|score| Some(score) == scores.iter().max());
        sources.retain(|_| is_best.next() == Some(true));
    }
    Ok(())
}
