//! Giving a game its thread, and only one, within Discord's limit on new threads.

use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use parking_lot::Mutex;

use super::messenger::{Messenger, NewThread};
use crate::{
    delivery::{HostedGame, ServerChannel, Thread, Undelivered},
    ids::ServerId,
    service::{App, REPLY_GRACE},
    text::{Arg, Language, phrase},
};

/// Discord lets a server open about 50 threads in five minutes. The bot stays below that, and a
/// tournament leaves some of the bot's to other games.
const WINDOW: Duration = Duration::from_secs(305);
const MOST_THREADS: usize = 48;
const MOST_FOR_ROUNDS: usize = 40;
/// A game outside a tournament waits at most this long for its thread.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// The threads that each server has opened lately. Moments are uptimes.
#[derive(Default)]
pub struct ThreadLimits(Mutex<HashMap<ServerId, Recent>>);

#[derive(Default)]
struct Recent {
    opened: VecDeque<Duration>,
    limited_until: Duration,
    is_logged: bool,
}

impl ThreadLimits {
    /// Counts a new thread, or says how long it must wait.
    fn take(&self, server: ServerId, most: usize, now: Duration) -> Result<(), Duration> {
        let mut servers = self.0.lock();
        servers.retain(|_, it| {
            it.opened.retain(|&at| now < at + WINDOW);
            !it.opened.is_empty() || now < it.limited_until
        });
        let recent = servers.entry(server).or_default();
        let is_full_until = recent.opened.iter().rev().nth(most - 1).map(|&at| at + WINDOW);
        let wait = is_full_until.unwrap_or_default().max(recent.limited_until).saturating_sub(now);
        if wait.is_zero() {
            recent.opened.push_back(now);
            return Ok(());
        }
        if wait > REPLY_GRACE && !std::mem::replace(&mut recent.is_logged, true) {
            tracing::warn!(%server, "Discord's limit on new threads holds up a server's for {} s", wait.as_secs());
        }
        Err(wait)
    }

    /// Discord has refused the thread that was last counted.
    fn obey(&self, server: ServerId, until: Duration) {
        let mut servers = self.0.lock();
        let recent = servers.entry(server).or_default();
        recent.opened.pop_back();
        recent.limited_until = until;
    }
}

/// Moves the game into a new thread, or leaves it without one where Discord does not allow that.
pub async fn open_thread(
    app: &Arc<App>,
    messenger: &impl Messenger,
    limits: &ThreadLimits,
    game: &HostedGame,
    language: Language,
) -> Result<(), Undelivered> {
    let Some(ServerChannel { server, channel: parent, .. }) = game.venue().server_channel() else {
        return Ok(());
    };
    let title = |names: Vec<String>| {
        let (count, names) = (names.len(), Arg::list(names.into_iter().map(Arg::Name)));
        phrase!("thread-title", game = game.id(), count = count, names = names)
    };
    let names: Option<_> = game.members().iter().map(|member| member.name.clone()).collect();
    let thread = NewThread {
        server,
        parent,
        owner: app.me,
        title: title(names.unwrap_or_default()),
        bare_title: title(Vec::new()),
        language,
    };
    let is_of_round = game.terms().contest.rules().is_announced_by_round;
    let most = if is_of_round { MOST_FOR_ROUNDS } else { MOST_THREADS };
    let opened = async {
        // Discord has no nonce for threads, so each request is on record before it is made.
        if game.venue().thread() == Thread::Requested {
            if let Some(found) = messenger.find_thread(&thread).await? {
                return Ok(found);
            }
            set_requested(app, game, false).await?;
        }
        limits.take(server, most, app.clock.uptime()).map_err(Undelivered::Limited)?;
        set_requested(app, game, true).await?;
        let opened = messenger.open_thread(&thread).await;
        if let Err(Undelivered::Limited(wait)) = opened {
            limits.obey(server, app.clock.uptime() + wait);
            set_requested(app, game, false).await?;
        }
        opened
    };
    let thread = match opened.await {
        Ok(thread) => Some(thread),
        // The players of any other game are there now, so it begins in the channel instead.
        Err(Undelivered::Limited(wait)) if wait > LONGEST_WAIT && !is_of_round => None,
        // Threads have a limit of their own, which must not hold up the channel's posts.
        Err(Undelivered::Limited(wait)) => {
            return Err(Undelivered::Postponed(wait.min(REPLY_GRACE)));
        }
        Err(why) if why.may_pass() => return Err(why),
        Err(_) => None,
    };
    let mut tx = app.begin().await?;
    tx.change_hosted(game.id(), |game, now| game.enter_thread(thread, now)).await?;
    Ok(tx.commit().await?)
}

async fn set_requested(
    app: &Arc<App>,
    game: &HostedGame,
    is_requested: bool,
) -> anyhow::Result<()> {
    let mut tx = app.begin().await?;
    tx.change_hosted(game.id(), |game, _| game.set_thread_requested(is_requested)).await?;
    tx.commit().await
}
