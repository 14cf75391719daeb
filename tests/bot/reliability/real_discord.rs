//! What Discord does that its routes' documentation does not promise: limits that no header
//! announces, mentions that reach nobody, and a flagged bot.

use serde_json::json;
use tokio_util::sync::CancellationToken;

use crate::{
    club::tournaments::{ORGANISER, play_round, running, started},
    fake::{BOT, Fault, Kind, Origin, Posted, Thread},
    harness::*,
};

fn boards(club: &Club, channel: u64) -> Vec<Posted> {
    club.discord.state().visible_in(channel).into_iter().filter(|it| !it.files.is_empty()).collect()
}

async fn start_tournament(format: &str, players: u64) -> Club {
    let mut club = Club::open().await;
    let posted =
        club.say(ORGANISER, &format!("/tournament create name:Cup size:5 format:{format}")).await;
    for user in 2000..2000 + players {
        club.press_on(Origin::new(user, "player"), &posted, "Join").await;
    }
    club.wait("2s").await;
    club.press_on(ORGANISER, &posted, "Start").await;
    club
}

/// The numbers of running games with a board, and of those with a deadline.
fn boards_and_clocks(club: &Club) -> (usize, usize) {
    let threads: Vec<_> = club.discord.state().threads.keys().copied().collect();
    let shown = threads.into_iter().filter(|&thread| !boards(club, thread).is_empty()).count();
    (shown, running(club).iter().filter(|game| !game["deadline"].is_null()).count())
}

#[tokio::test]
async fn large_tournaments_start_within_the_limit_on_threads_and_no_clock_runs_before_its_board() {
    for (format, players, games) in [("round-robin", 12, 66), ("swiss", 128, 64)] {
        let mut club = start_tournament(format, players).await;
        club.tick(10).await;
        assert_eq!(boards_and_clocks(&club), (40, 40));

        // Neither this server's other games nor another server's wait for the tournament.
        for server in [1, 2] {
            club.begin(ASH.in_server(server), BIRCH.in_server(server), "thread:true").await;
        }
        assert_eq!(boards_and_clocks(&club), (42, 42));

        club.wait("5m").await;
        club.tick(20).await;
        assert_eq!(boards_and_clocks(&club), (games + 2, games + 2));
        assert_eq!([Kind::Thread, Kind::ListThreads].map(|kind| club.calls(kind)), [games + 2, 0]);
        let left = club.discord.state().visible_in(10);
        assert!(left.iter().all(|it| !it.content.contains("started a thread")), "{left:?}");
    }
}

#[tokio::test]
async fn a_long_wait_for_threads_is_obeyed_and_a_casual_game_begins_in_its_channel() {
    let mut club = Club::open().await;
    club.discord.fail(Kind::Thread, Fault::Limited { seconds: 250.0, global: false }, 1);
    club.begin(ASH, BIRCH, "thread:true").await;
    assert_eq!((boards(&club, 10).len(), club.time_left(1)), (1, 3 * 86400));

    let posted = club.say(ORGANISER.at(11), "/tournament create name:Cup format:knockout").await;
    for who in [ASH, BIRCH, CEDAR] {
        club.press_on(who, &posted, "Join").await;
    }
    club.press_on(ORGANISER, &posted, "Start").await;
    club.wait("4m").await;
    assert_eq!((club.calls(Kind::Thread), &club.game(2)["deadline"]), (1, &json!(null)));
    club.wait("20s").await;
    assert_eq!((club.calls(Kind::Thread), club.time_left(2)), (2, 3 * 86400));
    assert_eq!(club.calls(Kind::ListThreads), 0);
}

#[tokio::test]
async fn a_move_by_button_is_one_ordinary_message_whatever_becomes_of_its_request() {
    let limited = Fault::Limited { seconds: 0.5, global: false };
    for fault in [None, Some(Fault::LostAnswer), Some(Fault::Error(500, 0)), Some(limited)] {
        let mut club = Club::playing("").await;
        club.tick(2).await;
        let (before, is_limited) = (club.said(), matches!(fault, Some(Fault::Limited { .. })));
        if let Some(fault) = fault {
            club.discord.fail(Kind::Post, fault, 1);
        }
        club.press(ASH, "⬆️").await;
        club.tick(12).await;
        let left = boards(&club, 10);
        assert!(left.len() == 1 && left[0].content.contains("e2"), "{left:?}");
        assert_eq!(club.notified_in(BIRCH, before), [10]);
        // Only a route that is used up leaves the board to a follow-up.
        assert_eq!(left[0].replies_to.is_some(), is_limited);
    }
}

