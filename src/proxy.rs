//! The proxy that carries every connection to Discord, as the operator's settings name it.

use std::fmt;

use anyhow::{Context, Result, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use reqwest::Url;

/// The variables that most programs take a proxy from. The first that is set counts.
const USUAL: [&str; 4] = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"];
const SOCKS_PORT: u16 = 1080;
/// SOCKS5 gives the length of a user name or a password in one byte.
const LONGEST_SOCKS_LOGIN: usize = 255;

/// A checked proxy setting. It has no `Debug`, and its `Display` leaves out the user and password.
#[derive(Clone)]
pub struct Proxy {
    setting: &'static str,
    scheme: String,
    /// Empty, or `user:password@` with everything but letters and digits percent-encoded.
    login: String,
    /// `host:port`.
    address: String,
}

impl Proxy {
    /// Chooses the proxy, if any. `get` gives the value of a setting.
    pub fn choose(get: impl Fn(&str) -> Result<Option<String>>) -> Result<Option<Self>> {
        if let Some(value) = get("DISCORD_PROXY")? {
            return Self::read("DISCORD_PROXY", &value).map(Some);
        }
        let exempt = get("NO_PROXY")?.or(get("no_proxy")?).unwrap_or_default();
        let is_exempt = (exempt.split(',').map(|host| host.trim().trim_start_matches('.')))
            .any(|host| host == "*" || host.eq_ignore_ascii_case("discord.com"));
        if is_exempt || get("DISCORD_API_URL")?.is_some() {
            return Ok(None);
        }
        for setting in USUAL {
            if let Some(value) = get(setting)? {
                // By convention, these variables mean an HTTP proxy if they have no scheme.
                let value = if value.contains("://") { value } else { format!("http://{value}") };
                return Self::read(setting, &value).map(Some);
            }
        }
        Ok(None)
    }

    /// No error quotes the value, since it may hold the password.
    fn read(setting: &'static str, value: &str) -> Result<Self> {
        let malformed = || {
            format!(
                "{setting} must be an address such as socks5h://127.0.0.1:1080 or \
                 http://user:password@host:3128. In a user name or password, write # as %23, \
                 / as %2F, ? as %3F and % as %25"
            )
        };
        let url = Url::parse(value).ok().with_context(malformed)?;
        let host = url.host_str().with_context(malformed)?;
        let is_socks = match url.scheme() {
            "http" | "https" => false,
            "socks5" | "socks5h" => true,
            _ => bail!("{setting} must begin with http://, https://, socks5:// or socks5h://"),
        };
        let port = url.port_or_known_default().unwrap_or(SOCKS_PORT);
        let is_host = host.chars().all(|c| c.is_ascii_alphanumeric() || "-._[:]".contains(c));
        let has_more =
            !matches!(url.path(), "" | "/") || url.query().is_some() || url.fragment().is_some();
        ensure!(is_host && port != 0 && !has_more, malformed());

        let recode = |part: &str| {
            let text = percent_decode_str(part).decode_utf8().ok().with_context(malformed)?;
            ensure!(
                !is_socks || text.len() <= LONGEST_SOCKS_LOGIN,
                "{setting} has a user name or password of more than {LONGEST_SOCKS_LOGIN} bytes, \
                 which SOCKS5 cannot carry"
            );
            Ok(utf8_percent_encode(&text, NON_ALPHANUMERIC).to_string())
        };
        let login = match (url.username(), url.password()) {
            ("", None) => String::new(),
            (user, password) => format!("{}:{}@", recode(user)?, recode(password.unwrap_or(""))?),
        };
        Ok(Self { setting, scheme: url.scheme().into(), login, address: format!("{host}:{port}") })
    }

    /// The whole address, in a strict form. reqwest ignores a proxy whose address it cannot parse,
    /// and would then connect directly.
    pub fn url_with_password(&self) -> String {
        format!("{}://{}{}", self.scheme, self.login, self.address)
    }

    pub fn is_http(&self) -> bool {
        self.scheme.starts_with("http")
    }
}

impl fmt::Display for Proxy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the proxy {}://{} ({})", self.scheme, self.address, self.setting)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `settings` has words of the form `NAME=value`.
    fn choose(settings: &str) -> Result<Option<Proxy>> {
        let pairs = || settings.split(' ').filter_map(|word| word.split_once('='));
        Proxy::choose(|name| Ok(pairs().find(|pair| pair.0 == name).map(|pair| pair.1.into())))
    }

    #[test]
    fn the_usual_variables_count_only_without_the_bots_own() {
        for (settings, chosen) in [
            ("", None),
            ("HTTP_PROXY=http://a:1", None),
            ("HTTPS_PROXY=http://a:1 ALL_PROXY=socks5://b", Some("http://a:1")),
            ("https_proxy=a:1 ALL_PROXY=socks5://b", Some("http://a:1")),
            ("ALL_PROXY=socks5://b", Some("socks5://b:1080")),
            ("all_proxy=socks5h://b:80", Some("socks5h://b:80")),
            ("HTTPS_PROXY=https://a NO_PROXY=localhost,notdiscord.com", Some("https://a:443")),
            ("HTTPS_PROXY=http://a NO_PROXY=localhost,.discord.com", None),
            ("HTTPS_PROXY=http://a no_proxy=*", None),
            ("HTTPS_PROXY=ftp://a DISCORD_API_URL=x", None),
            ("DISCORD_PROXY=http://c HTTPS_PROXY=ftp://a", Some("http://c:80")),
            ("DISCORD_PROXY=http://c DISCORD_API_URL=x NO_PROXY=*", Some("http://c:80")),
        ] {
            let proxy = choose(settings).unwrap().map(|proxy| proxy.url_with_password());
            assert_eq!(proxy.as_deref(), chosen, "{settings}");
        }
    }

    #[test]
    fn a_login_is_read_as_people_write_it_and_never_shown() {
        for (value, strict) in [
            ("http://me:secret%40%2f@a:1/", "http://me:secret%40%2F@a:1"),
            (
                "SOCKS5H://me@home:secret:|é@[::1]",
                "socks5h://me%40home:secret%3A%7C%C3%A9@[::1]:1080",
            ),
            ("socks5://secret:100%@a", "socks5://secret:100%25@a:1080"),
            ("http://secret@a", "http://secret:@a:80"),
        ] {
            let proxy = choose(&format!("DISCORD_PROXY={value}")).unwrap().unwrap();
            assert_eq!(proxy.url_with_password(), strict);
            assert!(!proxy.to_string().contains("secret"), "{proxy}");
        }
    }

    #[test]
    fn an_unusable_value_is_named_but_not_shown() {
        let long = format!("DISCORD_PROXY=socks5://me:{}@a", "secret".repeat(43));
        for settings in [
            "DISCORD_PROXY=127.0.0.1:1080",
            "DISCORD_PROXY=me:secret@a:1",
            "DISCORD_PROXY=socks4://me:secret@a",
            "DISCORD_PROXY=http://me:secret",
            "DISCORD_PROXY=http://me:1#secret@a",
            "DISCORD_PROXY=http://me:1/secret@a",
            "DISCORD_PROXY=http://me:1?secret@a",
            "DISCORD_PROXY=http://me:secret%ff@a",
            "DISCORD_PROXY=http://me:secret@a:0",
            "DISCORD_PROXY=http://me:secret@a:65536",
            "DISCORD_PROXY=socks5://me:secret@é",
            "DISCORD_PROXY=socks5://",
            "https_proxy=ftp://me:secret@a ALL_PROXY=http://b",
            &long,
        ] {
            let error = format!("{:#}", choose(settings).err().expect(settings));
            let name = settings.split('=').next().unwrap();
            assert!(error.starts_with(name) && !error.contains("secret"), "{error}");
        }
    }
}
