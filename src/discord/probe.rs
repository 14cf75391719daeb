//! Whether Discord's API is really there. While it is not, commands get no answer.

use std::{sync::Arc, time::Duration};

use anyhow::{Result, bail, ensure};
use reqwest::Method;
use serenity::http::Route;

use super::{
    courier::Courier,
    rest::{Failure, Scope},
};

const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(5);

pub struct Probe {
    /// The probe counts against the same limit as notices do.
    courier: Arc<Courier>,
    /// The uptime until which the last finding stands.
    rests_until: Duration,
    failure: Option<Failure>,
}

impl Probe {
    pub fn new(courier: Arc<Courier>) -> Self {
        Self { courier, rests_until: Duration::ZERO, failure: None }
    }

    pub async fn check(&mut self) -> Result<()> {
        let clock = &self.courier.app.clock;
        if clock.uptime() >= self.rests_until && self.courier.pause().is_none() {
            let (rest, failure) = match self.courier.request(Method::GET, Route::UserMe, None).await
            {
                Ok(success) => (success.cooldown.unwrap_or_default(), None),
                // Replies to commands are exempt from rate limits, so players are still served.
                Err(Failure::Limited { wait, .. }) => (wait, None),
                Err(failure) => (PAUSE_AFTER_FAILURE, Some(failure)),
            };
            (self.rests_until, self.failure) = (clock.uptime() + rest, failure);
        }
        ensure!(
            self.courier.pause() != Some(Scope::Address),
            "Discord has banned this address for now"
        );
        match &self.failure {
            Some(failure) => bail!("Discord's API does not answer: {failure}"),
            None => Ok(()),
        }
    }
}
