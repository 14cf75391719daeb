//! `/settings` and `/server`, by buttons and by typing.

use insta::assert_snapshot;

use crate::{fake::Origin, harness::*};

#[tokio::test]
async fn every_setting_of_a_player_can_be_changed_by_buttons_in_one_message() {
    let mut club = Club::open().await;
    club.say(ASH, "/settings").await;
    for label in
        ["Challenges", "Confirm moves", "DMs", "Quiet hours", "23:00", "08:00", "03:30", "Tehran"]
    {
        club.press(ASH, label).await;
    }
    assert_eq!(club.press(ASH, "Daily digest").await.button("07:00"), None);
    for label in ["08:00", "Quiet hours", "Back", "Quiet hours", "Turn off", "فارسی"] {
        club.press(ASH, label).await;
    }
    assert_eq!(club.seen_by(ASH).len(), 1);
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn hours_without_a_time_zone_ask_for_one_and_nothing_typed_is_lost() {
    let mut club = Club::open().await;
    club.say(ASH, "/settings quiet:23:30-07:00 digest:8.30 confirm:true").await;
    club.press(ASH, "19:00").await;
    let done = club.press(ASH, "New York").await;
    for words in ["23:30-07:00", "08:30", "moves: **on**", "America\\/New\\_York"] {
        assert!(done.content.contains(words), "{done:?}");
    }
    club.transcript();
    for options in
        ["digest:6", "quiet:8-9", "quiet:20-8", "quiet:late", "digest:25", "timezone:UTC+3"]
    {
        club.say(ASH, &format!("/settings {options}")).await;
    }
    assert_snapshot!(club.transcript());
    assert_eq!(club.say(ASH, "/settings").await.content, done.content);
}

#[tokio::test]
async fn every_time_on_earth_leads_to_cities_that_fit_a_message() {
    let mut club = Club::open().await;
    for span in ["0d", "180d"] {
        club.wait(span).await;
        let times = club.say(ASH, "/settings quiet:23:30-07:00 digest:08:30").await;
        let entries = times.rows.iter().flatten().filter_map(|menu| menu["options"].as_array());
        let labels: Vec<_> =
            entries.flatten().filter_map(|entry| entry["label"].as_str()).collect();
        assert!(labels.len() > 30);
        for label in labels {
            assert!(club.press_on(ASH, &times, label).await.rows.len() >= 2, "{label}");
        }
    }
    let asked = club.discord.typing(ASH, "settings", &[("timezone", "tehr")]);
    club.conclude(&asked).await;
    assert_eq!(club.discord.choices(&asked), [["Asia/Tehran · 03:30", "Asia/Tehran"]]);
}

#[tokio::test]
async fn every_setting_of_a_server_can_be_changed_by_buttons_but_only_by_a_manager() {
    let mut club = Club::open().await;
    let screen = club.say(MANAGER, "/server").await;
    let refusal = club.press_on(Origin { permissions: 0, ..MANAGER }, &screen, "Threads").await;
    assert!(refusal.content.contains("Manage Server"), "{refusal:?}");
    club.transcript();
    for label in [
        "classic",
        "12 hours",
        "Threads",
        "Keep all",
        "this channel",
        "Time zone",
        "01:00",
        "Berlin",
        "Any channel",
        "فارسی",
    ] {
        club.press(MANAGER, label).await;
    }
    assert_snapshot!(club.transcript());
}
