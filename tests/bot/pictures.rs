//! The pictures, compared pixel by pixel with those in `pictures/`.
//!
//! After a deliberate change, run with `UPDATE_PICTURES=1` and look at the new files.

use std::{env, fs, io::Cursor, path::Path, sync::LazyLock};

use daliz_render::{Plot, Renderer, Scene};
use daliz_rules::{Record, Rules, Seat, Setup};

const THEME: &str = include_str!("../../assets/theme.json");
const MIDDLE_GAME: &str = "e2 e8 e3 e7 e4 e6 d3h e4h e6h c4h f4 g4h c6h d6 g4 h7h a2h c6";

static RENDERER: LazyLock<Renderer> = LazyLock::new(|| Renderer::new(THEME).unwrap());

fn game(rules: Rules, size: u8, players: u8, moves: &str) -> Record {
    let mut record = Record::new(Setup::new(rules, size, players).unwrap());
    for text in moves.split_whitespace() {
        record.play(text.parse().unwrap()).unwrap_or_else(|why| panic!("{text}: {why}"));
    }
    record
}

/// Up to `plies` scattered moves, the same in every run.
fn scramble(setup: Setup, plies: usize) -> Record {
    let mut record = Record::new(setup);
    for ply in 0..plies {
        if record.ending().is_none() {
            let legal = record.position().legal_moves();
            record.play(legal[(ply * ply * 31 + ply * 7919) % 1009 % legal.len()]).unwrap();
        }
    }
    record
}

/// The width, and the colours of the pixels.
pub fn decode(file: &[u8]) -> (u32, Vec<u8>) {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut pixels).unwrap().width, pixels)
}

pub fn check_file(path: &str, drawn: Vec<u8>) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if env::var_os("UPDATE_PICTURES").is_some_and(|value| value == "1") {
        fs::write(&path, &drawn).unwrap();
    }
    let same = fs::read(&path).is_ok_and(|kept| decode(&kept) == decode(&drawn));
    assert!(same, "{} is missing or differs; UPDATE_PICTURES=1 rewrites it", path.display());
}

fn check(name: &str, scene: &Scene) {
    check_file(&format!("tests/bot/pictures/{name}.png"), RENDERER.png(scene));
}

#[test]
fn the_readme_shows_the_board_as_it_is_drawn() {
    check_file("docs/board.png", RENDERER.png(&Scene::of(&game(Rules::Daliz, 9, 2, MIDDLE_GAME))));
}

#[test]
fn empty_boards() {
    check("empty-daliz-9", &Scene::of(&game(Rules::Daliz, 9, 2, "")));
    check("empty-classic-7", &Scene::of(&game(Rules::Classic, 7, 2, "")));
    check("empty-four-5", &Scene::of(&game(Rules::DalizCross, 5, 4, "")));
}

#[test]
fn crowded_boards() {
    let cross = Setup::new(Rules::DalizCross, 7, 2).unwrap();
    check("crowded-cross-7", &Scene::of(&scramble(cross, 15)));
    let four = Setup::new(Rules::Classic, 9, 4).unwrap().with_walls(Setup::MAX_WALLS).unwrap();
    check("crowded-four-9", &Scene::of(&scramble(four, 30)));
}

#[test]
fn the_sidesteps_and_the_way_out_are_offered() {
    check("sidesteps", &Scene::of(&game(Rules::Daliz, 7, 2, "d2 d6 d3 d5 d2h a1h d4 d5h")));
    check("way-out", &Scene::of(&game(Rules::Daliz, 5, 2, "c2 b5 c3 a2h c4 b4 c5 b3")));
}

#[test]
fn a_ghost_wall_shows_the_routes_or_is_crossed_out() {
    let scene = Scene::of(&game(Rules::Daliz, 9, 2, MIDDLE_GAME));
    check("advice", &scene.clone().with_advice("h4".parse().unwrap()));
    check("ghost", &scene.clone().with_ghost("a4h".parse().unwrap()));
    check("ghost-illegal", &scene.with_ghost("b4h".parse().unwrap()));
}

