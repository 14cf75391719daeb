//! Entering a game's result in its tournament.

use anyhow::Result;
use daliz_rules::Seat;

use crate::{
    club::tournament::{Absence, Pairing, PutOut, Score, Stage, Tournament},
    delivery::HostedGame,
    game::Outcome,
    ids::TournamentId,
    service::tx::Tx,
};

impl Tx {
    /// Enters a game's result. Whoever forfeits it without having moved in any game is put out, and
    /// a league does not enter an absent player again.
    pub(in crate::service) async fn score(
        &mut self,
        id: TournamentId,
        pairing: usize,
        game: &HostedGame,
    ) -> Result<()> {
        let Some(tournament) = self.readable_tournament(id).await? else {
            return self.look_again_soon(id).await;
        };
        let Stage::Running(schedule) = &tournament.stage else { return Ok(()) };
        let mut schedule = schedule.clone();
        let absent = schedule.pairings().get(pairing).and_then(|paired| absent(paired, game));
        if let Some((player, absence)) = absent.filter(|it| !schedule.has_withdrawn(it.0)) {
            if absence == Absence::Forfeit
                && !schedule.movers(&self.opening_plies(id).await?).contains(&player)
            {
                self.tell_put_out(&tournament, player, PutOut::NoShow).await?;
                schedule.withdraw(player);
            } else if schedule.count_absence(player, absence)
                && self.leave_coming_season(&tournament, player).await?
            {
                self.tell_put_out(&tournament, player, PutOut::Lapsed).await?;
            }
        }
        schedule.record(pairing, Score::of_first(game.half_points(Seat::FIRST)));
        let enter = |tournament: &mut Tournament| {
            tournament.stage = Stage::Running(schedule);
            Ok(())
        };
        self.change_tournament(&tournament, enter).await.map(drop)
    }
}

/// The player who lost this game by not coming.
fn absent(paired: &Pairing, game: &HostedGame) -> Option<(usize, Absence)> {
    let (winner, absence) = match game.outcome()? {
        Outcome::Forfeit(winner) => (winner, Absence::Forfeit),
        Outcome::Timeout(winner) => (winner, Absence::Timeout),
        _ => return None,
    };
    Some((if winner == Seat::FIRST { paired.second? } else { paired.first }, absence))
}
