//! Autocomplete.

use std::collections::HashSet;

use daliz_rules::{Move, Orientation, PawnMove, Position, Square, Stride, Wall};

use super::{
    Context, Handled, Options, Reply, arrow, choose::candidates, games, picker::likely_walls,
    reading, time_control,
};
use crate::{
    game::Game,
    text::{Phrase, normalize, phrase},
};

type Choices = Vec<(Phrase, String)>;

/// Discord's limit.
const MOST: usize = 25;
const USUAL_TIMES: [&str; 7] = ["3d", "1d", "7d", "12h", "1h", "5m", "none"];

pub async fn suggest(
    cx: &mut Context<'_>,
    command: &str,
    focused: &str,
    options: &Options,
) -> Handled {
    let typed = normalize(options.text(focused).unwrap_or_default());
    let mut choices = match focused {
        "to" | "at" => {
            let mut games = candidates(cx, options).await?;
            games.retain(|game| game.is_to_move(cx.caller));
            // With several, the bot will ask which is meant, so anything legal in one is offered.
            let several = games.len() > 1;
            let choices = |game: &Game| match focused {
                "to" => pawn_moves(game.record.position(), &typed, several),
                _ => walls(game.record.position(), &typed),
            };
            games.iter().flat_map(choices).collect()
        }
        "game" => numbers(cx, command, &typed).await?,
        "time" => times(&typed),
        _ => Vec::new(),
    };
    let mut offered = HashSet::new();
    choices.retain(|(_, value)| offered.insert(value.clone()));
    choices.truncate(MOST);
    Ok(Reply::Choices(choices))
}

fn pawn_moves(position: &Position, typed: &str, one_of_several: bool) -> Choices {
    let meant = reading::pawn_move(typed).ok().and_then(|aim| aim.resolve(position).ok());
    let fits = |way: &PawnMove| {
        let names = [way.direction.name().to_owned(), way.to.to_string()];
        meant == Some(way.to)
            || names.iter().any(|name| name.starts_with(&typed.replace(' ', "-")))
            || reading::begins_direction(typed, way.direction)
    };
    let choice = |way: PawnMove| {
        let stride = match way.stride {
            _ if one_of_several => "any",
            _ if way.to == Move::Out => "out",
            Stride::Step => "step",
            Stride::Jump => "jump",
            Stride::Sidestep => "sidestep",
        };
        let name = way.direction.name().to_owned();
        let arrow = arrow(way.direction);
        (
            phrase!(
                "suggest-move",
                name = name.clone(),
                arrow = arrow,
                stride = stride,
                to = way.to
            ),
            name,
        )
    };
    position.pawn_moves().filter(fits).map(choice).collect()
}

fn walls(position: &Position, typed: &str) -> Choices {
    let (meant, begun) = (reading::wall(typed).ok(), typed.replace(' ', ""));
    let fits = |wall: &Wall| meant == Some(*wall) || wall.to_string().starts_with(&begun);
    let choice = |wall: Wall| {
        let upright = u8::from(wall.orientation == Orientation::Vertical);
        let other = Square::new(wall.square.column() + 1 - upright, wall.square.row() + upright);
        let (first, second) = (wall.square, other.unwrap_or(wall.square));
        (
            phrase!("suggest-wall", wall = wall, upright = upright, first = first, second = second),
            wall.to_string(),
        )
    };
    likely_walls(position).into_iter().filter(fits).map(choice).collect()
}

async fn numbers(cx: &mut Context<'_>, command: &str, typed: &str) -> Handled<Choices> {
    let mut found = match command {
        "replay" | "review" => {
            cx.db.finished_games(cx.caller, cx.request.place.server, MOST as u32).await?
        }
        _ => games::mine(cx).await?,
    };
    found.retain(|game| game.has_begun() || command == "board");
    let typed = typed.trim_start_matches('#');
    found.retain(|game| {
        let names = games::opponent_names(cx.app, game, cx.caller);
        game.id.to_string().starts_with(typed)
            || names.iter().any(|name| normalize(name).contains(typed))
    });
    Ok(found
        .iter()
        .map(|game| (games::label(cx.app, game, cx.caller), game.id.to_string()))
        .collect())
}

fn times(typed: &str) -> Choices {
    let usual = USUAL_TIMES.into_iter().filter(|time| time.starts_with(typed)).map(str::to_owned);
    let completed = ["", "d", "h", "m"].map(|unit| format!("{typed}{unit}"));
    let choice = |time| {
        let (value, meaning) = (time_control::notation(time), time_control::describe(time));
        (phrase!("suggest-time", name = value.clone(), meaning = meaning), value)
    };
    usual.chain(completed).filter_map(|text| time_control::read(&text).ok()).map(choice).collect()
}
