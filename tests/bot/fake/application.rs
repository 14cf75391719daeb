//! The application: its registered commands and its install settings.

use serde_json::{Value, json};

use super::{BOT, State, limits::items, messages::Outcome};

/// The user who owns the application.
pub const OWNER: u64 = 900_001;

/// Only installs in servers are on, and the default link adds the bot.
pub(super) fn set_up_by_its_operator() -> Value {
    let params = json!({ "scopes": ["applications.commands", "bot"], "permissions": "2048" });
    json!({
        "id": BOT.to_string(), "install_params": params, "owner": { "id": OWNER.to_string() },
        "integration_types_config": { "0": { "oauth2_install_params": params } },
    })
}

impl State {
    /// Sets User Install as the operator would. The bot notices at its next start.
    pub fn set_user_install(&mut self, on: bool) {
        let installs = self.application["integration_types_config"].as_object_mut().unwrap();
        installs.remove("1");
        if on {
            let params = json!({ "scopes": ["applications.commands"], "permissions": "0" });
            installs.insert("1".to_owned(), json!({ "oauth2_install_params": params }));
        }
    }

    pub(super) fn has_user_install(&self) -> bool {
        self.application["integration_types_config"].get("1").is_some()
    }

    pub(super) fn register(&mut self, body: &Value) -> Outcome {
        let mut commands = body.as_array().cloned().ok_or((400, 50035))?;
        let has_entry_point =
            |commands: &[Value]| commands.iter().any(|command| command["type"] == 4);
        if has_entry_point(&self.commands) && !has_entry_point(&commands) {
            return Err((400, 50240));
        }
        for command in &commands {
            let for_users = items(command, "integration_types").contains(&json!(1));
            let in_other_dms = items(command, "contexts").contains(&json!(2));
            if (for_users && !self.has_user_install()) || (in_other_dms && !for_users) {
                return Err((400, 50035));
            }
        }
        // Real ids have 19 digits, which count against the length of a message that mentions them.
        for (id, command) in (1_400_000_000_000_000_800_u64..).zip(&mut commands) {
            command["id"] = id.to_string().into();
            if command["type"] == 2 {
                command["description"] = "".into();
            }
        }
        self.commands.clone_from(&commands);
        Ok(commands.into())
    }

    pub(super) fn edit_application(&mut self, changes: &Value) -> Outcome {
        for (field, value) in changes.as_object().into_iter().flatten() {
            self.application[field] = value.clone();
        }
        Ok(self.application.clone())
    }
}
