//! The message that shows a game as it stands.

use daliz_render::Scene;
use daliz_rules::Seat;

use super::{
    invitation::{block, how_to_play},
    offer,
    personal::{public_stop, race_buttons, with_asides},
    status::{contest, ladder_result, lineup, recap},
};
use crate::{
    club::RATED_GAMES_A_DAY,
    coach::next_step::{Suggestion, suggest},
    delivery::{HostedGame, Whereabouts},
    game::{FEWEST_RATED_MOVES, TimeControl, Unrated},
    protocol::{
        Button, Control, Message, Style, WayIn,
        buttons::{Close, GameAction, NextStep, Rematch, ReviewGame},
    },
    text::{Arg, Phrase, phrase},
    time::Timestamp,
    views::{
        naming::{PAWNS, name, name_in_list, seated, vacations},
        position::playable::{Playable, with_pad},
        times,
    },
};

/// For so many moves each, a game with a newcomer has How to play under its board.
const INTRODUCTORY_MOVES: usize = 3;

/// What `/board` shows.
pub fn overview(game: &HostedGame, now: Timestamp) -> Message {
    with_board(
        Message { text: vec![vec![lineup(game)], recap(game)], ..Message::default() },
        game,
        now,
    )
}

/// The answer to a button that the game has left behind.
pub fn outdated(game: &HostedGame, now: Timestamp) -> Message {
    with_board(Message::from(phrase!("stale-button")).say_all(recap(game)), game, now)
}

/// Adds the picture, the buttons, and the remarks that every board carries.
pub fn with_board(message: Message, game: &HostedGame, now: Timestamp) -> Message {
    let (id, message) = (game.id(), with_asides(message, game).linked(game.id(), way_in(game)));
    let message = message.lines(public_stop(game)).lines(contest(game)).board(scene(game));
    let Some(turn) = game.turn() else {
        let step = next_step(game);
        let style = if step.is_some() { Style::Secondary } else { Style::Primary };
        let rematch = Rematch { game: id }.shown(phrase!("button-rematch"), style);
        let review = ReviewGame { game: id }.shown(phrase!("button-review"), Style::Secondary);
        let review = (game.is_duel() && game.record().moves().len() >= 2).then_some(review);
        let analyse =
            game.button(GameAction::Analyse).shown(phrase!("button-analyse"), Style::Secondary);
        let analyse = (!game.record().moves().is_empty()).then_some(analyse);
        let message = message.lines(ladder_result(game));
        return message
            .lines(aftermath(game))
            .row(step)
            .row([rematch].into_iter().chain(review).chain(analyse).chain(block(game)));
    };
    let message = message
        .lines(banks(game, now))
        .lines(vacations(game, now))
        .lines(unconfirmed(game))
        .lines(without_clock(game))
        .lines(game.standing_offers().map(|offer| offer::question(game, offer)));
    let more = game.button(GameAction::More).shown(phrase!("button-more"), Style::Secondary);
    if game.computer_to_move().is_some() {
        return message
            .lines(game.is_computer_held().then(|| phrase!("computer-held")))
            .row([more]);
    }
    let answers = game.standing_offers().flat_map(|offer| offer::buttons_on_board(game, offer));
    let close = Close { game: id }.shown(phrase!("button-close"), Style::Danger);
    let is_introductory = game.members().iter().any(|member| member.is_newcomer)
        && game.record().moves().len() < INTRODUCTORY_MOVES * game.members().len();
    let others = answers
        .chain(turn.stalled.then_some(close))
        .chain(race_buttons(game))
        .chain(is_introductory.then(|| how_to_play(game)))
        .chain(block(game));
    with_pad(message, game, more).row(others)
}

/// A board is mostly opened by the player to move, or after the end by any player.
fn way_in(game: &HostedGame) -> WayIn {
    let mover = game.mover().and_then(|seat| game.contact(seat));
    let are_signed_in = match mover {
        Some(contact) => contact.is_signed_in,
        // A finished board has no More under which another browser could get the link that it needs.
        None if game.outcome().is_some() && game.venue().server().is_none() => false,
        None => game.contacts().iter().all(|contact| contact.is_signed_in),
    };
    if are_signed_in { WayIn::Straight } else { WayIn::Ask }
}

