//! Wins that are only a few plies away, found by trying everything.

use crate::{
    board::{Board, MoveCode, PASS, WALLS, set_bits},
    routes::{Layers, routes},
};

const NODES: u32 = 200_000;
const LONGEST: i32 = 15;

struct Prover {
    attacker: usize,
    nodes: u32,
    layers: Layers,
}

/// The side that can force a win soon, if one is found to.
pub(super) fn winner(board: &Board) -> Option<usize> {
    (0..2).find(|&attacker| {
        let mut prover = Prover { attacker, nodes: 0, layers: Layers::default() };
        (1..=LONGEST).any(|plies| prover.wins(board, plies) == Some(true))
    })
}

/// The first move of the shortest win that is found for the side to move, who cannot win at once.
pub(super) fn winning_move(board: &Board) -> Option<MoveCode> {
    let mut prover = Prover { attacker: board.us(), nodes: 0, layers: Layers::default() };
    (2..LONGEST).step_by(2).find_map(|plies| {
        moves(board).find(|&code| prover.wins(&board.play(code), plies) == Some(true))
    })
}

/// Every move but a pass, including illegal walls that seal a pawn in.
pub(super) fn moves(board: &Board) -> impl Iterator<Item = MoveCode> + use<> {
    let free = if board.stocks[board.us()] > 0 { board.free_slots() } else { [0; 2] };
    let walls = (0..2).flat_map(move |orientation| {
        set_bits(free[orientation]).map(move |slot| WALLS[orientation] + slot)
    });
    set_bits(board.pawn_moves()).chain(walls)
}

impl Prover {
    /// Tells whether the attacker wins within `plies`, or `None` if the position is illegal. False
    /// only means that no win was found.
    fn wins(&mut self, board: &Board, plies: i32) -> Option<bool> {
        let steps = routes(board, &mut self.layers)?[self.attacker].steps;
        let attacks = board.us() == self.attacker;
        self.nodes += 1;
        // No move gains more than two steps.
        if self.nodes > NODES || steps > (plies + i32::from(attacks)) / 2 * 2 {
            return Some(false);
        }
        if board.pawn_moves() & board.winning_moves(board.us()) != 0 {
            return Some(attacks);
        }
        let mut moved = false;
        for code in moves(board) {
            let result = self.wins(&board.play(code), plies - 1);
            if result == Some(attacks) {
                return result;
            }
            moved |= result.is_some();
        }
        if moved { Some(!attacks) } else { self.wins(&board.play(PASS), plies - 1) }
    }
}
