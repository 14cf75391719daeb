//! Games outside servers through random faults: between strangers, and in each kind of chat.
//!
//! The fake fails the test if the bot tries to post in a chat by itself.

use daliz::Clock;
use daliz_rules::{Record, Setup};
use fastrand::Rng;
use serde_json::{Value, json};

use super::simulation::{chaos, seeds, stop_amid_chaos};
use crate::{
    fake::{Origin, Posted, items},
    harness::*,
};

const STEPS: usize = 120;
const MOVE_TIME: u32 = 3600;

struct Table {
    /// In seat order, each where they play.
    players: [Origin; 2],
    is_chat: bool,
    id: usize,
    record: Record,
    /// The length of Discord's log when this turn began.
    turn_began: usize,
    /// Seconds of this turn during which the bot was there.
    used: u32,
    /// Whether the player to move has asked for the board in this turn.
    has_looked: bool,
    /// Whether each player has turned off their DMs at some time in this game.
    turned_off_dms: [bool; 2],
}

struct Simulation {
    club: Club,
    rng: Rng,
    tables: Vec<Table>,
    /// The timeouts between strangers, and those in chats.
    timeouts: [usize; 2],
}

impl Table {
    fn mover(&self) -> Origin {
        self.players[self.record.position().turn().index()]
    }

    /// Whether a DM has shown the player to move their turn.
    fn had_dm(&self, club: &Club) -> bool {
        let dm = self.mover().in_dm().channel;
        let turn = format!("to move in game {}", self.id);
        let tells = |posted: &Posted| {
            posted.channel == dm && !posted.silent && posted.content.contains(&turn)
        };
        club.discord.state().log[self.turn_began..].iter().any(tells)
    }
}

impl Simulation {
    async fn start(seed: u64) -> Self {
        let people: Vec<_> = (0..10).map(|n| Origin::new(3000 + n, "player")).collect();
        let club = Club::installed_by(&people).await;
        let tables = people.chunks(2).enumerate().map(|(kind, pair)| {
            let place = |who: Origin, other: Origin| match kind {
                0 => who.in_dm_with(other),
                1 => who.in_group_dm(),
                2 => who.in_server_without_bot(),
                _ => who.in_dm(),
            };
            let players = [place(pair[0], pair[1]), place(pair[1], pair[0])];
            let record = Record::new(Setup::default());
            Table {
                players,
                is_chat: kind < 3,
                id: 0,
                record,
                turn_began: 0,
                used: 0,
                has_looked: false,
                turned_off_dms: [false; 2],
            }
        });
        let mut simulation =
            Self { club, rng: Rng::with_seed(seed), tables: tables.collect(), timeouts: [0; 2] };
        for at in 0..simulation.tables.len() {
            simulation.begin(at).await;
        }
        simulation
    }

    /// A game begins without faults, since a failed start would leave nothing to check.
    async fn begin(&mut self, at: usize) {
        let (club, table) = (&mut self.club, &mut self.tables[at]);
        club.discord.heal();
        for who in table.players {
            club.open_dms(who);
            club.force_private(who, false);
        }
        // A wait that a 429 asked for must be over too.
        club.wait("5s").await;
        table.turn_began = club.said();
        table.turned_off_dms = [false; 2];
        let [first, second] = table.players;
        if table.is_chat {
            club.begin(first, second, "time:1h").await;
        } else {
            club.say(first, "/challenge anywhere:true time:1h").await;
            club.say(second, "/challenge anywhere:true time:1h").await;
        }
        let game = process::export(club.folder.path()).pop().unwrap();
        assert_eq!(game["status"], "active");
        table.players.sort_by_key(|&who| seat_in(&game, who));
        table.id = game["id"].as_u64().unwrap() as usize;
        (table.record, table.used, table.has_looked) = (Record::new(Setup::default()), 0, false);
        club.discord.fail_when(chaos(self.rng.fork()));
        self.tables.iter_mut().for_each(|table| table.used += 5);
    }

