use daliz_rules::{Move, Record, Rules, Setup};
use fastrand::Rng;

use super::{Fault, LARGEST, Notation, Reading, Terms, read_file, read_typed};
use crate::text::spaced;

fn read(text: &str) -> Result<Reading, Fault> {
    read_file(text.as_bytes(), Terms::default(), Rules::Classic)
}

/// The moves and the keys of the notes, or the line and the key of the refusal.
fn outcome(read: Result<Reading, Fault>) -> String {
    match read {
        Ok(Reading { record, notes }) => {
            let notes = notes.iter().map(|note| format!(" +{}", note.key));
            spaced(record.moves()) + &notes.collect::<String>()
        }
        Err(Fault::Other { line, cause }) => format!("{}: {}", line.unwrap_or(0), cause.key),
        Err(Fault::Illegal(it)) => format!("{}: illegal {}", it.line.unwrap_or(0), it.written),
        Err(other) => format!("{other:?}"),
    }
}

#[test]
fn every_form_gives_the_same_game() {
    for text in [
        "1.e2 e8\r\n\r\n2.D3H H2V 1-0\r\n",
        "e2,e8, d3h,h2v,",
        "e2;e8;hd3;vh2;",
        "e2 e8 D3- H2/",
        "Friday's game, 25 December\r1) e2\te8\r2) d3h h2v # adjourned",
        "25.12.2026\nAnn v Bob 1-0\nmove,first,second\n1,e2,e8\n2,d3h,h2v",
        "\"e2\",\"e8\"\n\"d3h\",\"h2v\"",
        "۱. e۲ e۸، ۲. d۳h h۲v",
        "1. e2 2. e8 3. d3h 4. h2v *",
        "1. e2 {a comment\nof e3 lines} 1... e8 2. d3h !? h2v\nresign",
        "1. **e2** e8 *e3 is next\n* 2. *d3h* h2v * so is e3",
        "**Opening:** e2 e8\nd3h h2v",
        "Game #7: 1. e2 e8 2. d3h h2v X",
        "Opening: e2 e8\n1. e2 e8 2. d3h h2v",
        "1. e2 0:12 e8 1.5\n2. d3h 7 - h2v 9",
        "1b.e2 2b.d3h\n1w.e8 2w.h2v",
        "1. e2\n1. e8\n1. d3h\n1. h2v",
        "1. e2 e8\n1. d3h h2v",
        "```json\n{\"historyCsv\": \"e2,e8,hd3,vh2\"}\n```\n",
        "# My game\n{\"moves\": [\"e2\", \"e8\", \"d3h\", \"h2v\"]}\n# The end",
        "// Friday\r\n[{\r\n\"by\": {\"id\": 1},\r\n\"historyCsv\": \"e2,e8,hd3,vh2\"}]",
        "{\"note\": sharp} e2 e8 {\"eval\": 3} d3h h2v",
        "1 e2 3 d3h\n2 e8 4 h2v",
        "2 d3h h2v\n1 e2 e8",
        "۱- e2   ۳- d3h\n۲- e8   ۴- h2v",
        "Moves: 1. up down\nd3h h2v",
        "Moves: up down\nd3h h2v",
        "Opening: 2e 8e\nd3h h2v",
        "Time: 3d 1h\ne2 e8 d3h h2v",
        "*Opening:* e2 e8\nd3h h2v",
        "*Opening*: e2 e8\nd3h h2v",
        "* Opening: 1. e2 e8\nd3h h2v",
        "1. e2 e8 *good* 2. d3h h2v *not *e3*",
        "1. e2 e8\n* Note: e3 is better\n2. d3h h2v",
        "West\ne2 e8 d3h h2v",
        "North South\ne2 e8\nd3h h2v",
        "1. e2 e8 3. resign\n2. d3h h2v",
        "***\ne2 e8\n*\nd3h h2v",
        "[Event \"a [b] #1 {\"] [Walls \"10 10\"] 1. e2 e8 2. d3h h2v",
        r#"{"rules":"classic","walls":[10,10],"moves":["e2","e8","d3h","h2v"]}"#,
    ] {
        assert_eq!(outcome(read(text)), "e2 e8 d3h h2v", "{text:?}");
    }
}