fn next_step(game: &HostedGame) -> Option<Control> {
    let Suggestion { difficulty, is_harder } = suggest(game)?;
    let way = if is_harder { phrase!("step-harder") } else { phrase!("step-easier") };
    let level = difficulty.level.number();
    let walls = game.terms().setup.walls() - difficulty.handicap.unsigned_abs() as u8;
    let label = match difficulty.handicap {
        0 => phrase!("button-step-level", way = way, level = level),
        1.. => phrase!("button-step-its-walls", way = way, level = level, walls = walls),
        _ => phrase!("button-step-your-walls", way = way, level = level, walls = walls),
    };
    Some(NextStep { game: game.id() }.shown(label, Style::Primary))
}

pub fn scene(game: &HostedGame) -> Scene {
    let scene = Scene::of(game.record());
    game.outcome().map_or(scene.clone(), |outcome| scene.finished(outcome.winner()))
}

fn banks(game: &HostedGame, now: Timestamp) -> Option<Phrase> {
    let left = |seat: Seat| {
        let time = times::span(game.bank_left(seat, now)?, 2);
        Some(phrase!("bank-left", pawn = PAWNS[seat.index()], time = time))
    };
    let has_clock = |&seat: &Seat| !game.has_left(seat) && game.player(seat).person().is_some();
    let times: Vec<_> = game.seats().filter(has_clock).map(left).collect::<Option<_>>()?;
    Some(phrase!("banks", times = Arg::list(times)))
}

/// Explains a timed turn without a deadline, if the game's channel is the reason.
fn unconfirmed(game: &HostedGame) -> Option<Phrase> {
    let seat = game.mover()?;
    (game.is_timed() && game.deadline().is_none() && game.whereabouts(seat) == Whereabouts::Unknown)
        .then(|| phrase!("unconfirmed", player = name(game, seat)))
}

/// Explains why a game in a chat runs without the clock that its terms name.
fn without_clock(game: &HostedGame) -> Option<Phrase> {
    if !game.venue().is_replies_only()
        || game.is_timed()
        || game.terms().time == TimeControl::Untimed
    {
        return None;
    }
    let unreached = game
        .seats()
        .filter(|&seat| game.contact(seat).is_some_and(|it| it.dm_works == Some(false)));
    let players: Vec<_> = unreached.map(|seat| name_in_list(game, seat)).collect();
    Some(if players.is_empty() {
        phrase!("chat-clock-needs-dms")
    } else {
        phrase!("chat-no-clock", players = Arg::List(players))
    })
}

/// What a result does not say: the changes of rating, and who had dropped out.
fn aftermath(game: &HostedGame) -> Vec<Phrase> {
    let change = |seat: Seat| {
        let change = game.member(seat).rating?;
        let (before, after) = (change.before.round() as i64, change.after.round() as i64);
        let rating = Arg::Figure(format!("{after} ({:+})", after - before));
        Some(phrase!("rating-change", pawn = PAWNS[seat.index()], rating = rating))
    };
    let changes: Vec<_> = game.seats().filter_map(change).collect();
    let leavers: Vec<_> =
        game.seats().filter(|&seat| game.has_left(seat)).map(|seat| seated(game, seat)).collect();
    let ratings = match game.scoring().unrated {
        _ if game.is_annulled() => Some(phrase!("annulled")),
        Some(why) => Some(unrated(why)),
        None if changes.is_empty() => None,
        None => Some(phrase!("rating-changes", changes = Arg::list(changes))),
    };
    let left = (!leavers.is_empty()).then(|| phrase!("left-earlier", players = Arg::list(leavers)));
    ratings.into_iter().chain(left).collect()
}

fn unrated(why: Unrated) -> Phrase {
    match why {
        Unrated::TooShort => phrase!("unrated-too-short", moves = FEWEST_RATED_MOVES),
        Unrated::TooOften => phrase!("unrated-too-often", games = RATED_GAMES_A_DAY),
        Unrated::StillAbsent => phrase!("unrated-still-absent"),
        Unrated::Forfeit => phrase!("unrated-forfeit"),
        Unrated::Adjudicated => phrase!("unrated-adjudicated"),
    }
}
