//! The layout that a statement describes, taken at its word.

use simpan_format::sketch::{Count, Id, Line, Part, Term};

use super::lines::{Outline, Told};
use crate::phrase::Expr;

/// The layout, if the statement says enough, and whether any of it is a guess. Strings may be `spaced`.
pub(super) fn literal(outline: &Outline, spaced: bool) -> Option<(Vec<Part>, bool)> {
    let (mut parts, mut case) = (Vec::new(), Vec::new());
    let mut known = Known { spaced, has_signs: outline.has_signs, ..Known::default() };
    for (at, told) in outline.lines.iter().enumerate() {
        if told.in_case && case.is_empty() {
            known.idle.clear();
        }
        // Before the first line, no name has a value to count with.
        let is_counted = told.times.as_ref().is_some_and(|it| it.constant().is_some());
        let is_open = !is_counted && parts.is_empty() && !told.in_case;
        let times = match (told.is_many, &outline.mark) {
            (false, _) => None,
            (true, Some(_)) if is_open => Some(Count::Marked),
            (true, None) if is_open => Some(Count::Free),
            (true, _) => Some(known.count(told.times.as_ref())?),
        };
        let line =
            Part::Line(if outline.has_forms && told.is_many && at + 1 == outline.lines.len() {
                known.fields += 2;
                Line { first: known.fields - 2, singles: 1, array: Some(Count::Free) }
            } else {
                known.line(told, times)?
            });
        let part = times.map_or(line.clone(), |times| Part::Repeat(times, vec![line]));
        if told.in_case { &mut case } else { &mut parts }.push(part);
    }
    if !case.is_empty() {
        let cases = match (&parts[..], &outline.mark) {
            ([Part::Line(Line { singles: 1, array: None, .. })], _) => Count::Tied(Term::plain(0)),
            ([], Some(_)) => Count::Marked,
            ([], None) => Count::Free,
            _ => return None,
        };
        parts.push(Part::Repeat(cases, case));
    }
    if let (Some((mark, _)), Some(Part::Repeat(Count::Marked, _))) = (&outline.mark, parts.last()) {
        parts.push(Part::Line(Line {
            first: known.fields,
            singles: mark.split(' ').count(),
            array: None,
        }));
    }
    (!parts.is_empty()).then_some((parts, known.is_guess))
}

/// What the lines so far have given.
#[derive(Default)]
struct Known<'a> {
    spaced: bool,
    has_signs: bool,
    is_guess: bool,
    fields: usize,
    names: Vec<(&'a str, Id)>,
    /// The numbers that look like counts, and have counted nothing yet.
    idle: Vec<Id>,
    /// Those that look like the sides of a grid.
    sides: Vec<Id>,
}

impl<'a> Known<'a> {
    /// A count as it is said. If it is not, the first idle number is the count.
    fn count(&mut self, said: Option<&Expr>) -> Option<Count> {
        let count = match said {
            Some(said) => count(said, &self.names)?,
            None => {
                self.is_guess |= self.idle.len() > 1;
                Count::Tied(Term::plain(*self.idle.first()?))
            }
        };
        self.idle.retain(|id| count.term().is_none_or(|term| !term.fields().contains(id)));
        Some(count)
    }

