//! Random sequences of transitions and delivery results, in every venue and contest, and what
//! must hold after each.

use std::{collections::HashSet, time::Duration};

use daliz_engine::Level;
use daliz_rules::{Rules, Setup};
use fastrand::Rng;

use super::*;
use crate::{
    game::*,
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
    game: HostedGame,
    now: Timestamp,
    outbox: Vec<Notice>,
    /// Whether the notice of the tournament's round is yet to be sent.
    round_is_owed: bool,
    has_heard_of_round: bool,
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

fn news_of(notice: &Notice) -> News {
    match notice.subject {
        Subject::News { news, .. } | Subject::Pointer { news, .. } => news,
        _ => panic!("{notice:?} has no news"),
    }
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
        let members: Vec<Member> = players.map(Member::from).collect();
        let people = members.iter().filter_map(|member| member.player.person());
        let contacts =
            people.map(|user| Contact { wants_dm: rng.bool(), ..Contact::new(user) }).collect();
        let venue = match kind {
            Kind::Casual | Kind::Ladder | Kind::Tournament => Venue::in_server(
                SERVER,
                HOME,
                if rng.bool() { Thread::Wanted } else { Thread::None },
            ),
            Kind::Computer => Venue::BotDm(dm_channel(UserId(1))),
            Kind::Strangers => Venue::EachDm,
            Kind::Chat => Venue::Chat(HOME),
        };
        let game = Game::new(GameId(1), terms, members, None, now);
        let mut game = HostedGame::new(game, venue, contacts, Posts::default(), None);
        let mut chosen = HashSet::new();
        for user in game.people().collect::<Vec<_>>() {
            let joined_in =
                if contest == Contest::Casual { HOME } else { ChannelId(rng.u64(1..4)) };
            if contest != Contest::Casual {
                game.joined_in(user, joined_in);
            }
            chosen.insert((user, joined_in));
        }
        game.apply(now, |game| {
            if contest != Contest::Casual || game.has_computer() {
                game.begin(None, &mut rng, now)
            } else {
                game.invite()
            }
        });
        let mut world = Self {
            rng,
            kind,
            faults,
            game,
            now,
            outbox: Vec::new(),
            has_heard_of_round: false,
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
            match notice.subject {
                Subject::Tidy { action: Tidy::RemoveButtons, .. } => {}
                Subject::Tidy { message, .. } => self.boards.retain(|&(board, _)| board != message),
                _ => self.outbox.push(notice),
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

    fn random_line(&mut self, plies: usize) -> Vec<MoveRequest> {
        let mut record = self.game.record().clone();
        let step = |_| {
            let chosen = self.rng.choice(record.position().legal_moves())?;
            record.play(chosen).ok().map(|()| MoveRequest::Exactly(chosen))
        };
        (0..plies).map_while(step).collect()
    }

    fn command(&mut self) -> Result<(), Denied> {
        let (user, now) = (UserId(self.rng.u64(1..=5)), self.now);
        let offer = self.rng.choice(self.game.offers().to_vec()).map(|offer| offer.id);
        let plies = self.rng.usize(1..5);
        let line = self.random_line(plies);
        let first = line.first().copied().unwrap_or(MoveRequest::Forward);
        let (mover, choice) = (self.mover(), self.rng.u8(..40));
        if choice < 10 && self.game.is_invitation() {
            let newcomer = Participant {
                member: Player::Person(user).into(),
                contact: Some(Contact::new(user)),
            };
            self.game.accept(newcomer, None, &mut self.rng, now)?;
            self.chosen.extend(self.game.venue().channel().map(|channel| (user, channel)));
            return Ok(());
        }
        self.game.apply(now, |game| match (choice, offer, first) {
            (0..12, _, MoveRequest::Exactly(chosen)) if game.awaits_computer() => {
                game.play_for_computer(chosen, now)
            }
            (0..12, ..) => game.play(mover.unwrap_or(user), first, now),
            (12..15, ..) => game.play(user, MoveRequest::Forward, now),
            (15..18, ..) => game.offer(user, OfferKind::Draw, now),
            (18..22, ..) => game.offer(user, OfferKind::Takeback, now),
            (22..28, Some(offer), _) => game.agree(user, offer, now),
            (28..31, Some(offer), _) => game.refuse(user, offer),
            (31, ..) => game.withdraw(user, now),
            (32..34, ..) => game.close(user, now),
            (34, ..) => game.clear_plans(user),
            (35, ..) => game.walk_on(user, crate::game::WalkUntil::Jump, now),
            _ => game.plan(user, &line).map(drop),
        })
    }

    fn deliver_round(&mut self) {
        self.round_is_owed = false;
        if self.mover().is_some() {
            let arrived = (!self.fails(3)).then_some(self.now);
            self.has_heard_of_round = arrived.is_some();
            self.told |= arrived.is_some()
                && self.game.record().moves().is_empty()
                && !self.boards.is_empty();
            self.game.record_round_notice(arrived, self.now);
        }
    }

    fn deliver(&mut self) {
        if self.round_is_owed && (self.outbox.is_empty() || self.rng.bool()) {
            return self.deliver_round();
        }
        if self.outbox.is_empty() {
            return;
        }
        let mut notice = self.outbox.remove(self.rng.usize(..self.outbox.len()));
        let (news, now) = (news_of(&notice), self.now);
        if !self.game.is_current(news) {
            return;
        }
        let mut route = None;
        if let (Destination::Channel(channel), Subject::News { fallback, .. }) =
            (&mut notice.to, &mut notice.subject)
        {
            // The store sends a game's jobs after it when it moves.
            if news.topic != Topic::Linked {
                *channel = self.game.venue().channel().unwrap();
            }
            route = Some(self.game.route(news, *channel, now));
            *fallback = self.rng.bool().then(|| ChannelId(self.rng.u64(1..4)));
        }
        let channel = match notice.to {
            Destination::Channel(channel) => channel,
            Destination::Dm(user) => dm_channel(user),
        };
        self.messages_sent += 1;
        let message = MessageId(self.messages_sent);
        let arrived = |way| Ok(Arrival::new(way, channel, Some(message), now));
        let delivery = match route {
            _ if self.rng.u8(..10) == 0 => Err(Undelivered::Failed(String::new())),
            _ if self.dms_turned_off.iter().any(|&user| dm_channel(user) == channel) => {
                Err(Undelivered::DmsTurnedOff)
            }
            _ if matches!(notice.to, Destination::Dm(_)) && self.fails(3) => {
                Err(Undelivered::OutOfReach)
            }
            Some(Route::NeedsReply) if self.rng.bool() => Err(Undelivered::NeedsReply),
            Some(Route::NeedsReply) => arrived(Way::Reply),
            _ if self.fails(10) => return self.game.replace_lost_notice(now),
            Some(Route::OpenThread) => {
                self.game.enter_thread(self.rng.bool().then_some(THREAD), now);
                Err(Undelivered::Postponed(Duration::ZERO))
            }
            _ if self.fails(8) => Err(Undelivered::Refused(String::new())),
            _ if self.fails(4) => Err(Undelivered::Closed(String::new())),
            _ => arrived(Way::Post),
        };
        let is_board = !matches!(
            news.topic,
            Topic::Event(Event::Offered(_) | Event::Consented(_) | Event::Refused(_))
                | Topic::Linked
        );
        if delivery.is_ok() && route.is_some() && is_board {
            self.boards.push((message, news.revision));
        }
        if let Some(mover) = self.mover()
            && self.game.announces_turn(news)
        {
            let notifies = match notice.subject {
                Subject::Pointer { seat, .. } => {
                    self.game.mover().map(|seat| seat.index()) == Some(seat)
                }
                _ if route.is_some() => {
                    news.ping == Ping::Silent || self.game.audience(news).contains(&mover)
                }
                _ => notice.to == Destination::Dm(mover),
            };
            self.told |= news.ping == Ping::ByRound && delivery.is_ok() && self.has_heard_of_round;
            let is_refused_by_choice = matches!(delivery, Err(Undelivered::DmsTurnedOff));
            self.told |= notifies
                && (is_refused_by_choice || (delivery.is_ok() && self.has_chosen(mover, channel)));
        }
        self.game.record_delivery(notice.to, &notice.subject, &delivery, now);
        // The fallback is where the command behind the news was typed.
        if let (Subject::News { fallback, .. }, Err(Undelivered::Closed(_))) =
            (&notice.subject, &delivery)
        {
            let cause = news.cause.and_then(|seat| self.game.members().get(seat)?.player.person());
            self.chosen.extend(cause.zip(*fallback));
        }
        if delivery.is_err_and(|why| why.may_pass()) {
            self.outbox.push(notice);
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
        self.game.visit(user, place, self.rng.bool(), self.now);
        if self.rng.bool() {
            self.game.played_in(user, Some(place));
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
            let downtime = Downtime { total: self.downtime, until: self.now };
            self.game.apply(self.now, |game| game.give_back(downtime));
        } else if self.told && !self.game.is_paused() {
            self.used += span;
        }
        let before = self.game.clone();
        self.game.apply(self.now, |game| game.wake(self.now));
        let has_ended = before.outcome().is_none() && self.game.outcome().is_some();
        let timed_out = before.deadline().is_some_and(|deadline| deadline <= self.now)
            && before.turn().is_some_and(|turn| turn.state.is_running())
            && (has_ended || before.mover().is_some_and(|seat| self.game.has_left(seat)));
        let lost = matches!(self.game.outcome(), Some(Outcome::Timeout(_) | Outcome::Forfeit(_)));
        if timed_out || (has_ended && lost) {
            assert!(self.told && self.used >= MOVE_TIME, "a player lost after {:?}", self.used);
        }
        // A reminder that holds the clock can leave a stall due, for the next sweep.
        self.game.apply(self.now, |game| game.wake(self.now));
        assert!(self.game.wake_at().is_none_or(|at| at > self.now), "an alarm is still due");
        timed_out
    }

    fn step(&mut self) {
        let before = self.game.clone();
        match self.rng.u8(..40) {
            0..15 => {
                if self.command().is_err() {
                    assert_eq!(*self.game, *before, "a denied transition changed the game");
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
            36 if self.game.venue().server().is_some() && self.fails(1) => {
                self.game.apply(self.now, |game| game.pause(self.now))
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
        let is_queued = |notice| self.game.announces_turn(news_of(notice));
        match turn.state {
            TurnState::Queued | TurnState::Delayed => assert!(
                self.mover().is_none() || self.round_is_owed || self.outbox.iter().any(is_queued),
                "no notice will come"
            ),
            TurnState::Undeliverable | TurnState::Held => assert_eq!(self.game.deadline(), None),
            TurnState::Running { .. } => {
                assert!(self.told || self.mover().is_none(), "an untold clock runs")
            }
        }
        if self.game.is_paused() {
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
    assert_eq!(states.len(), 4, "{states:?}");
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
