//! What a puzzle teaches, in facts that can be counted on the board.

use daliz_rules::{Move, Position, Stride};

use super::Puzzle;
use crate::counting::{added_steps, gaining_most, lead_after, onward, threat, waiting};

/// A difference of fewer steps than this in what a wall threatens is too slight to name.
const CLEAR: usize = 2;

/// An idea in a puzzle's line. Each is about one move of the solver. To *walk on* is to play a pawn
/// move that gains most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// The move jumps or sidesteps the opponent's pawn.
    Jump,
    /// Walking on would let the opponent gain two steps by a jump, and the move does not.
    DeniesJump,
    /// After the move, any step that the opponent takes onward allows a jump that gains two.
    InvitesJump,
    /// The move leaves the opponent's best wall less to do than walking on would.
    OpenRoute {
        /// The most steps that a wall could add after walking on.
        otherwise: usize,
        /// The most that it can add after the move.
        at_most: usize,
    },
    /// The wall adds more to the opponent's route than to the solver's.
    LongWay {
        /// The opponent's steps without the wall.
        before: usize,
        /// The opponent's steps with it.
        after: usize,
    },
    /// The wall lets the solver's next one add more than any could have without it.
    Trap {
        /// The steps that the next wall threatens to add.
        steps: usize,
    },
    /// The wall is the solver's last.
    LastWall,
    /// The pawn move keeps the solver's last wall, which could have added a step now.
    KeepsLastWall,
    /// The move walks on, and another does so just as quickly.
    Fork,
    /// The move gains less at once than walking on.
    Patience,
}

impl Puzzle {
    /// The wrong move that gains most steps at a step of the line, and the defender's answer to it.
    pub fn tempting(&self, step: usize) -> Option<(Move, Move)> {
        let (asked, position) = (self.steps.get(step)?, *self.record_after(step).position());
        let mut wrong = position.legal_moves();
        wrong.retain(|&tried| tried != asked.solution);
        let tried = *gaining_most(&position, wrong).first()?;
        Some((tried, asked.refutation(tried)?))
    }

    /// The themes of the line from a step on, each with its move, the most telling first. Every
    /// built-in puzzle has one from every step.
    pub fn themes(&self, from: usize) -> Vec<(Move, Theme)> {
        let mut line = self
            .steps
            .iter()
            .enumerate()
            .skip(from)
            .map(|(index, step)| (*self.record_after(index).position(), step.solution));
        // The key move is the first that is not obvious.
        let key = line.clone().find(|(position, played)| onward(position) != [*played]);
        let Some((position, played)) = key else { return Vec::new() };
        let mut themes: Vec<_> =
            themes_of(&position, played).into_iter().map(|theme| (played, theme)).collect();
        themes.extend(
            line.find(|(position, played)| jumps(position, *played))
                .map(|(_, played)| (played, Theme::Jump)),
        );
        if themes.is_empty() {
            themes.extend(plain_theme(&position, played).map(|theme| (played, theme)));
        }
        themes
    }
}

fn themes_of(position: &Position, played: Move) -> Vec<Theme> {
    let (us, them, after) = (position.turn(), waiting(position), position.play_unchecked(played));
    let is_wall = matches!(played, Move::Wall(_));
    let walks: Vec<_> = onward(position)
        .into_iter()
        .filter(|&walk| walk != played)
        .map(|walk| position.play_unchecked(walk))
        .collect();
    let mut themes = Vec::new();

    let (added, ours) = (added_steps(position, played), position.steps_to_win(us));
    if is_wall && added > after.steps_to_win(us) - ours {
        let before = position.steps_to_win(them);
        themes.push(Theme::LongWay { before, after: before + added });
    }
    let at_most = threat(&after);
    if let Some(otherwise) =
        walks.iter().map(threat).min().filter(|&steps| steps >= at_most + CLEAR)
    {
        themes.push(Theme::OpenRoute { otherwise, at_most });
    }
    let steps = threat(&after.play_unchecked(Move::Pass));
    if is_wall && steps >= threat(position) + CLEAR {
        themes.push(Theme::Trap { steps });
    }
    if !walks.is_empty() && walks.iter().all(can_jump_ahead) && !can_jump_ahead(&after) {
        themes.push(Theme::DeniesJump);
    }
    let replies = onward(&after);
    if !replies.is_empty()
        && replies.iter().all(|&reply| can_jump_ahead(&after.play_unchecked(reply)))
    {
        themes.push(Theme::InvitesJump);
    }
    match (position.stock(us), is_wall) {
        (1, true) => themes.push(Theme::LastWall),
        (1, false) if threat(position) > 0 => themes.push(Theme::KeepsLastWall),
        _ => {}
    }
    themes
}

/// The theme of a move that has no other.
fn plain_theme(position: &Position, played: Move) -> Option<Theme> {
    let walks = onward(position);
    if walks.contains(&played) {
        return Some(Theme::Fork);
    }
    (lead_after(position, played) < lead_after(position, *walks.first()?))
        .then_some(Theme::Patience)
}

fn jumps(position: &Position, played: Move) -> bool {
    position.pawn_moves().any(|way| way.to == played && way.stride != Stride::Step)
}

/// Whether the mover can gain two steps at once, which only a jump or a sidestep does.
fn can_jump_ahead(position: &Position) -> bool {
    let (us, steps) = (position.turn(), position.steps_to_win(position.turn()));
    position.pawn_moves().any(|way| position.play_unchecked(way.to).steps_to_win(us) + 2 <= steps)
}
