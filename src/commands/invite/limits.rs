//! Limits on invitations and games, against spam and against filling the database.

use daliz_rules::Seat;

use crate::{
    club::{INVITATION_COOLDOWN, next_invitation_at},
    commands::routing::{Context, Handled},
    delivery::{HostedGame, Venue},
    ids::UserId,
    service::settings,
    store::Among,
    text::phrase,
};

const MOST_INVITATIONS: usize = 10;
const MOST_GAMES: usize = 50;

pub async fn check_room(cx: &mut Context, user: UserId) -> Handled<()> {
    room_among(&cx.db().open_games(user, Among::All).await?, user)
}

pub async fn has_room(cx: &mut Context, user: UserId) -> Handled<bool> {
    Ok(room_among(&cx.db().open_games(user, Among::All).await?, user).is_ok())
}

fn room_among(games: &[HostedGame], user: UserId) -> Handled<()> {
    if games
        .iter()
        .filter(|game| game.has_begun() && game.terms().contest.rules().counts_towards_limit)
        .count()
        >= MOST_GAMES
    {
        return Err(phrase!("too-many-games", player = user, most = MOST_GAMES).into());
    }
    Ok(())
}

/// Checks the caller's own limits, and returns the invitations that they have made or received.
pub async fn check_may_invite(cx: &mut Context) -> Handled<Vec<HostedGame>> {
    let caller = cx.caller;
    let mut games = cx.db().open_games(caller, Among::All).await?;
    room_among(&games, caller)?;
    games.retain(|game| game.is_invitation());
    let own = games.iter().filter(|game| game.seat_of(caller) == Some(Seat::FIRST));
    if own.count() >= MOST_INVITATIONS {
        return Err(phrase!("too-many-invitations", most = MOST_INVITATIONS).into());
    }
    Ok(games)
}

/// Invitations between strangers are counted apart, or a refusal would show who the stranger is.
pub async fn check_opponent(
    cx: &mut Context,
    venue: Venue,
    opponent: UserId,
    invitations: &[HostedGame],
) -> Handled<()> {
    let (caller, now, as_strangers) = (cx.caller, cx.now, venue.is_between_strangers());
    if !settings::preferences(cx.db(), opponent).await?.challenges {
        return Err(phrase!("takes-no-challenges", player = opponent).into());
    }
    let mut alike =
        invitations.iter().filter(|game| (game.venue().is_between_strangers()) == as_strangers);
    if alike.any(|game| !game.terms().open && game.seat_of(opponent).is_some()) {
        return Err(phrase!("already-invited", player = opponent).into());
    }
    let recent = cx.db().turned_down(venue, [caller, opponent], now - INVITATION_COOLDOWN).await?;
    if let Some(when) = next_invitation_at(&recent) {
        return Err(phrase!("too-soon", player = opponent, when = when).into());
    }
    check_room(cx, opponent).await
}
