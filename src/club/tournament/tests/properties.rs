//! Whole tournaments of many sizes, with random results, withdrawals and changed results.

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::club::tournament::{FEWEST_PLAYERS, Format, Pairing, Schedule, Score};

fn score(rng: &mut Rng) -> Score {
    use Score::*;
    [First, First, First, Second, Second, Draw, Draw, Void][rng.usize(..8)]
}

fn play(format: Format, players: usize, rounds: Option<u8>, seed: u64) -> Schedule {
    println!("seed {seed}, {players} players");
    let (mut rng, mut schedule) = (Rng::with_seed(seed), Schedule::new(format, players, rounds));
    let (leaving, mut open) = ([0, 5, 20, 120][rng.usize(..4)], Vec::new());
    for _ in 0..10_000 {
        let (was_over, known) = (schedule.is_over(), schedule.pairings().to_vec());
        open.extend(schedule.advance());
        let (old, new) = schedule.pairings().split_at(known.len());
        assert_eq!(old, known);
        assert!(!was_over || new.is_empty());
        let mut paired = new.iter().flat_map(|it| [Some(it.first), it.second]).flatten();
        assert!(paired.all(|player| !schedule.has_withdrawn(player)));
        assert!(schedule.advance().is_empty());
        assert_eq!(schedule.is_over(), open.is_empty());
        if open.is_empty() {
            assert_eq!(schedule.standings().len(), players);
            return schedule;
        }
        for _ in 0..rng.usize(1..=open.len()) {
            if rng.u8(..) < leaving {
                schedule.withdraw(rng.usize(..players));
            }
            schedule.record(open.swap_remove(rng.usize(..open.len())), score(&mut rng));
        }
        let changed = rng.usize(..schedule.pairings().len());
        if !open.contains(&changed) {
            schedule.record(changed, score(&mut rng));
        }
    }
    panic!("the tournament does not end");
}

/// The small sizes often, because that is where pairings run out, and a few up to the largest.
fn tournaments(format: Format) -> impl Iterator<Item = (usize, Schedule)> {
    let sizes = (3..=12).cycle().take(200).chain(13..=33).chain([64, 65, 128]);
    sizes.filter(move |&players| players <= format.most_players()).zip(0..).map(
        move |(players, seed)| {
            let rounds = (players <= 14 && seed / 10 % 2 == 0).then_some(u8::MAX);
            (players, play(format, players, rounds, seed))
        },
    )
}

fn check_meetings(players: usize, pairings: &[Pairing], most_surplus: i32) {
    let (mut met, mut surplus) = (BTreeSet::new(), vec![0_i32; players]);
    for &Pairing { first, second, .. } in pairings {
        assert!(met.insert((second.min(Some(first)), second.max(Some(first)))), "a repeat");
        if let Some(second) = second {
            surplus[first] += 1;
            surplus[second] -= 1;
        }
    }
    assert!(surplus.iter().all(|surplus| surplus.abs() <= most_surplus));
}

fn check_one_game_a_round(pairings: &[Pairing]) {
    let mut seen = BTreeSet::new();
    for it in pairings {
        for player in [Some(it.first), it.second].into_iter().flatten() {
            assert!(seen.insert((it.round, it.is_replay, player)));
        }
    }
}

#[test]
fn a_round_robin_has_every_game_once_with_even_seats() {
    for (players, schedule) in tournaments(Format::RoundRobin) {
        assert_eq!(schedule.pairings().len(), players * (players - 1) / 2);
        check_meetings(players, schedule.pairings(), 1);
    }
}

#[test]
fn a_swiss_repeats_no_game_or_bye_and_keeps_seats_even() {
    for (players, schedule) in tournaments(Format::Swiss) {
        let pairings = schedule.pairings();
        check_one_game_a_round(pairings);
        for round in 1..=schedule.round() {
            let so_far = pairings.partition_point(|it| it.round <= round);
            // Only where rounds are scarce do even seats give way to them.
            let most_surplus = if players > 24 { 2 } else { round.into() };
            check_meetings(players, &pairings[..so_far], most_surplus);
        }
        let stayed: Vec<_> = (0..players).filter(|&it| !schedule.has_withdrawn(it)).collect();
        for &player in &stayed {
            let games = pairings.iter().filter(|it| it.has(player)).count();
            assert_eq!(games, usize::from(schedule.round()));
        }
        if stayed.len() > 24 {
            assert_eq!(schedule.round(), (players as f64).log2().ceil() as u8 + 1);
        }
    }
}

/// Plays a Swiss from which nobody withdraws, and returns the widest gap between anyone's seats.
fn play_in_full(players: usize, wanted: Option<u8>, seed: u64) -> i32 {
    let (mut rng, mut schedule) =
        (Rng::with_seed(seed), Schedule::new(Format::Swiss, players, wanted));
    let promised = schedule.rounds();
    for round in 1..=promised {
        let games = schedule.advance();
        assert_eq!(
            games.len(),
            players / 2,
            "seed {seed}: round {round} of {promised}, {players} players"
        );
        games.into_iter().for_each(|game| schedule.record(game, score(&mut rng)));
    }
    assert!(schedule.advance().is_empty() && schedule.cut_short_of().is_none());
    check_one_game_a_round(schedule.pairings());
    check_meetings(players, schedule.pairings(), promised.into());
    let seat =
        |it: &Pairing, player| i32::from(it.first == player) - i32::from(it.second == Some(player));
    let games = || schedule.pairings().iter().filter(|it| it.second.is_some());
    (0..players).map(|player| games().map(|it| seat(it, player)).sum::<i32>().abs()).max().unwrap()
}

#[test]
fn a_swiss_plays_its_default_rounds_with_even_seats() {
    let sizes = (3..=10).cycle().take(800).chain(11..=24).chain([127]);
    for (players, seed) in sizes.zip(0..) {
        assert!(play_in_full(players, None, seed) <= 2, "seed {seed}, {players} players");
    }
}

#[test]
fn a_swiss_plays_every_round_that_it_promised() {
    play_long_tournaments(14, |players| if players <= 10 { 5 } else { 1 });
}

#[test]
#[ignore = "slow: run it after changing the pairing"]
fn a_swiss_of_any_size_plays_every_round_that_it_promised() {
    play_long_tournaments(42, |players| if players <= 12 { 20 } else { 2 });
}

fn play_long_tournaments(most_players: usize, seeds: fn(usize) -> u64) {
    for players in FEWEST_PLAYERS..=most_players {
        // With fewer rounds than half the players, pairings cannot run out.
        for wanted in (players / 2).min(20)..=players.min(20) {
            for seed in 0..seeds(players) {
                play_in_full(players, Some(wanted as u8), seed);
            }
        }
    }
}

#[test]
fn a_knockout_has_one_winner_unless_its_final_is_level() {
    for (_, schedule) in tournaments(Format::Knockout) {
        check_one_game_a_round(schedule.pairings());
        let standings = schedule.standings();
        if standings.iter().any(|standing| !standing.withdrawn) {
            assert!(!standings[0].withdrawn);
            let champions = schedule.champions().len();
            assert_eq!(standings[1].rank == 2, champions == 1);
            assert_eq!(champions == 0, schedule.is_final_void());
        }
    }
}

#[test]
fn too_few_or_too_many_players_still_end() {
    for format in [Format::RoundRobin, Format::Swiss, Format::Knockout] {
        for players in 0..FEWEST_PLAYERS {
            play(format, players, Some(0), 1);
        }
        assert_eq!(
            Schedule::new(format, usize::MAX, None).standings().len(),
            format.most_players()
        );
    }
}
