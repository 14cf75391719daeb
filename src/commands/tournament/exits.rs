//! `/tournament withdraw`, `cancel` and `remove`. Each asks first, unless it can be undone.

use std::{num::ParseIntError, str::FromStr};

use super::choose::{change, check_organiser, load, meant, suggest};
use crate::{
    club::tournament::{PutOut, Refusal, Stage, Tournament},
    commands::routing::{Context, Handled, Handler, Routes, Writing, command},
    game::FEWEST_RATED_MOVES,
    ids::{TournamentId, UserId},
    protocol::{Button, Message, Reach, Reply, Style, User, button, buttons::TournamentPage},
    text::{Phrase, phrase},
    views::tournament::{refusal, title},
};

command! {
    struct Withdraw("tournament withdraw", phrase!("command-tournament-withdraw")) {
        tournament: Option<String> = phrase!("option-tournament") => suggest,
    }

    struct Cancel("tournament cancel", phrase!("command-tournament-cancel")) {
        tournament: Option<String> = phrase!("option-tournament") => suggest,
    }

    struct Remove("tournament remove", phrase!("command-tournament-remove")) {
        player: User = phrase!("option-tournament-player"),
        tournament: Option<String> = phrase!("option-tournament") => suggest,
    }
}

button! {
    pub struct Ask("cupask") { id: TournamentId, exit: Exit }

    struct Confirm("cupexit") { id: TournamentId, exit: Exit }
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Exit {
    Withdraw,
    Cancel,
    #[strum(transparent)]
    Remove(UserId),
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Withdraw, _>().reach(Reach::Servers);
    routes.command::<Cancel, _>().reach(Reach::Servers);
    routes.command::<Remove, _>().reach(Reach::Servers);
    routes.button::<Ask, _>();
    routes.button::<Confirm, _>();
}

impl Handler<Writing> for Withdraw {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let tournament = Exit::Withdraw.find(cx, self.tournament).await?;
        if tournament.stage == Stage::Open {
            Exit::Withdraw.apply(cx, &tournament).await
        } else {
            Exit::Withdraw.ask(cx, &tournament)
        }
    }
}

impl Handler for Cancel {
    async fn handle(self, cx: &mut Context) -> Handled {
        let tournament = Exit::Cancel.find(cx, self.tournament).await?;
        Exit::Cancel.ask(cx, &tournament)
    }
}

impl Handler for Remove {
    async fn handle(self, cx: &mut Context) -> Handled {
        let exit = Exit::Remove(self.player.id);
        let tournament = exit.find(cx, self.tournament).await?;
        exit.ask(cx, &tournament)
    }
}

impl Handler for Ask {
    async fn handle(self, cx: &mut Context) -> Handled {
        let Self { id, exit } = self;
        exit.check(cx)?;
        let tournament = load(cx, id).await?;
        exit.ask(cx, &tournament)
    }
}

impl Handler<Writing> for Confirm {
    async fn handle(self, cx: &mut Writing) -> Handled {
        self.exit.check(cx)?;
        let tournament = load(cx, self.id).await?;
        self.exit.apply(cx, &tournament).await
    }
}

impl Exit {
    fn check(self, cx: &Context) -> Handled<()> {
        if self == Self::Withdraw { Ok(()) } else { check_organiser(cx) }
    }

    fn leaver(self, cx: &Context) -> Option<UserId> {
        match self {
            Self::Withdraw => Some(cx.caller),
            Self::Remove(user) => Some(user),
            Self::Cancel => None,
        }
    }

    async fn find(self, cx: &mut Context, name: Option<String>) -> Handled<Tournament> {
        self.check(cx)?;
        let leaver = self.leaver(cx);
        let fits = |it: &Tournament| leaver.is_none_or(|user| it.player(user).is_some());
        meant(cx, name, fits, |id| Ask { id, exit: self }.id()).await
    }

    fn ask(self, cx: &Context, tournament: &Tournament) -> Handled {
        let (id, name) = (tournament.id, title(tournament));
        let question = match self.leaver(cx) {
            _ if tournament.is_over() => return Err(refusal(tournament, Refusal::Over).into()),
            Some(player) if tournament.player(player).is_none() => {
                return Err(refusal(tournament, Refusal::NotIn(player)).into());
            }
            Some(player) if player == cx.caller => phrase!(
                "tournament-ask-withdraw",
                name = name,
                number = id.to_string(),
                moves = FEWEST_RATED_MOVES
            ),
            Some(player) => phrase!(
                "tournament-ask-remove",
                name = name,
                number = id.to_string(),
                player = player
            ),
            None => phrase!("tournament-ask-cancel", name = name, number = id.to_string()),
        };
        Ok(cx.privately(Message::from(question).row([
            Confirm { id, exit: self }.shown(phrase!("button-confirm"), Style::Danger),
            TournamentPage { id, page: 0 }.shown(phrase!("button-back"), Style::Secondary),
        ])))
    }

    async fn apply(self, cx: &mut Writing, tournament: &Tournament) -> Handled {
        let name = title(tournament);
        let with_standings = |done: Phrase| {
            let page = TournamentPage { id: tournament.id, page: 0 };
            Message::from(done).row([page.shown(phrase!("button-tournament"), Style::Secondary)])
        };
        let Some(player) = self.leaver(cx) else {
            change(cx, tournament, Tournament::cancel).await?;
            return Ok(cx.privately(with_standings(phrase!("tournament-cancelled", name = name))));
        };
        if player == cx.caller {
            cx.tx().give_up_tournament_games(tournament.id, player).await?;
        }
        change(cx, tournament, |it| it.withdraw(player)).await?;
        let home = tournament.settings.channel;
        let plays_elsewhere = |&entrant: &usize| {
            tournament.entrants[entrant].channel.unwrap_or(home) != cx.place.channel
        };
        let elsewhere = tournament.player(player).filter(plays_elsewhere);
        Ok(if player == cx.caller {
            cx.privately(with_standings(phrase!("tournament-withdrawn", name = name)))
        } else {
            let removed =
                phrase!("tournament-removed", name = name, player = player, by = cx.caller);
            // A running tournament tells the player where they play, if that is not here.
            match elsewhere {
                Some(entrant) if tournament.schedule().is_some() => {
                    cx.tx().tell_put_out(tournament, entrant, PutOut::Removed).await?;
                    Reply::Public(removed.into())
                }
                _ => Reply::Public(Message { notify: vec![player], ..removed.into() }),
            }
        })
    }
}

impl FromStr for Exit {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        match text {
            "withdraw" => Ok(Self::Withdraw),
            "cancel" => Ok(Self::Cancel),
            user => user.parse().map(Self::Remove),
        }
    }
}
