//! `daliz play --web`.

use std::path::Path;

use reqwest::{Method, StatusCode};
use serde_json::json;
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

use super::page::Page;
use crate::harness::process;

/// The running program, and the link that it has printed.
pub async fn start(folder: &Path, options: &str) -> (Child, String) {
    let command = process::daliz(folder, format!("play --web --port 0 {options}").trim_end());
    let mut child = Command::from(command).kill_on_drop(true).spawn().unwrap();
    let mut link = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut link).await.unwrap();
    (child, link.trim().to_owned())
}

async fn open(link: &str) -> Page {
    let mut page = Page::at(link.split('/').nth(2).unwrap().parse().unwrap(), link);
    page.sign_in().await;
    let front = page.post("/api/front", json!({})).await;
    page.take(front).await;
    page.address = page.shown["game"].as_str().unwrap().to_owned();
    page
}

#[tokio::test]
async fn the_computer_answers_and_the_terminal_goes_on_with_the_game() {
    let folder = TempDir::new().unwrap();
    let (mut child, link) = start(folder.path(), "--level 2").await;
    let mut page = open(&link).await;
    assert!(
        link.starts_with("http://127.0.0.1:") && page.text().contains("level 2"),
        "{link} {}",
        page.text()
    );
    let mut changes = page.changes().await;
    page.touch("e2").await;
    while page.shown["ply"] != 2 {
        changes.chunk().await.unwrap();
        page.load().await;
    }
    assert_eq!(page.signed_out().load().await.0, StatusCode::NOT_FOUND);
    let rebound = page.bare(Method::GET, "/").header("host", "other.test").send().await.unwrap();
    assert_eq!(rebound.status(), StatusCode::MISDIRECTED_REQUEST);
    child.kill().await.unwrap();
    let resumed = process::finish(process::daliz(folder.path(), "play"), "quit\n");
    assert!(
        resumed.out.contains("Computer (level 2)") && resumed.out.contains("Game 1"),
        "{}",
        resumed.out
    );
}

#[tokio::test]
async fn two_play_at_one_screen_and_answer_each_others_offers() {
    let folder = TempDir::new().unwrap();
    let (_child, link) = start(folder.path(), "").await;
    let mut page = open(&link).await;
    for _lost_answer in 0..2 {
        let (_, screen) = page.send("new:0:1").await;
        assert!(page.text().contains("Game 2"), "{}", page.text());
        assert_eq!(screen["navigation"][0]["entries"][6]["label"], "Resume game 1");
    }
    for square in ["e2", "e8", "e3"] {
        page.touch(square).await;
    }
    assert!(page.text().contains("Player 2 ⬇️ to move"), "{}", page.text());
    page.press("More").await;
    page.press("Draw").await;
    page.press("Accept").await;
    assert!(page.key("Review").is_some() && page.shown["ply"] == 3, "{}", page.shown);
}

#[tokio::test]
async fn a_newcomer_finds_the_rules_and_after_a_game_the_next_step() {
    let folder = TempDir::new().unwrap();
    let (_child, link) = start(folder.path(), "--level 3").await;
    let mut page = open(&link).await;
    page.press("How to play").await;
    assert!(page.text().contains("wall") && page.key("Back").is_some(), "{}", page.shown);
    page.load().await;
    let mut changes = page.changes().await;
    for (square, ply) in [("d1", 2), ("c1", 4), ("b1", 6)] {
        page.touch(square).await;
        while page.shown["ply"] != ply {
            changes.chunk().await.unwrap();
            page.load().await;
        }
    }
    for label in ["More", "Resign", "Resign", "Easier"] {
        page.press(label).await;
    }
    assert!(page.text().contains("Game 2"), "{}", page.text());
}
