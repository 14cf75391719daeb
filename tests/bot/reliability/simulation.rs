//! Many games through random faults.
//!
//! Again and again the export is compared with what the test has done. A game may change only as
//! its players asked, or by a timeout that its loser was told of and had the whole time for.

use daliz::{Clock, Timestamp};
use daliz_rules::{Move, Record, Rules, Seat, Setup};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::{
    fake::{Call, Fault, Kind, Origin, Posted, items},
    harness::*,
    reliability::closed_channels::channel_update,
};

const TABLES: u64 = 8;
const STEPS: usize = 160;
const MOVE_TIME: i64 = 3600;
/// Pairs of tables share these channels, which close and reopen. Threads are under [`HALL`].
const ROOMS: [u64; 3] = [100, 101, 102];
const HALL: u64 = 103;

/// People who play one game after another, and what the test knows of the present one.
struct Table {
    /// In seat order.
    players: Vec<Origin>,
    has_threads: bool,
    id: usize,
    record: Record,
    is_over: bool,
    /// The length of Discord's log before the step that began this turn.
    turn_began: usize,
    /// Seconds of this turn during which the bot was there.
    used: i64,
}

/// What a step has asked of one game.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Asked {
    Nothing,
    Move,
    Resignation(Seat),
    /// An offer or an answer, which may complete a draw or a takeback.
    Consent,
}

struct Simulation {
    club: Club,
    rng: Rng,
    tables: Vec<Table>,
    games_begun: usize,
    /// The uptime from which the gateway may be dropped again.
    next_drop: std::time::Duration,
    /// Who has taken a vacation, and when it ends.
    vacations: Vec<(u64, Timestamp)>,
    /// These are counted to show that the steps reach them.
    agreements: usize,
    timeouts: usize,
}

/// A start waits out its faults, on a clock that the test cannot move until the start is over.
pub async fn stop_amid_chaos(club: &mut Club, rng: &mut Rng, span: &str) {
    club.discord.heal();
    club.stop_for(span).await;
    club.discord.fail_when(chaos(rng.fork()));
}

pub fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("SIMULATION_SEEDS").map_or(2, |count| count.parse().unwrap())
}

pub fn chaos(mut rng: Rng) -> impl FnMut(&Call) -> Option<Fault> {
    move |call| {
        let spared =
            matches!(call.kind, Kind::Me | Kind::Gateway | Kind::GatewayBot | Kind::Register);
        match rng.u8(..20) {
            _ if spared => None,
            0..3 => Some(Fault::Error(500 + rng.u16(..4), 0)),
            3..5 => Some(Fault::Limited { seconds: rng.f64() * 4.0, global: rng.u8(..4) == 0 }),
            5..8 => Some(Fault::LostAnswer),
            _ => None,
        }
    }
}

impl Table {
    fn new(number: u64) -> Self {
        let has_threads = number >= 6;
        let channel = if has_threads { HALL } else { ROOMS[number as usize / 2] };
        let seats = 0..if number % 4 == 3 { 4 } else { 2 };
        let player = |seat| Origin::new(2000 + 10 * number + seat, "player").at(channel);
        let (players, record) = (seats.map(player).collect(), Record::new(Setup::default()));
        Self { players, has_threads, id: 0, record, is_over: true, turn_began: 0, used: 0 }
    }

    fn turn(&self) -> Seat {
        self.record.position().turn()
    }

    fn mover(&self) -> Origin {
        self.players[self.turn().index()]
    }

    fn notation(&self) -> Value {
        self.record.moves().iter().map(ToString::to_string).collect()
    }

    fn pass_while_forced(&mut self) {
        while self.record.play(Move::Pass).is_ok() {}
    }

    /// Returns whether that ends the game.
    fn drop_out(&mut self, seat: Seat) -> bool {
        let ends = self.record.position().without(seat).winner().is_some();
        if !ends {
            self.record.drop_out(seat);
            self.pass_while_forced();
        }
        ends
    }

    /// The threads that the bot has opened for this game.
    fn threads(&self, club: &Club) -> Vec<u64> {
        let (title, threads) = (format!("Daliz {}", self.id), club.discord.state().threads.clone());
        let own =
            threads.iter().filter(|(_, thread)| thread.name.split(':').next() == Some(&title));
        own.map(|(&id, _)| id).collect()
    }

