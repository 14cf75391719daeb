//! A cache of the display names in recent interactions. A name reaches the database from here, and
//! only if its user is a player.

use quick_cache::sync::Cache;

use super::typed::normalize::is_invisible;
use crate::ids::UserId;

const REMEMBERED: usize = 4096;
const LONGEST: usize = 20;

pub struct Names(Cache<UserId, String>);

impl Default for Names {
    fn default() -> Self {
        Self(Cache::new(REMEMBERED))
    }
}

impl Names {
    pub fn remember(&self, user: UserId, name: &str) {
        let visible =
            name.chars().filter(|&c| !c.is_control() && (c == '\u{200c}' || !is_invisible(c)));
        self.0.insert(user, visible.take(LONGEST).collect::<String>().trim_end().to_owned());
    }

    pub fn forget(&self, user: UserId) {
        self.0.remove(&user);
    }

    pub fn get(&self, user: UserId) -> Option<String> {
        self.0.get(&user)
    }
}
