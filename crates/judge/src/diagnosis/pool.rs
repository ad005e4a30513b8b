//! The small tests on which a wrong solution and its mutants are compared.

use std::{collections::HashSet, sync::Arc, time::Duration};

use simpan_explain::{Play, Suite};
use simpan_format::Shrinker;
use simpan_problems::Purpose;
use simpan_runner::{Error, Limits, NEVER, Program, Ran};

use crate::{
    problem::{Answer, Case, Test, Voucher},
    referee::{NoVerdict, Referee},
    report::Counterexample,
    solution::{RunMode, Setup},
};

const MOST_TESTS: usize = 120;
const MOST_NEIGHBOURS: usize = 20;
/// A larger input is left out, unless it is the counterexample.
const LARGEST: usize = 16 << 10;
const PATIENCE: Duration = Duration::from_millis(500);
/// A play with more cells in a frame, or with more cases, is not followed.
const LARGEST_PLAY: [usize; 2] = [400, 10];

pub(super) struct Pool<'a> {
    referee: &'a Referee<'a>,
    setup: &'a Setup,
    /// Each has its answer, if any is known.
    cases: Vec<Case>,
}

/// Keeps the inputs that a shrinker offers, and takes none.
struct Neighbours<'a>(&'a String, Vec<String>);

impl Shrinker<String> for Neighbours<'_> {
    fn best(&self) -> &String {
        self.0
    }

    fn first(
        &mut self,
        count: usize,
        make: impl Fn(&String, usize) -> Option<String> + Sync,
    ) -> Option<usize> {
        self.1
            .extend((0..count).step_by(count.div_ceil(4).max(1)).filter_map(|it| make(self.0, it)));
        None
    }

    fn spent(&self) -> bool {
        self.1.len() >= MOST_NEIGHBOURS
    }
}

impl<'a> Pool<'a> {
    /// `None` if the counterexample itself gets no answer now.
    pub(super) fn gather(
        referee: &'a Referee,
        setup: &'a Setup,
        found: &Counterexample,
        is_over: &dyn Fn() -> bool,
    ) -> Result<Option<Self>, Error> {
        let problem = referee.problem;
        let mut near = Neighbours(&found.case.text, Vec::new());
        let can_answer = problem.has_reference() || problem.answers_itself();
        referee
            .format()
            .filter(|_| can_answer && found.input.len() <= LARGEST)
            .inspect(|it| it.shrink(&mut near));
        let voucher = problem.voucher_of_new_inputs();
        let neighbour =
            |text: String| Case { text: text.into(), answer: None, voucher, ..found.case.clone() };
        let given = found.cases().chain(near.1.into_iter().take(MOST_NEIGHBOURS).map(neighbour));

        // Each stage gives tests from all over it, so that an early end leaves out no kind.
        let stages = problem.stages(false).into_iter().filter(|it| it.purpose != Purpose::Speed);
        let spread = |tests: Vec<Test>| {
            tests.into_iter().enumerate().map(|(index, test)| ((index as u16).reverse_bits(), test))
        };
        let mut listed = Vec::from_iter(stages.flat_map(|stage| {
            let mut tests = Vec::from_iter(spread(stage.tests));
            tests.sort_by_key(|it| it.0);
            tests.into_iter().map(|it| it.1).enumerate()
        }));
        listed.sort_by_key(|it| it.0);

        let (mut cases, mut seen) = (Vec::<Case>::new(), HashSet::new());
        for test in given.map(|it| Test::Given(it, None)).chain(listed.into_iter().map(|it| it.1)) {
            let is_first = seen.is_empty();
            if !is_first && (cases.is_empty() || cases.len() == MOST_TESTS || is_over()) {
                break;
            }
            let mode = RunMode::warm(&NEVER).with_patience((!is_first).then_some(PATIENCE));
            let answered = referee.input(&test, &mode).and_then(|case| {
                let is_new = seen.insert((Arc::clone(&case.text), case.is_second_call));
                if !is_new && found.flaky && case.text == found.case.text {
                    return Ok(cases.first().cloned());
                }
                let is_wanted = is_first || is_new && case.text.len() <= LARGEST;
                let answer = is_wanted.then(|| referee.answer_if_any(&case, &mode)).transpose()?;
                Ok(answer.map(|it| Case {
                    answer: it.map(|it| it.text),
                    voucher: Voucher::Author,
                    ..case
                }))
            });
            match answered {
                Ok(case) => cases.extend(case),
                Err(NoVerdict::Discard(..)) => {}
                Err(NoVerdict::Error(error)) => return Err(error),
            }
        }
        Ok((!cases.is_empty()).then_some(Self { referee, setup, cases }))
    }

    /// The boards of a test's right play.
    pub(super) fn play(&self, test: usize) -> Play {
        let text = Some(&self.cases[test].text).filter(|it| it.len() <= LARGEST / 8);
        let scene =
            text.zip(self.referee.rules.as_ref()).and_then(|(text, rules)| rules.scene(text));
        let reels = scene
            .iter()
            .filter(|it| it.reels <= LARGEST_PLAY[1])
            .flat_map(|it| (0..it.reels).map(|reel| it.open(reel).1));
        reels
            .flat_map(|it| it.boards(LARGEST_PLAY[0]).into_iter().enumerate())
            .filter(|it| !it.1.rows.is_empty() && it.1.headings.is_empty())
            .collect()
    }
}

impl Suite for Pool<'_> {
    fn count(&self) -> usize {
        self.cases.len()
    }

    fn run(
        &self,
        program: &Program,
        arguments: &[&str],
        test: usize,
        limits: &Limits,
    ) -> Result<(bool, Ran), Error> {
        let (case, mode, interface) =
            (&self.cases[test], RunMode::warm(&NEVER), &self.setup.interface);
        let (ran, written) = interface.run(
            (program, arguments),
            &self.referee.problem.feed(case),
            limits,
            &mode,
            &|| {},
        )?;
        let Some(answer) = case.answer.clone().filter(|_| ran.ending.verdict().is_none()) else {
            return Ok((ran.ending.verdict().is_none(), ran));
        };
        match self.referee.check(
            case,
            Answer::new(answer),
            &interface.output(ran.clone(), written),
            &mode,
        ) {
            Ok(checked) => Ok((checked.marked.mistake.is_none(), ran)),
            Err(NoVerdict::Discard(..)) => Ok((false, ran)),
            Err(NoVerdict::Error(error)) => Err(error),
        }
    }
}
