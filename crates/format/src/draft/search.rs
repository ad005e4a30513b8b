//! A beam search for the cheapest layout of some samples.
//!
//! A step adds a line that fits the leading sample's next one, or wraps the last few parts in a
//! repeat. So a block is learned from its first instance, and then tried on all the others.

use std::{cell::Cell, rc::Rc};

use super::{
    cost::{self, Tally},
    shape::{Count, Id, Line, Part, Term},
    sheet::{SINGLES, Scan, Sheet},
};

const STEPS: usize = 24;
const BEAM: usize = 60;
/// Of the beam, how many may have got equally far; the rest is for other readings.
const ALIKE: usize = 8;
const DEPTH: usize = 3;
/// The most times that a block comes with no count to say so.
const FIXED: usize = 100;
/// The most parts in a block.
const BLOCK: usize = 8;
/// The most single tokens that are tried as counts, besides the first line's.
const RECENT: usize = 8;
/// A sample may skip this many parts, since its count for them may turn out to be 0.
const SKIPPED: usize = 3;
/// The lines that one search may read; some tenths of a second.
const WORK: usize = 20_000_000;
/// The readings of the samples that a search is allowed however large they are.
const READINGS: usize = 40;

/// A part at the top level, and how it reads the samples.
#[derive(Clone)]
struct Node {
    part: Part,
    /// Where each sample is after it; `None` for one that does not fit.
    ends: Vec<Option<usize>>,
    /// The tokens' cost.
    bits: f64,
    /// What those tokens would cost with no layout.
    plain: f64,
}

/// The start of a layout.
#[derive(Clone, Default)]
struct State {
    nodes: Vec<Rc<Node>>,
    bits: f64,
    /// Makes states comparable that have not got equally far. Lower is better.
    score: f64,
}

impl State {
    fn fields(&self) -> usize {
        self.nodes.last().map_or(0, |node| node.part.fields().end)
    }

    fn parts(&self, from: usize) -> Vec<Part> {
        self.nodes[from..].iter().map(|node| node.part.clone()).collect()
    }

    /// Where a sample is before the node `index`.
    fn start(&self, index: usize, sample: usize) -> Option<usize> {
        index.checked_sub(1).map_or(Some(0), |before| self.nodes[before].ends[sample])
    }

    /// If its last block is counted by a number that counts nothing else, but for one, it becomes
    /// just cheaper than the state that has the count `fixed`. Such a match is seldom chance.
    fn undercut(&mut self, fixed: &Self) {
        let last = self.nodes.len() - 1;
        let node = &mut self.nodes[last];
        let Part::Repeat(Count::Tied(Term::Linear { times: 1, of, plus: plus @ (-1 | 1) }), body) =
            &node.part
        else {
            return;
        };
        let mut terms = fixed.nodes.iter().flat_map(|node| node.part.terms());
        // Rows of a fixed width may well be a board of a fixed size.
        let records = body.iter().all(|part| part.line().is_some_and(|line| line.array.is_none()));
        if records
            && node.ends == fixed.nodes[last].ends
            && !terms.any(|it| it.fields().contains(of))
        {
            // The size of a tree is mostly used again, which has its price.
            let margin = if *plus < 0 { cost::AGAIN } else { 0.0 } + 0.01;
            let saved = (self.bits - fixed.bits + margin).max(0.0);
            Rc::make_mut(node).bits -= saved;
            self.bits -= saved;
            self.score -= saved;
        }
    }

    /// Where the leading sample is.
    fn reached(&self) -> usize {
        self.start(self.nodes.len(), 0).unwrap_or(0)
    }
}

struct Search<'a> {
    sheets: &'a [&'a Sheet<'a>],
    /// Every token of every sheet.
    all: Tally,
    work: Cell<usize>,
}

/// What a layout costs, in bits, for what is known beside the samples. It is told whether the layout is
/// whole, or only the start of one.
pub type Prior<'a> = &'a dyn Fn(&[Part], bool) -> f64;

/// The cheapest layout found that fits every sheet, and its cost. The first sheet leads.
pub(super) fn search(sheets: &[&Sheet], prior: Prior) -> Option<(Vec<Part>, f64)> {
    let search = Search::new(sheets);
    let lines: usize = sheets.iter().map(|sheet| sheet.len()).sum();
    let width = (WORK / (lines * READINGS + 1)).clamp(ALIKE, BEAM);
    let mut best: Option<(Vec<Part>, f64)> = None;
    let mut beam = vec![State::default()];
    for _ in 0..STEPS {
        let mut next = Vec::new();
        for state in &beam {
            if search.work.get() < WORK.max(lines * READINGS) {
                search.expand(state, &mut next);
            }
        }
        for state in next.iter().filter(|state| search.finished(state)) {
            let parts = state.parts(0);
            let bits = state.bits + cost::idle_head(&parts) + prior(&parts, true);
            if best.as_ref().is_none_or(|(_, least)| bits < *least) {
                best = Some((parts, bits));
            }
        }
        next.retain(|state| best.as_ref().is_none_or(|(_, least)| state.bits < least + 4.0));
        for state in &mut next {
            let against = prior(&state.parts(0), false);
            (state.bits, state.score) = (state.bits + against, state.score + against);
        }
        beam = narrow(next, width);
    }
    best
}

