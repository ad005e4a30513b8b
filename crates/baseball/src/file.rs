//! Strategy files. `docs/strategy-files.md` describes the format.

use std::fmt::{self, Write};

use simpan_text::{Text, say::strategy as say};

use crate::{Code, Game, Goal, Node, Reply, Rules, Step, Tree, tree::Branch, verify};

/// The newest format that this release reads, and the one it writes.
const VERSION: u64 = 1;

/// The most queries on one path. No method comes near it, and it bounds every walk of a tree.
const DEEPEST: usize = 100;

impl Tree {
    /// How every strategy file starts.
    pub const FILE_SIGNATURE: &str = "simpan strategy ";

    /// The text of its strategy file.
    pub fn to_file(&self) -> String {
        let mut text = String::new();
        self.write(&mut text).expect("a string takes any text");
        text
    }

    /// Reads the text of a strategy file, and replays every secret with the plain scorer.
    pub fn from_file(text: &str) -> Result<Self, FileError> {
        let mut lines = Lines { rest: text.lines(), number: 0, words: Vec::new() };
        let (game, goal) = lines.header()?;
        let (root, numbers) = lines.branches(&game)?;
        verify::replay(&game, goal, &root).map_err(|fault| FileError {
            line: numbers[fault.branch],
            cause: fault.cause,
            wrong_strategy: true,
        })?;
        Ok(Self::new(&game, goal, root))
    }

    fn write(&self, out: &mut String) -> fmt::Result {
        let (game, yes_no) = (self.game(), |yes| if yes { "yes" } else { "no" });
        writeln!(out, "{}{VERSION}", Self::FILE_SIGNATURE)?;
        writeln!(out, "length {}", game.length())?;
        writeln!(out, "digits {}", game.digits())?;
        writeln!(out, "repeats {}", yes_no(game.repeats()))?;
        writeln!(out, "leading-zero {}", yes_no(game.leading_zero()))?;
        writeln!(out, "goal {}", self.goal())?;
        out.push_str("0 start");
        self.write_node(out, self.root(), 0)?;
        writeln!(out, "end")
    }

    fn write_node(&self, out: &mut String, node: Node<'_>, depth: usize) -> fmt::Result {
        match node.step() {
            Step::Ask(guess) => writeln!(out, " ask {}", self.game().spell(guess))?,
            Step::Known(secret) => writeln!(out, " is {}", self.game().spell(secret))?,
        }
        let depth = depth + 1;
        for (Reply { strikes, balls }, child) in node.children() {
            write!(out, "{:depth$}{depth} {strikes}S{balls}B", "")?;
            self.write_node(out, child, depth)?;
        }
        Ok(())
    }
}

/// Why some text is not a strategy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    line: usize,
    cause: Text,
    wrong_strategy: bool,
}

impl FileError {
    /// The line to blame, from 1; 0 when the file has none.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The cause, for people.
    pub fn text(&self) -> Text {
        self.cause.clone()
    }

    /// True when the file is well formed, but its tree does not play the game right.
    pub fn is_wrong_strategy(&self) -> bool {
        self.wrong_strategy
    }
}

crate::error_from_text!(FileError);

/// The lines of a file that are neither blank nor comments.
struct Lines<'text> {
    rest: std::str::Lines<'text>,
    number: usize,
    words: Vec<&'text str>,
}

/// A line of the tree.
struct Entry {
    depth: usize,
    /// `None` at the start.
    reply: Option<Reply>,
    step: Step,
}

impl<'text> Lines<'text> {
    fn advance(&mut self) -> bool {
        let found = self.rest.by_ref().enumerate().find(|(_, line)| {
            let line = line.trim_start();
            !line.is_empty() && !line.starts_with('#')
        });
        let Some((skipped, line)) = found else { return false };
        self.number += skipped + 1;
        self.words.clear();
        // No line has five words, so the rest of a longer one need not be kept.
        self.words.extend(line.split_whitespace().take(5));
        true
    }

    fn error(&self, cause: Text) -> FileError {
        FileError { line: self.number, cause, wrong_strategy: false }
    }

    fn header(&mut self) -> Result<(Game, Goal), FileError> {
        self.signature()?;
        let yes_no = |word: &str| ["no", "yes"].iter().position(|one| is(word, one));
        let length = self.field("length", "4", |word| word.parse().ok())?;
        let digits = self.field("digits", "0123456789", Some)?;
        let digits_line = self.number;
        let game = Rules::default()
            .length(length)
            .digits(digits)
            .repeats(self.field("repeats", "yes|no", yes_no)? == 1)
            .leading_zero(self.field("leading-zero", "yes|no", yes_no)? == 1)
            .game()
            .map_err(|error| FileError { line: digits_line, ..self.error(error.text()) })?;
        Ok((game, self.field("goal", "identify|confirm", |word| word.parse().ok())?))
    }

