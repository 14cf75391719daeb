//! Giving a game its thread, and only one.

use std::sync::Arc;

use super::messenger::{Messenger, NewThread};
use crate::{
    delivery::{HostedGame, ServerChannel, Thread, Undelivered},
    service::{App, REPLY_GRACE},
    text::{Arg, Language, phrase},
};

/// Moves the game into a new thread, or leaves it without one where Discord does not allow that.
pub async fn open_thread(
    app: &Arc<App>,
    messenger: &impl Messenger,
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
    let opened = async {
        // Discord has no nonce for threads, so the attempt is on record before it is made.
        if game.venue().thread() == Thread::Requested
            && let Some(found) = messenger.find_thread(&thread).await?
        {
            return Ok(found);
        }
        let mut tx = app.begin().await?;
        tx.change_hosted(game.id(), |game, _| game.request_thread()).await?;
        tx.commit().await?;
        messenger.open_thread(&thread).await
    };
    let thread = match opened.await {
        Ok(thread) => Some(thread),
        // Threads have a limit of their own, which must not hold up the channel's posts.
        Err(Undelivered::Limited(wait)) => {
            return Err(Undelivered::Postponed(wait.min(REPLY_GRACE)));
        }
        Err(why) if why.may_pass() => return Err(why),
        Err(_) => None,
    };
    let mut tx = app.begin().await?;
    tx.change_hosted(game.id(), |game, _| game.enter_thread(thread)).await?;
    Ok(tx.commit().await?)
}
