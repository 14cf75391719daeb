//! The order of the players, and what breaks their ties.

use std::{cmp::Reverse, ops::Range};

use strum::IntoStaticStr;

use super::{format::Format, history::History};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: usize,
    /// From 1 at the top. Only a league has more than one.
    pub division: usize,
    /// From 1 in each division. Players who are level on everything share one, and are listed by seed.
    pub rank: usize,
    pub half_points: u32,
    /// What separated the player from the next rank on equal points, or else from the one before.
    pub tie_break: Option<TieBreak>,
    pub withdrawn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TieBreak {
    SonnebornBerger,
    Buchholz,
    HeadToHead,
    Wins,
}

/// The standings of any format but a knockout, one division after another.
pub fn by_points(history: &History, format: Format) -> Vec<Standing> {
    let tie_breaks: &[TieBreak] = match format {
        Format::Swiss => &[TieBreak::Buchholz, TieBreak::SonnebornBerger],
        _ => &[TieBreak::SonnebornBerger, TieBreak::HeadToHead, TieBreak::Wins],
    };
    // Those who are struck come after even a player who has lost every game.
    let points =
        |player| history.half_points(player) + u32::from(!history.struck.contains(&player));
    let mut keys: Vec<_> = (0..history.players).map(|player| vec![points(player)]).collect();
    for &tie_break in tie_breaks {
        let values = values(history, tie_break, |one, other| keys[one] == keys[other]);
        keys.iter_mut().zip(values).for_each(|(key, value)| key.push(value));
    }
    let divisions = format.divisions(history.players).into_iter().zip(1..);
    divisions.flat_map(|division| rank(history, division, &keys, tie_breaks)).collect()
}

/// The standings of a knockout.
pub fn by_round(history: &History, reached: &[u8]) -> Vec<Standing> {
    let keys: Vec<_> = reached.iter().map(|&round| vec![u32::from(round)]).collect();
    rank(history, (0..history.players, 1), &keys, &[])
}

/// Each player's tie-break: Buchholz in half points, and Sonneborn–Berger in quarters.
pub fn values(
    history: &History,
    tie_break: TieBreak,
    are_level: impl Fn(usize, usize) -> bool,
) -> Vec<u32> {
    let strengths: Vec<_> = (0..history.players).map(|player| strength(history, player)).collect();
    let value = |player| {
        let of_game = |(opponent, earned): (Option<usize>, u32)| {
            // A bye counts as a game against an equal, so that it is no handicap in a tie.
            let strength = opponent.map_or_else(|| history.half_points(player), |it| strengths[it]);
            match tie_break {
                TieBreak::Buchholz => strength,
                TieBreak::SonnebornBerger => strength * earned,
                TieBreak::HeadToHead if opponent.is_some_and(|it| are_level(player, it)) => earned,
                TieBreak::HeadToHead => 0,
                TieBreak::Wins => u32::from(earned == 2),
            }
        };
        history.results(player).map(of_game).sum()
    };
    (0..history.players).map(value).collect()
}

/// A player's half points as their opponents count them. Each round after they left is a draw,
/// so that their leaving does not punish those who met them.
fn strength(history: &History, player: usize) -> u32 {
    let last_round = history.of(player).next_back().map_or(0, |game| game.round);
    history.half_points(player) + u32::from(history.round().saturating_sub(last_round))
}

/// Each key is what a player is ranked by, followed by their value for each tie-break.
fn rank(
    history: &History,
    (players, division): (Range<usize>, usize),
    keys: &[Vec<u32>],
    tie_breaks: &[TieBreak],
) -> Vec<Standing> {
    let mut order: Vec<usize> = players.collect();
    order.sort_by_key(|&player| Reverse(&keys[player]));
    let ranks: Vec<_> = order.chunk_by(|&one, &other| keys[one] == keys[other]).collect();
    let mut standings = Vec::new();
    for (index, players) in ranks.iter().enumerate() {
        let separating = |neighbour: Option<usize>| {
            let theirs = &keys[ranks.get(neighbour?)?[0]];
            let differs = keys[players[0]].iter().zip(theirs).position(|(one, other)| one != other);
            tie_breaks.get(differs?.checked_sub(1)?).copied()
        };
        let tie_break = separating(Some(index + 1)).or_else(|| separating(index.checked_sub(1)));
        let rank = standings.len() + 1;
        standings.extend(players.iter().map(|&player| Standing {
            player,
            division,
            rank,
            half_points: history.half_points(player),
            tie_break,
            withdrawn: !history.is_present(player),
        }));
    }
    standings
}
