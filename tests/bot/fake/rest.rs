//! The HTTP side.

use axum::{
    Json,
    extract::{self, FromRequest, Multipart, Request},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use daliz::Timestamp;
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::{
    BOT, Discord, File, State, TOKEN,
    interactions::{dm_channel, user},
    limits,
    messages::{Body, Outcome},
    openapi, user_installs,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Callback,
    /// A follow-up, or a look at or an edit of the original reply.
    Webhook,
    Post,
    /// An edit or a deletion through the message's channel.
    Edit,
    Thread,
    ListThreads,
    Channel,
    ThreadMember,
    OpenDm,
    Me,
    Gateway,
    GatewayBot,
    Register,
    ListCommands,
    Application,
    Member,
    Server,
    Roles,
    MemberRole,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub kind: Kind,
    /// The channel or the server, for the kinds that have one.
    pub target: u64,
    pub at: Timestamp,
    /// It is a post in a channel where a press has just been acknowledged.
    pub answers_press: bool,
}

#[derive(Clone)]
pub enum Fault {
    /// An HTTP status with one of Discord's error codes.
    Error(u16, u64),
    Limited {
        seconds: f64,
        global: bool,
    },
    /// A 429 from the network in front of Discord, which has no JSON body.
    Banned {
        seconds: u32,
    },
    /// A ban as JSON, which does not say how long it lasts.
    Blocked,
    /// The request is carried out, and its headers say that no other may follow for so long.
    LastAllowed {
        seconds: f64,
    },
    /// The request is carried out, but the bot is told 502.
    LostAnswer,
    /// The request waits until the token is cancelled.
    Held(CancellationToken),
}

pub async fn serve(extract::State(discord): extract::State<Discord>, request: Request) -> Response {
    let Some(latency) = discord.state().latency.clone() else {
        return answer(discord, request).await;
    };
    let each_way = std::time::Duration::from_millis(fastrand::u64(latency) / 2);
    tokio::time::sleep(each_way).await;
    let response = answer(discord, request).await;
    tokio::time::sleep(each_way).await;
    response
}

async fn answer(discord: Discord, request: Request) -> Response {
    let (method, path) = (request.method().to_string(), request.uri().path().to_owned());
    let authorized =
        request.headers().get("authorization").is_some_and(|v| *v == format!("Bot {TOKEN}"));
    let with_response = request.uri().query() == Some("with_response=true");
    let parts: Vec<&str> = path.trim_start_matches("/api/v10/").split('/').collect();
    let Some((kind, template)) = route(&method, &parts) else {
        discord.change(|state| state.violations.push(format!("no such route: {method} {path}")));
        return error(404, 0);
    };
    if !authorized {
        return error(401, 0);
    }
    if method == "PUT" && !request.headers().contains_key("content-length") {
        return error(411, 0);
    }
    let Some(body) = read_body(request).await else { return error(400, 50109) };
    let target = parts.get(1).and_then(|id| id.parse().ok()).unwrap_or(0);
    let answers_press = kind == Kind::Post && discord.state().acknowledged.contains_key(&target);
    let call = Call { kind, target, at: discord.now(), answers_press };
    let fault = discord.change(|state| {
        let problems = [
            limits::check_rate(&state.calls, &call),
            user_installs::check_access(&call),
            limits::check_body(kind, &body.json, &body.files),
            openapi::check(&method, template, &body.json),
        ];
        let problems = problems.into_iter().filter_map(Result::err);
        state.violations.extend(problems.map(|problem| format!("{method} {template}: {problem}")));
        state.calls.push(call.clone());
        state.faults.iter_mut().find_map(|rule| rule(&call))
    });
    if let Some(Fault::Held(gate)) = &fault {
        gate.cancelled().await;
    }
    let allowance = discord.state().buckets.as_mut().and_then(|buckets| buckets.take(&call));
    if let Some(refused) = allowance.as_ref().filter(|allowance| !allowance.granted) {
        discord.change(|state| {
            state.violations.push(format!("{method} {template}: its bucket was empty"))
        });
        return limited(refused.seconds_left, false);
    }
    let response = discord.change(|state| {
        let press = if kind == Kind::Post { state.acknowledged.remove(&call.target) } else { None };
        let pending =
            state.pending.get_mut(press.as_deref().or(parts.get(2).copied()).unwrap_or_default());
        let channel = pending.as_ref().map_or(call.target, |pending| pending.origin.channel);
        if let Some(&(status, code)) =
            state.no_uploads.get(&channel).filter(|_| !body.files.is_empty())
        {
            state.acknowledged.extend(press.map(|token| (call.target, token)));
            return error(status, code);
        }
        if body.files.iter().any(|file| file.bytes.len() > state.upload_limit.unwrap_or(10 << 20)) {
            return error(413, 40005);
        }
        let is_acknowledgement = kind == Kind::Callback && body.json["type"] == 6;
        let gets_through = matches!(fault, None | Some(Fault::Held(_) | Fault::LostAnswer));
        if let Some(pending) = pending.filter(|_| !(is_acknowledgement && gets_through)) {
            pending.took.get_or_insert(pending.started.elapsed());
        }
        let unannounced = match (kind, method.as_str()) {
            (Kind::Thread, _) => state.thread_wait(call.target, call.at),
            (Kind::Webhook, "POST") => state.follow_up_wait(channel, call.at),
            _ => None,
        };
        if let Some(wait) = unannounced {
            return ([("x-ratelimit-scope", "shared")], limited(wait.as_secs_f64(), false))
                .into_response();
        }
        let outcome = match fault {
            Some(Fault::Error(status, code)) => Err((status, code)),
            Some(Fault::Limited { seconds, global }) => return limited(seconds, global),
            Some(Fault::Banned { seconds }) => {
                let wait = [("retry-after", seconds.to_string())];
                return (StatusCode::TOO_MANY_REQUESTS, wait, "error code: 1015").into_response();
            }
            Some(Fault::Blocked) => return error(429, 0),
            _ => carry_out(&discord, state, &call, &method, &parts, body, press),
        };
        match (outcome, fault) {
            (_, Some(Fault::LostAnswer)) => error(502, 0),
            (Ok(value), Some(Fault::LastAllowed { seconds })) => {
                let reset = ("x-ratelimit-reset-after", seconds.to_string());
                ([("x-ratelimit-remaining", "0".to_owned()), reset], Json(value)).into_response()
            }
            (Ok(_), _) if with_response => Json(state.callback_response(parts[2])).into_response(),
            (Ok(Value::Null), _) => StatusCode::NO_CONTENT.into_response(),
            (Ok(value), _) => Json(value).into_response(),
            (Err((status, code)), _) => error(status, code),
        }
    });
    (allowance.map(|allowance| allowance.headers), response).into_response()
}

/// The kind of a request, and its path as the OpenAPI spec writes it.
fn route(method: &str, parts: &[&str]) -> Option<(Kind, &'static str)> {
    Some(match (method, parts) {
        ("POST", ["interactions", _, _, "callback"]) => {
            (Kind::Callback, "/interactions/{interaction_id}/{interaction_token}/callback")
        }
        ("POST", ["webhooks", _, _]) => (Kind::Webhook, "/webhooks/{webhook_id}/{webhook_token}"),
        ("GET" | "PATCH" | "DELETE", ["webhooks", _, _, "messages", "@original"]) => {
            (Kind::Webhook, "/webhooks/{webhook_id}/{webhook_token}/messages/@original")
        }
        ("PATCH" | "DELETE", ["webhooks", _, _, "messages", _]) => {
            (Kind::Webhook, "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
        }
        ("POST", ["channels", _, "messages"]) => (Kind::Post, "/channels/{channel_id}/messages"),
        ("PATCH" | "DELETE", ["channels", _, "messages", _]) => {
            (Kind::Edit, "/channels/{channel_id}/messages/{message_id}")
        }
        ("POST", ["channels", _, "threads"]) => (Kind::Thread, "/channels/{channel_id}/threads"),
        ("GET", ["channels", _]) => (Kind::Channel, "/channels/{channel_id}"),
        ("GET", ["channels", _, "thread-members", _]) => {
            (Kind::ThreadMember, "/channels/{channel_id}/thread-members/{user_id}")
        }
        ("GET", ["guilds", _, "threads", "active"]) => {
            (Kind::ListThreads, "/guilds/{guild_id}/threads/active")
        }
        ("POST", ["users", "@me", "channels"]) => (Kind::OpenDm, "/users/@me/channels"),
        ("GET", ["users", "@me"]) => (Kind::Me, "/users/@me"),
        ("GET", ["gateway"]) => (Kind::Gateway, "/gateway"),
        ("GET", ["gateway", "bot"]) => (Kind::GatewayBot, "/gateway/bot"),
        ("PUT", ["applications", _, "commands"]) => {
            (Kind::Register, "/applications/{application_id}/commands")
        }
        ("GET", ["applications", _, "commands"]) => {
            (Kind::ListCommands, "/applications/{application_id}/commands")
        }
        ("GET" | "PATCH", ["applications", "@me"]) => (Kind::Application, "/applications/@me"),
        ("GET", ["guilds", _, "members", _]) => {
            (Kind::Member, "/guilds/{guild_id}/members/{user_id}")
        }
        ("GET", ["guilds", _]) => (Kind::Server, "/guilds/{guild_id}"),
        ("GET", ["guilds", _, "roles"]) => (Kind::Roles, "/guilds/{guild_id}/roles"),
        ("PUT" | "DELETE", ["guilds", _, "members", _, "roles", _]) => {
            (Kind::MemberRole, "/guilds/{guild_id}/members/{user_id}/roles/{role_id}")
        }
        _ => return None,
    })
}

async fn read_body(request: Request) -> Option<Body> {
    let content_type = request.headers().get("content-type");
    if !content_type.is_some_and(|value| value.as_bytes().starts_with(b"multipart/")) {
        let bytes = axum::body::to_bytes(request.into_body(), usize::MAX).await.ok()?;
        return Some(Body {
            json: serde_json::from_slice(&bytes).unwrap_or_default(),
            files: vec![],
        });
    }
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    let mut body = Body { json: Value::Null, files: Vec::new() };
    while let Some(field) = form.next_field().await.ok()? {
        let index = body.files.len();
        if field.name()? == "payload_json" {
            body.json = serde_json::from_slice(&field.bytes().await.ok()?).ok()?;
        } else if field.name()? == format!("files[{index}]") {
            let attachment = &body.json.get("data").unwrap_or(&body.json)["attachments"][index];
            let description = attachment["description"].as_str().unwrap_or_default().to_owned();
            let name = field.file_name()?.to_owned();
            let content_type = field.content_type().unwrap_or_default().to_owned();
            body.files.push(File {
                name,
                content_type,
                description,
                bytes: field.bytes().await.ok()?,
            });
        }
    }
    Some(body)
}

fn error(status: u16, code: u64) -> Response {
    let mut body = json!({ "code": code, "message": "refused" });
    if code == 50035 {
        body["errors"] = json!({ "name": { "_errors": [{ "code": "BASE_TYPE_BAD_LENGTH" }] } });
    }
    (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
}

fn limited(seconds: f64, global: bool) -> Response {
    let body = Json(json!({ "message": "slow down", "retry_after": seconds, "global": global }));
    (StatusCode::TOO_MANY_REQUESTS, [("retry-after", seconds.ceil().to_string())], body)
        .into_response()
}

fn carry_out(
    discord: &Discord,
    state: &mut State,
    call: &Call,
    method: &str,
    parts: &[&str],
    body: Body,
    press: Option<String>,
) -> Outcome {
    user_installs::check_access(call).map_err(|_| (403, 50001))?;
    let server = state.channel_servers.get(&call.target);
    if server.is_some_and(|server| state.commands_only.contains(server)) {
        return Err((403, 50001));
    }
    if let (Kind::Post | Kind::Edit | Kind::Thread, Some(&refusal)) =
        (call.kind, state.closed_channels.get(&call.target))
    {
        return Err(refusal);
    }
    if matches!(call.kind, Kind::Post | Kind::Edit | Kind::ThreadMember)
        && state.is_shut_out(call.target, BOT)
    {
        return Err((403, 50001));
    }
    let may_send =
        state.channel_permissions.get(&call.target).is_none_or(|granted| granted & 1 << 11 != 0);
    if call.kind == Kind::Post && !may_send {
        return Err((403, 50013));
    }
    match call.kind {
        Kind::Channel => Ok(
            json!({ "id": parts[1], "type": if state.forums.contains(&call.target) { 15 } else { 0 } }),
        ),
        Kind::ThreadMember if state.is_shut_out(call.target, parts[3].parse().unwrap()) => {
            Err((404, 10007))
        }
        Kind::ThreadMember => Ok(json!({ "id": parts[1], "user_id": parts[3] })),
        Kind::OpenDm if state.is_flagged => Err((403, 20026)),
        Kind::Me => Ok(user(BOT)),
        Kind::Gateway | Kind::GatewayBot => Ok(json!({
            "url": format!("ws://{}", discord.0.address), "shards": state.shards,
            "session_start_limit": state.gateway.session_start_limit(call.at),
        })),
        Kind::Register => state.register(&body.json),
        Kind::ListCommands => Ok(state.commands.clone().into()),
        Kind::Application => state.edit_application(&body.json),
        Kind::Member => match parts[3].parse().unwrap() {
            id if state.non_members.contains(&(call.target, id)) => Err((404, 10007)),
            id => Ok(json!({ "user": user(id), "roles": [] })),
        },
        Kind::Server => Ok(json!({ "owner_id": "999", "roles": state.roles.list() })),
        Kind::Roles => Ok(state.roles.list()),
        Kind::MemberRole => match parts[3].parse().unwrap() {
            id if state.non_members.contains(&(call.target, id)) => Err((404, 10007)),
            id => state.roles.change(method, id, parts[5].parse().unwrap()),
        },
        Kind::OpenDm => {
            let recipient = body.json["recipient_id"].as_str().and_then(|id| id.parse().ok());
            Ok(json!({ "id": dm_channel(recipient.ok_or((400, 50035))?).to_string(), "type": 1 }))
        }
        Kind::Thread => state.open_thread(call.target, &body.json, call.at),
        Kind::ListThreads => state.active_threads(call.target),
        Kind::Post => Ok(state.post(call.target, body, press)),
        Kind::Edit => {
            let index = state.find(parts[3].parse().ok()).ok_or((404, 10008))?;
            if state.messages[index].only_for.is_some() {
                return Err((404, 10008));
            }
            state.change_message(method, index, None, body)
        }
        Kind::Callback => state.callback(parts[2], body, call.at),
        Kind::Webhook => state.webhook(parts[2], method, parts.get(4).copied(), body, call.at),
    }
}
