//! One attempt at one job. Every message that the bot sends unasked goes out through here.

use std::{sync::Arc, time::Duration};

use super::{
    compose::{Outgoing, compose},
    messenger::Messenger,
    threads::ThreadLimits,
};
use crate::{
    delivery::{Delivery, Destination, Subject, Undelivered},
    ids::{ChannelId, UserId},
    service::{App, settings},
    store::Job,
};

/// A job waits so long for its game's earlier message, and then leaves the channel to other games.
const PATIENCE_WITH_EARLIER: Duration = Duration::from_secs(2);

pub async fn attempt(
    app: &Arc<App>,
    messenger: &impl Messenger,
    threads: &ThreadLimits,
    job: &Job,
) -> Delivery {
    if let Subject::Tidy { message, action, give_up_at, needs_token } = job.subject {
        return match job.to {
            Destination::Channel(channel) if app.clock.now() < give_up_at => {
                messenger.tidy(channel, message, action, needs_token).await
            }
            _ => Err(Undelivered::Outdated),
        };
    }
    // Hundreds of tidying jobs run at once, and their tasks stay small only if this is boxed.
    Box::pin(attempt_message(app, messenger, threads, job)).await
}

async fn attempt_message(
    app: &Arc<App>,
    messenger: &impl Messenger,
    threads: &ThreadLimits,
    job: &Job,
) -> Delivery {
    // A game's messages in its channel keep their order, whether replies or the outbox send them.
    let place = match (&job.subject, job.to) {
        (Subject::News { game, .. }, Destination::Channel(_)) => Some(app.post_order.join(*game)),
        _ => None,
    };
    if let Some(place) = &place {
        tokio::select! {
            biased;
            () = place.wait() => {}
            () = app.clock.sleep(PATIENCE_WITH_EARLIER) => return Err(Undelivered::Postponed(PATIENCE_WITH_EARLIER)),
        }
        // A slow reply may have carried this very job meanwhile.
        if app.is_carried(job.id).await? {
            return Err(Undelivered::Outdated);
        }
    }
    let outgoing = compose(app, messenger, threads, job).await?;
    let user = match job.to {
        Destination::Channel(channel) if outgoing.needs_reply => {
            return messenger.follow_up(job.id, channel, outgoing.message, outgoing.language).await;
        }
        Destination::Channel(channel) => return send(messenger, channel, &outgoing).await,
        Destination::Dm(user) => user,
    };
    match send_dm(app, messenger, user, &outgoing).await {
        Err(Undelivered::BotFlagged) if outgoing.outlasts_flag => {
            Err(Undelivered::Postponed(Undelivered::RETRY_WHILE_FLAGGED))
        }
        delivery => delivery,
    }
}

async fn send_dm(
    app: &App,
    messenger: &impl Messenger,
    user: UserId,
    outgoing: &Outgoing,
) -> Delivery {
    let remembered = settings::preferences(&mut app.store.read(), user).await?.dm_channel;
    if let Some(channel) = remembered {
        match send(messenger, channel, outgoing).await {
            // The remembered channel is no good, but one that is opened afresh may be.
            Err(Undelivered::Closed(_)) => {}
            delivery => return delivery,
        }
    }
    send(messenger, messenger.open_dm(user).await?, outgoing).await
}

async fn send(messenger: &impl Messenger, channel: ChannelId, outgoing: &Outgoing) -> Delivery {
    let Outgoing { message, language, nonce, replaces, replaces_if_closed, .. } = outgoing;
    if let Some(old) = *replaces {
        match messenger.edit(channel, old, message.clone(), *language).await {
            // Someone has deleted the old message, or the bot cannot reach it.
            Err(why) if !why.may_pass() && !outgoing.only_edits => {}
            delivery => return delivery,
        }
    }
    let posted = messenger.post(channel, message.clone(), *language, nonce.clone()).await;
    if let (Some(old), Err(Undelivered::Closed(_))) = (*replaces_if_closed, &posted) {
        // An edit notifies nobody, so the turn stays untold, but the game can go on.
        let _ = messenger.edit(channel, old, message.clone(), *language).await;
    }
    posted
}
