//! `/tournament withdraw`, `cancel` and `remove`. Each asks first, unless it can be undone.

use std::{num::ParseIntError, str::FromStr};

use super::choose::{change, check_organiser, load, meant, suggest};
use crate::{
    club::tournament::{PutOut, Refusal, Stage, Tournament},
    commands::routing::{Context, Handled, Handler, Routes, Writing, command},
    game::FEWEST_RATED_MOVES,
    ids::{TournamentId, UserId},
    protocol::{Button, Message, Reach, Reply, Style, User, button},
    text::{Phrase, phrase},
    views::tournament::{buttons, refusal, title},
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
    /// Cancels a season, and opens none after it.
    EndSeries,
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
            Exit::Withdraw.ask(cx, &tournament).await
        }
    }
}

impl Handler for Cancel {
    async fn handle(self, cx: &mut Context) -> Handled {
        let tournament = Exit::Cancel.find(cx, self.tournament).await?;
        Exit::Cancel.ask(cx, &tournament).await
    }
}

impl Handler for Remove {
    async fn handle(self, cx: &mut Context) -> Handled {
        let exit = Exit::Remove(self.player.id);
        let tournament = exit.find(cx, self.tournament).await?;
        exit.ask(cx, &tournament).await
    }
}

impl Handler for Ask {
    async fn handle(self, cx: &mut Context) -> Handled {
        let Self { id, exit } = self;
        exit.check(cx)?;
        let tournament = load(cx, id).await?;
        exit.ask(cx, &tournament).await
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
            Self::Cancel | Self::EndSeries => None,
        }
    }

    async fn find(self, cx: &mut Context, name: Option<String>) -> Handled<Tournament> {
        self.check(cx)?;
        let leaver = self.leaver(cx);
        let fits = |it: &Tournament| leaver.is_none_or(|user| it.player(user).is_some());
        meant(cx, name, fits, |id| Ask { id, exit: self }.id()).await
    }

    async fn ask(self, cx: &mut Context, tournament: &Tournament) -> Handled {
        let (id, name) = (tournament.id, title(tournament));
        let back = buttons::standings(tournament, 0, phrase!("button-back"));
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
            None if tournament.series.is_some_and(|series| !series.is_last) => {
                let question = ask_of_series(cx, tournament).await?;
                return Ok(cx.privately(question.row([back])));
            }
            None => phrase!("tournament-ask-cancel", name = name, number = id.to_string()),
        };
        let confirm = Confirm { id, exit: self }.shown(phrase!("button-confirm"), Style::Danger);
        Ok(cx.privately(
            Message::from(question).say_all(self.way_back(tournament)).row([confirm, back]),
        ))
    }

    /// Whether and how someone who leaves after the start can play again.
    fn way_back(self, tournament: &Tournament) -> Option<Phrase> {
        tournament.schedule()?;
        Some(match self {
            Self::Cancel | Self::EndSeries => return None,
            _ if tournament.enters_for_next_season() => phrase!("league-entry-ends"),
            Self::Withdraw if tournament.takes_entries() => phrase!("tournament-way-back"),
            Self::Withdraw | Self::Remove(_) => phrase!("tournament-final-exit"),
        })
    }

    async fn apply(self, cx: &mut Writing, tournament: &Tournament) -> Handled {
        let name = title(tournament);
        let with_standings = |done: Phrase| {
            Message::from(done).row([buttons::standings(
                tournament,
                0,
                phrase!("button-tournament"),
            )])
        };
        let Some(player) = self.leaver(cx) else {
            let mut done = with_standings(phrase!("tournament-cancelled", name = name));
            if self == Self::EndSeries {
                cx.tx().cancel_series(tournament).await?.map_err(|why| refusal(tournament, why))?;
                done = done.say(phrase!("series-ends"));
            } else {
                change(cx, tournament, Tournament::cancel).await?;
            }
            return Ok(cx.privately(done));
        };
        if player == cx.caller {
            cx.tx().give_up_tournament_games(tournament.id, player).await?;
            change(cx, tournament, |it| it.withdraw(player)).await?;
        } else {
            change(cx, tournament, |it| it.remove(player)).await?;
        }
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

/// Asks whether cancelling means this season or the series.
async fn ask_of_series(cx: &mut Context, season: &Tournament) -> Handled<Message> {
    let choice = |id, exit, label| Confirm { id, exit }.shown(label, Style::Danger);
    let mut choices = vec![
        choice(season.id, Exit::Cancel, phrase!("series-button-this")),
        choice(season.id, Exit::EndSeries, phrase!("series-button-all")),
    ];
    let mut question = Message::from(phrase!("series-ask-cancel", name = title(season)));
    if let Some(next) = cx.db().coming_season(season).await?.filter(|it| it.id != season.id) {
        choices.push(choice(next.id, Exit::EndSeries, phrase!("series-button-later")));
        question = question.say(phrase!("series-ask-running"));
    }
    Ok(question.row(choices))
}

impl FromStr for Exit {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        match text {
            "withdraw" => Ok(Self::Withdraw),
            "cancel" => Ok(Self::Cancel),
            "end_series" => Ok(Self::EndSeries),
            user => user.parse().map(Self::Remove),
        }
    }
}
