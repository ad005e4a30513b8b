//! Pairs the lines that a statement tells of with those of a layout, and weighs how they differ.
//!
//! A cost of 1 is that of leaving out a line that the statement spells out.

use simpan_format::sketch::{Count, Id, Line, Part, Term};

use super::{
    items::{Item, Items},
    lines::{Outline, Told},
    literal::{count, is_list, is_side},
};
use crate::phrase::Expr;

/// What a line costs of which the statement says nothing, or little.
const VAGUE: f64 = 0.5;

/// The told line `at`, in the reading that suits a layout's `line`.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub at: usize,
    pub items: &'a Items,
    pub line: Line,
}

#[derive(Clone, Copy)]
struct Row {
    line: Line,
    /// The count of its table, if it is the row of one.
    table: Option<Count>,
}

fn rows(parts: &[Part], block: Option<Count>, all: &mut Vec<Row>) {
    for part in parts {
        match *part {
            Part::Line(line) => {
                let table = block.filter(|_| parts.len() == 1);
                all.push(Row { line, table })
            }
            Part::Repeat(count, ref body) => rows(body, Some(count), all),
        }
    }
}

/// The cheapest pairing, in order, and what it costs.
pub(super) fn align<'a>(outline: &'a Outline, parts: &[Part]) -> (f64, Vec<Pair<'a>>) {
    let mut all = Vec::new();
    rows(parts, None, &mut all);
    // The line that ends the input is not among those told.
    all.pop_if(|_| matches!(parts, [.., Part::Repeat(Count::Marked, _), _]));
    let skipped = |it: &Told| if it.items.is_counted || it.times.is_some() { 1.0 } else { VAGUE };
    // For each number of told lines, the best pairing with the rows so far.
    let mut best = vec![(0.0, Vec::new())];
    for (at, told) in outline.lines.iter().enumerate() {
        best.push((best[at].0 + skipped(told), Vec::new()));
    }
    for &row in &all {
        let mut next: Vec<(f64, Vec<Pair>)> = vec![(best[0].0 + VAGUE, Vec::new())];
        for (at, told) in outline.lines.iter().enumerate() {
            let paired = told.readings().zip(0..).map(|(items, rank)| {
                let pairs = [&best[at].1[..], &[Pair { at, items, line: row.line }]].concat();
                let given =
                    pairs.iter().flat_map(|it| it.items.singles.iter().zip(it.line.singles()));
                let fit = Fit { outline, told, items, row, given: given.collect() };
                (best[at].0 + fit.cost() + 0.05 * f64::from(rank), pairs)
            });
            let unpaired = [
                (best[at + 1].0 + VAGUE, best[at + 1].1.clone()),
                (next[at].0 + skipped(told), next[at].1.clone()),
            ];
            // Of equal pairings, the one whose lines come earliest.
            next.extend(unpaired.into_iter().chain(paired).min_by(|a, b| a.0.total_cmp(&b.0)));
        }
        best = next;
    }
    best.pop().unwrap_or_default()
}

/// One reading of a told line, against one row.
struct Fit<'a> {
    outline: &'a Outline,
    told: &'a Told,
    items: &'a Items,
    row: Row,
    /// The single items so far, with their fields.
    given: Vec<(&'a Item, Id)>,
}

