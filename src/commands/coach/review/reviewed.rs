//! A game with its review, which comes from the store or else from the engine.

use anyhow::Result;
use daliz_engine::{Mistake, Review};
use daliz_rules::Seat;

use crate::{
    coach::{HeldBack, turning_points},
    commands::routing::{Context, Handled, MayWrite},
    delivery::HostedGame,
    ids::GameId,
    protocol::Message,
    service::coaching::{held_back, make_review},
    text::{Phrase, phrase},
};

/// A finished game of two with its review, for one reader.
pub struct Reviewed {
    pub game: HostedGame,
    pub review: Review,
    pub held: HeldBack,
    pub reader: Option<Seat>,
}

impl Reviewed {
    pub async fn stored(cx: &mut Context, game: &HostedGame) -> Handled<Option<Self>> {
        if check_reviewable(game).is_err() {
            return Ok(None);
        }
        let Some(review) = cx.db().review(game.id()).await? else { return Ok(None) };
        let caller = cx.caller;
        let held = held_back(cx.db(), caller, game.record()).await?;
        Ok(Some(Self { game: game.clone(), review, held, reader: game.seat_of(caller) }))
    }

    /// Takes a place in the engine's queue. The future reviews the game and stores its review.
    pub async fn enqueue(
        cx: &mut MayWrite,
        game: HostedGame,
    ) -> Handled<impl Future<Output = Result<Self>> + use<>> {
        check_reviewable(&game)?;
        let caller = cx.caller;
        let held = held_back(cx.db(), caller, game.record()).await?;
        let ticket = cx.ticket(&cx.slow_jobs().searches)?;
        let review = make_review(cx.app(), ticket, game.id(), game.record().clone());
        Ok(
            async move { Ok(Self { review: review.await?, held, reader: game.seat_of(caller), game }) },
        )
    }

    /// The turning points that may be shown, with those of `first` first.
    pub fn points(&self, first: Option<Seat>) -> Vec<&Mistake> {
        let mut points = turning_points(&self.review, first);
        points.retain(|point| !self.held.move_at(point.ply));
        points
    }
}

/// Answers privately with a screen of a game's review, which is made first if there is none.
pub async fn with_review(
    cx: &mut MayWrite,
    game: GameId,
    screen: impl FnOnce(&Reviewed) -> Result<Message, Phrase> + Send + 'static,
) -> Handled {
    let game = cx.game(game).await?;
    if let Some(reviewed) = Reviewed::stored(cx, &game).await? {
        return Ok(cx.privately(screen(&reviewed)?));
    }
    let reviewed = Reviewed::enqueue(cx, game).await?;
    Ok(cx
        .privately_later(async move { Ok(screen(&reviewed.await?).unwrap_or_else(Message::from)) }))
}

pub fn check_reviewable(game: &HostedGame) -> Result<(), Phrase> {
    // A review of a running game would be advice against a person.
    if game.outcome().is_none() {
        return Err(phrase!("review-unfinished", game = game.id()));
    }
    if !game.is_duel() {
        return Err(phrase!("not-for-four"));
    }
    if game.record().moves().is_empty() {
        return Err(phrase!("review-no-moves", game = game.id()));
    }
    Ok(())
}
