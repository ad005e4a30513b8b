//! Boards and games as lines for a terminal.

use anstyle::{Color, Style};
use simpan_candy::Cell;
use simpan_problems::{Film, Frame, Round};
use simpan_text::{Text, say::judge as say};

use crate::ui::{Align, BAD, FAINT, Table, clipped, shown, styled};

/// Middle shades that read on light and dark terminals alike.
const COLOURS: [u8; 10] = [160, 33, 34, 172, 135, 37, 205, 100, 130, 61];
const FRAME_COLOUR: usize = 2;

/// How to draw one picture: a film where it stands, or a frame.
pub(crate) struct Paint<'a> {
    pub(crate) height: usize,
    pub(crate) width: usize,
    /// In reading order.
    pub(crate) marked: Vec<Cell>,
    /// A cell's symbol, its colour, and whether it is faint.
    look: Box<dyn Fn(Cell) -> (&'a str, usize, bool) + 'a>,
    cell_width: usize,
}

impl<'a> Paint<'a> {
    /// `filler` is the symbols to draw faint.
    pub(crate) fn of_film(film: &'a Film, filler: &'a [String]) -> Self {
        let cell_width = film.symbols.iter().map(String::len).max().unwrap_or(1);
        let look = move |cell| {
            let kind = film.kind(cell);
            (&film.symbols[kind][..], kind, kind == 0 || filler.contains(&film.symbols[kind]))
        };
        let (height, width, marked) = (film.height, film.width, film.marked());
        Self { height, width, marked, look: Box::new(look), cell_width }
    }

    pub(crate) fn of_frame(frame: &'a Frame) -> Self {
        let look = |cell: Cell| {
            let symbol = frame.rows[cell.row].get(cell.column).map_or("", String::as_str);
            (symbol, FRAME_COLOUR, Frame::is_background(symbol))
        };
        Self {
            height: frame.rows.len(),
            width: frame.rows.iter().map(Vec::len).max().unwrap_or(0),
            marked: frame.marked.iter().map(|&(row, column)| Cell { row, column }).collect(),
            look: Box::new(look),
            cell_width: frame.rows.iter().flatten().map(String::len).max().unwrap_or(1),
        }
    }

    /// The columns of a terminal that one cell takes.
    pub(crate) fn pitch(&self) -> usize {
        self.cell_width + 1
    }

    /// Brackets go round the marked cells, so that they show without colour too.
    pub(crate) fn row(&self, row: usize, columns: std::ops::Range<usize>) -> String {
        let (mut line, mut open, mut before) = (String::new(), false, 0);
        for column in columns {
            let cell = Cell { row, column };
            let (marked, (symbol, kind, faint)) =
                (self.marked.binary_search(&cell).is_ok(), (self.look)(cell));
            line.push(match (open, marked) {
                (false, true) => '[',
                (true, false) => ']',
                (true, true) if kind != before => '|',
                _ => ' ',
            });
            let width = self.cell_width;
            let style = match Style::new().fg_color(Some(colour(kind))) {
                style if marked => style.bold().invert(),
                _ if faint => FAINT,
                style => style,
            };
            line += &format!("{style}{symbol:>width$}{style:#}");
            (open, before) = (marked, kind);
        }
        line + if open { "]" } else { " " }
    }
}

fn colour(kind: usize) -> Color {
    Color::Ansi256(COLOURS[(kind + COLOURS.len() - 1) % COLOURS.len()].into())
}

/// A table of the turns with the given indices; a gap between them shows as an ellipsis.
pub(crate) fn turns(round: &Round, indices: impl IntoIterator<Item = usize>) -> Vec<String> {
    let mut table =
        Table::new(&[Align::Right, Align::Left, Align::Left, Align::Right, Align::Left]);
    let headings =
        [Text::default(), say::guess_heading(), say::reply_heading(), say::left_heading()];
    table.row(headings.map(|heading| styled(FAINT, heading)));
    let mut next = 0;
    for index in indices {
        if index != next {
            table.row(["…".to_owned()]);
        }
        next = index + 1;
        let turn = &round.turns[index];
        let reply = turn.reply.clone().unwrap_or_else(|| shown(say::invalid_reply()));
        let remark = match &round.answer {
            Some(answer) if Some(index) == round.contradicted => {
                styled(BAD, say::rules_out(answer))
            }
            _ => format!("{FAINT}{}{FAINT:#}", turn.few.join(" ")),
        };
        table.row([next.to_string(), clipped(&turn.guess), reply, turn.left.to_string(), remark]);
    }
    table.to_string().lines().map(str::to_owned).collect()
}
