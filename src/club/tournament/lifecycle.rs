//! A tournament as its organiser and its players know it: its terms, its people and its stage.

use std::collections::BTreeSet;

use daliz_rules::Setup;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{
    format::{FEWEST_PLAYERS, Format},
    pairing::Score,
    schedule::Schedule,
    series::Series,
};
use crate::{
    club::vacation::{Vacation, away_until},
    game::TimeControl,
    ids::{ChannelId, MessageId, RoleId, ServerId, TournamentId, UserId},
    time::Timestamp,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: TournamentId,
    pub settings: TournamentSettings,
    pub series: Option<Series>,
    pub stage: Stage,
    /// Vacations are limited from this moment on. It is unknown, and they have no limit, in a
    /// tournament that began before there was one.
    pub started_at: Option<Timestamp>,
    /// The entrants in the order of joining, and from the start on in the order of their seeds.
    pub entrants: Vec<Entrant>,
    /// Counts the changes, so that older standings never replace newer ones.
    pub revision: u32,
    pub posts: Posts,
}

/// As much of a tournament as a list of them shows.
pub struct TournamentSummary {
    pub id: TournamentId,
    pub name: String,
    /// Its series, and its season in that.
    pub season: Option<(TournamentId, u32)>,
    /// One of the words of [`Tournament::status`].
    pub status: &'static str,
}

impl TournamentSummary {
    pub fn is_over(&self) -> bool {
        matches!(self.status, "finished" | "cancelled")
    }
}

/// What the organiser has chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct TournamentSettings {
    pub server: ServerId,
    pub channel: ChannelId,
    pub name: String,
    /// The organiser, unless they have been erased.
    pub organiser: Option<UserId>,
    pub format: Format,
    pub setup: Setup,
    pub time: TimeControl,
    pub rounds: Option<u8>,
    pub threads: bool,
    pub starts_at: Option<Timestamp>,
    pub role: Option<RoleId>,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Stage {
    Open,
    Running(Schedule),
    Finished(Schedule),
    Cancelled(Option<Schedule>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    /// The entrant's account, unless they have been erased.
    pub user: Option<UserId>,
    pub name: Option<String>,
    /// Where they joined or last played. With none, they are told in the tournament's channel.
    pub channel: Option<ChannelId>,
    pub vacations: Vec<Vacation>,
}

/// A tournament's messages. They are stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Posts {
    pub standings: Option<MessageId>,
    /// The notices of the present round, which the next one clears away.
    pub notices: Vec<(ChannelId, MessageId)>,
    /// The channels that have refused its messages.
    #[serde(default)]
    pub closed: BTreeSet<ChannelId>,
    /// When the first of the vacations that the standings name ends.
    #[serde(default)]
    pub outdated_at: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Begun,
    Over,
    Full,
    AlreadyIn,
    NotIn(UserId),
    TooFew,
    Removed,
    EarlierSeasonRuns,
}

/// Why a champion did not get the role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RoleKept {
    NotAllowed,
    Deleted,
    /// The role has been given permissions since it was chosen as the prize.
    Powerful,
    ChampionLeft,
}

/// Why a player is out of a tournament, neither beaten nor by choice. The outbox stores the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PutOut {
    NoShow,
    LowerSeed,
    Banned,
    Removed,
    /// A league's player plays the season out, but is not entered for the next.
    Lapsed,
}

/// The tournament whose champions hold a role, among those that award it. They must be sorted with
/// the last to end first.
pub fn role_holder(tournaments: &[Tournament]) -> Option<&Tournament> {
    tournaments.iter().find(|tournament| !tournament.champions().is_empty())
}

impl Tournament {
    pub fn schedule(&self) -> Option<&Schedule> {
        match &self.stage {
            Stage::Open => None,
            Stage::Running(schedule) | Stage::Finished(schedule) => Some(schedule),
            Stage::Cancelled(schedule) => schedule.as_ref(),
        }
    }

