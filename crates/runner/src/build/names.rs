//! Turning the names of our copies back into the user's own paths.

use std::{
    ops::Range,
    path::{MAIN_SEPARATOR, Path},
};

use simpan_text::Text;

use crate::source::in_word;

pub(crate) struct Names {
    /// The build folder, with a separator at its end.
    folder: String,
    /// Each copy's name, and its original's path.
    files: Vec<(String, String)>,
}

impl Names {
    pub(super) fn new<'a>(folder: &Path, files: impl Iterator<Item = (&'a str, &'a Path)>) -> Self {
        Self {
            folder: format!("{}{MAIN_SEPARATOR}", folder.display()),
            files: files
                .map(|(name, path)| (name.to_owned(), path.display().to_string()))
                .collect(),
        }
    }

    /// The name of the first of the copies.
    pub(crate) fn first(&self) -> &str {
        self.files.first().map_or("", |(name, _)| name)
    }

    /// A log or a trace, as if the user's own files had been compiled.
    pub(crate) fn restore(&self, text: &str) -> String {
        let text = text.replace(&self.folder, "");
        let (mut restored, mut done) = (String::new(), 0);
        for (range, path) in self.mentions(&text) {
            if let Some(before) = text.get(done..range.start) {
                restored.extend([before.trim_end_matches("./"), path]);
                done = range.end;
            }
        }
        restored + &text[done..]
    }

    /// Each `path:line` of the user's that a trace names, in its order.
    pub(crate) fn places(&self, trace: &str) -> impl Iterator<Item = Text> + use<> {
        let trace = trace.replace(&self.folder, "");
        let place = |(range, path): (Range<usize>, &str)| {
            let rest = &trace[range.end..];
            let rest =
                [":", ", line ", "\", line "].into_iter().find_map(|it| rest.strip_prefix(it))?;
            let line: u32 = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
            Some(Text::verbatim(format_args!("{path}:{line}")))
        };
        self.mentions(&trace).into_iter().filter_map(place).collect::<Vec<_>>().into_iter()
    }

    /// Where a copy is named, in order, and the path it stands for.
    fn mentions(&self, text: &str) -> Vec<(Range<usize>, &str)> {
        let mut mentions = Vec::new();
        for (name, path) in &self.files {
            for (at, _) in text.match_indices(name) {
                let before = text[..at].trim_end_matches("./").bytes().next_back();
                let after = text.as_bytes().get(at + name.len());
                // A compiler's messages have a colon or a comma there, Python's a quote.
                let is_place = matches!(after, Some(b':' | b','))
                    || text[at + name.len()..].starts_with("\", line ");
                if is_place && before.is_none_or(|byte| !in_word(byte) && byte != b'/') {
                    mentions.push((at..at + name.len(), path.as_str()));
                }
            }
        }
        mentions.sort_by_key(|(range, _)| range.start);
        mentions
    }
}
