//! Random sequences of transitions and delivery results, in every venue and contest, and what
//! must hold after each.

use std::{collections::HashSet, time::Duration};

use daliz_engine::Level;
use daliz_rules::{Rules, Setup};
use fastrand::Rng;

use super::*;
use crate::{
    ids::{ChannelId, GameId, Host, MessageId, Place, Revision, ServerId, TournamentId, UserId},
    time::{DAY, Timestamp},
};

const MOVE_TIME: Duration = Duration::from_secs(3600);
const SERVER: ServerId = ServerId(1);
const HOME: ChannelId = ChannelId(1);
const THREAD: ChannelId = ChannelId(7);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Casual,
    Ladder,
    Tournament,
    Computer,
    Strangers,
    Chat,
}

const KINDS: [Kind; 6] =
    [Kind::Casual, Kind::Ladder, Kind::Tournament, Kind::Computer, Kind::Strangers, Kind::Chat];

/// What can go wrong, besides delays and players turning off their own DMs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Faults {
    None,
    OutagesAndOthersChoices,
}

/// A game with an outbox, and what the test itself knows of its present turn.
struct World {
    rng: Rng,
    kind: Kind,
    faults: Faults,
    game: Game,
    now: Timestamp,
    outbox: Vec<(News, Recipient)>,
    /// Whether the notice of the tournament's round is yet to be sent.
    round_is_owed: bool,
    /// The boards in the game's own channel, each with its revision.
    boards: Vec<(MessageId, Revision)>,
    messages_sent: u64,
    downtime: Duration,
    /// Each person with a channel that they have joined in or used.
    chosen: HashSet<(UserId, ChannelId)>,
    dms_turned_off: HashSet<UserId>,
    /// Whether the player to move can know of this turn, or has chosen not to.
    told: bool,
    /// For how long that has been so, while they could reach the bot.
    used: Duration,
}

fn dm_channel(user: UserId) -> ChannelId {
    ChannelId(100 + user.0)
}