    fn line(&mut self, told: &'a Told, times: Option<Count>) -> Option<Line> {
        let (items, label) = (&told.items, &told.label[..]);
        let mut line = Line { first: self.fields, singles: items.singles.len(), array: None };
        self.names.extend(named(told, line));
        let is_apart = regex!("공백(을 사이|으로 구)|구분").is_match(label) && !self.spaced;
        let is_word =
            regex!("문자|문장|글자|(공백|빈 ?칸) ?없이|붙어").is_match(label) && !is_apart;
        let height = times.and_then(Count::term).map(|term| term.fields()[0]);
        let side = height
            .filter(|height| self.sides.contains(height) && !regex!("간선|번호").is_match(label));
        match &items.list {
            Some(_) if is_word => line.singles += 1,
            // "N개의 줄에 A_1, …, A_N" has one a line.
            Some((item, Some(length)))
                if item.name.is_some()
                    && side.is_none()
                    && times.is_some()
                    && count(length, &self.names) == times =>
            {
                line.singles += 1
            }
            Some((_, length)) => {
                line.array =
                    Some(self.count(length.as_ref()).or(length.as_ref().map(|_| Count::Free))?)
            }
            None if line.singles > 1 => {
                self.is_guess |= side.is_some() || !items.is_counted && !told.is_many
            }
            None if side.is_some() && (is_word || self.has_signs && !is_apart) => line.singles = 1,
            None if let Some(height) = side => {
                let width =
                    self.sides.iter().find(|side| self.idle.contains(side)).unwrap_or(&height);
                // The cells may have no spaces between them, and the other side may be no side.
                let is_usual = |id: &Id| {
                    self.names.iter().any(|it| it.1 == *id && "NMRCHWnmrchw".contains(it.0))
                };
                self.is_guess |=
                    !(is_usual(width) && regex!("정수|수[가들]|원소|구분").is_match(label));
                (line.singles, line.array) = (0, Some(Count::Tied(Term::plain(*width))));
            }
            None if told.is_many && !items.is_counted && label.contains("간선") => {
                line.singles = 2
            }
            None if is_list(told)
                || !told.is_many
                    && !items.is_counted
                    && !is_word
                    && !self.idle.is_empty()
                    && !counts(label) =>
            {
                (line.singles, line.array) = (0, Some(self.count(None)?));
            }
            None => {
                let is_vague = !items.is_counted
                    && !is_word
                    && regex!("정보|그림|상태|모양|좌표|위치|쿼리|명령|연산|식|^$").is_match(label);
                let may_be_list = !told.is_many
                    && !self.idle.is_empty()
                    && regex!("차례|순서|각").is_match(label)
                    && !is_word;
                self.is_guess |= is_vague || may_be_list;
                line.singles = 1;
            }
        }
        if self.spaced
            && line.singles == 1
            && (is_word || !counts(label) && !regex!("정수|자연수").is_match(label))
        {
            (line.singles, line.array) = (0, Some(Count::Free));
        }
        for (id, item) in line.singles().zip(&items.singles).filter(|_| !told.is_many) {
            let is_bare = regex!("^([두세네] )?(개의 )?(정수|자연수|수)?$").is_match(&item.label)
                && item
                    .name
                    .as_ref()
                    .is_some_and(|it| matches!(&it.word[..], "N" | "M" | "n" | "m"));
            self.idle.extend((is_bare || counts(&item.label)).then_some(id));
            self.sides.extend(is_side(&item.label).then_some(id));
        }
        self.fields = line.fields().end;
        Some(line)
    }
}

pub(super) fn is_side(label: &str) -> bool {
    regex!("크기|[세가]로|(^| )[행열]|높이|너비").is_match(label)
}

pub(super) fn counts(label: &str) -> bool {
    regex!("(개수|갯수|횟수|[^는든은한된힌인정] 수|길이|크기|[세가]로)([가를인 ]|$)")
        .is_match(label)
}

/// Whether a line's one name stands for many values, as `A_i` does.
pub(super) fn is_list(told: &Told) -> bool {
    !told.is_many
        && !told.counts
        && (told.items.named().any(|name| name.word.ends_with("_i") || name.indices == ["i"])
            || told.items.singles.len() == 1 && regex!("(수|원소)들[이을]").is_match(&told.label))
}

fn named(told: &Told, line: Line) -> impl Iterator<Item = (&str, Id)> {
    let names = told.items.singles.iter().zip(line.singles());
    names.filter_map(|(item, id)| Some((&item.name.as_ref()?.word[..], id)))
}

/// An expression as a layout's count, which is told by its values.
pub(super) fn count(expr: &Expr, names: &[(&str, Id)]) -> Option<Count> {
    let find = |word: &str| {
        let same = names.iter().rfind(|it| it.0 == word);
        same.or_else(|| names.iter().rfind(|it| it.0.replace('_', "").eq_ignore_ascii_case(word)))
            .map(|it| it.1)
    };
    let mut ids: Vec<Id> =
        expr.names().iter().map(|name| find(&name.word)).collect::<Option<_>>()?;
    // A name may cancel out, as N does from line N+2 to line N+M+1.
    let raised = |id| expr.value(&|name| Some(if find(&name.word) == id { 9 } else { 7 }));
    ids.retain(|&id| raised(Some(id)) != raised(None));
    let Some((&a, &b)) = ids.first().zip(ids.last()) else {
        return Some(Count::Fixed(raised(None)?.try_into().ok().filter(|&count| count > 0)?));
    };
    let at =
        |x: i128, y: i128| expr.value(&|name| Some(if find(&name.word)? == a { x } else { y }));
    let (value, plus) = (at(100, 7)?, at(0, 0)?);
    let times = at(1, 1)?.checked_sub(plus)?;
    let term = match value {
        _ if a == b && times > 0 && Some(value) == times.checked_mul(100)?.checked_add(plus) => {
            Term::Linear { times: times.try_into().ok()?, of: a, plus: plus.try_into().ok()? }
        }
        107 if a != b => Term::Sum(a.min(b), a.max(b)),
        700 | 10_000 => Term::Product(a.min(b), a.max(b)),
        _ => return None,
    };
    Some(Count::Tied(term))
}
