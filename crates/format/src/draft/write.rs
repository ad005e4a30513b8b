//! Writes a sketch as a format.

use simpan_text::{Locale, Text, say::draft as say};

use super::{
    Purpose, Sketch,
    domain::{literal, range},
    field::Field,
    rules::Rule,
    shape::{self, Count, Id, Line, Part},
};

/// Comments line up, unless that would push them further right than this.
const COMMENTS: usize = 48;

/// What a format says of one field. Each part is text in the format's language.
#[derive(Clone, Debug, Default)]
pub struct Slot {
    /// How often the innermost block around it comes, if the input does not say.
    pub times: Option<String>,
    /// Its array's length.
    pub items: Option<String>,
    /// Its word's length.
    pub letters: Option<String>,
    /// Its values, or its word's characters.
    pub values: String,
    /// Whether its tokens are written as a pattern, with the slots of its pieces.
    pub is_split: bool,
    /// What its line's comment starts with.
    pub notes: Vec<Text>,
    /// What the samples had, for the rest of the comment.
    pub seen: Vec<Text>,
}

/// A line of the format, and its comment.
struct Written(String, Option<Text>);

fn blank() -> Written {
    Written("\"\"".to_owned(), None)
}

impl Sketch {
    /// What the samples suggest for each field.
    pub fn slots(&self) -> Vec<Slot> {
        let slot = |id: Id| {
            let (field, mut seen) = (&self.fields[id], Vec::new());
            let array = field.array.filter(|_| !field.is_piece);
            let items = array.filter(|_| field.forms.is_empty());
            let items = items.map(|count| self.length(id, count, &mut seen));
            let (letters, values, had) = self.domain(id);
            seen.extend(had.filter(|_| field.template.is_none()));
            let open = matches!(field.repeats.last(), Some(Count::Free | Count::Marked));
            // What came twice in each sample, with no mark after it, is likelier two things than a run of cases.
            let is_two = field.repeats.last() == Some(&Count::Free)
                && field.times.is_some_and(|it| [it.least, it.most] == [2, 2])
                && (self.purpose, self.function) == (Purpose::Draft, false);
            let times = open.then(|| if is_two { range(2, 2) } else { self.lengths(field.times) });
            let is_split = field.template.is_some();
            Slot { times, items, letters, values, is_split, notes: Vec::new(), seen }
        };
        (0..self.fields.len()).map(slot).collect()
    }

    /// The text of the format, with a slot for each field, and with no heading.
    pub fn write(&self, slots: &[Slot], rules: &[&Rule], locale: Locale) -> String {
        let lines = self.block(&self.parts, 0, slots, rules);
        let widths = lines.iter().map(|line| line.0.chars().count());
        let width = widths.filter(|&width| width <= COMMENTS).max().unwrap_or(0);
        let lines = lines.into_iter().map(|Written(code, comment)| match comment {
            Some(comment) => format!("{code:width$}  # {}\n", comment.get(locale)),
            None => code + "\n",
        });
        lines.collect()
    }

    fn block(&self, parts: &[Part], depth: usize, slots: &[Slot], rules: &[&Rule]) -> Vec<Written> {
        let mut lines = Vec::new();
        for part in parts {
            let first = part.fields().start;
            lines.extend(self.follows_a_gap(part).then(blank));
            let start = lines.len();
            match part {
                Part::Line(_) if self.is_unused(first, slots) => continue,
                Part::Line(line) => lines.push(self.line(*line, slots)),
                Part::Repeat(count, body) => {
                    let block = self.block(body, depth + 1, slots, rules);
                    let own =
                        shape::fields(body).find(|&id| self.fields[id].repeats.len() == depth + 1);
                    lines.extend(self.repeat(*count, own, slots, block));
                }
            }
            if self.function && depth == 0 {
                lines[start]
                    .0
                    .insert_str(0, if self.fields[first].hidden { "hidden " } else { "arg " });
            }
            let here = |rule: &&&Rule| {
                let field = &self.fields[rule.field];
                let first = field.key.as_ref().map_or(field.line.first, |key| key.0);
                rule.depth == depth && part.fields().contains(&first)
            };
            let rules = rules.iter().filter(here);
            lines.extend(
                rules.map(|rule| Written(format!("where {}", rule.test), Some(rule.why.clone()))),
            );
        }
        // A blank line between the rows of a block ends each.
        let are_apart = |first: &&Field| {
            let later = first.tables().into_iter().flat_map(|rows| rows.skip(1));
            !first.gaps.is_empty() && later.eq(first.gaps.iter().copied())
        };
        let first = parts.first().and_then(Part::line).map(|line| &self.fields[line.first]);
        lines.extend(first.filter(are_apart).map(|_| blank()));
        lines
    }

