//! What a program's variables hold as it runs.
//!
//! At some probes a copy writes a line to standard error for each watched variable, unless that is as
//! the probe last saw it. The value is left out if it is as any probe last saw it:
//!
//! ```text
//! simpan-saw PROBE VARIABLE PROBE_BEFORE JSON
//! ```

use std::{cell::RefCell, sync::atomic::AtomicBool};

use serde_json::Value;
use simpan_runner::{Build, Error, Language, Ran};
use tree_sitter::Node;

use super::{Counted, parse, rewrite::Rewriter};
use crate::syntax::{Grammar, Variable, Variables};

const MOST_VARIABLES: usize = 32;
/// How many are watched at one probe.
const MOST_AT_ONCE: usize = 6;

/// Which variables are watched.
#[derive(Clone, Copy)]
pub(crate) enum Watch<'a> {
    /// Those that these lines name, there.
    Lines(&'a [usize]),
    /// Those of two dimensions, everywhere.
    Grids,
}

/// A copy that writes down values.
pub(crate) struct Watched {
    pub(crate) counted: Counted,
    pub(crate) names: Vec<String>,
}

/// A variable at a probe.
pub(crate) struct Sighting {
    pub(crate) probe: usize,
    pub(crate) variable: usize,
    /// The probe that ran last.
    pub(crate) after: usize,
    /// `None` if it has not changed.
    pub(crate) value: Option<Value>,
}

impl Watched {
    /// Of each list, `width` items are written down. `None` if there is nothing to watch.
    pub(crate) fn build(
        build: &Build,
        watch: Watch,
        width: usize,
        interrupt: &'static AtomicBool,
    ) -> Result<Option<Self>, Error> {
        let Some((syntax, dialect)) = parse(build) else { return Ok(None) };
        let (variables, names) = (Variables::of(&syntax), RefCell::new(Vec::<String>::new()));
        let can_be_read = |it: &Variable| {
            let (depth, cell) = it.kind.cell();
            it.parameters.is_none()
                && match syntax.language {
                    Language::Java => !it.is_unset,
                    // An array that is passed, or made as it runs, has no size that a template could take.
                    Language::C | Language::Cpp => {
                        let is_sized = !it.kind.is_array()
                            || !(it.is_parameter
                                || (it.is_local
                                    && it.node.parent().is_some_and(|it| {
                                        it.downwards()
                                            .iter()
                                            .skip(2)
                                            .any(|&it| variables.named(it).is_some())
                                    })));
                        is_sized
                            && !it.kind.0.contains('*')
                            && (syntax.language == Language::Cpp || (depth <= 2 && cell.is_plain()))
                    }
                    _ => true,
                }
        };
        let argument = |number: usize, node: Node| {
            let mut seen = match watch {
                Watch::Lines(lines) if !lines.contains(&node.line()) => Vec::new(),
                _ => variables.at(node.start_byte()),
            };
            seen.retain(|it| {
                can_be_read(it)
                    && match watch {
                        Watch::Lines(_) => node
                            .downwards()
                            .iter()
                            .any(|&own| own.line() == node.line() && syntax.of(own) == it.name),
                        Watch::Grids => it.kind.cell().0 == 2 && node.is_statement(),
                    }
            });
            let see = |probe: String, it: &Variable| {
                let mut names = names.borrow_mut();
                let index = names.iter().position(|name| name == it.name).unwrap_or(names.len());
                if index == MOST_VARIABLES {
                    return probe;
                }
                let is_new = index == names.len();
                names.extend(is_new.then(|| it.name.to_owned()));
                let numbers =
                    [("{own}", number), ("{number}", index), ("{depth}", it.kind.cell().0.min(2))];
                let call = numbers.iter().fold(dialect.see.to_owned(), |call, (mark, it)| {
                    call.replace(mark, &it.to_string())
                });
                call.replace("{name}", it.name).replace("{probe}", &probe)
            };
            Some(seen.into_iter().take(MOST_AT_ONCE).fold(number.to_string(), see))
        };
        let rewriter = Rewriter::new(&syntax, dialect, &argument);
        let names = names.borrow().clone();
        if names.is_empty() {
            return Ok(None);
        }
        let constants = [("VARIABLES", names.len()), ("WIDTH", width), ("TIMER", 0)];
        let counted =
            Counted::compile(build.clone().experiment(), rewriter, &constants, interrupt)?;
        Ok(counted.ok().map(|counted| Self { counted, names }))
    }

    /// What a run of it wrote down, in order.
    pub(crate) fn sightings(&self, ran: &Ran) -> Vec<Sighting> {
        let sighting = |line: &str| {
            let mut words = line.strip_prefix("simpan-saw ")?.splitn(4, ' ');
            let mut below = |end: usize| words.next()?.parse().ok().filter(|&it: &usize| it < end);
            let probes = self.counted.probes.len();
            let (probe, variable, after) =
                (below(probes)?, below(self.names.len())?, below(probes)?);
            let value = words
                .next()
                .filter(|it| !it.is_empty())
                .map(|it| serde_json::from_str(it).unwrap_or_default());
            Some(Sighting { probe, variable, after, value })
        };
        String::from_utf8_lossy(&ran.stderr).lines().filter_map(sighting).collect()
    }
}
