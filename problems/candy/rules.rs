//! The candy duel.

mod plan;
mod shrink;
mod text;

use std::{sync::Arc, thread};

use serde::Serialize;
use simpan_candy::{Board, Order};
use simpan_text::{
    Text,
    say::{judge, pages, problems as say, replay},
};

use self::{plan::Duels, text::Duel};
use crate::{
    Falling, Figures, Marked, Mistake, Reel, Results, Rules, Scene, Steps, Tests, Variation,
};

/// Below this, starting a thread takes longer than playing.
const ROWS_WORTH_A_THREAD: usize = 2000;

#[derive(Clone, Copy, Default)]
struct CandyDuel {
    order: Order,
    report: bool,
    duels: Duels,
}

impl CandyDuel {
    fn scores(&self, duel: &Duel) -> [u32; 2] {
        both(duel, |board| board.score(self.order))
    }
}

pub(crate) fn rules() -> impl Rules {
    CandyDuel::default()
}

impl Rules for CandyDuel {
    fn answer(&self, input: &str, _: bool) -> Result<String, Text> {
        let duel = text::valid(input);
        Ok(match self.report {
            true => text::report(&both(&duel, |board| board.play(self.order))),
            false => text::answer(self.scores(&duel)),
        })
    }

    fn json(&self, input: &str) -> Option<String> {
        #[derive(Serialize)]
        struct Json {
            scores: [u32; 2],
            winner: Option<u8>,
            margin: u32,
            #[serde(skip_serializing_if = "Option::is_none")]
            boards: Option<[Vec<String>; 2]>,
        }
        let duel = &text::valid(input);
        let rows = |board: &Board| board.to_string().lines().map(str::to_owned).collect();
        let (scores, boards) = if self.report {
            let played = both(duel, |board| board.play(self.order));
            (played.each_ref().map(|it| it.score), Some(played.map(|it| rows(&it.board))))
        } else {
            (self.scores(duel), None)
        };
        let margin = scores[0].abs_diff(scores[1]);
        serde_json::to_string(&Json { scores, winner: text::winner(scores), margin, boards }).ok()
    }

    fn scene(&self, input: &str) -> Option<Scene> {
        let (duel, order) = (text::valid(input), self.order);
        let [first, second] = self.scores(&duel).map(|score| score as usize);
        // The board that shrinking left more of is the one that fails.
        let focus = usize::from(shrink::live_cells(&duel[1]) > shrink::live_cells(&duel[0]));
        let mut scene = Scene::new(2, move |index| {
            (replay::player(index + 1), Reel::Falling(falling(&duel[index], order, index + 1)))
        });
        scene.focus = focus;
        scene.ending = Some(match first.abs_diff(second) {
            0 => pages::duel_tied(first),
            margin => pages::duel_won(first, second, 1 + usize::from(second > first), margin),
        });
        Some(scene)
    }

    fn tests(&self) -> Tests<'_> {
        Tests::Plan(&self.duels)
    }

    fn flags(&self) -> &'static [&'static str] {
        &["order", "report", "hard"]
    }

    fn rule(&self) -> Option<Text> {
        Some(if self.order == Order::Bottom { say::lowest_first() } else { say::highest_first() })
    }

    fn answer_names(&self) -> Vec<Text> {
        if self.report { Vec::new() } else { vec![say::winner(), say::margin()] }
    }

    fn varied(&self, variation: Variation) -> Option<Arc<dyn Rules>> {
        Some(Arc::new(match variation {
            Variation::Order(order) => Self { order, ..*self },
            Variation::Report => Self { report: true, ..*self },
            Variation::Hard => Self { duels: Duels { hard: true }, ..*self },
            _ => return None,
        }))
    }

    fn is_clean(&self, text: &str) -> bool {
        text::read(text).is_some()
    }

    /// An output in the layout of `--report` is judged by its scores.
    fn mark(&self, input: &str, output: &str) -> Option<Marked> {
        let (reported, got) = text::reported_scores(output)?;
        let scores = self.scores(&text::valid(input));
        let cause = say::scores_differ(scores[0], scores[1], reported[0], reported[1]);
        Some(Marked {
            mistake: (reported != scores).then(|| Mistake::wrong(Some(cause))),
            warning: Some(say::report_format()),
            expected: text::answer(scores),
            got,
            ..Marked::default()
        })
    }

    fn misreading(&self) -> Option<(Arc<dyn Rules>, Text)> {
        let (order, note) = match self.order {
            Order::Top => (Order::Bottom, say::follows_bottom_order()),
            Order::Bottom => (Order::Top, say::follows_top_order()),
        };
        Some((Arc::new(Self { order, ..*self }), note))
    }

    fn figures(&self, results: &Results) -> Figures {
        plan::speed(results)
    }
}

fn falling(board: &Board, order: Order, player: usize) -> Falling {
    let mut squares = Vec::new();
    board.play_watching(order, |it| squares.push((it.row * Board::COLUMNS + it.column) as u32));
    let cells = board.rows().as_flattened().iter();
    Falling {
        width: Board::COLUMNS,
        start: cells.map(|&letter| u16::from(letter - b'A' + 1)).collect(),
        symbols: ".ABCDEFGHIJ".chars().map(String::from).collect(),
        result: Some(judge::player_scores(player, squares.len() as u32)),
        script: Steps::Squares(squares),
    }
}

/// Plays both boards, side by side when they are tall.
fn both<T: Send>([first, second]: &Duel, play: impl Fn(&Board) -> T + Sync) -> [T; 2] {
    if first.rows().len() < ROWS_WORTH_A_THREAD {
        return [play(first), play(second)];
    }
    thread::scope(|scope| {
        let second = scope.spawn(|| play(second));
        [play(first), second.join().expect("the engine does not panic")]
    })
}
