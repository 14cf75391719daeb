//! `/vacation`.

use std::time::Duration;

use crate::{
    club::{VACATION_DAYS, Vacation, vacation_left},
    commands::routing::{Handled, Handler, Routes, Writing, command},
    protocol::{Kind, Message, Reply, option_type},
    text::{Arg, phrase},
    time::DAY,
};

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
        Ok(Reply::Private(Message::from(news).line(left)))
    }
}
