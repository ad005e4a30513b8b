//! `assist` and `play`.
