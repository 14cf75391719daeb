//! `/challenge`, and the buttons of an invitation.

use daliz_rules::{Rules, Setup};

use super::{Context, Handled, Options, button::Answer, reading::option, refusal};
use crate::{
    game::{Event, First, Game, Player, Terms},
    ids::GameId,
    text::phrase,
};

pub async fn command(cx: &mut Context<'_>, options: &Options) -> Handled {
    let home = cx.request.place;
    let opponent = match options.user("opponent") {
        _ if home.server.is_none() => return Err(phrase!("challenge-in-dm").into()),
        None => return Err(phrase!("challenge-nobody").into()),
        Some((user, _)) if user == cx.caller => return Err(phrase!("challenge-self").into()),
        Some((_, true)) => return Err(phrase!("challenge-bot").into()),
        Some((user, false)) => user,
    };
    let rules: Option<Rules> = option(options, "rules", |text| text.parse().ok())?;
    let size = option(options, "size", |text| text.parse().ok())?.unwrap_or(9);
    let terms = Terms {
        setup: Setup::new(rules.unwrap_or_default(), size, 2).map_err(refusal::setup)?,
        first: option(options, "first", First::named)?.unwrap_or_default(),
    };
    let players = [cx.caller, opponent].map(Player::Person);
    cx.write().await?;
    let game = cx.db.create_game(|id| Game::invite(id, home, terms, &players)).await?;
    cx.publish(&game, Event::Invited).await
}

pub async fn press(cx: &mut Context<'_>, id: GameId, answer: Answer) -> Handled {
    cx.write().await?;
    let (game, caller) = (cx.game(id).await?, cx.caller);
    cx.apply(&game, |game| match answer {
        Answer::Accept => game.accept(caller, &mut fastrand::Rng::new()),
        Answer::Decline => game.decline(caller),
        Answer::Cancel => game.cancel(caller),
    })
    .await
}
