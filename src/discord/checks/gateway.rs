//! How many sessions the bot may still begin today. Asking spends none.

use serenity::http::Route;

use super::asking::{read, unreadable};
use crate::{discord::rest::client::Rest, finding::Finding};

pub async fn check(rest: &Rest) -> Finding {
    let info = match read(rest, Route::GatewayBot).await {
        Ok(info) if info["url"].is_string() => info,
        Ok(_) => return unreadable("gateway address"),
        Err(finding) => return finding,
    };
    let limit = &info["session_start_limit"];
    let (Some(left), Some(total)) = (limit["remaining"].as_i64(), limit["total"].as_i64()) else {
        return Finding::advice("the answer does not say how many of today's connections are left");
    };
    let count = format!("{left} of today's {total} connections are left");
    let cause = "Look for a bot that keeps restarting, or another program with this token";
    if left < info["shards"].as_i64().unwrap_or(1).max(1) {
        let minutes = limit["reset_after"].as_u64().unwrap_or_default().div_ceil(60_000);
        Finding::failed(format!("{count}, so a start would wait {minutes} min. {cause}"))
    } else if left < total / 2 {
        Finding::advice(format!("only {count}. {cause}"))
    } else {
        Finding::passed(count)
    }
}
