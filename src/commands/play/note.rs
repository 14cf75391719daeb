//! Note: a text that a player keeps with a game, and that only they see.

use crate::{
    commands::routing::{Context, Handled, Handler, Routes, Writing, handler::Submitted},
    game::{Denied, Member},
    protocol::{Button, Form, Reply, buttons::EditNote},
    text::{phrase, spaced, typed::is_blank},
    views::game::{board::overview, refusal},
};

pub fn routes(routes: &mut Routes) {
    routes.button::<EditNote, _>();
    routes.form::<EditNote, Writing>();
}

impl Handler for EditNote {
    async fn handle(self, cx: &mut Context) -> Handled {
        let game = cx.game(self.game).await?;
        let refuse = |denied| refusal::denied(&game, denied);
        let seat = game.seat_of(cx.caller).ok_or(Denied::NotAPlayer).map_err(refuse)?;
        game.check_begun().map_err(refuse)?;
        Ok(Reply::Form(Form {
            id: self.id(),
            title: phrase!("note-title", game = self.game),
            label: phrase!("note-label"),
            text: game.member(seat).note.clone(),
            most_characters: Member::LONGEST_NOTE,
        }))
    }
}

impl Handler<Writing> for Submitted<EditNote> {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let (id, caller) = (self.form.game, cx.caller);
        // The note is one line, and may not turn the text around it.
        let text = self
            .text
            .replace(|c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "");
        let note = (!is_blank(&text)).then(|| spaced(text.split_whitespace()));
        cx.game(id).await?;
        // serenity drops the fields by which a form from a DM between friends differs from one
        // from the bot's own DM. So this is no visit, which would record where the player is.
        let changed = cx.tx().change(id, |game, _| game.set_note(caller, note)).await?;
        let changed = changed.ok_or(phrase!("no-such-game", game = id))?;
        changed.value.map_err(|denied| refusal::denied(&changed.game, denied))?;
        Ok(cx.privately(overview(&changed.game, cx.now)))
    }
}
