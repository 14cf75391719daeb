//! Changing a game, and all that follows from a change.

use std::time::Duration;

use anyhow::{Context, Result};

use super::{runtime::post_order::CarriedNotice, tx::Tx};
use crate::{
    game::{
        Contest, Event, Game, News, Notice, Outcome, Player, Recipient, Scope, Terms, Venue,
        Whereabouts,
    },
    ids::{GameId, Place, UserId},
    store::{self, Damaged, Destination, Priority, Subject},
    time::{DAY, Timestamp},
};

/// How long the outbox leaves a notice to the reply that should carry it.
pub const REPLY_GRACE: Duration = Duration::from_secs(10);

/// An interaction's token works for 15 minutes.
pub const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

/// The command behind a change, whose reply can carry the news.
#[derive(Clone, Copy)]
pub struct Origin {
    pub caller: UserId,
    pub place: Place,
    /// Whether the command is a press on an invitation that everyone sees.
    pub on_invitation: bool,
}

pub struct NewGame {
    pub scope: Scope,
    pub venue: Venue,
    pub terms: Terms,
    /// The challenger comes first.
    pub players: Vec<Player>,
    pub rematch_of: Option<GameId>,
}

pub struct Changed<T> {
    /// The game as it has become.
    pub game: Game,
    /// What the transition returned.
    pub value: T,
    /// The last news for the game's channel or for the caller's own board, and how it gets there.
    pub news: Option<(News, Announcement)>,
}

pub enum Announcement {
    /// A change of a lobby notifies nobody, so the pressed message is edited.
    Edit,
    Reply(CarriedNotice),
    Outbox,
}

impl Tx {
    /// Loads a game, applies a transition and stores the result. Returns None if the game is gone
    /// or damaged.
    pub async fn change<T>(
        &mut self,
        id: GameId,
        transition: impl FnOnce(&mut Game, Timestamp) -> T,
    ) -> Result<Option<Changed<T>>> {
        self.change_from(None, id, transition).await
    }

    /// Does as [`Self::change`], but leaves the news to a command's reply where that can carry it.
    pub async fn change_from<T>(
        &mut self,
        origin: Option<Origin>,
        id: GameId,
        transition: impl FnOnce(&mut Game, Timestamp) -> T,
    ) -> Result<Option<Changed<T>>> {
        let loaded = match self.game(id).await {
            Ok(Some(game)) => game,
            Err(error) if !error.is::<Damaged>() => return Err(error),
            Ok(None) | Err(_) => return Ok(None),
        };
        let mut game = loaded.clone();
        let value = transition(&mut game, self.now);
        match self.store_game(origin, Some(&loaded), &mut game).await {
            Ok(news) => {
                self.app.suspects.lock().remove(&id);
                Ok(Some(Changed { game, value, news }))
            }
            Err(error) if store::is_unavailable(&error) => Err(error),
            Err(error) => {
                // A bad page elsewhere fails all writes of its batch, so once proves nothing.
                if !self.app.suspects.lock().insert(id) {
                    self.app.store.set_aside(id, &error);
                }
                Err(error.context(Damaged(id)))
            }
        }
    }

    /// Makes a game under the next number. `open` is its first transition.
    pub async fn create(
        &mut self,
        origin: Option<Origin>,
        new: NewGame,
        open: impl FnOnce(&mut Game, Timestamp),
    ) -> Result<Changed<()>> {
        // A command shows that the bot is in its server, but a round begins by itself.
        if let (Scope::Server(server), None) = (new.scope, new.terms.contest.tournament()) {
            self.note_bot_added(server).await?;
        }
        let mut members = Vec::new();
        for player in new.players {
            members.push(self.member(player).await?);
        }
        let id = GameId(self.last_game_id().await?.0 + 1);
        let mut game =
            Game::new(id, new.scope, new.venue, new.terms, members, new.rematch_of, self.now);
        open(&mut game, self.now);
        let news = self.store_game(origin, None, &mut game).await?;
        Ok(Changed { game, value: (), news })
    }

