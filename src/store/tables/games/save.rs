//! Saving games.

use anyhow::Result;

use crate::{
    delivery::{HostedGame, Thread, Venue, Whereabouts},
    game::{Contest, Handicap, Outcome, Terms, TurnState},
    store::{
        connection::access::Transaction,
        tables::columns::{
            NO_CHANNEL, increment, insert, millis, move_time, name, server_id, update,
        },
    },
    text::spaced,
};

impl Transaction {
    /// Writes `game` over what was `loaded`, or as a new game.
    pub async fn save_game(
        &mut self,
        loaded: Option<&HostedGame>,
        game: &HostedGame,
    ) -> Result<()> {
        if loaded.is_none() {
            self.insert_game(game).await?;
        }
        let (outcome, turn, venue) = (game.outcome(), game.turn(), game.venue());
        let state = turn.map_or(TurnState::Running { reminded: false }, |turn| turn.state);
        let update = update!(
            "games",
            game.id(),
            revision = game.revision(),
            moves = spaced(game.record().moves()),
            offers = serde_json::to_string(game.offers())?,
            status = name(game.stage()),
            reason = outcome.map(Outcome::reason),
            winner_seat = outcome.and_then(Outcome::winner).map(|seat| seat.index() as u8),
            since = game.stage().since(),
            spent = turn.map_or(0, |turn| millis(turn.spent)),
            night =
                turn.and_then(|turn| turn.night).as_ref().map(serde_json::to_string).transpose()?,
            extension = turn.map_or(0, |turn| millis(turn.extension)),
            gifts_of_time = game.gifts_of_time(),
            turn = name(state),
            reminded = state == TurnState::Running { reminded: true },
            stall_offered = turn.is_some_and(|turn| turn.stalled),
            downtime = millis(game.downtime_counted()),
            computer_to_move = game.awaits_computer(),
            channel_id = venue.channel().unwrap_or(NO_CHANNEL),
            access = match (game.is_paused(), venue.is_lost()) {
                (true, _) => "removed",
                (false, true) => "lost",
                (false, false) => "open",
            },
            thread_wanted = match venue.thread() {
                Thread::None | Thread::Under(_) => 0,
                Thread::Wanted => 1,
                Thread::Requested => 2,
            },
            parent_channel_id = venue.thread().parent(),
            posts = serde_json::to_string(game.posts())?,
            started_at = game.started_at(),
            unrated = game.scoring().unrated.map(name),
            season = game.scoring().season,
            annulled = game.is_annulled(),
            handicap = Handicap::of(game.terms().setup).0
        );
        self.run(update).await?;
        if loaded.is_none_or(|old| {
            old.members() != game.members()
                || old.contacts() != game.contacts()
                || old.outcome() != outcome
                || old.scoring() != game.scoring()
        }) {
            self.save_seats(game).await?;
        }
        Ok(())
    }

    /// Writes the columns that never change.
    async fn insert_game(&mut self, game: &HostedGame) -> Result<()> {
        let Terms { setup, first, time, open, rated, contest, language } = game.terms();
        let (round, pairing) = match contest {
            Contest::Tournament { round, pairing, .. } => (Some(round), Some(pairing)),
            Contest::Casual | Contest::Ladder => (None, None),
        };
        let insert = insert!(
            "INSERT INTO games",
            id = game.id(),
            revision = game.revision(),
            server_id = game.venue().rating_pool().map(server_id),
            channel_id = game.venue().channel().unwrap_or(NO_CHANNEL),
            rules = setup.rules().name(),
            size = setup.size(),
            seats = setup.players(),
            first = name(first),
            move_time = move_time(time),
            open = open,
            rated = rated,
            rematch_of = game.rematch_of(),
            language = language,
            increment = increment(time),
            ladder = contest == Contest::Ladder,
            tournament_id = contest.tournament(),
            round = round,
            pairing = pairing,
            chat = match game.venue() {
                Venue::Chat(_) => true,
                Venue::Channel(_) | Venue::BotDm(_) | Venue::EachDm => false,
            }
        );
        self.run(insert).await
    }

    async fn save_seats(&mut self, game: &HostedGame) -> Result<()> {
        let delete = sqlx::query("DELETE FROM seats WHERE game_id = ?");
        self.run(delete.bind(game.id())).await?;
        let played_out = game.outcome().is_some_and(Outcome::was_begun);
        for (seat, member) in game.seats().zip(game.members()) {
            let whereabouts = game.whereabouts(seat);
            let insert = insert!(
                "INSERT INTO seats",
                game_id = game.id(),
                seat = seat.index() as u8,
                user_id = member.player.id(),
                server_id = game.venue().rating_pool().map(server_id),
                finished = game.outcome().is_some() || member.left_at.is_some(),
                plans = member.plans.0.iter().map(spaced).collect::<Vec<_>>().join("\n"),
                walk = member.walk.as_ref().map(serde_json::to_string).transpose()?,
                note = member.note.clone(),
                newcomer = member.is_newcomer,
                left_at = member.left_at.map(|ply| ply as u32),
                ended_at = played_out.then_some(game.stage().since()),
                score = game.half_points(seat),
                rating_before = member.rating.map(|change| change.before),
                rating_after = member.rating.map(|change| change.after),
                level = member.player.level().map(|level| level.number()),
                sees_channel = whereabouts == Whereabouts::GameChannel,
                bank = member.bank.map(millis),
                dm_works = game.contact(seat).and_then(|contact| contact.dm_works),
                own_channel_id =
                    if let Whereabouts::Channel(own) = whereabouts { Some(own) } else { None },
                plays_by_dm = whereabouts == Whereabouts::Dm,
                deviation_before = member.rating.and_then(|change| change.deviation)
            );
            self.run(insert).await?;
        }
        Ok(())
    }
}
