//! What the headings of a solution's functions tell: how many arguments one takes, and which of
//! several of one name the drivers call.

use std::{cmp::Reverse, ops::RangeInclusive};

use simpan_runner::{Definition, Language, Source, regex};
use simpan_text::{Text, say::judge as say};

/// A warning, if more than one could take the `arguments`. `class` is where the site wants it.
pub(crate) fn warning(
    source: &Source,
    name: &str,
    class: &str,
    arguments: Option<usize>,
) -> Option<Text> {
    let (code, language) = (source.code(), source.language());
    let heading = |it: &Definition| &code[it.whole.start..it.body.start];
    let fits = |it: &Definition| {
        !language.has_overloads()
            || arguments.is_none_or(|count| takes(heading(it)).contains(&count))
    };
    let mut all = source.functions();
    all.retain(|it| it.name == name && fits(it));
    if all.len() < 2 {
        return None;
    }
    let classes = source.classes();
    let owner = |it: &Definition| classes.iter().rfind(|class| class.body.contains(&it.body.start));
    let is_in_class = |it: &Definition| owner(it).is_some_and(|owner| owner.name == class);
    let is_indented = |it: &Definition| code[..it.whole.start].ends_with([' ', '\t']);
    let called = match language {
        // One under an `if` may never be defined.
        _ if !language.has_overloads() && all.iter().any(|it| it.depth == 0 && is_indented(it)) => {
            None
        }
        _ if !language.has_overloads() => least(&all, |it| {
            (owner(it).map(|owner| (it.depth, owner.whole.start)), Reverse(it.whole.start))
        }),
        Language::Java => least(&all, |it| {
            let is_public = regex!(r"\bpublic\b").is_match(heading(it));
            (!is_in_class(it), !is_public, owner(it).map(|owner| &owner.name))
        }),
        _ => least(&all, |it| (!is_in_class(it), it.depth)),
    };
    Some(match called {
        Some(it) => say::one_of_several(&source.place(it.whole.start), name, all.len()),
        None => say::any_of_several(&source.place(all[0].whole.start), name, all.len()),
    })
}

/// The one with the least key, unless another has that key too.
fn least<K: Ord>(all: &[Definition], key: impl Fn(&Definition) -> K) -> Option<&Definition> {
    let first = all.iter().min_by_key(|it| key(it))?;
    (all.iter().filter(|it| key(it) == key(first)).count() == 1).then_some(first)
}

/// That of a function which has one definition.
fn only_heading(source: &Source, name: &str) -> Option<String> {
    let [function] =
        &Vec::from_iter(source.functions().into_iter().filter(|it| it.name == name))[..]
    else {
        return None;
    };
    Some(source.code()[function.whole.start..function.body.start].to_owned())
}

/// How many arguments a function takes, if it has one definition and no defaults.
pub(crate) fn parameters(source: &Source, name: &str) -> Option<usize> {
    let heading = only_heading(source, name)?;
    let (least, most) = takes(&heading).into_inner();
    (least == most).then(|| most - usize::from(regex!(r"\(\s*self\b").is_match(&heading)))
}

/// The line of an `example` that each parameter takes, if the heading has the lines' `names` in another order.
pub(crate) fn parameter_order(
    source: &Source,
    name: &str,
    names: &[String],
    example: &str,
) -> Option<Vec<usize>> {
    let heading = only_heading(source, name)?;
    let words = regex!(r"\w+").find_iter(&heading);
    let order =
        Vec::from_iter(words.filter_map(|it| names.iter().position(|name| name == it.as_str())));
    let has_each = order.len() == names.len() && (0..names.len()).all(|it| order.contains(&it));
    // People swap the names of two numbers on purpose, but call no list by a number's name.
    let kinds = Vec::from_iter(
        example.lines().map(|it| it.chars().next().filter(|&c| c == '[' || c == '"')),
    );
    (has_each && order.iter().zip(&kinds).any(|(&line, kind)| kinds[line] != *kind))
        .then_some(order)
}

/// How many arguments the parameters in a heading can take.
fn takes(heading: &str) -> RangeInclusive<usize> {
    let (mut depth, mut parameters, mut defaults) = (0, 1, 0);
    for c in heading.chars().skip_while(|&c| c != '(') {
        depth += i32::from("(<[{".contains(c)) - i32::from(")>]}".contains(c));
        parameters += usize::from(depth == 1 && c == ',');
        defaults += usize::from(depth == 1 && c == '=');
    }
    parameters.saturating_sub(defaults)..=parameters
}
