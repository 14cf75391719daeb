//! Seeded random text through every option and `custom_id`. The fake checks Discord's limits.

use std::{fs, path::PathBuf};

use fastrand::Rng;
use regex::Regex;
use serde_json::Value;

use crate::{
    fake::{Interaction, Posted, Served, items},
    harness::*,
};

const PIECES: [&str; 34] = [
    "up",
    "e3",
    "h",
    "v",
    "out",
    "pass",
    "1",
    "2",
    "0",
    "-1",
    "18446744073709551615",
    "3d",
    "none",
    "@everyone",
    "<@1003>",
    "<@&7>",
    "`",
    "```",
    "**",
    "\\",
    "\n",
    " ",
    ":",
    "#",
    "·",
    "'; --",
    "%",
    "{ $x }",
    "بالا",
    "۳",
    "\u{202e}",
    "\0",
    "👩‍👩‍👧",
    "İ",
];

/// Every form of `custom_id` that has been released, with `_` for each part that varies.
const BUTTONS: &[&str] = &[
    "accept:_",
    "decline:_",
    "cancel:_",
    "do:_:_:move:_",
    "do:_:_:wall:_",
    "do:_:_:try:_",
    "do:_:_:plan:_",
    "do:_:_:board:",
    "do:_:_:resign:",
    "do:_:_:hint:",
    "do:_:_:draw:",
    "do:_:_:takeback:",
    "do:_:_:more:",
    "next",
    "anychannel",
    "agree:_:_:draw:_",
    "refuse:_:_:takeback:_",
    "close:_",
    "fill:_:_",
    "block:_",
    "unblock:_",
    "unplan:_",
    "walk:_",
    "walk-on:_:_:_:jump",
    "walk-on:_:_:_:end",
    "halt:_",
    "rules:_",
    "note:_",
    "line:_:_",
    "unline:_:_",
    "do:_:_:analyse:",
    "an:_:_:move:_",
    "an:_:_:go:_",
    "rematch:_",
    "step:_",
    "review:_",
    "turning:_:_",
    "punishment:_:_:_",
    "puzzle:_:_:move:_",
    "puzzle:_:_:wall:_",
    "puzzle:_:_:try:_",
    "puzzle:_:_:board:",
    "puzzle:_:_:hint:",
    "puzzle:_:_:resign:",
    "another-puzzle",
    "solve:_:_",
    "trophies:_:_",
    "summary:_",
    "lessons:_",
    "retry-first:_",
    "retry:_:_:board:",
    "retry:_:_:move:_",
    "retry:_:_:wall:_",
    "retry:_:_:try:_",
    "chances:_:_",
    "analyse:_:_",
    "help:_",
    "computer",
    "games:_",
    "games:_:finished",
    "games:_:open:_",
    "past:_:_:finished",
    "skip:_",
    "give:_:_",
    "web:_",
    "new:_:_",
    "sign-out",
    "mygame:_",
    "cupgames:_:_:_",
    "ties:_:_",
    "cupnew:league",
    "cupstart:_:_",
    "cupexit:_:end_series",
    "set:user:",
    "set:user:quiet=_",
    "set:server:time=_",
    "thischannel",
    "pick-time:user:",
    "pick-city:user:_:",
    "pick-quiet",
    "pick-until:_",
    "pick-digest",
    "pick-puzzle",
    "set:server:puzzle=_",
    "an:_:_:line:_",
    "an:_:_:lines",
    "an:_:_:play",
    "an:_:_:confirm",
    "lobby:_",
    "lobby-accept:_",
    "lobby-watch:_",
    "ladder:_",
    "ladder-join",
    "ladder-challenge:_",
    "ladder-leave",
    "ladder-quit:_",
    "view:_:_",
    "seasonranks:_:daliz:_",
    "adminend:_",
    "adminaward:_:_",
    "adminannul:_",
    "adminresult:_:_:_",
    "adminban:_",
    "adminseason:_",
    "cup:_:join",
    "cup:_:leave",
    "cup:_:start",
    "table:_:_",
    "cupask:_:_",
    "cupexit:_:withdraw",
    "cupexit:_:cancel",
    "cupexit:_:_",
    "_",
];

/// These end what the other buttons need, so they are pressed last.
const FINAL_BUTTONS: &[&str] = &["resign:_", "abort:_", "erase"];

fn text(rng: &mut Rng) -> String {
    let count = if rng.u8(..20) == 0 { 300 } else { rng.usize(1..4) };
    (0..count).filter_map(|_| rng.choice(PIECES)).collect()
}

/// The answer to a press, or to `typed` in the modal that it opens.
async fn press_and_submit(club: &mut Club, press: Interaction, typed: &str) -> Posted {
    let answer = club.conclude(&press).await;
    match club.discord.modal(&press) {
        Some(_) => club.conclude(&club.discord.submit(&press, typed)).await,
        None => answer,
    }
}

fn check(answer: &Posted, input: &str) {
    let stray = ["went wrong", "@everyone", "<@1003>", "<@&", "\u{202e}"];
    assert!(
        !answer.content.is_empty() && !stray.iter().any(|s| answer.content.contains(s)),
        "{input:?}: {answer:?}"
    );
    assert!(!answer.notified.contains(&CEDAR.user), "{input:?}");
}

