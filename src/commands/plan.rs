//! `/plan`: conditional moves, which only their owner ever sees.

use daliz_rules::{Move, Seat};

use super::{
    Button, Context, Handled, Message, Order, Tone,
    reading::{pawn_move, quoted},
    refusal,
};
use crate::{
    game::{Aim, BadPlan, Game, Plans},
    ids::GameId,
    text::{Phrase, normalize, phrase, spaced},
};

pub fn read(typed: Option<&str>) -> Result<Order, Phrase> {
    let text = normalize(typed.unwrap_or_default());
    // Move numbers, as in `1. e8 e3`, mean nothing.
    let words = text.split([' ', ',', '،', ';', '.']);
    let words = words.filter(|word| !word.chars().all(|c| c.is_ascii_digit()));
    let step = |word: &str| {
        let aim = word.parse().map(Aim::Exactly).or_else(|_| pawn_move(word));
        aim.map_err(|_| phrase!("plan-unreadable", typed = quoted(word)))
    };
    words.map(step).collect::<Result<_, _>>().map(Order::Plan)
}

/// Adds the line, if there is one, and lists them all.
pub async fn add(cx: &mut Context<'_>, loaded: &Game, line: &[Aim]) -> Handled {
    let seat = loaded.playing_seat(cx.caller).map_err(|denied| refusal::denied(loaded, denied))?;
    if !loaded.is_duel() {
        return Err(phrase!("not-for-four").into());
    }
    if line.is_empty() {
        return Ok(cx.privately(listing(loaded, seat)));
    }
    let mut game = loaded.clone();
    let replaced = game.plan(seat, line).map_err(|bad| explain(loaded, seat, line, bad))?;
    cx.db.save_game(loaded, &game).await?;
    let mut message = listing(&game, seat);
    if replaced > 0 {
        message = message.line(phrase!("plan-replaced", count = replaced));
    }
    if game.mover() == Some(seat) {
        message = message.line(phrase!("plan-move-first"));
    }
    Ok(cx.privately(message))
}

pub async fn clear(cx: &mut Context<'_>, id: GameId) -> Handled {
    cx.write().await?;
    let loaded = cx.game(id).await?;
    let seat = loaded.playing_seat(cx.caller).map_err(|denied| refusal::denied(&loaded, denied))?;
    let mut game = loaded.clone();
    game.members[seat.index()].plans.clear();
    cx.db.save_game(&loaded, &game).await?;
    Ok(cx.privately(listing(&game, seat)))
}

fn listing(game: &Game, seat: Seat) -> Message {
    let Plans(lines) = &game.members[seat.index()].plans;
    if lines.is_empty() {
        return phrase!("plan-none", game = game.id).into();
    }
    let own_first = game.mover() == Some(seat);
    let shown = |line: &Vec<Move>| {
        let bold = |index: usize| if index.is_multiple_of(2) == own_first { "**" } else { "" };
        let steps = line.iter().enumerate().map(|(i, step)| format!("{0}{step}{0}", bold(i)));
        phrase!("plan-line", moves = spaced(steps))
    };
    let clear = Button::ClearPlans(game.id).shown(phrase!("button-clear"), Tone::Grave);
    lines
        .iter()
        .map(shown)
        .fold(phrase!("plan-list", game = game.id).into(), Message::line)
        .row([clear])
}

fn explain(game: &Game, seat: Seat, line: &[Aim], bad: BadPlan) -> Message {
    let message = match bad {
        BadPlan::TooLong => return phrase!("plan-too-long", most = Plans::LONGEST_LINE).into(),
        BadPlan::TooMany => return phrase!("plan-too-many", most = Plans::MOST_LINES).into(),
        BadPlan::Incomplete => Message::from(phrase!("plan-incomplete")),
        BadPlan::Illegal { index, position, why } => {
            let step = phrase!("plan-illegal", number = index + 1, step = line[index].to_string());
            Message::from(step).say(refusal::illegal(game, &position, why))
        }
    };
    let own_turn = game.mover() == Some(seat);
    message.line(if own_turn { phrase!("plan-form-own-turn") } else { phrase!("plan-form") })
}
