//! How a game is named in a list.

use daliz_rules::Seat;

use super::status::contest;
use crate::{
    delivery::HostedGame,
    game::Outcome,
    ids::UserId,
    text::{Arg, Phrase, phrase},
    time::Timestamp,
    views::naming::{name_in_list, place},
};

/// How a game stands for `subject`, as `reader` is told.
fn state(game: &HostedGame, subject: UserId, reader: UserId) -> Phrase {
    let state = match (game.has_begun(), game.waits_for(subject)) {
        _ if game.outcome().is_some() => "over",
        (true, true) if subject != reader => "to-move",
        (true, false) if subject != reader => "waiting",
        (false, true) if subject != reader => "invited",
        (true, true) => "move",
        (true, false) => "wait",
        (false, true) => "answer",
        (false, false) => "invited",
    };
    let state = phrase!("game-state", state = state);
    match game.standing_offers().next() {
        Some(offer) => phrase!("game-offer", state = state, kind = <&str>::from(offer.kind)),
        None => state,
    }
}

pub fn opponents(game: &HostedGame, subject: UserId) -> impl Iterator<Item = Seat> {
    game.seats().filter(move |&seat| game.seat_of(subject) != Some(seat))
}

/// A game's line in the text of a message.
pub fn line(game: &HostedGame, subject: UserId, reader: UserId, now: Timestamp) -> Phrase {
    let line = line_in_contest(game, subject, reader, now);
    match contest(game) {
        Some(contest) => phrase!("game-contest", line = line, contest = contest),
        None => line,
    }
}

/// A game's line in a message that already names its contest.
pub fn line_in_contest(
    game: &HostedGame,
    subject: UserId,
    reader: UserId,
    now: Timestamp,
) -> Phrase {
    let mut names: Vec<Arg> =
        opponents(game, subject).map(|seat| name_in_list(game, seat)).collect();
    if game.terms().open && !game.has_begun() {
        names.push(phrase!("anyone").into());
    }
    let state = with_time(state(game, subject, reader), game, now);
    phrase!(
        "game-line",
        game = game.id(),
        opponents = Arg::List(names),
        state = state,
        channel = place(game)
    )
}

/// Adds a game's deadline to its state, or the end of the vacation that stops its clock.
pub fn with_time(state: Phrase, game: &HostedGame, now: Timestamp) -> Phrase {
    let away_until = game.mover().and_then(|seat| game.member(seat).away_until);
    match (away_until.filter(|&until| until > now), game.deadline().or(game.expiry())) {
        (Some(until), _) => phrase!("game-away", state = state, until = Arg::Date(until)),
        (None, Some(due)) => phrase!("game-due", state = state, due = due),
        (None, None) => state,
    }
}

/// A finished game's line, with how it ended for `user`.
pub fn result(game: &HostedGame, user: UserId) -> Phrase {
    let result = match game.outcome().map(|outcome| (outcome, outcome.winner())) {
        _ if game.is_annulled() => "aborted",
        Some((Outcome::Abort | Outcome::Adjudicated(None), _)) | None => "aborted",
        Some((_, None)) => "drew",
        Some((_, winner)) if winner == game.seat_of(user) => "won",
        Some(_) => "lost",
    };
    let opponents = Arg::list(opponents(game, user).map(|seat| name_in_list(game, seat)));
    let when = game.stage().since();
    phrase!("profile-game", game = game.id(), result = result, opponents = opponents, when = when)
}

pub fn opponent_names(game: &HostedGame, subject: UserId) -> Vec<String> {
    opponents(game, subject).filter_map(|seat| game.member(seat).name.clone()).collect()
}

/// A game's label in a menu or a completion.
pub fn label(game: &HostedGame, subject: UserId, reader: UserId) -> Phrase {
    let names = opponent_names(game, subject);
    let (count, names) = (names.len(), Arg::list(names.into_iter().map(Arg::Name)));
    phrase!(
        "game-label",
        game = game.id(),
        count = count,
        names = names,
        state = state(game, subject, reader)
    )
}