#[tokio::test]
async fn a_slow_follow_up_is_not_repeated_by_the_outbox() {
    let mut club = Club::playing("").await;
    club.begin(CEDAR.at(11), DATE.at(11), "").await;
    let (before, board, gate) =
        (club.said(), boards(&club, 10).remove(0), CancellationToken::new());
    let webhooks = club.calls(Kind::Webhook);
    club.discord.fail(Kind::Webhook, Fault::Held(gate.clone()), 1);
    let no_posts = Origin { bot_permissions: 0, ..ASH };
    let press = club.discord.press(no_posts, &board, board.button("⬆️").unwrap());
    let count = |state: &crate::fake::State| {
        state.calls.iter().filter(|it| it.kind == Kind::Webhook).count()
    };
    club.discord.until("the follow-up", |state| (count(state) > webhooks).then_some(())).await;
    // The outbox takes the job after its grace. A later notice in another channel shows that it has.
    club.clock.advance(duration("11s"));
    club.discord.answer(&typed(&club.discord, CEDAR.in_dm(), "/move to:up")).await;
    club.discord
        .until("the later notice", |state| {
            state
                .log
                .iter()
                .any(|it| it.channel == 11 && it.content.contains("moved"))
                .then_some(())
        })
        .await;
    gate.cancel();
    club.conclude(&press).await;
    club.tick(12).await;
    assert_eq!((boards(&club, 10).len(), club.notified_in(BIRCH, before)), (1, vec![10]));
}

#[tokio::test]
async fn in_a_chat_a_move_appears_after_a_429_and_after_a_failure() {
    let (ash, birch) = (ASH.in_dm_with(BIRCH), BIRCH.in_dm_with(ASH));
    let limited = Fault::Limited { seconds: 0.5, global: false };
    for (fault, told_in) in [(limited, ash.channel), (Fault::Error(500, 0), BIRCH.in_dm().channel)]
    {
        let mut club = Club::installed_by(&[ASH]).await;
        let board = club.begin(ash, birch, "").await;
        let before = club.said();
        club.discord.fail(Kind::Webhook, fault, 1);
        club.press_on(ash, &board, "⬆️").await;
        club.tick(3).await;
        let left = boards(&club, ash.channel);
        assert!(left.len() == 1 && left[0].content.contains("e2"), "{left:?}");
        assert_eq!(club.notified_in(BIRCH, before), [told_in]);
        assert!(club.time_left(1) > 3 * 86400 - 5);
    }
}

fn private_thread(club: &Club, members: &[u64]) {
    let thread = Thread {
        is_private: true,
        members: members.to_vec(),
        ..Thread::new("hidden", 10, ASH.user)
    };
    club.discord.state().threads.insert(55, thread);
}

#[tokio::test]
async fn in_a_private_thread_or_a_forum_post_news_is_an_ordinary_message() {
    for is_private in [true, false] {
        let mut club = Club::open().await;
        if is_private {
            private_thread(&club, &[ASH.user, BIRCH.user, BOT]);
        } else {
            club.discord.state().forums.insert(12);
            club.discord.state().threads.insert(55, Thread::new("post", 12, ASH.user));
        }
        club.say(ASH.at(55), "/challenge opponent:@birch first:me").await;
        club.press(BIRCH, "Accept").await;
        club.say(ASH.at(55), "/move to:up").await;
        assert_eq!([ASH, BIRCH].map(|who| club.notified_in(who, 0)), [vec![55], vec![55, 55]]);
        assert_eq!((club.seen_by(ASH.at(55)).len(), club.time_left(1)), (1, 3 * 86400));
        assert_eq!(club.calls(Kind::Channel), usize::from(!is_private));
    }
}

