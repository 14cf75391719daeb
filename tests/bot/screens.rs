//! The graph of all screens. `SCREEN_GRAPH=screens.dot cargo test screens` writes it for Graphviz.

use std::collections::BTreeSet;

use regex::Regex;

use crate::{
    club::{
        reviews::reviewed,
        tournaments::{ORGANISER, create},
    },
    fake::items,
    harness::{
        crawl::{Crawl, Screen, buttons},
        *,
    },
};

/// The buttons that confirm a command which was typed, and after which there is nothing more to do.
const LAST_STEPS: [&str; 6] =
    ["adminend", "adminresult:annul", "adminresult:draw", "adminban", "adminseason", "erase"];

/// A private screen needs a button, unless it is a remark that replaced nothing, such as a refusal,
/// or the end of a task.
fn is_dead_end(screen: &Screen) -> bool {
    let has_picture = screen.posted.files.iter().any(|file| file.content_type.starts_with("image"));
    let is_remark = !screen.is_in_place && !has_picture;
    screen.posted.only_for.is_some()
        && buttons(&screen.posted).is_empty()
        && !is_remark
        && !LAST_STEPS.contains(&screen.cause.as_str())
}

fn described<'a>(screens: impl Iterator<Item = &'a Screen>) -> String {
    let line =
        |it: &Screen| format!("{} by {}: {:?}\n", it.cause, it.reader.name, it.posted.content);
    screens.map(line).collect()
}

/// Ash has won game 1, is to move in 2 and 4, waits in 3 with a plan, and is invited to 5. Game 6
/// is open to anyone. There is a ladder, and a tournament that takes entries.
async fn busy_club() -> Club {
    let mut club = reviewed().await;
    club.begin(ASH, BIRCH, "size:5").await;
    club.play(&[ASH, BIRCH], "c2 c4").await;
    club.say(BIRCH, "/draw").await;
    club.begin(CEDAR, ASH, "size:5").await;
    club.say(ASH, "/plan line:c2 c4 game:3").await;
    club.say(ASH, "/challenge level:1 first:me size:7").await;
    club.say(DATE, "/challenge opponent:@ash").await;
    club.say(ELM, "/challenge").await;
    for who in [ELM, DATE, ASH] {
        club.say(who, "/ladder join").await;
    }
    create(&mut club, ORGANISER, "name:Yalda format:swiss", &[ASH, BIRCH]).await;
    club
}

const COMMANDS: &[&str] = &[
    "/challenge opponent:@elm",
    "/challenge seats:4",
    "/challenge anywhere:true",
    "/move to:up",
    "/wall at:a1 game:2",
    "/board game:1",
    "/board game:2",
    "/board game:3",
    "/board game:4",
    "/games",
    "/lobby",
    "/resign",
    "/draw game:3",
    "/takeback game:2",
    "/plan game:3",
    "/analyse size:5",
    "/analyse game:2 moves:up",
    "/vacation days:2",
    "/hint game:4",
    "/review",
    "/puzzle",
    "/profile",
    "/ladder show",
    "/ladder join",
    "/ladder leave",
    "/ladder challenge opponent:@date",
    "/leaderboard",
    "/tournament create name:Nowruz format:knockout",
    "/tournament show",
    "/tournament withdraw",
    "/tournament cancel",
    "/tournament remove player:@birch",
    "/replay",
    "/settings",
    "/server",
    "/admin end game:2",
    "/admin annul game:1",
    "/admin result game:1",
    "/admin ban player:@cedar",
    "/admin unban player:@cedar",
    "/admin export",
    "/admin season",
    "/forget",
    "/help",
];

#[tokio::test]
async fn no_private_screen_is_a_dead_end() {
    let mut club = busy_club().await;
    let registered = club.discord.state().commands.clone();
    let commands: Vec<_> = COMMANDS.iter().map(|&line| (MANAGER, line)).collect();
    for command in registered.iter().filter(|command| command["type"] == 1) {
        let parent = command["name"].as_str().unwrap();
        let subcommands = items(command, "options").iter().filter(|option| option["type"] == 1);
        let names = subcommands.map(|it| format!("/{parent} {}", it["name"].as_str().unwrap()));
        for name in names.chain([format!("/{parent}")]) {
            assert!(commands.iter().any(|(_, line)| line.starts_with(&name)), "add {name}");
        }
    }

    let mut crawl = Crawl::new(&mut club).await;
    crawl.explore(&commands).await;
    if let Some(path) = std::env::var_os("SCREEN_GRAPH") {
        std::fs::write(path, crawl.graph()).unwrap();
    }
    let dead_ends = described(crawl.screens.iter().filter(|screen| is_dead_end(screen)));
    assert!(dead_ends.is_empty(), "no button leads on from:\n{dead_ends}");
    let causes: BTreeSet<_> = crawl.screens.iter().map(|screen| screen.cause.as_str()).collect();
    for cause in LAST_STEPS.into_iter().chain([
        "an:lines",
        "an:play",
        "/hint",
        "retry-first",
        "punishment",
        "past:finished",
    ]) {
        assert!(causes.contains(cause), "{cause} was not reached, only {causes:?}");
    }
}

#[tokio::test]
async fn every_screen_reached_from_a_persian_game_is_persian() {
    let mut club = Club::open().await;
    club.say(ASH, "/challenge opponent:@birch first:me size:5 language:fa").await;
    club.press(BIRCH, "قبول").await;
    club.play(&[ASH, BIRCH], "c2 c4").await;
    let mut crawl = Crawl::new(&mut club).await;
    let invitation = "/challenge opponent:@elm language:fa";
    crawl.explore(&[(ASH, "/board"), (CEDAR, "/board game:1"), (CEDAR, invitation)]).await;
    let persian = Regex::new(r"\p{Arabic}").unwrap();
    let english =
        described(crawl.screens.iter().filter(|it| !persian.is_match(&it.posted.content)));
    assert!(english.is_empty(), "these are not in Persian:\n{english}");
    assert!(crawl.screens.iter().any(|screen| screen.cause == "review"));
}
