//! Why one run took too long, or too much memory.

use std::{
    thread,
    time::{Duration, Instant},
};

use simpan_format::{Drawn, Format, Shape};
use simpan_runner::{Error, Limits, MEGABYTE, joined, regex};
use simpan_text::{Text, say::slow as say};

use crate::{
    cures::{LONG, cure},
    growth::{Fit, Growth},
    ladder::{Ladder, Resource},
    lines::{Counted, HotLine},
    subject::{End, Subject},
};

const LADDER_TIME: Duration = Duration::from_secs(6);
/// The seconds for which a copy with probes runs, on an input that may finish and on one that will not.
const PROFILE_TIME: [f64; 2] = [4.0, 1.2];
/// An input with no more bytes is taken in at a glance.
const SHORT: usize = 400;
/// If no line has this much of the time, it is the loops that are slow.
const ONE_LINE: f64 = 0.5;
/// How many of an input's traits are tried, and how many are named untried.
const MOST_TRAITS: [usize; 2] = [5, 2];
/// The most lines and columns of a shape in small.
const SKETCH: (usize, usize) = (10, 48);
/// How many times its limit an estimate has to be, to be past it whatever its error.
const FAR: f64 = 3.0;

/// A run that passed a limit, or came near it.
pub struct Costly<'a> {
    /// Which limit.
    pub resource: Resource,
    /// What the run cost. If it was stopped, that is the limit.
    pub cost: f64,
    /// Whether it was.
    pub was_stopped: bool,
    /// Its input.
    pub input: &'a str,
    /// What smaller inputs are made by.
    pub format: Option<&'a Format>,
    /// Whether that format's bounds are the problem's.
    pub has_bounds: bool,
    /// What the input was drawn from, if anything.
    pub shape: Option<&'a Shape>,
}

/// What was found out. Any part may be missing.
#[derive(Clone, Debug)]
pub struct Slowness {
    /// What it needs too much of.
    pub resource: Resource,
    /// Whether it passed all the same.
    pub is_near: bool,
    /// The line of a loop that does not end on a tiny input.
    pub endless: Option<usize>,
    /// The hottest first.
    pub lines: Vec<HotLine>,
    /// How the cost grows on inputs like this one.
    pub growth: Option<Growth>,
    /// What about the input makes it costly, as a clause.
    pub shape: Option<Text>,
    /// A small input of that shape.
    pub sketch: Option<String>,
    /// What to write instead, if the cause is a well-known one.
    pub cure: Option<Text>,
    /// Sentences on the input, and on whatever else is known.
    pub remarks: Vec<Text>,
    /// A much smaller input on which it seems not to end either.
    pub smaller: Option<String>,
    /// What the run would have cost, as far as that is known.
    at_this_input: f64,
}

/// Whether an input is no excuse for a loop that goes on: it is short, and so are its numbers.
fn is_tiny(input: &str) -> bool {
    input.len() <= SHORT && !regex!(r"(?:^|[^.\d])\d{4}").is_match(input)
}

