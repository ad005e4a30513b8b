//! How many tests run side by side.

use std::{num::NonZero, sync::LazyLock, thread};

use simpan_problems::Purpose;

/// More would have solutions compete for memory and caches, which shows in their times.
const MOST_WORKERS: usize = 8;

/// As many large inputs as this take memory at once.
const WORKERS_FOR_SPEED: usize = 2;

/// One student's compiler then runs beside another's tests.
pub const STUDENTS_AT_ONCE: usize = 2;

/// How many tests with a purpose run side by side.
pub(crate) fn workers_for(purpose: Purpose) -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    CORES.min(if purpose == Purpose::Speed { WORKERS_FOR_SPEED } else { MOST_WORKERS })
}
