//! What a statement says is on a line: "정점의 수 N과 간선의 수 M", "N개의 정수 A_1, …, A_N".

use crate::phrase::{Expr, Measure, Name, Sentence};

/// More numbers than this on a line are a list.
const SINGLES: i128 = 8;

#[derive(Clone, Debug, Default)]
pub(super) struct Item {
    pub name: Option<Name>,
    /// The words that it is given with.
    pub label: String,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Items {
    pub singles: Vec<Item>,
    /// The list after them, and its length if that is said.
    pub list: Option<(Item, Option<Expr>)>,
    /// Whether the number of singles is said, by their names or in figures.
    pub is_counted: bool,
}

impl Items {
    pub(super) fn is_empty(&self) -> bool {
        self.singles.is_empty() && self.list.is_none()
    }

    pub(super) fn named(&self) -> impl Iterator<Item = &Name> {
        let list = self.list.iter().map(|(item, _)| item);
        self.singles.iter().chain(list).filter_map(|item| item.name.as_ref())
    }

    /// "시각과 자리 s" was read as one item, and may be two.
    pub(super) fn apart(&self) -> Self {
        let split = |item: &Item| {
            let parts = regex!("[와과] ").split(&item.label).filter(|it| !it.is_empty());
            let mut parts = Vec::from_iter(parts.map(|it| Item { name: None, label: it.into() }));
            parts.pop();
            parts.into_iter().chain([item.clone()])
        };
        Self { singles: self.singles.iter().flat_map(split).collect(), ..self.clone() }
    }

    /// The things between the commas of "N, M, 그리고 연료의 양이 주어진다", some of which have names.
    pub(super) fn listed(text: &str) -> Self {
        let text =
            regex!(r" ?\([^()]*\)|[이가] (공백|빈 ?칸|주어|차례|순서).*").replace_all(text, "");
        let item = |part: &str| {
            let name = regex!(r"(?:^| )([A-Za-z]\w{0,3})$").captures(part.trim());
            let label = part
                [..name.as_ref().map_or(part.len(), |it| part.trim_end().len() - it[0].len())]
                .to_owned();
            Item { name: name.map(|it| Name::plain(&it[1])), label }
        };
        Self { singles: things(&text).into_iter().map(item).collect(), ..Self::default() }
    }

    /// The same with other singles. A list is kept unless its length was taken for one of those.
    pub(super) fn with_names<'a>(&self, names: impl Iterator<Item = &'a Name>) -> Self {
        let mut singles = Vec::<Item>::new();
        let listed = self.list.as_ref().and_then(|it| it.0.name.as_ref()).map(Name::base);
        for name in names.filter(|it| Some(it.base()) != listed) {
            let is_it = |it: &&Item| it.name.as_ref() == Some(name);
            let new = Item { name: Some(name.clone()), label: String::new() };
            if !singles.iter().any(|it| is_it(&it)) {
                singles.push(self.singles.iter().find(is_it).cloned().unwrap_or(new));
            }
        }
        let list = self.list.clone().filter(|it| it.0.name.is_some() || singles.len() == 1);
        Self { singles, list, is_counted: true }
    }
}

/// The things that a text lists, or none if its commas part clauses.
pub(super) fn things(text: &str) -> Vec<&str> {
    let parts = Vec::from_iter(regex!(",? 그리고 |, |[와과] ").split(text));
    let is_clause = |it: &&str| regex!(r"([있없같이하지되]고|며|는데|면|다\.?) ?$").is_match(it);
    if parts.iter().any(is_clause) { Vec::new() } else { parts }
}

