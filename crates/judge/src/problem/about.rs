//! What a problem is known by, and finding it by that.

use std::{collections::BTreeMap, path::Path, time::Duration};

use serde::Deserialize;
use simpan_problems::BuiltIn;
use simpan_runner::{Error, Language, Site};
use simpan_text::{Locale, Text, nfc};

use super::{
    embedded,
    files::{self, read_if_there, read_yaml},
};

/// Where sync tools, and `simpan add`, keep a statement.
pub(crate) const README: &str = "README.md";

/// A problem's names and its statement.
#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct About {
    /// What the command line calls it.
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    folder_name: String,
    /// In English and in Korean.
    #[serde(skip)]
    pub(crate) statements: [String; 2],
    pub(crate) title: Option<String>,
    /// The site and the number that it has there, such as `BOJ 14502`.
    pub origin: Option<String>,
    external_link: Option<String>,
    /// For the languages that have a time of their own, by their names in lower case.
    pub(crate) time_limits_ms: Option<BTreeMap<String, u32>>,
    aliases: Option<Vec<String>>,
    topic: Option<String>,
    topic_ko: Option<String>,
}

impl About {
    /// What a folder is called, before anything in it is read.
    pub(crate) fn at(folder: &Path) -> Self {
        let whole = std::path::absolute(folder).unwrap_or_default();
        Self {
            name: folder.to_string_lossy().into_owned(),
            folder_name: nfc(&files::name(&whole)),
            ..Self::default()
        }
    }

    /// What a folder's `metadata.yaml` adds.
    pub(crate) fn listed(folder: &Path) -> Result<Self, Error> {
        let Self { name, folder_name, .. } = Self::at(folder);
        Ok(Self { name, folder_name, ..read_yaml(&folder.join("metadata.yaml"))? })
    }

    /// With its statements too.
    pub(crate) fn read(folder: &Path) -> Result<Self, Error> {
        let mut about = Self::listed(folder)?;
        let [en, ko, any] = ["statement.en.md", "statement.ko.md", "description.md"]
            .map(|file| read_if_there(&folder.join(file)));
        about.set_statements([en?, ko?], &any?);
        if about.statements[0].is_empty() {
            about.set_statements(Default::default(), &read_if_there(&folder.join(README))?);
        }
        Ok(about)
    }

    /// Every built-in problem: the games by name, and then the classics.
    pub fn built_in() -> impl Iterator<Item = Self> {
        BuiltIn::all().iter().map(|it| Self {
            name: it.name.to_owned(),
            ..Self::read(&embedded::folder(it.name)).expect("the built-in folders are valid")
        })
    }

    /// A language that has no statement gets the other's, or `any`.
    pub(crate) fn set_statements(&mut self, [en, ko]: [String; 2], any: &str) {
        let first =
            |texts: [&str; 3]| texts.into_iter().find(|it| !it.is_empty()).map(str::to_owned);
        self.statements =
            [[&en[..], any, &ko], [&ko, any, &en]].map(|it| first(it).unwrap_or_default());
    }

    /// Its statement, in Markdown that reads well as plain text. A folder may have none.
    pub fn statement(&self, locale: Locale) -> &str {
        &self.statements[usize::from(locale == Locale::Ko)]
    }

    /// The one that is stated, or else the heading of its statement, or else its folder's name.
    pub fn title(&self, locale: Locale) -> &str {
        let heading = self.statement(locale).lines().next().and_then(|it| it.strip_prefix("# "));
        self.title.as_deref().filter(|it| !it.is_empty()).or(heading).unwrap_or(&self.folder_name)
    }

    /// The same in both languages.
    pub fn titles(&self) -> Text {
        Text::each(|locale| self.title(locale).to_owned())
    }

    /// All that it answers to: its folder's name, its titles with and without a subtitle, its aliases,
    /// its origin and its number.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let titles = [Locale::Ko, Locale::En].map(|locale| self.title(locale));
        let short = titles.into_iter().filter_map(|title| Some(title.split_once(':')?.0));
        let origin = self.origin.as_deref();
        let number = origin.and_then(|it| it.rsplit(' ').next());
        let aliases = self.aliases.iter().flatten().map(String::as_str);
        [&self.folder_name[..]]
            .into_iter()
            .chain(titles)
            .chain(short)
            .chain(aliases)
            .chain(origin)
            .chain(number)
    }

    /// Whether it has this name, whatever the case, the spacing and the punctuation.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        let name = key(name);
        self.names().any(|it| key(it) == name)
    }

    /// Whether a word is in one of its names or its topic, whatever the case and the spacing.
    pub fn matches(&self, word: &str) -> bool {
        let (word, topic) = (key(word), self.topic());
        let topics = [Locale::En, Locale::Ko].map(|locale| topic.get(locale));
        self.names().chain(topics).any(|name| key(name).contains(&word))
    }

    /// Whether some text, such as a path, has one of its names in it.
    pub fn is_named_in(&self, text: &str) -> bool {
        let text = key(text);
        self.names().map(key).any(|name| !name.is_empty() && text.contains(&name))
    }

    /// The site whose limits hold.
    pub(crate) fn site(&self) -> Site {
        self.origins().find_map(Site::named_in).unwrap_or_default()
    }

    /// Its origin and its link.
    pub(crate) fn origins(&self) -> impl Iterator<Item = &str> {
        self.origin.iter().chain(&self.external_link).map(String::as_str)
    }

    /// The time that is stated for this very language.
    pub(crate) fn time_of(&self, language: Language) -> Option<Duration> {
        let millis = self.time_limits_ms.as_ref()?.get(&language.name().to_lowercase())?;
        (*millis > 0).then(|| Duration::from_millis((*millis).into()))
    }

    /// What it practises. It may be empty.
    pub fn topic(&self) -> Text {
        let [en, ko] = [&self.topic, &self.topic_ko].map(Option::as_deref);
        Text::new(en.or(ko).unwrap_or_default(), ko.or(en).unwrap_or_default())
    }
}

/// What is left of a name when case, spacing and punctuation do not count, and the sites' Korean
/// names stand for their English ones.
pub(crate) fn key(name: &str) -> String {
    let name = nfc(name).to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    name.replace("백준", "boj")
        .replace("프로그래머스", "programmers")
        .replace("코드트리", "codetree")
}
