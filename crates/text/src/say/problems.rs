//! What is particular to one problem.
