//! Signing in to the web board. A link from Discord works once, and leaves a cookie.

use std::{sync::Arc, time::Duration};

use anyhow::Result;

use super::{app::App, tx::Tx};
use crate::{
    ids::UserId,
    site::Token,
    store::TokenKind,
    time::{DAY, HOUR, Timestamp},
};

pub const LINK_LIFE: Duration = Duration::from_secs(600);
/// A cookie is good for so long after its last use.
pub const COOKIE_LIFE: Duration = DAY.saturating_mul(30);

impl Tx {
    pub async fn sign_in_link(&mut self, user: UserId) -> Result<Token> {
        let expires_at = self.now + LINK_LIFE;
        self.add_token(user, TokenKind::Link, expires_at).await
    }
}

impl App {
    /// Uses a link up, and returns the cookie's token. There is none if the link is no longer good.
    /// The browser's `old` cookie ends, so that it does not count against the user's other devices.
    pub async fn sign_in(
        self: &Arc<Self>,
        link: Token,
        old: Option<Token>,
    ) -> Result<Option<Token>> {
        // A guess must not take a turn at the writing connection.
        if self.store.read().token_holder(link, TokenKind::Link, self.clock.now()).await?.is_none()
        {
            return Ok(None);
        }
        let mut tx = self.begin().await?;
        let now = tx.now;
        let Some((user, _)) = tx.token_holder(link, TokenKind::Link, now).await? else {
            return Ok(None);
        };
        for spent in [link].into_iter().chain(old) {
            tx.delete_token(spent).await?;
        }
        let cookie = tx.add_token(user, TokenKind::Cookie, now + COOKIE_LIFE).await?;
        tx.commit().await?;
        Ok(Some(cookie))
    }

    /// The user of a cookie, and when it expires.
    pub async fn cookie_holder(&self, cookie: Token) -> Result<Option<(UserId, Timestamp)>> {
        self.store.read().token_holder(cookie, TokenKind::Cookie, self.clock.now()).await
    }

    /// Records the use of a cookie at most once an hour, so that reading seldom writes.
    pub async fn renew_cookie(
        self: &Arc<Self>,
        cookie: Token,
        expires_at: Timestamp,
    ) -> Result<()> {
        let renewed = self.clock.now() + COOKIE_LIFE;
        if expires_at >= renewed - HOUR {
            return Ok(());
        }
        let mut tx = self.begin().await?;
        tx.extend_token(cookie, renewed).await?;
        tx.commit().await
    }
}
