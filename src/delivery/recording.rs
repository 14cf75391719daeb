//! What follows when one of a game's notices arrives, or does not.
//!
//! Waiting protects a player from outages and from the choices of others, never from their own.
//! So a player who turns off the DMs that they play by counts as told.

use daliz_rules::Seat;

use super::{
    hosted::{HostedGame, Whereabouts},
    news::{News, Ping, Topic},
    notice::{Arrival, Delivery, Destination, Subject, Undelivered, Way},
    posts::PostKind,
    venue::Venue,
};
use crate::{
    game::TurnState,
    ids::{ChannelId, UserId},
    time::Timestamp,
};

impl HostedGame {
    /// Records how an attempt to send one of the game's notices ended.
    pub fn record_delivery(
        &mut self,
        to: Destination,
        subject: &Subject,
        delivery: &Delivery,
        now: Timestamp,
    ) {
        match (subject, to, delivery) {
            (_, _, Err(Undelivered::Outdated)) => {}
            (_, _, Err(Undelivered::Postponed(wait))) if wait.is_zero() => {}
            (&Subject::News { news, fallback, .. }, Destination::Channel(channel), _) => {
                match delivery {
                    Ok(arrival) => self.record_arrival(news, *arrival, now),
                    Err(why) => self.record_refusal(news, why, channel, fallback, now),
                }
            }
            (&Subject::News { news, .. }, Destination::Dm(user), _) => {
                if let Some(seat) = self.seat_of(user) {
                    self.record_dm(news, seat, delivery, now);
                }
            }
            (&Subject::Pointer { news, seat, .. }, ..) => {
                if let Some(seat) = self.seats().nth(seat) {
                    self.record_pointer(news, seat, delivery, now);
                }
            }
            (
                Subject::Tidy { .. }
                | Subject::Digest
                | Subject::DailyPuzzle { .. }
                | Subject::Welcome { .. }
                | Subject::Moderation { .. }
                | Subject::Tournament { .. },
                ..,
            ) => {}
        }
    }

    /// The game as it will be once a notice has arrived.
    pub fn after_arrival(mut self, to: Destination, subject: &Subject, now: Timestamp) -> Self {
        // With no message to keep, the arrival's channel does not matter.
        let arrival = Arrival::new(Way::Edit, ChannelId(0), None, now);
        self.record_delivery(to, subject, &Ok(arrival), now);
        self
    }

    /// The notice of a tournament's round has reached the game's first mover at this moment, or
    /// with none has failed. The clock starts once the game's board has arrived too.
    pub fn record_round_notice(&mut self, arrived: Option<Timestamp>, now: Timestamp) {
        if self.is_untold() && self.record().moves().is_empty() {
            match arrived {
                Some(at) if self.board_message().is_some() => self.game.turn_told(at),
                Some(_) => self.posts.round_came_first = true,
                None => self.repeat_turn(now),
            }
        }
    }

    /// One of the game's notices cannot be read. If it may have been the turn's, another is sent.
    pub fn replace_lost_notice(&mut self, now: Timestamp) {
        if self.turn().is_some_and(|turn| turn.state.awaits_notice()) {
            self.repeat_turn(now);
        }
    }

    /// A player's digest was refused, so a turn that was left to it must notify them after all.
    pub fn replace_digest(&mut self, user: UserId, now: Timestamp) {
        if self.is_to_move(user) && self.turn().is_some_and(|turn| turn.state.is_running()) {
            self.repeat_turn(now);
        }
    }

    /// Whether the turn waits for this news to arrive.
    fn awaits(&self, news: News) -> bool {
        self.announces_turn(news) && self.turn().is_some_and(|turn| turn.state.awaits_notice())
    }

    fn mark_told(&mut self, news: News, at: Timestamp) {
        if self.announces_turn(news) {
            self.game.turn_told(at);
        }
    }

    fn mark_delayed(&mut self, news: News) {
        if self.awaits(news) {
            self.game.turn_delayed();
        }
    }

    fn mark_undeliverable(&mut self, news: News) {
        if self.awaits(news) {
            self.game.turn_undeliverable();
        }
    }

    /// The news has appeared where the game has its board.
    fn record_arrival(&mut self, news: News, arrival: Arrival, now: Timestamp) {
        let works_again = arrival.way == Way::Post
            && Some(arrival.channel) == self.venue.channel()
            && self.set_lost(false);
        match (self.mover(), news.ping) {
            (Some(mover), Ping::InChannel | Ping::Silent) if self.announces_turn(news) => {
                match self.whereabouts(mover) {
                    Whereabouts::GameChannel if arrival.way == Way::MutedReply => {
                        self.game.turn_undeliverable()
                    }
                    // A reply shows the deadline that was set with the move.
                    Whereabouts::GameChannel if arrival.way == Way::Reply => {
                        self.game.turn_told(self.stage().since())
                    }
                    Whereabouts::GameChannel => self.game.turn_told(arrival.at),
                    Whereabouts::Unknown => self.game.turn_undeliverable(),
                    // The player has chosen that place since the notice was made.
                    Whereabouts::Channel(_) | Whereabouts::Dm => {
                        if self.is_untold() {
                            self.game.turn_delayed();
                            self.point_to(news, mover);
                        }
                    }
                }
            }
            (_, Ping::ByRound) if std::mem::take(&mut self.posts.round_came_first) => {
                self.mark_told(news, arrival.at)
            }
            _ if works_again => self.announce_again(now),
            _ => {}
        }
        self.add_post(self.kind_of_post(news), news, arrival, now);
    }

