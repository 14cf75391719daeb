//! What users do: commands and presses, as Discord would pass them on.

use std::time::{Duration, Instant};

use daliz::Timestamp;
use serde_json::{Map, Value, json};

use super::{
    BOT, Discord, Elsewhere, OTHER_BOT, Posted, State,
    limits::items,
    messages::{EPHEMERAL, SUPPRESS_NOTIFICATIONS},
    user_installs::GRANTED_ELSEWHERE,
};

/// All that the invite link asks for.
const GRANTED: u64 = 309_237_697_536;

/// Who acts, and where.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub user: u64,
    pub name: &'static str,
    pub server: Option<u64>,
    pub channel: u64,
    pub permissions: u64,
    pub bot_permissions: u64,
}

impl Origin {
    pub const fn new(user: u64, name: &'static str) -> Self {
        Self { user, name, server: Some(1), channel: 10, permissions: 0, bot_permissions: GRANTED }
    }

    pub const fn at(self, channel: u64) -> Self {
        Self { channel, ..self }
    }

    pub const fn in_server(self, server: u64) -> Self {
        Self { server: Some(server), channel: server * 10, ..self }
    }

    pub const fn in_dm(self) -> Self {
        Self { server: None, channel: dm_channel(self.user), ..self }
    }
}

pub const fn dm_channel(user: u64) -> u64 {
    user + 500_000
}

pub struct Interaction {
    pub id: u64,
    origin: Origin,
    pub payload: Value,
}

/// An interaction as the REST side knows it.
pub(super) struct Pending {
    pub id: u64,
    pub origin: Origin,
    pub kind: u64,
    pub sent: Timestamp,
    pub started: Instant,
    /// The real time until a callback was tried, even one that failed.
    pub took: Option<Duration>,
    pub pressed: Option<u64>,
    /// The type of the callback that was accepted.
    pub callback: Option<u64>,
    /// The index of its message.
    pub original: Option<usize>,
    /// The indices of its follow-ups.
    pub follow_ups: Vec<usize>,
    /// The index of the ordinary message that answered it.
    pub posted: Option<usize>,
    /// The user whose install it came through.
    pub installer: Option<u64>,
    pub choices: Vec<Value>,
    /// The modal that answered it.
    pub modal: Option<Value>,
}

pub(super) fn user(id: u64) -> Value {
    let bot = id == BOT || id == OTHER_BOT;
    json!({ "id": id.to_string(), "username": format!("user{id}"), "bot": bot })
}

pub(super) fn message(posted: &Posted) -> Value {
    let flag = |is_set, flag| if is_set { flag } else { 0 };
    let flags =
        flag(posted.only_for.is_some(), EPHEMERAL) | flag(posted.silent, SUPPRESS_NOTIFICATIONS);
    json!({
        "id": posted.id.to_string(), "channel_id": posted.channel.to_string(), "author": user(BOT),
        "content": posted.content, "timestamp": "2027-01-01T00:00:00Z", "tts": false,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [],
        "embeds": [], "pinned": false, "type": 0, "flags": flags,
    })
}

impl Discord {
    /// A command with options as typed. Like Discord, it insists on the registered shape.
    pub fn command(&self, origin: Origin, name: &str, options: &[(&str, &str)]) -> Interaction {
        let data = self.command_data(origin, name, options);
        self.interact(origin, 2, data, None)
    }

