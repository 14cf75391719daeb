//! Players' names in the pictures of tournaments.

use daliz_render::Name;

use super::tournaments::{ORGANISER, channel, player, running, started};
use crate::{fake::Origin, harness::*, pictures::check_file};

const NAMES: [&str; 18] = [
    "Maximiliana Wolkenst",
    "علی‌رضا کلانتری",
    "🔥 Zoë 🔥",
    "李小龙",
    "Наталья",
    "𝓕𝓪𝓷𝓬𝔂",
    "پگاه (Pegah) ۷۲",
    "🐱🐱",
    "Christopher A",
    "Christopher B",
    "محمدحسین عبداللهی‌نژاد",
    "WWWWWWWWWWWWWWWWWWWW",
    "Nguyễn",
    "שרה",
    "xX_wall_Xx",
    "Jo",
    "ژاله",
    "Ελένη",
];

/// Starts a tournament, and has the second seat resign the first `games` games.
async fn played(options: &str, players: usize, games: usize) -> Club {
    let people: Vec<_> = (2000..).zip(NAMES).map(|(id, name)| Origin::new(id, name)).collect();
    let mut club = started(options, &people[..players]).await;
    let mut left = games;
    while left > 0 {
        let round = running(&club);
        assert!(!round.is_empty());
        for game in round.iter().take(left) {
            let seated =
                |seat: usize| *people.iter().find(|it| it.user == player(game, seat).user).unwrap();
            club.say(seated(0), &format!("/move to:up game:{}", game["id"])).await;
            club.say(seated(1), &format!("/move to:down game:{}", game["id"])).await;
            let question = club.say(seated(1), &format!("/resign game:{}", game["id"])).await;
            club.press_on(seated(1), &question, "Resign").await;
            left -= 1;
        }
        club.tick(5).await;
    }
    club
}

fn check(club: &Club, name: &str) {
    let standings = channel(club).into_iter().find(|it| !it.files.is_empty()).unwrap();
    check_file(&format!("tests/bot/pictures/{name}.png"), standings.files[0].bytes.to_vec());
}

#[tokio::test]
async fn the_widest_cross_table_has_room_for_names() {
    check(&played("format:round-robin", 12, 8).await, "names-cross-table");
}

#[tokio::test]
async fn a_table_of_rounds_has_names() {
    check(&played("format:swiss rounds:7", 7, 19).await, "names-rounds");
}

#[tokio::test]
async fn a_bracket_has_a_number_where_a_name_would_not_tell_who_it_is() {
    let mut club = played("format:knockout", 18, 10).await;
    check(&club, "names-bracket");
    let shown = club.say(ORGANISER, "/tournament show").await.content;
    let is_keyed = |name| shown.lines().any(|line| line.contains(name) && line.contains('#'));
    assert!(shown.contains("Zoë") && !is_keyed("Zoë"), "{shown}");
}

#[test]
fn decorations_are_dropped_from_a_name() {
    for (name, drawn) in [
        ("🔥Ash🔥", "Ash"),
        ("꧁ 𝓐𝓼𝓱 ꧂", "Ash"),
        ("Ａｓｈ", "Ash"),
        ("Ash👨‍👩‍👧Elm", "Ash Elm"),
        ("Zoe\u{308}", "Zoë"),
        ("A\u{336}s\u{336}h\u{336}", "Ash"),
        ("\u{202e}عَلـــی\u{200d}", "علی"),
    ] {
        assert!(Name::new(drawn).is_some(), "{drawn}");
        assert_eq!(Name::new(name), Name::new(drawn));
    }
}

#[test]
fn a_name_that_cannot_be_drawn_properly_is_not_drawn() {
    // The font has the letters of the last three, but cannot join them or place their vowels.
    for name in ["", " ", "李小龙", "Ash 李", "🐱🐱", "x🐱", "...", "अमित", "ߒߞߏ", "ສົມ", "ڕێبین"]
    {
        assert_eq!(Name::new(name), None, "{name}");
    }
    assert!(Name::new("X").is_some());
}
