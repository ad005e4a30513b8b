//! Which language this run speaks.

use std::{borrow::Borrow, env, sync::LazyLock};

use simpan_text::{Locale, Text};

pub(crate) fn locale() -> Locale {
    static LOCALE: LazyLock<Locale> =
        LazyLock::new(|| match asked().or_else(sys_locale::get_locale) {
            Some(tag) if tag.split('-').next() == Some("ko") => Locale::Ko,
            _ => Locale::En,
        });
    *LOCALE
}

/// A message in this run's language.
pub(crate) fn shown(text: impl Borrow<Text>) -> String {
    text.borrow().get(locale()).to_owned()
}

/// The last `--locale`. It is read ahead of clap, whose help and errors depend on it.
fn asked() -> Option<String> {
    let mut args = env::args_os().map(|arg| arg.to_string_lossy().into_owned());
    let mut asked = None;
    while let Some(arg) = args.next().filter(|arg| arg != "--") {
        if arg == "--locale" {
            asked = args.next();
        } else if let Some(value) = arg.strip_prefix("--locale=") {
            asked = Some(value.to_owned());
        }
    }
    asked
}
