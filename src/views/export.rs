//! What `daliz export` prints. The keys are public, and stay as they are.

use serde::Serialize;

use crate::{
    delivery::HostedGame,
    game::{Contest, Outcome},
    ids::{ServerId, UserId},
    time::Timestamp,
};

#[derive(Serialize)]
pub struct ExportedLadder {
    server: String,
    players: Vec<String>,
}

pub fn exported_ladder(server: ServerId, order: &[UserId]) -> ExportedLadder {
    let players = order.iter().map(ToString::to_string).collect();
    ExportedLadder { server: server.to_string(), players }
}

#[derive(Serialize)]
pub struct ExportedGame {
    id: u64,
    rules: &'static str,
    size: u8,
    players: Vec<Option<String>>,
    moves: Vec<String>,
    status: &'static str,
    winner: Option<String>,
    reason: Option<&'static str>,
    deadline: Option<String>,
    rated: bool,
    level: Option<u8>,
    left_at: Vec<Option<usize>>,
    tournament: Option<u64>,
    round: Option<u8>,
    server: Option<String>,
    started: Option<String>,
    ended: Option<String>,
    annulled: bool,
    walls: Vec<u8>,
}

pub fn exported_game(game: &HostedGame) -> ExportedGame {
    let id = |seat| game.player(seat).id().map(|user| user.to_string());
    let terms = game.terms();
    ExportedGame {
        id: game.id().0,
        rules: terms.setup.rules().name(),
        size: terms.setup.size(),
        players: game.seats().map(id).collect(),
        moves: game.record().moves().iter().map(ToString::to_string).collect(),
        status: game.stage().into(),
        winner: game.outcome().and_then(Outcome::winner).and_then(id),
        reason: game.outcome().map(Outcome::reason),
        deadline: game.deadline().map(Timestamp::rfc3339),
        rated: terms.rated,
        tournament: terms.contest.tournament().map(|id| id.0),
        round: match terms.contest {
            Contest::Tournament { round, .. } => Some(round),
            Contest::Casual | Contest::Ladder => None,
        },
        level: game
            .members()
            .iter()
            .find_map(|member| member.player.level())
            .map(|level| level.number()),
        left_at: game.members().iter().map(|member| member.left_at).collect(),
        server: game.venue().server().map(|server| server.to_string()),
        started: game.started_at().map(Timestamp::rfc3339),
        ended: game.outcome().map(|_| game.stage().since().rfc3339()),
        annulled: game.is_annulled(),
        walls: terms.setup.seats().map(|seat| terms.setup.stock(seat)).collect(),
    }
}
