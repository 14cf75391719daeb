//! What a picture shows, apart from how it looks.

use daliz_rules::{Ending, Move, Position, Record, Seat, Square, Wall};

/// A position with what is marked on it: the last move, and who is to move or has won.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    position: Position,
    pub(crate) last: Option<LastMove>,
    pub(crate) status: Status,
    pub(crate) ghost: Option<Wall>,
    pub(crate) routes: bool,
    /// A pawn move that is pointed out.
    pub(crate) advice: Option<Move>,
    /// A move that is set against the advised one.
    pub(crate) mistake: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LastMove {
    pub seat: Seat,
    /// Where the seat's pawn stood before.
    pub from: Square,
    pub played: Move,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Status {
    ToMove(Seat),
    Won(Seat),
    NoWinner,
}

impl Scene {
    /// The present position of a game.
    pub fn of(record: &Record) -> Self {
        Self::at(record, record.moves().len())
    }

    /// The position after `ply` moves, or the present one if the game is shorter.
    pub fn at(record: &Record, ply: usize) -> Self {
        let ply = ply.min(record.moves().len());
        let position = record.positions()[ply];
        let last = ply.checked_sub(1).and_then(|previous| {
            let before = &record.positions()[previous];
            let seat = before.turn();
            Some(LastMove { seat, from: before.pawn(seat)?, played: record.moves()[previous] })
        });
        let ending = if ply == record.moves().len() { record.ending() } else { None };
        let status = match ending {
            None => Status::ToMove(position.turn()),
            Some(Ending::Won(winner)) => Status::Won(winner),
            Some(Ending::Repetition | Ending::Limit) => Status::NoWinner,
        };
        Self { position, last, status, ghost: None, routes: false, advice: None, mistake: None }
    }

    /// The same scene in a game that has ended off the board, with this winner or with none.
    #[must_use]
    pub fn finished(self, winner: Option<Seat>) -> Self {
        Self { status: winner.map_or(Status::NoWinner, Status::Won), ..self }
    }

    /// The same scene with each pawn's shortest route.
    #[must_use]
    pub fn with_routes(self) -> Self {
        Self { routes: true, ..self }
    }

    /// The same scene with a wall that is not placed yet, and the routes as they would then be.
    /// A wall that may not be placed is crossed out.
    #[must_use]
    pub fn with_ghost(self, wall: Wall) -> Self {
        Self { ghost: Some(wall), routes: true, last: None, ..self }
    }

    /// The same scene with a move pointed out: a wall as a ghost, a pawn move as a marked square.
    #[must_use]
    pub fn with_advice(self, advised: Move) -> Self {
        match advised {
            Move::Wall(wall) => self.with_ghost(wall),
            _ => Self { advice: Some(advised), routes: true, last: None, ..self },
        }
    }

    /// The same scene with two moves to compare: a mistake in red with a cross, and a better
    /// move as [`Scene::with_advice`] shows it, with a star.
    #[must_use]
    pub fn with_correction(self, mistake: Move, better: Move) -> Self {
        Self { mistake: Some(mistake), ..self.with_advice(better) }
    }

    pub(crate) fn without_trail(self) -> Self {
        Self { last: self.last.filter(|last| matches!(last.played, Move::Wall(_))), ..self }
    }

    /// The last move and the square on which its player stood, if it is marked.
    pub fn last_move(&self) -> Option<(Square, Move)> {
        self.last.map(|last| (last.from, last.played))
    }

    /// The seat to move, unless the game is over.
    pub fn mover(&self) -> Option<Seat> {
        if let Status::ToMove(seat) = self.status { Some(seat) } else { None }
    }

    /// The seat that is shown as the winner.
    pub fn winner(&self) -> Option<Seat> {
        if let Status::Won(seat) = self.status { Some(seat) } else { None }
    }

    /// The move that is pointed out: a wall that is not placed yet, or a pawn's move.
    pub fn proposal(&self) -> Option<Move> {
        self.ghost.map(Move::Wall).or(self.advice)
    }

    /// The move that is crossed out beside the proposal.
    pub fn mistake(&self) -> Option<Move> {
        self.mistake
    }

    /// Whether each pawn's shortest route is shown.
    pub fn has_routes(&self) -> bool {
        self.routes
    }

    /// The position shown.
    pub fn position(&self) -> &Position {
        &self.position
    }
}
