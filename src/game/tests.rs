//! Random sequences of transitions and delivery results, and what must hold after each.

use std::{collections::HashSet, time::Duration};

use daliz_engine::Level;
use daliz_rules::{Rules, Setup};
use fastrand::Rng;

use super::{
    Access, Aim, Arrival, Contest, Delivery, Denied, Downtime, Event, First, Game, Member, News,
    Notice, OfferKind, Outcome, Ping, Player, Progress, Recipient, Scope, Terms, Thread, Tidy,
    TimeControl, TurnState, Venue, Way,
};
use crate::{
    ids::{ChannelId, GameId, Host, MessageId, Place, Revision, ServerId, UserId},
    time::{DAY, Timestamp},
};

const MOVE_TIME: Duration = Duration::from_secs(3600);
const SERVER: ServerId = ServerId(1);

/// A game with an outbox, and what the test itself knows of its present turn.
struct World {
    rng: Rng,
    game: Game,
    now: Timestamp,
    outbox: Vec<(News, Recipient)>,
    /// The boards in the game's channels, each with its revision.
    boards: Vec<(MessageId, Revision)>,
    messages_sent: u64,
    downtime: Duration,
    /// The people who have chosen or used the game's present channel.
    see_channel: HashSet<UserId>,
    /// Whether the player to move can know of this turn.
    told: bool,
    /// For how long they have known, while they could reach the bot.
    used: Duration,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let (seats, now) = (if rng.u8(..3) == 0 { 4 } else { 2 }, Timestamp(1 << 40));
        let opponent = match rng.u8(..4) {
            _ if seats == 4 => None,
            0 => None,
            1 => Some(Player::Computer(UserId(9), Level::ALL[0])),
            _ => Some(Player::Person(UserId(2))),
        };
        let terms = Terms {
            setup: Setup::new(Rules::Classic, 5, seats).unwrap(),
            first: First::Lot,
            time: if rng.u8(..4) == 0 {
                TimeControl::Untimed
            } else {
                TimeControl::PerMove(MOVE_TIME)
            },
            open: opponent.is_none(),
            rated: false,
            contest: Contest::Casual,
            language: None,
        };
        let players = [Player::Person(UserId(1))].into_iter().chain(opponent);
        let members =
            players.map(|player| Member { wants_dm: rng.bool(), ..player.into() }).collect();
        let venue =
            Venue::new(ChannelId(1), if rng.bool() { Thread::Wanted } else { Thread::None });
        let mut game =
            Game::new(GameId(1), Scope::Server(SERVER), venue, terms, members, None, now);
        if game.has_computer() {
            game.begin(None, &mut rng, now);
        } else {
            game.invite();
        }
        let see_channel = (1..=5).map(UserId).collect();
        let mut world = Self {
            rng,
            game,
            now,
            outbox: Vec::new(),
            boards: Vec::new(),
            messages_sent: 0,
            downtime: Duration::ZERO,
            see_channel,
            told: false,
            used: Duration::ZERO,
        };
        world.take_notices();
        world
    }

    /// Tidying is carried out at once.
    fn take_notices(&mut self) {
        let newest = self.boards.iter().map(|&(_, revision)| revision).max();
        for notice in self.game.take_notices() {
            match notice {
                Notice::News(news, to) => self.outbox.push((news, to)),
                Notice::Tidy(_, Tidy::RemoveButtons) => {}
                Notice::Tidy(post, _) => {
                    self.boards.retain(|&(message, _)| message != post.message)
                }
            }
        }
        let left: Vec<_> = self.boards.iter().map(|&(_, revision)| revision).collect();
        assert_eq!(left, Vec::from_iter(newest), "exactly the newest board stays");
    }

    fn mover(&self) -> Option<UserId> {
        self.game.player(self.game.mover()?).person()
    }

    fn random_line(&mut self, plies: usize) -> Vec<Aim> {
        let mut record = self.game.record().clone();
        let step = |_| {
            let chosen = self.rng.choice(record.position().legal_moves())?;
            record.play(chosen).ok().map(|()| Aim::Exactly(chosen))
        };
        (0..plies).map_while(step).collect()
    }

    fn command(&mut self) -> Result<(), Denied> {
        let (user, now) = (UserId(self.rng.u64(1..=5)), self.now);
        let offer = self.rng.choice(self.game.offers().to_vec()).map(|offer| offer.id);
        let plies = self.rng.usize(1..5);
        let line = self.random_line(plies);
        let first = line.first().copied().unwrap_or(Aim::Forward);
        let (mover, game) = (self.mover(), &mut self.game);
        match (self.rng.u8(..40), offer, first) {
            (0..10, ..) if game.is_invitation() => {
                game.accept(Player::Person(user).into(), &mut self.rng, now)?;
                self.see_channel.insert(user);
                Ok(())
            }
            (0..12, _, Aim::Exactly(chosen)) if game.awaits_computer() => {
                game.play_for_computer(chosen, now)
            }
            (0..12, ..) => game.play(mover.unwrap_or(user), first, now),
            (12..15, ..) => game.play(user, Aim::Forward, now),
            (15..18, ..) => game.offer(user, OfferKind::Draw, now),
            (18..22, ..) => game.offer(user, OfferKind::Takeback, now),
            (22..28, Some(offer), _) => game.agree(user, offer, now),
            (28..31, Some(offer), _) => game.refuse(user, offer),
            (31, ..) => game.withdraw(user, now),
            (32..34, ..) => game.close(user, now),
            (34, ..) => game.clear_plans(user),
            _ => game.plan(user, &line).map(drop),
        }
    }

    fn deliver(&mut self) {
        if self.outbox.is_empty() {
            return;
        }
        let notice = self.outbox.remove(self.rng.usize(..self.outbox.len()));
        let (news, venue, at) = (notice.0, self.game.venue(), self.now);
        let (channel, fallback) =
            (venue.channel.unwrap(), self.rng.bool().then(|| ChannelId(self.rng.u64(1..4))));
        self.messages_sent += 1;
        let message = MessageId(self.messages_sent);
        let arrived = |way| Delivery::Arrived(Arrival { way, channel, message: Some(message), at });
        let delivery = match (notice.1, self.rng.u8(..10)) {
            _ if !self.game.is_current(news) => return,
            (Recipient::Dm(_), 0..5) => Delivery::DmFailed,
            (Recipient::Dm(user), _) => arrived(Way::Dm(user)),
            (_, 0) => Delivery::Delayed,
            (_, 1) => return self.game.replace_lost_notice(),
            _ if self.game.awaits_thread() => {
                Delivery::ThreadOpened(self.rng.bool().then_some(ChannelId(7)))
            }
            (_, 2) => Delivery::Refused,
            (_, 3..5) => Delivery::ChannelClosed { channel, fallback },
            _ => arrived(Way::Post),
        };
        let posted = delivery == arrived(Way::Post);
        let reaches_mover = if posted {
            news.ping != Ping::ByDm
                && self.mover().is_some_and(|user| self.see_channel.contains(&user))
        } else {
            matches!(delivery, Delivery::Arrived(_))
        };
        if posted
            && !matches!(
                news.event,
                Event::Offered(_) | Event::Consented(_) | Event::Refused(_) | Event::Linked
            )
        {
            self.boards.push((message, news.revision));
        }
        self.told |= reaches_mover && self.game.announces_turn(news);
        if self.game.note_delivery(news, delivery) == Progress::SendAgain {
            self.outbox.push(notice);
        }
        let moved_to_fallback =
            self.game.venue().channel != Some(channel) && venue.thread.parent().is_none();
        if moved_to_fallback && matches!(delivery, Delivery::ChannelClosed { .. }) {
            let cause = news.cause.and_then(|seat| self.game.members().get(seat)?.player.person());
            self.see_channel = cause.into_iter().collect();
        }
    }

    fn visit(&mut self) {
        let (user, channel) = (UserId(self.rng.u64(1..=5)), self.game.venue().channel);
        let place = Place {
            host: if self.rng.bool() { Host::Server(SERVER) } else { Host::Bot },
            channel: ChannelId(self.rng.u64(1..4)),
        };
        if self.rng.bool() {
            self.game.show_turn(user, self.now);
        }
        self.game.visit(user, place, self.now);
        if self.game.venue().channel != channel {
            self.see_channel.clear();
        }
        if self.game.venue().includes(place) {
            self.see_channel.insert(user);
        }
        self.told |= self.mover() == Some(user);
    }

    fn pass_time(&mut self) {
        let span = if self.rng.u8(..12) == 0 {
            DAY * 31
        } else {
            Duration::from_secs(self.rng.u64(..2000))
        };
        self.now = self.now + span;
        if self.rng.u8(..3) == 0 {
            self.downtime += span;
            self.game.give_back(Downtime { total: self.downtime, until: self.now });
        } else if self.told && self.game.venue().access != Access::Removed {
            self.used += span;
        }
        let before = self.game.clone();
        self.game.wake(self.now);
        let timed_out = matches!(self.game.outcome(), Some(Outcome::Timeout(_)))
            || before.mover().is_some_and(|seat| self.game.has_left(seat));
        if timed_out && before.outcome().is_none() {
            assert!(self.told && self.used >= MOVE_TIME, "a player lost after {:?}", self.used);
        }
        assert!(self.game.wake_at().is_none_or(|at| at > self.now), "an alarm is still due");
    }

    fn step(&mut self) {
        let before = self.game.clone();
        match self.rng.u8(..40) {
            0..16 => {
                if self.command().is_err() {
                    assert_eq!(self.game, before, "a denied transition changed the game");
                }
            }
            16..28 => self.deliver(),
            28..32 => self.visit(),
            32..36 => self.pass_time(),
            36 => self.game.suspend(self.now),
            _ => self.game.resume(self.now),
        }
        // When one of four drops out, the turn of another goes on.
        let dropped_out =
            self.game.seats().any(|seat| self.game.has_left(seat) && !before.has_left(seat));
        let same_turn = self.game.mover() == before.mover()
            && (dropped_out || self.game.record().moves() == before.record().moves());
        if !same_turn {
            (self.told, self.used) = (false, Duration::ZERO);
        }
        self.take_notices();
        assert!(self.game.revision() >= before.revision());
        assert!(
            same_turn || self.game.revision() > before.revision(),
            "old buttons would still work"
        );
        if before.outcome().is_some() {
            assert_eq!((self.game.stage(), self.game.record()), (before.stage(), before.record()));
        }
    }

    /// The turn is told, queued, or known to be undeliverable.
    fn check_turn(&self) {
        let Some(turn) = self.game.turn() else { return };
        let is_queued = |&(news, to): &(News, Recipient)| {
            self.game.announces_turn(news)
                && (to == Recipient::Channel) == (news.ping != Ping::ByDm)
        };
        match turn.state {
            TurnState::Held => assert!(self.game.computer_to_move().is_some()),
            TurnState::Queued | TurnState::Retrying => {
                assert!(self.outbox.iter().any(is_queued), "no notice will come")
            }
            TurnState::Undeliverable => {
                assert_ne!(self.game.venue().access, Access::Open, "nothing will try again")
            }
            TurnState::Unconfirmed => {
                assert!(self.mover().is_some() && self.game.deadline().is_none())
            }
            TurnState::Running { .. } => {
                assert!(self.told || self.mover().is_none(), "an untold clock runs")
            }
        }
        if self.game.venue().access == Access::Removed {
            assert_eq!((self.game.deadline(), self.game.wake_at()), (None, None));
        } else if self.mover().is_some() {
            assert!(
                self.game.wake_at().is_some() || turn.stalled,
                "nothing can ever end this turn"
            );
        }
    }
}

#[test]
fn an_active_turn_is_always_told_queued_or_known_to_be_undeliverable() {
    let (mut states, mut endings) = (HashSet::new(), HashSet::new());
    for seed in 0..1500 {
        println!("seed {seed}");
        let mut world = World::new(seed);
        for _ in 0..200 {
            world.step();
            world.check_turn();
            states.extend(world.game.turn().map(|turn| <&str>::from(turn.state)));
        }
        endings.extend(world.game.outcome().map(Outcome::reason));
    }
    assert_eq!(states.len(), 5, "{states:?}");
    for reason in ["resign", "timeout", "agreement", "abort", "declined", "cancelled", "expired"] {
        assert!(endings.contains(reason), "no game ended by {reason}");
    }
}
