//! The message for each subject, made from how things stand when its job is sent.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use super::{
    messenger::{Handover, Messenger},
    threads::{ThreadLimits, open_thread},
};
use crate::{
    club::tournament::{RoleKept, Tournament, role_holder},
    coach::daily_puzzle::Post,
    delivery::{Announcement, Destination, HostedGame, News, Route, Subject, Undelivered, Venue},
    ids::{GameId, MessageId, ServerId, UserId},
    protocol::Message,
    service::{App, REPLY_GRACE, settings},
    store::{Among, Job},
    text::{Language, phrase},
    views::{
        daily_puzzle,
        digest::digest,
        game::announce::{announce, pointer},
        moderation, naming,
        tournament::{notices, standings},
        welcome::welcome,
    },
};

/// The role is taken from the champions of this many earlier tournaments.
const EARLIER_TOURNAMENTS: usize = 5;

pub struct Outgoing {
    pub message: Message,
    pub language: Language,
    /// A second post with the same nonce makes no second message.
    pub nonce: String,
    /// The message to edit. A new one is posted only if this is gone.
    pub replaces: Option<MessageId>,
    /// Nothing is posted in place of a message that is gone, since a moderator has deleted it.
    pub only_edits: bool,
    /// The message to edit through an interaction's token if the channel takes no post.
    pub replaces_if_closed: Option<MessageId>,
    /// The bot cannot post there, so only the follow-up to a press can carry the message.
    pub needs_reply: bool,
    /// No channel can stand in for this DM, so it waits while Discord has flagged the bot.
    pub outlasts_flag: bool,
}

type Composed = Result<Outgoing, Undelivered>;

struct Composer<'a, M> {
    app: &'a Arc<App>,
    messenger: &'a M,
    threads: &'a ThreadLimits,
    job: &'a Job,
}

/// What must be done before the message, opening a thread or passing a role on, is done here too.
pub async fn compose(
    app: &Arc<App>,
    messenger: &impl Messenger,
    threads: &ThreadLimits,
    job: &Job,
) -> Composed {
    let composer = Composer { app, messenger, threads, job };
    match &job.subject {
        &Subject::News { game, news, .. } => composer.news(game, news).await,
        &Subject::Pointer { game, news, seat } => {
            let game = composer.game(game, news).await?;
            let reader = game.members().get(seat).and_then(|member| member.player.person());
            let message =
                pointer(&game, news, reader.ok_or(Undelivered::Outdated)?, app.clock.now());
            let outgoing = composer.outgoing_about(&game, message).await?;
            Ok(Outgoing { outlasts_flag: game.announces_turn(news), ..outgoing })
        }
        Subject::Welcome { server } => composer.outgoing(Some(*server), welcome()).await,
        Subject::Moderation { server, admin, action } => {
            composer.outside_games(Some(*server), moderation::announcement(*admin, action)).await
        }
        Subject::Tournament { id, announcement } => {
            let tournament = app.store.read().readable_tournament(*id).await?;
            composer.announcement(&tournament.ok_or(Undelivered::Outdated)?, announcement).await
        }
        Subject::Digest => composer.digest().await,
        &Subject::DailyPuzzle { server, day, revision } => {
            composer.daily_puzzle(server, day, revision).await
        }
        Subject::Tidy { .. } => Err(Undelivered::Outdated),
    }
}

