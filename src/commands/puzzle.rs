//! `/puzzle`.
//!
//! A puzzle is shown as a game that is stored nowhere, so that it has the usual controls. Its
//! buttons carry [`ID`] for a game's number, and the day for a revision.

use daliz_engine::Puzzle;
use daliz_render::Scene;

use super::{
    Attachment, Button, Context, Handled, Message, Order, Reply, Tone, naming::PAWNS, pad::pad,
    picker, refusal,
};
use crate::{
    Timestamp,
    clock::DAY,
    game::{First, Game, Player, Stage, Terms},
    ids::{GameId, Place, Revision, UserId},
    text::phrase,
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
    let (place, caller) = (cx.request.place, cx.caller);
    let cache = cx.app.puzzle.clone();
    let cached = {
        let cache = cache.clone();
        move || cache.lock().clone().filter(|(known, _)| *known == day.0).map(|(_, puzzle)| puzzle)
    };
    if let Some(puzzle) = cached() {
        return Ok(cx.privately(answer(puzzle, day, (place, caller), order)?));
    }
    // Finding a puzzle can take a second or two.
    let ticket = cx.ticket()?;
    let work = async move {
        let turn = ticket.turn().await?;
        // Someone ahead in the queue may have asked for the same day.
        let puzzle = turn.run(move || cached().unwrap_or_else(|| Puzzle::new(day.0))).await?;
        *cache.lock() = Some((day.0, puzzle.clone()));
        Ok(answer(puzzle, day, (place, caller), order).unwrap_or_else(|refusal| refusal))
    };
    Ok(Reply::Later { private: true, work: Box::pin(work) })
}

fn answer(
    Puzzle { record, solution }: Puzzle,
    day: Revision,
    (place, caller): (Place, UserId),
    order: Order,
) -> Result<Message, Message> {
    let terms = Terms {
        setup: record.position().setup(),
        first: First::Me,
        time: None,
        open: false,
        rated: false,
    };
    let blank =
        Game::invite(ID, place, terms, &[Player::Person(caller), Player::Erased], Timestamp(0));
    let game = &Game { revision: day, record, stage: Stage::Active, ..blank };

    let solved = |sentence| {
        Message::from(sentence)
            .attach(Attachment::Board(Scene::of(&game.record).with_advice(solution)))
    };
    let asked = |sentence| {
        let give_up = Button::order(game, Order::Hint).shown(phrase!("button-answer"), Tone::Plain);
        let message = Message::from(sentence).attach(Attachment::Board(Scene::of(&game.record)));
        pad(game).into_iter().fold(message, Message::row).row([give_up])
    };
    Ok(match order {
        Order::Play(aim) => match aim.resolve(game.record.position()) {
            Ok(tried) if tried == solution => solved(phrase!("puzzle-solved", best = solution)),
            Ok(tried) => asked(phrase!("puzzle-wrong", tried = tried)),
            Err(why) => return Err(refusal::misaimed(game, aim, why)),
        },
        // The picker's usual first place would often be the answer.
        Order::TryWall(wall) => {
            picker::show(game, wall.or_else(|| game.record.position().legal_walls().next()))
        }
        Order::Hint => solved(phrase!("puzzle-answer", best = solution)),
        _ => asked(phrase!("puzzle", pawn = PAWNS[0])),
    })
}
