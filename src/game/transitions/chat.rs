//! A game in a chat of people, where only replies arrive. What no reply has carried goes by DM.

use daliz_rules::Seat;

use crate::{
    game::model::{
        event::{Event, News},
        stage::{Stage, Turn, TurnState},
        state::Game,
        terms::TimeControl,
        venue::Scope,
    },
    ids::UserId,
    time::Timestamp,
};

impl Game {
    /// Finds out whether a chat's game that has just begun can have its clock.
    pub(super) fn try_dms(&mut self) {
        if self.scope == Scope::Chat && self.terms.time != TimeControl::Untimed {
            self.send_to(self.news(Event::DmTried, None), self.seats().collect());
        }
    }

    /// A player's first DM has arrived. If theirs was the last, the clock starts afresh.
    pub(super) fn note_dm_works(&mut self, user: UserId, at: Timestamp) {
        let (Some(seat), was_timed) = (self.seat_of(user), self.is_timed()) else { return };
        self.members[seat.index()].dm_works.get_or_insert(true);
        if let Some(turn) = self.turn().filter(|_| self.is_timed() && !was_timed) {
            let state = match turn.state {
                TurnState::Running { .. } => TurnState::Running { reminded: false },
                waiting => waiting,
            };
            let (since, spent) = (self.clock_start(at), Default::default());
            self.stage = Stage::Active(Turn { since, spent, state, ..turn });
        }
    }

    /// No reply has brought this news to the chat.
    pub(super) fn divert_to_dms(&mut self, news: News) {
        // Someone who was only invited has not asked to hear from the bot.
        if self.has_begun() && self.is_current(news) {
            self.note_delay(news);
            self.send_to(news, self.notified_seats(news));
        }
    }

    /// The game goes on without a clock.
    pub(super) fn note_chat_dm_failed(&mut self, seat: Seat, news: News) {
        self.members[seat.index()].dm_works = Some(false);
        self.note_untold(news);
    }
}