/// Measures a program on smaller inputs like the costly one, and a copy of it line by line.
pub fn explain(subject: &Subject, costly: &Costly) -> Result<Slowness, Error> {
    let mut found = Slowness {
        resource: costly.resource,
        is_near: !costly.was_stopped,
        endless: None,
        lines: Vec::new(),
        growth: None,
        shape: None,
        sketch: None,
        cure: None,
        remarks: Vec::new(),
        smaller: None,
        at_this_input: costly.cost,
    };
    let fixed = subject.program.static_memory().filter(|&it| it as f64 >= costly.cost);
    if let Some(bytes) = fixed.filter(|_| costly.resource == Resource::Memory) {
        found.remarks.push(say::all_static(bytes.div_ceil(MEGABYTE)));
        return Ok(found);
    }
    let ladder =
        |format| Ladder::new(subject, costly.resource, format, (costly.input, costly.shape));
    let mut ladder = costly.format.and_then(ladder);
    let (counted, fit) = thread::scope(|scope| {
        let is_wanted = costly.resource == Resource::Time;
        let build = scope.spawn(move || {
            is_wanted.then(|| Counted::build(subject.build, true, subject.interrupt))
        });
        let fit = ladder
            .as_mut()
            .map(|it| it.climb(Instant::now() + LADDER_TIME).and_then(|()| it.fit()));
        (joined(build.join()), fit)
    });
    // Smaller inputs may have lost what made this one costly.
    let accounts = |fit: &Fit| {
        ladder
            .iter()
            .map(|it| it.growth(fit))
            .all(|it| it.estimate >= costly.cost / 4.0 && !it.is_absurd())
    };
    let mut fit = fit.transpose()?.flatten().filter(accounts);
    if let Some(counted) = counted.transpose()?.flatten() {
        found.profile(subject, costly, &counted, fit.as_mut())?;
    }
    match (ladder, fit) {
        (Some(ladder), Some(fit)) => found.measure(&ladder, costly, &fit)?,
        (Some(ladder), None) => {
            let is_wanted =
                costly.resource == Resource::Time && costly.was_stopped && !is_tiny(costly.input);
            found.describe(costly, ladder.format);
            found.smaller = ladder.wall.map(|it| it.1.text).filter(|it| is_wanted && is_tiny(it));
        }
        _ => {}
    }
    Ok(found)
}

impl Slowness {
    /// Finds the hot lines, on an input that finishes if there is one, and corrects the fit by their counts.
    fn profile(
        &mut self,
        subject: &Subject,
        costly: &Costly,
        counted: &Counted,
        fit: Option<&mut Fit>,
    ) -> Result<(), Error> {
        let may_be_endless = fit.is_none() && costly.was_stopped && is_tiny(costly.input);
        let run = |input: &str| {
            let ran = subject.run(
                &counted.program,
                input,
                PROFILE_TIME[usize::from(may_be_endless)],
                false,
            )?;
            Ok::<_, Error>((End::of(&ran), counted.snapshots(&ran)))
        };
        let (end, snapshots) = run(fit.as_ref().map_or(costly.input, |it| &it.top.drawn.text))?;
        self.endless =
            counted.stuck_loop(&snapshots).filter(|_| may_be_endless && end == End::Stopped);
        self.lines.extend(self.endless.map(|line| counted.quote(line)));
        let Some(last) = snapshots.last().filter(|_| self.endless.is_none()) else { return Ok(()) };
        let lines = counted.hot_lines(last);
        self.cure = subject.build.learners().next().and_then(|source| cure(source, &lines));

        // Counts have no noise. They stand for the time, unless that goes into a library.
        let are_plain = lines.iter().all(|it| it.nanoseconds < LONG / 3.0);
        let can_tell = end == End::Finished && (are_plain || self.cure.is_some());
        if let Some((fit, hot)) = fit.zip(lines.first()).filter(|_| can_tell) {
            let (end, lows) = run(&fit.low.drawn.text)?;
            let runs = lows.last().map(|it| counted.lines(it)[&hot.line].0);
            if let Some(runs) = runs.filter(|it| end == End::Finished && (1..hot.runs).contains(it))
            {
                let ratio = hot.runs as f64 / runs as f64;
                // A call that has a cure goes through its list once.
                fit.ratio = if are_plain { ratio } else { fit.ratio.min(ratio * fit.stretch()) };
            }
        }
        let is_spread = self.cure.is_none() && lines.first().is_none_or(|it| it.share < ONE_LINE);
        self.lines = if is_spread { counted.hot_loops(last) } else { lines };
        Ok(())
    }

