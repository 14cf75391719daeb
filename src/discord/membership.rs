//! Keeping track of the servers that have removed the bot.

use anyhow::Result;
use serenity::all::Event;

use crate::{app::App, ids::ServerId};

pub async fn note(app: &App, event: &Event) -> Result<()> {
    let (mut db, now) = (app.store.read(), app.clock.now());
    match event {
        Event::Ready(event) => {
            let present: Vec<_> =
                event.ready.guilds.iter().map(|guild| ServerId(guild.id.get())).collect();
            let shard = event.ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total));
            db.begin().await?;
            db.take_roll(&present, shard, now).await?;
        }
        // Every server is announced at every start, so most need no write.
        Event::GuildCreate(event) if db.has_left(ServerId(event.guild.id.get())).await? => {
            db.begin().await?;
            db.join_server(ServerId(event.guild.id.get())).await?;
        }
        // An unavailable server is having an outage, and still has the bot.
        Event::GuildDelete(event) if !event.guild.unavailable => {
            db.begin().await?;
            db.leave_server(ServerId(event.guild.id.get()), now).await?;
        }
        _ => {}
    }
    db.commit().await
}
