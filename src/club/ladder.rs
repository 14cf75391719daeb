//! A server's ladder: who may challenge whom, and who moves after a game.

use std::{ops::Range, time::Duration};

use crate::{
    game::TimeControl,
    ids::{ChannelId, GameId, UserId},
    time::{DAY, Timestamp},
};

pub const TIME: TimeControl = TimeControl::Bank { size: DAY.saturating_mul(3), increment: DAY };
/// The most open games that a player can have as challenger, and also as defender.
pub const MOST_GAMES: usize = 3;
/// How long a challenger must wait after a game before challenging the same player again.
pub const WAIT: Duration = DAY.saturating_mul(7);
const LEAST_REACH: usize = 10;
const REACH_PERCENT: usize = 40;

/// A player on the ladder.
#[derive(Clone, Debug)]
pub struct Climber {
    pub user: UserId,
    pub name: Option<String>,
    /// The channel where the player joined or last played, and which they are known to see.
    pub channel: ChannelId,
    /// When their latest vacation ends or ended.
    pub away_until: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug)]
pub struct Challenge {
    pub game: GameId,
    pub challenger: UserId,
    pub defender: UserId,
    pub ended: Option<Timestamp>,
}

/// A ladder at one moment.
#[derive(Clone, Debug)]
pub struct Ladder {
    /// The top comes first, at index 0.
    pub players: Vec<Climber>,
    /// Every open challenge, and at least those ended ones that still make the asking player wait.
    pub challenges: Vec<Challenge>,
    pub now: Timestamp,
}

/// Why a challenge is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotOnLadder,
    AtTheTop,
    Away,
    TooManyChallenges,
    Oneself,
    DefenderNotOnLadder(UserId),
    Below(UserId),
    /// `highest` is the index of the highest player within reach.
    OutOfReach {
        defender: UserId,
        highest: usize,
    },
    AlreadyPlaying(UserId, GameId),
    TooSoon {
        defender: UserId,
        until: Timestamp,
    },
    DefenderAway {
        defender: UserId,
        until: Timestamp,
    },
    DefenderBusy(UserId),
}

/// The indices that the player at `index` may challenge.
fn reach(index: usize) -> Range<usize> {
    index.saturating_sub(LEAST_REACH.max(index * REACH_PERCENT / 100))..index
}

/// A challenger's win, as it is kept so that it can be undone.
#[derive(Clone, Debug)]
pub struct Climb {
    pub game: GameId,
    /// The defender, unless they have been erased.
    pub defender: Option<UserId>,
    /// The players whom the challenger passed, and who have stayed on the ladder since.
    pub passed: Vec<UserId>,
    /// Whether `passed` is complete. Early releases recorded only the defender.
    pub is_complete: bool,
}

/// Where a player stood when running out of time took them off the ladder.
#[derive(Clone, Copy, Debug)]
pub struct Removal {
    pub index: usize,
    pub channel: ChannelId,
}

pub fn index_in(order: &[UserId], user: UserId) -> Option<usize> {
    order.iter().position(|&other| other == user)
}

/// Moves a winning challenger to just above the loser, and returns whom they passed. Other results
/// may have taken them past the loser already, and then they stay.
pub fn climb(order: &mut [UserId], winner: UserId, loser: UserId) -> Vec<UserId> {
    match (index_in(order, winner), index_in(order, loser)) {
        (Some(from), Some(to)) if to < from => {
            order[to..=from].rotate_right(1);
            order[to + 1..=from].to_vec()
        }
        _ => Vec::new(),
    }
}

/// Moves a challenger back below those whom a climb passed, but not below anyone whom they have
/// beaten in a `later` one. Returns the later win that holds them up, with whom it now passes.
pub fn undo_climb(
    order: &mut [UserId],
    climber: UserId,
    undone: &Climb,
    later: &[Climb],
) -> Option<(GameId, Vec<UserId>)> {
    let from = index_in(order, climber)?;
    let lowest =
        undone.passed.iter().filter_map(|&user| index_in(order, user)).fold(from, usize::max);
    let limit = |climb: &Climb| match climb.defender.and_then(|user| index_in(order, user)) {
        Some(beaten) => (beaten > from).then(|| (beaten - 1, climb.game)),
        // The place of a defender who has left is the climber's now.
        None => Some((from, climb.game)),
    };
    let held = later.iter().filter_map(limit).min().filter(|&(limit, _)| limit < lowest);
    let to = held.map_or(lowest, |(limit, _)| limit);
    order[from..=to].rotate_left(1);
    let still_passed = order[to..].iter().copied().filter(|user| undone.passed.contains(user));
    held.map(|(_, game)| (game, still_passed.collect()))
}

