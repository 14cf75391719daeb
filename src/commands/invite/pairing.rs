//! Answering an open challenge with a matching one that waits.

use super::limits::has_room;
use crate::{
    commands::routing::{Context, Handled, Writing},
    delivery::{HostedGame, Thread, Whereabouts},
    game::{First, Handicap, Terms},
    ids::{GameId, ServerId},
    service::NewGame,
};

/// The oldest challenge that the caller can accept instead of making `new`. `thread` is their
/// `thread` option. It runs in the transaction, so of two challenges made at once the second finds
/// the first.
pub async fn find_match(
    cx: &mut Writing,
    new: &NewGame,
    thread: Option<bool>,
) -> Handled<Option<GameId>> {
    let (Some(server), true) = (new.venue.server(), new.terms.open) else { return Ok(None) };
    // A handicap suits two particular people, so it is only ever accepted by hand.
    if Handicap::is_in(new.terms.setup) {
        return Ok(None);
    }

    let channels = cx.request.visible_channels();
    for id in cx.db().open_challenges_like(server, &channels, new.terms).await? {
        // `games` skips a damaged game, whereas `game` would fail the command.
        let Some(waiting) = cx.db().games(&[id]).await?.pop() else { continue };
        if waiting.rematch_of().is_none()
            && !Handicap::is_in(waiting.terms().setup)
            && waiting.seat_of(cx.caller).is_none()
            && wishes_agree(cx, waiting.terms(), new.terms)
            && thread.is_none_or(|wanted| grants_thread_wish(&waiting, new, wanted))
            && players_are_ready(cx, server, &waiting).await?
        {
            return Ok(Some(id));
        }
    }
    Ok(None)
}

/// Whether both get the first move and the language that they asked for.
fn wishes_agree(cx: &Context, waiting: Terms, new: Terms) -> bool {
    let language = |terms: Terms| terms.language.unwrap_or(cx.languages.public.code());
    language(waiting) == language(new)
        && matches!(
            (waiting.first, new.first),
            (First::Lot, First::Lot) | (First::Me, First::Opponent) | (First::Opponent, First::Me)
        )
}

/// Whether a waiting game fits the caller's `thread` option. An option that could not be met here
/// anyway, such as a thread within a thread, is ignored.
fn grants_thread_wish(waiting: &HostedGame, new: &NewGame, wanted: bool) -> bool {
    let venue = waiting.venue();
    wanted == (venue.thread() == Thread::Wanted)
        || (venue.channel(), venue.thread()) == (new.venue.channel(), new.venue.thread())
}

/// Whether everyone who waits is known to see the game's channel, and has room for the game.
async fn players_are_ready(
    cx: &mut Context,
    server: ServerId,
    waiting: &HostedGame,
) -> Handled<bool> {
    if !waiting.seats().all(|seat| waiting.whereabouts(seat) == Whereabouts::GameChannel) {
        return Ok(false);
    }
    for user in waiting.people().collect::<Vec<_>>() {
        if cx.db().has_departed(server, user).await? || !has_room(cx, user).await? {
            return Ok(false);
        }
    }
    Ok(true)
}
