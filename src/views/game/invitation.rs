//! An invitation or a lobby, with its buttons.

use daliz_rules::Seat;

use super::status::terms;
use crate::{
    delivery::HostedGame,
    game::TimeControl,
    protocol::{
        Button, Control, Message, Style,
        buttons::{Accept, AddComputer, Block, Cancel, Decline, HowToPlay, PlayComputer},
    },
    text::{Arg, Phrase, phrase},
    time::Timestamp,
    views::{
        naming::{name, vacations},
        times,
    },
};

pub fn invitation(game: &HostedGame, now: Timestamp) -> Message {
    if game.is_seek() {
        return seek(game, now, true);
    }
    let needs_dms = game.venue().is_replies_only() && game.terms().time != TimeControl::Untimed;
    let message = question(game)
        .line(aim(game))
        .say_all(stakes(game))
        .row([how_to_play(game)].into_iter().chain(block(game)));
    message.lines(needs_dms.then(|| phrase!("chat-clock-needs-dms"))).lines(vacations(game, now))
}

/// What the game is and how it is won, for someone who has never heard of it.
pub fn aim(game: &HostedGame) -> Phrase {
    let goal = if game.terms().setup.rules().wins_over_the_border() { "border" } else { "row" };
    phrase!("invitation-aim", goal = goal)
}

/// Whether the game is rated, unless its terms have said so, and what its clock means.
pub fn stakes(game: &HostedGame) -> impl Iterator<Item = Phrase> {
    let rating = match (game.terms().rated, game.is_duel()) {
        (true, _) => Some(phrase!("invitation-rated")),
        (false, true) => None,
        (false, false) => Some(phrase!("invitation-unrated")),
    };
    let clock = match game.terms().time {
        TimeControl::Untimed => None,
        TimeControl::PerMove(time) => {
            Some(phrase!("invitation-clock", span = times::span(time, usize::MAX)))
        }
        TimeControl::Bank { .. } => Some(phrase!("invitation-bank")),
    };
    rating.into_iter().chain(clock)
}

pub fn how_to_play(game: &HostedGame) -> Control {
    HowToPlay { game: game.id() }.shown(phrase!("button-how-to-play"), Style::Secondary)
}

pub fn seek(game: &HostedGame, now: Timestamp, offers_computer: bool) -> Message {
    let withdraw = Cancel { game: game.id() }.shown(phrase!("button-withdraw"), Style::Secondary);
    let computer = PlayComputer {}.shown(phrase!("help-button-computer"), Style::Primary);
    Message::from(phrase!("seek", terms = terms(game)))
        .lines(game.expiry().map(|until| phrase!("seek-ends", when = until)))
        .lines(vacations(game, now))
        .row(offers_computer.then_some(computer).into_iter().chain([withdraw]))
}

/// The button that every game between strangers has.
pub fn block(game: &HostedGame) -> Option<Control> {
    (game.venue().is_between_strangers())
        .then(|| Block { game: game.id() }.shown(phrase!("button-block"), Style::Secondary))
}

fn question(game: &HostedGame) -> Message {
    let (id, challenger) = (game.id(), name(game, Seat::FIRST));
    let accept = Accept { game: id }.shown(phrase!("button-accept"), Style::Success);
    let cancel = Cancel { game: id }.shown(phrase!("button-cancel"), Style::Secondary);
    if !game.is_duel() {
        let leave = Decline { game: id }.shown(phrase!("button-leave"), Style::Secondary);
        let players = Arg::list(game.seats().map(|seat| name(game, seat)));
        let free = game.free_seats();
        let lobby =
            phrase!("lobby", game = id, terms = terms(game), players = players, free = free);
        let fill = AddComputer { game: id, seated: game.members().len() };
        let fill = fill.shown(phrase!("button-add-computer"), Style::Primary);
        return Message::from(lobby)
            .row([accept, leave, cancel])
            .row(game.takes_computers().then_some(fill));
    }
    let first = phrase!("invitation-first", first = <&str>::from(game.terms().first));
    if game.terms().open {
        let open =
            phrase!("invitation-open", game = id, challenger = challenger, terms = terms(game));
        return Message::from(open).say(first).row([accept, cancel]);
    }
    let decline = Decline { game: id }.shown(phrase!("button-decline"), Style::Danger);
    let opponent = name(game, Seat::SECOND);
    let direct = phrase!(
        "invitation",
        game = id,
        challenger = challenger,
        opponent = opponent,
        terms = terms(game)
    );
    Message::from(direct).say(first).row([accept, decline, cancel])
}
