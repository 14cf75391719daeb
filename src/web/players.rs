//! Whose games the page shows, and as whom it presses their buttons.

use std::sync::Arc;

use anyhow::Result;

use crate::{
    commands::Router,
    delivery::{HostedGame, Undelivered},
    ids::{ChannelId, Host, InteractionId, Place, UserId},
    protocol::{Action, CustomId, Reply, Request},
    service::App,
    table::Table,
};

/// A press on the page counts as one in the player's DM with the bot. No channel has this id, so
/// the outbox takes the news wherever the game is.
const PAGE: Place = Place { host: Host::Bot, channel: ChannelId(0) };

pub enum Players {
    OnDiscord(Router),
    /// Whoever is signed in plays for both people at the table.
    AtTable(Table),
}

impl Players {
    pub(super) fn app(&self) -> &Arc<App> {
        match self {
            Self::OnDiscord(router) => &router.app,
            Self::AtTable(table) => &table.app,
        }
    }

    pub(super) fn may_see(&self, user: Option<UserId>, game: &HostedGame) -> bool {
        let is_public = matches!(self, Self::OnDiscord(_)) && game.venue().server().is_some();
        game.has_begun() && (is_public || user.is_some_and(|user| game.seat_of(user).is_some()))
    }

    /// For whom a signed-in user presses a button while the page shows this game.
    pub(super) fn presser(&self, user: UserId, game: Option<&HostedGame>, id: &CustomId) -> UserId {
        match self {
            Self::OnDiscord(_) => user,
            Self::AtTable(_) => Table::actor(game, &pressed(id.clone())),
        }
    }

    pub(super) async fn press(&self, presser: UserId, id: CustomId) -> Result<Reply> {
        let router = match self {
            Self::OnDiscord(router) => router,
            Self::AtTable(table) => return Ok(table.ask(presser, pressed(id)).await?.0),
        };
        let request = Request::local(InteractionId(fastrand::u64(1..)), presser, PAGE, pressed(id));
        Ok(match router.handle(&Request { by_manager: false, ..request }).await.reply {
            Reply::Announce { message, notice, .. } => {
                router.app.reply_ended(notice, Err(Undelivered::NeedsReply));
                Reply::Public(message)
            }
            other => other,
        })
    }
}

fn pressed(id: CustomId) -> Action {
    Action::Press { id, private: true }
}