#[tokio::test]
async fn a_reply_in_a_private_thread_tells_nobody_and_an_outsider_is_not_invited() {
    let mut club = Club::open().await;
    for (members, cause) in
        [([ASH.user, BOT], "is not in this private"), ([ASH.user, BIRCH.user], "Mention me")]
    {
        private_thread(&club, &members);
        let refusal = club.say(ASH.at(55), "/challenge opponent:@birch").await;
        assert!(refusal.only_for.is_some() && refusal.content.contains(cause), "{refusal:?}");
    }
    // An open challenge is for those who see it, and the bot can still reply to them.
    club.say(ASH.at(55), "/challenge first:me").await;
    club.press(BIRCH, "Accept").await;
    club.say(ASH.at(55), "/move to:up").await;
    club.wait("4d").await;
    assert_eq!((boards(&club, 55).len(), &club.game(1)["deadline"]), (1, &json!(null)));
    club.say(BIRCH.at(55), "/board").await;
    assert_eq!(club.time_left(1), 3 * 86400);
}

#[tokio::test]
async fn a_flagged_bot_tells_its_operator_and_blames_no_player() {
    let mut club = Club::playing("").await;
    let flagged = |club: &Club| process::run(club.folder.path(), "status").out.contains("20026");
    club.say(BIRCH, "/settings dm:true").await;
    club.discord.state().is_flagged = true;
    let before = club.said();
    club.say(ASH, "/move to:up").await;
    assert_eq!(club.told_in(BIRCH, before), [10]);
    assert!(club.say(CEDAR, "/challenge anywhere:true").await.content.contains("not the cause"));
    club.tick(1).await;
    assert_eq!((flagged(&club), club.calls(Kind::OpenDm)), (true, 1));

    club.discord.state().is_flagged = false;
    club.wait("10m").await;
    let before = club.said();
    club.play(&[BIRCH, ASH], "e8 e3").await;
    club.tick(1).await;
    assert_eq!((club.told_in(BIRCH, before), flagged(&club)), (vec![BIRCH.in_dm().channel], false));
}

#[tokio::test]
async fn new_dms_are_opened_at_most_thirty_a_minute() {
    let mut club = Club::open().await;
    let posted = club.say(ORGANISER, "/tournament create name:Cup size:5 format:swiss").await;
    for user in 2000..2034 {
        let player = Origin::new(user, "player");
        club.say(player, "/settings dm:true").await;
        club.press_on(player, &posted, "Join").await;
    }
    club.press_on(ORGANISER, &posted, "Start").await;
    club.tick(15).await;
    assert_eq!(club.calls(Kind::OpenDm), 30);
    club.wait("1m").await;
    club.tick(2).await;
    assert_eq!(club.calls(Kind::OpenDm), 34);
    assert!(running(&club).iter().all(|game| !game["deadline"].is_null()));
}

#[tokio::test]
async fn what_an_interaction_says_of_permissions_and_uploads_is_heeded() {
    let mut club = Club::playing("").await;
    club.discord.state().channel_permissions.insert(12, 1 << 10);
    let refusal = club.say(MANAGER, "/server channel:12 language:fa").await.content;
    assert!(refusal.contains("cannot post in <#12>"), "{refusal}");
    assert!(!club.say(MANAGER, "/server").await.content.contains("<#12>"));

    assert!(club.say(MANAGER, "/server channel:13").await.content.contains("<#13>"));
    assert!(club.discord.state().visible_in(13).is_empty());

    let admin = club.discord.state().commands.iter().find(|it| it["name"] == "admin").cloned();
    assert_eq!(admin.unwrap()["default_member_permissions"], "32");

    club.discord.state().upload_limit = Some(100);
    let export = club.say(MANAGER, "/admin export").await;
    assert!(export.files.is_empty() && export.content.contains("daliz export"), "{export:?}");
}

#[tokio::test]
async fn a_result_that_both_the_channel_and_the_champions_dm_refuse_is_given_up() {
    let mut club = started("format:knockout", &[ASH, BIRCH, CEDAR]).await;
    play_round(&mut club).await;
    for who in [ASH, BIRCH, CEDAR] {
        club.say(who, "/settings dm:true").await;
    }
    let blocked_by_automod = Fault::Error(400, 200_000);
    club.discord.fail(Kind::Post, blocked_by_automod, 100);
    let before = club.calls(Kind::Post);
    play_round(&mut club).await;
    club.tick(20).await;
    assert!(running(&club).is_empty());
    assert!((2..10).contains(&(club.calls(Kind::Post) - before)), "{}", club.calls(Kind::Post));
}
