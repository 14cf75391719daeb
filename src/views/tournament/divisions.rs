//! All the divisions of a league in one message.

use super::{buttons, naming::points};
use crate::{
    club::tournament::{Schedule, Standing, Tournament},
    protocol::{Control, Message},
    text::{Arg, Phrase, clip, phrase},
    views::naming::listed,
};

/// The characters that the heading leaves of Discord's 2,000, in either language.
const ROOM: usize = 1150;
const LONGEST_NAME: usize = 16;
/// What a division's line takes without its players.
const LINE_COST: usize = 24;
/// What a player's entry takes without their name.
const ENTRY_COST: usize = 12;
const MENTION_COST: usize = 23;
const BUTTONS_IN_A_ROW: usize = 3;

/// Adds a line and a button for each division. Where not all players fit, each line has its leaders.
pub fn add(message: Message, tournament: &Tournament, schedule: &Schedule) -> Message {
    let standings = schedule.standings();
    let divisions: Vec<_> =
        schedule.divisions().into_iter().map(|range| &standings[range]).collect();
    let cost = |leaders: usize| -> usize {
        let shown = divisions.iter().flat_map(|division| division.iter().take(leaders));
        shown.map(|it| entry_cost(&name(tournament, it))).sum::<usize>()
            + LINE_COST * divisions.len()
    };
    let leaders = (1..=divisions[0].len()).rfind(|&leaders| cost(leaders) <= ROOM).unwrap_or(1);
    let line = |division: &&[Standing]| {
        let entry = |it: &Standing| {
            phrase!(
                "league-entry",
                player = name(tournament, it),
                points = Arg::Figure(points(it.half_points))
            )
        };
        let rest = (division.len() > leaders).then(|| phrase!("symbol", symbol = "…"));
        let players = Arg::list(division.iter().take(leaders).map(entry).chain(rest));
        phrase!("league-line", division = label(division[0].division), players = players)
    };
    let controls: Vec<Control> = (0..divisions.len())
        .map(|page| buttons::standings(tournament, page, label(page + 1)))
        .collect();
    let message = message.lines(divisions.iter().map(line));
    if controls.len() <= BUTTONS_IN_A_ROW {
        message.row(controls)
    } else {
        message.menu(phrase!("league-menu"), controls)
    }
}

pub fn label(division: usize) -> Phrase {
    phrase!("league-division", number = division)
}

fn name(tournament: &Tournament, standing: &Standing) -> Arg {
    let entrant = &tournament.entrants[standing.player];
    let short = entrant.name.clone().map(|name| clip(name, LONGEST_NAME));
    entrant.user.map_or_else(|| phrase!("erased-player").into(), |user| listed(user, short))
}

/// Each punctuation mark in a name is escaped, and so counts twice.
fn entry_cost(name: &Arg) -> usize {
    let Arg::EscapedName(name) = name else { return ENTRY_COST + MENTION_COST };
    ENTRY_COST
        + name.encode_utf16().count()
        + name.chars().filter(char::is_ascii_punctuation).count()
}