    /// Finds the first line, below any heading, and checks its version.
    fn signature(&mut self) -> Result<(), FileError> {
        let mut first = None;
        while self.advance() {
            first.get_or_insert(self.number);
            if let [name, kind, version] = self.words[..]
                && is(name, "simpan")
                && is(kind, "strategy")
                && let Ok(version @ 1..) = version.parse::<u64>()
            {
                return match version {
                    ..=VERSION => Ok(()),
                    _ => Err(self.error(say::file_newer(version, VERSION))),
                };
            }
        }
        Err(match first {
            Some(line) => FileError { line, ..self.error(say::file_foreign()) },
            None => self.error(say::file_empty()),
        })
    }

    fn field<T>(
        &mut self,
        name: &str,
        example: &str,
        read: impl Fn(&'text str) -> Option<T>,
    ) -> Result<T, FileError> {
        self.advance_before_end()?;
        match self.words[..] {
            [key, value] if is(key, name) => read(value),
            _ => None,
        }
        .ok_or_else(|| self.error(say::file_expected(&format!("{name} {example}"))))
    }

    /// Moves to the next line, which is `end` or has another after it.
    fn advance_before_end(&mut self) -> Result<(), FileError> {
        let more = self.advance()
            && (self.at_end() || self.rest.clone().any(|line| !line.trim().is_empty()));
        if more { Ok(()) } else { Err(self.error(say::file_truncated())) }
    }

    fn at_end(&self) -> bool {
        matches!(self.words[..], [word] if is(word, "end"))
    }

    fn entry(&self, game: &Game) -> Result<Entry, FileError> {
        let unreadable = || self.error(say::file_line());
        let [depth, reply, verb, code] = self.words[..] else { return Err(unreadable()) };
        let depth = depth.parse().map_err(|_| unreadable())?;
        if depth > DEEPEST {
            return Err(self.error(say::file_too_deep(DEEPEST)));
        }
        let reply = match is(reply, "start") {
            true => None,
            false => Some(parse_reply(reply).ok_or_else(unreadable)?),
        };
        let code = game.parse(code).map_err(|error| self.error(error.text()))?;
        let step = match verb {
            _ if is(verb, "ask") => Step::Ask(code),
            _ if is(verb, "is") => Step::Known(code),
            _ => return Err(unreadable()),
        };
        Ok(Entry { depth, reply, step })
    }

    /// The tree, and the line of each of its branches in depth-first order.
    fn branches(&mut self, game: &Game) -> Result<(Branch, Vec<usize>), FileError> {
        self.advance_before_end()?;
        let Entry { depth: 0, reply: None, step } = self.entry(game)? else {
            return Err(self.error(say::file_expected("0 start ask CODE")));
        };
        let mut numbers = Vec::new();
        let root = self.branch(game, step, &mut Vec::new(), &mut numbers)?;
        if !self.at_end() {
            return Err(self.error(say::file_misplaced()));
        }
        if self.advance() {
            return Err(self.error(say::file_after_end()));
        }
        Ok((root, numbers))
    }

    /// Reads the branch whose first line is the current one, and stops on the line after it.
    fn branch(
        &mut self,
        game: &Game,
        step: Step,
        asked: &mut Vec<Code>,
        numbers: &mut Vec<usize>,
    ) -> Result<Branch, FileError> {
        let line = self.number;
        numbers.push(line);
        let guess = match step {
            Step::Known(secret) => return self.advance_before_end().map(|()| Branch::leaf(secret)),
            Step::Ask(guess) if asked.contains(&guess) => {
                return Err(self.error(say::file_cyclic(&game.spell(guess))));
            }
            Step::Ask(guess) => guess,
        };
        asked.push(guess);
        self.advance_before_end()?;
        let mut replies: Vec<(Reply, Branch)> = Vec::new();
        while !self.at_end() && self.words[0].parse().map_or(true, |at: usize| at >= asked.len()) {
            let entry = self.entry(game)?;
            let Some(reply) = entry.reply.filter(|_| entry.depth == asked.len()) else {
                return Err(self.error(say::file_misplaced()));
            };
            if let Some((last, _)) = replies.last().filter(|(last, _)| *last >= reply) {
                let (reply, last) = (reply.to_string(), last.to_string());
                return Err(self.error(say::file_reply_order(&reply, &last)));
            }
            replies.push((reply, self.branch(game, entry.step, asked, numbers)?));
        }
        asked.pop();
        if replies.is_empty() {
            let cause = say::file_no_replies(&game.spell(guess));
            return Err(FileError { line, cause, wrong_strategy: true });
        }
        Ok(Branch { code: guess, replies })
    }
}

fn is(word: &str, keyword: &str) -> bool {
    word.eq_ignore_ascii_case(keyword)
}

fn parse_reply(word: &str) -> Option<Reply> {
    let (strikes, balls) = word.strip_suffix(['B', 'b'])?.split_once(['S', 's'])?;
    Some(Reply { strikes: strikes.parse().ok()?, balls: balls.parse().ok()? })
}
