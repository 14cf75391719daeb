//! A game from its first move, with the draws that depend on history.

use crate::{
    illegal::IllegalMove,
    moves::Move,
    position::Position,
    setup::{Seat, Setup},
};

/// A game that reaches this many plies without a winner is drawn.
pub const PLY_LIMIT: usize = 1000;

/// How the moves themselves end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This seat has won.
    Won(Seat),
    /// The position stands for the third time.
    Repetition,
    /// [`PLY_LIMIT`] plies have been played.
    Limit,
}

/// A list of legal moves and the positions that they lead through.
///
/// ```
/// use daliz_rules::{Ending, Record, Setup};
///
/// let mut record = Record::new(Setup::default());
/// for text in "e2 e8 e1 e9 e2 e8 e1 e9".split(' ') {
///     record.play(text.parse()?)?;
/// }
/// assert_eq!(record.ending(), Some(Ending::Repetition));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    moves: Vec<Move>,
    /// The position before each move, then the present one.
    positions: Vec<Position>,
}

impl Record {
    /// A game in which nobody has moved.
    pub fn new(setup: Setup) -> Self {
        Self { moves: Vec::new(), positions: vec![Position::new(setup)] }
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position before each move, and last the present one.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The present position.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// How the game has ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        let now = self.position();
        // Walls never come off, so only positions since the last wall can be repeated.
        let since_last_wall = self.positions.iter().rev().take_while(|earlier| {
            (earlier.horizontal, earlier.vertical) == (now.horizontal, now.vertical)
        });
        if let Some(winner) = now.winner() {
            Some(Ending::Won(winner))
        } else if since_last_wall.filter(|&earlier| earlier == now).count() >= 3 {
            Some(Ending::Repetition)
        } else {
            (self.moves.len() >= PLY_LIMIT).then_some(Ending::Limit)
        }
    }

    /// Takes a player off the board, as [`Position::without`] does.
    pub fn drop_out(&mut self, seat: Seat) {
        self.positions[self.moves.len()] = self.position().without(seat);
    }

    /// The game as it stood after its first `plies` moves.
    pub fn until(&self, plies: usize) -> Self {
        let mut earlier = self.clone();
        earlier.truncate(plies);
        earlier
    }

    /// Undoes every move after the first `plies`.
    pub fn truncate(&mut self, plies: usize) {
        self.moves.truncate(plies);
        self.positions.truncate(self.moves.len() + 1);
    }

    /// Adds a move.
    ///
    /// # Errors
    /// If the game has ended or the move is illegal. The record is then unchanged.
    pub fn play(&mut self, candidate: Move) -> Result<(), IllegalMove> {
        if self.ending().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.positions.push(self.position().play(candidate)?);
        self.moves.push(candidate);
        Ok(())
    }
}
