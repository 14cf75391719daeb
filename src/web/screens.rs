//! What the page shows for a game, and after a press.

use std::sync::Arc;

use anyhow::Result;
use daliz_engine::Level;
use daliz_render::Scene;
use tokio::sync::Semaphore;

use super::{
    limits::Limits,
    players::Players,
    screen::{Content, Key, Screen},
    spans::{Wording, mentioned},
    visitor::Visitor,
};
use crate::{
    commands::{self, Routes},
    delivery::HostedGame,
    ids::{GameId, UserId},
    protocol::{
        Attachment, Button, Control, CustomId, Message, Reply, Row, Style, button,
        buttons::{Accept, AnotherPuzzle, EditNote, GameAction, NextGame},
    },
    service::{App, settings::game_language},
    site::Site,
    text::{Medium, Phrase, Voice, phrase},
    views::{
        game::{
            board::overview,
            status::{lineup, played},
        },
        position::playable::Playable,
        rounds::{move_number, numbered},
    },
};

/// Pages read on one of the store's two connections at a time, so that commands keep the other.
const READS_AT_ONCE: usize = 1;
const PRESSES_AT_ONCE: usize = 4;

button! {
    /// Starts a game at the table. Level 0 is for two people.
    struct NewGame("new") { level: u8 }
}

pub struct Web {
    pub site: Site,
    pub limits: Limits,
    players: Players,
    board_routes: Routes,
    pub reads: Semaphore,
    presses: Semaphore,
}

