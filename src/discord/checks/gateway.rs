//! Whether the bot could connect to the gateway now. The check never identifies, so it spends none
//! of the day's sessions.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use futures_util::StreamExt;
use serde_json::Value;
use serenity::http::Route;
use tokio::time::timeout;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{Message, protocol::Role},
};

use super::requests::{read, unreadable};
use crate::{
    check_result::CheckResult,
    discord::{
        gateway::supervisor::CONNECT_TIMEOUT,
        network::{Dialer, Socket},
        rest::client::Rest,
    },
};

const HELLO: u64 = 10;
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub async fn check(rest: &Rest) -> CheckResult {
    let info = match read(rest, Route::GatewayBot).await {
        Ok(info) => info,
        Err(result) => return result,
    };
    let Some(url) = info["url"].as_str() else { return unreadable("gateway address") };
    if let Err(error) = connect(&rest.dialer, url).await {
        return CheckResult::failed(format!(
            "{error:#}. Check that the network, and any proxy or firewall, lets a WebSocket through"
        ));
    }
    let sessions = sessions_left(&info);
    CheckResult {
        text: format!("it answers{}; {}", rest.dialer.route(), sessions.text),
        ..sessions
    }
}

async fn connect(dialer: &Dialer, url: &str) -> Result<()> {
    let no_hello = || format!("no Hello from {url:?}{}", dialer.route());
    let greeted = async { read_hello(dialer.open(url).await?).await.with_context(no_hello) };
    let late = |_| anyhow!("{} within {} s", no_hello(), CONNECT_TIMEOUT.as_secs());
    let mut socket = timeout(CONNECT_TIMEOUT, greeted).await.map_err(late)??;
    let _ = timeout(CLOSE_TIMEOUT, socket.close(None)).await;
    Ok(())
}

async fn read_hello(socket: Socket) -> Result<WebSocketStream<Socket>> {
    let mut socket = WebSocketStream::from_raw_socket(socket, Role::Client, None).await;
    loop {
        match socket.next().await.transpose()? {
            Some(Message::Ping(_) | Message::Pong(_)) => {}
            Some(Message::Close(Some(frame))) => {
                bail!("it closed with code {} and the reason {:?}", frame.code, frame.reason)
            }
            Some(Message::Close(None)) | None => bail!("it closed the connection"),
            Some(message) => {
                let first: Value = serde_json::from_slice(&message.into_data()).unwrap_or_default();
                ensure!(first["op"] == HELLO, "it sent something else");
                return Ok(socket);
            }
        }
    }
}

/// Checks how many sessions the bot may still start today.
fn sessions_left(info: &Value) -> CheckResult {
    let limit = &info["session_start_limit"];
    let (Some(left), Some(total)) = (limit["remaining"].as_i64(), limit["total"].as_i64()) else {
        return CheckResult::advice(
            "Discord does not say how many of today's connections are left",
        );
    };
    let count = format!("{left} of today's {total} connections are left");
    let cause = "Look for a bot that keeps restarting, or another program with this token";
    if left < info["shards"].as_i64().unwrap_or(1).max(1) {
        let minutes = limit["reset_after"].as_u64().unwrap_or_default().div_ceil(60_000);
        CheckResult::failed(format!("{count}, so a start would wait {minutes} min. {cause}"))
    } else if left < total / 2 {
        CheckResult::advice(format!("only {count}. {cause}"))
    } else {
        CheckResult::passed(count)
    }
}
