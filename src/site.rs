//! The public addresses of the web board.

use std::{fmt, str::FromStr};

use reqwest::Url;
use sha2::{Digest, Sha256};

use crate::ids::GameId;

/// Where the web board is, and the secret that keeps its games' addresses from being guessed.
#[derive(Clone)]
pub struct Site {
    url: Url,
    secret: Vec<u8>,
}

/// The secret of a sign-in link or of a cookie. Only its hash is stored, and it has no `Display`.
#[derive(Clone, Copy)]
pub struct Token(u128);

impl Site {
    pub fn new(url: Url, secret: Vec<u8>) -> Self {
        Self { url, secret }
    }

    /// What a browser sends as `Origin`, such as `https://daliz.example`.
    pub fn origin(&self) -> String {
        self.url.origin().ascii_serialization()
    }

    /// What a browser sends as `Host`.
    pub fn host(&self) -> &str {
        self.url.authority()
    }

    pub fn is_https(&self) -> bool {
        self.url.scheme() == "https"
    }

    /// A game's number, and 96 bits that only this database can derive from it.
    pub fn address(&self, game: GameId) -> String {
        let hash = Sha256::new().chain_update(&self.secret).chain_update(game.0.to_be_bytes());
        format!("{game}-{}", hex::encode(&hash.finalize()[..12]))
    }

    pub fn game_at(&self, address: &str) -> Option<GameId> {
        let game = address.split_once('-')?.0.parse().ok()?;
        // Comparing hashes takes the same time however much of a guess is right.
        (Sha256::digest(self.address(game)) == Sha256::digest(address)).then_some(game)
    }

    /// The link to a game, or to the front page. A token goes in the fragment, which reaches no
    /// server's log and no link preview.
    pub fn link(&self, game: Option<GameId>, token: Option<Token>) -> String {
        let path = game.map(|game| format!("game/{}", self.address(game))).unwrap_or_default();
        let fragment = token.map(|token| format!("#{}", token.reveal())).unwrap_or_default();
        format!("{}/{path}{fragment}", self.origin())
    }
}

impl Token {
    pub fn random() -> anyhow::Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|error| anyhow::anyhow!("no randomness: {error}"))?;
        Ok(Self(u128::from_be_bytes(bytes)))
    }

    pub fn reveal(self) -> String {
        format!("{:032x}", self.0)
    }

    pub fn hash(self) -> Vec<u8> {
        Sha256::digest(self.0.to_be_bytes()).to_vec()
    }
}

impl FromStr for Token {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u128::from_str_radix(text, 16).map(Self)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token")
    }
}
