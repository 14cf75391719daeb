//! What pawns, directions, players and settings are called.

use daliz_rules::{Direction, Seat};

use crate::{
    club::Rating,
    delivery::{HostedGame, ServerChannel, Venue},
    game::Player,
    ids::UserId,
    text::{Arg, Phrase, phrase, typed::is_blank},
    time::Timestamp,
};

/// The pawns, in the shapes and colours of the picture.
pub const PAWNS: [&str; 4] = ["🔵", "🔶", "⬜", "🔺"];

pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::UpLeft => "↖️",
        Direction::Up => "⬆️",
        Direction::UpRight => "↗️",
        Direction::Left => "⬅️",
        Direction::Right => "➡️",
        Direction::DownLeft => "↙️",
        Direction::Down => "⬇️",
        Direction::DownRight => "↘️",
    }
}

pub fn direction(direction: Direction) -> Phrase {
    phrase!("direction", name = direction.name())
}

pub fn name(game: &HostedGame, seat: Seat) -> Arg {
    match game.player(seat) {
        Player::Person(_) if game.venue().is_between_strangers() => {
            stranger(game.member(seat).name.clone())
        }
        Player::Person(user) => user.into(),
        Player::Computer(..) if !game.is_duel() => phrase!("computer-of-four").into(),
        Player::Computer(_, level) => phrase!("computer", level = level.number()).into(),
        Player::Erased => phrase!("erased-player").into(),
    }
}

/// A mention that notifies nobody can show as a bare id, so lists use names where they are known.
pub fn listed(user: UserId, name: Option<String>) -> Arg {
    name.filter(|name| !is_blank(name)).map_or(user.into(), Arg::EscapedName)
}

/// A stranger is shown by name only, because a mention would lead to their profile.
pub fn stranger(name: Option<String>) -> Arg {
    name.filter(|name| !is_blank(name)).map_or(phrase!("stranger").into(), Arg::EscapedName)
}

/// Where a game is played. Discord cannot link to a DM between people.
pub fn place(game: &HostedGame) -> Arg {
    match game.venue() {
        Venue::Channel(ServerChannel { channel, .. }) | Venue::BotDm(channel) => channel.into(),
        Venue::EachDm => phrase!("place-dm").into(),
        Venue::Chat(_) => phrase!("place-chat").into(),
    }
}

pub fn name_in_list(game: &HostedGame, seat: Seat) -> Arg {
    match game.player(seat) {
        Player::Person(user) if !game.venue().is_between_strangers() => {
            listed(user, game.member(seat).name.clone())
        }
        _ => name(game, seat),
    }
}

/// A player with their pawn and the way that it is heading.
pub fn heading(game: &HostedGame, seat: Seat) -> Phrase {
    let way = arrow(game.terms().setup.goal(seat).direction());
    phrase!("heading", player = seated(game, seat), arrow = way)
}

/// A line for each player who is on vacation.
pub fn vacations(game: &HostedGame, now: Timestamp) -> impl Iterator<Item = Phrase> {
    game.seats().filter_map(move |seat| {
        let until = game.member(seat).away_until.filter(|&until| until > now)?;
        Some(phrase!("away", player = name(game, seat), until = Arg::Date(until)))
    })
}

pub fn colour(seat: Seat) -> Phrase {
    phrase!("colour", seat = seat.index())
}

/// A player with their pawn.
pub fn seated(game: &HostedGame, seat: Seat) -> Phrase {
    phrase!("seated", pawn = PAWNS[seat.index()], player = name(game, seat))
}

pub fn switch(on: bool) -> Phrase {
    if on { phrase!("on") } else { phrase!("off") }
}

pub fn rating(rating: Rating) -> Phrase {
    phrase!("rating", rating = rating_figure(rating), games = rating.games)
}

pub fn rating_figure(rating: Rating) -> Arg {
    let mark = if rating.is_provisional() { "?" } else { "" };
    Arg::Figure(format!("{:.0}{mark}", rating.glicko.rating))
}
