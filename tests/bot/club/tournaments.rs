//! Tournaments, from the organiser's command to the champion.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::{
    fake::{BOT, Fault, Kind, MANAGE_ROLES, Origin, Posted, Role, items},
    harness::*,
    pictures::check_file,
};

pub const MANAGE_EVENTS: u64 = 1 << 33;
pub const ORGANISER: Origin = Origin { permissions: MANAGE_EVENTS, ..ELM };

pub fn exported(club: &Club) -> Vec<Value> {
    let printed = process::run(club.folder.path(), "export --tournaments");
    assert_eq!(printed.code, Some(0), "{}", printed.err);
    printed.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn running(club: &Club) -> Vec<Value> {
    let mut games = process::export(club.folder.path());
    games.retain(|game| game["status"] == "active");
    games
}

pub fn player(game: &Value, seat: usize) -> Origin {
    let user = game["players"][seat].as_str().unwrap().parse().unwrap();
    PEOPLE.into_iter().find(|person| person.user == user).unwrap_or(Origin::new(user, "player"))
}

pub async fn create(club: &mut Club, by: Origin, options: &str, players: &[Origin]) -> Posted {
    let posted = club.say(by, &format!("/tournament create size:5 {options}")).await;
    for &who in players {
        club.press_on(who, &posted, "Join").await;
        club.tick(1).await;
    }
    club.transcript();
    posted
}

pub async fn started(options: &str, players: &[Origin]) -> Club {
    let mut club = Club::open().await;
    let posted = create(&mut club, ORGANISER, &format!("name:Yalda {options}"), players).await;
    club.press_on(ORGANISER, &posted, "Start").await;
    club.tick(3).await;
    club
}

/// Each player of a new game makes one move.
pub async fn open_game(club: &mut Club, game: &Value) {
    for (seat, way) in ["up", "down"].into_iter().enumerate() {
        club.say(player(game, seat), &format!("/move to:{way} game:{}", game["id"])).await;
    }
}

/// In each running game, both move and the player with the higher id resigns.
pub async fn play_round(club: &mut Club) {
    for game in running(club) {
        open_game(club, &game).await;
        let loser = [0, 1].map(|seat| player(&game, seat)).into_iter().max_by_key(|it| it.user);
        let loser = loser.unwrap();
        let question = club.say(loser, &format!("/resign game:{}", game["id"])).await;
        club.press_on(loser, &question, "Resign").await;
        club.tick(1).await;
    }
    club.tick(2).await;
}

pub fn table(club: &Club) -> Value {
    let line = |it: &Value| json!([it["player"], it["rank"], it["points"]]);
    items(exported(club).last().unwrap(), "standings").iter().map(line).collect()
}

/// What everyone can see in the tournament's channel.
pub fn channel(club: &Club) -> Vec<Posted> {
    let mut messages = club.discord.state().messages.clone();
    messages.retain(|it| it.channel == ASH.channel && !it.deleted && it.only_for.is_none());
    messages
}

fn check_picture(club: &Club, name: &str) {
    check_file(&format!("tests/bot/pictures/{name}.png"), channel(club)[0].files[0].bytes.to_vec());
}

#[tokio::test]
async fn a_round_robin_from_start_to_champion() {
    let mut club = started("format:round-robin", &[ASH, BIRCH, CEDAR, DATE]).await;
    assert_eq!(running(&club).len(), 6);
    assert_eq!(club.discord.state().threads.len(), 6);
    let notified: Vec<_> =
        club.discord.state().log.iter().flat_map(|it| it.notified.clone()).collect();
    assert_eq!(notified, [1001, 1002, 1003, 1004], "once each, not once a game");
    assert!(running(&club).iter().all(|game| !game["deadline"].is_null() && game["round"] == 1));
    let games = club.say(ASH, "/games").await.content;
    assert_eq!(games.matches("Yalda").count(), 3, "{games}");
    let before: Vec<_> = channel(&club).into_iter().map(|it| it.content).collect();

    play_round(&mut club).await;
    assert_eq!(exported(&club)[0]["status"], "finished");
    assert_eq!(
        table(&club),
        json!([["1001", 1, 3.0], ["1002", 2, 2.0], ["1003", 3, 1.0], ["1004", 4, 0.0]])
    );
    check_picture(&club, "cross-table");
    let left = channel(&club);
    assert_eq!(left.len(), 2, "the standings and the champion: {left:?}");
    assert_eq!((left[0].files.len(), &left[1].notified), (1, &vec![ASH.user]));
    let messages = [before, left.into_iter().map(|it| it.content).collect()].concat();
    assert_snapshot!(messages.join("\n--\n"));
}

#[tokio::test]
async fn a_swiss_pairs_each_round_when_the_last_has_ended() {
    let mut club = started("format:swiss rounds:3", &PEOPLE).await;
    for round in 1..=3 {
        let games = running(&club);
        assert!(games.len() == 2 && games.iter().all(|game| game["round"] == round), "{games:?}");
        let notices: Vec<_> =
            channel(&club).into_iter().filter(|it| it.notified.len() == 5).collect();
        assert!(notices.len() == 1 && notices[0].content.contains("bye"), "{notices:?}");
        club.restart().await;
        play_round(&mut club).await;
    }
    check_picture(&club, "swiss");
    assert_eq!(table(&club)[0], json!(["1001", 1, 3.0]));
    assert_eq!(exported(&club)[0]["status"], "finished");
}

#[tokio::test]
async fn a_knockout_is_seeded_by_rating() {
    let mut club = Club::open().await;
    club.win(CEDAR, ASH, "").await;
    let posted =
        create(&mut club, ORGANISER, "name:Cup format:knockout", &[ASH, BIRCH, CEDAR]).await;
    club.press_on(ORGANISER, &posted, "Start").await;
    club.tick(2).await;
    let first = running(&club);
    assert!(first.len() == 1 && !items(&first[0], "players").contains(&json!("1003")), "{first:?}");
    play_round(&mut club).await;
    play_round(&mut club).await;
    assert_eq!(items(&exported(&club)[0], "standings")[0]["player"], "1001");
    let standings = channel(&club).into_iter().find(|it| it.id == posted.id).unwrap();
    check_file("tests/bot/pictures/bracket.png", standings.files[0].bytes.to_vec());
}

#[tokio::test]
async fn a_player_who_never_comes_is_withdrawn_and_nobody_is_rated() {
    let mut club = started("format:round-robin time:1d+1h", &[ASH, BIRCH, CEDAR]).await;
    for game in running(&club) {
        let seats = [0, 1].map(|seat| player(&game, seat));
        for (who, way) in
            seats.into_iter().zip(["up", "down"]).take_while(|it| it.0.user != CEDAR.user)
        {
            club.wait("1h").await;
            club.say(who, &format!("/move to:{way} game:{}", game["id"])).await;
        }
    }
    club.wait("21h").await;
    club.tick(3).await;
    let games = process::export(club.folder.path());
    assert_eq!(games.iter().filter(|game| game["reason"] == "forfeit").count(), 2, "{games:?}");
    assert_eq!(running(&club).len(), 1);
    // She finished no game, so she is struck from everyone's score.
    assert_eq!(table(&club), json!([["1001", 1, 0.0], ["1002", 1, 0.0], ["1003", 3, 0.0]]));
    assert!(club.say(ASH, "/leaderboard").await.only_for.is_some(), "nobody has a rating");
    assert_eq!(told_they_are_out(&club), [(ASH.channel, vec![CEDAR.user])]);
}

/// Where each such message went, and whom it notified.
fn told_they_are_out(club: &Club) -> Vec<(u64, Vec<u64>)> {
    let mut told = club.discord.state().log.clone();
    told.retain(|it| it.content.contains("you are out of"));
    told.into_iter().map(|it| (it.channel, it.notified)).collect()
}

#[tokio::test]
async fn a_player_who_has_moved_elsewhere_forfeits_only_the_missed_game() {
    let mut club = started("format:round-robin time:1d+1h", &[ASH, BIRCH, CEDAR]).await;
    let games = running(&club);
    club.wait("12h").await;
    for game in &games[1..] {
        open_game(&mut club, game).await;
    }
    club.wait("750m").await;
    club.tick(3).await;
    assert_eq!((&club.game(1)["reason"], running(&club).len()), (&json!("forfeit"), 2));
    assert!(items(&exported(&club)[0], "standings").iter().all(|it| it["withdrawn"] == false));
    assert_eq!(table(&club)[0], json!([games[0]["players"][1], 1, 1.0]));
    assert_eq!(told_they_are_out(&club), []);
}

#[tokio::test]
async fn a_banned_player_is_told_by_dm_if_they_chose_that() {
    let mut club = started("format:swiss", &PEOPLE).await;
    club.say(ASH, "/settings dm:true").await;
    for name in ["ash", "birch"] {
        club.say(MANAGER.at(11), &format!("/admin ban player:@{name}")).await;
        club.press(MANAGER.at(11), "Confirm").await;
        club.tick(3).await;
    }
    let told = [(ASH.in_dm().channel, vec![ASH.user]), (BIRCH.channel, vec![BIRCH.user])];
    assert_eq!(told_they_are_out(&club), told);
}

#[tokio::test]
async fn the_title_passes_over_a_leader_who_never_moved() {
    let mut club = started("format:round-robin", &[ASH, BIRCH, CEDAR]).await;
    for (game, loser) in [(1, BIRCH), (2, CEDAR)] {
        club.say(loser, &format!("/resign game:{game}")).await;
        club.press(loser, "Resign").await;
    }
    play_round(&mut club).await;
    assert_eq!(table(&club)[0], json!(["1001", 1, 2.0]));
    let end = channel(&club).pop().unwrap();
    assert!(
        end.notified == [BIRCH.user] && end.content.contains("<@1001> made no move"),
        "{end:?}"
    );
}

#[tokio::test]
async fn a_swiss_says_why_it_has_fewer_rounds() {
    let mut club = started("format:swiss rounds:9", &[ASH, BIRCH, CEDAR, DATE]).await;
    assert!(channel(&club)[0].content.contains("3 rounds instead of 9"));
    let game = running(&club).remove(0);
    for seat in [0, 1] {
        club.say(player(&game, seat), "/tournament show").await;
        club.press(player(&game, seat), "Withdraw").await;
        club.press(player(&game, seat), "Confirm").await;
    }
    play_round(&mut club).await;
    let end = channel(&club).pop().unwrap().content;
    assert!(end.contains("after round 1 of 3: after 2 withdrawals"), "{end}");
}

#[tokio::test]
async fn leaving_in_any_way_holds_up_no_round() {
    let mut club = started("format:swiss", &PEOPLE).await;
    club.say(ASH, "/tournament withdraw").await;
    club.press(ASH, "Confirm").await;
    club.tick(2).await;
    club.say(BIRCH, "/forget").await;
    club.press(BIRCH, "Erase").await;
    club.tick(2).await;
    club.say(ORGANISER, "/tournament show").await;
    club.press(ORGANISER, "cedar").await;
    let removed = club.press(ORGANISER, "Confirm").await;
    assert!(removed.only_for.is_none() && removed.notified == [CEDAR.user], "{removed:?}");
    club.tick(2).await;
    for game in running(&club) {
        assert!([0, 1].iter().all(|&seat| player(&game, seat).user > CEDAR.user), "{game}");
    }
    play_round(&mut club).await;
    assert_eq!(exported(&club)[0]["status"], "finished");
    assert!(!exported(&club)[0].to_string().contains("1002"));
    assert!(channel(&club)[0].content.contains("(erased player)"));
}

#[tokio::test]
async fn it_starts_by_itself_or_is_called_off() {
    let mut club = Club::open().await;
    create(&mut club, ORGANISER, "name:Full format:swiss starts:2d", &[ASH, BIRCH, CEDAR]).await;
    create(&mut club, ORGANISER, "name:Thin format:swiss starts:۲ روز", &[ASH, BIRCH]).await;
    club.wait("47h").await;
    assert!(exported(&club).iter().all(|it| it["status"] == "open"));
    club.stop_for("2h").await;
    club.wait("1m").await;
    let statuses: Vec<_> = exported(&club).iter().map(|it| it["status"].clone()).collect();
    assert_eq!(statuses, ["running", "cancelled"]);
    assert!(channel(&club).iter().any(|it| it.content.contains("fewer than 3")));
}

#[tokio::test]
async fn every_refusal_says_why() {
    let mut club = Club::open().await;
    club.say(ASH, "/tournament show").await;
    club.say(ASH, "/tournament create name:Cup format:swiss").await;
    for options in ["time:none", "rounds:3", "starts:soon", "starts:999d"] {
        club.say(ORGANISER, &format!("/tournament create name:Cup format:knockout {options}"))
            .await;
    }
    let long = format!("/tournament create format:swiss name:{}", "x".repeat(61));
    club.say(ORGANISER, &long).await;
    let line = "/tournament create format:round-robin name:**@everyone** <@1003> [a](b)";
    let posted = club.say(ORGANISER, line).await;
    let mut script = club.transcript();
    for who in [ASH, BIRCH] {
        club.press_on(who, &posted, "Join").await;
    }
    club.transcript();
    for (who, label) in [(ASH, "Join"), (CEDAR, "Leave"), (ASH, "Start"), (ORGANISER, "Start")] {
        club.press_on(who, &posted, label).await;
    }
    club.press_on(ASH.in_server(2), &posted, "Join").await;
    club.say(ASH, "/tournament cancel").await;
    club.say(ASH, "/tournament remove player:@birch").await;
    club.say(ASH, "/tournament show tournament:Cup").await;
    script += &club.transcript();
    club.press_on(CEDAR, &posted, "Join").await;
    club.press_on(ORGANISER, &posted, "Start").await;
    club.tick(2).await;
    club.transcript();
    for (who, label) in [(DATE, "Join"), (ASH, "Leave"), (ORGANISER, "Start")] {
        club.press_on(who, &posted, label).await;
    }
    let first = player(&running(&club)[0], 0);
    for line in ["/draw game:1", "/takeback game:1"] {
        club.say(first, line).await;
    }
    assert_snapshot!(script + &club.transcript());
    assert_eq!(running(&club).len(), 3);
}

#[tokio::test]
async fn cancelling_ends_its_games_and_asks_only_an_organiser() {
    let mut club = started("format:round-robin", &[ASH, BIRCH, CEDAR]).await;
    let standings = channel(&club).remove(0);
    let more = club.press_on(ASH, &standings, "More").await;
    assert!(more.button("Withdraw").is_some() && more.button("Cancel tournament").is_none());
    club.press_on(ORGANISER, &standings, "More").await;
    let question = club.press(ORGANISER, "Cancel tournament").await;
    club.press_on(ELM, &question, "Confirm").await;
    assert_eq!(running(&club).len(), 3, "the permission was taken away meanwhile");
    club.press_on(ORGANISER, &question, "Confirm").await;
    assert_eq!((running(&club).len(), &exported(&club)[0]["status"]), (0, &json!("cancelled")));
}

#[tokio::test]
async fn the_champions_role_is_checked_given_and_passed_on() {
    let mut club = Club::open().await;
    let [champion, moderator, staff, bots] = [70, 71, 72, 73];
    for (id, position, permissions) in
        [(champion, 2, 0), (moderator, 1, 2), (staff, 3, 0), (bots, 4, MANAGE_ROLES)]
    {
        club.discord.state().roles.all.insert(id, Role { position, permissions });
    }
    let giver = Origin { permissions: MANAGE_EVENTS | MANAGE_ROLES, ..ELM };
    let line = |role| format!("/tournament create name:Cup format:knockout role:{role}");
    assert!(club.say(giver, &line(moderator)).await.content.contains("no permissions"));
    assert!(club.say(giver, &line(champion)).await.content.contains("a role above it"));
    club.discord.state().roles.held.insert((ELM.user, staff));
    assert!(club.say(ORGANISER, &line(champion)).await.content.contains("Manage Roles"));

    let options = format!("name:Cup format:round-robin role:{champion}");
    let cases = [
        ([ASH, BIRCH, CEDAR], "I need Manage Roles", None),
        ([ASH, BIRCH, CEDAR], "has passed", Some(ASH.user)),
        ([BIRCH, CEDAR, DATE], "has passed", Some(BIRCH.user)),
        ([CEDAR, DATE, ELM], "now carries permissions", Some(BIRCH.user)),
    ];
    for (index, (players, said, holder)) in cases.into_iter().enumerate() {
        let posted = create(&mut club, giver, &options, &players).await;
        assert!(posted.content.contains("<@&70>") && posted.notified.is_empty());
        club.press_on(giver, &posted, "Start").await;
        if index == 3 {
            club.discord.state().roles.all.insert(champion, Role { position: 2, permissions: 8 });
        }
        play_round(&mut club).await;
        let end = channel(&club).pop().unwrap();
        assert!(end.content.contains(said), "{end:?}");
        let held = club.discord.state().roles.held.clone();
        let holders: Vec<_> = held.iter().filter(|it| it.1 == champion).map(|it| it.0).collect();
        assert_eq!(holders, Vec::from_iter(holder));
        club.discord.state().roles.held.insert((BOT, bots));
    }
}

#[tokio::test]
async fn deleted_standings_come_back_once() {
    let mut club = started("format:round-robin", &[ASH, BIRCH, CEDAR]).await;
    club.discord.state().messages[0].deleted = true;
    let mut answers_lost = 0;
    club.discord.fail_when(move |call| {
        answers_lost += usize::from(call.kind == Kind::Post && call.target == ASH.channel);
        (call.kind == Kind::Post && answers_lost == 1).then_some(Fault::LostAnswer)
    });
    play_round(&mut club).await;
    club.tick(10).await;
    let standings: Vec<_> = channel(&club).into_iter().filter(|it| !it.files.is_empty()).collect();
    assert!(standings.len() == 1 && standings[0].content.contains("Final"), "{standings:?}");
}

#[tokio::test]
async fn a_round_comes_by_dm_and_in_persian_to_those_who_ask() {
    let mut club = Club::open().await;
    club.say(MANAGER, "/server language:fa").await;
    club.say(ASH, "/settings dm:true").await;
    let posted = club.say(ORGANISER, "/tournament create name:جام یلدا format:swiss").await;
    for who in [ASH, BIRCH, CEDAR] {
        club.press_on(who, &posted, "ثبت‌نام").await;
    }
    club.press_on(ORGANISER, &posted, "شروع").await;
    club.tick(2).await;
    let mut told = club.discord.state().log.clone();
    told.retain(|it| !it.notified.is_empty());
    told.sort_by_key(|it| it.channel);
    let places: Vec<_> = told.iter().map(|it| (it.channel, it.notified.clone())).collect();
    assert_eq!(places, [(10, vec![1002, 1003]), (ASH.in_dm().channel, vec![1001])]);
    assert!(told.iter().all(|it| it.content.contains("دور ۱")), "{told:?}");
    assert!(!running(&club)[0]["deadline"].is_null());
}

#[tokio::test]
async fn a_damaged_tournament_stops_no_game() {
    let mut club = started("format:round-robin", &[ASH, BIRCH, CEDAR]).await;
    let shown = club.say(ASH, "/tournament show").await;
    let damage = sqlx::query("UPDATE tournaments SET schedule = '['");
    damage.execute(&mut club.sql().await).await.unwrap();
    let named = club.say(ASH, "/tournament show tournament:1").await;
    for refusal in [named, club.press_on(ASH, &shown, "Withdraw").await] {
        assert!(refusal.content.contains("is damaged"), "{refusal:?}");
    }
    club.wait("4d").await;
    assert_eq!(running(&club), Vec::<Value>::new());
    let export = process::run(club.folder.path(), "export --tournaments");
    assert!(export.code == Some(1) && export.err.contains("tournament 1"), "{}", export.err);
}

#[tokio::test]
async fn an_admin_changes_the_standings_but_no_pairing() {
    let mut club = started("format:swiss rounds:2", &[BIRCH, CEDAR, DATE, ELM]).await;
    play_round(&mut club).await;
    let (points, second_round) = (
        |club: &Club| {
            let standings = items(&exported(club)[0], "standings").to_vec();
            standings.iter().map(|it| it["points"].as_f64().unwrap()).sum::<f64>()
        },
        running(&club),
    );
    assert_eq!(points(&club), 2.0);
    club.say(MANAGER, "/admin annul game:1").await;
    club.press(MANAGER, "Confirm").await;
    assert_eq!((points(&club), &running(&club)), (1.0, &second_round));

    let winner = player(&second_round[0], 1).name;
    club.say(MANAGER, &format!("/admin end game:3 winner:@{winner}")).await;
    club.press(MANAGER, "Confirm").await;
    let banned = player(&second_round[1], 0);
    club.say(MANAGER, &format!("/admin ban player:@{}", banned.name)).await;
    club.press(MANAGER, "Confirm").await;
    assert_eq!([&club.game(3)["reason"], &club.game(4)["reason"]], ["adjudicated", "forfeit"]);
    assert_eq!((points(&club), &exported(&club)[0]["status"]), (3.0, &json!("finished")));

    let next = create(&mut club, ORGANISER, "name:Next format:swiss", &[banned]).await;
    assert_eq!(exported(&club)[1]["standings"], json!([]), "{next:?}");
}

#[tokio::test]
async fn an_old_tournament_is_found_by_its_name() {
    let mut club = Club::open().await;
    for name in ["Yalda".to_owned()].into_iter().chain((0..26).map(|week| format!("Week {week}"))) {
        create(&mut club, ORGANISER, &format!("name:{name} format:swiss"), &[]).await;
        club.say(ORGANISER, "/tournament cancel").await;
        club.press(ORGANISER, "Confirm").await;
    }
    let found = club.discord.suggest(ASH, "tournament show", &[("tournament", "yal")]).await;
    assert_eq!(Vec::from_iter(found.iter().map(|[_, value]| value)), ["1"]);
    let shown = club.say(ASH, "/tournament show tournament:yalda").await;
    assert!(shown.content.contains("**Yalda**"), "{}", shown.content);
}
