//! Each rule in a small tournament.

use crate::club::tournament::{Format, Schedule, Score, standings::TieBreak};

/// Makes the pairings that are due, and gives the seats of the new games.
fn advance(schedule: &mut Schedule) -> Vec<(usize, usize)> {
    let new = schedule.advance().into_iter().map(|index| schedule.pairings()[index]);
    new.map(|game| (game.first, game.second.unwrap())).collect()
}

/// Records the latest game of each two players: `0>1` is a win, `0=1` a draw, `0x1` annulled.
fn record(schedule: &mut Schedule, results: &str) {
    for result in results.split(' ') {
        let (one, other) = result.split_once(['>', '=', 'x']).unwrap();
        let [one, other] = [one, other].map(|player| player.parse().unwrap());
        let index =
            schedule.pairings().iter().rposition(|it| it.has(one) && it.has(other)).unwrap();
        let score = match &result[1..2] {
            "=" => Score::Draw,
            "x" => Score::Void,
            _ if schedule.pairings()[index].first == one => Score::First,
            _ => Score::Second,
        };
        schedule.record(index, score);
    }
}

fn after(format: Format, players: usize, results: &str) -> Schedule {
    let mut schedule = Schedule::new(format, players, None);
    schedule.advance();
    record(&mut schedule, results);
    schedule
}

fn ranks(schedule: &Schedule) -> Vec<(usize, usize)> {
    schedule.standings().iter().map(|it| (it.rank, it.player)).collect()
}

#[test]
fn a_round_robin_breaks_ties_in_order() {
    let leaders = |players, results| {
        let standings = after(Format::RoundRobin, players, results).standings();
        assert_eq!(standings[0].tie_break, standings[1].tie_break);
        (standings[0].player, standings[1].player, standings[0].tie_break.unwrap())
    };
    assert_eq!(leaders(4, "1>0 1>2 3>1 0>2 0>3 2>3"), (1, 0, TieBreak::SonnebornBerger));
    assert_eq!(leaders(6, "1>0 0>2 0>3 1>4 2>5 3>5"), (1, 0, TieBreak::HeadToHead));
    assert_eq!(leaders(6, "0=2 0=3 1>4 4=5"), (1, 0, TieBreak::Wins));
}

#[test]
fn players_level_on_everything_share_a_rank() {
    let schedule = after(Format::RoundRobin, 4, "1>2 2>3 3>1 1>0 2>0 3>0");
    assert_eq!(ranks(&schedule), [(1, 1), (1, 2), (1, 3), (4, 0)]);
    assert!(schedule.standings().iter().all(|it| it.tie_break.is_none()));
}

#[test]
fn leaving_a_round_robin_before_half_way_strikes_the_games() {
    let mut schedule = after(Format::RoundRobin, 5, "0>2 1>2 1>3");
    schedule.withdraw(0);
    schedule.withdraw(1);
    record(&mut schedule, "3>0 4>0 0x1 4>1");
    schedule.withdraw(0);
    let points: Vec<_> =
        schedule.standings().iter().map(|it| (it.player, it.half_points)).collect();
    assert_eq!(points, [(1, 4), (4, 2), (2, 0), (3, 0), (0, 0)]);
}

#[test]
fn a_swiss_pairs_halves_and_then_equal_scores() {
    let mut schedule = Schedule::new(Format::Swiss, 8, None);
    assert_eq!(advance(&mut schedule), [(0, 4), (5, 1), (2, 6), (7, 3)]);
    record(&mut schedule, "0>4 1>5 2>6");
    assert_eq!(advance(&mut schedule), []);
    record(&mut schedule, "7=3");
    let points = |player| [2, 2, 2, 1, 0, 0, 0, 1_u32][player];
    let gaps = advance(&mut schedule).into_iter().map(|(a, b)| points(a).abs_diff(points(b)));
    assert_eq!(gaps.sum::<u32>(), 2);
}

#[test]
fn the_lowest_without_a_bye_gets_the_next() {
    let mut schedule = after(Format::Swiss, 5, "2>0 1=3");
    schedule.advance();
    let byes = schedule.pairings().iter().filter(|it| it.second.is_none());
    assert_eq!(Vec::from_iter(byes.map(|bye| bye.first)), [4, 0]);
}

#[test]
fn a_knockout_gives_byes_to_the_top_and_replays_a_draw_once() {
    let mut schedule = Schedule::new(Format::Knockout, 6, None);
    assert_eq!(advance(&mut schedule), [(4, 3), (5, 2)]);
    record(&mut schedule, "3=4");
    assert_eq!(advance(&mut schedule), [(3, 4)]);
    record(&mut schedule, "3=4 5>2");
    assert_eq!(advance(&mut schedule), [(0, 3), (1, 5)]);
    record(&mut schedule, "3>0 1>5");
    assert_eq!(advance(&mut schedule), [(3, 1)]);
    record(&mut schedule, "3>1");
    assert!(schedule.is_over());
    assert_eq!(ranks(&schedule), [(1, 3), (2, 1), (3, 0), (3, 5), (5, 2), (5, 4)]);
}

