//! Completing a time zone.

use crate::{
    commands::routing::{Context, Focus, Handled},
    local_time::Zone,
    protocol::Choices,
    text::{Arg, phrase, typed::zones_like},
};

pub async fn zones(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    let choice = |zone: Zone| {
        let (name, time) = (zone.name().to_owned(), zone.time_of_day(cx.now).to_string());
        (phrase!("suggest-zone", zone = name.clone(), time = Arg::Figure(time)), name)
    };
    Ok(zones_like(&focus.typed).into_iter().map(choice).collect())
}
