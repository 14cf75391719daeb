//! `/replay`, and the viewer that steps through a game.

use daliz_render::Scene;

use crate::{
    commands::{
        games::{choose::past_game, suggest::finished_games},
        routing::{Context, Handled, Handler, Routes, command},
    },
    game::{Game, Handicap, Outcome},
    ids::GameId,
    protocol::{Attachment, Button, Control, Message, Reply, Shown, Style, button, symbol},
    text::{phrase, spaced},
    views::{
        game::{
            board::scene,
            status::played,
            status::{lineup, status},
        },
        pictures::renderer,
        rounds::{move_number, rounds},
    },
};

/// A longer record is only attached.
const LONGEST_SHOWN: usize = 600;

command! {
    struct Replay("replay", phrase!("command-replay")) {
        game: Option<GameId> = phrase!("option-game") => finished_games,
    }
}

button! {
    /// Shows a game after so many plies.
    struct View("view") { game: GameId, ply: usize }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Replay>();
    routes.button::<View>();
}

impl Handler for Replay {
    async fn handle(self, cx: &mut Context) -> Handled {
        let game = past_game(cx, self.game).await?;
        let ticket = cx.ticket(&cx.app.slow_jobs.replays)?;
        let work = async move { ticket.wait().await.worker.run(move || replay(&game)).await };
        Ok(Reply::Later { shown: Shown::Publicly, work: Box::pin(work) })
    }
}

fn replay(game: &Game) -> Message {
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
    let walls =
        (Handicap::of(setup) != Handicap::NONE).then(|| format!("[Walls \"{}\"]", spaced(stocks)));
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

impl Handler for View {
    async fn handle(self, cx: &mut Context) -> Handled {
        let Self { game: id, ply } = self;
        let game = past_game(cx, Some(id)).await?;
        let last = game.record().moves().len();
        let ply = ply.min(last);
        let [number, total] = [ply, last].map(|plies| {
            plies.checked_sub(1).map_or(0, |latest| move_number(game.record(), latest))
        });
        let mut message =
            Message::from(phrase!("viewer", game = id, number = number, total = total));
        if let Some(previous) = ply.checked_sub(1) {
            message = message.say(played(&game, previous));
        }
        let mut targets = vec![ply];
        let steps =
            [("◀️", ply.saturating_sub(1)), ("▶️", last.min(ply + 1)), ("⏮️", 0), ("⏭️", last)];
        let [back, forward, start, end] = steps.map(|(label, target)| {
            // Two buttons may not share an id, so one that would repeat another is disabled.
            let button = (!targets.contains(&target)).then(|| Self { game: id, ply: target }.id());
            targets.push(target);
            Control { id: button, label: symbol(label), style: Style::Secondary }
        });
        let picture = if ply == last { scene(&game) } else { Scene::at(game.record(), ply) };
        Ok(cx.privately(message.board(picture).row([start, back, forward, end])))
    }
}
