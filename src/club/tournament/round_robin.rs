//! Everyone meets everyone in their division, all at once.

use std::ops::Range;

use super::{history::History, pairing::Pairing};

pub fn due(history: &History, divisions: &[Range<usize>]) -> Vec<Pairing> {
    if history.round() > 0 {
        return Vec::new();
    }
    let mut games = Vec::new();
    for division in divisions {
        let players: Vec<_> = history.present().filter(|it| division.contains(it)).collect();
        for (index, &higher) in players.iter().enumerate() {
            for (gap, &lower) in players[index + 1..].iter().enumerate() {
                // Seats alternate along each row and column of the cross table, which shares them
                // evenly.
                let (first, second) = if gap % 2 == 0 { (higher, lower) } else { (lower, higher) };
                games.push(Pairing::game(1, first, second));
            }
        }
    }
    games
}

/// Whether a player who left now would have under half of their games finished.
pub fn is_too_early_to_count(history: &History, player: usize) -> bool {
    let finished = history.of(player).filter(|game| game.score.is_some()).count();
    finished == 0 || 2 * finished < history.of(player).count()
}