    /// Whether the samples always have a blank line before a part, and not for an empty list.
    fn follows_a_gap(&self, part: &Part) -> bool {
        let first = part.fields().start;
        let field = &self.fields[first];
        let starts = Vec::from_iter(field.tables().iter().map(|rows| rows.start));
        let is_before_each = field.gaps.len() == field.rows.len();
        let is_always = match part {
            Part::Line(_) => is_before_each,
            Part::Repeat(..) => field.gaps == starts && !is_before_each,
        };
        is_always
            && !field.gaps.is_empty()
            && self.fields[..first].last().is_some_and(|it| it.count > 0)
    }

    /// Whether a field is a hidden length that nothing has.
    fn is_unused(&self, id: Id, slots: &[Slot]) -> bool {
        self.fields[id].hidden
            && !self.terms.iter().any(|term| term.fields().contains(&id))
            && !slots.iter().any(|slot| slot.letters.as_ref() == Some(&self.names[id]))
    }

    /// `own` is the first field that is in no further block.
    fn repeat(
        &self,
        count: Count,
        own: Option<Id>,
        slots: &[Slot],
        mut lines: Vec<Written>,
    ) -> Vec<Written> {
        let (count, times) = match count {
            Count::Tied(term) => (term.write(&self.names), None),
            Count::Fixed(times) => (times.to_string(), None),
            Count::Free | Count::Marked => {
                let seen = own.and_then(|id| self.fields[id].times);
                let times = own.and_then(|id| slots[id].times.clone());
                (
                    times.unwrap_or_else(|| self.lengths(None)),
                    seen.map(|seen| say::times(&range(seen.least, seen.most))),
                )
            }
        };
        if let ([Written(line, seen)], None) = (&mut lines[..], &times) {
            return vec![Written(format!("repeat {count}: {line}"), seen.take())];
        }
        lines.iter_mut().for_each(|line| line.0.insert_str(0, "  "));
        lines.insert(0, Written(format!("repeat {count}:"), times.map(|times| say::seen(&times))));
        lines
    }

    fn line(&self, line: Line, slots: &[Slot]) -> Written {
        let shown = |id: Id| match &self.fields[id].forms[..] {
            [first, .., last] => first.fields.start..last.fields.end,
            _ => id..id + 1,
        };
        let shown = || line.fields().flat_map(shown);
        let items: Vec<String> = shown().map(|id| self.item(id, slots)).collect();
        let pieces = |id: Id| {
            self.fields[id]
                .template
                .iter()
                .filter(move |_| slots[id].is_split)
                .flat_map(|(_, pieces)| pieces.clone())
        };
        let all =
            || shown().flat_map(|id| std::iter::once(id).chain(pieces(id))).map(|id| &slots[id]);
        let mut notes: Vec<Text> = Vec::new();
        for note in all().flat_map(|slot| &slot.notes) {
            notes.extend((!notes.contains(note)).then(|| note.clone()));
        }
        let seen: Vec<Text> = all().flat_map(|slot| slot.seen.clone()).collect();
        notes.extend((!seen.is_empty()).then(|| say::seen(&Text::join(seen, ", "))));
        Written(items.join(" "), (!notes.is_empty()).then(|| Text::join(notes, "; ")))
    }

    fn item(&self, id: Id, slots: &[Slot]) -> String {
        let Slot { items, letters, values, .. } = &slots[id];
        let bracketed =
            |length: &Option<String>| length.as_ref().map_or(String::new(), |it| format!("[{it}]"));
        let field = &self.fields[id];
        let key = field.key.as_ref().filter(|_| !field.is_piece);
        let switch =
            key.map(|(id, key)| format!("{} == {}", self.names[*id], self.symbol(*id, key)));
        // With one length alone, the switch would be that of a word.
        let letter = (switch.is_some() && values.starts_with('[')).then(|| "1".to_owned());
        let (items, letters) = (&switch.or(items.clone()), &letters.clone().or(letter));
        let head = self.names[id].clone() + &bracketed(items);
        let Some((around, pieces)) = field.template.as_ref().filter(|_| slots[id].is_split) else {
            return format!("{head}{}:{values}", bracketed(letters));
        };
        let mut template = literal(&around[0]);
        for (piece, after) in pieces.clone().zip(&around[1..]) {
            template += &format!("{{{}}}{}", self.item(piece, slots), literal(after));
        }
        if items.is_some() { format!("{head}:\"{template}\"") } else { format!("\"{template}\"") }
    }

    fn length(&self, id: Id, count: Count, seen: &mut Vec<Text>) -> String {
        let field = &self.fields[id];
        match count {
            Count::Tied(term) => term.write(&self.names),
            Count::Fixed(length) => length.to_string(),
            Count::Free | Count::Marked => {
                let widths = field.widths.map(|widths| range(widths.least, widths.most));
                seen.extend(widths.map(|widths| say::length(&self.names[id], &widths)));
                self.lengths(field.widths)
            }
        }
    }
}
