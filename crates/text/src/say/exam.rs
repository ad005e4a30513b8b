//! `exam`.
