//! The layout of a function's arguments. JSON shows its own structure, so only the lengths need a
//! guess. Each sample is rewritten as lines that state those lengths, and is then read as any other.

use std::borrow::Cow;

use simpan_text::{Text, say::draft as say};

use super::{
    field::Field,
    integer, record,
    shape::{Count, Id, Line, Part, Term},
};

/// What ends a token and a line of a rewritten sample. No sample has a control character.
const TOKEN: char = '\x1f';
const LINE: char = '\x1e';

/// Inner lists up to this length are records, such as edges, rather than the rows of a grid.
const RECORD: usize = 4;

type Limits = (i128, i128);

/// What is known of an argument beside the samples.
#[derive(Clone, Debug, Default)]
pub struct Hint {
    /// The numbers of members at which its inner lists are records, and not the rows of a grid.
    pub records: Vec<usize>,
    /// The least and the most that its length may be, and then those of its members. Two lengths
    /// that have different limits are alike in the samples only by chance, and so is one with
    /// limits of its own and a number among the arguments.
    pub limits: [Option<Limits>; 2],
    /// Whether it is a grid that need not be square.
    pub is_oblong: bool,
}

/// What one sample has for an argument.
#[derive(Clone, Default)]
struct Outline {
    /// How deep its lists are nested.
    depth: usize,
    /// Its length, or its value if it is an integer.
    size: Option<usize>,
    /// The length of its members, if they are lists or strings of one length.
    width: Option<usize>,
    /// Which members of its first innermost list are strings.
    quoted: Vec<bool>,
    /// Whether it has no digit above 1, as a map or an adjacency matrix has.
    binary: bool,
}

/// A line of the rewritten samples, or several.
enum Step {
    /// A hidden length, with its value in each sample.
    Length(Vec<usize>),
    /// The next argument, and whether each of its members takes a line.
    Argument { rows: bool },
}

#[derive(Default)]
struct Plan {
    parts: Vec<Part>,
    steps: Vec<Step>,
    /// The fields that can be lengths, with their value in each sample.
    sizes: Vec<(Id, Vec<Option<usize>>)>,
    /// The hidden lengths whose limits are known.
    limits: Vec<(Id, Limits)>,
    /// For each field, whether it is hidden and whether it is a string.
    kinds: Vec<(bool, bool)>,
}

/// The layout and the fields of the samples, which come with their numbers and whether to keep them.
pub(super) fn read(
    samples: &[super::Sample],
    hints: &[Hint],
) -> Result<(Vec<Part>, Vec<Field>), Text> {
    let compact = |sample: &super::Sample| {
        crate::arguments(sample.text).map_err(|_| say::not_arguments(sample.number))
    };
    let outlines = samples.iter().map(|sample| Ok(compact(sample)?.lines().map(outline).collect()));
    let outlines: Vec<Vec<Outline>> = outlines.collect::<Result<_, Text>>()?;
    let count = outlines[0].len();
    if count > super::MOST_FIELDS || outlines.iter().any(|arguments| arguments.len() != count) {
        return Err(say::unlike_arguments());
    }
    let mut plan = Plan::default();
    for index in 0..count {
        let argument: Vec<&Outline> = outlines.iter().map(|arguments| &arguments[index]).collect();
        plan.add(&argument, hints.get(index).unwrap_or(&Hint::default()))
            .ok_or_else(say::unlike_arguments)?;
    }
    let mut fields = record::fields(&plan.parts);
    for (field, &kind) in fields.iter_mut().zip(&plan.kinds) {
        (field.hidden, field.quoted) = kind;
    }
    for (index, sample) in samples.iter().enumerate() {
        let text =
            plan.rewrite(index, &compact(sample)?).ok_or(say::control_character(sample.number))?;
        let lines = text.split_terminator(LINE).map(|line| line.split_terminator(TOKEN));
        record::record(&plan.parts, &mut fields, lines, &[], sample.kept)
            .ok_or_else(say::unlike_arguments)?;
    }
    Ok((plan.parts, fields))
}

