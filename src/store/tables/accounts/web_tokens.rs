//! Who is signed in to the web board.

use anyhow::Result;
use strum::IntoStaticStr;

use crate::{
    ids::UserId,
    site::Token,
    store::{
        connection::access::{Db, Transaction},
        tables::columns::{insert, name},
    },
    time::Timestamp,
};

/// How many links, and how many cookies, one user has at most. The oldest give way.
const MOST_A_USER: u8 = 10;

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TokenKind {
    Link,
    Cookie,
}

impl Db {
    pub async fn web_key(&mut self) -> Result<Vec<u8>> {
        let query = sqlx::query_scalar("SELECT bytes FROM web_key");
        Ok(query.fetch_one(self.sql().await?).await?)
    }

    /// The user of a token that is still good, and when it expires.
    pub async fn token_holder(
        &mut self,
        token: Token,
        kind: TokenKind,
        now: Timestamp,
    ) -> Result<Option<(UserId, Timestamp)>> {
        let query = sqlx::query_as(
            "SELECT user_id, expires_at FROM web_tokens WHERE hash = ? AND kind = ? AND expires_at > ?",
        );
        let query = query.bind(token.hash()).bind(name(kind)).bind(now);
        Ok(query.fetch_optional(self.sql().await?).await?)
    }

    /// Whether a user has a cookie or an unused link.
    pub async fn has_web_tokens(&mut self, user: UserId) -> Result<bool> {
        let query =
            sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM web_tokens WHERE user_id = ?)");
        Ok(query.bind(user).fetch_one(self.sql().await?).await?)
    }
}

impl Transaction {
    pub async fn add_token(
        &mut self,
        user: UserId,
        kind: TokenKind,
        expires_at: Timestamp,
    ) -> Result<Token> {
        let trim = sqlx::query(
            "DELETE FROM web_tokens WHERE hash IN (SELECT hash FROM web_tokens
                WHERE user_id = ? AND kind = ? ORDER BY expires_at DESC LIMIT -1 OFFSET ?)",
        );
        self.run(trim.bind(user).bind(name(kind)).bind(MOST_A_USER - 1)).await?;
        let token = Token::random()?;
        let insert = insert!(
            "INSERT INTO web_tokens",
            hash = token.hash(),
            user_id = user,
            kind = name(kind),
            expires_at = expires_at
        );
        self.run(insert).await?;
        Ok(token)
    }

    pub async fn extend_token(&mut self, token: Token, expires_at: Timestamp) -> Result<()> {
        let update = sqlx::query("UPDATE web_tokens SET expires_at = ? WHERE hash = ?");
        self.run(update.bind(expires_at).bind(token.hash())).await
    }

    pub async fn delete_token(&mut self, token: Token) -> Result<()> {
        self.run(sqlx::query("DELETE FROM web_tokens WHERE hash = ?").bind(token.hash())).await
    }

    pub async fn sign_out(&mut self, user: UserId) -> Result<()> {
        self.run(sqlx::query("DELETE FROM web_tokens WHERE user_id = ?").bind(user)).await
    }

    pub async fn sign_everyone_out(&mut self) -> Result<()> {
        self.run(sqlx::query("DELETE FROM web_tokens")).await
    }

    pub async fn forget_web_tokens(&mut self, expired_by: Timestamp) -> Result<()> {
        self.run(sqlx::query("DELETE FROM web_tokens WHERE expires_at <= ?").bind(expired_by)).await
    }
}