/// A command and each of its subcommands, with their full names.
fn with_subcommands(command: &Value) -> Vec<(String, &Value)> {
    let name = command["name"].as_str().unwrap();
    let subcommands = items(command, "options").iter().filter(|option| option["type"] == 1);
    let named = subcommands.map(|sub| (format!("{name} {}", sub["name"].as_str().unwrap()), sub));
    named.chain([(name.to_owned(), command)]).collect()
}

async fn club(language: &str) -> Club {
    let mut club = Club::open().await;
    club.win(ASH, BIRCH, "").await;
    club.begin(ASH, BIRCH, "rules:classic").await;
    club.say(ASH, &format!("/settings language:{language}")).await;
    club
}

/// This adds a tournament, a ladder, an open challenge and a game with a stranger, so that input
/// gets past the refusal that there is none.
async fn busy_club(language: &str) -> Club {
    let mut club = club(language).await;
    club.say(DATE, "/challenge seats:4").await;
    let cup = club.say(MANAGER, "/tournament create name:Cup format:swiss size:5").await;
    for who in [BIRCH, ASH, DATE] {
        club.conclude(&club.discord.press(who, &cup, "cup:1:join")).await;
        club.say(who, "/ladder join").await;
    }
    for who in [ASH, ELM] {
        club.say(who, "/challenge anywhere:true").await;
    }
    club
}

/// A value that Discord would let through. There is none for a role or a channel.
fn value(rng: &mut Rng, club: &Club, option: &Value) -> Option<String> {
    if let Some(choice) = rng.choice(items(option, "choices")) {
        let value = &choice["value"];
        return Some(value.as_str().map_or(value.to_string(), str::to_owned));
    }
    let bound = |key: &str, otherwise| option[key].as_i64().unwrap_or(otherwise);
    Some(match option["type"].as_u64()? {
        3 if rng.bool() => rng.choice(["1", "2", "3d", "e2", "Cup"])?.to_owned(),
        3 => text(rng),
        4 => rng.i64(bound("min_value", -9)..=bound("max_value", 99)).to_string(),
        5 => rng.bool().to_string(),
        6 => rng.choice([ASH.user, BIRCH.user, ELM.user, 7])?.to_string(),
        11 => {
            let file = text(rng);
            club.discord.upload(file.len(), Served::Bytes(file.into())).to_string()
        }
        _ => return None,
    })
}

#[tokio::test]
async fn options_of_every_kind_together() {
    let (mut rng, mut club) = (Rng::with_seed(6), busy_club("en").await);
    let commands = club.discord.state().slash_commands();
    for (name, command) in commands.iter().flat_map(with_subcommands) {
        let options = items(command, "options");
        if options.iter().any(|option| option["type"] == 1) {
            continue;
        }
        for _ in 0..=4 * options.len() {
            let mut given = Vec::new();
            for option in options {
                if option["required"] == true || rng.usize(..=options.len()) < 2 {
                    given.extend(option["name"].as_str().zip(value(&mut rng, &club, option)));
                }
            }
            let given: Vec<_> = given.iter().map(|(name, value)| (*name, value.as_str())).collect();
            let in_dm = rng.u8(..4) == 0 && club.discord.state().offers(ASH.in_dm(), &name);
            let who = if in_dm { ASH.in_dm() } else { MANAGER };
            let answer = club.conclude(&club.discord.command(who, &name, &given)).await;
            check(&answer, &format!("/{name} {given:?}"));
        }
    }
}

#[tokio::test]
async fn every_custom_id_from_a_manager() {
    let (mut rng, mut club) = (Rng::with_seed(7), busy_club("fa").await);
    let parts = ["1", "1", "2", "3", "4", "0", "1002", "up", "e3h", "18446744073709551615"];
    for form in BUTTONS.repeat(5).into_iter().chain(FINAL_BUTTONS.repeat(5)) {
        let mut part = || {
            if rng.u8(..8) > 0 { parts[rng.usize(..parts.len())].into() } else { text(&mut rng) }
        };
        let custom_id: String =
            form.chars().map(|c| if c == '_' { part() } else { c.into() }).collect();
        let pressed = club.discord.state().messages.iter().find(|it| !it.deleted).cloned().unwrap();
        let press = club.discord.press(MANAGER, &pressed, &custom_id);
        check(&press_and_submit(&mut club, press, &text(&mut rng)).await, &custom_id);
    }
}

#[test]
fn every_declared_button_is_among_the_forms() {
    let declaration = Regex::new(r#"struct \w+\("([^"]+)"\) \{"#).unwrap();
    let mut paths = vec![PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("src")];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        for found in declaration.captures_iter(&fs::read_to_string(&path).unwrap_or_default()) {
            let prefix = format!("{}:", &found[1]);
            let mut forms = BUTTONS.iter().chain(FINAL_BUTTONS);
            assert!(forms.any(|form| format!("{form}:").starts_with(&prefix)), "{prefix}");
        }
    }
}

