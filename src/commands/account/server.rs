//! `/server`: a server's language and defaults.

use daliz_rules::Rules;

use crate::{
    commands::{
        games::suggest,
        routing::{Context, Handled, Handler, MayWrite, Routes, Writing, command},
    },
    delivery::Boards,
    game::TimeControl,
    ids::ChannelId,
    protocol::{Button, Message, Reach, Style, button},
    service::settings::defaults,
    store::Defaults,
    text::{Language, phrase},
    views::{naming::switch, times},
};

command! {
    struct Server("server", phrase!("command-server")) {
        language: Option<Language> = phrase!("option-server-language"),
        rules: Option<Rules> = phrase!("option-rules"),
        time: Option<TimeControl> = phrase!("option-time") => suggest::times,
        threads: Option<bool> = phrase!("option-threads"),
        boards: Option<Boards> = phrase!("option-boards"),
        channel: Option<ChannelId> = phrase!("option-channel"),
    }
}

button! {
    /// Discord's option for a channel has no way to say "none".
    struct AnyChannel("anychannel") {}
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Server, _>().reach(Reach::Managers);
    routes.button::<AnyChannel, _>();
}

impl Handler<MayWrite> for Server {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        if cx.request.has_options() {
            let chosen = |old: Defaults| Defaults {
                language: self.language.unwrap_or(old.language),
                rules: self.rules.unwrap_or(old.rules),
                time: self.time.unwrap_or(old.time),
                threads: self.threads.unwrap_or(old.threads),
                boards: self.boards.unwrap_or(old.boards),
                channel: self.channel.or(old.channel),
            };
            change(cx.begin().await?, chosen).await?;
        }
        show(cx).await
    }
}

impl Handler<Writing> for AnyChannel {
    async fn handle(self, cx: &mut Writing) -> Handled {
        change(cx, |old| Defaults { channel: None, ..old }).await?;
        show(cx).await
    }
}

async fn change(cx: &mut Writing, choose: impl FnOnce(Defaults) -> Defaults) -> Handled<()> {
    let server = cx.managed_server()?;
    let tx = cx.tx();
    let chosen = choose(defaults(tx, Some(server)).await?);
    tx.save_defaults(server, chosen).await?;
    tx.record_bot_added(server).await?;
    cx.learn_languages().await
}

async fn show(cx: &mut Context) -> Handled {
    let server = cx.managed_server()?;
    let chosen = defaults(cx.db(), Some(server)).await?;
    let any_channel = AnyChannel {}.shown(phrase!("button-any-channel"), Style::Secondary);
    let message = Message::from(phrase!("setting-language", code = chosen.language.code()))
        .line(phrase!("setting-games", rules = chosen.rules, time = times::describe(chosen.time)))
        .line(phrase!("setting-threads", state = switch(chosen.threads)))
        .line(phrase!("setting-boards", boards = <&str>::from(chosen.boards)))
        .lines(chosen.channel.map(|channel| phrase!("setting-channel", channel = channel)))
        .row(chosen.channel.and(Some(any_channel)));
    Ok(cx.privately(message))
}
