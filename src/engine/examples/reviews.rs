//! Checks reviews against the solver with more memory, and against a far longer search.

use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Parser;
use daliz_engine::{
    Engine, Level, Limit, Outlook, Proof, Review, Score, drawing_history, review, solve,
};
use daliz_rules::{Ending, Move, Record, Rules, Seat, Setup};
use fastrand::Rng;

/// The long search overturns a mistake if it puts the better move less than this far ahead.
const MARGIN: f32 = 0.07;
/// Other moves are sampled in two groups, since most of the missed mistakes lose something in the
/// review too. These are the loss that divides them, and one in how many of each is taken.
const DOUBTFUL: f32 = 0.05;
const ONE_IN: [usize; 2] = [16, 2];
/// The solver is asked only if a side has at most this many walls in hand.
const SOLVABLE: u8 = 4;

/// The games are between random levels. The totals so far are printed after each.
#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = Rules::Daliz)]
    rules: Rules,
    #[arg(long, default_value_t = 9)]
    size: u8,
    #[arg(long, default_value_t = 50)]
    games: u64,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The long search after each of a turning point's two moves. A review's own has 150,000 to 300,000
    #[arg(long, default_value_t = 4_500_000)]
    turning_nodes: u64,
    /// The long search for any other move. A review first gives each 30,000 nodes
    #[arg(long, default_value_t = 1_500_000)]
    nodes: u64,
    /// The megabytes for a review's proofs
    #[arg(long, default_value_t = 4)]
    review_memory: usize,
    /// The megabytes for the proofs that check it
    #[arg(long, default_value_t = 16)]
    memory: usize,
    /// The nodes for each move when a position is played out, to test its chances
    #[arg(long, default_value_t = 1_000)]
    playout: u64,
    /// Review games of random moves, which are the longest
    #[arg(long)]
    random: bool,
    /// Only review, for measuring time and memory
    #[arg(long)]
    unchecked: bool,
    /// Only test the chances of a short search, which is quick enough for a large sample
    #[arg(long)]
    calibrate: bool,
}

#[derive(Default)]
struct Totals {
    times: Vec<Duration>,
    points: usize,
    proved: usize,
    /// The turning points of which the solver decides at least one of the two moves.
    solved: usize,
    disproved: usize,
    overturned: usize,
    /// The long search's own mistakes which the review names, and those which it does not in each
    /// group of the sample.
    found: usize,
    missed: [usize; 2],
    sampled: [usize; 2],
    /// The favourite's estimated chance in a position, and their result when it is played out.
    forecasts: Vec<(f32, f32)>,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let (mut totals, clock) = (Totals::default(), Instant::now());
    for seed in options.seed..options.seed + options.games {
        let mut rng = Rng::with_seed(seed);
        let record = game(Setup::new(options.rules, options.size, 2)?, options.random, &mut rng)?;
        if options.calibrate {
            forecast(&options, record, &mut rng, &mut totals)?;
            continue;
        }
        let started = busy_time(clock);
        let review = review(&record, options.review_memory, &mut |_| {})?;
        totals.times.push(busy_time(clock) - started);
        totals.points += review.turning_points().count();
        if !options.unchecked {
            check(&options, &record, &review, &mut rng, &mut totals)?;
        }
        totals.print();
        totals.print_calibration();
    }
    if options.calibrate {
        totals.print_calibration();
    }
    Ok(())
}

/// The time for which this thread has run. A system that does not tell gets the time since `start`.
fn busy_time(start: Instant) -> Duration {
    let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = statistics.split(' ').next().and_then(|field| field.parse().ok());
    nanoseconds.map_or_else(|| start.elapsed(), Duration::from_nanos)
}

/// Estimates a few positions of a game as a review first does, and plays each out.
fn forecast(options: &Options, mut game: Record, rng: &mut Rng, totals: &mut Totals) -> Result<()> {
    let plies = (rng.usize(4..12)..game.moves().len().min(44)).step_by(8);
    for ply in plies.rev() {
        game.truncate(ply);
        let history = drawing_history(game.positions());
        let score = Engine::new(1).search(&history, Limit::Nodes(30_000))?.score;
        totals.forecast(chance(&game, score), play_out(game.clone(), options.playout, rng)?);
    }
    Ok(())
}

