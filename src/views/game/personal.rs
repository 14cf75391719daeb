//! What is one player's own in a game: their walk and their note.

use daliz_rules::Seat;

use crate::{
    delivery::HostedGame,
    game::WalkUntil,
    protocol::{
        Button, Control, Message, Style,
        buttons::{ConfirmWalk, EditNote, WalkOn},
    },
    text::{Arg, Phrase, phrase},
    views::naming::PAWNS,
};

/// Gives each player an aside, which only a private copy of the message shows.
pub fn with_asides(message: Message, game: &HostedGame) -> Message {
    let aside = |seat: Seat| {
        let member = game.member(seat);
        let walk = match why_stopped(game, seat) {
            _ if member.is_walking() => Some(phrase!("walking")),
            Some(why) if !is_stop_public(game, seat) => Some(why),
            _ => None,
        };
        let note = member.note.clone().map(|text| phrase!("note", text = Arg::EscapedName(text)));
        // A finished game has no More button under which to change its note.
        let edit = (note.is_some() && game.outcome().is_some()).then(|| edit_note(game));
        Some((member.player.person()?, Message::default().lines(walk).lines(note).row(edit)))
    };
    Message { asides: game.seats().filter_map(aside).collect(), ..message }
}

/// Why the player to move is not walking any more, if everyone may read that.
pub fn public_stop(game: &HostedGame) -> Option<Phrase> {
    why_stopped(game, game.mover().filter(|&seat| is_stop_public(game, seat))?)
}

/// A walk that never answered a move is still a secret from the other players.
fn is_stop_public(game: &HostedGame, seat: Seat) -> bool {
    game.mover() == Some(seat)
        && (game.is_solo() || game.member(seat).walk.is_some_and(|walk| walk.has_answered))
}

fn why_stopped(game: &HostedGame, seat: Seat) -> Option<Phrase> {
    let why = <&str>::from(game.member(seat).walk?.stopped_by?);
    Some(phrase!("walk-stopped", pawn = PAWNS[seat.index()], why = why))
}

/// The buttons of a board on which nobody has a wall left. They depend on the position alone, so
/// they do not reveal who is walking.
pub fn race_buttons(game: &HostedGame) -> Vec<Control> {
    let (Some(seat), true) = (game.mover(), game.is_race()) else { return Vec::new() };
    // A walk stops where the pawns meet, and this button ends the race in one more tap.
    let past = game.step_past_pawn().map(|step| {
        ConfirmWalk {
            game: game.id(),
            shown: game.revision(),
            seat: seat.index(),
            until: WalkUntil::End,
        }
        .shown(phrase!("button-step-and-walk", step = step), Style::Secondary)
    });
    [walk_on(game)].into_iter().chain(past).collect()
}

pub fn walk_on(game: &HostedGame) -> Control {
    WalkOn { game: game.id() }.shown(phrase!("button-walk-on"), Style::Secondary)
}

pub fn edit_note(game: &HostedGame) -> Control {
    EditNote { game: game.id() }.shown(phrase!("button-note"), Style::Secondary)
}
