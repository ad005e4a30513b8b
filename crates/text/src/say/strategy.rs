//! Games, strategy files, `strategy build` and `strategy verify`.
