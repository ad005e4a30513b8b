//! What the other builds of a program say of it, once it has passed.

use std::sync::{OnceLock, atomic::AtomicBool};

use simpan_text::Text;

use crate::{Build, Error, Program, Ran, Style, Verdict, race};

/// A program that has passed, and may have done so by luck.
pub struct Suspicion<'a> {
    build: &'a Build,
    interrupt: &'static AtomicBool,
    finding: OnceLock<Text>,
    /// What the compiler says may not be set.
    warning: OnceLock<Option<Text>>,
}

impl<'a> Suspicion<'a> {
    /// `None` if its language has no other builds.
    pub fn of(build: &'a Build, interrupt: &'static AtomicBool) -> Option<Self> {
        let (finding, warning) = Default::default();
        let has_styles = !build.language.executor().other_styles(build).is_empty();
        has_styles.then_some(Self { build, interrupt, finding, warning })
    }

    /// The other builds that this machine can make, in the order to try them.
    pub fn programs(&self, workers: usize) -> Result<Vec<(Style, Program)>, Error> {
        let styles = self.build.language.executor().other_styles(self.build);
        let build = |index: usize, _: &_| self.build.in_style(styles[index], self.interrupt);
        let programs = race(styles.len(), workers, build, |_| false)?;
        Ok(styles.iter().zip(programs).filter_map(|(&style, it)| Some((style, it?))).collect())
    }

    /// Keeps the first thing that a sanitizer finds on a test that passes.
    pub fn note(&self, finding: Option<Text>) {
        finding.into_iter().for_each(|it| drop(self.finding.set(it)));
    }

    /// That finding.
    pub fn into_finding(self) -> Option<Text> {
        self.finding.into_inner()
    }

    /// Why the program is wrong, if a run that got `verdict` in `style` shows that. Needing more time
    /// or room does not, and nor does a difference that the clock or chance may explain.
    pub fn cause(&self, style: Style, verdict: Verdict, ran: &Ran) -> Option<Text> {
        let is_wrong = matches!(verdict, Verdict::WrongAnswer | Verdict::QueryLimit);
        (is_wrong || (verdict == Verdict::RuntimeError && !ran.overflowed_stack())).then_some(())?;
        let others = || {
            let warning = self.warning.get_or_init(|| self.build.uninitialised(self.interrupt));
            warning.iter().chain(self.finding.get()).cloned().collect()
        };
        let hints: Vec<Text> = ran.finding.clone().map_or_else(others, |it| vec![it]);
        let chance = regex!(
            r"\b(time|clock|gettimeofday)\s*\(|\b(chrono|random_device)\b|\brandom(\.|\s+import)"
        );
        let may_be_random = self.build.learners().any(|source| chance.is_match(source.code()));
        (!hints.is_empty() || !may_be_random).then(|| style.luck(verdict, hints))
    }
}
