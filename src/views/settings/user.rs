//! A user's settings, with a button for each.

use super::controls::{figure, hours, other_languages, toggle, zone_button, zone_line};
use crate::{
    game::{QuietHours, Routine},
    local_time::TimeOfDay,
    protocol::{
        Button, Message, Style,
        settings::{Owner, PickDigest, PickQuietStart},
    },
    store::{Dm, Preferences},
    text::{Arg, Language, Phrase, phrase},
    time::Timestamp,
    views::naming::switch,
};

/// `language` is the one in which the user is answered now.
pub fn screen(chosen: Preferences, language: Language, now: Timestamp) -> Message {
    let routine = chosen.routine;
    let (quiet, digest) = (routine.and_then(Routine::quiet), routine.and_then(Routine::digest));
    let off = || Arg::from(switch(false));
    let waits_until = quiet.and(routine).and_then(|routine| routine.deadlines_wait_until(now));
    let is_refused = routine.is_some_and(|routine| routine.is_digest_refused);
    let code = chosen.language.map_or("server", Language::code);
    Message::from(phrase!("setting-language", code = code))
        .line(phrase!("setting-challenges", state = switch(chosen.challenges)))
        .line(phrase!("setting-confirm", state = switch(chosen.confirm)))
        .line(phrase!("setting-dm", state = switch(chosen.dm == Dm::On)))
        .say_all((chosen.dm == Dm::Closed).then(|| phrase!("setting-dm-closed")))
        .lines(routine.map(|routine| zone_line(routine.zone(), now)))
        .line(phrase!("setting-quiet", hours = quiet.map_or_else(off, hours)))
        .lines(waits_until.map(|from| phrase!("setting-quiet-waits", from = Arg::Date(from))))
        .line(phrase!("setting-digest", time = digest.map_or_else(off, figure)))
        .say_all(is_refused.then(|| phrase!("setting-digest-refused")))
        .row([
            toggle(Owner::User, "challenges", chosen.challenges, phrase!("button-challenges")),
            toggle(Owner::User, "confirm", chosen.confirm, phrase!("button-ask-first")),
            toggle(Owner::User, "dm", chosen.dm == Dm::On, phrase!("button-dm")),
        ])
        .row([
            PickQuietStart {}.shown(phrase!("button-quiet"), Style::Secondary),
            PickDigest {}.shown(phrase!("button-digest"), Style::Secondary),
        ])
        .row([zone_button(Owner::User)].into_iter().chain(other_languages(Owner::User, language)))
}

pub fn digest_in_quiet_hours(digest: TimeOfDay, quiet: QuietHours) -> Phrase {
    phrase!("digest-in-quiet-hours", time = figure(digest), hours = hours(quiet))
}
