//! The buttons at the foot of the page, which lead to another game or to a puzzle.

use anyhow::Result;
use daliz_engine::Level;

use super::{players::Players, state::Web};
use crate::{
    delivery::HostedGame,
    protocol::{
        Button, Message, Row, Style, button,
        buttons::{AnotherPuzzle, GameAction, NextGame, Skip},
    },
    table::Table,
    text::phrase,
    views::position::playable::Playable,
};

button! {
    /// Starts a game at the table, where level 0 is for two people. It does so only while `newest` is
    /// the number of the newest game, so that a repeated press starts no second one.
    pub struct NewGame("new") { level: u8, newest: u64 }
}

pub async fn rows(web: &Web, shown: Option<&HostedGame>) -> Result<Vec<Row>> {
    let games = match &web.players {
        Players::OnDiscord(_) => {
            let next = shown.map_or(NextGame {}.id(), |game| Skip { game: game.id() }.id());
            Message::default().row([next.shown(phrase!("button-next-game"), Style::Secondary)])
        }
        Players::AtTable(table) => table_menu(table, shown).await?,
    };
    Ok(games.row([AnotherPuzzle {}.shown(phrase!("web-puzzle"), Style::Secondary)]).rows)
}

/// A new game at each level, and then the unfinished games other than the one shown.
async fn table_menu(table: &Table, shown: Option<&HostedGame>) -> Result<Message> {
    let games = table.games().await?;
    let newest = games.last().map_or(0, |game| game.id().0);
    let levels = Level::ALL.map(|it| (it.number(), phrase!("computer", level = it.number())));
    let new = (levels.into_iter().chain([(0, phrase!("web-two-players"))]))
        .map(|(level, label)| NewGame { level, newest }.shown(label, Style::Secondary));
    let is_left = |game: &&HostedGame| {
        game.outcome().is_none() && shown.is_none_or(|shown| shown.id() != game.id())
    };
    let unfinished = games.iter().rev().filter(is_left).map(|game| {
        let label = phrase!("web-resume", game = game.id());
        game.button(GameAction::Board).shown(label, Style::Secondary)
    });
    Ok(Message::default().menu(phrase!("web-new-game"), new.chain(unfinished)))
}
