//! How requests make and change messages, and whom those notify.

use std::time::Duration;

use daliz::Timestamp;
use serde_json::{Value, json};

use super::{
    Elsewhere, File, Posted, State, interactions::message, user_installs::MOST_FOLLOW_UPS,
};

pub(super) const EPHEMERAL: u64 = 1 << 6;
pub(super) const SUPPRESS_NOTIFICATIONS: u64 = 1 << 12;

fn has_flag(message: &Value, flag: u64) -> bool {
    message["flags"].as_u64().is_some_and(|flags| flags & flag != 0)
}

pub(super) struct Body {
    pub json: Value,
    pub files: Vec<File>,
}

/// The answer's body, or its status and error code.
pub(super) type Outcome = Result<Value, (u16, u64)>;

impl State {
    pub(super) fn find(&self, id: Option<u64>) -> Option<usize> {
        self.messages.iter().rposition(|posted| Some(posted.id) == id)
    }

    /// What a reader of the channel sees.
    pub fn visible_in(&self, channel: u64) -> Vec<Posted> {
        let visible = |posted: &&Posted| {
            posted.channel == channel && posted.only_for.is_none() && !posted.deleted
        };
        self.messages.iter().filter(visible).cloned().collect()
    }

    /// Reads, edits or deletes a message.
    pub(super) fn change_message(
        &mut self,
        method: &str,
        index: usize,
        answers: Option<u64>,
        body: Body,
    ) -> Outcome {
        match method {
            _ if self.messages[index].deleted => return Err((404, 10008)),
            "DELETE" => {
                self.messages[index].deleted = true;
                return Ok(Value::Null);
            }
            "PATCH" => self.replace(index, answers, body),
            _ => {}
        }
        Ok(message(&self.messages[index]))
    }

    pub(super) fn create(&mut self, mut posted: Posted, body: Body) -> usize {
        posted.id = self.next_id();
        posted.silent = has_flag(&body.json, SUPPRESS_NOTIFICATIONS);
        let allowed =
            body.json["allowed_mentions"]["users"].as_array().cloned().unwrap_or_default();
        posted.write(body);
        // Only a new message that others can see notifies anyone.
        let is_reply = posted.nonce.is_none() && posted.answers.is_some();
        if posted.only_for.is_none() && !(is_reply && self.mutes_replies(posted.channel)) {
            posted.notified = allowed.iter().filter_map(|id| id.as_str()?.parse().ok()).collect();
        }
        self.log.push(posted.clone());
        self.messages.push(posted);
        self.messages.len() - 1
    }

    /// A message that the bot posted before this Discord was started.
    pub fn posted_earlier(
        &mut self,
        channel: u64,
        only_for: Option<u64>,
        control: Value,
    ) -> Posted {
        let rows = vec![vec![control]];
        let posted = Posted { id: self.next_id(), channel, only_for, rows, ..Posted::default() };
        self.messages.push(posted.clone());
        posted
    }

    fn replace(&mut self, index: usize, answers: Option<u64>, body: Body) {
        let says_something = body.json["content"].is_string();
        self.messages[index].write(body);
        if says_something {
            let edit = self.messages[index].clone();
            self.log.push(Posted { is_edit: true, answers, notified: vec![], ..edit });
        }
    }

    fn reply_blank(&self, token: &str, data: &Value) -> Posted {
        let pending = &self.pending[token];
        let is_forced = Elsewhere::of(pending.origin.channel).is_some()
            && self.forced_private.contains(&pending.origin.user);
        Posted {
            channel: pending.origin.channel,
            only_for: (is_forced || has_flag(data, EPHEMERAL)).then_some(pending.origin.user),
            installer: pending.installer,
            replies_to: pending.pressed,
            answers: Some(pending.id),
            ..Posted::default()
        }
    }

