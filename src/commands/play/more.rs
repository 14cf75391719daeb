//! The More button: the rarer things that can be done in a game.

use crate::{
    commands::routing::{Context, Handled},
    delivery::HostedGame,
    game::OfferKind,
    protocol::{Message, Style, buttons::GameAction},
    text::phrase,
    views::{game::status::status, position::playable::Playable},
};

/// Only what can work for the caller is shown.
pub fn show(cx: &Context, game: &HostedGame) -> Handled {
    let mut actions = vec![(GameAction::Analyse, phrase!("button-analyse"), Style::Primary)];
    if let Ok(seat) = game.playing_seat(cx.caller) {
        if game.is_solo() && game.is_duel() {
            actions.push((GameAction::Hint, phrase!("button-hint"), Style::Secondary));
        } else if !game.is_solo() && game.check_offer(OfferKind::Draw).is_ok() {
            actions.push((
                GameAction::Offer(OfferKind::Draw),
                phrase!("button-draw"),
                Style::Secondary,
            ));
        }
        if game.check_offer(OfferKind::Takeback).and(game.takeback_ply(seat.index())).is_ok() {
            actions.push((
                GameAction::Offer(OfferKind::Takeback),
                phrase!("button-takeback"),
                Style::Secondary,
            ));
        }
        actions.push((GameAction::Resign, phrase!("button-resign"), Style::Danger));
    }
    let buttons =
        actions.into_iter().map(|(action, label, style)| game.button(action).shown(label, style));
    Ok(cx.privately(Message::from(status(game)).row(buttons)))
}
