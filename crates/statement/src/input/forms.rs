//! Queries of several forms. A statement spells them out, as in "1 i v: A_i를 v로 바꾼다", or goes through
//! the values of a line's first name: "a가 1인 경우".

use std::collections::BTreeSet;

use simpan_format::sketch::{Count, Form, Term};

use super::{
    edit::Change, field::Field, lines::Outline, passage::Passage, reading::Reading, rules::whole,
};
use crate::{
    phrase::{Fact, Name},
    section::Kind,
};

/// A form that is spelled out.
pub(super) struct Spelled {
    /// The token that its lines start with.
    key: String,
    /// The names of the tokens after that.
    names: Vec<Name>,
    text: String,
    /// The passage that has it, and whether that is an item of a list of forms.
    passage: usize,
    is_listed: bool,
}

/// Where a statement begins to speak of one form, up to the end of the paragraph or the next cue.
struct Cue {
    passage: usize,
    byte: usize,
    key: String,
}

#[derive(Default)]
pub(super) struct Forms {
    spelled: Vec<Spelled>,
    cues: Vec<Cue>,
}

impl Forms {
    /// The forms that are listed, and those in running text that a line of a sample bears out.
    pub(super) fn spelled(passages: &[Passage], samples: &[&str]) -> Self {
        let lines = samples.iter().flat_map(|it| it.lines().skip(1)).filter_map(|line| {
            let mut tokens = line.split_whitespace();
            Some((tokens.next()?, tokens.count()))
        });
        let lines = BTreeSet::from_iter(lines);
        let form = regex!(
            r#"(?:^|[ "'“‘(])(\d\d?|[A-Za-z_]+|[-+*!?<>])((?: +[A-Za-z]\w{0,4}\b)*)["'”’]? ?([:-] |\(|$)?"#
        );
        let mut forms = Self::default();
        for (passage, Passage { sentence, is_first, .. }) in passages.iter().enumerate() {
            for found in form.captures_iter(&sentence.text) {
                let (key, byte) = (found[1].to_owned(), found.get(0).map_or(0, |it| it.start()));
                let names = Vec::from_iter(found[2].split_whitespace().map(Name::plain));
                let is_seen = lines.contains(&(&key[..], names.len()));
                let is_listed = found.get(3).is_some_and(|it| {
                    *is_first && byte == 0 && (is_seen || it.as_str().starts_with(':'))
                });
                if is_listed || is_seen && !names.is_empty() {
                    let text = format!("{key}{}", &found[2]);
                    forms.cues.push(Cue { passage, byte, key: key.clone() });
                    if forms.spelled.iter().all(|it| it.key != key) {
                        forms.spelled.push(Spelled { key, names, text, passage, is_listed });
                    }
                }
            }
        }
        let all = &forms.spelled;
        let seen = all.iter().filter(|it| lines.contains(&(&it.key[..], it.names.len())));
        let is_borne_out = samples.is_empty() || seen.count() > 0;
        if all.len() > 1 && is_borne_out && all.iter().any(|it| !it.names.is_empty()) {
            forms
        } else {
            Self::default()
        }
    }

    /// Each form that is spelled out: its key, and how many tokens follow that.
    pub(super) fn widths(&self) -> Vec<(String, usize)> {
        self.spelled.iter().map(|it| (it.key.clone(), it.names.len())).collect()
    }

    /// Whether a passage is part of an item of the list of forms, and so tells of no new line.
    pub(super) fn lists(&self, passages: &[Passage], at: usize) -> bool {
        let first = passages[..=at].iter().rposition(|it| it.is_first);
        self.spelled.iter().any(|it| it.is_listed && Some(it.passage) == first)
    }

