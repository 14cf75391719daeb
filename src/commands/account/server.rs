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
    local_time::{TimeOfDay, Zone},
    protocol::{
        Message, Reach,
        option_types::OrOff,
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
        puzzle: Option<OrOff<TimeOfDay>> = phrase!("option-puzzle"),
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
        let (server, here) = (cx.managed_server()?, cx.place.channel);
        let wants_puzzle = matches!(self.puzzle, Some(OrOff(Some(_))));
        if wants_puzzle && !cx.request.lacking_for_games(false).is_empty() {
            return Err(phrase!("channel-not-usable", channel = here).into());
        }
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
        let cx = cx.begin().await?;
        save(cx, chosen).await?;
        if let Some(OrOff(time)) = self.puzzle {
            cx.tx().set_daily_puzzle(server, here, time).await?;
        }
        show(cx).await
    }
}

impl Handler<Writing> for ThisChannel {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let channel = cx.place.channel;
        if !cx.request.lacking_for_games(false).is_empty() {
            return Err(phrase!("channel-not-usable", channel = channel).into());
        }
        save(cx, |old| Defaults { channel: Some(channel), ..old }).await?;
        show(cx).await
    }
}

impl Handler<Writing> for AnyChannel {
    async fn handle(self, cx: &mut Writing) -> Handled {
        save(cx, |old| Defaults { channel: None, ..old }).await?;
        show(cx).await
    }
}

async fn save(cx: &mut Writing, choose: impl FnOnce(Defaults) -> Defaults) -> Handled<()> {
    let server = cx.managed_server()?;
    let tx = cx.tx();
    let old = defaults(tx, Some(server)).await?;
    let chosen = choose(old);
    tx.save_defaults(server, chosen).await?;
    if chosen.zone != old.zone {
        tx.schedule_daily_puzzle(server).await?;
    }
    tx.record_bot_added(server).await?;
    cx.learn_languages().await
}

pub async fn show(cx: &mut Context) -> Handled {
    let server = cx.managed_server()?;
    let chosen = defaults(cx.db(), Some(server)).await?;
    let here = (!cx.request.in_thread).then_some(cx.place.channel);
    let puzzle = cx.db().daily_puzzle(server).await?;
    Ok(cx.privately(screen(chosen, puzzle.as_ref(), here, cx.now)))
}
