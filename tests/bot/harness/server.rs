//! The bot as a process of its own. The load benchmark uses this too.

use std::{
    path::Path,
    process::{Command, Stdio},
};

use tokio::io::{AsyncBufReadExt, BufReader, Lines};

use crate::fake::{Discord, TOKEN};

/// A program with no settings but an API address on loopback, where nothing listens.
pub fn in_folder(program: impl AsRef<std::ffi::OsStr>, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env_clear();
    command.env("DISCORD_API_URL", "http://127.0.0.1:1");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub struct Server {
    child: tokio::process::Child,
    lines: Lines<BufReader<tokio::process::ChildStderr>>,
    pub log: String,
}

impl Server {
    pub fn spawn_as(command: Command, discord: &Discord, settings: &[(&str, &str)]) -> Self {
        let mut command = tokio::process::Command::from(command);
        command.env("DISCORD_API_URL", discord.url()).env("DISCORD_TOKEN", TOKEN);
        let mut child = command.envs(settings.iter().copied()).kill_on_drop(true).spawn().unwrap();
        let lines = BufReader::new(child.stderr.take().unwrap()).lines();
        Self { child, lines, log: String::new() }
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

    pub fn id(&self) -> u32 {
        self.child.id().unwrap()
    }

    pub fn signal(&self, name: &str) {
        let id = self.id();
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
