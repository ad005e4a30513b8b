//! Changes to a build that a compiler's log calls for.
//!
//! A mend is tried only when the log points at it, and kept only if the first error then goes. Most
//! add an option or a file. The few that edit the text have no other way.

use std::{collections::BTreeMap, ops::Range};

use simpan_text::{Text, say::runner as say};

use crate::{
    Build, Caching, Error, Language, Source,
    build::{Attempt, Placed},
    languages::c::visual_studio,
};

/// Changes a build as a log suggests, and returns its warnings; or `None` if it does not apply.
pub(crate) type Mend = fn(&mut Build, &str) -> Option<Vec<Text>>;

const MOST_MENDS: usize = 10;

/// The first attempt that builds, or the one that came furthest. Its mends are among its warnings.
pub(crate) fn until_built(
    mut build: Build,
    attempt: impl Fn(&Build) -> Result<Attempt, Error>,
) -> Result<Attempt, Error> {
    let (mut best, mut warnings) = (attempt(&build)?, BTreeMap::new());
    if build.is_ahead() && !best.built {
        return Ok(best);
    }
    'rounds: for _ in 0..MOST_MENDS {
        let mends = build.language.executor().mends(best.built);
        for (index, mend) in mends.iter().enumerate() {
            let mut mended = build.clone();
            let Some(said) = mend(&mut mended, &best.log) else { continue };
            if mended.caching == Caching::IfClean {
                mended.caching = Caching::Never;
            }
            let next = match attempt(&mended) {
                // Without a C++ compiler, the C compiler's word stands.
                Err(Error::Unable(_)) if mended.language != build.language => continue,
                next => next?,
            };
            if next.built || (!best.built && is_further(&next.log, &best.log, build.language)) {
                warnings.insert((best.built, index), said);
                (build, best) = (mended, next);
                continue 'rounds;
            }
        }
        break;
    }
    if best.built {
        best.folder.warnings.extend(warnings.into_values().flatten());
        best.folder.warnings.extend(visual_studio::warnings(&build));
    }
    Ok(best)
}

fn is_further(log: &str, before: &str, language: Language) -> bool {
    let is_error = |line: &&str| regex!("[eE]rror:|undefined|multiple definition").is_match(line);
    let errors = |log: &str| log.lines().filter(is_error).count();
    // C compilers list all that they find, unless a header is missing. The others stop by stages.
    let is_worse =
        language.is_c_family() && !before.contains("fatal") && errors(log) > errors(before);
    let is_worse = is_worse || is_about_an_option(log);
    !is_worse && before.lines().find(is_error).is_some_and(|first| !log.contains(first))
}

pub(crate) fn is_about_an_option(log: &str) -> bool {
    regex!(r"unrecognized command.line option|no option .?-W|invalid value .* in .-std")
        .is_match(log)
}

impl Build {
    /// Adds options for the C and C++ compilers, unless it has them already.
    pub(crate) fn add(&mut self, options: &[&str]) -> Option<()> {
        let new = !self.options.iter().any(|it| Some(&it.as_str()) == options.last());
        new.then(|| self.options.extend(options.iter().map(|&it| it.to_owned())))
    }

    /// A warning at the first place where a learner's file has a word, if one has.
    pub(crate) fn warn(&self, word: &str, warning: impl FnOnce(Text) -> Text) -> Vec<Text> {
        Vec::from_iter(self.learners().find_map(|source| source.place_of(word)).map(warning))
    }

    /// Makes the edits that `find` lists, with a warning for each learner's file that had any.
    pub(crate) fn edit(
        &mut self,
        find: impl Fn(&Source) -> Vec<(Range<usize>, String)>,
        warning: impl Fn(Text) -> Text,
    ) -> Option<Vec<Text>> {
        let mut warnings = None;
        for Placed { source, quiet, .. } in &mut self.sources {
            let edits = find(source);
            if let Some((first, _)) = edits.first() {
                let said = (!*quiet).then(|| warning(source.place(first.start)));
                warnings.get_or_insert(Vec::new()).extend(said);
                source.edit(edits);
            }
        }
        warnings
    }
}

/// Code copied from a blog is indented with no-break spaces.
pub(crate) fn web_spaces(build: &mut Build, _: &str) -> Option<Vec<Text>> {
    let plain = |(at, space): (usize, &str)| {
        (at..at + space.len(), " ".repeat(matches!(space, "\u{a0}" | "\u{3000}").into()))
    };
    let spaces = ['\u{a0}', '\u{3000}', '\u{200b}', '\u{feff}'];
    build.edit(|it| it.code().match_indices(spaces).map(plain).collect(), say::web_spaces)
}

/// A file of the solution's own, named after a class or a module that was not found.
pub(crate) fn neighbours(build: &mut Build, log: &str) -> Option<Vec<Text>> {
    let missing = regex!(r"(?:symbol: +(?:class|variable)|error: package|no module) (\S+)");
    let first = build.learners().next().or(build.sources.first().map(|it| &it.source))?;
    let mut found = missing.captures_iter(log).filter_map(|name| {
        let source =
            first.companion(format!("{}.{}", &name[1], build.language.extension()).as_ref())?;
        let is_new = build.sources.iter().all(|it| it.source.path() != source.path());
        is_new.then(|| (name[1].to_owned(), source))
    });
    let (stem, mut source) = found.next()?;
    source.adapt(&[]);
    let warning = say::neighbour(source.path());
    *build = build.clone().solution(&stem, source);
    build.caching = Caching::Never;
    Some(vec![warning])
}
