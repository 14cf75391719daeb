//! The largest tournament, which starts while others play.

use std::time::{Duration, Instant};

use crate::fake::{Discord, Origin, Posted};

const PLAYERS: u64 = 128;
const ORGANISER: Origin = Origin { permissions: 1 << 5, ..Origin::new(500, "organiser") };

/// Creates a Swiss and fills it. Returns its message.
pub async fn enter(discord: &Discord) -> Posted {
    let options = [("name", "Open"), ("format", "swiss")];
    let created = discord.command(ORGANISER, "tournament create", &options);
    let posted = discord.answer(&created).await.expect("an answer");
    for user in 501..=500 + PLAYERS {
        discord
            .answer(&discord.press(Origin::new(user, "player"), &posted, &button(&posted, "join")))
            .await;
    }
    posted
}

pub async fn start(discord: &Discord, posted: &Posted) -> Duration {
    let pressed = Instant::now();
    loop {
        let answer =
            discord.answer(&discord.press(ORGANISER, posted, &button(posted, "start"))).await;
        let said = answer.expect("an answer").content;
        if !said.contains("busy") {
            assert!(said.contains("64 games"), "{said}");
            break;
        }
    }
    pressed.elapsed()
}

/// How long each of the players waits for the standings.
pub async fn show(discord: &Discord) -> Vec<Duration> {
    let mut times = Vec::new();
    for user in 501..=500 + PLAYERS {
        let sent = discord.command(Origin::new(user, "player"), "tournament show", &[]);
        let answer = discord.answer(&sent).await.expect("an answer");
        assert!(!answer.files.is_empty(), "{}", answer.content);
        times.extend(discord.state().outcome(&sent).map(|(took, _)| took));
    }
    times
}

pub fn button(posted: &Posted, action: &str) -> String {
    let mut ids = posted.rows.iter().flatten().filter_map(|button| button["custom_id"].as_str());
    ids.find(|id| id.ends_with(action)).expect("the button is shown").to_owned()
}
