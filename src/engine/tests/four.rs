//! The player for games of four, against plain runners and against itself.

use daliz_rules::{Ending, Record, Rules, Seat, Setup};
use fastrand::Rng;

use crate::choose_among_four;

/// The seats that do not search run by any shortest route.
fn game(setup: Setup, searches: impl Fn(Seat) -> bool, rng: &mut Rng) -> Record {
    let mut record = Record::new(setup);
    while record.ending().is_none() {
        let position = *record.position();
        let mut steps: Vec<_> = position.pawn_moves().map(|way| way.to).collect();
        rng.shuffle(&mut steps);
        steps.sort_by_key(|&to| position.play_unchecked(to).steps_to_win(position.turn()));
        let chosen = match steps.first() {
            Some(&step) if !searches(position.turn()) => step,
            _ => choose_among_four(&position, rng).unwrap(),
        };
        record.play(chosen).unwrap();
    }
    record
}

#[test]
fn it_beats_three_runners_at_least_twice_as_often_as_chance() {
    let rounds = std::env::var("FOUR_ROUNDS").map_or(3, |count| count.parse().unwrap());
    let (mut rng, mut late_wins) = (Rng::with_seed(1), 0);
    for rules in [Rules::DalizCross, Rules::Classic] {
        let setup = Setup::new(rules, 9, 4).unwrap();
        let won = Seat::ALL.map(|me| {
            let mut play = || game(setup, |seat| seat == me, &mut rng).ending();
            (0..rounds).filter(|_| play() == Some(Ending::Won(me))).count()
        });
        println!("{rules}: each seat won {won:?} of {rounds}");
        assert!(won.iter().sum::<usize>() >= 2 * rounds);
        late_wins += won[2] + won[3];
    }
    assert!(3 * late_wins >= 4 * rounds, "the last two seats must win a third of their games");
}

#[test]
fn four_of_them_bring_a_game_to_a_win() {
    let mut rng = Rng::with_seed(2);
    for rules in [Rules::DalizCross, Rules::Classic] {
        for size in Setup::SIZES {
            let record = game(Setup::new(rules, size, 4).unwrap(), |_| true, &mut rng);
            assert!(matches!(record.ending(), Some(Ending::Won(_))), "{:?}", record.moves());
            assert!(record.moves().len() < 200);
        }
    }
}
