//! Exact play for many sets of one game, with one table and one cache.

use std::{num::NonZeroUsize, thread, time::Instant};

use super::{
    Advice, Halt, Solver,
    advice::coaching,
    sizes::{Cap, IMPOSSIBLE},
    table::Row,
};
use crate::{Code, Game, Goal, builder::in_pool};

/// Calls `work` with a function that is as [`best_guess`](super::best_guess) for ascending codes of
/// a small game, and gives `None` from `deadline` on.
pub(crate) fn with_advisor<T: Send>(
    game: &Game,
    goal: Goal,
    deadline: Instant,
    work: impl FnOnce(&dyn Fn(&[Code]) -> Option<Advice>) -> T + Send,
) -> T {
    let (halt, codes) = (Halt::default(), Vec::from_iter(game.codes()));
    let job =
        coaching(game, goal).threads(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
    let pool = job.pool();
    let work = || {
        let solver = Solver::new(&job, &codes, &halt).ok();
        let solver = solver.map(|solver| Solver { parallel: pool.is_some(), ..solver });
        let all = solver.as_ref().map(|solver| solver.table.rows()).unwrap_or_default();
        work(&|candidates| {
            let solver = solver.as_ref()?;
            let rows: Vec<Row> = candidates.iter().map(|code| all[code.index()]).collect();
            let at = solver.start(&rows, Cap::NONE);
            let total = solver.solve(at, IMPOSSIBLE).ok()?.total;
            Some(Advice { guess: solver.table.guess(solver.best_guess(at, total).ok()?), total })
        })
    };
    halt.watch(|| Instant::now() < deadline, || in_pool(pool.as_ref(), work))
}
