//! `/tournament show`: a private copy of the standings, with what the caller may do.

use super::{
    choose::{current, last_ended, listed, load, may_organise, named, suggest},
    exits::{Ask, Exit},
};
use crate::{
    club::tournament::{Stage, Tournament, TournamentSummary},
    commands::routing::{Context, Handled, Handler, Routes, command, routes::MOST_CHOICES},
    protocol::{
        Button, Reach, Style,
        buttons::{TournamentAction, TournamentPage, TournamentPress},
    },
    text::{Arg, phrase},
    views::tournament::{label, standings},
};

command! {
    struct Show("tournament show", phrase!("command-tournament-show")) {
        tournament: Option<String> = phrase!("option-tournament") => suggest,
    }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Show, _>().reach(Reach::Servers);
    routes.button::<TournamentPage, _>();
}

impl Handler for Show {
    async fn handle(self, cx: &mut Context) -> Handled {
        let tournament = match self.tournament {
            Some(name) => named(cx, name, |id| TournamentPage { id, page: 0 }.id()).await?,
            None => {
                match current(cx).await?.into_iter().min_by_key(|it| it.player(cx.caller).is_none())
                {
                    Some(tournament) => tournament,
                    None => last_ended(cx).await?.ok_or(phrase!("tournament-none"))?,
                }
            }
        };
        show(cx, &tournament, 0).await
    }
}

impl Handler for TournamentPage {
    async fn handle(self, cx: &mut Context) -> Handled {
        let tournament = load(cx, self.id).await?;
        show(cx, &tournament, self.page.into()).await
    }
}

async fn show(cx: &mut Context, tournament: &Tournament, page: usize) -> Handled {
    cx.visit_tournament(tournament).await?;
    let (id, mut message) = (tournament.id, standings::page(tournament, page));
    let is_organised = may_organise(cx) && !tournament.is_over();
    let mut buttons = Vec::new();
    let press = |action| TournamentPress { id, action };
    match (&tournament.stage, tournament.player(cx.caller)) {
        (Stage::Open, None) => buttons.push(
            press(TournamentAction::Join).shown(phrase!("tournament-button-join"), Style::Success),
        ),
        (Stage::Open | Stage::Running(_), Some(_)) => buttons.push(
            Ask { id, exit: Exit::Withdraw }
                .shown(phrase!("tournament-button-withdraw"), Style::Danger),
        ),
        _ => {}
    }
    if is_organised && tournament.stage == Stage::Open {
        let start = phrase!("tournament-button-start");
        buttons.push(press(TournamentAction::Start).shown(start, Style::Primary));
    }
    if is_organised {
        let cancel = phrase!("tournament-button-cancel");
        buttons.push(Ask { id, exit: Exit::Cancel }.shown(cancel, Style::Danger));
    }
    message = message.row(buttons);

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
