//! Annulling or correcting a result, with its ratings, ladder places, title and role.
//!
//! A correction is first planned without writing, so that the question before it and the change
//! itself come from one calculation.

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Context, Result};
use daliz_rules::Seat;

use super::{
    ladder::{timed_out, won_challenge},
    tournaments::record_movers,
    tx::Tx,
};
use crate::{
    club::{
        Caveat, Changes, PlaceChange, Rating, RatingRefund, Refund, RoleChange, TitleChange,
        Verdict,
        ladder::{self, Removal},
        tournament::{Score, Stage, Tournament, role_holder},
    },
    delivery::{Announcement, HostedGame},
    game::Contest,
    ids::{GameId, ServerId, TournamentId, UserId},
    store::Db,
    time::Timestamp,
};

/// Ratings that are closer than this differ only by rounding errors.
const SAME_RATING: f64 = 1e-6;

pub struct Correction {
    pub refund: Refund,
    pub changes: Changes,
    server: ServerId,
    verdict: Verdict,
    before: HostedGame,
    after: HostedGame,
    ratings: Vec<(UserId, Option<Rating>)>,
    ladder: Option<LadderPlan>,
    tournament: Option<(Tournament, usize)>,
}

struct LadderPlan {
    order: Vec<UserId>,
    /// Someone who is not on the ladder now, and is put back.
    returning: Option<(UserId, Removal)>,
    /// A game whose challenger's win passes these players from now on.
    climb: Option<(GameId, Vec<UserId>)>,
}

impl Correction {
    /// Returns None if the verdict changes nothing, or cannot apply to the game.
    pub async fn plan(
        db: &mut Db,
        server: ServerId,
        game: &HostedGame,
        verdict: Verdict,
        now: Timestamp,
    ) -> Result<Option<Self>> {
        let mut after = game.clone();
        if !after.apply(now, |game| verdict.apply(game)) {
            return Ok(None);
        }
        let mut plan = Self {
            refund: Refund::NoChangeStored,
            changes: Changes::default(),
            server,
            verdict,
            before: game.clone(),
            after,
            ratings: Vec::new(),
            ladder: None,
            tournament: None,
        };
        plan.refund = plan.plan_ratings(db, now).await?;
        match game.terms().contest {
            Contest::Casual => {}
            Contest::Ladder => plan.plan_ladder(db).await?,
            Contest::Tournament { id, pairing, .. } => {
                plan.plan_tournament(db, id, pairing.into()).await?
            }
        }
        Ok(Some(plan))
    }