/// The states to go on from: the shortest descriptions, which a block's first instance is among, and
/// then those that have explained the most.
fn narrow(mut states: Vec<State>, width: usize) -> Vec<State> {
    states.sort_by(|a, b| a.bits.total_cmp(&b.bits));
    let mut rest = states.split_off(states.len().min(width / 2));
    rest.sort_by(|a, b| a.score.total_cmp(&b.score));
    for state in rest {
        let alike = states.iter().filter(|other| other.reached() == state.reached()).count();
        if states.len() < width && alike < ALIKE {
            states.push(state);
        }
    }
    states
}

impl<'a> Search<'a> {
    fn new(sheets: &'a [&'a Sheet<'a>]) -> Self {
        let mut all = Tally::default();
        sheets.iter().flat_map(|sheet| sheet.sorts(0..sheet.len())).for_each(|&sort| all.add(sort));
        Self { sheets, all, work: Cell::new(0) }
    }

    fn finished(&self, state: &State) -> bool {
        let at_end =
            |(at, sheet): (usize, &&Sheet)| state.start(state.nodes.len(), at) == Some(sheet.len());
        self.sheets.iter().enumerate().all(at_end)
    }

    fn expand(&self, state: &State, next: &mut Vec<State>) {
        let (first, at, lead) = (state.fields(), state.reached(), self.sheets[0]);
        let mut values = self.values(state);
        let last = state.nodes.len();
        if let Some(width) = lead.width(at) {
            let mut lines = Vec::new();
            if width <= SINGLES {
                lines.push(Line { first, singles: width, array: None });
            }
            for singles in 0..=width.min(3) {
                let line = Line { first, singles, array: None };
                lead.load(at, line, &mut values[0]);
                let rest = width - singles;
                let tied = counts(state, last, line.singles(), &values[0]);
                let tied = tied.filter(|&(_, value)| value == rest).map(|(count, _)| count);
                let fixed = (rest > 3).then_some(Count::Fixed(rest));
                let arrays = tied.chain(fixed).chain([Count::Free]);
                lines.extend(arrays.map(|count| Line { array: Some(count), ..line }));
            }
            let lines = lines.into_iter().map(Part::Line);
            next.extend(lines.filter_map(|line| self.with(state, last, line, &mut values)));
        }
        // A block that runs to the end is in no other, and only its mark can follow it.
        let open =
            |node: &Rc<Node>| matches!(node.part, Part::Repeat(Count::Free | Count::Marked, _));
        if state.nodes.iter().any(open) {
            return;
        }
        for from in (last.saturating_sub(BLOCK)..last).rev() {
            let body = state.parts(from);
            if body[0].depth() == DEPTH {
                break;
            }
            let start = state.start(from, 0).unwrap_or(0);
            let Some(most) = (lead.len() - start).checked_div(at - start) else { continue };
            // Later instances of a block may be shorter than the first.
            let most = if body.iter().all(|part| part.depth() == 0) { most } else { lead.len() };
            let tied = counts(state, from, 0..0, &values[0]);
            let mut all: Vec<Count> =
                tied.filter(|(_, times)| (1..=most).contains(times)).map(|(c, _)| c).collect();
            let times = self.times(&body, start, &mut values[0]);
            all.extend((3..=FIXED).contains(&times).then_some(Count::Fixed(times)));
            all.push(Count::Free);
            let marked = self.sheets.iter().all(|s| s.mark.is_some() && s.mark == lead.mark);
            all.extend((marked && at < lead.len()).then_some(Count::Marked));
            let repeats = all.into_iter().map(|count| Part::Repeat(count, body.clone()));
            let start = next.len();
            next.extend(repeats.filter_map(|repeat| self.with(state, from, repeat, &mut values)));
            let is_fixed =
                |state: &&State| matches!(state.nodes[from].part, Part::Repeat(Count::Fixed(_), _));
            if let Some(fixed) = next[start..].iter().find(is_fixed).cloned() {
                next[start..].iter_mut().for_each(|state| state.undercut(&fixed));
            }
        }
    }