    fn command_data(&self, origin: Origin, name: &str, options: &[(&str, &str)]) -> Value {
        let state = self.state();
        assert!(state.offers(origin, name), "{} is not offered /{name} there", origin.name);
        let mut known = &state.commands[..];
        for word in name.split(' ') {
            let command = known.iter().find(|command| command["name"] == word);
            known =
                items(command.unwrap_or_else(|| panic!("/{name} is not registered")), "options");
        }
        let (mut users, mut members) = (Map::new(), Map::new());
        let (mut roles, mut attachments, mut channels) = (Map::new(), Map::new(), Map::new());
        let option = |&(name, text): &(&str, &str)| {
            let spec = known.iter().find(|option| option["name"] == name);
            let spec = spec.unwrap_or_else(|| panic!("the option {name} is not registered"));
            let value = match spec["type"].as_u64() {
                Some(4 | 5) => text.parse().unwrap(),
                Some(6) => {
                    let id = text.parse().unwrap();
                    users.insert(text.into(), user(id));
                    if origin
                        .server
                        .is_some_and(|server| !state.non_members.contains(&(server, id)))
                    {
                        members.insert(text.into(), json!({ "roles": [] }));
                    }
                    json!(text)
                }
                Some(7) => {
                    let granted =
                        state.channel_permissions.get(&text.parse().unwrap()).unwrap_or(&GRANTED);
                    channels.insert(
                        text.into(),
                        json!({ "id": text, "type": 0, "app_permissions": granted.to_string() }),
                    );
                    json!(text)
                }
                Some(8) => {
                    roles.insert(text.into(), state.roles.describe(text.parse().unwrap()));
                    json!(text)
                }
                Some(11) => {
                    let upload = &state.uploads[text.parse::<usize>().unwrap()];
                    attachments.insert(text.into(), upload.described.clone());
                    json!(text)
                }
                _ => json!(text),
            };
            let choices = items(spec, "choices");
            let offered = choices.is_empty() || choices.iter().any(|c| c["value"] == value);
            assert!(offered, "{text} is not a choice");
            json!({ "name": name, "type": spec["type"], "value": value })
        };
        let options: Value = options.iter().map(option).collect();
        let (name, options) = match name.split_once(' ') {
            Some((parent, name)) => {
                (parent, json!([{ "name": name, "type": 1, "options": options }]))
            }
            None => (name, options),
        };
        let resolved = json!({
            "users": users, "members": members, "roles": roles, "attachments": attachments,
            "channels": channels,
        });
        json!({ "id": "1", "name": name, "type": 1, "options": options, "resolved": resolved })
    }

    /// The completions of the last option, as label and value.
    pub async fn suggest(
        &self,
        origin: Origin,
        name: &str,
        options: &[(&str, &str)],
    ) -> Vec<[String; 2]> {
        let asked = self.typing(origin, name, options);
        self.answer(&asked).await;
        self.choices(&asked)
    }

    /// Asks for those completions without waiting for them.
    pub fn typing(&self, origin: Origin, name: &str, options: &[(&str, &str)]) -> Interaction {
        let mut data = self.command_data(origin, name, options);
        let holder = if name.contains(' ') { &mut data["options"][0] } else { &mut data };
        holder["options"][options.len() - 1]["focused"] = true.into();
        self.interact(origin, 4, data, None)
    }

    pub fn choices(&self, asked: &Interaction) -> Vec<[String; 2]> {
        let choices = self.state().pending[&token(asked.id)].choices.clone();
        choices
            .iter()
            .map(|choice| ["name", "value"].map(|key| choice[key].as_str().unwrap().into()))
            .collect()
    }

    /// Presses a button, or chooses the entry of a menu that has this value.
    pub fn press(&self, origin: Origin, pressed: &Posted, custom_id: &str) -> Interaction {
        assert!(pressed.only_for.is_none_or(|user| user == origin.user), "the message is private");
        let server = Elsewhere::of(pressed.channel).map_or(origin.server, Elsewhere::server);
        let origin = Origin { server, channel: pressed.channel, ..origin };
        let lists =
            |menu: &&Value| items(menu, "options").iter().any(|entry| entry["value"] == custom_id);
        let data = match pressed.rows.iter().flatten().find(lists) {
            Some(menu) => {
                json!({ "custom_id": menu["custom_id"], "component_type": 3, "values": [custom_id] })
            }
            None => json!({ "custom_id": custom_id, "component_type": 2 }),
        };
        self.interact(origin, 3, data, Some(pressed))
    }

