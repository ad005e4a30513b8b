//! The rules of each kind that a field can have, the likeliest first. A field that can have none is not meant.

use simpan_format::sketch::Id;

use crate::{
    input::{
        cells::wall,
        edit::{Change, Edits, Limit, Readings},
        field::Field,
        graph::edges,
        literal,
        quantity::{called, written},
        rules::{by_row, whole},
        subject::shared_words,
        uses::ends_place,
    },
    phrase::{Expr, NEVER, Sentence},
};

/// A field with more symbols than this holds amounts, not things.
const THINGS: usize = 6;

/// One sentence, and what is known so far.
pub(super) struct Hint<'a> {
    pub fields: &'a [Field],
    pub edits: &'a Edits,
    pub sentence: &'a Sentence,
    /// The masked words that tell of the rule.
    pub words: &'a str,
}

impl Hint<'_> {
    /// A reading for each test, in which `$` is the field.
    fn each<S: AsRef<str>>(&self, id: Id, tests: impl IntoIterator<Item = S>) -> Readings {
        tests.into_iter().map(|it| vec![whole(self.fields, id, it.as_ref())]).collect()
    }

    fn numbers(&self) -> impl Iterator<Item = i128> {
        self.sentence.exprs(&self.sentence.masked).filter_map(Expr::constant)
    }

    /// The few things that a list or a word holds, or else its odd ones: a sign among letters, or a -1.
    fn things(&self, id: Id) -> Vec<String> {
        let Field { seen, .. } = &self.fields[id];
        let is_row =
            seen.is_word && (self.fields[id].sides().is_some() || !self.fields[id].is_list());
        let mut all = match is_row && seen.array.is_none() {
            true => seen.characters.iter().map(char::to_string).collect(),
            false if self.fields[id].is_list() => seen.symbols.clone(),
            false => Vec::new(),
        };
        let is_listed = self.edits.one_of(id).is_some()
            || self.edits.number(id, true).is_some_and(|it| it < THINGS as i128)
            || seen.is_word && all.iter().all(|it| it.len() == 1);
        if all.len() > THINGS || !is_listed {
            all.retain(|it| it == "-1" || !it.contains(char::is_alphanumeric));
        }
        all
    }

    /// Those of some symbols that the sentence has, itself or by what they stand for.
    fn named(&self, id: Id, mut symbols: Vec<String>) -> Vec<String> {
        let text = &self.sentence.text;
        let words = Vec::from_iter(
            regex!(r"-?[A-Za-z\d]+|[^\w\s,.]").find_iter(text).map(|it| it.as_str()),
        );
        let is_meant = |symbol: &String| {
            self.fields[id].legend.iter().any(|it| it.0 == *symbol && shared_words(text, &it.1) > 0)
        };
        symbols.retain(|it| words.contains(&&it[..]) || is_meant(it));
        symbols
    }

    /// No item twice, no place twice, or two values that differ.
    pub(super) fn distinct(&self, id: Id) -> Readings {
        let (fields, field) = (self.fields, &self.fields[id]);
        let line = field.seen.line;
        let is_ruled = |id: Id| {
            self.edits.rules().any(|it| {
                it.field == id && regex!("^(distinct|simple|tree|rising)").is_match(&it.test)
            })
        };
        if field.counts
            || field.is_mark
            || field.seen.is_piece
            || field.seen.key.is_some()
            || !self.things(id).is_empty() && line.singles < 2
        {
            return Vec::new();
        }
        if line.fields().any(is_ruled) {
            return vec![vec![Change::Nothing]];
        }
        let is_place = self.sentence.has(phrase!("위치|좌표|칸|(^| )점[이은의들]"));
        let pair = line.singles().skip(1).find(|&it| ends_place(fields, it));
        let pair = pair
            .or(Some(line.first + 1)
                .filter(|_| line.singles > 1 && (is_place || line.singles == 2)));
        let of_pair = |test: &str| {
            Vec::from_iter(
                pair.map(|it| vec![whole(fields, it, &test.replace('@', &fields[it - 1].name))]),
            )
        };
        match field.is_list() {
            true if is_place && pair.is_some() => of_pair("distinct(@, $)"),
            true if line.singles == 2
                && fields[line.first].label == fields[line.first + 1].label =>
            {
                of_pair(if self.sentence.has(phrase!("(^| )두 ")) {
                    "@ != $"
                } else {
                    "distinct(@, $)"
                })
            }
            true => vec![
                vec![whole(fields, id, "distinct($)")],
                vec![by_row(fields, id, "distinct($)")],
            ],
            false
                if line.singles == 2
                    && fields[line.first].label == fields[line.first + 1].label =>
            {
                of_pair("@ != $")
            }
            false => Vec::new(),
        }
    }

    /// A list that never falls, or never rises.
    pub(super) fn in_order(&self, id: Id) -> Readings {
        let is_list = self.fields[id].is_list() && self.fields[id].seen.key.is_none();
        let tests = ["sorted($)", "for i: $[i] >= $[i+1]"].into_iter().filter(|_| is_list);
        tests.map(|it| vec![by_row(self.fields, id, it)]).collect()
    }

    /// Symbols that come at least once, or an amount that is not all zeros.
    pub(super) fn present(&self, id: Id) -> Readings {
        let (field, things) = (&self.fields[id], self.things(id));
        let rule =
            |it: &String| whole(self.fields, id, &format!("count($, {}) > 0", field.written(it)));
        let is_amount = field.is_list() && self.edits.number(id, false) == Some(0);
        if self.sentence.has(phrase!("(주어지|존재하|있)지 않|경우는 없")) {
            return Vec::new();
        } else if things.len() < 2 {
            let is_of_zero = self.numbers().any(|it| it == 0);
            return self.each(id, (is_amount && is_of_zero).then_some("max($) > 0"));
        }
        let named = self.named(id, things.clone());
        // What comes last among the forms of a query mostly asks for an answer.
        let last = things[things.len() - 1..].to_vec();
        if !field.is_list() {
            return vec![named.iter().map(rule).collect()];
        }
        [named, things, last].iter().map(|all| all.iter().map(rule).collect()).collect()
    }

    /// A symbol that comes just so often.
    pub(super) fn counted(&self, id: Id) -> Readings {
        let field = &self.fields[id];
        let (mut things, mut tests) = (self.things(id), Vec::new());
        things.retain(|_| field.seen.line.fields().len() == 1);
        let is_bound = self.sentence.has(phrase!("이[상하]|적어도|최[소대]|씩|줄에|중 하나"));
        let is_odd = things.len() == 1 && self.sentence.has(phrase!("하나|№ ?개"));
        let named = if is_odd && field.seen.is_word { things } else { self.named(id, things) };
        let count = self.sentence.expr(self.words).map_or(Some(1), |it| it.constant());
        if let Some(count) = count.filter(|it| (1..10).contains(it) && !is_bound) {
            tests.extend(
                named.iter().map(|it| format!("count($, {}) == {count}", field.written(it))),
            );
        }
        self.each(id, tests)
    }

    /// What a list or a word starts or ends with, or does not.
    pub(super) fn ends(&self, id: Id) -> Readings {
        let field = &self.fields[id];
        let mut symbols = self.things(id);
        symbols.extend(field.seen.symbols.iter().filter(|_| field.is_list()).cloned());
        let named = self.named(id, symbols);
        let is_denied = self.sentence.has(phrase!(NEVER));
        let (sign, named) = match (is_denied, &self.things(id)[..]) {
            (true, [odd]) => ("!=", vec![odd.clone()]),
            (true, _) => return Vec::new(),
            (false, _) => ("==", named),
        };
        let rules = |ends: &[&str], symbol: &String| {
            let test = |end| format!("$[{end}] {sign} {}", field.written(symbol));
            ends.iter().map(|end| by_row(self.fields, id, &test(end))).collect()
        };
        let is_first = regex!(r"첫|시작|\[0\]|_[01]\b|_1[과은]|i ?= ?[01]|1번 칸")
            .is_match(&self.sentence.text);
        let is_last = regex!("마지막|끝|_[Nn]( ?=|[은과])|[Nn]번 칸").is_match(&self.sentence.text);
        let ends = [("0", is_first), ("len($)-1", is_last)].into_iter().filter(|it| it.1);
        let ends = Vec::from_iter(ends.map(|it| it.0));
        named
            .iter()
            .filter(|_| !field.is_grid() && field.seen.key.is_none())
            .map(|it| rules(&ends, it))
            .collect()
    }

    /// A total against what the words after it name, or else against the list before.
    pub(super) fn sum(&self, id: Id) -> Readings {
        let (fields, field) = (self.fields, &self.fields[id]);
        let line = field.seen.line;
        let is_amount = |it: &Field| !it.seen.is_word && !it.counts && it.seen.key.is_none();
        let sum = match field.is_list() {
            _ if !is_amount(field) => return Vec::new(),
            true => "sum($)".to_owned(),
            false if line.singles > 2 && id + 1 == line.singles().end => {
                Vec::from_iter(line.singles().map(|it| &fields[it].name[..])).join(" + ")
            }
            false => return Vec::new(),
        };
        let is_known = |it: &&Expr| {
            it.names().iter().all(|name| {
                called(fields, name, None)
                    .iter()
                    .all(|&of| of < line.first && !fields[of].is_list())
            })
        };
        let exprs = self.sentence.exprs(self.words).filter(is_known);
        let mut totals = Vec::from_iter(exprs.filter_map(|it| written(fields, it)));
        let other = fields[..id].iter().rfind(|it| is_amount(it) && it.seen.array.is_some());
        totals.extend(other.filter(|_| totals.is_empty()).map(|it| format!("sum({})", it.name)));
        let signs: &[&str] = match phrase!("보다|넘|이[상하]").is_match(self.words) {
            true if phrase!("넘기?지|이하").is_match(self.words) => &["<="],
            true if phrase!("보다 [작적]").is_match(self.words) => &["<", "<="],
            true => &[">", ">="],
            false => &["=="],
        };
        let tests = signs.iter().flat_map(|sign| totals.iter().rev().map(move |it| (sign, it)));
        self.each(id, tests.map(|(sign, total)| format!("{sum} {sign} {total}")))
    }

    /// A way along the edges, from the first vertex to the last unless two are given; or through a grid.
    pub(super) fn way(&self, id: Id) -> Readings {
        let (fields, field) = (self.fields, &self.fields[id]);
        if !self.sentence.has(phrase!("항상|언제나|반드시|보장|(경우|입력|데이터)만"))
        {
            return Vec::new();
        }
        if field.sides().is_some() {
            let symbols = self.things(id);
            let walls = Vec::from_iter(wall(field).map_or(symbols.clone(), |it| vec![it]));
            let open = |wall: &String| {
                let open = symbols.iter().filter(|it| *it != wall).map(|it| field.written(it));
                format!("region($, {})", Vec::from_iter(open).join("|"))
            };
            return self.each(
                id,
                walls.iter().filter(|_| symbols.len() == 2 || walls.len() == 1).map(open),
            );
        }
        let last = |id| self.edits.written_end(id);
        let is_edges = edges(fields, self.edits).first() == Some(&id);
        let Some(Limit::Written(size)) = last(id + 1).filter(|_| is_edges) else {
            return Vec::new();
        };
        let is_end = |&it: &Id| {
            let Field { guess, counts, label, .. } = &fields[it];
            !fields[it].is_list()
                && !counts
                && (last(it) == last(id + 1)
                    || guess.values.ends_with(size) && !literal::counts(label))
        };
        let (ends, at) = match Vec::from_iter((0..fields.len()).filter(is_end))[..] {
            [start, goal] => {
                (format!("{}, {}", fields[start].name, fields[goal].name), goal.max(id))
            }
            _ => (format!("1, {size}"), id),
        };
        let is_directed = self.edits.rules().all(|it| !it.test.starts_with("connected"))
            || regex!("출발|도착|시작|단방향|에서").is_match(&field.context);
        let test = format!("reaches({}, {}, {ends})", field.name, fields[id + 1].name);
        Vec::from_iter(is_directed.then(|| vec![Change::rule(test, at, field.depth())]))
    }

    /// A field and the next.
    pub(super) fn coprime(&self, id: Id) -> Readings {
        let is_number = |it: &Field| !it.seen.is_word && it.seen.array.is_none() && !it.counts;
        let pair = self.fields.get(id..id + 2).filter(|it| it.iter().all(is_number));
        let pair = pair.filter(|it| {
            (it[0].seen.line, it[0].seen.is_piece) == (it[1].seen.line, it[1].seen.is_piece)
        });
        self.each(id + 1, pair.map(|it| format!("gcd({}, $) == 1", it[0].name)))
    }

    /// Every value is a multiple of a number, or none is.
    pub(super) fn multiple(&self, id: Id) -> Readings {
        let sign =
            if phrase!("^№의 배수[가는] 아").is_match(self.words) { "!=" } else { "==" };
        let divisor = self.sentence.expr(self.words).and_then(|it| it.constant());
        let divisor = divisor.filter(|_| !self.fields[id].seen.is_word);
        self.each(id, divisor.map(|it| format!("$%{it} {sign} 0")))
    }
}
