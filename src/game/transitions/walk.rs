//! Walking along the shortest route without being asked at each step. It counts squares, and uses
//! no engine.

use std::iter::successors;

use daliz_rules::{Ending, Move, Position, Seat, Stride};

use crate::{
    game::model::{
        denied::Denied,
        move_request::MoveRequest,
        plans::{Walk, WalkStop, WalkUntil},
        state::Game,
    },
    ids::UserId,
    time::Timestamp,
};

impl Game {
    /// Whether nobody has a wall left.
    pub fn is_race(&self) -> bool {
        self.record.position().is_race()
    }

    /// The moves that a walk would make. On the seat's own turn the first may be a jump.
    pub fn walk_route(&self, seat: Seat) -> Result<Vec<Move>, Denied> {
        let position = self.record.position();
        if self.mover() != Some(seat) {
            return Ok(route(position, seat));
        }
        let first = best_step(position).ok_or(Denied::WayBlocked)?;
        Ok([first].into_iter().chain(route(&position.play_unchecked(first), seat)).collect())
    }

    /// The move that a walk would make only if its player confirmed it, because of a jump.
    pub fn step_past_pawn(&self) -> Option<Move> {
        let position = self.record.position();
        if clear_step(position).is_none() { best_step(position) } else { None }
    }

    /// Begins a walk, with its first step if it is the user's turn.
    pub fn walk_on(
        &mut self,
        user: UserId,
        until: WalkUntil,
        now: Timestamp,
    ) -> Result<(), Denied> {
        let seat = self.playing_seat(user)?;
        let first = if self.mover() == Some(seat) {
            let first = best_step(self.record.position()).ok_or(Denied::WayBlocked)?;
            self.check_repetition(&self.record, first)?;
            Some(first)
        } else {
            None
        };
        let walk = &mut self.members[seat.index()].walk;
        let has_answered = walk.is_some_and(|earlier| earlier.has_answered);
        *walk = Some(Walk { until, has_answered, stopped_by: None });
        first.map_or(Ok(()), |first| self.play(user, MoveRequest::Exactly(first), now))
    }

    pub fn stop_walking(&mut self, user: UserId) -> Result<(), Denied> {
        let seat = self.playing_seat(user)?;
        self.members[seat.index()].walk = None;
        Ok(())
    }

    pub(super) fn interrupt_walk(&mut self, seat: Seat, why: WalkStop) {
        if let Some(walk) = &mut self.members[seat.index()].walk {
            walk.stopped_by.get_or_insert(why);
        }
    }

    pub(super) fn interrupt_walks(&mut self, why: WalkStop) {
        self.seats().for_each(|seat| self.interrupt_walk(seat, why));
    }

    /// The next step of the player to move, if they are walking and nothing stops them here.
    pub(super) fn next_walk_step(&mut self) -> Option<Move> {
        let seat = self.record.position().turn();
        let walk = self.member(seat).walk.filter(|walk| walk.stopped_by.is_none())?;
        let draws = |step| {
            let mut trial = self.record.clone();
            trial.play(step).is_ok() && trial.ending() == Some(Ending::Repetition)
        };
        let step = match walk.until {
            WalkUntil::Jump => clear_step(self.record.position()),
            WalkUntil::End => best_step(self.record.position()),
        };
        let why = match step {
            None => WalkStop::Jump,
            Some(step) if draws(step) => WalkStop::Repetition,
            Some(step) => {
                self.members[seat.index()].walk = Some(Walk { has_answered: true, ..walk });
                return Some(step);
            }
        };
        self.interrupt_walk(seat, why);
        None
    }
}

/// A seat's shortest route as moves, with other pawns ignored.
fn route(position: &Position, seat: Seat) -> Vec<Move> {
    if position.winner().is_some() {
        return Vec::new();
    }
    let out = position.setup().rules().wins_over_the_border().then_some(Move::Out);
    position.route(seat).into_iter().skip(1).map(Move::Pawn).chain(out).collect()
}

/// The steps that the player to move still needs after a move of their pawn.
pub(super) fn steps_after(position: &Position, played: Move) -> usize {
    let after = position.play_unchecked(played);
    if after.winner().is_some() { 0 } else { after.steps_to_win(position.turn()) }
}