    async fn make_a_move(&mut self, at: usize) {
        let table = &mut self.tables[at];
        let (mover, position) = (table.mover(), *table.record.position());
        let chosen = self.rng.choice(position.legal_moves()).unwrap();
        let mover = if self.rng.u8(..5) == 0 { mover.in_dm() } else { mover };
        table.record.play(chosen).unwrap();
        (table.turn_began, table.used, table.has_looked) = (self.club.said(), 0, false);
        self.club.say(mover, &command_for(&chosen.to_string())).await;
    }

    async fn let_pass(&mut self, seconds: u32) {
        self.club.wait(&format!("{seconds}s")).await;
        self.tables.iter_mut().for_each(|table| table.used += seconds);
    }

    async fn step(&mut self) {
        let (at, uptime) = (self.rng.usize(..self.tables.len()), self.club.clock.uptime());
        let seat = self.rng.usize(..2);
        let who = self.tables[at].players[seat];
        match self.rng.u8(..100) {
            0..2 => stop_amid_chaos(&mut self.club, &mut self.rng, "9h").await,
            2..7 => {
                let by_choice = self.rng.bool();
                self.tables[at].turned_off_dms[seat] |= by_choice;
                self.club.close_dms(who, if by_choice { [50007, 50278][seat] } else { 50001 });
            }
            7..12 => self.club.open_dms(who),
            12..18 => self.club.force_private(who, self.rng.bool()),
            18..24 => {
                self.tables[at].has_looked |= self.tables[at].mover().user == who.user;
                self.club.say(who, "/board").await;
            }
            24..36 => {
                let seconds = self.rng.u32(600..3000);
                self.let_pass(seconds).await;
            }
            36..55 => self.let_pass(4).await,
            _ => self.make_a_move(at).await,
        }
        if self.club.clock.uptime() > uptime
            && self.tables.iter().any(|table| table.used + 20 >= MOVE_TIME)
        {
            self.check().await;
        }
    }

    /// Every move is stored once, and a game ends only by a timeout that its loser knew of.
    async fn check(&mut self) {
        loop {
            let games = process::export(self.club.folder.path());
            for table in &self.tables {
                let moves: Value = table.record.moves().iter().map(ToString::to_string).collect();
                assert_eq!(games[table.id - 1]["moves"], moves);
            }
            let is_over = |table: &Table| games[table.id - 1]["status"] == "finished";
            let Some(at) = self.tables.iter().position(is_over) else { return };
            let (table, game) = (&self.tables[at], &games[self.tables[at].id - 1]);
            assert_eq!(
                game["reason"],
                if items(game, "moves").len() < 2 { "abort" } else { "timeout" }
            );
            let knew = table.had_dm(&self.club) || (table.has_looked && !table.is_chat);
            let chose_not_to = table.turned_off_dms[table.record.position().turn().index()];
            assert!(
                (knew || chose_not_to) && table.used >= MOVE_TIME,
                "lost untold or early: {game}"
            );
            self.timeouts[usize::from(table.is_chat)] += 1;
            self.begin(at).await;
        }
    }

    /// Without faults, either player's `/board` shows the position, and strangers' clocks run.
    async fn recover(&mut self) {
        self.check().await;
        self.club.discord.heal();
        for who in self.tables.iter().flat_map(|table| table.players).collect::<Vec<_>>() {
            self.club.open_dms(who);
            self.club.force_private(who, false);
        }
        self.club.tick(15).await;
        for table in &self.tables {
            for who in table.players {
                let board = self.club.say(who, &format!("/board game:{}", table.id)).await;
                let last = table.record.moves().last().map(ToString::to_string).unwrap_or_default();
                assert!(board.only_for.is_none() && board.content.contains(&last), "{board:?}");
            }
            let game = self.club.game(table.id);
            assert!(
                table.is_chat || game["deadline"] != json!(null) || game["status"] == "finished",
                "{game}"
            );
        }
    }
}

#[tokio::test]
async fn nobody_loses_a_turn_untold_outside_servers() {
    let mut timeouts = [0; 2];
    for seed in seeds() {
        println!("seed {seed}");
        let mut simulation = Simulation::start(seed).await;
        for _ in 0..STEPS {
            simulation.step().await;
        }
        simulation.recover().await;
        timeouts = [0, 1].map(|kind| timeouts[kind] + simulation.timeouts[kind]);
    }
    assert!(timeouts.iter().all(|&count| count > 0), "{timeouts:?}");
}
