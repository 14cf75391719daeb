//! Events that serenity cannot parse, and events as real Discord has sent them.

use serde_json::{Value, json};

use crate::{
    fake::{Behaviour, Kind, Origin, State},
    harness::{process::Server, *},
    hosting::binary::surroundings,
};

#[tokio::test]
#[ignore = "needs DISCORD_PAYLOADS, a file of captured gateway events"]
async fn every_captured_interaction_is_answered() {
    let path = std::env::var_os("DISCORD_PAYLOADS").expect("DISCORD_PAYLOADS is set");
    let text = std::fs::read_to_string(path).expect("DISCORD_PAYLOADS names a file");
    let lines = text.lines().filter(|line| line.contains("INTERACTION_CREATE"));
    assert_ne!(lines.clone().count(), 0);
    for line in lines {
        let event: Value = serde_json::from_str(line).unwrap();
        let (payload, source) = (&event["d"], &event["source"]);
        let id = |value: &Value| value.as_str().map(|id| id.parse::<u64>().unwrap());
        let user = id(&payload["member"]["user"]["id"]).or(id(&payload["user"]["id"])).unwrap();
        let channel = id(&payload["channel_id"]).or(id(&payload["channel"]["id"])).unwrap();
        let who =
            Origin { server: id(&payload["guild_id"]), channel, ..Origin::new(user, "guest") };
        let mut club = Club::open().await;
        let board = club.say(who, "/challenge level:1 first:me").await;
        let line = payload.to_string().replace("@live", board.button("⬆️").unwrap());
        let pressed = (payload["type"] == 3).then_some(&board);
        let sent = club.discord.captured(who, serde_json::from_str(&line).unwrap(), pressed);
        let answer = club.conclude(&sent).await;
        match payload["type"].as_u64() {
            Some(3) => assert_eq!(club.game(1)["moves"].as_array().unwrap().len(), 2, "{source}"),
            Some(4) => assert!(!club.discord.choices(&sent).is_empty(), "{source}"),
            _ => assert!(
                !answer.content.is_empty() && !answer.content.contains("went wrong"),
                "{source}: {}",
                answer.content
            ),
        }
    }
}

#[tokio::test]
async fn a_field_that_is_never_read_costs_no_command() {
    let mut club = Club::playing("").await;
    let refused = typed(&club.discord, BIRCH, "/move to:up");
    club.conclude(&refused).await;
    let mut payload = refused.payload;
    payload["member"]["user"]["id"] = ASH.user.to_string().into();
    payload["member"]["user"]["avatar_decoration_data"] = json!({ "asset": 5, "sku_id": null });
    payload["entitlements"] = "none".into();
    payload.as_object_mut().unwrap().remove("channel_id");
    let sent = club.discord.captured(ASH, payload, None);
    assert_eq!(club.conclude(&sent).await.notified, [BIRCH.user]);
}

#[tokio::test]
async fn a_field_that_cannot_be_read_is_named_without_its_value() {
    let (folder, discord) = surroundings().await;
    let mut server = Server::start(folder.path(), &discord).await;
    let broken = json!({
        "id": "5", "application_id": "900", "token": "secret", "type": 2,
        "data": { "options": "secret" },
    });
    discord.dispatch(None, "INTERACTION_CREATE", broken);
    server.logs("at=data.options").await;
    assert!(server.log.contains("INTERACTION_CREATE") && !server.log.contains("secret"));
    let answered = |state: &State| state.calls.iter().find(|c| c.kind == Kind::Callback).map(drop);
    discord.until("an apology", answered).await;
}

#[tokio::test]
async fn a_ready_that_serenity_cannot_parse_is_survived() {
    let mut club = Club::without_bot().await;
    club.discord.set_gateway(Behaviour::OddReady);
    club.start().await;
    club.begin(ASH, BIRCH, "").await;
    club.wait("2m").await;
    club.discord.drop_gateway(4000);
    club.discord.until("a new session", |state| state.sessions.get(1).map(drop)).await;
    assert_eq!(club.say(ASH, "/move to:up").await.notified, [BIRCH.user]);
}
