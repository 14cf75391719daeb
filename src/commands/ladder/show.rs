//! `/ladder show`.

use crate::{
    club::ladder::Ladder,
    commands::{
        invite::limits::check_room,
        routing::{Context, Handled, Handler, Routes, command, context::Stop},
    },
    ids::ServerId,
    protocol::{Reach, buttons::LadderPage},
    service::load_ladder,
    text::phrase,
    views::ladder::{refusal, standings},
};

command! {
    struct Show("ladder show", phrase!("command-ladder-show")) {}
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Show, _>().reach(Reach::Servers);
    routes.button::<LadderPage, _>();
}

impl Handler for Show {
    async fn handle(self, cx: &mut Context) -> Handled {
        show(cx, None).await
    }
}

impl Handler for LadderPage {
    async fn handle(self, cx: &mut Context) -> Handled {
        show(cx, Some(self.page.into())).await
    }
}

/// The ladder of the caller's server.
pub async fn load(cx: &mut Context) -> Handled<(ServerId, Ladder)> {
    let server = cx.place.server().ok_or(phrase!("ladder-servers-only"))?;
    let (caller, now) = (cx.caller, cx.now);
    Ok((server, load_ladder(cx.db(), server, caller, now).await?))
}

/// The answer is private, because its buttons are the caller's own opponents.
pub async fn show(cx: &mut Context, page: Option<usize>) -> Handled {
    let (_, ladder) = load(cx).await?;
    let opponents = match opponents(cx, &ladder).await {
        Ok(opponents) => Ok(opponents),
        Err(Stop::Refused(reason)) => Err(reason),
        Err(failure) => return Err(failure),
    };
    Ok(cx.privately(standings(&ladder, cx.caller, opponents, page)))
}

async fn opponents(cx: &mut Context, ladder: &Ladder) -> Handled<Vec<usize>> {
    let opponents = ladder.opponents(cx.caller).map_err(refusal)?;
    check_room(cx, cx.caller).await?;
    Ok(opponents)
}
