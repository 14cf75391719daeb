//! Measures the steps of difficulty: against each other, and as simulated players climb them.

use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use daliz_engine::{Difficulty, Engine, Level, Limit};
use daliz_rules::{Ending, Move, Record, Rules, Seat, Setup};
use fastrand::Rng;

/// A simulated player's first games are left out of its score, since it is still climbing.
const CLIMB: usize = 20;

/// Each game begins with so many random pawn moves, or the stronger levels would repeat a few games.
const OPENING: usize = 4;

#[derive(Parser)]
struct Options {
    #[command(subcommand)]
    task: Task,
    #[arg(long, default_value_t = Rules::Daliz, global = true)]
    rules: Rules,
    #[arg(long, default_value_t = 9, global = true)]
    size: u8,
    #[arg(long, default_value_t = 200, global = true)]
    games: usize,
    /// The nodes that stand in for level 5's time
    #[arg(long, default_value_t = 20_000, global = true)]
    nodes: u64,
    #[arg(long, default_value_t = 1, global = true)]
    seed: u64,
}

#[derive(Subcommand)]
enum Task {
    /// Plays each step against the one before it. A step is LEVEL-HANDICAP, such as 3-4
    Neighbours {
        #[arg(required = true, value_parser = step)]
        steps: Vec<Difficulty>,
    },
    /// Lets players go a step up after each win and down after each loss, from level 1. A player is
    /// NODES-PERCENT: it searches so far, and plays that share of its moves as level 1
    Settle {
        #[arg(required = true, value_parser = pair)]
        players: Vec<(u64, u8)>,
    },
}

fn pair(text: &str) -> Result<(u64, u8)> {
    let (first, second) = text.split_once('-').context("two numbers need a hyphen")?;
    Ok((first.parse()?, second.parse()?))
}

fn step(text: &str) -> Result<Difficulty> {
    let (level, handicap) = pair(text)?;
    let level = Level::new(level.try_into()?).context("levels are 1 to 5")?;
    Ok(Difficulty { level, handicap: handicap.into() })
}

#[derive(Clone, Copy)]
enum Player {
    Computer(Level),
    Simulated { nodes: u64, careless: u8 },
}

struct Table {
    setup: Setup,
    nodes: u64,
    engine: Engine,
    rng: Rng,
    /// The walls that the first-named player has placed, and those of them that added no step.
    walls: [usize; 2],
}

fn main() -> Result<()> {
    let Options { task, rules, size, games, nodes, seed } = Options::parse();
    let (setup, rng) = (Setup::new(rules, size, 2)?, Rng::with_seed(seed));
    let mut table = Table { setup, nodes, engine: Engine::new(1), rng, walls: [0; 2] };
    match task {
        Task::Neighbours { steps } => {
            steps.windows(2).try_for_each(|pair| table.compare([pair[1], pair[0]], games))
        }
        Task::Settle { players } => players
            .into_iter()
            .try_for_each(|(nodes, careless)| table.settle(nodes, careless, games)),
    }
}

fn name(step: Difficulty) -> String {
    format!("{}-{}", step.level.number(), step.handicap)
}

impl Table {
    fn compare(&mut self, steps: [Difficulty; 2], games: usize) -> Result<()> {
        let sides = steps.map(|step| (Player::Computer(step.level), step.handicap as u8));
        self.walls = [0; 2];
        let points = (0..games).map(|game| self.play(sides, game % 2)).sum::<Result<f64>>()?;
        let ([upper, lower], [walls, idle]) = (steps.map(name), self.walls);
        let score = 100.0 * points / games as f64;
        println!(
            "{upper} scores {score:.0}% against {lower}; {idle} of its {walls} walls add no step"
        );
        Ok(())
    }

    fn settle(&mut self, nodes: u64, careless: u8, games: usize) -> Result<()> {
        let mut step = Difficulty { level: Level::ALL[0], handicap: 0 };
        let (mut total, mut visited) = (0.0, Vec::new());
        for game in 0..CLIMB + games {
            let [ours, theirs] = [-step.handicap, step.handicap].map(|fewer| fewer.max(0) as u8);
            let sides = [
                (Player::Simulated { nodes, careless }, ours),
                (Player::Computer(step.level), theirs),
            ];
            let points = self.play(sides, game % 2)?;
            if game >= CLIMB {
                total += points;
                visited.push(step);
            }
            step = if points > 0.0 { step.harder(self.setup) } else { step.easier(self.setup) }
                .unwrap_or(step);
        }
        visited.sort_by_key(|step| (step.level, -step.handicap));
        let at = |tenths| visited.get(games * tenths / 10).copied().map(name).unwrap_or_default();
        let (score, [low, middle, high]) = (100.0 * total / games as f64, [1, 5, 9].map(at));
        println!(
            "{nodes}-{careless} scores {score:.0}% around {middle}, mostly from {low} to {high}"
        );
        Ok(())
    }

    /// The first side's points, when it has this seat. Each side lacks some walls.
    fn play(&mut self, mut sides: [(Player, u8); 2], seat: usize) -> Result<f64> {
        sides.rotate_left(seat);
        let both_lack = sides[0].1.min(sides[1].1);
        let setup = self.setup.with_walls(
            self.setup.walls().checked_sub(both_lack).context("too large a handicap")?,
        )?;
        let setup = setup.with_handicap(Seat::FIRST, sides[0].1 - both_lack)?;
        let mut record = Record::new(setup.with_handicap(Seat::SECOND, sides[1].1 - both_lack)?);
        for _ in 0..OPENING {
            let steps: Vec<_> = record.position().pawn_moves().collect();
            record.play(self.rng.choice(steps).context("a pawn cannot move")?.to)?;
        }
        while record.ending().is_none() {
            let before = *record.position();
            let chosen = self.choose(sides[before.turn().index()].0, &record)?;
            record.play(chosen)?;
            if before.turn().index() == seat && matches!(chosen, Move::Wall(_)) {
                let (after, them) = (record.position(), record.position().turn());
                self.walls[0] += 1;
                self.walls[1] += usize::from(after.steps_to_win(them) == before.steps_to_win(them));
            }
        }
        Ok(match record.ending() {
            Some(Ending::Won(winner)) => f64::from(winner.index() == seat),
            _ => 0.5,
        })
    }

    fn choose(&mut self, player: Player, record: &Record) -> Result<Move> {
        let (engine, rng, game) = (&mut self.engine, &mut self.rng, record.positions());
        engine.clear();
        let nodes = match player {
            Player::Computer(level) if level == Level::ALL[4] => self.nodes,
            Player::Computer(level) => {
                return Ok(level.choose(engine, game, Duration::from_secs(1), rng)?);
            }
            Player::Simulated { careless, .. } if rng.u8(..100) < careless => {
                return Ok(Level::ALL[0].choose(engine, game, Duration::ZERO, rng)?);
            }
            Player::Simulated { nodes, .. } => nodes,
        };
        // The limit varies, so that games differ.
        Ok(engine.search(game, Limit::Nodes(rng.u64(nodes / 2..=nodes * 3 / 2)))?.best)
    }
}
