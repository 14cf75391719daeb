//! Each round, those with the nearest scores meet.

use std::cmp::Reverse;

use super::{
    format::Format,
    history::History,
    lookahead::Unmet,
    matching::{HIGHEST_COST, cheapest_pairs},
    pairing::Pairing,
    standings::by_points,
};

/// Nobody's first and second moves differ by more, unless a promised round depends on it.
const MOST_SURPLUS: i32 = 2;
/// The cost of two players who are owed the same seat. A poor fit of seeds always costs less.
const SEAT_COST: i32 = 64;
/// The cost of a gap of half a point, which outweighs the seats and seeds of all 64 boards.
const GAP_COST: i32 = 64 * 2 * SEAT_COST;
/// Wider gaps cost no more than this one, so that every cost fits the solver.
const WIDEST_GAP: i32 = (HIGHEST_COST / GAP_COST - 1).isqrt();

/// Two indices into [`Field::entrants`], the lower first. The index past the last is the bye.
type Pair = (usize, usize);

struct Entrant {
    player: usize,
    half_points: u32,
    surplus: i32,
    has_met: Vec<bool>,
    had_bye: bool,
}

impl Entrant {
    fn new(history: &History, player: usize) -> Self {
        let (mut has_met, mut had_bye) = (vec![false; history.players], false);
        for pairing in history.of(player) {
            match pairing.opponent(player) {
                Some(opponent) => has_met[opponent] = true,
                None => had_bye = true,
            }
        }
        let (half_points, surplus) = (history.half_points(player), history.surplus(player));
        Self { player, half_points, surplus, has_met, had_bye }
    }
}

pub fn due(history: &History, rounds: u8) -> Vec<Pairing> {
    if !history.is_scored() || history.round() >= rounds || history.present().count() < 2 {
        return Vec::new();
    }
    let field = Field::new(history);
    let Some(pairs) = field.next_round(rounds - history.round() - 1) else { return Vec::new() };
    let mut games: Vec<_> = pairs.iter().copied().filter(|pair| !field.is_bye(*pair)).collect();
    for (one, other) in &mut games {
        if field.order(*other) < field.order(*one) {
            std::mem::swap(one, other);
        }
    }
    games.sort_by_key(|&(higher, _)| field.order(higher));
    let player = |index: usize| field.entrants[index].player;
    let seat = |(board, (higher, lower))| history.seat(board, player(higher), player(lower));
    let bye = pairs.iter().find(|&&pair| field.is_bye(pair));
    let bye = bye.map(|&(index, _)| Pairing::bye(history.round() + 1, player(index)));
    games.into_iter().enumerate().map(seat).chain(bye).collect()
}

/// The players who are still in.
struct Field {
    /// By seed, so that the look-ahead sees them in the same order in every round.
    entrants: Vec<Entrant>,
    /// Their indices, the leader's first.
    standings: Vec<usize>,
}

impl Field {
    fn new(history: &History) -> Self {
        let entrants: Vec<_> =
            history.present().map(|player| Entrant::new(history, player)).collect();
        let standings = by_points(history, Format::Swiss)
            .iter()
            .filter_map(|standing| entrants.iter().position(|it| it.player == standing.player))
            .collect();
        Self { entrants, standings }
    }

    /// The best round after which the later ones can be paired, or after withdrawals as many of
    /// them as possible. There is none once the pairings have run out.
    fn next_round(&self, later_rounds: u8) -> Option<Vec<Pair>> {
        let is_new = |pair| self.is_new(pair);
        let is_fair = |pair| self.is_new(pair) && !self.need_one_seat(pair);
        let best = self.best_round(is_fair).or_else(|| self.best_round(is_new))?;
        let unmet =
            Unmet::new(self.entrants.len().next_multiple_of(2), |one, other| is_new((one, other)));
        // After withdrawals, more rounds may be promised than anyone has opponents left. A search
        // for those would fail only after its whole budget, and hold up the database meanwhile.
        let later_rounds = later_rounds.min(unmet.most_rounds().saturating_sub(1));
        (0..=later_rounds).rev().find_map(|later| {
            if unmet.allows(&best, later) {
                return Some(best.clone());
            }
            // The lowest boards matter least, so they are the first to give way.
            let without = |&dropped: &Pair| self.best_round(|it| it != dropped && is_fair(it));
            let mut others = best.iter().rev().filter_map(without);
            others.find(|round| unmet.allows(round, later)).or_else(|| unmet.round_before(later))
        })
    }

    fn is_bye(&self, (_, other): Pair) -> bool {
        other == self.entrants.len()
    }

    fn is_new(&self, (one, other): Pair) -> bool {
        let one = &self.entrants[one];
        self.entrants.get(other).map_or(!one.had_bye, |other| !one.has_met[other.player])
    }

    fn need_one_seat(&self, (one, other): Pair) -> bool {
        let surplus = self.entrants[one].surplus;
        surplus.abs() >= MOST_SURPLUS
            && self.entrants.get(other).is_some_and(|other| other.surplus == surplus)
    }

    /// Sorts by score, and then by seed.
    fn order(&self, index: usize) -> (Reverse<u32>, usize) {
        (Reverse(self.entrants[index].half_points), index)
    }

    /// The round of allowed pairs with the nearest scores, from the top board to the bye.
    fn best_round(&self, is_allowed: impl Fn(Pair) -> bool) -> Option<Vec<Pair>> {
        let count = self.entrants.len();
        let bye = if count % 2 == 1 { Some(self.bye(&is_allowed)?) } else { None };
        let mut playing: Vec<_> = (0..count).filter(|&index| Some(index) != bye).collect();
        playing.sort_by_key(|&index| self.order(index));

        let at = |place: usize| &self.entrants[playing[place]];
        let level_with = |place| {
            (0..playing.len()).filter(|&it| at(it).half_points == at(place).half_points).count()
        };
        let groups: Vec<_> = (0..playing.len()).map(level_with).collect();
        let pairs = cheapest_pairs(playing.len(), |upper, lower| {
            let (one, other) = (at(upper), at(lower));
            let gap = (one.half_points.abs_diff(other.half_points) as i32).min(WIDEST_GAP);
            // The top half of a group meets its bottom half, so that the favourites meet late.
            let best_distance = if gap == 0 { groups[upper] / 2 } else { 1 };
            let misfit = ((lower - upper).abs_diff(best_distance) as i32).min(SEAT_COST - 1);
            let seats = if one.surplus * other.surplus > 0 { SEAT_COST } else { 0 };
            is_allowed(pair(playing[upper], playing[lower]))
                .then_some(gap * gap * GAP_COST + seats + misfit)
        })?;
        let games = pairs.into_iter().map(|(upper, lower)| pair(playing[upper], playing[lower]));
        Some(games.chain(bye.map(|bye| (bye, count))).collect())
    }

    /// The lowest in the standings who may have the bye, and without whom the others can be paired.
    fn bye(&self, is_allowed: impl Fn(Pair) -> bool) -> Option<usize> {
        let (standings, nobody) = (&self.standings, self.standings.len());
        let pairs = cheapest_pairs(nobody + 1, |upper, lower| match standings.get(lower) {
            Some(&lower) => is_allowed(pair(standings[upper], lower)).then_some(0),
            None => is_allowed((standings[upper], nobody)).then_some((nobody - upper) as i32),
        })?;
        pairs.into_iter().find_map(|(upper, lower)| (lower == nobody).then(|| standings[upper]))
    }
}

fn pair(one: usize, other: usize) -> Pair {
    (one.min(other), one.max(other))
}
