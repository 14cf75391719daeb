//! Trouble with the gateway and with the database.

use std::{pin::Pin, sync::Arc, time::Duration};

use daliz::{Bot, Clock, Timestamp};
use serde_json::json;
use sqlx::Connection;

use crate::{
    fake::{Behaviour, Kind},
    harness::{process::Server, *},
    hosting::binary::surroundings,
    playing::clocks::opened,
};

fn within(seconds: u64, moments: impl IntoIterator<Item = Timestamp>, of: Timestamp) -> usize {
    moments.into_iter().filter(|at| at.since(of) < Duration::from_secs(seconds)).count()
}

#[tokio::test]
async fn a_dropped_gateway_is_resumed_and_replays_what_was_missed() {
    let mut club = Club::playing("").await;
    club.discord.drop_gateway(4000);
    assert_eq!(club.say(ASH, "/move to:up").await.notified, [BIRCH.user]);
    let state = club.discord.state();
    assert_eq!((state.sessions.len(), state.sessions[0].resumes), (1, 1));
    assert_eq!(state.gateway.connections[1].0, "/resume");
}

#[tokio::test]
async fn a_session_that_cannot_be_resumed_is_replaced() {
    let mut club = Club::playing("").await;
    let endings: [fn(&crate::fake::Discord); 4] = [
        |discord| discord.invalidate_sessions(),
        |discord| discord.drop_gateway(4003),
        |discord| discord.drop_gateway(4009),
        |discord| discord.drop_gateway_without_code(),
    ];
    for (ended, end) in endings.into_iter().enumerate() {
        // A session that has lasted is replaced with no wait.
        club.wait("2m").await;
        end(&club.discord);
        club.discord.until("a new session", |state| state.sessions.get(ended + 1).map(drop)).await;
        assert_eq!(club.say(ASH, "/board").await.files.len(), 1);
    }
}

#[tokio::test]
async fn play_goes_on_after_a_reset_and_refused_connections() {
    let mut club = Club::playing("").await;
    club.discord.set_gateway(Behaviour::BadGateway);
    club.discord.reset_gateway();
    club.tick_until(|state| state.gateway.connections.len() >= 9).await;
    club.discord.set_gateway(Behaviour::Normal);
    // No wait is longer than this.
    club.wait("8s").await;
    club.discord.until("a new session", |state| state.sessions.get(1).map(drop)).await;
    assert_eq!(club.say(ASH, "/move to:up").await.notified, [BIRCH.user]);
}

/// The test's clock, on which network timeouts run too.
struct WithTimeouts(Arc<dyn Clock>);

impl Clock for WithTimeouts {
    fn now(&self) -> Timestamp {
        self.0.now()
    }

    fn uptime(&self) -> Duration {
        self.0.uptime()
    }

    fn sleep(&self, span: Duration) -> Pin<Box<dyn Future<Output = ()> + Send>> {
        self.0.sleep(span)
    }

    fn network_timeout(&self, span: Duration) -> Pin<Box<dyn Future<Output = ()> + Send>> {
        self.0.sleep(span)
    }
}

#[tokio::test]
async fn a_connection_that_is_never_answered_is_given_up() {
    let mut club = Club::playing("").await;
    club.stop().await;
    let bot = Bot::start(&club.config(), Arc::new(WithTimeouts(club.clock.clone()))).await.unwrap();
    club.discord.set_gateway(Behaviour::Hang);
    club.discord.reset_gateway();
    club.discord.until("a resume", |state| state.gateway.connections.get(2).map(drop)).await;
    club.discord.set_gateway(Behaviour::Normal);
    club.clock.advance(Duration::from_secs(8));
    club.discord.until("a new session", |state| state.sessions.get(2).map(drop)).await;
    let answer = club.discord.answer(&typed(&club.discord, ASH, "/move to:up")).await;
    assert_eq!(answer.unwrap().notified, [BIRCH.user]);
    bot.stop().await;
}

#[tokio::test]
async fn a_signal_stops_a_bot_whose_connection_hangs() {
    let (folder, discord) = surroundings().await;
    let server = Server::start(folder.path(), &discord).await;
    discord.set_gateway(Behaviour::Hang);
    discord.reset_gateway();
    discord.until("a resume", |state| state.gateway.connections.get(1).map(drop)).await;
    server.signal("TERM");
    assert_eq!(server.end().await.0, Some(0));
}

#[tokio::test]
async fn resumes_that_do_not_last_are_spaced_out_and_then_given_up() {
    let mut club = Club::open().await;
    let began = club.clock.now();
    club.discord.set_gateway(Behaviour::CloseAfterResume);
    club.discord.drop_gateway(4000);
    // Each wait is let pass alone, so that the session never looks stable.
    for (resumes, wait) in [(1, "1s"), (2, "2s"), (3, "2s")] {
        club.discord.until("a resume", |s| (s.sessions[0].resumes == resumes).then_some(())).await;
        club.wait(wait).await;
    }
    club.discord.until("a new session", |state| state.sessions.get(1).map(drop)).await;
    let state = club.discord.state();
    let seconds = state.gateway.connections.iter().map(|(_, at)| at.since(began).as_secs());
    assert_eq!(seconds.collect::<Vec<_>>(), [0, 0, 1, 3, 5]);
}

