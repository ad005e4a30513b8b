//! What each field is for: a count, a place in something counted, or a plain value.

use std::collections::HashSet;

use super::{
    field::{Field, Tie, values_at},
    integer,
    shape::{Count, Id, Part, Term},
};

/// A value that reaches this share of its bound is taken to range over all of it.
const REACH: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The number of test cases.
    Cases,
    /// The height or the width of a grid.
    Side,
    /// The number of things that other fields point to.
    Size,
    /// Any other count.
    Count,
    /// One of the things that `of` counts, numbered from `from`.
    Index {
        of: Term,
        from: i64,
        kind: Index,
    },
    /// A number that stayed at or below the term, perhaps by chance.
    Below(Term),
    /// One of a few numbers that add up to the term.
    Share(Term),
    /// Characters, as many as the term says.
    Row(Term),
    /// One of the words of an earlier list.
    Reference(Id),
    Plain,
    Unused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Index {
    Alone,
    /// The first or the second end of an edge or an interval.
    End(usize),
    /// The row or the column of a cell.
    Axis(usize),
}

impl Role {
    pub(super) fn counts(self) -> bool {
        matches!(self, Self::Cases | Self::Side | Self::Size | Self::Count)
    }
}

/// A table whose rows are arrays or strings of one length.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) field: Id,
    pub(super) height: Count,
    pub(super) width: Count,
}

pub(super) fn grids(fields: &[Field], roles: &[Role]) -> Vec<Grid> {
    let grid = |(id, field): (Id, &Field)| {
        let is_part = field.is_piece || field.key.is_some();
        let alone = field.line.fields().len() == 1 && field.template.is_none() && !is_part;
        let height = *field.repeats.last().filter(|_| alone)?;
        let width = match (roles[id], field.array, field.lengths?) {
            (Role::Row(term), None, _) => Count::Tied(term),
            (_, Some(count @ (Count::Tied(_) | Count::Fixed(_))), _) => count,
            (_, None, lengths) if field.decimals().is_none() && lengths.least == lengths.most => {
                Count::Fixed(lengths.most)
            }
            _ => return None,
        };
        (field.in_table && width != Count::Fixed(1)).then_some(Grid { field: id, height, width })
    };
    fields.iter().enumerate().filter_map(grid).collect()
}

pub(super) fn roles(parts: &[Part], fields: &[Field]) -> Vec<Role> {
    let mut roles = vec![Role::Plain; fields.len()];
    for term in parts.iter().flat_map(Part::terms) {
        assign(&mut roles, term, Role::Count);
    }
    for (id, field) in fields.iter().enumerate() {
        if let Some(term) = length(field, &roles).filter(|_| roles[id] == Role::Plain) {
            roles[id] = Role::Row(term);
            assign(&mut roles, term, Role::Count);
        }
    }
    if let [Part::Line(head), Part::Repeat(Count::Tied(term), body)] = parts
        && head.fields().len() == 1
        && (body.len() > 1 || body[0].depth() > 0)
        && !body.iter().flat_map(Part::terms).any(|inner| inner.fields().contains(&head.first))
    {
        assign(&mut roles, *term, Role::Cases);
    }
    // A hidden length that nothing needs is left out, and so is the rest of a query. They bound nothing.
    for (role, field) in roles.iter_mut().zip(fields) {
        if (field.hidden || !field.forms.is_empty()) && *role == Role::Plain {
            *role = Role::Unused;
        }
    }
    let grids = grids(fields, &roles);
    let sides = |grid: &Grid| Some([grid.height.term()?, grid.width.term()?]);
    let sides: Vec<[Term; 2]> = grids.iter().filter_map(sides).collect();
    for id in 0..fields.len() {
        if let Some(total) = total(id, fields, &roles) {
            roles[fields[id].line.fields()].fill(Role::Share(total));
        }
        let is_grid = grids.iter().any(|grid| grid.field == id);
        if roles[id] == Role::Plain && !is_grid && !pair(id, fields, &sides, &mut roles) {
            roles[id] =
                source(id, fields).map_or_else(|| bounded(&fields[id], &roles), Role::Reference);
        }
    }
    for id in 0..fields.len() {
        if let Role::Index { of, .. } = roles[id]
            && roles[of.fields()[0]] != Role::Cases
        {
            assign(&mut roles, of, Role::Size);
        }
    }
    sides.into_iter().flatten().for_each(|term| assign(&mut roles, term, Role::Side));
    roles
}

