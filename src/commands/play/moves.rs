//! `/move` and `/wall`.

use daliz_render::Scene;
use daliz_rules::{Move, Orientation, PawnMove, Position, Square, Stride, Wall};

use crate::{
    commands::{
        games::choose::{candidates, choose, running_games},
        routing::{Context, Focus, Handled, Handler, Routes, Writing, command},
    },
    delivery::HostedGame,
    game::MoveRequest,
    ids::GameId,
    protocol::{Choices, Field, Message, Style, buttons::GameAction},
    service::settings::preferences,
    text::{phrase, typed},
    views::{
        naming::arrow,
        position::{picker::likely_walls, playable::Playable},
    },
};

command! {
    pub struct MovePawn("move", phrase!("command-move")) {
        to: MoveRequest = phrase!("option-to") => suggest_pawn_moves,
        game: Option<GameId> = phrase!("option-game") => running_games,
    }
    pub struct PlaceWall("wall", phrase!("command-wall")) {
        at: Wall = phrase!("option-at") => suggest_walls,
        game: Option<GameId> = phrase!("option-game") => running_games,
    }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<MovePawn, _>().one_at_a_time();
    routes.command::<PlaceWall, _>().one_at_a_time();
}

impl Handler<Writing> for MovePawn {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let game = choose(cx, self.game, &GameAction::Play(self.to)).await?;
        play(cx, game.id(), self.to).await
    }
}

impl Handler<Writing> for PlaceWall {
    async fn handle(self, cx: &mut Writing) -> Handled {
        MovePawn { to: MoveRequest::Exactly(Move::Wall(self.at)), game: self.game }.handle(cx).await
    }
}

/// Plays a pressed move. An arrow asks for confirmation if the player has that setting. The Confirm
/// button names an exact square, so it never asks again.
pub async fn press(cx: &mut Writing, game: &HostedGame, request: MoveRequest) -> Handled {
    let caller = cx.caller;
    if let (MoveRequest::Toward(_), true, Ok(to)) =
        (request, game.is_to_move(caller), request.resolve(game.position()))
        && preferences(cx.db(), caller).await?.confirm
    {
        let confirm = game
            .button(GameAction::Play(MoveRequest::Exactly(to)))
            .shown(phrase!("button-confirm"), Style::Success);

        let question = Message::from(phrase!("confirm-move", to = to))
            .board(Scene::of(game.record()).with_advice(to));
        // Confirm lies where the pad has no arrow, so that a double tap does not press it.
        return Ok(cx.before_move(game, question.row([confirm, game.back()])));
    }
    play(cx, game.id(), request).await
}

async fn play(cx: &mut Writing, game: GameId, request: MoveRequest) -> Handled {
    cx.apply(game, |game, caller, now| game.play(caller, request, now)).await
}

/// The games in which the caller could be moving. If there are several, completions offer any move
/// that is legal in one, and the command then asks which game is meant.
async fn waiting_games(cx: &mut Context, focus: &Focus) -> Handled<Vec<HostedGame>> {
    let mut games = candidates(cx, Field::from_options("game", &focus.options)?, cx.caller).await?;
    games.retain(|game| game.is_to_move(cx.caller));
    Ok(games)
}

async fn suggest_pawn_moves(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    let games = waiting_games(cx, focus).await?;
    let choices =
        |game: &HostedGame| pawn_moves(game.record().position(), &focus.typed, games.len() > 1);
    Ok(games.iter().flat_map(choices).collect())
}

async fn suggest_walls(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    let games = waiting_games(cx, focus).await?;
    Ok(games.iter().flat_map(|game| walls(game.record().position(), &focus.typed)).collect())
}

fn pawn_moves(position: &Position, text: &str, one_of_several: bool) -> Choices {
    let meant = typed::pawn_move(text).ok().and_then(|request| request.resolve(position).ok());
    let fits = |way: &PawnMove| {
        let names = [way.direction.name().to_owned(), way.to.to_string()];
        meant == Some(way.to)
            || names.iter().any(|name| name.starts_with(&text.replace(' ', "-")))
            || typed::begins_direction(text, way.direction)
    };
    let choice = |way: PawnMove| {
        let stride = match way.stride {
            _ if one_of_several => "any",
            _ if way.to == Move::Out => "out",
            Stride::Step => "step",
            Stride::Jump => "jump",
            Stride::Sidestep => "sidestep",
        };
        let (name, arrow) = (way.direction.name().to_owned(), arrow(way.direction));
        let label = phrase!(
            "suggest-move",
            name = name.clone(),
            arrow = arrow,
            stride = stride,
            to = way.to
        );
        (label, name)
    };
    position.pawn_moves().filter(fits).map(choice).collect()
}

fn walls(position: &Position, text: &str) -> Choices {
    let (meant, begun) = (typed::wall(text).ok(), text.replace(' ', ""));
    let fits = |wall: &Wall| meant == Some(*wall) || wall.to_string().starts_with(&begun);
    let choice = |wall: Wall| {
        let upright = u8::from(wall.orientation == Orientation::Vertical);
        let other = Square::new(wall.square.column() + 1 - upright, wall.square.row() + upright);
        let (first, second) = (wall.square, other.unwrap_or(wall.square));
        let label =
            phrase!("suggest-wall", wall = wall, upright = upright, first = first, second = second);
        (label, wall.to_string())
    };
    likely_walls(position).into_iter().filter(fits).map(choice).collect()
}
