//! A fixed bracket, in which the winner of each match goes on.

use std::cmp::Reverse;

use super::{
    history::History,
    pairing::{Pairing, Score},
};

/// The seeds down the bracket, placed so that the best meet last. Those past the last player are
/// empty places, and so give byes to the top seeds.
pub fn seeds(rounds: u8) -> Vec<usize> {
    (1..=rounds).fold(vec![0], |seeds, round| {
        seeds.into_iter().flat_map(|seed| [seed, (1 << round) - 1 - seed]).collect()
    })
}

/// The games of each match of a round, down the bracket.
fn matches(history: &History, rounds: u8, round: u8) -> Vec<Vec<Pairing>> {
    let games = || history.pairings.iter().filter(|game| game.round == round);
    let among =
        |seeds: &[usize]| games().filter(|game| seeds.contains(&game.first)).copied().collect();
    seeds(rounds).chunks(1 << round).map(among).collect()
}

fn half_points(games: &[Pairing], player: usize) -> u32 {
    games.iter().filter_map(|game| game.half_points(player)).sum()
}

/// The game that a match still needs, if its first decided nothing and both players are there.
fn replay(history: &History, games: &[Pairing]) -> Option<Pairing> {
    let &[Pairing { round, first, second: Some(second), score: Some(_), .. }] = games else {
        return None;
    };
    is_level(history, games)
        .then_some(Pairing { is_replay: true, ..Pairing::game(round, second, first) })
}

/// Who has the better of a match: by points, then by still being there, then by seed.
fn leader(history: &History, games: &[Pairing]) -> Option<usize> {
    let players = games.first().into_iter().flat_map(|game| [Some(game.first), game.second]);
    players.flatten().max_by_key(|&player| {
        (half_points(games, player), history.is_present(player), Reverse(player))
    })
}

/// Whether both players of a match are still there, with equal points.
fn is_level(history: &History, games: &[Pairing]) -> bool {
    let Some(&Pairing { first, second: Some(second), .. }) = games.first() else { return false };
    half_points(games, first) == half_points(games, second)
        && history.is_present(first)
        && history.is_present(second)
}

/// The last score of a final that has ended level. Seeds decide a final only after two draws.
pub fn undecided_final(history: &History, rounds: u8) -> Option<Score> {
    let games = matches(history, rounds, rounds).pop()?;
    let draws = games.iter().filter(|game| game.score == Some(Score::Draw)).count();
    if is_level(history, &games) && draws < 2 { games.last()?.score } else { None }
}

/// Those who were not beaten in a round that is over, and are out because of their lower seed.
pub fn out_on_seed(history: &History, rounds: u8, round: u8) -> Vec<usize> {
    if round == 0 || round == rounds && undecided_final(history, rounds).is_some() {
        return Vec::new();
    }
    let lower_seed = |games: &Vec<Pairing>| Some(games[0].first.max(games[0].second?));
    let matches = matches(history, rounds, round);
    matches.iter().filter(|games| is_level(history, games)).filter_map(lower_seed).collect()
}

pub fn due(history: &History, rounds: u8) -> Vec<Pairing> {
    let round = history.round();
    let through: Vec<Option<usize>> = if round == 0 {
        seeds(rounds).into_iter().map(|seed| (seed < history.players).then_some(seed)).collect()
    } else {
        let matches = matches(history, rounds, round);
        let replays: Vec<_> = matches.iter().filter_map(|games| replay(history, games)).collect();
        if !replays.is_empty() || !history.is_scored() || round >= rounds {
            return replays;
        }
        matches.iter().map(|games| leader(history, games)).collect()
    };
    let pair = |(board, places): (usize, &[Option<usize>])| {
        let mut players = places.iter().flatten().filter(|&&player| history.is_present(player));
        let &one = players.next()?;
        Some(match players.next() {
            Some(&other) => history.seat(board, one.min(other), one.max(other)),
            None => Pairing::bye(round + 1, one),
        })
    };
    through.chunks(2).enumerate().filter_map(pair).collect()
}

/// The last round that each player was paired in, and one more for those who are still in.
pub fn reached(history: &History, rounds: u8, is_over: bool) -> Vec<u8> {
    let last_round = |player| history.of(player).next_back().map_or(0, |game| game.round);
    let mut reached: Vec<u8> = (0..history.players).map(last_round).collect();
    if is_over && undecided_final(history, rounds).is_some() {
        return reached;
    }
    for games in matches(history, rounds, history.round()) {
        let is_open = !is_over
            && (games.iter().any(|game| game.score.is_none()) || replay(history, &games).is_some());
        let leader = leader(history, &games);
        for player in history.present() {
            if leader == Some(player) || is_open && games.iter().any(|game| game.has(player)) {
                reached[player] += 1;
            }
        }
    }
    // If all who were unbeaten have left, the title goes to whoever else came furthest.
    let furthest = history.present().max_by_key(|&player| (reached[player], Reverse(player)));
    if is_over && let Some(champion) = furthest {
        reached[champion] = rounds + 1;
    }
    reached
}
