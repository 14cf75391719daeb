//! What a review says to one reader, and whether their own try corrects a mistake.

use anyhow::Result;
use daliz_engine::{Mistake, Outlook, Review, weigh_last_move};
use daliz_rules::{Move, Record, Seat};

/// Winning chances that differ by less than this count as equal, since a search is no more precise.
const MARGIN: f32 = 0.07;

/// Each player's worst mistakes: the reader's in order, and then the others in order.
pub fn turning_points(review: &Review, reader: Option<Seat>) -> Vec<&Mistake> {
    let mut points: Vec<_> = review.turning_points().collect();
    points.sort_by_key(|point| (Seat::new(point.ply % 2) != reader, point.ply));
    points
}

/// The first seat's prospects after so many plies.
pub fn outlook_of_first(review: &Review, plies: usize) -> Option<Outlook> {
    let for_mover = *review.outlooks.get(plies)?;
    Some(if plies.is_multiple_of(2) { for_mover } else { for_mover.reversed() })
}

/// A move that was tried in place of a mistake.
pub struct Attempt {
    /// The mover's prospects after it.
    pub outlook: Outlook,
    /// Whether it corrects the mistake about as well as the review's move.
    pub is_good: bool,
}

impl Attempt {
    /// Searches for up to about a second. `record` is the reviewed game.
    pub fn judge(record: &Record, review: &Review, mistake: &Mistake, tried: Move) -> Result<Self> {
        let weigh = |candidate| -> Result<Outlook> {
            let mut game = record.until(mistake.ply);
            game.play(candidate)?;
            Ok(weigh_last_move(&game)?)
        };
        let ((before, after), outlook) = (review.change(mistake.ply), weigh(tried)?);
        let best = match before {
            Outlook::Proved(_) => before.chance(),
            // A new search may rate the review's move lower than the review did.
            Outlook::Estimated(chance) => chance.min(weigh(mistake.better)?.chance()),
        };
        let is_good =
            outlook.chance() >= best - MARGIN && outlook.chance() > after.chance() + MARGIN;
        Ok(Self { outlook, is_good })
    }
}
