//! `/challenge anywhere:true`: finding a stranger in the pool.

use daliz_rules::{Rules, Seat};

use super::limits;
use crate::{
    club::RatingPool,
    commands::routing::{Context, Handled, MayWrite},
    delivery::{HostedGame, Undelivered, Venue},
    game::{Game, Player, Terms},
    ids::{GameId, Host, UserId},
    protocol::Message,
    service::{NewGame, settings},
    store::Preferences,
    text::phrase,
    views::game::invitation,
};

pub async fn seek(cx: &mut MayWrite, terms: Terms) -> Handled {
    // A seek that will be refused anyway must not cost a DM.
    check(cx, terms).await?;
    Ok(cx.later(move |cx| Box::pin(greet_and_pair(cx, terms))))
}

/// Checks that the caller may seek, and returns other people's seeks on these terms.
async fn check(cx: &mut Context, terms: Terms) -> Handled<Vec<HostedGame>> {
    let seeks = cx.db().seeks(terms).await?;
    if let Some(own) = seeks.iter().find(|seek| seek.seat_of(cx.caller).is_some()) {
        return Err(waiting(cx, own).into());
    }
    limits::check_may_invite(cx).await?;
    Ok(seeks)
}

/// The answer while a seek waits. It offers the computer, except in a chat, where the bot cannot
/// post its moves.
fn waiting(cx: &Context, seek: &HostedGame) -> Message {
    invitation::seek(seek, cx.now, cx.place.host != Host::Others)
}

async fn greet_and_pair(cx: &mut MayWrite, terms: Terms) -> Handled<Message> {
    let caller = cx.caller;
    let greeting = Message { quiet: true, ..phrase!("seek-greeting").into() };

    let greeting = match cx.discord().greet(caller, greeting, cx.languages.private).await {
        Ok(arrival) => arrival,
        Err(Undelivered::BotFlagged) => return Err(phrase!("seek-bot-flagged").into()),
        Err(why) if why.may_pass() => return Err(phrase!("seek-dms-unchecked").into()),
        Err(_) => return Err(phrase!("seek-needs-dms").into()),
    };
    let home = cx.place.server().map(|_| cx.languages.public);
    let cx = cx.begin().await?;
    let tx = cx.tx();
    let old = settings::preferences(tx, caller).await?;
    let home_language = home.or(old.home_language);
    tx.save_preferences(
        caller,
        Preferences { dm_channel: Some(greeting.channel), home_language, ..old },
    )
    .await?;
    let seeks = check(cx, terms).await?;
    let Some(id) = nearest(cx, terms.setup.rules(), &seeks).await? else {
        let players = vec![Player::Person(caller)];
        let new = NewGame { venue: Venue::EachDm, terms, players, rematch_of: None };
        let open = |game: &mut HostedGame, now| {
            game.record_greeting(greeting);
            game.apply(now, Game::invite);
        };
        let created = cx.tx().create(None, new, open).await?;
        return Ok(waiting(cx, &created.game));
    };
    let tx = cx.tx();
    let newcomer = tx.participant(Player::Person(caller)).await?;
    let join = |game: &mut HostedGame, now| {
        game.record_greeting(greeting);
        game.accept(newcomer, None, &mut fastrand::Rng::new(), now)
    };
    match tx.change_hosted(id, join).await? {
        Some(changed) if changed.value.is_ok() => Ok(phrase!("seek-paired", game = id).into()),
        _ => Err(anyhow::anyhow!("seek {id} cannot be accepted").into()),
    }
}

/// The seek whose player is rated nearest to the caller, and of equals the oldest.
async fn nearest(cx: &mut Context, rules: Rules, seeks: &[HostedGame]) -> Handled<Option<GameId>> {
    let caller = cx.caller;
    let own = cx.db().rating(RatingPool::Strangers, rules, caller).await?.unwrap_or_default();
    let mut best: Option<(f64, GameId)> = None;
    for seek in seeks.iter().filter(|seek| seek.expiry() > Some(cx.now)).collect::<Vec<_>>() {
        let Some(user) = seek.player(Seat::FIRST).person() else { continue };
        if can_meet(cx, user).await? {
            let theirs =
                cx.db().rating(RatingPool::Strangers, rules, user).await?.unwrap_or_default();
            let gap = (own.glicko.rating - theirs.glicko.rating).abs();
            if best.is_none_or(|(least, _)| gap < least) {
                best = Some((gap, seek.id()));
            }
        }
    }
    Ok(best.map(|(_, id)| id))
}

/// Whether a game between the caller and this stranger may begin.
pub async fn can_meet(cx: &mut Context, stranger: UserId) -> Handled<bool> {
    let caller = cx.caller;
    Ok(!cx.db().are_kept_apart(caller, stranger).await? && limits::has_room(cx, stranger).await?)
}
