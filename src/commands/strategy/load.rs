//! Reading a strategy file.

use std::{io::Read, path::Path};

use simpan_baseball::Tree;
use simpan_text::say;

use crate::{failure::Failure, files::Source, ui::Excerpt};

/// Several times the file of the largest game, even in UTF-16.
const MOST_MEGABYTES: u64 = 128;

/// A file that holds no valid strategy.
pub(super) struct Refused {
    pub(super) excerpt: Box<Excerpt>,
    /// It is well formed, but plays wrongly.
    pub(super) wrong_strategy: bool,
}

/// Reads a strategy file, or standard input for `-`, and verifies it.
pub(crate) fn load_tree(path: &Path) -> Result<Tree, Failure> {
    read(path)?.map_err(|refused| Failure::Input(refused.excerpt))
}

pub(super) fn read(path: &Path) -> Result<Result<Tree, Refused>, Failure> {
    let Source { name, reader } = Source::open(Some(path))?;
    let (mut bytes, most) = (Vec::new(), MOST_MEGABYTES << 20);
    if let Err(error) = reader.take(most + 1).read_to_end(&mut bytes) {
        return Err(Failure::Usage(say::cli::cannot_read(path, &error.to_string())));
    }
    if bytes.len() as u64 > most {
        return Err(Failure::Usage(say::strategy::file_too_large(&name, MOST_MEGABYTES)));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(Tree::from_file(&text).map_err(|error| {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let line: String = line.trim().chars().take(100).collect();
        let (cause, line_number, span) = (error.text(), error.line(), 0..line.len());
        let excerpt = Box::new(Excerpt { file: name, cause, line_number, line, span });
        Refused { excerpt, wrong_strategy: error.is_wrong_strategy() }
    }))
}
