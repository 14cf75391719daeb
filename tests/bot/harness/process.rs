//! The real binary.

use std::{io::Write, path::Path, process::Command};

use serde_json::Value;

pub use super::server::{Server, in_folder};
use crate::fake::Discord;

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

impl Server {
    pub fn spawn(folder: &Path, discord: &Discord, settings: &[(&str, &str)]) -> Self {
        Self::spawn_as(daliz(folder, ""), discord, settings)
    }

    pub async fn start(folder: &Path, discord: &Discord) -> Self {
        let mut server = Self::spawn(folder, discord, &[]);
        server.logs("invite the bot").await;
        server
    }
}
