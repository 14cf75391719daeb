//! The leagues and daily puzzles of a thousand servers, all due in the same minute.

use std::{ops::Range, time::Duration};

use daliz::{Clock, SystemClock, Timestamp};
use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use crate::{
    Run,
    fake::{Discord, Kind, Origin},
    peak_memory, percentile,
    tournament::button,
    world::World,
};

/// Their channels, and the threads under those, have ids that no other phase uses.
const SERVERS: Range<u64> = 3000..4000;
const EARLIER_THREADS: u64 = 100_000;
const PLAYERS: u64 = 5;
/// The games whose turn notices are timed, without the schedules and with them.
const QUIET_GAMES: Range<u64> = 8000..8100;
const BUSY_GAMES: Range<u64> = 8100..8200;
const BETWEEN_MOVES: Duration = Duration::from_millis(200);
/// A notice that has not come this long after the last move counts as missing.
const PATIENCE: Duration = Duration::from_secs(10);

fn now() -> Timestamp {
    SystemClock::default().now()
}

async fn set_up(discord: &Discord, server: u64) {
    let manager = Origin { permissions: 1 << 5, ..Origin::new(500, "manager") }.in_server(server);
    discord.answer(&discord.command(manager, "server", &[("puzzle", "09:00")])).await;
    let options = [("name", "League"), ("format", "league")];
    let created = discord.command(manager, "tournament create", &options);
    let posted = discord.answer(&created).await.expect("an answer");
    for seat in 0..PLAYERS {
        let player = Origin::new(100_000 + PLAYERS * server + seat, "player").in_server(server);
        discord.answer(&discord.press(player, &posted, &button(&posted, "join"))).await;
    }
}

impl Run {
    pub async fn schedules(&mut self) {
        let discord = self.discord.clone();
        discord.state().skipped_thread_ids = EARLIER_THREADS;
        stream::iter(SERVERS).for_each_concurrent(16, |server| set_up(&discord, server)).await;
        while self.world.count("SELECT count(*) FROM outbox").await > 0 {
            sleep(Duration::from_millis(200)).await;
        }
        let quiet = self.time_notices(QUIET_GAMES).await;
        println!("  turn notices with nothing else due: {quiet}");

        let due = Timestamp((now().0 + 1000) / 60_000 * 60_000 + 60_000);
        self.world.move_schedules_to(due).await;
        sleep(due.since(now())).await;
        let before = discord.state().calls.len();
        let busy = self.time_notices(BUSY_GAMES).await;
        println!("  turn notices with {} servers' schedules due: {busy}", SERVERS.count());
        let begun = self.world.count("SELECT count(*) FROM tournaments WHERE season = 2").await;
        let waiting = self.world.count("SELECT count(*) FROM outbox").await;
        let is_paid = |kind| !matches!(kind, Kind::Callback | Kind::Webhook);
        let requests = discord.state().calls[before..].iter().filter(|it| is_paid(it.kind)).count();
        println!(
            "    after {:.0?}: {begun} seasons begun, {requests} requests made, {waiting} jobs wait; peak memory {}",
            now().since(due),
            peak_memory(&self.server)
        );
    }

    /// Each move is typed in a DM, so that its notice in the game's channel goes through the outbox.
    async fn time_notices(&mut self, games: Range<u64>) -> String {
        let (before, mut sent) = (self.discord.state().calls.len(), Vec::new());
        for game in games {
            let (player, ..) = self.world.next_move(game);
            sent.push((World::player(game, 0).channel, now()));
            self.world.send_move_from(&self.discord, game, player.in_dm());
            sleep(BETWEEN_MOVES).await;
        }
        sleep(PATIENCE).await;
        let state = self.discord.state();
        let took = |&(channel, at): &(u64, Timestamp)| {
            let mut calls = state.calls[before..].iter();
            Some(calls.find(|it| it.kind == Kind::Post && it.target == channel)?.at.since(at))
        };
        let mut times: Vec<_> = sent.iter().filter_map(took).collect();
        let [median, p90, worst] = [50, 90, 100].map(|percent| percentile(&mut times, percent));
        format!(
            "{} of {} came; median {median:.0?}, p90 {p90:.0?}, worst {worst:.0?}",
            times.len(),
            sent.len()
        )
    }
}
