//! The right play on a small board, as frames side by side.

use simpan_candy::{Board, Cell, Grid, Order, Removal};
use simpan_judge::{Scene, Waves};
use simpan_text::{Text, say::judge as say};

use crate::ui::{FAINT, NOTICE, shown, styled, width};

const COLUMNS: usize = 78;
const GAP: usize = 1;
/// Beyond these, the steps are listed and not drawn.
const MOST_FRAMES: usize = 9;
const TALLEST: usize = 12;
const MOST_STEPS: usize = 12;

struct Frame {
    caption: Text,
    grid: Grid,
    /// What pops next.
    marked: Vec<Cell>,
}

pub(super) fn right_play(scene: &Scene, filler: &[String]) -> Vec<String> {
    match scene {
        Scene::Duel(boards, order) => (1..)
            .zip(boards)
            .flat_map(|(player, board)| duel(player, board, *order, filler))
            .collect(),
        Scene::Waves(waves) => self::waves(waves, filler),
        _ => Vec::new(),
    }
}

fn duel(player: usize, board: &Board, order: Order, filler: &[String]) -> Vec<String> {
    let mut removals = Vec::new();
    let played = board.play_watching(order, |removal| removals.push(removal));
    let caption = |(number, it): (usize, &Removal)| {
        say::removal(number, it.letter.into(), it.row + 1, it.column + 1)
    };
    let mut lines = vec![shown(say::player_scores(player, played.score))];
    let height = board.rows().len();
    if removals.is_empty() || removals.len() >= MOST_FRAMES || height > TALLEST {
        lines.extend(listed((1..).zip(&removals).map(caption), removals.len()));
        return lines;
    }

    let mut cells: Vec<u16> = board.rows().as_flattened().iter().map(|&it| it.into()).collect();
    let grid = |cells: &[u16]| {
        let mut grid =
            Grid::new(height, Board::COLUMNS, cells.to_vec()).expect("a board is a grid");
        grid.fall();
        grid
    };
    let mut frames = Vec::new();
    for (number, removal) in (1..).zip(&removals) {
        let square = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|(down, right)| Cell { row: removal.row + down, column: removal.column + right });
        let before = grid(&cells);
        cells = before.cells().to_vec();
        square.iter().for_each(|cell| cells[cell.row * Board::COLUMNS + cell.column] = 0);
        frames.push(Frame {
            caption: caption((number, removal)),
            grid: before,
            marked: square.to_vec(),
        });
    }
    frames.push(Frame { caption: say::at_the_end(), grid: grid(&cells), marked: Vec::new() });
    let spell =
        |cell: u16| char::from(if cell == 0 { Board::EMPTY } else { cell as u8 }).to_string();
    lines.extend(side_by_side(&frames, &spell, filler));
    lines
}

fn waves(waves: &Waves, filler: &[String]) -> Vec<String> {
    let (mut grid, mut frames) = (waves.grid.clone(), Vec::new());
    loop {
        let (before, marked) = (grid.clone(), grid.wave(waves.rule));
        if marked.is_empty() {
            break;
        }
        frames.push(Frame {
            caption: say::wave(frames.len() + 1, marked.len()),
            grid: before,
            marked,
        });
    }
    if frames.len() >= MOST_FRAMES || grid.height() > 2 * TALLEST {
        return listed(frames.iter().map(|frame| frame.caption.clone()), frames.len());
    }
    let caption = if frames.is_empty() { say::nothing_matches() } else { say::at_the_end() };
    frames.push(Frame { caption, grid, marked: Vec::new() });
    side_by_side(&frames, &|cell| waves.spell(cell), filler)
}

fn listed(steps: impl Iterator<Item = Text>, count: usize) -> Vec<String> {
    let more = (count > MOST_STEPS).then(|| styled(FAINT, say::more_lines(count - MOST_STEPS)));
    steps.take(MOST_STEPS).map(shown).chain(more).map(|line| format!("  {line}")).collect()
}

fn side_by_side(frames: &[Frame], spell: &dyn Fn(u16) -> String, filler: &[String]) -> Vec<String> {
    let start = &frames[0].grid;
    let cell_width = start.cells().iter().map(|&cell| spell(cell).len()).max().unwrap_or(1);
    // Rows that are empty from the start say nothing.
    let top = start
        .rows()
        .take_while(|row| row.iter().all(|&cell| cell == 0))
        .count()
        .min(start.height() - 1);
    let draw = |frame: &Frame| -> Vec<String> {
        let rows = (top..start.height()).map(|row| draw_row(frame, row, cell_width, spell, filler));
        [format!(" {}", shown(&frame.caption))].into_iter().chain(rows).collect()
    };
    let drawn: Vec<Vec<String>> = frames.iter().map(draw).collect();
    let room = drawn.iter().flatten().map(|line| width(line)).max().unwrap_or(0) + GAP;
    let line = |frames: &[Vec<String>], row: usize| -> String {
        frames
            .iter()
            .map(|frame| frame[row].clone() + &" ".repeat(room - width(&frame[row])))
            .collect()
    };
    let bands = drawn.chunks((COLUMNS / room).max(1));
    bands.flat_map(|frames| (0..frames[0].len()).map(move |row| line(frames, row))).collect()
}

/// Brackets mark what pops, so that it shows without colour too.
fn draw_row(
    frame: &Frame,
    row: usize,
    cell_width: usize,
    spell: &dyn Fn(u16) -> String,
    filler: &[String],
) -> String {
    let (mut line, mut open) = (String::new(), false);
    let cells = frame.grid.rows().nth(row).unwrap_or_default();
    for (column, &cell) in cells.iter().enumerate() {
        let (marked, symbol) = (frame.marked.contains(&Cell { row, column }), spell(cell));
        line.push(if marked == open {
            ' '
        } else if marked {
            '['
        } else {
            ']'
        });
        let style = match marked {
            true => NOTICE,
            false if cell == 0 || filler.contains(&symbol) => FAINT,
            false => Default::default(),
        };
        line += &format!("{style}{symbol:>cell_width$}{style:#}");
        open = marked;
    }
    line + if open { "]" } else { " " }
}