fn game(setup: Setup, is_random: bool, rng: &mut Rng) -> Result<Record> {
    let (mut record, mut engine) = (Record::new(setup), Engine::new(1));
    // Levels that are far apart would decide the game in its first moves.
    let weaker = rng.usize(..4);
    let mut levels = [weaker, weaker + rng.usize(..2)];
    rng.shuffle(&mut levels);
    while record.ending().is_none() {
        let (ply, positions) = (record.moves().len(), record.positions());
        let chosen = match levels[ply % 2] {
            _ if is_random => rng.choice(record.position().legal_moves()).unwrap_or(Move::Pass),
            _ if ply < 4 => Level::ALL[0].choose(&mut engine, positions, Duration::ZERO, rng)?,
            // Level 5 plays by the clock, so a search by nodes stands in for it.
            4 => engine.search(positions, Limit::Nodes(rng.u64(5_000..10_000)))?.best,
            level => {
                Level::ALL[level].choose(&mut engine, positions, Duration::from_secs(1), rng)?
            }
        };
        record.play(chosen)?;
    }
    Ok(record)
}

fn check(
    options: &Options,
    record: &Record,
    review: &Review,
    rng: &mut Rng,
    totals: &mut Totals,
) -> Result<()> {
    let mut engine = Engine::new(32);
    for (ply, &played) in record.moves().iter().enumerate() {
        let game = record.until(ply);
        let (before, after) = review.change(ply);
        if let Outlook::Estimated(chance) = before {
            totals.forecast(chance, play_out(game.clone(), options.playout, rng)?);
        }
        let is_proved = before.proof().is_some() && after.proof().is_some();
        if let Some(mistake) = review.mistake(ply) {
            let [best, mut worst] =
                [mistake.better, played].map(|it| proved(&game, it, options.memory));
            // The solver knows nothing of a draw by repetition that the move has allowed.
            if after == Outlook::Proved(Proof::Draw) && worst == Some(1.0) {
                worst = Some(0.5);
            }
            let is_disproved = best == Some(0.0)
                || worst == Some(1.0)
                || best.zip(worst).is_some_and(|(best, worst)| best <= worst);
            let is_turning = review.turning_points().any(|point| point == mistake);
            let nodes = if is_turning { options.turning_nodes } else { options.nodes };
            let mut worth = |proved: Option<f32>, tried| match proved {
                Some(chance) => Ok(chance),
                None => searched(&mut engine, &game, tried, nodes),
            };
            let gap = worth(best, mistake.better)? - worth(worst, played)?;
            totals.found += usize::from(gap >= Review::MISTAKE);
            if !is_turning {
                continue;
            }
            totals.proved += usize::from(is_proved);
            totals.solved += usize::from(best.or(worst).is_some());
            totals.disproved += usize::from(is_disproved);
            totals.overturned += usize::from(!is_disproved && gap < MARGIN);

            if is_disproved || gap < MARGIN {
                println!(
                    "  wrong: ply {ply}, {before:?} to {after:?}, gap {gap}, {best:?} {worst:?}"
                );
            }
            continue;
        }
        let group = usize::from(review.loss(ply) >= DOUBTFUL);
        // A proof that the move lost nothing outranks any search.
        if (is_proved && group == 0) || rng.usize(..ONE_IN[group]) > 0 {
            continue;
        }
        totals.sampled[group] += 1;
        let verdict =
            engine.search(&drawing_history(game.positions()), Limit::Nodes(options.nodes))?;
        let expected = chance(&game, verdict.score);
        if verdict.best != played && expected >= Review::MISTAKE {
            let worst = searched(&mut engine, &game, played, options.nodes)?;
            if expected - worst < Review::MISTAKE {
                continue;
            }
            let best = match proved(&game, verdict.best, options.memory) {
                Some(chance) => chance,
                None => searched(&mut engine, &game, verdict.best, options.nodes)?,
            };
            let gap = best - proved(&game, played, options.memory).unwrap_or(worst);
            if gap >= Review::MISTAKE {
                totals.missed[group] += 1;
                println!("  missed: ply {ply}, {before:?} to {after:?}, gap {gap}");
            }
        }
    }
    Ok(())
}