    /// Every game is stored here and nowhere else.
    async fn store_game(
        &mut self,
        origin: Option<Origin>,
        loaded: Option<&Game>,
        game: &mut Game,
    ) -> Result<Option<(News, Announcement)>> {
        if let Some(loaded) = loaded {
            self.note_move(loaded, game).await?;
            self.follow_players(loaded, game).await?;
        }
        // Only one transition ever ends a game, so this happens once.
        if game.outcome().is_some() && loaded.is_none_or(|loaded| loaded.outcome().is_none()) {
            self.rate(game).await?;
            self.note_turned_down(game).await?;
            self.results.push_back(game.clone());
        }
        self.save_game(loaded, game).await?;
        let channel = game.venue().channel;
        if let (Some(old), Some(new)) = (loaded.and_then(|loaded| loaded.venue().channel), channel)
            && old != new
        {
            self.redirect_jobs(game.id(), old, new).await?;
        }
        self.after_commit.wake_computer |= game.awaits_computer();
        let mut last = None;
        for notice in game.take_notices() {
            let subject = |news| Subject::News { game: game.id(), news, fallback: None };
            match notice {
                Notice::News(news, Recipient::Channel) => {
                    let to = Destination::Channel(channel.context("news for no channel")?);
                    last = Some((news, self.announce(origin, to, game, news).await?))
                }
                Notice::News(news, Recipient::Dm(user))
                    if channel.is_none() && origin.is_some_and(|origin| origin.caller == user) =>
                {
                    let to = Destination::Dm(user);
                    last = Some((news, self.announce(origin, to, game, news).await?))
                }
                Notice::News(news, Recipient::Parent) => {
                    let parent = game.venue().thread.parent().or(channel);
                    let parent = parent.context("a link for no channel")?;
                    self.enqueue(Destination::Channel(parent), subject(news), Priority::Result)
                        .await?;
                }
                Notice::News(news, Recipient::Dm(user)) => {
                    self.enqueue(Destination::Dm(user), subject(news), priority(game)).await?;
                }
                Notice::News(news, Recipient::Pointer(seat)) => {
                    let to = match (game.member(seat).whereabouts, game.player(seat).person()) {
                        (Whereabouts::Channel(own), Some(_)) => Destination::Channel(own),
                        (Whereabouts::Dm, Some(user)) => Destination::Dm(user),
                        _ => continue,
                    };
                    let subject = Subject::Pointer { game: game.id(), news, seat: seat.index() };
                    self.enqueue(to, subject, priority(game)).await?;
                }
                Notice::Tidy(post, action) => {
                    let has_token = post.token_at.is_some_and(|at| self.now < at + TOKEN_LIFE);
                    let priority = if has_token { Priority::TidyByToken } else { Priority::Tidy };
                    let needs_token = game.scope() == Scope::Chat && Some(post.channel) == channel;
                    let (message, give_up_at) = (post.message, self.now + DAY);
                    let subject = Subject::Tidy { message, action, give_up_at, needs_token };
                    self.enqueue(Destination::Channel(post.channel), subject, priority).await?;
                }
            }
        }
        Ok(last)
    }

    async fn announce(
        &mut self,
        origin: Option<Origin>,
        to: Destination,
        game: &Game,
        news: News,
    ) -> Result<Announcement> {
        if news.event == Event::LobbyChanged && origin.is_some_and(|origin| origin.on_invitation) {
            return Ok(Announcement::Edit);
        }
        let here = origin.map(|origin| origin.place);
        let is_at_venue = here.is_some_and(|here| game.venue().includes(here));
        let elsewhere = here.filter(|here| !is_at_venue && here.server() == game.scope().server());
        let subject =
            Subject::News { game: game.id(), news, fallback: elsewhere.map(|here| here.channel) };
        if is_at_venue && !game.awaits_thread() {
            let due = self.now + REPLY_GRACE;
            let job = self.insert_job(to, subject, priority(game), due).await?;
            return Ok(Announcement::Reply(CarriedNotice {
                job,
                place: Some(self.app.post_order.join(game.id())),
            }));
        }
        self.enqueue(to, subject, priority(game)).await?;
        Ok(Announcement::Outbox)
    }

    /// Gives the outbox a job that is due at once.
    pub async fn enqueue(
        &mut self,
        to: Destination,
        subject: Subject,
        priority: Priority,
    ) -> Result<()> {
        self.after_commit.wake_outbox = true;
        let now = self.now;
        self.insert_job(to, subject, priority, now).await.map(drop)
    }

    /// A contest announces a player's next game where they last played.
    async fn follow_players(&mut self, before: &Game, after: &Game) -> Result<()> {
        let (Some(server), venue) = (after.scope().server(), after.venue()) else { return Ok(()) };
        for (old, new) in before.members().iter().zip(after.members()) {
            let channel = match new.whereabouts {
                _ if new.whereabouts == old.whereabouts => None,
                Whereabouts::GameChannel => venue.thread.parent().or(venue.channel),
                Whereabouts::Channel(own) => Some(own),
                Whereabouts::Dm | Whereabouts::Unknown => None,
            };
            let (Some(user), Some(channel)) = (new.player.person(), channel) else { continue };
            match after.terms().contest {
                Contest::Casual => {}
                Contest::Ladder => self.save_climber_channel(server, user, channel).await?,
                Contest::Tournament { id, .. } => {
                    self.save_entrant_channel(id, user, channel).await?
                }
            }
        }
        Ok(())
    }

    async fn note_turned_down(&mut self, game: &Game) -> Result<()> {
        let (people, now): (Vec<_>, _) = (game.people().collect(), self.now);
        match (game.outcome(), &people[..]) {
            (Some(outcome @ (Outcome::Declined | Outcome::Cancelled)), &[from, to])
                if !game.terms().open =>
            {
                self.save_turned_down(game.scope(), [from, to], now, outcome == Outcome::Cancelled)
                    .await
            }
            _ => Ok(()),
        }
    }
}

fn priority(game: &Game) -> Priority {
    if game.outcome().is_some() { Priority::Result } else { Priority::Turn }
}
