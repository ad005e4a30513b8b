//! A format in the making. Each change is kept only if every sample still fits.

use simpan_format::{
    Format,
    sketch::{Count, Rule, Sketch},
};
use simpan_text::{Locale, Text, say::statement as say};

use super::{
    edit::{Change, Edits, quoted},
    field::Field,
    slot::slot,
};

/// Counts are cut to the first of these at which an input is not too large to make.
const CAPS: [i128; 5] = [i128::MAX, 1_000_000, 100_000, 10_000, 1_000];
/// The most changes that are tried, since each reads the samples again.
const TRIALS: usize = 400;
/// The sizes at which a format must give inputs.
const SIZES: [usize; 3] = [0, 12, 30];

pub(super) struct Reading<'a> {
    pub sketch: &'a Sketch,
    pub fields: &'a [Field],
    pub edits: Edits,
    samples: &'a [&'a str],
    trials: usize,
}

impl<'a> Reading<'a> {
    pub(super) fn new(sketch: &'a Sketch, fields: &'a [Field], samples: &'a [&'a str]) -> Self {
        Self { sketch, fields, edits: Edits::default(), samples, trials: 0 }
    }

    /// Makes some changes together, or none of them. Returns whether what they say holds now.
    pub(super) fn offer(&mut self, mut changes: Vec<Change>, quote: Option<&str>) -> bool {
        let (kept, is_said) = (self.edits.0.len(), !changes.is_empty());
        changes.retain(|change| match change {
            Change::Rule(rule) => {
                self.edits.rules().all(|it| (&it.test, it.depth) != (&rule.test, rule.depth))
            }
            Change::Bound(bound) => self.edits.bounds(bound.of.clone()).all(|it| it.0 != bound),
            change => !matches!(change, Change::Nothing),
        });
        if changes.is_empty() {
            return is_said;
        } else if changes.iter().any(|it| self.tells_cases_apart(it)) {
            return false;
        }
        for mut change in changes {
            if let Change::Rule(Rule { why, .. }) = &mut change
                && *why == Text::default()
            {
                *why = quote.map_or_else(say::unsaid, quoted);
            }
            self.edits.0.push((change, quote.map(str::to_owned)));
        }
        self.trials += 1;
        let fits = self.trials <= TRIALS && self.write(Locale::En).is_some();
        if !fits {
            self.edits.0.truncate(kept);
        }
        fits
    }

    /// Test cases have nothing to do with one another, though a sample seldom has one twice.
    fn tells_cases_apart(&self, change: &Change) -> bool {
        let Change::Rule(rule) = change else { return false };
        let field = &self.fields[rule.field];
        let are_cases = field.seen.repeats == [Count::Marked]
            || field.rows().is_some_and(|it| self.fields[it].counts_cases());
        are_cases && rule.depth < field.seen.repeats.len() && rule.test.starts_with("distinct")
    }

    /// Takes the first of some readings that the samples bear out.
    pub(super) fn offer_first(
        &mut self,
        readings: impl IntoIterator<Item = Vec<Change>>,
        quote: Option<&str>,
    ) -> bool {
        readings.into_iter().any(|changes| self.offer(changes, quote))
    }

    /// The same for rules that some words only hint at. Their comments call them guesses.
    pub(super) fn guess_first(&mut self, mut readings: Vec<Vec<Change>>, words: &str) -> bool {
        for change in readings.iter_mut().flatten() {
            if let Change::Rule(rule) = change {
                rule.why = say::hinted(&quoted(words));
            }
        }
        self.offer_first(readings, Some(words))
    }

    /// The format's text, if it parses, admits the samples and gives inputs.
    pub(super) fn write(&self, locale: Locale) -> Option<String> {
        let rules: Vec<&Rule> = self.edits.rules().filter(|rule| !self.is_implied(rule)).collect();
        let (text, format) = CAPS.into_iter().find_map(|cap| {
            let slots: Vec<_> =
                (0..self.fields.len()).map(|id| slot(self.fields, id, &self.edits, cap)).collect();
            let text = self.sketch.write(&slots, &rules, locale);
            Format::parse(&text).ok().map(|format| (text, format))
        })?;
        let admits = self.samples.iter().all(|sample| format.validate(sample).is_ok());
        (admits && SIZES.iter().all(|&size| format.generate(size, 1).is_ok())).then_some(text)
    }

    /// A tree has no loop and no edge twice, and is slow to make if that is asked for again.
    fn is_implied(&self, rule: &Rule) -> bool {
        let has = |start: &str| {
            self.edits.rules().any(|it| it.field == rule.field && it.test.starts_with(start))
        };
        has("tree(")
            && regex!(r"^(\w+ != \w+$|distinct\(\w+, \w+\)|simple|connected)").is_match(&rule.test)
            || has("rising(") && regex!(r"^(sorted|distinct)\(\w+\)$").is_match(&rule.test)
    }
}