/// `known` are the names of earlier lines.
pub(super) fn items(sentence: &Sentence, said: &str, known: &[String]) -> Items {
    let mut said = said.to_owned();
    for _ in 0..2 {
        // A name with its bounds after it is given, whatever follows.
        said = phrase!(r"(¤) ?\([^()]*[<≤][^()]*\)( [가-힣]|[은는])")
            .replace_all(&said, "$1,$2")
            .into_owned();
        said = phrase!(r" ?\([^()]*[<≤>≥≠=~가-힣][^()]*\)").replace_all(&said, "").into_owned();
    }
    let said = phrase!(r"№ ?[<≤] ?(¤(?:, ?¤)*) ?[<≤] ?§|(¤) ?[<≤] ?№").replace_all(&said, "$1$2");
    let said = phrase!("(¤) ?∈ ?¤").replace_all(&said, "$1");
    let said = phrase!("( 수 ¤) ?명|(개수 ¤) ?개").replace_all(&said, "$1$2");
    // The owners in "A의 수 N과 B의 수 M" are not given.
    let said = phrase!("¤의 ([가-힣]+ ¤[와과,] )¤의 ([가-힣]+ ¤)").replace_all(&said, "$1$2");
    let verb = phrase!(
        "주어 ?[진집지져질]|주아진|입력 ?[된되됩받을한으]|들어[온오옵]|[으]?로 (이루어|구성) ?[져진되된집됩][^ ]* ?(있|$)"
    );
    let verb = verb.find_iter(&said).find(|verb| {
        !phrase!("^(주어[진질]|주어지는|입력으로 주어지는) ").is_match(&said[verb.start()..])
    });
    let (given, rest) = said.split_at(verb.map_or(said.len(), |verb| verb.start()));
    let mut items = named(sentence, given, known);
    if items.named().next().is_none() && !phrase!("[은는] ").is_match(rest) {
        items = named(sentence, rest, known);
    }
    let label = sentence.unmask(given);
    let count = phrase!("(§) ?(?:개|명|가지|장|마리|권)(?:의|씩| 씩|[가이]| [가-힣]|$)")
        .captures_iter(given)
        .last();
    let count = count.or_else(|| phrase!("№ ?번, ?…,? ?(¤) ?번").captures(given));
    let count = count.and_then(|count| sentence.expr(&count[1]));
    if let Some((_, length)) = &mut items.list {
        let is_plain = length.as_ref().is_none_or(|it| it.constant().is_some());
        *length = count.clone().filter(|_| is_plain).or(length.take());
    }
    let few = count.as_ref().and_then(Expr::constant).filter(|count| (1..=SINGLES).contains(count));
    if items.list.is_none() && count.is_some() && few.is_none() {
        // "K와 K개의 수" has a single first; in "N개의 정수 A_i" the name is the list's.
        let is_own = |item: &mut Item| {
            count.iter().flat_map(Expr::names).all(|it| Some(it) != item.name.as_ref())
        };
        if items.singles.len() < 2 || !items.singles.iter_mut().all(is_own) {
            let item = items.singles.pop_if(is_own).unwrap_or(Item { name: None, label });
            items.list = Some((item, count));
        }
    } else if items.is_empty() && !label.is_empty() {
        let words = ["두", "세", "네", "다섯", "여섯"];
        let word = phrase!("(?:^| )(두|세|네|다섯|여섯) [가-힣]+")
            .captures(given)
            .filter(|it| !it[0].contains("번째"));
        let word =
            word.and_then(|word| words.iter().position(|it| **it == word[1])).map(|at| at + 2);
        // "소문자와 공백으로 이루어진 문장" is one thing.
        let thing = phrase!("(이루어진|구성된) ").split(given).last().unwrap_or(given);
        let parts: Vec<&str> = phrase!("[와과] |, |,? 그리고 ")
            .split(thing)
            .filter(|it| !it.trim().is_empty())
            .collect();
        let count = few.map(|few| few as usize).or(word).filter(|_| parts.len() == 1);
        items.is_counted = count.is_some();
        items.singles = match count {
            Some(count) => vec![Item { name: None, label }; count],
            None if parts.len() == 1 => vec![Item { name: None, label }],
            None => parts
                .iter()
                .flat_map(|part| {
                    vec![
                        Item { name: None, label: sentence.unmask(part) };
                        1 + usize::from(phrase!("(^| )두 [^번]").is_match(part))
                    ]
                })
                .collect(),
        };
    }
    items
}

