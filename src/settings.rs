//! The operator's settings, from the environment and then from `.env`.

use std::{collections::HashMap, fs, io::ErrorKind, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use reqwest::Url;

use crate::text_file;

const BACKUPS_KEPT: usize = 7;

/// What a [`Bot`](crate::Bot) needs to start. It has no `Debug`, to keep the token out of logs.
#[derive(Clone)]
pub struct Config {
    pub(crate) api: Api,
    pub(crate) database: PathBuf,
    /// The folder, and how many backups to keep in it.
    pub(crate) backups: Option<(PathBuf, usize)>,
}

/// How Discord is reached.
#[derive(Clone)]
pub struct Api {
    pub token: String,
    /// It has no trailing slash.
    pub url: Option<String>,
}

impl Api {
    fn new(token: &str, url: Option<&str>) -> Result<Self> {
        Ok(Self { token: read_token(token)?, url: url.map(read_api_url).transpose()? })
    }
}

impl Config {
    /// Checks the values of `DISCORD_TOKEN`, `DATABASE_URL` and `DISCORD_API_URL`.
    ///
    /// # Errors
    /// If one of them cannot be used; the message says what to do.
    pub fn new(token: &str, database_url: &str, api_url: Option<&str>) -> Result<Self> {
        Ok(Self {
            api: Api::new(token, api_url)?,
            database: read_database_url(database_url)?,
            backups: None,
        })
    }

    /// Checks the values of `BACKUP_DIR` and `BACKUP_KEEP`. With no folder, no backups are made.
    ///
    /// # Errors
    /// If one of them cannot be used; the message says what to do.
    pub fn with_backups(self, folder: Option<&str>, keep: Option<&str>) -> Result<Self> {
        Ok(Self { backups: read_backups(folder, keep)?, ..self })
    }
}

fn read_backups(folder: Option<&str>, keep: Option<&str>) -> Result<Option<(PathBuf, usize)>> {
    let kept = keep.map_or(Some(BACKUPS_KEPT), |keep| keep.parse().ok().filter(|&n| n > 0));
    let kept = kept.context("BACKUP_KEEP must be a whole number from 1 up, such as 7")?;
    let Some(folder) = folder else {
        ensure!(keep.is_none(), "BACKUP_KEEP needs BACKUP_DIR, the folder for the backups");
        return Ok(None);
    };
    let path = PathBuf::from(folder);
    ensure!(
        !folder.is_empty()
            && !folder.contains("://")
            && !folder.starts_with('~')
            && !path.is_file(),
        "BACKUP_DIR must be the path of a folder, with no ~, such as /var/backups/daliz"
    );
    Ok(Some((path, kept)))
}

/// The settings as written, before they are checked.
pub struct Settings {
    file: HashMap<String, String>,
}

impl Settings {
    const NAMES: [&str; 6] = [
        "DISCORD_TOKEN",
        "DATABASE_URL",
        "DISCORD_API_URL",
        "BACKUP_DIR",
        "BACKUP_KEEP",
        "RUST_LOG",
    ];

    pub fn load() -> Result<Self> {
        match fs::read(".env") {
            Ok(bytes) => Self::parse(&text_file::decode(&bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Self::parse(""),
            Err(error) => Err(error).context("cannot read .env"),
        }
    }

    /// Reads line by line, so that an error can name its line without showing the token on it.
    fn parse(text: &str) -> Result<Self> {
        let mut file = HashMap::new();
        for (number, line) in text_file::numbered_lines(text) {
            let line = line.trim();
            let line = line.strip_prefix("export ").unwrap_or(line).trim_start();
            let Some(name) = Self::NAMES.into_iter().find(|name| line.starts_with(name)) else {
                continue;
            };
            let value = match line[name.len()..].trim_start() {
                rest if rest.starts_with('=') => rest[1..].trim(),
                rest if rest.starts_with(|c: char| c == '_' || c.is_ascii_uppercase()) => continue,
                _ => bail!("line {number} of .env should read {name}=value"),
            };
            let value = if value.starts_with(['"', '\'']) {
                let quoted = format!("{name}={value}");
                let Some(Ok((_, value))) = dotenvy::from_read_iter(quoted.as_bytes()).next() else {
                    bail!("line {number} of .env has a quote or backslash that cannot be read");
                };
                value
            } else {
                // Taken as it stands, since dotenvy refuses `Bot abc` and `C:\data`.
                let comment = [" #", "\t#"].into_iter().filter_map(|mark| value.find(mark)).min();
                value[..comment.unwrap_or(value.len())].to_owned()
            };
            file.insert(name.to_owned(), value);
        }
        Ok(Self { file })
    }

    /// An empty value counts as not set.
    pub fn get(&self, name: &str) -> Option<String> {
        let values = [std::env::var(name).ok(), self.file.get(name).cloned()];
        values
            .into_iter()
            .flatten()
            .map(|value| unquoted(&value).to_owned())
            .find(|v| !v.is_empty())
    }

    pub fn api(&self) -> Result<Api> {
        let token = self.get("DISCORD_TOKEN").unwrap_or_default();
        Api::new(&token, self.get("DISCORD_API_URL").as_deref())
    }

    pub fn database(&self) -> Result<PathBuf> {
        read_database_url(self.get("DATABASE_URL").as_deref().unwrap_or("sqlite://daliz.db"))
    }

    pub fn backups(&self) -> Result<Option<(PathBuf, usize)>> {
        read_backups(self.get("BACKUP_DIR").as_deref(), self.get("BACKUP_KEEP").as_deref())
    }

    pub fn config(&self) -> Result<Config> {
        Ok(Config { api: self.api()?, database: self.database()?, backups: self.backups()? })
    }
}

fn unquoted(value: &str) -> &str {
    value.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’".contains(c))
}

fn read_token(value: &str) -> Result<String> {
    let value = unquoted(value);
    let token = unquoted(value.strip_prefix("Bot ").unwrap_or(value));
    ensure!(
        !token.is_empty(),
        "DISCORD_TOKEN is not set. Copy the token from the Bot page of your application at \
         https://discord.com/developers/applications into .env (see .env.example), \
         or try `daliz play`, which needs none"
    );
    ensure!(
        token.chars().all(|c| c.is_ascii_graphic()),
        "DISCORD_TOKEN holds a space or a character that no token has. \
         Copy it again from the Bot page of Discord's developer portal"
    );
    Ok(token.to_owned())
}

fn read_database_url(url: &str) -> Result<PathBuf> {
    let path = match url.strip_prefix("sqlite://").or_else(|| url.strip_prefix("sqlite:")) {
        Some(rest) => rest.split('?').next().unwrap_or(rest),
        None => url,
    };
    ensure!(
        !path.is_empty() && path != ":memory:" && !path.contains("://"),
        "DATABASE_URL must name an SQLite file, such as sqlite://daliz.db"
    );
    Ok(path.into())
}

fn read_api_url(value: &str) -> Result<String> {
    let url = Url::parse(value).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.context("DISCORD_API_URL must be an address such as http://127.0.0.1:8080")?;
    let base = url.as_str().trim_end_matches('/');
    Ok(base.trim_end_matches("/v10").trim_end_matches("/api").to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn env_files_are_read_as_people_save_them() {
        for text in [
            "DISCORD_TOKEN=a.b",
            "# mine\r\nDISCORD_TOKEN = a.b \r\n",
            "export DISCORD_TOKEN=\"a.b\" # secret",
            "  DISCORD_TOKEN='Bot a.b'\rRUST_LOG=info",
            "DISCORD_TOKEN=Bot a.b # secret\nDISCORD_TOKEN_OLD=x\nnot a setting",
            "DISCORD_TOKEN=“a.b”",
        ] {
            let settings = Settings::parse(text).unwrap();
            assert_eq!(read_token(&settings.file["DISCORD_TOKEN"]).unwrap(), "a.b", "{text:?}");
        }
    }

    #[test]
    fn a_broken_line_is_named_but_not_shown() {
        for text in ["\nDISCORD_TOKEN: secret", "\r\nDISCORD_TOKEN=\"secret"] {
            let error = Settings::parse(text).err().unwrap().to_string();
            assert!(error.starts_with("line 2 of .env") && !error.contains("secret"), "{error}");
        }
    }

    #[test]
    fn a_database_is_a_url_or_a_path() {
        for url in ["sqlite://a/b.db", "sqlite:a/b.db?mode=rwc", "a/b.db"] {
            assert_eq!(read_database_url(url).unwrap(), PathBuf::from("a/b.db"));
        }
        for url in ["postgres://host/daliz", "sqlite::memory:", "sqlite://"] {
            assert!(read_database_url(url).is_err(), "{url}");
        }
    }
}