    /// The values of the top level's single tokens in each sample, and room for one more line's.
    fn values(&self, state: &State) -> Vec<Vec<Option<i64>>> {
        let of_sample = |(sample, sheet): (usize, &&Sheet)| {
            let mut values = vec![None; state.fields() + SINGLES];
            for (index, node) in state.nodes.iter().enumerate() {
                if let (Part::Line(line @ Line { singles: 1.., .. }), Some(at), Some(_)) =
                    (&node.part, state.start(index, sample), node.ends[sample])
                {
                    sheet.load(at, *line, &mut values);
                }
            }
            values
        };
        self.sheets.iter().enumerate().map(of_sample).collect()
    }

    /// How often a block comes in the leading sample, from the line `start` on.
    fn times(&self, body: &[Part], start: usize, values: &mut [Option<i64>]) -> usize {
        let (sheet, values) = (self.sheets[0], &mut values.to_vec());
        let tallies = &mut vec![Tally::default(); values.len()];
        let mut scan = Scan::new(sheet, start, tallies);
        let is_word = |at: usize| sheet.sorts(at..sheet.len()).first().map(|sort| sort.is_word());
        let mut once = |_: &usize| {
            is_word(scan.at) == is_word(start)
                && body.iter().all(|part| part.read(&mut scan, values).is_some())
        };
        let times = (0..sheet.len().min(FIXED + 1)).take_while(&mut once).count();
        self.work.set(self.work.get() + scan.at - start);
        times
    }

    /// The state's first `kept` nodes, and then `part`.
    fn with(
        &self,
        state: &State,
        kept: usize,
        part: Part,
        values: &mut [Vec<Option<i64>>],
    ) -> Option<State> {
        let tallies = &mut vec![Tally::default(); part.fields().end];
        let (mut ends, mut bits, mut plain) = (Vec::new(), 0.0, 0.0);
        for (sample, sheet) in self.sheets.iter().enumerate() {
            let end = state.start(kept, sample).and_then(|start| {
                let mut scan = Scan::new(sheet, start, tallies);
                let fits = part.read(&mut scan, &mut values[sample].clone());
                self.work.set(self.work.get() + scan.at - start + 20);
                bits += scan.bits;
                plain += (scan.at - start) as f64;
                fits.map(|()| scan.at)
            });
            let skipped = state.nodes[..kept].iter().filter(|node| node.ends[sample].is_none());
            if end.is_none() && (sample == 0 || skipped.count() >= SKIPPED) {
                return None;
            }
            ends.push(end);
        }
        let weight = self.all.weight();
        bits += tallies[part.fields()].iter().map(|tally| tally.bits(weight)).sum::<f64>();
        plain +=
            tallies[part.fields()].iter().map(|tally| weight * self.all.price(tally)).sum::<f64>();
        let misfits = ends.iter().filter(|end| end.is_none()).count() as f64;
        let mut nodes = state.nodes[..kept].to_vec();
        nodes.push(Rc::new(Node { part, ends, bits, plain }));
        let tokens: f64 = nodes.iter().map(|node| node.bits).sum();
        let bits = tokens + cost::layout(nodes.iter().map(|node| &node.part));
        let score = bits - nodes.iter().map(|node| node.plain).sum::<f64>() + 8.0 * misfits;
        Some(State { nodes, bits, score })
    }
}

/// The counts that the nodes before `before` and the fields `more` can state, with their values.
fn counts(
    state: &State,
    before: usize,
    more: std::ops::Range<Id>,
    values: &[Option<i64>],
) -> impl Iterator<Item = (Count, usize)> + use<> {
    let lines = state.nodes[..before].iter().filter_map(|node| node.part.line());
    let mut fields: Vec<Id> = lines.flat_map(Line::singles).chain(more).collect();
    if fields.len() > 4 + RECENT {
        fields.drain(4..fields.len() - RECENT);
    }
    let forms = [(1, 0), (1, -1), (1, 1), (2, 0), (2, -1), (2, 1), (3, 0)];
    let linear = |&of: &Id| forms.map(|(times, plus)| Term::Linear { times, of, plus });
    let squares = fields.iter().map(|&of| Term::Product(of, of));
    let pairs = fields.windows(2).flat_map(|w| [Term::Sum(w[0], w[1]), Term::Product(w[0], w[1])]);
    let terms = fields.iter().flat_map(linear).chain(squares).chain(pairs);
    let valued = |term: Term| Some((Count::Tied(term), term.value(values)?.try_into().ok()?));
    terms.filter_map(valued).collect::<Vec<_>>().into_iter()
}
