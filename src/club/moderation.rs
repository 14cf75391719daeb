//! What admins do. The outbox stores this as JSON, so its names are part of the database format.

use std::{num::ParseIntError, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr};

use crate::{
    game::Game,
    ids::{GameId, RoleId, UserId},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum AdminAction {
    Ended {
        game: GameId,
    },
    Annulled {
        game: GameId,
        refund: Refund,
        #[serde(default)]
        changes: Box<Changes>,
    },
    Corrected {
        game: GameId,
        winner: Option<UserId>,
        refund: Refund,
        changes: Box<Changes>,
    },
    Banned {
        player: UserId,
    },
    Unbanned {
        player: UserId,
    },
    SeasonEnded {
        season: u32,
        winners: Vec<SeasonWinner>,
    },
}

/// What an admin makes of a finished game's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Annul,
    Draw,
    #[strum(transparent)]
    Win(UserId),
}

impl Verdict {
    /// Returns false if it changes nothing, or cannot apply to this game.
    pub fn apply(self, game: &mut Game) -> bool {
        match self {
            Self::Annul => game.annul(),
            Self::Draw => game.correct(None),
            Self::Win(winner) => game.correct(Some(winner)),
        }
    }
}

impl FromStr for Verdict {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        match text {
            "annul" => Ok(Self::Annul),
            "draw" => Ok(Self::Draw),
            winner => winner.parse().map(Self::Win),
        }
    }
}

/// All that a verdict changes besides its game.
#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Changes {
    pub ratings: Vec<RatingRefund>,
    /// The ladder places of the game's own players. The players in between move by one place.
    pub places: Vec<PlaceChange>,
    /// The name of the tournament whose standings follow.
    pub tournament: Option<String>,
    /// A knockout's match is left without a winner, and gets a second game.
    pub replay: bool,
    pub title: Option<TitleChange>,
    pub caveats: Vec<Caveat>,
}

/// Each side is a rating and its deviation, rounded. A player's only game leaves no rating.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct RatingRefund {
    pub player: UserId,
    pub from: (i64, i64),
    pub to: Option<(i64, i64)>,
}

/// Places count from 1. Someone who is put back on the ladder comes from none.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct PlaceChange {
    pub player: UserId,
    pub from: Option<usize>,
    pub to: usize,
}

/// A tournament's champions, each of whom may have been erased.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct TitleChange {
    pub from: Vec<Option<UserId>>,
    pub to: Vec<Option<UserId>>,
    pub role: Option<RoleChange>,
}

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct RoleChange {
    pub role: RoleId,
    /// Who holds the role afterwards. They may be the champions of an earlier tournament.
    pub holders: Vec<UserId>,
}

/// Where later events prevent an exact undoing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Caveat {
    LaterRatings,
    DeviationEstimated,
    LadderMoved,
    ClimbUnknown,
    OffLadder,
    ForfeitsStay,
    PairingsStay,
    StaysWithdrawn,
    RoleWonSince,
}

/// What a verdict does to the ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Refund {
    Given,
    NoChangeStored,
    /// The game's ratings belong to an archived season, which is final.
    SeasonOver,
}

/// Whoever headed one rule set's leaderboard.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeasonWinner {
    pub rules: String,
    pub player: UserId,
}
