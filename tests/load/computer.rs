//! The computer, hints, reviews and replays at work together.

use std::time::{Duration, Instant};

use crate::{
    Run,
    fake::{Discord, Origin, Posted, State},
    peak_memory, percentile,
    world::World,
};

const PATIENCE: Duration = Duration::from_secs(120);
/// A person may have no more games than this.
const MOST_GAMES: u64 = 50;

/// Someone who is in none of the world's games, in a channel that has none either.
pub fn newcomer(person: u64, channel: u64) -> Origin {
    Origin::new(1_000_000 + person, "newcomer").at(1_000_000 + channel)
}

/// The time until `done`. It polls, since a look at every change would slow the fake down.
async fn time_until(discord: &Discord, mut done: impl FnMut(&State) -> bool) -> Duration {
    let started = Instant::now();
    while !done(&discord.state()) {
        assert!(started.elapsed() < PATIENCE, "the bot did not answer");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    started.elapsed()
}

/// The time from a challenge to the computer's first move.
pub async fn first_move(discord: &Discord, who: Origin, level: u64, size: &str) -> Duration {
    let mut read = discord.state().log.len();
    let level = level.to_string();
    discord.command(who, "challenge", &[("level", &level), ("size", size), ("first", "opponent")]);
    time_until(discord, |state| {
        let fresh = &state.log[std::mem::replace(&mut read, state.log.len())..];
        // The reply shows the empty board, and the move then replaces it.
        let is_move = |posted: &Posted| posted.is_edit || posted.answers.is_none();
        fresh.iter().any(|posted| posted.channel == who.channel && is_move(posted))
    })
    .await
}

/// The time from a command to its picture.
async fn picture(discord: &Discord, who: Origin, command: &str) -> Duration {
    let asked = discord.command(who, command, &[]);
    time_until(discord, |state| {
        let Some((_, Some(answer))) = state.outcome(&asked) else { return false };
        assert!(answer.content.is_empty() || !answer.files.is_empty(), "{}", answer.content);
        !answer.files.is_empty()
    })
    .await
}

/// Times so many requests, each after the last has been answered.
async fn in_turn(count: u64, request: impl AsyncFn(u64) -> Duration) -> Vec<Duration> {
    let mut times = Vec::new();
    for index in 0..count {
        times.push(request(index).await);
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
    times
}

pub fn report(label: &str, mut times: Vec<Duration>) {
    let [median, worst] = [50, 100].map(|percent| percentile(&mut times, percent));
    println!("    {} {label}: median {median:.2?}, worst {worst:.2?}", times.len());
}

impl Run {
    pub async fn computer(&mut self) {
        let discord = &self.discord.clone();
        let size = |index| ["9", "7", "5"][index as usize % 3];
        println!("  the computer, from a peak memory of {}", peak_memory(&self.server));
        let level_2 = async |n| first_move(discord, newcomer(n, n), 2, size(n)).await;
        report("moves of level 2", in_turn(40, level_2).await);
        println!("    peak memory {}", peak_memory(&self.server));

        // One person has half of the games, and the others have one each.
        let strong = (100..100 + 2 * MOST_GAMES)
            .map(|n| first_move(discord, newcomer(n.max(99 + MOST_GAMES), n), 5, "9"));
        let weak = async |n| first_move(discord, newcomer(300 + n, 300 + n), 1 + n % 4, "9").await;
        let (strong, weak, hints, reviews, replays, moves) = tokio::join!(
            futures_util::future::join_all(strong),
            in_turn(32, weak),
            in_turn(8, async |n| picture(discord, newcomer(n, n), "hint").await),
            in_turn(8, async |n| picture(discord, World::player(2000 + n, 0), "review").await),
            in_turn(32, async |n| picture(discord, World::player(3000 + n, 0), "replay").await),
            self.offer(50, 0..1000),
        );
        println!("  all at once");
        report("moves of level 5", strong);
        report("moves of levels 1 to 4", weak);
        report("hints", hints);
        report("reviews", reviews);
        report("replays", replays);
        println!("    50 moves/s: {}", self.tally(&moves).await.1);
        println!("    peak memory {}", peak_memory(&self.server));
    }
}