#[tokio::test]
async fn identifies_that_fail_get_ever_rarer() {
    let mut club = Club::open().await;
    club.discord.set_gateway(Behaviour::InvalidateIdentify);
    club.discord.invalidate_sessions();
    club.tick_until(|state| state.gateway.identifies.len() >= 7).await;
    let identifies = club.discord.state().gateway.identifies.clone();
    assert!(within(60, identifies.clone(), identifies[0]) <= 4);
    assert!(within(300, identifies.clone(), identifies[0]) <= 6);
}

#[tokio::test]
async fn the_days_allowance_is_never_exceeded() {
    let mut club = Club::playing("").await;
    club.discord.state().gateway.allowance = Some(1);
    club.wait("1h").await;
    let lookups = club.calls(Kind::GatewayBot);
    club.discord.invalidate_sessions();
    let asked = |state: &crate::fake::State| {
        state.calls.iter().filter(|call| call.kind == Kind::GatewayBot).nth(lookups).map(drop)
    };
    club.discord.until("a look at the allowance", asked).await;
    club.tick(60).await;
    assert_eq!(club.discord.state().gateway.connections.len(), 1);
    club.wait("23h").await;
    club.tick_until(|state| state.sessions.len() == 2).await;
}

#[tokio::test]
async fn a_bot_that_has_outgrown_its_shards_takes_the_new_count() {
    let mut club = Club::open().await;
    club.discord.state().shards = 2;
    club.discord.drop_gateway(4011);
    club.tick_until(|state| state.sessions.len() == 3).await;
    for server in [2 << 22, 3 << 22] {
        assert!(club.say(ASH.in_server(server), "/help").await.content.contains("Daliz"));
    }
    let identifies = club.discord.state().gateway.identifies.clone();
    assert_eq!(within(5, identifies[1..].to_vec(), identifies[1]), 1);
}

#[tokio::test]
async fn an_extra_heartbeat_has_the_last_sequence_number() {
    let mut club = opened("time:30s").await;
    club.discord.state().gateway.heartbeats.clear();
    club.wait("30s").await;
    assert_eq!(club.game(1)["reason"], "timeout");
    let state = club.discord.state();
    assert_eq!(state.gateway.heartbeats.last(), Some(&state.sessions[0].sequence()));
}

#[tokio::test]
async fn each_close_and_each_recovery_is_logged() {
    let (folder, discord) = surroundings().await;
    let mut server = Server::start(folder.path(), &discord).await;
    for code in [1001, 4000] {
        discord.drop_gateway(code);
        server.logs(&format!("code={code}")).await;
        server.logs("connected again").await;
    }
}

#[tokio::test]
async fn the_reason_of_a_close_is_logged_whole_and_on_one_line() {
    let (folder, discord) = surroundings().await;
    let mut server = Server::start(folder.path(), &discord).await;
    for reason in ["", "a\" }\r\nERROR daliz: \u{1b}[2J\u{2028}دالیز", &"\u{1f}".repeat(123)] {
        discord.drop_gateway_because(4000, reason);
        server.logs("code=4000").await;
        assert!(server.log.ends_with(&format!(" reason={reason:?}\n")), "{}", server.log);
        server.logs("connected again").await;
    }
}

#[tokio::test]
async fn a_silent_shard_stops_the_clocks_and_is_restarted() {
    let mut club = Club::playing("time:1h").await;
    club.discord.set_gateway(Behaviour::Mute);
    club.tick(50).await;
    club.wait("2d").await;
    club.tick(70).await;
    club.discord.set_gateway(Behaviour::Normal);
    club.discord.until("a new session", |state| state.sessions.get(1).map(drop)).await;
    club.say(ASH, "/board").await;
    assert!(club.time_left(1) >= 3590);
}

#[tokio::test]
async fn a_fatal_close_ends_the_process_with_the_reason() {
    let (folder, discord) = surroundings().await;
    for (close, reason) in [
        (4004, "Check DISCORD_TOKEN"),
        (4010, "shard is invalid"),
        (4012, "version of the gateway"),
        (4013, "intents are invalid"),
        (4014, "intents are not allowed"),
    ] {
        let server = Server::start(folder.path(), &discord).await;
        discord.drop_gateway(close);
        let (code, log) = server.end().await;
        assert!(code == Some(1) && log.contains(reason), "{log}");
    }
}

#[tokio::test]
async fn a_locked_database_gets_an_honest_answer() {
    let mut club = Club::playing("").await;
    let mut other = club.sql().await;
    let lock = other.begin_with("BEGIN IMMEDIATE").await.unwrap();
    assert!(club.say(ASH, "/move to:up").await.content.contains("nothing was changed"));
    assert!(club.say(ASH, "/board").await.files.len() == 1);
    lock.rollback().await.unwrap();
    club.say(ASH, "/move to:left").await;
    assert_eq!(club.game(1)["moves"], json!(["d1"]));
}
