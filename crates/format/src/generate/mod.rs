//! Draws an input from top to bottom. Each rule is met as soon as all that it names exists: by
//! repair, else by drawing its block again, else by starting over with other counts.

mod plan;
mod quota;
mod shaped;
mod style;

pub(crate) use plan::{BUDGET, Counts};
use plan::{Plan, Reach, SMALL, Summit};
use quota::Quota;
use shaped::Stencil;
pub(crate) use shaped::{planned, shaped};
use simpan_text::{Excerpt, Text, say::format as say};
use style::{Mood, Style};

use crate::{
    Dice, Format, LIMIT,
    data::{Data, Spot, TOP, Values},
    extent::Extents,
    read::read,
    repair::{Foresight, Repairer},
    syntax::{AxisId, Choice, FieldId, Item, Length, Span, Statement, Syntax, code},
};

/// How often an input is started over, and how often one row is.
const ATTEMPTS: usize = 600;
const ROW_ATTEMPTS: usize = 24;

/// The largest size to try, and for how many steps. A rule that fails on large inputs gets its turn
/// on smaller ones, and one that cannot be met is named soon.
const PHASES: [(usize, usize); 5] =
    [(Format::LARGEST, 3_000_000), (70, 200_000), (50, 200_000), (SMALL, 200_000), (10, 200_000)];

/// The steps after which a row is not worth drawing again.
const ROW_STEPS: usize = 200_000;

/// What could not be met, and the message for it.
type Unmet<'a> = (&'a Span, fn() -> Text);

struct Generator<'a> {
    repairer: Repairer<'a>,
    counts: &'a Counts,
    extents: &'a Extents<'a>,
    foresights: &'a [Foresight<'a>],
    plan: Plan,
    size: usize,
    mood: Mood,
    styles: Vec<Option<Style>>,
    /// For each field, if the input has a shape.
    stencils: Vec<Stencil>,
    quotas: Vec<Quota<'a>>,
    even_shares: bool,
    /// For each axis, the index of its newest row and the length of that row's list.
    positions: Vec<(usize, usize)>,
    /// How often the current row has failed.
    failures: usize,
}

pub(crate) fn generate(syntax: &Syntax, size: usize, seed: u64) -> Result<String, Excerpt> {
    // One seed at two sizes gives unrelated inputs.
    let mut dice =
        Dice::new(seed.wrapping_mul(Format::LARGEST as u64 + 1).wrapping_add(size as u64));
    let (counts, extents) = (Counts::new(syntax), Extents::widest(syntax));
    let foresights = Foresight::all(syntax, &counts);
    let mut summit = (size == Format::LARGEST).then(|| Summit::new(syntax, &counts, seed));
    let mut blamed: Vec<(Excerpt, usize)> = Vec::new();
    let (mut phase, mut steps, mut retried) = (0, 0, false);
    let (mut lopsided, mut crowded) = (false, Vec::new());
    let mut attempts = 0..ATTEMPTS;
    while let Some(attempt) = attempts.next() {
        let Some(&(largest, allowance)) = PHASES.get(phase) else { break };
        // The more has failed, the further the counts stray from the size that was asked for.
        let spread = attempt / 2 + steps / 200_000;
        let stray = |choice, dice: &mut Dice| {
            let eased = size > SMALL && !dice.one_in(4) && crowded.contains(&choice);
            let size = match dice.below(4) {
                _ if eased => size.saturating_sub(4 * attempt).max(SMALL),
                0 => dice.within(size.saturating_sub(spread)..=size + spread),
                1 => size + dice.below(spread + 1),
                _ => size,
            };
            size.min(largest)
        };
        // Drawn anew each time, the easiest shape would win too often.
        if attempt % 32 == 0 {
            lopsided = dice.one_in(4);
        }
        let mood = Mood::draw(size.max(attempt / 4), &mut dice);
        let plan = Plan::new(
            syntax,
            &counts,
            (mood == Mood::Calm, lopsided),
            summit.as_ref(),
            stray,
            &mut dice,
        );
        let (even_shares, setting) = (dice.one_in(2), (&counts, &extents, &foresights[..]));
        let manner = (Format::LARGEST.min(size + attempt / 8), mood);
        let mut generator =
            Generator { even_shares, ..Generator::new(syntax, setting, plan, manner, dice) };
        generator.repairer.insists = summit.is_some();
        let drawn = generator.block(&syntax.body, TOP);
        let work = generator.repairer.work();
        let Repairer { data, dice: used, .. } = generator.repairer;
        dice = used;
        crowded = drawn.err().map(|(span, _)| lengths_under(syntax, span)).unwrap_or_default();
        let text =
            drawn.map(|()| data.print()).map_err(|(span, cause)| syntax.blame(span, cause()));
        drop(data);
        let spent = work + text.as_ref().map_or(0, String::len);
        // Reading it back vouches for it, whatever the repairs have overlooked.
        let read_back = text.and_then(|text| {
            read(syntax, &text).map_err(|misfit| Excerpt::whole(say::ambiguous(&misfit.cause)))
        });
        let unmet = match read_back {
            Ok(data) => return Ok(data.print()),
            Err(unmet) => unmet,
        };
        let place = |blamed: &Excerpt| (blamed.line_number, blamed.span.clone());
        match blamed.iter_mut().find(|known| place(&known.0) == place(&unmet)) {
            Some(known) => known.1 += 1,
            None => blamed.push((unmet, 1)),
        }
        // A ceiling gets a second start just below it, before the counts begin to stray.
        if !std::mem::replace(&mut retried, true) && summit.as_mut().is_some_and(Summit::step_down)
        {
            (attempts, crowded) = (0..ATTEMPTS, Vec::new());
            continue;
        }
        steps += spent;
        if steps > allowance {
            (phase, steps, summit) = (phase + 1, 0, None);
        }
    }
    Err(blamed.into_iter().max_by_key(|known| known.1).map(|known| known.0).unwrap_or_default())
}

