//! The More button, which lists the rarer actions that are open to the caller.

use daliz_rules::Seat;

use super::{give_time, walk::stop_walking};
use crate::{
    commands::routing::{Context, Handled},
    delivery::HostedGame,
    game::OfferKind,
    protocol::{Control, Style, WayIn, buttons::GameAction},
    text::phrase,
    views::{
        game::{
            invitation::how_to_play,
            personal::{edit_note, public_stop, walk_on, with_asides},
            status::status,
        },
        position::playable::Playable,
    },
};

/// No row has more than three buttons, which is what fits across a phone.
pub fn show(cx: &Context, game: &HostedGame) -> Handled {
    let seat = game.playing_seat(cx.caller).ok();
    let analyse = game.button(GameAction::Analyse).shown(phrase!("button-analyse"), Style::Primary);
    let tools = seat.into_iter().flat_map(|seat| {
        let walk = if game.member(seat).is_walking() { stop_walking(game) } else { walk_on(game) };
        [walk, edit_note(game)]
    });
    let resign = game.button(GameAction::Resign).shown(phrase!("button-resign"), Style::Danger);
    let give_time = give_time::button(game, cx.caller);
    let message = with_asides(status(game).into(), game)
        .lines(public_stop(game))
        .row([analyse].into_iter().chain(tools))
        .row(seat.into_iter().flat_map(|seat| requests(game, seat)).chain(give_time))
        .row([game.back(), how_to_play(game)].into_iter().chain(seat.map(|_| resign)));
    Ok(cx.privately(message.linked(game.id(), WayIn::Ask)))
}

/// What a player can ask of their opponent.
fn requests(game: &HostedGame, seat: Seat) -> Vec<Control> {
    let mut buttons = Vec::new();
    let mut add = |action, label| buttons.push(game.button(action).shown(label, Style::Secondary));
    if game.is_solo() && game.is_duel() {
        add(GameAction::Hint, phrase!("button-hint"));
    } else if !game.is_solo() && game.check_offer(OfferKind::Draw).is_ok() {
        add(GameAction::Offer(OfferKind::Draw), phrase!("button-draw"));
    }
    if game.check_offer(OfferKind::Takeback).and(game.takeback_ply(seat.index())).is_ok() {
        add(GameAction::Offer(OfferKind::Takeback), phrase!("button-takeback"));
    }
    buttons
}