#[test]
fn what_is_not_plain_is_noted_or_refused_by_name() {
    for (text, expected) in [
        ("Room B2 final\ne2 e8", "e2 e8 +record-title"),
        ("Table A1\n1. e2 e8", "e2 e8 +record-title"),
        ("Opening b3h g6h\nd3h e8", "1: plan-unreadable"),
        ("Opening: b3h g6h\n1. d3h e8", "2: record-surplus"),
        ("Opening: e22 e8\nd3h", "1: plan-unreadable"),
        ("1. e22 e8\n2. e3", "1: plan-unreadable"),
        ("1. e2 e8 (e3 e7)", "1: plan-unreadable"),
        ("Title\n\n1. e2 e8\n2. e4", "4: illegal e4"),
        ("1. e2 e8\n3. e3 e7", "2: record-gap"),
        ("1. e2 e8\n2. a1h\n3. c1h e7", "3: record-gap"),
        ("1b.a1h\n2b.c1h", "2: record-gap"),
        ("2. e2 e8", "1: record-gap"),
        ("e2 e8 1-0\ne3", "2: record-after-end"),
        ("e2 {e8\ne3", "1: record-open-comment"),
        ("# Notation: runic\ne2", "e2 +record-unknown-notation"),
        ("# Notation: Lamek\ne8", "2: illegal e8"),
        ("d6 d2", "1: illegal d6"),
        ("[Size \"7\"]\nd6 d2 a1h", "d2 d6 a6h +record-guessed"),
        ("[Players \"4\"]\na4h a5h b4v", "0: record-ambiguous"),
        ("Team B1 vs Team C2\ne2 e8", "e2 e8 +record-title"),
        ("1. e2 e8\n2. e3 e7\n2. e4 e6", "3: record-surplus"),
        ("1. e2\n2. e3 e7", "2: record-gap"),
        ("# FEN: anything\ne2", "1: record-start-position"),
        ("e9 e1 9 9 0 b2h,g6v", "1: record-position"),
        (" / / e1 e9 / 10 10 / 1", "1: record-position"),
        ("[Walls \"1 1\"]\na1h a2h\na3h", "3: illegal a3h"),
        ("4-player\n[Walls \"5 5 4 5\"]\ne2", "0: record-handicap"),
        ("[Walls \"many\"]\ne2", "1: record-bad-tag"),
        ("{\"moves\":[\"e2\"]}\n{\"moves\":[]}", "0: record-several-games"),
        ("{\"moves\":[\"e2\"", "1: record-bad-json"),
        ("# Game 7: daliz-cross 5x5\n1. c2 a1v", "c2 a1v"),
        (
            "# Game 1: classic 9x9, 4-player\n1. e2 - e8 h5\n2. e3 - e7",
            "e2 e8 h5 e3 e7 +record-departure",
        ),
        ("playmove black e8\n=\ngenmove white\n= c2 h", "e2 c8h +record-read-as"),
        (
            "playmove b e7\n? illegal\nplaymove b e8\nplaymove w e2\nundo",
            "e2 +record-rejected +record-read-as",
        ),
        ("showboard\n=\n| . |\n\nplaymove black e8\nplaymove black e7", "6: record-out-of-turn"),
        ("playmove black e8\ngenmove white", "2: record-no-reply"),
        ("Opening: b3hor g6hor\nd3h e8", "b3h g6h d3h e8"),
        ("Opening: 3bh 6gh\nd3h e8", "b3h g6h d3h e8"),
        ("1- c3h f6h\n3- a1h a7h", "2: record-gap"),
        ("1. e2 e8 2. e3 e7 3. R", "1: plan-unreadable"),
        ("1. c3h f6h 2. resign\na1h a7h", "2: record-after-end"),
        ("1. c3h f6h 2. 1-0\n2. a1h a7h", "2: record-after-end"),
        ("Game 1: c3h f6h *\nc5h f2h *", "2: record-after-end"),
        ("Game 3 (Notation: upper-left)\ne2 e8 c3h", "e2 e8 c2h +record-read-as"),
        (r#"{"notation":"Glendenning","moves":["c3h"]}"#, "c6h +record-read-as"),
        ("[Rules \"clasic\"]\ne2", "e2 +record-unknown-rules"),
        ("# Notation: glendenning\n{\"moves\":[\"c3h\"]}", "c6h +record-read-as"),
        ("# Mine\n\n{\"moves\":[\"e2\"", "3: record-bad-json"),
        ("e2 e8\n{\"moves\":[\"e2\"]}", "0: record-several-games"),
        (r#"[{"moves":["e2"]},{"moves":["d1"]}]"#, "0: record-several-games"),
        (r#"{"game":{"moves":["e2"]}}"#, "0: record-json-no-moves"),
        ("Mine\n{1. e2 e8}", "2: record-only-skipped"),
        ("# 1. e2 e8", "1: record-only-skipped"),
        ("\n\n", "NoMoves"),
    ] {
        assert_eq!(outcome(read(text)), expected, "{text:?}");
    }
}

#[test]
fn a_typed_line_has_directions_and_no_title() {
    for (text, expected) in [
        ("up down C4/ F3-", "e2 e8 c4v f3h"),
        ("Opening: up e8", "e2 e8"),
        ("onward e2", "1: plan-unreadable"),
        ("e2 e8 e3 /", "1: plan-unreadable"),
        ("up c4", "1: illegal c4"),
    ] {
        assert_eq!(outcome(read_typed(text, Terms::default(), Rules::Classic)), expected, "{text}");
    }
}

fn random_game(rng: &mut Rng, size: u8) -> Record {
    let mut record = Record::new(Setup::new(Rules::Classic, size, 2).unwrap());
    for _ in 0..rng.usize(1..30) {
        if record.ending().is_none() {
            record.play(rng.choice(record.position().legal_moves()).unwrap()).unwrap();
        }
    }
    record
}

/// This follows the table in `docs/records.md`, and shares no code with the reader.
fn written(played: Move, notation: Notation, size: u8) -> String {
    let text = played.to_string();
    let Ok(row) = text[1..2].parse::<u8>() else { return text };
    let row = match (notation, played) {
        (Notation::Glendenning, Move::Wall(_)) => size - row,
        (Notation::Glendenning | Notation::Qtp, _) => size + 1 - row,
        (Notation::UpperLeft, Move::Wall(_)) => row + 1,
        _ => row,
    };
    format!("{}{row}{}", &text[..1], &text[2..])
}

fn write(rng: &mut Rng, record: &Record, notation: Notation) -> String {
    let size = record.position().setup().size();
    let moves: Vec<_> = record.moves().iter().map(|&m| written(m, notation, size)).collect();
    if notation == Notation::Qtp {
        let command = |(text, colour): (&String, &&str)| match text.split_at(2) {
            (square, way @ ("h" | "v")) => format!("playwall {colour} {square} {way}\n=\n"),
            _ => format!("genmove {colour}\n= {text}\n"),
        };
        let commands: String =
            moves.iter().zip(["black", "white"].iter().cycle()).map(command).collect();
        return format!("boardsize {size}\n{commands}");
    }
    let name: &str = notation.into();
    if rng.u8(..5) == 0 && notation == Notation::Modern {
        return format!(r#"{{"boardSize":{size},"historyCsv":"{}"}}"#, moves.join(","));
    }
    let mut rounds: Vec<_> =
        (1..).zip(moves.chunks(2)).map(|(n, r)| format!("{n}. {}", spaced(r))).collect();
    rng.shuffle(&mut rounds);
    let between = rng.choice([" ", "\r\n", "!? {e2} ", " *e3 then\n", "\t# 1. e2\r"]).unwrap();
    format!("[Size \"{size}\"]\n# Notation: {name}\nMoves: {}", rounds.join(between))
}

const PIECES: [&str; 36] = [
    "e2",
    "e8",
    "h",
    "v",
    "1.",
    "2w.",
    "1...",
    "0",
    "65535.",
    "#",
    "\n",
    " ",
    "é",
    "۳",
    "İ",
    "x",
    "5x5",
    "out",
    "\0",
    "🎲",
    "{",
    "}",
    "[",
    "]",
    "*",
    "\"",
    ":",
    "/",
    " - ",
    "=",
    "?",
    "\nundo\n",
    "4-player ",
    "[Walls \"0\"]",
    "1-0",
    " up ",
];

fn mutate(rng: &mut Rng, bytes: &mut Vec<u8>) {
    let at = rng.usize(..=bytes.len());
    let end = (at + rng.usize(..8)).min(bytes.len());
    let new = match rng.u8(..4) {
        0 => Vec::new(),
        1 => vec![rng.u8(..)],
        2 => bytes[at..end].repeat(2),
        _ => rng.choice(PIECES).unwrap().into(),
    };
    bytes.splice(at..end, new);
}

/// `RECORD_SEEDS` sets how many games are tried.
#[test]
fn games_survive_every_geometry_and_damage_is_read_or_refused() {
    let seeds = std::env::var("RECORD_SEEDS").map_or(200, |seeds| seeds.parse().unwrap());
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..seeds {
        let mut rng = Rng::with_seed(seed);
        let size = rng.choice(Setup::SIZES).unwrap();
        let game = random_game(&mut rng, size);
        for notation in Notation::GUESSED.into_iter().chain([Notation::Qtp]) {
            let text = write(&mut rng, &game, notation);
            assert_eq!(read(&text).expect(&text).record, game, "{text}");
            let mut bytes = text.into_bytes();
            for _ in 0..6 {
                mutate(&mut rng, &mut bytes);
                let typed =
                    read_typed(&String::from_utf8_lossy(&bytes), Terms::default(), Rules::Classic);
                for read in [typed, read_file(&bytes, Terms::default(), Rules::Classic)] {
                    let Ok(Reading { record, .. }) = read else {
                        refused += 1;
                        continue;
                    };
                    accepted += 1;
                    // What `convert` prints must read back as the same game, unless a seat left.
                    let setup = record.position().setup();
                    let given = Terms {
                        rules: Some(setup.rules()),
                        size: Some(setup.size()),
                        walls: Some(vec![setup.walls()]),
                        ..Terms::default()
                    };
                    let again = read_file(spaced(record.moves()).as_bytes(), given, Rules::Daliz);
                    assert!(setup.players() == 4 || again.unwrap().record == record, "seed {seed}");
                }
            }
        }
    }
    println!("{accepted} accepted, {refused} refused");
    assert!(accepted > seeds && refused > seeds);
}

#[test]
fn long_runs_of_one_thing_are_refused() {
    for piece in
        ["* e2", "*e2", "[a ", "[", "1.", "1:", "a #1", "ab ", "{}", "a1h ", "b2 x:\n", "/", "**{}"]
    {
        let text = piece.repeat(LARGEST / 10 / piece.len());
        assert!(read(&text).is_err(), "{piece:?}");
    }
}

#[test]
fn a_handicap_is_read_from_a_tag_and_from_an_export() {
    for text in ["[Walls \"7 10\"]\ne2", r#"{"walls":[7,10],"moves":["e2"]}"#] {
        let reading = read(text).ok().unwrap();
        let start = reading.record.positions()[0];
        assert_eq!(
            start.setup().seats().map(|seat| start.stock(seat)).collect::<Vec<_>>(),
            [7, 10]
        );
    }
}
