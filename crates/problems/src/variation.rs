//! The flags that only some problems have.

use std::sync::Arc;

use simpan_baseball::Tree;
use simpan_candy::Order;

/// A choice that changes a problem's answers or its tests.
#[derive(Clone)]
pub enum Variation {
    /// Which square of the duel goes first.
    Order(Order),
    /// Answer with the final boards and the scores.
    Report,
    /// Run the adversarial tests too.
    Hard,
    /// How simpan plays: a tree of the standard game.
    Strategy(Arc<Tree>),
    /// The queries allowed to a case that has no limit of its own.
    Limit(u32),
}