    /// Notes the other cues, and returns whether the last table has several forms.
    pub(super) fn find_cues(&mut self, passages: &[Passage], outline: &Outline) -> bool {
        let table = outline.lines.iter().rfind(|it| it.is_many);
        let names = Vec::from_iter(table.iter().flat_map(|it| it.items.named()));
        let cue = regex!(
            r#"(?x) (?<name>\w+|숫자) (?:[이가]\ |\ ?=\ ?) (?<case>\d) (?:[인일]\ (?:경우|때)|이?라?면)
            | (?<key>\w+|[-+*!?<>])['"’”]? (?:번\ (?:쿼리|질의|명령|연산|요청)|으?로\ 시작하)"#
        );
        let mut cases = BTreeSet::new();
        for (passage, Passage { sentence, kind, .. }) in passages.iter().enumerate() {
            for found in cue.captures_iter(&sentence.text) {
                let is_of_key = |it: regex_lite::Match| {
                    let is_first = it.as_str() == "숫자" && sentence.text.starts_with('첫');
                    (is_first || names.len() > 1 && names[0].word == it.as_str())
                        && *kind != Kind::Story
                };
                let case = found.name("case").filter(|_| found.name("name").is_some_and(is_of_key));
                if let Some(key) = case.or(found.name("key")) {
                    let cue = Cue { passage, byte: key.start(), key: key.as_str().into() };
                    // "3번 쿼리는 한 번 이상 주어진다" is all that is said of that form.
                    self.cues.extend(
                        (!sentence.has(phrase!("이상 ?(주어|존재|있|들어)"))).then_some(cue),
                    );
                    cases.extend((*kind != Kind::Story).then(|| key.as_str()));
                }
            }
        }
        self.cues.sort_by_key(|it| (it.passage, it.byte));
        !self.spelled.is_empty() || cases.len() > 1
    }

    /// The key of the form that is being spoken of at some words of a passage.
    pub(super) fn key_at(&self, passages: &[Passage], at: usize, words: &str) -> Option<&str> {
        let first = passages[..=at].iter().rposition(|it| it.is_first)?;
        let text = &passages[at].sentence.text;
        // The same bound may be said of two forms in one sentence, and is then of neither alone.
        let byte = text.find(words).filter(|&it| Some(it) == text.rfind(words))?;
        let before = self.cues.iter().rfind(|it| (it.passage, it.byte) <= (at, byte + words.len()));
        before.filter(|it| it.passage >= first).map(|it| &it.key[..])
    }

    /// The keys of the forms that a fact may be about, one at a time. With no forms there is one `None`.
    pub(super) fn keys<'a>(
        &'a self,
        fields: &'a [Field],
        passages: &[Passage],
        (at, fact): (usize, &Fact),
    ) -> Vec<Option<&'a str>> {
        let all = fields.iter().flat_map(|it| &it.seen.forms).map(|it| Some(&it.key[..]));
        let (all, own) = (Vec::from_iter(all), self.key_at(passages, at, &fact.quote));
        match all.contains(&own) {
            true => vec![own],
            false if all.is_empty() || fact.claim.names().iter().all(|it| it.is_noun) => vec![None],
            false => all,
        }
    }

    /// Names each form's tokens as it is spelled out, or else after a list of as many names.
    pub(super) fn name(&self, fields: &mut [Field], passages: &[Passage]) {
        let Some(rest) = fields.iter().rposition(|it| !it.seen.forms.is_empty()) else { return };
        let start = fields[rest].passage;
        let mut runs = Vec::new();
        for (at, it) in passages.iter().enumerate().skip(start.unwrap_or(passages.len())) {
            let lists =
                phrase!("(¤(?:(?:, ?|[와과] )¤)*)[이가] (?:주어|공백|순서|차례)|(¤(?:, ?¤)+) 또는");
            for found in lists.captures_iter(&it.sentence.masked).filter(|_| it.kind == Kind::Input)
            {
                let key = self.key_at(passages, at, &it.sentence.unmask(&found[0]));
                runs.push((key, it.sentence.names(&found[0])));
            }
        }
        (fields[rest - 1].name, fields[rest - 1].is_mark) = ("op".to_owned(), true);
        fields[rest].is_mark = true;
        for form in fields[rest].seen.forms.clone() {
            let width = form.fields.len();
            let spelled = self.spelled.iter().find(|it| it.key == form.key).map(|it| &it.names[..]);
            let own = runs.iter().find(|it| it.0 == Some(&form.key) && it.1.len() == width);
            let with_key = runs.iter().find(|it| it.1.len() == width + 1);
            if let (Some((_, names)), None) = (with_key, spelled.or(own.map(|it| &it.1[..]))) {
                fields[rest - 1].call(&names[0]);
            }
            let names = spelled.or(own.map(|it| &it.1[..])).or(with_key.map(|it| &it.1[1..]));
            for (place, id) in form.fields.enumerate() {
                fields[id].passage = start;
                if let Some(name) = names.filter(|it| it.len() == width).map(|it| &it[place]) {
                    fields[id].call(name);
                    if form.key.chars().all(|it| it.is_ascii_alphanumeric()) {
                        fields[id].name += &format!("_{}", form.key);
                    }
                }
            }
        }
    }

    /// A line starts with the key of one of its forms.
    pub(super) fn apply(&self, reading: &mut Reading, passages: &[Passage]) {
        let fields = reading.fields;
        for (rest, field) in fields.iter().enumerate().filter(|it| !it.1.seen.forms.is_empty()) {
            let keys = field.seen.forms.iter().map(|it| it.key.clone()).collect();
            let quote = Vec::from_iter(self.spelled.iter().map(|it| &it.text[..])).join(" / ");
            let cue = self.cues.first().map(|it| &passages[it.passage].sentence.text[..]);
            let quote = Some(&quote[..]).filter(|it| !it.is_empty()).or(cue);
            reading.offer(vec![Change::OneOf(rest - 1, keys)], quote);
            // M+K queries of two forms are M of the one and K of the other.
            if let (Some(Count::Tied(Term::Sum(first, _))), forms @ [_, _]) =
                (field.seen.repeats.last(), &field.seen.forms[..])
            {
                let count = |form: &Form| {
                    let key = fields[rest - 1].written(&form.key);
                    vec![whole(
                        fields,
                        rest - 1,
                        &format!("count($, {key}) == {}", fields[*first].name),
                    )]
                };
                reading.offer_first(forms.iter().map(count), None);
            }
        }
    }
}
