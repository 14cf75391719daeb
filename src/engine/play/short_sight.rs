//! Plays as a beginner does, by counting steps and never asking what the opponent will do next.

use daliz_rules::{Move, Position};
use fastrand::Rng;

use crate::counting::{added_steps, gaining_most, lead_after, onward, threat, waiting};

/// Walks on, unless the opponent is within `alarm` steps of winning and a wall gains more. For one
/// who is losing the race, a wall that gains as much as the step will do.
pub(super) fn choose(position: &Position, alarm: usize, rng: &mut Rng) -> Move {
    let Some(walk) = rng.choice(onward(position)) else {
        return rng.choice(gaining_most(position, position.legal_moves())).unwrap_or(Move::Pass);
    };
    if position.steps_to_win(waiting(position)) > alarm {
        return walk;
    }
    let walls =
        position.legal_walls().map(Move::Wall).filter(|&wall| added_steps(position, wall) > 0);
    let lead = lead_after(position, walk);
    let pays = |&wall: &Move| {
        lead_after(position, wall) > lead || (lead <= 0 && lead_after(position, wall) == lead)
    };
    rng.choice(gaining_most(position, walls.collect())).filter(pays).unwrap_or(walk)
}

/// Whether a person would see what a move is for. A wall must add a step, or, for one who
/// `looks_ahead` a move, clearly blunt the opponent's next wall or sharpen the mover's own.
pub(super) fn has_point(position: &Position, played: Move, looks_ahead: bool) -> bool {
    if !matches!(played, Move::Wall(_)) || added_steps(position, played) > 0 {
        return true;
    }
    let (after, pass) = (position.play_unchecked(played), Move::Pass);
    looks_ahead
        && (threat(&after) + 1 < threat(&position.play_unchecked(pass))
            || threat(&after.play_unchecked(pass)) > threat(position) + 1)
}
