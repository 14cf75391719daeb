//! The league's rules, written out a second time to check a simulated year against.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::fake::items;

/// A league game, as the database has it.
#[derive(sqlx::FromRow)]
pub struct Game {
    pub id: i64,
    pub tournament: i64,
    pub channel: i64,
    pub moves: String,
    /// An erased player is `None`.
    pub first: Option<i64>,
    pub second: Option<i64>,
    pub reason: Option<String>,
    pub winner_seat: Option<i64>,
}

#[derive(Default)]
pub struct Model {
    /// Who is entered for the next season.
    pub entered: BTreeSet<i64>,
    /// The seasons that have been seen to start.
    pub seasons: usize,
    counted_games: BTreeSet<i64>,
    /// Each tournament and player, with the games that they have lost on time.
    timeouts: BTreeMap<(i64, i64), usize>,
    /// Each tournament and player, if absence has cost them their entry.
    pub lapses: BTreeSet<(i64, i64)>,
    pub promotions: usize,
}

impl Game {
    fn has(&self, user: i64) -> bool {
        [self.first, self.second].contains(&Some(user))
    }

    fn winner_and_loser(&self) -> Option<[Option<i64>; 2]> {
        Some(if self.winner_seat? == 0 {
            [self.first, self.second]
        } else {
            [self.second, self.first]
        })
    }
}

fn user(standing: &Value) -> Option<i64> {
    standing["player"].as_str().map(|id| id.parse().unwrap())
}

fn divisions(season: &Value) -> Vec<&[Value]> {
    items(season, "standings").chunk_by(|a, b| a["division"] == b["division"]).collect()
}

/// Deals the players out to as few divisions of at most 7 as will hold them.
fn sizes(players: usize) -> Vec<usize> {
    let mut sizes = vec![0; players.div_ceil(7)];
    for division in (0..sizes.len()).cycle().take(players) {
        sizes[division] += 1;
    }
    sizes
}

/// A finished season's players, after promotion and relegation.
fn order_after(season: &Value) -> Vec<i64> {
    let divisions = divisions(season);
    let changing = |upper: usize| match (divisions.get(upper), divisions.get(upper + 1)) {
        (Some(a), Some(b)) if a.len() >= 6 && b.len() >= 6 => 2,
        (Some(_), Some(_)) => 1,
        _ => 0,
    };
    let mut order = Vec::new();
    for (index, division) in divisions.iter().enumerate() {
        let (up, down) = (index.checked_sub(1).map_or(0, changing), changing(index));
        if up > 0 {
            order.extend(divisions[index - 1].iter().skip(divisions[index - 1].len() - up));
        }
        order.extend(&division[up..division.len() - down]);
        if down > 0 {
            order.extend(&divisions[index + 1][..down]);
        }
    }
    order.into_iter().filter_map(user).collect()
}

impl Model {
    /// Takes out whoever has newly forfeited a game, or lost half of a season's on time.
    pub fn count_absences(&mut self, games: &[Game]) {
        for game in games {
            let Some([_, Some(loser)]) = game.winner_and_loser() else { continue };
            if !self.counted_games.insert(game.id) {
                continue;
            }
            let key = (game.tournament, loser);
            let has_lapsed = match game.reason.as_deref() {
                Some("forfeit") => true,
                Some("timeout") => {
                    let all = games.iter().filter(|it| it.tournament == key.0 && it.has(loser));
                    let lost = self.timeouts.entry(key).or_default();
                    *lost += 1;
                    2 * *lost >= all.count()
                }
                _ => false,
            };
            if has_lapsed && self.lapses.insert(key) {
                self.entered.remove(&loser);
            }
        }
    }

    /// Checks the season that has just started against the one before it.
    pub fn check_start(&mut self, exported: &[Value], games: &[Game]) {
        self.seasons += 1;
        let mut seasons = exported.to_vec();
        seasons.sort_by_key(|season| season["season"].as_u64());
        let listed: Vec<_> = (seasons.iter())
            .map(|it| (it["series"].as_u64(), it["season"].as_u64(), it["status"].as_str()))
            .collect();
        let statuses = std::iter::repeat_n("finished", self.seasons - 1).chain(["running", "open"]);
        let expected: Vec<_> = (1..)
            .zip(statuses)
            .map(|(season, status)| (Some(1), Some(season), Some(status)))
            .collect();
        assert_eq!(listed, expected);

        let new = &seasons[self.seasons - 1];
        let found: BTreeMap<_, _> = (items(new, "standings").iter())
            .map(|it| (user(it).unwrap(), it["division"].as_u64().unwrap()))
            .collect();
        assert_eq!(BTreeSet::from_iter(found.keys().copied()), self.entered, "{new}");
        let sizes = sizes(found.len());
        assert_eq!(Vec::from_iter(divisions(new).iter().map(|it| it.len())), sizes);

        let Some(last) = self.seasons.checked_sub(2).map(|index| &seasons[index]) else { return };
        check_end(last, games);
        // With those who stay in their places, only the bottom ones are left for newcomers.
        let places = (1..).zip(sizes).flat_map(|(division, size)| vec![division; size]);
        let staying = order_after(last).into_iter().filter(|user| self.entered.contains(user));
        for (user, division) in staying.zip(places) {
            assert_eq!(found[&user], division, "{user} after {last}\nin {new}");
        }
        let has_risen = |it: &&Value| {
            user(it)
                .and_then(|user| found.get(&user))
                .is_some_and(|&now| Some(now) < it["division"].as_u64())
        };
        self.promotions += items(last, "standings").iter().filter(has_risen).count();
    }
}

/// Each division has played its round robin once, and is ranked by the games that were won.
fn check_end(season: &Value, games: &[Game]) {
    let games: Vec<_> = games.iter().filter(|game| season["id"] == game.tournament).collect();
    let pairs = divisions(season).into_iter().map(|it| it.len() * (it.len() - 1) / 2);
    assert_eq!(games.len(), pairs.sum::<usize>(), "{season}");
    assert!(games.iter().all(|game| game.reason.is_some()), "{season}");
    for division in divisions(season) {
        assert!(division.is_sorted_by(|a, b| a["points"].as_f64() >= b["points"].as_f64()));
        // The games of someone who withdrew may count for nobody.
        if division.iter().any(|it| it["withdrawn"] == true) {
            continue;
        }
        for (standing, user) in division.iter().filter_map(|it| Some((it, user(it)?))) {
            let winners = games.iter().filter_map(|game| game.winner_and_loser()?[0]);
            assert_eq!(standing["points"], winners.filter(|&it| it == user).count() as f64);
        }
    }
}
