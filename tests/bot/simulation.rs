//! Many games through random faults.

use daliz::Clock;
use daliz_rules::{Record, Setup};
use fastrand::Rng;
use serde_json::json;

use crate::{
    fake::{Fault, Kind, Origin},
    harness::*,
};

const GAMES: u64 = 16;
const STEPS: usize = 400;
const MOVE_TIME: i64 = 3600;

/// What the test knows of a game, without asking the bot.
struct Model {
    players: [Origin; 2],
    record: Record,
    /// The length of Discord's log when the last move was sent.
    moved_at: usize,
    /// Seconds of the present turn during which the bot was there.
    used: i64,
}

fn chaos(mut rng: Rng) -> impl FnMut(&crate::fake::Call) -> Option<Fault> {
    move |call| {
        let exposed =
            matches!(call.kind, Kind::Callback | Kind::Webhook | Kind::Post | Kind::OpenDm);
        match rng.u8(..20) {
            0..3 if exposed => Some(Fault::Error(500 + rng.u16(..4), 0)),
            3..5 if exposed => {
                Some(Fault::Limited { seconds: rng.f64() * 4.0, global: rng.u8(..4) == 0 })
            }
            5..8 if exposed => Some(Fault::LostAnswer),
            _ => None,
        }
    }
}

async fn make_a_move(club: &mut Club, game: &mut Model, rng: &mut Rng) {
    let position = *game.record.position();
    let forward = position.toward(position.setup().goal(position.turn()).direction()).ok();
    let chosen = forward
        .filter(|_| rng.bool())
        .map(|way| way.to)
        .or_else(|| rng.choice(position.legal_moves()));
    let Some(chosen) = chosen.filter(|&chosen| game.record.play(chosen).is_ok()) else { return };
    let mover = game.players[position.turn().index()];
    let mover = if rng.u8(..4) == 0 { mover.in_dm() } else { mover };
    (game.moved_at, game.used) = (club.discord.state().log.len(), 0);
    let copies: Vec<_> = (0..rng.usize(1..3))
        .map(|_| typed(&club.discord, mover, &command_for(&chosen.to_string())))
        .collect();
    if rng.u8(..5) == 0 {
        club.discord.replay(&copies[0]);
    }
    for copy in &copies {
        club.conclude(copy).await;
    }
}

async fn simulate(seed: u64) {
    let mut rng = Rng::with_seed(seed);
    let mut club = Club::open().await;
    let mut games = Vec::new();
    for id in 1..=GAMES {
        let players =
            [0, 1].map(|seat| Origin::new(2000 + 2 * id + seat, "player").at(100 + id % 5));
        club.say(players[0], &format!("/settings dm:{}", rng.bool())).await;
        club.begin(players[0], players[1], "time:1h").await;
        games.push(Model { players, record: Record::new(Setup::default()), moved_at: 0, used: 0 });
    }
    club.discord.fail_when(chaos(rng.fork()));
    for _ in 0..STEPS {
        match rng.u8(..100) {
            0 => club.stop_for(&format!("{}h", rng.u8(2..100))).await,
            1..4 => club.discord.drop_gateway(4000),
            4..7 => club.clock.jump(rng.i64(7200..500_000)),
            7 => club.clock.jump(-rng.i64(1..7200)),
            8..35 => {
                let seconds = rng.u32(1..4);
                club.tick(seconds).await;
                games.iter_mut().for_each(|game| game.used += i64::from(seconds));
            }
            _ => make_a_move(&mut club, &mut games[rng.usize(..GAMES as usize)], &mut rng).await,
        }
    }
    club.discord.heal();
    club.say(ASH, "/help").await;
    club.tick(15).await;

    let log = club.discord.state().log.clone();
    for (game, stored) in games.iter().zip(process::export(club.folder.path())) {
        let sent: Vec<_> = game.record.moves().iter().map(ToString::to_string).collect();
        assert_eq!(stored["moves"], json!(sent), "each move is stored once");
        let waiting = game.players[sent.len() % 2];
        let told = log[game.moved_at..]
            .iter()
            .any(|m| m.channel == waiting.channel && m.notified == [waiting.user]);
        assert!(told, "{stored} went untold");
        assert_eq!(stored["status"] == "finished", game.record.ending().is_some(), "{stored}");
        if game.record.ending().is_none() {
            let left = seconds_until(&stored["deadline"], club.clock.now());
            assert!(left >= MOVE_TIME - game.used - 15, "{stored} lost time: {left} s are left");
        }
    }
}

#[tokio::test]
async fn nothing_is_lost_to_random_faults() {
    let seeds = std::env::var("SIMULATION_SEEDS").map_or(2, |count| count.parse().unwrap());
    for seed in 0..seeds {
        println!("seed {seed}");
        simulate(seed).await;
    }
}
