//! Changing a game, and all that follows from a change.

use std::time::Duration;

use anyhow::Result;
use futures_util::future::BoxFuture;

use super::{runtime::post_order::CarriedNotice, tx::Tx};
use crate::{
    club::away_until,
    delivery::{HostedGame, News, Notice, Posts, Subject, Topic, Venue, Whereabouts},
    game::{Contest, Event, Game, Outcome, Player, Terms},
    ids::{GameId, Place, UserId},
    store::{self, Damaged, Timer},
    time::Timestamp,
};

/// How long the outbox leaves a notice to the reply that should carry it.
pub const REPLY_GRACE: Duration = Duration::from_secs(10);

/// The command behind a change, whose reply can carry the news.
#[derive(Clone, Copy)]
pub struct Origin {
    pub caller: UserId,
    pub place: Place,
    /// Whether the command is a press on an invitation that everyone sees.
    pub on_invitation: bool,
}

pub struct NewGame {
    pub venue: Venue,
    pub terms: Terms,
    /// The challenger comes first.
    pub players: Vec<Player>,
    pub rematch_of: Option<GameId>,
}

pub struct Changed<T> {
    /// The game as it has become.
    pub game: HostedGame,
    /// What the transition returned.
    pub value: T,
    /// The last news for the place where the caller has the game's board, and what takes it there.
    pub news: Option<(News, Carrier)>,
}

pub enum Carrier {
    /// A change of a lobby notifies nobody, so the pressed message is edited.
    Edit,
    Reply(CarriedNotice),
    Outbox,
}

impl Tx {
    /// Loads a game, applies a transition and stores the result with its notices. Returns None if
    /// the game is gone or damaged.
    pub async fn change<T>(
        &mut self,
        id: GameId,
        transition: impl FnOnce(&mut Game, Timestamp) -> T,
    ) -> Result<Option<Changed<T>>> {
        self.change_hosted(id, |hosted, now| hosted.apply(now, |game| transition(game, now))).await
    }

    /// Does as [`Self::change`], for a change of the game's venue or messages.
    pub async fn change_hosted<T>(
        &mut self,
        id: GameId,
        change: impl FnOnce(&mut HostedGame, Timestamp) -> T,
    ) -> Result<Option<Changed<T>>> {
        self.change_from(None, id, change).await
    }

    /// Does as [`Self::change_hosted`], but leaves the news to a command's reply where that can carry it.
    pub async fn change_from<T>(
        &mut self,
        origin: Option<Origin>,
        id: GameId,
        change: impl FnOnce(&mut HostedGame, Timestamp) -> T,
    ) -> Result<Option<Changed<T>>> {
        let loaded = match self.game(id).await {
            Ok(Some(game)) => game,
            Err(error) if !error.is::<Damaged>() => return Err(error),
            Ok(None) | Err(_) => return Ok(None),
        };
        let mut game = loaded.clone();
        let value = change(&mut game, self.now);
        match self.store_game(origin, Some(&loaded), &mut game).await {
            Ok(news) => {
                self.app.suspects.lock().remove(&id);
                Ok(Some(Changed { game, value, news }))
            }
            Err(error) if store::is_unavailable(&error) => Err(error),
            Err(error) => {
                // A bad page of another game fails every write of its batch, so a game is set
                // aside only when it fails a second time.
                if !self.app.suspects.lock().insert(id) {
                    self.app.store.set_aside(id, &error);
                }
                Err(error.context(Damaged(id)))
            }
        }
    }

    /// Makes a game under the next number. `open` is its first change.
    pub async fn create(
        &mut self,
        origin: Option<Origin>,
        new: NewGame,
        open: impl FnOnce(&mut HostedGame, Timestamp),
    ) -> Result<Changed<()>> {
        // A command shows that the bot is in its server, but a tournament's round begins by itself.
        if let (Some(server), Some(_)) = (new.venue.server(), origin) {
            self.record_bot_added(server).await?;
        }
        let tournament_start = self.tournament_start(new.terms.contest.tournament()).await?;
        let (mut members, mut contacts) = (Vec::new(), Vec::new());
        for player in new.players {
            let mut participant = self.participant(player).await?;
            if let (Some(user), Some(_)) = (player.person(), tournament_start) {
                participant.member.away_until =
                    away_until(&self.vacations(user).await?, tournament_start);
            }
            members.push(participant.member);
            contacts.extend(participant.contact);
        }
        let id = GameId(self.last_game_id().await?.0 + 1);
        let game = Game::new(id, new.terms, members, new.rematch_of, self.now);
        let mut game = HostedGame::new(game, new.venue, contacts, Posts::default(), None);
        open(&mut game, self.now);
        let news = self.store_game(origin, None, &mut game).await?;
        Ok(Changed { game, value: (), news })
    }

