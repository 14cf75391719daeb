//! `/settings`: a user's own.

use crate::{
    commands::routing::{Handled, Handler, MayWrite, Routes, command},
    protocol::{Message, Reply},
    service::settings::preferences,
    store::Dm,
    text::{Language, phrase},
    views::naming::switch,
};

command! {
    struct Settings("settings", phrase!("command-settings")) {
        language: Option<Language> = phrase!("option-my-language"),
        dm: Option<bool> = phrase!("option-dm"),
        challenges: Option<bool> = phrase!("option-challenges"),
        confirm: Option<bool> = phrase!("option-confirm"),
    }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Settings, _>();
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