    /// Chooses a command in a member's Apps menu.
    pub fn member_command(&self, origin: Origin, name: &str, member: u64) -> Interaction {
        let state = self.state();
        let is_it = |command: &Value| command["type"] == 2 && command["name"] == name;
        assert!(state.commands.iter().any(is_it), "{name} is not in the Apps menu");
        assert!(state.offers(origin, name), "{} is not offered {name} there", origin.name);
        let id = member.to_string();
        let mut resolved = json!({ "users": { &id: user(member) } });
        if origin.server.is_some_and(|server| !state.non_members.contains(&(server, member))) {
            resolved["members"] = json!({ &id: { "roles": [] } });
        }
        drop(state);
        let data =
            json!({ "id": "1", "name": name, "type": 2, "target_id": id, "resolved": resolved });
        self.interact(origin, 2, data, None)
    }

    /// The modal that answered an interaction.
    pub fn modal(&self, asked: &Interaction) -> Option<Value> {
        self.state().pending[&token(asked.id)].modal.clone()
    }

    /// Submits that modal, with this text in its one input.
    pub fn submit(&self, asked: &Interaction, text: &str) -> Interaction {
        let modal = self.modal(asked).expect("no modal was opened");
        let input = &modal["components"][0]["components"][0];
        assert!(!text.is_empty() || input["required"] == false, "the input is required");
        let input = json!({ "type": 4, "id": 2, "custom_id": input["custom_id"], "value": text });
        let rows = json!([{ "type": 1, "id": 1, "components": [input] }]);
        let state = self.state();
        let pressed = state.find(state.pending[&token(asked.id)].pressed);
        let pressed = pressed.map(|index| state.messages[index].clone());
        drop(state);
        let data = json!({ "custom_id": modal["custom_id"], "components": rows });
        self.interact(asked.origin, 5, data, pressed.as_ref())
    }

    fn interact(&self, origin: Origin, kind: u64, data: Value, on: Option<&Posted>) -> Interaction {
        let elsewhere = Elsewhere::of(origin.channel);
        assert!(elsewhere.is_none_or(|place| place.admits(origin.user)), "the DM is of others");
        let granted = elsewhere.map_or(origin.bot_permissions, |_| GRANTED_ELSEWHERE);
        let context = context(origin);
        let owners = self.state().owners(origin, on);
        let upload_limit = self.state().upload_limit.unwrap_or(10 << 20);
        let id = self.state().next_id();
        let mut payload = json!({
            "id": id.to_string(), "application_id": BOT.to_string(), "type": kind, "data": data,
            "channel_id": origin.channel.to_string(), "token": token(id), "version": 1,
            "locale": "en-US", "entitlements": [], "attachment_size_limit": upload_limit,
            "app_permissions": granted.to_string(), "context": context,
            "authorizing_integration_owners": owners,
        });
        let thread = self.state().threads.get(&origin.channel).cloned();
        let channel_type = match (origin.server, &thread) {
            (None, _) if elsewhere == Some(Elsewhere::Group) => 3,
            (None, _) => 1,
            (_, Some(thread)) if thread.is_private => 12,
            (_, Some(_)) => 11,
            (_, None) => 0,
        };
        payload["channel"] = json!({ "id": origin.channel.to_string(), "type": channel_type });
        payload["channel"]["parent_id"] = json!(thread.map(|thread| thread.parent.to_string()));
        let mut caller = user(origin.user);
        caller["global_name"] = origin.name.into();
        match origin.server {
            Some(server) => {
                payload["guild_id"] = server.to_string().into();
                payload["guild"] =
                    json!({ "id": server.to_string(), "locale": "en-US", "features": [] });
                let roles: Value =
                    self.state().roles.of(origin.user).map(|id| id.to_string()).collect();
                payload["member"] = json!({
                    "user": caller, "roles": roles, "deaf": false, "mute": false, "flags": 0,
                    "permissions": origin.permissions.to_string(),
                });
            }
            None => payload["user"] = caller,
        }
        if let Some(pressed) = on {
            payload["message"] = message(pressed);
        }
        self.send_interaction(id, origin, payload, on)
    }

    /// Sends an interaction that was captured elsewhere. Only its id and its token are replaced,
    /// and the id of the message if it is a press `on` one.
    pub fn captured(&self, origin: Origin, mut payload: Value, on: Option<&Posted>) -> Interaction {
        let id = self.state().next_id();
        (payload["id"], payload["token"]) = (id.to_string().into(), token(id).into());
        if let Some(pressed) = on {
            payload["message"]["id"] = pressed.id.to_string().into();
        }
        self.send_interaction(id, origin, payload, on)
    }

