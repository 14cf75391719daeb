//! Lists, open challenges and threads.

use insta::assert_snapshot;
use serde_json::json;

use crate::{
    fake::{Fault, Kind, Origin, Thread},
    harness::*,
};

#[tokio::test]
async fn games_lists_those_that_wait_first_in_pages() {
    let mut club = Club::open().await;
    for user in 1..=7 {
        club.begin(Origin::new(user, "guest"), ASH, "").await;
    }
    club.begin(ASH, BIRCH, "time:none").await;
    club.begin(ASH.at(11), CEDAR, "time:1h").await;
    club.say(DATE, "/challenge opponent:@ash").await;
    club.say(ASH.in_server(2), "/challenge").await;
    club.transcript();
    club.say(ASH.in_dm(), "/games").await;
    club.press(ASH.in_dm(), "▶️").await;
    club.say(ASH, "/games").await;
    club.press(ASH, "your answer").await;
    club.press(ASH, "Accept").await;
    club.say(ELM, "/games").await;
    let transcript = club.transcript();
    // A lot decides how the last game begins.
    assert_snapshot!(transcript.split("ash presses [Accept]").next().unwrap());
    assert_eq!(club.game(10)["status"], "active");
}

#[tokio::test]
async fn an_ambiguous_command_is_carried_out_once_the_game_is_chosen() {
    let mut club = Club::playing("").await;
    club.begin(ASH, CEDAR, "").await;
    club.transcript();
    let question = club.say(ASH, "/wall at:c3").await;
    club.restart().await;
    club.press(ASH, "cedar").await;
    club.press_on(ASH, &question, "cedar").await;
    club.say(ASH, "/plan line:e2 e8 e3").await;
    club.press(ASH, "1 ·").await;
    assert_snapshot!(club.transcript());
    assert_eq!([&club.game(1)["moves"], &club.game(2)["moves"]], [&json!([]), &json!(["c3h"])]);
}

#[tokio::test]
async fn an_open_challenge_goes_to_the_first_who_accepts() {
    let mut club = Club::open().await;
    let open = club.say(ASH, "/challenge first:opponent").await;
    for who in [ASH, CEDAR, BIRCH] {
        club.press_on(who, &open, "Accept").await;
    }
    assert_snapshot!(club.transcript());
    assert_eq!(club.game(1)["players"], json!(["1003", "1001"]));
}

#[tokio::test]
async fn a_game_lives_in_its_thread_until_that_is_locked() {
    let mut club = Club::open().await;
    club.say(MANAGER, "/server threads:true").await;
    club.begin(ASH, BIRCH, "").await;
    assert_eq!(club.discord.state().threads[&700].name, "Daliz 1: ash, birch");
    club.press(ASH, "⬆️").await;
    // An archived thread takes new messages, but no edits.
    club.discord.fail(Kind::Edit, Fault::Error(400, 50083), 1);
    club.press(BIRCH, "⬇️").await;
    club.say(ASH, "/move to:up").await;
    club.discord.state().closed_channels.insert(700, (403, 160_005));
    club.say(BIRCH.in_dm(), "/move to:down").await;
    assert_snapshot!(club.transcript());
}

#[tokio::test]
async fn without_a_thread_the_game_stays_in_the_channel() {
    let mut club = Club::open().await;
    club.discord.fail(Kind::Thread, Fault::Error(403, 50013), 1);
    club.begin(ASH, BIRCH, "thread:true").await;
    club.say(ASH, "/move to:up").await;
    assert_snapshot!(club.transcript());

    club.discord.state().threads.insert(77, Thread::new("someone's thread", 10, ELM.user));
    assert_eq!(club.begin(CEDAR.at(77), DATE, "thread:true").await.notified, [CEDAR.user]);
    assert_eq!(club.calls(Kind::Thread), 1);
}

