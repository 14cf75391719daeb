//! A tournament's messages: queueing them, and noting what became of them.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::{
    club::tournament::{PutOut, Tournament},
    game::{Tidy, Way},
    ids::TournamentId,
    service::{runtime::reports::JobResult, settings, tx::Tx},
    store::{Bulletin, Destination, Dm, Priority, Subject},
    time::DAY,
};

/// So many mentions fit one message, in either language.
const MOST_MENTIONS: usize = 50;

impl Tx {
    /// A bulletin is less urgent than a board, so a round's boards are there when it is announced.
    pub(in crate::service) async fn publish(
        &mut self,
        tournament: &Tournament,
        bulletin: Bulletin,
    ) -> Result<()> {
        let subject = Subject::Tournament { id: tournament.id, bulletin };
        let to = Destination::Channel(tournament.charter.channel);
        self.enqueue(to, subject, Priority::Result).await
    }

    /// Tells everyone in the pairings after the first `known`, once: where they play, or by DM.
    pub(super) async fn announce_pairings(
        &mut self,
        tournament: &Tournament,
        known: usize,
    ) -> Result<()> {
        let Some(schedule) = tournament.schedule() else { return Ok(()) };
        let (round, new) = (schedule.round(), &schedule.pairings()[known..]);
        let mut by_channel = BTreeMap::<_, Vec<_>>::new();
        for player in 0..tournament.entrants.len() {
            let is_paired = new.iter().any(|paired| paired.has(player));
            let Some(user) = tournament.user(player).filter(|_| is_paired) else { continue };
            if settings::preferences(self, user).await?.dm == Dm::On {
                let bulletin = Bulletin::Round { round, players: vec![player] };
                let subject = Subject::Tournament { id: tournament.id, bulletin };
                self.enqueue(Destination::Dm(user), subject, Priority::Result).await?;
            } else {
                let channel = tournament.entrants[player].channel;
                by_channel
                    .entry(channel.unwrap_or(tournament.charter.channel))
                    .or_default()
                    .push(player);
            }
        }
        for (channel, players) in by_channel {
            for players in players.chunks(MOST_MENTIONS) {
                let bulletin = Bulletin::Round { round, players: players.to_vec() };
                let subject = Subject::Tournament { id: tournament.id, bulletin };
                self.enqueue(Destination::Channel(channel), subject, Priority::Result).await?;
            }
        }
        Ok(())
    }

    /// Tells a player that they are out: where they play, or by DM.
    pub(in crate::service) async fn tell_put_out(
        &mut self,
        tournament: &Tournament,
        player: usize,
        why: PutOut,
    ) -> Result<()> {
        let Some(user) = tournament.user(player) else { return Ok(()) };
        let channel = tournament.entrants[player].channel.unwrap_or(tournament.charter.channel);
        let wants_dm = settings::preferences(self, user).await?.dm == Dm::On;
        let to = if wants_dm { Destination::Dm(user) } else { Destination::Channel(channel) };
        let bulletin = Bulletin::Out { player, why };
        self.enqueue(to, Subject::Tournament { id: tournament.id, bulletin }, Priority::Result)
            .await
    }

    pub(super) async fn clear_round_notices(&mut self, tournament: &mut Tournament) -> Result<()> {
        let (posts, home) = (&mut tournament.posts, tournament.charter.channel);
        let at_home = posts.notices.drain(..).map(|message| (home, message));
        for (channel, message) in
            at_home.chain(posts.notices_elsewhere.drain(..)).collect::<Vec<_>>()
        {
            let to = Destination::Channel(channel);
            let subject = Subject::Tidy {
                message,
                action: Tidy::Delete,
                give_up_at: self.now + DAY,
                needs_token: false,
            };
            self.enqueue(to, subject, Priority::Tidy).await?;
        }
        Ok(())
    }

    pub(in crate::service) async fn note_bulletin(
        &mut self,
        id: TournamentId,
        bulletin: &Bulletin,
        result: JobResult,
    ) -> Result<()> {
        let arrival = match result {
            JobResult::Finished | JobResult::RetryAt(_) => return Ok(()),
            JobResult::Arrived(arrival) => Some(arrival),
            _ => None,
        };
        let Some(loaded) = self.readable_tournament(id).await? else { return Ok(()) };
        let mut tournament = loaded.clone();
        match (bulletin, arrival) {
            (Bulletin::Standings { .. }, Some(arrival)) => {
                tournament.posts.standings = arrival.message;
                // A repeated post is answered with the first, which may show an earlier state.
                if arrival.way == Way::Post && arrival.message.is_some() {
                    let revision = tournament.revision;
                    self.publish(&tournament, Bulletin::Standings { revision }).await?;
                }
            }
            (Bulletin::Round { players, .. }, _) => {
                let posted = arrival.filter(|arrival| arrival.way == Way::Post);
                tournament
                    .posts
                    .notices_elsewhere
                    .extend(posted.and_then(|arrival| Some((arrival.channel, arrival.message?))));
                let pairings = loaded.schedule().map(|it| it.pairings()).unwrap_or_default();
                for (game, pairing) in self.open_tournament_games(id).await? {
                    let first = pairings.get(usize::from(pairing)).map(|paired| paired.first);
                    let told = first.filter(|first| players.contains(first));
                    if let Some(user) = told.and_then(|first| loaded.user(first)) {
                        let at = arrival.map(|arrival| arrival.at);
                        self.change(game, |game, _| game.note_round_notice(user, at)).await?;
                    }
                }
            }
            (Bulletin::Out { .. }, _) if matches!(result, JobResult::DmsClosed) => {
                self.publish(&tournament, bulletin.clone()).await?;
            }
            _ => {}
        }
        self.save_tournament(&loaded, &tournament).await
    }
}
