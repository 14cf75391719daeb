//! Drives the real binary through the fake Discord on loopback. `docs/performance.md` has the
//! method and the figures.

mod computer;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../bot/fake/mod.rs"]
mod fake;
mod mix;
mod pages;
mod schedules;
#[path = "../bot/harness/server.rs"]
mod server;
mod tournament;
mod world;

use std::{
    ops::RangeInclusive,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use clap::{CommandFactory, Parser, error::ErrorKind};
use daliz::SystemClock;
use fake::{Discord, Interaction, Kind};
use server::Server;
use world::{ACTIVE, TO_COME, World};

/// The mix plays on a quarter of the games, and the other phases take up to four of a game's moves.
const MOST_SUSTAINED: u64 = (TO_COME as u64 - 4) * ACTIVE / 5;

/// Takes about four minutes.
#[derive(Parser)]
struct Options {
    /// The daliz binary
    #[arg(long, default_value = "target/release/daliz")]
    binary: PathBuf,
    /// Moves a second in the sustained run
    #[arg(long, default_value_t = 500)]
    rate: u64,
    /// The length of the sustained run
    #[arg(long, default_value_t = 20)]
    seconds: u64,
    /// The sizes of database to compare
    #[arg(long, num_args = 1.., default_values_t = [100_000, 1_000_000])]
    stored: Vec<u64>,
    /// The phases to run, in this order
    #[arg(long, num_args = 1.., default_values = ["idle", "computer", "mix", "standings", "sustained", "overload", "deadlines"])]
    phases: Vec<Phase>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Phase {
    Idle,
    Computer,
    Mix,
    Standings,
    Sustained,
    Overload,
    Deadlines,
    /// Run it alone: it and `deadlines` each leave minutes of messages to send
    Schedules,
    /// The web board is served only if this is among the phases
    Pages,
}

struct Run {
    discord: Discord,
    server: Server,
    world: World,
}

/// One thread, so that the fake takes no more of the machine than it must.
#[tokio::main(flavor = "current_thread")]
async fn main() {
    let options = Options::parse();
    if options.rate.saturating_mul(options.seconds) > MOST_SUSTAINED {
        let why = format!("--rate times --seconds may be {MOST_SUSTAINED} at most");
        Options::command().error(ErrorKind::ValueValidation, why).exit();
    }
    let binary = options.binary.canonicalize().expect("build the binary with --release first");
    for &stored in &options.stored {
        println!("{stored} stored games, {ACTIVE} of them active");
        let discord = Discord::start(Arc::new(SystemClock::default())).await;
        let world = World::create(stored).await;
        discord.state().servers = World::servers().collect();
        let (server, start_up) =
            start(&binary, &world, &discord, options.phases.contains(&Phase::Pages)).await;
        println!("  start-up: {start_up:.0?}");
        let mut run = Run { discord, server, world };
        for phase in &options.phases {
            match phase {
                Phase::Idle => run.idle().await,
                Phase::Computer => run.computer().await,
                Phase::Mix => run.mix(options.rate, options.seconds).await,
                Phase::Standings => run.standings().await,
                Phase::Sustained => run.play("sustained", options.rate, options.seconds).await,
                Phase::Overload => run.play("past capacity", 3000, 3).await,
                Phase::Deadlines => run.deadlines().await,
                Phase::Schedules => run.schedules().await,
                Phase::Pages => run.pages().await,
            }
        }
        assert_eq!(run.discord.state().violations, Vec::<String>::new());
    }
}

/// The running bot, and the median time of three starts.
async fn start(
    binary: &std::path::Path,
    world: &World,
    discord: &Discord,
    has_pages: bool,
) -> (Server, Duration) {
    let mut times = Vec::new();
    loop {
        let started = Instant::now();
        // A backup is made once a day, so one in the measured seconds would not be typical.
        let command = server::in_folder(binary, world.folder.path());
        let mut settings = vec![("BACKUP_KEEP", "0")];
        if has_pages {
            settings.extend([("WEB_LISTEN", "127.0.0.1:0"), ("WEB_URL", pages::URL)]);
        }
        let mut server = Server::spawn_as(command, discord, &settings);
        server.logs("invite the bot").await;
        times.push(started.elapsed());
        // Start-up ends with giving back the time of the stop, which must not count as play.
        tokio::time::sleep(Duration::from_secs(1)).await;
        if times.len() == 3 {
            return (server, percentile(&mut times, 50));
        }
        server.signal("TERM");
        server.end().await;
    }
}

fn peak_memory(server: &Server) -> String {
    format!("{} kB", memory(server, "VmHWM:"))
}

/// A figure of Linux's for the bot's memory, in kB. Elsewhere it is 0.
fn memory(server: &Server, field: &str) -> u64 {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
    let figure =
        status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next());
    figure.and_then(|it| it.parse().ok()).unwrap_or(0)
}

fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort();
    times.get(times.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
}

impl Run {
    async fn idle(&mut self) {
        let lists = ["games", "leaderboard", "profile", "lobby", "ladder show", "puzzle", "pool"];
        for name in ["move"].into_iter().chain(lists) {
            let mut times = Vec::new();
            for game in 0..200 {
                let sent = match name {
                    "move" => self.world.send_move(&self.discord, game),
                    "pool" => {
                        self.discord.command(World::player(game, 0).in_dm(), "leaderboard", &[])
                    }
                    _ => self.discord.command(World::player(game, 0), name, &[]),
                };
                let answer = self.discord.answer(&sent).await.expect("an answer");
                // A refusal has neither buttons nor a picture.
                assert!(!answer.rows.is_empty() || !answer.files.is_empty(), "{}", answer.content);
                times.extend(self.discord.state().outcome(&sent).map(|(took, _)| took));
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
            println!("  /{name} when idle: median {:.2?}", percentile(&mut times, 50));
        }
    }

    async fn standings(&self) {
        tournament::start(&self.discord, &tournament::enter(&self.discord).await).await;
        let median = percentile(&mut tournament::show(&self.discord).await, 50);
        println!("  /tournament show, for a Swiss of 128: median {median:.2?}");
    }

    /// Sends on schedule whether or not answers come, as real players would.
    async fn offer(
        &mut self,
        rate: u64,
        games: impl Iterator<Item = u64>,
    ) -> Vec<(u64, Interaction)> {
        let (started, mut sent) = (tokio::time::Instant::now(), Vec::new());
        for (index, game) in (0..).zip(games) {
            let due = started + Duration::from_micros(index * 1_000_000 / rate);
            if due > tokio::time::Instant::now() {
                tokio::time::sleep_until(due).await;
            }
            sent.push((game, self.world.send_move(&self.discord, game)));
        }
        sent
    }

    async fn play(&mut self, label: &str, rate: u64, seconds: u64) {
        let (before, started) = (self.world.moves_stored(0..ACTIVE).await, Instant::now());
        let sent = self.offer(rate, (0..rate * seconds).map(|index| index % ACTIVE)).await;
        let achieved = sent.len() as f64 / started.elapsed().as_secs_f64();
        let (expected, summary) = self.tally(&sent).await;
        println!(
            "  {label}, {achieved:.0} moves/s: {summary}; peak memory {}",
            peak_memory(&self.server)
        );
        let stored = self.world.moves_stored(0..ACTIVE).await - before;
        assert!(expected.contains(&stored), "{stored} moves are stored, and not {expected:?}");
    }

    /// Returns how many of the moves must and may have been stored, and a summary. A move may be
    /// stored although its reply never arrived.
    async fn tally(&mut self, sent: &[(u64, Interaction)]) -> (RangeInclusive<u64>, String) {
        tokio::time::sleep(Duration::from_secs(4)).await;
        let (mut times, mut confirmed, mut busy, mut unanswered) = (Vec::new(), 0, 0, 0);
        for (game, interaction) in sent {
            let (took, answer) = self.discord.state().outcome(interaction).unzip();
            times.extend(took);
            let answer = answer.flatten();
            unanswered += u64::from(answer.is_none());
            let answer = answer.unwrap_or_default();
            busy += u64::from(answer.content.contains("busy"));
            if answer.only_for.is_some() || answer.files.is_empty() {
                self.world.take_back(*game);
            } else {
                confirmed += 1;
            }
        }
        let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(&mut times, percent));
        // A move is out of turn if the one before it in its game was turned away.
        let refused = sent.len() as u64 - confirmed - busy - unanswered;
        let summary = format!(
            "{confirmed} played, {busy} told busy, {refused} refused, {unanswered} unanswered; median {median:.1?}, p99 {p99:.1?}, worst {worst:.1?}"
        );
        (confirmed..=confirmed + unanswered, summary)
    }

    async fn deadlines(&mut self) {
        self.discord.state().calls.clear();
        let due = self.world.add_games_that_time_out().await;
        tokio::time::sleep_until(due.into()).await;
        let settled = self.world.all_timed_out();
        let (sent, settled) = tokio::join!(self.offer(50, 0..500), settled);
        let (_, summary) = self.tally(&sent).await;
        let state = self.discord.state();
        let posts: Vec<i64> = state
            .calls
            .iter()
            .filter(|call| call.kind == Kind::Post)
            .map(|call| call.at.0)
            .collect();
        let within_a_second =
            |first: &i64| posts.iter().filter(|&&at| (*first..first + 1000).contains(&at)).count();
        let (peak, span) = (
            posts.iter().map(within_a_second).max().unwrap_or(0),
            posts[posts.len() - 1] - posts[0],
        );
        println!("  {ACTIVE} deadlines at once: settled in {:.1?}", settled - due);
        println!(
            "    notices: {} a second, at most {peak} in any one",
            posts.len() as i64 * 1000 / span
        );
        println!("    meanwhile, 50 moves/s: {summary}");
    }
}
