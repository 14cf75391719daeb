//! A database that an earlier release wrote opens whole, and its games go on.
//!
//! The README in each release's folder under `data` says what it holds. Later releases may add to
//! what is pinned there and reword their messages, so these tests look only for effects and short
//! phrases. This file has what the releases share.

use std::{fs, path::PathBuf, time::Duration};

use daliz_rules::{Move, Record, Setup};
use serde_json::{Value, json};

use crate::{
    fake::{BOT, MANAGE_ROLES, Origin, Posted, Role, State, Thread, items},
    harness::*,
};

pub const HOUR: i64 = 3600;
pub const DAY: i64 = 24 * HOUR;
/// The game of schema 5 in which the computer moves as soon as the bot starts.
pub const COMPUTER_TO_MOVE: usize = 56;

pub struct Release {
    folder: &'static str,
    /// How many seconds after the start of the tests' clock it was stopped.
    stopped_after: i64,
    restore_discord: fn(&mut State),
}

pub const SCHEMA_5: Release = Release {
    folder: "release-5",
    stopped_after: 30 * DAY + 3 * HOUR + 60,
    restore_discord: discord_of_schema_5,
};
pub const SCHEMA_16: Release = Release {
    folder: "release-16",
    stopped_after: 2 * DAY + 242,
    restore_discord: discord_of_schema_16,
};
const RELEASES: [Release; 2] = [SCHEMA_5, SCHEMA_16];

fn discord_of_schema_5(state: &mut State) {
    state.servers = [1, 2].into();
    state.threads.insert(700, Thread::new("Daliz 27", 127, BOT));
    state.closed_channels.extend([132, 155, 157, 158].map(|channel| (channel, (403, 50013))));
}

fn discord_of_schema_16(state: &mut State) {
    let left = SCHEMA_16.pinned("discord.json").remove(0);
    let pairs = |key: &str| serde_json::from_value::<Vec<(u64, u64)>>(left[key].clone()).unwrap();
    state.servers = serde_json::from_value(left["servers"].clone()).unwrap();
    state.set_user_install(true);
    state.installers = serde_json::from_value(left["installers"].clone()).unwrap();
    for (id, parent) in pairs("threads") {
        state.threads.insert(id, Thread::new("Daliz", parent, BOT));
    }
    for (id, channel) in pairs("messages") {
        state.posted_earlier(
            channel,
            None,
            json!({ "type": 2, "custom_id": "old", "label": "old" }),
        );
        state.messages.last_mut().unwrap().id = id;
    }
    for (id, position, permissions) in [(70, 2, 0), (72, 3, 0), (73, 4, MANAGE_ROLES)] {
        state.roles.all.insert(id, Role { position, permissions });
    }
    state.roles.held.extend(pairs("roles_held"));
    state.closed_channels.extend([112, 113].map(|channel| (channel, (403, 50013))));
}

impl Release {
    fn data(&self, name: &str) -> PathBuf {
        [env!("CARGO_MANIFEST_DIR"), "tests/bot/data", self.folder, name].iter().collect()
    }

