//! Goes through a statement's claims, and offers each to a reading.

use super::{
    cells, compare,
    describe::focuses,
    edit::{Bound, Change, Limit},
    field::Field,
    forms::Forms,
    graph, likely, numbering,
    passage::Passage,
    quantity::Quantity,
    reading::Reading,
    rules::{self, Subject},
    subject::{OWN, SURE, Scope, is_vague},
    symbols, uses,
};
use crate::{
    phrase::{Claim, Expr, Fact, Graph, Order, Property},
    section::Kind,
};

/// The order in which claims are taken. A phrase is about what no name has bounded, and a rule needs
/// its fields' ranges.
#[derive(Clone, Copy, PartialEq)]
enum Turn {
    NamedBounds,
    Bounds,
    NamedSymbols,
    Symbols,
    /// Phrases once more, for what is still open on other lines than the one that they follow.
    Sweep,
    Rules,
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Taken,
    /// Another reading of the same words may be the right one.
    Missed,
    /// A plain bound is not in the format, whatever else of its phrase is.
    Refused,
}

/// For each passage, whether all of its claims were taken, if it has any.
pub(super) fn apply(
    reading: &mut Reading,
    passages: &[Passage],
    forms: &Forms,
) -> Vec<Option<bool>> {
    let mut taken: Vec<Vec<(&str, Outcome)>> = vec![Vec::new(); passages.len()];
    let mut take = |reading: &mut Reading, turn| take(reading, passages, forms, turn, &mut taken);
    forms.apply(reading, passages);
    likely::clocks(reading);
    take(reading, Turn::NamedBounds);
    symbols::legends(reading, false);
    numbering::bounds(reading);
    let kinds = uses::kinds(reading, passages);
    uses::positions(reading, passages);
    take(reading, Turn::Bounds);
    take(reading, Turn::NamedSymbols);
    take(reading, Turn::Symbols);
    symbols::legends(reading, true);
    numbering::pairs(reading);
    uses::coordinates(reading);
    likely::indices(reading);
    take(reading, Turn::Sweep);
    likely::ceilings(reading);
    likely::strays(reading);
    likely::repeats(reading);
    likely::cases(reading);
    likely::lengths(reading);
    take(reading, Turn::Rules);
    for at in cells::apply(reading, passages).into_iter().chain(kinds) {
        taken[at].push(("", Outcome::Taken));
    }
    let all = |facts: &Vec<(&str, Outcome)>| {
        facts.iter().all(|&(quote, outcome)| {
            outcome != Outcome::Refused && facts.contains(&(quote, Outcome::Taken))
        })
    };
    taken.iter().map(|facts| (!facts.is_empty()).then(|| all(facts))).collect()
}

