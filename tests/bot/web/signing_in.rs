//! Links, cookies, and who may see which game.

use reqwest::StatusCode;
use serde_json::json;

use super::page::{Page, URL, ask_for_link, link_on, playing, serve, text};
use crate::harness::*;

async fn is_signed_in(page: &Page) -> bool {
    page.post("/api/front", json!({})).await.status() == StatusCode::OK
}

#[tokio::test]
async fn no_port_is_open_and_no_button_is_shown_unless_the_operator_asks() {
    let mut club = Club::playing("").await;
    let board = club.say(ASH, "/board").await;
    assert_eq!((club.web_address(), board.button("Open board")), (None, None));
    let answer = club.conclude(&club.discord.press(ASH, &board, "web:1")).await;
    assert!(answer.content.contains("no longer serves"), "{answer:?}");
    for (listen, url, cause) in [
        (Some("127.0.0.1:0"), None, "needs both"),
        (None, Some(URL), "needs both"),
        (Some("8080"), Some(URL), "WEB_LISTEN must"),
        (Some("localhost:0"), Some("daliz.test"), "WEB_URL must"),
        (Some("localhost:0"), Some("https://daliz.test/daliz"), "no path"),
    ] {
        let error = club.config().with_web(listen, url).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[tokio::test]
async fn a_link_works_once_and_a_preview_does_not_use_it_up() {
    let mut club = playing("").await;
    let asking = club.press(ASH, "Open board").await;
    assert_eq!(asking.only_for, Some(ASH.user));
    let mut page = Page::at(club.web_address().unwrap(), &link_on(&asking).unwrap());
    let preview = page.get(&format!("/game/{}", page.address)).send().await.unwrap();
    assert!(preview.status().is_success() && !preview.headers().contains_key("set-cookie"));

    let (mut rival, mut late) = (page.clone(), page.clone());
    let (first, second) = tokio::join!(page.sign_in(), rival.sign_in());
    let cookies: Vec<_> =
        [first, second].iter().filter_map(|it| it.headers().get("set-cookie").cloned()).collect();
    let [cookie] = &cookies[..] else { panic!("{cookies:?}") };
    assert!(
        cookie.to_str().unwrap().ends_with("; Path=/; Max-Age=2592000; HttpOnly; SameSite=Lax")
    );
    let refusal = late.sign_in().await;
    assert!(text(&late.take(refusal).await.1["remark"]).contains("has been used"));

    let stored: Vec<String> = sqlx::query_scalar("SELECT lower(hex(hash)) FROM web_tokens")
        .fetch_all(&mut club.sql().await)
        .await
        .unwrap();
    let secret = format!("{}{}", page.cookie, rival.cookie).replace("daliz=", "");
    assert!(stored.len() == 1 && !stored[0].contains(&secret), "{stored:?}");
    let straight = link_on(&club.say(ASH, "/board").await);
    assert_eq!(straight, Some(format!("{URL}/game/{}", page.address)));
    let next = club.say(ASH, "/move to:up").await;
    assert_eq!(next.button("Open board"), Some("web:1"), "birch has yet to sign in");
}

#[tokio::test]
async fn a_link_lasts_ten_minutes_and_a_cookie_thirty_days_after_its_last_use() {
    let mut club = playing("time:none").await;
    let mut slow = Page::at(club.web_address().unwrap(), &ask_for_link(&mut club, ASH, 1).await);
    let mut page = Page::at(club.web_address().unwrap(), &ask_for_link(&mut club, ASH, 1).await);
    club.wait("599s").await;
    page.sign_in().await;
    club.wait("1s").await;
    assert_eq!(slow.sign_in().await.status(), StatusCode::UNAUTHORIZED);
    for (wait, is_good) in [("29d", true), ("29d", true), ("30d", false)] {
        club.wait(wait).await;
        assert_eq!(is_signed_in(&page).await, is_good, "{wait}");
    }
}

#[tokio::test]
async fn the_cookie_is_secure_under_https() {
    let mut club = Club::without_bot().await;
    serve(&mut club, "127.0.0.1:0", "https://daliz.test/").await;
    club.begin(ASH, BIRCH, "").await;
    let mut page = Page::at(club.web_address().unwrap(), &ask_for_link(&mut club, ASH, 1).await);
    let cookie = page.sign_in().await.headers()["set-cookie"].to_str().unwrap().to_owned();
    assert!(cookie.starts_with("__Host-daliz=") && cookie.ends_with("; Secure"), "{cookie}");
    assert!(is_signed_in(&page).await);
}

#[tokio::test]
async fn settings_and_forget_sign_out_everywhere() {
    let mut club = playing("").await;
    assert_eq!(club.say(ASH, "/settings").await.button("Sign out"), None);
    let others = Page::of(&mut club, BIRCH, 1).await;
    for (command, button) in [("/settings", "Sign out"), ("/forget", "Erase")] {
        let pages = [Page::of(&mut club, ASH, 1).await, Page::of(&mut club, ASH, 1).await];
        let mut unused =
            Page::at(club.web_address().unwrap(), &ask_for_link(&mut club, ASH, 1).await);
        club.say(ASH, command).await;
        club.press(ASH, button).await;
        assert!(!is_signed_in(&pages[0]).await && !is_signed_in(&pages[1]).await, "{command}");
        assert_eq!(unused.sign_in().await.status(), StatusCode::UNAUTHORIZED);
    }
    assert!(is_signed_in(&others).await);
}

#[tokio::test]
async fn a_spectator_sees_what_the_channel_shows_and_can_change_nothing() {
    let mut club = playing("").await;
    let mut ash = Page::of(&mut club, ASH, 1).await;
    club.say(BIRCH, "/plan line:d1 a5h").await;
    sqlx::query("UPDATE seats SET note = 'secret idea'")
        .execute(&mut club.sql().await)
        .await
        .unwrap();
    assert!(ash.load().await.1.to_string().contains("secret idea"));
    club.begin(CEDAR, DATE, "").await;
    let mut cedar = Page::of(&mut club, CEDAR, 2).await;
    cedar.address = ash.address.clone();

    for mut spectator in [ash.signed_out(), cedar] {
        let mut screen = spectator.load().await.1;
        assert!(spectator.text().contains("ash") && spectator.text().contains("birch"));
        assert_eq!(
            (&spectator.shown["keys"], &spectator.shown["board"]["moves"]),
            (&json!([]), &json!(null))
        );
        screen["content"]["game"].take();
        for hidden in ["secret idea", "a5h", "1001", "1002", "<@", "<#"] {
            assert!(!screen.to_string().contains(hidden), "{hidden} in {screen}");
        }
        for button in
            [ash.touch_on("e2").as_str(), "resign:1", "abort:1", "do:1:0:plan:", "do:1:0:analyse:"]
        {
            assert!(spectator.send(button).await.1["content"].is_null(), "{button}");
        }
    }
    assert_eq!((&club.game(1)["moves"], &club.game(1)["status"]), (&json!([]), &json!("active")));
    let watching = club.say(ELM, "/board game:1").await;
    let answer = club.conclude(&club.discord.press(ELM, &watching, "web:1")).await;
    assert_eq!(link_on(&answer), Some(format!("{URL}/game/{}", ash.address)));
}

#[tokio::test]
async fn any_other_game_needs_one_of_its_players_and_an_address_cannot_be_guessed() {
    let mut club = playing("").await;
    let outsider = Page::of(&mut club, BIRCH, 1).await;
    club.say(CEDAR.in_dm(), "/challenge level:1 first:me").await;
    club.say(DATE, "/challenge anywhere:true").await;
    club.say(ELM, "/challenge anywhere:true").await;
    let unknown = Page { address: outsider.address.replacen('1', "9", 1), ..outsider.clone() };
    for (player, game) in [(CEDAR.in_dm(), 2), (DATE.in_dm(), 3)] {
        let page = Page::of(&mut club, player, game).await;
        assert!(!page.shown["lines"].to_string().contains("1005"), "{}", page.shown);
        let other = Page { address: page.address.clone(), ..outsider.clone() };
        let guess =
            Page { address: outsider.address.replacen('1', &game.to_string(), 1), ..page.clone() };
        let bare_number = Page { address: game.to_string(), ..page.clone() };
        for mut refused in [page.signed_out(), other.clone(), guess, bare_number] {
            assert_eq!(
                (refused.load().await.0, refused.changes().await.status()),
                (StatusCode::NOT_FOUND, StatusCode::NOT_FOUND)
            );
            let earlier = refused
                .get(&format!("/api/games/{}/plies/0", refused.address))
                .send()
                .await
                .unwrap();
            assert_eq!(earlier.status(), StatusCode::NOT_FOUND);
        }
        assert_eq!(
            other.clone().load().await,
            unknown.clone().load().await,
            "a hidden game looks like none"
        );
    }
}

#[tokio::test]
async fn signing_in_again_and_again_in_one_browser_leaves_the_others_signed_in() {
    let mut club = playing("").await;
    let desktop = Page::of(&mut club, ASH, 1).await;
    let mut phone = Page::of(&mut club, ASH, 1).await;
    let first = phone.clone();
    for _ in 0..12 {
        club.wait("1m").await;
        phone.token = Page::at(phone.server, &ask_for_link(&mut club, ASH, 1).await).token;
        phone.sign_in().await;
    }
    assert!(is_signed_in(&desktop).await && is_signed_in(&phone).await);
    assert!(!is_signed_in(&first).await);
}
