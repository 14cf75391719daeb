//! People who add the application to their accounts, and what reaches them.

use super::Club;
use crate::fake::{Origin, Posted};

impl Club {
    /// A club whose application has User Install on, and which these people have installed.
    pub async fn installed_by(people: &[Origin]) -> Self {
        let mut club = Self::without_bot().await;
        club.discord.state().set_user_install(true);
        club.discord.state().installers.extend(people.iter().map(|who| who.user));
        club.start().await;
        club
    }

    /// Sets whether the replies to `who` are made private where only a user install reaches.
    pub fn force_private(&mut self, who: Origin, forced: bool) {
        let now = if forced { "forced private" } else { "public again" };
        self.script += &format!("-- replies to {} are {now}\n", who.name);
        let users = &mut self.discord.state().forced_private;
        if forced {
            users.insert(who.user);
        } else {
            users.remove(&who.user);
        }
    }

    /// Refuses the bot's DMs to `who`, with 50007 for a block, or 50278 for closed DMs or no shared server.
    pub fn close_dms(&mut self, who: Origin, code: u64) {
        self.script += &format!("-- the bot's DMs to {} are refused\n", who.name);
        self.discord.state().closed_channels.insert(who.in_dm().channel, (403, code));
    }

    pub fn open_dms(&mut self, who: Origin) {
        self.script += &format!("-- the bot's DMs reach {} again\n", who.name);
        self.discord.state().closed_channels.remove(&who.in_dm().channel);
    }

    /// The messages that `who` sees in their place, with their private ones, oldest first.
    pub fn seen_by(&self, who: Origin) -> Vec<Posted> {
        let visible = |posted: &&Posted| {
            posted.channel == who.channel
                && !posted.deleted
                && posted.only_for.is_none_or(|user| user == who.user)
        };
        self.discord.state().messages.iter().filter(visible).cloned().collect()
    }

    /// The channels of the audible mentions of `who` after the first `skipped` messages.
    pub fn notified_in(&self, who: Origin, skipped: usize) -> Vec<u64> {
        let notifies = |posted: &&Posted| !posted.silent && posted.notified.contains(&who.user);
        self.discord.state().log[skipped..].iter().filter(notifies).map(|m| m.channel).collect()
    }
}
