//! Names the fields of a function's arguments after its parameters, and after rows such as `[s, e]`.

use simpan_format::sketch::{Hint, Id, Sketch};

use super::{
    field::Field,
    passage::Passage,
    quantity::{Quantity, lengths},
};
use crate::{
    phrase::{Claim, Expr, Measure, Name, Order},
    section::Kind,
};

/// The most members that a row may have names for.
const RECORD: usize = 8;

pub(super) fn name(
    fields: &mut [Field],
    parameters: &[String],
    passages: &[Passage],
    sketch: &Sketch,
) {
    let parts = sketch.parts().iter().map(|part| part.fields());
    let arguments: Vec<_> = parts.filter(|ids| !fields[ids.start].seen.hidden).collect();
    for (ids, parameter) in arguments.into_iter().zip(parameters) {
        let label = label(parameter, parameters, passages);
        let pieces: Vec<Id> = ids.clone().flat_map(|id| fields[id].seen.pieces.clone()).collect();
        for (place, id) in ids.clone().chain(pieces.iter().copied()).enumerate() {
            let field = &mut fields[id];
            field.name = match ids.len() {
                1 if place == 0 => parameter.clone(),
                1 => format!("{parameter}_{}", place - 1),
                _ => format!("{parameter}_{place}"),
            };
            (field.parameter, field.context) = (Some(parameter.clone()), label.clone());
            field.label = if ids.len() == 1 && place == 0 { label.clone() } else { String::new() };
        }
        for (length, suffix) in
            lengths(fields, ids.start).into_iter().zip(["len", "width", "letters"])
        {
            if let Some(Quantity::Value(id)) = length
                && fields[id].seen.hidden
                && fields[id].name.is_empty()
            {
                fields[id].name = format!("{parameter}_{suffix}");
            }
        }
        for (length, alias) in lengths(fields, ids.start).into_iter().zip(aliases(
            parameter,
            fields[ids.start].seen.in_table,
            passages,
        )) {
            if let (Some(Quantity::Value(id)), Some(alias)) =
                (length, alias.filter(|it| !parameters.contains(it)))
            {
                fields[id].called.get_or_insert(Name { word: alias, ..Name::default() });
            }
        }
        let (first, items) = (ids.start, fields[ids.start].seen.items);
        if fields[first].seen.array.is_some()
            && !fields[first].seen.in_table
            && let Some((_, row)) = row(parameter, parameters, items, passages)
        {
            // A flat list has one range, which is that of its first member.
            fields[first].told_length = Some(Expr::Whole(items as i128));
            if let Some((Expr::Name(name), "")) = Expr::read(&row[0]) {
                fields[first].called = Some(name);
            }
        } else if fields[first].seen.array.is_some() {
            fields[first].called = element(parameter, parameters, passages);
        }
        let columns = if ids.len() > 1 { ids.collect() } else { pieces };
        if let Some((at, row)) = row(parameter, parameters, columns.len(), passages) {
            for (id, word) in columns.into_iter().zip(row) {
                fields[id].passage = Some(at);
                match Expr::read(&word) {
                    Some((Expr::Name(name), "")) => fields[id].call(&name),
                    Some((Expr::Name(name), " 좌표")) => fields[id].call(&name),
                    _ => fields[id].label = word,
                }
            }
        }
    }
}

/// The letters for a parameter's length and width, as in "n × m 크기", "a의 길이 = n" or "행의 개수 N".
fn aliases(parameter: &str, is_table: bool, passages: &[Passage]) -> [Option<String>; 2] {
    let (mut sides, mut unowned) = ([None, None], [None, None]);
    for text in passages.iter().map(|it| &it.sentence.text) {
        let size = regex!(r"^(\w+)\W.*\b([A-Za-z]) ?[×*] ?([A-Za-z]) ?(?:크기|배열|격자)");
        if let Some(found) = size.captures(text).filter(|it| it[1] == *parameter) {
            sides = [2, 3].map(|group| Some(found[group].to_owned()));
        }
        let length = regex!(r"(\w+)(\[\w\])?의 길이 ?\(? ?= ?([A-Za-z])\b");
        for found in length.captures_iter(text).filter(|it| it[1] == *parameter) {
            sides[usize::from(found.get(2).is_some())].get_or_insert(found[3].to_owned());
        }
        for found in
            regex!(r"(?:^| )(?:(행)|열)의 (?:개수|길이|크기) ([A-Za-z])\b").captures_iter(text)
        {
            unowned[usize::from(found.get(1).is_none())] = Some(found[2].to_owned());
        }
    }
    if is_table && sides == [None, None] { unowned } else { sides }
}

