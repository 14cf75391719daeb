//! The Rematch button, and the one that plays the computer again a step harder or easier.

use daliz_rules::Seat;

use super::invitation::{accept, check_still_in_server, invite};
use crate::{
    coach::next_step::suggest,
    commands::routing::{Handled, Handler, MayWrite, Routes, directory::Membership},
    delivery::HostedGame,
    game::{Contest, Denied, First, Handicap, Player, Terms},
    protocol::buttons::{NextStep, Rematch},
    service::NewGame,
    store::Among,
    text::phrase,
    views::game::refusal,
};

pub fn routes(routes: &mut Routes) {
    routes.button::<Rematch, _>();
    routes.button::<NextStep, _>();
}

/// Invites the others to the same game, with two seats swapped. Once all have pressed, it begins.
impl Handler<MayWrite> for Rematch {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let old = cx.game(self.game).await?;
        let seat =
            old.seat_of(cx.caller).ok_or_else(|| refusal::denied(&old, Denied::NotAPlayer))?;
        if !old.has_begun() || old.outcome().is_none() {
            return Err(phrase!("unknown-button").into());
        }
        if old.venue().is_replies_only() && !old.venue().includes(cx.place) {
            return Err(phrase!("chat-rematch-there").into());
        }
        check_still_in_server(cx, &old).await?;
        check_opponent_in_server(cx, &old).await?;
        let cx = cx.begin().await?;
        // The opponent may have been erased meanwhile.
        let old = cx.game(self.game).await?;
        for user in old.people().collect::<Vec<_>>() {
            let open = cx.db().open_games(user, Among::All).await?;
            if let Some(waiting) = open.iter().find(|game| is_rematch(game, &old)) {
                return accept(cx, waiting.id()).await;
            }
        }
        let mut players = vec![Player::Person(cx.caller)];
        if old.is_duel() {
            players.push(old.player(seat.opponent()));
        }
        if players.contains(&Player::Erased) {
            return Err(phrase!("opponent-erased").into());
        }
        let venue = old.venue().for_rematch();
        let terms = rematch_terms(&old, seat);
        invite(cx, NewGame { venue, terms, players, rematch_of: Some(old.id()) }).await
    }
}

impl Handler<MayWrite> for NextStep {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let old = cx.game(self.game).await?;
        let seat =
            old.seat_of(cx.caller).ok_or_else(|| refusal::denied(&old, Denied::NotAPlayer))?;
        let difficulty = suggest(&old).ok_or(phrase!("unknown-button"))?.difficulty;
        check_still_in_server(cx, &old).await?;
        let cx = cx.begin().await?;
        // The second tap of a double tap must not start another game.
        let caller = cx.caller;
        let open = cx.db().open_games(caller, Among::All).await?;
        if let Some(begun) = open.iter().find(|game| game.rematch_of() == Some(old.id())) {
            return accept(cx, begun.id()).await;
        }
        let terms = rematch_terms(&old, seat);
        let setup = Handicap(-difficulty.handicap).apply(terms.setup).map_err(refusal::setup)?;
        let players = vec![Player::Person(caller), Player::Computer(cx.bot(), difficulty.level)];
        let (venue, terms) = (old.venue().for_rematch(), Terms { setup, ..terms });
        invite(cx, NewGame { venue, terms, players, rematch_of: Some(old.id()) }).await
    }
}

async fn check_opponent_in_server(cx: &mut MayWrite, old: &HostedGame) -> Handled<()> {
    let opponent = old.people().find(|&user| user != cx.caller);
    if let (Some(server), Some(opponent), true) = (old.venue().server(), opponent, old.is_duel())
        && cx.discord().membership(server, opponent).await == Membership::Gone
    {
        cx.record_departure(server, opponent).await?;
        return Err(phrase!("not-in-server", player = opponent).into());
    }
    Ok(())
}

/// The terms on which the player in `seat` invites to a rematch.
fn rematch_terms(old: &HostedGame, seat: Seat) -> Terms {
    if !old.is_duel() {
        return old.terms();
    }
    let (first, setup) = if seat == Seat::FIRST {
        (First::Opponent, old.terms().setup)
    } else {
        (First::Me, Handicap::swap_seats(old.terms().setup))
    };
    Terms { setup, first, open: false, contest: Contest::Casual, ..old.terms() }
}

/// An invitation on the right terms counts too, however it was made.
fn is_rematch(game: &HostedGame, old: &HostedGame) -> bool {
    let challenger = game.player(Seat::FIRST).person().and_then(|user| old.seat_of(user));
    let on_the_same_terms = game.is_invitation()
        && game.venue().rating_pool() == old.venue().rating_pool()
        && game.venue().channel() == old.venue().channel()
        && challenger.is_some_and(|seat| game.terms() == rematch_terms(old, seat))
        && (!old.is_duel() || game.people().all(|user| old.seat_of(user).is_some()));
    game.rematch_of() == Some(old.id()) || on_the_same_terms
}