    /// The word that is stored and exported.
    pub fn status(&self) -> &'static str {
        (&self.stage).into()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Finished(_) | Stage::Cancelled(_))
    }

    pub fn is_playing(&self, round: u8) -> bool {
        matches!(&self.stage, Stage::Running(schedule) if schedule.round() == round)
    }

    pub fn is_league(&self) -> bool {
        self.settings.format == Format::League
    }

    pub fn waits_for_earlier_season(&self) -> bool {
        self.series.is_some_and(|series| series.waits)
    }

    /// Whether this is a league's season whose Join and Leave are for the one after it.
    pub fn enters_for_next_season(&self) -> bool {
        self.is_league() && self.stage != Stage::Open && self.series.is_some_and(|it| !it.is_last)
    }

    pub fn takes_entries(&self) -> bool {
        match &self.stage {
            Stage::Open => true,
            Stage::Running(schedule) => schedule.takes_late_entries(),
            Stage::Finished(_) | Stage::Cancelled(_) => false,
        }
    }

    /// The players with unfinished games whose clocks a vacation stops, and until when.
    pub fn on_vacation(&self, now: Timestamp) -> Vec<(usize, Timestamp)> {
        let Stage::Running(schedule) = &self.stage else { return Vec::new() };
        let away = |(player, entrant): (usize, &Entrant)| {
            let until = away_until(&entrant.vacations, self.started_at).filter(|&it| it > now)?;
            let mut unfinished = schedule.pairings().iter().filter(|it| it.score.is_none());
            unfinished.any(|paired| paired.has(player)).then_some((player, until))
        };
        self.entrants.iter().enumerate().filter_map(away).collect()
    }

    /// When something is next due: its start, or new standings.
    pub fn wake_at(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::Open if !self.waits_for_earlier_season() => self.settings.starts_at,
            Stage::Running(_) => self.posts.outdated_at,
            _ => None,
        }
    }

    pub fn has_lost_channel(&self) -> bool {
        self.posts.closed.contains(&self.settings.channel)
    }

    /// The entrants have not chosen the new channel, so each is still told in their old one first.
    pub fn move_to(&mut self, channel: ChannelId) {
        for entrant in &mut self.entrants {
            entrant.channel.get_or_insert(self.settings.channel);
        }
        self.settings.channel = channel;
        self.posts.standings = None;
    }

    pub fn user(&self, player: usize) -> Option<UserId> {
        self.entrants.get(player)?.user
    }

    /// The index of someone who has joined, even if they have withdrawn since the start.
    pub fn entrant(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.user == Some(user))
    }

    /// The index of someone who has joined and not withdrawn.
    pub fn player(&self, user: UserId) -> Option<usize> {
        let player = self.entrant(user)?;
        self.schedule().is_none_or(|schedule| !schedule.has_withdrawn(player)).then_some(player)
    }

    pub fn champions(&self) -> Vec<usize> {
        if let Stage::Finished(schedule) = &self.stage { schedule.champions() } else { Vec::new() }
    }

    /// Sets or replaces the result of a game, unless the tournament was cancelled.
    pub fn record(&mut self, pairing: usize, score: Score) {
        if let Stage::Running(schedule) | Stage::Finished(schedule) = &mut self.stage {
            schedule.record(pairing, score);
        }
    }

    fn check_open(&self) -> Result<(), Refusal> {
        match self.stage {
            Stage::Open => Ok(()),
            Stage::Running(_) => Err(Refusal::Begun),
            _ => Err(Refusal::Over),
        }
    }

    pub fn join(
        &mut self,
        user: UserId,
        name: Option<String>,
        channel: ChannelId,
    ) -> Result<(), Refusal> {
        if !self.takes_entries() {
            self.check_open()?;
        }
        if self.player(user).is_some() {
            return Err(Refusal::AlreadyIn);
        }
        let player = self.entrant(user).unwrap_or(self.entrants.len());
        if player >= self.settings.format.most_players() {
            return Err(Refusal::Full);
        }
        if let Stage::Running(schedule) = &mut self.stage {
            if schedule.is_removed(player) {
                return Err(Refusal::Removed);
            }
            schedule.enter_late(player, self.settings.rounds);
        }
        let channel = Some(channel);
        match self.entrants.get_mut(player) {
            Some(returning) => returning.channel = channel,
            None => self.entrants.push(Entrant {
                user: Some(user),
                name,
                channel,
                vacations: Vec::new(),
            }),
        }
        Ok(())
    }

    /// Withdraws a player who may not come back after the start.
    pub fn remove(&mut self, user: UserId) -> Result<(), Refusal> {
        if let (Some(player), Stage::Running(schedule)) = (self.player(user), &mut self.stage) {
            schedule.remove(player);
            return Ok(());
        }
        self.withdraw(user)
    }

    /// Withdraws a player. After the start they stay in the standings, and the caller must forfeit
    /// their open games.
    pub fn withdraw(&mut self, user: UserId) -> Result<(), Refusal> {
        match (self.player(user), &mut self.stage) {
            (_, Stage::Finished(_) | Stage::Cancelled(_)) => return Err(Refusal::Over),
            (None, _) => return Err(Refusal::NotIn(user)),
            (Some(player), Stage::Open) => drop(self.entrants.remove(player)),
            (Some(player), Stage::Running(schedule)) => schedule.withdraw(player),
        }
        Ok(())
    }

    /// Seeds the entrants: those who are `placed` in that order, and then the others by their
    /// ratings. Among equals, whoever joined first is seeded higher.
    pub fn start(
        &mut self,
        placed: &[UserId],
        ratings: &[f64],
        now: Timestamp,
    ) -> Result<(), Refusal> {
        self.check_open()?;
        if self.waits_for_earlier_season() {
            return Err(Refusal::EarlierSeasonRuns);
        }
        if self.entrants.len() < FEWEST_PLAYERS {
            return Err(Refusal::TooFew);
        }
        let mut rated: Vec<_> = self.entrants.drain(..).zip(ratings).collect();
        rated.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        self.entrants = rated.into_iter().map(|(entrant, _)| entrant).collect();
        self.entrants.sort_by_key(|entrant| {
            placed.iter().position(|&user| entrant.user == Some(user)).unwrap_or(usize::MAX)
        });
        self.started_at = Some(now);
        let TournamentSettings { format, rounds, .. } = self.settings;
        self.stage = Stage::Running(Schedule::new(format, self.entrants.len(), rounds));
        Ok(())
    }

    pub fn set_start(&mut self, at: Timestamp) -> Result<(), Refusal> {
        self.check_open()?;
        self.settings.starts_at = Some(at);
        Ok(())
    }

    /// Gives up a start that is due. A season is put off `until` then, unless that has happened too
    /// often. Any other tournament is cancelled.
    pub fn postpone(&mut self, until: Timestamp) -> Result<(), Refusal> {
        self.check_open()?;
        let Some(series) = &mut self.series else { return self.cancel() };
        series.postponements += 1;
        if series.has_died_out() {
            series.is_last = true;
            return self.cancel();
        }
        self.settings.starts_at = Some(until);
        Ok(())
    }

    pub fn cancel(&mut self) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        self.stage = Stage::Cancelled(self.schedule().cloned());
        Ok(())
    }

    /// Makes the pairings that are due, or finds the end. Returns those that need a game.
    pub fn advance(&mut self) -> Vec<usize> {
        let Stage::Running(schedule) = &mut self.stage else { return Vec::new() };
        let due = schedule.advance();
        if schedule.is_over() {
            self.stage = Stage::Finished(schedule.clone());
        }
        due
    }
}
