//! The engine's judgements in words.

use daliz_engine::{Outlook, Proof, Review};
use daliz_rules::{Position, Seat};

use crate::{
    coach::{Lesson, NoAdvice, Reason},
    delivery::HostedGame,
    text::{Arg, Phrase, phrase},
    views::{
        game::status::played,
        naming::PAWNS,
        rounds::{move_number, numbered},
    },
};

const SEATS: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

pub fn percent(chance: f32) -> u32 {
    (100.0 * chance).round() as u32
}

/// The proved result or both sides' chances, from the outlook of one seat.
pub fn prospects(of: Seat, outlook: Outlook) -> Phrase {
    let share = |seat: Seat| {
        let own = percent(outlook.chance());
        let percent = if seat == of { own } else { 100 - own };
        phrase!("engine-chance", pawn = PAWNS[seat.index()], percent = percent)
    };
    match outlook.proof() {
        Some(Proof::Win) => phrase!("engine-proved-win", pawn = PAWNS[of.index()]),
        Some(Proof::Loss) => phrase!("engine-proved-win", pawn = PAWNS[of.index() ^ 1]),
        Some(Proof::Draw) => phrase!("engine-proved-draw"),
        None => phrase!("engine-chances", chances = Arg::list(SEATS.map(share))),
    }
}

/// One player's outlook as part of a sentence: a percentage, or the proved result.
pub fn worth(outlook: Outlook) -> Phrase {
    match outlook {
        Outlook::Proved(Proof::Win) => phrase!("worth-win"),
        Outlook::Proved(Proof::Loss) => phrase!("worth-loss"),
        Outlook::Proved(Proof::Draw) => phrase!("worth-draw"),
        Outlook::Estimated(chance) => phrase!("worth-chance", percent = percent(chance)),
    }
}

pub fn no_advice(refusal: NoAdvice) -> Phrase {
    match refusal {
        NoAdvice::FourPlayers => phrase!("not-for-four"),
        NoAdvice::GameRunning(game) => phrase!("engine-game-running", game = game),
        NoAdvice::TooClose => phrase!("engine-too-close"),
    }
}

/// A mistake and its cost. It does not give the better move away.
pub fn verdict(game: &HostedGame, review: &Review, ply: usize) -> Vec<Phrase> {
    let (before, after) = review.change(ply);
    let cost = match (before.proof(), after.proof()) {
        (Some(Proof::Win), Some(Proof::Loss)) => phrase!("review-win-to-loss"),
        (Some(Proof::Win), Some(Proof::Draw)) => phrase!("review-win-to-draw"),
        (Some(Proof::Draw), Some(Proof::Loss)) => phrase!("review-draw-to-loss"),
        _ => phrase!("review-fell", before = worth(before), after = worth(after)),
    };
    vec![phrase!("review-move", number = move_number(game.record(), ply)), played(game, ply), cost]
}

/// The line that punishes a mistake, unless the mistake ended the game.
pub fn punishment(lesson: &Lesson) -> Option<Phrase> {
    let moves = numbered(&lesson.punished, lesson.ply..lesson.punished.moves().len());
    (!lesson.line().is_empty()).then(|| phrase!("lesson-line", moves = moves))
}

/// A line for each of the two moves, with the mark that it has in the picture, and one of reasons.
pub fn comparison(lesson: &Lesson) -> [Vec<Phrase>; 3] {
    let played = phrase!("lesson-played", played = lesson.played);
    let better = phrase!("lesson-better", better = lesson.better);
    [
        [played].into_iter().chain(counts(&lesson.after_played)).collect(),
        [better].into_iter().chain(counts(&lesson.after_better)).collect(),
        lesson.reasons().into_iter().map(|reason| explain(lesson, reason)).collect(),
    ]
}

pub fn counts(position: &Position) -> Option<Phrase> {
    let both = |count: &dyn Fn(Seat) -> usize| {
        let one =
            |seat: Seat| phrase!("lesson-count", pawn = PAWNS[seat.index()], count = count(seat));
        Arg::list(SEATS.map(one))
    };
    let steps = both(&|seat| position.steps_to_win(seat));
    let walls = both(&|seat| position.stock(seat).into());
    position.winner().is_none().then(|| phrase!("lesson-counts", steps = steps, walls = walls))
}

fn explain(lesson: &Lesson, reason: Reason) -> Phrase {
    let (us, them) = (PAWNS[lesson.mover().index()], PAWNS[lesson.opponent().index()]);
    let (played, better) = (lesson.played, lesson.better);
    match reason {
        Reason::MissedWin => phrase!("lesson-missed-win", better = better),
        Reason::Draws => phrase!("lesson-draws", played = played),
        Reason::WastedWall => phrase!("lesson-wasted-wall", played = played, them = them),
        Reason::LongerRoute { steps } => {
            phrase!("lesson-longer-route", played = played, us = us, steps = steps)
        }
        Reason::LastWall { theirs } => {
            phrase!("lesson-last-wall", us = us, them = them, walls = theirs)
        }
        Reason::MissedWall { steps } => {
            phrase!("lesson-missed-wall", better = better, them = them, steps = steps)
        }
        Reason::MissedSteps { steps } => {
            phrase!("lesson-missed-steps", better = better, us = us, steps = steps)
        }
        Reason::KeepsWall => phrase!("lesson-keeps-wall", better = better),
        Reason::ReplyWins(reply) => phrase!("lesson-reply-wins", them = them, reply = reply),
        Reason::ReplyWall { reply, steps, prevented } => {
            let threat =
                phrase!("lesson-reply-wall", them = them, reply = reply, us = us, steps = steps);
            if prevented {
                phrase!("lesson-prevented", threat = threat, better = better)
            } else {
                threat
            }
        }
        Reason::ReplyJumps { reply, steps } => {
            phrase!("lesson-reply-jumps", them = them, reply = reply, steps = steps)
        }
        Reason::Deeper => phrase!("lesson-deeper"),
    }
}
