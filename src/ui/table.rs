//! Columns that stay aligned with Hangul and colours in them.

use std::fmt;

use anstream::adapter::strip_str;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Right,
}

pub(crate) struct Table {
    columns: Vec<Align>,
    rows: Vec<Vec<String>>,
    indent: usize,
}

impl Table {
    pub(crate) fn new(columns: &[Align]) -> Self {
        Self { columns: columns.to_vec(), rows: Vec::new(), indent: 0 }
    }

    pub(crate) fn indented(self) -> Self {
        Self { indent: 2, ..self }
    }

    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().collect());
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widest = |column: usize| {
            self.rows.iter().filter_map(|row| row.get(column)).map(|cell| width(cell)).max()
        };
        let widths: Vec<usize> = (0..self.columns.len()).map_while(widest).collect();
        for row in &self.rows {
            let mut line = " ".repeat(self.indent);
            for ((cell, align), room) in row.iter().zip(&self.columns).zip(&widths) {
                let padding = " ".repeat(room - width(cell));
                line += &match align {
                    Align::Left => format!("{cell}{padding}  "),
                    Align::Right => format!("{padding}{cell}  "),
                };
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

/// The columns that some text takes on a terminal.
pub(crate) fn width(cell: &str) -> usize {
    strip_str(cell).map(UnicodeWidthStr::width).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_takes_two_columns_and_colour_none() {
        let mut table = Table::new(&[Align::Left, Align::Right]);
        table.row(["정답".into(), "7".into()]);
        table.row(["\x1b[1ma\x1b[0m".into(), "100".into()]);
        assert_eq!(table.to_string(), "정답    7\n\x1b[1ma\x1b[0m     100\n");
    }
}
