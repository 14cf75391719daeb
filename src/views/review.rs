//! The engine's judgements in words.

use daliz_engine::Judgement;
use daliz_rules::{Position, Seat};

use crate::{
    coach::{Lesson, Reason},
    delivery::HostedGame,
    text::{Arg, Phrase, phrase},
    views::{game::status::played, naming::PAWNS, rounds::move_number},
};

const SEATS: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

pub fn percent(chance: f32) -> u32 {
    (100.0 * chance).round() as u32
}

/// Both sides' chances, from that of one seat.
pub fn chances(of: Seat, chance: f32) -> Phrase {
    let share = |seat: Seat| {
        let percent = if seat == of { percent(chance) } else { 100 - percent(chance) };
        phrase!("engine-chance", pawn = PAWNS[seat.index()], percent = percent)
    };
    phrase!("engine-chances", chances = Arg::list(SEATS.map(share)))
}

/// A mistake and its cost. It does not give the better move away.
pub fn verdict(game: &HostedGame, ply: usize, judged: &Judgement) -> Vec<Phrase> {
    vec![
        phrase!("review-move", number = move_number(game.record(), ply)),
        played(game, ply),
        phrase!("review-fell", before = percent(judged.before), after = percent(judged.after)),
    ]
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

fn counts(position: &Position) -> Option<Phrase> {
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