fn take<'a>(
    reading: &mut Reading,
    passages: &'a [Passage],
    forms: &Forms,
    turn: Turn,
    taken: &mut [Vec<(&'a str, Outcome)>],
) {
    let fields = reading.fields;
    let lists = fields.iter().filter(|it| it.is_list()).map(|it| 1 + usize::from(it.is_grid()));
    let lists: usize = lists.sum();
    for (at, (passage, focus)) in passages.iter().zip(focuses(fields, passages)).enumerate() {
        let is_story = passage.kind == Kind::Story;
        let due = passage.facts.iter().filter(|fact| is_due(&fact.claim, turn, is_story));
        for (fact, keys) in due.map(|fact| (fact, forms.keys(fields, passages, (at, fact)))) {
            let names = fact.claim.names();
            let least = match turn {
                // "모든 수" can only be the one list.
                Turn::Rules if lists == 1 && names.iter().all(|it| it.is_noun && is_vague(it)) => 0,
                Turn::Rules if is_story => SURE,
                Turn::Sweep if names.iter().any(|name| name.is_noun && !is_vague(name)) => OWN,
                _ => is_story.into(),
            };
            let focus = if turn == Turn::Sweep { &[][..] } else { &focus };
            let place = (passage.kind == Kind::Input).then_some(at);
            let is_of_form = matches!(keys[..], [Some(_)]) && turn == Turn::NamedBounds;
            let is_story = is_story && !is_aside(passage, fact) && !is_of_form;
            let mut outcomes = Vec::new();
            for key in keys {
                let scope = Scope { fields, passage: place, key, focus, least };
                if !is_story || is_for_story(&scope, reading, passage, &fact.claim) {
                    // `1 ≤ i ≤ N` bounds nothing in the input.
                    let is_of_index = names
                        .iter()
                        .any(|it| it.is_index() && scope.fields(it, |_| true).is_empty());
                    let is_weak = is_story || turn == Turn::Sweep;
                    outcomes.push(offer(reading, &scope, fact, is_weak) || is_of_index);
                }
            }
            let is_bound = matches!(fact.claim, Claim::Compare(_, Order::Less | Order::AtMost, _));
            let outcome = outcomes.into_iter().max().map(|is_taken| match is_taken {
                true => Outcome::Taken,
                false if is_bound && turn == Turn::NamedBounds => Outcome::Refused,
                false => Outcome::Missed,
            });
            taken[at].extend(outcome.map(|it| (&fact.quote[..], it)));
        }
    }
}

fn is_due(claim: &Claim, turn: Turn, is_story: bool) -> bool {
    let names = claim.names();
    let is_phrase = names.iter().any(|name| name.is_noun);
    let (named, phrased) = match claim {
        Claim::Legend(..) => return false,
        Claim::Has(..) | Claim::Never(_) | Claim::Graph(_) => return turn == Turn::Rules,
        Claim::Alphabet(..) | Claim::OneOf(..) => (Turn::NamedSymbols, Turn::Symbols),
        Claim::Compare(..) | Claim::Implied(..) => (Turn::NamedBounds, Turn::Bounds),
    };
    // "이 값은" points at its own line.
    let travels = names.iter().all(|name| !name.word.is_empty() && !name.word.starts_with("이 "));
    if is_phrase {
        turn == phrased || turn == Turn::Sweep && travels && !is_story
    } else {
        turn == named
    }
}

/// Whether a story orders two names in brackets, as in "(1 ≤ M ≤ N)", which is a promise.
fn is_aside(passage: &Passage, fact: &Fact) -> bool {
    let Claim::Compare(Expr::Name(left), Order::Less | Order::AtMost, Expr::Name(right)) =
        &fact.claim
    else {
        return false;
    };
    let mut asides = regex!(r"\([^()]*\)").find_iter(&passage.sentence.text);
    !left.is_noun && !right.is_noun && asides.any(|it| it.as_str().contains(&fact.quote))
}

/// A story mostly compares things to pose its question. It is heard on what the rest leaves open.
fn is_for_story(scope: &Scope, reading: &Reading, passage: &Passage, claim: &Claim) -> bool {
    let names = claim.names();
    let mut ids = names.iter().flat_map(|name| scope.fields(name, |_| true));
    match claim {
        Claim::Graph(graph) => *graph != Graph::Acyclic,
        Claim::Never(_) => true,
        Claim::Has(..) => {
            let asks = passage.sentence.has(phrase!("구하|출력|프로그램|하려|한다면|때"));
            !asks
                && names.iter().all(|name| !name.word.is_empty())
                && (scope.least == 0 || ids.all(|id| scope.fields[id].is_list()))
        }
        Claim::Compare(left, _, right) | Claim::Implied(left, _, right)
            if left.constant().or(right.constant()).is_none() =>
        {
            false
        }
        _ => ids.any(|id| reading.edits.is_open(id)),
    }
}

fn offer(reading: &mut Reading, scope: &Scope, fact: &Fact, is_weak: bool) -> bool {
    let (edits, quote) = (&reading.edits, Some(&fact.quote[..]));
    let each = match &fact.claim {
        Claim::Compare(left, order, right) => {
            compare::changes(scope, edits, (left, *order, right), is_weak)
        }
        Claim::Never(all) => Vec::from_iter(compare::never(scope, all).map(|it| vec![it])),
        Claim::Implied(left, order, right) => {
            compare::changes(scope, edits, (left, *order, right), true)
        }
        Claim::Alphabet(name, alphabet) => symbols::alphabet(scope, edits, name, alphabet),
        Claim::OneOf(name, all) => symbols::one_of(scope, edits, name, all),
        // "'R'은 한 번씩" has been read as a count of cells.
        Claim::Has(_, Property::Distinct) if edits.has_rule(&fact.quote, regex!("count")) => {
            return true;
        }
        Claim::Has(names, it) => {
            let offer = |subject: &Subject| {
                reading
                    .offer_first(rules::readings(scope.fields, &reading.edits, subject, it), quote)
            };
            return rules::subjects(scope, names, it).iter().map(offer).filter(|&it| it).count()
                > 0;
        }
        Claim::Graph(it) => {
            return reading.offer_first(graph::readings(scope.fields, edits, *it), quote);
        }
        Claim::Legend(..) => Vec::new(),
    };
    let offer = |changes: &&Vec<Change>| {
        let readings =
            [changes.to_vec(), with_sentinel(scope.fields, changes), with_end(fact, changes)];
        reading.offer_first(readings, quote)
    };
    each.iter().filter(offer).count() > 0
}

/// `n < 10` where a sample has 10.
fn with_end(fact: &Fact, changes: &[Change]) -> Vec<Change> {
    match (&fact.claim, changes) {
        (
            Claim::Compare(_, Order::Less, _),
            [Change::Bound(it @ Bound { limit: Limit::Number(end), .. })],
        ) => {
            let limit = Limit::Number(end + if it.is_high { 1 } else { -1 });
            vec![Change::Bound(Bound { limit, ..it.clone() })]
        }
        _ => Vec::new(),
    }
}

/// A least value that a list's samples go below, with the 0 or -1 that they have for "none".
fn with_sentinel(fields: &[Field], changes: &[Change]) -> Vec<Change> {
    if let [Change::Bound(Bound { of: Quantity::Value(id), is_high: false, is_weak: false, .. })] =
        changes
        && let Some((least @ (-1 | 0), _)) =
            fields[*id].seen.integers.filter(|_| fields[*id].is_list())
    {
        return [changes, &[Change::Also(*id, least)]].concat();
    }
    Vec::new()
}
