//! Giving a game its thread, and only one.

use std::sync::Arc;

use super::messenger::{Messenger, NewThread, Undelivered};
use crate::{
    game::{Game, Thread},
    ids::ChannelId,
    service::App,
    text::{Arg, Language, phrase},
};

/// Returns None where Discord does not allow one.
pub async fn open_thread(
    app: &Arc<App>,
    messenger: &impl Messenger,
    game: &Game,
    language: Language,
) -> Result<Option<ChannelId>, Undelivered> {
    let Some((server, parent)) = game.scope().server().zip(game.venue().channel) else {
        return Ok(None);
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
        if game.venue().thread == Thread::Requested
            && let Some(found) = messenger.find_thread(&thread).await?
        {
            return Ok(found);
        }
        let mut tx = app.begin().await?;
        tx.change(game.id(), |game, _| game.request_thread()).await?;
        tx.commit().await?;
        messenger.open_thread(&thread).await
    };
    match opened.await {
        Err(Undelivered::Closed(_) | Undelivered::Refused(_)) => Ok(None),
        opened => opened.map(Some),
    }
}
