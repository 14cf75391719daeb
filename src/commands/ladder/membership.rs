//! `/ladder join` and `/ladder leave`.

use super::show::{load, show};
use crate::{
    commands::routing::{Handled, Handler, Routes, Writing, command},
    protocol::{
        Button, Message, Reach, Reply, Style, button,
        buttons::{JoinLadder, LeaveLadder},
    },
    text::{Arg, phrase},
    views::ladder::joined,
};

command! {
    struct Join("ladder join", phrase!("command-ladder-join")) {}
    struct Leave("ladder leave", phrase!("command-ladder-leave")) {}
}

button! {
    /// `newest` is the number of the newest game that the question named, or 0.
    struct ConfirmLeave("ladder-quit") { newest: u64 }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Join, _>().reach(Reach::Servers);
    routes.command::<Leave, _>().reach(Reach::Servers);
    routes.button::<JoinLadder, _>();
    routes.button::<LeaveLadder, _>();
    routes.button::<ConfirmLeave, _>();
}

impl Handler<Writing> for Join {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let place = join(cx).await?;
        Ok(Reply::Public(joined(cx.caller, place)))
    }
}

/// A whole club may press this, so the channel is not told of each.
impl Handler<Writing> for JoinLadder {
    async fn handle(self, cx: &mut Writing) -> Handled {
        join(cx).await?;
        show(cx, None).await
    }
}

/// Returns the caller's place.
async fn join(cx: &mut Writing) -> Handled<usize> {
    let (server, ladder) = load(cx).await?;
    let (caller, channel) = (cx.caller, cx.place.channel);
    cx.check_not_banned(server, caller).await?;
    cx.record_return().await?;
    if let Some(index) = ladder.index_of(caller) {
        return Err(phrase!("ladder-already-on", place = index + 1).into());
    }
    cx.check_can_post()?;
    cx.tx().join_ladder(server, caller, channel).await?;
    Ok(ladder.players.len() + 1)
}

/// Only the last place can be had again by joining, so any other is given up after a question.
impl Handler<Writing> for Leave {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let (_, ladder) = load(cx).await?;
        let is_last = ladder.players.last().is_some_and(|last| last.user == cx.caller);
        leave(cx, is_last.then_some(0)).await
    }
}

/// A stray tap must not cost a place, so the button always asks.
impl Handler<Writing> for LeaveLadder {
    async fn handle(self, cx: &mut Writing) -> Handled {
        leave(cx, None).await
    }
}

impl Handler<Writing> for ConfirmLeave {
    async fn handle(self, cx: &mut Writing) -> Handled {
        leave(cx, Some(self.newest)).await
    }
}

/// Leaves if the caller has agreed to lose all their games up to the newest, and otherwise asks.
async fn leave(cx: &mut Writing, agreed_up_to: Option<u64>) -> Handled {
    let (server, ladder) = load(cx).await?;
    let caller = cx.caller;
    let place = ladder.index_of(caller).ok_or(phrase!("ladder-not-on"))? + 1;
    let games: Vec<_> = ladder.games_of(caller).map(|challenge| challenge.game).collect();
    let newest = games.iter().max().map_or(0, |game| game.0);
    if agreed_up_to.is_some_and(|agreed| agreed >= newest) {
        cx.tx().leave_ladder(server, caller).await?;
        return Ok(cx.privately(phrase!("ladder-left").into()));
    }
    let losses =
        (!games.is_empty()).then(|| phrase!("ladder-leave-loses", games = Arg::list(games)));
    let confirm = ConfirmLeave { newest }.shown(phrase!("button-confirm"), Style::Danger);
    let question = Message::from(phrase!("ladder-leave-question", place = place)).say_all(losses);
    Ok(cx.privately(question.row([confirm])))
}
