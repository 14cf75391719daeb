//! `/admin end`.

use super::{
    steps::{announce, ask, server_game},
    suggest::running_games,
};
use crate::{
    club::AdminAction,
    commands::routing::{Context, Handled, Handler, Routes, Writing, command},
    delivery::HostedGame,
    ids::{GameId, UserId},
    protocol::{Message, Reach, User, button},
    text::phrase,
    views::game::status::{lineup, status},
};

command! {
    struct End("admin end", phrase!("command-admin-end")) {
        game: GameId = phrase!("option-admin-game") => running_games,
        winner: Option<User> = phrase!("option-winner"),
    }
}

button! {
    struct ConfirmEnd("adminend") { game: GameId }
    struct ConfirmAward("adminaward") { game: GameId, winner: UserId }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<End, _>().reach(Reach::Managers);
    routes.button::<ConfirmEnd, _>();
    routes.button::<ConfirmAward, _>();
}

impl Handler for End {
    async fn handle(self, cx: &mut Context) -> Handled {
        cx.managed_server()?;
        let (id, winner) = (self.game, self.winner.map(|winner| winner.id));
        let game = server_game(cx, id).await?;
        check(&game, winner)?;
        let about = Message::from(lineup(&game));
        Ok(match winner {
            None => ask(about.line(phrase!("end-question")), &ConfirmEnd { game: id }),
            Some(winner) => ask(
                about.line(phrase!("award-question", winner = winner)),
                &ConfirmAward { game: id, winner },
            ),
        })
    }
}

impl Handler<Writing> for ConfirmEnd {
    async fn handle(self, cx: &mut Writing) -> Handled {
        end(cx, self.game, None).await
    }
}

impl Handler<Writing> for ConfirmAward {
    async fn handle(self, cx: &mut Writing) -> Handled {
        end(cx, self.game, Some(self.winner)).await
    }
}

fn check(game: &HostedGame, winner: Option<UserId>) -> Handled<()> {
    if game.turn().is_none() {
        return Err(Message::from(status(game)).say(phrase!("only-running-games-end")).into());
    }
    match winner.filter(|&winner| game.playing_seat(winner).is_err()) {
        Some(winner) => {
            Err(phrase!("winner-not-playing", player = winner, game = game.id()).into())
        }
        None => Ok(()),
    }
}

async fn end(cx: &mut Writing, id: GameId, winner: Option<UserId>) -> Handled {
    cx.managed_server()?;
    let game = server_game(cx, id).await?;
    check(&game, winner)?;
    cx.tx().change(id, |game, now| game.adjudicate(winner, now)).await?;
    announce(cx, AdminAction::Ended { game: id }, Some(&game)).await
}
