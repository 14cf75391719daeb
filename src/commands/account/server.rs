//! `/server`.

use daliz_rules::Rules;

use super::zones::zones;
use crate::{
    commands::{
        games::choose,
        routing::{Context, Handled, Handler, MayWrite, Routes, Writing, command},
    },
    delivery::Boards,
    game::TimeControl,
    ids::ChannelId,
    local_time::Zone,
    protocol::{
        Message, Reach,
        settings::{AnyChannel, ThisChannel},
    },
    service::settings::defaults,
    store::Defaults,
    text::{Language, phrase},
    views::settings::server::screen,
};

command! {
    pub struct Server("server", phrase!("command-server")) {
        language: Option<Language> = phrase!("option-server-language"),
        rules: Option<Rules> = phrase!("option-rules"),
        time: Option<TimeControl> = phrase!("option-time") => choose::times,
        threads: Option<bool> = phrase!("option-threads"),
        boards: Option<Boards> = phrase!("option-boards"),
        channel: Option<ChannelId> = phrase!("option-channel"),
        timezone: Option<Zone> = phrase!("option-server-timezone") => zones,
    }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Server, _>().reach(Reach::Managers);
    routes.button::<ThisChannel, _>();
    routes.button::<AnyChannel, _>();
}

impl Handler<MayWrite> for Server {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        if cx.request.has_options() { self.save(cx).await } else { show(cx).await }
    }
}

impl Server {
    pub async fn save(self, cx: &mut MayWrite) -> Handled {
        cx.managed_server()?;
        if let Some(channel) = self.channel {
            let trial = Message { quiet: true, ..phrase!("channel-trial").into() };
            if cx.discord().refuses_posts(channel, trial, cx.languages.public).await {
                return Err(phrase!("channel-not-usable", channel = channel).into());
            }
        }
        let chosen = |old: Defaults| Defaults {
            language: self.language.unwrap_or(old.language),
            rules: self.rules.unwrap_or(old.rules),
            time: self.time.unwrap_or(old.time),
            threads: self.threads.unwrap_or(old.threads),
            boards: self.boards.unwrap_or(old.boards),
            channel: self.channel.or(old.channel),
            zone: self.timezone.unwrap_or(old.zone),
        };
        change(cx.begin().await?, chosen).await
    }
}

impl Handler<Writing> for ThisChannel {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let channel = cx.place.channel;
        if !cx.request.lacking_for_games(false).is_empty() {
            return Err(phrase!("channel-not-usable", channel = channel).into());
        }
        change(cx, |old| Defaults { channel: Some(channel), ..old }).await
    }
}

impl Handler<Writing> for AnyChannel {
    async fn handle(self, cx: &mut Writing) -> Handled {
        change(cx, |old| Defaults { channel: None, ..old }).await
    }
}

async fn change(cx: &mut Writing, choose: impl FnOnce(Defaults) -> Defaults) -> Handled {
    let server = cx.managed_server()?;
    let tx = cx.tx();
    let chosen = choose(defaults(tx, Some(server)).await?);
    tx.save_defaults(server, chosen).await?;
    tx.record_bot_added(server).await?;
    cx.learn_languages().await?;
    show(cx).await
}

pub async fn show(cx: &mut Context) -> Handled {
    let server = cx.managed_server()?;
    let chosen = defaults(cx.db(), Some(server)).await?;
    let here = (!cx.request.in_thread).then_some(cx.place.channel);
    Ok(cx.privately(screen(chosen, here, cx.now)))
}
