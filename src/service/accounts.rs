//! Changes to one person that reach all their games.

use anyhow::Result;

use super::{settings, tx::Tx};
use crate::{
    club::{Vacation, away_until},
    delivery::{Contact, Participant},
    game::{Member, Player},
    ids::UserId,
    store::{Among, Dm},
    text::Language,
    time::Timestamp,
};

impl Tx {
    /// Gathers what a game needs to know of a player who takes a seat, and saves their name.
    pub async fn participant(&mut self, player: Player) -> Result<Participant> {
        let mut member = Member::from(player);
        let Some(user) = player.person() else { return Ok(Participant { member, contact: None }) };
        member.away_until = away_until(&self.vacations(user).await?, None);
        member.name = self.app.names.get(user);
        if let Some(name) = &member.name {
            self.save_name(user, name).await?;
        }
        let preferences = settings::preferences(self, user).await?;
        member.routine = preferences.routine;
        let (wants_dm, language) =
            (preferences.dm == Dm::On, preferences.language.map(Language::code));
        Ok(Participant {
            member,
            contact: Some(Contact { wants_dm, language, ..Contact::new(user) }),
        })
    }

    /// Moves the end of a vacation. A new vacation is passed as one that ends at its start.
    pub async fn set_vacation_end(
        &mut self,
        user: UserId,
        planned: Vacation,
        until: Timestamp,
    ) -> Result<()> {
        let (before, now) = (self.vacations(user).await?, self.now);
        let changed = Vacation { ends: until, ..planned };
        let others = before.iter().copied().filter(|it| it.starts != planned.starts);
        let after: Vec<_> = others.chain([changed]).collect();
        for game in self.open_games(user, Among::All).await? {
            let start = self.tournament_start(game.terms().contest.tournament()).await?;
            let end = |vacations| away_until(vacations, start).map_or(now, |end| end.max(now));
            self.change(game.id(), |game, _| game.move_vacation(user, end(&before), end(&after)))
                .await?;
        }
        self.save_vacation(user, changed).await?;
        for tournament in self.current_tournaments_of(user, None).await? {
            if tournament.schedule().is_some() {
                self.refresh_tournament(&tournament).await?;
            }
        }
        Ok(())
    }

    /// Ends a user's part in all games, and erases them.
    pub async fn forget(&mut self, user: UserId) -> Result<()> {
        for server in self.ladder_servers(Some(user)).await? {
            self.leave_ladder(server, user).await?;
        }
        for id in self.open_game_ids(user, Among::All).await? {
            self.change(id, |game, now| game.withdraw(user, now)).await?;
        }
        self.withdraw_from_tournaments(user, None).await?;
        self.keep_rated_pairs(user).await?;
        self.unname_solver(user).await?;
        self.erase_user(user).await?;
        let now = self.now;
        self.record_erasure(user, now).await?;
        self.app.names.forget(user);
        self.after_commit.scrub = true;
        Ok(())
    }
}