fn assign(roles: &mut [Role], term: Term, role: Role) {
    term.fields().into_iter().for_each(|field| roles[field] = role);
}

/// What states the number of characters of each token, if anything does.
fn length(field: &Field, roles: &[Role]) -> Option<Term> {
    let lengths = field.lengths.filter(|lengths| lengths.most > 1 && field.array.is_none());
    let lengths =
        lengths.filter(|_| field.template.is_none() && !field.is_piece && field.key.is_none())?;
    let idle = |term: &Term| roles[term.fields()[0]] == Role::Plain;
    let terms = field.ties.iter().filter(|tie| tie.is_length).map(|tie| tie.term);
    let rows = field.repeats.last().and_then(|it| it.term());
    let term = terms.min_by_key(|&term| (!idle(&term), Some(term) == rows))?;
    // Three numbers of three digits are seldom a grid.
    let digits = field.integers().is_some_and(|values| values.least >= 0)
        && (lengths.most > 4
            || (field.in_table || field.line.singles == 1)
                && field.characters.all().iter().all(|digit| "01".contains(*digit))
            || (field.in_table && field.line.singles == 1 && idle(&term)));
    (field.decimals().is_none() || digits).then_some(term)
}

/// The bounds that a field never passed, the likeliest first.
fn bounds<'f>(field: &'f Field, roles: &[Role]) -> Vec<&'f Tie> {
    let possible = |tie: &&Tie| {
        let [of, _] = tie.term.fields();
        let is_key = field.key.as_ref().is_some_and(|key| key.0 == of);
        let neighbour = field.in_table && field.line.singles().contains(&of) || is_key;
        let scaled = !matches!(tie.term, Term::Linear { plus, .. } if plus != 0);
        let fits = matches!(roles[of], Role::Plain | Role::Count);
        tie.excess <= 0 && fits && scaled && !neighbour
    };
    let counted = field.integers().is_some_and(|values| values.least >= 0);
    let mut ties: Vec<&Tie> = field.ties.iter().filter(|_| counted).filter(possible).collect();
    // The number of edges bounds the vertices only by chance.
    let own = field.repeats.last().filter(|_| field.in_table).and_then(|count| count.term());
    ties.sort_by_key(|tie| (tie.reach < REACH, Some(tie.term) == own));
    ties
}

fn bounded(field: &Field, roles: &[Role]) -> Role {
    let bounds = bounds(field, roles);
    let many = field.is_list();
    let counts = |tie: &&&Tie| roles[tie.term.fields()[0]].counts();
    let Some(values) = field.integers() else { return Role::Plain };
    let own = field.repeats.last().and_then(|count| count.term());
    if let Some(of) = own.filter(|_| numbers_its_rows(field)) {
        return Role::Index { of, from: 1, kind: Index::Alone };
    }
    match bounds.first() {
        Some(tie) if many && values.most > 2 && tie.excess >= -i64::from(values.least == 0) => {
            let from = i64::from(values.least > 0 || tie.excess == 0);
            Role::Index { of: tie.term, from, kind: Index::Alone }
        }
        _ if many && values.most < 2 => Role::Plain,
        _ => {
            let tie = bounds.iter().find(counts).or(bounds.first().filter(|_| !many));
            tie.map_or(Role::Plain, |tie| Role::Below(tie.term))
        }
    }
}

