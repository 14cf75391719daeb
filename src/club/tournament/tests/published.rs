//! The Swiss of FIDE's tie-break exercises (tec.fide.com/2024/03/18/tie-break-exercise). The cross
//! table and the answers are as transcribed in github.com/marceljuenemann/tiebreak at ab3986e, in
//! `src/__tests__`.

use crate::club::tournament::{
    Format, Pairing, Score,
    history::History,
    standings::{TieBreak, by_points, values},
};

/// Each round's games by start number: `>` is a win, `=` a draw, and 0 a bye.
const ROUNDS: [&str; 5] = [
    "1>9 2>10 3=11 4>12 13>5 14>6 7>15 8=16",
    "1=13 2>7 3>6 4=0 15>5 8>14 10>9 16>11 12>0",
    "1=2 3>8 4>13 5>11 6>0 16>7 9=0 15>10 12>14",
    "1>15 2>16 3=4 5=7 6>10 8>13 11>9",
    "1=4 2=3 5>10 6>8 11>7 9>0 14>13 16>15",
];

fn history() -> History {
    let mut history = History { players: 16, ..History::default() };
    for (round, games) in (1..).zip(ROUNDS) {
        for game in games.split(' ') {
            let (first, second) = game.split_once(['>', '=']).unwrap();
            let [first, second] = [first, second].map(|it| it.parse::<usize>().unwrap());
            let score = Some(if game.contains('>') { Score::First } else { Score::Draw });
            let (first, second) = (first - 1, second.checked_sub(1));
            history.pairings.push(Pairing { round, first, second, score, is_replay: false });
        }
    }
    history
}

/// Players 9, 11, 12 and 14 are left out. They had forfeits, which FIDE counts as byes, and we as
/// games.
#[test]
fn tie_breaks_are_those_of_the_fide_exercises() {
    let check = |tie_break, unit: f64, published: &[(usize, f64)]| {
        let ours = values(&history(), tie_break, |_, _| false);
        for &(number, value) in published {
            assert_eq!(f64::from(ours[number - 1]) * unit, value, "{tie_break:?} of {number}");
        }
    };
    let buchholz = [(1, 12.5), (2, 13.0), (3, 15.5), (4, 15.0), (5, 8.5), (8, 13.5), (16, 12.5)];
    check(TieBreak::Buchholz, 0.5, &buchholz);
    let top = [(1, 8.0), (2, 9.5), (3, 10.5), (4, 9.75), (5, 4.25), (6, 6.5), (16, 7.25)];
    let rest = [(7, 3.25), (8, 5.25), (10, 1.5), (13, 4.25), (15, 3.5)];
    check(TieBreak::SonnebornBerger, 0.25, &[&top[..], &rest].concat());
}

#[test]
fn a_swiss_is_ordered_by_buchholz_and_then_sonneborn_berger() {
    let standings = by_points(&history(), Format::Swiss);
    let top: Vec<_> = standings[..5].iter().map(|it| (it.player + 1, it.tie_break)).collect();
    let (buchholz, berger) = (Some(TieBreak::Buchholz), Some(TieBreak::SonnebornBerger));
    assert_eq!(top, [(2, None), (3, buchholz), (4, buchholz), (1, berger), (16, berger)]);
}
