//! Beginning and ending a tournament's games.

use anyhow::{Context, Result};

use crate::{
    club::tournament::{Stage, Tournament, TournamentSettings},
    delivery::{HostedGame, Thread, Venue},
    game::{Contest, First, Player, Terms},
    service::{change::NewGame, tx::Tx},
};

impl Tx {
    pub(super) async fn begin_games(
        &mut self,
        tournament: &Tournament,
        due: &[usize],
    ) -> Result<()> {
        let TournamentSettings { server, channel, setup, time, threads, .. } = tournament.settings;
        let pairings = tournament.schedule().context("nobody is paired")?.pairings();
        // A round can also end in a server that has removed the bot, when a player is erased.
        let is_removed = self.has_removed_bot(server).await?;
        for &index in due {
            let paired = pairings[index];
            let contest = Contest::Tournament {
                id: tournament.id,
                round: paired.round,
                pairing: index.try_into()?,
            };
            let player = |player| tournament.user(player).map_or(Player::Erased, Player::Person);
            let new = NewGame {
                venue: Venue::in_server(
                    server,
                    channel,
                    if threads { Thread::Wanted } else { Thread::None },
                ),
                terms: Terms {
                    setup,
                    first: First::Me,
                    time,
                    open: false,
                    rated: true,
                    contest,
                    language: None,
                },
                players: [paired.first].into_iter().chain(paired.second).map(player).collect(),
                rematch_of: None,
            };
            let open = |game: &mut HostedGame, now| {
                for player in [paired.first].into_iter().chain(paired.second) {
                    let entrant = &tournament.entrants[player];
                    if let (Some(user), Some(channel)) = (entrant.user, entrant.channel) {
                        game.joined_in(user, channel);
                    }
                }
                game.apply(now, |game| {
                    game.begin(None, &mut fastrand::Rng::new(), now);
                    if is_removed {
                        game.pause(now);
                    }
                });
            };
            self.create(None, new, open).await?;
        }
        Ok(())
    }

    /// Ends the games of a cancelled tournament, and those of players who have withdrawn.
    pub(super) async fn end_unwanted_games(&mut self, tournament: &Tournament) -> Result<()> {
        let Some(schedule) = tournament.schedule() else { return Ok(()) };
        for (id, pairing) in self.open_tournament_games(tournament.id).await? {
            let paired = schedule.pairings().get(usize::from(pairing));
            let players = paired.map_or([None; 2], |it| [Some(it.first), it.second]);
            let gone = players.into_iter().flatten().find(|&player| schedule.has_withdrawn(player));
            if let Stage::Cancelled(_) = tournament.stage {
                self.change(id, |game, now| game.adjudicate(None, now)).await?;
            } else if let Some(user) = gone.and_then(|player| tournament.user(player)) {
                self.change(id, |game, now| game.forfeit(user, now)).await?;
            }
        }
        Ok(())
    }
}
