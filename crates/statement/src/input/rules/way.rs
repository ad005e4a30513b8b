//! The rule that there is a way from a start to a goal.

use simpan_format::sketch::Id;

use super::whole;
use crate::input::{
    cells::wall,
    edit::{Change, Edits, Limit, Readings},
    field::Field,
    graph::edges,
    literal::counts,
};

pub(super) fn readings(fields: &[Field], edits: &Edits, id: Id) -> Readings {
    match fields[id].sides() {
        Some(_) => through_grid(fields, edits, id),
        None => Vec::from_iter(along_edges(fields, edits, id).map(|it| vec![it])),
    }
}

/// All but the walls are in one piece. Of two symbols, either may be the wall.
fn through_grid(fields: &[Field], edits: &Edits, id: Id) -> Readings {
    let (grid, symbols) = (&fields[id], edits.things(fields, id));
    let walls = wall(grid).map_or(symbols.clone(), |it| vec![it]);
    let rule = |wall: &String| {
        let open = symbols.iter().filter(|it| *it != wall).map(|it| grid.written(it));
        vec![whole(fields, id, &format!("region($, {})", Vec::from_iter(open).join("|")))]
    };
    walls.iter().filter(|_| symbols.len() == 2 || walls.len() == 1).map(rule).collect()
}

/// From the first vertex to the last, unless two are given.
fn along_edges(fields: &[Field], edits: &Edits, id: Id) -> Option<Change> {
    let (field, is_edges) = (&fields[id], edges(fields, edits).first() == Some(&id));
    let last @ Limit::Written(size) = edits.written_end(id + 1).filter(|_| is_edges)? else {
        return None;
    };
    let is_end = |&of: &Id| {
        let it = &fields[of];
        let is_vertex = edits.written_end(of) == Some(last)
            || it.guess.values.ends_with(size) && !counts(&it.label);
        is_vertex && !it.is_list() && !it.counts
    };
    let (ends, at) = match Vec::from_iter((0..fields.len()).filter(is_end))[..] {
        [start, goal] => (format!("{}, {}", fields[start].name, fields[goal].name), goal.max(id)),
        _ => (format!("1, {size}"), id),
    };
    let is_directed = edits.rules().all(|it| !it.test.starts_with("connected"))
        || regex!("출발|도착|시작|단방향|에서").is_match(&field.context);
    let test = format!("reaches({}, {}, {ends})", field.name, fields[id + 1].name);
    is_directed.then(|| Change::rule(test, at, field.depth()))
}
