//! How a handler changes a game, and how the caller is answered.

use super::context::{Context, Handled, Writing};
use crate::{
    delivery::{HostedGame, News, Ping, Venue},
    game::{Denied, Game},
    ids::{GameId, Host, UserId},
    protocol::{
        Button, Control, Message, Pressed, Reply, Style,
        buttons::{
            Accept, AddComputer, Decline, GameAction, NextGame, NextStep, PlayComputer, Rematch,
        },
    },
    service::{CarriedNotice, Carrier, Changed, Origin, settings::game_language},
    text::phrase,
    time::Timestamp,
    views::{
        game::{announce::announce, board::outdated, refusal},
        naming::place,
        position::playable::Playable,
    },
};

impl Writing {
    /// Applies a transition for the caller, or refuses with its reason.
    pub async fn change<T>(
        &mut self,
        id: GameId,
        transition: impl FnOnce(&mut Game, UserId, Timestamp) -> Result<T, Denied>,
    ) -> Handled<Changed<T>> {
        self.change_hosted(id, |hosted, caller, now| {
            hosted.apply(now, |game| transition(game, caller, now))
        })
        .await
    }

    pub async fn change_hosted<T>(
        &mut self,
        id: GameId,
        transition: impl FnOnce(&mut HostedGame, UserId, Timestamp) -> Result<T, Denied>,
    ) -> Handled<Changed<T>> {
        let game = self.game(id).await?;
        let game = self.visit(game, false).await?;
        let (caller, origin, pressed) = (self.caller, self.origin(), self.request.pressed_message);
        let (in_channel, channel) = (self.pressed_in_channel_of(&game), self.place.channel);
        if let (Some(server), Host::Others) = (game.venue().server(), self.place.host) {
            self.tx().postpone_erasure(server).await?;
        }
        let chosen_place = self.postable_place();
        let apply = |game: &mut HostedGame, now| {
            game.played_in(caller, chosen_place);
            let value = transition(game, caller, now)?;
            match pressed {
                Some(message) if in_channel => game.record_press(channel, message, now),
                Some(message) => game.keep_buttons_of(message),
                None => {}
            }
            Ok(value)
        };
        let changed = self.tx().change_from(origin, id, apply).await?;
        let Changed { game, value, news } = changed.ok_or(phrase!("no-such-game", game = id))?;
        let value = value.map_err(|denied| self.refusal(&game, denied))?;
        Ok(Changed { game, value, news })
    }

    /// Applies a transition like [`Self::change`], and answers with the news.
    pub async fn apply(
        &mut self,
        id: GameId,
        transition: impl FnOnce(&mut Game, UserId, Timestamp) -> Result<(), Denied>,
    ) -> Handled {
        let changed = self.change(id, transition).await?;
        self.announce(changed).await
    }
}

impl Context {
    pub fn origin(&self) -> Option<Origin> {
        let answers = self.request.pressed::<Accept>().is_some()
            || self.request.pressed::<Decline>().is_some()
            || self.request.pressed::<AddComputer>().is_some();
        Some(Origin {
            caller: self.caller,
            place: self.place,
            on_invitation: answers && !self.request.pressed_privately(),
        })
    }

    /// Whether the press was on one of this game's own messages in its channel.
    fn pressed_in_channel_of(&self, game: &HostedGame) -> bool {
        // Rematch and the next step are on the result of the game before, and Play the computer on
        // the welcome.
        self.request.pressed_message.is_some()
            && game.venue().includes(self.place)
            && self.request.pressed::<Rematch>().is_none()
            && self.request.pressed::<NextStep>().is_none()
            && self.request.pressed::<PlayComputer>().is_none()
    }

    /// Words a refusal. Someone in a chat may have no commands, so an outdated button shows them
    /// the current board instead.
    fn refusal(&self, game: &HostedGame, denied: Denied) -> Message {
        let is_outdated = self.request.pressed_message.is_some()
            && matches!(denied, Denied::AlreadyBegun | Denied::OfferGone | Denied::Over);
        if is_outdated && game.venue().is_replies_only() && game.has_begun() {
            return outdated(game, self.now);
        }
        refusal::denied(game, denied)
    }

