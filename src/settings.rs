//! The operator's settings, from the environment and then from `.env`.

use std::{
    collections::HashMap,
    env,
    ffi::{OsStr, OsString},
    fs,
    io::ErrorKind,
    net::SocketAddr,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use dotenv::{EnvLoader, EnvMap, EnvSequence};
use reqwest::Url;

use crate::{installed, proxy::Proxy, text_file};

const BACKUPS_KEPT: usize = 7;

/// What a [`Bot`](crate::Bot) needs to start. It has no `Debug`, to keep the token out of logs.
#[derive(Clone)]
pub struct Config {
    pub(crate) api: Api,
    pub(crate) database: PathBuf,
    pub(crate) backups: BackupSettings,
    pub(crate) web: Option<WebSettings>,
}

/// Where the web board listens, and the address at which players reach it.
#[derive(Clone)]
pub struct WebSettings {
    pub listen: SocketAddr,
    pub url: Url,
}

/// Where the daily backups go, and how many of them are kept.
#[derive(Clone)]
pub struct BackupSettings {
    pub folder: PathBuf,
    /// How many backups are kept. With 0, none are made.
    pub keep: usize,
}

/// How Discord is reached.
#[derive(Clone)]
pub struct Api {
    pub token: String,
    /// The address that stands in for Discord's API, without a trailing slash.
    pub url: Option<String>,
    pub proxy: Option<Proxy>,
}

impl Api {
    fn new(token: &str, url: Option<&str>, proxy: Option<Proxy>) -> Result<Self> {
        Ok(Self { token: read_token(token)?, url: url.map(read_api_url).transpose()?, proxy })
    }
}

impl Config {
    /// Checks the values of `DISCORD_TOKEN`, `DATABASE_URL` and `DISCORD_API_URL`.
    ///
    /// # Errors
    /// If one of them cannot be used; the message says what to do.
    pub fn new(token: &str, database_url: &str, api_url: Option<&str>) -> Result<Self> {
        let (api, database) = (Api::new(token, api_url, None)?, read_database_url(database_url)?);
        Ok(Self { api, backups: read_backups(&database, None, None)?, database, web: None })
    }

    /// Checks the values of `BACKUP_DIR` and `BACKUP_KEEP`. None stands for the default.
    ///
    /// # Errors
    /// If one of them cannot be used; the message says what to do.
    pub fn with_backups(self, folder: Option<&str>, keep: Option<&str>) -> Result<Self> {
        Ok(Self { backups: read_backups(&self.database, folder, keep)?, ..self })
    }

    /// Checks the values of `WEB_LISTEN` and `WEB_URL`. With neither, no page is served.
    ///
    /// # Errors
    /// If one of them is missing or cannot be used; the message says what to do.
    pub fn with_web(self, listen: Option<&str>, url: Option<&str>) -> Result<Self> {
        let (listen, url) = match (listen, url) {
            (None, None) => return Ok(Self { web: None, ..self }),
            (Some(listen), Some(url)) => (listen, url),
            _ => bail!(
                "the web board needs both WEB_LISTEN, such as 127.0.0.1:8642, and WEB_URL, such as \
                 https://daliz.example. Set both, or neither"
            ),
        };
        let listen = listen.replace("localhost:", "127.0.0.1:").parse().ok();
        let listen = listen
            .context("WEB_LISTEN must be an IP address and a port, such as 127.0.0.1:8642")?;
        let is_bare = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && url.as_str() == url.origin().ascii_serialization() + "/"
        };
        let url = Url::parse(url).ok().filter(is_bare);
        let url =
            url.context("WEB_URL must be an address with no path, such as https://daliz.example")?;
        Ok(Self { web: Some(WebSettings { listen, url }), ..self })
    }
}

