//! Records from anywhere, in `/analyse` and in `daliz convert`.

use std::{fs, io::ErrorKind, net::TcpListener, path::Path};

use insta::assert_snapshot;
use serde_json::Value;

use crate::{
    fake::{Served, items},
    harness::{process::run, *},
};

fn upload(club: &Club, text: &str) -> usize {
    club.discord.upload(text.len(), Served::Bytes(text.into()))
}

#[test]
fn convert_gives_each_sample_its_right_result() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bot/data/records");
    let mut notes = String::new();
    for line in fs::read_to_string(folder.join("expected.jsonl")).unwrap().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let words = items(&case, "flags").iter().chain([&case["file"]]).filter_map(Value::as_str);
        let args = words.collect::<Vec<_>>().join(" ");
        let done = run(&folder, &format!("convert --rules classic {args}"));
        match case["moves"].as_str() {
            Some(moves) => {
                assert_eq!((done.code, done.out), (Some(0), format!("{moves}\n")), "{args}")
            }
            None => assert_eq!((done.code, done.out.as_str()), (Some(1), ""), "{args}"),
        }
        notes += &done.err;
    }
    assert_snapshot!(notes);
}

#[tokio::test]
async fn a_file_or_typed_moves_open_a_board_and_say_how_they_were_read() {
    let mut club = Club::open().await;
    for (text, options) in [
        ("1.e8 e2 2.e7 e3 3.c6h f2v", " rules:classic"),
        ("# Game 7: classic 5x5\n1. c2 c4", " moves:A1/ left"),
        ("Ours\n1. e2 e8\n2. e4", ""),
        ("1. e2 @everyone", ""),
        ("e2", " game:1"),
    ] {
        let id = upload(&club, text);
        club.say(ASH, &format!("/analyse file:{id}{options}")).await;
    }
    club.say(ASH, "/analyse moves:1. d2 d6! {fine} 2. C4/ F3- rules:classic").await;
    club.press(ASH, "◀️").await;
    club.say(ASH, "/settings language:fa").await;
    let id = upload(&club, "1. e2 e8\n3. e3");
    club.say(ASH, &format!("/analyse file:{id}")).await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn the_size_is_checked_before_and_while_downloading() {
    let mut club = Club::open().await;
    let padded = |length: usize| Served::Bytes(format!("e2{}", " ".repeat(length - 2)).into());
    for (size, served, requests, answer) in [
        (1_000_000, padded(1_000_000), 1, "`1. e2`"),
        (1_000_001, padded(2), 0, "over 1 MB"),
        (2, padded(1_000_001), 1, "over 1 MB"),
        (2, Served::Endless, 1, "over 1 MB"),
        (2, Served::Expired, 1, "could not fetch"),
    ] {
        let id = club.discord.upload(size, served);
        let said = club.say(ASH, &format!("/analyse file:{id}")).await.content;
        assert!(said.contains(answer), "{id}: {said}");
        assert_eq!(club.discord.state().uploads[id].requests, requests, "{id}");
    }
}

#[tokio::test]
async fn a_stalled_download_is_given_up() {
    let mut club = Club::open().await;
    let id = club.discord.upload(2, Served::Stalled);
    let asked = typed(&club.discord, ASH, &format!("/analyse file:{id}"));
    club.discord
        .until("the download", |state| (state.uploads[id].requests == 1).then_some(()))
        .await;
    club.wait("10s").await;
    assert!(club.conclude(&asked).await.content.contains("could not fetch"));
}

#[tokio::test]
async fn no_other_host_is_asked_directly_or_by_a_redirect() {
    let mut club = Club::open().await;
    let other = TcpListener::bind("127.0.0.1:0").unwrap();
    other.set_nonblocking(true).unwrap();
    let url = format!("http://{}/game.txt", other.local_addr().unwrap());
    let direct = upload(&club, "e2");
    club.discord.state().uploads[direct].described["url"] = url.clone().into();
    let redirected = club.discord.upload(2, Served::Redirect(url));
    for (id, answer) in [(direct, "not on Discord's"), (redirected, "could not fetch")] {
        let said = club.say(ASH, &format!("/analyse file:{id}")).await.content;
        assert!(said.contains(answer), "{said}");
    }
    assert_eq!(other.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[tokio::test]
async fn a_refused_record_is_given_its_cause_on_the_command_line_and_in_discord() {
    let mut club = Club::open().await;
    for (record, causes) in [
        ("1. e8 e2 2. e7 e3 3. c4v", &["cannot play `c4v`", "`--rules classic`"][..]),
        ("d6 d2 c4v", &["cannot play `c4v`", "`--rules classic`"]),
        ("e8 e2 c4v e3 e7 e5", &["under `classic`, the first 5", "e5 is out of reach"]),
        ("d6 d2", &["legal as `glendenning` notation on 7×7"]),
        ("e2 b5 e8 h5", &["with four players"]),
        ("e2 e8 e1 e9 e2 e8 e1 e9 e2", &["draw at move 4, when `e9`", "third time"]),
        ("e8 e2 e9 e1 e8 e2 e9 e1 e8", &["`glendenning`", "draw at move 4"]),
        ("[Size \"5\"] c2 b5 c3 a5 c4 a4 c5 a3 out a2", &["ended at move 5", "won with `out`"]),
    ] {
        std::fs::write(club.folder.path().join("game.txt"), record).unwrap();
        let printed = process::run(club.folder.path(), "convert game.txt").err;
        let answer = club.say(ASH, &format!("/analyse moves:{record}")).await.content;
        for cause in causes {
            assert!(answer.contains(cause), "{record}: {answer}");
            assert!(
                printed.replace('`', "").contains(&cause.replace('`', "")),
                "{record}: {printed}"
            );
        }
    }
}