/// The letter for a parameter's elements, as in "배열의 각 원소 x".
fn element(parameter: &str, parameters: &[String], passages: &[Passage]) -> Option<Name> {
    passages.iter().filter(|it| it.kind != Kind::Story).find_map(|Passage { sentence, .. }| {
        let found = regex!(r"각 원소 ([a-z])[은는이가을를]").captures(&sentence.text)?;
        let mut named = parameters.iter().filter(|it| it.len() > 1 && sentence.text.contains(*it));
        (named.next().is_none_or(|it| it == parameter)
            && !parameters.iter().any(|it| *it == found[1]))
        .then(|| Name::plain(&found[1]))
    })
}

/// What the statement shows of a parameter's shape.
pub(super) fn hint(parameter: &str, parameters: &[String], passages: &[Passage]) -> Hint {
    let limits = |depth: usize| {
        let is_it = |it: &Name| {
            (&it.word[..], it.indices.len(), it.measure) == (parameter, depth, Measure::Length)
        };
        let end = |is_high| {
            passages.iter().flat_map(|it| &it.facts).find_map(|fact| match (&fact.claim, is_high) {
                (Claim::Compare(Expr::Name(name), Order::AtMost, end), true)
                | (Claim::Compare(end, Order::AtMost, Expr::Name(name)), false)
                    if is_it(name) =>
                {
                    end.constant()
                }
                _ => None,
            })
        };
        // "n = a의 길이" and "a의 길이는 n-1" tie it to an argument.
        let is_tied = passages.iter().flat_map(|it| &it.facts).any(|fact| {
            let names = fact.claim.names();
            let is_argument =
                |it: &&Name| it.measure == Measure::Value && parameters.contains(&it.word);
            matches!(fact.claim, Claim::Compare(_, Order::Equal, _))
                && names.iter().any(|it| is_it(it))
                && names.iter().any(is_argument)
        });
        Some((end(false).unwrap_or(1), end(true)?)).filter(|_| !is_tied)
    };
    let [height, width] = aliases(parameter, false, passages);
    let is_oblong = height.zip(width).is_some_and(|(height, width)| height != width);
    let records =
        (2..=RECORD).filter(|&width| row(parameter, parameters, width, passages).is_some());
    Hint { records: records.collect(), limits: [0, 1].map(limits), is_oblong }
}

/// The words before a parameter where the story hands it over: "선수의 이름이 담긴 배열".
fn label(parameter: &str, parameters: &[String], passages: &[Passage]) -> String {
    let labels = passages.iter().filter_map(|Passage { sentence, .. }| {
        let mut start = 0;
        phrase!("¤").find_iter(&sentence.masked).find_map(|mask| {
            let name =
                sentence.names(mask.as_str()).pop().filter(|it| parameters.contains(&it.word))?;
            let before = &sentence.masked[std::mem::replace(&mut start, mask.end())..mask.start()];
            let before = phrase!("^[와과] |.*(, |때 )").replace(before, "");
            let is_bare = name == Name::plain(parameter);
            (is_bare && sentence.has(phrase!("매개 ?변수|주어|입력받")))
                .then(|| sentence.unmask(&before))
        })
    });
    labels.collect::<Vec<_>>().join(" ")
}

/// Where and what the statement calls the members of a parameter's rows, or the pieces of its strings.
fn row(
    parameter: &str,
    parameters: &[String],
    width: usize,
    passages: &[Passage],
) -> Option<(usize, Vec<String>)> {
    let mut is_current = false;
    passages.iter().enumerate().filter(|_| width > 1).find_map(|(at, Passage { sentence, .. })| {
        let names = sentence.names(&sentence.masked);
        if let Some(name) = names.iter().find(|name| parameters.contains(&name.word)) {
            is_current = name.word == parameter;
        }
        let rows = regex!(r#"\[([^\[\]]+,[^\[\]]+)\]|\(([^()]+,[^()]+)\)|["“]([^"“”]+)["”]"#);
        rows.captures_iter(&sentence.text).filter(|_| is_current).find_map(|found| {
            let words: Vec<&str> = match found.get(3) {
                Some(pattern) => {
                    pattern.as_str().split(|c: char| !c.is_alphanumeric() && c != '_').collect()
                }
                None => found.get(1).or(found.get(2))?.as_str().split(',').collect(),
            };
            let words =
                words.into_iter().map(|word| word.trim_matches([' ', '"', '“', '”']).to_owned());
            let words: Vec<String> = words.filter(|word| !word.is_empty()).collect();
            let is_name = |word: &String| {
                word.starts_with(char::is_alphabetic)
                    && !word.contains(['≤', '<'])
                    && !parameters.contains(word)
            };
            (words.len() == width && words.iter().all(is_name) && !sentence.text.contains("예를"))
                .then_some((at, words))
        })
    })
}
