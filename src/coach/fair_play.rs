//! Which positions the engine must keep quiet about.

use daliz_rules::{Position, Record, Seat, Wall};

use crate::{game::Game, ids::GameId};

/// The distance, in walls and steps, within which advice on a position would be advice on a game.
const CLOSE: usize = 8;

/// A way to show one position as another: whether it is mirrored, and whether its seats are swapped.
const DISGUISES: [(bool, bool); 4] = [(false, false), (false, true), (true, false), (true, true)];

/// Why the engine may not advise on a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoAdvice {
    FourPlayers,
    /// The position comes from this game, which people are still playing.
    GameRunning(GameId),
    /// It is close to one of the asker's games, which may be another server's and so is not named.
    TooClose,
}

/// Decides whether the engine may advise on the end of `asked`. `source` is the game that it was
/// opened from, and `running` are the asker's games against people.
pub fn check_advice<'a>(
    asked: &Record,
    source: Option<&Game>,
    mut running: impl Iterator<Item = &'a Record>,
) -> Result<(), NoAdvice> {
    if asked.position().setup().players() != 2 {
        return Err(NoAdvice::FourPlayers);
    }
    if let Some(game) = source.filter(|game| game.is_running_between_people()) {
        return Err(NoAdvice::GameRunning(game.id()));
    }
    // A game without a move has nothing to give away, and the terminal always begins with one.
    let is_at_risk =
        |game: &Record| !game.moves().is_empty() && is_close(asked.position(), game.position());
    if !is_opening(asked) && running.any(is_at_risk) {
        return Err(NoAdvice::TooClose);
    }
    Ok(())
}

/// Whether few walls and steps set a position apart from a game's, also when it is mirrored or
/// its seats are swapped. The rule set, the stocks and the turn are too easily changed to count.
fn is_close(asked: &Position, game: &Position) -> bool {
    has_same_shape(asked, game)
        && DISGUISES
            .into_iter()
            .any(|(mirrored, swapped)| distance(asked, game, mirrored, swapped) <= CLOSE)
}

/// Whether a move in one game of two could be copied into the other: past the opening, they have
/// the same walls, pawns and side to move, or are mirror images.
pub fn is_same_position(one: &Record, other: &Record) -> bool {
    let (here, there) = (one.position(), other.position());
    let matches = |(mirrored, swapped)| {
        (here.turn() != there.turn()) == swapped && distance(here, there, mirrored, swapped) == 0
    };
    here.setup().players() == 2
        && has_same_shape(here, there)
        && !is_opening(one)
        && !is_opening(other)
        && DISGUISES.into_iter().any(matches)
}

/// Whether the pawns are still walking up to each other. Every game begins close to every other,
/// and advice that early gives nothing away.
fn is_opening(record: &Record) -> bool {
    is_opening_after(record.moves().len(), record.position())
}

fn is_opening_after(plies: usize, position: &Position) -> bool {
    position.walls().next().is_none() && plies < position.setup().size().into()
}

/// The positions of a finished game on which its review keeps quiet for one reader.
pub struct HeldBack(Vec<bool>);

impl HeldBack {
    /// `running` are the reader's games against people.
    pub fn new<'a>(reviewed: &Record, running: impl Iterator<Item = &'a Record>) -> Self {
        let running: Vec<_> = running.filter(|game| !is_opening(game)).collect();
        let is_held = |(plies, position)| {
            !is_opening_after(plies, position)
                && running.iter().any(|game| is_close(position, game.position()))
        };
        Self(reviewed.positions().iter().enumerate().map(is_held).collect())
    }

    pub fn any(&self) -> bool {
        self.0.contains(&true)
    }

    pub fn position_after(&self, plies: usize) -> bool {
        self.0.get(plies) == Some(&true)
    }

    /// The verdict on a move tells of the positions before and after it.
    pub fn move_at(&self, ply: usize) -> bool {
        self.position_after(ply) || self.position_after(ply.saturating_add(1))
    }
}

fn has_same_shape(one: &Position, other: &Position) -> bool {
    let shape = |position: &Position| (position.setup().size(), position.setup().players());
    shape(one) == shape(other)
}

