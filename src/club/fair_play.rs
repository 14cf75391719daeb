//! Which positions the engine must keep quiet about.

use std::collections::HashSet;

use daliz_rules::{Position, Record, Seat, Wall};

/// Advice on a position that is no further than this from a game would be advice on the game.
const CLOSE: usize = 8;

/// Whether few walls and steps set a position apart from a game's, also when it is mirrored or
/// its seats are swapped. The rule set, the stocks and the turn are too easily changed to count.
pub fn is_close(asked: &Position, game: &Position) -> bool {
    let shape = |position: &Position| (position.setup().size(), position.setup().players());
    let disguises = [(false, false), (false, true), (true, false), (true, true)];
    shape(asked) == shape(game)
        && disguises
            .into_iter()
            .any(|(mirrored, swapped)| distance(asked, game, mirrored, swapped) <= CLOSE)
}

/// Whether the pawns are still walking up to each other. Every game begins close to every other,
/// and advice that early gives nothing away.
pub fn is_opening(record: &Record) -> bool {
    let position = record.position();
    position.walls().next().is_none() && record.moves().len() < position.setup().size().into()
}

/// The walls that only one of the two has, and the steps between their pawns.
fn distance(asked: &Position, game: &Position, mirrored: bool, swapped: bool) -> usize {
    let size = game.setup().size();
    let flip = |flipped: bool, index: u8, last: u8| if flipped { last - index } else { index };
    let walls = |position: &Position, mirrored, swapped| -> HashSet<_> {
        let place = |Wall { square, orientation }| {
            let column = flip(mirrored, square.column(), size - 2);
            (column, flip(swapped, square.row(), size - 2), orientation)
        };
        position.walls().map(place).collect()
    };
    let steps = |(seat, other): (Seat, Seat)| {
        let (here, there) = (asked.pawn(if swapped { other } else { seat })?, game.pawn(seat)?);
        let across = flip(mirrored, here.column(), size - 1).abs_diff(there.column());
        Some(usize::from(across + flip(swapped, here.row(), size - 1).abs_diff(there.row())))
    };
    let seats = [(Seat::FIRST, Seat::SECOND), (Seat::SECOND, Seat::FIRST)];
    walls(asked, mirrored, swapped).symmetric_difference(&walls(game, false, false)).count()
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
    fn another_size_is_another_game() {
        assert!(!is_close(&after(Rules::Daliz, 7, ""), &after(Rules::Daliz, 9, "")));
    }
}
