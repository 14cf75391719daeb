//! `/draw`, `/takeback`, and the answers to them.

use crate::{
    commands::{
        games::choose::{choose, running_games},
        routing::{Handled, Handler, Routes, Writing, command},
    },
    game::{OfferId, OfferKind},
    ids::GameId,
    protocol::buttons::{Agree, GameAction, Refuse},
    text::phrase,
};

command! {
    struct Draw("draw", phrase!("command-draw")) {
        game: Option<GameId> = phrase!("option-game") => running_games,
    }
    struct Takeback("takeback", phrase!("command-takeback")) {
        game: Option<GameId> = phrase!("option-game") => running_games,
    }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Draw, _>();
    routes.command::<Takeback, _>();
    routes.button::<Agree, _>();
    routes.button::<Refuse, _>();
}

impl Handler<Writing> for Draw {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let game = choose(cx, self.game, &GameAction::Offer(OfferKind::Draw)).await?;
        make(cx, game.id(), OfferKind::Draw).await
    }
}

impl Handler<Writing> for Takeback {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let game = choose(cx, self.game, &GameAction::Offer(OfferKind::Takeback)).await?;
        make(cx, game.id(), OfferKind::Takeback).await
    }
}

pub async fn make(cx: &mut Writing, game: GameId, kind: OfferKind) -> Handled {
    cx.apply(game, |game, caller, now| game.offer(caller, kind, now)).await
}

impl Handler<Writing> for Agree {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let offer = OfferId { kind: self.kind, by: self.by, revision: self.revision };
        cx.apply(self.game, |game, caller, now| game.agree(caller, offer, now)).await
    }
}

impl Handler<Writing> for Refuse {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let offer = OfferId { kind: self.kind, by: self.by, revision: self.revision };
        cx.apply(self.game, |game, caller, _| game.refuse(caller, offer)).await
    }
}
