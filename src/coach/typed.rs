//! What a player types.

use simpan_baseball::{Code, Game, Reply};
use simpan_text::{Text, say::coach as say};

/// `ㄴ`, `ㅁ` and `ㅠ` are what S, A and B give on a keyboard left in Korean.
const STRIKES: [&str; 8] = ["s", "a", "strike", "strikes", "스트라이크", "스", "ㄴ", "ㅁ"];
const BALLS: [&str; 5] = ["b", "ball", "balls", "볼", "ㅠ"];
const NO_MATCH: [&str; 4] = ["out", "아웃", "nothing", "낫싱"];
const ALL_STRIKES: [&str; 3] = ["homerun", "홈런", "정답"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Undo,
    Fix,
    List,
    Hint,
    Help,
    Quit,
}

/// The order that a line starts with, and the rest of the line.
pub(crate) fn read_order(line: &str) -> Option<(Order, &str)> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let order = match word.to_lowercase().as_str() {
        "undo" | "취소" | "되돌리기" => Order::Undo,
        "fix" | "수정" => Order::Fix,
        "list" | "목록" => Order::List,
        "hint" | "힌트" => Order::Hint,
        "help" | "?" | "도움말" => Order::Help,
        "quit" | "exit" | "종료" | "포기" => Order::Quit,
        _ => return None,
    };
    Some((order, rest.trim()))
}

/// A reply, with the player's own guess if that comes before it.
pub(crate) fn read_turn(game: &Game, line: &str) -> Result<(Option<Code>, Reply), Text> {
    let possible = |reply: Reply| {
        let (strikes, balls) = (usize::from(reply.strikes), usize::from(reply.balls));
        // With all other places right, the last symbol has no other place to be in.
        match strikes + balls > game.length() || (strikes + 1, balls) == (game.length(), 1) {
            true => Err(say::impossible_reply(&reply.to_string(), game.length())),
            false => Ok(reply),
        }
    };
    if let Some(reply) = read_reply(game, line) {
        return Ok((None, possible(reply)?));
    }
    let breaks = line.match_indices(is_gap).map(|(at, _)| line.split_at(at));
    let readings: Vec<_> = breaks
        .filter_map(|(guess, rest)| Some((game.parse(guess), read_reply(game, rest)?)))
        .collect();
    match readings.iter().find(|(guess, _)| guess.is_ok()).or(readings.first()) {
        Some((Ok(guess), reply)) => Ok((Some(*guess), possible(*reply)?)),
        Some((Err(error), _)) => Err(say::bad_guess(&error.text())),
        None if game.parse(line).is_ok() => Err(say::reply_missing(line)),
        None => Err(say::unreadable(line)),
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",/:=()".contains(c)
}

fn read_reply(game: &Game, text: &str) -> Option<Reply> {
    let text = text.to_lowercase();
    let mut tokens = Vec::new();
    for word in text.split(is_gap) {
        let characters: Vec<char> = word.chars().collect();
        let runs = characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        tokens.extend(runs.map(String::from_iter));
    }
    // Three digits, or a leading zero, belong to a guess.
    let count =
        |token: &str| token.parse::<u8>().ok().filter(|it| it.to_string() == token && *it < 100);
    let reply = |strikes, balls| Some(Reply { strikes: count(strikes)?, balls: count(balls)? });
    match Vec::from_iter(tokens.iter().map(String::as_str))[..] {
        [word] if NO_MATCH.contains(&word) => reply("0", "0"),
        [word] if ALL_STRIKES.contains(&word) => Some(game.all_strikes()),
        [strikes, unit] if STRIKES.contains(&unit) => reply(strikes, "0"),
        [balls, unit] if BALLS.contains(&unit) => reply("0", balls),
        [strikes, balls] => reply(strikes, balls),
        [strikes, s, balls, b] | [balls, b, strikes, s]
            if STRIKES.contains(&s) && BALLS.contains(&b) =>
        {
            reply(strikes, balls)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use simpan_baseball::Rules;

    use super::*;

    fn read(game: &Game, line: &str) -> String {
        match read_turn(game, line) {
            Ok((guess, reply)) => {
                format!("{} {reply}", guess.map(|it| game.spell(it)).unwrap_or_default())
            }
            Err(cause) => cause.to_string(),
        }
    }

    #[test]
    fn replies_are_read_as_people_write_them() {
        let game = Game::standard();
        for line in [
            "1S 2B",
            "1s2b",
            "1 2",
            "1,2",
            "1A2B",
            "2B 1S",
            "1스트라이크 2볼",
            "1 strike 2 balls",
            "1ㄴ2ㅠ",
        ] {
            assert_eq!(read(&game, line), " 1S 2B", "{line}");
            assert_eq!(read(&game, &format!("0123 {line}")), "0123 1S 2B");
            assert_eq!(read(&game, &format!("0 1 2 3: {line}")), "0123 1S 2B");
        }
        for (line, reply) in
            [("out", " 0S 0B"), ("아웃", " 0S 0B"), ("2b", " 0S 2B"), ("4S", " 4S 0B")]
        {
            assert_eq!(read(&game, line), reply);
        }
    }

    #[test]
    fn a_guess_may_look_like_a_reply() {
        let game = Rules::default().digits("0-9A-F").game().unwrap();
        assert_eq!(read(&game, "1A2B"), " 1S 2B");
        assert_eq!(read(&game, "1A2B 1A1B"), "1A2B 1S 1B");
    }

    #[test]
    fn each_slip_is_named() {
        let game = Game::standard();
        assert!(read(&game, "3S 1B").contains("not a possible reply"));
        assert!(read(&game, "2 3").contains("not a possible reply"));
        assert!(read(&game, "1123 1S").contains("not a valid guess"));
        assert!(read(&game, "1234").contains("its reply"));
        assert!(read(&game, "1234 1").contains("cannot read"));
    }
}