/// The items that have names. A name that only helps to describe another is left out.
fn named(sentence: &Sentence, text: &str, known: &[String]) -> Items {
    let runs: Vec<_> =
        phrase!(r"¤(?:(?:\)? ?,? ?\(?| ?[와과] ?|,? 그리고 )(?:¤|…))*").find_iter(text).collect();
    let after =
        |at: usize| runs.get(at).map(|run| text[run.end()..].trim_start_matches([')', ' ']));
    let is_given = |at: usize| {
        let (own, next) = (after(at).unwrap_or_default(), after(at + 1));
        let ends = phrase!(
            "^(배열)?($|,|\\.( |$)|[이가와과]($|[ ,]|랑|며|고|다)|[을를]($|,| 입력| 받| 공백)\
            |[을를] (나타내|의미하)는 ((№ ?개의|[두세네]) (정수|자연수)|정수 № ?개)[가를]? ?$\
            |들[이을]|의 (값|형[식태]|정수|순)|그리고|으?로($| )|순|형[식태]|값|정수|좌표)"
        );
        // "A가 가진 돈 B" and "A와 점 B의 거리 C" give only their last names.
        let is_subject = phrase!("^[이가] ").is_match(own)
            && next.is_some_and(|next| ends.is_match(next) && !next.starts_with('형'));
        let is_owner = phrase!("^[와과] [가-힣]+ ¤의").is_match(own)
            && next.is_some_and(|next| !ends.is_match(next));
        ends.is_match(own) && !is_subject && !is_owner
    };
    let (mut items, mut start) = (Items::default(), 0);
    for (at, run) in runs.iter().enumerate() {
        let names = sentence.names(run.as_str());
        let label = sentence.unmask(&text[start..run.start()]);
        let shared = items.singles.last().filter(|_| matches!(&label[..], "" | "와" | "과"));
        let label = shared.map_or(label, |last| last.label.clone());
        // "A의 원소 A_1, …" starts with the name of the whole, and "k, A_1, …" with a count.
        let is_listed = |it: &Name| {
            it.indices != ["i"] && names.last().is_some_and(|last| last.base() == it.base())
        };
        let is_whole = names.len() > 2 && !is_listed(&names[0]) && is_listed(&names[1]);
        let (before, listed) = names.split_at(usize::from(is_whole));
        if let ([first, .., last], true) = (listed, run.as_str().contains('…')) {
            items.singles.extend(
                before.iter().map(|it| Item { name: Some(it.clone()), label: label.clone() }),
            );
            let name = Name::plain(first.base());
            let length = index(last, first).zip(index(first, first).and_then(|it| it.constant()));
            let length =
                length.map(|(last, first)| Expr::binary('+', last, Expr::Whole(1 - first)));
            items.singles.retain(|item| item.name.as_ref().is_none_or(|it| it.base() != name.word));
            items.list = Some((Item { name: Some(name), label }, length));
            break;
        }
        if !is_given(at) || !items.is_empty() && after(at).is_some_and(|it| it.starts_with('형')) {
            continue;
        }
        start = run.end();
        let is_reused = names.len() > 1 && names.iter().any(|it| !known.contains(&it.word))
            || names
                .iter()
                .all(|it| known.contains(&it.word) && it.word.starts_with(char::is_lowercase));
        for name in names.iter().filter(|name| is_reused || !known.contains(&name.word)) {
            // "A의 각 원소 A_i" is one item.
            items.singles.pop_if(|last| {
                last.name.as_ref().is_some_and(|it| it.word == name.base() && it != name)
            });
            let is_word = regex!("^([A-Z]{3,}|[a-z]{5,})$").is_match(&name.word)
                && sentence.text.matches(&name.word).count() == 1;
            if name.measure == Measure::Value && !is_word && !items.named().any(|it| it == name) {
                items.singles.push(Item { name: Some(name.clone()), label: label.clone() });
            }
        }
    }
    // "N, M, 그리고 길이 |S|가" ends in one that has no plain name.
    let last = phrase!("^(?:,? 그리고|,|[와과]) ([가-힣 ]+) ⁂[이가] ").captures(&text[start..]);
    if let Some(last) = last.filter(|_| items.list.is_none() && !items.is_empty()) {
        items.singles.push(Item { name: None, label: last[1].to_owned() });
    }
    share_out(&mut items.singles);
    items.is_counted = !items.is_empty();
    items
}

/// "도시의 수와 도로의 수를 나타내는 정수 N과 M" has a label for each.
fn share_out(all: &mut [Item]) {
    let Some((first, others)) = all.split_first() else { return };
    let label = first.label.clone();
    let is_bare =
        |it: &Item| it.label == label || regex!("^[와과]? ?(정수|자연수)$").is_match(&it.label);
    let listed = regex!("(.+)[을를] (?:나타내|의미하|뜻하)는").captures(&label);
    let Some(listed) = listed.filter(|_| others.iter().all(is_bare)) else { return };
    let parts = Vec::from_iter(regex!("[와과] |,? 그리고 |, ").split(&listed[1]));
    if parts.len() == all.len() && parts.len() > 1 {
        all.iter_mut().zip(parts).for_each(|(item, part)| part.clone_into(&mut item.label));
    }
}

/// The last index of a name in the list that starts with `first`.
fn index(name: &Name, first: &Name) -> Option<Expr> {
    let index = name.indices.last().map(String::as_str).or(name.word.strip_prefix(first.base()))?;
    let index = index.trim_start_matches('_').trim_matches(['(', ')']).rsplit(',').next()?;
    Expr::read(index.trim().trim_start_matches('i'))
        .filter(|(_, rest)| rest.is_empty())
        .map(|(expr, _)| expr)
}