/// The counts of the lists that the rule written here is about. Shorter lists are the likeliest way
/// to meet it.
fn lengths_under(syntax: &Syntax, span: &Span) -> Vec<Choice> {
    let rules = syntax.rules.iter().filter(|rule| std::ptr::eq(&rule.span, span));
    let fields = rules.flat_map(|rule| rule.test.fields());
    let axes = fields.flat_map(|field| syntax.axes[syntax.fields[field].axis].path.last());
    let counts = |&axis: &AxisId| {
        let fields = syntax.axes[axis].length.fields().into_iter();
        fields.map(Choice::Field).chain([Choice::Length(axis)])
    };
    axes.flat_map(counts).collect()
}

impl<'a> Generator<'a> {
    fn new(
        syntax: &'a Syntax,
        (counts, extents, foresights): (&'a Counts, &'a Extents<'a>, &'a [Foresight<'a>]),
        plan: Plan,
        (size, mood): (usize, Mood),
        dice: Dice,
    ) -> Self {
        Self {
            repairer: Repairer::new(Data::new(syntax), counts, dice),
            counts,
            extents,
            foresights,
            plan,
            size,
            mood,
            styles: syntax.fields.iter().map(|_| None).collect(),
            stencils: Vec::new(),
            quotas: Quota::all(syntax),
            even_shares: false,
            positions: vec![(0, 1); syntax.axes.len()],
            failures: 0,
        }
    }

    fn block(&mut self, body: &[Statement], at: Spot) -> Result<(), Unmet<'a>> {
        let mut drawn = None;
        let mut meet = |generator: &mut Self| {
            let (before, now) = (drawn, generator.repairer.drawn);
            drawn = Some(now);
            let met = generator.repairer.meet_new(at, before);
            met.map_err(|rule| (&rule.span, say::rule_unmet as fn() -> Text))
        };
        for statement in body {
            match statement {
                Statement::Hidden(field) => self.value(*field, at).and_then(|()| meet(self))?,
                Statement::Blank => {}
                Statement::Line(items) => {
                    items
                        .iter()
                        .try_for_each(|item| self.item(item, at).and_then(|()| meet(self)))?;
                }
                Statement::Repeat { axis, body } => {
                    self.list(*axis, at, |generator, row| generator.row(body, row))?;
                    meet(self)?;
                }
            }
        }
        Ok(())
    }

    fn row(&mut self, body: &[Statement], at: Spot) -> Result<(), Unmet<'a>> {
        let (outer, start) = (self.failures, self.repairer.work());
        if self.counts.cases.contains(&at.axis) && self.repairer.dice.one_in(2) {
            self.restyle(at.axis);
        }
        let mut failures = 0;
        loop {
            self.failures = outer.max(failures);
            self.repairer.drawn = self.repairer.data.syntax.axes[at.axis].first_field;
            let drawn = self.block(body, at);
            self.failures = outer;
            failures += 1;
            let costly = failures > 1 && self.repairer.work() - start > ROW_STEPS;
            if drawn.is_ok() || failures == ROW_ATTEMPTS || costly {
                return drawn;
            }
            self.repairer.empty(at);
            if failures > 2 {
                self.restyle(at.axis);
            }
        }
    }

    fn restyle(&mut self, axis: AxisId) {
        let syntax = self.repairer.data.syntax;
        for (style, field) in self.styles.iter_mut().zip(&syntax.fields) {
            style.take_if(|_| syntax.within(field.axis, axis));
        }
    }

