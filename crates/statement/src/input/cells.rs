//! Cells that a sentence names by their place: what a grid has there, or that nothing lies there.

use simpan_format::sketch::Id;

use super::{
    edit::Change, field::Field, graph::is_edge, passage::Passage, quantity::written,
    reading::Reading, slot::whole, uses::ends_place,
};
use crate::{
    phrase::{Expr, Sentence},
    section::Kind,
};

/// A row and a column.
type Cell = [Expr; 2];

/// Returns the passages that were understood.
pub(super) fn apply(reading: &mut Reading, passages: &[Passage]) -> Vec<usize> {
    let fields = reading.fields;
    let is_taken = |(_, Passage { sentence, kind, .. }): &(usize, &Passage)| {
        let cells = cells(fields, sentence);
        let free = free(fields, sentence, &cells).filter(|_| *kind != Kind::Story);
        let readings = fixed(fields, sentence, &cells, *kind).into_iter().chain(free);
        reading.offer_first(readings, Some(&sentence.text))
    };
    passages.iter().enumerate().filter(is_taken).map(|it| it.0).collect()
}

/// The symbol of a grid's cells that cannot be passed.
pub(super) fn wall(grid: &Field) -> Option<String> {
    let is_wall =
        |it: &&(String, String)| regex!("벽|장애물|막[혀힌]|(갈|할) 수 없").is_match(&it.1);
    let wall = grid.legend.iter().find(is_wall).map(|it| it.0.clone());
    wall.or(grid.seen.characters.contains(&'#').then(|| "#".to_owned()))
}

/// A place in a grid of few symbols is not in a wall. With no wall, it has what it has in the samples.
pub(super) fn stands(reading: &mut Reading) {
    let fields = reading.fields;
    let Some(id) = fields.iter().position(|it| it.sides().is_some()) else { return };
    let grid = &fields[id];
    let wall = wall(grid);
    let is_plain = grid.seen.characters.iter().eq(&['0', '1']);
    let open = [("==", "0"), ("==", "1")].into_iter().filter(|_| is_plain);
    let cells = Vec::from_iter(wall.as_deref().map(|it| ("!=", it)).into_iter().chain(open));
    for last in
        (1..fields.len()).filter(|&it| ends_place(fields, it) && fields[it].seen.key.is_none())
    {
        let index = |at: Id| {
            let less = if reading.edits.number(at, false) == Some(0) { "" } else { "-1" };
            let each = if fields[at].is_list() { "[i]" } else { "" };
            format!("[{}{each}{less}]", fields[at].name)
        };
        let is_tied = reading.edits.written_end(last).is_some();
        let each = if fields[last].is_list() { "for i: " } else { "" };
        let cell = format!("{each}{}{}{}", grid.name, index(last - 1), index(last));
        // Many places are as a rule those of queries, which may be anywhere.
        let cells = cells.iter().filter(|it| is_tied && (it.0 == "!=" || each.is_empty()));
        let rule = |(sign, symbol): &(&str, &str)| {
            let test = format!("{cell} {sign} {}", grid.written(symbol));
            vec![Change::rule(test, last.max(id), grid.depth())]
        };
        reading.offer_first(cells.map(rule), None);
    }
}

/// "(1, 2)", "1행 2열", the origin, and the grid's first and last corners.
fn cells(fields: &[Field], sentence: &Sentence) -> Vec<Cell> {
    let places = phrase!(r"\(§, ?§\)|§행 ?§열").find_iter(&sentence.masked);
    let places = places
        .filter_map(|it| Vec::from_iter(sentence.exprs(it.as_str()).cloned()).try_into().ok());
    let places = Vec::from_iter(places);
    let side = |id: Id| Some(Expr::Name(fields[id].called.clone()?));
    let last = || {
        let [height, width] = fields.iter().find_map(Field::sides)?;
        Some([side(height)?, side(width)?])
    };
    let corners = [
        (phrase!("(왼쪽|좌측) ?(맨 )?(위|윗|상단)"), Some([1, 1].map(Expr::Whole))),
        (phrase!("원점"), Some([0, 0].map(Expr::Whole))),
        (phrase!("(오른쪽|우측) ?(맨 )?(아래|아랫|하단)"), last()),
    ];
    let corners = corners.into_iter().filter(|it| places.is_empty() && sentence.has(it.0));
    [Vec::from_iter(corners.filter_map(|it| it.1)), places].concat()
}

