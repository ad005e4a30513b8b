//! Number Baseball: rules, strategy trees, heuristics and the exact search.
