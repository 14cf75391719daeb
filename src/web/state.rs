//! What all requests share, and what a visitor may reach through it.

use std::sync::Arc;

use anyhow::Result;
use tokio::sync::Semaphore;

use super::{
    limits::Limits,
    players::Players,
    spans::{Wording, mentioned},
    visitor::Visitor,
};
use crate::{
    commands::{self, Routes},
    delivery::HostedGame,
    ids::GameId,
    protocol::{Button, CustomId, Message, Row, buttons::EditNote},
    service::{App, settings::game_language},
    site::Site,
    text::{Medium, Phrase, Voice, phrase},
};

pub struct Web {
    pub site: Site,
    pub limits: Limits,
    pub players: Players,
    board_routes: Routes,
    /// Pages use the database one at a time, so that commands keep the other of its two readers.
    pub database: Semaphore,
}

impl Web {
    pub fn new(site: Site, players: Players) -> Self {
        let (limits, board_routes) = (Limits::default(), commands::board_routes());
        Self { site, limits, players, board_routes, database: Semaphore::new(1) }
    }

    pub fn app(&self) -> &Arc<App> {
        self.players.app()
    }

    /// The game at an address, if the visitor may see it.
    pub async fn game_at(&self, address: &str, visitor: Visitor) -> Result<Option<HostedGame>> {
        match self.site.game_at(address) {
            Some(id) => self.game(id, visitor).await,
            None => Ok(None),
        }
    }

    pub async fn game(&self, id: GameId, visitor: Visitor) -> Result<Option<HostedGame>> {
        let _turn = self.database.acquire().await?;
        let game = self.app().store.read().games(&[id]).await?.pop();
        Ok(game.filter(|game| self.players.may_see(visitor.user, game)))
    }

    /// A note needs a form, which only Discord has.
    pub fn offers(&self, id: &CustomId) -> bool {
        self.board_routes.knows(id) && EditNote::read(id).is_none()
    }

    /// How to sign in.
    pub fn how_to_sign_in(&self) -> Phrase {
        match self.players {
            Players::OnDiscord(_) => phrase!("web-sign-in"),
            Players::AtTable(_) => phrase!("web-sign-in-local"),
        }
    }

    /// The language is the visitor's own, or else the game's, its server's or the browser's.
    pub async fn wording(
        &self,
        visitor: Visitor,
        game: Option<&HostedGame>,
        message: &Message,
    ) -> Result<Wording> {
        let _turn = self.database.acquire().await?;
        let mut db = self.app().store.read();
        let server = match (game, visitor.user) {
            (None, Some(user)) => db.latest_server(user).await?,
            _ => game.and_then(|game| game.venue().server()),
        };
        let [own, shared, home] = db.saved_languages(visitor.user, server).await?;
        let of_game =
            game.filter(|game| !game.venue().is_between_strangers()).and_then(game_language);
        let language = own.or(of_game).or(shared).or(home).or(visitor.language).unwrap_or_default();

        let mut wording = Wording { language, names: Default::default() };
        let labels = message.rows.iter().flat_map(Row::controls).map(|control| &control.label);
        for user in mentioned(message.text.iter().flatten().chain(labels)) {
            let name = match self.players {
                Players::OnDiscord(_) => db.saved_name(user).await?,
                Players::AtTable(_) => Some(
                    Voice { medium: Medium::Terminal, language }
                        .say(&phrase!("terminal-player", number = user.0)),
                ),
            };
            wording.names.extend(name.map(|name| (user, name)));
        }
        Ok(wording)
    }
}