/// The chance that a review would give for a score.
fn chance(game: &Record, score: Score) -> f32 {
    Outlook::from(score.calibrated(game.position().setup().rules())).chance()
}

fn result_for(seat: Seat, ending: Ending) -> f32 {
    match ending {
        Ending::Won(winner) => f32::from(winner == seat),
        Ending::Repetition | Ending::Limit => 0.5,
    }
}

/// The mover's result after a move, if the solver decides it.
fn proved(game: &Record, tried: Move, megabytes: usize) -> Option<f32> {
    let mut next = game.clone();
    next.play(tried).ok()?;
    if let Some(ending) = next.ending() {
        return Some(result_for(game.position().turn(), ending));
    }
    let position = next.position();
    position.setup().seats().find(|&seat| position.stock(seat) <= SOLVABLE)?;
    Some(Outlook::Proved(solve(position, megabytes, &mut |_| {}).ok()?).reversed().chance())
}

/// The mover's chance after a move, by a search.
fn searched(engine: &mut Engine, game: &Record, tried: Move, nodes: u64) -> Result<f32> {
    let mut next = game.clone();
    next.play(tried)?;
    Ok(match next.ending() {
        Some(ending) => result_for(game.position().turn(), ending),
        None => {
            let history = drawing_history(next.positions());
            1.0 - chance(game, engine.search(&history, Limit::Nodes(nodes))?.score)
        }
    })
}

/// The result for the player to move when the engine plays both sides.
fn play_out(mut game: Record, nodes: u64, rng: &mut Rng) -> Result<f32> {
    let (seat, mut engine) = (game.position().turn(), Engine::new(1));
    loop {
        if let Some(ending) = game.ending() {
            return Ok(result_for(seat, ending));
        }
        // The limit varies, or neighbouring positions would all lead to the same game.
        let verdict =
            engine.search(game.positions(), Limit::Nodes(rng.u64(nodes / 2..=nodes * 3 / 2)))?;
        if let Some(plies) = verdict.score.plies_to_end() {
            return Ok(f32::from((plies > 0) == (game.position().turn() == seat)));
        }
        game.play(verdict.best)?;
    }
}

impl Totals {
    fn forecast(&mut self, chance: f32, result: f32) {
        self.forecasts.push(if chance >= 0.5 {
            (chance, result)
        } else {
            (1.0 - chance, 1.0 - result)
        });
    }

    fn print(&self) {
        let Self { points, proved, solved, disproved, overturned, found, missed, sampled, .. } =
            self;
        let games = self.times.len();
        let mean = self.times.iter().sum::<Duration>() / games as u32;
        let longest = self.times.iter().max().unwrap_or(&mean);
        let own = found + missed[0] * ONE_IN[0] + missed[1] * ONE_IN[1];
        println!(
            "{games} games, {mean:.1?} a review, at most {longest:.1?}. {points} turning points: \
             {proved} proved, {disproved} disproved of {solved} solved, {overturned} overturned. \
             Found {found} of about {own}; missed {missed:?} of {sampled:?} sampled"
        );
    }

    fn print_calibration(&self) {
        for (from, to) in [(0.5, 0.65), (0.65, 0.8), (0.8, 0.95), (0.95, 1.0)] {
            let band = self.forecasts.iter().filter(|(chance, _)| (from..to).contains(chance));
            let (count, said, scored) = band.fold((0.0, 0.0, 0.0), |(count, said, scored), it| {
                (count + 1.0, said + 100.0 * it.0, scored + 100.0 * it.1)
            });
            if count > 0.0 {
                println!("said {:.1}%, scored {:.1}% of {count}", said / count, scored / count);
            }
        }
    }
}
