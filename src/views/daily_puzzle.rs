//! A server's daily puzzle in its channel.

use daliz_engine::Puzzle;
use daliz_render::Scene;

use super::{
    naming::listed,
    puzzle::{kind, task},
};
use crate::{
    coach::daily_puzzle::Post,
    ids::UserId,
    protocol::{Button, Message, Style, buttons::Solve},
    text::{Arg, Phrase, phrase},
};

/// This many of the longest names fit one message, in either language.
const MOST_NAMED: usize = 20;

/// The puzzle while it is open, and then one line. There is none if the puzzle is unknown.
pub fn message(
    post: &Post,
    streak: u32,
    solvers: Vec<(UserId, Option<String>)>,
) -> Option<Message> {
    let solved_by = solved_by(solvers);
    if !post.is_open {
        let number = Arg::Figure((post.puzzle + 1).to_string());
        let solved_by = solved_by.unwrap_or(phrase!("daily-nobody-named"));
        return Some(Message::from(phrase!("daily-over", number = number)).say(solved_by));
    }
    let puzzle = Puzzle::get(post.puzzle)?;
    let solve = Solve { day: post.day, puzzle: post.puzzle };
    let message = Message::from(phrase!("daily-title"))
        .say(kind(&puzzle))
        .line(task(&puzzle))
        .lines(solved_by)
        .lines((streak > 0).then(|| phrase!("daily-streak", days = streak)))
        .board(Scene::of(&puzzle.record))
        .row([solve.shown(phrase!("button-solve"), Style::Primary)]);
    // Only a new message can notify, and an edit may not set that flag.
    Some(Message { quiet: post.message.is_none(), ..message })
}

fn solved_by(solvers: Vec<(UserId, Option<String>)>) -> Option<Phrase> {
    let count = solvers.len();
    let named = solvers.into_iter().take(MOST_NAMED).map(|(user, name)| listed(user, name));
    let players = Arg::list(named);
    match count {
        0 => None,
        1..=MOST_NAMED => Some(phrase!("daily-solved-by", players = players)),
        _ => Some(phrase!("daily-solved-by-many", players = players, more = count - MOST_NAMED)),
    }
}