impl Web {
    pub fn new(site: Site, players: Players, limits: Limits) -> Self {
        let (reads, presses) = (Semaphore::new(READS_AT_ONCE), Semaphore::new(PRESSES_AT_ONCE));
        Self { site, limits, players, board_routes: commands::board_routes(), reads, presses }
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

    async fn game(&self, id: GameId, visitor: Visitor) -> Result<Option<HostedGame>> {
        let _turn = self.reads.acquire().await?;
        let game = self.app().store.read().games(&[id]).await?.pop();
        Ok(game.filter(|game| self.players.may_see(visitor.user, game)))
    }

    /// A note needs a form, which only Discord has.
    fn offers(&self, id: &CustomId) -> bool {
        self.board_routes.knows(id) && EditNote::read(id).is_none()
    }

    /// How to sign in.
    pub fn way_in(&self) -> Phrase {
        match self.players {
            Players::OnDiscord(_) => phrase!("web-sign-in"),
            Players::AtTable(_) => phrase!("web-sign-in-local"),
        }
    }

    /// The front page: the next game that waits, or at the table the newest.
    pub async fn front(&self, visitor: Visitor, user: UserId) -> Result<Screen> {
        let Players::AtTable(table) = &self.players else {
            return self.press(visitor, user, None, NextGame {}.id()).await;
        };
        match table.newest_game().await? {
            Some(game) => self.show_game(visitor, &game, None).await,
            None => self.press(visitor, user, None, NewGame { level: 1 }.id()).await,
        }
    }

    /// A game after so many plies, or as it stands.
    pub async fn show_game(
        &self,
        visitor: Visitor,
        game: &HostedGame,
        ply: Option<usize>,
    ) -> Result<Screen> {
        let (record, board) = (game.record(), game.button(GameAction::Board));
        let last = record.moves().len();
        let ply = ply.map_or(last, |ply| ply.min(last));
        let player = visitor.user.filter(|&user| game.seat_of(user).is_some());
        let player = player.map(|user| self.players.presser(user, Some(game), &board));
        let message = match player {
            _ if ply < last => Message::from(lineup(game))
                .lines(ply.checked_sub(1).map(|previous| played(game, previous)))
                .board(Scene::at(record, ply)),
            Some(player) => {
                let _turn = self.reads.acquire().await?;
                self.players.press(player, board).await?.into_message().await?
            }
            None => {
                let message = Message {
                    rows: Vec::new(),
                    pad: None,
                    ..overview(game, self.app().clock.now())
                };
                message.lines(
                    (visitor.user.is_none() && game.outcome().is_none()).then(|| self.way_in()),
                )
            }
        };
        let (mut screen, mut content) = self.present(visitor, Some(game), &message).await?;
        if !player.is_some_and(|player| game.is_to_move(player)) {
            content.lock_board();
        }
        let written = |ply: usize| match ply == 0
            || move_number(record, ply) > move_number(record, ply - 1)
        {
            true => numbered(record, ply..ply + 1),
            false => record.moves()[ply].to_string(),
        };
        (content.is_live, content.ply, content.moves) =
            (ply == last, ply, (0..last).map(written).collect());
        screen.content = Some(content);
        Ok(screen)
    }

    /// Presses a button while the page shows `game`.
    pub async fn press(
        &self,
        visitor: Visitor,
        user: UserId,
        game: Option<&HostedGame>,
        id: CustomId,
    ) -> Result<Screen> {
        let turn = self.presses.acquire().await?;
        let reply = match (&self.players, NewGame::read(&id)) {
            (Players::AtTable(table), Some(NewGame { level })) => {
                Reply::Public(table.new_game(Level::new(level)).await?.0)
            }
            _ if self.offers(&id) => {
                self.players.press(self.players.presser(user, game, &id), id).await?
            }
            _ => Reply::Private(phrase!("unknown-button").into()),
        };
        drop(turn);
        let is_refusal = matches!(reply, Reply::Private(_));
        let mut message = reply.into_message().await?;

        // An answer with a game's own board is written for Discord, and may lack its buttons.
        let has_board = message.attachments.iter().any(|it| matches!(it, Attachment::Board(_)));
        if let Some(link) = message.board_link.filter(|_| has_board)
            && let Some(game) = self.game(link.game, visitor).await?
        {
            let mut screen = self.show_game(visitor, &game, None).await?;
            let first = message.text.first().and_then(|line| line.first());
            if let Some(remark) = first.filter(|&it| is_refusal || *it == phrase!("stale-button")) {
                screen.remark = self.remark(visitor, Some(&game), remark.clone()).await?.remark;
            }
            return Ok(screen);
        }
        let mut buttons =
            message.rows.iter().flat_map(Row::controls).filter_map(|it| it.id.as_ref());
        if buttons.any(|id| Accept::read(id).is_some()) {
            message = message.line(phrase!("web-answer-in-discord"));
        }
        self.show(visitor, game, &message).await
    }

    pub async fn remark(
        &self,
        visitor: Visitor,
        game: Option<&HostedGame>,
        remark: Phrase,
    ) -> Result<Screen> {
        self.show(visitor, game, &remark.into()).await
    }

    async fn show(
        &self,
        visitor: Visitor,
        game: Option<&HostedGame>,
        message: &Message,
    ) -> Result<Screen> {
        let (mut screen, content) = self.present(visitor, game, message).await?;
        if content.is_only_text() {
            screen.remark = content.into_lines();
        } else {
            screen.content = Some(content);
        }
        Ok(screen)
    }

    async fn present(
        &self,
        visitor: Visitor,
        game: Option<&HostedGame>,
        message: &Message,
    ) -> Result<(Screen, Content)> {
        let wording = self.wording(visitor, game, message).await?;
        let is_offered = |control: &Control| control.id.as_ref().is_none_or(|id| self.offers(id));
        let mut content = Content::new(message, &wording, is_offered);
        content.game = game.map(|game| self.site.address(game.id()));
        let mut screen = Screen::new(&wording, self.app().clock.now());
        if visitor.user.is_some() {
            screen.ways =
                self.ways().iter().flat_map(|row| Key::of_row(row, &wording, |_| true)).collect();
        }
        Ok((screen, content))
    }

    fn ways(&self) -> Vec<Row> {
        let new_game = |level: u8| {
            let label = if level == 0 {
                phrase!("web-two-players")
            } else {
                phrase!("computer", level = level)
            };
            NewGame { level }.shown(label, Style::Secondary)
        };
        let onward = match self.players {
            Players::OnDiscord(_) => Message::default()
                .row([NextGame {}.shown(phrase!("button-next-game"), Style::Secondary)]),
            Players::AtTable(_) => {
                let levels = Level::ALL.map(Level::number).into_iter().chain([0]);
                Message::default().menu(phrase!("web-new-game"), levels.map(new_game))
            }
        };
        onward.row([AnotherPuzzle {}.shown(phrase!("web-puzzle"), Style::Secondary)]).rows
    }

    /// The language is the visitor's own, or else the game's, its server's or the browser's.
    async fn wording(
        &self,
        visitor: Visitor,
        game: Option<&HostedGame>,
        message: &Message,
    ) -> Result<Wording> {
        let _turn = self.reads.acquire().await?;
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