impl<M: Messenger> Composer<'_, M> {
    fn reader(&self) -> Option<UserId> {
        match self.job.to {
            Destination::Dm(user) => Some(user),
            Destination::Channel(_) => None,
        }
    }

    /// A game knows its players' quiet hours. For any other message, they are looked up here.
    async fn outside_games(&self, server: Option<ServerId>, mut message: Message) -> Composed {
        let people = message.notify.iter().copied().chain(self.reader()).collect::<Vec<_>>();
        let resting = self.app.store.read().in_quiet_hours(&people, self.app.clock.now()).await?;
        message.quiet |= self.reader().is_some_and(|reader| resting.contains(&reader));
        self.outgoing(server, message.without_disturbing(|user| resting.contains(&user))).await
    }

    async fn digest(&self) -> Composed {
        let reader = self.reader().ok_or(Undelivered::Outdated)?;
        let games = self.app.store.read().open_games(reader, Among::All).await?;
        let message = digest(games, reader, self.app.clock.now()).ok_or(Undelivered::Outdated)?;
        self.outside_games(None, message).await
    }

    async fn daily_puzzle(&self, server: ServerId, day: u32, revision: u32) -> Composed {
        let daily = self.app.store.read().daily_puzzle(server).await?;
        let daily = daily.ok_or(Undelivered::Outdated)?;
        let is_wanted = |post: &&Post| match post.message {
            None => revision == 0 && post.is_open,
            Some(_) => revision > 0 && revision == post.revision,
        };
        let post = daily.post(day).filter(is_wanted).ok_or(Undelivered::Outdated)?;
        let wait = post.wait_before_edit(self.app.clock.now());
        if !wait.is_zero() {
            // The queue takes a much longer wait for a sign that the clock was set back.
            return Err(Undelivered::Postponed(wait.min(REPLY_GRACE)));
        }
        let solvers = self.app.store.read().solvers(server, day).await?;
        let message = daily_puzzle::message(post, daily.streak, solvers);
        let outgoing = self.outgoing(Some(server), message.ok_or(Undelivered::Outdated)?).await?;
        Ok(Outgoing { replaces: post.message, only_edits: true, ..outgoing })
    }

    /// A new message, in the language of the DM's reader or else of the server.
    async fn outgoing(&self, server: Option<ServerId>, message: Message) -> Composed {
        Ok(Outgoing {
            message,
            language: self.language(server, self.reader()).await?,
            nonce: self.job.nonce(),
            replaces: None,
            only_edits: false,
            replaces_if_closed: None,
            needs_reply: false,
            outlasts_flag: false,
        })
    }

    async fn outgoing_about(&self, game: &HostedGame, message: Message) -> Composed {
        let mut outgoing = self.outgoing(game.venue().server(), message).await?;
        if let Destination::Dm(user) = self.job.to
            && let Some(language) = settings::game_language_for(game, user)
        {
            outgoing.language = language;
        }
        Ok(outgoing)
    }

    async fn language(
        &self,
        server: Option<ServerId>,
        reader: Option<UserId>,
    ) -> anyhow::Result<Language> {
        Ok(settings::languages(&mut self.app.store.read(), server, reader).await?.private)
    }

    /// The game as this job's arrival will leave it, so that the message shows the deadline that
    /// it sets. There is none if the game is gone or damaged, or the news is outdated.
    async fn game(&self, id: GameId, news: News) -> Result<HostedGame, Undelivered> {
        let game = self.app.store.read().games(&[id]).await?.pop();
        let game = game.filter(|game| game.is_current(news)).ok_or(Undelivered::Outdated)?;
        Ok(game.after_arrival(self.job.to, &self.job.subject, self.app.clock.now()))
    }

    async fn news(&self, id: GameId, news: News) -> Composed {
        let (game, now) = (self.game(id, news).await?, self.app.clock.now());
        let venue = game.venue();
        let channel = match self.job.to {
            Destination::Channel(channel) => channel,
            Destination::Dm(user) => {
                let alerts = game.alerts(news, user);
                let quiet = !alerts || game.is_silent_for(news, user, now);
                let mut message = Message { quiet, ..announce(&game, news, now) };
                // A game between strangers is at home in the DM, and mentions nobody.
                if venue.channel().is_some() && alerts {
                    message = message.line(phrase!("dm-origin", channel = naming::place(&game)));
                    message.notify = vec![user];
                }
                let outlasts_flag = venue.server().is_none() && game.turn().is_some();
                return Ok(Outgoing {
                    outlasts_flag,
                    ..self.outgoing_about(&game, message).await?
                });
            }
        };
        let language = match (settings::game_language(&game), venue) {
            (Some(own), _) => own,
            (None, Venue::BotDm(_)) => self.language(None, game.people().next()).await?,
            (None, Venue::Channel(_) | Venue::EachDm | Venue::Chat(_)) => {
                self.language(venue.server(), None).await?
            }
        };
        let (news, replaces) = match game.route(news, channel, now) {
            Route::NeedsReply => (news, None),
            Route::Moved => return Err(Undelivered::Postponed(Duration::ZERO)),
            Route::OpenThread => {
                open_thread(self.app, self.messenger, self.threads, &game, language).await?;
                return Err(Undelivered::Postponed(Duration::ZERO));
            }
            Route::Post(news) => (news, None),
            Route::Edit(news, board) => (news, Some(board)),
        };
        let replaces_if_closed = if game.is_solo() && venue.channel() == Some(channel) {
            game.board_message()
        } else {
            None
        };
        Ok(Outgoing {
            message: announce(&game, news, now),
            language,
            nonce: self.job.nonce(),
            replaces,
            only_edits: false,
            replaces_if_closed,
            needs_reply: venue.is_replies_only(),
            outlasts_flag: false,
        })
    }

    async fn announcement(&self, tournament: &Tournament, announcement: &Announcement) -> Composed {
        let server = Some(tournament.settings.server);
        let is_at_home = self.job.to == Destination::Channel(tournament.settings.channel);
        let message = match announcement {
            Announcement::Standings { revision }
                if *revision == tournament.revision && is_at_home =>
            {
                let replaces = tournament.posts.standings;
                // The jobs of all revisions share a nonce, so that they make one message between them.
                let nonce = match replaces {
                    Some(old) => format!("m{old}"),
                    None => format!("t{}-{}", tournament.id, tournament.posts.closed.len()),
                };
                return Ok(Outgoing {
                    nonce,
                    replaces,
                    ..self
                        .outgoing(server, standings::public(tournament, self.app.clock.now()))
                        .await?
                });
            }
            Announcement::Round { round, players } if tournament.is_playing(*round) => {
                notices::round(tournament, players)
            }
            Announcement::Standings { .. } | Announcement::Round { .. } => {
                return Err(Undelivered::Outdated);
            }
            Announcement::Out { player, why } => notices::put_out(tournament, *player, *why),
            Announcement::End => {
                let kept = if tournament.champions().is_empty() {
                    None
                } else {
                    self.pass_role(tournament, &[]).await?
                };
                notices::end(tournament, kept, self.app.clock.now())
            }
            Announcement::Title { former, moves_role } => {
                let kept =
                    if *moves_role { self.pass_role(tournament, former).await? } else { None };
                notices::new_title(tournament, former, *moves_role, kept)
            }
        };
        self.outside_games(
            server,
            if is_at_home { message } else { notices::with_origin(message, tournament) },
        )
        .await
    }

    /// Gives the role to the latest champions, and takes it from those before them and from this
    /// tournament's `former` ones.
    async fn pass_role(
        &self,
        tournament: &Tournament,
        former: &[usize],
    ) -> Result<Option<RoleKept>, Undelivered> {
        let Some(role) = tournament.settings.role else { return Ok(None) };
        let won = self.app.store.read().tournaments_won_for(role).await?;
        let to = role_holder(&won).map(champions).unwrap_or_default();
        let earlier = won.iter().map(champions).filter(|users| !users.is_empty());
        let former = former.iter().filter_map(|&player| tournament.user(player));
        let mut from: BTreeSet<_> =
            earlier.take(EARLIER_TOURNAMENTS + 1).flatten().chain(former).collect();
        from.retain(|user| !to.contains(user));
        self.messenger
            .pass_role(&Handover { server: tournament.settings.server, role, from, to })
            .await
    }
}

fn champions(tournament: &Tournament) -> Vec<UserId> {
    tournament.champions().into_iter().filter_map(|player| tournament.user(player)).collect()
}
