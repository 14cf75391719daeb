//! Registering for user installs, and telling their places from the bot's own.

use serde_json::{Value, json};

use crate::{
    fake::{Discord, Fault, Kind},
    harness::{process::Server, *},
    hosting::binary::surroundings,
};

const LINK: &str = "client_id=900&scope=applications.commands&integration_type=1";

/// A command's integration types and its contexts.
fn reach(discord: &Discord, name: &str) -> Value {
    let state = discord.state();
    let command = state.commands.iter().find(|command| command["name"] == name).unwrap();
    json!([command["integration_types"], command["contexts"]])
}

#[tokio::test]
async fn the_commands_follow_the_setting_and_never_change_it() {
    let mut club = Club::installed_by(&[]).await;
    assert_eq!(reach(&club.discord, "move"), json!([[0, 1], [0, 1, 2]]));
    for name in ["ladder", "server"] {
        assert_eq!(reach(&club.discord, name), json!([[0], [0]]));
    }
    club.discord.state().set_user_install(false);
    let application = club.discord.state().application.clone();
    club.restart().await;
    assert_eq!(reach(&club.discord, "move"), json!([[0], [0, 1]]));
    assert_eq!(club.discord.state().application, application);
    assert_eq!(club.calls(Kind::Register), 2);
}

#[tokio::test]
async fn the_second_link_is_logged_only_when_it_works() {
    for (on, refusals) in [(true, 0), (false, 0), (true, 1)] {
        let (folder, discord) = surroundings().await;
        discord.state().set_user_install(on);
        discord.fail(Kind::Register, Fault::Error(400, 50035), refusals);
        let log = Server::start(folder.path(), &discord).await.log;
        let works = on && refusals == 0;
        assert_eq!(log.contains(LINK), works, "{log}");
        assert_eq!(log.contains("trying without them"), refusals == 1, "{log}");
        assert_eq!(reach(&discord, "move")[0], if works { json!([0, 1]) } else { json!([0]) });
    }
}

#[tokio::test]
async fn an_unreadable_application_leaves_user_installs_as_they_were() {
    for mut club in [Club::installed_by(&[]).await, Club::open().await] {
        let before = reach(&club.discord, "move");
        club.discord.fail(Kind::Application, Fault::Error(403, 0), 2);
        club.restart().await;
        assert_eq!((reach(&club.discord, "move"), club.calls(Kind::Register)), (before.clone(), 2));
        club.discord.fail(Kind::ListCommands, Fault::Error(403, 0), 1);
        club.restart().await;
        assert_eq!((reach(&club.discord, "move"), club.calls(Kind::Register)), (before, 2));
    }
}

#[tokio::test]
async fn an_installer_is_answered_in_every_place() {
    let mut club = Club::installed_by(&[ASH]).await;
    for who in [ASH.in_dm_with(BIRCH), ASH.in_group_dm(), ASH.in_server_without_bot(), ASH.in_dm()]
    {
        let help = club.say(who, "/help").await;
        assert!(help.content.contains("is a race"), "{}", help.content);
        assert_eq!(club.seen_by(who).len(), 1);
    }
}

#[tokio::test]
async fn managing_a_server_counts_only_where_the_bot_is_installed() {
    let mut club = Club::installed_by(&[ASH]).await;
    let with_both = typed(&club.discord, MANAGER, "/server");
    assert!(!club.conclude(&with_both).await.content.contains("Only someone with Manage Server"));
    // serenity cannot parse the second, so it reaches the bot by another way.
    for entitlements in [json!([]), json!("none")] {
        let mut payload = with_both.payload.clone();
        payload["authorizing_integration_owners"] = json!({ "1": ASH.user.to_string() });
        payload["entitlements"] = entitlements;
        let answer = club.conclude(&club.discord.captured(MANAGER, payload, None)).await;
        assert!(answer.content.contains("a server that has me"), "{}", answer.content);
    }
}
