//! The command line: the server, the terminal game and the tools.

mod hosting;
mod logging;
mod signal;
mod terminal;
mod tools;

use std::{
    io,
    path::{self, Path, PathBuf},
    process::ExitCode,
};

use anyhow::Result;
use clap::{Parser, Subcommand};
use daliz_engine::Level;

use crate::ids::ChannelId;
use hosting::{backup, check, export, operator::Operator, restore, serve, status};
use terminal::{in_browser, play};
use tools::{
    analysis, bench,
    position::PositionArgs,
    record_file::{self, RecordArgs},
    rules,
};

const SETTINGS: &str = "\
Settings, from the environment or from .env:
  DISCORD_TOKEN    The bot's token; only serve and check need it
  DATABASE_URL     The SQLite file [default: sqlite://daliz.db]
  DISCORD_PROXY    An http or socks5 proxy for every connection to Discord
  DISCORD_API_URL  A rate-limiting proxy to use instead of Discord's API
  BACKUP_DIR       A folder for daily backups [default: backups, beside the database]
  BACKUP_KEEP      How many of them to keep; 0 turns them off [default: 7]
  WEB_LISTEN       An address on which to serve the web board, such as 127.0.0.1:8642
  WEB_URL          The address at which players reach it
  RUST_LOG         The log filter [default: info]

With none of these, `sudo daliz check`, `status`, `backup`, `restore` and `export` work on the
installed service, with the settings in /etc/daliz.env.";

const DATABASE: &str =
    "DATABASE_URL, in the environment or in .env, names the database [default: sqlite://daliz.db]";

/// A Discord bot for correspondence games of Daliz. With no command, it runs the bot.
#[derive(Parser)]
#[command(name = "daliz", version, after_help = SETTINGS)]
struct Cli {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Run the bot
    Serve,
    /// Check the settings, the database and Discord, and say what to fix; works while the bot runs
    Check {
        /// Also post, edit and delete a board in this channel
        #[arg(long, value_name = "ID")]
        channel: Option<ChannelId>,
    },
    /// Play in the terminal or in a browser; needs no token
    Play {
        /// Where the terminal's games are kept
        #[arg(long, value_name = "FILE", default_value = "daliz-play.db")]
        database: PathBuf,
        /// Start a game against the computer, from 1 (easy) to 5
        #[arg(long, value_name = "L", value_parser = level)]
        level: Option<Level>,
        /// Play in a browser on this machine, and print the link to open
        #[arg(long)]
        web: bool,
        /// The port for --web; 0 takes any free one
        #[arg(long, value_name = "N", default_value_t = 8642, requires = "web")]
        port: u16,
    },
    /// List the legal moves, one a line
    Moves(PositionArgs),
    /// Count the move sequences of a given length
    Perft {
        /// The length, at most 12
        #[arg(value_parser = clap::value_parser!(u8).range(..=12))]
        depth: u8,
        #[command(flatten)]
        position: PositionArgs,
    },
    /// Draw the board as PNG, or the whole game as GIF if FILE ends in .gif
    Draw {
        /// The picture to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        #[command(flatten)]
        position: PositionArgs,
    },
    /// Print the engine's move
    Best {
        /// The time to answer in, at most an hour
        #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(..=3_600_000))]
        ms: u64,
        /// From 1 (easy) to 5
        #[arg(long, value_name = "L", default_value = "5", value_parser = level)]
        level: Level,
        #[command(flatten)]
        position: PositionArgs,
    },
    /// Prove a win, a loss or a draw for the player to move
    Solve {
        /// Give up when the proof needs more memory than this
        #[arg(long, value_name = "MB", default_value_t = 1024)]
        memory: usize,
        #[command(flatten)]
        position: PositionArgs,
    },
    /// Go through a recorded game and point out its mistakes
    Review(RecordArgs),
    /// Print a recorded game's moves in our notation, on one line
    Convert(RecordArgs),
    /// Print every game as a line of JSON; works while the bot runs
    #[command(after_help = DATABASE)]
    Export {
        /// Print each server's ladder instead
        #[arg(long)]
        ladders: bool,
        /// Print each tournament instead
        #[arg(long, conflicts_with = "ladders")]
        tournaments: bool,
    },
    /// Write a consistent copy of the database; works while the bot runs
    #[command(after_help = DATABASE)]
    Backup {
        /// The copy, which must not exist yet
        file: PathBuf,
    },
    /// Replace the database with a backup, and set the present one aside; stop the bot first
    #[command(after_help = DATABASE)]
    Restore {
        /// The backup, which is left as it is
        file: PathBuf,
    },
    /// Report the bot's health; exits 0 only if it is running, connected and keeping up
    #[command(after_help = DATABASE)]
    Status {
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Time the rules, the engine, drawing, encoding and a commit on this folder's disk
    Bench,
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("levels are 1 to 5")
}

/// Runs `daliz` with the process's arguments.
pub fn run_command_line() -> ExitCode {
    match run(Cli::parse().task.unwrap_or(Task::Serve)) {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("error: {}", with_causes(&error));
            serve::exit_code(&error)
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Serve => block_on(serve::run()),
        Task::Check { channel } => block_on(check::run(&Operator::begin()?.settings, channel)),
        Task::Play { database, level, web: true, port } => {
            block_on(in_browser::run(&database, level, port))
        }
        Task::Play { database, level, .. } => block_on(play::run(&database, level)),
        Task::Best { ms, level, position } => analysis::best(&position.positions()?, ms, level),
        Task::Solve { memory, position } => analysis::solve(&position.position()?, memory),
        Task::Review(record) => analysis::review(&record.read()?),
        Task::Convert(record) => record_file::convert(&record.read()?),
        Task::Moves(position) => rules::moves(&position.position()?),
        Task::Perft { depth, position } => rules::perft(&position.position()?, depth),
        Task::Draw { output, position } => rules::draw(&position.record()?, &output),
        Task::Backup { file } => with_file(file, backup::run),
        Task::Restore { file } => with_file(file, restore::run),
        Task::Status { json } => block_on(status::run(&database()?, json)),
        Task::Bench => block_on(bench::run()),
        Task::Export { tournaments: true, .. } => block_on(export::tournaments(&database()?)),
        Task::Export { ladders: true, .. } => block_on(export::ladders(&database()?)),
        Task::Export { .. } => block_on(export::run(&database()?)),
    }
}

fn database() -> Result<PathBuf> {
    Operator::begin()?.settings.database()
}

/// Runs a tool on a file that the caller has named from their own working folder.
fn with_file(file: PathBuf, tool: impl AsyncFnOnce(&Operator, &Path) -> Result<()>) -> Result<()> {
    let whole_path = path::absolute(&file)?;
    let operator = Operator::begin()?;
    block_on(tool(&operator, if operator.service.is_some() { &whole_path } else { &file }))
}

fn block_on(task: impl Future<Output = Result<()>>) -> Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(task);
    runtime.shutdown_background();
    result
}

/// Joins an error with its causes. A cause that the error already quotes is not repeated.
fn with_causes(error: &anyhow::Error) -> String {
    let mut causes: Vec<String> = error.chain().map(ToString::to_string).collect();
    causes.dedup_by(|cause, effect| effect.ends_with(cause.as_str()));
    causes.join(": ")
}

/// Whether the output's reader has closed the pipe, as `head` does. That is not a failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
