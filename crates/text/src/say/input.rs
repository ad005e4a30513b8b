//! Why an input file is refused.
