//! A line of `daliz export`, or a game as barricade.gg exports it.

use std::collections::BTreeMap;

use daliz_rules::{Rules, Seat};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use super::headers::{self, sets_position};
use crate::text::{
    phrase::{Arg, phrase},
    records::{
        fault::Fault,
        notation::Notation,
        transcript::{Terms, Transcript},
    },
    typed::line,
};

#[derive(Deserialize)]
struct Game {
    rules: Option<String>,
    #[serde(alias = "boardSize")]
    size: Option<u8>,
    players: Option<Players>,
    walls: Option<Walls>,
    moves: Option<Vec<String>>,
    #[serde(rename = "historyCsv")]
    history: Option<String>,
    left_at: Option<Vec<Option<usize>>>,
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Players {
    Seats(Vec<IgnoredAny>),
    Other(IgnoredAny),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Walls {
    Each(Vec<u8>),
    All(u8),
}

/// Where the first JSON object begins that is not in a comment after `#`.
pub fn find(text: &str) -> Option<usize> {
    let mut offset = 0;
    text.split_inclusive(['\n', '\r']).find_map(|line| {
        let start = offset;
        offset += line.len();
        let uncommented = line.split_once('#').map_or(line, |(before, _)| before);
        uncommented.match_indices('{').map(|(at, _)| start + at).find(|&at| is_json(&text[at..]))
    })
}

/// Replaces everything but line ends with spaces, so that what follows keeps its line and column.
pub fn blanked(text: &str) -> String {
    text.bytes().map(|byte| if b"\r\n".contains(&byte) { byte.into() } else { ' ' }).collect()
}

/// Whether the text begins a JSON object. A comment also begins with a brace, but has no quoted key
/// after it.
fn is_json(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('{').map(str::trim_start);
    let key = inside.and_then(|inside| inside.strip_prefix('"')?.split_once('"'));
    key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

/// Reads the object that begins at `start`, and says where it ends.
pub fn read(text: &str, start: usize) -> Result<(Transcript, usize), Fault> {
    let text = blanked(&text[..start]) + &text[start..];
    let mut games = serde_json::Deserializer::from_str(&text).into_iter::<Game>();
    let broken = |error: serde_json::Error| {
        Fault::at(error.line() as u32, phrase!("record-bad-json", column = error.column()))
    };
    let game = games.next().ok_or(Fault::NoMoves)?.map_err(broken)?;
    let is_start = |(key, value): &(&String, &Value)| sets_position(key) && !value.is_null();
    if let Some((key, _)) = game.others.iter().find(is_start) {
        return Err(phrase!("record-start-position", key = Arg::typed(key)).into());
    }
    if game.moves.is_none() && game.history.is_none() {
        return Err(phrase!("record-json-no-moves").into());
    }

    let mut transcript = Transcript { terms: terms(&game)?, ..Transcript::default() };
    if let Some(Value::String(notation)) = game.others.get("notation") {
        headers::tag(&mut transcript, 1, "notation", notation)?;
    }
    for text in game.history.map(|history| vec![history]).or(game.moves).unwrap_or_default() {
        line(&text)?.into_iter().try_for_each(|request| transcript.push(None, request))?;
    }
    if transcript.terms.players == Some(4) {
        let left = Seat::ALL.into_iter().zip(game.left_at.unwrap_or_default());
        transcript.departures.extend(left.filter_map(|(seat, plies)| Some((seat, plies?))));
    }
    Ok((transcript, games.byte_offset()))
}

fn terms(game: &Game) -> Result<Terms, Fault> {
    let rules = game.rules.as_deref().map(str::parse).transpose()?;
    Ok(Terms {
        rules: rules.or(game.history.is_some().then_some(Rules::Classic)),
        size: game.size,
        players: matches!(&game.players, Some(Players::Seats(all)) if all.len() == 4).then_some(4),
        walls: game.walls.as_ref().map(|walls| match walls {
            Walls::Each(stocks) => stocks.clone(),
            Walls::All(stock) => vec![*stock],
        }),
        // Only our own export names a rule set.
        notation: rules.map(|_| Notation::Modern),
    })
}