    /// None while the game waits for its thread.
    fn home(&self, club: &Club) -> Option<u64> {
        if self.has_threads { self.threads(club).pop() } else { Some(self.players[0].channel) }
    }
}

impl Simulation {
    async fn start(seed: u64) -> Self {
        let (mut club, mut rng) = (Club::open().await, Rng::with_seed(seed));
        let tables: Vec<_> = (0..TABLES).map(Table::new).collect();
        for table in &tables {
            club.say(table.players[0], &format!("/settings dm:{}", rng.bool())).await;
        }
        club.discord.fail_when(chaos(rng.fork()));
        Self {
            club,
            rng,
            tables,
            games_begun: 0,
            next_drop: duration("0s"),
            vacations: Vec::new(),
            agreements: 0,
            timeouts: 0,
        }
    }

    /// Presses a button whether or not the message that has it got through.
    async fn press(&mut self, who: Origin, custom_id: &str) {
        let control = json!({ "type": 2, "custom_id": custom_id, "label": "button" });
        let pressed = self.club.discord.state().posted_earlier(who.channel, None, control);
        self.club.conclude(&self.club.discord.press(who, &pressed, custom_id)).await;
    }

    async fn begin(&mut self, at: usize) {
        self.games_begun += 1;
        let (id, turn_began) = (self.games_begun, self.club.said());
        let (mut players, has_threads) =
            (self.tables[at].players.clone(), self.tables[at].has_threads);
        let seats = players.len() as u8;
        let terms = format!("seats:{seats} rules:daliz-cross size:7 time:1h thread:{has_threads}");
        let first = if seats == 2 { " first:me" } else { "" };
        self.club.say(players[0], &format!("/challenge {terms}{first}")).await;
        for &who in &players[1..] {
            self.press(who, &format!("accept:{id}")).await;
        }
        let seated = self.club.game(id);
        players.sort_by_key(|who| {
            items(&seated, "players")
                .iter()
                .position(|user| user.as_str() == Some(&who.user.to_string()))
        });
        let record = Record::new(Setup::new(Rules::DalizCross, 7, seats).unwrap());
        self.tables[at] =
            Table { players, has_threads, id, record, is_over: false, turn_began, used: 0 };
    }

    /// A player who is still on the board, in the game's channel or in their DM.
    fn someone(&mut self, at: usize, seat: Option<Seat>) -> (Seat, Origin) {
        let table = &self.tables[at];
        let seats: Vec<_> = table.record.position().pawns().map(|(seat, _)| seat).collect();
        let seat = seat.or(self.rng.choice(seats)).unwrap();
        let who = table.players[seat.index()];
        let home = table.home(&self.club).filter(|_| self.rng.u8(..3) > 0);
        (seat, home.map_or(who.in_dm(), |home| who.at(home)))
    }

    async fn make_a_move(&mut self, at: usize) -> Asked {
        let (position, id) = (*self.tables[at].record.position(), self.tables[at].id);
        let forward = position.toward(position.setup().goal(position.turn()).direction()).ok();
        let chosen = forward.filter(|_| self.rng.bool()).map(|way| way.to);
        let chosen = chosen.or_else(|| self.rng.choice(position.legal_moves())).unwrap();
        let (_, mover) = self.someone(at, Some(position.turn()));
        let line = format!("{} game:{id}", command_for(&chosen.to_string()));
        let table = &mut self.tables[at];
        table.record.play(chosen).unwrap();
        table.pass_while_forced();
        (table.turn_began, table.used) = (self.club.said(), 0);
        let copies: Vec<_> =
            (0..self.rng.usize(1..3)).map(|_| typed(&self.club.discord, mover, &line)).collect();
        if self.rng.u8(..5) == 0 {
            self.club.discord.replay(&copies[0]);
        }
        for copy in &copies {
            self.club.conclude(copy).await;
        }
        Asked::Move
    }

