//! Promotion and relegation: how one season's standings order the next.

use super::standings::Standing;

/// Between two divisions of at least this size two players go each way, and otherwise one.
const SIZE_FOR_TWO: usize = 6;

/// The players in the next season's order. That is the order of the standings, with the top of each
/// division in the places of the bottom of the one above.
pub fn next_order(standings: &[Standing]) -> Vec<usize> {
    let mut order: Vec<_> = standings.iter().map(|standing| standing.player).collect();
    let sizes: Vec<_> =
        standings.chunk_by(|a, b| a.division == b.division).map(<[_]>::len).collect();
    let mut border = 0;
    for pair in sizes.windows(2) {
        let changing = if pair[0].min(pair[1]) < SIZE_FOR_TWO { 1 } else { 2 };
        border += pair[0];
        order[border - changing..border + changing].rotate_left(changing);
    }
    order
}
