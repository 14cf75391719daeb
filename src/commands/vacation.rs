//! `/vacation`.

use std::time::Duration;

use super::{Context, Handled, Message, Options, Reply, reading::option};
use crate::{
    Timestamp,
    clock::{DAY, YEAR},
    store::Vacation,
    text::{Arg, phrase},
};

/// The allowance covers the last 365 days, so it returns gradually.
pub const DAYS_A_YEAR: u8 = 30;

pub async fn command(cx: &mut Context<'_>, options: &Options) -> Handled {
    let days: u16 =
        option(options, "days", |text| text.parse().ok())?.ok_or(phrase!("vacation-how-long"))?;
    cx.write().await?;
    let (now, past) = (cx.now, cx.db.vacations(cx.caller).await?);
    let allowance = (DAY * DAYS_A_YEAR.into()).saturating_sub(used(&past, now));
    let wanted = DAY * days.into();
    let whole_days = |span: Duration| span.as_secs() / DAY.as_secs();
    if wanted > allowance {
        return Err(phrase!("vacation-too-long", left = whole_days(allowance)).into());
    }
    let current = past.into_iter().find(|vacation| vacation.ends > now);
    if days == 0 && current.is_none() {
        return Err(phrase!("vacation-none", left = whole_days(allowance)).into());
    }

    let planned = current.unwrap_or(Vacation { starts: now, ends: now });
    let until = now + wanted;
    cx.db.save_vacation(cx.caller, Vacation { ends: until, ..planned }).await?;
    for loaded in cx.db.open_games(cx.caller, None).await? {
        let mut game = loaded.clone();
        game.move_vacation(cx.caller, planned.ends, until);
        cx.db.save_game(&loaded, &game).await?;
    }
    let news = match days {
        0 => phrase!("vacation-ended"),
        _ => phrase!("vacation-begun", until = Arg::Date(until)),
    };
    let left = phrase!("vacation-left", left = whole_days(allowance - wanted));
    Ok(Reply::Private(Message::from(news).say(left)))
}

fn used(vacations: &[Vacation], now: Timestamp) -> Duration {
    vacations.iter().map(|taken| taken.ends.min(now).since(taken.starts.max(now - YEAR))).sum()
}