    pub fn pinned(&self, name: &str) -> Vec<Value> {
        let lines = fs::read_to_string(self.data(name)).unwrap();
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The release's database, and Discord as the release left it. The bot has not started.
    pub async fn stopped(&self) -> Club {
        let club = Club::without_bot().await;
        fs::write(club.database(), fs::read(self.data("daliz.sqlite")).unwrap()).unwrap();
        club.clock.advance(Duration::from_secs(self.stopped_after as u64));
        // The database remembers the ids of the release's last interactions.
        club.discord.state().last_id = 10_000;
        (self.restore_discord)(&mut club.discord.state());
        club
    }

    /// The bot, started on that database, once it has had time to deliver what was owed.
    pub async fn upgraded(&self) -> Club {
        let mut club = self.stopped().await;
        club.start().await;
        club.tick(15).await;
        club
    }
}

/// The bot on the database of schema 5.
pub async fn upgraded() -> Club {
    SCHEMA_5.upgraded().await
}

/// Whoever had this seat in the database of schema 5, in the channel where the game began.
pub fn player(game: usize, seat: usize) -> Origin {
    let user = SCHEMA_5.pinned("export.jsonl")[game - 1]["players"][seat].as_str().unwrap().parse();
    Origin::new(user.unwrap(), "player").at(100 + game as u64)
}

#[track_caller]
pub fn assert_has_keys(today: &Value, pinned: &Value) {
    for (key, value) in pinned.as_object().unwrap() {
        assert_eq!(&today[key], value, "{key} of {today}");
    }
}

#[track_caller]
pub fn assert_says(posted: &Posted, phrase: &str) {
    assert!(posted.content.contains(phrase), "no {phrase:?} in {:?}", posted.content);
}

/// The last two minutes of the release and the first of the upgrade are not counted exactly.
#[track_caller]
pub fn assert_time_left(club: &Club, game: usize, seconds: i64) {
    let left = club.time_left(game);
    assert!((seconds - 120..=seconds).contains(&left), "game {game} has {left} s, not {seconds}");
}

/// Checks that each owed notice has arrived, and returns the other new messages.
pub fn posts_beyond_those_owed(club: &Club, release: &Release) -> Vec<Posted> {
    let mut log = club.discord.state().log.clone();
    log.retain(|posted| !posted.is_edit);
    for owed in release.pinned("notices.jsonl") {
        let says = owed["says"].as_str().unwrap();
        let is_owed =
            |posted: &Posted| posted.channel == owed["channel"] && posted.content.contains(says);
        let found = log.iter().position(is_owed);
        let mut posted = log.remove(found.unwrap_or_else(|| panic!("{owed} is not among {log:?}")));
        posted.notified.sort();
        assert_eq!(json!(posted.notified), owed["notifies"], "{owed}");
    }
    log
}

/// The buttons of the generated 7×7 puzzles, and of leaderboards without a season.
const REMOVED_BUTTONS: [&str; 2] = ["do:0:", "ranks:"];

pub async fn press_every_button(club: &mut Club, release: &Release) {
    for mut button in release.pinned("buttons.jsonl") {
        let custom_id = &button["custom_id"].as_str().unwrap().to_owned();
        if REMOVED_BUTTONS.iter().any(|prefix| custom_id.starts_with(prefix)) {
            (button["says"], button["picture"]) =
                ("That button no longer works".into(), false.into());
        }
        println!("pressing {button}");
        let [user, channel] = ["user", "channel"].map(|key| button[key].as_u64().unwrap());
        let permissions = button["permissions"].as_u64().unwrap_or(0);
        let who = Origin {
            server: button["server"].as_u64(),
            permissions,
            ..Origin::new(user, "player")
        };
        let control = match button.get("menu") {
            Some(menu) => json!({ "type": 3, "custom_id": menu, "placeholder": "",
                "options": [{ "label": "old", "value": custom_id }] }),
            None => json!({ "type": 2, "custom_id": custom_id, "label": "old" }),
        };
        let only_for = (button["private"] == true).then_some(user);
        let pressed = club.discord.state().posted_earlier(channel, only_for, control);
        let before = club.discord.state().log.len();
        club.conclude(&club.discord.press(who, &pressed, custom_id)).await;
        // The rate limits have their turn, and so has whatever follows the answer.
        club.tick(1).await;
        let said = club.discord.state().log[before..].to_vec();
        // The viewer of schema 5 counted the nine plies of a game of five rounds.
        let says = button["says"].as_str().unwrap().replace(" of 9", " of 5");
        // It also estimated the chances in a position that is now proved.
        let says = if custom_id == "chances:1:0" { "Proved".to_owned() } else { says };
        let answers = |posted: &Posted| {
            posted.content.contains(&says)
                && (button["picture"] == false || !posted.files.is_empty())
        };
        let texts: Vec<_> = said.iter().map(|posted| &posted.content).collect();
        assert!(said.iter().any(answers), "{texts:?}");
        if let Some(after) = button.get("game") {
            assert_has_keys(&club.game(after["id"].as_u64().unwrap() as usize), after);
        }
    }
}

/// The player to move in an exported game, and their step along the shortest route.
fn next_step(game: &Value) -> (Origin, Move) {
    let (rules, size) = (game["rules"].as_str().unwrap(), game["size"].as_u64().unwrap());
    let setup = Setup::new(rules.parse().unwrap(), size as u8, items(game, "players").len() as u8);
    let (setup, moves) = (setup.unwrap(), items(game, "moves"));
    let mut record = Record::new(setup);
    for ply in 0..=moves.len() {
        for seat in setup.seats().filter(|seat| game["left_at"][seat.index()] == ply) {
            record.drop_out(seat);
        }
        if let Some(played) = moves.get(ply) {
            record.play(played.as_str().unwrap().parse().unwrap()).unwrap();
        }
    }
    let (position, mover) = (record.position(), record.position().turn());
    let steps = position.pawn_moves().map(|way| way.to);
    let step = steps.min_by_key(|&step| position.play_unchecked(step).steps_to_win(mover));
    let user = game["players"][mover.index()].as_str().unwrap().parse().unwrap();
    (Origin::new(user, "player").in_dm(), step.unwrap())
}

/// Races every running game to the goal, also those that the results begin.
pub async fn play_everything_out(club: &mut Club) {
    let mut played = Vec::new();
    for _ in 0..100 {
        let all = process::export(club.folder.path());
        let running: Vec<_> = all.iter().filter(|game| game["status"] == "active").collect();
        if running.is_empty() {
            assert!(!played.is_empty());
            for game in all.iter().filter(|game| played.contains(&game["id"])) {
                assert_eq!(game["reason"], "goal", "{game}");
            }
            return;
        }
        for game in running {
            let (who, step) = next_step(game);
            club.clock.advance(Duration::from_secs(1));
            club.say(who, &format!("/move to:{step} game:{}", game["id"])).await;
            played.push(game["id"].clone());
        }
        club.tick(2).await;
    }
    panic!("some game does not end: {:?}", played.last());
}

#[tokio::test]
async fn the_export_is_the_same_before_and_after_the_bot_has_run() {
    for release in RELEASES {
        let mut club = release.stopped().await;
        let owed: Vec<_> =
            release.pinned("notices.jsonl").iter().map(|owed| owed["game"].clone()).collect();
        let before = process::export(club.folder.path());
        club.start().await;
        club.tick(15).await;
        for (today, has_run) in [(before, false), (process::export(club.folder.path()), true)] {
            let released = release.pinned("export.jsonl");
            assert_eq!(today.len(), released.len());
            for (today, mut released) in today.iter().zip(released) {
                let deadline = released.as_object_mut().unwrap().remove("deadline").unwrap();
                // A clock starts when its notice arrives, so the deadline of an owed turn may move.
                if !owed.contains(&released["id"]) {
                    let [then, now] = [&deadline, &today["deadline"]]
                        .map(|due| due.is_string().then(|| seconds_until(due, clock::START)));
                    // The seconds since the release last noted that it was running are given back.
                    assert!(
                        (then..=then.map(|due| due + 60)).contains(&now),
                        "{deadline}: {today}"
                    );
                }
                if !(has_run && released["id"] == COMPUTER_TO_MOVE) {
                    assert_has_keys(today, &released);
                }
            }
        }
    }
}

#[tokio::test]
async fn every_command_is_still_registered_with_its_options_and_choices() {
    let today = Club::installed_by(&[]).await.discord.state().commands.clone();
    let named = |list: &[Value], released: &Value| {
        let found = list.iter().find(|entry| entry["name"] == released["name"]);
        found.unwrap_or_else(|| panic!("{released} is gone")).clone()
    };
    let includes = |today: &[Value], released: &[Value]| released.iter().all(|v| today.contains(v));
    let choices = |option: &Value| -> Vec<_> {
        items(option, "choices").iter().map(|choice| choice["value"].clone()).collect()
    };
    for released in RELEASES.iter().flat_map(|release| release.pinned("commands.jsonl")) {
        let command = named(&today, &released);
        // `/admin` has always refused those without Manage Server, and is now hidden from them.
        if command["name"] != "admin" {
            assert_eq!(
                command["default_member_permissions"],
                released["default_member_permissions"]
            );
        }
        for key in ["contexts", "integration_types"] {
            assert!(includes(items(&command, key), items(&released, key)), "{key} of {command}");
        }
        for required in items(&command, "options").iter().filter(|o| o["required"] == true) {
            assert_eq!(named(items(&released, "options"), required)["required"], true);
        }
        for released in items(&released, "options") {
            let option = named(items(&command, "options"), released);
            assert_eq!(option["type"], released["type"], "{option}");
            assert!(option["autocomplete"] == true || released["autocomplete"] != true, "{option}");
            assert!(includes(&choices(&option), &choices(released)), "{option}");
            assert!(choices(&option).is_empty() || !choices(released).is_empty(), "{option}");
            let least = |option: &Value| option["min_value"].as_f64().unwrap_or(f64::MIN);
            let most = |option: &Value| option["max_value"].as_f64().unwrap_or(f64::MAX);
            assert!(least(&option) <= least(released) && most(&option) >= most(released));
        }
    }
}
