//! How a catalogue entry is written.

use std::{path::Path, time::Duration};

use crate::{Locale, Text, grouped, printable};

/// Declares entries: `name(arguments) => "English", "Korean";`.
///
/// An entry that lacks a language, or leaves an argument out of one, does not compile.
macro_rules! messages {
    ($($name:ident($($arg:ident: $type:ty),*) => $en:literal, $ko:literal;)*) => {$(
        #[allow(clippy::useless_format, reason = "entries without arguments share this path")]
        pub fn $name($($arg: $type),*) -> $crate::Text {
            $crate::Text {
                en: format!($en $(, $arg = $crate::entry::Part::spell(&$arg, $crate::Locale::En))*),
                ko: format!($ko $(, $arg = $crate::entry::Part::spell(&$arg, $crate::Locale::Ko))*),
            }
        }
    )*};
}

/// Declares counted nouns: `name => "singular", "plural", "Korean with {} for the number";`.
macro_rules! counted {
    ($($name:ident => $one:literal, $many:literal, $ko:literal;)*) => {$(
        pub fn $name(count: usize) -> $crate::Text {
            let number = $crate::grouped(count as u64);
            $crate::Text {
                en: format!("{number} {}", if count == 1 { $one } else { $many }),
                ko: format!($ko, number),
            }
        }
    )*};
}

/// An argument of an entry. Strings may come from users, so they are made printable here.
pub(crate) trait Part {
    fn spell(&self, locale: Locale) -> String;
}

impl<T: Part + ?Sized> Part for &T {
    fn spell(&self, locale: Locale) -> String {
        T::spell(self, locale)
    }
}

impl Part for Text {
    fn spell(&self, locale: Locale) -> String {
        self.get(locale).to_owned()
    }
}

impl Part for str {
    fn spell(&self, _: Locale) -> String {
        printable(self).into_owned()
    }
}

impl Part for char {
    fn spell(&self, locale: Locale) -> String {
        self.to_string().as_str().spell(locale)
    }
}

impl Part for Path {
    fn spell(&self, locale: Locale) -> String {
        self.to_string_lossy().as_ref().spell(locale)
    }
}

impl Part for Duration {
    fn spell(&self, locale: Locale) -> String {
        let seconds = format!("{:.2}", self.as_secs_f64());
        let seconds = seconds.strip_suffix(".00").unwrap_or(&seconds);
        match (self.as_millis(), locale) {
            (millis @ 0..100, _) => format!("{millis} ms"),
            (_, Locale::En) => format!("{seconds} s"),
            (_, Locale::Ko) => format!("{seconds}초"),
        }
    }
}

macro_rules! whole_numbers {
    ($($type:ty),*) => {$(
        impl Part for $type {
            fn spell(&self, _: Locale) -> String {
                grouped(*self as u64)
            }
        }
    )*};
}
whole_numbers!(u8, u16, u32, u64, usize);
