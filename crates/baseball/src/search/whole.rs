//! The search of a whole game, which always has a tree to show if it is stopped.

use std::{
    sync::{Mutex, atomic::Ordering::Relaxed},
    time::{Duration, Instant},
};

use rayon::ThreadPool;

use super::{
    Halt, Halted, Position, Solver,
    sizes::{Cap, IMPOSSIBLE},
    table::Column,
};
use crate::{
    BuildError, Builder, Built, Code, Heuristic, Progress, Step, Tree, heuristic::Chooser,
};

/// Small games are proved within this time, and never need a draft.
const FIRST_TURN: Duration = Duration::from_secs(2);

const REPORT_EVERY: Duration = Duration::from_millis(250);

/// Takes turns at the proof and at better drafts, each turn longer than the last. The cache
/// carries the work over.
pub(crate) fn optimal(
    job: &Builder<'_>,
    pool: Option<&ThreadPool>,
    report: &mut dyn FnMut(Progress),
) -> Result<Built, BuildError> {
    let (start, halt) = (Instant::now(), Halt::default());
    let secrets: Vec<Code> = job.game.codes().collect();
    let Ok(mut solver) =
        Solver::new(job.game, job.goal, &secrets, job.level, job.cache_bytes, &halt)
    else {
        unreachable!("nothing halts the search before its first turn")
    };
    solver.parallel = pool.is_some();
    let rows = solver.table.rows();
    let root = solver.start(&rows, Cap::new(job.max_queries));
    if solver.by_size(rows.len(), root.cap, root.branching).total == IMPOSSIBLE {
        return Err(BuildError::NoneFits);
    }
    let (root, choices) = solver.survey(root);
    let openings = match job.opening {
        Some(opening) => vec![solver.table.column(opening)],
        None => choices.iter().map(|choice| choice.column).collect(),
    };
    let whole = Whole { job, pool, solver: &solver, root, openings, best: Mutex::new(None) };

    let stopped = || {
        job.stop.is_some_and(|stop| stop.load(Relaxed))
            || job.time_limit.is_some_and(|limit| start.elapsed() >= limit)
    };
    let mut reported = start;
    let mut go_on = |until: Instant| {
        if reported.elapsed() >= REPORT_EVERY {
            reported = Instant::now();
            let (best_total, lower_bound) = (whole.best_total(), whole.lower_bound());
            report(Progress { best_total, lower_bound, elapsed: start.elapsed() });
        }
        Instant::now() < until && !stopped()
    };
    let (mut turn, mut width) = (FIRST_TURN.min(job.time_limit.unwrap_or(Duration::MAX) / 2), 1);
    while !stopped() {
        let until = Instant::now() + turn;
        if let Ok(tree) = halt.watch(|| go_on(until), || whole.in_pool(|| whole.prove())) {
            let tree = tree.ok_or(BuildError::NoneFits)?;
            return Ok(Built { lower_bound: tree.total(), tree, proved: true });
        }
        let until = Instant::now() + turn / 4;
        halt.watch(|| go_on(until), || whole.in_pool(|| whole.draft(&mut width)));
        turn = turn * 3 + Duration::from_millis(1);
    }

    // A heuristic is quick enough to finish even now, so that there is always a tree.
    let chooser = Chooser::new(job.game, Heuristic::Entropy, rows.len(), job.level);
    whole.offer(whole.in_pool(|| chooser.tree(job.goal, job.opening, pool.is_some())));
    let lower_bound = whole.lower_bound();
    let tree = whole.best().take().ok_or(BuildError::Stopped)?;
    Ok(Built { tree, proved: false, lower_bound })
}

struct Whole<'a> {
    job: &'a Builder<'a>,
    pool: Option<&'a ThreadPool>,
    solver: &'a Solver<'a>,
    root: Position<'a>,
    /// The first guesses that are allowed, but for those that play alike.
    openings: Vec<Column>,
    best: Mutex<Option<Tree>>,
}

impl Whole<'_> {
    fn in_pool<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        crate::builder::in_pool(self.pool, work)
    }

    fn best(&self) -> std::sync::MutexGuard<'_, Option<Tree>> {
        self.best.lock().expect("no holder of the lock panics")
    }

    fn best_total(&self) -> Option<u32> {
        self.best().as_ref().map(Tree::total)
    }

    fn offer(&self, tree: Tree) {
        let fits = self.job.max_queries.is_none_or(|most| tree.worst() <= most);
        if fits && self.best_total().is_none_or(|best| tree.total() < best) {
            *self.best() = Some(tree);
        }
    }

    fn lower_bound(&self) -> u32 {
        let known = |&opening: &Column| self.solver.known_after(self.root, opening);
        self.openings.iter().map(known).fold(IMPOSSIBLE, u32::min)
    }

    /// The best tree; `None` if none fits the cap.
    fn prove(&self) -> Result<Option<Tree>, Halted> {
        let Self { solver, root, .. } = *self;
        // The best draft's opening goes first, as the others then only have to be refuted.
        let drafted = match self.best().as_ref().map(|tree| tree.root().step()) {
            Some(Step::Ask(guess)) => Some(guess),
            _ => None,
        };
        let mut total = match self.job.opening.or(drafted) {
            Some(guess) => solver.try_guess(root, solver.table.column(guess), IMPOSSIBLE)?,
            None => IMPOSSIBLE,
        };
        if self.job.opening.is_none() {
            total = total.min(solver.search(root, 0, total)?.total);
        }
        if total == IMPOSSIBLE {
            return Ok(None);
        }
        let opening = match self.openings[..] {
            [only] => only,
            _ => solver.best_guess(root, total)?,
        };
        let branch = solver.branch(root, opening, |part| solver.best_branch(part))?;
        Ok(Some(Tree::new(self.job.game, self.job.goal, branch)))
    }

    /// Drafts ever wider until halted. It starts a step back, with a draft that is known to be
    /// quick enough, to take in what the proof has found since.
    fn draft(&self, width: &mut usize) {
        let Self { solver, root, .. } = *self;
        let draft = |width| -> Result<(), Halted> {
            let draft = match self.openings[..] {
                [only] => solver.draft_after(root, only, width)?,
                _ => solver.draft(root, width)?,
            };
            if draft.total < self.best_total().unwrap_or(IMPOSSIBLE) {
                let branch = solver.drafted_branch(root, &draft)?;
                self.offer(Tree::new(self.job.game, self.job.goal, branch));
            }
            Ok(())
        };
        *width = (*width / 2).max(1);
        while *width <= root.rows.len() && draft(*width).is_ok() {
            *width *= 2;
        }
    }
}