#[tokio::test]
async fn every_text_option() {
    let mut rng = Rng::with_seed(1);
    for language in ["en", "fa"] {
        let mut club = club(language).await;
        let commands = club.discord.state().slash_commands();
        for (name, command) in commands.iter().flat_map(with_subcommands) {
            let name = name.as_str();
            let free = |option: &&Value| option["type"] == 3 && items(option, "choices").is_empty();
            for option in items(command, "options").iter().filter(free) {
                for _ in 0..12 {
                    let input = text(&mut rng);
                    let mut options = vec![(option["name"].as_str().unwrap(), input.as_str())];
                    if name == "tournament create" {
                        options.extend([("name", "Cup"), ("format", "swiss")]);
                        options.rotate_left(1);
                        options
                            .retain(|&given| given != ("name", "Cup") || option["name"] != "name");
                    }
                    if option["autocomplete"] == true {
                        club.discord.suggest(MANAGER, name, &options).await;
                    }
                    check(
                        &club.conclude(&club.discord.command(MANAGER, name, &options)).await,
                        &input,
                    );
                }
            }
        }
    }
}

#[tokio::test]
async fn every_custom_id() {
    let (mut rng, mut club) = (Rng::with_seed(2), club("en").await);
    for form in BUTTONS.repeat(15) {
        let mut part = || if rng.u8(..3) > 0 { rng.u8(..3).to_string() } else { text(&mut rng) };
        let custom_id: String =
            form.chars().map(|c| if c == '_' { part() } else { c.into() }).collect();
        let pressed = club.discord.state().messages[0].clone();
        let press = club.discord.press(ASH, &pressed, &custom_id);
        check(&press_and_submit(&mut club, press, &text(&mut rng)).await, &custom_id);
    }
}

#[tokio::test]
async fn released_buttons_are_still_understood() {
    let mut club = club("en").await;
    let pressed = club.discord.state().messages[0].clone();
    for form in BUTTONS[..BUTTONS.len() - 1].iter().chain(FINAL_BUTTONS) {
        let custom_id = form
            .replace("move:_", "move:up")
            .replace("wall:_", "wall:e3h")
            .replace(":try:_", ":try:e3h")
            .replace(":plan:_", ":plan:e2")
            .replace('_', "1");
        let press = club.discord.press(ASH, &pressed, &custom_id);
        let answer = press_and_submit(&mut club, press, "a note").await;
        check(&answer, &custom_id);
        assert!(answer.id != pressed.id, "{custom_id} was acknowledged, but not answered");
        assert!(!answer.content.contains("do not know"), "{custom_id}");
    }
}

#[tokio::test]
async fn every_button_of_an_analysis_board() {
    let (mut rng, mut club) = (Rng::with_seed(3), club("fa").await);
    let actions = [
        "move:_", "wall:_", "try:_", "board:", "hint:", "undo", "go:_", "routes", "save", "engine",
    ];
    for game in [1, 2] {
        let pressed = club.say(ASH, &format!("/analyse game:{game}")).await;
        for action in actions.repeat(8) {
            let revision = sqlx::query_scalar("SELECT revision FROM analyses WHERE id = ?");
            let revision: i64 = revision.bind(game).fetch_one(&mut club.sql().await).await.unwrap();
            let parts =
                ["up", "down", "left", "b2h", "i9v", "i9", "pass", "out", "0", "7", "99999"];
            let part = if rng.u8(..5) > 0 {
                parts[rng.usize(..parts.len())].into()
            } else {
                text(&mut rng)
            };
            let custom_id = format!("an:{game}:{revision}:{}", action.replace('_', &part));
            check(&club.conclude(&club.discord.press(ASH, &pressed, &custom_id)).await, &custom_id);
        }
    }
}

#[tokio::test]
async fn every_button_of_a_retry() {
    let (mut rng, mut club) = (Rng::with_seed(4), crate::club::reviews::reviewed().await);
    let pressed = club.say(ASH, "/review").await;
    for action in ["move:_", "wall:_", "try:_", "board:", "resign:", "plan:_"].repeat(10) {
        let parts = ["up", "down", "left", "b2h", "a1v", "i9v", "i9", "pass", "out"];
        let part =
            if rng.u8(..5) > 0 { parts[rng.usize(..parts.len())].into() } else { text(&mut rng) };
        let ply = rng.choice([1, 8, 9, 11, usize::MAX]).unwrap();
        let custom_id = format!("retry:1:{ply}:{}", action.replace('_', &part));
        check(&club.conclude(&club.discord.press(ASH, &pressed, &custom_id)).await, &custom_id);
    }
}

#[tokio::test]
async fn every_handicap() {
    let (mut rng, mut club) = (Rng::with_seed(5), club("fa").await);
    let others = ["size:5", "size:7", "seats:4", "level:1", "rated:true", "opponent:@elm"];
    for handicap in (-11..=11).chain([256, -256, (1 << 53) - 1, 1_i64 - (1 << 53)]) {
        let line = format!("/challenge handicap:{handicap} {}", rng.choice(others).unwrap());
        check(&club.say(ASH, &line).await, &line);
    }
}
