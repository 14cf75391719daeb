//! Join, Leave and Start.

use super::choose::{change, check_organiser, load};
use crate::{
    club::tournament::{Refusal, Stage},
    commands::routing::{Handled, Handler, Routes, Writing},
    game::Player,
    protocol::{
        Pressed, Reply,
        buttons::{TournamentAction, TournamentPress},
    },
    views::tournament::{refusal, standings},
};

pub fn routes(routes: &mut Routes) {
    routes.button::<TournamentPress, _>();
}

impl Handler<Writing> for TournamentPress {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let (loaded, caller) = (load(cx, self.id).await?, cx.caller);
        let tournament = match self.action {
            TournamentAction::Join => {
                cx.check_not_banned(loaded.settings.server, caller).await?;
                let name = cx.tx().participant(Player::Person(caller)).await?.member.name;
                let here = cx.place.channel;
                if here != loaded.settings.channel {
                    cx.check_can_post()?;
                }
                change(cx, &loaded, |tournament| tournament.join(caller, name, here)).await?
            }
            // A press that was meant to come before the start must not forfeit any game.
            TournamentAction::Leave if matches!(loaded.stage, Stage::Running(_)) => {
                return Err(refusal(&loaded, Refusal::Begun).into());
            }
            TournamentAction::Leave => change(cx, &loaded, |it| it.withdraw(caller)).await?,
            TournamentAction::Start => {
                check_organiser(cx)?;
                let started = cx.tx().start_tournament(&loaded).await?;
                started.map_err(|why| refusal(&loaded, why))?
            }
        };
        let message = standings::public(&tournament);
        Ok(if cx.request.pressed_privately() {
            Reply::Replace(message)
        } else {
            Reply::Announce {
                message,
                notice: cx.standings_to_show(&tournament),
                pressed: Pressed::BecomesNews,
            }
        })
    }
}
