//! Each refusal names its cause.

use super::position;
use crate::{
    Ending, IllegalMove, Move, PLY_LIMIT, Position, Record,
    Rules::{Classic, Daliz, DalizCross},
    Seat, Setup,
};

fn refusal(position: Position, text: &str) -> String {
    position.check(text.parse().unwrap()).unwrap_err().to_string()
}

#[test]
fn pawn_moves() {
    // 5  . . . . .
    // 4  . . B . .
    // 3  . . A . .     B is to move.
    //        ───
    // 2  . . . . .
    let facing = position(Daliz, 5, 2, "c2 c4 c3 c2h a1h");
    assert_eq!(refusal(facing, "c2"), "the jump is blocked by the wall c2h");
    assert_eq!(refusal(facing, "c3"), "a pawn stands on c3");
    assert_eq!(refusal(facing, "b5"), "a sidestep is allowed only when a jump is blocked");
    assert_eq!(refusal(facing, "a4"), "a4 is out of the pawn's reach");
    assert_eq!(refusal(facing, "f4"), "f4 is not on this board");
    assert_eq!(refusal(facing, "out"), "the border may not be crossed here");
    assert_eq!(refusal(facing, "pass"), "passing is allowed only when no move is possible");
    assert!(facing.check("b3".parse().unwrap()).is_ok());
    assert_eq!(refusal(position(Daliz, 5, 2, "b1h b5"), "c2"), "the wall b1h is in the way");
}

#[test]
fn a_pawn_on_the_far_row_is_jumped_out_in_daliz_and_sidestepped_in_classic() {
    let moves = "c2 a1h c3 a2h c4 a3h";
    assert_eq!(position(Daliz, 5, 2, moves).play(Move::Out).unwrap().winner(), Some(Seat::FIRST));
    assert!(position(Daliz, 5, 2, moves).check("b5".parse().unwrap()).is_err());
    let classic = position(Classic, 5, 2, moves);
    assert_eq!(classic.check(Move::Out), Err(IllegalMove::BorderClosed));
    let won = classic.play("b5".parse().unwrap()).unwrap();
    assert_eq!(refusal(won, "c4"), "the game is over");
}

#[test]
fn walls() {
    let walled = position(DalizCross, 5, 2, "b1h d1h b3v");
    assert_eq!(refusal(walled, "a1h"), "it overlaps the wall b1h");
    assert_eq!(refusal(walled, "b4v"), "it overlaps the wall b3v");
    assert_eq!(refusal(walled, "b1v"), "it crosses the wall b1h");
    assert_eq!(refusal(walled, "a1v"), "it would seal player 1 in");
    assert_eq!(refusal(walled, "e3h"), "the wall e3h would not lie inside the board");
    assert_eq!(refusal(position(Daliz, 5, 2, ""), "a1v"), "this rule set has no vertical walls");
    let spent = position(Daliz, 5, 2, "a1h c1h a2h c2h a3h c3h a4h c4h");
    assert_eq!(refusal(spent, "a1h"), "no walls are left");
}

#[test]
fn the_last_player_left_wins() {
    let [bottom, left, top, right] = Seat::ALL;
    let two = position(Classic, 5, 4, "c2").without(left).without(top);
    assert_eq!((two.turn(), two.winner(), two.pawn(top)), (right, None, None));
    assert_eq!(two.without(right).winner(), Some(bottom));
    assert_eq!(two.without(bottom).winner(), Some(right));
}

#[test]
fn a_game_is_drawn_at_the_ply_limit() {
    let mut record = Record::new(Setup::default());
    while record.ending().is_none() {
        let now = *record.position();
        let fresh = now
            .pawn_moves()
            .map(|found| found.to)
            .filter(|&to| to != Move::Out)
            .min_by_key(|&to| {
                record.positions().iter().filter(|&&seen| seen == now.play_unchecked(to)).count()
            });
        record.play(fresh.unwrap()).unwrap();
    }
    assert_eq!((record.ending(), record.moves().len()), (Some(Ending::Limit), PLY_LIMIT));
    assert_eq!(record.play("a1h".parse().unwrap()), Err(IllegalMove::GameOver));
}