#[test]
fn after_the_end_a_changed_result_moves_the_title_but_starts_no_game() {
    let mut schedule = after(Format::Knockout, 3, "2>1");
    schedule.advance();
    record(&mut schedule, "2>0");
    schedule.advance();
    schedule.withdraw(2);
    assert_eq!(ranks(&schedule)[0], (1, 2));
    record(&mut schedule, "2x0");
    assert_eq!(advance(&mut schedule), []);
    assert_eq!((ranks(&schedule), schedule.champions()), (vec![(1, 0), (1, 2), (3, 1)], vec![]));
    record(&mut schedule, "2=0");
    assert_eq!(schedule.champions(), [0, 2]);
    record(&mut schedule, "0>2");
    assert_eq!((advance(&mut schedule), schedule.champions()), (vec![], vec![0]));
}

#[test]
fn seeds_decide_a_final_only_after_two_draws() {
    for (replay, champions, out) in [("0=2", vec![0], vec![2]), ("0x2", vec![], vec![])] {
        let mut schedule = after(Format::Knockout, 3, "2>1");
        for result in ["0=2", replay] {
            schedule.advance();
            record(&mut schedule, result);
        }
        schedule.advance();
        assert_eq!((schedule.champions(), schedule.out_on_seed(2)), (champions, out));
    }
}

#[test]
fn a_champion_has_moved() {
    let mut league = after(Format::RoundRobin, 3, "0>1 0>2 1>2");
    let mut knockout = after(Format::Knockout, 3, "1>2");
    knockout.advance();
    record(&mut knockout, "0>1");
    for (schedule, champions) in [(&mut league, vec![1]), (&mut knockout, vec![])] {
        schedule.advance();
        assert_eq!(schedule.champions(), [0]);
        schedule.set_movers(&[1, 2].into());
        assert_eq!(schedule.champions(), champions);
    }
}

#[test]
fn the_stored_form_stays_and_bad_indices_are_ignored() {
    let mut schedule = after(Format::Knockout, 3, "1=2");
    schedule.advance();
    schedule.withdraw(0);
    schedule.withdraw(3);
    schedule.record(0, Score::Void);
    schedule.record(3, Score::Void);
    let stored = concat!(
        r#"{"format":"knockout","rounds":2,"closed":false,"sheet":{"players":3,"pairings":"#,
        r#"[[1,0,null,"first",false],[1,2,1,"draw",false],[1,1,2,null,true]],"#,
        r#""withdrawn":[0],"struck":[]}}"#
    );
    assert_eq!(serde_json::to_string(&schedule).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Schedule>(stored).unwrap(), schedule);
}

#[test]
fn divisions_are_as_few_and_as_equal_as_they_can_be() {
    let sizes = |players| -> Vec<_> {
        Format::League.divisions(players).into_iter().map(|division| division.len()).collect()
    };
    assert_eq!(
        [3, 7, 8, 15, 20].map(sizes),
        [vec![3], vec![7], vec![4, 4], vec![5, 5, 5], vec![7, 7, 6]]
    );
    for players in 8..=128 {
        let sizes = sizes(players);
        assert_eq!(sizes.iter().sum::<usize>(), players);
        assert!(7 * (sizes.len() - 1) < players && sizes.is_sorted_by(|a, b| a >= b), "{sizes:?}");
        let (largest, smallest) = (sizes[0], sizes[sizes.len() - 1]);
        assert!(largest <= 7 && smallest >= 4 && largest - smallest <= 1, "{sizes:?}");
    }
}

#[test]
fn two_go_up_and_down_unless_a_division_has_under_six() {
    // Divisions of 6, 6 and 5, in which the higher seed wins every game.
    let mut schedule = Schedule::new(Format::League, 17, None);
    for index in schedule.advance() {
        let game = schedule.pairings()[index];
        schedule.record(
            index,
            if Some(game.first) < game.second { Score::First } else { Score::Second },
        );
    }
    assert_eq!((schedule.pairings().len(), schedule.advance()), (15 + 15 + 10, vec![]));
    assert_eq!(schedule.next_order(), [0, 1, 2, 3, 6, 7, 4, 5, 8, 9, 10, 12, 11, 13, 14, 15, 16]);
    assert_eq!(schedule.champions(), [0]);
    schedule.set_movers(&(6..17).collect());
    assert!(schedule.champions().is_empty(), "the title stays in the top division");
}

#[test]
fn a_forfeit_or_half_the_games_lost_on_time_end_an_entry_once() {
    use crate::club::tournament::Absence::{Forfeit, Timeout};
    let mut schedule = Schedule::new(Format::League, 6, None);
    schedule.advance();
    assert_eq!(
        [Timeout; 5].map(|it| schedule.count_absence(0, it)),
        [false, false, true, false, false]
    );
    assert_eq!(
        [Timeout, Forfeit, Forfeit].map(|it| schedule.count_absence(1, it)),
        [false, true, false]
    );
}
