//! Builds and runs someone's program under limits.
