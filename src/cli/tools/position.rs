//! A position given on the command line.

use anyhow::{Context, Result};
use daliz_rules::{Ending, IllegalMove, Move, Position, Record, Rules, Setup};

use crate::text::records::Terms;

#[derive(clap::Args, Clone, Copy)]
pub struct SetupArgs {
    /// daliz, daliz-cross or classic [default: daliz, or daliz-cross for four players]
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,
    /// 5, 7 or 9 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<u8>,
    /// 2 or 4 [default: 2]
    #[arg(long, value_name = "N")]
    players: Option<u8>,
    /// Walls for each player, at most 20 [default: by size and players]
    #[arg(long, value_name = "N")]
    walls: Option<u8>,
}

#[derive(clap::Args)]
pub struct PositionArgs {
    #[command(flatten)]
    setup: SetupArgs,
    /// The moves from the start, such as e2 e8 e3h
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

impl SetupArgs {
    pub fn terms(&self) -> Terms {
        let (rules, size, players) = (self.rules, self.size, self.players);
        Terms { rules, size, players, walls: self.walls.map(|walls| vec![walls]), notation: None }
    }

    fn setup(&self) -> Result<Setup> {
        let players = self.players.unwrap_or(2);
        let fitting = if players == 4 { Rules::DalizCross } else { Rules::Daliz };
        let setup = Setup::new(self.rules.unwrap_or(fitting), self.size.unwrap_or(9), players)?;
        Ok(self.walls.map_or(Ok(setup), |walls| setup.with_walls(walls))?)
    }
}

impl PositionArgs {
    /// The position before each move, and the last one. Unlike [`Self::record`], this plays on past
    /// a draw by repetition or length.
    pub fn positions(&self) -> Result<Vec<Position>> {
        let mut positions = vec![Position::new(self.setup.setup()?)];
        self.replay(|next| {
            positions[positions.len() - 1].play(next).map(|after| positions.push(after))
        })?;
        Ok(positions)
    }

    pub fn position(&self) -> Result<Position> {
        self.positions()?.pop().context("no position")
    }

    pub fn record(&self) -> Result<Record> {
        let mut record = Record::new(self.setup.setup()?);
        match (self.replay(|next| record.play(next)), record.ending()) {
            (Err(error), Some(Ending::Repetition)) => {
                let last = record.moves().len();
                Err(error.context(format!(
                    "the same position stood three times at move {last}, which is a draw"
                )))
            }
            (replayed, _) => replayed.map(|()| record),
        }
    }

    fn replay(&self, mut play: impl FnMut(Move) -> Result<(), IllegalMove>) -> Result<()> {
        let words = self.moves.iter().flat_map(|text| text.split([' ', ',', '\t', '\r', '\n']));
        for (number, word) in (1..).zip(words.filter(|word| !word.is_empty())) {
            let next =
                word.parse().with_context(|| format!("move {number}, {word:?}, is unreadable"))?;
            play(next).with_context(|| format!("move {number}, {word}, is illegal"))?;
        }
        Ok(())
    }
}