    /// The answer to a change: the public news where the reply carries it, or else a private copy.
    pub async fn announce(&mut self, Changed { game, news, .. }: Changed<()>) -> Handled {
        let Some((news, how)) = news else { return Ok(self.privately(phrase!("done").into())) };
        let message = announce(&game, news, self.now);
        match how {
            Carrier::Edit => Ok(self.on_board(&game, message)),
            Carrier::Reply(notice) => self.carry(&game, news, message, notice).await,
            Carrier::Outbox if game.venue().includes(self.place) => {
                let coming = Message::from(phrase!("opening-thread", game = game.id()));
                Ok(if self.pressed_in_channel_of(&game) {
                    self.on_board(&game, coming)
                } else {
                    self.privately(coming.row(self.way_back(&game)))
                })
            }
            Carrier::Outbox => self.private_copy(&game, news, message).await,
        }
    }

    /// Public messages of a game are in its own language.
    pub fn speak_for(&mut self, game: &HostedGame) {
        self.languages.public = match game.venue() {
            Venue::EachDm => self.languages.private,
            Venue::Chat(_) => game_language(game).unwrap_or_default(),
            Venue::Channel(_) | Venue::BotDm(_) => {
                game_language(game).unwrap_or(self.languages.public)
            }
        };
    }

    /// An answer that takes the place of the game's public message, which was pressed.
    fn on_board(&mut self, game: &HostedGame, message: Message) -> Reply {
        self.speak_for(game);
        Reply::Replace(message)
    }

    /// Shows a step before a move, such as the wall picker. It is private, except against the
    /// computer, where it replaces the game's message.
    pub fn before_move(&mut self, game: &HostedGame, message: Message) -> Reply {
        if game.is_solo() && game.is_to_move(self.caller) && self.pressed_in_channel_of(game) {
            self.on_board(game, message)
        } else {
            self.privately(message)
        }
    }

    async fn carry(
        &mut self,
        game: &HostedGame,
        news: News,
        message: Message,
        notice: CarriedNotice,
    ) -> Handled {
        self.speak_for(game);
        let pressed = if self.request.pressed_privately() {
            // The new board appears in this channel, so the private message need not show it.
            match self.next_game(Some(game.id())).await? {
                Some(next) => {
                    Pressed::Becomes(Message::from(phrase!("another-waits")).row([next]).into())
                }
                None => Pressed::IsDeleted,
            }
        } else if news.ping == Ping::Silent && self.pressed_in_channel_of(game) {
            Pressed::BecomesNews
        } else {
            Pressed::Stays
        };
        Ok(Reply::Announce { message, notice, pressed })
    }

    async fn private_copy(&mut self, game: &HostedGame, news: News, message: Message) -> Handled {
        let whereabouts = match game.venue() {
            Venue::EachDm => None,
            Venue::Chat(_) => Some(phrase!("chat-not-shown")),
            Venue::Channel(_) if game.is_paused() => Some(phrase!("server-left")),
            Venue::Channel(home) if home.is_lost && self.place.server() != Some(home.server) => {
                Some(phrase!("channel-lost", channel = place(game)))
            }
            Venue::Channel(_) | Venue::BotDm(_) => {
                Some(phrase!("played-in", channel = place(game)))
            }
        };
        // With a pad where the last one was, a double tap could make two moves.
        let rows = if game.turn().is_some() { Vec::new() } else { message.rows };
        let copy = Message { notify: Vec::new(), rows, ..message }
            .lines(whereabouts)
            .row(self.next_game(None).await?.into_iter().chain(self.way_back(game)));
        let outdates_dm_board = self.request.pressed_message.is_some()
            && self.place.host == Host::Bot
            && (game.announces_turn(news) || game.outcome().is_some());
        Ok(if outdates_dm_board { Reply::Replace(copy) } else { self.privately(copy) })
    }

    /// The Board button, for an answer without a pad that replaces a private screen of the game.
    fn way_back(&self, game: &HostedGame) -> Option<Control> {
        (self.request.pressed_privately() && game.turn().is_some()).then(|| {
            game.button(GameAction::Board).shown(phrase!("button-board"), Style::Secondary)
        })
    }

    /// The Next game button, if a game other than `except` waits for the caller.
    async fn next_game(&mut self, except: Option<GameId>) -> Handled<Option<Control>> {
        let (caller, here) = (self.caller, self.place);
        let waits = self
            .db()
            .open_games(caller, here)
            .await?
            .iter()
            .any(|game| game.waits_for(caller) && Some(game.id()) != except);
        Ok(waits.then(|| NextGame {}.shown(phrase!("button-next-game"), Style::Primary)))
    }
}
