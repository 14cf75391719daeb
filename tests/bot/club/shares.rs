//! Nobody can keep the computer or the slow work to themselves.

use tokio_util::sync::CancellationToken;

use crate::{
    fake::{Fault, Kind, Origin, State},
    harness::*,
};

#[tokio::test]
async fn other_people_do_not_wait_behind_one_persons_games_against_the_computer() {
    let mut club = Club::open().await;
    let challengers = (20..40).map(|channel| (CEDAR.at(channel), 5));
    for (who, level) in challengers.chain([(BIRCH.at(11), 5), (ASH, 1)]) {
        let line = format!("/challenge level:{level} first:opponent");
        club.discord.answer(&typed(&club.discord, who, &line)).await;
    }
    let moves_against = |state: &State, who: Origin| {
        let moves = state.log.iter().filter(|m| m.is_edit || m.answers.is_none());
        moves.filter(|m| m.content.contains(&format!("<@{}>", who.user))).count()
    };
    let served_first = |state: &State| {
        let both = moves_against(state, ASH) == 1 && moves_against(state, BIRCH) == 1;
        both.then(|| moves_against(state, CEDAR))
    };
    assert!(club.discord.until("both moves", served_first).await < 10);
    club.stop().await;
}

#[tokio::test]
async fn someone_who_has_used_their_share_of_slow_work_is_refused_alone() {
    let mut club = Club::open().await;
    club.win(ASH, BIRCH, "").await;
    club.say(ASH, "/challenge level:1 first:me size:5").await;
    // A job starts only once its deferral is answered.
    let (release, before) = (CancellationToken::new(), club.calls(Kind::Callback));
    club.discord.fail(Kind::Callback, Fault::Held(release.clone()), 3);
    let hints = [(); 3].map(|()| typed(&club.discord, ASH, "/hint"));
    let all_held = |state: &State| {
        let callbacks = state.calls.iter().filter(|call| call.kind == Kind::Callback);
        (callbacks.count() == before + 3).then_some(())
    };
    club.discord.until("three deferrals", all_held).await;

    let refused = club.discord.answer(&typed(&club.discord, ASH, "/review")).await.unwrap();
    assert_eq!(
        refused.content,
        "I am still working on 3 of your requests. Ask again when one of them is answered."
    );
    // Waiting here for the pictures could outlast the held deferrals on a busy machine.
    let others = ["/replay", "/review"].map(|line| typed(&club.discord, BIRCH, line));
    for asked in &others {
        club.discord.answer(asked).await;
    }
    release.cancel();
    for asked in &others {
        assert!(!club.conclude(asked).await.files.is_empty());
    }
    for hint in &hints {
        assert!(club.conclude(hint).await.content.starts_with("Try "));
    }
    assert!(club.say(ASH, "/hint").await.content.starts_with("Try "));
}
