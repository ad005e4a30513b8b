//! What the other builds of a program say of it.

use std::{
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
};

use simpan_text::Text;

use crate::{Build, Error, Program, Ran, Style, Verdict, joined, locked};

type Other = Result<Option<Program>, Error>;

/// A program that may pass by luck. Dropping this ends the builds that were begun for it.
pub struct Suspicion {
    build: Build,
    styles: Vec<Style>,
    interrupt: &'static AtomicBool,
    begun: Mutex<Vec<JoinHandle<Other>>>,
    finding: OnceLock<Text>,
    /// What the compiler says may not be set.
    warning: OnceLock<Option<Text>>,
}

impl Suspicion {
    /// `None` if its language has no other builds.
    pub fn of(build: &Build, interrupt: &'static AtomicBool) -> Option<Self> {
        let (begun, finding, warning) = Default::default();
        let styles = build.language.executor().other_styles(build);
        (!styles.is_empty()).then(|| {
            let build = Build { abandoned: Some(Arc::default()), ..build.clone() };
            Self { build, styles, interrupt, begun, finding, warning }
        })
    }

    /// Starts on the other builds, so that they are ready once the program has passed.
    pub fn begin(&self) {
        let mut begun = locked(&self.begun);
        for &style in self.styles.iter().skip(begun.len()) {
            let (build, interrupt) = (self.build.clone(), self.interrupt);
            begun.push(thread::spawn(move || build.in_style(style, interrupt)));
        }
    }

    /// The other builds that this machine can make, in the order to try them.
    pub fn programs(&self) -> Result<Vec<(Style, Program)>, Error> {
        self.begin();
        let begun = Vec::from_iter(locked(&self.begun).drain(..));
        // One that gave up may need the mends that the program itself got.
        let in_full = &Build { abandoned: None, ..self.build.clone() };
        let finish = |style: Style, begun: JoinHandle<Other>| {
            let built = joined(begun.join()).transpose();
            let built = built.or_else(|| in_full.in_style(style, self.interrupt).transpose())?;
            Some(built.map(|it| (style, it)))
        };
        thread::scope(|scope| {
            let each = self.styles.iter().zip(begun);
            let all =
                Vec::from_iter(each.map(|(&style, it)| scope.spawn(move || finish(style, it))));
            all.into_iter().filter_map(|it| joined(it.join())).collect()
        })
    }

    /// Keeps the first thing that a sanitizer finds on a test that passes.
    pub fn note(&self, finding: Option<Text>) {
        finding.into_iter().for_each(|it| drop(self.finding.set(it)));
    }

    /// That finding.
    pub fn finding(&self) -> Option<Text> {
        self.finding.get().cloned()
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

impl Drop for Suspicion {
    fn drop(&mut self) {
        self.build.abandoned.iter().for_each(|flag| flag.store(true, Ordering::Relaxed));
        // Its folders have to go before simpan ends.
        locked(&self.begun).drain(..).for_each(|it| drop(it.join()));
    }
}
