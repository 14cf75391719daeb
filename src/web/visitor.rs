//! Who is looking at the page, and the cookie that says so.

use axum::http::{HeaderMap, header};

use crate::{
    ids::UserId,
    service::COOKIE_LIFE,
    site::{Site, Token},
    text::Language,
};

#[derive(Clone, Copy)]
pub struct Visitor {
    /// There is none unless they are signed in.
    pub user: Option<UserId>,
    /// The language that their browser asks for, if the bot speaks it.
    pub language: Option<Language>,
}

/// Browsers keep a cookie with this prefix from being set by any other host or over plain HTTP.
fn cookie_name(site: &Site) -> &'static str {
    if site.is_https() { "__Host-daliz" } else { "daliz" }
}

pub fn cookie_in(headers: &HeaderMap, site: &Site) -> Option<Token> {
    let lists = headers.get_all(header::COOKIE).iter().filter_map(|list| list.to_str().ok());
    let mut cookies =
        lists.flat_map(|list| list.split(';')).filter_map(|it| it.trim().split_once('='));
    cookies.find(|(name, _)| *name == cookie_name(site))?.1.parse().ok()
}

pub fn set_cookie(token: Token, site: &Site) -> [(header::HeaderName, String); 1] {
    let (name, secure) = (cookie_name(site), if site.is_https() { "; Secure" } else { "" });
    let (token, seconds) = (token.reveal(), COOKIE_LIFE.as_secs());
    [(
        header::SET_COOKIE,
        format!("{name}={token}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}"),
    )]
}

pub fn browser_language(headers: &HeaderMap) -> Option<Language> {
    let wanted = headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?;
    wanted.split(',').find_map(|tag| tag.trim().split(['-', ';']).next()?.parse().ok())
}
