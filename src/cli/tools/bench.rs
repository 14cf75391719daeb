//! `daliz bench`: the parts of a move, each timed alone on one thread.

use std::{
    hint::black_box,
    io::{Write, stdout},
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use daliz_render::Scene;
use daliz_rules::{Position, Record, Rules, Setup, perft};

use crate::{
    cli::terminal::typed_command,
    club::tournament::{Format, Schedule, Score},
    commands::{self, EveryonePresent, Router},
    delivery::{HostedGame, Venue},
    game::{Contest, First, Player, Terms, TimeControl},
    ids::{ChannelId, Host, InteractionId, Place, UserId},
    protocol::{Action, Reply, Request},
    service::{App, NewGame},
    store::Store,
    time::SystemClock,
    views::pictures::renderer,
};

const BOARDS: usize = 500;
const CLASSIC_PERFT_4: u64 = 247_569_030;

fn median<T: Copy + Ord>(mut values: Vec<T>) -> T {
    values.sort();
    values[values.len() / 2]
}

/// The median time of `runs`, and the result.
fn time<T>(runs: usize, work: impl Fn() -> T) -> (Duration, T) {
    // The first run is not timed, so that artwork and networks are ready.
    let result = work();
    let once = |_| {
        let started = Instant::now();
        black_box(work());
        started.elapsed()
    };
    (median((0..runs).map(once).collect()), result)
}

fn report(part: &str, took: Duration, detail: &str) -> Result<()> {
    Ok(writeln!(stdout(), "{part:<9} {:>8.2} ms  {detail}", took.as_secs_f64() * 1000.0)?)
}

pub async fn run() -> Result<()> {
    let start = Position::new(Setup::new(Rules::Classic, 9, 2)?);
    let (took, count) = time(3, || perft(black_box(&start), 4));
    ensure!(count == CLASSIC_PERFT_4, "perft counted {count}");
    report("rules", took, &format!("classic perft 4, {count} sequences"))?;

    let (took, engine) = time(1, daliz_engine::bench);
    report("engine", took, &format!("{} nodes, signature {}", engine.nodes, engine.signature))?;

    boards()?;

    let long = random_game(1, 92)?;
    let (took, gif) = time(9, || renderer().gif(&long, None));
    report("replay", took, &format!("93 frames as GIF, {} bytes", gif.len()))?;

    let swiss = swiss_before_its_last_round();
    let (took, games) = time(9, || swiss.clone().advance().len());
    ensure!(games == 64, "{games} games were paired");
    report("pairing", took, &format!("round {} of a Swiss of 128", swiss.rounds()))?;

    report("commit", commit(&long).await?, "a move loaded, checked and stored with full sync")
}

/// Times drawing and encoding. As on a server, each board is from another game. The first half is
/// not counted, since it only warms the encoder's cache.
fn boards() -> Result<()> {
    let (mut drawing, mut encoding, mut sizes) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..2 * BOARDS {
        let scene = Scene::of(&random_game(seed as u64, seed % 60)?);
        let started = Instant::now();
        let picture = renderer().picture(&scene);
        let drawn = Instant::now();
        sizes.push(renderer().encode(&picture).len());
        encoding.push(drawn.elapsed());
        drawing.push(drawn - started);
    }
    let (first, size) = (encoding[0], median(sizes));
    report("drawing", median(drawing.split_off(BOARDS)), "a 9x9 board")?;
    let detail = format!("the same as PNG, {size} bytes; the very first takes {first:.2?}");
    report("encoding", median(encoding.split_off(BOARDS)), &detail)
}

fn swiss_before_its_last_round() -> Schedule {
    let (mut rng, mut swiss) =
        (fastrand::Rng::with_seed(1), Schedule::new(Format::Swiss, 128, None));
    for _ in 1..swiss.rounds() {
        for game in swiss.advance() {
            swiss.record(game, [Score::First, Score::Second, Score::Draw][rng.usize(..3)]);
        }
    }
    swiss
}

/// Random moves, one in four of them a wall.
fn random_game(seed: u64, plies: usize) -> Result<Record> {
    let (mut rng, mut record) = (fastrand::Rng::with_seed(seed), Record::new(Setup::default()));
    while record.moves().len() < plies {
        let mut moves = record.position().legal_moves();
        if rng.u8(..4) > 0 {
            moves.truncate(record.position().pawn_moves().count());
        }
        record.play(rng.choice(moves).context("no move")?)?;
        if record.ending().is_some() {
            record.truncate(record.moves().len() - 1);
        }
    }
    Ok(record)
}

/// Plays a game through the real command, in a database that is deleted afterwards.
async fn commit(script: &Record) -> Result<Duration> {
    let folder = tempfile::tempdir_in(".").context("cannot make a folder here to time the disk")?;
    let store = Store::open(&folder.path().join("bench.db")).await?;
    let app = App::new(store, Arc::new(SystemClock::default()), UserId(3));
    let (place, users) = (Place { host: Host::Bot, channel: ChannelId(1) }, [UserId(1), UserId(2)]);
    let time = TimeControl::Untimed;
    let new = NewGame {
        venue: Venue::BotDm(place.channel),
        terms: Terms {
            setup: Setup::default(),
            first: First::Me,
            time,
            open: false,
            rated: false,
            contest: Contest::Casual,
            language: None,
        },
        players: users.map(Player::Person).into(),
        rematch_of: None,
    };
    let mut tx = app.begin().await?;
    tx.create(None, new, |game: &mut HostedGame, now| {
        game.apply(now, |game| game.begin(None, &mut fastrand::Rng::new(), now))
    })
    .await?;
    tx.commit().await?;

    let (router, mut times) =
        (Router::new(app.clone(), commands::routes(), Arc::new(EveryonePresent)), Vec::new());
    for (ply, played) in script.moves().iter().enumerate() {
        let command = typed_command::bare_move(&router.routes, &played.to_string());
        let action = Action::Command(command.context("a move cannot be typed")?);
        let request = Request::local(InteractionId(ply as u64), users[ply % 2], place, action);
        let started = Instant::now();
        let reply = router.handle(&request).await.reply;
        times.push(started.elapsed());
        ensure!(matches!(reply, Reply::Announce { .. }), "{played} was not stored");
    }
    app.store.close().await;
    Ok(median(times))
}
