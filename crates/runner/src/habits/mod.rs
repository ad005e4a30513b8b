//! What learners leave in a file that works on their own machine, and how our copy gets past it.

mod redirects;
mod visual_studio;

use simpan_text::{Text, say::runner as say};

pub(crate) use visual_studio::{HEADERS as WINDOWS_HEADERS, needs_microsoft_library};

use crate::{Language, Source, source::Edit};

impl Source {
    /// Adapts the copy so that it builds here and uses its standard streams, and returns a
    /// warning for each habit found. A redirection to one of `allowed_files` is left on.
    pub fn adapt(&mut self, allowed_files: &[&str]) -> Vec<Text> {
        let mut warnings = Vec::from_iter(web_spaces(self));
        warnings.extend(redirects::switch_off(self, allowed_files));
        match self.language() {
            Language::C | Language::Cpp => warnings.extend(visual_studio::adapt(self)),
            Language::Java => warnings.extend(package(self)),
            Language::Python => coding_line(self),
            Language::Rust => {}
        }

        warnings.extend(undecoded(self));
        warnings
    }

    /// `path:line`, for a message about a byte.
    pub fn place(&self, offset: usize) -> Text {
        Text::verbatim(format_args!("{}:{}", self.path().display(), self.line(offset)))
    }

    /// Makes the edits, and returns the place of the first.
    fn edit_at(&mut self, edits: Vec<Edit>) -> Option<Text> {
        let place = self.place(edits.iter().map(|(range, _)| range.start).min()?);
        self.edit(edits);
        Some(place)
    }
}

/// Code copied from a blog is indented with no-break spaces.
fn web_spaces(source: &mut Source) -> Option<Text> {
    let found = source.code().match_indices(['\u{a0}', '\u{3000}', '\u{200b}', '\u{feff}']);
    let edits = found.map(|(at, space)| {
        let plain = if matches!(space, "\u{a0}" | "\u{3000}") { " " } else { "" };
        (at..at + space.len(), plain.to_owned())
    });
    source.edit_at(edits.collect()).map(say::web_spaces)
}

/// Drops a Java `package` line, and the package's name from imports of its own classes.
fn package(source: &mut Source) -> Option<Text> {
    let start = *source.mentions("package").first()?;
    let end = start + source.code()[start..].find(';')?;
    let prefix = format!("{}.", source.code()[start + "package".len()..end].trim());
    let mut edits = vec![(start..end + 1, String::new())];
    for import in regex!(r"\bimport\s+(?:static\s+)?([^;]*);").captures_iter(source.code()) {
        if import[1].starts_with(&prefix) {
            edits.extend(import.get(0).map(|whole| (whole.range(), String::new())));
        }
    }
    source.edit_at(edits).map(say::package_dropped)
}

/// Our copy is UTF-8, whatever the file's first lines say.
fn coding_line(source: &mut Source) {
    let found = regex!(r"\A(?:.*\n)??[ \t]*(#.*coding[:=].*)").captures(source.text());
    if let Some(comment) = found.and_then(|found| found.get(1)) {
        source.blank(comment.range());
    }
}

/// Text in another encoding harms nothing in a comment, but may in a name or a string.
fn undecoded(source: &Source) -> Option<Text> {
    let text = source.text();
    let in_strings =
        source.literals().into_iter().filter(|it| text[it.clone()].contains('\u{fffd}'));
    let first =
        in_strings.map(|string| string.start).chain(source.code().find('\u{fffd}')).min()?;
    Some(say::undecoded(source.place(first)))
}
