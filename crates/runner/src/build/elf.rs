//! The size of a program's static data, from its file.

use std::{fs::File, io::Read, path::Path};

/// The bytes of data that loading a 64-bit little-endian ELF program maps; `None` for any other.
pub(super) fn static_memory(executable: &Path) -> Option<u64> {
    const LOAD: u64 = 1;
    const EXECUTABLE: u64 = 1;
    // Linkers put the table of segments right after the file's header.
    let mut start = Vec::new();
    File::open(executable).ok()?.take(4096).read_to_end(&mut start).ok()?;
    let number = |at: u64, size: usize| {
        let bytes = start.get(usize::try_from(at).ok()?..)?.get(..size)?;
        Some(bytes.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte)))
    };
    start.strip_prefix(b"\x7fELF\x02\x01")?;
    let (table, entry_size, entries) = (number(32, 8)?, number(54, 2)?, number(56, 2)?);
    let data = |entry: u64| {
        let (kind, flags, size) =
            (number(entry, 4)?, number(entry + 4, 4)?, number(entry + 40, 8)?);
        Some(if kind == LOAD && flags & EXECUTABLE == 0 { size } else { 0 })
    };
    (0..entries).map(|index| data(table + index * entry_size)).sum()
}
