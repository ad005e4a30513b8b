//! Candy Crush: three or more in a row or a column.

mod matrix;

use std::ops::RangeInclusive;

use simpan_candy::{Rule, Settled};
use simpan_runner::{Language, Source};

use crate::{
    InputError,
    dice::Dice,
    input::Lines,
    shape::Shape,
    waves::{Position, WaveGame},
};

pub(crate) struct Rules;

impl WaveGame for Rules {
    const SHAPE: Shape = Shape::Function("candyCrush");
    const HEIGHTS: RangeInclusive<usize> = 3..=50;
    const WIDTHS: RangeInclusive<usize> = 3..=50;
    const KINDS: u16 = 2000;
    const SYMBOLS: Option<&str> = None;
    // No two in a column are equal, nor any in columns less than 3 apart.
    const FILLER: Option<fn(usize, usize) -> u16> =
        Some(|row, column| (100 * (1 + column % 9) + row) as u16);

    fn rule(_: &mut Dice, _: usize) -> Rule {
        Rule::Lines
    }

    fn read(lines: &mut Lines) -> Result<Position, InputError> {
        Ok(Position { grid: matrix::read(lines)?, rule: Rule::Lines })
    }

    fn write(position: &Position) -> String {
        matrix::write(&position.grid)
    }

    fn answer(settled: &Settled) -> String {
        matrix::write(&settled.grid)
    }

    fn feed(Position { grid, .. }: &Position) -> String {
        let row = |row: &[u16]| row.iter().map(u16::to_string).collect::<Vec<_>>().join(" ") + "\n";
        format!("{} {}\n{}", grid.height(), grid.width(), grid.rows().map(row).collect::<String>())
    }

    // The other languages' drivers do this themselves; a Java import holds for one file only.
    fn supply(source: &mut Source) {
        if source.language() == Language::Java {
            let package = source.mentions("package").first().copied();
            let at =
                package.and_then(|at| Some(at + source.code()[at..].find(';')? + 1)).unwrap_or(0);
            source.replace(at..at, "import java.util.*; ");
        }
    }
}
