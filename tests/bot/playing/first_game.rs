//! From an invitation to the end of a game, for someone who has read nothing.

use insta::assert_snapshot;
use serde_json::json;

use crate::{
    fake::{BOT, OTHER_BOT, Origin, Posted, items},
    harness::*,
};

async fn challenge_from_menu(club: &mut Club, who: Origin, member: u64) -> Posted {
    club.conclude(&club.discord.member_command(who, "Challenge to Daliz", member)).await
}

#[tokio::test]
async fn a_newcomer_gets_from_the_invitation_to_a_wall_and_a_result_by_buttons() {
    let mut club = Club::open().await;
    club.say(ASH, "/challenge opponent:@birch size:5 first:opponent").await;
    for label in ["How to play", "Back", "Accept", "Wall", "Confirm"] {
        club.press(BIRCH, label).await;
    }
    club.press(ASH, "⬅️").await;
    for (who, label) in
        [BIRCH, ASH].into_iter().flat_map(|who| [(who, "More"), (who, "Walk on"), (who, "Confirm")])
    {
        club.press(who, label).await;
    }
    let game = club.game(1);
    assert!(game["moves"][0].as_str().unwrap().ends_with('h'));
    assert_eq!(game["reason"], "goal", "{}", club.transcript());
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn the_invitation_and_the_rules_fit_the_games_terms() {
    let mut club = Club::open().await;
    let terms = ["rules:classic time:7d+1d", "rated:false time:none", "seats:4 time:1h"];
    for options in terms {
        club.say(ASH, &format!("/challenge {options}")).await;
        club.press(ELM, "How to play").await;
    }
    club.say(ELM, "/settings language:fa").await;
    club.say(ASH, "/challenge rules:daliz-cross language:fa").await;
    club.press(ELM, "آموزش").await;
    assert_snapshot!(club.transcript());
    let is_rules = |posted: &&Posted| posted.only_for.is_some() && !posted.files.is_empty();
    for page in club.discord.state().log.iter().filter(is_rules) {
        assert!(page.content.chars().count() < 520, "{}", page.content);
    }
}

#[tokio::test]
async fn how_to_play_is_under_the_first_boards_of_a_first_game_and_always_under_more() {
    let mut club = Club::open().await;
    let has_it = |board: Posted| board.button("How to play").is_some();
    assert!(has_it(club.begin(ASH, BIRCH, "").await));
    club.restart().await;
    club.play(&[ASH, BIRCH], "e2 e8 e3 e7").await;
    assert!(has_it(club.say(ASH, "/move to:up").await));
    assert!(!has_it(club.say(BIRCH, "/move to:down").await));
    assert!(has_it(club.press(ASH, "More").await));
    club.press(ASH, "Resign").await;
    club.press(ASH, "Resign").await;
    assert!(!has_it(club.begin(ASH, BIRCH, "").await));
    assert!(has_it(club.begin(ASH, CEDAR, "").await));
}

#[tokio::test]
async fn a_member_is_challenged_from_their_apps_menu() {
    let mut club = Club::installed_by(&[ASH]).await;
    assert_eq!(challenge_from_menu(&mut club, ASH, BIRCH.user).await.notified, [BIRCH.user]);
    club.press(BIRCH, "Accept").await;
    assert_eq!(club.game(1)["status"], "active");
    club.discord.state().non_members.insert((1, DATE.user));
    for (member, answer) in [
        (ASH.user, "cannot play yourself"),
        (OTHER_BOT, "does not play"),
        (DATE.user, "not in this game's server"),
        (BOT, "Computer (level 2)"),
    ] {
        let said = challenge_from_menu(&mut club, ASH, member).await.content;
        assert!(said.contains(answer), "{said}");
    }
    let in_chat = challenge_from_menu(&mut club, ASH.in_dm_with(ELM), ELM.user).await;
    assert!(in_chat.only_for.is_none() && in_chat.button("Accept").is_some());
    club.say(MANAGER, "/server language:fa").await;
    assert!(challenge_from_menu(&mut club, ASH, CEDAR.user).await.button("قبول").is_some());
}

#[tokio::test]
async fn the_options_that_most_people_need_come_first() {
    let commands = Club::open().await.discord.state().slash_commands();
    let challenge = commands.iter().find(|command| command["name"] == "challenge").unwrap();
    let first: Vec<_> = items(challenge, "options")[..4].iter().map(|it| &it["name"]).collect();
    assert_eq!(json!(first), json!(["opponent", "time", "level", "anywhere"]));
}

#[tokio::test]
async fn every_screen_under_more_leads_back_to_the_board() {
    let mut club = Club::playing("").await;
    let board = club.say(ASH.at(11), "/board").await;
    for path in [&["More"][..], &["Wall"], &["More", "Resign"], &["More", "Walk on"], &["How to"]] {
        let mut screen = board.clone();
        for label in path.iter().chain(&["Back"]) {
            screen = club.press_on(ASH, &screen, label).await;
        }
        assert_eq!(
            (screen.id, &screen.content, &screen.rows),
            (board.id, &board.content, &board.rows)
        );
    }
    let moved = club.press_on(ASH, &board, "⬆️").await;
    assert!(club.press_on(ASH, &moved, "Show board").await.button("More").is_some());
    for command in ["/plan", "/plan line:e8 e3"] {
        let plans = club.say(ASH, command).await;
        assert!(club.press_on(ASH, &plans, "Back").await.button("More").is_some());
    }
}