    fn list(
        &mut self,
        axis: AxisId,
        at: Spot,
        mut row: impl FnMut(&mut Self, Spot) -> Result<(), Unmet<'a>>,
    ) -> Result<(), Unmet<'a>> {
        let Repairer { data, evaluator, .. } = &mut self.repairer;
        let (syntax, declared) = (data.syntax, &data.syntax.axes[axis]);
        data.open(axis);
        let length = match &declared.length {
            Length::Stated(length) => evaluator.number(data, at, length).ok(),
            Length::Free(lengths) => {
                let lengths = evaluator.values(data, at, lengths).unwrap_or_default();
                let reach = self.plan.reach(Choice::Length(axis));
                let drawn = reach.and_then(|reach| self.count(reach, &lengths, None));
                drawn.map(|drawn| self.foresee(Choice::Length(axis), at, &lengths, drawn).into())
            }
        };
        let room = LIMIT.saturating_sub(self.repairer.data.rows[axis]);
        let length = length.and_then(|length| usize::try_from(length).ok());
        let length = length.filter(|&length| length <= room);
        let length = length.ok_or((&declared.span, say::length_unmet as fn() -> Text))?;
        for index in 0..length {
            self.positions[axis] = (index, length);
            self.repairer.effort += 1;
            let spot = self.repairer.data.grow(axis);
            row(self, spot)?;
        }
        if length == 0 {
            let inside = syntax.fields[declared.first_field..].iter();
            let inside = inside.take_while(|field| syntax.within(field.axis, axis));
            self.repairer.drawn = declared.first_field + inside.count();
        }
        Ok(())
    }

    fn item(&mut self, item: &Item, at: Spot) -> Result<(), Unmet<'a>> {
        match item {
            Item::Value(field) => self.value(*field, at),
            Item::Word(field) => {
                let axis = self.repairer.data.syntax.fields[*field].axis;
                self.list(axis, at, |generator, row| generator.value(*field, row))
            }
            Item::List { axis, item } => {
                self.list(*axis, at, |generator, row| generator.item(item, row))
            }
            Item::Template(pieces) => pieces.iter().try_for_each(|piece| self.item(piece, at)),
            Item::Literal(_) => Ok(()),
        }
    }

    fn value(&mut self, field: FieldId, at: Spot) -> Result<(), Unmet<'a>> {
        let Repairer { data, evaluator, dice, .. } = &mut self.repairer;
        let (syntax, declared) = (data.syntax, &data.syntax.fields[field]);
        let values = evaluator.domain(data, at, field);
        let (index, length) = self.positions[at.axis];
        let mut value = match self.plan.reach(Choice::Field(field)) {
            Some(reach) => {
                let drawn = self.count(reach, &values, Some((field, at)));
                drawn.map(|drawn| self.foresee(Choice::Field(field), at, &values, drawn))
            }
            None if values.ranges().is_empty() => None,
            None if !self.stencils.is_empty() && self.failures == 0 => {
                self.stencilled(field, at, &values)
            }
            None => {
                let extent = self.extents.fields[field];
                let new = || Style::new(declared, extent, self.size, self.mood, dice);
                Some(self.styles[field].get_or_insert_with(new).draw(&values, index, length, dice))
            }
        };
        // A space at either end of a word would be lost among the blanks of its line.
        if value == Some(code(' ')) && declared.is_word() && syntax.function.is_none() {
            let at_end = index == 0 || index + 1 == length;
            value = values.iter().find(|&other| other != code(' ') && at_end).or(value);
        }
        let value = value.ok_or((&declared.span, say::range_unmet as fn() -> Text))?;
        self.repairer.data.columns[field].push(value);
        self.repairer.drawn = field + 1;
        Ok(())
    }

    /// A count that has just been drawn, moved to where the rules on it will hold.
    fn foresee(&mut self, count: Choice, at: Spot, values: &Values, drawn: i64) -> i64 {
        let foresights = self.foresights.iter().filter(|foresight| foresight.count == count);
        // Lengths that limit one another in a row take turns, so that each reaches its bound in some.
        let is_shared = foresights.clone().any(|it| it.is_shared(self.foresights));
        let yields = is_shared && self.repairer.dice.one_in(4);
        let drawn = values.ends().filter(|_| yields).map_or(drawn, |(least, _)| least.max(0));
        foresights.fold(drawn, |drawn, foresight| {
            self.repairer.foresee(foresight, (at, &self.positions), values, drawn)
        })
    }

    /// `cell` is where the count goes, if it is a field.
    fn count(
        &mut self,
        reach: Reach,
        values: &Values,
        cell: Option<(FieldId, Spot)>,
    ) -> Option<i64> {
        let Repairer { data, evaluator, dice, .. } = &mut self.repairer;
        let (low, high) = values.ends()?;
        let mut bounds = (i128::from(low.max(high.min(0))), i128::from(high));
        if let Some((field, at)) = cell {
            let (index, length) = self.positions[at.axis];
            for quota in self.quotas.iter_mut().filter(|quota| quota.field == field) {
                let later = (length - 1 - index) as i128;
                bounds = quota.narrow((data, evaluator), at, bounds, later, self.even_shares);
            }
        }
        let room = bounds.1.abs_diff(bounds.0);
        let above = match self.failures {
            0 => reach.draw(room, dice),
            failures => dice.up_to(room.min(reach.most + failures as u128 / 2)),
        };
        let wanted = bounds.0 + above as i128;
        let below = values.ranges().iter().filter(|range| i128::from(range.0) <= wanted);
        below.map(|range| wanted.min(range.1.into()) as i64).max()
    }
}
