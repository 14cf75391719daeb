//! Fetching a file that a user attached to a command.

use reqwest::{Client, Url};

use crate::commands::Undownloaded;

const CDN: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

/// The `client` must follow no redirects. The bot's token is never sent.
pub async fn download(
    client: &Client,
    api_url: Option<&str>,
    url: &str,
    most_bytes: usize,
) -> Result<Vec<u8>, Undownloaded> {
    let url = trusted(url, api_url).ok_or(Undownloaded::Elsewhere)?;
    let mut response = client.get(url).send().await.map_err(|_| Undownloaded::Failed)?;
    if response.status() != reqwest::StatusCode::OK {
        return Err(Undownloaded::Failed);
    }
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(|_| Undownloaded::Failed)? {
        if bytes.len() + chunk.len() > most_bytes {
            return Err(Undownloaded::TooLarge);
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

/// The address, if it is on Discord's CDN or where the operator has put the API.
fn trusted(url: &str, api_url: Option<&str>) -> Option<Url> {
    let url = Url::parse(url).ok()?;
    let on_cdn = url.port().is_none() && url.scheme() == "https" && CDN.contains(&url.host_str()?);
    let api = api_url.and_then(|api| Url::parse(api).ok());
    let on_api =
        api.is_some_and(|api| api.scheme() == url.scheme() && api.origin() == url.origin());
    let has_login = !url.username().is_empty() || url.password().is_some();
    ((on_cdn || on_api) && !has_login).then_some(url)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_cdn_and_the_configured_api_are_trusted() {
        let api = Some("http://proxy.test:8080");
        for url in [
            "https://cdn.discordapp.com/attachments/1/2/a.txt?ex=1&hm=2",
            "https://MEDIA.discordapp.net:443/a.txt",
            "http://proxy.test:8080/a.txt",
        ] {
            assert!(trusted(url, api).is_some(), "{url}");
        }
        for url in [
            "http://cdn.discordapp.com/a.txt",
            "https://cdn.discordapp.com:8443/a.txt",
            "https://cdn.discordapp.com.other.test/a.txt",
            "https://other.cdn.discordapp.com/a.txt",
            "https://cdn.discordapp.com@other.test/a.txt",
            "https://user@cdn.discordapp.com/a.txt",
            "https://other.test/cdn.discordapp.com",
            "http://proxy.test:8081/a.txt",
            "https://proxy.test:8080/a.txt",
            "file:///a.txt",
            "a.txt",
        ] {
            assert!(trusted(url, api).is_none(), "{url}");
        }
        assert!(trusted("http://proxy.test:8080/a.txt", None).is_none());
    }
}
