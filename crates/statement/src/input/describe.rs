//! What the sentences after a line add to its fields: their meanings, their names, their legends.

use simpan_format::sketch::Id;

use super::{field::Field, items::things, passage::Passage, quantity::called, symbols::choice};
use crate::{
    phrase::{Claim, Fact, Measure, Name, Order, glosses},
    section::Kind,
};

pub(super) fn describe(fields: &mut [Field], passages: &[Passage]) {
    patterns(fields, passages);
    meanings(fields, passages);
    in_turn(fields, passages);
    late_names(fields, passages);
    legends(fields, passages);
}

/// For each passage, the fields of the line or the parameter that was last spoken of.
pub(super) fn focuses(fields: &[Field], passages: &[Passage]) -> Vec<Vec<Id>> {
    let mut focus = Vec::new();
    let each = passages.iter().enumerate().map(|(at, passage)| {
        let words =
            passage.sentence.names(&passage.sentence.masked).into_iter().map(|it| Some(it.word));
        let parameter =
            words.into_iter().find(|word| fields.iter().any(|it| it.parameter == *word));
        let is_here = |&id: &Id| {
            fields[id].passage == Some(at) || parameter.as_ref() == Some(&fields[id].parameter)
        };
        let here: Vec<Id> = (0..fields.len()).filter(is_here).collect();
        if !here.is_empty() || passage.is_apart || at > 0 && passages[at - 1].kind != passage.kind {
            focus = here;
        }
        focus.clone()
    });
    each.collect()
}

/// `YYYY-MM` names the pieces of the tokens that have those signs between them, and no whole token.
fn patterns(fields: &mut [Field], passages: &[Passage]) {
    let pattern = regex!(r"[A-Za-z]{1,4}(?:[-:/.][A-Za-z]{2,4})+");
    let signs = |text: &str| text.replace(char::is_alphanumeric, "");
    let own = passages.iter().filter(|it| it.kind != Kind::Story);
    for pattern in own.flat_map(|it| pattern.find_iter(&it.sentence.text)).map(|it| it.as_str()) {
        let names = Vec::from_iter(pattern.split(['-', ':', '/', '.']).map(Name::plain));
        for id in 0..fields.len() {
            let Field { seen, called, .. } = &fields[id];
            let pieces = seen.pieces.clone();
            if pieces.len() == names.len()
                && seen.symbols.iter().all(|it| signs(it) == signs(pattern))
            {
                if called.as_ref().is_some_and(|it| names.contains(it)) {
                    (fields[id].called, fields[id].name) = Default::default();
                }
                pieces.zip(&names).for_each(|(piece, name)| fields[piece].call(name));
            }
        }
    }
}

/// "N은 행의 개수이다" adds to the label of N.
fn meanings(fields: &mut [Field], passages: &[Passage]) {
    for (at, (passage, focus)) in passages.iter().zip(focuses(fields, passages)).enumerate() {
        if passage.kind == Kind::Story {
            continue;
        }
        for (name, said) in glosses(&passage.sentence) {
            let states = |fact: &Fact| {
                !matches!(fact.claim, Claim::Legend(..))
                    && fact.quote.contains(said.trim_end_matches('.'))
            };
            let ids = if name.is_noun {
                Vec::from_iter(focus.last().copied())
            } else {
                called(fields, &name, Some(at))
            };
            for id in ids.into_iter().filter(|_| !passage.facts.iter().any(states)) {
                fields[id].label += &format!(" {said}");
            }
        }
    }
}

/// "순서대로 번호, 시작 시간, 종료 시간이다" and "둘째 수는 높이이다" tell a line's items apart.
fn in_turn(fields: &mut [Field], passages: &[Passage]) {
    let list = regex!(
        r"(?:순서대로|차례대?로|각각|는) ([가-힣 ,]+?)(?:이다|입니다|이고|이며|[을를] (?:의미|나타|뜻)|으?로 (?:나타|이루))"
    );
    let nth = regex!(r"(첫|둘|두|셋|세|넷|네)(?: ?번)? ?째 (?:수|숫자|정수|값)[은는] ([가-힣 ]+)");
    for (Passage { sentence, kind, .. }, focus) in passages.iter().zip(focuses(fields, passages)) {
        let last = focus.last().map(|&id| fields[id].seen.line).filter(|_| *kind == Kind::Input);
        let Some(line) = last.filter(|it| it.singles > 1) else { continue };
        let mut labels = Vec::new();
        for found in list.captures_iter(&sentence.text) {
            let all = regex!("^.*(순서대로|차례대?로|각각) ").replace(&found[1], "");
            let parts = Vec::from_iter(things(&all).into_iter().map(str::to_owned));
            labels.extend(
                Some(parts)
                    .filter(|it| it.len() == line.singles)
                    .into_iter()
                    .flat_map(|it| line.singles().zip(it)),
            );
        }
        for found in nth.captures_iter(&sentence.text) {
            let place = ["첫", "둘두", "셋세", "넷네"].iter().position(|it| it.contains(&found[1]));
            labels.extend(
                place.and_then(|it| line.singles().nth(it)).map(|id| (id, found[2].to_owned())),
            );
        }
        for (id, label) in labels {
            let own = fields[id].called.as_ref().map(|_| &fields[id].label[..]).unwrap_or_default();
            fields[id].label = format!("{own} {label}");
        }
    }
}

