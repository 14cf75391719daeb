//! The expected values come from an independent model of the rules.

use serde::Deserialize;

use crate::{Move, Position, perft};

/// Larger counts take seconds each; `deep_counts_match` covers them.
const QUICK: u64 = 20_000_000;

#[derive(Debug, Deserialize)]
struct Vector {
    rules: String,
    size: u8,
    players: u8,
    moves: Vec<String>,
    #[serde(default)]
    legal: Vec<String>,
    #[serde(default)]
    perft: Vec<u64>,
}

fn read(lines: &str) -> impl Iterator<Item = (Position, Vector)> {
    lines.lines().map(|line| {
        let vector: Vector = serde_json::from_str(line).unwrap();
        let rules = vector.rules.parse().unwrap();
        (super::position(rules, vector.size, vector.players, &vector.moves.join(" ")), vector)
    })
}

fn check_counts(wanted: impl Fn(u64) -> bool) {
    for (position, vector) in read(include_str!("perft.jsonl")) {
        for (depth, &count) in (1..).zip(&vector.perft).filter(|&(_, &count)| wanted(count)) {
            assert_eq!(perft(&position, depth), count, "depth {depth} of {vector:?}");
        }
    }
}

#[test]
fn legal_moves_match() {
    for (position, vector) in read(include_str!("positions.jsonl")) {
        let mut legal: Vec<_> = position.legal_moves().iter().map(Move::to_string).collect();
        legal.sort();
        assert_eq!(legal, vector.legal, "{vector:?}");
    }
}

#[test]
fn counts_match() {
    check_counts(|count| count <= QUICK);
}

#[test]
#[ignore = "takes minutes"]
fn deep_counts_match() {
    check_counts(|count| count > QUICK);
}