    /// A hash of the plan, which shows whether the game or any consequence has changed since it was
    /// confirmed.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        let game = (self.before.revision(), self.before.is_annulled());
        (game, self.refund, &self.changes).hash(&mut hasher);
        hasher.finish()
    }

    fn caveat(&mut self, applies: bool, caveat: Caveat) {
        if applies && !self.changes.caveats.contains(&caveat) {
            self.changes.caveats.push(caveat);
        }
    }

    fn score(&self) -> Score {
        Score::of_first(self.after.half_points(Seat::FIRST))
    }

    /// Plans the refund of the game's rating change. An annulled game has been refunded already,
    /// and a corrected one has no change left to refund.
    async fn plan_ratings(&mut self, db: &mut Db, now: Timestamp) -> Result<Refund> {
        let (game, server) = (self.before.clone(), self.server);
        if game.is_annulled() || game.members().iter().all(|member| member.rating.is_none()) {
            return Ok(Refund::NoChangeStored);
        }
        let (season, rules) = (game.scoring().season, game.terms().setup.rules());
        if season != db.current_season(server).await? {
            return Ok(Refund::SeasonOver);
        }
        let shown = |rating: Rating| {
            let glicko = rating.at(now).glicko;
            (glicko.rating.round() as i64, glicko.deviation.round() as i64)
        };
        for member in game.members() {
            let (Some(player), Some(change)) = (member.player.person(), member.rating) else {
                continue;
            };
            let Some(old) = db.rating(server, rules, player).await? else { continue };
            let others = db.rated_games_except(server, season, rules, player, game.id()).await?;
            let new = old.without(change, &others);
            let has_moved = (old.glicko.rating - change.after).abs() > SAME_RATING;
            self.caveat(has_moved && new.is_some(), Caveat::LaterRatings);
            self.caveat(others.iter().any(|game| game.is_estimate), Caveat::DeviationEstimated);
            self.changes.ratings.push(RatingRefund {
                player,
                from: shown(old),
                to: new.map(shown),
            });
            self.ratings.push((player, new));
        }
        Ok(Refund::Given)
    }

    /// Undoes what the old result did, and then does what the new one would.
    async fn plan_ladder(&mut self, db: &mut Db) -> Result<()> {
        let (game, server) = (self.before.clone(), self.server);
        let old = db.ladder_order(server).await?;
        let mut plan = LadderPlan { order: old.clone(), returning: None, climb: None };

        let climbs = db.climbs_from(game.id()).await?;
        let had_won = game.half_points(Contest::CHALLENGER) == Some(2);
        match (game.player(Contest::CHALLENGER).person(), climbs.split_first()) {
            (Some(challenger), Some((undone, later))) => {
                plan.climb = ladder::undo_climb(&mut plan.order, challenger, undone, later);
                self.caveat(!undone.is_complete, Caveat::ClimbUnknown);
            }
            _ => self.caveat(had_won, Caveat::OffLadder),
        }
        let removed = timed_out(&game).zip(db.ladder_removal(game.id()).await?);
        if let Some((absent, removal)) = removed {
            ladder::put_back(&mut plan.order, absent, removal.index);
            plan.returning = (!old.contains(&absent)).then_some((absent, removal));
            self.caveat(true, Caveat::ForfeitsStay);
        }
        let has_won = won_challenge(&self.after);
        if let Some((challenger, defender)) = has_won.filter(|it| plan.order.contains(&it.0)) {
            plan.climb = Some((game.id(), ladder::climb(&mut plan.order, challenger, defender)));
        }

        for player in game.people() {
            let [from, to] = [&old, &plan.order].map(|it| Some(ladder::index_in(it, player)? + 1));
            match to {
                Some(to) if from != Some(to) => {
                    self.changes.places.push(PlaceChange { player, from, to })
                }
                Some(_) => {}
                None => self.caveat(true, Caveat::OffLadder),
            }
        }
        if had_won || has_won.is_some() || removed.is_some() {
            self.caveat(db.has_ladder_moved_since(server, &game).await?, Caveat::LadderMoved);
        }
        self.ladder = Some(plan);
        Ok(())
    }

    async fn plan_tournament(
        &mut self,
        db: &mut Db,
        id: TournamentId,
        pairing: usize,
    ) -> Result<()> {
        let Some(old) = db.readable_tournament(id).await? else { return Ok(()) };
        let (Stage::Running(schedule) | Stage::Finished(schedule)) = &old.stage else {
            return Ok(());
        };
        let paired = *schedule.pairings().get(pairing).context("the game has no pairing")?;
        let mut later = schedule.pairings()[pairing + 1..].iter();
        let is_built_on =
            later.any(|it| it.round > paired.round || it.is_replay && it.has(paired.first));
        self.caveat(is_built_on, Caveat::PairingsStay);
        let mut players = [Some(paired.first), paired.second].into_iter().flatten();
        self.caveat(players.any(|player| schedule.has_withdrawn(player)), Caveat::StaysWithdrawn);

        let mut new = old.clone();
        new.record(pairing, self.score());
        self.changes.tournament = Some(old.settings.name.clone());
        self.changes.replay = !new.advance().is_empty();
        record_movers(db, &mut new).await?;
        if new.champions() != old.champions() {
            let role = self.plan_role(db, &new).await?;
            self.changes.title =
                Some(TitleChange { from: champions(&old), to: champions(&new), role });
        }
        self.tournament = Some((old, pairing));
        Ok(())
    }

    async fn plan_role(&mut self, db: &mut Db, new: &Tournament) -> Result<Option<RoleChange>> {
        let Some(role) = new.settings.role else { return Ok(None) };
        let mut all = db.tournaments_won_for(role).await?;
        let Some(index) = all.iter().position(|it| it.id == new.id) else { return Ok(None) };
        if role_holder(&all[..index]).is_some() {
            self.caveat(true, Caveat::RoleWonSince);
            return Ok(None);
        }
        all[index] = new.clone();
        let holders = role_holder(&all).into_iter().flat_map(champions).flatten().collect();
        Ok(Some(RoleChange { role, holders }))
    }
}

fn champions(tournament: &Tournament) -> Vec<Option<UserId>> {
    tournament.champions().into_iter().map(|player| tournament.user(player)).collect()
}

impl Tx {
    /// Carries out a correction that was planned in this transaction.
    pub async fn correct(&mut self, plan: &Correction) -> Result<()> {
        let (server, game) = (plan.server, &plan.before);
        self.change(game.id(), |game, _| plan.verdict.apply(game)).await?;
        let rules = game.terms().setup.rules();
        for &(user, rating) in &plan.ratings {
            match rating {
                Some(rating) => self.save_rating(server, rules, user, rating).await?,
                None => self.delete_rating(server, rules, user).await?,
            }
        }
        if let Some(LadderPlan { order, returning, climb }) = &plan.ladder {
            self.delete_climb_and_removal(game.id()).await?;
            if let Some((user, removal)) = *returning {
                self.insert_climber(server, user, removal.channel).await?;
            }
            self.save_ladder_order(server, order).await?;
            let challenger = game.player(Contest::CHALLENGER).person();
            if let (Some((won, passed)), Some(challenger)) = (climb, challenger) {
                self.save_climb(server, *won, challenger, passed).await?;
            }
        }
        if let Some((old, pairing)) = &plan.tournament {
            let record = |tournament: &mut Tournament| {
                tournament.record(*pairing, plan.score());
                Ok(())
            };
            let _ = self.change_tournament(old, record).await?;
            if let Some(title) = &plan.changes.title {
                let (former, moves_role) = (old.champions(), title.role.is_some());
                self.publish(old, Announcement::Title { former, moves_role }).await?;
            }
        }
        Ok(())
    }
}
