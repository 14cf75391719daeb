//! The DMs that tell the application's owner of trouble.

use std::fs;

use serde_json::json;

use crate::{
    fake::{Discord, Fault, Kind, OWNER, Origin},
    harness::*,
    hosting::backups::{backed_up_club, start},
};

pub fn dms_to(discord: &Discord, user: u64) -> Vec<String> {
    let (channel, state) = (Origin::new(user, "owner").in_dm().channel, discord.state());
    let alerts = state.messages.iter().filter(|it| it.channel == channel && it.answers.is_none());
    alerts.map(|posted| posted.content.clone()).collect()
}

#[tokio::test]
async fn failing_backups_send_one_dm_and_another_only_after_they_have_worked_for_a_day() {
    let (mut club, folder) = backed_up_club("2").await;
    let block = || {
        fs::remove_dir_all(&folder).unwrap();
        std::os::unix::fs::symlink("unmounted", &folder).unwrap();
    };
    assert_eq!(dms_to(&club.discord, OWNER), [""; 0]);
    block();
    for _ in 0..3 {
        club.wait("20h").await;
        club.stop().await;
        start(&mut club, &folder, "2").await;
    }
    let sent = dms_to(&club.discord, OWNER);
    assert!(sent.len() == 1 && sent[0].contains("Backups are failing"), "{sent:?}");

    fs::remove_file(&folder).unwrap();
    for _ in 0..3 {
        club.wait("13h").await;
    }
    block();
    club.wait("1d").await;
    assert_eq!(dms_to(&club.discord, OWNER).len(), 2);
}

#[tokio::test]
async fn damage_is_told_to_the_owner_of_the_team_in_their_language_once_discord_takes_it() {
    let mut club = Club::playing("").await;
    club.discord.state().application["team"] = json!({ "owner_user_id": ELM.user.to_string() });
    club.say(ELM, "/settings language:fa").await;
    club.discord.fail(Kind::Application, Fault::Error(500, 0), 1);
    let spoil = "UPDATE games SET moves = 'rubbish'";
    sqlx::raw_sql(spoil).execute(&mut club.sql().await).await.unwrap();
    club.say(ASH, "/board").await;
    club.wait("59m").await;
    assert_eq!(dms_to(&club.discord, ELM.user), [""; 0]);
    club.wait("1m").await;
    club.wait("12h").await;
    let sent = dms_to(&club.discord, ELM.user);
    assert!(sent.len() == 1 && sent[0].contains("آسیب دیده"), "{sent:?}");
    assert_eq!(dms_to(&club.discord, OWNER), [""; 0]);
}
