//! Wins by running straight for the goal, against a defender who has no walls left.

use super::zone::{Replies, Zone, lowest};
use crate::{
    board::{Bits, Board, OUT, has},
    routes::Layers,
};

/// Returns those of the defender's `squares` against which the side to move wins by running,
/// whatever blocks and jumps the defender tries, with the zone of that proof.
pub(super) fn outrun(board: &Board, layers: &Layers, squares: Bits) -> (Bits, Zone) {
    let mut run = Run { board, layers, visited: Vec::with_capacity(32), zone: Zone::default() };
    (run.from(board.pawns[board.us()], squares), run.zone)
}

struct Run<'a> {
    board: &'a Board,
    layers: &'a Layers,
    visited: Vec<Visit>,
    zone: Zone,
}

/// The defender's squares that have been tried with the runner on a square, and those that are won.
struct Visit {
    square: u8,
    tried: Bits,
    won: Bits,
}

impl Run<'_> {
    /// The defender's squares that lose with the runner to move from `square`.
    fn from(&mut self, square: u8, defenders: Bits) -> Bits {
        let (board, runner) = (self.board, self.board.us());
        if defenders == 0 || has(board.goals[runner], square) {
            return defenders;
        }
        let index =
            self.visited.iter().position(|visit| visit.square == square).unwrap_or_else(|| {
                self.visited.push(Visit { square, tried: 0, won: 0 });
                self.visited.len() - 1
            });
        // A placing that is still being tried counts as not won, which rules out going in circles.
        let new = defenders & !self.visited[index].tried;
        self.visited[index].tried |= new;
        if new != 0
            && let Some((_, onward)) = self.layers.nearest(runner, board.spread(1 << square))
        {
            let step = lowest(onward);
            let mut won = self.after(step, 1 << square, new & !step);
            self.visited[index].won |= won;
            if new & step != 0 {
                let targets = board.pawn_targets(runner, square, step.trailing_zeros() as u8);
                let best = self.layers.nearest(runner, targets).map_or(0, |(_, best)| lowest(best));
                let target = if has(targets, OUT) { 1 << OUT } else { best };
                won = if target == 0 { 0 } else { self.after(target, 1 << square | step, step) };
                self.visited[index].won |= won;
            }
        }
        self.visited[index].won & defenders
    }

    /// The defender's squares that lose once the runner has moved to `target` by way of `path`.
    fn after(&mut self, target: Bits, path: Bits, defenders: Bits) -> Bits {
        let (board, square) = (self.board, target.trailing_zeros() as u8);
        let mut lost = defenders;
        if target & board.winning_moves(board.us()) == 0 {
            let replies = Replies { board, defender: board.them(), attacker_square: square };
            let won = self.from(square, replies.targets(defenders));
            lost = replies.forced_into(defenders, won, &mut self.zone);
        }
        if lost != 0 {
            self.zone |= Zone::of_steps(board, path | target);
        }
        lost
    }
}
