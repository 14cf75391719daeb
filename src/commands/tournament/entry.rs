//! Join, Leave and Start.

use super::{
    choose::{change, check_organiser, load},
    show,
};
use crate::{
    club::tournament::{Refusal, Stage, Tournament},
    commands::routing::{Handled, Handler, Routes, Writing},
    game::Player,
    protocol::{
        Message, Pressed, Reply,
        buttons::{TournamentAction, TournamentPress},
    },
    text::phrase,
    views::tournament::{buttons, refusal, standings, start, title},
};

pub fn routes(routes: &mut Routes) {
    routes.button::<TournamentPress, _>();
}

impl Handler<Writing> for TournamentPress {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let pressed = load(cx, self.id).await?;
        let coming = match self.action {
            TournamentAction::Join | TournamentAction::Leave
                if pressed.enters_for_next_season() =>
            {
                cx.db().coming_season(&pressed).await?
            }
            _ => None,
        };
        let tournament = act(cx, self.action, coming.as_ref().unwrap_or(&pressed)).await?;
        if pressed.stage != Stage::Open {
            return Ok(cx.privately(confirmation(self.action, &pressed, &tournament)));
        }
        if cx.request.pressed_privately() {
            return show::show(cx, &tournament, 0).await;
        }
        Ok(Reply::Announce {
            message: standings::public(&tournament, cx.now),
            notice: cx.standings_to_show(&tournament),
            pressed: Pressed::BecomesNews,
        })
    }
}

async fn act(
    cx: &mut Writing,
    action: TournamentAction,
    loaded: &Tournament,
) -> Handled<Tournament> {
    let caller = cx.caller;
    match action {
        TournamentAction::Join => {
            cx.check_not_banned(loaded.settings.server, caller).await?;
            let name = cx.tx().participant(Player::Person(caller)).await?.member.name;
            let here = cx.place.channel;
            if here != loaded.settings.channel {
                cx.check_can_post()?;
            }
            change(cx, loaded, |tournament| tournament.join(caller, name, here)).await
        }
        // A press that was meant to come before the start must not forfeit any game.
        TournamentAction::Leave if matches!(loaded.stage, Stage::Running(_)) => {
            Err(refusal(loaded, Refusal::Begun).into())
        }
        TournamentAction::Leave => change(cx, loaded, |it| it.withdraw(caller)).await,
        TournamentAction::Start => {
            check_organiser(cx)?;
            let started = cx.tx().start_tournament(loaded).await?;
            Ok(started.map_err(|why| refusal(loaded, why))?)
        }
    }
}

/// Says what a press after the start has done, since the pressed message does not show it.
fn confirmation(action: TournamentAction, pressed: &Tournament, changed: &Tournament) -> Message {
    let name = title(changed);
    let message = match (action, changed.schedule()) {
        (TournamentAction::Leave, _) => phrase!("league-left-next", name = name).into(),
        (_, Some(schedule)) => {
            phrase!("tournament-joined-late", name = name, round = schedule.round() + 1).into()
        }
        (_, None) => {
            Message::from(phrase!("league-joined-next", name = name)).lines(start(changed))
        }
    };
    message.row([buttons::standings(pressed, 0, phrase!("tournament-button-standings"))])
}
