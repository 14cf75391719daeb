//! Reviews, which are kept so that each game is searched only once.

use anyhow::Result;
use daliz_engine::{Mistake, Outlook, Proof, Review};
use serde::{Deserialize, Serialize};

use crate::{
    ids::GameId,
    store::connection::access::{Db, Transaction},
    text::spaced,
};

#[derive(Serialize, Deserialize)]
struct StoredReview {
    outlooks: Vec<StoredOutlook>,
    /// The ply, the better move and the punishing line.
    mistakes: Vec<(usize, String, String)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredOutlook {
    Win,
    Loss,
    Draw,
    #[serde(untagged)]
    Chance(f32),
}

impl Db {
    pub async fn review(&mut self, game: GameId) -> Result<Option<Review>> {
        let query =
            sqlx::query_scalar("SELECT judgements FROM reviews WHERE game_id = ?").bind(game);
        let Some(json): Option<String> = query.fetch_optional(self.sql().await?).await? else {
            return Ok(None);
        };
        let stored: StoredReview = serde_json::from_str(&json)?;
        let outlooks = stored.outlooks.into_iter().map(|outlook| match outlook {
            StoredOutlook::Win => Outlook::Proved(Proof::Win),
            StoredOutlook::Loss => Outlook::Proved(Proof::Loss),
            StoredOutlook::Draw => Outlook::Proved(Proof::Draw),
            StoredOutlook::Chance(chance) => Outlook::Estimated(chance),
        });
        let mistakes = stored.mistakes.into_iter().map(|(ply, better, line)| {
            let punishment = line.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
            Ok(Mistake { ply, better: better.parse()?, punishment })
        });
        Ok(Some(Review {
            outlooks: outlooks.collect(),
            mistakes: mistakes.collect::<Result<_>>()?,
        }))
    }
}

impl Transaction {
    /// Saves a review, unless its game has been deleted meanwhile.
    pub async fn save_review(&mut self, game: GameId, review: &Review) -> Result<()> {
        let outlooks = review.outlooks.iter().map(|&outlook| match outlook {
            Outlook::Proved(Proof::Win) => StoredOutlook::Win,
            Outlook::Proved(Proof::Loss) => StoredOutlook::Loss,
            Outlook::Proved(Proof::Draw) => StoredOutlook::Draw,
            Outlook::Estimated(chance) => StoredOutlook::Chance(chance),
        });
        let mistakes = review
            .mistakes
            .iter()
            .map(|it| (it.ply, it.better.to_string(), spaced(&it.punishment)));
        let stored = StoredReview { outlooks: outlooks.collect(), mistakes: mistakes.collect() };
        let insert = sqlx::query(
            "INSERT OR IGNORE INTO reviews (game_id, judgements) SELECT id, ? FROM games WHERE id = ?",
        );
        self.run(insert.bind(serde_json::to_string(&stored)?).bind(game)).await
    }
}
