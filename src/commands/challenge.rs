//! `/challenge`, and the buttons of an invitation.

use daliz_rules::{Rules, Setup};

use super::{
    Context, Handled, Options, Permission, Reply, button::Answer, reading::option, refusal,
    time_control,
};
use crate::{
    game::{Event, First, Game, Player, Terms},
    ids::GameId,
    text::{Arg, Phrase, phrase},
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
        time: options.text("time").map_or(Ok(time_control::DEFAULT), time_control::read)?,
    };
    let players = [cx.caller, opponent].map(Player::Person);
    cx.write().await?;
    let game = cx.db.create_game(|id| Game::invite(id, home, terms, &players, cx.now)).await?;
    Ok(match (cx.publish(&game, Event::Invited).await?, warning(&cx.request.bot_lacks)) {
        (Reply::Announce(message, notice), Some(warning)) => {
            Reply::Announce(message.line(warning), notice)
        }
        (reply, _) => reply,
    })
}

/// Replies work without these permissions, so nothing else would show the lack until too late.
fn warning(lacking: &[Permission]) -> Option<Phrase> {
    let name = |permission: &Permission| match permission {
        Permission::View => phrase!("permission-view"),
        Permission::Send => phrase!("permission-send"),
        Permission::SendInThreads => phrase!("permission-send-in-threads"),
        Permission::Attach => phrase!("permission-attach"),
    };
    let permissions = Arg::list(lacking.iter().map(name));
    (!lacking.is_empty()).then(|| phrase!("permissions-lacking", permissions = permissions))
}

pub async fn press(cx: &mut Context<'_>, id: GameId, answer: Answer) -> Handled {
    cx.write().await?;
    let game = cx.game(id).await?;
    cx.apply(&game, |game, caller, now| match answer {
        Answer::Accept => game.accept(caller, &mut fastrand::Rng::new(), now),
        Answer::Decline => game.decline(caller, now),
        Answer::Cancel => game.cancel(caller, now),
    })
    .await
}
