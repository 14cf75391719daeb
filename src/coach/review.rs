//! What the engine's judgements say about a game of two.

use daliz_engine::Judgement;
use daliz_rules::Seat;

const TURNING_POINTS_A_SEAT: usize = 3;
/// Winning chances that differ by less than this count as equal, since a search is no more precise.
const MARGIN: f32 = 0.07;

/// The plies of each player's worst mistakes: the reader's in order, and then the others in order.
pub fn turning_points(judgements: &[Judgement], reader: Option<Seat>) -> Vec<usize> {
    let loss = |ply: usize| judgements[ply].loss();
    let worst_of = |seat: usize| {
        let plies = (seat..judgements.len()).step_by(2);
        let mut mistakes: Vec<_> = plies.filter(|&ply| loss(ply) >= Judgement::MISTAKE).collect();
        mistakes.sort_by(|&a, &b| loss(b).total_cmp(&loss(a)));
        mistakes.into_iter().take(TURNING_POINTS_A_SEAT)
    };
    let mut plies: Vec<_> = worst_of(0).chain(worst_of(1)).collect();
    plies.sort_by_key(|&ply| (Seat::new(ply % 2) != reader, ply));
    plies
}

/// The first seat's chance after so many plies.
pub fn chance_of_first(judgements: &[Judgement], plies: usize) -> Option<f32> {
    let Some(last) = plies.checked_sub(1) else { return Some(judgements.first()?.before) };
    let for_mover = judgements.get(last)?.after;
    Some(if last.is_multiple_of(2) { for_mover } else { 1.0 - for_mover })
}

/// Whether a tried move corrects a mistake about as well as the review's move. `tried` and `best`
/// are their chances by a new search, which may rate the review's move lower than the review did.
pub fn is_good_enough(mistake: &Judgement, tried: f32, best: f32) -> bool {
    tried >= best.min(mistake.before) - MARGIN && tried > mistake.after + MARGIN
}