impl Plan {
    fn add(&mut self, argument: &[&Outline], hint: &Hint) -> Option<()> {
        let deepest =
            argument.iter().max_by_key(|outline| (outline.depth, outline.quoted.len()))?;
        let quoted = |place: usize| deepest.quoted.get(place).is_some_and(|&quoted| quoted);
        let sizes: Vec<Option<usize>> = argument.iter().map(|outline| outline.size).collect();
        if deepest.depth == 0 {
            self.sizes.push((self.kinds.len(), sizes));
            let line = self.line(1, None, quoted);
            self.push(line, Step::Argument { rows: false });
            return Some(());
        }
        if deepest.depth > 2 || argument.iter().any(|outline| outline.depth == 0) {
            return None;
        }
        let stated = self.find(&sizes, None).is_some_and(|term| !self.kinds[term.fields()[0]].0);
        let length = self.count(&sizes, hint.limits[0]);
        if deepest.depth == 1 && !quoted(0) {
            let line = self.line(0, Some(length), quoted);
            self.push(line, Step::Argument { rows: false });
            return Some(());
        }
        let widths: Vec<Option<usize>> = argument.iter().map(|outline| outline.width).collect();
        let even =
            argument.iter().all(|outline| outline.width > Some(0) || outline.size == Some(0));
        let square = widths == sizes && (stated || deepest.binary || deepest.width > Some(3));
        let steady = widths.iter().flatten().all(|&width| Some(width) == deepest.width);
        let record =
            deepest.width.filter(|&width| even && steady && deepest.depth == 2 && width > 1);
        let is_record = |width: &usize| {
            hint.records.contains(width) || *width <= RECORD && !square && hint.limits[1].is_none()
        };
        let row = match record.filter(is_record) {
            Some(width) => self.line(width, None, quoted),
            None => {
                // Its own hidden length must not be found as its width.
                if hint.is_oblong {
                    let own = length.term().map(|it| it.fields()[0]).filter(|&of| self.kinds[of].0);
                    self.sizes.retain(|(of, _)| Some(*of) != own || widths != sizes);
                }
                let width = if even { self.count(&widths, hint.limits[1]) } else { Count::Free };
                let array = (deepest.depth == 2).then_some(width);
                self.line(usize::from(array.is_none()), array, quoted)
            }
        };
        self.push(Part::Repeat(length, vec![row]), Step::Argument { rows: true });
        Some(())
    }

    fn push(&mut self, part: Part, step: Step) {
        self.parts.push(part);
        self.steps.push(step);
    }

    fn line(
        &mut self,
        singles: usize,
        array: Option<Count>,
        quoted: impl Fn(usize) -> bool,
    ) -> Part {
        let line = Line { first: self.kinds.len(), singles, array };
        self.kinds.extend((0..line.fields().len()).map(|place| (false, quoted(place))));
        Part::Line(line)
    }

    /// What states these lengths already: an unused argument if there is one.
    fn find(&self, lengths: &[Option<usize>], limits: Option<Limits>) -> Option<Term> {
        let used: Vec<Term> = self.parts.iter().flat_map(Part::terms).collect();
        let terms = [0, -1].into_iter().flat_map(|plus| {
            let fits = move |(length, size): (&Option<usize>, &Option<usize>)| {
                length.is_none_or(|length| {
                    size.is_some_and(|size| size as i64 + plus == length as i64)
                })
            };
            // One list that is shorter than another by one is mostly so by chance.
            let differs = move |of: Id| {
                self.limits.iter().any(|&(id, own)| id == of && limits.is_some_and(|it| it != own))
            };
            let likely = move |of: Id| match self.kinds[of].0 {
                true => plus == 0 && !differs(of),
                false => limits.is_none(),
            };
            let sizes = self.sizes.iter().filter(move |(of, _)| likely(*of));
            let sizes = sizes.filter(move |(_, sizes)| lengths.iter().zip(sizes).all(fits));
            sizes.map(move |&(of, _)| Term::Linear { times: 1, of, plus })
        });
        terms.min_by_key(|term| (*term != Term::plain(term.fields()[0]), used.contains(term)))
    }

