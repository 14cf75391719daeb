//! The real binary.

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, BufReader, Lines};

use crate::fake::{Discord, TOKEN};

pub struct Finished {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn daliz(folder: &Path, args: &str) -> Command {
    let mut command = in_folder(env!("CARGO_BIN_EXE_daliz"), folder);
    command.args(args.split_whitespace());
    command
}

/// A program with no settings but an API address on loopback, where nothing listens.
pub fn in_folder(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env_clear();
    command.env("DISCORD_API_URL", "http://127.0.0.1:1");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(mut command: Command, input: &str) -> Finished {
    let mut child = command.spawn().unwrap();
    // A command that fails at once does not read its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Finished { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(folder: &Path, args: &str) -> Finished {
    finish(daliz(folder, args), "")
}

pub fn export(folder: &Path) -> Vec<Value> {
    let exported = run(folder, "export");
    assert_eq!(exported.code, Some(0), "{}", exported.err);
    exported.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The bot as a process of its own.
pub struct Server {
    child: tokio::process::Child,
    lines: Lines<BufReader<tokio::process::ChildStderr>>,
    pub log: String,
}

impl Server {
    pub fn spawn(folder: &Path, discord: &Discord, settings: &[(&str, &str)]) -> Self {
        Self::spawn_as(daliz(folder, ""), discord, settings)
    }

    pub fn spawn_as(command: Command, discord: &Discord, settings: &[(&str, &str)]) -> Self {
        let mut command = tokio::process::Command::from(command);
        command.env("DISCORD_API_URL", discord.url()).env("DISCORD_TOKEN", TOKEN);
        let mut child = command.envs(settings.iter().copied()).kill_on_drop(true).spawn().unwrap();
        let lines = BufReader::new(child.stderr.take().unwrap()).lines();
        Self { child, lines, log: String::new() }
    }

    pub async fn start(folder: &Path, discord: &Discord) -> Self {
        let mut server = Self::spawn(folder, discord, &[]);
        server.logs("invite the bot").await;
        server
    }

    /// Reads the log up to a line that holds `text`.
    pub async fn logs(&mut self, text: &str) {
        while let Some(line) = self.lines.next_line().await.unwrap() {
            self.log += &format!("{line}\n");
            if line.contains(text) {
                return;
            }
        }
        panic!("the bot ended without logging {text:?}:\n{}", self.log);
    }

    pub fn signal(&self, name: &str) {
        let id = self.child.id().unwrap();
        let sent = Command::new("sh").args(["-c", &format!("kill -{name} {id}")]).status();
        assert!(sent.unwrap().success());
    }

    /// Its exit code and its whole log.
    pub async fn end(mut self) -> (Option<i32>, String) {
        while let Some(line) = self.lines.next_line().await.unwrap() {
            self.log += &format!("{line}\n");
        }
        (self.child.wait().await.unwrap().code(), self.log)
    }
}
