//! An analysis board: some given moves, and a line of one's own that branches off them.

use std::time::Duration;

use daliz_rules::{IllegalMove, Move, Record};

use crate::{game::MoveRequest, ids::GameId, time::DAY};

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    game: Option<GameId>,
    source: Record,
    branch: usize,
    /// The source as far as the branch, and then the line.
    shown: Record,
    pub routes: bool,
}

impl Analysis {
    pub const MOST_A_PERSON: u32 = 20;
    /// How long an unused board is kept. This outlasts the longest turn and a whole vacation.
    pub const KEPT: Duration = DAY.saturating_mul(60);

    /// Opens a board at the end of `source`, which is a copy and does not follow its game.
    pub fn new(game: Option<GameId>, source: Record) -> Self {
        Self { game, branch: source.moves().len(), shown: source.clone(), source, routes: false }
    }

    pub fn game(&self) -> Option<GameId> {
        self.game
    }

    pub fn source(&self) -> &Record {
        &self.source
    }

    /// How many of the source's moves come before the line.
    pub fn branch(&self) -> usize {
        self.branch
    }

    pub fn shown(&self) -> &Record {
        &self.shown
    }

    pub fn line(&self) -> &[Move] {
        &self.shown.moves()[self.branch..]
    }

    /// Gives up the line, and shows the source after so many plies.
    pub fn go_to(&mut self, ply: usize) {
        self.branch = ply.min(self.source.moves().len());
        self.shown = self.source.clone();
        self.shown.truncate(self.branch);
    }

    /// Adds one move to the line, for whichever side is to move.
    pub fn extend(&mut self, request: MoveRequest) -> Result<(), IllegalMove> {
        if self.shown.ending().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.shown.play(request.resolve(self.shown.position())?)
    }

    /// No button passes, so a pass is played as soon as it is the only move.
    pub fn pass_if_forced(&mut self) {
        while self.shown.play(Move::Pass).is_ok() {}
    }

    /// Takes back the line's last move, with the passes that it forced.
    pub fn undo(&mut self) {
        let chosen = self.line().iter().rposition(|&played| played != Move::Pass);
        self.shown.truncate(self.branch + chosen.unwrap_or(0));
    }

    /// The moves shown that lie ahead of a game, unless the board does not pass through it.
    pub fn ahead_of(&self, game: &Record) -> Option<&[Move]> {
        self.shown.moves().strip_prefix(game.moves())
    }
}
