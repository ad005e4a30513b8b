//! Reads whole samples under a layout, and notes what each field has.

use super::{
    field::{Extent, Field},
    is_bits,
    shape::{Count, Line, Part, Reader, Term},
};

/// A field is compared with the first and the last few things stated before it.
const TERMS: usize = 6;

/// The fields of a layout, before any sample.
pub(super) fn fields(parts: &[Part]) -> Vec<Field> {
    let mut fields = Vec::new();
    declare(parts, &[], Vec::new(), &mut fields);
    fields
}

fn declare(parts: &[Part], repeats: &[Count], mut terms: Vec<Term>, fields: &mut Vec<Field>) {
    let state = |terms: &mut Vec<Term>, term: Option<Term>| {
        terms.extend(term.filter(|term| !terms.contains(term)));
        if terms.len() > 2 * TERMS {
            terms.remove(TERMS);
        }
    };
    let in_table = !repeats.is_empty() && parts.len() == 1;
    for part in parts {
        match part {
            Part::Line(line) => {
                for field in line.singles() {
                    fields.push(Field::new(*line, None, repeats, in_table, &terms));
                    fields[field].next =
                        Some(field + 1).filter(|next| line.singles().contains(next));
                    state(&mut terms, Some(Term::plain(field)));
                }
                if let Some(count) = line.array {
                    state(&mut terms, count.term());
                    fields.push(Field::new(*line, line.array, repeats, in_table, &terms));
                }
            }
            Part::Repeat(count, body) => {
                state(&mut terms, count.term());
                declare(body, &[repeats, &[*count]].concat(), terms.clone(), fields);
            }
        }
    }
}

/// Notes one sample, given as the tokens of its lines, and keeps those too if `keep`. `gaps` says which
/// lines follow a blank one. `None` if it does not fit, which leaves the fields spoiled.
pub(super) fn record<'a>(
    parts: &[Part],
    fields: &mut [Field],
    lines: impl Iterator<Item = impl Iterator<Item = &'a str> + Clone> + Clone,
    gaps: &[bool],
    keep: bool,
) -> Option<()> {
    let time = fields.iter().filter_map(|field| field.rows.last()).map(|row| row.time).max();
    let values = &mut vec![None; fields.len()];
    let time = keep.then(|| time.unwrap_or(0));
    let mut recorder = Recorder { left: lines.clone().count(), lines, gaps, fields, time };
    parts.iter().try_for_each(|part| part.read(&mut recorder, values))?;
    recorder.repeated(Count::Fixed(1), parts, 1);
    (recorder.left == 0).then_some(())
}

struct Recorder<'f, L> {
    lines: L,
    left: usize,
    gaps: &'f [bool],
    fields: &'f mut [Field],
    /// `None` where the tokens are not kept.
    time: Option<u32>,
}

impl<'a, L: Iterator<Item: Iterator<Item = &'a str> + Clone>> Reader for Recorder<'_, L> {
    fn lines_left(&self) -> usize {
        self.left
    }

    fn line(&mut self, line: Line, values: &mut [Option<i64>]) -> Option<usize> {
        let mut tokens = self.lines.next()?.peekable();
        let key = tokens.peek().copied().unwrap_or_default();
        self.left -= 1;
        if self.gaps.split_off_first() == Some(&true) && self.time.is_some() {
            let first = &mut self.fields[line.first];
            first.gaps.push(first.rows.len());
        }
        self.time = self.time.map(|time| time + 1);
        for field in line.singles() {
            let token = tokens.next()?;
            let (_, value) = self.fields[field].see(std::iter::once(token), values, self.time);
            values[field] = value.filter(|_| !is_bits(token));
        }
        let rest = match line.array {
            Some(_) => {
                let array = &mut self.fields[line.singles().end];
                array.see_form(key, tokens.clone(), values, self.time);
                array.see(tokens, values, self.time).0
            }
            None => tokens.count(),
        };
        Some(line.singles + rest)
    }

    fn repeated(&mut self, _: Count, body: &[Part], times: usize) {
        for line in body.iter().filter_map(Part::line) {
            for field in &mut self.fields[line.fields()] {
                Extent::widen(&mut field.times, times);
                field.groups.extend(self.time.map(|_| field.rows.len()));
                for own in field.after_keys.iter_mut().flat_map(|it| it.values_mut().flatten()) {
                    own.groups.extend(self.time.map(|_| own.rows.len()));
                }
            }
        }
    }
}
