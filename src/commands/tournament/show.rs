//! `/tournament show`: a private copy of the standings, with what the caller may do.

use super::{
    choose::{current, last_ended, listed, load_to_read, may_organise, named, suggest},
    exits::{Ask, Exit},
};
use crate::{
    club::tournament::{Stage, Tournament, TournamentSummary},
    commands::routing::{Context, Handled, Handler, Routes, command, routes::MOST_CHOICES},
    protocol::{
        Button, Control, Message, Reach, Style,
        buttons::{TieBreaks, TournamentPage},
    },
    text::{Arg, phrase},
    views::tournament::{buttons, label, standings},
};

command! {
    struct Show("tournament show", phrase!("command-tournament-show")) {
        tournament: Option<String> = phrase!("option-tournament") => suggest,
    }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Show, _>().reach(Reach::Servers);
    routes.button::<TournamentPage, _>();
    routes.button::<TieBreaks, _>();
}

impl Handler for Show {
    async fn handle(self, cx: &mut Context) -> Handled {
        let tournament = match self.tournament {
            Some(name) => Some(named(cx, name, |id| TournamentPage { id, page: 0 }.id()).await?),
            None => {
                let (current, caller) = (current(cx).await?.into_iter(), cx.caller);
                match current
                    .min_by_key(|it| (it.player(caller).is_none(), it.waits_for_earlier_season()))
                {
                    Some(tournament) => Some(tournament),
                    None => last_ended(cx).await?,
                }
            }
        };
        match tournament {
            Some(it) => show(cx, &it, standings::page_of(&it, it.entrant(cx.caller))).await,
            None if may_organise(cx) => Ok(cx.privately(buttons::usual_ones(Message::default()))),
            None => Err(phrase!("tournament-none").into()),
        }
    }
}

impl Handler for TournamentPage {
    async fn handle(self, cx: &mut Context) -> Handled {
        let tournament = load_to_read(cx, self.id).await?;
        show(cx, &tournament, self.page.into()).await
    }
}

impl Handler for TieBreaks {
    async fn handle(self, cx: &mut Context) -> Handled {
        let tournament = load_to_read(cx, self.id).await?;
        Ok(cx.privately(standings::tie_breaks(&tournament, self.page.into())))
    }
}

/// The buttons by which the caller can enter, leave, start or cancel.
async fn actions(cx: &mut Context, tournament: &Tournament) -> Handled<Vec<Control>> {
    let (id, mut actions) = (tournament.id, Vec::new());
    if tournament.is_over() {
        return Ok(actions);
    }
    if tournament.enters_for_next_season()
        && let Some(next) = cx.db().coming_season(tournament).await?
    {
        let is_entered = next.player(cx.caller).is_some();
        actions.push(if is_entered {
            buttons::leave(tournament)
        } else {
            buttons::join(tournament)
        });
    }
    if tournament.player(cx.caller).is_some() {
        let withdraw = phrase!("tournament-button-withdraw");
        actions.push(Ask { id, exit: Exit::Withdraw }.shown(withdraw, Style::Danger));
    } else if tournament.takes_entries() {
        actions.push(buttons::join(tournament));
    }
    if may_organise(cx) {
        actions.extend(buttons::start(tournament).filter(|_| tournament.stage == Stage::Open));
        let cancel = phrase!("tournament-button-cancel");
        actions.push(Ask { id, exit: Exit::Cancel }.shown(cancel, Style::Danger));
    }
    Ok(actions)
}

pub async fn show(cx: &mut Context, tournament: &Tournament, page: usize) -> Handled {
    let (id, mut message) = (tournament.id, standings::page(tournament, page, cx.now));
    if cx.place.server().is_none() {
        return Ok(cx.privately(message));
    }
    cx.visit_tournament(tournament).await?;
    let is_organised = may_organise(cx) && !tournament.is_over();
    message = message.row(actions(cx, tournament).await?);

    let removal = |player: usize| {
        let user = tournament.user(player).filter(|&user| tournament.player(user).is_some())?;
        let name = tournament.entrants[player].name.clone().filter(|name| !name.trim().is_empty());
        let name = phrase!("symbol", symbol = Arg::Name(name.unwrap_or(user.to_string())));
        Some(Ask { id, exit: Exit::Remove(user) }.shown(name, Style::Secondary))
    };
    let removals: Vec<_> =
        standings::players_on(tournament, page).into_iter().filter_map(removal).collect();
    if is_organised && !removals.is_empty() {
        message = message.menu(phrase!("tournament-menu-remove"), removals);
    }
    let mut others = listed(cx).await?;
    if may_organise(cx) && others.iter().all(TournamentSummary::is_over) {
        message = buttons::usual_ones(message);
    }
    others.retain(|other| other.id != id);
    if !others.is_empty() {
        let entry = |it: &TournamentSummary| {
            TournamentPage { id: it.id, page: 0 }.shown(label(it), Style::Secondary)
        };
        message = message
            .menu(phrase!("tournament-menu-others"), others.iter().take(MOST_CHOICES).map(entry));
    }
    Ok(cx.privately(message))
}
