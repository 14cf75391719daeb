//! What can be asked of one game, by command or by button.

use daliz_rules::{Move, Wall};

use super::{
    Context, Handled, Message, Options, Reply, announce::invitation, board, choose::choose, hint,
    picker, plan, reading, refusal, resign, status::status,
};
use crate::{
    game::{Aim, Denied, Game, Stage, Wish},
    ids::{GameId, Revision},
    text::{Phrase, phrase, spaced},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Play(Aim),
    /// Opens the wall picker, at this wall or at a likely one.
    TryWall(Option<Wall>),
    Board,
    Resign,
    Offer(Wish),
    Hint,
    /// With no moves, it lists the plans.
    Plan(Vec<Aim>),
}

impl Order {
    pub fn read_move(typed: Option<&str>) -> Result<Self, Phrase> {
        reading::pawn_move(typed.unwrap_or_default()).map(Self::Play)
    }

    pub fn read_wall(typed: Option<&str>) -> Result<Self, Phrase> {
        reading::wall(typed.unwrap_or_default()).map(Self::place)
    }

    pub fn place(wall: Wall) -> Self {
        Self::Play(Aim::Exactly(Move::Wall(wall)))
    }

    /// As a button carries it.
    pub fn words(&self) -> (&'static str, String) {
        match self {
            Self::Play(Aim::Exactly(Move::Wall(wall))) => ("wall", wall.to_string()),
            Self::Play(aim) => ("move", aim.to_string()),
            Self::TryWall(wall) => ("try", spaced(wall)),
            Self::Board => ("board", String::new()),
            Self::Hint => ("hint", String::new()),
            Self::Resign => ("resign", String::new()),
            Self::Offer(wish) => (wish.name(), String::new()),
            Self::Plan(line) => ("plan", spaced(line)),
        }
    }

    pub fn from_words(verb: &str, object: &str) -> Option<Self> {
        match verb {
            "wall" => Self::read_wall(Some(object)).ok(),
            "move" => Self::read_move(Some(object)).ok(),
            "try" => Some(Self::TryWall(object.parse().ok())),
            "board" => Some(Self::Board),
            "hint" => Some(Self::Hint),
            "resign" => Some(Self::Resign),
            "plan" => plan::read(Some(object)).ok(),
            _ => Wish::ALL.into_iter().find(|wish| wish.name() == verb).map(Self::Offer),
        }
    }

    /// Whether the only game that waits for the caller is the one meant.
    pub fn follows_turn(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Board | Self::Hint)
    }

    /// Whether it would mean something else in another position.
    fn goes_stale(&self) -> bool {
        matches!(self, Self::TryWall(_)) || self.writes()
    }

    fn writes(&self) -> bool {
        match self {
            Self::Play(_) | Self::Offer(_) => true,
            Self::Plan(line) => !line.is_empty(),
            Self::TryWall(_) | Self::Board | Self::Resign | Self::Hint => false,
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

pub async fn press(cx: &mut Context<'_>, id: GameId, shown: Revision, order: Order) -> Handled {
    if order.writes() {
        cx.write().await?;
    }
    let game = cx.game(id).await?;
    if order.goes_stale() && game.seat_of(cx.caller).is_none() {
        return Err(refusal::denied(&game, Denied::NotAPlayer).into());
    }
    if order.goes_stale() && game.revision != shown && game.has_begun() {
        let message = Message::from(phrase!("stale-button")).say(status(&game));
        return Ok(cx.privately(board::with_board(message, &game, cx.now)));
    }
    carry_out(cx, game, order).await
}

async fn carry_out(cx: &mut Context<'_>, game: Game, order: Order) -> Handled {
    let game = &cx.shelter(game).await?;
    let denied = |denied| refusal::denied(game, denied);
    match order {
        Order::Play(aim) => {
            game.moving_seat(cx.caller).map_err(denied)?;
            let chosen = aim
                .resolve(game.record.position())
                .map_err(|why| refusal::misaimed(game, aim, why))?;
            cx.apply(game, |game, _, now| game.play(chosen, now)).await
        }
        Order::TryWall(wall) => {
            game.moving_seat(cx.caller).map_err(denied)?;
            Ok(cx.privately(picker::show(game, wall)))
        }
        Order::Board if game.stage == Stage::Invited => Ok(cx.privately(invitation(game))),
        Order::Board if !game.has_begun() => Err(denied(Denied::Over).into()),
        Order::Board
            if game.home.channel == cx.request.place.channel && !cx.request.pressed_privately() =>
        {
            Ok(Reply::Public(board::overview(game, cx.now)))
        }
        Order::Board => Ok(cx.privately(board::overview(game, cx.now))),
        Order::Hint => hint::give(cx, game),
        Order::Resign => resign::ask(cx, game),
        Order::Offer(wish) => {
            cx.apply(game, |game, caller, now| game.offer(caller, wish, now)).await
        }
        Order::Plan(line) => plan::add(cx, game, &line).await,
    }
}
