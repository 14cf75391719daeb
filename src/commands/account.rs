//! A user's or a server's own data: `/vacation`, `/settings`, `/server` and `/forget`.

use std::time::Duration;

use daliz_rules::Rules;

use crate::{
    club::{VACATION_DAYS, Vacation, vacation_left},
    commands::{
        games::choose,
        routing::{Context, Handled, Handler, MayWrite, Routes, Writing, command},
    },
    delivery::Boards,
    game::TimeControl,
    ids::ChannelId,
    protocol::{Button, Kind, Message, Reach, Reply, Style, button, option_type},
    service::settings::{defaults, preferences},
    store::{Defaults, Dm},
    text::{Arg, Language, phrase},
    time::DAY,
    views::{naming::switch, times},
};

command! {
    struct TakeVacation("vacation", phrase!("command-vacation")) {
        days: Days = phrase!("option-days"),
    }
}

struct Days(u16);

option_type! { Days: Kind::Range(0, VACATION_DAYS), |value| value.number().map(Days); }

pub fn routes(routes: &mut Routes) {
    routes.command::<TakeVacation, _>();
    routes.command::<Settings, _>();
    routes.command::<Server, _>().reach(Reach::Managers);
    routes.button::<AnyChannel, _>();
    routes.command::<Forget, _>();
    routes.button::<Erase, _>();
}

impl Handler<Writing> for TakeVacation {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let (caller, wanted) = (cx.caller, DAY * self.days.0.into());
        let tx = cx.tx();
        let (now, past) = (tx.now, tx.vacations(caller).await?);
        let allowance = vacation_left(&past, now);
        let whole_days = |span: Duration| span.as_secs() / DAY.as_secs();
        if wanted > allowance {
            return Err(phrase!("vacation-too-long", left = whole_days(allowance)).into());
        }
        let current = past.into_iter().find(|vacation| vacation.ends > now);
        if wanted.is_zero() && current.is_none() {
            return Err(phrase!("vacation-none", left = whole_days(allowance)).into());
        }
        let until = now + wanted;
        tx.set_vacation_end(caller, current.unwrap_or(Vacation { starts: now, ends: now }), until)
            .await?;
        let news = if wanted.is_zero() {
            phrase!("vacation-ended")
        } else {
            phrase!("vacation-begun", until = Arg::Date(until))
        };
        let left = phrase!("vacation-left", left = whole_days(allowance - wanted));
        Ok(Reply::Private(Message::from(news).line(left)))
    }
}

command! {
    struct Settings("settings", phrase!("command-settings")) {
        language: Option<Language> = phrase!("option-my-language"),
        dm: Option<bool> = phrase!("option-dm"),
        challenges: Option<bool> = phrase!("option-challenges"),
        confirm: Option<bool> = phrase!("option-confirm"),
    }
}

impl Handler<MayWrite> for Settings {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let caller = cx.caller;
        if cx.request.has_options() {
            let tx = cx.begin().await?.tx();
            let mut chosen = preferences(tx, caller).await?;
            chosen.language = self.language.or(chosen.language);
            chosen.challenges = self.challenges.unwrap_or(chosen.challenges);
            chosen.confirm = self.confirm.unwrap_or(chosen.confirm);
            if let Some(wanted) = self.dm {
                chosen.dm = if wanted { Dm::On } else { Dm::Off };
            }
            tx.save_preferences(caller, chosen).await?;
            cx.learn_languages().await?;
        }
        let chosen = preferences(cx.db(), caller).await?;
        let language =
            phrase!("setting-language", code = chosen.language.map_or("server", Language::code));
        let mut message = Message::from(language)
            .line(phrase!("setting-challenges", state = switch(chosen.challenges)))
            .line(phrase!("setting-confirm", state = switch(chosen.confirm)))
            .line(phrase!("setting-dm", state = switch(chosen.dm == Dm::On)));
        if chosen.dm == Dm::Closed {
            message = message.say(phrase!("setting-dm-closed"));
        }
        Ok(Reply::Private(message))
    }
}

command! {
    struct Server("server", phrase!("command-server")) {
        language: Option<Language> = phrase!("option-server-language"),
        rules: Option<Rules> = phrase!("option-rules"),
        time: Option<TimeControl> = phrase!("option-time") => choose::times,
        threads: Option<bool> = phrase!("option-threads"),
        boards: Option<Boards> = phrase!("option-boards"),
        channel: Option<ChannelId> = phrase!("option-channel"),
    }
}

button! {
    /// Discord's option for a channel has no way to say "none".
    struct AnyChannel("anychannel") {}
}

impl Handler<MayWrite> for Server {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        cx.managed_server()?;
        if let Some(channel) = self.channel {
            let trial = Message { quiet: true, ..phrase!("channel-trial").into() };
            if cx.discord().refuses_posts(channel, trial, cx.languages.public).await {
                return Err(phrase!("channel-not-usable", channel = channel).into());
            }
        }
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

command! {
    struct Forget("forget", phrase!("command-forget")) {}
}

button! {
    struct Erase("erase") {}
}

impl Handler for Forget {
    async fn handle(self, _: &mut Context) -> Handled {
        let erase = Erase {}.shown(phrase!("button-erase"), Style::Danger);
        Ok(Reply::Private(Message::from(phrase!("forget-question")).row([erase])))
    }
}

impl Handler<Writing> for Erase {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let caller = cx.caller;
        cx.tx().forget(caller).await?;
        Ok(cx.privately(phrase!("forgotten").into()))
    }
}
