//! `/replay`.

use super::review::buttons::View;
use crate::{
    commands::{
        games::choose::{finished_games, past_game},
        routing::{Context, Handled, Handler, Routes, command},
    },
    delivery::HostedGame,
    game::{Handicap, Outcome},
    ids::GameId,
    protocol::{Attachment, Button, Message, Reply, Shown, Style},
    text::{phrase, spaced},
    views::{
        game::status::{lineup, status},
        pictures::renderer,
        rounds::rounds,
    },
};

/// A longer record is only attached.
const LONGEST_SHOWN: usize = 600;

command! {
    struct Replay("replay", phrase!("command-replay")) {
        game: Option<GameId> = phrase!("option-game") => finished_games,
    }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Replay, _>();
}

impl Handler for Replay {
    async fn handle(self, cx: &mut Context) -> Handled {
        let game = past_game(cx, self.game).await?;
        let ticket = cx.ticket(&cx.slow_jobs().replays)?;
        let work = async move { ticket.wait().await.worker.run(move || replay(&game)).await };
        Ok(Reply::Later { shown: Shown::Publicly, work: Box::pin(work) })
    }
}

fn replay(game: &HostedGame) -> Message {
    let gif = renderer().gif(game.record(), game.outcome().and_then(Outcome::winner));
    let file = |extension, bytes, alt_text| Attachment::File {
        name: format!("daliz-{}.{extension}", game.id()),
        bytes,
        alt_text,
    };
    let mut message = Message::from(lineup(game)).line(status(game));
    let rounds = rounds(game.record());
    if (1..=LONGEST_SHOWN).contains(&spaced(&rounds).len()) {
        message = message.line(phrase!("record", moves = spaced(&rounds)));
    }
    let setup = game.terms().setup;
    let seats = if game.is_duel() { "" } else { ", 4-player" };
    let title = format!("# Game {0}: {1} {2}x{2}{seats}", game.id(), setup.rules(), setup.size());
    let stocks = setup.seats().map(|seat| setup.stock(seat));
    let walls = Handicap::is_in(setup).then(|| format!("[Walls \"{}\"]", spaced(stocks)));
    let text = [title]
        .iter()
        .chain(&walls)
        .chain(&rounds)
        .map(|line| format!("{line}\n"))
        .collect::<String>();
    message
        .attach(file("gif", gif, phrase!("alt-replay", game = game.id())))
        .attach(file("txt", text.into_bytes(), phrase!("alt-record", game = game.id())))
        .row([View { game: game.id(), ply: 0 }.shown(phrase!("button-step"), Style::Primary)])
}
