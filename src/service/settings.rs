//! The settings in force: those that were saved, or else the defaults.

use anyhow::Result;
use daliz_rules::Rules;

use crate::{
    delivery::{Boards, HostedGame},
    game::TimeControl,
    ids::{ServerId, UserId},
    local_time::Zone,
    store::{Db, Defaults, Dm, Preferences},
    text::{Language, Languages},
    time::DAY,
};

pub async fn preferences(db: &mut Db, user: UserId) -> Result<Preferences> {
    let usual = Preferences {
        language: None,
        home_language: None,
        challenges: true,
        confirm: false,
        dm: Dm::Off,
        dm_channel: None,
        routine: None,
    };
    Ok(db.saved_preferences(user).await?.unwrap_or(usual))
}

pub async fn defaults(db: &mut Db, server: Option<ServerId>) -> Result<Defaults> {
    let usual = Defaults {
        language: Language::default(),
        rules: Rules::default(),
        time: TimeControl::PerMove(DAY * 3),
        threads: false,
        boards: Boards::default(),
        channel: None,
        zone: Zone::UTC,
    };
    let Some(server) = server else { return Ok(usual) };
    Ok(db.saved_defaults(server).await?.unwrap_or(usual))
}

/// The languages for public and private messages. Outside a server, the shared language is that of
/// the server of the user's newest open game, or else the user's home language.
pub async fn languages(
    db: &mut Db,
    server: Option<ServerId>,
    user: Option<UserId>,
) -> Result<Languages> {
    let nearest = match (server, user) {
        (None, Some(user)) => db.latest_server(user).await?,
        _ => server,
    };
    let [own, shared, home] = db.saved_languages(user, nearest).await?;
    let shared = if nearest.is_some() { shared } else { home }.unwrap_or_default();
    let private = own.unwrap_or(shared);
    Ok(Languages { public: if server.is_some() { shared } else { private }, private })
}

/// The game's own public language, if it has one.
pub fn game_language(game: &HostedGame) -> Option<Language> {
    game.language()?.parse().ok()
}

/// The game's own language, if `user` plays in it and has chosen none. Strangers share no message,
/// so each keeps their usual one.
pub fn game_language_for(game: &HostedGame, user: UserId) -> Option<Language> {
    let chosen = game.contact(game.seat_of(user)?)?.language;
    if chosen.is_some() || game.venue().is_between_strangers() { None } else { game_language(game) }
}