    fn send_interaction(
        &self,
        id: u64,
        origin: Origin,
        payload: Value,
        on: Option<&Posted>,
    ) -> Interaction {
        let installer = payload["authorizing_integration_owners"]["1"].as_str();
        let pending = Pending {
            id,
            origin,
            kind: payload["type"].as_u64().unwrap(),
            sent: self.now(),
            started: Instant::now(),
            took: None,
            pressed: on.map(|pressed| pressed.id),
            callback: None,
            original: None,
            follow_ups: Vec::new(),
            posted: None,
            installer: installer.and_then(|id| id.parse().ok()),
            choices: Vec::new(),
            modal: None,
        };
        self.state().pending.insert(token(id), pending);
        if let (Some(server), None) = (origin.server, Elsewhere::of(origin.channel)) {
            let has_only_commands = self.state().commands_only.contains(&server);
            if !has_only_commands && self.state().servers.insert(server) {
                self.dispatch(Some(server), "GUILD_CREATE", json!({ "id": server.to_string() }));
            }
        }
        self.state().channel_servers.extend(origin.server.map(|server| (origin.channel, server)));
        let interaction = Interaction { id, origin, payload };
        self.replay(&interaction);
        interaction
    }

    pub fn replay(&self, interaction: &Interaction) {
        self.dispatch(interaction.origin.server, "INTERACTION_CREATE", interaction.payload.clone());
    }

    /// Waits for the bot's callback, and returns the message that it made, if it got through.
    pub async fn answer(&self, interaction: &Interaction) -> Option<Posted> {
        self.until("an answer", |state| state.outcome(interaction)).await.1
    }
}

fn context(origin: Origin) -> u64 {
    match (origin.server, Elsewhere::of(origin.channel)) {
        (Some(_), _) => 0,
        (None, None) => 1,
        (None, Some(_)) => 2,
    }
}

impl State {
    pub fn slash_commands(&self) -> Vec<Value> {
        self.commands.iter().filter(|command| command["type"] == 1).cloned().collect()
    }

    /// Whether a user can type a command. Where the bot is, any gets through, as from a client
    /// with an outdated list, so that the bot's own guards can be tested.
    pub fn offers(&self, origin: Origin, name: &str) -> bool {
        let fits = |command: &Value| {
            (command["name"] == name || command["name"].as_str() == name.split(' ').next())
                && items(command, "integration_types").contains(&json!(1))
                && items(command, "contexts").contains(&json!(context(origin)))
        };
        Elsewhere::of(origin.channel).is_none()
            || (self.has_user_install()
                && self.installers.contains(&origin.user)
                && self.commands.iter().any(fits))
    }

    /// The installs that an interaction comes through. A press uses that of its message.
    fn owners(&self, origin: Origin, on: Option<&Posted>) -> Value {
        let mut owners = json!({});
        let own = self.installers.get(&origin.user).copied();
        let installer = on.and_then(|pressed| pressed.installer).or(own);
        if Elsewhere::of(origin.channel).is_none() {
            owners["0"] = origin.server.unwrap_or(0).to_string().into();
        } else {
            assert!(installer.is_some(), "no install reaches that place");
        }
        if let Some(installer) = installer {
            owners["1"] = installer.to_string().into();
        }
        owners
    }

    /// How long an answer took to arrive, and the message that it made. None until one has. A bare
    /// acknowledgement is no answer.
    pub fn outcome(&self, interaction: &Interaction) -> Option<(Duration, Option<Posted>)> {
        let pending = &self.pending[&token(interaction.id)];
        Some((
            pending.took?,
            pending
                .follow_ups
                .last()
                .copied()
                .or(pending.posted)
                .or(pending.original)
                .map(|index| self.messages[index].clone()),
        ))
    }
}

fn token(interaction: u64) -> String {
    format!("interaction.secret.{interaction}")
}