/// Puts a player back at the index that they were taken from, unless they stand higher by now.
pub fn put_back(order: &mut Vec<UserId>, user: UserId, index: usize) {
    let index = index.min(index_in(order, user).unwrap_or(order.len()));
    order.retain(|&other| other != user);
    order.insert(index, user);
}

impl Climber {
    /// When their vacation ends, if they are on one.
    pub fn returns_at(&self, now: Timestamp) -> Option<Timestamp> {
        self.away_until.filter(|&until| until > now)
    }
}

impl Ladder {
    pub fn index_of(&self, user: UserId) -> Option<usize> {
        self.players.iter().position(|player| player.user == user)
    }

    /// A player's open games, in either role.
    pub fn games_of(&self, user: UserId) -> impl Iterator<Item = &Challenge> {
        self.challenges.iter().filter(move |game| {
            game.ended.is_none() && (game.challenger == user || game.defender == user)
        })
    }

    /// The indices of those whom a player can challenge now, from the top.
    ///
    /// # Errors
    /// If the player could challenge nobody, whoever stood above them.
    pub fn opponents(&self, challenger: UserId) -> Result<Vec<usize>, Refusal> {
        let within_reach = reach(self.check_challenger(challenger)?);
        let is_free =
            |&index: &usize| self.check_defender(challenger, &self.players[index]).is_ok();
        Ok(within_reach.filter(is_free).collect())
    }

    /// Returns the defender if the challenge is allowed.
    pub fn check(&self, challenger: UserId, defender: UserId) -> Result<&Climber, Refusal> {
        if challenger == defender {
            return Err(Refusal::Oneself);
        }
        let from = self.check_challenger(challenger)?;
        let to = self.index_of(defender).ok_or(Refusal::DefenderNotOnLadder(defender))?;
        if to > from {
            return Err(Refusal::Below(defender));
        }
        if !reach(from).contains(&to) {
            return Err(Refusal::OutOfReach { defender, highest: reach(from).start });
        }
        self.check_defender(challenger, &self.players[to])?;
        Ok(&self.players[to])
    }

    /// Returns the challenger's index.
    fn check_challenger(&self, user: UserId) -> Result<usize, Refusal> {
        let index = self.index_of(user).ok_or(Refusal::NotOnLadder)?;
        let counts = |game: &&Challenge| game.challenger == user && !self.is_away(game.defender);
        if index == 0 {
            Err(Refusal::AtTheTop)
        } else if self.is_away(user) {
            Err(Refusal::Away)
        } else if self.games_of(user).filter(counts).count() >= MOST_GAMES {
            Err(Refusal::TooManyChallenges)
        } else {
            Ok(index)
        }
    }

    fn check_defender(&self, challenger: UserId, player: &Climber) -> Result<(), Refusal> {
        let defender = player.user;
        let is_shared = |game: &&Challenge| [game.challenger, game.defender].contains(&challenger);
        if let Some(open) = self.games_of(defender).find(is_shared) {
            return Err(Refusal::AlreadyPlaying(defender, open.game));
        }
        let is_same =
            |game: &&Challenge| (game.challenger, game.defender) == (challenger, defender);
        let last_ended = self.challenges.iter().filter(is_same).filter_map(|game| game.ended).max();
        if let Some(until) = last_ended.map(|at| at + WAIT).filter(|&until| until > self.now) {
            return Err(Refusal::TooSoon { defender, until });
        }
        if let Some(until) = player.returns_at(self.now) {
            return Err(Refusal::DefenderAway { defender, until });
        }
        let counts =
            |game: &&Challenge| game.defender == defender && !self.is_away(game.challenger);
        if self.games_of(defender).filter(counts).count() >= MOST_GAMES {
            return Err(Refusal::DefenderBusy(defender));
        }
        Ok(())
    }

