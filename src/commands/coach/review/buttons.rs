//! The buttons that lead between a review's pages and the step viewer.

use crate::{
    ids::GameId,
    protocol::{button, buttons::GameAction},
};

button! {
    /// Goes back to the summary.
    pub struct Summary("summary") { game: GameId }
    /// Shows the presser's first turning point.
    pub struct FirstPoint("lessons") { game: GameId }
    /// Asks for the better move at the presser's first turning point.
    pub struct RetryFirst("retry-first") { game: GameId }
    /// Shows the board before a move, with that move and the better one.
    pub struct TurningPoint("turning") { game: GameId, ply: usize }
    /// Shows a turning point after so many plies of the line that punishes it.
    pub struct Punishment("punishment") { game: GameId, ply: usize, step: usize }
    /// Asks for the better move at a turning point, or tries one.
    pub struct Retry("retry") { game: GameId, ply: usize, action: GameAction }
    /// Shows a game after so many plies.
    pub struct View("view") { game: GameId, ply: usize }
}
