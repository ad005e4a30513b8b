//! Strategies, as decision trees.

use std::{collections::BTreeMap, fmt, sync::LazyLock};

use crate::{Code, Game, Goal, Reply};

/// A whole strategy: what to ask after every run of replies. It always finds every secret of its
/// game, and has no branch that no secret takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    game: Game,
    goal: Goal,
    root: Branch,
}

/// A part of a tree. It is a leaf, whose code is the secret, when it has no replies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    pub(crate) code: Code,
    /// In ascending order.
    pub(crate) replies: Vec<(Reply, Branch)>,
}

impl Branch {
    pub(crate) fn leaf(secret: Code) -> Self {
        Self { code: secret, replies: Vec::new() }
    }

    /// The end of the game once `secret` is the only candidate, and has not been asked.
    pub(crate) fn last(game: &Game, goal: Goal, secret: Code) -> Self {
        match goal {
            Goal::Identify => Self::leaf(secret),
            Goal::Confirm => {
                Self { code: secret, replies: vec![(game.all_strikes(), Self::leaf(secret))] }
            }
        }
    }
}

/// The candidates that give each reply to `guess`, in ascending order of reply.
pub(crate) fn split(game: &Game, candidates: &[Code], guess: Code) -> Vec<(Reply, Vec<Code>)> {
    let mut parts = BTreeMap::<Reply, Vec<Code>>::new();
    for &secret in candidates {
        parts.entry(game.score(secret, guess)).or_default().push(secret);
    }
    parts.into_iter().collect()
}

impl Tree {
    pub(crate) fn new(game: &Game, goal: Goal, root: Branch) -> Self {
        Self { game: game.clone(), goal, root }
    }

    /// The optimal strategy of the standard game, from the file that the search wrote.
    pub fn built_in(goal: Goal) -> &'static Self {
        fn read(file: &str) -> Tree {
            Tree::from_file(file).expect("the built-in files are valid")
        }
        // `simpan strategy build --goal GOAL -o crates/baseball/trees/GOAL.strategy` writes these.
        static IDENTIFY: LazyLock<Tree> =
            LazyLock::new(|| read(include_str!("../trees/identify.strategy")));
        static CONFIRM: LazyLock<Tree> =
            LazyLock::new(|| read(include_str!("../trees/confirm.strategy")));
        match goal {
            Goal::Identify => &IDENTIFY,
            Goal::Confirm => &CONFIRM,
        }
    }

    /// The game that it plays.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// When it stops.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Where every game starts.
    pub fn root(&self) -> Node<'_> {
        Node(&self.root)
    }

    /// The guesses that it asks when the secret is `secret`, each with its reply.
    pub fn play(&self, secret: Code) -> impl Iterator<Item = (Code, Reply)> + '_ {
        let mut node = self.root();
        std::iter::from_fn(move || {
            let Step::Ask(guess) = node.step() else { return None };
            let reply = self.game.score(secret, guess);
            node = node.child(reply)?;
            Some((guess, reply))
        })
    }

    /// For each number of queries, how many secrets take that many.
    pub fn histogram(&self) -> BTreeMap<u32, u32> {
        let mut histogram = BTreeMap::new();
        let mut pending = vec![(self.root(), 0)];
        while let Some((node, queries)) = pending.pop() {
            match node.step() {
                Step::Known(_) => *histogram.entry(queries).or_default() += 1,
                Step::Ask(_) => pending.extend(node.children().map(|(_, to)| (to, queries + 1))),
            }
        }
        histogram
    }

    /// The queries that all secrets take together.
    pub fn total(&self) -> u32 {
        self.histogram().iter().map(|(queries, secrets)| queries * secrets).sum()
    }

    /// The most queries that one secret takes.
    pub fn worst(&self) -> u32 {
        self.histogram().into_keys().next_back().unwrap_or(0)
    }
}

/// A point in a game played by a [`Tree`].
#[derive(Clone, Copy)]
pub struct Node<'tree>(&'tree Branch);

/// What a strategy does at a [`Node`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It asks this guess.
    Ask(Code),
    /// It has reached its goal, and this is the secret. A reply of all strikes always leads here;
    /// under [`Goal::Confirm`] no other does.
    Known(Code),
}

impl<'tree> Node<'tree> {
    /// What the strategy does here.
    pub fn step(self) -> Step {
        if self.0.replies.is_empty() { Step::Known(self.0.code) } else { Step::Ask(self.0.code) }
    }

    /// Where a reply to this node's guess leads, if any candidate gives it.
    pub fn child(self, reply: Reply) -> Option<Self> {
        self.children().find(|&(to, _)| to == reply).map(|(_, node)| node)
    }

    /// Every possible reply to this node's guess, in ascending order, and where it leads.
    pub fn children(self) -> impl ExactSizeIterator<Item = (Reply, Node<'tree>)> {
        self.0.replies.iter().map(|(reply, branch)| (*reply, Node(branch)))
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Node").field(&self.step()).finish()
    }
}
