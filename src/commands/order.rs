//! The commands that concern one game: choose it, then carry the order out.

use daliz_rules::Move;

use super::{
    Context, Handled, Options, Reply, board, choose::choose, plan, reading, refusal, resign,
};
use crate::{
    game::{Aim, Denied, Game},
    text::Phrase,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Play(Aim),
    Board,
    Resign,
    /// With no moves, it lists the plans.
    Plan(Vec<Move>),
}

impl Order {
    pub fn read_move(typed: Option<&str>) -> Result<Self, Phrase> {
        reading::pawn_move(typed.unwrap_or_default()).map(Self::Play)
    }

    pub fn read_wall(typed: Option<&str>) -> Result<Self, Phrase> {
        let wall = reading::wall(typed.unwrap_or_default())?;
        Ok(Self::Play(Aim::Exactly(Move::Wall(wall))))
    }

    /// Whether the only game that waits for the caller is the one meant.
    pub fn follows_turn(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Board)
    }

    fn writes(&self) -> bool {
        match self {
            Self::Play(_) => true,
            Self::Plan(line) => !line.is_empty(),
            Self::Board | Self::Resign => false,
        }
    }
}

pub async fn command(cx: &mut Context<'_>, options: &Options, order: Order) -> Handled {
    if order.writes() {
        cx.write().await?;
    }
    let game = choose(cx, options, &order).await?;
    carry_out(cx, game, order).await
}

async fn carry_out(cx: &mut Context<'_>, game: Game, order: Order) -> Handled {
    let game = &cx.shelter(game).await?;
    match order {
        Order::Play(aim) => {
            // Checked here as well, because a good refusal depends on what was aimed at.
            game.moving_seat(cx.caller).map_err(|denied| refusal::denied(game, denied))?;
            aim.resolve(game.record.position()).map_err(|why| refusal::misaimed(game, aim, why))?;
            cx.apply(game, |game, caller, now| game.play(caller, aim, now)).await
        }
        Order::Board if !game.has_begun() => {
            let denied = if game.outcome().is_some() { Denied::Over } else { Denied::NotBegun };
            Err(refusal::denied(game, denied).into())
        }
        Order::Board if game.home.channel == cx.request.place.channel => {
            Ok(Reply::Public(board::overview(game, cx.now)))
        }
        Order::Board => Ok(cx.privately(board::overview(game, cx.now))),
        Order::Resign => resign::ask(cx, game),
        Order::Plan(line) => plan::add(cx, game, &line).await,
    }
}
