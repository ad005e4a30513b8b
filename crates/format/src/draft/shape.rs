//! The lines and repeats of an input, before anything is known of its values.

/// A field, numbered in the order of the input.
pub type Id = usize;

/// A count as the input states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// Such as `N` or `2*N-1`.
    Linear {
        /// The factor.
        times: i64,
        /// The field.
        of: Id,
        /// What is added.
        plus: i64,
    },
    /// Such as `N+M`.
    Sum(Id, Id),
    /// Such as `N*M`.
    Product(Id, Id),
}

impl Term {
    /// A field's own value.
    pub fn plain(of: Id) -> Self {
        Self::Linear { times: 1, of, plus: 0 }
    }

    /// The fields that it names; one alone comes twice.
    pub fn fields(self) -> [Id; 2] {
        match self {
            Self::Linear { of, .. } => [of, of],
            Self::Sum(a, b) | Self::Product(a, b) => [a, b],
        }
    }

    /// `values` has each field's latest value, if that was an integer.
    pub(super) fn value(self, values: &[Option<i64>]) -> Option<i64> {
        match self {
            Self::Linear { times, of, plus } => values[of]?.checked_mul(times)?.checked_add(plus),
            Self::Sum(a, b) => values[a]?.checked_add(values[b]?),
            Self::Product(a, b) => values[a]?.checked_mul(values[b]?),
        }
    }

    /// As a format writes it, given the names of all fields.
    pub fn write(self, names: &[String]) -> String {
        match self {
            Self::Linear { times, of, plus } => {
                let times = if times == 1 { String::new() } else { format!("{times}*") };
                let plus = if plus == 0 { String::new() } else { format!("{plus:+}") };
                format!("{times}{}{plus}", names[of])
            }
            Self::Sum(a, b) => format!("{}+{}", names[a], names[b]),
            Self::Product(a, b) => format!("{}*{}", names[a], names[b]),
        }
    }
}

/// How many tokens an array has, or how often a block comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// As the input says.
    Tied(Term),
    /// Always this.
    Fixed(usize),
    /// To the end of the line, or of the input.
    Free,
    /// Up to the input's last line, which is a mark such as `0 0`.
    Marked,
}

impl Count {
    /// What states it, if the input does.
    pub fn term(self) -> Option<Term> {
        match self {
            Self::Tied(term) => Some(term),
            _ => None,
        }
    }

    fn stated(self, values: &[Option<i64>]) -> Option<usize> {
        match self {
            Self::Tied(term) => usize::try_from(term.value(values)?).ok(),
            Self::Fixed(count) => Some(count),
            Self::Free | Self::Marked => None,
        }
    }
}

/// Single tokens, then perhaps an array.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// Its fields are numbered from this one.
    pub first: Id,
    /// How many single tokens it has.
    pub singles: usize,
    /// The length of its array.
    pub array: Option<Count>,
}

impl Line {
    /// The fields of its single tokens.
    pub fn singles(self) -> std::ops::Range<Id> {
        self.first..self.first + self.singles
    }

    /// All its fields.
    pub fn fields(self) -> std::ops::Range<Id> {
        self.first..self.first + self.singles + usize::from(self.array.is_some())
    }

    fn read(self, reader: &mut impl Reader, values: &mut [Option<i64>]) -> Option<()> {
        // An array of no tokens leaves a blank line, and readers pass over those.
        if self.singles == 0 && self.array?.stated(values) == Some(0) {
            return Some(());
        }
        let rest = reader.line(self, values)?.checked_sub(self.singles)?;
        let fits = match self.array {
            None => rest == 0,
            Some(Count::Free) => true,
            Some(count) => rest == count.stated(values)?,
        };
        fits.then_some(())
    }
}

/// A layout is a list of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// One line, or one argument of a function.
    Line(Line),
    /// A block that comes some times.
    Repeat(Count, Vec<Part>),
}

/// The lines of one input that are not blank.
pub(super) trait Reader {
    fn lines_left(&self) -> usize;

    /// Takes a line, stores the values of its single tokens, and returns how many tokens it has.
    fn line(&mut self, line: Line, values: &mut [Option<i64>]) -> Option<usize>;

    /// Hears that a block has come `times` times.
    fn repeated(&mut self, count: Count, body: &[Part], times: usize);
}

impl Part {
    pub(super) fn line(&self) -> Option<Line> {
        match self {
            Self::Line(line) => Some(*line),
            Self::Repeat(..) => None,
        }
    }

    /// The fields of this part and of all parts in it.
    pub fn fields(&self) -> std::ops::Range<Id> {
        match self {
            Self::Line(line) => line.fields(),
            Self::Repeat(_, body) => fields(body),
        }
    }

    /// How many repeats are nested here.
    pub(super) fn depth(&self) -> usize {
        match self {
            Self::Line(_) => 0,
            Self::Repeat(_, body) => 1 + body.iter().map(Self::depth).max().unwrap_or(0),
        }
    }

    /// Every count that this part takes from the input, in the input's order.
    pub fn terms(&self) -> Vec<Term> {
        match self {
            Self::Line(line) => line.array.and_then(Count::term).into_iter().collect(),
            Self::Repeat(count, body) => {
                count.term().into_iter().chain(body.iter().flat_map(Self::terms)).collect()
            }
        }
    }

    /// Reads this part. `None` if the input does not fit it.
    pub(super) fn read(&self, reader: &mut impl Reader, values: &mut [Option<i64>]) -> Option<()> {
        let (count, body) = match self {
            Self::Line(line) => return line.read(reader, values),
            Self::Repeat(count, body) => (*count, body),
        };
        let (most, kept) = match count {
            Count::Free => (reader.lines_left(), Some(0)),
            Count::Marked => (reader.lines_left(), Some(1)),
            _ => (count.stated(values).filter(|&times| times <= reader.lines_left())?, None),
        };
        let mut times = 0;
        while times < most && kept.is_none_or(|kept| reader.lines_left() > kept) {
            body.iter().try_for_each(|part| part.read(reader, values))?;
            times += 1;
        }
        reader.repeated(count, body, times);
        Some(())
    }
}

/// The fields of parts that follow one another.
pub(super) fn fields(parts: &[Part]) -> std::ops::Range<Id> {
    let ranges = parts.iter().map(Part::fields);
    ranges.reduce(|first, last| first.start..last.end).unwrap_or_default()
}
