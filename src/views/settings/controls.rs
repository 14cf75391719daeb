//! The buttons and lines that a user's and a server's settings share.

use std::fmt::Display;

use crate::{
    game::QuietHours,
    local_time::{TimeOfDay, Zone},
    protocol::{
        Button, Control, Style,
        settings::{ChangeSettings, Owner, PickLocalTime, Values},
    },
    text::{Arg, Language, Phrase, phrase},
    time::Timestamp,
};

/// A button or a menu's entry that sets one option.
pub fn setter(owner: Owner, option: &str, value: impl Display, label: Phrase) -> Control {
    ChangeSettings { owner, values: Values::default().with(option, value) }
        .shown(label, Style::Secondary)
}

/// Marks a button as on, or a menu's entry as the one chosen.
pub fn marked(control: Control, is_on: bool) -> Control {
    Control { style: if is_on { Style::Success } else { Style::Secondary }, ..control }
}

pub fn toggle(owner: Owner, option: &str, is_on: bool, label: Phrase) -> Control {
    marked(setter(owner, option, !is_on, label), is_on)
}

/// A button for each language but the present one, named in that language.
pub fn other_languages(owner: Owner, present: Language) -> impl Iterator<Item = Control> {
    Language::all().filter(move |&language| language != present).map(move |language| {
        setter(owner, "language", language.code(), phrase!("language-name", code = language.code()))
    })
}

pub fn zone_button(owner: Owner) -> Control {
    PickLocalTime { owner, waiting: Values::default() }
        .shown(phrase!("button-timezone"), Style::Secondary)
}

/// The time there is shown too, so that a wrong zone is noticed.
pub fn zone_line(zone: Zone, now: Timestamp) -> Phrase {
    phrase!(
        "setting-timezone",
        zone = Arg::EscapedName(zone.name().to_owned()),
        time = figure(zone.time_of_day(now))
    )
}

pub fn back(owner: Owner) -> Control {
    ChangeSettings { owner, values: Values::default() }
        .shown(phrase!("button-back"), Style::Secondary)
}

pub fn hours(quiet: QuietHours) -> Arg {
    let [from, until] = quiet.ends().map(figure);
    phrase!("hours-range", from = from, until = until).into()
}

/// A time of day in the reader's digits.
pub fn figure(time: TimeOfDay) -> Arg {
    Arg::Figure(time.to_string())
}
