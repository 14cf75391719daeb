//! One game through two doors.

use serde_json::json;

use super::page::{Page, playing, text};
use crate::{fake::items, harness::*};

#[tokio::test]
async fn a_move_on_the_page_reaches_discord_and_one_in_discord_reaches_the_page() {
    let mut club = playing("size:5").await;
    let mut page = Page::of(&mut club, ASH, 1).await;
    assert_eq!(items(&page.shown["board"]["moves"], "walls").len(), 16);
    let said = club.said();
    page.touch("c2").await;
    club.settle().await;
    assert_eq!(club.told_in(BIRCH, said), [BIRCH.channel]);
    assert!(
        page.shown["board"]["moves"].is_null() && page.text().contains("birch ⬇️ to move"),
        "{}",
        page.shown
    );

    let mut changes = page.signed_out().changes().await;
    club.say(BIRCH, "/wall at:b2").await;
    assert_eq!(changes.chunk().await.unwrap().unwrap(), "data: changed\n\n");
    page.load().await;
    assert_eq!(page.shown["moves"], json!(["1. c2", "b2h"]));
    let earlier = page.get(&format!("/api/games/{}/plies/1", page.address)).send().await.unwrap();
    page.take(earlier).await;
    assert_eq!((&page.shown["board"]["walls"], &page.shown["isLive"]), (&json!([]), &json!(false)));
}

#[tokio::test]
async fn a_wall_shows_both_routes_before_confirm_and_an_illegal_one_says_why() {
    let mut club = playing("size:5").await;
    club.play(&[ASH, BIRCH], "a2h c4").await;
    let mut page = Page::of(&mut club, ASH, 1).await;
    page.touch("b2h").await;
    assert!(page.text().contains("a2h") && page.key("Confirm").is_none(), "{}", page.text());
    page.touch("c2h").await;
    let routes: Vec<_> =
        items(&page.shown["board"], "pawns").iter().map(|it| items(it, "route").len()).collect();
    assert!(
        page.text().contains("5 → 7") && routes.iter().all(|&squares| squares >= 5),
        "{routes:?} {}",
        page.text()
    );
    assert_eq!(items(&page.shown, "keys").len(), 2, "Confirm and Back");
    page.press("Confirm").await;
    assert_eq!(club.game(1)["moves"], json!(["a2h", "c4", "c2h"]));
}

#[tokio::test]
async fn a_double_touch_a_retry_and_a_stale_page_make_no_second_move() {
    let mut club = playing("size:7").await;
    club.say(BIRCH, "/plan line:* down * down").await;
    let mut page = Page::of(&mut club, ASH, 1).await;
    let (button, mut twin) = (page.touch_on("d2"), page.clone());
    tokio::join!(page.send(&button), twin.send(&button));
    let retried = page.send(&button).await.1;
    assert_eq!(text(&retried["remark"]), "That board was out of date.");
    assert_eq!(
        (&club.game(1)["moves"], &page.shown["moves"]),
        (&json!(["d2", "d6"]), &json!(["1. d2", "d6"]))
    );
}

#[tokio::test]
async fn offers_next_game_and_the_confirm_setting_work_on_the_page() {
    let mut club = playing("size:5").await;
    club.begin(ASH, CEDAR, "size:5").await;
    club.say(ASH, "/settings confirm:true").await;
    let mut page = Page::of(&mut club, ASH, 1).await;
    page.touch("c2").await;
    assert_eq!(club.game(1)["moves"], json!([]));
    page.press("Confirm").await;
    club.say(BIRCH, "/draw").await;
    page.load().await;
    let screen = page.press("Accept").await;
    assert_eq!(club.game(1)["reason"], "agreement");
    page.send(screen["navigation"][0]["button"].as_str().unwrap()).await;
    assert!(
        page.shown["game"].as_str().unwrap().starts_with("2-") && page.text().contains("cedar")
    );
}

