//! The buttons that several of a tournament's messages share.

use crate::{
    club::tournament::{Format, Tournament},
    protocol::{
        Button, Control, Message, Style,
        buttons::{CreateUsual, MyGame, TournamentAction, TournamentPage, TournamentPress},
    },
    text::{Phrase, phrase},
};

pub fn join(tournament: &Tournament) -> Control {
    let label = match tournament.enters_for_next_season() {
        true => phrase!("tournament-button-join-next"),
        false => phrase!("tournament-button-join"),
    };
    press(tournament, TournamentAction::Join, label, Style::Success)
}

pub fn leave(tournament: &Tournament) -> Control {
    let label = match tournament.enters_for_next_season() {
        true => phrase!("tournament-button-leave-next"),
        false => phrase!("button-leave"),
    };
    press(tournament, TournamentAction::Leave, label, Style::Secondary)
}

/// There is none while an earlier season is still being played.
pub fn start(tournament: &Tournament) -> Option<Control> {
    let label = phrase!("tournament-button-start");
    (!tournament.waits_for_earlier_season())
        .then(|| press(tournament, TournamentAction::Start, label, Style::Primary))
}

fn press(
    tournament: &Tournament,
    action: TournamentAction,
    label: Phrase,
    style: Style,
) -> Control {
    TournamentPress { id: tournament.id, action }.shown(label, style)
}

pub fn my_game(tournament: &Tournament) -> Control {
    MyGame { id: tournament.id }.shown(phrase!("tournament-button-my-game"), Style::Primary)
}

pub fn standings(tournament: &Tournament, page: usize, label: Phrase) -> Control {
    TournamentPage { id: tournament.id, page: page as u8 }.shown(label, Style::Secondary)
}

/// Adds the offer of the usual tournaments.
pub fn usual_ones(message: Message) -> Message {
    let offer = |format: Format| {
        let label = phrase!("tournament-usual-name", format = <&str>::from(format));
        CreateUsual { format }.shown(label, Style::Primary)
    };
    message
        .line(phrase!("tournament-offer"))
        .row([Format::League, Format::Swiss, Format::Knockout].map(offer))
}