fn read_backups(
    database: &Path,
    folder: Option<&str>,
    keep: Option<&str>,
) -> Result<BackupSettings> {
    let keep = keep.map_or(Some(BACKUPS_KEPT), |keep| keep.parse().ok());
    let keep = keep.context("BACKUP_KEEP must be a whole number such as 7, or 0 for no backups")?;
    let Some(folder) = folder else {
        return Ok(BackupSettings { folder: database.with_file_name("backups"), keep });
    };
    ensure!(
        !folder.is_empty()
            && !folder.contains("://")
            && !folder.starts_with(['~', '$'])
            && !Path::new(folder).is_file(),
        "BACKUP_DIR must be the path of a folder, with no ~ or $ in front, such as \
         /var/backups/daliz"
    );
    Ok(BackupSettings { folder: folder.into(), keep })
}

/// The settings as written, before they are checked.
pub struct Settings {
    environment: Environment,
    file: EnvMap,
}

type Environment = HashMap<OsString, OsString>;

impl Settings {
    pub fn load() -> Result<Self> {
        Self::over_dot_env(env::vars_os().collect())
    }

    /// The settings that the service gets from the text of its environment file. systemd replaces
    /// no variable there, and takes a comment after a value as part of it.
    pub fn of_service(text: &str) -> Result<Self> {
        let lines = text.lines().filter(|line| !line.trim_start().starts_with(['#', ';']));
        let pairs = lines.filter_map(|line| line.split_once('='));
        Self::over_dot_env(pairs.map(|(name, value)| (name.trim().into(), value.into())).collect())
    }

    /// Whether the environment or the working folder belongs to a bot of the caller's own.
    pub fn are_at_hand() -> bool {
        let names = ["DISCORD_TOKEN", "DISCORD_API_URL", "DATABASE_URL", "BACKUP_DIR"];
        names.iter().any(|name| env::var_os(name).is_some())
            || [".env", "daliz.db"].iter().any(|file| Path::new(file).exists())
    }

    fn over_dot_env(environment: Environment) -> Result<Self> {
        match fs::read(".env") {
            Ok(bytes) => Self::parse(&text_file::decode(&bytes), environment),
            Err(error) if error.kind() == ErrorKind::NotFound => Self::parse("", environment),
            Err(error) => Err(error).context("cannot read .env"),
        }
    }

    fn parse(text: &str, environment: Environment) -> Result<Self> {
        let variables = (environment.clone().into_iter())
            .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
        let loader = EnvLoader::with_reader(text.as_bytes())
            .sequence(EnvSequence::InputOnly)
            .multiline(false)
            .substitution(true)
            .substitutions(variables);
        match loader.load() {
            Ok(file) => Ok(Self { environment, file }),
            // The crate's own message quotes the line, which may hold the token.
            Err(dotenv::Error::Parse(error, _)) => bail!(
                "line {} of .env cannot be read. Write NAME=value, or NAME='value' if the value \
                 holds a quote, # or $. A comment begins with #",
                error.line()
            ),
            Err(error) => Err(error).context("cannot read .env"),
        }
    }

    /// A setting's value, from the environment or else from `.env`. An empty value counts as not
    /// set.
    pub fn get(&self, name: &str) -> Option<String> {
        self.in_environment(name).or_else(|| filled(self.file.get(name)?))
    }

    fn in_environment(&self, name: &str) -> Option<String> {
        filled(self.environment.get(OsStr::new(name))?.to_str()?)
    }

    /// Reads a setting that names a file. A trailing comment is refused, since systemd and Docker
    /// pass it on as part of the value, where it would name a new file.
    fn path(&self, name: &str) -> Result<Option<String>> {
        let has_comment = |path: String| path.split_whitespace().any(|word| word.starts_with('#'));
        ensure!(
            !self.in_environment(name).is_some_and(has_comment),
            "{name} holds what looks like a comment, which systemd and Docker take as part of the \
             path. Put the # and what follows it on a line of its own"
        );
        let path = self.get(name);
        ensure!(
            !path.as_ref().is_some_and(|path| path.contains(char::is_control)),
            "{name} holds a control character, which \\n or \\t becomes between double quotes. \
             Use single quotes"
        );
        Ok(path)
    }

    pub fn api(&self) -> Result<Api> {
        let token = self.get("DISCORD_TOKEN").unwrap_or_default();
        Api::new(&token, self.get("DISCORD_API_URL").as_deref(), self.proxy()?)
    }