/// Makes a field and the next one a cell's coordinates or an edge's ends, if they can be.
fn pair(id: Id, fields: &[Field], sides: &[[Term; 2]], roles: &mut [Role]) -> bool {
    if fields[id].next.is_none() || roles[id + 1] != Role::Plain {
        return false;
    }
    let both = [&fields[id], &fields[id + 1]];
    let bounds = both.map(|field| bounds(field, roles));
    let ties = |terms: [Term; 2]| {
        let tie = |side: usize| bounds[side].iter().copied().find(|tie| tie.term == terms[side]);
        Some([tie(0)?, tie(1)?])
    };
    let reached = |ties: &[&Tie; 2]| ties.iter().any(|tie| tie.reach >= REACH);
    let board = |tie: &&Tie| {
        // Two sizes that count nothing, as in `N M K`, are those of a board that is not printed.
        let [of, _] = tie.term.fields();
        let idle = fields[of].line.singles().contains(&(of + 1)) && roles[of] == Role::Plain;
        let both = ties([tie.term, Term::plain(of + 1)]);
        both.filter(|ties| idle && roles[of + 1] == Role::Plain && ties[1].reach >= REACH)
    };
    let size = |of: Id| roles[of].counts() || fields[of].line.first == of;
    let shared =
        |tie: &&Tie| ties([tie.term; 2]).filter(reached).filter(|_| size(tie.term.fields()[0]));
    let cell = sides.iter().find_map(|&sides| ties(sides));
    let cell = cell.or_else(|| bounds[0].iter().filter(|_| both[0].in_table).find_map(board));
    let own = both[0].repeats.last().and_then(|count| count.term());
    let edge = bounds[0].iter().filter(|_| both[0].in_table).filter_map(shared);
    let edge = edge.min_by_key(|ties| Some(ties[0].term) == own);
    let Some(ties) = cell.or(edge) else { return false };
    let zero = both.iter().filter_map(|field| field.integers()).any(|values| values.least == 0);
    if zero && ties.iter().any(|tie| tie.excess == 0) {
        return false;
    }
    for (side, tie) in ties.into_iter().enumerate() {
        let kind = if cell.is_some() { Index::Axis(side) } else { Index::End(side) };
        roles[id + side] = Role::Index { of: tie.term, from: i64::from(!zero), kind };
    }
    true
}

/// Whether a field goes 1, 2, 3 and so on through its block, as a case number does.
pub(super) fn numbers_its_rows(field: &Field) -> bool {
    let counts_up = |rows| field.tokens(rows).zip(1..).all(|(token, n)| integer(token) == Some(n));
    let tables = field.tables();
    let long = tables.iter().any(|rows| rows.len() > 2) && !field.repeats.is_empty();
    long && field.array.is_none() && tables.into_iter().all(counts_up)
}

/// The earlier list of different words that all of a field's words are taken from.
fn source(id: Id, fields: &[Field]) -> Option<Id> {
    let is_word = |field: &Field| field.decimals().is_none() && field.template.is_none();
    let field = Some(&fields[id]).filter(|field| is_word(field) && field.count > 1)?;
    fields.iter().position(|list| {
        let visible = field.repeats.starts_with(&list.repeats[..list.list_depth()]);
        let is_list = list.is_list() && list.forms.is_empty() && list.key.is_none();
        if !(is_word(list) && is_list && visible && list.line.first < field.line.first) {
            return false;
        }
        let lists = list.lists();
        let start = |at: usize| lists.get(at).map_or(u32::MAX, |rows| list.rows[rows.start].time);
        let row = |time| field.rows.partition_point(|row| row.time < time);
        let holds = |(at, rows): (usize, &std::ops::Range<usize>)| {
            let words: HashSet<&str> = list.tokens(rows.clone()).collect();
            let mut later = field.tokens(row(start(at))..row(start(at + 1)));
            // Two people may have one name.
            list.tokens(rows.clone()).count() <= words.len() + usize::from(words.len() > 2)
                && later.all(|word| words.contains(word))
        };
        lists.iter().any(|rows| list.tokens(rows.clone()).count() > 1)
            && lists.iter().enumerate().all(holds)
    })
}

/// The count that the line which starts at a field shares out, as the operators between numbers do.
fn total(id: Id, fields: &[Field], roles: &[Role]) -> Option<Term> {
    let (first, line) = (&fields[id], fields[id].line);
    let all = &fields[line.fields()];
    let few = line.singles > 2 || matches!(first.array, Some(Count::Fixed(_)));
    let plain = roles[line.fields()].iter().all(|role| *role == Role::Plain)
        && all.iter().all(|field| field.integers().is_some_and(|values| values.least >= 0));
    if id != line.first || first.in_table || first.rows.is_empty() || !few || !plain {
        return None;
    }
    let counts = first.ties.iter().map(|tie| tie.term.fields()[0]).filter(|&of| roles[of].counts());
    counts.flat_map(|of| [0, -1].map(|plus| Term::Linear { times: 1, of, plus })).find(|term| {
        first.rows.iter().enumerate().all(|(at, row)| {
            let mut values = all.iter().flat_map(|field| field.tokens(at..at + 1)).map(integer);
            let sum = values.try_fold(0_i64, |sum, value| sum.checked_add(value?));
            sum.is_some() && sum == term.value(&values_at(fields, row.time))
        })
    })
}
