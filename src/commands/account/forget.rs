//! `/forget`.

use crate::{
    commands::routing::{Context, Handled, Handler, Routes, Writing, command},
    protocol::{Button, Message, Reply, Style, button},
    text::phrase,
};

command! {
    struct Forget("forget", phrase!("command-forget")) {}
}

button! {
    struct Erase("erase") {}
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Forget, _>();
    routes.button::<Erase, _>();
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