impl Fit<'_> {
    fn cost(&self) -> f64 {
        // A count such as `2*N-1` that the statement does not give is mostly a coincidence.
        let is_odd = |said: Option<&Expr>, found: Option<Count>| {
            let term = found.and_then(Count::term);
            term.is_some_and(|it| it != Term::plain(it.fields()[0]))
                && (said.is_none() || self.differs(said, found))
        };
        let length = self.items.list.as_ref().and_then(|list| list.1.as_ref());
        self.rows()
            + self.tokens()
            + 0.3 * f64::from(is_odd(self.told.times.as_ref(), self.row.table))
            + 0.3 * f64::from(is_odd(length, self.row.line.array))
            + 0.6 * f64::from(self.is_grid_by_chance())
    }

    fn differs(&self, said: Option<&Expr>, found: Option<Count>) -> bool {
        let names = self.given.iter().filter_map(|it| Some((&it.0.name.as_ref()?.word[..], it.1)));
        let said = said.and_then(|said| count(said, &Vec::from_iter(names)));
        said.is_some_and(|said| Some(said) != found)
    }

    /// Whether the row is as wide as a number of which nothing suggests that it is a width.
    fn is_grid_by_chance(&self) -> bool {
        let Row { line, table, .. } = self.row;
        let Some(width) = line.array.and_then(Count::term).map(|it| it.fields()[0]) else {
            return false;
        };
        let is_width = |(item, _): &(&Item, Id)| {
            is_side(&item.label) || item.name.iter().any(|it| self.outline.factors.contains(it))
        };
        let is_told = self.items.list.is_some() && line.singles == self.items.singles.len()
            || self
                .items
                .named()
                .any(|it| it.indices.len() == 2 || regex!(r"_\(?\w,? ?[jc]").is_match(&it.word))
            || regex!("행렬|격자|지도|칸|배열").is_match(&self.told.label);
        table.is_some()
            && width < line.first
            && !is_told
            && !self.given.iter().filter(|it| it.1 == width).any(is_width)
    }

    fn rows(&self) -> f64 {
        let (times, table) = (self.told.times.as_ref(), self.row.table);
        match (self.told.is_many, table) {
            (true, Some(_)) if self.differs(times, table) => 0.6,
            (true, None) if times.is_some() => 0.8,
            (true, None) => 0.4,
            (false, Some(_)) => 0.5,
            _ => 0.0,
        }
    }

    fn tokens(&self) -> f64 {
        let (Self { told, items, .. }, Row { line, table, .. }) = (self, self.row);
        let (singles, is_row) = (items.singles.len(), table.is_some());
        let is_text = self.outline.has_spaces
            && !items.is_counted
            && regex!("문장|문자열|텍스트").is_match(&told.label);
        let last = self.outline.lines.iter().rfind(|it| it.is_many);
        let has_forms = self.outline.has_forms && last.is_some_and(|it| std::ptr::eq(it, *told));
        match (&items.list, line.array) {
            (_, array) if has_forms => f64::from(array != Some(Count::Free) || line.singles != 1),
            (None, Some(Count::Free)) if is_text && line.singles == 0 => 0.0,
            _ if is_text && singles == 1 && line.fields().len() > 1 => 1.0,
            // The list may be all of the line, or all but a name or a number before it.
            (Some((_, length)), Some(_)) => {
                let more = Expr::Whole(line.singles as i128 - singles as i128);
                let rest = length.clone().map(|it| Expr::binary('-', it, more));
                let is_off = [length, &rest].iter().all(|it| self.differs(it.as_ref(), line.array));
                0.4 * f64::from(is_off) + 0.2 * f64::from(singles != line.singles)
            }
            // The list may be the characters of a word, or the column of a table.
            (Some(_), None) if line.singles == singles + 1 => 0.2 * f64::from(!is_row),
            (Some(_), None) if is_row && told.times.is_none() => 0.2,
            (Some((_, Some(length))), None) if length.constant().is_none() => 1.0,
            (Some(_), None) => 0.6,
            (None, Some(_)) if singles == 1 && line.singles == 0 => {
                0.1 * f64::from(items.is_counted && !is_list(told))
            }
            (None, None) if singles == line.singles => 0.2 * f64::from(is_list(told)),
            (None, None) if is_list(told) => 0.5,
            // "구멍의 개수 M과 그 높이" names only the count.
            (None, Some(Count::Tied(term)))
                if singles == line.singles && term.fields()[0] >= line.first =>
            {
                0.1
            }
            // Lines of several forms.
            (None, Some(Count::Free)) if line.singles == 1 && is_row => {
                let has_forms = regex!("쿼리|질의|명령|연산|형[식태]").is_match(&told.label);
                if has_forms || items.named().next().is_none() { 0.1 } else { 0.7 }
            }
            (None, _) if items.is_counted => 0.6,
            (None, None) if singles == 1 && line.singles > 2 && !is_row => 0.4,
            (None, Some(_)) if is_row && singles > 1 => 0.3,
            (None, _) => 0.1,
        }
    }
}
