//! The two sides of a match.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use daliz_engine::{Engine, Level, Limit, Network};
use daliz_rules::{Move, Record};

/// Clearing a larger table would take a good part of a short move's time.
const TABLE_MEGABYTES: usize = 1;

pub enum Player {
    /// This build.
    Own { engine: Box<Engine>, level: Option<Level>, limit: Limit },
    /// Another build of daliz, which is run once for each move.
    Build(String),
    /// A program that answers `position MOVES` with `ready`, and `go SECONDS` with `bestmove MOVE`.
    Session(Child, BufReader<ChildStdout>),
}

pub fn notation(record: &Record) -> String {
    record.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

impl Player {
    pub fn start(description: &str, time: Duration) -> Result<Self> {
        let (kind, rest) = description.split_once(':').unwrap_or((description, ""));
        match kind {
            "self" => Self::own(rest, time),
            "build" => Ok(Self::Build(rest.to_owned())),
            "session" => {
                let mut words = rest.split_whitespace();
                let mut command = Command::new(words.next().context("session: names no program")?);
                command
                    .args(words)
                    .stdin(Stdio::piped())
                    .stdout(Stdio::piped())
                    .stderr(Stdio::null());
                let mut child = command.spawn().with_context(|| format!("cannot run {rest}"))?;
                let output = BufReader::new(child.stdout.take().context("no output")?);
                Ok(Self::Session(child, output))
            }
            _ => bail!("a player is self, build:PATH or session:COMMAND"),
        }
    }

    fn own(settings: &str, time: Duration) -> Result<Self> {
        let (mut engine, mut level, mut limit) =
            (Engine::new(TABLE_MEGABYTES), None, Limit::Time(time));
        for setting in settings.split_terminator(',') {
            match setting.split_once('=') {
                Some(("level", number)) => {
                    level = Some(Level::new(number.parse()?).context("levels are 1 to 5")?)
                }
                Some(("nodes", count)) => limit = Limit::Nodes(count.parse()?),
                Some(("ms", ms)) => limit = Limit::Time(Duration::from_millis(ms.parse()?)),
                Some(("network", path)) => {
                    let network =
                        Network::from_bytes(&std::fs::read(path)?).context("not a network")?;
                    engine = engine.with_network(Arc::new(network));
                }
                _ => bail!("self takes level=N, nodes=N, ms=N and network=FILE"),
            }
        }
        Ok(Self::Own { engine: Box::new(engine), level, limit })
    }

    pub fn choose(
        &mut self,
        record: &Record,
        time: Duration,
        rng: &mut fastrand::Rng,
    ) -> Result<Move> {
        let moves = notation(record);
        let answer = match self {
            Self::Own { engine, level: Some(level), .. } => {
                // The table is cleared before each move, as the bot does.
                engine.clear();
                return Ok(level.choose(engine, record.positions(), time, rng)?);
            }
            Self::Own { engine, limit, .. } => {
                engine.clear();
                return Ok(engine.search(record.positions(), *limit)?.best);
            }
            Self::Build(path) => {
                let (setup, ms) = (record.position().setup(), time.as_millis());
                let call = format!(
                    "best --ms {ms} --rules {} --size {} {moves}",
                    setup.rules(),
                    setup.size()
                );
                let output = Command::new(path).args(call.split_whitespace()).output()?;
                String::from_utf8(output.stdout)?.lines().last().unwrap_or_default().to_owned()
            }
            Self::Session(child, output) => {
                let input = child.stdin.as_mut().context("no input")?;
                let mut ask = |line: String, answer: &str| {
                    writeln!(input, "{line}")?;
                    let mut lines = output.lines().map_while(Result::ok);
                    lines
                        .find_map(|line| Some(line.strip_prefix(answer)?.to_owned()))
                        .context("the program ended")
                };
                ask(format!("position {moves}"), "ready")?;
                let started = Instant::now();
                // A program that stops early is offered what is left, so that the time is equal.
                let mut answer = String::new();
                for _ in 0..3 {
                    let left = time.saturating_sub(started.elapsed());
                    if answer.is_empty() || left > time / 2 {
                        answer = ask(
                            format!("go {:.3}", left.max(time / 2).as_secs_f64()),
                            "bestmove ",
                        )?;
                    }
                }
                answer
            }
        };
        let word = answer.split_whitespace().next().unwrap_or_default();
        word.parse().with_context(|| format!("{answer:?} after {moves}"))
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        if let Self::Session(child, _) = self {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}
