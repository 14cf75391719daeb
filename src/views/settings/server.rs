//! A server's settings, with a button or a menu for each.

use daliz_rules::Rules;

use super::controls::{figure, marked, other_languages, setter, toggle, zone_button, zone_line};
use crate::{
    coach::daily_puzzle::{DailyPuzzle, MOST_IDLE_DAYS, Status},
    delivery::Boards,
    ids::ChannelId,
    local_time::Zone,
    protocol::{
        Button, Message, Style,
        settings::{AnyChannel, Owner, PickPuzzle, ThisChannel},
    },
    store::Defaults,
    text::{Phrase, phrase, typed::time_control},
    time::Timestamp,
    views::{naming::switch, times},
};

/// `here` is the caller's channel, unless that is a thread.
pub fn screen(
    chosen: Defaults,
    puzzle: Option<&DailyPuzzle>,
    here: Option<ChannelId>,
    now: Timestamp,
) -> Message {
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
        .line(puzzle_line(puzzle, chosen.zone, now))
        .menu(phrase!("prompt-rules"), rules)
        .menu(phrase!("prompt-clock"), clocks)
        .row([
            toggle(Owner::Server, "threads", chosen.threads, phrase!("button-threads")),
            marked(setter(Owner::Server, "boards", other, phrase!("button-all-boards")), keeps_all),
        ])
        .row(this_channel.into_iter().chain(any_channel))
        .row(
            [
                PickPuzzle {}.shown(phrase!("button-daily-puzzle"), Style::Secondary),
                zone_button(Owner::Server),
            ]
            .into_iter()
            .chain(other_languages(Owner::Server, chosen.language)),
        )
}

fn puzzle_line(puzzle: Option<&DailyPuzzle>, zone: Zone, now: Timestamp) -> Phrase {
    let Some(puzzle) = puzzle else { return phrase!("setting-puzzle-off") };
    let (time, channel) = (figure(puzzle.time), puzzle.channel);
    match (puzzle.next_at(zone, now), puzzle.status) {
        (Some(next), _) => phrase!("setting-puzzle", time = time, channel = channel, next = next),
        (None, Status::On | Status::Off) => phrase!("setting-puzzle-off"),
        (None, Status::Idle) => phrase!("setting-puzzle-idle", days = MOST_IDLE_DAYS),
        (None, Status::ChannelClosed) => phrase!("setting-puzzle-closed", channel = channel),
    }
}