fn coordinate(fields: &[Field], expr: &Expr) -> Option<String> {
    expr.constant().map(whole).or_else(|| written(fields, expr))
}

/// "(1, 1)과 (1, 2)는 항상 빈 칸이다", for each symbol that the sentence may mean.
fn fixed(fields: &[Field], sentence: &Sentence, cells: &[Cell], kind: Kind) -> Vec<Vec<Change>> {
    let always = phrase!("[은는에] (?:항상|반드시|언제나) (.+)");
    let said = always.captures(&sentence.masked).or_else(|| {
        phrase!(r"(?:에는|\)[은는]) (§|¶)(?:[이가] [^,]*있|이다|입니다)")
            .captures(&sentence.masked)
            .filter(|_| kind != Kind::Story)
    });
    let Some(id) = fields.iter().position(Field::is_grid) else { return Vec::new() };
    let said = said.as_ref().map_or("", |it| &it[1]);
    let (grid, words) = (&fields[id], sentence.unmask(said).replace(' ', ""));
    let meant = grid.legend.iter().filter(|it| {
        let meaning = regex!("(이다|입니다|이고|이며|을|를)(나타.*|의미.*)?$");
        !said.is_empty() && words.starts_with(&*meaning.replace(&it.1.replace(' ', ""), ""))
    });
    let named = phrase!("^(§|¶)").find(said).map(|it| sentence.symbol(it.as_str()));
    // However else it is promised, the samples show what such a cell has.
    let is_promised = kind != Kind::Story
        && sentence.has(phrase!(r"\(§, ?§\)( 칸)?에?[은는].*(보장|없[다음습]|지 않)"));
    let seen = grid.seen.characters.iter().filter(|_| is_promised).map(char::to_string);
    let is_from_zero = cells.iter().flatten().any(|it| it.constant() == Some(0));
    let index = |it: &Expr| {
        let index = Expr::binary('-', it.clone(), Expr::Whole((!is_from_zero).into()));
        Some(format!("[{}]", coordinate(fields, &index)?))
    };
    let rules = |symbol: String| {
        let rule = |cell: &Cell| {
            let indices: String = cell.iter().map(index).collect::<Option<_>>()?;
            let test = format!("{}{indices} == {}", grid.name, grid.written(&symbol));
            Some(Change::rule(test, id, grid.depth()))
        };
        cells.iter().map(rule).collect()
    };
    meant.map(|it| it.0.clone()).chain(named).chain(seen).filter_map(rules).collect()
}

/// "(1, 1)에는 사과가 없다" keeps the first list of places off that cell.
fn free(fields: &[Field], sentence: &Sentence, cells: &[Cell]) -> Option<Vec<Change>> {
    let is_place = |&id: &Id| {
        let Field { seen, context, .. } = &fields[id];
        let is_pair = seen.in_table && seen.line.first == id && seen.line.singles > 1;
        is_pair && regex!("위치|좌표|행").is_match(context) && !is_edge(fields, id)
    };
    let denies = sentence.has(phrase!(r"[)열점] ?(위 ?)?(에|칸).*(없[다습]|주어지지 않)"));
    let id = (0..fields.len()).find(is_place).filter(|_| denies)?;
    let rule = |[row, column]: &Cell| {
        let [row, column] = [coordinate(fields, row)?, coordinate(fields, column)?];
        let test = format!("{} != {row} or {} != {column}", fields[id].name, fields[id + 1].name);
        Some(Change::rule(test, id + 1, fields[id].depth()))
    };
    Some(cells.iter().filter_map(rule).collect())
}
