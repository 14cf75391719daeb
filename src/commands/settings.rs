//! `/settings`, a user's own, and `/server`, a server's defaults.

use super::{
    Context, Handled, Message, Options, Reply,
    reading::{flag, option},
    time_control,
};
use crate::{
    store::Dm,
    text::{Language, Phrase, phrase},
};

fn switch(on: bool) -> Phrase {
    if on { phrase!("on") } else { phrase!("off") }
}

pub async fn user(cx: &mut Context<'_>, options: &Options) -> Handled {
    let changes = !options.0.is_empty();
    if changes {
        cx.write().await?;
    }
    let mut chosen = cx.db.preferences(cx.caller).await?;
    chosen.language = option(options, "language", Language::named)?.or(chosen.language);
    chosen.challenges = flag(options, "challenges")?.unwrap_or(chosen.challenges);
    if let Some(wanted) = flag(options, "dm")? {
        chosen.dm = if wanted { Dm::On } else { Dm::Off };
    }
    if changes {
        cx.db.save_preferences(cx.caller, chosen).await?;
        cx.learn_languages().await?;
    }
    let language =
        phrase!("setting-language", code = chosen.language.map_or("server", Language::code));
    let mut message = Message::from(language)
        .line(phrase!("setting-challenges", state = switch(chosen.challenges)))
        .line(phrase!("setting-dm", state = switch(chosen.dm == Dm::On)));
    if chosen.dm == Dm::Closed {
        message = message.say(phrase!("setting-dm-closed"));
    }
    Ok(Reply::Private(message))
}

pub async fn server(cx: &mut Context<'_>, options: &Options) -> Handled {
    // A server can show the command to anyone, so its registered permission is not enough.
    let server = cx.request.place.server.filter(|_| cx.request.by_manager);
    let server = server.ok_or(phrase!("managers-only"))?;
    let changes = !options.0.is_empty();
    if changes {
        cx.write().await?;
    }
    let mut chosen = cx.db.defaults(Some(server)).await?;
    chosen.language = option(options, "language", Language::named)?.unwrap_or(chosen.language);
    chosen.rules = option(options, "rules", |text| text.parse().ok())?.unwrap_or(chosen.rules);
    chosen.time = options.text("time").map_or(Ok(chosen.time), time_control::read)?;
    chosen.threads = flag(options, "threads")?.unwrap_or(chosen.threads);
    if changes {
        cx.db.save_defaults(server, chosen).await?;
        cx.learn_languages().await?;
    }
    let time = time_control::describe(chosen.time);
    let message = Message::from(phrase!("setting-language", code = chosen.language.code()))
        .line(phrase!("setting-games", rules = chosen.rules, time = time))
        .line(phrase!("setting-threads", state = switch(chosen.threads)));
    Ok(Reply::Private(message))
}