    fn proxy(&self) -> Result<Option<Proxy>> {
        Proxy::choose(|name| {
            // Taking an unreadable value as not set would send the connections round the proxy.
            let value = self.environment.get(OsStr::new(name));
            let is_text = value.is_none_or(|value| value.to_str().is_some());
            ensure!(is_text, "{name} is not valid UTF-8");
            Ok(self.get(name))
        })
    }

    pub fn database(&self) -> Result<PathBuf> {
        read_database_url(self.path("DATABASE_URL")?.as_deref().unwrap_or("sqlite://daliz.db"))
    }

    pub fn backups(&self) -> Result<BackupSettings> {
        let (folder, keep) = (self.path("BACKUP_DIR")?, self.get("BACKUP_KEEP"));
        read_backups(&self.database()?, folder.as_deref(), keep.as_deref())
    }

    pub fn config(&self) -> Result<Config> {
        Config { api: self.api()?, database: self.database()?, backups: self.backups()?, web: None }
            .with_web(self.get("WEB_LISTEN").as_deref(), self.get("WEB_URL").as_deref())
    }
}

fn filled(value: &str) -> Option<String> {
    Some(unquoted(value).to_owned()).filter(|value| !value.is_empty())
}

/// Strips quotes, including a word processor's curly ones, since Docker passes them on as part of a
/// value.
fn unquoted(value: &str) -> &str {
    value.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’".contains(c))
}

fn read_token(value: &str) -> Result<String> {
    let value = unquoted(value);
    let token = unquoted(value.strip_prefix("Bot ").unwrap_or(value));
    if token.is_empty() {
        let destination = if installed::is_working_folder() {
            format!("{}, and run `sudo systemctl restart daliz`", installed::SETTINGS)
        } else {
            ".env (see .env.example), or try `daliz play`, which needs none".to_owned()
        };
        bail!(
            "DISCORD_TOKEN is not set. Copy the token from the Bot page of your application at \
             https://discord.com/developers/applications into {destination}"
        );
    }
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

    fn parse(text: &str) -> Result<Settings> {
        Settings::parse(text, Environment::new())
    }

    #[test]
    fn env_files_are_read_as_people_save_them() {
        for text in [
            "DISCORD_TOKEN=a.b",
            "# mine\r\nDISCORD_TOKEN = a.b \r\n",
            "export DISCORD_TOKEN=\"a.b\" # secret",
            "  DISCORD_TOKEN='Bot a.b'\rRUST_LOG=info",
            "DISCORD_TOKEN=Bot a.b # secret\nDISCORD_TOKEN_OLD=x",
            "DISCORD_TOKEN=“a.b”",
        ] {
            let settings = parse(text).unwrap();
            assert_eq!(read_token(&settings.file["DISCORD_TOKEN"]).unwrap(), "a.b", "{text:?}");
        }
    }

    #[test]
    fn comments_and_variables_follow_the_usual_conventions() {
        for (text, value) in [
            ("A=   # default is fine", ""),
            ("A=  # it's fine\nB=b", ""),
            ("A=my games.db # here", "my games.db"),
            ("A='club #1.db'", "club #1.db"),
            ("DATA_DIR=/srv\nA=$DATA_DIR/copies", "/srv/copies"),
            ("DATA_DIR=/srv\nA=\"${DATA_DIR}\"", "/srv"),
            ("A='$literal'", "$literal"),
            (r"A='C:\new\daliz.db'", r"C:\new\daliz.db"),
        ] {
            assert_eq!(parse(text).unwrap().file["A"], value, "{text:?}");
        }
    }

    #[test]
    fn a_windows_path_in_double_quotes_is_not_misread() {
        let settings = parse(r#"A="C:\temp\daliz.db""#).unwrap();
        assert!(settings.path("A").unwrap_err().to_string().contains("single quotes"));
    }

    #[test]
    fn a_broken_line_is_named_but_not_shown() {
        for text in ["\nDISCORD_TOKEN: secret", "\r\nDISCORD_TOKEN=\"secret\nA=\"", "A=a\nsecret"] {
            let error = parse(text).err().unwrap().to_string();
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
