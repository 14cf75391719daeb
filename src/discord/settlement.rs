//! What a notice's fate means for the database.

use anyhow::Result;

use crate::{
    Timestamp,
    game::{Game, Thread},
    ids::{ChannelId, UserId},
    store::{self, Db, Notice},
};

#[derive(Clone, Copy, Debug)]
pub enum Fate {
    /// The reply to the command carried it.
    Replied,
    Posted {
        at: Timestamp,
    },
    SentByDm {
        at: Timestamp,
        user: UserId,
        channel: ChannelId,
    },
    /// The game has got its thread, or must do without, and the notice is yet to be posted.
    Housed(Option<ChannelId>),
    /// Outdated, or beyond delivering.
    Dropped,
    /// The channel is there, but will not take this message.
    Refused,
    ChannelLost(ChannelId),
    DmClosed(UserId),
    RetryAt(Timestamp),
}

pub async fn settle(db: &mut Db, reports: &[(Notice, Fate)]) -> Result<()> {
    let replied = reports.iter().filter(|(_, fate)| matches!(fate, Fate::Replied));
    db.settle_replies(&replied.map(|&(notice, _)| notice).collect::<Vec<_>>()).await?;
    for (notice, fate) in reports {
        settle_one(db, notice, *fate).await?;
    }
    Ok(())
}

async fn settle_one(db: &mut Db, notice: &Notice, fate: Fate) -> Result<()> {
    let tell = |game: &mut Game, at| {
        if notice.news.summons(game).is_some() {
            game.tell(at);
        }
    };
    match fate {
        Fate::RetryAt(due) => return db.reschedule_notice(notice, due).await,
        Fate::Dropped => {}
        Fate::Replied => return Ok(()),
        Fate::Refused => {
            // The turn is announced again when a player next uses the game.
            amend(db, notice, |game| {
                game.channel_lost |= game.mover().is_some() && !game.timer.told
            })
            .await?;
        }
        Fate::Posted { at } => {
            let arrived = |game: &mut Game| {
                game.channel_lost = false;
                tell(game, at);
            };
            amend(db, notice, arrived).await?;
        }
        Fate::SentByDm { at, user, channel } => {
            db.note_dm(user, Some(channel)).await?;
            amend(db, notice, |game| tell(game, at)).await?;
        }
        Fate::DmClosed(user) => db.note_dm(user, None).await?,
        Fate::Housed(thread) => {
            let house = |game: &mut Game| {
                game.thread = thread.map_or(Thread::None, |_| Thread::Under(game.home.channel));
                game.home.channel = thread.unwrap_or(game.home.channel);
            };
            amend(db, notice, house).await?;
            return db.reschedule_notice(notice, Timestamp(0)).await;
        }
        Fate::ChannelLost(lost) => return rehouse(db, notice, lost).await,
    }
    db.remove_notice(notice.id).await
}

/// Moves the game to another channel, if one is known, and sends the notice after it.
async fn rehouse(db: &mut Db, notice: &Notice, lost: ChannelId) -> Result<()> {
    let change = |game: &mut Game| {
        if game.home.channel == lost {
            let parent = std::mem::replace(&mut game.thread, Thread::None).parent();
            game.home.channel = notice.fallback.or(parent).unwrap_or(lost);
            game.channel_lost = game.home.channel == lost;
        }
    };
    match amend(db, notice, change).await? {
        Some(game) if game.home.channel != lost => {
            return db.reschedule_notice(&Notice { fallback: None, ..*notice }, Timestamp(0)).await;
        }
        // Nobody will use a finished game again and so give it a channel.
        Some(game) if game.outcome().is_some() && game.home.server.is_some() => {
            db.owe_by_dm(notice.id, &notice.news.audience(&game)).await?;
        }
        _ => {}
    }
    db.remove_notice(notice.id).await
}

/// Returns the game as it has become.
async fn amend(
    db: &mut Db,
    notice: &Notice,
    change: impl FnOnce(&mut Game),
) -> Result<Option<Game>> {
    let loaded = match db.game(notice.game).await {
        Ok(Some(game)) => game,
        Err(error) if store::is_unavailable(&error) => return Err(error),
        // A game that is gone or damaged must not hold up the rest of the batch.
        Ok(None) | Err(_) => return Ok(None),
    };
    let mut game = loaded.clone();
    change(&mut game);
    if game != loaded {
        db.save_game(&loaded, &game).await?;
    }
    Ok(Some(game))
}
