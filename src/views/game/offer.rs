//! An offer of a draw or a takeback.

use crate::{
    delivery::HostedGame,
    game::{OfferId, OfferKind},
    protocol::{
        Button, Control, Message, Style,
        buttons::{Agree, Refuse},
    },
    text::{Arg, Phrase, phrase, spaced},
    views::naming::name,
};

fn proposer(game: &HostedGame, offer: OfferId) -> Arg {
    Arg::list(game.seats().nth(offer.by).map(|seat| name(game, seat)))
}

pub fn question(game: &HostedGame, offer: OfferId) -> Phrase {
    let others = Arg::list(game.undecided(offer).into_iter().map(|seat| name(game, seat)));
    let (id, player) = (game.id(), proposer(game, offer));
    match offer.kind {
        OfferKind::Draw => phrase!("offer-draw", game = id, others = others, player = player),
        OfferKind::Takeback => {
            let undone = game.takeback_ply(offer.by).map(|ply| &game.record().moves()[ply..]);
            let moves = spaced(undone.unwrap_or_default());
            phrase!("offer-takeback", game = id, others = others, player = player, moves = moves)
        }
    }
}

/// The question with its buttons, and who has agreed so far.
pub fn standing(game: &HostedGame, offer: OfferId) -> Message {
    let undecided = game.undecided(offer);
    let has_agreed =
        |seat: &_| !undecided.contains(seat) && seat.index() != offer.by && !game.has_left(*seat);
    let agreed: Vec<_> = game.seats().filter(has_agreed).map(|seat| name(game, seat)).collect();
    let agreed = (!agreed.is_empty()).then(|| phrase!("offer-agreed", players = Arg::List(agreed)));
    let buttons = buttons(game, offer, phrase!("button-accept"), phrase!("button-decline"));
    Message::from(question(game, offer)).lines(agreed).row(buttons)
}

/// The offer's buttons for a list of games, where the labels must say which offer they answer.
pub fn buttons_on_board(game: &HostedGame, offer: OfferId) -> [Control; 2] {
    let kind = <&str>::from(offer.kind);
    buttons(
        game,
        offer,
        phrase!("button-accept-offer", kind = kind),
        phrase!("button-decline-offer", kind = kind),
    )
}

pub fn buttons_in_list(game: &HostedGame, offer: OfferId) -> [Control; 2] {
    let numbered = |control: Control| Control {
        label: phrase!("in-game", game = game.id(), label = control.label),
        ..control
    };
    buttons_on_board(game, offer).map(numbered)
}

fn buttons(
    game: &HostedGame,
    OfferId { kind, by, revision }: OfferId,
    yes: Phrase,
    no: Phrase,
) -> [Control; 2] {
    [
        Agree { game: game.id(), revision, kind, by }.shown(yes, Style::Success),
        Refuse { game: game.id(), revision, kind, by }.shown(no, Style::Danger),
    ]
}

pub fn refused(game: &HostedGame, offer: OfferId) -> Phrase {
    let (kind, player) = (<&str>::from(offer.kind), proposer(game, offer));
    phrase!("offer-refused", game = game.id(), player = player, kind = kind)
}
