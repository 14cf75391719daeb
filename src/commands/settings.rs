//! `/settings`: a user's own.

use super::{Context, Handled, Options, Reply, reading::flag};
use crate::{store::Dm, text::phrase};

pub async fn command(cx: &mut Context<'_>, options: &Options) -> Handled {
    let changes = !options.0.is_empty();
    if changes {
        cx.write().await?;
    }
    let mut chosen = cx.db.preferences(cx.caller).await?;
    if let Some(wanted) = flag(options, "dm")? {
        chosen.dm = if wanted { Dm::On } else { Dm::Off };
    }
    if changes {
        cx.db.save_preferences(cx.caller, chosen).await?;
    }
    Ok(Reply::Private(phrase!("setting-dm", state = chosen.dm.name()).into()))
}