/// Whether a jump or a sidestep brings the player to move nearer to their goal.
fn gains_by_jump(position: &Position) -> bool {
    let steps = position.steps_to_win(position.turn());
    position
        .pawn_moves()
        .any(|way| way.stride != Stride::Step && steps_after(position, way.to) < steps)
}

/// The pawn move that leaves the fewest steps, and of equals the one on the pictured route. It
/// leads sideways or back only if another pawn closes the way ahead.
fn best_step(position: &Position) -> Option<Move> {
    let on_route = route(position, position.turn()).first().copied();
    let moves = position.pawn_moves().map(|way| way.to);
    moves.min_by_key(|&to| (steps_after(position, to), Some(to) != on_route))
}

/// The next move on the route, unless a pawn is so near that the player has a choice to make. Pawns
/// that pass each other, where a jump would gain nothing, leave none.
fn clear_step(position: &Position) -> Option<Move> {
    let (seat, step) = (position.turn(), best_step(position)?);
    let after = position.play_unchecked(step);
    if after.winner().is_some() {
        return Some(step);
    }
    let is_beside_walker = |turn: &Position| {
        turn.pawn(turn.turn())
            .zip(turn.pawn(seat))
            .is_some_and(|(a, b)| a.column().abs_diff(b.column()) + a.row().abs_diff(b.row()) == 1)
    };
    let can_be_jumped = successors(Some(after), |turn| Some(turn.play_unchecked(Move::Pass)))
        .take_while(|turn| turn.turn() != seat)
        .any(|turn| is_beside_walker(&turn) && gains_by_jump(&turn));
    let is_on_route = route(position, seat).first() == Some(&step);
    (is_on_route && !gains_by_jump(position) && !can_be_jumped).then_some(step)
}

#[cfg(test)]
mod tests {
    use daliz_rules::{Rules, Setup};
    use fastrand::Rng;

    use super::*;
    use crate::{
        game::model::{
            member::Player,
            terms::{Contest, First, Terms, TimeControl},
        },
        ids::GameId,
    };

    const NOW: Timestamp = Timestamp(0);

    fn mover(game: &Game) -> Option<UserId> {
        game.player(game.mover()?).person()
    }

    /// A game in which the players have stepped ahead now and then, and placed all walls at random.
    fn race(rules: Rules, rng: &mut Rng) -> Option<Game> {
        let terms = Terms {
            setup: Setup::new(rules, 9, 2).unwrap(),
            first: First::Me,
            time: TimeControl::Untimed,
            open: false,
            rated: false,
            contest: Contest::Casual,
            language: None,
        };
        let members = [0, 1].map(|user| Player::Person(UserId(user)).into());
        let mut game = Game::new(GameId(1), terms, members.into(), None, NOW);
        game.begin(None, rng, NOW);
        while !game.is_race() {
            let position = game.record.position();
            let walls: Vec<_> = position.legal_walls().map(Move::Wall).collect();
            let wall = if rng.u8(..4) > 0 { rng.choice(walls) } else { None };
            let chosen = MoveRequest::Exactly(wall.or(best_step(position))?);
            game.play(mover(&game)?, chosen, NOW).unwrap();
        }
        Some(game)
    }

    /// Walk on and Confirm are two taps, and the button for a meeting of the pawns is one.
    #[test]
    fn a_race_takes_each_player_at_most_three_taps() {
        let (mut rng, mut races, mut with_meeting) = (Rng::with_seed(1), 0, 0);
        for rules in Rules::ALL.repeat(200) {
            let Some(mut game) = race(rules, &mut rng) else { continue };
            let mut taps = [0, 0];
            while let Some(user) = mover(&game) {
                let meets = game.step_past_pawn().is_some();
                let (until, cost) = if meets { (WalkUntil::End, 1) } else { (WalkUntil::Jump, 2) };
                game.walk_on(user, until, NOW).unwrap();
                taps[user.0 as usize] += cost;
                assert!(taps[user.0 as usize] <= 3, "{:?}", game.record.moves());
            }
            races += 1;

            with_meeting += usize::from(taps.contains(&3));
        }
        assert!(races >= 540 && with_meeting >= 100, "{races}, {with_meeting}");
    }
}