impl World {
    fn new(seed: u64, kind: Kind, faults: Faults) -> Self {
        let (mut rng, now) = (Rng::with_seed(seed), Timestamp(1 << 40));
        let is_lobby = matches!(kind, Kind::Casual | Kind::Chat) && rng.u8(..3) == 0;
        let opponent = match (kind, rng.u8(..4)) {
            _ if is_lobby => None,
            (Kind::Computer, _) | (Kind::Casual, 0) => {
                Some(Player::Computer(UserId(9), Level::ALL[0]))
            }
            (Kind::Strangers, _) | (Kind::Casual | Kind::Chat, 1) => None,
            _ => Some(Player::Person(UserId(2))),
        };
        let contest = match kind {
            Kind::Ladder => Contest::Ladder,
            Kind::Tournament => Contest::Tournament { id: TournamentId(1), round: 1, pairing: 0 },
            _ => Contest::Casual,
        };
        let time = match rng.u8(..4) {
            0 if contest == Contest::Casual => TimeControl::Untimed,
            _ => TimeControl::PerMove(MOVE_TIME),
        };
        let setup = Setup::new(Rules::Classic, 5, if is_lobby { 4 } else { 2 }).unwrap();
        let terms = Terms {
            setup,
            first: First::Lot,
            time,
            open: opponent.is_none(),
            rated: false,
            contest,
            language: None,
        };
        let players = [Player::Person(UserId(1))].into_iter().chain(opponent);

        let members =
            players.map(|player| Member { wants_dm: rng.bool(), ..player.into() }).collect();
        let thread = if rng.bool() { Thread::Wanted } else { Thread::None };
        let (scope, venue) = match kind {
            Kind::Casual | Kind::Ladder | Kind::Tournament => {
                (Scope::Server(SERVER), Venue::new(HOME, thread))
            }
            Kind::Computer => (Scope::Private, Venue::new(dm_channel(UserId(1)), Thread::None)),
            Kind::Strangers => (Scope::Pool, Venue::DMS),
            Kind::Chat => (Scope::Chat, Venue::new(HOME, Thread::None)),
        };
        let mut game = Game::new(GameId(1), scope, venue, terms, members, None, now);

        let mut chosen = HashSet::new();
        for user in game.people().collect::<Vec<_>>() {
            let joined_in =
                if contest == Contest::Casual { HOME } else { ChannelId(rng.u64(1..4)) };
            if contest != Contest::Casual {
                game.joined_in(user, joined_in);
            }
            chosen.insert((user, joined_in));
        }
        match kind {
            Kind::Ladder => game.begin_on_ladder(now),
            Kind::Tournament => game.begin_round(now),
            _ if game.has_computer() => game.begin(None, &mut rng, now),
            _ => game.invite(),
        }
        let mut world = Self {
            rng,
            kind,
            faults,
            game,
            now,
            outbox: Vec::new(),
            round_is_owed: kind == Kind::Tournament,
            boards: Vec::new(),
            messages_sent: 0,
            downtime: Duration::ZERO,
            chosen,
            dms_turned_off: HashSet::new(),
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

    /// Whether a user has chosen a channel, or the one above the thread that it is.
    fn has_chosen(&self, user: UserId, channel: ChannelId) -> bool {
        channel == dm_channel(user)
            || self.chosen.contains(&(user, channel))
            || (channel == THREAD && self.chosen.contains(&(user, HOME)))
    }

    fn fails(&mut self, one_in: u8) -> bool {
        self.faults == Faults::OutagesAndOthersChoices && self.rng.u8(..one_in) == 0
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
                self.chosen.extend(game.venue().channel.map(|channel| (user, channel)));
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

    fn deliver_round(&mut self) {
        self.round_is_owed = false;
        if let Some(user) = self.mover() {
            let arrived = (!self.fails(3)).then_some(self.now);
            self.told |= arrived.is_some() && self.game.record().moves().is_empty();
            self.game.note_round_notice(user, arrived);
        }
    }

    fn deliver(&mut self) {
        if self.round_is_owed && (self.outbox.is_empty() || self.rng.bool()) {
            return self.deliver_round();
        }
        if self.outbox.is_empty() {
            return;
        }
        let notice @ (news, to) = self.outbox.remove(self.rng.usize(..self.outbox.len()));
        if !self.game.is_current(news) {
            return;
        }
        let (venue, at) = (self.game.venue(), self.now);
        let (channel, dm_of) = match to {
            Recipient::Channel | Recipient::Parent => (venue.channel.unwrap(), None),
            Recipient::Dm(user) => (dm_channel(user), Some(user)),
            Recipient::Pointer(seat) => {
                match (self.game.member(seat).whereabouts, self.game.player(seat).person().unwrap())
                {
                    (Whereabouts::Channel(own), _) => (own, None),
                    (_, user) => (dm_channel(user), Some(user)),
                }
            }
        };
        self.messages_sent += 1;
        let message = MessageId(self.messages_sent);
        let arrived = |way| Delivery::Arrived(Arrival { way, channel, message: Some(message), at });
        let is_in_channel = matches!(to, Recipient::Channel | Recipient::Parent);
        let fallback = (self.rng.bool() && self.game.scope().server().is_some())
            .then(|| ChannelId(self.rng.u64(1..4)));
        let delivery = match dm_of {
            _ if self.rng.u8(..10) == 0 => Delivery::Delayed,
            Some(user) if self.dms_turned_off.contains(&user) => Delivery::DmsTurnedOff(at),
            Some(_) if self.fails(3) => Delivery::DmFailed,
            Some(user) => arrived(Way::Dm(user)),
            None if self.kind == Kind::Chat && self.rng.bool() => Delivery::Refused,
            None if self.kind == Kind::Chat => arrived(Way::Reply),
            None if self.fails(10) => return self.game.replace_lost_notice(),
            None if is_in_channel && self.game.awaits_thread() => {
                Delivery::ThreadOpened(self.rng.bool().then_some(THREAD))
            }
            None if self.fails(8) => Delivery::Refused,
            None if self.fails(4) => Delivery::ChannelClosed { channel, fallback },
            None => arrived(Way::Post),
        };
        let has_arrived = matches!(delivery, Delivery::Arrived(_));
        let is_board = !matches!(
            news.event,
            Event::Offered(_) | Event::Consented(_) | Event::Refused(_) | Event::Linked
        );
        if has_arrived && is_in_channel && is_board {
            self.boards.push((message, news.revision));
        }
        if let Some(mover) = self.mover().filter(|_| self.game.announces_turn(news)) {
            let notifies = match to {
                Recipient::Channel | Recipient::Parent => {
                    news.ping == Ping::Silent || self.game.audience(news).contains(&mover)
                }
                Recipient::Dm(user) => user == mover,
                Recipient::Pointer(seat) => self.game.mover() == Some(seat),
            };
            let is_refused_by_choice = matches!(delivery, Delivery::DmsTurnedOff(_));
            self.told |= notifies
                && (is_refused_by_choice || (has_arrived && self.has_chosen(mover, channel)));
        }
        let progress = match to {
            Recipient::Channel | Recipient::Parent => self.game.note_delivery(news, delivery),
            Recipient::Dm(user) => self.game.note_dm_delivery(user, news, delivery),
            Recipient::Pointer(seat) => self.game.note_pointer_delivery(seat, news, delivery),
        };
        if progress == Progress::SendAgain {
            self.outbox.push(notice);
        }
        // The fallback is where the command behind the news was typed.
        let cause = news.cause.and_then(|seat| self.game.members().get(seat)?.player.person());
        if matches!(delivery, Delivery::ChannelClosed { .. }) {
            self.chosen.extend(cause.zip(fallback));
        }
    }

    fn visit(&mut self) {
        let user = UserId(self.rng.u64(1..=5));
        let place = match self.kind {
            Kind::Casual | Kind::Ladder | Kind::Tournament if self.rng.bool() => {
                Place { host: Host::Server(SERVER), channel: ChannelId(self.rng.u64(1..4)) }
            }
            Kind::Chat if self.rng.bool() => Place { host: Host::Others, channel: HOME },
            _ => Place { host: Host::Bot, channel: dm_channel(user) },
        };
        if self.rng.bool() {
            self.game.show_turn(user, self.now);
        }
        self.game.visit(user, place, self.now);
        if self.rng.bool() {
            self.game.played_in(user, place);
        }
        self.chosen.insert((user, place.channel));
        self.told |= self.mover() == Some(user);
    }

    fn toggle_dms(&mut self) {
        let user = UserId(self.rng.u64(1..=5));
        if !self.dms_turned_off.remove(&user) {
            self.dms_turned_off.insert(user);
        }
    }

    /// Returns whether the player to move has run out of time.
    fn pass_time(&mut self, span: Duration, is_outage: bool) -> bool {
        self.now = self.now + span;
        if is_outage {
            self.downtime += span;
            self.game.give_back(Downtime { total: self.downtime, until: self.now });
        } else if self.told && self.game.venue().access != Access::Removed {
            self.used += span;
        }
        let before = self.game.clone();
        self.game.wake(self.now);
        let has_ended = before.outcome().is_none() && self.game.outcome().is_some();
        let timed_out = before.deadline().is_some_and(|deadline| deadline <= self.now)
            && before.turn().is_some_and(|turn| turn.state.is_running())
            && (has_ended || before.mover().is_some_and(|seat| self.game.has_left(seat)));
        let lost = matches!(self.game.outcome(), Some(Outcome::Timeout(_) | Outcome::Forfeit(_)));
        if timed_out || (has_ended && lost) {
            assert!(self.told && self.used >= MOVE_TIME, "a player lost after {:?}", self.used);
        }
        // A reminder that holds the clock can leave a stall due, for the next sweep.
        self.game.wake(self.now);
        assert!(self.game.wake_at().is_none_or(|at| at > self.now), "an alarm is still due");
        timed_out
    }

    fn step(&mut self) {
        let before = self.game.clone();
        match self.rng.u8(..40) {
            0..15 => {
                if self.command().is_err() {
                    assert_eq!(self.game, before, "a denied transition changed the game");
                }
            }
            15..27 => self.deliver(),
            27 => self.toggle_dms(),
            28..32 => self.visit(),
            32..36 => {
                let span = if self.fails(12) {
                    DAY * 31
                } else {
                    Duration::from_secs(self.rng.u64(..2000))
                };
                let is_outage = self.fails(3);
                self.pass_time(span, is_outage);
            }
            36 if self.game.scope().server().is_some() && self.fails(1) => {
                self.game.suspend(self.now)
            }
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

    fn empty_outbox(&mut self) {
        for _ in 0..1000 {
            self.deliver();
            self.take_notices();
            if self.outbox.is_empty() && !self.round_is_owed {
                return;
            }
        }
        panic!("notices go round in a circle: {:?}", self.outbox);
    }

    /// The turn is told, queued, or known to be undeliverable.
    fn check_turn(&self) {
        let Some(turn) = self.game.turn() else { return };
        let is_queued = |&(news, _): &(News, Recipient)| self.game.announces_turn(news);
        match turn.state {
            TurnState::Queued | TurnState::Retrying => assert!(
                self.mover().is_none() || self.round_is_owed || self.outbox.iter().any(is_queued),
                "no notice will come"
            ),
            TurnState::Undeliverable | TurnState::Unconfirmed | TurnState::Held => {
                assert_eq!(self.game.deadline(), None)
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

/// Runs each kind of game for a random number of steps with no faults, and gives those in which
/// a person is then to move, once every notice has been sent.
fn waiting_games() -> impl Iterator<Item = World> {
    let run = |(kind, seed)| {
        println!("{kind:?}, seed {seed}");
        let mut world = World::new(seed, kind, Faults::None);
        for _ in 0..world.rng.u8(..80) {
            world.step();
        }
        world.empty_outbox();
        world.mover().and(Some(world))
    };
    KINDS.into_iter().flat_map(|kind| (0..150).map(move |seed| (kind, seed))).filter_map(run)
}

#[test]
fn an_active_turn_is_always_told_queued_or_known_to_be_undeliverable() {
    let (mut states, mut endings) = (HashSet::new(), HashSet::new());
    for (kind, seed) in KINDS.into_iter().cycle().zip(0..1500) {
        println!("{kind:?}, seed {seed}");
        let mut world = World::new(seed, kind, Faults::OutagesAndOthersChoices);
        for _ in 0..200 {
            world.step();
            world.check_turn();
            states.extend(world.game.turn().map(|turn| <&str>::from(turn.state)));
        }
        endings.extend(world.game.outcome().map(Outcome::reason));
    }
    assert!(states.len() >= 4, "{states:?}");
    for reason in [
        "resign",
        "timeout",
        "forfeit",
        "adjudicated",
        "agreement",
        "abort",
        "declined",
        "cancelled",
        "expired",
    ] {
        assert!(endings.contains(reason), "no game ended by {reason}");
    }
}

#[test]
fn every_waiting_player_is_told_somewhere_that_they_chose() {
    let mut kinds = HashSet::new();
    for world in waiting_games() {
        assert!(world.told, "{:?}", world.game);
        kinds.insert(world.kind);
    }
    assert_eq!(kinds.len(), KINDS.len());
}

#[test]
fn a_player_who_stays_away_loses_on_time_unless_something_else_hides_the_turn() {
    let mut kinds = HashSet::new();
    for mut world in waiting_games().filter(|world| world.game.is_timed()) {
        let runs_out = |_| {
            let timed_out = world.pass_time(MOVE_TIME, false);
            world.take_notices();
            world.empty_outbox();
            timed_out
        };
        // The first hour can end at a reminder that holds the clock.
        assert!((0..2).any(runs_out), "{:?}", world.game);
        kinds.insert(world.kind);
    }
    assert_eq!(kinds.len(), KINDS.len());
}
