//! The problems, their formats and tests, and the verdict on a solution.
