//! Commands for the user to paste: for PowerShell on Windows, and a POSIX shell elsewhere.

use std::path::Path;

use simpan_text::printable;

/// A path as one word that no shell acts on and no command takes for a flag.
pub(crate) fn shell_word(path: &Path) -> String {
    let path = path.to_string_lossy();
    let word = format!("{}{}", if path.starts_with('-') { "./" } else { "" }, printable(&path));
    if word.chars().all(|c| c.is_alphanumeric() || "./_-+".contains(c)) {
        word
    } else {
        quoted(&word)
    }
}

/// The start of a command that gets `input`, which is simpan's own text, on standard input.
pub(crate) fn piped(input: &str) -> String {
    if cfg!(windows) {
        input.lines().map(quoted).collect::<Vec<_>>().join(",") + " |"
    } else {
        format!("printf {} |", quoted(&input.replace('\n', r"\n")))
    }
}

fn quoted(text: &str) -> String {
    if !cfg!(windows) {
        return format!("'{}'", text.replace('\'', r"'\''"));
    }
    // PowerShell takes the typographic single quotes for the plain one.
    let doubled = |c| std::iter::repeat_n(c, if "'‘’‚‛".contains(c) { 2 } else { 1 });
    format!("'{}'", text.chars().flat_map(doubled).collect::<String>())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_path_stays_one_word() {
        assert_eq!(shell_word(Path::new("풀이/a.cpp")), "풀이/a.cpp");
        assert_eq!(shell_word(Path::new("-a.cpp")), "./-a.cpp");
        assert_eq!(shell_word(Path::new("it's $(x).cpp")), r"'it'\''s $(x).cpp'");
    }
}