    /// A count with these values, which is a new hidden one if nothing states them.
    fn count(&mut self, lengths: &[Option<usize>], limits: Option<Limits>) -> Count {
        Count::Tied(self.find(lengths, limits).unwrap_or_else(|| {
            let (first, known) = (self.kinds.len(), lengths.iter().flatten().next());
            let all = lengths.iter().map(|length| length.or(known.copied()).unwrap_or(0));
            let all: Vec<usize> = all.collect();
            self.kinds.push((true, false));
            self.limits.extend(limits.map(|it| (first, it)));
            self.sizes.push((first, all.iter().copied().map(Some).collect()));
            self.push(Part::Line(Line { first, singles: 1, array: None }), Step::Length(all));
            Term::plain(first)
        }))
    }

    /// `None` if a string holds a control character.
    fn rewrite(&self, sample: usize, compact: &str) -> Option<String> {
        let (mut text, mut arguments) = (String::new(), compact.lines());
        for (step, part) in self.steps.iter().zip(&self.parts) {
            match step {
                Step::Length(lengths) => write(&lengths[sample].to_string(), false, &mut text)?,
                Step::Argument { rows: false } => write(arguments.next()?, false, &mut text)?,
                Step::Argument { rows: true } => {
                    let free = matches!(part, Part::Repeat(_, row) if row[0].line()?.array == Some(Count::Free));
                    members(arguments.next()?).try_for_each(|row| write(row, free, &mut text))?;
                }
            }
        }
        Some(text)
    }
}

/// Appends a value or a flat list as a line. Only a list of free length has a line when empty.
fn write(value: &str, free: bool, text: &mut String) -> Option<()> {
    let single = (!value.starts_with('[')).then_some(value);
    for member in members(value).chain(single) {
        let token = unquoted(member);
        super::is_plain(&token).then_some(())?;
        text.push_str(&token);
        text.push(TOKEN);
    }
    text.extend((free || value != "[]").then_some(LINE));
    Some(())
}

fn unquoted(value: &str) -> Cow<'_, str> {
    let string = value.starts_with('"').then(|| serde_json::from_str(value).ok()).flatten();
    string.map_or(Cow::Borrowed(value), Cow::Owned)
}

/// The members of a list in compact JSON; none of any other value.
fn members(value: &str) -> impl Iterator<Item = &str> {
    let inside =
        value.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or_default();
    let (mut depth, mut in_string, mut escaped) = (0, false, false);
    inside.split_terminator(move |sign| {
        match sign {
            '"' if !escaped => in_string = !in_string,
            '[' | '{' if !in_string => depth += 1,
            ']' | '}' if !in_string => depth -= 1,
            _ => {}
        }
        escaped = sign == '\\' && !escaped;
        sign == ',' && depth == 0 && !in_string
    })
}

fn outline(value: &str) -> Outline {
    if !value.starts_with('[') {
        let size = integer(value).and_then(|size| size.try_into().ok());
        return Outline { size, quoted: vec![value.starts_with('"')], ..Outline::default() };
    }
    let length = |member: &str| match member.chars().next() {
        Some('[') => Some(members(member).count()),
        Some('"') => Some(unquoted(member).chars().count()),
        _ => None,
    };
    let first = members(value).find(|member| *member != "[]").or(members(value).next());
    let width = first.and_then(length);
    let innermost = first.filter(|first| first.starts_with('[')).unwrap_or(value);
    Outline {
        depth: 1 + first.map_or(0, |first| first.len() - first.trim_start_matches('[').len()),
        size: Some(members(value).count()),
        width: width.filter(|_| members(value).all(|member| length(member) == width)),
        quoted: members(innermost).take(2 * RECORD).map(|member| member.starts_with('"')).collect(),
        binary: !value.contains(|digit| ('2'..='9').contains(&digit)),
    }
}
