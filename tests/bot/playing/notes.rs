//! A player's private note on a game.

use insta::assert_snapshot;

use crate::{
    fake::{Interaction, Origin, Posted},
    harness::*,
};

impl Club {
    /// Presses Note on a message, which opens a modal.
    async fn open_note(&mut self, who: Origin, on: &Posted) -> Interaction {
        let press = self.discord.press(who, on, on.button("Note").unwrap());
        self.conclude(&press).await;
        press
    }

    pub async fn write_note(&mut self, who: Origin, text: &str) -> Posted {
        let more = self.press(who, "More").await;
        let opened = self.open_note(who, &more).await;
        self.conclude(&self.discord.submit(&opened, text)).await
    }

    pub async fn stored_notes(&self) -> Vec<String> {
        let notes = sqlx::query_scalar("SELECT note FROM seats WHERE note IS NOT NULL");
        notes.fetch_all(&mut self.sql().await).await.unwrap()
    }
}

#[tokio::test]
async fn a_note_is_plain_text_on_its_writers_private_boards_and_nowhere_else() {
    let mut club = Club::playing("").await;
    club.say(ASH, "/settings dm:true").await;
    club.transcript();
    let shown = club.write_note(ASH, "secret **e3h** <@1002> `/resign`\n# [a](b.c)").await;
    assert!(shown.only_for == Some(ASH.user) && shown.button("⬆️").is_some());
    assert_snapshot!(club.transcript());
    club.restart().await;
    assert!(club.say(ASH.at(11), "/board").await.content.contains("secret"));
    club.say(ASH, "/games").await;
    assert!(club.press(ASH, "Next game").await.content.contains("secret"));
    assert!(club.press(ASH, "More").await.content.contains("secret"));

    club.say(ASH, "/board").await;
    club.play(&[ASH, BIRCH], "e2 e8").await;
    for who in [BIRCH, CEDAR] {
        club.say(who.at(11), "/board game:1").await;
        club.press(who, "More").await;
    }
    club.say(ASH, "/resign").await;
    club.press(ASH, "Resign").await;
    club.say(ASH, "/replay").await;
    club.say(MANAGER, "/admin export").await;
    for posted in &club.discord.state().log {
        assert!(posted.only_for == Some(ASH.user) || !posted.content.contains("secret"));
        assert!(posted.files.iter().all(|file| !file.bytes.windows(6).any(|it| it == b"secret")));
    }
    assert!(!club.game(1).to_string().contains("secret"));
}

#[tokio::test]
async fn a_note_can_be_changed_and_emptied_even_after_the_game() {
    let mut club = Club::playing("").await;
    club.write_note(ASH, "first").await;
    let refused = club.write_note(ASH, &"x".repeat(301)).await;
    assert!(refused.content.contains("at most 300"), "{}", refused.content);
    let longest = "*".repeat(300);
    assert!(club.write_note(ASH, &longest).await.content.ends_with(&"\\*".repeat(300)));
    club.say(BIRCH, "/resign").await;
    club.press(BIRCH, "Resign").await;

    let board = club.say(ASH.at(11), "/board game:1").await;
    let opened = club.open_note(ASH, &board).await;
    let modal = club.discord.modal(&opened).unwrap();
    assert_eq!(modal["components"][0]["components"][0]["value"], longest);
    let emptied = club.conclude(&club.discord.submit(&opened, "")).await;
    assert!(emptied.id == board.id && !emptied.content.contains('📝'));
    assert!(club.stored_notes().await.is_empty());
}

#[tokio::test]
async fn forgetting_erases_a_note_and_one_that_is_sent_later_is_refused() {
    let mut club = Club::playing("").await;
    club.write_note(ASH, "erased").await;
    club.write_note(BIRCH, "kept").await;
    let more = club.press(ASH, "More").await;
    let opened = club.open_note(ASH, &more).await;
    club.say(ASH, "/forget").await;
    club.press(ASH, "Erase").await;
    club.conclude(&club.discord.submit(&opened, "late")).await;
    assert_eq!(club.stored_notes().await, ["kept"]);
}

#[tokio::test]
async fn a_friend_in_a_chat_keeps_a_note_in_persian() {
    let (ash, birch) = (ASH.in_dm_with(BIRCH), BIRCH.in_dm_with(ASH));
    let mut club = Club::installed_by(&[ASH]).await;
    let board = club.begin(ash, birch, "time:none").await;
    assert!(club.write_note(birch, "mine").await.content.contains("📝 mine"));

    club.say(ash, "/settings language:fa").await;
    let more = club.press_on(ash, &board, "More").await;
    let press = club.discord.press(ash, &more, more.button("یادداشت").unwrap());
    club.conclude(&press).await;
    assert!(club.discord.modal(&press).unwrap()["title"].as_str().unwrap().contains("یادداشت"));
    let shown = club.conclude(&club.discord.submit(&press, "می‌روم")).await;
    assert!(shown.content.contains("می‌روم") && !shown.content.contains("mine"));
}
