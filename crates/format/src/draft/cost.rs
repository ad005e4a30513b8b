//! What a layout costs, in bits: its own description, and the samples' tokens given it.
//!
//! A count that the input states makes a length free, and a field whose tokens are alike makes them
//! cheap, so the layout that explains the most wins. Prices are lower for what statements do often;
//! they were fitted to public samples, and docs/draft.md has the result.

use super::{
    integer, is_bits,
    shape::{Count, Id, Line, Part, Term},
};

/// The sizes of more numbers than this tell no more.
const TELLING: u32 = 100;

/// What it costs when one number counts a second thing.
pub(super) const AGAIN: f64 = 1.0;

/// Tokens that are alike: words, decimals, or integers of about one size.
#[derive(Clone, Copy)]
pub(super) struct Sort(u8);

impl Sort {
    const COUNT: usize = 9;
    /// The sorts below this one are not numbers.
    const DECIMAL: u8 = 2;

    pub(super) fn is_word(self) -> bool {
        self.0 < Self::DECIMAL
    }

    pub(super) fn of(token: &str) -> Self {
        let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());

        Self(match integer(token) {
            _ if is_bits(token) => 1,
            None if super::decimal_places(token).is_some() => Self::DECIMAL,
            None if digits(token) => 8,
            None if token.len() == 1 => 0,
            None => 1,
            Some(..0) => 3,
            Some(0..10) => 4,
            Some(10..100) => 5,
            Some(100..1000) => 6,
            Some(1000..100_000) => 7,
            Some(_) => 8,
        })
    }
}

/// How often each sort has come in a field.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally([u32; Sort::COUNT]);

impl Tally {
    pub(super) fn add(&mut self, sort: Sort) {
        self.0[usize::from(sort.0)] += 1;
    }

    /// What some of these tokens cost if nothing is known of their place.
    pub(super) fn price(&self, some: &Self) -> f64 {
        let total = f64::from(self.0.iter().sum::<u32>());
        let sorts = self.0.iter().zip(some.0).filter(|(_, count)| *count > 0);
        sorts.map(|(&all, count)| f64::from(count) * (total / f64::from(all)).log2()).sum()
    }

    /// How much the sizes of numbers count when there are this many. In a long input they drift, and
    /// at full weight any layout that cuts it into stretches would win.
    pub(super) fn weight(&self) -> f64 {
        (f64::from(TELLING) / f64::from(self.0.iter().sum::<u32>())).min(1.0)
    }

    /// The length of a code that learns the shares of the sorts as it goes.
    pub(super) fn bits(&self, weight: f64) -> f64 {
        let total = f64::from(self.0.iter().sum::<u32>());
        let counts = self.0.iter().filter(|&&count| count > 0).map(|&count| f64::from(count));
        let tokens: f64 = counts.clone().map(|count| count * (total / count).log2()).sum();
        let sorts = counts.count() as f64;
        let (words, numbers) = self.0.split_at(Sort::DECIMAL.into());
        let mixed = words.iter().any(|&n| n > 0) && numbers.iter().any(|&n| n > 0);
        let shares = (sorts - 1.0).max(0.0) * (total + 1.0).log2() / 2.0;
        // Numbers of several sizes share a field far more often than numbers and words do.
        if mixed { tokens + shares + 6.0 } else { (tokens + shares) * 0.6 * weight }
    }
}

/// A length that nothing in the input announces.
pub(super) fn unstated(length: usize) -> f64 {
    0.2 + (length as f64 + 1.0).log2()
}

/// A form of query not seen before. Any number could start one, so it is weaker evidence than a word.
pub(super) fn new_form(numbered: bool) -> f64 {
    if numbered { 2.0 } else { 0.0 }
}

/// The description of a whole layout.
pub(super) fn layout<'a>(parts: impl IntoIterator<Item = &'a Part>) -> f64 {
    let mut pricer = Pricer { scope: Vec::new(), used: Vec::new(), lines: 0 };
    parts.into_iter().map(|part| pricer.part(part)).sum()
}

