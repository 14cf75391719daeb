//! Everything at once, against a Discord that is as slow and as strict as the real one.

use std::{collections::HashMap, time::Duration};

use daliz_rules::Move;
use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::{
    Run,
    computer::{first_move, newcomer, report},
    fake::{Interaction, Kind, Posted},
    peak_memory, percentile, tournament,
    world::World,
};

/// Few enough that each game has an older board to tidy, and its players time to see the last move.
const GAMES: std::ops::Range<u64> = 5000..7500;
const LATENCY_MS: std::ops::Range<u64> = 150..400;
/// One game in so many has a player who takes their turns by DM.
const BY_DM: usize = 25;

impl Run {
    pub async fn mix(&mut self, rate: u64, seconds: u64) {
        let discord = self.discord.clone();
        for game in GAMES.step_by(BY_DM) {
            let sent = discord.command(World::player(game, 0), "settings", &[("dm", "true")]);
            discord.answer(&sent).await;
        }
        let entered = tournament::enter(&discord).await;
        let (before, calls) = (self.world.moves_stored(GAMES).await, discord.state().calls.len());
        discord.state().buckets = Some(Default::default());
        discord.state().latency = Some(LATENCY_MS);

        let computer = |n: u64| {
            let discord = &discord;
            async move {
                sleep(Duration::from_millis(n * 500)).await;
                let moved = first_move(discord, newcomer(500 + n, 500 + n), 1 + n % 5, "9");
                // A challenge that is turned away as busy is never played.
                timeout(Duration::from_secs(10), moved).await.ok()
            }
        };
        let swiss = async {
            sleep(Duration::from_secs(seconds / 2)).await;
            tournament::start(&discord, &entered).await
        };
        let ((moves, others), computer, swiss) = tokio::join!(
            self.offer_mixed(rate, seconds),
            futures_util::future::join_all((0..2 * seconds).map(computer)),
            swiss
        );
        let (expected, summary) = self.tally(&moves).await;
        let stored = self.world.moves_stored(GAMES).await - before;
        assert!(expected.contains(&stored), "{stored} moves are stored, and not {expected:?}");
        println!("  the mix, {rate} moves/s: {summary}; peak memory {}", peak_memory(&self.server));
        let answered = |sent: &Interaction| Some(discord.state().outcome(sent)?.0);
        let mut times: Vec<_> = others.iter().filter_map(answered).collect();
        let (count, p99) = (times.len(), percentile(&mut times, 99));
        println!("    {count} of {} completions and pickers answered, p99 {p99:.0?}", others.len());
        let label = format!("of {} moves of the computer", computer.len());
        report(&label, computer.into_iter().flatten().collect());
        println!("    a Swiss of 128 starts in {swiss:.0?}");

        let mut state = discord.state();
        let is_free = |kind| matches!(kind, Kind::Callback | Kind::Webhook);
        let paid = state.calls[calls..].iter().filter(|call| !is_free(call.kind)).count();
        let is_board = |posted: &&Posted| posted.only_for.is_none() && !posted.deleted;
        let in_mix = |posted: &&Posted| GAMES.contains(&posted.channel.wrapping_sub(1000));
        let boards = state.messages.iter().filter(is_board).filter(in_mix).count();
        println!(
            "    {paid} requests under the global limit, {} limits broken; {boards} boards stand in {} games",
            state.violations.len(),
            GAMES.count()
        );
        (state.buckets, state.latency) = (None, None);
    }

    /// Half of the moves are pressed and half typed. Returns them, and the steps that led to them.
    async fn offer_mixed(
        &mut self,
        rate: u64,
        seconds: u64,
    ) -> (Vec<(u64, Interaction)>, Vec<Interaction>) {
        let (started, discord) = (Instant::now(), self.discord.clone());
        let (mut moves, mut others) = (Vec::<(u64, Interaction)>::new(), Vec::new());
        let mut latest = HashMap::<u64, usize>::new();
        for (index, game) in (0..rate * seconds).zip(GAMES.cycle()) {
            let due = started + Duration::from_micros(index * 1_000_000 / rate);
            if due > Instant::now() {
                sleep_until(due).await;
            }
            let shown = latest.insert(game, moves.len());
            let shown = shown.and_then(|last| discord.state().outcome(&moves[last].1)?.1);
            let (who, next, button) = self.world.next_move(game);
            let earlier =
                |only_for| discord.state().posted_earlier(who.channel, only_for, json!({}));
            if fastrand::bool() {
                let (name, option) =
                    if let Move::Wall(_) = next { ("wall", "at") } else { ("move", "to") };
                others.push(discord.typing(who, name, &[(option, &next.to_string()[..1])]));
                moves.push((game, self.world.send_move(&discord, game)));
                continue;
            }
            let board =
                shown.filter(|board| board.only_for.is_none()).unwrap_or_else(|| earlier(None));
            let press =
                |on: &Posted, action: String| discord.press(who, on, &format!("{button}:{action}"));
            let pressed = if let Move::Wall(wall) = next {
                others.push(press(&board, format!("try:{wall}")));
                press(&earlier(Some(who.user)), format!("wall:{wall}"))
            } else {
                press(&board, format!("move:{next}"))
            };
            self.world.note_sent(game);
            moves.push((game, pressed));
        }
        (moves, others)
    }
}