#[test]
fn a_mistake_and_the_better_move_stay_apart() {
    let check = |name, record: &Record, mistake: &str, better: &str| {
        let (mistake, better) = (mistake.parse().unwrap(), better.parse().unwrap());
        check(name, &Scene::of(record).with_correction(mistake, better));
    };
    let middle = game(Rules::Daliz, 9, 2, MIDDLE_GAME);
    check("correction-step", &middle, "f4", "h4");
    check("correction-overlap", &middle, "a5h", "b5h");
    check(
        "correction-out",
        &game(Rules::DalizCross, 5, 2, "c2 b5 c3 a2h c4 b4 c5 b3"),
        "b3v",
        "out",
    );
}

#[test]
fn routes_that_share_squares_stay_apart() {
    let four = game(Rules::DalizCross, 9, 4, "e2 b5 d6v h5 c3h e5h e8 f4v");
    check("routes-four-9", &Scene::of(&four).with_ghost("e7h".parse().unwrap()));
    check("routes-classic-5", &Scene::of(&game(Rules::Classic, 5, 2, "b2h c3v")).with_routes());
}

#[test]
fn a_seat_that_has_left() {
    let mut record = game(Rules::DalizCross, 9, 4, "e2 b5 d6v h5 c3h");
    record.drop_out(Seat::SECOND);
    check("dropped-out", &Scene::of(&record));
}

#[test]
fn plots() {
    let course = vec![1500.0, 1662.0, 1540.0, 1590.0, 1655.0, 1610.0, 1702.0, 1731.0];
    check_file("tests/bot/pictures/rating.png", RENDERER.plot(&Plot::rating(course)));
    let contest =
        Plot::contest(vec![52.0, 55.0, 48.0, 70.0, 74.0, 30.0, 22.0, 4.0, 0.0], vec![3, 5]);
    check_file("tests/bot/pictures/contest.png", RENDERER.plot(&contest));
    for short in [vec![], vec![1500.0], vec![1500.0; 2]] {
        assert_eq!(decode(&RENDERER.plot(&Plot::rating(short))).0, 720);
    }
}

#[test]
fn finished_games() {
    check("won-out", &Scene::of(&game(Rules::Daliz, 5, 2, "c2 b5 c3 a2h c4 b4 c5 b3 out")));
    check("won-classic", &Scene::of(&game(Rules::Classic, 5, 2, "b1 c4 a2v c3 a1 c2 d3h c1")));
    let resigned = Scene::of(&game(Rules::Daliz, 9, 2, MIDDLE_GAME));
    check("resigned", &resigned.finished(Some(Seat::SECOND)));
}

#[test]
fn a_draw_by_repetition_has_nobody_to_move() {
    let record = game(Rules::Daliz, 9, 2, "e2 e8 e1 e9 e2 e8 e1 e9");
    assert_eq!(Scene::of(&record), Scene::at(&record, 4).finished(None));
    assert_ne!(Scene::of(&record), Scene::at(&record, 4));
}

#[test]
fn an_earlier_ply_looks_as_it_did_then() {
    let record = game(Rules::Classic, 5, 2, "b1 c4 a2v c3 a1 c2 d3h c1");
    assert_eq!(Scene::at(&record, 3), Scene::of(&game(Rules::Classic, 5, 2, "b1 c4 a2v")));
    assert_eq!(Scene::at(&record, 99), Scene::of(&record));
}

#[test]
fn every_setup_is_drawn_small_and_leaves_an_index_free() {
    for rules in Rules::ALL {
        for (size, players) in Setup::SIZES.into_iter().flat_map(|size| [(size, 2), (size, 4)]) {
            let Ok(setup) = Setup::new(rules, size, players) else { continue };
            for walls in [0, 1, setup.walls(), Setup::MAX_WALLS] {
                let record = scramble(setup.with_walls(walls).unwrap(), 200);
                let won = Seat::ALL.map(|seat| Scene::of(&record).finished(Some(seat)));
                for scene in [0, 9, 40, 200].map(|ply| Scene::at(&record, ply)).iter().chain(&won) {
                    let file = RENDERER.png(scene);
                    assert!(file.len() < 40_000, "{} bytes for {scene:?}", file.len());
                    let reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
                    assert_eq!(reader.info().width, 720);
                    assert!(reader.info().palette.as_ref().unwrap().len() <= 3 * 255);
                }
            }
        }
    }
}

#[test]
fn a_faulty_theme_is_refused_with_the_cause() {
    for (theme, cause) in [
        (THEME.replacen('#', "#z", 1), "is not a colour"),
        (THEME.replace("groove", "grove"), "unknown field `grove`"),
        ("{}".into(), "missing field"),
    ] {
        let message = Renderer::new(&theme).err().unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
