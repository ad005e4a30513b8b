//! The rule, restated.

use super::{Board, Order, Played, Removal, Row};

pub(super) fn play(board: &Board, order: Order, mut watch: impl FnMut(Removal)) -> Played {
    let mut rows = board.rows.clone();
    let mut score = 0;
    while let Some(square) = first_square(&rows, order) {
        watch(square);
        score += 1;
        for column in [square.column, square.column + 1] {
            for row in (0..square.row + 2).rev() {
                rows[row][column] = if row < 2 { Board::EMPTY } else { rows[row - 2][column] };
            }
        }
    }
    Played { score, board: Board { rows } }
}

fn first_square(rows: &[Row], order: Order) -> Option<Removal> {
    let leftmost = |row: usize| {
        (0..Board::COLUMNS - 1).find_map(|column| {
            let letter = rows[row][column];
            let same = |row: &Row| row[column] == letter && row[column + 1] == letter;
            let square = letter != Board::EMPTY && same(&rows[row]) && same(&rows[row + 1]);
            square.then_some(Removal { row, column, letter })
        })
    };
    match order {
        Order::Top => (0..rows.len() - 1).find_map(leftmost),
        Order::Bottom => (0..rows.len() - 1).rev().find_map(leftmost),
    }
}