    pub(super) fn callback(&mut self, token: &str, body: Body, now: Timestamp) -> Outcome {
        let pending = self.pending.get(token).ok_or((404, 10062))?;
        if pending.callback.is_some() {
            return Err((400, 40060));
        }
        if now.since(pending.sent) > Duration::from_secs(3) {
            return Err((404, 10062));
        }
        let (id, kind) = (pending.id, body.json["type"].as_u64());
        let data = Body { json: body.json["data"].clone(), files: body.files };
        let choices = data.json["choices"].as_array().cloned().unwrap_or_default();
        let modal = (kind == Some(9)).then(|| data.json.clone());
        let original = match (kind, pending.kind) {
            (Some(4 | 5), 2 | 3 | 5) => {
                Some(self.create(self.reply_blank(token, &data.json), data))
            }
            (Some(6 | 7), 3 | 5) => {
                let index = self.find(pending.pressed).ok_or((404, 10008))?;
                if kind == Some(7) {
                    self.change_message("PATCH", index, Some(id), data)?;
                }
                Some(index)
            }
            (Some(8), 4) | (Some(9), 2 | 3) => None,
            (_, asked) => {
                self.violations.push(format!("callback {kind:?} cannot answer type {asked}"));
                return Err((400, 50035));
            }
        };
        let pending = self.pending.get_mut(token).unwrap();
        if kind == Some(6) {
            self.acknowledged.insert(pending.origin.channel, token.to_owned());
        }
        (pending.callback, pending.original, pending.choices) = (kind, original, choices);
        pending.modal = modal;
        Ok(Value::Null)
    }

    pub(super) fn webhook(
        &mut self,
        token: &str,
        method: &str,
        named: Option<&str>,
        body: Body,
        now: Timestamp,
    ) -> Outcome {
        let pending = self.pending.get(token).ok_or((404, 10015))?;
        let (id, original) = (pending.id, pending.original.ok_or((404, 10015))?);
        if method != "DELETE" {
            self.acknowledged.remove(&pending.origin.channel);
        }
        if now.since(pending.sent) > Duration::from_secs(15 * 60) {
            return Err((401, 50027));
        }
        let index = match named {
            None if pending.follow_ups.len() >= MOST_FOLLOW_UPS
                && Elsewhere::of(pending.origin.channel).is_some() =>
            {
                self.violations.push("a user install allows only five follow-ups".to_owned());
                return Err((400, 40094));
            }
            None => {
                let index = self.create(self.reply_blank(token, &body.json), body);
                self.pending.get_mut(token).unwrap().follow_ups.push(index);
                return Ok(message(&self.messages[index]));
            }
            Some("@original") => original,
            // A token reaches only its own follow-ups.
            Some(other) => {
                let index = self.find(other.parse().ok());
                index
                    .filter(|&index| {
                        self.messages[index].answers == Some(id)
                            && self.messages[index].nonce.is_none()
                    })
                    .ok_or((404, 10008))?
            }
        };
        self.change_message(method, index, Some(id), body)
    }

    /// An ordinary message. To a user who has just pressed a button in its channel, it is the answer.
    pub(super) fn post(&mut self, channel: u64, body: Body, press: Option<String>) -> Value {
        let nonce = body.json["nonce"]
            .as_str()
            .filter(|_| body.json["enforce_nonce"] == true)
            .map(str::to_owned);
        let repeated = self.messages.iter().rposition(|m| nonce.is_some() && m.nonce == nonce);
        let answers = press.as_ref().map(|token| self.pending[token].id);
        let index = repeated.unwrap_or_else(|| {
            self.create(Posted { channel, nonce, answers, ..Posted::default() }, body)
        });
        if let Some(token) = press {
            self.pending.get_mut(&token).unwrap().posted = Some(index);
        }
        message(&self.messages[index])
    }

    /// Counts a follow-up, or says how long it must wait. A channel takes 30 a minute.
    pub(super) fn follow_up_wait(&mut self, channel: u64, now: Timestamp) -> Option<Duration> {
        let (recent, minute) =
            (self.follow_ups.entry(channel).or_default(), Duration::from_secs(60));
        recent.retain(|&at| now < at + minute);
        if recent.len() >= 30 {
            return Some((recent[0] + minute).since(now));
        }
        recent.push(now);
        None
    }

    /// What a callback is answered with when it asks `with_response`.
    pub(super) fn callback_response(&self, token: &str) -> Value {
        let pending = &self.pending[token];
        let made = pending.original.map(|index| message(&self.messages[index]));
        let is_private = made.as_ref().is_some_and(|made| has_flag(made, EPHEMERAL));
        json!({
            "interaction": {
                "id": pending.id.to_string(), "type": pending.kind,
                "response_message_ephemeral": is_private,
            },
            "resource": { "type": pending.callback, "message": made },
        })
    }
}

impl Posted {
    /// Fields that a body leaves out stay as they are.
    pub(super) fn write(&mut self, body: Body) {
        if let Some(content) = body.json["content"].as_str() {
            self.content = content.to_owned();
        }
        if let Some(rows) = body.json["components"].as_array() {
            self.rows =
                rows.iter().map(|row| row["components"].as_array().unwrap().clone()).collect();
        }
        if body.json["attachments"].is_array() {
            self.files.clear();
        }
        self.files.extend(body.files);
    }
}