/// Names that only bounds use belong to the fields that were given without any, if they are as many.
fn late_names(fields: &mut [Field], passages: &[Passage]) {
    let (focuses, mut unknown) = (focuses(fields, passages), Vec::<&Name>::new());
    for (at, passage) in passages.iter().enumerate().filter(|(_, it)| it.kind != Kind::Story) {
        if at > 0 && focuses[at - 1] != focuses[at] {
            unknown.clear();
        }
        let claims = passage.facts.iter().map(|fact| &fact.claim);
        let bounds =
            claims.filter(|it| matches!(it, Claim::Compare(_, Order::Less | Order::AtMost, _)));
        for name in bounds.flat_map(Claim::names).filter(|name| !name.is_noun && !name.is_index()) {
            if called(fields, name, Some(at)).is_empty()
                && unknown.iter().all(|it| it.word != name.word)
                && !passage.sentence.text.contains(&format!("^{}", name.word))
            {
                unknown.push(name);
            }
        }
        let is_nameless = |id: &Id| {
            let Field { called, parameter, seen, .. } = &fields[*id];
            let is_here = focuses[at].is_empty() || focuses[at].contains(id);
            let is_plain = !seen.hidden && !seen.is_piece && !fields[seen.line.first].is_mark;
            is_here && is_plain && called.is_none() && parameter.is_none()
        };
        let nameless: Vec<Id> = (0..fields.len()).filter(is_nameless).collect();
        for (&id, &name) in
            nameless.iter().zip(&unknown).filter(|_| nameless.len() == unknown.len())
        {
            // In "N(1 ≤ N ≤ 9)개의 수" it is the list's length.
            if fields[id].is_list() && passage.sentence.has(phrase!(r"¤ ?\([^()]*\) ?개")) {
                fields[id].called = Some(Name { measure: Measure::Length, ..name.clone() });
            } else {
                fields[id].call(&Name { measure: Measure::Value, ..name.clone() });
            }
        }
        // One array may hold the values of several names, as `x y x y` does.
        let is_spare = |&&id: &&Id| {
            let Field { seen, called, parameter, .. } = &fields[id];
            let is_bounded = |own: &Name| {
                let mut names =
                    passages.iter().flat_map(|it| &it.facts).flat_map(|it| it.claim.names());
                names.any(|it| it.base() == own.base())
            };
            seen.array.is_some() && parameter.is_none() && !called.as_ref().is_some_and(is_bounded)
        };
        let spare = Vec::from_iter(focuses[at].iter().filter(is_spare).copied());
        if let ([id], [first, _, ..]) = (&spare[..], &unknown[..])
            && called(fields, first, Some(at)).is_empty()
        {
            fields[*id].called = Some((*first).clone());
        }
        // "A[1]부터 A[n]까지" names an array in passing.
        let names = passage.sentence.names(&passage.sentence.masked);
        let first =
            names.iter().find(|it| it.indices == ["1"] && called(fields, it, None).is_empty());
        if let (Some(first), [id]) = (first, &nameless[..])
            && fields[*id].called.is_none()
            && fields[*id].is_list()
        {
            fields[*id].call(&Name::plain(&first.word));
        }
    }
}

/// A legend may run over several items. It goes to the earlier fields whose samples have its symbols.
fn legends(fields: &mut [Field], passages: &[Passage]) {
    let entries = |passage: &Passage| -> Vec<(String, String)> {
        let entries = passage.facts.iter().filter_map(|fact| match &fact.claim {
            Claim::Legend(symbol, meaning) => Some((symbol.clone(), meaning.clone())),
            _ => None,
        });
        entries.collect()
    };
    let explains = |passage: &Passage| !entries(passage).is_empty();
    let mut end = 0;
    for run in
        passages.chunk_by(|a, b| a.kind == b.kind && (!b.is_first || explains(a) && explains(b)))
    {
        end += run.len();
        let mut legend: Vec<(String, String)> = run.iter().flat_map(entries).collect();
        legend.retain(|(symbol, _)| is_symbol(fields, passages, symbol));
        let symbols: Vec<String> = legend.iter().map(|(symbol, _)| symbol.clone()).collect();
        let texts: Vec<&str> =
            run.iter().filter(|it| explains(it)).map(|it| &it.sentence.text[..]).collect();
        for (id, field) in fields.iter_mut().enumerate() {
            let has_cells = field.is_grid() || field.seen.array.is_some() || field.seen.is_word;
            let is_named = |it: &Passage| {
                let names = it.sentence.names(&it.sentence.masked);
                explains(it) && field.called.as_ref().is_some_and(|own| names.contains(own))
            };
            let has_cells =
                has_cells || field.is_list() && symbols.len() > 2 && run.iter().any(is_named);
            let shared = symbols.iter().filter(|it| field.seen.symbols.contains(it)).count();
            let suits = choice(field, id, &symbols).is_some() || field.is_grid() && shared > 1;
            if has_cells && suits && field.legend.is_empty() && field.passage < Some(end) {
                (field.legend, field.legend_quote) = (legend.clone(), texts.join(" "));
            }
        }
    }
}

/// "N은 …" explains a name, unless the samples have that letter.
fn is_symbol(fields: &[Field], passages: &[Passage], symbol: &str) -> bool {
    let mut names = passages.iter().flat_map(|it| &it.facts).flat_map(|fact| match &fact.claim {
        claim @ Claim::Compare(_, Order::Less | Order::AtMost, _) => claim.names(),
        _ => Vec::new(),
    });
    let is_name = names.any(|it| it.word == symbol && it.measure == Measure::Value)
        || fields.iter().flat_map(|field| &field.called).any(|name| name.word == symbol);
    let is_seen = |field: &Field| match field.is_grid() || field.seen.line.singles == 1 {
        true => symbol.parse().is_ok_and(|it| field.seen.characters.contains(&it)),
        false => field.seen.symbols.iter().any(|it| it == symbol),
    };
    regex!(r"^(.|-?\d+|[A-Za-z]+)$").is_match(symbol) && (!is_name || fields.iter().any(is_seen))
}
