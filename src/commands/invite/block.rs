//! Block, and taking a block back.

use crate::{
    club::RatingPool,
    commands::routing::{Context, Handled, Handler, Routes, Writing},
    delivery::HostedGame,
    ids::{GameId, UserId},
    protocol::{Button, Message, Style, button, buttons::Block},
    store::Among,
    text::phrase,
};

button! {
    struct Unblock("unblock") { game: GameId }
}

pub fn routes(routes: &mut Routes) {
    routes.button::<Block, _>();
    routes.button::<Unblock, _>();
}

impl Handler<Writing> for Block {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let (caller, (game, stranger)) = (cx.caller, stranger_in(cx, self.game).await?);
        let tx = cx.tx();
        tx.save_block(caller, stranger).await?;
        for open in tx.open_games(caller, Among::Of(RatingPool::Strangers)).await? {
            if open.is_invitation() && open.seat_of(stranger).is_some() {
                tx.change(open.id(), |game, now| game.withdraw(caller, now)).await?;
            }
        }
        // If a block ended the game, it would be a way out of a lost one.
        let goes_on = game.turn().map(|_| phrase!("blocked-game-goes-on"));
        let undo = Unblock { game: self.game }.shown(phrase!("button-unblock"), Style::Secondary);
        Ok(cx.privately(Message::from(phrase!("blocked")).say_all(goes_on).row([undo])))
    }
}

impl Handler<Writing> for Unblock {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let (caller, (_, stranger)) = (cx.caller, stranger_in(cx, self.game).await?);
        cx.tx().delete_block(caller, stranger).await?;
        Ok(cx.privately(phrase!("unblocked").into()))
    }
}

async fn stranger_in(cx: &mut Context, id: GameId) -> Handled<(HostedGame, UserId)> {
    let game = cx.game(id).await?;
    if !game.venue().is_between_strangers() || game.members().len() < 2 {
        return Err(phrase!("block-is-for-strangers").into());
    }
    let stranger = game.people().find(|&user| user != cx.caller);
    Ok((game, stranger.ok_or(phrase!("opponent-erased"))?))
}
