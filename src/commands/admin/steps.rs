//! The steps that admins' actions share: finding the game, asking first, and telling the server.

use crate::{
    club::AdminAction,
    commands::routing::{Context, Handled, Writing},
    delivery::{Destination, HostedGame, Notice, Subject},
    ids::GameId,
    protocol::{Button, Message, Reply, Style},
    text::phrase,
    views::moderation::announcement,
};

pub fn ask(question: Message, confirm: &impl Button) -> Reply {
    Reply::Private(question.row([confirm.shown(phrase!("button-confirm"), Style::Danger)]))
}

/// Announces an action where the admin is, and in the channel of the game that it concerns.
pub async fn announce(cx: &mut Writing, action: AdminAction, game: Option<&HostedGame>) -> Handled {
    let (server, admin, here) = (cx.server()?, cx.caller, cx.place.channel);
    let can_post = cx.request.bot_can_post();
    let elsewhere = game.and_then(|game| game.venue().channel()).filter(|&channel| channel != here);
    for channel in [can_post.then_some(here), elsewhere].into_iter().flatten() {
        let subject = Subject::Moderation { server, admin, action: action.clone() };
        cx.tx().enqueue(Notice::result(Destination::Channel(channel), subject)).await?;
    }
    Ok(if can_post {
        cx.privately(phrase!("done").into())
    } else {
        // A reply needs no permission, though unlike the outbox it is tried only once.
        Reply::Public(announcement(admin, &action))
    })
}

/// Loads a game of this server. A game begun through a user install is visible in its channel, but
/// the server's admins have no say in it.
pub async fn server_game(cx: &mut Context, id: GameId) -> Handled<HostedGame> {
    let game = Some(cx.game(id).await?).filter(|game| game.venue().server().is_some());
    Ok(game.ok_or(phrase!("no-such-game", game = id))?)
}
