//! Choosing a time zone and hours from menus, with no typing.

use std::collections::BTreeMap;

use super::controls::{back, figure, setter, zone_line};
use crate::{
    game::QuietHours,
    local_time::{TimeOfDay, Zone},
    protocol::{
        Button, Control, Message, Style,
        settings::{ChangeSettings, Owner, PickCity, PickLocalTime, PickQuietEnd, Values},
    },
    text::{Arg, Phrase, phrase},
    time::Timestamp,
};

/// The most entries that Discord takes in a menu.
const MENU: usize = 25;

/// Anyone knows what time it is, so that comes first. Each entry also has its offset, because two
/// zones a day apart show the same time.
pub fn local_time(owner: Owner, waiting: &Values, now: Timestamp) -> Message {
    let offsets: BTreeMap<_, _> = Zone::of_cities().map(|zone| (zone.offset(now), zone)).collect();
    let mut offsets: Vec<_> = offsets.into_iter().collect();
    offsets.sort_by_key(|&(_, zone)| zone.time_of_day(now));
    let entries = offsets.into_iter().map(|(offset, zone)| {
        let (sign, minutes) = (if offset < 0 { '-' } else { '+' }, offset.abs() / 60);
        let ahead = format!("UTC{sign}{}:{:02}", minutes / 60, minutes % 60);
        let time = figure(zone.time_of_day(now));
        let label = phrase!("choice-local-time", time = time.clone(), offset = ahead);
        (time, PickCity { owner, offset, waiting: waiting.clone() }.shown(label, Style::Secondary))
    });
    let reason = (!waiting.is_empty()).then(|| phrase!("hours-need-zone"));
    let question = Message::default().say_all(reason).say(phrase!("pick-local-time"));
    with_menus(question, entries.collect()).row([back(owner)])
}

/// The cities with that time now, which may still differ in their summer time.
pub fn city(PickCity { owner, offset, waiting }: PickCity, now: Timestamp) -> Message {
    let mut zones: Vec<_> = Zone::of_cities().filter(|zone| zone.offset(now) == offset).collect();
    zones.sort_by_cached_key(|zone| zone.city());
    zones.dedup_by_key(|zone| zone.city());
    let entries = zones.into_iter().map(|zone| {
        let (values, city) =
            (waiting.clone().with("timezone", zone.name()), Arg::from(zone.city()));
        let label = phrase!("symbol", symbol = city.clone());
        (city, ChangeSettings { owner, values }.shown(label, Style::Secondary))
    });
    let message = with_menus(phrase!("pick-city").into(), entries.collect());
    message.row([PickLocalTime { owner, waiting }.shown(phrase!("button-back"), Style::Secondary)])
}

/// Adds as many menus as the entries need, each named after its first and its last.
fn with_menus(message: Message, entries: Vec<(Arg, Control)>) -> Message {
    entries.chunks(MENU).fold(message, |message, chunk| {
        let (first, last) = (chunk[0].0.clone(), chunk[chunk.len() - 1].0.clone());
        let prompt = if chunk.len() == 1 {
            chunk[0].1.label.clone()
        } else {
            phrase!("prompt-range", first = first, last = last)
        };
        message.menu(prompt, chunk.iter().map(|(_, entry)| entry.clone()))
    })
}

pub fn quiet_start() -> Message {
    // The list begins with the evening.
    let entries = (20..44).map(|hour| {
        PickQuietEnd { from_hour: hour % 24 }.shown(hour_label(hour), Style::Secondary)
    });
    Message::from(phrase!("pick-quiet"))
        .menu(phrase!("prompt-from"), entries)
        .row([turn_off(Owner::User, "quiet"), back(Owner::User)])
}

pub fn quiet_end(from_hour: u8) -> Message {
    let (from_hour, from) = (from_hour % 24, TimeOfDay::hour(from_hour));
    let entries = (from_hour + 1..=from_hour + QuietHours::MOST_HOURS).rev().filter_map(|hour| {
        let hours = QuietHours::new(from, TimeOfDay::hour(hour))?;
        Some(setter(Owner::User, "quiet", hours, hour_label(hour)))
    });
    Message::from(phrase!("pick-quiet-end", from = figure(from)))
        .menu(phrase!("prompt-until"), entries)
        .row([back(Owner::User)])
}

/// The hours outside the user's quiet ones, beginning with the morning.
pub fn digest(quiet: Option<QuietHours>) -> Message {
    let is_free = |&hour: &u8| quiet.is_none_or(|quiet| !quiet.contains(TimeOfDay::hour(hour)));
    let entries = (6..30)
        .filter(is_free)
        .map(|hour| setter(Owner::User, "digest", TimeOfDay::hour(hour), hour_label(hour)));
    Message::from(phrase!("pick-digest"))
        .menu(phrase!("prompt-hour"), entries)
        .row([turn_off(Owner::User, "digest"), back(Owner::User)])
}

/// The hours for a server's daily puzzle, beginning with the morning.
pub fn puzzle(zone: Zone, now: Timestamp) -> Message {
    let entries = (6..30)
        .map(|hour| setter(Owner::Server, "puzzle", TimeOfDay::hour(hour), hour_label(hour)));
    Message::from(phrase!("pick-puzzle"))
        .line(zone_line(zone, now))
        .menu(phrase!("prompt-hour"), entries)
        .row([turn_off(Owner::Server, "puzzle"), back(Owner::Server)])
}

fn hour_label(hour: u8) -> Phrase {
    phrase!("symbol", symbol = figure(TimeOfDay::hour(hour)))
}

fn turn_off(owner: Owner, option: &str) -> Control {
    setter(owner, option, "off", phrase!("button-turn-off"))
}