/// What is wrong with a finished layout: a first line mostly counts something.
pub(super) fn idle_head(parts: &[Part]) -> f64 {
    let (head, rest) = match parts {
        [Part::Line(head), rest @ ..] => (head, rest),
        [Part::Repeat(Count::Fixed(_), _), ..] => return 4.0,
        _ => return 1.4,
    };
    let mut counts = parts.iter().flat_map(Part::terms).flat_map(Term::fields);
    let idle = !rest.is_empty() && !counts.any(|field| head.singles().contains(&field));
    if idle { 1.5 } else { 0.0 }
}

struct Pricer {
    /// The lines whose single tokens can be counts here, each with its number.
    scope: Vec<(Line, usize)>,
    used: Vec<Id>,
    lines: usize,
}

impl Pricer {
    fn part(&mut self, part: &Part) -> f64 {
        match part {
            Part::Line(line) => {
                self.scope.push((*line, self.lines));
                let array = match line.array {
                    None => 0.0,
                    Some(Count::Free) if line.singles == 1 => 5.0,
                    Some(count) => {
                        4.0 + self.count(count, false) + 4.5 * line.singles.min(1) as f64
                    }
                };
                self.lines += 1;
                // Pairs and triples are everywhere; wider records are not.
                2.0 + 1.7 * line.singles as f64
                    + line.singles.saturating_sub(3) as f64 * 1.1
                    + array
            }
            Part::Repeat(count, body) => {
                let records = matches!(body[..], [Part::Line(Line { singles: 2.., .. })]);
                // A fixed number of rows of a fixed width is a board; other such rows are records.
                let width = match body[..] {
                    [Part::Line(Line { singles: 0, array: Some(Count::Fixed(width)), .. })] => {
                        width
                    }
                    _ => 0,
                };
                let board = match (count, width) {
                    (Count::Fixed(_), 1..) => -3.0,
                    (_, 1..=6) => 3.0,
                    _ => 0.0,
                };
                // The number of cases is no length inside a case.
                let mut inner = body.iter().flat_map(Part::terms);
                let is_reused = body.len() > 1 && inner.any(|it| Some(it) == count.term());
                let count = self.count(*count, records) + board + if is_reused { 6.0 } else { 0.0 };
                // A count of counts, with no line between, is better told as one product.
                let nested = matches!(body[..], [Part::Repeat(Count::Tied(_), _)]);
                let outer = self.scope.len();
                let body: f64 = body.iter().map(|part| self.part(part)).sum();
                self.scope.truncate(outer);
                count + body + if nested { 6.0 } else { 0.0 }
            }
        }
    }

    /// `records`: it counts pairs or the like, whose count mostly comes after a size, as in `N M`.
    fn count(&mut self, count: Count, records: bool) -> f64 {
        let term = match count {
            Count::Tied(term) => term,
            Count::Fixed(count) => return 3.5 + (count as f64).log2(),
            Count::Free => return 6.0,
            Count::Marked => return -5.0,
        };
        let [a, b] = term.fields();
        let form = match term {
            Term::Linear { times: 1, plus: 0, .. } => 0.0,
            Term::Linear { times: 1, plus: -1, .. } => 4.5,
            Term::Linear { times: 2, plus: 0, .. } => 5.0,
            Term::Linear { times: 1, .. } => 6.0,
            Term::Linear { .. } => 7.0,
            Term::Product(..) if a == b => 4.0,
            Term::Sum(..) | Term::Product(..) => 5.5,
        };
        form + self.field(a, records) + if a == b { 0.0 } else { self.field(b, records) }
    }

    fn field(&mut self, field: Id, records: bool) -> f64 {
        let stated = self.scope.iter().find(|(line, _)| line.singles().contains(&field));
        let Some(&(line, number)) = stated else { return 0.0 };
        let passed = (line.first..field).filter(|earlier| !self.used.contains(earlier)).count();
        let place =
            if records && passed < 2 { 0.3 * (1 - passed) as f64 } else { 1.1 * passed as f64 };
        let again = self.used.contains(&field);
        self.used.push(field);
        let distance = 0.2 * (self.lines - number).min(5) as f64;
        place + distance + 0.5 * (line.singles as f64).log2() + if again { AGAIN } else { 0.0 }
    }
}