    /// Makes an offer, and mostly has it answered at once if it was posted.
    async fn negotiate(&mut self, at: usize) -> Asked {
        let (id, (_, asker)) = (self.tables[at].id, self.someone(at, None));
        let wish = if self.rng.u8(..3) == 0 { "draw" } else { "takeback" };
        self.club.say(asker, &format!("/{wish} game:{id}")).await;
        let label = if self.rng.u8(..4) == 0 { "Decline" } else { "Accept" };
        let answer = |posted: &Posted| {
            let parts: Vec<_> = posted.button(label)?.split(':').collect();
            (parts.len() == 5 && parts[1] == id.to_string()).then(|| parts.join(":"))
        };
        let newest = self.club.discord.state().log.iter().rev().find_map(answer);
        for who in self.tables[at].players.clone() {
            if let Some(custom_id) = newest.as_ref().filter(|_| self.rng.u8(..5) > 0) {
                self.press(who.in_dm(), custom_id).await;
            }
        }
        Asked::Consent
    }

    async fn begin_or_end_a_vacation(&mut self, at: usize) {
        let (who, now) = (self.tables[at].mover(), self.club.clock.now());
        let is_away = self.is_away(who);
        self.club.say(who.in_dm(), &format!("/vacation days:{}", u8::from(!is_away))).await;
        self.vacations.retain(|&(user, _)| user != who.user);
        self.vacations.push((who.user, if is_away { now } else { now + duration("1d") }));
    }

    fn is_away(&self, who: Origin) -> bool {
        self.vacations.iter().any(|&(user, end)| user == who.user && end > self.club.clock.now())
    }

    async fn close_or_reopen_a_room(&mut self) {
        let room = self.rng.choice(ROOMS).unwrap();
        if self.club.discord.state().closed_channels.remove(&room).is_none() {
            self.club.discord.state().closed_channels.insert(room, (403, 50013));
        } else if self.rng.bool() {
            self.club.event(1, "CHANNEL_UPDATE", channel_update(1, room)).await;
        }
    }

    /// Drops in quick succession would make the bot wait, on a clock that is standing still.
    fn drop_gateway(&mut self) {
        if self.club.clock.uptime() >= self.next_drop {
            self.next_drop = self.club.clock.uptime() + duration("3m");
            self.club.discord.drop_gateway(4000);
        }
    }

    async fn let_pass(&mut self, seconds: u32) {
        let resumed = |state: &crate::fake::State| state.sessions.last()?.is_open.then_some(());
        self.club.discord.until("a resume", resumed).await;
        self.club.wait(&format!("{seconds}s")).await;
        self.tables.iter_mut().for_each(|table| table.used += i64::from(seconds));
    }

    async fn step(&mut self) {
        let (at, before) = (self.rng.usize(..self.tables.len()), self.club.said());
        let (mut asked, uptime) = (Asked::Nothing, self.club.clock.uptime());
        match self.rng.u8(..100) {
            0 => {
                let span = format!("{}h", self.rng.u8(2..100));
                stop_amid_chaos(&mut self.club, &mut self.rng, &span).await;
            }
            1..3 => self.drop_gateway(),
            3..5 => self.club.clock.jump(self.rng.i64(7200..500_000)),
            5 => self.club.clock.jump(-self.rng.i64(1..7200)),
            6..11 => self.close_or_reopen_a_room().await,
            11..15 => {
                let seconds = self.rng.u32(600..4200);
                self.let_pass(seconds).await;
            }
            15..35 => {
                let seconds = self.rng.u32(1..4);
                self.let_pass(seconds).await;
            }
            _ if self.tables[at].is_over => self.begin(at).await,
            35..39 => self.begin_or_end_a_vacation(at).await,
            39..41 => {
                let (seat, who) = self.someone(at, None);
                self.press(who, &format!("resign:{}", self.tables[at].id)).await;
                asked = Asked::Resignation(seat);
            }
            41..51 => asked = self.negotiate(at).await,
            _ => asked = self.make_a_move(at).await,
        }
        // An export is slow, so it is left out where the test knows the outcome by itself.
        let is_late = |table: &Table| !table.is_over && table.used >= MOVE_TIME;
        let time_has_passed = self.club.clock.uptime() > uptime;
        let may_surprise = match asked {
            Asked::Nothing => time_has_passed && self.tables.iter().any(is_late),
            Asked::Move => self.tables[at].record.ending().is_some(),
            Asked::Resignation(_) | Asked::Consent => true,
        };
        if may_surprise || self.rng.u8(..20) == 0 {
            self.check(before, at, asked);
        }
    }

