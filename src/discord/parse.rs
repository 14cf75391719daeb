//! Reading Discord's JSON without putting any of its values in the log.

use serde::de::DeserializeOwned;
use serde_json::Value;

/// Logs the field that is at fault if `json` is not a `T`.
pub fn parse<T: DeserializeOwned>(kind: &str, json: &Value) -> Option<T> {
    // Keeping track of the path copies every key, so it is done only for an event that has failed.
    if let Ok(parsed) = T::deserialize(json) {
        return Some(parsed);
    }
    let error = serde_path_to_error::deserialize::<_, T>(json).err()?;
    // serde's other messages quote the value, which may be a token.
    let message = error.inner().to_string();
    let problem = if message.starts_with("missing field") { &message } else { "unexpected value" };
    tracing::warn!(kind, at = %error.path(), "an event from Discord could not be parsed: {problem}");
    None
}
