//! Boards of falling candies: the duel and the wave games.
//!
//! In the duel, a [`Board`] loses one 2×2 square at a time, in an [`Order`]. In the wave games, a
//! [`Grid`] loses everything that matches a [`Rule`] at once. Rows count from the top and columns
//! from the left, both from 0.

mod duel;
mod wave;

pub use duel::{Board, BoardError, Family, Order, Played, Removal, Row, UnknownName};
pub use wave::{Cell, Grid, GridError, Rule, Settled};
