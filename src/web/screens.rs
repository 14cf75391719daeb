//! What the page shows for a game, and after a press.

use anyhow::Result;
use daliz_engine::Level;
use daliz_render::Scene;

use super::{
    json::{Content, Key, Screen},
    navigation::{self, NewGame},
    players::Players,
    state::Web,
    visitor::Visitor,
};
use crate::{
    delivery::HostedGame,
    ids::UserId,
    protocol::{
        Attachment, Button, Control, CustomId, Message, Reply, Row,
        buttons::{Accept, GameAction, NextGame},
    },
    text::{Phrase, phrase},
    views::{
        game::{
            board::overview,
            status::{lineup, played},
        },
        position::playable::Playable,
        rounds::{move_number, numbered},
    },
};

impl Web {
    /// The front page: the next game that waits, or at the table the newest.
    pub async fn front(&self, visitor: Visitor, user: UserId) -> Result<Screen> {
        let Players::AtTable(table) = &self.players else {
            return self.press(visitor, user, None, NextGame {}.id()).await;
        };
        match table.newest_game().await? {
            Some(game) => self.show_game(visitor, &game, None).await,
            None => self.press(visitor, user, None, NewGame { level: 1, newest: 0 }.id()).await,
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
            // This is no press of Board, which would count as a visit: a forgotten page that reloads
            // by itself must not start the clock of a player whose notice has failed.
            Some(player) => {
                let mut message = overview(game, self.app().clock.now());
                message.reveal_to(player);
                message
            }
            None => {
                let message = Message {
                    rows: Vec::new(),
                    pad: None,
                    ..overview(game, self.app().clock.now())
                };
                message.lines(
                    (visitor.user.is_none() && game.outcome().is_none())
                        .then(|| self.how_to_sign_in()),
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
        let turn = self.database.acquire().await?;
        let reply = match (&self.players, NewGame::read(&id)) {
            (Players::AtTable(table), Some(NewGame { level, newest })) => {
                Reply::Public(match table.newest_game().await? {
                    Some(game) if game.id().0 != newest => overview(&game, self.app().clock.now()),
                    _ => table.new_game(Level::new(level)).await?.0,
                })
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
        if has_board
            && let Some(link) = message.board_link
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
        let mut content = Content::new(message, &wording, is_offered).await?;
        content.game = game.map(|game| self.site.address(game.id()));
        let mut screen = Screen::new(&wording, self.app().clock.now());
        if visitor.user.is_some() {
            let rows = navigation::rows(self, game).await?;
            screen.navigation =
                rows.iter().flat_map(|row| Key::of_row(row, &wording, |_| true)).collect();
        }
        Ok((screen, content))
    }
}
