//! The rules of a list of edges.

use simpan_format::sketch::Id;

use super::{
    edit::{Change, Edits},
    field::Field,
    rules::whole,
};
use crate::phrase::Graph;

/// The ways to say it, the likeliest first.
pub(super) fn readings(fields: &[Field], edits: &Edits, graph: Graph) -> Vec<Vec<Change>> {
    let all = edges(fields, edits);
    if all.is_empty() && graph == Graph::NoRepeatedEdge {
        let words = (0..fields.len()).filter(|&id| fields[id].is_grid() && is_edge(fields, id));
        return words.map(|id| vec![whole(fields, id, "distinct($)")]).collect();
    }
    // A second list of pairs is one of queries, which need not join anything.
    let lists =
        if matches!(graph, Graph::Tree | Graph::Connected) { all.len().min(1) } else { all.len() };
    all[..lists].iter().flat_map(|&id| of_list(fields, edits, id, graph)).collect()
}

/// The same, for the list that starts at one field.
pub(super) fn of_list(fields: &[Field], edits: &Edits, id: Id, graph: Graph) -> Vec<Vec<Change>> {
    let (u, v) = (&fields[id].name, &fields[id + 1].name);
    let (once, ordered) = (format!("distinct({u}, {v})"), format!("{u} < {v}"));
    let acyclic = format!("acyclic({u}, {v})");
    let readings = match graph {
        Graph::Tree => vec![vec![format!("tree({u}, {v})")]],
        Graph::Connected => vec![vec![format!("connected({u}, {v})")]],
        Graph::NoLoop => vec![vec![format!("{u} != {v}")]],
        // With one edge into each vertex, there is no cycle whichever way the edges are taken.
        Graph::Acyclic => vec![vec![acyclic.clone(), format!("distinct({v})")], vec![acyclic]],
        Graph::Ranked => vec![vec![acyclic]],
        Graph::NoRepeatedEdge if edits.rules().any(|rule| rule.test == ordered) => {
            vec![vec![once]]
        }
        Graph::NoRepeatedEdge => vec![vec![format!("simple({u}, {v})")], vec![once]],
    };
    let rule = move |test| Change::rule(test, id + 1, fields[id].depth());
    readings.into_iter().map(move |tests| tests.into_iter().map(rule).collect()).collect()
}

/// Whether some words speak of what joins two things.
pub(super) fn joins(words: &str) -> bool {
    regex!("간선|도로|회선|노선|버스|통로|연결|잇는|관계|비교|친구|다리|(^|[^의] )길[^이]")
        .is_match(words)
}

/// Whether the statement calls a field's rows edges, where it gives them or counts them.
pub(super) fn is_edge(fields: &[Field], id: Id) -> bool {
    joins(&fields[id].context) || fields[id].rows().is_some_and(|rows| joins(&fields[rows].label))
}

/// The first field of each pair of columns that may be the ends of edges.
pub(super) fn edges(fields: &[Field], edits: &Edits) -> Vec<Id> {
    let is_counted = |id| edits.written_end(id).is_some();
    let may_join = |&id: &Id| {
        let seen = &fields[id].seen;
        let is_pair =
            seen.in_table && [id, id + 1].iter().all(|id| seen.line.singles().contains(id));
        is_pair
            && seen.key.is_none()
            && (seen.starts_edge
                || fields[id].has_one_row_less() && id == seen.line.first
                || is_counted(id) && is_counted(id + 1))
    };
    let mut all: Vec<Id> = (0..fields.len()).filter(may_join).collect();
    all.dedup_by_key(|id| fields[*id].seen.line.first);
    all
}