    /// Compares every game with the export, after a step that asked this of one table.
    fn check(&mut self, said_before: usize, asked_at: usize, asked: Asked) {
        let games = process::export(self.club.folder.path());
        assert_eq!(games.len(), self.games_begun);
        for at in 0..self.tables.len() {
            if !self.tables[at].is_over {
                let (table, stored) = (&self.tables[at], &games[self.tables[at].id - 1]);
                let turn = (table.turn(), table.record.moves().len());
                self.follow(at, if at == asked_at { asked } else { Asked::Nothing }, stored);
                let table = &mut self.tables[at];
                assert_eq!(stored["moves"], table.notation(), "each move is stored once: {stored}");
                assert_eq!(stored["status"] == "finished", table.is_over, "{asked:?}: {stored}");
                if turn != (table.turn(), table.record.moves().len()) {
                    (table.turn_began, table.used) = (said_before, 0);
                }
            }
        }
    }

    /// Brings what the test knows of a game up to date.
    fn follow(&mut self, at: usize, asked: Asked, stored: &Value) {
        let is_away = self.is_away(self.tables[at].mover());
        let table = &mut self.tables[at];
        let plies = items(stored, "moves").len();
        let mover_is_out =
            stored["status"] == "finished" || !stored["left_at"][table.turn().index()].is_null();
        match asked {
            Asked::Move => table.is_over = table.record.ending().is_some(),
            Asked::Resignation(seat) => table.is_over = table.drop_out(seat),
            Asked::Consent if stored["reason"] == "agreement" => {
                table.is_over = true;
                self.agreements += 1;
            }
            Asked::Consent if plies < table.record.moves().len() => {
                table.record.truncate(plies);
                self.agreements += 1;
            }
            _ if mover_is_out => {
                let told = self.club.told_in(table.mover(), table.turn_began);
                assert!(!told.is_empty(), "a turn was lost untold: {stored}");
                assert!(table.used >= MOVE_TIME, "lost after {} s: {stored}", table.used);
                assert!(!is_away, "a turn was lost on vacation: {stored}");
                table.is_over = table.drop_out(table.turn());
                self.timeouts += 1;
            }
            _ => {}
        }
    }

    /// Ends the faults. Then everyone must be told of their turn, and every clock must run.
    async fn recover(&mut self) {
        let before = self.club.said();
        self.club.discord.heal();
        self.club.discord.state().closed_channels.clear();
        for room in ROOMS {
            self.club.event(1, "CHANNEL_UPDATE", channel_update(1, room)).await;
        }
        for _ in 0..15 {
            self.let_pass(1).await;
        }
        self.check(before, 0, Asked::Nothing);
        let games = process::export(self.club.folder.path());
        let mut due_within_the_hour = 0;
        for table in self.tables.iter().filter(|table| !table.is_over) {
            let stored = &games[table.id - 1];
            assert_eq!(table.threads(&self.club).len(), usize::from(table.has_threads), "{stored}");
            let places = [table.home(&self.club), Some(table.mover().in_dm().channel)];
            let counts = |&channel: &u64| !table.has_threads || places.contains(&Some(channel));
            let told = self.club.told_in(table.mover(), table.turn_began);
            assert!(told.iter().any(counts), "{stored} went untold");
            assert!(!stored["deadline"].is_null(), "{stored} has no clock");
            let left = seconds_until(&stored["deadline"], self.club.clock.now());
            assert!(left >= MOVE_TIME - table.used && left > 0, "{stored} has {left} s left");
            due_within_the_hour += usize::from(left <= MOVE_TIME);
        }
        let (before, timeouts) = (self.club.said(), self.timeouts);
        self.let_pass(MOVE_TIME as u32).await;
        self.check(before, 0, Asked::Nothing);
        assert_eq!(self.timeouts - timeouts, due_within_the_hour);
    }
}

#[tokio::test]
async fn nothing_is_lost_to_random_faults() {
    let (mut agreements, mut timeouts) = (0, 0);
    for seed in seeds() {
        println!("seed {seed}");
        let mut simulation = Simulation::start(seed).await;
        for _ in 0..STEPS {
            simulation.step().await;
        }
        simulation.recover().await;
        agreements += simulation.agreements;
        timeouts += simulation.timeouts;
    }
    assert!(agreements > 0 && timeouts > 0, "{agreements} agreements, {timeouts} timeouts");
}