/// The walls that only one of the two has, and the steps between their pawns.
fn distance(asked: &Position, game: &Position, mirrored: bool, swapped: bool) -> usize {
    let size = game.setup().size();
    let flip = |flipped: bool, index: u8, last: u8| if flipped { last - index } else { index };
    let is_shared = |&Wall { square, orientation }: &Wall| {
        let column = flip(mirrored, square.column(), size - 2);
        let place = (column, flip(swapped, square.row(), size - 2), orientation);
        game.walls()
            .any(|wall| (wall.square.column(), wall.square.row(), wall.orientation) == place)
    };
    let steps = |(seat, other): (Seat, Seat)| {
        let (here, there) = (asked.pawn(if swapped { other } else { seat })?, game.pawn(seat)?);
        let across = flip(mirrored, here.column(), size - 1).abs_diff(there.column());
        Some(usize::from(across + flip(swapped, here.row(), size - 1).abs_diff(there.row())))
    };
    let seats = [(Seat::FIRST, Seat::SECOND), (Seat::SECOND, Seat::FIRST)];
    asked.walls().count() + game.walls().count() - 2 * asked.walls().filter(is_shared).count()
        + seats.into_iter().filter_map(steps).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use daliz_rules::{Rules, Setup};

    use super::*;

    const GAME: &str = "d1 e8 c1 a2h b1 a3h a4h a5h a6h c2h c3h";

    fn after(rules: Rules, size: u8, moves: &str) -> Position {
        let start = Position::new(Setup::new(rules, size, 2).unwrap());
        moves.split_whitespace().fold(start, |at, text| at.play(text.parse().unwrap()).unwrap())
    }

    fn close(rules: Rules, moves: &str) -> bool {
        is_close(&after(rules, 9, moves), &after(Rules::Daliz, 9, GAME))
    }

    #[test]
    fn eight_changes_are_close_and_nine_are_not() {
        let eight = format!("{GAME} e7 g1h e6 g2h e5 g3h e4 g4h");
        assert!(close(Rules::Daliz, &eight));
        assert!(!close(Rules::Daliz, &format!("{eight} e3")));
        assert!(!close(Rules::Daliz, ""));
    }

    #[test]
    fn a_disguise_does_not_help() {
        assert!(close(Rules::Classic, GAME));
        assert!(close(Rules::Daliz, "f1 e8 g1 h2h h1 h3h h4h h5h h6h f2h f3h"));
        assert!(close(Rules::Daliz, "e2 d9 a7h c9 a6h b9 a5h a4h a3h c7h c6h"));
        assert!(close(Rules::Daliz, "e2 f9 h7h g9 h6h h9 h5h h4h h3h f7h f6h"));
    }

    #[test]
    fn only_the_very_position_or_its_mirror_image_is_the_same() {
        let record = |moves: &str| {
            let mut record = Record::new(Setup::default());
            moves.split(' ').for_each(|text| record.play(text.parse().unwrap()).unwrap());
            record
        };
        for (one, other, expected) in [
            ("d1 e8 a2h", "a2h e8 d1", true),
            ("d1 e8 a2h", "f1 e8 h2h", true),
            // The board is upside down, but the other pawn is to move.
            ("d1 e8 a2h", "e2 d9 a7h", false),
            ("d1 e8 a2h", "d1 e8 b2h", false),
            ("e2 e8 e3", "e2 e8 e3", false),
        ] {
            assert_eq!(is_same_position(&record(one), &record(other)), expected, "{one}, {other}");
        }
    }

    #[test]
    fn a_game_keeps_advice_back_only_from_its_first_move_on() {
        let (mut asked, mut running) =
            (Record::new(Setup::default()), Record::new(Setup::default()));
        asked.play("e3h".parse().unwrap()).unwrap();
        assert_eq!(check_advice(&asked, None, [&running].into_iter()), Ok(()));
        running.play("e2".parse().unwrap()).unwrap();
        assert_eq!(check_advice(&asked, None, [&running].into_iter()), Err(NoAdvice::TooClose));
    }

    #[test]
    fn another_size_is_another_game() {
        assert!(!is_close(&after(Rules::Daliz, 7, ""), &after(Rules::Daliz, 9, "")));
    }
}