    fn is_away(&self, user: UserId) -> bool {
        self.index_of(user).is_some_and(|index| self.players[index].returns_at(self.now).is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each player's id is their place.
    fn ladder(size: u64) -> Ladder {
        let climber =
            |id| Climber { user: UserId(id), name: None, channel: ChannelId(1), away_until: None };
        Ladder { players: (1..=size).map(climber).collect(), challenges: vec![], now: Timestamp(0) }
    }

    fn open(ladder: &mut Ladder, challenger: u64, defender: u64) {
        let game = GameId(ladder.challenges.len() as u64 + 1);
        let (challenger, defender) = (UserId(challenger), UserId(defender));
        ladder.challenges.push(Challenge { game, challenger, defender, ended: None });
    }

    fn barred(ladder: &Ladder, challenger: u64, defender: u64) -> Option<Refusal> {
        ladder.check(UserId(challenger), UserId(defender)).err()
    }

    #[test]
    fn the_reach_is_ten_places_or_two_fifths_of_those_above() {
        assert_eq!(
            [0, 4, 11, 27, 28, 100].map(reach),
            [0..0, 0..4, 1..11, 17..27, 17..28, 60..100]
        );
        let far = Refusal::OutOfReach { defender: UserId(1), highest: 1 };
        assert_eq!([barred(&ladder(12), 12, 1), barred(&ladder(12), 12, 2)], [Some(far), None]);
    }

    #[test]
    fn a_paused_game_does_not_count_against_the_other_players_three() {
        let mut ladder = ladder(9);
        for other in 2..=4 {
            open(&mut ladder, 9, other);
            open(&mut ladder, other, 1);
        }
        assert_eq!(barred(&ladder, 9, 5), Some(Refusal::TooManyChallenges));
        assert_eq!(barred(&ladder, 5, 1), Some(Refusal::DefenderBusy(UserId(1))));
        ladder.players[2].away_until = Some(ladder.now + DAY);
        assert_eq!([barred(&ladder, 9, 5), barred(&ladder, 5, 1)], [None, None]);
    }

    #[test]
    fn only_the_challenger_waits_and_for_seven_days_from_the_end() {
        let mut ladder = ladder(2);
        open(&mut ladder, 2, 1);
        ladder.challenges[0].ended = Some(ladder.now);
        let until = ladder.now + WAIT;
        ladder.now = until - Duration::from_millis(1);
        assert_eq!(barred(&ladder, 2, 1), Some(Refusal::TooSoon { defender: UserId(1), until }));
        ladder.players.reverse();
        assert_eq!(barred(&ladder, 1, 2), None);
        ladder.players.reverse();
        ladder.now = until;
        assert_eq!(barred(&ladder, 2, 1), None);
    }

    #[test]
    fn a_climb_moves_only_the_winner_and_never_down() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let before: Vec<_> = (1..=rng.u64(2..30)).map(UserId).collect();
            let [winner, loser] = [(); 2].map(|()| before[rng.usize(..before.len())]);
            let mut after = before.clone();
            climb(&mut after, winner, loser);
            let index = after.iter().position(|&user| user == winner).unwrap();
            assert_eq!(index as u64 + 1, winner.min(loser).0);
            after.remove(index);
            assert!(after.is_sorted() && after.len() + 1 == before.len());
        }
    }

    #[test]
    fn undoing_the_latest_climbs_restores_every_earlier_order() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let mut order: Vec<_> = (1..=rng.u64(2..12)).map(UserId).collect();
            let mut history = Vec::new();
            for game in (1..10).map(GameId) {
                let [winner, loser] = [(); 2].map(|()| order[rng.usize(..order.len())]);
                let (before, passed) = (order.clone(), climb(&mut order, winner, loser));
                let won = Climb { game, defender: Some(loser), passed, is_complete: true };
                history.push((before, winner, won));
            }
            for (before, winner, won) in history.into_iter().rev() {
                assert_eq!(undo_climb(&mut order, winner, &won, &[]), None);
                assert_eq!(order, before);
            }
        }
    }

    #[test]
    fn random_play_keeps_the_limits_and_offers_exactly_the_allowed_opponents() {
        for seed in 0..20 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let size = rng.u64(2..40);
            let mut ladder = ladder(size);
            for _ in 0..200 {
                let user = UserId(rng.u64(1..=size));
                let offered = ladder.opponents(user).unwrap_or_default();
                for (index, other) in ladder.players.iter().enumerate() {
                    assert_eq!(offered.contains(&index), ladder.check(user, other.user).is_ok());
                }
                if let Some(index) = rng.choice(offered) {
                    open(&mut ladder, user.0, index as u64 + 1);
                }
                if let (0, Some(game)) = (rng.u8(..4), rng.choice(&mut ladder.challenges)) {
                    game.ended.get_or_insert(ladder.now);
                }
                ladder.now = ladder.now + DAY / 4;
            }
            for user in (1..=size).map(UserId) {
                let (made, met): (Vec<&Challenge>, _) =
                    ladder.games_of(user).partition(|game| game.challenger == user);
                assert!(made.len() <= MOST_GAMES && met.len() <= MOST_GAMES, "seed {seed}");
                let mut defenders: Vec<_> = made.iter().map(|game| game.defender).collect();
                defenders.sort();
                assert!(defenders.is_sorted_by(|a, b| a < b), "seed {seed}");
            }
        }
    }
}
