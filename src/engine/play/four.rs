//! A player for games of four.
//!
//! A plan is a few walls, each for one of the coming turns. It is judged by running the race out
//! against rivals who only run, since a wall costs a step against three and jumps decide most races.

use std::ops::Range;

use daliz_rules::{Distances, Move, Position, Seat, Wall};
use fastrand::Rng;

/// A plan places at most `WALLS` walls within the next `TURNS` turns.
const WALLS: usize = 3;
const TURNS: usize = 4;
/// The rounds in which plans are narrowed down: the races run for each plan, and the plans then
/// kept.
const SIFTING: [(usize, usize); 3] = [(1, 100), (4, 20), (24, 4)];
/// A win is worth a lead of this many steps.
const WIN: f32 = 30.0;
/// A plan worth more than `SURE` wins every race, and one between `CLOSE` and 0 loses narrowly.
const SURE: f32 = WIN - 0.5;
const CLOSE: f32 = -2.0;
/// The cost of a wall, in steps: a plan must gain more than this to spend one.
const WALL: f32 = 0.1;
/// A race is cut off after this many plies, since pawns that block each other could run for ever.
const LONGEST_RACE: usize = 200;

/// The wall to place in each coming turn, or `None` where the pawn runs.
type Plan = [Option<Wall>; TURNS];

/// A move in a game of any number of players, or None if the game is over.
///
/// It places a wall or takes a best step, and never waits, so it cannot hold a game up.
pub fn choose_among_four(position: &Position, rng: &mut Rng) -> Option<Move> {
    let legal = position.legal_moves();
    let (walls, plain) = (walls_near_routes(position), [None; TURNS]);
    let mut kept = sift(position, vec![plain], rng);
    for placed in 0..WALLS.min(position.stock(position.turn()).into()) {
        if kept[0].0 > SURE {
            break;
        }
        let mut plans: Vec<_> = kept.iter().map(|&(_, plan)| plan).collect();
        let mut longer: Vec<_> =
            plans.iter().flat_map(|plan| extend(plan, 0..TURNS, &walls)).collect();
        // A wall often pays only together with a second, so a close race also tries every pair.
        if placed == 1 && (CLOSE..0.0).contains(&kept[0].0) {
            longer.extend(
                extend(&plain, 0..1, &walls).flat_map(|first| extend(&first, 1..3, &walls)),
            );
        }
        plans.append(&mut longer);
        kept = sift(position, plans, rng);
    }
    let step = best_step(position, &position.distances(position.turn()), rng);
    let chosen = kept[0].1[0].map_or(step, Move::Wall);
    legal.iter().copied().find(|&it| it == chosen).or(legal.first().copied())
}

/// The plan with one more wall, in each of its free `turns`.
fn extend<'a>(
    plan: &Plan,
    turns: Range<usize>,
    walls: &'a [Wall],
) -> impl Iterator<Item = Plan> + use<'a> {
    let plan = *plan;
    turns.filter(move |&turn| plan[turn].is_none()).flat_map(move |turn| {
        walls.iter().map(move |&wall| {
            let mut longer = plan;
            longer[turn] = Some(wall);
            longer
        })
    })
}

fn walls_near_routes(position: &Position) -> Vec<Wall> {
    let routes: Vec<_> = position.pawns().flat_map(|(seat, _)| position.route(seat)).collect();
    let touches = |wall: &Wall| {
        routes.iter().any(|square| {
            square.column().wrapping_sub(wall.square.column()) < 2
                && square.row().wrapping_sub(wall.square.row()) < 2
        })
    };
    position.legal_walls().filter(touches).collect()
}

/// The best few plans with their worth, the best first.
fn sift(position: &Position, plans: Vec<Plan>, rng: &mut Rng) -> Vec<(f32, Plan)> {
    let mut judged: Vec<_> = plans.into_iter().map(|plan| (0.0, plan)).collect();
    for (races, kept) in SIFTING {
        // Every plan gets the same random numbers, so that luck does not decide between them.
        let luck = rng.fork();
        for (worth, plan) in &mut judged {
            let mut rng = luck.clone();
            let total: f32 = (0..races).map(|_| race(*position, plan, &mut rng)).sum();
            *worth = total / races as f32 - WALL * plan.iter().flatten().count() as f32;
        }
        judged.sort_by(|a, b| b.0.total_cmp(&a.0));
        judged.truncate(kept);
    }
    judged
}

/// How far ahead the mover ends, by following the plan while all others run.
fn race(mut position: Position, plan: &Plan, rng: &mut Rng) -> f32 {
    let me = position.turn();
    let mut distances = Seat::ALL.map(|seat| position.distances(seat));
    let mut walls = plan.iter();
    for _ in 0..LONGEST_RACE {
        if position.winner().is_some() {
            break;
        }
        let wall = if position.turn() == me { walls.next().copied().flatten() } else { None };
        if let Some(walled) = wall.and_then(|wall| position.play(Move::Wall(wall)).ok()) {
            position = walled;
            distances = Seat::ALL.map(|seat| position.distances(seat));
        } else {
            let step = best_step(&position, &distances[position.turn().index()], rng);
            position = position.play_unchecked(step);
        }
    }
    let left = |(seat, square): (Seat, _)| 1.0 + distances[seat.index()].from(square) as f32;
    if position.winner() == Some(me) {
        let rivals = position.pawns().filter(|&(seat, _)| seat != me);
        WIN + rivals.map(left).fold(3.0, f32::min) / 2.0
    } else {
        -position.pawns().filter(|&(seat, _)| seat == me).map(left).sum::<f32>()
    }
}

/// The pawn move that gets nearest to the goal, chosen at random among equals.
fn best_step(position: &Position, distances: &Distances, rng: &mut Rng) -> Move {
    let rank = |to: &Move| match *to {
        Move::Pawn(square) => (1 + distances.from(square), rng.u8(..)),
        _ => (0, 0),
    };
    position.pawn_moves().map(|way| way.to).min_by_key(rank).unwrap_or(Move::Pass)
}
