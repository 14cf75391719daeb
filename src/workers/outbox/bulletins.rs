//! One attempt at a tournament's message.

use std::collections::BTreeSet;

use super::{
    messenger::{Handover, Messenger, Undelivered},
    sending::{FINISHED, Tried, arrived, dm_channel, nonce},
};
use crate::{
    club::tournament::{RoleKept, Stage, Tournament, role_holder},
    game::{Arrival, Way},
    ids::{ChannelId, TournamentId, UserId},
    protocol::Message,
    service::{App, JobResult, settings},
    store::{Bulletin, Destination, Job},
    text::Language,
    views::tournament::{notices, standings},
};

/// The role is taken from the champions of so many earlier tournaments.
const EARLIER_TOURNAMENTS: usize = 5;

struct Sender<'a, M> {
    app: &'a App,
    messenger: &'a M,
    tournament: Tournament,
    language: Language,
}

pub async fn send(
    app: &App,
    messenger: &impl Messenger,
    job: &Job,
    id: TournamentId,
    bulletin: &Bulletin,
) -> Tried {
    let Some(tournament) = app.store.read().readable_tournament(id).await? else { return FINISHED };
    let reader = if let Destination::Dm(user) = job.to { Some(user) } else { None };
    let server = Some(tournament.charter.server);
    let language = settings::languages(&mut app.store.read(), server, reader).await?.private;
    let (sender, nonce) = (Sender { app, messenger, tournament, language }, nonce(job));
    match bulletin {
        Bulletin::Standings { revision } if *revision == sender.tournament.revision => {
            sender.standings().await
        }
        Bulletin::Round { round, players } if sender.is_playing(*round) => {
            sender.tell(job.to, notices::round(&sender.tournament, players), nonce).await
        }
        Bulletin::Out { player, why } => {
            sender.tell(job.to, notices::put_out(&sender.tournament, *player, *why), nonce).await
        }
        Bulletin::End => {
            let is_won = !sender.tournament.champions().is_empty();
            let kept = if is_won { sender.pass_role(&[]).await? } else { None };
            sender.tell(job.to, notices::end(&sender.tournament, kept), nonce).await
        }
        Bulletin::Title { former, moves_role } => {
            let kept = if *moves_role { sender.pass_role(former).await? } else { None };
            let message = notices::new_title(&sender.tournament, former, *moves_role, kept);
            sender.tell(job.to, message, nonce).await
        }
        Bulletin::Standings { .. } | Bulletin::Round { .. } => FINISHED,
    }
}

impl<M: Messenger> Sender<'_, M> {
    fn is_playing(&self, round: u8) -> bool {
        matches!(&self.tournament.stage, Stage::Running(schedule) if schedule.round() == round)
    }

    async fn standings(&self) -> Tried {
        let Tournament { id, charter, posts, .. } = &self.tournament;
        let message = standings::public(&self.tournament);
        if let Some(old) = posts.standings {
            match self.messenger.edit(charter.channel, old, message.clone(), self.language).await {
                // Someone has deleted the message.
                Err(Undelivered::Refused(_)) => {}
                edited => return Ok((JobResult::Finished, edited?.cooldown)),
            }
        }
        // Every revision's job has the same nonce here, so that they make one message between them.
        let nonce = posts.standings.map_or(format!("t{id}"), |old| format!("m{old}"));
        self.post(Way::Post, charter.channel, message, nonce).await
    }

    async fn tell(&self, to: Destination, message: Message, nonce: String) -> Tried {
        let (way, channel) = match to {
            Destination::Channel(channel) => (Way::Post, channel),
            Destination::Dm(user) => {
                (Way::Dm(user), dm_channel(self.app, self.messenger, user).await?)
            }
        };
        let is_at_home = channel == self.tournament.charter.channel;
        let message =
            if is_at_home { message } else { notices::with_origin(message, &self.tournament) };
        self.post(way, channel, message, nonce).await
    }

    /// Gives the role to the latest champions, and takes it from those before them and from this
    /// tournament's `former` ones.
    async fn pass_role(&self, former: &[usize]) -> Result<Option<RoleKept>, Undelivered> {
        let charter = &self.tournament.charter;
        let Some(role) = charter.role else { return Ok(None) };
        let won = self.app.store.read().tournaments_won_for(role).await?;
        let to = role_holder(&won).map(champions).unwrap_or_default();
        let earlier = won.iter().map(champions).filter(|users| !users.is_empty());
        let former = former.iter().filter_map(|&player| self.tournament.user(player));
        let from: BTreeSet<_> =
            earlier.take(EARLIER_TOURNAMENTS + 1).flatten().chain(former).collect();
        let from = from.into_iter().filter(|user| !to.contains(user)).collect();
        self.messenger.pass_role(&Handover { server: charter.server, role, from, to }).await
    }

    async fn post(&self, way: Way, channel: ChannelId, message: Message, nonce: String) -> Tried {
        let sent = self.messenger.post(channel, message, self.language, nonce).await?;
        arrived(Arrival { way, channel, message: None, at: self.app.clock.now() }, sent)
    }
}

fn champions(tournament: &Tournament) -> Vec<UserId> {
    tournament.champions().into_iter().filter_map(|player| tournament.user(player)).collect()
}
