//! How to read one of a program's grids as the board of the right play.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
};

use simpan_problems::Picture;

use super::{
    symbols::{held, symbols},
    trace::{At, Layout, Stage, State, Trace, cells},
};

/// How often something has to be seen before it is believed.
const ENOUGH: usize = 2;

/// A way to compare a grid with frames.
pub(super) struct Reading<'a> {
    layout: Layout,
    /// A symbol with no value is not compared.
    symbols: BTreeMap<&'a str, &'a str>,
    /// If not, a number stands for itself.
    recodes_numbers: bool,
    /// The stages that the grid shows.
    stages: BTreeSet<Stage>,
    /// For a kind of frame, the probe at which such a step has ended. A board that is right only
    /// half-way through a step does not count.
    checkpoints: HashMap<u32, usize>,
    /// How many changes of a cell it followed in the lessons.
    evidence: usize,
}

/// How a grid kept up with a play.
#[derive(Default)]
pub(super) struct Followed {
    /// Frames, each with the state that shows it.
    pub(super) matches: Vec<(usize, usize)>,
    /// The frames that none shows.
    pub(super) misses: Vec<usize>,
}

/// What the lessons say of one stage.
#[derive(Default)]
struct Tally {
    /// The steps that were followed, and the cells that they changed.
    steps: usize,
    cells: usize,
    /// The passing tests in which all such steps were followed, and those in which one was not.
    kept: usize,
    broken: usize,
}

