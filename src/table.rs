//! The games at this machine, for two at one screen or against the computer. The terminal and the
//! local web board both play at this table.

use std::{path::Path, sync::Arc};

use anyhow::Result;
use daliz_engine::Level;

use crate::{
    commands::{self, Challenge, Command, EveryonePresent, Router},
    delivery::{Arrival, HostedGame, Way},
    game::OfferId,
    ids::{ChannelId, GameId, Host, InteractionId, Place, ServerId, UserId},
    protocol::{
        Action, Button, Invocation, Message, Options, Reply, Request, User, Value,
        buttons::{Agree, Refuse},
    },
    service::{App, settings},
    store::{Store, delete_old_copies},
    text::Language,
    time::SystemClock,
};

pub const PLAYERS: [UserId; 2] = [UserId(1), UserId(2)];
pub const COMPUTER: UserId = UserId(3);
const PLACE: Place = Place { host: Host::Server(ServerId(1)), channel: ChannelId(1) };

pub struct Table {
    pub app: Arc<App>,
    pub router: Router,
}

impl Table {
    pub async fn open(database: &Path) -> Result<Self> {
        let app =
            App::new(Store::open(database).await?, Arc::new(SystemClock::default()), COMPUTER);
        if let Err(error) = delete_old_copies(database, app.clock.now()) {
            tracing::warn!("an old copy of the database stays: {error:#}");
        }
        Ok(Self {
            router: Router::new(app.clone(), commands::routes(), Arc::new(EveryonePresent)),
            app,
        })
    }

    pub async fn language(&self) -> Result<Language> {
        Ok(settings::defaults(&mut self.app.store.read(), PLACE.server()).await?.language)
    }

    /// The game that commands act on by default. Older ones are reached with `game:`.
    pub async fn newest_game(&self) -> Result<Option<HostedGame>> {
        Ok(self.games().await?.pop())
    }

    /// The unfinished games and the last finished one, oldest first.
    pub async fn games(&self) -> Result<Vec<HostedGame>> {
        let mut db = self.app.store.read();
        let mut games = db.open_games(PLAYERS[0], PLACE).await?;
        games.extend(db.finished_games(PLAYERS[0], PLACE, 1).await?);
        games.retain(|game| game.has_begun());
        games.sort_by_key(|game| game.id());
        Ok(games)
    }

    /// The options that every game here has. It is untimed, because nothing runs the clocks.
    pub fn fixed_terms() -> [(&'static str, Value); 2] {
        [("time", Value::Text("none".into())), ("seats", Value::Integer(2))]
    }

    /// Carries out `/challenge`. Both players are present, so an invitation is accepted at once.
    pub async fn challenge(&self, mut command: Invocation) -> Result<(Message, Language)> {
        let options = &mut command.options;
        let computer = User { id: COMPUTER, bot: true, in_server: true };
        let against_computer = options.get("level").is_some()
            || options.get("opponent") == Some(&Value::User(computer));
        let opponent = if against_computer {
            computer
        } else {
            User { id: PLAYERS[1], bot: false, in_server: true }
        };
        // The forced options go in front, because the first option of a name wins.
        let forced = Self::fixed_terms().into_iter().chain([("opponent", Value::User(opponent))]);
        options.0.splice(..0, forced.map(|(name, value)| (name.into(), value)));
        options.0.push(("first".into(), Value::Text("me".into())));
        let answer = self.send(PLAYERS[0], Action::Command(command)).await?;
        match answer.0.rows.first().and_then(|row| row.controls().first()?.id.clone()) {
            Some(accept) if !against_computer => {
                self.send(PLAYERS[1], Action::Press { id: accept, private: false }).await
            }
            _ => Ok(answer),
        }
    }

    /// Starts a game against the computer, or with no level one for two.
    pub async fn new_game(&self, level: Option<Level>) -> Result<(Message, Language)> {
        let level = level.map(|level| ("level".to_owned(), Value::Integer(level.number().into())));
        let options = Options(level.into_iter().collect());
        self.challenge(Invocation { name: Challenge::NAME.to_owned(), options }).await
    }

    /// The player who is taken to have asked for an action in a game: the one to move, or to answer
    /// an offer.
    pub fn actor(game: Option<&HostedGame>, action: &Action) -> UserId {
        let offer = match action {
            Action::Press { id, .. } => {
                let agree = Agree::read(id).map(|it| (it.kind, it.by, it.revision));
                let answer = agree.or(Refuse::read(id).map(|it| (it.kind, it.by, it.revision)));
                answer.map(|(kind, by, revision)| OfferId { kind, by, revision })
            }
            Action::Command(_) | Action::Suggest { .. } | Action::Submit { .. } => None,
        };
        let actor = game.and_then(|game| {
            let seat = offer.map_or(game.mover(), |offer| game.undecided(offer).pop())?;
            game.player(seat).person()
        });
        actor.unwrap_or(PLAYERS[0])
    }

    /// Carries an action out, and takes any news in its reply as delivered.
    pub async fn ask(&self, caller: UserId, action: Action) -> Result<(Reply, Language)> {
        let current_game: Option<GameId> = self.newest_game().await?.map(|game| game.id());
        let id = InteractionId(fastrand::u64(1..));
        let request = Request { current_game, ..Request::local(id, caller, PLACE, action) };
        let response = self.router.handle(&request).await;
        let reply = match response.reply {
            Reply::Announce { message, notice, .. } => {
                let arrival = Arrival::new(Way::Reply, PLACE.channel, None, self.app.clock.now());
                self.app.reply_ended(notice, Ok(arrival));
                Reply::Public(message)
            }
            other => other,
        };
        Ok((reply, response.languages.private))
    }

    pub async fn send(&self, caller: UserId, action: Action) -> Result<(Message, Language)> {
        let (reply, language) = self.ask(caller, action).await?;
        Ok((reply.into_message().await?, language))
    }
}