#[tokio::test]
async fn a_stranger_is_told_of_a_move_on_the_page_by_dm() {
    let mut club = playing("").await;
    club.say(DATE, "/challenge anywhere:true").await;
    club.say(ELM, "/challenge anywhere:true").await;
    club.tick(2).await;
    let [first, second] =
        if seat_in(&club.game(2), DATE) == Some(0) { [DATE, ELM] } else { [ELM, DATE] };
    let mut page = Page::of(&mut club, first.in_dm(), 2).await;
    let said = club.said();
    page.touch("e2").await;
    club.tick(2).await;
    let log = club.discord.state().log[said..].to_vec();
    let told: Vec<_> =
        log.iter().filter(|it| !it.silent && !it.files.is_empty()).map(|it| it.channel).collect();
    assert_eq!(told, [second.in_dm().channel]);
}

#[tokio::test]
async fn analysis_saves_plans_and_keeps_the_engine_from_a_running_game() {
    let mut club = playing("size:5").await;
    let mut page = Page::of(&mut club, BIRCH, 1).await;
    page.press("More").await;
    page.press("Analyse").await;
    page.touch("b1").await;
    page.press("Undo").await;
    page.touch("c2").await;
    page.touch("c4").await;
    assert!(page.key("Lines").is_some());
    let refusal = page.press("Engine").await;
    assert!(
        refusal["content"].is_null() && text(&refusal["remark"]).contains("game 1"),
        "{refusal}"
    );
    page.press("Save plan").await;
    club.say(ASH, "/move to:up").await;
    assert_eq!(club.game(1)["moves"], json!(["c2", "c4"]));
}

#[tokio::test]
async fn a_finished_game_has_its_review_and_the_page_has_puzzles() {
    let mut club = playing("size:5").await;
    club.play(&[ASH, BIRCH], "c2 b5 c3 b4 c4 b3 c5 b2").await;
    let mut page = Page::of(&mut club, ASH, 1).await;
    page.touch("out").await;
    assert_eq!(page.key("Rematch"), None);
    let screen = page.press("Review").await;
    assert!(
        page.shown["picture"]["source"].as_str().unwrap().starts_with("data:image/png;base64,")
    );
    page.send(screen["navigation"][1]["button"].as_str().unwrap()).await;
    assert!(
        page.text().contains("Puzzle") && !page.shown["board"]["moves"].is_null(),
        "{}",
        page.shown
    );
}

#[tokio::test]
async fn the_page_speaks_the_readers_language_or_else_the_games() {
    let mut club = playing("").await;
    club.say(ASH, "/settings language:fa").await;
    let mut page = Page::of(&mut club, ASH, 1).await;
    let screen = page.load().await.1;
    assert_eq!((&screen["language"], &screen["isRightToLeft"]), (&json!("fa"), &json!(true)));
    assert!(page.text().contains("نوبت"), "{}", page.text());
    assert_eq!(page.signed_out().load().await.1["language"], "en");
    club.say(MANAGER, "/server language:fa").await;
    assert_eq!(page.signed_out().load().await.1["language"], "fa");
}

#[tokio::test]
async fn a_page_that_reloads_by_itself_starts_no_clock() {
    let mut club = playing("").await;
    for who in [DATE, ELM] {
        club.say(who, "/challenge anywhere:true").await;
    }
    let [first, second] =
        if seat_in(&club.game(2), DATE) == Some(0) { [DATE, ELM] } else { [ELM, DATE] };
    let mut page = Page::of(&mut club, second.in_dm(), 2).await;
    club.discord.state().closed_channels.insert(second.in_dm().channel, (404, 10013));
    club.say(first.in_dm(), "/move to:up").await;
    assert_eq!(club.game(2)["deadline"], json!(null));
    page.load().await;
    assert_eq!((&page.shown["ply"], &club.game(2)["deadline"]), (&json!(1), &json!(null)));
}

#[tokio::test]
async fn puzzles_keep_to_the_rules_of_the_players_server() {
    let mut club = playing("").await;
    club.say(MANAGER, "/server rules:classic").await;
    let mut page = Page::of(&mut club, ASH, 1).await;
    page.send("another-puzzle").await;
    assert!(page.text().contains("(classic, grade"), "{}", page.text());
}
