//! `/puzzle`.
//!
//! A puzzle is shown as a game that is stored nowhere, so that it has the usual controls. Its
//! buttons carry [`ID`] for a game's number, and the day for a revision.

use daliz_engine::Puzzle;
use daliz_render::Scene;

use super::{Attachment, Button, Context, Handled, Message, Order, Tone, board, picker, refusal};
use crate::{
    clock::DAY,
    game::{First, Game, Player, Stage, Terms},
    ids::{GameId, Revision},
    text::phrase,
    worker::in_background,
};

/// Games are numbered from 1.
pub const ID: GameId = GameId(0);

/// Days turn at midnight UTC.
fn today(cx: &Context<'_>) -> u64 {
    cx.now.seconds().unsigned_abs() / DAY.as_secs()
}

pub async fn command(cx: &mut Context<'_>) -> Handled {
    press(cx, Revision(today(cx)), Order::Board).await
}

pub async fn press(cx: &mut Context<'_>, day: Revision, order: Order) -> Handled {
    if day.0 > today(cx) {
        return Err(phrase!("unknown-button").into());
    }
    cx.db.release();
    let Puzzle { record, solution } = puzzle_of(cx, day.0).await?;
    let terms = Terms {
        setup: record.position().setup(),
        first: First::Me,
        time: None,
        open: false,
        rated: false,
    };
    let blank = Game::invite(
        ID,
        cx.request.place,
        terms,
        &[Player::Person(cx.caller), Player::Erased],
        cx.now,
    );
    let game = &Game { revision: day, record, stage: Stage::Active, ..blank };

    let solved = |sentence| {
        Message::from(sentence)
            .attach(Attachment::Board(Scene::of(&game.record).with_advice(solution)))
    };
    let asked = |sentence| {
        let give_up = Button::order(game, Order::Hint).shown(phrase!("button-answer"), Tone::Plain);
        let message = Message::from(sentence).attach(Attachment::Board(Scene::of(&game.record)));
        board::pad(game).into_iter().fold(message, Message::row).row([give_up])
    };
    Ok(cx.privately(match order {
        Order::Play(aim) => match aim.resolve(game.record.position()) {
            Ok(tried) if tried == solution => solved(phrase!("puzzle-solved", best = solution)),
            Ok(tried) => asked(phrase!("puzzle-wrong", tried = tried)),
            Err(why) => return Err(refusal::misaimed(game, aim, why).into()),
        },
        Order::TryWall(wall) => picker::show(game, wall),
        Order::Hint => solved(phrase!("puzzle-answer", best = solution)),
        _ => asked(phrase!("puzzle", pawn = board::PAWNS[0])),
    }))
}

/// Making one takes a fraction of a second, and only one is made at a time.
async fn puzzle_of(cx: &mut Context<'_>, day: u64) -> anyhow::Result<Puzzle> {
    let mut cached = cx.app.puzzle.lock().await;
    if let Some((_, puzzle)) = cached.as_ref().filter(|(known, _)| *known == day) {
        return Ok(puzzle.clone());
    }
    let puzzle = in_background(move || Puzzle::new(day)).await?;
    Ok(cached.insert((day, puzzle)).1.clone())
}
