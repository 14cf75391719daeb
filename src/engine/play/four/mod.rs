//! A player for games of four.
//!
//! A plan is a few walls, each for one of the coming turns. It is judged by running the race out
//! against rivals who only run, since a wall costs a step against three and jumps decide most races.

mod race;

use std::ops::Range;

use daliz_rules::{Move, Position, Wall};
use fastrand::Rng;
use race::Race;

/// A plan places at most `WALLS` walls within the next `TURNS` turns.
const WALLS: usize = 4;
const TURNS: usize = 5;
/// The rounds in which plans are narrowed down: the races run for each plan, and the plans then
/// kept. Many plans win only when the rivals choose badly among equal steps, so it takes many races.
const SIFTING: [(u64, usize); 4] = [(2, 300), (8, 60), (32, 16), (200, 6)];
/// A round with few plans gives each more races, up to about so many in all.
const LEAST_RACES: u64 = 4000;
/// A win is worth a lead of this many steps.
const WIN: f32 = 30.0;
/// A plan worth more than this wins every race.
const SURE: f32 = WIN - 0.5;
/// The cost of a wall, in steps: a plan must gain more than this to spend one.
const WALL: f32 = 0.1;

#[derive(Clone, Copy)]
struct Plan {
    /// The wall to place in each coming turn, or `None` where the pawn runs.
    walls: [Option<Wall>; TURNS],
    /// The step to take now, if no wall is placed.
    step: Move,
}

/// A move in a game of any number of players, or None if the game is over.
///
/// It places a wall or takes a best step, and never waits, so it cannot hold a game up.
pub fn choose_among_four(position: &Position, rng: &mut Rng) -> Option<Move> {
    let (us, mut race) = (position.turn(), Race::new(position));
    let left = |step| position.play_unchecked(step).steps_to_win(us);
    let mut steps: Vec<_> = position.pawn_moves().map(|way| way.to).collect();
    rng.shuffle(&mut steps);
    steps.sort_by_key(|&step| left(step));
    let Some(least) = steps.first().map(|&step| left(step)).filter(|&least| least > 0) else {
        return steps.into_iter().chain(position.legal_moves()).next();
    };
    steps.retain(|&step| left(step) == least);

    let plain: Vec<_> = steps.into_iter().map(|step| Plan { walls: [None; TURNS], step }).collect();
    let (walls, near): (Vec<_>, _) =
        (position.legal_walls().collect(), walls_near_routes(position));
    let mut kept = sift(&mut race, plain.clone(), rng);
    for placed in 0..WALLS.min(position.stock(us).into()) {
        if kept[0].0 > SURE {
            break;
        }
        let mut plans: Vec<_> = kept.iter().map(|&(_, plan)| plan).collect();
        let longer = kept.iter().filter(|(_, plan)| plan.count() == placed);
        plans.extend(longer.flat_map(|(_, plan)| plan.extended(0..TURNS, &walls)));
        // A wall often pays only together with a second, so the likely pairs that begin now are
        // all tried.
        if placed == 1 {
            let firsts = plain[0].extended(0..1, &near);
            plans.extend(firsts.flat_map(|first| first.extended(1..3, &near)));
        }
        kept = sift(&mut race, plans, rng);
    }
    let (_, best) = kept[0];
    Some(best.walls[0].map_or(best.step, Move::Wall))
}

impl Plan {
    fn count(&self) -> usize {
        self.walls.iter().flatten().count()
    }

    /// The plan with one more wall, in each of its free `turns`.
    fn extended(self, turns: Range<usize>, walls: &[Wall]) -> impl Iterator<Item = Self> {
        turns.filter(move |&turn| self.walls[turn].is_none()).flat_map(move |turn| {
            walls.iter().map(move |&wall| {
                let mut longer = self;
                longer.walls[turn] = Some(wall);
                longer
            })
        })
    }

    /// The average result of so many races. Every plan gets the same `luck`, so that luck does not
    /// decide between them.
    fn worth(&self, race: &mut Race, races: u64, luck: u64) -> f32 {
        let first = if let Move::Pawn(square) = self.step { Some(square) } else { None };
        let (mut total, mut run) = (0.0, 0);
        while run < races {
            let mut rng = Rng::with_seed(luck.wrapping_add(run));
            let unused = rng.clone();
            let finish = race.run(first, &self.walls, &mut rng);
            let leads = finish.leads.into_iter().flatten();
            total += if finish.has_won {
                WIN + leads.fold(3, i32::min) as f32 / 2.0
            } else {
                leads.map(|lead| lead.min(0)).sum::<i32>() as f32 / 2.0
            };
            run += 1;
            // A race in which nobody had a choice would go the same way every time.
            if rng == unused {
                break;
            }
        }
        total / run as f32 - WALL * self.count() as f32
    }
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
fn sift(race: &mut Race, plans: Vec<Plan>, rng: &mut Rng) -> Vec<(f32, Plan)> {
    let mut judged: Vec<_> = plans.into_iter().map(|plan| (0.0, plan)).collect();
    for (races, kept) in SIFTING {
        let (races, luck) = (races.max((LEAST_RACES / judged.len() as u64).min(16)), rng.u64(..));
        for (worth, plan) in &mut judged {
            *worth = plan.worth(race, races, luck);
        }
        judged.sort_by(|a, b| b.0.total_cmp(&a.0));
        judged.truncate(kept);
    }
    judged
}