#[tokio::test]
async fn skip_goes_round_the_waiting_games_without_moving() {
    let mut club = Club::playing("time:2d").await;
    club.begin(ASH, CEDAR, "time:1d").await;
    club.begin(ELM, ASH, "").await;
    club.say(DATE, "/challenge opponent:@ash").await;
    club.say(ASH, "/games").await;
    club.transcript();
    let first = club.press(ASH, "Next game").await;
    for _ in 0..3 {
        assert_eq!(club.press(ASH, "Skip").await.id, first.id);
    }
    assert_snapshot!(club.transcript());
    assert!((1..=3).all(|game| club.game(game)["moves"] == json!([])));

    for label in ["More", "Analyse", "Back to game", "Skip"] {
        assert_eq!(club.press(ASH, label).await.id, first.id, "{label}");
    }
    let invitation = club.press(ASH, "Skip").await;
    club.say(ASH, "/move to:up game:2").await;
    let own = club.say(DATE, "/board").await;
    club.press_on(DATE, &own, "Cancel").await;
    let last = club.press_on(ASH, &invitation, "Skip").await;
    assert!(last.content.contains("Game 1") && last.button("Skip").is_none(), "{last:?}");
    club.say(ASH, "/move to:up game:1").await;
    let none = club.press_on(ASH, &invitation, "Skip").await;
    assert!(none.button("Open games").is_some(), "{none:?}");
}

/// Ash has beaten birch in game 1, and then left 29 games against cedar unplayed.
async fn with_thirty_finished_games() -> Club {
    let mut club = Club::open().await;
    club.win(ASH, BIRCH, "").await;
    for _ in 0..29 {
        club.wait("1m").await;
        club.begin(ASH, CEDAR, "size:5").await;
        club.say(ASH, "/resign").await;
        club.press(ASH, "Resign").await;
    }
    club.transcript();
    club
}

#[tokio::test]
async fn finished_games_are_found_back_to_the_first() {
    let mut club = with_thirty_finished_games().await;
    let list = club.say(ASH, "/games").await;
    for label in ["Finished games", "⏭️", "1 · birch", "Back", "◀️"] {
        assert_eq!(club.press(ASH, label).await.id, list.id, "{label}");
    }
    club.say(ASH, "/games show:finished opponent:@birch").await;
    club.press(ASH, "Open games").await;
    club.say(ASH, "/games show:finished opponent:@date").await;
    club.say(ASH.in_server(2), "/games show:finished").await;
    club.say(BIRCH, "/settings language:fa").await;
    club.say(BIRCH.in_dm(), "/games show:finished").await;
    assert_snapshot!(club.transcript());

    club.say(ASH, "/games show:finished opponent:@birch").await;
    let game = club.press(ASH, "1 · birch").await;
    assert!(club.press_on(ASH, &game, "Review").await.content.contains("Who was winning"));
    assert!(club.press_on(ASH, &game, "Analyse").await.content.contains("of game 1."));
    for (who, command) in
        [(ASH, "review"), (ASH, "replay"), (ASH, "analyse"), (MANAGER, "admin result")]
    {
        let found = club.discord.suggest(who, command, &[("game", "BIR")]).await;
        assert_eq!(Vec::from_iter(found.iter().map(|[_, value]| value)), ["1"], "{command}");
    }
}

#[tokio::test]
async fn an_opponent_narrows_the_list_but_never_reveals_a_stranger() {
    let mut club = Club::playing("").await;
    club.begin(ASH, CEDAR, "").await;
    let list = club.say(ASH, "/games opponent:@cedar").await.content;
    assert!(list.contains("**2**") && !list.contains("**1**"), "{list}");

    for who in [DATE, ELM] {
        club.say(who.in_dm(), "/challenge anywhere:true").await;
    }
    let list = async |club: &mut Club, options| club.say(DATE.in_dm(), options).await.content;
    assert!(list(&mut club, "/games").await.contains("**3**"));
    assert!(list(&mut club, "/games opponent:@elm").await.contains("no open game"));
    club.say(DATE.in_dm(), "/resign").await;
    club.press(DATE.in_dm(), "Resign").await;
    assert!(list(&mut club, "/games show:finished").await.contains("Game 3"));
    assert!(list(&mut club, "/games show:finished opponent:@elm").await.contains("no game"));
}
