//! The buttons and menus that change settings.

use super::{
    server::{self, Server},
    settings::{self, Settings},
};
use crate::{
    commands::routing::{Context, Handled, Handler, MayWrite, Routes, handler::Command},
    game::Routine,
    protocol::settings::{
        ChangeSettings, Owner, PickCity, PickDigest, PickLocalTime, PickPuzzle, PickQuietEnd,
        PickQuietStart,
    },
    service::settings::defaults,
    views::settings::pickers,
};

pub fn routes(routes: &mut Routes) {
    routes.button::<ChangeSettings, _>();
    routes.button::<PickLocalTime, _>();
    routes.button::<PickCity, _>();
    routes.button::<PickQuietStart, _>();
    routes.button::<PickQuietEnd, _>();
    routes.button::<PickDigest, _>();
    routes.button::<PickPuzzle, _>();
}

impl Handler<MayWrite> for ChangeSettings {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let options = self.values.options();
        match self.owner {
            Owner::User if self.values.is_empty() => settings::show(cx).await,
            Owner::User => Settings::read(&options)?.save(cx.begin().await?).await,
            Owner::Server if self.values.is_empty() => server::show(cx).await,
            Owner::Server => Server::read(&options)?.save(cx).await,
        }
    }
}

impl Handler for PickLocalTime {
    async fn handle(self, cx: &mut Context) -> Handled {
        Ok(cx.privately(pickers::local_time(self.owner, &self.waiting, cx.now)))
    }
}

impl Handler for PickCity {
    async fn handle(self, cx: &mut Context) -> Handled {
        Ok(cx.privately(pickers::city(self, cx.now)))
    }
}

impl Handler for PickQuietStart {
    async fn handle(self, cx: &mut Context) -> Handled {
        Ok(cx.privately(pickers::quiet_start()))
    }
}

impl Handler for PickQuietEnd {
    async fn handle(self, cx: &mut Context) -> Handled {
        Ok(cx.privately(pickers::quiet_end(self.from_hour)))
    }
}

impl Handler for PickDigest {
    async fn handle(self, cx: &mut Context) -> Handled {
        let caller = cx.caller;
        let quiet = cx.db().routine(caller).await?.and_then(Routine::quiet);
        Ok(cx.privately(pickers::digest(quiet)))
    }
}

impl Handler for PickPuzzle {
    async fn handle(self, cx: &mut Context) -> Handled {
        let server = cx.managed_server()?;
        let zone = defaults(cx.db(), Some(server)).await?.zone;
        Ok(cx.privately(pickers::puzzle(zone, cx.now)))
    }
}