    /// Every game is stored here and nowhere else.
    /// The future is boxed because it is large, and would be compiled anew into each of its many callers.
    fn store_game<'a>(
        &'a mut self,
        origin: Option<Origin>,
        loaded: Option<&'a HostedGame>,
        game: &'a mut HostedGame,
    ) -> BoxFuture<'a, Result<Option<(News, Carrier)>>> {
        Box::pin(async move {
            let notices = game.take_notices();
            if let Some(loaded) = loaded {
                self.end_absence_on_move(loaded, game).await?;
                self.follow_players(loaded, game).await?;
                if let Some((old, new)) = loaded.venue().channel().zip(game.venue().channel())
                    && old != new
                {
                    self.redirect_jobs(game.id(), old, new).await?;
                }
            }
            if game.has_begun() && loaded.is_none_or(|loaded| loaded.is_invitation()) {
                self.mark_newcomers(game).await?;
            }
            // Only one transition ever ends a game, so this happens once.
            if game.outcome().is_some() && loaded.is_none_or(|loaded| loaded.outcome().is_none()) {
                self.rate(game).await?;
                self.record_turned_down(game).await?;
                self.results.push_back(game.clone());
            }
            self.save_game(loaded, game).await?;
            if game.wake_at() != loaded.and_then(|loaded| loaded.wake_at()) {
                self.set_timer(Timer::Game(game.id()), game.wake_at()).await?;
            }
            self.after_commit.wake_computer |= game.awaits_computer();
            // Plans and notes are left out, because even the moment of their change is a secret.
            let shown = |it: &HostedGame| {
                let offers: Vec<_> =
                    it.standing_offers().map(|offer| it.undecided(offer)).collect();
                (
                    it.revision(),
                    it.deadline(),
                    it.gifts_of_time(),
                    it.outcome(),
                    it.is_annulled(),
                    offers,
                )
            };
            if loaded.is_some_and(|loaded| shown(loaded) != shown(game)) {
                self.after_commit.changed_games.push(game.id());
            }

            let mut last = None;
            for notice in notices {
                match (origin, &notice.subject) {
                    (Some(origin), &Subject::News { news, .. })
                        if notice.to == game.board_place(origin.caller)
                            && news.topic != Topic::Linked =>
                    {
                        last = Some((news, self.choose_carrier(origin, game, news, notice).await?));
                    }
                    _ => self.enqueue(notice).await?,
                }
            }
            Ok(last)
        })
    }

    async fn mark_newcomers(&mut self, game: &mut HostedGame) -> Result<()> {
        for user in game.people().collect::<Vec<_>>() {
            if !self.has_finished_a_game(user).await? {
                game.apply(self.now, |game| game.mark_newcomer(user));
            }
        }
        Ok(())
    }

    async fn choose_carrier(
        &mut self,
        origin: Origin,
        game: &HostedGame,
        news: News,
        mut notice: Notice,
    ) -> Result<Carrier> {
        if news.topic == Topic::Event(Event::LobbyChanged) && origin.on_invitation {
            return Ok(Carrier::Edit);
        }
        let is_at_venue = game.venue().includes(origin.place);
        if is_at_venue && !game.awaits_thread() {
            let due = self.now + REPLY_GRACE;
            let job = self.insert_job(notice, due).await?;
            return Ok(Carrier::Reply(CarriedNotice {
                job,
                place: Some(self.app.post_order.join(game.id())),
            }));
        }
        if let Subject::News { fallback, .. } = &mut notice.subject
            && !is_at_venue
            && origin.place.server() == game.venue().server()
        {
            *fallback = Some(origin.place.channel);
        }
        self.enqueue(notice).await?;
        Ok(Carrier::Outbox)
    }

    /// Gives the outbox a job that is due at once.
    pub async fn enqueue(&mut self, notice: Notice) -> Result<()> {
        self.after_commit.wake_outbox = true;
        let now = self.now;
        self.insert_job(notice, now).await.map(drop)
    }

    /// A contest announces a player's next game where they last played.
    async fn follow_players(&mut self, before: &HostedGame, after: &HostedGame) -> Result<()> {
        let Some(server) = after.venue().server() else { return Ok(()) };
        let read_channel = |game: &HostedGame, user| match game.whereabouts(game.seat_of(user)?) {
            Whereabouts::GameChannel => game.venue().thread().parent().or(game.venue().channel()),
            Whereabouts::Channel(own) => Some(own),
            Whereabouts::Dm | Whereabouts::Unknown => None,
        };
        for user in after.people().collect::<Vec<_>>() {
            let Some(channel) =
                read_channel(after, user).filter(|&new| Some(new) != read_channel(before, user))
            else {
                continue;
            };
            match after.terms().contest {
                Contest::Casual => {}
                Contest::Ladder => self.save_climber_channel(server, user, channel).await?,
                Contest::Tournament { id, .. } => {
                    self.save_entrant_channel(id, user, channel).await?;
                    // A tournament that has lost its channel can move there.
                    let now = self.now;
                    self.set_timer(Timer::Tournament(id), Some(now)).await?;
                }
            }
        }
        Ok(())
    }

    async fn record_turned_down(&mut self, game: &HostedGame) -> Result<()> {
        let (people, now): (Vec<_>, _) = (game.people().collect(), self.now);
        match (game.outcome(), &people[..]) {
            (Some(outcome @ (Outcome::Declined | Outcome::Cancelled)), &[from, to])
                if !game.terms().open =>
            {
                self.save_turned_down(game.venue(), [from, to], now, outcome == Outcome::Cancelled)
                    .await
            }
            _ => Ok(()),
        }
    }
}
