//! `strategy export`.
