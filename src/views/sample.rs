//! A board of no game, with which an operator tries a channel.

use daliz_render::Scene;
use daliz_rules::{Record, Setup};

use super::position::playable::{Playable, with_pad};
use crate::{
    protocol::{CustomId, Message, Style, buttons::GameAction, symbol},
    text::phrase,
};

struct Sample(Record);

impl Playable for Sample {
    fn moves_so_far(&self) -> &Record {
        &self.0
    }

    /// No handler has this prefix, so a press can never move in a real game.
    fn button(&self, action: GameAction) -> CustomId {
        CustomId(format!("sample:{action}"))
    }
}

/// The board as it is posted, and with the routes that an edit adds to its picture.
pub fn sample_boards() -> [Message; 2] {
    let sample = Sample(Record::new(Setup::default()));
    let scene = Scene::of(sample.moves_so_far());
    [scene.clone(), scene.with_routes()].map(|scene| {
        let more = sample.button(GameAction::More).shown(phrase!("button-more"), Style::Secondary);
        with_pad(Message::from(symbol("daliz check")).board(scene), &sample, more)
    })
}
