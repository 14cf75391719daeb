//! A server's settings, with a button or a menu for each.

use daliz_rules::Rules;

use super::controls::{marked, other_languages, setter, toggle, zone_button, zone_line};
use crate::{
    delivery::Boards,
    ids::ChannelId,
    protocol::{
        Button, Message, Style,
        settings::{AnyChannel, Owner, ThisChannel},
    },
    store::Defaults,
    text::{phrase, typed::time_control},
    time::Timestamp,
    views::{naming::switch, times},
};

/// `here` is the caller's channel, unless that is a thread.
pub fn screen(chosen: Defaults, here: Option<ChannelId>, now: Timestamp) -> Message {
    let rules = Rules::ALL.map(|rules| {
        let label = phrase!("choice-rules", rules = rules);
        marked(setter(Owner::Server, "rules", rules.name(), label), rules == chosen.rules)
    });
    let clocks = times::USUAL.into_iter().filter_map(|time| time_control(time).ok()).map(|time| {
        let entry = setter(Owner::Server, "time", times::notation(time), times::describe(time));
        marked(entry, time == chosen.time)
    });
    let keeps_all = chosen.boards == Boards::All;
    let other = <&str>::from(if keeps_all { Boards::One } else { Boards::All });
    let this_channel = (here.is_some() && here != chosen.channel)
        .then(|| ThisChannel {}.shown(phrase!("button-this-channel"), Style::Secondary));
    let any_channel = chosen
        .channel
        .map(|_| AnyChannel {}.shown(phrase!("button-any-channel"), Style::Secondary));
    Message::from(phrase!("setting-language", code = chosen.language.code()))
        .line(phrase!("setting-games", rules = chosen.rules, time = times::describe(chosen.time)))
        .line(phrase!("setting-threads", state = switch(chosen.threads)))
        .line(phrase!("setting-boards", boards = <&str>::from(chosen.boards)))
        .lines(chosen.channel.map(|channel| phrase!("setting-channel", channel = channel)))
        .line(zone_line(chosen.zone, now))
        .menu(phrase!("prompt-rules"), rules)
        .menu(phrase!("prompt-clock"), clocks)
        .row([
            toggle(Owner::Server, "threads", chosen.threads, phrase!("button-threads")),
            marked(setter(Owner::Server, "boards", other, phrase!("button-all-boards")), keeps_all),
        ])
        .row(this_channel.into_iter().chain(any_channel))
        .row(
            [zone_button(Owner::Server)]
                .into_iter()
                .chain(other_languages(Owner::Server, chosen.language)),
        )
}