    /// The news has not appeared in the game's channel.
    fn record_refusal(
        &mut self,
        news: News,
        why: &Undelivered,
        channel: ChannelId,
        fallback: Option<ChannelId>,
        now: Timestamp,
    ) {
        if why.may_pass() {
            return self.mark_delayed(news);
        }
        match (self.venue, why) {
            (Venue::Channel(_), _) if news.topic == Topic::Linked => {}
            (Venue::Channel(_), Undelivered::Refused(_)) => {
                if self.awaits(news) {
                    self.set_lost(true);
                    self.game.turn_undeliverable();
                }
            }
            (Venue::Channel(_), _) => self.record_closed_channel(news, channel, fallback, now),
            (Venue::BotDm(_), Undelivered::DmsTurnedOff) => self.mark_told(news, now),
            (Venue::BotDm(_) | Venue::EachDm, _) => self.mark_undeliverable(news),
            // Someone who was only invited has not asked to hear from the bot.
            (Venue::Chat(_), _) => {
                if self.has_begun() && self.is_current(news) {
                    self.mark_delayed(news);
                    self.send_dms(news, self.notified_seats(news));
                }
            }
        }
    }

    fn record_closed_channel(
        &mut self,
        news: News,
        closed: ChannelId,
        fallback: Option<ChannelId>,
        now: Timestamp,
    ) {
        if let Some(channel) = self.leave_closed_channel(closed, fallback, news.cause) {
            self.send(Destination::Channel(channel), news);
            return self.announce_again(now);
        }
        self.set_lost(true);
        self.mark_undeliverable(news);
        // Nobody will use a finished game again, and so give it another channel.
        if self.outcome().is_some() {
            let mut seats = self.notified_seats(news);
            seats.retain(|&seat| self.has_asked_for_dms(seat));
            self.send_dms(news, seats);
        }
    }

    fn record_dm(&mut self, news: News, seat: Seat, delivery: &Delivery, now: Timestamp) {
        let is_mover = self.mover() == Some(seat);
        match (self.venue, delivery) {
            // What becomes of the other stranger's copy says nothing of the turn.
            (Venue::EachDm, Ok(arrival)) if !is_mover => {
                self.add_post(self.kind_of_post(news), news, *arrival, now)
            }
            (Venue::EachDm, Err(_)) if !is_mover => {}
            (Venue::EachDm, Ok(arrival)) => self.record_arrival(news, *arrival, now),
            (Venue::Chat(_), Ok(arrival)) if news.topic == Topic::DmTried => {
                self.set_dm_works(seat, true, arrival.at)
            }
            (Venue::Channel(_) | Venue::BotDm(_) | Venue::Chat(_), Ok(arrival)) => {
                if is_mover {
                    self.mark_told(news, arrival.at);
                }
                self.add_post(
                    PostKind::Dm { seat: seat.index(), has_buttons: true },
                    news,
                    *arrival,
                    now,
                );
            }
            (_, Err(why)) if why.may_pass() => self.mark_delayed(news),
            // The channel's message left the player alone, so another must notify them.
            (Venue::Channel(_), Err(_)) => {
                if self.announces_turn(news) && !self.turn_is(TurnState::Undeliverable) {
                    self.announce_where_they_play(news, now);
                }
            }
            (Venue::BotDm(_) | Venue::EachDm | Venue::Chat(_), Err(Undelivered::DmsTurnedOff))
                if self.is_timed() || !self.venue.is_replies_only() =>
            {
                if is_mover {
                    self.mark_told(news, now);
                }
            }
            (Venue::BotDm(_) | Venue::EachDm, Err(_)) => self.mark_undeliverable(news),
            (Venue::Chat(_), Err(_)) => {
                self.set_dm_works(seat, false, now);
                self.mark_undeliverable(news);
            }
        }
    }

    /// One DM that fails takes a chat's clock away for good. The last to work starts it afresh.
    fn set_dm_works(&mut self, seat: Seat, works: bool, at: Timestamp) {
        let user = self.player(seat).person();
        if let Some(contact) = user.and_then(|user| self.contact_mut(user)) {
            contact.dm_works = Some(works && contact.dm_works != Some(false));
        }
        let was_timed = self.is_timed();
        self.game.set_timing(self.timing());
        if self.is_timed() && !was_timed {
            self.game.restart_clock(at);
        }
    }

    fn record_pointer(&mut self, news: News, seat: Seat, delivery: &Delivery, now: Timestamp) {
        let is_of_turn = self.mover() == Some(seat) && self.announces_turn(news);
        match delivery {
            Ok(arrival) => {
                if is_of_turn {
                    self.game.turn_told(arrival.at);
                }
                self.add_post(PostKind::Pointer { seat: seat.index() }, news, *arrival, now);
            }
            Err(why) if why.may_pass() => self.mark_delayed(news),
            // A server that has removed the bot refuses everything, which says nothing of the player's place.
            Err(_) if self.is_paused() => self.mark_undeliverable(news),
            // The flag says nothing of the player's place either.
            Err(Undelivered::BotFlagged) => self.mark_undeliverable(news),
            Err(Undelivered::DmsTurnedOff) => {
                if is_of_turn {
                    self.game.turn_told(now);
                }
            }

            Err(_) => {
                if self.own_place(seat).is_some() {
                    self.set_whereabouts(seat, Whereabouts::Unknown);
                }
                if is_of_turn && self.is_untold() {
                    self.repeat_turn(now);
                }
            }
        }
    }
}