impl<'a> Reading<'a> {
    /// The one that most speaks for, and of equals the plainest. `None` if too little speaks for any.
    pub(super) fn learn(lessons: &[Trace<'a>], goes_on: &dyn Fn() -> bool) -> Option<Self> {
        let held = Vec::from_iter(lessons.iter().map(held));
        let readings = Layout::all().take_while(|_| goes_on()).flat_map(|layout| {
            let symbols = symbols(layout, lessons, &held);
            [false, true].map(|recodes_numbers| {
                let (stages, checkpoints, evidence) = Default::default();
                let symbols = symbols.clone();
                Self { layout, symbols, recodes_numbers, stages, checkpoints, evidence }
            })
        });
        readings.filter_map(|it| it.tried(lessons)).min_by_key(Self::doubt)
    }

    /// Less for a better reading.
    pub(super) fn doubt(&self) -> impl Ord + use<> {
        (self.recodes_numbers, Reverse(self.evidence))
    }

    /// Finds the stages that it shows, and what speaks for it.
    fn tried(mut self, lessons: &[Trace]) -> Option<Self> {
        self.stages =
            lessons.iter().flat_map(|it| (0..it.frames.len()).map(|n| it.stage(n))).collect();
        let (mut tallies, mut matched) = (BTreeMap::<Stage, Tally>::new(), BTreeSet::new());
        for lesson in lessons {
            let Followed { matches, misses } = self.follow(lesson);
            let mut before: Option<usize> = None;
            let mut kept = BTreeSet::new();
            for &(frame, _) in &matches {
                let earlier = before.replace(frame).map(|it| &lesson.frames[it]);
                let changes = earlier.map_or(0, |it| self.changes(it, &lesson.frames[frame]));
                let tally = tallies.entry(lesson.stage(frame)).or_default();
                tally.cells += changes;
                matched.extend(cells(&lesson.frames[frame].rows).map(|it| it.1));
                if changes > 0 || frame == 0 {
                    tally.steps += 1;
                    kept.insert(lesson.stage(frame));
                }
            }
            // A test that fails says nothing against a reading.
            if lesson.passes {
                let broken = BTreeSet::from_iter(misses.iter().map(|&it| lesson.stage(it)));
                kept.difference(&broken).for_each(|&it| tallies.entry(it).or_default().kept += 1);
                broken.iter().for_each(|&it| tallies.entry(it).or_default().broken += 1);
            }
        }
        // A wrong program may pass a test with a wrong board, but hardly most of them. With other
        // numbers, a grid of visited cells often fits by chance, so it has to fit every time.
        tallies.retain(|_, it| match self.recodes_numbers {
            false => it.steps >= ENOUGH && it.kept >= it.broken,
            true => it.kept >= ENOUGH && it.broken == 0,
        });
        self.evidence = tallies.values().map(|it| it.cells).sum();
        self.stages = tallies.into_keys().collect();
        // A value with which no frame was ever matched is a wrong guess.
        self.symbols.retain(|symbol, value| symbol == value || matched.contains(symbol));
        (self.evidence > ENOUGH).then_some(self)
    }

    /// Learns where steps end: at the rarest probe that always sees them, of those that `case` runs.
    pub(super) fn settle(&mut self, lessons: &[Trace], case: &Trace) {
        let mut seen = HashMap::<u32, BTreeSet<usize>>::new();
        for lesson in lessons {
            for (frame, state) in self.follow(lesson).matches {
                let frame = &lesson.frames[frame];
                // It may agree before the step has ended, in all but a cell that is not compared.
                let same = lesson.states[state..].iter().take_while(|it| self.agrees(frame, it));
                let probes = BTreeSet::from_iter(same.flat_map(|it| it.probes.iter().copied()));
                seen.entry(frame.kind).and_modify(|it| *it = &*it & &probes).or_insert(probes);
            }
        }
        let sightings = |trace: &Trace, probe: usize| {
            trace.states.iter().filter(|it| it.probes.contains(&probe)).count()
        };
        let rarest = |(kind, probes): (u32, BTreeSet<usize>)| {
            let run = probes.into_iter().filter(|&it| sightings(case, it) > 0);
            let count =
                |&probe: &usize| lessons.iter().map(|it| sightings(it, probe)).sum::<usize>();
            Some((kind, run.min_by_key(count)?))
        };
        self.checkpoints = seen.into_iter().filter_map(rarest).collect();
    }

    fn value<'s>(&'s self, symbol: &'s str) -> Option<&'s str> {
        let is_itself = !self.recodes_numbers && symbol.parse::<i64>().is_ok();
        if is_itself { Some(symbol) } else { self.symbols.get(symbol).copied() }
    }

    /// How many cells a grid has to change from one frame to another.
    fn changes(&self, from: &Picture, to: &Picture) -> usize {
        let pairs = cells(&from.rows).zip(cells(&to.rows));
        let values = pairs.filter_map(|(old, new)| self.value(old.1).zip(self.value(new.1)));
        values.filter(|(old, new)| old != new).count()
    }

    /// What a state holds in a cell of a frame.
    pub(super) fn cell<'s>(&self, frame: &Picture, state: &'s State, at: At) -> Option<&'s str> {
        let (row, column) = self.layout.place(frame, at);
        Some(state.rows.get(row)?.get(column)?)
    }

    /// A value in the play's own symbols, where one alone has it.
    pub(super) fn symbol<'s>(&'s self, value: &'s str) -> &'s str {
        let mut symbols = self.symbols.keys().filter(|it| self.value(it) == Some(value));
        match (symbols.next(), symbols.next()) {
            (Some(symbol), None) => symbol,
            _ => value,
        }
    }

    /// The cells in which a state differs from a frame.
    pub(super) fn differences(&self, frame: &Picture, state: &State) -> impl Iterator<Item = At> {
        let differs = move |&(at, symbol): &(At, &str)| {
            let held = self.cell(frame, state, at);
            held.is_none_or(|held| self.value(symbol).is_some_and(|it| it != held))
        };
        cells(&frame.rows).filter(differs).map(|it| it.0)
    }

    fn agrees(&self, frame: &Picture, state: &State) -> bool {
        self.differences(frame, state).next().is_none()
    }

    /// Whether a state is seen where steps like this frame's end.
    pub(super) fn ends(&self, frame: &Picture, state: &State) -> bool {
        self.checkpoints.get(&frame.kind).is_some_and(|it| state.probes.contains(it))
    }

    /// Matches frames with states, in order.
    pub(super) fn follow(&self, trace: &Trace) -> Followed {
        let mut followed = Followed::default();
        let frames = trace.frames.iter().enumerate();
        for (number, frame) in frames.filter(|it| self.stages.contains(&trace.stage(it.0))) {
            let mut later = followed.matches.last().map_or(0, |it| it.1)..trace.states.len();
            // It has to stay so until the step ends.
            let shows = |&from: &usize| {
                let rest = &trace.states[from..];
                self.agrees(frame, &rest[0])
                    && rest
                        .iter()
                        .find(|it| self.ends(frame, it))
                        .is_none_or(|it| self.agrees(frame, it))
            };
            match later.find(shows) {
                Some(state) => followed.matches.push((number, state)),
                None => followed.misses.push(number),
            }
        }
        followed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(board: &str) -> Vec<Vec<String>> {
        board.split('/').map(|row| row.chars().map(String::from).collect()).collect()
    }

    /// The frames of the first test that its grid misses, if the others teach how to read it. Each
    /// test is a play and a grid's states.
    fn misses(tests: &[(&str, &str)], others_pass: bool) -> Option<Vec<usize>> {
        let frame = |it| Picture { rows: rows(it), ..Picture::default() };
        let state = |it| State { rows: rows(it), writer: 0, probes: BTreeSet::new() };
        let tests = Vec::from_iter(tests.iter().map(|(play, grid)| {
            (Vec::from_iter(play.split(' ').map(frame)), Vec::from_iter(grid.split(' ').map(state)))
        }));
        let traces =
            tests.iter().map(|(frames, states)| Trace { frames, states, passes: others_pass });
        let traces = Vec::from_iter(traces);
        Some(Reading::learn(&traces[1..], &|| true)?.follow(&traces[0]).misses)
    }

    #[test]
    fn a_head_and_a_body_may_share_a_value() {
        let grows = (
            ">A../.... o>../.... .o>./.... ..o>/....",
            "0000/0000 2100/0000 2200/0000 0220/0000 0022/0000",
        );
        let turns = (
            "v.../A... o.../>... ..../o>.. ..../.o>.",
            "0000/0000 2000/1000 2000/2000 0000/2200 0000/0220",
        );
        let stays_short = (grows.0, "0000/0000 2100/0000 0200/0000 0020/0000 0002/0000");
        assert_eq!(misses(&[grows, grows, turns], true), Some(vec![]));
        assert_eq!(misses(&[stays_short, grows, turns], true), Some(vec![1, 2, 3]));
    }

    #[test]
    fn a_piece_that_is_kept_apart_stands_on_an_empty_cell() {
        let eats = ("S11/000 0S1/000 00S/000", "911/000 011/000 001/000 000/000");
        let starves = ("S1/00 0S/00", "91/00 01/00");
        assert_eq!(misses(&[starves, eats, eats], true), Some(vec![1]));
    }

    #[test]
    fn tests_that_fail_teach_a_padded_and_turned_board_up_to_their_first_wrong_step() {
        let test = ("12/34 15/36 75/86 00/00", "000/013/024 000/013/056 000/078/056 000/099/099");
        let early = (test.0, "000/013/024 000/013/059 000/078/056");
        assert_eq!(misses(&[early, test, test], false), Some(vec![1]));
    }

    #[test]
    fn a_test_that_passes_with_a_wrong_board_leaves_the_symbols_known() {
        let falls = ("RG./... .../RG.", "780/000 000/780");
        let hangs = (falls.0, "780/000 700/080");
        assert_eq!(misses(&[hangs, falls, falls, hangs], true), Some(vec![1]));
    }

    #[test]
    fn a_grid_that_only_keeps_the_input_is_no_board() {
        let test = ("12/34 21/43 43/21", "12/34");
        assert_eq!(misses(&[test; 4], true), None);
    }
}
