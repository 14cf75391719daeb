//! `/settings`.

use super::zones::zones;
use crate::{
    commands::routing::{Context, Handled, Handler, MayWrite, Routes, Writing, command},
    game::{QuietHours, Routine},
    local_time::{TimeOfDay, Zone},
    protocol::{
        Button, Message, Style,
        buttons::SignOut,
        option_types::OrOff,
        settings::{Owner, Values},
    },
    service::settings::preferences,
    store::Dm,
    text::{Language, phrase},
    views::settings::{pickers, user},
};

command! {
    pub struct Settings("settings", phrase!("command-settings")) {
        language: Option<Language> = phrase!("option-my-language"),
        dm: Option<bool> = phrase!("option-dm"),
        challenges: Option<bool> = phrase!("option-challenges"),
        confirm: Option<bool> = phrase!("option-confirm"),
        timezone: Option<Zone> = phrase!("option-my-timezone") => zones,
        quiet: Option<OrOff<QuietHours>> = phrase!("option-quiet"),
        digest: Option<OrOff<TimeOfDay>> = phrase!("option-digest"),
    }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Settings, _>();
}

impl Handler<MayWrite> for Settings {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        if cx.request.has_options() { self.save(cx.begin().await?).await } else { show(cx).await }
    }
}

impl Settings {
    /// Hours that come without a time zone wait in the buttons that ask for one.
    pub async fn save(self, cx: &mut Writing) -> Handled {
        let (caller, tx) = (cx.caller, cx.tx());
        let mut chosen = preferences(tx, caller).await?;
        let old = chosen.routine;
        let quiet = self.quiet.map_or(old.and_then(Routine::quiet), |OrOff(quiet)| quiet);
        let digest = self.digest.map_or(old.and_then(Routine::digest), |OrOff(digest)| digest);
        if let Some((quiet, digest)) = quiet.zip(digest).filter(|&(quiet, at)| quiet.contains(at)) {
            return Err(user::digest_in_quiet_hours(digest, quiet).into());
        }

        chosen.language = self.language.or(chosen.language);
        chosen.challenges = self.challenges.unwrap_or(chosen.challenges);
        chosen.confirm = self.confirm.unwrap_or(chosen.confirm);
        if let Some(wanted) = self.dm {
            chosen.dm = if wanted { Dm::On } else { Dm::Off };
        }
        tx.save_preferences(caller, chosen).await?;
        let mut waiting = Values::default();
        if let Some(zone) = self.timezone.or(old.map(Routine::zone)) {
            let routine = old.unwrap_or(Routine::new(zone)).changed(zone, quiet, digest, tx.now);
            if Some(routine) != old {
                tx.set_routine(caller, routine).await?;
            }
        } else {
            waiting = quiet.into_iter().fold(waiting, |values, it| values.with("quiet", it));
            waiting = digest.into_iter().fold(waiting, |values, it| values.with("digest", it));
        }
        cx.learn_languages().await?;
        if waiting.is_empty() {
            show(cx).await
        } else {
            Ok(cx.privately(pickers::local_time(Owner::User, &waiting, cx.now)))
        }
    }
}

pub async fn show(cx: &mut Context) -> Handled {
    let screen = screen(cx).await?;
    Ok(cx.privately(screen))
}

pub async fn screen(cx: &mut Context) -> Handled<Message> {
    let caller = cx.caller;
    let chosen = preferences(cx.db(), caller).await?;
    let sign_out = SignOut {}.shown(phrase!("button-sign-out"), Style::Danger);
    let sign_out = cx.db().has_web_tokens(caller).await?.then_some(sign_out);
    Ok(user::screen(chosen, cx.languages.private, cx.now).row(sign_out))
}
