//! `/vacation`.

use std::time::Duration;

use crate::{
    club::{
        TOURNAMENT_VACATION_DAYS, VACATION_DAYS, Vacation, away_until, tournament::Stage,
        vacation_left,
    },
    commands::routing::{Handled, Handler, Routes, Writing, command},
    ids::UserId,
    protocol::{Kind, Message, Reply, option_type},
    service::Tx,
    text::{Arg, Phrase, phrase},
    time::{DAY, Timestamp},
    views::tournament::title,
};

/// More would not fit the message.
const MOST_LIMITS_SHOWN: usize = 6;

command! {
    struct TakeVacation("vacation", phrase!("command-vacation")) {
        days: Days = phrase!("option-days"),
    }
}

struct Days(u16);

option_type! { Days: Kind::Range(0, VACATION_DAYS), |value| value.number().map(Days); }

pub fn routes(routes: &mut Routes) {
    routes.command::<TakeVacation, _>();
}

impl Handler<Writing> for TakeVacation {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let (caller, wanted) = (cx.caller, DAY * self.days.0.into());
        let tx = cx.tx();
        let (now, past) = (tx.now, tx.vacations(caller).await?);
        let allowance = vacation_left(&past, now);
        let whole_days = |span: Duration| span.as_secs() / DAY.as_secs();
        if wanted > allowance {
            return Err(phrase!("vacation-too-long", left = whole_days(allowance)).into());
        }
        let current = past.into_iter().find(|vacation| vacation.ends > now);
        if wanted.is_zero() && current.is_none() {
            return Err(phrase!("vacation-none", left = whole_days(allowance)).into());
        }
        let until = now + wanted;
        tx.set_vacation_end(caller, current.unwrap_or(Vacation { starts: now, ends: now }), until)
            .await?;
        let news = if wanted.is_zero() {
            phrase!("vacation-ended")
        } else {
            phrase!("vacation-begun", until = Arg::Date(until))
        };
        let left = phrase!("vacation-left", left = whole_days(allowance - wanted));
        let limits = tournament_limits(tx, caller, until).await?;
        Ok(Reply::Private(Message::from(news).lines(limits).line(left)))
    }
}

/// A line for each tournament in which the user's clocks will run before their vacation's `end`.
async fn tournament_limits(
    tx: &mut Tx,
    user: UserId,
    end: Timestamp,
) -> anyhow::Result<Vec<Phrase>> {
    let (now, vacations) = (tx.now, tx.vacations(user).await?);
    let mut limits = Vec::new();
    for tournament in tx.current_tournaments_of(user, None).await? {
        let start = match tournament.stage {
            Stage::Open => Some(tournament.settings.starts_at.unwrap_or(now).max(now)),
            _ => tournament.started_at,
        };
        let Some(start) = start.filter(|_| tournament.player(user).is_some()) else { continue };
        let runs_from = away_until(&vacations, Some(start)).unwrap_or(start).max(now);
        if runs_from < end {
            limits.push((runs_from, title(&tournament)));
        }
    }
    limits.sort_by_key(|&(runs_from, _)| runs_from);
    let line = |(from, name): (_, Arg)| {
        phrase!(
            "vacation-in-tournament",
            name = name,
            days = TOURNAMENT_VACATION_DAYS,
            from = Arg::Date(from)
        )
    };
    Ok(limits.into_iter().take(MOST_LIMITS_SHOWN).map(line).collect())
}
