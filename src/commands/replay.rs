//! `/replay`, and the viewer that steps through a game.

use daliz_render::Scene;

use super::{
    Attachment, Button, Context, Handled, Message, Options, Reply, Tone,
    announce::played,
    board::scene,
    button::symbol,
    choose::past_game,
    refusal,
    status::{lineup, status},
};
use crate::{
    app::renderer,
    game::{Game, Outcome},
    ids::GameId,
    text::{phrase, spaced},
};

/// A longer record is only attached.
const LONGEST_SHOWN: usize = 600;

pub async fn command(cx: &mut Context<'_>, options: &Options) -> Handled {
    let game = past_game(cx, options).await?;
    let ticket = cx.ticket()?;
    let work = async move { ticket.turn().await?.run(move || replay(&game)).await };
    Ok(Reply::Later { private: false, work: Box::pin(work) })
}

fn replay(game: &Game) -> Message {
    let gif = renderer().gif(&game.record, game.outcome().and_then(Outcome::winner));
    let file = |extension, bytes, about| Attachment::File {
        name: format!("daliz-{}.{extension}", game.id),
        bytes,
        about,
    };
    let mut message = Message::from(lineup(game)).line(status(game));
    let rounds = rounds(game);
    if (1..=LONGEST_SHOWN).contains(&spaced(&rounds).len()) {
        message = message.line(phrase!("record", moves = spaced(&rounds)));
    }
    let setup = game.terms.setup;
    let seats = if game.is_duel() { "" } else { ", 4-player" };
    let title = format!("# Game {0}: {1} {2}x{2}{seats}", game.id, setup.rules(), setup.size());
    let text = [title].iter().chain(&rounds).map(|line| format!("{line}\n")).collect::<String>();
    message
        .attach(file("gif", gif, phrase!("alt-replay", game = game.id)))
        .attach(file("txt", text.into_bytes(), phrase!("alt-record", game = game.id)))
        .row([Button::View(game.id, 0).shown(phrase!("button-step"), Tone::Bright)])
}

/// `1. e2 e8` and so on, with a dash for a seat that has left.
fn rounds(game: &Game) -> Vec<String> {
    let mut cells = Vec::new();
    for (before, played) in game.record.positions().iter().zip(game.record.moves()) {
        while cells.len() % game.members.len() != before.turn().index() {
            cells.push("-".to_owned());
        }
        cells.push(played.to_string());
    }
    (1..)
        .zip(cells.chunks(game.members.len()))
        .map(|(number, round)| format!("{number}. {}", spaced(round)))
        .collect()
}

pub async fn view(cx: &mut Context<'_>, id: GameId, ply: usize) -> Handled {
    let game = cx.game(id).await?;
    game.check_begun().map_err(|denied| refusal::denied(&game, denied))?;
    let last = game.record.moves().len();
    let ply = ply.min(last);
    let mut message = Message::from(phrase!("viewer", game = id, ply = ply, plies = last));
    if let Some(previous) = ply.checked_sub(1) {
        message = message.say(played(&game, previous));
    }
    let mut targets = vec![ply];
    let steps = [("◀️", ply.saturating_sub(1)), ("▶️", last.min(ply + 1)), ("⏮️", 0), ("⏭️", last)];
    let [back, forward, start, end] = steps.map(|(label, target)| {
        // Two buttons may not share an id, so one that would repeat another is disabled.
        let button =
            if targets.contains(&target) { Button::Spacer } else { Button::View(id, target) };
        targets.push(target);
        button.shown(symbol(label), Tone::Plain)
    });
    let picture = if ply == last { scene(&game) } else { Scene::at(&game.record, ply) };
    Ok(cx.privately(message.attach(Attachment::Board(picture)).row([start, back, forward, end])))
}
