//! Whole games by touch, with the other side in the fake Discord. `.ci/run` runs these.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    browser::Browser,
    local,
    page::{URL, ask_for_link, playing, serve},
};
use crate::{fake::Origin, harness::*};

const NO_ERRORS: [Value; 0] = [];

async fn signed_in(club: &mut Club, who: Origin, game: u64) -> Browser {
    let browser = Browser::open(club.web_address().unwrap(), "en").await;
    browser.go(&ask_for_link(club, who, game).await).await;
    browser
}

async fn reaches_ply(browser: &Browser, ply: usize) {
    browser.until(&format!("document.querySelectorAll('#moves button').length === {ply}")).await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_whole_game_by_touch_in_each_language() {
    for (language, [confirm, more, analyse, game, review, puzzle]) in [
        ("en", ["Confirm", "More", "Analyse", "Back to game", "Review", "Puzzle"]),
        ("fa", ["تأیید", "بیشتر", "تحلیل", "بازگشت به بازی", "بررسی", "معما"]),
    ] {
        let mut club = playing("time:3d+1d").await;
        club.say(ASH, &format!("/settings language:{language}")).await;
        let browser = signed_in(&mut club, ASH, 1).await;
        let scheme = json!({ "name": "prefers-color-scheme", "value": if language == "fa" { "dark" } else { "light" } });
        browser.devtools("Emulation.setEmulatedMedia", json!({ "features": [scheme] })).await;
        let look = async |name: &str| browser.look(&format!("{name}-{language}")).await;
        assert_eq!(browser.value("[location.hash, document.cookie]").await, json!(["", ""]));
        assert_eq!(
            browser.value("document.dir").await,
            if language == "fa" { "rtl" } else { "ltr" }
        );

        browser.finger("touchStart", Some(browser.point(9, [1.5, 3.5]).await)).await;
        browser.finger("touchMove", Some(browser.point(9, [5.4, 6.6]).await)).await;
        browser.until("document.querySelector('.dragged')?.textContent === 'f7'").await;
        browser.finger("touchEnd", None).await;
        browser.press(confirm).await;
        reaches_ply(&browser, 1).await;
        club.say(BIRCH, "/move to:left").await;
        reaches_ply(&browser, 2).await;
        browser.touch(9, [4.5, 6.5]).await;
        browser.until("document.querySelector('.proposal.illegal:not(.dragged)')").await;
        look("illegal").await;
        browser.touch(9, [2.5, 5.5]).await;
        browser.until("document.querySelectorAll('.route').length === 2 && !document.querySelector('.illegal')").await;
        look("wall").await;
        browser.press(confirm).await;
        reaches_ply(&browser, 3).await;

        for (row, answer) in (1..=9).zip("d8 d7 c7 b7 b6 h2h b5 b4 b3".split(' ')) {
            club.say(BIRCH, &command_for(answer)).await;
            reaches_ply(&browser, 2 * row + 2).await;
            if row == 7 {
                look("game").await;
                browser.press(more).await;
                browser.press(analyse).await;
                browser.until("!document.querySelector('#moves button') && document.querySelector('.target')").await;
                browser.touch(9, [3.0, 6.0]).await;
                browser.until("document.querySelector('#lines').innerText.includes('d7')").await;
                look("analysis").await;
                browser.press(game).await;
                reaches_ply(&browser, 2 * row + 2).await;
            }
            browser.touch(9, [4.0, (row as f64).min(8.8)]).await;
            reaches_ply(&browser, 2 * row + 3).await;
            club.wait("1h").await;
        }
        assert_eq!(
            (&club.game(1)["status"], &club.game(1)["moves"][20]),
            (&json!("finished"), &json!("out"))
        );
        look("won").await;
        assert_eq!(browser.value("document.querySelectorAll('#board .won').length").await, 1);
        browser.press(review).await;
        browser.until("document.querySelector('#picture').src").await;
        look("review").await;
        browser.press(puzzle).await;
        browser
            .until("document.querySelector('.target') && document.querySelector('#picture').hidden")
            .await;
        look("puzzle").await;
        assert_eq!(browser.errors().await, NO_ERRORS);
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_lost_connection_says_so_and_the_move_is_made_once_when_it_is_back() {
    let mut club = playing("size:7").await;
    club.say(BIRCH, "/plan line:* down * down").await;
    let (browser, address) = (signed_in(&mut club, ASH, 1).await, club.web_address().unwrap());
    club.stop().await;
    browser.shows("No connection").await;
    browser.touch(7, [3.0, 1.0]).await;
    browser.tap(browser.point(7, [3.0, 1.0]).await).await;
    serve(&mut club, &address.to_string(), URL).await;
    reaches_ply(&browser, 2).await;
    browser.until("document.querySelector('#offline').hidden").await;
    assert_eq!(club.game(1)["moves"], json!(["d2", "d6"]));
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_spectator_follows_a_game_whose_names_stay_text() {
    let mut club = playing("").await;
    let odd = Origin::new(1006, "<img src=x>**_a_**");
    club.say(odd, "/challenge seats:4").await;
    for who in [ASH, BIRCH, CEDAR] {
        club.press(who, "Accept").await;
    }
    let link = ask_for_link(&mut club, odd, 2).await;
    let browser = Browser::open(club.web_address().unwrap(), "en").await;
    browser.go(link.split_once('#').unwrap().0).await;
    browser.shows(odd.name).await;
    let first =
        [odd, ASH, BIRCH, CEDAR].into_iter().find(|&who| seat_in(&club.game(2), who) == Some(0));
    club.say(first.unwrap(), "/wall at:c3v game:2").await;
    reaches_ply(&browser, 1).await;
    browser.look("spectator").await;
    assert_eq!(
        browser.value("document.querySelectorAll('#text img, .target, #keys button').length").await,
        0
    );
    assert_eq!(browser.errors().await, NO_ERRORS);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_local_board_is_played_by_keyboard_and_has_names_for_a_screen_reader() {
    let folder = TempDir::new().unwrap();
    let (_child, link) = local::start(folder.path(), "").await;
    let browser = Browser::open(link.split('/').nth(2).unwrap().parse().unwrap(), "en").await;
    browser.go(&link).await;
    let tree = browser.devtools("Accessibility.getFullAXTree", json!({})).await.to_string();
    assert!(tree.contains("Move up: e2") && tree.contains("9 by 9"), "{tree}");
    let (tab, enter, up, down) = ('\u{e004}', '\u{e007}', '\u{e013}', '\u{e015}');
    browser.type_keys(&format!("{tab}{up}")).await;
    reaches_ply(&browser, 2).await;
    browser.is_idle().await;
    browser.type_keys(&format!("{tab}{enter}")).await;
    reaches_ply(&browser, 4).await;
    browser.is_idle().await;
    browser.value("document.querySelector('#walls').focus()").await;
    browser.type_keys(&down.to_string()).await;
    browser.shows("Steps to win").await;
    browser.look("local").await;
    browser.value("document.querySelector('#keys button').focus()").await;
    browser.type_keys(&enter.to_string()).await;
    reaches_ply(&browser, 6).await;
    assert_eq!(browser.errors().await, NO_ERRORS);
}