    /// Finds the growth and the shape.
    fn measure(&mut self, ladder: &Ladder, costly: &Costly, fit: &Fit) -> Result<(), Error> {
        let (format, mut growth) = (ladder.format, ladder.growth(fit));
        growth.estimate =
            if costly.was_stopped { growth.estimate.max(costly.cost) } else { costly.cost };
        self.at_this_input = growth.estimate;
        match costly.shape {
            Some(shape) => self.find_traits(ladder, costly, shape)?,
            None => self.describe(costly, format),
        }
        // A shape at the bounds shows better than any plan how far its rules let it go.
        if costly.shape.is_none_or(|it| !it.is_whole()) && costly.has_bounds {
            let bounds = format.bounds(costly.shape.unwrap_or(&format.shapes()[0]));
            growth.extend(|name| {
                Some(bounds[ladder.dimensions.iter().position(|it| it.name == name)?])
            });
        }
        self.growth = Some(growth);
        Ok(())
    }

    /// Names what stands out in the input, without knowing whether it matters.
    fn describe(&mut self, costly: &Costly, format: &Format) {
        let traits = format
            .traits(costly.input, costly.shape)
            .into_iter()
            .filter(|_| costly.input.len() > SHORT);
        self.shape = traits.take(MOST_TRAITS[1]).map(|it| it.words).reduce(|a, b| say::and(&a, &b));
        self.remarks.extend(self.shape.as_ref().map(say::on_this_input));
    }

    /// Names the traits without which it costs less than half as much.
    fn find_traits(
        &mut self,
        ladder: &Ladder,
        costly: &Costly,
        shape: &Shape,
    ) -> Result<(), Error> {
        let format = ladder.format;
        let rung = ladder.rungs.iter().find(|it| it.cost >= 8.0 * ladder.noise()).or(ladder.top());
        let Some(rung) = rung else { return Ok(()) };
        let mut needed = Vec::new();
        for it in format.traits(costly.input, Some(shape)).into_iter().take(MOST_TRAITS[0]) {
            let Some(other) = it.without else { continue };
            // A rule may put the trait back.
            let lacks_it = |drawn: &Drawn| {
                format.traits(&drawn.text, Some(&other)).iter().all(|own| own.words != it.words)
            };
            let Some(drawn) = format.shaped(&other, &ladder.at(rung.power)).filter(lacks_it) else {
                continue;
            };
            let (end, cost) = ladder.measure(&drawn.text, 2.0)?;
            needed.extend((end == End::Finished && cost < rung.cost / 2.0).then_some(it.words));
        }
        let is_plain = shape.clone().up_to(1.0) == format.shapes()[0];
        self.shape = needed.into_iter().reduce(|a, b| say::and(&a, &b));
        match &self.shape {
            Some(traits) => self.remarks.push(say::when(traits)),
            None if is_plain => self.remarks.push(say::any_shape()),
            None => {}
        }
        let fits = |it: &String| {
            it.lines().count() <= SKETCH.0 && it.lines().all(|line| line.len() <= SKETCH.1)
        };
        let sketches =
            (1..=50).filter_map(|step| format.shaped(shape, &ladder.at(f64::from(step) / 50.0)));
        let wanted = self.shape.is_some() && !is_plain && costly.input.len() > SHORT;
        self.sketch = wanted.then(|| sketches.map(|it| it.text).take_while(fits).last()).flatten();
        Ok(())
    }

    /// What it is about.
    pub fn heading(&self) -> Text {
        match self.resource {
            _ if self.endless.is_some() => say::endless_heading(),
            _ if self.is_near => say::near_heading(),
            Resource::Time => say::slow_heading(),
            Resource::Memory => say::memory_heading(),
        }
    }

    /// Whether no luck could bring another run within its limit.
    pub fn is_far_past(&self, limits: &Limits) -> bool {
        self.endless.is_some() || self.at_this_input > FAR * self.resource.limit(limits)
    }

    /// All that it has to say, in order.
    pub fn sentences(&self) -> Vec<Text> {
        let hottest = self.lines.first().map(|it| {
            (if it.is_loop { say::hottest_loop } else { say::hottest })(it.line, it.percent())
        });
        let first = self.endless.map(say::endless).or(hottest);
        first
            .into_iter()
            .chain(self.growth.as_ref().map(Growth::sentence))
            .chain(self.remarks.iter().chain(&self.cure).cloned())
            .collect()
    }
}
