//! `/admin annul` and `/admin result`.

use super::{
    steps::{announce, ask, server_game},
    suggest::{finished_games, standing_results},
};
use crate::{
    club::{AdminAction, Verdict},
    commands::routing::{Context, Handled, Handler, Routes, Writing, command},
    delivery::HostedGame,
    ids::GameId,
    protocol::{Message, Reach, Reply, User, button},
    service::Correction,
    text::{Phrase, phrase},
    views::moderation::question,
};

command! {
    struct Annul("admin annul", phrase!("command-admin-annul")) {
        game: GameId = phrase!("option-admin-game") => standing_results,
    }
    struct Correct("admin result", phrase!("command-admin-result")) {
        game: GameId = phrase!("option-admin-game") => finished_games,
        winner: Option<User> = phrase!("option-result-winner"),
    }
}

button! {
    /// `plan` is the fingerprint of what the question said would change.
    struct ConfirmVerdict("adminresult") { game: GameId, verdict: Verdict, plan: u64 }
    /// The button of earlier releases, whose question mentioned only the ratings.
    struct ConfirmAnnul("adminannul") { game: GameId }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Annul, _>().reach(Reach::Managers);
    routes.command::<Correct, _>().reach(Reach::Managers);
    routes.button::<ConfirmVerdict, _>();
    routes.button::<ConfirmAnnul, _>();
}

impl Handler for Annul {
    async fn handle(self, cx: &mut Context) -> Handled {
        propose(cx, self.game, Verdict::Annul).await
    }
}

impl Handler for Correct {
    async fn handle(self, cx: &mut Context) -> Handled {
        propose(cx, self.game, self.winner.map_or(Verdict::Draw, |it| Verdict::Win(it.id))).await
    }
}

impl Handler<Writing> for ConfirmAnnul {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let was_described =
            |it: &Correction| it.changes.places.is_empty() && it.changes.tournament.is_none();
        confirm(cx, self.game, Verdict::Annul, was_described).await
    }
}

impl Handler<Writing> for ConfirmVerdict {
    async fn handle(self, cx: &mut Writing) -> Handled {
        confirm(cx, self.game, self.verdict, |it| it.fingerprint() == self.plan).await
    }
}

/// Carries out a verdict if it still does what its question described, and otherwise asks again.
async fn confirm(
    cx: &mut Writing,
    id: GameId,
    verdict: Verdict,
    was_described: impl FnOnce(&Correction) -> bool,
) -> Handled {
    cx.managed_server()?;
    let (game, correction) = plan(cx, id, verdict).await?;
    if !was_described(&correction) {
        return Ok(ask_for(phrase!("question-outdated").into(), &game, verdict, &correction));
    }
    cx.tx().correct(&correction).await?;
    let (refund, changes) = (correction.refund, Box::new(correction.changes));
    let action = match verdict {
        Verdict::Annul => AdminAction::Annulled { game: id, refund, changes },
        Verdict::Draw => AdminAction::Corrected { game: id, winner: None, refund, changes },
        Verdict::Win(winner) => {
            AdminAction::Corrected { game: id, winner: Some(winner), refund, changes }
        }
    };
    announce(cx, action, Some(&game)).await
}

async fn propose(cx: &mut Context, id: GameId, verdict: Verdict) -> Handled {
    let (game, correction) = plan(cx, id, verdict).await?;
    Ok(ask_for(Message::default(), &game, verdict, &correction))
}

async fn plan(cx: &mut Context, id: GameId, verdict: Verdict) -> Handled<(HostedGame, Correction)> {
    let (server, now) = (cx.managed_server()?, cx.now);
    let game = server_game(cx, id).await?;
    let correction = Correction::plan(cx.db(), server, &game, verdict, now).await?;
    let correction = correction.ok_or_else(|| refusal(&game, verdict))?;
    Ok((game, correction))
}

fn ask_for(lead: Message, game: &HostedGame, verdict: Verdict, correction: &Correction) -> Reply {
    let confirm = ConfirmVerdict { game: game.id(), verdict, plan: correction.fingerprint() };
    ask(question(lead, game, verdict, correction.refund, &correction.changes), &confirm)
}

fn refusal(game: &HostedGame, verdict: Verdict) -> Phrase {
    let id = game.id();
    match verdict {
        Verdict::Annul if game.is_annulled() => phrase!("already-annulled", game = id),
        Verdict::Annul => phrase!("no-result-to-annul", game = id),
        _ if !game.has_begun() || game.outcome().is_none() => {
            phrase!("no-result-to-correct", game = id)
        }
        Verdict::Win(winner) if game.seat_of(winner).is_none_or(|seat| game.has_left(seat)) => {
            phrase!("winner-did-not-play", player = winner, game = id)
        }
        Verdict::Win(_) | Verdict::Draw => phrase!("result-stands", game = id),
    }
}
